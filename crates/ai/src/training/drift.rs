//! A model's drift: how far a look at the next roll moves its chances. It is the root-mean-square Bellman residual.
//!
//! A perfect model has none, and it is far cheaper to measure than a small gain in wins.
//! But a model that knows next to nothing has little too, so it is never the only test.

use rayon::prelude::*;
use thayam_core::dice::{Hand, Seed};
use thayam_core::engine::Turn;
use thayam_core::position::Position;
use thayam_core::problem::Problem;
use thayam_core::statistics::{Observations, squared};

use super::self_play::{look, play_game};
use super::strata::RollSampler;
use crate::judge::{Judge, openness};

/// A sample gets one unit of work for so many of the model's training, up to this much.
const TRAINING_A_UNIT: u64 = 100;
const MOST_WORK: u64 = 10_000_000;
const GAMES_AT_ONCE: u64 = 2;
/// How many standard errors a fall in drift may be off by.
const ALLOWANCE: f64 = 2.0;

/// The positions of some games that no model was trained on.
pub struct DriftSample<'a> {
    sampler: &'a RollSampler,
    positions: Vec<Position>,
    /// The mean square of their openness, which turns a drift into that of a level game.
    scale: f64,
    seed: Seed,
}

impl<'a> DriftSample<'a> {
    /// The judge plays the games. Its model has had so much work.
    pub fn new(sampler: &'a RollSampler, judge: &Judge, work: u64, seed: Seed) -> Result<Self, Problem> {
        let mut positions = Vec::new();
        let mut openings = Observations::default();
        let mut spent = 0;
        let mut played = 0;
        while spent <= (work / TRAINING_A_UNIT).min(MOST_WORK) {
            let game = |number| play_game(sampler, judge, seed.following().branch(number), 0.0);
            for game in
                (played..played + GAMES_AT_ONCE).into_par_iter().map(game).collect::<Result<Vec<_>, _>>()?
            {
                spent += game.work;
                for (position, chances) in game.targets {
                    openings.push(squared(openness(chances[position.mover()])));
                    positions.push(position);
                }
            }
            played += GAMES_AT_ONCE;
        }
        Ok(Self { sampler, positions, scale: openings.mean(), seed })
    }

    /// Each position's squared drift. It is the product of two looks, whose luck then cancels out in the mean.
    fn squares(&self, judge: &Judge) -> Result<Observations, Problem> {
        let square = |(number, position): (usize, &Position)| {
            let seat = position.mover();
            let turn = Turn::new(*position, Hand::EMPTY);
            let before = judge.static_eval(position)?[seat];
            let mut stream = self.seed.branch(number as u64).stream();
            let mut drift =
                || Ok::<_, Problem>(look(self.sampler, judge, &turn, &mut stream)?.expected[seat] - before);
            Ok(drift()? * drift()? / self.scale)
        };
        let squares: Vec<f64> =
            self.positions.par_iter().enumerate().map(square).collect::<Result<_, Problem>>()?;
        Ok(squares.into_iter().collect())
    }

    /// The drift in a level game. A small sample errs on the high side.
    pub fn drift(&self, judge: &Judge) -> Result<f64, Problem> {
        let squares = self.squares(judge)?;
        Ok(if squares.count() < 2 {
            0.0
        } else {
            (squares.mean().max(0.0) + squares.standard_error()).sqrt()
        })
    }

    /// The least and the most by which the drift may have fallen from one judge to the other.
    pub fn fall(&self, from: &Judge, to: &Judge) -> Result<[f64; 2], Problem> {
        let before = self.squares(from)?;
        let fall = before.less(&self.squares(to)?);
        if fall.count() < 2 {
            return Ok([0.0; 2]);
        }
        let root = |square: f64| square.max(0.0).sqrt();
        let with_noise = |noise: f64| {
            root(before.mean()) - root(before.mean() - fall.mean() - noise * fall.standard_error())
        };
        Ok([-ALLOWANCE, ALLOWANCE].map(with_noise))
    }
}
