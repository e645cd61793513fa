//! Where the pieces stand.

use std::hash::{Hash, Hasher};

use crate::board::{MAX_PIECES, MAX_SEATS, Seat, Seats, Step};
use crate::dice::Throw;

#[doc(hidden)]
pub const MAX_SCRIPT_MARKS: usize = 4;
#[doc(hidden)]
pub const MAX_COUNTERS: usize = 4;
#[doc(hidden)]
pub const MAX_COUNT: u8 = 15;

/// A piece: its step, and whether it is one of a pair of twins. Pieces sort by step.
///
/// It is twice the step, plus one for a twin: on step 9, a single piece is 18 and a twin 19.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Piece(u8);

impl Piece {
    /// Fills the unused slots of a side; it sorts last and meets nothing.
    pub const ABSENT: Self = Self(u8::MAX);

    pub const WAITING: Self = Self(0);

    #[inline]
    pub fn new(step: Step, twin: bool) -> Self {
        Self(step.0 << 1 | u8::from(twin))
    }

    #[inline]
    pub fn single(step: Step) -> Self {
        Self::new(step, false)
    }

    /// The single piece and the twin on a step.
    #[inline]
    pub fn both(step: Step) -> [Self; 2] {
        [false, true].map(|twin| Self::new(step, twin))
    }

    #[inline]
    pub fn step(self) -> Step {
        Step(self.0 >> 1)
    }

    #[inline]
    pub fn is_twin(self) -> bool {
        self.0 & 1 == 1
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// How far a throw carries it: twins go half, rounded down.
    #[inline]
    pub fn distance(self, throw: Throw) -> usize {
        throw.value() >> (self.0 & 1)
    }

    /// The largest value that carries it no further than `distance`. For 3 steps that is 3, and
    /// for twins (3 + 1) × 2 - 1 = 7.
    #[inline]
    pub fn longest_throw_within(self, distance: usize) -> usize {
        ((distance + 1) << (self.0 & 1)) - 1
    }
}

/// Something that a house rule notes about a seat. [`Rules::mark_name`](crate::engine::Rules::mark_name) names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark(u8);

impl Mark {
    /// The seat has cut. Kept only where the rules ask.
    pub const CUT: Self = Self(0);

    /// The mark at this place in the rules' list of marks.
    #[doc(hidden)]
    #[inline]
    pub fn at(index: usize) -> Self {
        Self(index as u8)
    }

    #[doc(hidden)]
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// A small number that a house rule keeps for each seat. [`Rules::counter_name`](crate::engine::Rules::counter_name) names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counter(u8);

#[doc(hidden)]
impl Counter {
    /// The counter at this place in the rules' list of counters.
    #[inline]
    pub fn at(index: usize) -> Self {
        Self(index as u8)
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// Where a seat has finished, under rules by which the others play on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Place {
    /// The winner's.
    First,
    /// The next.
    Second,
    /// The last that is played for.
    Third,
}

#[doc(hidden)]
impl Place {
    pub const ALL: [Self; 3] = [Self::First, Self::Second, Self::Third];

    /// How a position's text has it.
    #[inline]
    pub fn word(self) -> &'static str {
        ["first", "second", "third"][self as usize]
    }
}

/// One seat's pieces, in ascending order, and what the rules note about it.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, Eq, PartialOrd, Ord)]
pub struct Side {
    pieces: [Piece; MAX_PIECES],
    count: u8,
    /// A bit for each mark, then one for being out, and above those the place: 0 for none, 1 for first.
    marks: u8,
    /// Four bits for each counter.
    counts: u16,
}

impl Side {
    const OUT: Mark = Mark(MAX_SCRIPT_MARKS as u8 + 1);
    const PLACE_SHIFT: u8 = 6;

    #[inline]
    pub fn new(pieces: &[Piece]) -> Self {
        let mut side =
            Self { pieces: [Piece::ABSENT; MAX_PIECES], count: pieces.len() as u8, marks: 0, counts: 0 };
        side.pieces[..pieces.len()].copy_from_slice(pieces);
        side.pieces.sort_unstable();
        side
    }

    #[inline]
    pub fn pieces(&self) -> &[Piece] {
        &self.pieces[..usize::from(self.count).min(MAX_PIECES)]
    }

    #[inline]
    pub fn steps(&self) -> impl Iterator<Item = Step> + '_ {
        self.pieces().iter().map(|piece| piece.step())
    }

    /// Each different piece once.
    #[inline]
    pub fn distinct(&self) -> impl Iterator<Item = Piece> + '_ {
        self.pieces().chunk_by(|a, b| a == b).map(|run| run[0])
    }

    /// Its pieces in their slots, with each that stands on another left out as [absent](Piece::ABSENT).
    #[inline]
    pub fn distinct_slots(&self) -> [Piece; MAX_PIECES] {
        let is_repeat = |at: usize| at > 0 && self.pieces[at] == self.pieces[at - 1];
        std::array::from_fn(|at| if is_repeat(at) { Piece::ABSENT } else { self.pieces[at] })
    }

    /// How many of its pieces sort before this one.
    #[inline]
    pub fn count_before(&self, piece: Piece) -> usize {
        self.pieces.partition_point(|&own| own < piece)
    }

    #[inline]
    pub fn hindmost(&self) -> Step {
        self.pieces[0].step()
    }

    #[inline]
    pub fn count_of(&self, piece: Piece) -> usize {
        self.pieces().iter().filter(|&&own| own == piece).count()
    }

    /// The sum of its steps.
    #[inline]
    pub fn progress(&self) -> usize {
        self.steps().map(Step::number).sum()
    }

    #[inline]
    pub fn has(&self, mark: Mark) -> bool {
        self.marks >> mark.0 & 1 == 1
    }

    #[inline]
    pub fn set(&mut self, mark: Mark, on: bool) {
        self.marks = self.marks & !(1 << mark.0) | u8::from(on) << mark.0;
    }

    #[inline]
    pub fn count(&self, counter: Counter) -> u8 {
        (self.counts >> (4 * counter.0)) as u8 & MAX_COUNT
    }

    #[inline]
    pub fn set_count(&mut self, counter: Counter, count: u8) {
        self.counts ^= u16::from(self.count(counter) ^ count) << (4 * counter.0);
    }

    #[inline]
    pub fn place(&self) -> Option<Place> {
        usize::from(self.marks >> Self::PLACE_SHIFT).checked_sub(1).map(|index| Place::ALL[index])
    }

    #[inline]
    pub fn take_place(&mut self, place: Place) {
        self.marks = self.marks & ((1 << Self::PLACE_SHIFT) - 1) | (place as u8 + 1) << Self::PLACE_SHIFT;
    }

    /// Whether a house rule has put the seat out of the game.
    #[inline]
    pub fn is_out(&self) -> bool {
        self.has(Self::OUT)
    }

    /// Takes its pieces off the board for good.
    pub fn put_out(&mut self) {
        self.pieces[..self.count.into()].fill(Piece::WAITING);
        self.set(Self::OUT, true);
    }

    /// Turns one `old` piece into `new`, keeping the order.
    #[inline]
    pub fn replace(&mut self, old: Piece, new: Piece) {
        let Some(mut at) = self.pieces.iter().position(|&piece| piece == old) else { return };
        while at + 1 < MAX_PIECES && self.pieces[at + 1] < new {
            self.pieces[at] = self.pieces[at + 1];
            at += 1;
        }
        while at > 0 && self.pieces[at - 1] > new {
            self.pieces[at] = self.pieces[at - 1];
            at -= 1;
        }
        self.pieces[at] = new;
    }

    /// All of it in one number, which is quicker to compare and to hash than its parts.
    #[inline]
    fn bits(&self) -> u128 {
        let mut bytes = [0; 16];
        for (byte, piece) in bytes.iter_mut().zip(self.pieces) {
            *byte = piece.0;
        }
        let [low, high] = self.counts.to_le_bytes();
        bytes[MAX_PIECES..].copy_from_slice(&[low, high, self.count, self.marks]);
        u128::from_le_bytes(bytes)
    }
}

impl PartialEq for Side {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.bits() == other.bits()
    }
}

impl Hash for Side {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u128(self.bits());
    }
}

/// Every piece and mark, and the seat to move. It has meaning only under the
/// [`Rules`](crate::engine::Rules) that made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    sides: [Side; MAX_SEATS],
    mover: Seat,
    /// The turn is that of the mover's partner, who has finished and throws for it.
    #[doc(hidden)]
    pub is_partners_turn: bool,
    /// The repeat throws in a row, where each is moved at once and the rules limit them.
    #[doc(hidden)]
    pub repeats: u8,
}

impl Position {
    /// The seat whose pieces move next.
    #[inline]
    pub fn mover(&self) -> Seat {
        self.mover
    }

    /// The seat whose turn it is: the mover, or a partner who has finished and throws for it.
    #[inline]
    pub fn thrower(&self) -> Seat {
        if self.is_partners_turn { self.mover.opposite() } else { self.mover }
    }

    /// Where a seat has finished, if it has and the rules play on.
    #[inline]
    pub fn place(&self, seat: Seat) -> Option<Place> {
        self.side(seat).place()
    }

    /// Whether a house rule has put a seat out of the game.
    #[inline]
    pub fn is_out(&self, seat: Seat) -> bool {
        self.side(seat).is_out()
    }

    /// The steps of a seat's pieces, in ascending order.
    #[inline]
    pub fn steps(&self, seat: Seat) -> impl Iterator<Item = Step> + '_ {
        self.side(seat).steps()
    }
}

#[doc(hidden)]
impl Position {
    #[inline]
    pub fn new(sides: &[Side], mover: Seat) -> Self {
        let empty = Side::new(&[]);
        let sides = std::array::from_fn(|seat| sides.get(seat).copied().unwrap_or(empty));
        Self { sides, mover, is_partners_turn: false, repeats: 0 }
    }

    #[inline]
    pub fn with_mover(mut self, mover: Seat) -> Self {
        self.hand_over(mover);
        self
    }

    /// Starts this seat's own turn.
    #[inline]
    pub fn hand_over(&mut self, mover: Seat) {
        (self.mover, self.is_partners_turn, self.repeats) = (mover, false, 0);
    }

    #[inline]
    pub fn side(&self, seat: Seat) -> &Side {
        &self.sides[seat.index()]
    }

    #[inline]
    pub fn side_mut(&mut self, seat: Seat) -> &mut Side {
        &mut self.sides[seat.index()]
    }

    /// The sum of the steps of these seats.
    #[inline]
    pub fn progress(&self, seats: Seats) -> usize {
        seats.map(|seat| self.side(seat).progress()).sum()
    }
}
