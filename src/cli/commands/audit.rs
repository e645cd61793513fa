//! `thayam audit`, for those who work on the models.

use std::hint::black_box;
use std::time::Instant;

use serde_json::{Value, json};

use crate::analysis::audit::{self, Band};
use crate::analysis::{Sampling, thrown_turns};
use crate::cli::args::{Common, Sample};
use crate::cli::tables::{self, Solving};
use crate::cli::{desk, out};
use crate::judge::Judge;
use crate::model::{Learned, Vectors};
use crate::position::Position;
use crate::problem::Problem;

/// Valuing is timed on the positions of so many games, so many times over.
const TIMED_GAMES: u64 = 50;
const TIMED_PASSES: usize = 20;

pub fn run(common: &Common, start: Option<&str>, sample: Sample) -> Result<(), Problem> {
    let (rules, sampling) = (common.load_rules()?, sample.sampling());
    let start = desk::position(&rules, start)?;
    let judge = tables::judge(rules.clone(), Solving::Never);
    let band =
        |band: &Band| json!({ "said": band.said.mean(), "won": band.won.mean(), "positions": band.won.1 });
    let mut result = json!({ "basis": judge.basis().word(), "stated_error": judge.accuracy().error(0.5) });
    let table = if common.no_table { None } else { tables::within_reach(&rules, sampling.threads)? };
    if let Some(table) = table {
        let perfect = Judge::with_table(rules.clone(), table);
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

/// The best pass of each kind. They take turns, so that a slow spell hits both alike.
fn speeds(model: &Learned, positions: &[Position]) -> Value {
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
