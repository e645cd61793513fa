//! Value iteration over a graph, in place and from the end of the game back.

use std::ops::Range;

use thayam_core::problem::Problem;
use thayam_core::workers::{Progress, Stage};
use thayam_core::{message, problem};

use super::acceleration::Accelerator;
use super::end_components::deflate;
use super::graph::StateGraph;
use super::listing::Listing;
use crate::solver::budget::Budget;

/// A sweep carries news only one turn back, so it must settle far finer than the result.
const SETTLED: f64 = 1e-14;
const ROUNDING: f64 = 1e-15;
/// So many sweeps of the short hands alone come before each whole one.
const SHORT_SWEEPS: usize = 12;
/// Stand-offs are dealt with after each round of sweeps.
const SWEEPS_A_ROUND: usize = 16;
/// After so many rounds, either the game is slow or values chase each other round a circle.
/// Acceleration mends the first, and going only part of the way the second.
const PLAIN_ROUNDS: usize = 4;
const DAMPING: f64 = 0.9;
const MAX_ROUNDS: usize = 2_000;
const MAX_SWEEPS_OF_A_PLACING: usize = 400;
/// A stand-off is slow if a round of it is broken off with less than this chance.
const SLOW: f64 = 0.05;
const NUDGE: f64 = 1e-6;

/// Sweeps until no value moves, and none is above what best play can make good.
pub fn settle(listing: &mut Listing, budget: &Budget, progress: Progress<'_>) -> Result<(), Problem> {
    for _ in 0..PLAIN_ROUNDS {
        if round(listing, 1.0, budget, progress)? <= SETTLED {
            return Ok(());
        }
    }
    let mut accelerator = Accelerator::new(listing.graph.node_count());
    for _ in PLAIN_ROUNDS..MAX_ROUNDS {
        let before = accelerator.is_some().then(|| listing.values.clone());
        if round(listing, DAMPING, budget, progress)? <= SETTLED {
            return Ok(());
        }
        if let Some((accelerator, before)) = accelerator.as_mut().zip(before) {
            accelerator.leap(&before, &mut listing.values);
        }
    }
    Err(problem!("chances-do-not-settle", "the chances do not settle, so there is no table")
        .help(message!("all-but-endless", "games under these rules may be all but endless")))
}

/// Sweeps some times, deals with the stand-offs, and gives the largest change of the last sweep or since.
fn round(listing: &mut Listing, share: f64, budget: &Budget, progress: Progress<'_>) -> Result<f64, Problem> {
    let Listing { graph, placings, short_hands, values, .. } = listing;
    let mut change = 0.0;
    for _ in 0..SWEEPS_A_ROUND {
        budget.spend(graph.link_count())?;
        for _ in 0..SHORT_SWEEPS {
            sweep(graph, short_hands.iter().map(|&node| node as usize), values, share);
        }
        change = sweep(graph, 0..graph.node_count(), values, share);
        progress(Stage::Sweeping, libm::log(change) / libm::log(SETTLED));
        if change <= SETTLED {
            break;
        }
    }
    for nodes in placings {
        change = change.max(skip_ahead(graph, nodes.clone(), values));
    }
    Ok(change.max(deflate(graph, values)))
}

/// Moves each node by a share of its residual, and gives the largest residual.
pub fn sweep(graph: &StateGraph, nodes: impl Iterator<Item = usize>, values: &mut [f64], share: f64) -> f64 {
    let mut largest: f64 = 0.0;
    for node in nodes {
        let residual = graph.residual(node, values);
        values[node] += share * residual;
        largest = largest.max(residual.abs());
    }
    largest
}

/// Solves the nodes of one placing by bisection, if both seats nearly always pass there, and gives the change.
/// Sweeps would need one round for each turn of such a stand-off, and it may last for millions.
fn skip_ahead(graph: &StateGraph, nodes: Range<usize>, values: &mut [f64]) -> f64 {
    let placing = Placing { graph, start: nodes.end - 1, others: nodes.start..nodes.end - 1 };
    if !placing.is_slow(values) {
        return 0.0;
    }
    let before = values[placing.start];
    let residual = placing.residual_at(before, values, ROUNDING);
    if residual.abs() <= ROUNDING {
        return 0.0;
    }
    let mut short = values[nodes.clone()].to_vec();
    let mut beyond = 0.5f64.copysign(residual);
    while (beyond - values[placing.start]).abs() > ROUNDING {
        let guess = values[placing.start].midpoint(beyond);
        if placing.residual_at(guess, values, ROUNDING) * residual.signum() > ROUNDING / 2.0 {
            short.copy_from_slice(&values[nodes.clone()]);
        } else {
            // The others lag behind each guess. From this side, the lag never makes a stand-off seem to lead further.
            values[nodes.clone()].copy_from_slice(&short);
            beyond = guess;
        }
    }
    (values[placing.start] - before).abs()
}

/// The nodes in which the pieces stand alike. Passing leads from the `start` through the `others` and back.
struct Placing<'a> {
    graph: &'a StateGraph,
    start: usize,
    others: Range<usize>,
}

impl Placing<'_> {
    /// The residual of the start if it has this value, once the others have followed it to within `tolerance`.
    fn residual_at(&self, value: f64, values: &mut [f64], tolerance: f64) -> f64 {
        values[self.start] = value;
        for _ in 0..MAX_SWEEPS_OF_A_PLACING {
            if sweep(self.graph, self.others.clone(), values, 1.0) <= tolerance {
                break;
            }
        }
        self.graph.residual(self.start, values)
    }

    /// Whether nearly all of a small change to the start comes back to it. The values stay as they are.
    fn is_slow(&self, values: &mut [f64]) -> bool {
        let value = values[self.start];
        let kept = values[self.others.clone()].to_vec();
        let tolerance = NUDGE * SLOW / 10.0;
        let residual = self.residual_at(value, values, tolerance);
        let nudged = self.residual_at(value + NUDGE.copysign(residual), values, tolerance);
        values[self.start] = value;
        values[self.others.clone()].copy_from_slice(&kept);
        (nudged - residual).abs() < NUDGE * SLOW
    }
}
