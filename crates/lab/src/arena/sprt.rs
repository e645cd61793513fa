//! The sequential probability ratio test (SPRT), which stops a match once it shows which of two entrants is stronger.
//!
//! There are two tests: "they are alike" against "the first is ahead by the margin", and the same for the
//! second. Each takes a round's lead to be normal, with the variance seen so far.

use serde::{Deserialize, Serialize};
use thayam_core::referee::EntrantId;

use super::lineup_stats::{LinearCombination, LineupStats};

/// Variance that is added, so that a run of rounds that happen to be even claims no certainty.
const PRIOR_VARIANCE: f64 = 0.75;
const FEWEST_ROUNDS: u64 = 10;

/// A sequential probability ratio test (SPRT) of which of two entrants is the stronger.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprt {
    /// How far a win rate must be above even to matter.
    pub margin: f64,
    /// How often two that are alike may be told apart, and how often a lead of the margin may be missed.
    pub risk: f64,
}

/// What an [`Sprt`] has found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SprtResult {
    /// This entrant is the stronger.
    Stronger(EntrantId),
    /// Neither is stronger by the margin.
    WithinMargin,
}

impl Sprt {
    /// The statistics are those of these two entrants, in this order.
    pub(super) fn result(self, entrants: [EntrantId; 2], stats: &LineupStats) -> Option<SprtResult> {
        // In a round of two games, this is how far the first one's win rate is above even.
        let lead = LinearCombination { scores: [0.25, -0.25, 0.0, 0.0], games: 0.0 };
        let rounds = stats.rounds() as f64;
        let sum = stats.sum(lead);
        let variance = (stats.product(lead, lead) - sum * sum / rounds + PRIOR_VARIANCE) / rounds;
        // The logarithm of how much likelier these rounds are if one is ahead by the margin.
        let log_likelihood_ratios =
            [sum, -sum].map(|ahead| self.margin * (ahead - rounds * self.margin / 2.0) / variance);
        let upper_bound = libm::log(2.0 / self.risk);
        let lower_bound = libm::log(self.risk);
        let stronger = log_likelihood_ratios.iter().position(|&ratio| ratio >= upper_bound);
        let are_close = log_likelihood_ratios.iter().all(|&ratio| ratio <= lower_bound);
        match stronger {
            _ if stats.rounds() < FEWEST_ROUNDS => None,
            Some(index) => Some(SprtResult::Stronger(entrants[index])),
            None if are_close => Some(SprtResult::WithinMargin),
            None => None,
        }
    }
}
