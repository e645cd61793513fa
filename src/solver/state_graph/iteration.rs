//! Value iteration over a graph, in place and from the end of the game back.

use std::ops::Range;

use super::end_components::deflate;
use super::graph::Graph;
use super::listing::Listing;
use crate::problem::Problem;
use crate::solver::budget::Budget;
use crate::workers::{Progress, Stage};

/// A sweep carries news only one turn back, so it must settle far finer than the result.
const SETTLED: f64 = 1e-12;
const ROUNDING: f64 = 1e-15;
/// So many sweeps of the short hands alone come before each whole one.
const SHORT_SWEEPS: usize = 12;
const SWEEPS_BETWEEN_CHECKS: usize = 32;
/// Values can chase each other round a circle. After so many sweeps, going only part of the way stops that.
const UNDAMPED_SWEEPS: usize = 200;
const DAMPING: f64 = 0.9;
/// Iteration gives up after so many sweeps, but not before it has followed so many links.
const MAX_SWEEPS: usize = 20_000;
const MAX_LINKS: usize = 5_000_000_000;
const MAX_SWEEPS_OF_A_PLACING: usize = 400;
/// A stand-off is slow if a round of it is broken off with less than this chance.
const SLOW: f64 = 0.05;
const NUDGE: f64 = 1e-6;

/// Sweeps until no value moves, and none is above what best play can make good.
pub fn settle(listing: &mut Listing, budget: &Budget, progress: Progress<'_>) -> Result<(), Problem> {
    let Listing { graph, placings, short_hands, values, .. } = listing;
    let most_sweeps = MAX_SWEEPS.max(MAX_LINKS / graph.link_count().max(1));
    let mut is_deflating = false;
    for count in 1..=most_sweeps {
        budget.spend(graph.link_count())?;
        let share = if count > UNDAMPED_SWEEPS { DAMPING } else { 1.0 };
        for _ in 0..SHORT_SWEEPS {
            sweep(graph, short_hands.iter().map(|&node| node as usize), values, share);
        }
        let mut change = sweep(graph, 0..graph.node_count(), values, share);
        progress(Stage::Sweeping, libm::log(change) / libm::log(SETTLED));
        let is_due = change <= SETTLED || count % SWEEPS_BETWEEN_CHECKS == 0;
        if is_due {
            change =
                placings.iter().map(|nodes| skip_ahead(graph, nodes.clone(), values)).fold(change, f64::max);
        }
        // A way out may lead back in, and then it sinks bit by bit with the component that it leaves.
        if is_due || is_deflating {
            is_deflating = deflate(graph, values) > SETTLED;
        }
        if change <= SETTLED && !is_deflating {
            return Ok(());
        }
    }
    Err(Problem::new(format!("the chances still moved after {most_sweeps} sweeps, so there is no table"))
        .help("games under these rules may be all but endless; `thayam study` shows their length"))
}

/// Moves each node by a share of its residual, and gives the largest residual.
pub fn sweep(graph: &Graph, nodes: impl Iterator<Item = usize>, values: &mut [f64], share: f64) -> f64 {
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
fn skip_ahead(graph: &Graph, nodes: Range<usize>, values: &mut [f64]) -> f64 {
    let placing = Placing { graph, start: nodes.end - 1, others: nodes.start..nodes.end - 1 };
    if !placing.is_slow(values) {
        return 0.0;
    }
    let before = values[placing.start];
    let residual = placing.residual_at(before, values, ROUNDING);
    if residual.abs() <= ROUNDING {
        return 0.0;
    }
    let mut short = before;
    let mut beyond = 0.5f64.copysign(residual);
    while (beyond - short).abs() > ROUNDING {
        let guess = short.midpoint(beyond);
        if placing.residual_at(guess, values, ROUNDING) * residual.signum() > ROUNDING / 2.0 {
            short = guess;
        } else {
            beyond = guess;
        }
    }
    placing.residual_at(beyond, values, ROUNDING);
    (beyond - before).abs()
}

/// The nodes in which the pieces stand alike. Passing leads from the `start` through the `others` and back.
struct Placing<'a> {
    graph: &'a Graph,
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
