//! Compares models: to see when training may stop, and which is to play after it.

use thayam_core::dice::Seed;
use thayam_core::engine::Rules;
use thayam_core::problem::Problem;
use thayam_core::workers::{Progress, SILENT};

use super::drift::DriftSample;
use super::strata::RollSampler;
use super::trial::{Trial, trial};
use crate::judge::{Judge, Truth, USUAL_MEASURING_STATES};
use crate::model::{Header, Model};

/// A trial gets a state for so much training that has not passed one: about a tenth of the time.
const WORK_A_TRIAL_STATE: u64 = 400;
/// A measurement gets a state for so much of all the model's training, within these bounds.
const WORK_A_MEASURING_STATE: u64 = 200;
const FEWEST_MEASURING_STATES: usize = 1_000_000;
/// After this much training, about half a minute of it, a model that keeps its place is measured if it has not been.
const WORK_WORTH_A_MEASUREMENT: u64 = 3_000_000_000;
/// Drift decides between two models only if their games show that the new one is at most so much weaker.
const CLOSE_MATCH: f64 = 0.04;
/// A round of training that lowers the drift by less than this has gained nothing that matters.
const LEAST_FALL_IN_DRIFT: f64 = 2e-4;

/// What a comparison showed of a new model.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    NoWeaker,
    /// The games were close, and it has less drift.
    Steadier,
    Unproven,
    /// It is clearly weaker than another model.
    Weaker,
}

impl Finding {
    pub fn lets_it_play(self) -> bool {
        matches!(self, Self::NoWeaker | Self::Steadier)
    }
}

pub struct Promotion {
    pub trial: Trial,
    pub finding: Finding,
    /// The model that is to play from now on, if it or its error is new.
    pub playing: Option<Model>,
}

/// Other dice than training had, and than an earlier comparison had.
fn fresh_seed(seed: Seed, latest: &Model) -> Seed {
    seed.following_in_secret().branch(latest.header.games)
}

/// The least and the most by which the drift may have fallen, from the incumbent's to that of a challenger with so much work.
fn fall_in_drift(challenger: &Judge, incumbent: &Judge, work: u64, seed: Seed) -> Result<[f64; 2], Problem> {
    DriftSample::new(&RollSampler::new(challenger.rules())?, challenger, work, seed)?
        .fall(incumbent, challenger)
}

/// Whether the `latest` model is shown to have hardly less drift than the `earlier`, and does not clearly beat it.
pub(super) fn has_stopped_improving(
    rules: &Rules,
    latest: &Model,
    earlier: &Model,
    seed: Seed,
) -> Result<bool, Problem> {
    let seed = fresh_seed(seed, latest);
    let [challenger, incumbent] = [latest, earlier].map(|model| Judge::of_any_model(rules, Some(model)));
    let [_, most_fall] = fall_in_drift(&challenger, &incumbent, latest.header.work, seed)?;
    if most_fall >= LEAST_FALL_IN_DRIFT {
        return Ok(false);
    }
    let [least_lead, _] = trial(&challenger, &incumbent, 0, seed, SILENT)?.lead(rules.teams());
    Ok(least_lead <= 0.0)
}

/// Tries the `latest` model against the one that plays now, which may be of other rules, or else against the heuristic.
/// `perfect` is a judge with the table, if there is one.
pub fn promote(
    rules: &Rules,
    latest: &Model,
    playing: Option<&Model>,
    perfect: Option<&Judge>,
    seed: Seed,
    progress: Progress<'_>,
) -> Result<Promotion, Problem> {
    let seed = fresh_seed(seed, latest);
    let own = playing.filter(|model| model.has_learned(rules));
    // A model that began afresh may have had less work than the one that plays.
    let untried =
        own.and_then(|own| latest.header.work.checked_sub(own.header.work)).unwrap_or(latest.header.work);
    let challenger = Judge::of_model(rules, Some(latest))?;
    let incumbent = Judge::of_any_model(rules, playing);
    let trial = trial(&challenger, &incumbent, (untried / WORK_A_TRIAL_STATE) as usize, seed, progress)?;
    let [least_lead, most_lead] = trial.lead(rules.teams());
    let is_close = least_lead > -CLOSE_MATCH && most_lead > 0.0;
    let finding = match playing {
        _ if trial.is_passed => Finding::NoWeaker,
        Some(_) if most_lead < 0.0 => Finding::Weaker,
        // Games cannot tell two good models apart in the time that there is, but their drifts can.
        Some(_) if is_close && fall_in_drift(&challenger, &incumbent, latest.header.work, seed)?[0] > 0.0 => {
            Finding::Steadier
        }
        _ => Finding::Unproven,
    };
    let winner = if finding.lets_it_play() {
        Some(latest)
    } else {
        own.filter(|model| model.header.error(rules).is_none() && untried >= WORK_WORTH_A_MEASUREMENT)
    };
    let Some(mut winner) = winner.cloned() else { return Ok(Promotion { trial, finding, playing: None }) };
    let states = (winner.header.work / WORK_A_MEASURING_STATE) as usize;
    let states = states.clamp(FEWEST_MEASURING_STATES, USUAL_MEASURING_STATES);
    let truth = perfect.map_or(Truth::Rollouts { states }, Truth::Table);
    let judge = if finding.lets_it_play() { challenger } else { incumbent };
    if let Some(error) = judge.measure_error(truth, seed.following_in_secret(), progress)? {
        winner.header.errors.insert(Header::key(rules), error);
    }
    Ok(Promotion { trial, finding, playing: Some(winner) })
}
