//! A move, and a request for one.

use crate::board::{MAX_PIECES, Step};
use crate::dice::Throw;
use crate::position::Piece;

/// The most throws that one move can spend.
#[doc(hidden)]
pub const MAX_SPENT: usize = 12;

/// A legal move: a piece moved by one throw, two pieces joined as twins, or one that the rules offer besides.
/// Moves sort by where they start, then by throw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
// As whole words it is copied in a few instructions.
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

/// What an offered move has besides its first throw and its first piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct OfferedLegs {
    /// The other throws, and then [`Throw::ZERO`].
    throws: [Throw; MAX_SPENT - 1],
    /// The other pieces, each with where it goes, and then [`Piece::ABSENT`].
    legs: [(Piece, Step); MAX_PIECES - 1],
}

impl OfferedLegs {
    /// No offered move has this leg, since no piece goes from waiting to waiting.
    const NO_OFFER: (Piece, Step) = (Piece::WAITING, Step::WAITING);
    const NOTHING: Self = Self { throws: [Throw::ZERO; _], legs: [Self::NO_OFFER; _] };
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

    /// The move that spends these throws on these pieces. There is none unless it has some of each, and they fit.
    pub(super) fn offered(throws: &[Throw], legs: &[(Piece, Step)], landing_cuts: u8) -> Option<Self> {
        let (&throw, other_throws) = throws.split_first()?;
        let (&(piece, to), other_legs) = legs.split_first()?;
        let mut more = OfferedLegs { legs: [(Piece::ABSENT, Step::WAITING); _], ..OfferedLegs::NOTHING };
        more.throws.get_mut(..other_throws.len())?.copy_from_slice(other_throws);
        more.legs.get_mut(..other_legs.len())?.copy_from_slice(other_legs);
        Some(Self { more, ..Self::new(piece, throw, to, landing_cuts) })
    }

    /// Whether it moves a stack, or a house rule offers it. Such a move may spend several throws on several pieces.
    #[inline]
    pub fn is_offered(self) -> bool {
        self.more.legs[0] != OfferedLegs::NO_OFFER
    }

    /// All the throws that it spends.
    #[inline]
    pub fn throws(self) -> impl Iterator<Item = Throw> {
        std::iter::once(self.throw).chain(self.more.throws).take_while(|&throw| throw != Throw::ZERO)
    }

    /// The step that each of its pieces leaves, and the one that it reaches.
    #[inline]
    pub fn legs(self) -> impl Iterator<Item = (Step, Step)> {
        self.pieces().map(|(piece, to)| (piece.step(), to))
    }

    #[doc(hidden)]
    #[inline]
    pub fn pieces(self) -> impl Iterator<Item = (Piece, Step)> {
        let others = self.more.legs.into_iter().take_while(|&(_, to)| to != Step::WAITING);
        std::iter::once((self.piece, self.to)).chain(others)
    }

    /// The sum of the throws that it spends, whichever way they move.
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
    /// An offered move, whatever it cuts.
    Offered(Move),
}
