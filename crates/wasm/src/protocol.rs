//! What the site's scripts ask of the engine. `page/site/types.d.ts` declares the same.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use thayam_core::problem::Problem;
use thayam_page::error::ApiError;
use thayam_page::requests::{AboutCatalog, AboutGame, GameId, Start};

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case", tag = "ask")]
pub enum Request {
    Words {
        wanted: Vec<String>,
    },
    /// It is answered with the new game's save.
    Start {
        start: Box<Start>,
    },
    /// Starts the lesson afresh.
    Lesson,
    /// There is no `save` for the lesson, nor for a game that the browser does not have.
    Game {
        game: GameId,
        save: Option<String>,
        about: AboutGame,
    },
    /// It is answered with the games as they are listed.
    Describe {
        games: Vec<KeptGame>,
    },
    /// It is answered with a report for each language's code.
    #[cfg(feature = "workshop")]
    Work(thayam_page::json::WorkOrder),
    #[serde(untagged)]
    Catalog(AboutCatalog),
    #[cfg(feature = "workshop")]
    #[serde(untagged)]
    Workshop(thayam_page::requests::AboutDraft),
}

/// A game as the browser keeps it.
#[derive(Deserialize)]
pub struct KeptGame {
    pub game: String,
    pub began: i64,
    pub text: String,
}

#[derive(Serialize)]
#[serde(rename_all = "kebab-case", tag = "kind")]
pub enum Reply {
    /// If there is a `save`, it must be stored before the answer is shown.
    Answer {
        answer: Value,
        save: Option<String>,
    },
    Refusal {
        status: u16,
        error: String,
    },
    /// Nothing has been done. Supply that file, and ask again.
    NeedsModel {
        file: &'static str,
    },
}

pub enum NoAnswer {
    Refused(ApiError),
    NeedsModel(&'static str),
}

impl From<ApiError> for NoAnswer {
    fn from(error: ApiError) -> Self {
        Self::Refused(error)
    }
}

impl From<Problem> for NoAnswer {
    fn from(problem: Problem) -> Self {
        Self::Refused(problem.into())
    }
}
