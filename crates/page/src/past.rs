//! A past game, as it is listed.

use thayam_core::problem::Problem;
use thayam_game::record::Game;
use thayam_session::words::summary::summary;
use thayam_session::{Language, msg};

use crate::{drawing, json};

/// `began` is in milliseconds since 1970, and `game` is what came of reading its save.
pub fn past_game(language: Language, id: String, began: i64, game: Result<Game, Problem>) -> json::PastGame {
    let text = match &game {
        Ok(game) => {
            let state = game.as_played();
            summary(drawing::names(language, &state, false), &state)
        }
        Err(problem) => msg!(language, "game-unreadable", cause = language.cause(problem)),
    };
    json::PastGame { game: id, began, text, is_over: game.ok().map(|game| game.turn().outcome.is_some()) }
}
