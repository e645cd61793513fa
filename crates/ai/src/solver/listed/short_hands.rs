//! The cheap, frequent sweep: a few likely hands, updated in place from the endgame back.
//!
//! Each state has a *row*, with a *lane* for each hand: the `W(p, h)` of `docs/solver.md`.
//! A move by a 2 offers each hand that holds a 2 the lane of what is left of it, in the row
//! that the move leads to:
//!
//! ```text
//! lane               []     [1]    [2]    [1,2]
//! after the 2        0.55   0.60   0.58   0.70
//! offered here       -      -      0.55   0.60
//! ```
//!
//! A lane takes the best offer, or the value of passing.

use rayon::prelude::*;

use super::graph::{ENDINGS, MoveGraph};
use crate::solver::lattice::Lattice;
use crate::solver::value::{CERTAIN, NO_MOVE, Value, settled};

const MAX_LANES: usize = 32;
/// Fewer units than this are not worth handing to another thread.
const UNITS_A_TASK: usize = 128;

/// What the hands that are left out add to a position, as a line in the value of passing.
#[derive(Clone, Copy, Default)]
pub struct Correction {
    pub offset: f64,
    /// The chance of moving that the short hands miss. Without it a stand-off
    /// that only a long hand breaks would swing back and forth.
    pub missed_moves: f32,
}

pub struct ShortHands<'a> {
    graph: &'a MoveGraph,
    lanes: usize,
    /// For each throw, the hands that hold it, with what is left of each.
    links: Vec<Vec<(usize, usize)>>,
    /// For each set of odds, the hands that can be thrown and their chances.
    thrown: Vec<Vec<(u8, f64)>>,
    /// For each state, what each hand is worth.
    rows: Vec<Value>,
    pub values: Vec<Value>,
    pub corrections: Vec<Correction>,
}

/// The best move for each hand, kept apart from joining, which is never compulsory.
#[derive(Clone, Copy)]
struct BestMoves<'a> {
    moves: [Value; MAX_LANES],
    joined: Option<&'a [Value]>,
}

impl BestMoves<'_> {
    /// The least that a hand is worth, and whether passing could give more.
    #[inline]
    fn floor(&self, hand: usize, compulsory: bool) -> (Value, bool) {
        let best = self.moves[hand % MAX_LANES];
        (self.joined.map_or(best, |row| best.max(row[hand])), !compulsory || best == NO_MOVE)
    }
}

impl<'a> ShortHands<'a> {
    pub fn new(graph: &'a MoveGraph, lattice: &Lattice) -> Self {
        let lanes = lattice.len();
        let thrown = |class: usize| {
            lattice
                .chances
                .iter()
                .zip(0..)
                .map(|(chances, hand)| (hand, chances[class]))
                .filter(|&(_, chance)| chance > 0.0)
                .collect()
        };
        let mut rows = vec![0; (graph.states() + ENDINGS.len()) * lanes];
        rows[graph.states() * lanes..]
            .chunks_mut(lanes)
            .zip(ENDINGS)
            .for_each(|(row, ending)| row.fill(ending));
        Self {
            graph,
            lanes,
            links: lattice.by_throw(),
            thrown: (0..graph.odds.len()).map(thrown).collect(),
            rows,
            values: vec![0; graph.positions()],
            corrections: vec![Correction::default(); graph.positions()],
        }
    }

    /// Updates every unit once, and gives the largest change.
    pub fn sweep(&mut self) -> Value {
        let unit_width = 2 * self.graph.planes * self.lanes;
        let mut rows = Vec::new();
        let mut values = Vec::new();
        let mut change = 0;
        for level in &self.graph.levels {
            // A level reads only what was there before it, so threads cannot change the result.
            rows.resize(level.len() * unit_width, 0);
            let units = rows.par_chunks_mut(unit_width).zip(level.clone()).with_min_len(UNITS_A_TASK);
            units.map(|(rows, unit)| self.update(unit, rows)).collect_into_vec(&mut values);
            self.rows[level.start * unit_width..][..rows.len()].copy_from_slice(&rows);
            for (old, &new) in self.values[2 * level.start..].iter_mut().zip(values.as_flattened()) {
                change = change.max((new - *old).abs());
                *old = new;
            }
        }
        change
    }

    #[inline]
    fn options(&self, state: usize) -> BestMoves<'_> {
        let mut options = BestMoves { moves: [NO_MOVE; MAX_LANES], joined: None };
        for edge in self.graph.edges(state) {
            let row = &self.rows[edge.target() * self.lanes..][..self.lanes];
            if edge.throw() == 0 {
                options.joined = Some(row);
            }
            for &(hand, rest) in &self.links[edge.throw()] {
                let best = &mut options.moves[hand % MAX_LANES];
                *best = (*best).max(row[rest]);
            }
        }
        options
    }

    fn update(&self, unit: usize, rows: &mut [Value]) -> [Value; 2] {
        let planes = self.graph.planes;
        let options = [0, 1].map(|mover| self.options((2 * unit + mover) * planes));
        let values = self.balance(unit, &options);
        let fill = |row: &mut [Value], options: &BestMoves<'_>, stop: Value| {
            row.iter_mut()
                .zip(options.moves)
                .for_each(|(value, best)| *value = settled(best, stop, self.graph.compulsory));
            row.iter_mut()
                .zip(options.joined.unwrap_or_default())
                .for_each(|(value, &joined)| *value = joined.max(*value));
        };
        for (mover, rows) in rows.chunks_mut(planes * self.lanes).enumerate() {
            let (plain, earned) = rows.split_at_mut(self.lanes);
            fill(plain, &options[mover], -values[1 - mover]);
            if planes == 2 {
                fill(earned, &self.options((2 * unit + mover) * planes + 1), values[mover]);
            }
        }
        values
    }

    /// A position's value if passing is worth `stop`, and how fast it rises with `stop`.
    #[inline]
    fn value_given(&self, position: usize, options: &BestMoves<'_>, stop: f64) -> (f64, f64) {
        let correction = self.corrections[position];
        let mut gain = 0.0;
        let mut moving = 0.0;
        for &(hand, chance) in &self.thrown[usize::from(self.graph.classes[position])] {
            let (floor, may_pass) = options.floor(hand.into(), self.graph.compulsory);
            let better = f64::from(floor) - stop;
            let taken = if better > 0.0 || !may_pass { chance } else { 0.0 };
            gain += taken * better;
            moving += taken;
        }
        let missed = f64::from(correction.missed_moves);
        (stop + gain + correction.offset - missed * stop, (1.0 - moving - missed).max(0.0))
    }

    /// The most that the mover could get by moving, if it is never made to move.
    fn best_move_value(&self, position: usize, options: &BestMoves<'_>) -> Option<Value> {
        let correction = self.corrections[position];
        if correction.offset != 0.0 || correction.missed_moves != 0.0 {
            return None;
        }
        self.thrown[usize::from(self.graph.classes[position])].iter().try_fold(
            -CERTAIN,
            |most, &(hand, _)| {
                let (floor, may_pass) = options.floor(hand.into(), self.graph.compulsory);
                may_pass.then_some(most.max(floor))
            },
        )
    }

    /// Solves a unit's two positions together, since each is worth what passing to the other is.
    fn balance(&self, unit: usize, options: &[BestMoves<'_>; 2]) -> [Value; 2] {
        let first = 2 * unit;
        let second = 2 * unit + 1;
        // Where both could wait for ever, waiting is a draw, and a seat moves only to beat that.
        if let Some(mine) = self.best_move_value(first, &options[0])
            && let Some(theirs) = self.best_move_value(second, &options[1]).filter(|&theirs| mine <= -theirs)
        {
            let value = 0.clamp(mine, -theirs);
            return [value, -value];
        }
        // A guess at my value gives theirs, which gives mine again; the answer is where the two agree.
        // That is a piecewise straight line, so Newton's method finds it, kept inside a shrinking bracket.
        let certain = f64::from(CERTAIN);
        let mut low = -certain;
        let mut high = certain;
        let mut guess = f64::from(self.values[first]);
        let mut reply = 0.0;
        for _ in 0..64 {
            let (theirs, their_slope) = self.value_given(second, &options[1], -guess);
            let (mine, my_slope) = self.value_given(first, &options[0], -theirs);
            let step = (mine - guess) / (1.0 - my_slope * their_slope).max(1e-12);
            reply = theirs;
            if step.abs() < 0.1 || high - low < 0.1 {
                break;
            }
            *(if step > 0.0 { &mut low } else { &mut high }) = guess;
            guess = if low < guess + step && guess + step < high { guess + step } else { low.midpoint(high) };
        }
        [guess, reply].map(|value| ((value + 0.5f64.copysign(value)) as Value).clamp(-CERTAIN, CERTAIN))
    }
}
