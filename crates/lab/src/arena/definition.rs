//! What a match is to be.

use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use thayam_ai::judge::Judge;
use thayam_core::board::Seat;
use thayam_core::dice::Seed;
use thayam_game::entrant::Entrant;

use super::sprt::Sprt;

pub const MAX_ENTRANTS: usize = 256;

/// Tells the time, as [`Instant::now`] does on the platforms that have a clock.
pub type Clock = fn() -> Instant;

/// Games between machines, as `thayam arena` plays them. `examples/own_player.rs` runs one.
#[derive(Clone, Debug)]
pub struct Match {
    #[doc(hidden)]
    pub judge: Judge,
    /// The same, unless the first entrant is to go without the table that the others have.
    #[doc(hidden)]
    pub first_entrants_judge: Judge,
    #[doc(hidden)]
    pub entrants: Vec<Entrant>,
    #[doc(hidden)]
    pub games: u64,
    /// How many of those games to leave out at the start. They make whole rounds.
    #[doc(hidden)]
    pub skipped: u64,
    #[doc(hidden)]
    pub seed: Seed,
    /// How many threads play. Without a number, there is one for each core. No result depends on it.
    pub threads: Option<NonZeroUsize>,
    /// The seat that always starts; otherwise the start rotates.
    pub first: Option<Seat>,
    /// Whether the judge takes what luck it can out of the scores.
    pub is_without_luck: bool,
    /// A match of two ends as soon as this test has a result.
    pub sprt: Option<Sprt>,
    /// With a clock, slow players get short batches, and the slowest can be named. No result depends on it.
    #[doc(hidden)]
    pub clock: Option<Clock>,
}

/// Times a match's work by its clock. With no clock, no time passes.
pub(super) struct Stopwatch(Option<(Clock, Instant)>);

impl Stopwatch {
    pub fn start(contest: &Match) -> Self {
        Self(contest.clock.map(|clock| (clock, clock())))
    }

    /// The time since the start, or since the last lap.
    pub fn lap(&mut self) -> Duration {
        let Some((clock, last)) = &mut self.0 else { return Duration::ZERO };
        let before = std::mem::replace(last, clock());
        last.duration_since(before)
    }
}

impl Match {
    /// A match of so many games, under the judge's rules, among 1 to 256 machines.
    pub fn new(judge: &Judge, entrants: &[Entrant], games: u64, seed: Seed) -> Self {
        let mut entrants = entrants.to_vec();
        Entrant::make_names_unique(&mut entrants);
        Self {
            judge: judge.clone(),
            first_entrants_judge: judge.clone(),
            entrants,
            games,
            skipped: 0,
            seed,
            threads: None,
            first: None,
            is_without_luck: false,
            sprt: None,
            clock: None,
        }
    }

    /// Plays on these many threads, and not on every core. The result is the same.
    #[must_use]
    pub fn on_threads(self, threads: NonZeroUsize) -> Self {
        Self { threads: Some(threads), ..self }
    }
}
