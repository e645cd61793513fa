//! What happens in a game. The log records it, and front ends put it into words.

use std::sync::Arc;

use super::one_move::Move;
use super::refusal::Refusal;
use super::turn::{Cast, Draw, Outcome};
use crate::board::{Seat, Seats, Square, Step};
use crate::dice::{Hand, Throw};
use crate::position::{Counter, Mark, Place};

/// One thing that happens in a game. `seat` is the seat that it happens to, or that does it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant describes its fields")]
pub enum Event {
    /// The seat throws once.
    Thrown { seat: Seat, cast: Cast },
    /// What the seat has thrown does not enter, and it has another try. Those throws are lost.
    TriedAgain { seat: Seat },
    /// A house rule turns the seat's throws into this other hand.
    HandChanged { seat: Seat, hand: Hand },
    /// The seat moves, to a step that is `safe` or not.
    Moved { seat: Seat, mv: Move, safe: bool },
    /// One of the seat's pieces is cut on `square`. If it was a `twin`, the other is cut next.
    Cut { seat: Seat, square: Square, twin: bool },
    /// A house rule sends one of the seat's pieces to another step.
    Sent { seat: Seat, from: Step, to: Step },
    /// A house rule sets or clears one of the seat's marks.
    Marked { seat: Seat, mark: Mark, on: bool },
    /// A house rule sets one of the seat's counters.
    Counted { seat: Seat, counter: Counter, count: u8 },
    /// A house rule gives the seat another throw at once.
    ThrowGiven { seat: Seat },
    /// A house rule gives the seat another turn after this one.
    TurnGiven { seat: Seat },
    /// A house rule adds this throw to the seat's hand, with no roll.
    BonusGiven { seat: Seat, throw: Throw },
    /// A house rule takes the seat out of the game.
    PutOut { seat: Seat },
    /// A house rule says in its own words what has happened.
    Said { text: Arc<str> },
    /// The seat has earned another throw in this turn, by its last one or by its move.
    ThrowEarned { seat: Seat },
    /// The seat has brought every piece home, under rules by which the others play on.
    Placed { seat: Seat, place: Place },
    /// The turn ends with `count` of this throw unplayed. With no `reason`, they could have been played.
    Lost { seat: Seat, throw: Throw, count: usize, reason: Option<Refusal> },
    /// The seat's turn ends. It plays `again` if it has earned that.
    TurnEnded { seat: Seat, again: bool },
    /// The seat's player has failed, and can no longer win.
    Forfeited { seat: Seat },
    /// The game ends.
    Ended(Verdict),
}

/// The referee's last word on a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// These seats won. None of them has forfeited.
    Won(Seats),
    /// Those who have not forfeited share the game.
    Drawn(Draw),
    /// The machines were stopped at a limit on turns. The game can be taken up again.
    Unfinished,
}

impl From<Outcome> for Verdict {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Won(winners) => Self::Won(winners),
            Outcome::Drawn(draw) => Self::Drawn(draw),
        }
    }
}
