//! `thayam audit`, for those who work on the models.

use std::hint::black_box;
use std::path::Path;
use std::time::Instant;

use serde_json::{Value, json};
use thayam_ai::judge::{Judge, Sampling, Truth, USUAL_MEASURING_STATES};
use thayam_ai::model::{Header, Model, NetworkEvaluator, Vectors};
use thayam_core::engine::Rules;
use thayam_core::position::Position;
use thayam_core::problem::Problem;
use thayam_core::workers::on_threads;
use thayam_core::{message, problem};
use thayam_files::writing::{Existing, cannot_write, write_atomically};
use thayam_lab::analysis::audit::{self, Band};
use thayam_lab::analysis::thrown_turns;

use crate::cli::args::{Common, Sample};
use crate::cli::tables::{self, Solving};
use crate::cli::{inputs, models, out, waiting};

/// Valuing is timed on the positions of so many games, so many times over.
const TIMED_GAMES: u64 = 50;
const TIMED_PASSES: usize = 20;

pub fn run(common: &Common, start: Option<&str>, sample: Sample) -> Result<(), Problem> {
    let rules = common.load_rules()?;
    let sampling = sample.sampling();
    let start = inputs::position(&rules, start)?;
    let judge = tables::judge(rules.clone(), Solving::Never);
    let band =
        |band: &Band| json!({ "said": band.said.mean(), "won": band.won.mean(), "positions": band.won.1 });
    let mut result = json!({ "basis": judge.basis().word(), "stated_error": judge.accuracy().error(0.5) });
    let table = if common.no_table { None } else { tables::within_reach(&rules, sampling.threads)? };
    if let Some(table) = table {
        let perfect = Judge::with_table(rules.clone(), table)?;
        let audit = audit::against_table(&judge, &perfect, start, sampling)?;
        result["against_table"] = json!({
            "wins": 0.5 - audit.game_loss.mean(),
            "mean_error": audit.error.mean(),
            "top_hint_loses": audit.hint_loss.mean(),
            "hints": audit.hint_loss.1,
            "error_over_stated": audit.share_of_stated.mean().sqrt(),
            "mistakes_that_are_true": audit.true_mistakes.mean(),
        });
    } else {
        result["bands"] = audit::calibration(&judge, start, sampling)?.iter().map(band).collect();
    }
    if let Some(model) = judge.model() {
        let turns = thrown_turns(&judge, &["hunter"], Sampling { games: Some(TIMED_GAMES), ..sampling })?;
        result["positions_a_second"] =
            speeds(model, &turns.iter().map(|turn| turn.position).collect::<Vec<_>>());
    }
    out::json(&result);
    Ok(())
}

/// Measures the error anew. If the model is a `bundle`, that file keeps the result.
pub fn measure(common: &Common, times: f64, bundle: Option<&Path>, sample: Sample) -> Result<(), Problem> {
    let rules = common.load_rules()?;
    let sampling = sample.sampling();
    let model = match bundle {
        Some(file) => Some(read_bundle(file, &rules)?),
        None => models::find(&rules),
    };
    let judge = Judge::of_model(&rules, model.as_ref())?;
    let perfect = tables::judge(rules.clone(), common.solving());
    let truth = if perfect.is_exact() {
        Truth::Table(&perfect)
    } else {
        Truth::Rollouts { states: (times * USUAL_MEASURING_STATES as f64) as usize }
    };
    let error = waiting::with_progress(|progress| {
        on_threads(sampling.threads, || judge.measure_error(truth, sampling.seed, progress))
    })?;
    if let (Some(file), Some(mut model), Some(error)) = (bundle, model, error) {
        model.header.errors.insert(Header::key(&rules), error);
        write_atomically(file, &model.to_bytes(), Existing::Replace)
            .map_err(|error| cannot_write(file, &error))?;
    }
    out::json(&json!({ "basis": judge.basis().word(), "error": error, "table": perfect.is_exact() }));
    Ok(())
}

fn read_bundle(file: &Path, rules: &Rules) -> Result<Model, Problem> {
    let bytes = std::fs::read(file).map_err(|error| {
        problem!(
            "cli-cannot-read",
            "cannot read {file}: {error}",
            file = file.display(),
            error = error.kind()
        )
    })?;
    Model::from_bytes(&bytes, rules).ok_or_else(|| {
        problem!("cli-not-this-model", "{file} is not a model of these rules", file = file.display())
            .help(message!("cli-make-bundle", "make one with: thayam train --bundle FILE"))
    })
}

/// The best pass of each kind. They take turns, so that a slow spell hits both alike.
fn speeds(model: &NetworkEvaluator, positions: &[Position]) -> Value {
    let mut best = [0.0f64; 2];
    for _ in 0..TIMED_PASSES {
        for (best, vectors) in best.iter_mut().zip([Vectors::Widest, Vectors::None]) {
            let start = Instant::now();
            positions.iter().for_each(|position| _ = black_box(model.chances_with(position, vectors)));
            *best = best.max(positions.len() as f64 / start.elapsed().as_secs_f64());
        }
    }
    json!({ "with_vectors": best[0].round(), "without": best[1].round() })
}
