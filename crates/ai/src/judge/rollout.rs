//! Plays games on from an afterstate, and takes what [luck](super::luck) it can out of their results.

use rayon::prelude::*;
use thayam_core::board::Seat;
use thayam_core::dice::Seed;
use thayam_core::engine::Turn;
use thayam_core::problem::Problem;
use thayam_core::statistics::Observations;

use super::accuracy::Accuracy;
use super::evaluation::Judge;
use super::playouts::{PlayoutOptions, PlayoutResult, WHOLE_GAME};

/// A model values a game as it stands after so many rolls.
const ROLLS_WITH_A_MODEL: usize = 30;
/// Fewer games say too little of their own spread to give an error.
const FEWEST_GAMES: u64 = 20;
/// Games are played at least so many at a time.
const BATCH: u64 = 8;
/// Unless a number is asked for, they go on until so many states have been looked at, or there are so many games.
const USUAL_STATES: usize = 6_000_000;
const MOST_USUAL_GAMES: u64 = 8_192;

impl Judge {
    /// The mover's results from each of these afterstates, in at least [`FEWEST_GAMES`]. All get the same dice.
    pub(crate) fn roll_out(
        &self,
        afterstates: &[Turn],
        games: Option<u64>,
        seed: Seed,
    ) -> Result<Vec<Observations>, Problem> {
        // A guess is not to stand in for the rest of a game.
        let rolls = if self.accuracy() == Accuracy::Unknown { Some(WHOLE_GAME) } else { None };
        let most = games.unwrap_or(MOST_USUAL_GAMES).max(FEWEST_GAMES);
        let mut results = vec![Observations::default(); afterstates.len()];
        let mut played = 0;
        let mut states = 0;
        while played < most && (games.is_some() || states < USUAL_STATES || played < FEWEST_GAMES) {
            let batch = played..most.min(played + BATCH.max(played / 4));
            played = batch.end;
            for (afterstate, results) in afterstates.iter().zip(&mut results) {
                let game = |number| {
                    self.play_on(afterstate, afterstate.position.mover(), rolls, seed.branch(number))
                };
                for (result, spent) in
                    batch.clone().into_par_iter().map(game).collect::<Result<Vec<_>, _>>()?
                {
                    results.push(result);
                    states += spent;
                }
            }
        }
        Ok(results)
    }

    /// A seat's result in one game, less its luck; and the states that were looked at.
    /// The game is valued as it stands after so many `rolls`, or after the usual number.
    #[doc(hidden)]
    pub fn play_on(
        &self,
        afterstate: &Turn,
        seat: Seat,
        rolls: Option<usize>,
        seed: Seed,
    ) -> Result<(f64, usize), Problem> {
        let usual = if self.model().is_some() { ROLLS_WITH_A_MODEL } else { WHOLE_GAME };
        // With many hands, more games do better than taking luck out.
        let options =
            PlayoutOptions { seed, max_rolls: rolls.unwrap_or(usual), counts_luck: self.has_few_hands()? };
        let PlayoutResult { last, luck, states } = self.play_out_greedily(afterstate, options)?;
        let chances = self.static_eval_before_roll(&last)?;
        Ok((chances[seat] - luck[seat], states))
    }
}
