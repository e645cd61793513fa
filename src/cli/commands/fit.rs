//! `thayam fit`, for those who work on the estimate.

use serde_json::{Value, json};
use thayam_ai::heuristic::Weights;
use thayam_ai::judge::Judge;
use thayam_core::problem::Problem;
use thayam_core::text::grouped;
use thayam_lab::analysis;

use crate::cli::args::{Common, Sample};
use crate::cli::{out, tables, waiting};

pub fn run(common: &Common, sample: Sample) -> Result<(), Problem> {
    let rules = common.load_rules()?;
    let sampling = sample.sampling();
    let (table, _) = tables::read_or_solve(&rules, sampling.threads)?;
    let judge = Judge::with_table(rules, table)?;
    let mut fit = waiting::with_progress(|progress| analysis::fit(&judge, sampling, progress))?;
    let ([seen, held_out], [before, after], mut in_use) = (fit.turns, fit.given_away, Weights::IN_USE);
    if common.json {
        let weights: Value = fit.weights.each().into_iter().map(|(name, weight)| (name, *weight)).collect();
        out::json(
            &json!({ "weights": weights, "turns": seen, "held_out": held_out, "before": before, "after": after }),
        );
        return Ok(());
    }
    let mut rows = vec![["Weight", "In use", "Fitted"].map(String::from).to_vec()];
    for ((name, old), (_, new)) in in_use.each().into_iter().zip(fit.weights.each()) {
        rows.push(vec![name.into(), format!("{old:.2}"), format!("{new:.2}")]);
    }
    out::columns(&rows);
    let [seen, held_out] = [seen, held_out].map(|turns| grouped(turns as u64));
    let [before, after] = [before, after].map(|loss| format!("{:.3}%", loss * 100.0));
    tell!(
        "\nFitted to {seen} turns. In each of {held_out} others, the weights in use give away {before}, and these {after}."
    );
    Ok(())
}
