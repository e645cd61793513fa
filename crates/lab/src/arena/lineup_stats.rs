//! How the entrants of one lineup have scored together, round by round.
//!
//! Entrants that meet share their dice, and one's win is another's loss, so their scores cannot be
//! taken as independent. These sums give the covariance of any linear combinations of them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use thayam_core::board::MAX_SEATS;
use thayam_core::statistics::{Rate, WIN};

use super::round::{GameCounts, PerEntrant, Round};
use super::shared_dice::{PerBatch, batch_of};

/// A round as numbers: the score at each index of its lineup, and last its count of games.
const TERMS: usize = MAX_SEATS + 1;

/// So much of each score, in wins, and so much for each game.
#[derive(Clone, Copy, Default)]
pub struct LinearCombination {
    pub scores: PerEntrant<f64>,
    pub games: f64,
}

impl LinearCombination {
    pub const GAMES: Self = Self { scores: [0.0; MAX_SEATS], games: 1.0 };

    /// The score at one index, less what a win rate expects of it.
    pub fn above(index: usize, rate: f64) -> Self {
        let mut combination = Self { games: -rate, ..Self::default() };
        combination.scores[index] = 1.0;
        combination
    }

    fn of(self, terms: &[f64; TERMS]) -> f64 {
        let scores = self.scores.iter().zip(terms).map(|(weight, score)| weight * score);
        scores.sum::<f64>() + self.games * terms[MAX_SEATS]
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct LineupStats {
    pub counts: GameCounts,
    /// With their luck left in.
    pub rates: PerEntrant<Rate>,
    pub starter: Rate,
    /// The sums over the rounds of each term, and of each term times each.
    terms: [f64; TERMS],
    products: [[f64; TERMS]; TERMS],
    /// The sums of each term within each batch of waves.
    batches: BTreeMap<usize, [f64; TERMS]>,
}

impl LineupStats {
    /// Adds a round, with so much of its luck taken out of the scores.
    #[inline]
    pub fn add(&mut self, round: &Round, luck_share: f64) {
        let games = round.counts.games;
        self.counts += &round.counts;
        self.starter.record(round.starter_points, games);
        let mut terms = [0.0; TERMS];
        terms[MAX_SEATS] = games as f64;
        for (index, &points) in round.points.iter().enumerate().take(round.lineup.entrants().len()) {
            self.rates[index].record(points, games);
            terms[index] = points as f64 / WIN as f64 - luck_share * round.luck[index];
        }
        for (sum, term) in self.batches.entry(batch_of(round.wave)).or_default().iter_mut().zip(terms) {
            *sum += term;
        }
        for ((sum, products), term) in self.terms.iter_mut().zip(&mut self.products).zip(terms) {
            *sum += term;
            for (product, other) in products.iter_mut().zip(terms) {
                *product += term * other;
            }
        }
    }

    pub fn rounds(&self) -> u64 {
        self.starter.rounds
    }

    /// The sum of a combination over the rounds.
    pub fn sum(&self, combination: LinearCombination) -> f64 {
        combination.of(&self.terms)
    }

    /// Adds to each batch the sum of a combination over its rounds.
    pub fn add_by_batch(&self, combination: LinearCombination, sums: &mut PerBatch) {
        for (&batch, terms) in &self.batches {
            sums[batch] += combination.of(terms);
        }
    }

    /// The sum over the rounds of one combination times another.
    pub fn product(&self, one: LinearCombination, other: LinearCombination) -> f64 {
        one.of(&self.products.map(|row| other.of(&row)))
    }
}
