//! Why an action is not allowed.

use std::fmt;

use crate::board::{Seat, Square};
use crate::dice::{Throw, Throws};
use crate::problem::Problem;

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
    /// This throw ends the throwing, and more were given.
    TooManyThrows(Throw),
    /// Moving is compulsory, and a legal move is left.
    MustMove,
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
        match self {
            Self::GameOver => write!(f, "game over"),
            Self::OutOfTurn(seat) => write!(f, "seat {seat}'s turn"),
            Self::AlreadyBegun => write!(f, "game already begun"),
            Self::NotThrown => write!(f, "nothing thrown yet"),
            Self::AlreadyThrown => write!(f, "already thrown"),
            Self::ThrowFirst => write!(f, "an earned throw comes first"),
            Self::NotOnDice(throw) => write!(f, "no {throw} on the dice"),
            Self::TooFewThrows => write!(f, "too few throws"),
            Self::TooManyThrows(throw) => write!(f, "throws after the closing {throw}"),
            Self::MustMove => write!(f, "moving is compulsory"),
            Self::MustPlayOn(Some(reason)) => write!(f, "house rule: {reason}"),
            Self::MustPlayOn(None) => write!(f, "a house rule forbids ending the turn"),
            Self::NotInHand(throw) => write!(f, "no {throw} in the hand"),
            Self::NoPiece(Some(square)) => write!(f, "no such piece on {square}"),
            Self::NoPiece(None) => write!(f, "no waiting piece"),
            Self::AlreadyHome => write!(f, "piece already home"),
            Self::CannotEnter(_) => write!(f, "not a throw that enters"),
            Self::CannotFinish(_) => write!(f, "not a throw that comes home"),
            Self::NotAllInCentre => write!(f, "not all pieces in the centre"),
            Self::TooSmallForTwins(throw) => write!(f, "{throw} too small for twins"),
            Self::OddForGatti(throw) => write!(f, "{throw} is odd, for a gatti"),
            Self::GateShut(_) => write!(f, "inner ring shut"),
            Self::Overshoots(_, by) => write!(f, "overshoots by {by}"),
            Self::Blocked { on, .. } => write!(f, "blocked on {on}"),
            Self::Crowded(_, square) => write!(f, "own piece on {square}"),
            Self::Castle { on, .. } => write!(f, "a rival holds {on}"),
            Self::RivalTwins(square) => write!(f, "rival twins on {square}"),
            Self::NoJoinThere => write!(f, "not a square for joining"),
            Self::NotOffered => write!(f, "not a move that a house rule offers"),
            Self::NoTwins => write!(f, "no twins in these rules"),
            Self::NoPair(square) => write!(f, "no pair on {square}"),
            Self::HouseRule(Some(reason)) => write!(f, "house rule: {reason}"),
            Self::HouseRule(None) => write!(f, "house rule"),
        }
    }
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        Self::new(format!("not allowed: {refusal}"))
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
