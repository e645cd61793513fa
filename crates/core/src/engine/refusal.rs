//! Why an action is not allowed.

use std::fmt;

use crate::board::{Seat, Square};
use crate::dice::{Throw, Throws};
use crate::message::Message;
use crate::problem::Problem;
use crate::{message, problem};

/// The rule that an action breaks. It prints as the rule's short name, for logs and errors;
/// a front end has its own words for players.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// Nothing more can be done.
    GameOver,
    /// It is this other seat's turn.
    OutOfTurn(Seat),
    /// Who starts can be chosen only before the first throw.
    AlreadyBegun,
    /// The seat must throw first.
    NotThrown,
    /// The seat has done its throwing.
    AlreadyThrown,
    /// The seat has earned a throw, which comes before any other move.
    ThrowFirst,
    /// The dice cannot show this throw.
    NotOnDice(Throw),
    /// The last of the given throws earns another.
    TooFewThrows,
    /// So many dice are thrown together, and fewer were given.
    TooFewDice(usize),
    /// This throw ends the throwing, and more were given.
    TooManyThrows(Throw),
    /// Moving is compulsory, and a legal move is left.
    MustMove,
    /// Another move would let more of the hand be played.
    WastesThrows,
    /// The seat has been put out of the game.
    Out,
    /// A house rule forbids ending the turn yet, with its script's reason if it gives one.
    MustPlayOn(Option<String>),
    /// The hand does not hold this throw.
    NotInHand(Throw),
    /// The seat has no such piece on this square; with none, no waiting piece.
    NoPiece(Option<Square>),
    /// The piece has come home.
    AlreadyHome,
    /// A waiting piece needs one of these throws.
    CannotEnter(Throws),
    /// A piece in the centre needs one of these throws.
    CannotFinish(Throws),
    /// No piece comes home until all are in the centre.
    NotAllInCentre,
    /// Half of this throw is nothing.
    TooSmallForTwins(Throw),
    /// A gatti moves only on an even throw, which this is not.
    OddForGatti(Throw),
    /// This throw would go in before the side has cut.
    GateShut(Throw),
    /// This throw would pass the centre by so many steps.
    Overshoots(Throw, usize),
    /// This backward throw would take the piece off the start of its track.
    BeforeStart(Throw),
    /// A rival stands in the way.
    Blocked {
        /// The throw that would pass it.
        throw: Throw,
        /// Whose piece it is.
        by: Seat,
        /// Where it stands.
        on: Square,
    },
    /// A rival holds the castle on which the throw would land.
    Castle {
        /// That throw.
        throw: Throw,
        /// Who holds it.
        by: Seat,
        /// The castle.
        on: Square,
    },
    /// This throw lands on the seat's own piece, on a square that may not be shared.
    Crowded(Throw, Square),
    /// A barrier stands in the way, or on the square where the throw would land.
    Barrier {
        /// That throw.
        throw: Throw,
        /// Whose pieces they are.
        by: Seat,
        /// Where they stand.
        on: Square,
    },
    /// This throw lands on a square that holds as many pieces as it may.
    Full(Throw, Square),
    /// The pieces on this square move only together.
    InAStack(Square),
    /// The rules have no twins.
    NoTwins,
    /// Joining needs two single pieces on this square.
    NoPair(Square),
    /// Twins cannot join on this square while rival twins stand there.
    RivalTwins(Square),
    /// Twins do not join on that step.
    NoJoinThere,
    /// No house rule offers that move now.
    NotOffered,
    /// A house rule forbids it, with its script's reason if it gives one.
    HouseRule(Option<String>),
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message().english())
    }
}

impl Refusal {
    /// The rule's short name, as it prints.
    #[doc(hidden)]
    pub fn message(&self) -> Message {
        match self {
            Self::GameOver => message!("refused-game-over", "game over"),
            Self::OutOfTurn(seat) => message!("refused-out-of-turn", "seat {seat}'s turn", seat),
            Self::AlreadyBegun => message!("refused-already-begun", "game already begun"),
            Self::NotThrown => message!("refused-not-thrown", "nothing thrown yet"),
            Self::AlreadyThrown => message!("refused-already-thrown", "already thrown"),
            Self::ThrowFirst => message!("refused-throw-first", "an earned throw comes first"),
            Self::NotOnDice(throw) => message!("refused-not-on-dice", "no {throw} on the dice", throw),
            Self::TooFewThrows => message!("refused-too-few-throws", "too few throws"),
            Self::TooFewDice(count) => message!("refused-too-few-dice", "fewer than {count} dice", count),
            Self::TooManyThrows(throw) => {
                message!("refused-too-many-throws", "throws after the closing {throw}", throw)
            }
            Self::MustMove => message!("refused-must-move", "moving is compulsory"),
            Self::WastesThrows => message!("refused-wastes-throws", "another move plays more throws"),
            Self::Out => message!("refused-out", "out of the game"),
            Self::MustPlayOn(Some(reason)) => {
                message!("refused-house-reason", "house rule: {reason}", reason)
            }
            Self::MustPlayOn(None) => {
                message!("refused-must-play-on", "a house rule forbids ending the turn")
            }
            Self::NotInHand(throw) => message!("refused-not-in-hand", "no {throw} in the hand", throw),
            Self::NoPiece(Some(square)) => message!("refused-no-piece", "no such piece on {square}", square),
            Self::NoPiece(None) => message!("refused-none-waiting", "no waiting piece"),
            Self::AlreadyHome => message!("refused-already-home", "piece already home"),
            Self::CannotEnter(_) => message!("refused-cannot-enter", "not a throw that enters"),
            Self::CannotFinish(_) => message!("refused-cannot-finish", "not a throw that comes home"),
            Self::NotAllInCentre => message!("refused-not-all-in", "not all pieces in the centre"),
            Self::TooSmallForTwins(throw) => {
                message!("refused-too-small-for-twins", "{throw} too small for twins", throw)
            }
            Self::OddForGatti(throw) => {
                message!("refused-odd-for-gatti", "{throw} is odd, for a gatti", throw)
            }
            Self::GateShut(_) => message!("refused-gate-shut", "inner ring shut"),
            Self::Overshoots(_, by) => message!("refused-overshoots", "overshoots by {by}", by),
            Self::BeforeStart(_) => message!("refused-before-start", "goes back past the start"),
            Self::Blocked { on, .. } => message!("refused-blocked", "blocked on {on}", on),
            Self::Crowded(_, square) => message!("refused-crowded", "own piece on {square}", square),
            Self::Castle { on, .. } => message!("refused-castle", "a rival holds {on}", on),
            Self::Barrier { on, .. } => message!("refused-barrier", "a barrier on {on}", on),
            Self::Full(_, square) => message!("refused-full", "{square} is full", square),
            Self::InAStack(square) => {
                message!("refused-in-a-stack", "the stack on {square} moves together", square)
            }
            Self::RivalTwins(square) => message!("refused-rival-twins", "rival twins on {square}", square),
            Self::NoJoinThere => message!("refused-no-join-there", "not a square for joining"),
            Self::NotOffered => message!("refused-not-offered", "not a move that a house rule offers"),
            Self::NoTwins => message!("refused-no-twins", "no twins in these rules"),
            Self::NoPair(square) => message!("refused-no-pair", "no pair on {square}", square),
            Self::HouseRule(Some(reason)) => message!("refused-house-reason", "house rule: {reason}", reason),
            Self::HouseRule(None) => message!("refused-house-rule", "house rule"),
        }
    }
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        problem!("not-allowed", "not allowed: {refusal}", refusal = refusal.message())
    }
}

/// Why an action did not happen. Either way the game is as it was.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Denied {
    /// The rules do not allow it.
    Refused(Refusal),
    /// A house rule's script failed.
    Failed(Problem),
}

impl From<Refusal> for Denied {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<Problem> for Denied {
    fn from(problem: Problem) -> Self {
        Self::Failed(problem)
    }
}

impl From<Denied> for Problem {
    fn from(denied: Denied) -> Self {
        match denied {
            Denied::Refused(refusal) => refusal.into(),
            Denied::Failed(problem) => problem,
        }
    }
}

impl fmt::Display for Denied {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Problem::from(self.clone()).fmt(f)
    }
}

impl std::error::Error for Denied {}
