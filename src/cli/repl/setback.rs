//! Why a command was not carried out.

use thayam_core::engine::{Denied, Refusal};
use thayam_core::problem::Problem;
use thayam_core::text::printable;

pub enum Setback {
    /// The line makes no sense, or none just now. That is part of the game's talk.
    Objection(String),
    /// So is an action that the rules refuse.
    Refusal(Refusal),
    /// A fault in a file or a script is an error.
    Fault(Problem),
}

pub fn objection(text: impl AsRef<str>) -> Setback {
    Setback::Objection(printable(text.as_ref()))
}

/// For a problem that lies in what was typed.
pub fn mistyped(problem: Problem) -> Setback {
    Setback::Objection(problem.to_string())
}

impl From<Problem> for Setback {
    fn from(problem: Problem) -> Self {
        Self::Fault(problem)
    }
}

impl From<Refusal> for Setback {
    fn from(refusal: Refusal) -> Self {
        Self::Refusal(refusal)
    }
}

impl From<Denied> for Setback {
    fn from(denied: Denied) -> Self {
        match denied {
            Denied::Refused(refusal) => refusal.into(),
            Denied::Failed(problem) => problem.into(),
        }
    }
}

/// For a setback that ends the program, before there is a prompt to go back to.
impl From<Setback> for Problem {
    fn from(setback: Setback) -> Self {
        match setback {
            Setback::Objection(text) => Self::new(text),
            Setback::Refusal(refusal) => refusal.into(),
            Setback::Fault(problem) => problem,
        }
    }
}
