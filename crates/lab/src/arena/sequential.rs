//! Decides, after each round, whether it is known yet which of two entrants is the stronger.
//!
//! It runs two of Wald's tests: "they are alike" against "the first is ahead by the margin", and the same
//! for the second. Each weighs the evidence as if a round's lead were normal, with the variance seen so far.

use serde::{Deserialize, Serialize};
use thayam_core::referee::EntrantId;

use super::account::{Account, Mix};

/// A made-up scatter, so that a run of rounds that happen to be even claims no certainty.
const ADDED_SCATTER: f64 = 0.75;
const FEWEST_ROUNDS: u64 = 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprt {
    /// How far a win rate must be above even to matter.
    pub margin: f64,
    /// How often two that are alike may be told apart, and how often a lead of the margin may be missed.
    pub risk: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SprtResult {
    Stronger(EntrantId),
    WithinMargin,
}

impl Sprt {
    /// The account is that of these two entrants, in this order.
    pub(super) fn answer(self, entrants: [EntrantId; 2], account: &Account) -> Option<SprtResult> {
        // In a round of two games, this is how far the first one's win rate is above even.
        let lead = Mix { scores: [0.25, -0.25, 0.0, 0.0], games: 0.0 };
        let rounds = account.rounds() as f64;
        let sum = account.sum(lead);
        let variance = (account.product(lead, lead) - sum * sum / rounds + ADDED_SCATTER) / rounds;
        // The logarithm of how much likelier these rounds are if one is ahead by the margin.
        let evidence = [sum, -sum].map(|sum| self.margin * (sum - rounds * self.margin / 2.0) / variance);
        let stronger = evidence.iter().position(|&evidence| evidence >= libm::log(2.0 / self.risk));
        let are_close = evidence.iter().all(|&evidence| evidence <= libm::log(self.risk));
        match stronger {
            _ if account.rounds() < FEWEST_ROUNDS => None,
            Some(index) => Some(SprtResult::Stronger(entrants[index])),
            None if are_close => Some(SprtResult::WithinMargin),
            None => None,
        }
    }
}
