//! Decides which model plays after a training run, and measures the error of that one.

use thayam_core::dice::Seed;
use thayam_core::engine::Rules;
use thayam_core::problem::Problem;
use thayam_core::workers::Progress;

use super::trial::{Trial, trial};
use crate::judge::{Judge, Truth, USUAL_MEASURING_STATES};
use crate::model::{Header, Model};

/// A trial gets a state for so much training that has not passed one: about a third of the time.
const WORK_A_TRIAL_STATE: u64 = 90;
/// A measurement gets a state for so much of all the model's training, within these bounds.
const WORK_A_MEASURING_STATE: u64 = 150;
const FEWEST_MEASURING_STATES: usize = 1_000_000;
/// After this much training, about half a minute of it, a model that keeps its place is measured if it has not been.
const WORK_WORTH_A_MEASUREMENT: u64 = 1_000_000_000;

pub struct Promotion {
    pub trial: Trial,
    /// The model that is to play from now on, if it or its error is new.
    pub playing: Option<Model>,
}

/// Tries the `latest` model against the one that plays now, or else against the heuristic.
/// `perfect` is a judge with the table, if there is one.
pub fn promote(
    rules: &Rules,
    latest: &Model,
    playing: Option<&Model>,
    perfect: Option<&Judge>,
    seed: Seed,
    progress: Progress<'_>,
) -> Result<Promotion, Problem> {
    // Other dice than training had, and than an earlier trial had.
    let seed = seed.following_in_secret().branch(latest.header.games);
    let untried = latest.header.work.saturating_sub(playing.map_or(0, |model| model.header.work));
    let challenger = Judge::of_model(rules, Some(latest))?;
    let incumbent = Judge::of_model(rules, playing)?;
    let trial = trial(&challenger, &incumbent, (untried / WORK_A_TRIAL_STATE) as usize, seed, progress)?;
    let winner = if trial.is_passed {
        Some(latest)
    } else {
        playing.filter(|model| model.header.error(rules).is_none() && untried >= WORK_WORTH_A_MEASUREMENT)
    };
    let Some(mut winner) = winner.cloned() else { return Ok(Promotion { trial, playing: None }) };
    let states = (winner.header.work / WORK_A_MEASURING_STATE) as usize;
    let states = states.clamp(FEWEST_MEASURING_STATES, USUAL_MEASURING_STATES);
    let truth = perfect.map_or(Truth::Rollouts { states }, Truth::Table);
    let judge = if trial.is_passed { challenger } else { incumbent };
    if let Some(error) = judge.measure_error(truth, seed.following_in_secret(), progress)? {
        winner.header.errors.insert(Header::key(rules), error);
    }
    Ok(Promotion { trial, playing: Some(winner) })
}
