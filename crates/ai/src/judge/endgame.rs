//! The last few pieces of a game that has no table. Stand-offs decide these
//! positions, and the heuristic does not see those, so they are solved, roughly, when first met.

use std::sync::OnceLock;

use thayam_core::engine::Rules;
use thayam_core::position::Position;
use thayam_core::problem::Problem;
use thayam_core::workers::{SILENT, on_threads};

use crate::solver::{Budget, Index, ListedTable, Precision, Table, planes, running};

/// The most pieces short of the centre, over both sides, that make an endgame; tried in turn.
const RUNNING: [usize; 2] = [3, 2];
/// As many states as are solved within a blink.
const MAX_STATES: usize = 80_000;
const ROUGHLY: Precision = Precision { lanes: 16, rarest: 1e-3, one_iteration: true };

#[derive(Default)]
pub struct RoughEndgame(OnceLock<Result<Option<Table>, Problem>>);

impl RoughEndgame {
    /// The table, if this position is an endgame that is small enough. It fails only if no thread can be had to solve on.
    #[inline]
    pub fn table_for(&self, rules: &Rules, position: &Position) -> Result<Option<&Table>, Problem> {
        let spec = rules.spec();
        if spec.seats != 2
            || spec.pieces == 1
            || rules.seats().map(|seat| running(rules, position.side(seat))).sum::<usize>() > RUNNING[0]
        {
            return Ok(None);
        }
        self.0.get_or_init(|| solve(rules)).as_ref().map(Option::as_ref).map_err(Problem::clone)
    }
}

fn solve(rules: &Rules) -> Result<Option<Table>, Problem> {
    let Some(index) = largest_endgame(rules) else { return Ok(None) };
    // Where the solver gives up, the heuristic serves.
    let listed =
        on_threads(
            None,
            || Ok(ListedTable::solve(rules, index, ROUGHLY, &Budget::unlimited(), SILENT).ok()),
        )?;
    Ok(listed.map(|listed| Table::listed(rules, listed)))
}

fn largest_endgame(rules: &Rules) -> Option<Index> {
    // An endgame must stay one: nothing may bring a piece back from the centre.
    let can_be_cut_there = !rules.spec().finish_with.is_empty()
        && rules.seats().any(|seat| rules.route(seat).exposed.has(rules.centre()));
    if can_be_cut_there || !rules.assumptions().is_plain_race {
        return None;
    }
    let is_small = |(most, index): &(usize, Index)| {
        let mut sides = [0; RUNNING[0]];
        for place in 0..index.side_count() {
            sides[running(rules, index.side(place as u32))] += 1;
        }
        let pairs: usize =
            (0..*most).map(|own| sides[own] * sides.iter().take(most - own + 1).sum::<usize>()).sum();
        let movers = if index.is_mirrored() { 1 } else { 2 };
        pairs * movers * planes(rules) <= MAX_STATES
    };
    let (_, index) = RUNNING.into_iter().map(|most| (most, Index::endgame(rules, most))).find(is_small)?;
    Some(index)
}
