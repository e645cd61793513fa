//! Checks the positions in which play may go on for ever.
//!
//! Any value fits the equations of a stand-off, so settling on one proves nothing there. But wherever play can stay
//! for ever, no roll is better than another. Those few positions are solved again, by the method that handles stand-offs.
//! Even a sound table takes the new chances, since the least error could make waiting look better than the way out.

use rayon::prelude::*;

use super::budget::Budget;
use super::one_turn::{Search, roll_with_run};
use super::state_graph::{self, Part};
use super::sure_wins::{self, is_sure};
use super::value::{Lookup, SAME};
use crate::engine::Rules;
use crate::interrupt;
use crate::position::Position;
use crate::problem::Problem;
use crate::workers::SILENT;

/// A sound table is off by no more than this.
pub const TOLERANCE: f64 = 1e-6;
/// A roll with less chance may have been weighed too roughly to decide a stand-off.
const RARE: f64 = 1e-5;
/// The rolls that are tried hold so many of one repeat throw, and then a closing throw.
const RUN_LENGTHS: [usize; 3] = [1, 3, 8];

/// A position's chance in a table, and as it was worked out again.
#[derive(Clone, Copy, Debug)]
pub struct Recomputed {
    pub position: Position,
    pub stored: f64,
    pub played: f64,
}

impl Recomputed {
    pub fn difference(&self) -> f64 {
        (self.stored - self.played).abs()
    }

    pub fn is_wrong(&self) -> bool {
        self.difference() > TOLERANCE
    }

    pub fn worst(all: &[Self]) -> Option<Self> {
        all.iter().copied().max_by(|one, other| one.difference().total_cmp(&other.difference()))
    }
}

/// Solves some positions together, taking the chances of all others on trust.
pub fn solve_again(
    rules: &Rules,
    lookup: Lookup<'_>,
    positions: &[Position],
    budget: &Budget,
) -> Result<Vec<Recomputed>, Problem> {
    let chances = state_graph::solve(Part { rules, positions, outside: lookup }, budget, SILENT)?;
    let checked = |(&position, played)| Ok(Recomputed { position, stored: lookup(&position)?, played });
    positions.iter().zip(chances).map(checked).collect()
}

/// Solves again each of these positions that may be in a stand-off.
pub fn solve(
    rules: &Rules,
    lookup: Lookup<'_>,
    positions: impl ParallelIterator<Item = Position>,
    budget: &Budget,
) -> Result<Vec<Recomputed>, Problem> {
    let suspect = |position| {
        let chance = lookup(&position)?;
        let is_suspect =
            could_be_wrong(rules, chance) && (is_sure(chance) || has_equal_rolls(rules, lookup, &position)?);
        Ok(is_suspect.then_some((position, is_sure(chance))))
    };
    let found: Vec<_> =
        positions.filter_map(|position| suspect(position).transpose()).collect::<Result<_, Problem>>()?;
    let those = |sure: bool| found.iter().filter(move |found| found.1 == sure).map(|found| found.0);
    let mut suspects = sure_wins::unproved(rules, lookup, those(true).collect())?;
    suspects.extend(those(false));
    solve_again(rules, lookup, &suspects, budget)
}

/// Whether a stand-off could have been given this chance wrongly.
pub fn could_be_wrong(rules: &Rules, chance: f64) -> bool {
    let is_optional = !rules.spec().compulsory;
    if (chance - 0.5).abs() <= SAME {
        // Endless play is a draw, unless both seats were waiting for a hand that was left out as too long.
        is_optional && rules.may_repeat() && rules.spec().repeat_limit == 0
    } else {
        // Sweeps reach certainty only along with the end of the game. Solving two passes together can leap to it.
        is_optional || !is_sure(chance)
    }
}

/// Whether each of a few rolls, short and long, is worth just what the position is.
fn has_equal_rolls(rules: &Rules, lookup: Lookup<'_>, position: &Position) -> Result<bool, Problem> {
    interrupt::check()?;
    let stored = lookup(position)?;
    let mut search = Search::new(rules, lookup, position.mover());
    for length in RUN_LENGTHS {
        for face in rules.dice().faces().iter().filter(|face| length == 1 || face.again) {
            // A rare roll proves nothing: it may be what both seats are waiting for.
            if libm::pow(rules.dice().chance(face), length as f64) < RARE {
                continue;
            }
            let gain = search.best(&roll_with_run(rules, position, face, length)?)? - stored;
            if gain > SAME || (gain < -SAME && !search.is_incomplete) {
                return Ok(false);
            }
        }
    }
    Ok(rules.stalled(position).is_none())
}
