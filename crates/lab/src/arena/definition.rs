//! What a match is to be.

use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use thayam_ai::judge::Judge;
use thayam_core::board::Seat;
use thayam_core::dice::Seed;
use thayam_core::position::Position;
use thayam_core::referee::EntrantId;
use thayam_game::entrant::Entrant;

use super::schedule::Schedule;
use super::sprt::Sprt;

pub const MAX_ENTRANTS: usize = 256;
const USUAL_GAMES: u64 = 2_000;
/// Among many entrants, each gets at least so many games.
const GAMES_EACH: u64 = 260;
/// Fewer sets of dice could not tell an entrant's strength from its luck with them.
const FEWEST_WAVES: u64 = 6;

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
    /// Where every game starts, if not at the usual start. Its mover then starts, whatever `first` says.
    pub start: Option<Position>,
    /// Whether it plays on past its games, until every group of entrants has met the same dice.
    #[doc(hidden)]
    pub finishes_its_last_wave: bool,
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
            start: None,
            finishes_its_last_wave: false,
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

    /// The same with a number of games that suits its entrants, and makes whole waves.
    #[doc(hidden)]
    #[must_use]
    pub fn with_usual_games(self) -> Self {
        let schedule = self.first_schedule();
        let for_each = GAMES_EACH * self.entrants.len() as u64 / self.judge.rules().spec().seats as u64;
        let waves = USUAL_GAMES.max(for_each).div_ceil(schedule.games_a_wave()).max(FEWEST_WAVES);
        Self { games: waves * schedule.games_a_wave(), finishes_its_last_wave: true, ..self }
    }

    /// The schedule of all its entrants.
    pub(super) fn first_schedule(&self) -> Schedule {
        let entrants: Vec<EntrantId> = (0..self.entrants.len()).map(EntrantId).collect();
        Schedule::new(&entrants, self.judge.rules().spec().seats, self.games, self.seed)
    }

    /// The first position of a game that this seat is down to start.
    pub(super) fn start_for(&self, first: Seat) -> Position {
        self.start.unwrap_or_else(|| self.judge.rules().start().with_mover(first))
    }
}
