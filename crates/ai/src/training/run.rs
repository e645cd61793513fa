//! A training run: its rounds, and when it ends.

use thayam_core::engine::Rules;
use thayam_core::problem::Problem;
use thayam_core::workers::{Progress, Stage, on_threads};

use super::promotion::has_stopped_improving;
use super::trainer::{Trainer, Variant};
use crate::judge::Sampling;
use crate::model::Model;

/// About two minutes on two cores.
const USUAL_WORK: f64 = 1.2e10;
/// The share of a run at which each round ends.
const ROUNDS: [f64; 7] = [1.0 / 32.0, 1.0 / 16.0, 0.125, 0.25, 0.5, 0.75, 1.0];
/// A model is compared with an earlier one once it has had so many times the work. Less could show no gain.
const GROWTH_TO_COMPARE: f64 = 1.4;

/// How long a run is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Length {
    Games(u64),
    TimesUsual(f64),
    /// As long as usual, unless the model stops improving before then.
    WhileImproving,
}

/// Why a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    FullLength,
    StoppedImproving,
}

impl Length {
    /// How much of the run the trainer has done, from 0 to 1.
    fn done(self, trainer: &Trainer) -> f64 {
        let done = match self {
            Self::Games(games) => trainer.games() as f64 / games as f64,
            Self::TimesUsual(times) => trainer.work() as f64 / (times * USUAL_WORK),
            Self::WhileImproving => trainer.work() as f64 / USUAL_WORK,
        };
        done.min(1.0)
    }

    fn games_left(self, trainer: &Trainer) -> u64 {
        if let Self::Games(games) = self { games - trainer.games() } else { u64::MAX }
    }
}

/// Trains, and gives the model. `report` is told how much is done, and `after_round` is given each model but the last.
pub fn train_in_rounds(
    trainer: &mut Trainer,
    length: Length,
    report: &dyn Fn(f64),
    after_round: &dyn Fn(&Model) -> Result<(), Problem>,
) -> Result<(Model, Ending), Problem> {
    let mut baseline: Option<Model> = None;
    for round in ROUNDS {
        if length.done(trainer) >= round {
            continue;
        }
        while length.done(trainer) < round {
            trainer.cycle(length.games_left(trainer))?;
            report(length.done(trainer));
        }
        if length.done(trainer) >= 1.0 {
            break;
        }
        let model = trainer.model()?;
        let has_grown =
            |baseline: &Model| model.header.work as f64 >= GROWTH_TO_COMPARE * baseline.header.work as f64;
        if length == Length::WhileImproving && baseline.as_ref().is_none_or(has_grown) {
            let earlier = baseline.replace(model.clone());
            if let Some(earlier) = earlier
                && has_stopped_improving(trainer.rules(), &model, &earlier, trainer.seed())?
            {
                return Ok((model, Ending::StoppedImproving));
            }
        }
        after_round(&model)?;
    }
    Ok((trainer.model()?, Ending::FullLength))
}

/// Learns the rules by self-play, and gives the model. Without a number of games, it goes on until the
/// model stops improving, for a few minutes at most.
///
/// It starts from the `earlier` model, which may have learned other rules, or else from nothing. A seed gives the same
/// model on any number of threads. Nothing is written, and the model is not tried against another.
pub fn train(
    rules: &Rules,
    earlier: Option<Model>,
    sampling: Sampling,
    progress: Progress<'_>,
) -> Result<Model, Problem> {
    let length = sampling.games.map_or(Length::WhileImproving, Length::Games);
    let mut trainer = Trainer::new(&[Variant { rules: rules.clone(), weight: 1 }], earlier, sampling.seed)?;
    let report = |done| progress(Stage::Learning, done);
    on_threads(sampling.threads, || Ok(train_in_rounds(&mut trainer, length, &report, &|_| Ok(()))?.0))
}
