//! Stops values from going round in a circle.
//!
//! A stand-off is solved at once for the moves that look good now. That can leap past the answer to where other moves
//! look good, and back again. A damped value goes only half way, and no further than a step that shrinks while the circling lasts.

use serde::{Deserialize, Serialize};

use crate::solver::value::{CERTAIN, Value};

const SHORTEST_STEP: Value = CERTAIN >> 12;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Damping {
    longest_step: Value,
}

impl Damping {
    pub const FIRST: Self = Self { longest_step: CERTAIN >> 4 };

    pub fn stronger(self) -> Self {
        Self { longest_step: (self.longest_step / 2).max(SHORTEST_STEP) }
    }
}

/// Moves a value toward a new one, and gives the whole distance between them.
#[inline(always)]
pub fn shift(value: &mut Value, new: Value, damping: Option<Damping>) -> Value {
    let distance = new - *value;
    *value += match damping {
        None => distance,
        Some(Damping { longest_step }) => (distance - distance / 2).clamp(-longest_step, longest_step),
    };
    distance.abs()
}
