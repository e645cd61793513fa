//! How to play sample games.

use std::num::NonZeroUsize;

use thayam_core::dice::Seed;

#[derive(Clone, Copy)]
pub struct Sampling {
    /// Without a number, as many as suit the job.
    pub games: Option<u64>,
    pub seed: Seed,
    pub threads: Option<NonZeroUsize>,
}
