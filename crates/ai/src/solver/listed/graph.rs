//! Every state of a turn and every move between them, from the engine's generator.
//!
//! A *unit* is a placing of the pieces. It has a *position* for each mover, so that
//! passing leads from one to the other. A *state* is a position, with or without
//! another turn earned. Units are numbered from the endgame back.
//!
//! ```text
//! unit                3
//! position       6         7        seat 1 to move, seat 2 to move: passing flips the last bit
//! state       12  13    14  15      the odd ones have earned another turn
//! ```
//!
//! Where no turn can be earned there is one *plane*, and a state has its position's number.

use std::cmp::Reverse;
use std::ops::Range;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use rayon::prelude::*;
use rustc_hash::FxHashMap;
use thayam_core::board::Seat;
use thayam_core::dice::{Hand, Throws};
use thayam_core::engine::{Odds, Rules, Turn};
use thayam_core::position::Position;
use thayam_core::problem::Problem;
use thayam_core::workers::{Progress, Stage};
use thayam_core::{message, problem};

use crate::solver::budget::Budget;
use crate::solver::index::{Index, SidePair, forbidden};
use crate::solver::lattice::planes;
use crate::solver::value::{CERTAIN, Value};

/// The states after the last: the mover has lost, drawn, won.
pub const ENDINGS: [Value; 3] = [-CERTAIN, 0, CERTAIN];

const MAX_CLASSES: usize = 2048;
const UNITS_A_BATCH: usize = 1 << 15;

/// A move: its throw, 0 for a join, and the state that it leads to.
///
/// The throw has the top six bits, so that edges sort by it: a 3 that leads to state 5 is 3 × 2^26 + 5.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct MoveEdge(u32);

impl MoveEdge {
    const STATE_BITS: u32 = 26;

    pub fn throw(self) -> usize {
        (self.0 >> Self::STATE_BITS) as usize
    }

    pub fn target(self) -> usize {
        (self.0 & ((1 << Self::STATE_BITS) - 1)) as usize
    }
}

pub struct MoveGraph {
    pub units: Vec<SidePair>,
    /// Runs of units with equal progress. A plain move leads to an earlier run.
    pub levels: Vec<Range<usize>>,
    /// States for each position: 2 where a turn can be earned.
    pub planes: usize,
    pub compulsory: bool,
    starts: Vec<u32>,
    edges: Vec<MoveEdge>,
    /// Each different set of odds, and the one that holds in each position.
    pub odds: Vec<Odds>,
    pub classes: Vec<u16>,
}

impl MoveGraph {
    /// Runs of throws rarer than `rarest` are closed early.
    pub fn new(
        rules: &Rules,
        index: &Index,
        rarest: f64,
        budget: &Budget,
        progress: Progress<'_>,
    ) -> Result<Self, Problem> {
        let level = |pair: &SidePair| {
            let sides = pair.map(|place| index.side(place));
            let twins = sides.iter().flat_map(|side| side.pieces()).filter(|piece| piece.is_twin()).count();
            Reverse(((sides[0].progress() + sides[1].progress()) as u16, twins as u16))
        };
        let mut units: Vec<SidePair> = index.units(rules);
        units.par_sort_by_cached_key(level);
        let mut levels: Vec<Range<usize>> = Vec::new();
        for run in units.chunk_by(|a, b| level(a) == level(b)) {
            let start = levels.last().map_or(0, |level| level.end);
            levels.push(start..start + run.len());
        }
        let mut graph = Self {
            units,
            levels,
            planes: planes(rules),
            compulsory: rules.spec().is_compulsory(),
            starts: vec![0],
            edges: Vec::new(),
            odds: Vec::new(),
            classes: Vec::new(),
        };
        graph.classify(rules, index, rarest, progress)?;
        graph.connect(rules, index, budget, progress)?;
        Ok(graph)
    }

    pub fn positions(&self) -> usize {
        2 * self.units.len()
    }

    pub fn states(&self) -> usize {
        self.positions() * self.planes
    }

    pub fn position(&self, index: &Index, position: usize) -> Position {
        index.position(self.units[position / 2], Seat::at(position % 2))
    }

    /// A state's moves, by throw; the endings have none.
    #[inline]
    pub fn edges(&self, state: usize) -> &[MoveEdge] {
        match self.starts.get(state..state + 2) {
            Some(&[start, end]) => &self.edges[start as usize..end as usize],
            _ => &[],
        }
    }

    /// What the mover gets by ending its turn in this state.
    pub fn stop(&self, values: &[Value], state: usize) -> Value {
        let position = state / self.planes;
        match state.checked_sub(self.states()) {
            Some(ending) => ENDINGS[ending],
            None if state % self.planes == 1 => values[position],
            None => -values[position ^ 1],
        }
    }

    fn classify(
        &mut self,
        rules: &Rules,
        index: &Index,
        rarest: f64,
        progress: Progress<'_>,
    ) -> Result<(), Problem> {
        let mut known: FxHashMap<Throws, u16> = FxHashMap::default();
        for batch in (0..self.positions()).step_by(256) {
            let positions: Vec<_> =
                (batch..self.positions().min(batch + 256)).map(|at| self.position(index, at)).collect();
            if rules.assumptions().odds_vary {
                progress(Stage::ListingOdds, batch as f64 / self.positions() as f64);
                for odds in
                    positions.par_iter().map(|position| rules.odds(position, rarest)).collect::<Vec<_>>()
                {
                    let class = self.class_of(odds?)?;
                    self.classes.push(class);
                }
                continue;
            }
            for position in positions {
                let needed = rules.needed_first(&position);
                let class = match known.get(&needed) {
                    Some(&class) => class,
                    None => self.class_of(rules.odds(&position, rarest)?)?,
                };
                known.insert(needed, class);
                self.classes.push(class);
            }
        }
        Ok(())
    }

    fn class_of(&mut self, odds: Odds) -> Result<u16, Problem> {
        let class = self.odds.iter().position(|known| *known == odds).unwrap_or(self.odds.len());
        if class == MAX_CLASSES {
            return Err(problem!(
                "too-many-sets-of-odds",
                "too large to solve: the hooks give more than {most} different sets of odds",
                most = MAX_CLASSES
            )
            .help(message!(
                "simpler-throw-hooks",
                "let `on_throw` and `hand` depend on less of the position"
            )));
        }
        if class == self.odds.len() {
            self.odds.push(odds);
        }
        Ok(class as u16)
    }

    fn connect(
        &mut self,
        rules: &Rules,
        index: &Index,
        budget: &Budget,
        progress: Progress<'_>,
    ) -> Result<(), Problem> {
        let mut unit_at = vec![u32::MAX; index.slots() / 2];
        self.units.iter().zip(0..).for_each(|(&pair, unit)| unit_at[index.slot_of_pair(pair) / 2] = unit);
        let throws = self.odds.iter().fold(Throws::NONE, |all, odds| all.or(odds.throws()));
        let hand: Hand = throws.collect();
        let states = self.states();
        let planes = self.planes;
        let done = AtomicUsize::new(0);
        let state_of = |turn: &Turn, mover: Seat| match turn.outcome {
            Some(outcome) => Some(states + (2.0 * rules.share(outcome, mover)) as usize),
            None => {
                let slot = index.slot(&turn.position)?;
                let unit = Some(unit_at[slot / 2]).filter(|&unit| unit != u32::MAX)? as usize;
                Some((2 * unit + slot % 2) * planes + usize::from(turn.keeps_the_dice()))
            }
        };
        let mut starts = vec![0];
        let mut edges = Vec::new();
        let per_batch = 2 * planes * UNITS_A_BATCH;
        for batch in (0..states).step_by(per_batch) {
            let edges_of = |state: usize| {
                let operations = rules.hook_operations();
                let turn = Turn {
                    again: state % planes == 1,
                    ..Turn::new(self.position(index, state / planes), hand)
                };
                let edge = |mv| {
                    let mut next = turn;
                    rules.advance(&mut next, mv)?;
                    let target = state_of(&next, turn.position.mover())
                        .ok_or_else(|| forbidden(rules, &next.position))?;
                    Ok(MoveEdge(
                        (mv.throw().map_or(0, |throw| throw.index() as u32)) << MoveEdge::STATE_BITS
                            | target as u32,
                    ))
                };
                let mut edges =
                    rules.moves_to_make(&turn)?.into_iter().map(edge).collect::<Result<Vec<_>, Problem>>()?;
                edges.sort_unstable();
                budget.spend_on_hooks(rules.hook_operations() - operations)?;
                if state.is_multiple_of(1024) {
                    progress(Stage::ListingMoves, done.fetch_add(1024, Relaxed) as f64 / states as f64);
                }
                Ok(edges)
            };
            let lists = (batch..states.min(batch + per_batch)).into_par_iter().map(edges_of);
            for list in lists.collect::<Result<Vec<_>, Problem>>()? {
                edges.extend(list);
                starts.push(edges.len() as u32);
            }
        }
        edges.shrink_to_fit();
        self.starts = starts;
        self.edges = edges;
        Ok(())
    }
}
