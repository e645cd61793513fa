//! Fits a script's marked constants by playing it, with simultaneous perturbation (Spall's SPSA).
//!
//! A *probe* changes every constant a little, each up or down by lot, and plays that against the opposite
//! change with the same dice. The constants then move toward whichever won, by as much as it won by.

use std::num::NonZeroUsize;
use std::ops::RangeInclusive;

use rayon::prelude::*;
use thayam_ai::judge::Judge;
use thayam_core::dice::Seed;
use thayam_core::interrupt;
use thayam_core::problem::Problem;
use thayam_core::script::{Literal, TunableConstant};
use thayam_core::statistics::{Figure, Mean, WIN};
use thayam_core::workers::{Progress, Stage, on_threads};
use thayam_game::entrant::Entrant;

use super::pilot::Pilot;
use super::tally::Scores;
use super::trial::{Failed, refuse_forfeits};
use crate::arena::Match;

/// Unless it is told otherwise, a tuning plays the games that this much work allows, which takes about two minutes
/// on two cores. The work is counted in script operations, and not timed, so that a seed repeats.
const USUAL_WORK: u64 = 1_500_000_000;
const USUAL_GAMES: RangeInclusive<u64> = 256..=20_000;
/// A pilot stops after this much work.
const PILOT_WORK: u64 = USUAL_WORK / 200;
const GAMES_A_PROBE: u64 = 8;
const PROBES_A_STEP: u64 = 8;
/// How far a probe changes a constant, as a share of its range: at first, and at last.
const PERTURBATION: [f64; 2] = [0.25, 0.1];
/// How far a probe that won every game moves the constants, over the root of the number of probes.
const STEP_SIZE: f64 = 1.5;
/// The result is tried in one game for so many of the tuning's, and in at least so many.
const GAMES_FOR_A_TRIED_ONE: u64 = 4;
const FEWEST_TRIED: u64 = 200;

pub struct Tuning<'a> {
    pub judge: &'a Judge,
    pub entrant: &'a Entrant,
    pub constants: &'a [TunableConstant],
    /// Whom it is tuned against. With nobody, it plays itself.
    pub rival: Option<&'a Entrant>,
    pub games: u64,
    pub seed: Seed,
    pub threads: Option<NonZeroUsize>,
}

pub struct Tuned {
    /// One for each constant.
    pub values: Vec<Literal>,
    pub entrant: Entrant,
    pub games: u64,
}

impl Tuning<'_> {
    /// Plays the untuned script as the tuning will play it.
    pub fn pilot(&self) -> Result<Pilot, Failed> {
        let entrants = [self.entrant.clone(), self.rival.unwrap_or(self.entrant).clone()];
        // No game of the tuning or its trial has a seed that is made so.
        Pilot::play(self.judge, &entrants, self.seed.branch(u64::MAX - 1), |pilot| pilot.work >= PILOT_WORK)
    }

    /// The games that take a few minutes at most, unless the fewest that are of any use take longer.
    pub fn usual_games(pilot: &Pilot) -> u64 {
        let affordable = USUAL_WORK * pilot.games() / pilot.work.max(1);
        affordable
            .next_multiple_of(GAMES_A_PROBE * PROBES_A_STEP)
            .clamp(*USUAL_GAMES.start(), *USUAL_GAMES.end())
    }

    /// Those of the tuning and of its trial. Against a rival, the trial is played by both scripts.
    pub fn all_games(&self) -> u64 {
        self.games + self.games_to_try() * if self.rival.is_some() { 2 } else { 1 }
    }

    pub fn games_to_try(&self) -> u64 {
        (self.games / GAMES_FOR_A_TRIED_ONE).max(FEWEST_TRIED).next_multiple_of(2)
    }

    fn failed(&self, problem: Problem) -> Failed {
        Box::new((problem.into(), self.entrant.clone()))
    }

    fn tuned(&self, shares: &[f64], games: u64) -> Result<Tuned, Failed> {
        let values: Vec<Literal> =
            self.constants.iter().zip(shares).map(|(constant, &share)| constant.at(share)).collect();
        let settings: String = self
            .constants
            .iter()
            .zip(&values)
            .map(|(constant, value)| format!(":{}={value}", constant.name))
            .collect();
        let entrant =
            self.entrant.clone().with_settings(&settings).map_err(|problem| self.failed(problem))?;
        Ok(Tuned { values, entrant, games })
    }

    /// If it is interrupted, it gives the values so far.
    pub fn run(&self, progress: Progress<'_>) -> Result<Tuned, Failed> {
        let steps = self.games.div_ceil(GAMES_A_PROBE * PROBES_A_STEP);
        let step_size = STEP_SIZE / ((steps * PROBES_A_STEP) as f64).max(200.0).sqrt();
        let mut shares: Vec<f64> =
            self.constants.iter().map(|constant| constant.share(constant.value)).collect();
        // The constants never settle, so the result is their mean, with the later steps counting for more.
        let mut means = shares.clone();
        let mut done = 0;
        let mut all_steps = || {
            while done < steps {
                let perturbation =
                    PERTURBATION[0] + (PERTURBATION[1] - PERTURBATION[0]) * done as f64 / steps as f64;
                let probe = |number| self.probe(&shares, perturbation, self.seed.branch(number));
                let probes: Vec<_> =
                    (done * PROBES_A_STEP..(done + 1) * PROBES_A_STEP).into_par_iter().map(probe).collect();
                if interrupt::is_raised() {
                    break;
                }
                for gradient in probes {
                    for (share, slope) in shares.iter_mut().zip(gradient?) {
                        *share = (*share + step_size * slope).clamp(0.0, 1.0);
                    }
                }
                done += 1;
                for (mean, share) in means.iter_mut().zip(&shares) {
                    *mean += (share - *mean) * 4.0 / (done + 3) as f64;
                }
                progress(Stage::Tuning, done as f64 / steps as f64);
            }
            Ok::<_, Failed>(())
        };
        on_threads(self.threads, || Ok(all_steps())).map_err(|problem| self.failed(problem))??;
        self.tuned(&means, done * PROBES_A_STEP * GAMES_A_PROBE)
    }

    /// One probe's estimate of the gradient, for each constant from -1 to 1.
    fn probe(&self, shares: &[f64], perturbation: f64, seed: Seed) -> Result<Vec<f64>, Failed> {
        let mut stream = seed.stream();
        let signs: Vec<f64> = shares.iter().map(|_| [-1.0, 1.0][stream.below(2)]).collect();
        let turned = |way: f64| {
            let turns = self
                .constants
                .iter()
                .zip(&signs)
                .map(|(constant, sign)| way * sign * perturbation.max(constant.grain() / 2.0));
            self.tuned(&shares.iter().zip(turns).map(|(share, turn)| share + turn).collect::<Vec<_>>(), 0)
        };
        let up = turned(1.0)?.entrant;
        let down = turned(-1.0)?.entrant;
        let rates = |entrants: [&Entrant; 2], games| {
            let contest = Match::new(self.judge, &entrants.map(Entrant::clone), games, seed);
            let (standings, ()) = contest.observe_here().map_err(|problem| self.failed(problem))?;
            refuse_forfeits(&contest, &standings)?;
            Ok::<_, Failed>([0, 1].map(|index| standings.records[index].rate.value()))
        };
        let [ups, downs] = match self.rival {
            Some(rival) => {
                [rates([&up, rival], GAMES_A_PROBE / 2)?[0], rates([&down, rival], GAMES_A_PROBE / 2)?[0]]
            }
            None => rates([&up, &down], GAMES_A_PROBE)?,
        };
        Ok(signs.iter().map(|sign| sign * (ups - downs)).collect())
    }

    /// How much higher the tuned script's win rate is, on dice that had no part in the tuning:
    /// against the untuned one, above even; or against the rival, above the untuned one's.
    pub fn gain(&self, tuned: &Tuned, progress: Progress<'_>) -> Result<Figure, Failed> {
        let play = |entrants: [&Entrant; 2]| {
            let games = self.games_to_try();
            let seed = self.seed.branch(u64::MAX);
            let contest = Match {
                threads: self.threads,
                ..Match::new(self.judge, &entrants.map(Entrant::clone), games, seed)
            };
            let (standings, Scores(points)) =
                contest.observe(progress).map_err(|problem| self.failed(problem))?;
            refuse_forfeits(&contest, &standings).map(|()| (standings, points))
        };
        let Some(rival) = self.rival else {
            let (standings, _) = play([&tuned.entrant, self.entrant])?;
            let rate = standings.win_rates()[0];
            let even = Figure::exact(standings.even_share());
            return Ok(rate.less_if_exact(even).unwrap_or(rate));
        };
        let (_, own) = play([&tuned.entrant, rival])?;
        let (_, untuned) = play([self.entrant, rival])?;
        let mut gain = Mean::default();
        for (own, untuned) in own.chunks(2).zip(untuned.chunks(2)) {
            gain.record(own.iter().sum::<u64>() as i64 - untuned.iter().sum::<u64>() as i64);
        }
        Ok(gain.of_differences(2 * WIN))
    }
}
