//! Hands have no longest length, and how much the long ones matter depends on the rules: throws may be kept over
//! several rolls, or only a long hand may break a stand-off. So ever rarer runs are followed, until that changes nothing.

use thayam_core::problem::Problem;
use thayam_core::workers::{Progress, SILENT};
use thayam_core::{message, problem};

use super::iteration::{settle, sweep};
use super::listing::{Listing, Part};
use super::successors::Runs;
use crate::solver::budget::Budget;

const FIRST_RAREST: f64 = 1e-5;
/// Each round follows runs that are so many times rarer, and leaves a small part of the error of the one before.
const FINER: f64 = 100.0;
const CLOSE_ENOUGH: f64 = 2.5e-5;
/// Where throws are kept from roll to roll, a round leaves a larger part.
const CLOSE_ENOUGH_WITH_KEPT_THROWS: f64 = 5e-6;
/// A graph with fewer links is so cheap that it goes on to the rarest runs that a value could show.
const FEW_LINKS: usize = 100_000;
const RAREST: f64 = 1e-12;
/// Where moving is optional, both seats may wait for a hand of up to so many throws, however rare it is.
const AWAITED_HAND: usize = 8;
/// A rough solution follows runs with this chance, and rarer ones while it has so few links.
const LIKELY: f64 = 0.01;
const VERY_FEW_LINKS: usize = 10_000;
const SWEEPS_TO_FOLLOW: usize = 10;

/// The mover's chance in each of the part's positions.
pub fn solve(part: Part<'_>, budget: &Budget, progress: Progress<'_>) -> Result<Vec<f64>, Problem> {
    let close_enough =
        if part.rules.assumptions().may_carry_over { CLOSE_ENOUGH_WITH_KEPT_THROWS } else { CLOSE_ENOUGH };
    let always_followed = if part.rules.spec().is_compulsory() { 0 } else { AWAITED_HAND };
    let mut rarest = FIRST_RAREST;
    let mut coarser: Option<Vec<f64>> = None;
    loop {
        let mut listing = Listing::new(part, Runs { rarest, always_followed }, budget, progress)?;
        if let Some(coarser) = &coarser {
            start_from(&mut listing, coarser);
        }
        settle(&mut listing, budget, progress)?;
        let chances = listing.chances();
        let is_close = coarser.is_some_and(|coarser| {
            chances.iter().zip(coarser).all(|(fine, coarse)| (fine - coarse).abs() <= close_enough)
        });
        let is_cheap = listing.graph.link_count() < FEW_LINKS && rarest > RAREST;
        if !listing.has_closed_early || (is_close && !is_cheap) {
            return Ok(chances);
        }
        if rarest < RAREST {
            return Err(problem!(
                "chances-need-longer-hands",
                "the chances still depend on ever longer hands, so there is no table"
            )
            .help(message!("limit-repeats", "set dice.repeat_limit, or let fewer throws earn another")));
        }
        coarser = Some(chances);
        rarest /= FINER;
    }
}

/// The same with only the likely hands, or with as many more as take no time.
pub fn solve_roughly(part: Part<'_>, budget: &Budget) -> Result<Vec<f64>, Problem> {
    let mut rarest = LIKELY;
    loop {
        let mut listing = Listing::new(part, Runs { rarest, always_followed: 0 }, budget, SILENT)?;
        if !listing.has_closed_early || rarest < RAREST || listing.graph.link_count() > VERY_FEW_LINKS {
            settle(&mut listing, budget, SILENT)?;
            return Ok(listing.chances());
        }
        rarest /= FINER;
    }
}

/// Gives the positions these chances, and lets the states within turns follow them.
fn start_from(listing: &mut Listing, chances: &[f64]) {
    let mut fixed: Vec<usize> = listing.nodes.clone();
    fixed.sort_unstable();
    fixed.dedup();
    for (&node, chance) in listing.nodes.iter().zip(chances) {
        listing.values[node] = chance - 0.5;
    }
    for _ in 0..SWEEPS_TO_FOLLOW {
        let starts = std::iter::once(0).chain(fixed.iter().map(|node| node + 1));
        let ends = fixed.iter().copied().chain([listing.graph.node_count()]);
        for (start, end) in starts.zip(ends) {
            sweep(&listing.graph, start..end, &mut listing.values, 1.0);
        }
    }
}
