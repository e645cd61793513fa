//! Value iteration: settle on short hands, correct with the long ones, repeat.
//! `docs/solver.md` has the equation that this settles.

use std::cell::Cell;

use thayam_core::engine::Rules;
use thayam_core::problem::Problem;
use thayam_core::workers::{Progress, Stage};

use super::graph::MoveGraph;
use super::long_hands::{blocked_order, gains};
use super::short_hands::{Correction, ShortHands};
use crate::solver::budget::Budget;
use crate::solver::convergence::{MAX_SWEEPS, still_to_come};
use crate::solver::index::Index;
use crate::solver::lattice::Lattice;
use crate::solver::size::Size;
use crate::solver::value::{Value, as_share};

/// Solving stops once neither an iteration with every hand, nor all those to come, would change a chance by more than this.
const SETTLED: f64 = 2e-7;
const FIRST_CHANGE: f64 = 3e-2;
const MAX_ITERATIONS: usize = 50;
const SWEEPS_AN_ITERATION: usize = 300;

#[derive(Clone, Copy)]
pub struct Precision {
    /// How many short hands each state keeps a value for.
    pub lanes: usize,
    /// The rarest run of throws that is followed.
    pub rarest: f64,
    /// Stop after one correction, at about 1e-3.
    pub one_iteration: bool,
}

impl Precision {
    pub fn full(rules: &Rules, size: &Size) -> Result<Self, Problem> {
        Ok(Self { lanes: size.lanes(), rarest: size.rarest_run(rules)?, one_iteration: false })
    }
}

/// The value of each of the graph's positions to its mover, unless they do not settle.
pub fn iterate(
    graph: &MoveGraph,
    index: &Index,
    precision: Precision,
    budget: &Budget,
    progress: Progress<'_>,
) -> Result<Option<Vec<Value>>, Problem> {
    let short = Lattice::short(&graph.odds, precision.lanes);
    let mut model = ShortHands::new(graph, &short);
    let order = blocked_order(graph, index);
    let sweeps = Cell::new(0);
    let pay_for_sweep = || {
        sweeps.set(sweeps.get() + 1);
        budget.spend_on_short_hands(graph.states(), short.len())
    };
    settle(&mut model, 1e-3, &pay_for_sweep, &|done| progress(Stage::Sketching, done))?;
    let mut change = FIRST_CHANGE;
    let mut left_out = 1.0f64;
    for iteration in 1..=MAX_ITERATIONS {
        let report = |done| progress(Stage::Solving { iteration, change }, done);
        // Hands far rarer than the error that is left would be wasted work. But none is dropped
        // once it is in: a rare hand may break a stand-off, and dropping it would undo that.
        left_out = if change > 2e-5 { left_out.min(change / 50.0) } else { 0.0 };
        let long =
            Lattice::new(&graph.odds.iter().map(|odds| odds.leaving_out(left_out)).collect::<Vec<_>>());
        budget.spend(graph.states() * (short.len() + long.len()))?;
        let before = model.values.clone();
        let by_short = gains(graph, &order, &short, &before, &|_| {})?;
        let by_long = gains(graph, &order, &long, &before, &|done| report(0.7 * done))?;
        for (&position, (short, long)) in order.iter().zip(by_short.into_iter().zip(by_long)) {
            // The correction is a line in the value of passing, `offset - missed_moves × stop`.
            // It is placed so that at today's `stop` it adds just what the short hands left out.
            let position = position as usize;
            let missed_moves = (long.moving - short.moving).max(0.0);
            let stop = f64::from(-before[position ^ 1]);
            let offset = long.value - short.value + f64::from(missed_moves) * stop;
            model.corrections[position] = Correction { offset, missed_moves };
        }
        settle(&mut model, 2e-2, &pay_for_sweep, &|done| report(0.7 + 0.3 * done))?;
        let change_before = change;
        change =
            as_share(before.iter().zip(&model.values).map(|(old, new)| (new - old).abs()).max().unwrap_or(0));
        let is_settled = left_out == 0.0 && change.max(still_to_come(change_before, change)) <= SETTLED;
        if precision.one_iteration || is_settled {
            return Ok(Some(model.values));
        }
        if sweeps.get() > MAX_SWEEPS {
            break;
        }
    }
    Ok(None)
}

/// Sweeps until the change has shrunk to this share of the largest.
fn settle(
    model: &mut ShortHands<'_>,
    share: f64,
    pay: &dyn Fn() -> Result<(), Problem>,
    progress: &dyn Fn(f64),
) -> Result<(), Problem> {
    let mut largest = 0;
    for _ in 0..SWEEPS_AN_ITERATION {
        pay()?;
        let change = model.sweep();
        largest = change.max(largest);
        let left = f64::from(change) / f64::from(largest.max(1));
        if change <= 2 || left <= share {
            break;
        }
        progress(libm::log(left) / libm::log(share));
    }
    Ok(())
}
