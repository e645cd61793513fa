//! How to play sample games.

use std::num::NonZeroUsize;

use thayam_core::dice::Seed;

/// How many sample games a job plays, with which dice, and on how many threads.
#[derive(Clone, Copy, Debug)]
pub struct Sampling {
    /// Without a number, as many as suit the job.
    pub games: Option<u64>,
    /// What the dice of all the games follow from.
    pub seed: Seed,
    /// Without a number, every core is used. The result is the same.
    pub threads: Option<NonZeroUsize>,
}

impl Sampling {
    /// So many games, on every core.
    pub fn new(games: u64, seed: Seed) -> Self {
        Self { games: Some(games), seed, threads: None }
    }
}
