//! Checks the positions in which play may go on for ever.
//!
//! Any value fits the equations of a stand-off, so settling on one proves nothing there. But wherever play can stay
//! for ever, no roll is better than another. Those few positions are solved again, by the method that handles stand-offs.
//! Even a sound table takes the new chances, since the least error could make waiting look better than the way out.

use rayon::prelude::*;
use thayam_core::engine::Rules;
use thayam_core::interrupt;
use thayam_core::position::Position;
use thayam_core::problem::Problem;
use thayam_core::workers::SILENT;

use super::budget::Budget;
use super::one_turn::{BestPlay, roll_with_run};
use super::position_set::PositionSet;
use super::state_graph::{self, Part};
use super::sure_wins::{self, is_sure};
use super::value::{Lookup, SAME, TOLERANCE};

/// A roll with less chance may have been weighed too roughly to decide a stand-off.
const RARE: f64 = 1e-5;
/// The rolls that are tried hold so many of one repeat throw, and then a closing throw.
const RUN_LENGTHS: [usize; 3] = [1, 3, 8];
/// More than the quick solvers are sure to follow.
const LONG_RUN: usize = 24;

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
    let chances =
        state_graph::solve(Part { rules, positions, states: &[], outside: lookup }, budget, SILENT)?;
    beside_stored(lookup, positions, chances)
}

fn beside_stored(
    lookup: Lookup<'_>,
    positions: &[Position],
    chances: Vec<f64>,
) -> Result<Vec<Recomputed>, Problem> {
    let pair = |(&position, played)| Ok(Recomputed { position, stored: lookup(&position)?, played });
    positions.iter().zip(chances).map(pair).collect()
}

/// Solves again each of these positions that may be in a stand-off.
pub fn solve(
    rules: &Rules,
    lookup: Lookup<'_>,
    positions: impl ParallelIterator<Item = Position>,
    budget: &Budget,
) -> Result<Vec<Recomputed>, Problem> {
    let suspects = suspects(rules, lookup, positions)?;
    // Most stand-offs are decided by the likely hands, and then the others need not be listed.
    let part = Part { rules, positions: &suspects, states: &[], outside: lookup };
    let roughly = beside_stored(lookup, &suspects, state_graph::solve_roughly(part, budget)?)?;
    let mut doubted = awaiting_a_long_run(rules, lookup, &suspects)?;
    doubted.extend(roughly.iter().filter(|solved| solved.difference() > SAME).map(|solved| solved.stored));
    let (doubted, mut solved) = part_by_lead(roughly, &doubted);
    let doubted: Vec<Position> = doubted.into_iter().map(|doubted| doubted.position).collect();
    solved.extend(solve_again(rules, lookup, &doubted, budget)?);
    Ok(solved)
}

/// Those of the positions that may be in a stand-off, and may have a wrong chance for that.
fn suspects(
    rules: &Rules,
    lookup: Lookup<'_>,
    positions: impl ParallelIterator<Item = Position>,
) -> Result<Vec<Position>, Problem> {
    let suspect = |position| {
        let chance = lookup(&position)?;
        let is_suspect = is_sure(chance)
            || (could_be_wrong(rules, chance) && has_equal_rolls(rules, lookup, &position, chance)?);
        Ok(is_suspect.then_some((position, chance)))
    };
    let found: Vec<(Position, f64)> =
        positions.filter_map(|position| suspect(position).transpose()).collect::<Result<_, Problem>>()?;
    let those = |is_wanted: &dyn Fn(f64) -> bool| -> Vec<Position> {
        found.iter().filter(|(_, chance)| is_wanted(*chance)).map(|&(position, _)| position).collect()
    };
    let mut suspects = sure_wins::unproved(rules, lookup, those(&is_sure))?;
    suspects.extend(lasting(rules, lookup, those(&|chance| !is_sure(chance) && !is_draw(chance)))?);
    let draws = lasting(rules, lookup, those(&is_draw))?;
    if !awaiting_a_long_run(rules, lookup, &draws)?.is_empty() {
        suspects.extend(draws);
    }
    Ok(suspects)
}

/// Those that give the same lead as one of the `chances`, as all the positions of one stand-off do, and the others.
fn part_by_lead(solved: Vec<Recomputed>, chances: &[f64]) -> (Vec<Recomputed>, Vec<Recomputed>) {
    let mut leads: Vec<f64> = chances.iter().copied().map(lead).collect();
    leads.sort_by(f64::total_cmp);
    solved.into_iter().partition(|solved| {
        let nearest = leads.partition_point(|&other| other < lead(solved.stored) - TOLERANCE);
        leads.get(nearest).is_some_and(|&other| other <= lead(solved.stored) + TOLERANCE)
    })
}

/// How far the seat that is ahead is above a draw.
fn lead(chance: f64) -> f64 {
    (chance - 0.5).abs()
}

fn is_draw(chance: f64) -> bool {
    lead(chance) <= SAME
}

/// Those of the positions from which each of a few rolls can be played well, and lead to another of them.
fn lasting(
    rules: &Rules,
    lookup: Lookup<'_>,
    mut positions: Vec<Position>,
) -> Result<Vec<Position>, Problem> {
    loop {
        let members = PositionSet::new(rules, &positions);
        let lasts = |position: &Position| {
            let lost_if_left = |next: &Position| {
                if members.has(next) {
                    return lookup(next);
                }
                Ok(if next.mover() == position.mover() { 0.0 } else { 1.0 })
            };
            Ok(has_equal_rolls(rules, &lost_if_left, position, lookup(position)?)?.then_some(*position))
        };
        let left: Vec<Position> = positions
            .par_iter()
            .filter_map(|position| lasts(position).transpose())
            .collect::<Result<_, Problem>>()?;
        if left.len() == positions.len() {
            return Ok(left);
        }
        positions = left;
    }
}

/// The chances of those positions in which a long run of one throw would be worth more.
fn awaiting_a_long_run(
    rules: &Rules,
    lookup: Lookup<'_>,
    positions: &[Position],
) -> Result<Vec<f64>, Problem> {
    let mut chances = Vec::new();
    for position in positions {
        interrupt::check()?;
        let chance = lookup(position)?;
        let mut search = BestPlay::new(rules, lookup, position.mover());
        for fall in rules.dice().falls().iter().filter(|fall| fall.again) {
            if search.best(&roll_with_run(rules, position, fall, LONG_RUN)?)? > chance + SAME {
                chances.push(chance);
                break;
            }
        }
    }
    Ok(chances)
}

/// Whether the quick methods could have given a stand-off this chance wrongly.
pub fn could_be_wrong(rules: &Rules, chance: f64) -> bool {
    let is_optional = !rules.spec().is_compulsory();
    if is_draw(chance) {
        // Endless play is a draw, unless both seats were waiting for a hand that was left out as too long.
        is_optional && rules.assumptions().may_repeat && rules.spec().repeat_limit == 0
    } else {
        // Sweeps reach certainty only along with the end of the game. Solving two passes together can leap to it.
        is_optional || !is_sure(chance)
    }
}

/// Whether each of a few rolls, short and long, is worth just the `stored` chance of the position.
fn has_equal_rolls(
    rules: &Rules,
    lookup: Lookup<'_>,
    position: &Position,
    stored: f64,
) -> Result<bool, Problem> {
    interrupt::check()?;
    let mut search = BestPlay::new(rules, lookup, position.mover());
    for length in RUN_LENGTHS {
        for fall in rules.dice().falls().iter().filter(|fall| length == 1 || fall.again) {
            // A rare roll proves nothing: it may be what both seats are waiting for.
            if libm::pow(fall.chance, length as f64) < RARE {
                continue;
            }
            let gain = search.best(&roll_with_run(rules, position, fall, length)?)? - stored;
            if gain > SAME || (gain < -SAME && !search.is_incomplete) {
                return Ok(false);
            }
        }
    }
    Ok(rules.stalled(position).is_none())
}
