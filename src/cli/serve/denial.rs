//! Why a request was not carried out. It has then changed nothing.

use hyper::StatusCode;
use thayam_core::problem::Problem;

#[derive(Clone, Debug)]
pub enum Denial {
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
    /// A reason that is in the asker's language already.
    Said(String),
    Fault(Problem),
}

impl From<Problem> for Denial {
    fn from(problem: Problem) -> Self {
        Self::Fault(problem)
    }
}

impl Denial {
    pub fn status(&self) -> StatusCode {
        match self {
            Self::Stranger | Self::NoKey | Self::HostOnly | Self::NotYourTurn => StatusCode::FORBIDDEN,
            Self::Stale => StatusCode::CONFLICT,
            Self::NoSuchGame => StatusCode::NOT_FOUND,
            Self::Busy => StatusCode::TOO_MANY_REQUESTS,
            Self::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Self::Said(_) | Self::Fault(_) => StatusCode::BAD_REQUEST,
        }
    }

    pub fn worded(self) -> String {
        match self {
            Self::Stranger => msg!("serve-stranger"),
            Self::NoKey => msg!("serve-no-key"),
            Self::HostOnly => msg!("serve-host-only"),
            Self::NotYourTurn => msg!("serve-not-your-turn"),
            Self::Stale => msg!("serve-stale"),
            Self::NoSuchGame => msg!("serve-no-such-game"),
            Self::Busy => msg!("serve-busy"),
            Self::TooLarge => msg!("serve-too-large"),
            Self::Said(reason) => reason,
            Self::Fault(problem) => [vec![problem.headline()], problem.notes()].concat().join("\n"),
        }
    }
}
