//! Why a session did not carry out an action.

use thayam_core::engine::Turn;

use super::Names;
use super::refusal::{self, Voice};
use crate::{ActionError, Language, Markup, markup, msg};

/// `turn` is the one in which the action was tried.
pub fn worded(names: Names<'_>, turn: &Turn, error: &ActionError) -> Markup {
    match error {
        ActionError::MachinesTurn(seat) => {
            markup!(names.language, "machines-turn", whose = names.whose(*seat))
        }
        ActionError::Refused(reason) => refusal::worded(names, turn, reason, Voice::ToMover),
        _ => without_names(names.language, error),
    }
}

/// The same, as far as it can be said without the game.
pub(crate) fn without_names(language: Language, error: &ActionError) -> Markup {
    match error {
        ActionError::GameOver => markup!(language, "game-is-over"),
        ActionError::MachinesTurn(seat) => {
            let whose = msg!(language, "whose", name = msg!(language, "seat", seat = seat));
            markup!(language, "machines-turn", whose = whose)
        }
        ActionError::PersonsTurn => markup!(language, "forfeit-is-for-machines"),
        ActionError::NotRolled => markup!(language, "roll-first"),
        ActionError::NoMachine => markup!(language, "no-machine"),
        ActionError::NothingToUndo => markup!(language, "nothing-to-undo"),
        ActionError::NothingToRetry => markup!(language, "turn-not-begun"),
        ActionError::NothingToReview => markup!(language, "nothing-to-review"),
        ActionError::NothingToPractise => markup!(language, "nothing-to-practise"),
        ActionError::NoCostlyTurns => markup!(language, "no-puzzles"),
        ActionError::OnlyGuesses => markup!(language, "no-mistakes-on-a-guess"),
        ActionError::NoPuzzle => markup!(language, "nothing-to-skip"),
        ActionError::InExercise => markup!(language, "not-in-exercise"),
        ActionError::OthersArePlaying => markup!(language, "others-are-playing"),
        ActionError::Failed(problem) => language.headline(problem).into(),
        ActionError::Refused(reason) => reason.to_string().into(),
    }
}
