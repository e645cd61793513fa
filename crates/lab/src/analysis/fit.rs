//! Fits the heuristic's weights to an exact table, so that playing by the heuristic gives away least.
//!
//! It takes the turns of sample games, and fits by coordinate descent, with ever
//! smaller steps. The last quarter of the turns is held out, to show whether a gain is real.

use rayon::prelude::*;
use thayam_ai::heuristic::Weights;
use thayam_ai::judge::{Judge, Sampling};
use thayam_core::board::Seat;
use thayam_core::engine::Turn;
use thayam_core::position::Position;
use thayam_core::problem::Problem;
use thayam_core::statistics::squared;
use thayam_core::workers::{Progress, Stage, on_threads};
use thayam_core::{message, problem};

use super::trial::thrown_turns;

const GAMES: u64 = 400;
const MAX_STATES: usize = 200;
/// Steps, as a share of the weight. A small weight moves as if it were `SMALLEST_SCALE`.
const STEPS: [f64; 5] = [0.4, 0.4, 0.2, 0.1, 0.05];
const SMALLEST_SCALE: f64 = 0.25;
/// Choices alone would leave the scale of the chances free, so their squared error counts a little.
const WEIGHT_OF_ERROR: f64 = 0.05;

pub struct Fit {
    pub weights: Weights,
    /// How many turns with a choice were fitted to, and how many were held out.
    pub turns: [usize; 2],
    /// The win chance given away in a held-out turn, with the weights in use and with these.
    pub given_away: [f64; 2],
}

/// A turn with a choice: where each of its afterstates leads, and the mover's exact chance there.
struct Decision {
    seat: Seat,
    afterstates: Vec<(Position, f64)>,
}

/// How the heuristic does in the mean turn.
struct Performance {
    given_away: f64,
    squared_error: f64,
}

/// `judge` must have a table.
pub fn fit(judge: &Judge, sampling: Sampling, progress: Progress<'_>) -> Result<Fit, Problem> {
    // A weaker rival leads the games to positions that perfect play alone would not meet.
    let turns = thrown_turns(
        judge,
        &["perfect", "hunter"],
        Sampling { games: sampling.games.or(Some(GAMES)), ..sampling },
    )?;
    let mut seen = decisions(judge, &turns)?;
    let held_out = seen.split_off(seen.len() - seen.len() / 4);
    if held_out.is_empty() {
        return Err(problem!("too-few-choices-to-fit", "these games held too few choices to fit to")
            .help(message!("more-games", "play more games")));
    }
    let weights = on_threads(sampling.threads, || coordinate_descent(judge, &seen, progress))?;
    let given_away =
        |weights| performance(judge, &held_out, weights).map(|performance| performance.given_away);
    Ok(Fit {
        weights,
        turns: [seen.len(), held_out.len()],
        given_away: [given_away(Weights::IN_USE)?, given_away(weights)?],
    })
}

/// A turn that can end the game needs no estimate.
fn decisions(judge: &Judge, turns: &[Turn]) -> Result<Vec<Decision>, Problem> {
    let mut decisions = Vec::new();
    for turn in turns {
        let seat = turn.position.mover();
        let listed = judge.rules().afterstates(turn, MAX_STATES)?.list;
        if listed.len() < 2 || listed.iter().any(|afterstate| afterstate.turn.outcome.is_some()) {
            continue;
        }
        let mut afterstates = Vec::new();
        for afterstate in listed {
            afterstates.push((
                judge.next_turn(&afterstate.turn)?.position,
                judge.static_eval_after(&afterstate.turn)?[seat],
            ));
        }
        decisions.push(Decision { seat, afterstates });
    }
    Ok(decisions)
}

fn coordinate_descent(
    judge: &Judge,
    decisions: &[Decision],
    progress: Progress<'_>,
) -> Result<Weights, Problem> {
    let cost = |weights: Weights| -> Result<(f64, Weights), Problem> {
        let Performance { given_away, squared_error } = performance(judge, decisions, weights)?;
        Ok((given_away + WEIGHT_OF_ERROR * squared_error, weights))
    };
    let (mut least, mut best) = cost(Weights::IN_USE)?;
    let count = best.each().len();
    for (round, step) in STEPS.into_iter().enumerate() {
        for index in 0..count {
            progress(Stage::Fitting, (round * count + index) as f64 / (STEPS.len() * count) as f64);
            let nearby = [-step, step].map(|step| nudged(best, index, step));
            let tried: Result<Vec<_>, _> =
                nearby.into_par_iter().filter(|weights| weights.make_sense()).map(cost).collect();
            for (cost, weights) in tried? {
                if cost < least {
                    least = cost;
                    best = weights;
                }
            }
        }
    }
    Ok(best)
}

fn nudged(mut weights: Weights, index: usize, step: f64) -> Weights {
    if let Some((_, weight)) = weights.each().into_iter().nth(index) {
        *weight += step * weight.max(SMALLEST_SCALE);
    }
    weights
}

fn performance(judge: &Judge, decisions: &[Decision], weights: Weights) -> Result<Performance, Problem> {
    let heuristic = judge.heuristic_with(weights)?;
    let turns = decisions.len() as f64;
    let mut mean = Performance { given_away: 0.0, squared_error: 0.0 };
    for Decision { seat, afterstates } in decisions {
        let mut best = 0.0f64;
        let mut highest_estimate = f64::MIN;
        let mut chosen = 0.0;
        for &(position, exact) in afterstates {
            let estimate = heuristic.chances(&position)[*seat];
            best = best.max(exact);
            if estimate > highest_estimate {
                highest_estimate = estimate;
                chosen = exact;
            }
        }
        mean.given_away += (best - chosen) / turns;
        mean.squared_error += squared(highest_estimate - chosen) / turns;
    }
    Ok(mean)
}
