//! A value for each slot of an index.

use rayon::prelude::*;

use super::every_state;
use super::graph::Graph;
use super::iteration::{Precision, iterate};
use crate::board::Seat;
use crate::engine::Rules;
use crate::position::Position;
use crate::problem::Problem;
use crate::solver::budget::Budget;
use crate::solver::index::Index;
use crate::solver::lattice::has_simple_turns;
use crate::solver::value::Value;
use crate::workers::Progress;

/// In a slot whose pieces could not stand so.
const UNUSED: Value = Value::MIN;

pub struct Listed {
    pub index: Index,
    values: Vec<Value>,
    /// How many unfinished positions there are with seat 1 to move.
    pub positions: usize,
}

impl Listed {
    pub fn solve(
        rules: &Rules,
        index: Index,
        precision: Precision,
        budget: &Budget,
        progress: Progress<'_>,
    ) -> Result<Self, Problem> {
        let mut values = vec![UNUSED; index.slots()];
        let units = if has_simple_turns(rules) {
            let graph = Graph::new(rules, &index, precision.rarest, budget, progress)?;
            let solved = iterate(&graph, &index, precision, budget, progress)?;
            for (&pair, solved) in graph.units.iter().zip(solved.chunks(2)) {
                values[index.slot_of_pair(pair)..][..2].copy_from_slice(solved);
            }
            graph.units
        } else {
            let units = index.units(rules);
            for (slot, value) in
                every_state::solve(rules, &index, &units, precision.rarest, budget, progress)?
            {
                values[slot] = value;
            }
            units
        };
        let counted = units.par_iter().map(|&pair| {
            let is_open = rules.decided(&index.position(pair, Seat::FIRST))?.is_none();
            Ok(usize::from(is_open) * if index.is_mirrored() && pair[0] != pair[1] { 2 } else { 1 })
        });
        Ok(Self { positions: counted.sum::<Result<_, Problem>>()?, index, values })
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
