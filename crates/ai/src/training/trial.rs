//! The games that a new model must pass before it plays in place of another judge.

use distrs::StudentsT;
use rayon::prelude::*;
use thayam_core::board::Seat;
use thayam_core::dice::{Hand, Seed};
use thayam_core::problem::Problem;
use thayam_core::statistics::{Figure, Observations};
use thayam_core::workers::{Progress, Stage};

use crate::judge::{Judge, PlayoutOptions, WHOLE_GAME};

/// A model and the heuristic gain differently from a search, so they meet with one.
const NODES: usize = 2_000;
/// Two models gain alike, so they play many more games with none.
const NODES_BETWEEN_MODELS: usize = 1;
/// No number of games can prove two players equal, so the interval may reach this far below an even share.
const MARGIN: f64 = 0.005;
/// Fewer games say too little of their own variance for a model to pass.
const FEWEST_GAMES: usize = 24;
/// The result is looked at many times, so it ends a trial early only when it is this sure.
const CONFIDENCE_TO_STOP: f64 = 0.998;
const CONFIDENCE: f64 = 0.95;
/// A trial of a model that is ahead, or that meets another model, may always look at so many states.
const FEWEST_STATES: usize = 4_000_000;

#[derive(Clone, Copy, Debug)]
pub struct Trial {
    pub games: usize,
    /// The new model's share of the wins, with luck taken out where that is cheap.
    pub wins: Figure,
    /// Whether it was shown to be no weaker.
    pub is_passed: bool,
}

impl Trial {
    /// Its interval, less an even share.
    pub(super) fn lead(&self, sides: usize) -> [f64; 2] {
        self.wins.interval.unwrap_or_default().map(|wins| wins - 1.0 / sides as f64)
    }
}

/// The `challenger` takes each side in turn and the `incumbent` the others, for up to about so many states.
pub fn trial(
    challenger: &Judge,
    incumbent: &Judge,
    states: usize,
    seed: Seed,
    progress: Progress<'_>,
) -> Result<Trial, Problem> {
    let sides = challenger.rules().teams();
    let even = 1.0 / sides as f64;
    let most_states = states.max(FEWEST_STATES);
    let states_if_behind = if incumbent.model().is_some() { most_states } else { states };
    let mut results = Observations::default();
    let mut spent = 0;
    loop {
        let played = results.count();
        let batch = played..played + (played / 4).max(4).next_multiple_of(sides);
        let game = |number| play(challenger, incumbent, Seat::at(number % sides), seed.branch(number as u64));
        for (result, states) in batch.into_par_iter().map(game).collect::<Result<Vec<_>, _>>()? {
            results.push(result);
            spent += states;
        }
        let lead = results.mean() - even;
        // The variance of one more game is added, so that a few games which happen to agree claim no certainty.
        let standard_error = libm::hypot(results.standard_error(), 1.0 / results.count() as f64);
        let margin = |confidence: f64| {
            StudentsT::ppf(0.5 + confidence / 2.0, results.count() as f64 - 1.0) * standard_error
        };
        let is_shown = |confidence| lead >= 0.0 && lead - margin(confidence) > -MARGIN;
        progress(Stage::Trying, spent as f64 / most_states as f64);
        let has_enough_games = results.count() >= FEWEST_GAMES;
        let is_over = if lead < 0.0 {
            spent >= states_if_behind || (has_enough_games && lead + margin(CONFIDENCE_TO_STOP) < 0.0)
        } else {
            has_enough_games && (spent >= most_states || is_shown(CONFIDENCE_TO_STOP))
        };
        if is_over {
            let share = |lead: f64| (even + lead).clamp(0.0, 1.0);
            let interval = [lead - margin(CONFIDENCE), lead + margin(CONFIDENCE)].map(share);
            return Ok(Trial {
                games: results.count(),
                wins: Figure::new(share(lead), Some(interval)),
                is_passed: is_shown(CONFIDENCE),
            });
        }
    }
}

/// The challenger's result on this seat's side; and the states that were looked at.
fn play(challenger: &Judge, incumbent: &Judge, seat: Seat, seed: Seed) -> Result<(f64, usize), Problem> {
    let rules = challenger.rules();
    let searches = incumbent.model().is_none();
    let nodes = if searches { NODES } else { NODES_BETWEEN_MODELS };
    // With many hands, or no search, more games do better than taking luck out.
    let counts_luck = searches && challenger.has_few_hands()?;
    let start = rules.turn(rules.start(), Hand::EMPTY)?;
    let game =
        challenger.play_out(start, PlayoutOptions { seed, max_rolls: WHOLE_GAME, counts_luck }, |turn| {
            let player = if rules.team(seat).has(turn.position.mover()) { challenger } else { incumbent };
            let (best, states) = player.search(turn, nodes)?;
            Ok((best.afterstate, states))
        })?;
    Ok((challenger.results_of(&game)[seat], game.states))
}
