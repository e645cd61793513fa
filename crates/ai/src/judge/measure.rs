//! Measures a judge's error: its chances for ends of turns from sample games, against the truth.
//!
//! The truth is a table's chance if there is a table. Otherwise it is the mean result of games that are
//! played from there to the end. That mean is noisy, and its variance adds to the squared error, so it is
//! taken off again. The figure given is the upper end of what the sample allows: less work makes it larger.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use rayon::prelude::*;
use thayam_core::board::Seat;
use thayam_core::dice::{Hand, Seed};
use thayam_core::engine::Turn;
use thayam_core::interrupt;
use thayam_core::problem::Problem;
use thayam_core::statistics::{Observations, squared};
use thayam_core::workers::{Progress, Stage};

use super::accuracy::openness;
use super::evaluation::Judge;
use super::luck::LUCK_STATES;
use super::playouts::{PlayoutOptions, WHOLE_GAME};

/// The states that a thorough measurement by rollouts looks at: about half a minute of one core.
pub const USUAL_MEASURING_STATES: usize = 25_000_000;
const ENDS_AGAINST_A_TABLE: usize = 1_000;
/// For the same work, fewer ends with more games each leave less noise.
const AFTERSTATES_ROLLED_OUT: usize = 48;
const FEWEST_ROLLOUTS: usize = 4;
const MOST_ROLLOUTS: usize = 4_000;
/// The share of turns that are played at random in a sample game, since people reach positions that the judge would not.
const EXPLORATION: f64 = 0.2;
/// How many standard errors are added to the mean squared error.
const ALLOWANCE: f64 = 2.0;

/// What a judge is measured against.
#[derive(Clone, Copy)]
pub enum Truth<'a> {
    /// A judge that is exact.
    Table(&'a Judge),
    /// Its own games, within about so many states in all.
    Rollouts { states: usize },
}

/// What one afterstate showed, summed over the sides.
#[derive(Default)]
struct ErrorSample {
    /// With the noise taken off, it may be below zero.
    squared_error: f64,
    squared_openness: f64,
}

impl Judge {
    /// Its root mean square error in a level game. There is none if games have no turn to judge.
    #[doc(hidden)]
    pub fn measure_error(
        &self,
        truth: Truth<'_>,
        seed: Seed,
        progress: Progress<'_>,
    ) -> Result<Option<f64>, Problem> {
        let count = match truth {
            Truth::Table(_) => ENDS_AGAINST_A_TABLE,
            Truth::Rollouts { .. } => AFTERSTATES_ROLLED_OUT,
        };
        let done = AtomicUsize::new(0);
        let sample = |number: usize| {
            let seed = seed.branch(number as u64);
            let sample_error = self
                .sample_afterstate(seed)?
                .map(|afterstate| self.error_at(&afterstate, truth, seed))
                .transpose();
            progress(Stage::Measuring, (done.fetch_add(1, Relaxed) + 1) as f64 / count as f64);
            sample_error
        };
        let samples: Vec<Option<ErrorSample>> =
            (0..count).into_par_iter().map(sample).collect::<Result<_, _>>()?;
        Ok(level_error(&samples.into_iter().flatten().collect::<Vec<_>>()))
    }

    /// The afterstate of a random turn of a game: of one with a choice, if it has any.
    fn sample_afterstate(&self, seed: Seed) -> Result<Option<Turn>, Problem> {
        let mut stream = seed.following_in_secret().stream();
        let starter = Seat::at(stream.below(self.rules.spec().seats));
        let start = self.rules.turn(self.rules.start().with_mover(starter), Hand::EMPTY)?;
        let mut chosen = Vec::new();
        let mut forced = Vec::new();
        self.play_out(start, PlayoutOptions { seed, max_rolls: WHOLE_GAME, counts_luck: false }, |turn| {
            let (afterstates, best) = self.best_afterstate(turn, LUCK_STATES)?;
            let explores = stream.fraction() < EXPLORATION;
            let afterstate = if explores {
                afterstates.list[stream.below(afterstates.list.len())].turn
            } else {
                best.afterstate
            };
            if self.rules.result(&afterstate).is_none() {
                if afterstates.list.len() > 1 { chosen.push(afterstate) } else { forced.push(afterstate) }
            }
            Ok((afterstate, afterstates.states))
        })?;
        let afterstates = if chosen.is_empty() { forced } else { chosen };
        Ok(afterstates.get(stream.below(afterstates.len().max(1))).copied())
    }

    fn error_at(&self, afterstate: &Turn, truth: Truth<'_>, seed: Seed) -> Result<ErrorSample, Problem> {
        let predicted = self.search_eval_after(afterstate)?;
        let sides: Vec<Seat> = self.rules.seats().take(self.rules.teams()).collect();
        let squared_error = match truth {
            Truth::Table(perfect) => {
                let exact = perfect.static_eval_after(afterstate)?;
                sides.iter().map(|&seat| squared(predicted[seat] - exact[seat])).sum()
            }
            Truth::Rollouts { states } => {
                let results = self.results_from(afterstate, &sides, states / AFTERSTATES_ROLLED_OUT, seed)?;
                let without_noise = |(&seat, results): (&Seat, &Observations)| {
                    squared(predicted[seat] - results.mean()) - squared(results.standard_error())
                };
                sides.iter().zip(&results).map(without_noise).sum()
            }
        };
        let squared_openness = sides.iter().map(|&seat| squared(openness(predicted[seat]))).sum();
        Ok(ErrorSample { squared_error, squared_openness })
    }

    /// Each side's results in as many whole games as these states allow.
    fn results_from(
        &self,
        afterstate: &Turn,
        sides: &[Seat],
        states: usize,
        seed: Seed,
    ) -> Result<Vec<Observations>, Problem> {
        let mut all = vec![Observations::default(); sides.len()];
        // Over a whole game, taking luck out pays only where a roll is a single throw.
        let counts_luck = self.rules.spec().throw_by_throw;
        let mut spent = 0;
        for number in 0..MOST_ROLLOUTS {
            if number >= FEWEST_ROLLOUTS && spent >= states {
                break;
            }
            interrupt::check()?;
            let options =
                PlayoutOptions { seed: seed.branch(number as u64), max_rolls: WHOLE_GAME, counts_luck };
            let game = self.play_out_greedily(afterstate, options)?;
            let results = self.results_of(&game);
            for (&seat, own) in sides.iter().zip(&mut all) {
                own.push(results[seat]);
            }
            spent += game.states;
        }
        Ok(all)
    }
}

/// The error which, scaled by each chance's openness, has the same mean square as these misses.
/// It is a ratio estimate, with the usual standard error of one.
fn level_error(samples: &[ErrorSample]) -> Option<f64> {
    if samples.len() < 2 {
        return None;
    }
    let errors: Observations = samples.iter().map(|sample_error| sample_error.squared_error).collect();
    let weights: Observations = samples.iter().map(|sample_error| sample_error.squared_openness).collect();
    let ratio = errors.mean() / weights.mean();
    let residuals: Observations = samples
        .iter()
        .map(|sample_error| sample_error.squared_error - ratio * sample_error.squared_openness)
        .collect();
    Some((ratio.max(0.0) + ALLOWANCE * residuals.standard_error() / weights.mean()).sqrt())
}
