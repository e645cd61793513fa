//! What house rules may decide. Each hook is a pure function of what it is shown.

use super::{Cast, Move, Outcome, Refusal};
use crate::board::{Seat, Square, Step};
use crate::dice::Hand;
use crate::position::{Mark, Position};
use crate::problem::Problem;

/// Which hooks exist. The engine calls no other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hooked {
    /// Only a hook that sees the position; any other is settled at load.
    pub safe: bool,
    pub throw: bool,
    pub hand: bool,
    /// `throw` or `hand` sees the position, so the odds differ from one to the next.
    pub odds_vary: bool,
    pub allow: bool,
    pub after: bool,
    pub winner: bool,
}

impl Hooked {
    pub fn changes_throws(self) -> bool {
        self.throw || self.hand
    }

    pub fn changes_moves(self) -> bool {
        self.safe || self.allow || self.after || self.winner
    }
}

/// Something that follows a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    AnotherTurn,
    Send { seat: Seat, from: Step, to: Step },
    Mark { seat: Seat, mark: Mark, on: bool },
}

pub trait Hooks: Send + Sync {
    fn hooked(&self) -> Hooked;

    /// The work that hooks have done on this thread so far, in operations.
    fn operations(&self) -> u64;

    fn safe(&self, square: Square, position: &Position) -> Result<bool, Problem>;

    /// What a throw comes to, given the throws kept so far.
    fn throw(&self, cast: Cast, kept: &Hand, position: &Position) -> Result<Cast, Problem>;

    fn hand(&self, hand: &Hand, position: &Position) -> Result<Hand, Problem>;

    /// Why a move that the other rules allow is forbidden, if it is.
    fn objection(&self, mv: Move, position: &Position) -> Result<Option<Refusal>, Problem>;

    /// What follows a move, given the position after it.
    fn after(&self, mv: Move, position: &Position) -> Result<Vec<Effect>, Problem>;

    fn winner(&self, position: &Position) -> Result<Option<Outcome>, Problem>;

    /// Blames the `after` hook for an effect that the engine cannot accept.
    fn impossible(&self, cause: &str, position: &Position) -> Problem;
}
