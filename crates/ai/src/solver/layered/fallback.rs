//! Checks the stand-offs of a layer that has been swept, and solves it state by state if the sweeps failed.

use rayon::prelude::*;
use thayam_core::dice::Throws;
use thayam_core::engine::Rules;
use thayam_core::position::Position;
use thayam_core::problem::Problem;
use thayam_core::workers::SILENT;

use super::layers::SolvedLayers;
use super::side_index::{Pairing, SideIndex};
use super::sides::{facing, other};
use super::window::{LayerCell, LayerWindow, damaged};
use crate::solver::budget::Budget;
use crate::solver::stand_offs::{self, Recomputed};
use crate::solver::state_graph::{self, Part};
use crate::solver::value::{as_chance, from_chance};

/// The layer that is being solved, and those before it.
pub struct Fallback<'a> {
    pub rules: &'a Rules,
    pub pairing: Pairing,
    pub earlier: &'a SolvedLayers,
}

impl Fallback<'_> {
    fn side_index(&self) -> &SideIndex {
        &self.earlier.side_index
    }

    /// Solves any stand-offs among these cells again. If one was wrong, so is all that leads to it.
    pub fn check_stand_offs(
        &self,
        window: &mut LayerWindow<'_>,
        cells: Vec<LayerCell>,
    ) -> Result<(), Problem> {
        let lookup = |position: &Position| match self.cell(position) {
            Some(cell) => Ok(as_chance(window.value(cell))),
            None => self.earlier_chance(position),
        };
        let positions = cells.into_par_iter().map(|cell| self.position(cell));
        let stand_offs = stand_offs::solve(self.rules, &lookup, positions, &Budget::unlimited())?;
        if stand_offs.iter().any(Recomputed::is_wrong) {
            return self.solve_state_by_state(window);
        }
        for Recomputed { position, played, .. } in stand_offs {
            window.set(self.cell(&position).expect("it came from a cell"), from_chance(played));
        }
        Ok(())
    }

    pub fn solve_state_by_state(&self, window: &mut LayerWindow<'_>) -> Result<(), Problem> {
        // Each position has a state before its roll, and one for each throw.
        state_graph::check_size(window.position_count() * (1 + self.rules.dice().faces().len()))?;
        let cells = window.cells();
        let positions: Vec<Position> = cells.iter().map(|&cell| self.position(cell)).collect();
        let outside = |position: &Position| self.earlier_chance(position);
        let part = Part { rules: self.rules, positions: &positions, states: &[], outside: &outside };
        for (cell, chance) in cells.into_iter().zip(state_graph::solve(part, &Budget::unlimited(), SILENT)?) {
            window.set(cell, from_chance(chance));
        }
        Ok(())
    }

    fn earlier_chance(&self, position: &Position) -> Result<f64, Problem> {
        self.earlier.value(position).ok().flatten().map(as_chance).ok_or_else(damaged)
    }

    fn position(&self, cell: LayerCell) -> Position {
        let side_index = self.side_index();
        let movers = self.pairing.movers()[cell.sheet];
        let mover = side_index.class(movers).id(cell.mover);
        let waiter = side_index.class(self.pairing.waiter(movers)).id(cell.waiter);
        facing(side_index.seat(mover), side_index.side(mover), side_index.side(waiter), Throws::NONE).position
    }

    /// There is none for a position of another layer.
    fn cell(&self, position: &Position) -> Option<LayerCell> {
        let side_index = self.side_index();
        let id = |seat| side_index.id(seat, position.side(seat));
        let mover = id(position.mover())?;
        let waiter = id(other(position.mover()))?;
        let movers = side_index.class_of(mover)?;
        let waiters = side_index.class_of(waiter)?;
        if Pairing::of(movers, waiters) != self.pairing {
            return None;
        }
        Some(LayerCell {
            sheet: usize::from(movers != self.pairing.0),
            mover: side_index.class(movers).place(mover),
            waiter: side_index.class(waiters).place(waiter),
        })
    }
}
