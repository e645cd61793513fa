//! Whether a play that is about to be closed throws away winning chances.

use thayam_ai::judge::{Hint, Judge};
use thayam_core::problem::Problem;
use thayam_game::record::Game;

/// How many ways to play a hand are compared, here and in a hint.
pub const WAYS: usize = 5;
/// The tutor lets a smaller loss pass, even where it is sure of it.
const WORTH_A_WARNING: f64 = 0.01;

/// The tutor's warning that a play throws away winning chances.
pub struct Warning {
    /// For the turn as it was thrown.
    pub hint: Hint,
    /// The mover's chance as it has played.
    pub played: f64,
}

pub fn warning(judge: &Judge, game: &Game) -> Result<Option<Warning>, Problem> {
    let Some(turn) = game.last_turn().filter(|turn| !turn.was_reloaded()) else { return Ok(None) };
    let judge = judge.at(&turn.thrown().turn().position);
    let hint = judge.hint(turn.thrown().turn(), WAYS)?;
    let best = hint.ways[0].win_chance;
    let played = judge.search_eval_after(game.turn())?[game.now().mover()];
    Ok((best - played >= WORTH_A_WARNING && hint.accuracy.is_mistake(best, played))
        .then_some(Warning { hint, played }))
}
