//! Widens an interval for rounds that share their dice, and so are not independent.
//!
//! Whole waves are independent. They are added up in a few batches, whose spread gives the true error: the
//! method of batch means.

use distrs::StudentsT;
use thayam_core::statistics::{Z, squared};

pub const BATCHES: usize = 32;

/// A number for each batch of waves.
pub type PerBatch = [f64; BATCHES];

pub fn batch_of(wave: u64) -> usize {
    (wave % BATCHES as u64) as usize
}

#[derive(Clone, Copy, Debug, Default)]
pub struct SharedDice {
    /// In how many rounds an entrant meets the same dice.
    pub rounds: usize,
    pub games: PerBatch,
}

impl SharedDice {
    /// How many times as wide a figure's interval must be. `error` is its standard error were the rounds
    /// independent, and `residuals` are what each batch has added to the figure.
    pub fn widening(&self, error: f64, residuals: &PerBatch) -> f64 {
        // At worst, all the rounds with the same dice go the same way.
        let widest = (self.rounds.max(1) as f64).sqrt();
        let sum_of_squares = |numbers: &PerBatch| numbers.iter().copied().map(squared).sum::<f64>();
        // Batches of unequal sizes count as fewer.
        let batches = squared(self.games.iter().sum()) / sum_of_squares(&self.games).max(1.0);
        if batches < 2.0 || error == 0.0 {
            return widest;
        }
        let true_error = (sum_of_squares(residuals) * batches / (batches - 1.0)).sqrt();
        (StudentsT::ppf(0.975, batches - 1.0) * true_error / (Z * error)).clamp(1.0, widest)
    }
}
