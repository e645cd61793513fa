//! A solved game, or its endgame.

use std::num::NonZeroUsize;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use thayam_core::board::Seat;
use thayam_core::chances::Chances;
use thayam_core::dice::{Hand, Stream};
use thayam_core::engine::{Rules, Turn};
use thayam_core::position::Position;
use thayam_core::problem::Problem;
use thayam_core::workers::{Progress, SILENT, on_threads};

use super::budget::Budget;
use super::index::{Index, with_repeats};
use super::layered::{LayerPlan, LayeredSolver, SolvedLayers};
use super::listed::{ListedTable, Precision, every_state};
use super::one_turn::BestPlay;
use super::size::Size;
use super::state_graph::{self, GraphState, Part};
use super::value::{as_chance, lacking};
use crate::evaluator::Evaluator;

enum Values {
    Listed(ListedTable),
    Layered(SolvedLayers),
}

/// The win chance of every position of a two-seat game under perfect play.
pub struct Table {
    values: Values,
    rules: Rules,
    /// Otherwise it has only an endgame.
    is_whole: bool,
    /// A look-up has met damage, and whom to tell of the first.
    is_damaged: AtomicBool,
    on_damage: fn(),
}

impl Table {
    /// Solves the rules to 1e-6, on every core, in memory. Rules for more than two seats,
    /// or that would need more than 8 GB, are refused at once.
    pub fn solve(rules: &Rules) -> Result<Self, Problem> {
        let size = Size::of(rules)?;
        if !size.is_layered(rules) {
            let listed = on_threads(None, || Self::list(rules, &size, &Budget::unlimited(), SILENT))?;
            return Ok(Self::listed(rules, listed));
        }
        let solve = || LayeredSolver::new(LayerPlan::whole(rules)?, None).solve(SILENT);
        Ok(Self::layered(rules, on_threads(None, solve)?))
    }

    /// Gives the reason for which [`solve`](Self::solve) would refuse these rules, if there is one.
    pub fn check_solvable(rules: &Rules) -> Result<(), Problem> {
        Size::of(rules)?.rarest_run(rules).map(drop)
    }

    /// Whether solving takes minutes at most.
    pub fn is_within_reach(rules: &Rules) -> bool {
        Size::of(rules).is_ok_and(|size| size.is_modest() && size.rarest_run(rules).is_ok())
    }

    /// The table, if it can be had with no wait that a person notices. It fails only if no thread can be had to solve on.
    pub fn solve_if_instant(rules: &Rules) -> Result<Option<Self>, Problem> {
        let Some(size) = Size::of(rules).ok().filter(|size| size.is_small(rules)) else { return Ok(None) };
        // It may run out of its budget. A hook that fails here will be reported when play reaches it.
        let listed = on_threads(None, || Ok(Self::list(rules, &size, &Budget::of_a_moment(), SILENT).ok()))?;
        Ok(listed.map(|listed| Self::listed(rules, listed)))
    }

    #[doc(hidden)]
    pub fn solve_by_listing(
        rules: &Rules,
        threads: Option<NonZeroUsize>,
        budget: &Budget,
        progress: Progress<'_>,
    ) -> Result<ListedTable, Problem> {
        on_threads(threads, || Self::list(rules, &Size::of(rules)?, budget, progress))
    }

    fn list(
        rules: &Rules,
        size: &Size,
        budget: &Budget,
        progress: Progress<'_>,
    ) -> Result<ListedTable, Problem> {
        let precision = Precision::full(rules, size)?;
        let index = Index::new(rules);
        if size.lists_every_state() {
            every_state::solve(rules, index, budget, progress)
        } else {
            ListedTable::solve(rules, index, precision, budget, progress)
        }
    }

    fn of(rules: &Rules, values: Values, is_whole: bool) -> Self {
        Self { values, rules: rules.clone(), is_whole, is_damaged: AtomicBool::new(false), on_damage: || {} }
    }

    #[doc(hidden)]
    pub fn listed(rules: &Rules, listed: ListedTable) -> Self {
        Self::of(rules, Values::Listed(listed), true)
    }

    #[doc(hidden)]
    pub fn layered(rules: &Rules, layers: SolvedLayers) -> Self {
        let is_whole = layers.pieces_out() == Some(rules.spec().pieces);
        Self::of(rules, Values::Layered(layers), is_whole)
    }

    /// Has this called when a look-up first meets damage.
    #[doc(hidden)]
    pub fn telling_of_damage(self, on_damage: fn()) -> Self {
        Self { on_damage, ..self }
    }

    fn layers(&self) -> Option<&SolvedLayers> {
        match &self.values {
            Values::Layered(layers) => Some(layers),
            Values::Listed(_) => None,
        }
    }

    /// Where it is in layers, the most pieces out on each side for which it has every position.
    pub fn pieces_out(&self) -> Option<usize> {
        self.layers()?.pieces_out()
    }

    /// Reads all of it.
    #[doc(hidden)]
    pub fn fails_a_checksum(&self) -> bool {
        self.layers().is_some_and(SolvedLayers::fails_a_checksum)
    }

    /// Whether it was solved for these rules. Rules that differ only in name share a table.
    pub fn is_for(&self, rules: &Rules) -> bool {
        self.rules.spec().fingerprint() == rules.spec().fingerprint()
    }

    /// Whether it has the whole game, and not only an endgame.
    pub fn is_whole(&self) -> bool {
        self.is_whole
    }

    /// Whether every look-up so far has found what was written.
    pub(crate) fn seems_sound(&self) -> bool {
        !self.is_damaged.load(Relaxed)
    }

    /// Every unfinished position, with each seat to move. Those whose
    /// waiting side stands alike come together.
    pub fn all_positions(&self) -> Vec<Position> {
        self.each_position().collect()
    }

    /// The same one at a time, for a table that is too large to list.
    pub fn each_position(&self) -> impl Iterator<Item = Position> + '_ {
        let placings: Box<dyn Iterator<Item = Position>> = match &self.values {
            Values::Listed(listed) => Box::new(listed.index.placings()),
            Values::Layered(layers) => Box::new(layers.placings()),
        };
        let possible = placings.filter(|position| self.win_chance(position).is_some());
        possible.flat_map(|position| with_repeats(&self.rules, position))
    }

    /// Two of its sides at random, whether or not they can stand so.
    pub(crate) fn any_placing(&self, stream: &mut Stream) -> Position {
        match &self.values {
            Values::Listed(listed) => listed.index.any_placing(stream),
            Values::Layered(layers) => layers.any_placing(stream),
        }
    }

    /// Whether the rules prove that the two seats play alike.
    pub fn is_mirrored(&self) -> bool {
        match &self.values {
            Values::Listed(listed) => listed.index.is_mirrored(),
            Values::Layered(layers) => layers.is_mirrored(),
        }
    }

    /// How many unfinished positions there are with seat 1 to move.
    pub fn positions(&self) -> usize {
        match &self.values {
            Values::Listed(listed) => listed.positions,
            Values::Layered(layers) => layers.positions(),
        }
    }

    /// The chance that the mover wins, about to throw, with a draw as half a win.
    /// It is `None` once a side is home, and for a position that these rules could not have.
    pub fn win_chance(&self, position: &Position) -> Option<f64> {
        if !position.side(Seat::at(2)).pieces().is_empty() {
            return None;
        }
        let value = match &self.values {
            Values::Listed(listed) => listed.value(position),
            Values::Layered(_) if position.repeats > 0 => return self.chance_after_repeats(position),
            Values::Layered(layers) => layers.value(position).unwrap_or_else(|_| {
                if !self.is_damaged.swap(true, Relaxed) {
                    (self.on_damage)();
                }
                None
            }),
        };
        value.map(as_chance)
    }

    /// The mover's chance in states of unfinished turns, which a table does not hold. The rest of each turn is solved.
    #[doc(hidden)]
    pub fn chances_in_mid_turn(&self, states: &[GraphState]) -> Result<Vec<f64>, Problem> {
        let outside =
            |position: &Position| self.win_chance(position).ok_or_else(|| lacking(&self.rules, position));
        let part = Part { rules: &self.rules, positions: &[], states, outside: &outside };
        state_graph::solve(part, &Budget::unlimited(), SILENT)
    }

    /// Layers have only the start of each run of repeats, so the rest of this one is played out.
    fn chance_after_repeats(&self, position: &Position) -> Option<f64> {
        self.win_chance(&position.with_mover(position.mover()))?;
        if usize::from(position.repeats) >= self.rules.assumptions().repeat_counts {
            return None;
        }
        let lookup =
            |position: &Position| self.win_chance(position).ok_or_else(|| lacking(&self.rules, position));
        BestPlay::new(&self.rules, &lookup, position.mover())
            .before_one_fall(&Turn::new(*position, Hand::EMPTY))
            .ok()
    }
}

impl Evaluator for Table {
    #[inline]
    fn evaluate(&self, position: &Position) -> Option<Chances> {
        self.win_chance(position).map(|chance| Chances::of_two(position.mover(), chance))
    }
}

impl std::fmt::Debug for Table {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Table").field("positions", &self.positions()).finish_non_exhaustive()
    }
}
