//! Squares, seats and the tracks that lead each seat to the centre.

use std::fmt;

#[doc(hidden)]
pub const MAX_SEATS: usize = 4;
#[doc(hidden)]
pub const MAX_PIECES: usize = 12;
/// The most files, and the most ranks.
pub const MAX_SIZE: u8 = 25;
/// The largest board that has a usual track.
pub const MAX_SPIRAL_SIZE: u8 = 9;
#[doc(hidden)]
pub const MAX_TRACK: usize = 120;
/// Waiting, every step of the longest track, and home.
pub const MAX_STEPS: usize = MAX_TRACK + 2;

/// A place at the table. Seats print as their number, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seat(u8);

impl Seat {
    /// Seat 1, which sits south.
    pub const FIRST: Self = Self(0);

    /// The seat with this number, from 1 to 4.
    #[inline]
    pub fn new(number: usize) -> Option<Self> {
        (1..=MAX_SEATS).contains(&number).then(|| Self::at(number - 1))
    }

    /// The seat's number, counted from 1.
    #[inline]
    pub fn number(self) -> usize {
        self.index() + 1
    }
}

#[doc(hidden)]
impl Seat {
    pub const SECOND: Self = Self(1);

    #[inline]
    pub fn at(index: usize) -> Self {
        Self(index as u8)
    }

    /// The seat across a table of four.
    #[inline]
    pub fn opposite(self) -> Self {
        Self(self.0 ^ 2)
    }

    #[inline]
    pub fn index(self) -> usize {
        // The remainder changes nothing, and spares every table a bounds check.
        usize::from(self.0) % MAX_SEATS
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// A set of seats. Iterate over it to get them in order.
// Seat 1 is the lowest bit, so `0101` holds seats 1 and 3. Steps and throws are kept the same way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Seats(u8);

impl Seats {
    /// Whether the seat is one of these.
    #[inline]
    pub fn has(self, seat: Seat) -> bool {
        self.0 >> seat.0 & 1 == 1
    }

    /// Whether it holds no seat.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

#[doc(hidden)]
impl Seats {
    #[inline]
    pub fn first(count: usize) -> Self {
        Self((1 << count) - 1)
    }

    #[inline]
    pub fn only(seat: Seat) -> Self {
        Self(1 << seat.0)
    }

    #[inline]
    pub fn with(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }

    #[inline]
    pub fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }
}

impl Iterator for Seats {
    type Item = Seat;

    #[inline]
    fn next(&mut self) -> Option<Seat> {
        let seat = (self.0 != 0).then(|| Seat(self.0.trailing_zeros() as u8));
        // This clears the lowest bit that is set: `0110 & 0101 = 0100`.
        self.0 &= self.0.wrapping_sub(1);
        seat
    }
}

impl FromIterator<Seat> for Seats {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        Self(seats.into_iter().fold(0, |set, seat| set | 1 << seat.0))
    }
}

/// How far a piece has come along its own track: 0 waits, 1 is the entry
/// square, and one more than the centre has come home.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Step(pub u8);

impl Step {
    /// The step of a piece that has yet to enter.
    pub const WAITING: Self = Self(0);
    /// The first square of the track.
    pub const ENTRY: Self = Self(1);

    /// The step as a number.
    #[inline]
    pub fn number(self) -> usize {
        self.0.into()
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A set of steps on one seat's track.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Steps(pub u128);

impl Steps {
    pub fn of(step: Step) -> Self {
        // A look-up is quicker than a 128-bit shift.
        static BITS: [u128; 128] = {
            let mut bits = [0; 128];
            let mut step = 0;
            while step < 128 {
                bits[step] = 1 << step;
                step += 1;
            }
            bits
        };
        Self(BITS[step.number() % 128])
    }

    /// This step and all before it. Step 2 is bit `100`, so they are `1000 - 1 = 111`.
    #[inline]
    pub fn up_to(step: Step) -> Self {
        Self((Self::of(step).0 << 1) - 1)
    }

    #[inline]
    pub fn has(self, step: Step) -> bool {
        self.0 & Self::of(step).0 != 0
    }

    #[inline]
    pub fn add(&mut self, step: Step) {
        self.0 |= Self::of(step).0;
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn and(self, others: Self) -> Self {
        Self(self.0 & others.0)
    }

    #[inline]
    pub fn or(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }

    #[inline]
    pub fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }
}

impl FromIterator<Step> for Steps {
    fn from_iter<I: IntoIterator<Item = Step>>(steps: I) -> Self {
        steps.into_iter().map(Self::of).fold(Self::default(), Self::or)
    }
}

impl Iterator for Steps {
    type Item = Step;

    #[inline]
    fn next(&mut self) -> Option<Step> {
        let step = (self.0 != 0).then(|| Step(self.0.trailing_zeros() as u8));
        self.0 &= self.0.wrapping_sub(1);
        step
    }
}

/// A square of the board, which prints as its name. Its file and rank count from 0 at the south-west corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    #[doc(hidden)]
    pub file: u8,
    #[doc(hidden)]
    pub rank: u8,
}

impl Square {
    /// Reads a name such as `c1` or `C1`. The square may lie off any board.
    pub fn parse(name: &str) -> Option<Self> {
        let name = name.trim().to_ascii_lowercase();
        let (letter, digits) = name.split_at_checked(1)?;
        let file = letter.bytes().next().filter(u8::is_ascii_lowercase)? - b'a';
        let rank = digits.parse::<u8>().ok().filter(|_| !digits.starts_with('+'))?;
        Some(Self { file, rank: rank.checked_sub(1)? })
    }

    #[doc(hidden)]
    #[inline]
    pub fn letter(self) -> char {
        (b'a' + self.file).into()
    }

    /// The squares from this one to `last`, if the two share a file or a rank.
    #[doc(hidden)]
    pub fn run_to(self, last: Self) -> Option<Vec<Self>> {
        let toward = |from: u8, to: u8| from.saturating_add_signed(to.cmp(&from) as i8);
        let next = |at: &Self| {
            (*at != last).then(|| Self { file: toward(at.file, last.file), rank: toward(at.rank, last.rank) })
        };
        let is_straight = self.file == last.file || self.rank == last.rank;
        is_straight.then(|| std::iter::successors(Some(self), next).collect())
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.letter(), self.rank + 1)
    }
}

/// The side of the board at which a seat sits, in the order of play.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    South,
    East,
    North,
    West,
}

impl Edge {
    pub const ALL: [Self; 4] = [Self::South, Self::East, Self::North, Self::West];

    #[inline]
    pub fn of(seat: Seat, seats: usize) -> Self {
        let spacing = if seats == 2 { 2 } else { 1 };
        Self::ALL[seat.index() * spacing % 4]
    }
}

/// The files and ranks on which a board is drawn. It prints as `8×3`.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    pub files: u8,
    pub ranks: u8,
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.files, self.ranks)
    }
}

impl Grid {
    #[inline]
    pub fn square(size: u8) -> Self {
        Self { files: size, ranks: size }
    }

    /// Its longer side.
    #[inline]
    pub fn size(self) -> u8 {
        self.files.max(self.ranks)
    }

    #[inline]
    pub fn is_square(self) -> bool {
        self.files == self.ranks
    }

    /// Whether it has a usual track and usual safe squares.
    #[inline]
    pub fn has_spiral(self) -> bool {
        self.is_square() && self.files % 2 == 1 && (3..=MAX_SPIRAL_SIZE).contains(&self.files)
    }

    #[inline]
    pub fn has(self, square: Square) -> bool {
        square.file < self.files && square.rank < self.ranks
    }

    #[inline]
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.ranks).flat_map(move |rank| (0..self.files).map(move |file| Square { file, rank }))
    }

    /// The square in the middle, if there is one.
    #[inline]
    pub fn centre(self) -> Option<Square> {
        let is_odd = self.files % 2 == 1 && self.ranks % 2 == 1;
        is_odd.then_some(Square { file: self.files / 2, rank: self.ranks / 2 })
    }

    /// How many rings lie outside the square.
    #[inline]
    pub fn ring(self, square: Square) -> u8 {
        let across = self.turned(square, Edge::North);
        square.file.min(square.rank).min(across.file).min(across.rank)
    }

    /// The square with north and south exchanged.
    #[inline]
    pub fn mirrored(self, square: Square) -> Square {
        Square { rank: self.ranks - 1 - square.rank, ..square }
    }

    /// The square with east and west exchanged.
    #[inline]
    pub fn mirrored_sideways(self, square: Square) -> Square {
        Square { file: self.files - 1 - square.file, ..square }
    }

    /// The square that is to `edge` what this one is to the south. East and west need a square grid.
    pub fn turned(self, square: Square, edge: Edge) -> Square {
        let swapped = Square { file: square.rank, rank: square.file };
        match edge {
            Edge::South => square,
            Edge::East => self.mirrored_sideways(swapped),
            Edge::North => self.mirrored(self.mirrored_sideways(square)),
            Edge::West => self.mirrored(swapped),
        }
    }

    /// The middle of each side, and the centre.
    pub fn usual_safe(self) -> Vec<Square> {
        let entry = Square { file: self.files / 2, rank: 0 };
        Edge::ALL.map(|edge| self.turned(entry, edge)).into_iter().chain(self.centre()).collect()
    }

    /// The outer ring anticlockwise from the middle of the south side, then
    /// each inner ring clockwise from its south-west corner.
    pub fn usual_track(self) -> Vec<Square> {
        let ring = |inset: u8| -> Vec<Square> {
            let west = (inset..self.size() - 1 - inset).map(move |rank| Square { file: inset, rank });
            let clockwise = [Edge::South, Edge::West, Edge::North, Edge::East];
            clockwise.iter().flat_map(|&edge| west.clone().map(move |at| self.turned(at, edge))).collect()
        };
        let mut track = ring(0);
        track.reverse();
        track.rotate_left(usize::from(self.size() / 2) - 1);
        track.extend((1..self.size() / 2).flat_map(ring));
        track.extend(self.centre());
        track
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::joined;

    #[test]
    fn the_usual_track_spirals_inward() {
        let track = |size| joined(Grid::square(size).usual_track(), " ");
        assert_eq!(track(3), "b1 c1 c2 c3 b3 a3 a2 a1 b2");
        assert_eq!(track(5), "c1 d1 e1 e2 e3 e4 e5 d5 c5 b5 a5 a4 a3 a2 a1 b1 b2 b3 b4 c4 d4 d3 d2 c2 c3");
        assert!(track(7).ends_with("e2 d2 c2 c3 c4 c5 d5 e5 e4 e3 d3 d4"));
    }
}
