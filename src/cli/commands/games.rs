//! `thayam games`.

use serde_json::{Value, json};
use thayam_core::problem::Problem;
use thayam_game::entrant::PERSON;

use crate::cli::args::Common;
use crate::cli::json::status_json;
use crate::cli::past::{self, PastGame, Who};
use crate::cli::{out, show};

pub fn run(common: &Common) -> Result<(), Problem> {
    let games = past::games()?;
    if !common.json {
        show::past::show(&games, games.len());
        return Ok(());
    }
    let name = |who| match who {
        Who::You => PERSON.into(),
        Who::Person(name) | Who::Machine(name) => name,
    };
    let tally = past::tally(&games).into_iter().map(|((person, opponent), score)| {
        json!({ "person": name(person), "opponent": name(opponent), "won": score.won, "lost": score.lost, "drawn": score.drawn })
    });
    out::json(
        &json!({ "games": games.iter().map(game_json).collect::<Value>(), "tally": tally.collect::<Value>() }),
    );
    Ok(())
}

fn game_json(game: &PastGame) -> Value {
    let mut result = match &game.state {
        Ok(state) => {
            let mut result = status_json(state.verdict());
            result["rules"] = state.rules.name().into();
            result["players"] = state.entrants.iter().map(|entrant| entrant.name()).collect();
            result
        }
        Err(problem) => json!({ "error": problem.cause() }),
    };
    result["number"] = game.number.into();
    result["file"] = game.file.path.to_string_lossy().into();
    result["began"] = game.file.began.to_string().into();
    result
}
