//! Why a command was not carried out.

use thayam_core::problem::Problem;
use thayam_core::text::printable;
use thayam_session::ActionError;

pub enum CommandError {
    /// The line makes no sense, or none just now. That is part of the game's talk.
    InvalidInput(String),
    /// So is an action that the session refuses.
    Refused(ActionError),
    /// A fault in a file or a script is an error.
    Failed(Problem),
}

pub fn invalid_input(text: impl AsRef<str>) -> CommandError {
    CommandError::InvalidInput(printable(text.as_ref()))
}

/// For a problem that lies in what was typed.
pub fn mistyped(problem: Problem) -> CommandError {
    CommandError::InvalidInput(crate::cli::error_help::worded(&problem))
}

impl From<Problem> for CommandError {
    fn from(problem: Problem) -> Self {
        Self::Failed(problem)
    }
}

impl From<ActionError> for CommandError {
    fn from(error: ActionError) -> Self {
        match error {
            ActionError::Failed(problem) => Self::Failed(problem),
            refused => Self::Refused(refused),
        }
    }
}

/// For an error that ends the program, before there is a prompt to go back to.
impl From<CommandError> for Problem {
    fn from(error: CommandError) -> Self {
        match error {
            CommandError::InvalidInput(text) => Self::new(text),
            CommandError::Refused(refused) => Self::new(refused.to_string()),
            CommandError::Failed(problem) => problem,
        }
    }
}
