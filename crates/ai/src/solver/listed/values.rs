//! A value for each slot of an index.

use rayon::prelude::*;
use thayam_core::board::Seat;
use thayam_core::engine::Rules;
use thayam_core::position::Position;
use thayam_core::problem::Problem;
use thayam_core::workers::Progress;

use super::every_state;
use super::graph::MoveGraph;
use super::iteration::{Precision, iterate};
use crate::solver::budget::Budget;
use crate::solver::index::{Index, SidePair, forbidden};
use crate::solver::stand_offs::{self, Recomputed};
use crate::solver::value::{Value, as_chance, from_chance};

/// In a slot whose pieces could not stand so.
const UNUSED: Value = Value::MIN;

pub struct ListedTable {
    pub index: Index,
    values: Vec<Value>,
    /// How many unfinished positions there are with seat 1 to move.
    pub positions: usize,
}

impl ListedTable {
    /// For rules with simple turns.
    pub fn solve(
        rules: &Rules,
        index: Index,
        precision: Precision,
        budget: &Budget,
        progress: Progress<'_>,
    ) -> Result<Self, Problem> {
        match Self::by_sweeping_hands(rules, index, precision, budget, progress)? {
            Some(listed) => Ok(listed),
            None => every_state::solve(rules, Index::new(rules), budget, progress),
        }
    }

    /// There is no table if it does not settle, or settles on a wrong stand-off.
    fn by_sweeping_hands(
        rules: &Rules,
        index: Index,
        precision: Precision,
        budget: &Budget,
        progress: Progress<'_>,
    ) -> Result<Option<Self>, Problem> {
        let graph = MoveGraph::new(rules, &index, precision.rarest, budget, progress)?;
        let Some(solved) = iterate(&graph, &index, precision, budget, progress)? else { return Ok(None) };
        let mut listed = Self::empty(rules, index, &graph.units)?;
        for (&pair, solved) in graph.units.iter().zip(solved.chunks(2)) {
            let slot = listed.index.slot_of_pair(pair);
            listed.values[slot..][..2].copy_from_slice(solved);
        }
        if precision.one_iteration {
            return Ok(Some(listed));
        }
        let lookup = |position: &Position| {
            listed.value(position).map(as_chance).ok_or_else(|| forbidden(rules, position))
        };
        let positions = (0..graph.positions()).into_par_iter().map(|at| graph.position(&listed.index, at));
        let stand_offs = stand_offs::solve(rules, &lookup, positions, &budget.for_stand_offs())?;
        if stand_offs.iter().any(Recomputed::is_wrong) {
            return Ok(None);
        }
        for Recomputed { position, played, .. } in stand_offs {
            listed.set(&position, from_chance(played));
        }
        Ok(Some(listed))
    }

    /// A table for these units, with no value yet.
    pub(super) fn empty(rules: &Rules, index: Index, units: &[SidePair]) -> Result<Self, Problem> {
        let counted = units.par_iter().map(|&pair| {
            let is_open = rules.decided(&index.position(pair, Seat::FIRST))?.is_none();
            let images = if index.is_mirrored() && pair[0] != pair[1] { 2 } else { 1 };
            Ok(if is_open { images } else { 0 })
        });
        let positions = counted.sum::<Result<_, Problem>>()?;
        Ok(Self { values: vec![UNUSED; index.slots()], index, positions })
    }

    pub fn set(&mut self, position: &Position, value: Value) {
        self.values[self.index.slot(position).expect("the position is one of the index's")] = value;
    }

    /// The count of positions, and then the values.
    pub fn numbers(&self) -> Vec<i32> {
        [self.positions as i32].into_iter().chain(self.values.iter().copied()).collect()
    }

    pub fn from_numbers(index: Index, numbers: &[i32]) -> Option<Self> {
        let (&positions, values) =
            numbers.split_first().filter(|(_, values)| values.len() == index.slots())?;
        Some(Self { index, values: values.to_vec(), positions: positions as usize })
    }

    pub fn value(&self, position: &Position) -> Option<Value> {
        Some(self.values[self.index.slot(position)?]).filter(|&value| value != UNUSED)
    }
}
