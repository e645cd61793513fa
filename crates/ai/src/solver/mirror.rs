//! Where the seats play alike, a position and its mirror image are one.

use rustc_hash::FxHashSet;
use thayam_core::engine::Rules;
use thayam_core::position::Position;

use super::index::with_first_to_move;

#[derive(Clone, Copy)]
pub struct Mirror {
    pub holds: bool,
}

impl Mirror {
    pub fn of(rules: &Rules) -> Self {
        Self { holds: rules.assumptions().seats_play_alike }
    }

    /// The one position that stands for both.
    pub fn canonical(self, position: Position) -> Position {
        if self.holds { with_first_to_move(position) } else { position }
    }
}

/// Positions, each with its mirror image.
pub struct PositionSet {
    mirror: Mirror,
    members: FxHashSet<Position>,
}

impl PositionSet {
    pub fn new(rules: &Rules, positions: &[Position]) -> Self {
        let mirror = Mirror::of(rules);
        Self { mirror, members: positions.iter().map(|&position| mirror.canonical(position)).collect() }
    }

    pub fn has(&self, position: &Position) -> bool {
        self.members.contains(&self.mirror.canonical(*position))
    }

    pub fn remove(&mut self, position: &Position) {
        self.members.remove(&self.mirror.canonical(*position));
    }
}
