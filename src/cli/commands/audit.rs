//! `thayam audit`, for those who work on the models.

use std::hint::black_box;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use thayam_ai::judge::{Judge, Sampling, Truth, USUAL_MEASURING_STATES, USUAL_NODES};
use thayam_ai::model::NetworkEvaluator;
use thayam_ai::search::REPLY_STATES;
use thayam_core::engine::Turn;
use thayam_core::position::Position;
use thayam_core::problem::Problem;
use thayam_core::workers::on_threads;
use thayam_lab::analysis::audit::{self, Band};
use thayam_lab::analysis::thrown_turns;

use crate::cli::args::{Common, Sample};
use crate::cli::tables::{self, Solving};
use crate::cli::{inputs, out, waiting};

/// Valuing is timed on the positions of so many games, so many times over.
const TIMED_GAMES: u64 = 10;
const TIMED_PASSES: usize = 20;

pub fn run(common: &Common, start: Option<&str>, is_unlearned: bool, sample: Sample) -> Result<(), Problem> {
    let rules = common.load_rules()?;
    let sampling = sample.sampling();
    let start = inputs::position(&rules, start)?;
    let judge = tables::judge(rules.clone(), Solving::Never);
    let judge = if is_unlearned { judge.unlearned() } else { judge };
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
        result["positions_a_second"] = speeds(&judge, model, &turns)?;
        result["slowest_turn_seconds"] = slowest_turn(&judge, &turns)?.into();
    }
    out::json(&result);
    Ok(())
}

/// Measures the error anew.
pub fn measure(common: &Common, times: f64, sample: Sample) -> Result<(), Problem> {
    let rules = common.load_rules()?;
    let sampling = sample.sampling();
    let judge = tables::judge(rules.clone(), Solving::Never);
    let perfect = tables::judge(rules.clone(), common.solving());
    let truth = if perfect.is_exact() {
        Truth::Table(&perfect)
    } else {
        Truth::Rollouts { states: (times * USUAL_MEASURING_STATES as f64) as usize }
    };
    let error = waiting::with_progress(|progress| {
        on_threads(sampling.threads, || judge.measure_error(truth, sampling.seed, progress))
    })?;
    out::json(&json!({ "basis": judge.basis().word(), "error": error, "table": perfect.is_exact() }));
    Ok(())
}

/// The best pass over the positions of these turns, which are unrelated, and over their ends, as a search meets them.
fn speeds(judge: &Judge, model: &NetworkEvaluator, turns: &[Turn]) -> Result<Value, Problem> {
    let mut ends = Vec::new();
    for turn in turns {
        for end in judge.rules().afterstates(turn, REPLY_STATES)?.list {
            ends.push(judge.next_turn(&end.turn)?.position);
        }
    }
    let speed = |positions: &[Position]| {
        let pass = |_| {
            let start = Instant::now();
            positions.iter().for_each(|position| _ = black_box(model.chances(position)));
            positions.len() as f64 / start.elapsed().as_secs_f64()
        };
        (0..TIMED_PASSES).map(pass).fold(0.0, f64::max).round()
    };
    let unrelated: Vec<Position> = turns.iter().map(|turn| turn.position).collect();
    Ok(json!({ "unrelated": speed(&unrelated), "ends": speed(&ends) }))
}

/// The longest that `expert` searches any of these turns.
fn slowest_turn(judge: &Judge, turns: &[Turn]) -> Result<f64, Problem> {
    let mut slowest = Duration::ZERO;
    for turn in turns {
        let start = Instant::now();
        judge.search(turn, USUAL_NODES)?;
        slowest = slowest.max(start.elapsed());
    }
    Ok(slowest.as_secs_f64())
}
