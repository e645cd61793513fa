//! Repeatable chance.
//!
//! Saved games depend on every constant here. The generator is SplitMix64,
//! spelt out so that no library release can change a seed's throws.

use std::fmt;

use crate::board::Seat;

const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;
/// The draws set aside for one roll. It is odd, so that rolls differ in their low bits too.
const STRETCH: u64 = (1 << 20) + 1;
/// Seeds that the program picks are short enough to type again.
const PICKED_SEEDS: u64 = 1_000_000_000;

#[inline]
fn mix(mut bits: u64) -> u64 {
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

/// The number from which all the throws of a game follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(pub u64);

/// How many rolls a seat has had.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RollNumber(pub u32);

impl Seed {
    /// A seed picked at random.
    #[inline]
    pub fn fresh() -> Self {
        Self(rand::random_range(0..PICKED_SEEDS))
    }

    /// Its numbers, for work that has no seats or rolls to keep apart.
    #[inline]
    pub fn stream(self) -> Stream {
        self.streams().of(Seat::FIRST, RollNumber(0))
    }
}

#[doc(hidden)]
impl Seed {
    /// A random seed that is too long to be found by trying each against the throws that it has given.
    #[inline]
    pub fn secret() -> Self {
        Self(rand::random())
    }

    /// The seed of the next game, so that a whole sitting repeats.
    #[inline]
    pub fn following(self) -> Self {
        Self(self.following_in_secret().0 % PICKED_SEEDS)
    }

    #[inline]
    pub fn following_in_secret(self) -> Self {
        self.branch(u64::MAX)
    }

    /// An unrelated seed for each label.
    #[inline]
    pub fn branch(self, label: u64) -> Self {
        Self(mix(mix(self.0 ^ GOLDEN) ^ label))
    }

    #[inline]
    pub fn streams(self) -> Streams {
        Streams(mix(self.0))
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// All the draws of a seed: one sequence, in which each seat's each roll has a stretch of its own.
#[derive(Clone, Copy, Debug)]
pub struct Streams(u64);

impl Streams {
    /// The draws of one roll. They do not depend on what happened in any other.
    #[inline]
    pub fn of(self, seat: Seat, roll: RollNumber) -> Stream {
        let stretch = u64::from(roll.0) << 2 | seat.index() as u64;
        Stream(self.0.wrapping_add(stretch.wrapping_mul(STRETCH.wrapping_mul(GOLDEN))))
    }
}

/// An endless run of uniform draws.
#[derive(Clone, Debug, Default)]
pub struct Stream(u64);

impl Stream {
    /// The next 64 random bits.
    #[inline]
    pub fn draw(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(GOLDEN);
        mix(self.0)
    }

    /// A number from 0 up to 1. The top 53 bits are all that a float can hold.
    #[inline]
    pub fn fraction(&mut self) -> f64 {
        (self.draw() >> 11) as f64 / (1u64 << 53) as f64
    }

    /// A number from 0 to one less than `bound`.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.draw()) * bound as u128) >> 64) as usize
    }
}
