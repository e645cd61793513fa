//! Why a command was not carried out.

use thayam_core::problem::Problem;
use thayam_core::text::printable;
use thayam_session::ActionError;

pub enum CommandError {
    /// The line makes no sense, or none just now. That is part of the game's talk.
    Objection(String),
    /// So is an action that the session refuses.
    Refused(ActionError),
    /// A fault in a file or a script is an error.
    Fault(Problem),
}

pub fn objection(text: impl AsRef<str>) -> CommandError {
    CommandError::Objection(printable(text.as_ref()))
}

/// For a problem that lies in what was typed.
pub fn mistyped(problem: Problem) -> CommandError {
    CommandError::Objection(crate::cli::advice::worded(&problem))
}

impl From<Problem> for CommandError {
    fn from(problem: Problem) -> Self {
        Self::Fault(problem)
    }
}

impl From<ActionError> for CommandError {
    fn from(error: ActionError) -> Self {
        match error {
            ActionError::Failed(problem) => Self::Fault(problem),
            refused => Self::Refused(refused),
        }
    }
}

/// For an error that ends the program, before there is a prompt to go back to.
impl From<CommandError> for Problem {
    fn from(error: CommandError) -> Self {
        match error {
            CommandError::Objection(text) => Self::new(text),
            CommandError::Refused(refused) => Self::new(refused.to_string()),
            CommandError::Fault(problem) => problem,
        }
    }
}
