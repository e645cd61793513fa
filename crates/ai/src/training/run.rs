//! A whole training run in one call.

use thayam_core::engine::Rules;
use thayam_core::problem::Problem;
use thayam_core::workers::{Progress, Stage, on_threads};

use super::trainer::{Length, Trainer, Variant};
use crate::judge::Sampling;
use crate::model::Model;

/// Learns the rules by self-play, and gives the model. Without a number of games, it takes a few minutes.
///
/// It goes on from the `earlier` model, which must have learned the same rules. A seed gives the same
/// model on any number of threads. Nothing is written, and the model is not tried against another.
pub fn train(
    rules: &Rules,
    earlier: Option<Model>,
    sampling: Sampling,
    progress: Progress<'_>,
) -> Result<Model, Problem> {
    if let Some(model) = &earlier {
        model.require_learned(rules)?;
    }
    let length = sampling.games.map_or(Length::TimesUsual(1.0), Length::Games);
    let variants = vec![Variant { rules: rules.clone(), weight: 1 }];
    let mut trainer = Trainer::new(variants, earlier, length, sampling.seed);
    on_threads(sampling.threads, || {
        trainer.run_to(1.0, &|done| progress(Stage::Learning { wins: None }, done))?;
        trainer.model()
    })
}
