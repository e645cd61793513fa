//! Checks the positions in which play may go on for ever.
//!
//! Any value fits the equations of a stand-off, so settling on one proves nothing there. But wherever play can stay
//! for ever, no roll is better than another. Those few positions are solved again, by the method that handles stand-offs.
//! Even a sound table takes the new chances, since the least error could make waiting look better than the way out.

use rayon::prelude::*;

use super::budget::Budget;
use super::one_turn::Search;
use super::state_graph::{self, Part};
use super::value::Lookup;
use crate::dice::Hand;
use crate::engine::{Rules, Turn};
use crate::interrupt;
use crate::position::Position;
use crate::problem::Problem;
use crate::workers::SILENT;

/// Chances as close as this may be the same.
pub const SAME: f64 = 3e-7;
/// A sound table is off by no more than this.
pub const TOLERANCE: f64 = 1e-6;
/// The rolls that are tried hold so many of one repeat throw, and then a closing throw.
const RUN_LENGTHS: [usize; 4] = [0, 1, 3, 8];

/// A position's chance in a table, and as it was worked out again.
#[derive(Clone, Copy, Debug)]
pub struct Checked {
    pub position: Position,
    pub stored: f64,
    pub played: f64,
}

impl Checked {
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
) -> Result<Vec<Checked>, Problem> {
    let chances = state_graph::solve(Part { rules, positions, outside: lookup }, budget, SILENT)?;
    let checked = |(&position, played)| Ok(Checked { position, stored: lookup(&position)?, played });
    positions.iter().zip(chances).map(checked).collect()
}

/// Solves again each of these positions that may be in a stand-off.
pub fn solve(
    rules: &Rules,
    lookup: Lookup<'_>,
    positions: impl ParallelIterator<Item = Position>,
    budget: &Budget,
) -> Result<Vec<Checked>, Problem> {
    let kept = |position| may_be_stand_off(rules, lookup, &position).map(|may| may.then_some(position));
    let suspects: Vec<Position> =
        positions.filter_map(|position| kept(position).transpose()).collect::<Result<_, _>>()?;
    solve_again(rules, lookup, &suspects, budget)
}

/// Whether each of a few rolls, short and long, is worth just what the position is.
fn may_be_stand_off(rules: &Rules, lookup: Lookup<'_>, position: &Position) -> Result<bool, Problem> {
    interrupt::check()?;
    let stored = lookup(position)?;
    // Endless play is a draw, so it cannot make this chance wrong.
    if (stored - 0.5).abs() <= SAME {
        return Ok(false);
    }
    let faces = rules.dice().faces();
    let mut search = Search::new(rules, lookup, position.mover());
    for length in RUN_LENGTHS {
        for repeat in faces.iter().filter(|face| length == 0 || face.again) {
            let closing = faces.iter().filter(|face| !face.again).cycle();
            let run = std::iter::repeat_n(repeat, length.max(1));
            let mut throws = run.chain(closing).map(|face| face.throw);
            let mut turn = Turn::new(*position, Hand::EMPTY);
            rules.roll(&mut turn, || throws.next(), |_| {})?;
            let gain = search.best(&turn)? - stored;
            if gain > SAME || (gain < -SAME && !search.is_incomplete) {
                return Ok(false);
            }
        }
    }
    Ok(true)
}
