//! A turn and its parts: throws, moves, and how the game may end in it.

use super::TurnMemory;
use crate::board::{Seats, Step};
use crate::dice::{Hand, Scores, Throw};
use crate::position::{Piece, Position};

/// One throw, and what the rules make of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Cast {
    /// What the dice showed.
    pub shown: Throw,
    /// What goes into the hand, if anything.
    pub worth: Option<Throw>,
    /// Whether it earns another throw.
    pub again: bool,
    /// Whether it is lost for reaching the limit on repeat throws.
    pub is_one_too_many: bool,
    /// Whether it joins the hand twice, for being doubles.
    pub is_twice: bool,
    /// The faces of all the dice that fell with it, where the rules go by those.
    pub faces: Scores,
}

impl Cast {
    /// A throw that joins the hand as it fell.
    #[inline(always)]
    pub(super) fn plain(shown: Throw, again: bool) -> Self {
        Self {
            shown,
            worth: Some(shown),
            again,
            is_one_too_many: false,
            is_twice: false,
            faces: Scores::NONE,
        }
    }
}

/// A legal move: a piece moved by one throw, two pieces joined as twins, or one that a house rule offers.
/// Moves sort by where they start, then by throw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
// As a whole word it is copied in one instruction.
#[repr(align(8))]
pub struct Move {
    #[doc(hidden)]
    pub piece: Piece,
    /// [`Throw::ZERO`] for a join.
    throw: Throw,
    more: OfferedLegs,
    #[doc(hidden)]
    pub to: Step,
    /// The pieces that it cuts as it lands.
    pub(super) landing_cuts: u8,
    /// Those that an `after` hook then cuts. The generator leaves this 0, since it takes a call
    /// of the hook; every move that leaves the engine for people or players has it filled in.
    pub(super) later_cuts: u8,
}

/// What a move that a house rule offers has besides. It fits in the bytes that a move has spare.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct OfferedLegs {
    /// The second throw, or [`Throw::ZERO`].
    throw: Throw,
    /// The second piece, or [`Piece::ABSENT`], and where it goes.
    piece: Piece,
    to: Step,
}

impl OfferedLegs {
    /// No offered move has this, since no piece goes from waiting to waiting.
    const NOTHING: Self = Self { throw: Throw::ZERO, piece: Piece::WAITING, to: Step::WAITING };
}

impl Move {
    #[inline(always)]
    pub(super) fn new(piece: Piece, throw: Throw, to: Step, landing_cuts: u8) -> Self {
        Self { piece, throw, more: OfferedLegs::NOTHING, to, landing_cuts, later_cuts: 0 }
    }

    #[inline]
    pub(super) fn join(step: Step) -> Self {
        Self::new(Piece::single(step), Throw::ZERO, step, 0)
    }

    /// The same as a house rule's offer, with any second throw and any second piece.
    #[inline]
    pub(super) fn offered(self, throw: Option<Throw>, leg: Option<(Piece, Step)>) -> Self {
        let (piece, to) = leg.unwrap_or((Piece::ABSENT, Step::WAITING));
        Self { more: OfferedLegs { throw: throw.unwrap_or(Throw::ZERO), piece, to }, ..self }
    }

    /// Whether a house rule offers it. Such a move may spend two throws, and move two pieces.
    #[inline]
    pub fn is_offered(self) -> bool {
        self.more != OfferedLegs::NOTHING
    }

    /// All the throws that it spends.
    #[inline]
    pub fn throws(self) -> impl Iterator<Item = Throw> {
        [self.throw, self.more.throw].into_iter().filter(|&throw| throw != Throw::ZERO)
    }

    /// The step that each of its pieces leaves, and the one that it reaches.
    #[inline]
    pub fn legs(self) -> impl Iterator<Item = (Step, Step)> {
        self.pieces().map(|(piece, to)| (piece.step(), to))
    }

    #[doc(hidden)]
    #[inline]
    pub fn pieces(self) -> impl Iterator<Item = (Piece, Step)> {
        let second = (self.more.to != Step::WAITING).then_some((self.more.piece, self.more.to));
        [(self.piece, self.to)].into_iter().chain(second)
    }

    /// The sum of the throws that it spends.
    #[inline]
    pub fn value(self) -> usize {
        self.throws().map(Throw::value).sum()
    }

    /// The same, with backward throws counted as negative.
    #[inline]
    pub fn steps(self) -> i64 {
        self.throws().map(Throw::steps).sum()
    }

    /// The step that the piece leaves.
    #[inline]
    pub fn from(self) -> Step {
        self.piece.step()
    }

    /// The step that it reaches.
    #[inline]
    pub fn to(self) -> Step {
        self.to
    }

    /// The throw that it spends. Joining twins spends none.
    #[inline]
    pub fn throw(self) -> Option<Throw> {
        (!self.is_join()).then_some(self.throw)
    }

    /// How many rival pieces it cuts, by landing on them or through a house rule.
    #[inline]
    pub fn cuts(self) -> usize {
        usize::from(self.landing_cuts) + usize::from(self.later_cuts)
    }

    /// Whether it moves a pair of twins.
    #[inline]
    pub fn is_twin(self) -> bool {
        self.piece.is_twin()
    }

    /// Whether it joins two pieces as twins.
    #[inline]
    pub fn is_join(self) -> bool {
        self.throw == Throw::ZERO
    }

    /// What one would ask for to get this move.
    #[doc(hidden)]
    #[inline]
    pub fn request(self) -> Request {
        match self.throw() {
            None => Request::Join(self.from()),
            Some(_) if self.is_offered() => Request::Offered(Self { landing_cuts: 0, later_cuts: 0, ..self }),
            Some(throw) => Request::Move(self.piece, throw),
        }
    }
}

/// A move as it is asked for, legal or not.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Move(Piece, Throw),
    Join(Step),
    /// A house rule's move, whatever it cuts.
    Offered(Move),
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// These seats won: one, or two partners. After a forfeit, all that are left.
    Won(Seats),
    /// Nobody won.
    Drawn(Draw),
}

/// Why a game is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Draw {
    /// Nobody can ever move again.
    Frozen,
    /// Nobody has cut, and nobody ever can, so the inner ring stays shut.
    NoCutPossible,
    /// A house rule's script said so.
    HouseRule,
    /// Whoever would have won had forfeited.
    Forfeit,
}

/// A throw that the mover has earned, and is yet to make in this turn.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Owed {
    Nothing,
    /// Once the throw in hand has been played or lost.
    AfterPlay,
    /// Before any other move. The hand is kept.
    AtOnce,
}

/// A turn after a roll: all that decides what is legal next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Turn {
    #[doc(hidden)]
    pub position: Position,
    #[doc(hidden)]
    pub hand: Hand,
    /// The mover has earned another turn.
    #[doc(hidden)]
    pub again: bool,
    #[doc(hidden)]
    pub owed: Owed,
    #[doc(hidden)]
    pub outcome: Option<Outcome>,
    #[doc(hidden)]
    pub memory: TurnMemory,
}

impl Turn {
    /// The pieces as they stand now.
    #[inline]
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The throws not yet played.
    #[inline]
    pub fn hand(&self) -> &Hand {
        &self.hand
    }

    /// Whether the turn goes on with another roll, which the mover has earned.
    #[inline]
    pub fn throws_again(&self) -> bool {
        self.owed != Owed::Nothing && self.outcome.is_none()
    }

    /// How the game ended, if it has.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }
}

#[doc(hidden)]
impl Turn {
    #[inline]
    pub fn new(position: Position, hand: Hand) -> Self {
        Self { position, hand, again: false, owed: Owed::Nothing, outcome: None, memory: TurnMemory::EMPTY }
    }

    /// Whether the mover plays next too, in this turn or in another.
    #[inline]
    pub fn keeps_the_dice(&self) -> bool {
        self.again || self.owed != Owed::Nothing
    }

    /// How many more rolls the mover has earned in this turn.
    #[inline]
    pub fn earned_throws(&self) -> usize {
        usize::from(self.owed != Owed::Nothing) + usize::from(self.memory.spare_throws())
    }

    /// Whether a turn that is about to roll brings along more than its position.
    #[inline]
    pub fn carries_over(&self) -> bool {
        self.carries_earnings() || !self.memory.is_empty()
    }

    /// Whether that is throws or a turn, and not only what hooks may want to remember.
    #[inline]
    pub fn carries_earnings(&self) -> bool {
        self.again || !self.hand.is_empty() || self.memory.spare_throws() > 0
    }
}
