//! Why a request was not carried out. It has then changed nothing.

use thayam_core::problem::Problem;
use thayam_core::text::capitalised;
use thayam_session::{Language, msg};

#[derive(Clone, Debug)]
pub enum ApiError {
    /// It came by another name than ours, or from another site.
    Stranger,
    NoKey,
    HostOnly,
    NotYourTurn,
    /// The game has moved on since the page drew it.
    Stale,
    NoSuchGame,
    /// A limit on games, or on what one can have waiting.
    Busy,
    TooLarge,
    /// No such game or player is on offer.
    NotOffered,
    /// The rules cannot have so many seats.
    Unseatable(Problem),
    NameTaken(String),
    NotASeed,
    /// A rule set or an opponent is kept under this name.
    KeptAlready(String),
    /// Another program has the game open.
    GameInUse,
    Unsaved,
    /// Guests would see the puzzles in place of their game.
    PracticeWithGuests,
    InvitingToExercise,
    /// The editor's last work is still running.
    WorkRunning,
    /// The session's reason, in the asker's language.
    Refused(String),
    Failed(Problem),
}

impl From<Problem> for ApiError {
    fn from(problem: Problem) -> Self {
        Self::Failed(problem)
    }
}

impl ApiError {
    /// As in HTTP. The page tells some of them apart.
    pub fn status(&self) -> u16 {
        match self {
            Self::Stranger | Self::NoKey | Self::HostOnly | Self::NotYourTurn => 403,
            Self::NoSuchGame => 404,
            Self::Stale => 409,
            Self::TooLarge => 413,
            Self::Busy => 429,
            _ => 400,
        }
    }

    pub fn worded(self, language: Language) -> String {
        match self {
            Self::Stranger => msg!(language, "serve-stranger"),
            Self::NoKey => msg!(language, "serve-no-key"),
            Self::HostOnly => msg!(language, "serve-host-only"),
            Self::NotYourTurn => msg!(language, "serve-not-your-turn"),
            Self::Stale => msg!(language, "serve-stale"),
            Self::NoSuchGame => msg!(language, "serve-no-such-game"),
            Self::Busy => msg!(language, "serve-busy"),
            Self::TooLarge => msg!(language, "serve-too-large"),
            Self::NotOffered => msg!(language, "serve-not-offered"),
            Self::Unseatable(problem) => msg!(language, "serve-unseatable", cause = language.cause(&problem)),
            Self::NameTaken(name) => msg!(language, "menu-name-taken", word = name),
            Self::KeptAlready(name) => format!("{} {name}", language.message("page-kept-already", &[])),
            Self::NotASeed => msg!(language, "serve-not-a-seed"),
            Self::GameInUse => capitalised(&msg!(language, "game-in-use")),
            Self::Unsaved => msg!(language, "serve-unsaved"),
            Self::PracticeWithGuests => msg!(language, "serve-practice-with-guests"),
            Self::InvitingToExercise => msg!(language, "serve-inviting-to-exercise"),
            Self::WorkRunning => msg!(language, "serve-one-job"),
            Self::Refused(reason) => reason,
            Self::Failed(problem) => language.problem_without_excerpt(&problem),
        }
    }
}
