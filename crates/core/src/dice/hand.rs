//! The throws that a seat holds.

use std::fmt;
use std::hash::{Hash, Hasher};

use super::throw::{THROW_KINDS, Throw, Throws};

/// The throws that a seat has yet to play. Their order does not matter, and
/// it keeps at most 255 of each. Collect throws to make one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hand {
    kinds: Throws,
    counts: [u8; THROW_KINDS],
}

impl Hand {
    /// A hand with no throws.
    pub const EMPTY: Self = Self { kinds: Throws::NONE, counts: [0; THROW_KINDS] };

    /// The throws, in the order of [`Throw`].
    #[inline]
    pub fn throws(&self) -> impl Iterator<Item = Throw> + '_ {
        self.kinds.flat_map(|throw| std::iter::repeat_n(throw, self.count(throw)))
    }

    /// How many of this throw it holds.
    #[inline]
    pub fn count(&self, throw: Throw) -> usize {
        self.counts[throw.index()].into()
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
        self.kinds = self.kinds.or(Throws::only(throw));
        self.counts[throw.index()] = self.counts[throw.index()].saturating_add(1);
    }

    #[inline]
    pub fn remove(&mut self, throw: Throw) {
        let left = self.counts[throw.index()].saturating_sub(1);
        self.counts[throw.index()] = left;
        self.kinds = self.kinds.without(if left == 0 { Throws::only(throw) } else { Throws::NONE });
    }

    #[inline]
    pub fn with_all(mut self, others: &Self) -> Self {
        for throw in others.throws() {
            self.add(throw);
        }
        self
    }

    /// The throw that a number means. That is the usual one, unless the hand holds only its namesake.
    pub fn meant_by(&self, throw: Throw) -> Throw {
        throw.namesake().filter(|&other| !self.kinds.has(throw) && self.kinds.has(other)).unwrap_or(throw)
    }

    #[inline]
    pub fn without(mut self, throw: Throw) -> Self {
        self.remove(throw);
        self
    }
}

impl Hash for Hand {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        let mixed =
            |all: u64, throw: Throw| all.rotate_left(13) ^ (throw.index() << 6 ^ self.count(throw)) as u64;
        state.write_u64(self.kinds.fold(0, mixed));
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
