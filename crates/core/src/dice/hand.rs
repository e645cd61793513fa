//! A throw, and the throws that a seat holds.

use std::fmt;
use std::hash::{Hash, Hasher};

#[doc(hidden)]
pub const MAX_THROW: usize = 63;

/// What one throw is worth, from 1 to 63. Some dice also show 0, which never joins a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Throw(u8);

impl Throw {
    /// What dice show when they score nothing.
    pub const ZERO: Self = Self(0);

    /// The throw that dice can show with this value, which may be 0.
    #[doc(hidden)]
    #[inline]
    pub fn shown(value: usize) -> Option<Self> {
        Self::new(value).or((value == 0).then_some(Self::ZERO))
    }

    /// The throw with this value, if it is from 1 to 63.
    #[inline]
    pub fn new(value: usize) -> Option<Self> {
        (1..=MAX_THROW).contains(&value).then_some(Self(value as u8))
    }

    /// How many steps it moves a single piece.
    #[inline]
    pub fn value(self) -> usize {
        // The mask changes nothing, and spares every table a bounds check.
        usize::from(self.0) & MAX_THROW
    }
}

impl fmt::Display for Throw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A set of different throws, which iterates in ascending order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Throws(u64);

impl Throws {
    /// Whether the throw is one of these.
    #[inline]
    pub fn has(self, throw: Throw) -> bool {
        self.0 >> throw.0 & 1 == 1
    }

    /// Whether it holds no throw.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

#[doc(hidden)]
impl Throws {
    pub const NONE: Self = Self(0);

    pub const ALL: Self = Self(!1);

    #[inline]
    pub fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    #[inline]
    pub fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Those worth no more than `value`. For 3 the mask is `1111`: bits 0 to 3.
    #[inline]
    pub fn up_to(self, value: usize) -> Self {
        Self(self.0 & u64::MAX >> (MAX_THROW - value.min(MAX_THROW)))
    }
}

impl Iterator for Throws {
    type Item = Throw;

    #[inline]
    fn next(&mut self) -> Option<Throw> {
        let throw = (self.0 != 0).then(|| Throw(self.0.trailing_zeros() as u8));
        self.0 &= self.0.wrapping_sub(1);
        throw
    }
}

impl FromIterator<Throw> for Throws {
    fn from_iter<I: IntoIterator<Item = Throw>>(throws: I) -> Self {
        Self(throws.into_iter().fold(0, |set, throw| set | 1 << throw.0))
    }
}

/// The throws that a seat has yet to play. Their order does not matter, and
/// it keeps at most 255 of each. Collect throws to make one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hand {
    kinds: Throws,
    counts: [u8; MAX_THROW + 1],
}

impl Hand {
    /// A hand with no throws.
    pub const EMPTY: Self = Self { kinds: Throws::NONE, counts: [0; MAX_THROW + 1] };

    /// The throws, in ascending order.
    #[inline]
    pub fn throws(&self) -> impl Iterator<Item = Throw> + '_ {
        self.kinds.flat_map(|throw| std::iter::repeat_n(throw, self.count(throw)))
    }

    /// How many of this throw it holds.
    #[inline]
    pub fn count(&self, throw: Throw) -> usize {
        self.counts[throw.value()].into()
    }

    /// How many throws it holds.
    #[inline]
    pub fn len(&self) -> usize {
        self.kinds.map(|throw| self.count(throw)).sum()
    }

    /// Whether it holds no throw.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.kinds.is_empty()
    }
}

#[doc(hidden)]
impl Hand {
    #[inline]
    pub fn kinds(&self) -> Throws {
        self.kinds
    }

    #[inline]
    pub fn add(&mut self, throw: Throw) {
        self.kinds.0 |= 1 << throw.0;
        self.counts[throw.value()] = self.counts[throw.value()].saturating_add(1);
    }

    #[inline]
    pub fn remove(&mut self, throw: Throw) {
        let left = self.counts[throw.value()].saturating_sub(1);
        self.counts[throw.value()] = left;
        self.kinds.0 &= !(u64::from(left == 0) << throw.0);
    }

    #[inline]
    pub fn with_all(mut self, others: &Self) -> Self {
        for throw in others.throws() {
            self.add(throw);
        }
        self
    }

    #[inline]
    pub fn without(mut self, throw: Throw) -> Self {
        self.remove(throw);
        self
    }
}

impl Hash for Hand {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let counts = self.kinds.fold(0u64, |all, throw| all.rotate_left(7) ^ self.count(throw) as u64);
        state.write_u64(self.kinds.0);
        state.write_u64(counts);
    }
}

impl FromIterator<Throw> for Hand {
    fn from_iter<I: IntoIterator<Item = Throw>>(throws: I) -> Self {
        let mut hand = Self::EMPTY;
        for throw in throws.into_iter().filter(|&throw| throw != Throw::ZERO) {
            hand.add(throw);
        }
        hand
    }
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&crate::text::joined(self.throws(), ","))
    }
}
