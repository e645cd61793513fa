//! Solves a game by keeping a value for every state of every turn.

use thayam_core::board::Seat;
use thayam_core::engine::Rules;
use thayam_core::position::Position;
use thayam_core::problem::Problem;
use thayam_core::workers::Progress;

use super::values::ListedTable;
use crate::solver::budget::Budget;
use crate::solver::index::{Index, forbidden, with_repeats};
use crate::solver::state_graph::{self, Part};
use crate::solver::value::from_chance;

pub fn solve(
    rules: &Rules,
    index: Index,
    budget: &Budget,
    progress: Progress<'_>,
) -> Result<ListedTable, Problem> {
    let units = index.units(rules);
    let placings =
        units.iter().flat_map(|&pair| [Seat::FIRST, Seat::SECOND].map(|mover| index.position(pair, mover)));
    let positions: Vec<Position> = placings.flat_map(|position| with_repeats(rules, position)).collect();
    let outside = |position: &Position| Err(forbidden(rules, position));
    let chances = state_graph::solve(
        Part { rules, positions: &positions, states: &[], outside: &outside },
        budget,
        progress,
    )?;
    let mut listed = ListedTable::empty(rules, index, &units)?;
    for (position, chance) in positions.iter().zip(chances) {
        listed.set(position, from_chance(chance));
    }
    Ok(listed)
}
