//! A throw, and a set of throws.

use std::fmt;

#[doc(hidden)]
pub const MAX_THROW: usize = 63;
/// The most that a backward throw moves, and the highest value that two throws can share.
#[doc(hidden)]
pub const MAX_UNUSUAL_THROW: usize = 16;
/// A table by [`Throw::index`] has so many entries.
#[doc(hidden)]
pub const THROW_KINDS: usize = MAX_THROW + 1 + 2 * MAX_UNUSUAL_THROW;

const FIRST_BACKWARD: u8 = MAX_THROW as u8 + 1;
const FIRST_NAMESAKE: u8 = FIRST_BACKWARD + MAX_UNUSUAL_THROW as u8;

/// What one throw is worth, from 1 to 63. Some dice also show 0, which never joins a hand.
///
/// Rules may also have a throw that moves backward, which prints as `-1`, and a second throw of some value,
/// which prints as `4*`. [`Dice::word`](super::Dice::word) gives that one's name. They sort after the usual throws.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Throw(u8);

impl Throw {
    /// What dice show when they score nothing.
    pub const ZERO: Self = Self(0);

    /// The throw with this value, if it is from 1 to 63.
    #[inline]
    pub fn new(value: usize) -> Option<Self> {
        (1..=MAX_THROW).contains(&value).then_some(Self(value as u8))
    }

    /// How many steps it moves a single piece, whichever way that is.
    #[inline]
    pub fn value(self) -> usize {
        match self.0 {
            ..FIRST_BACKWARD => self.0.into(),
            unusual => usize::from(unusual - FIRST_BACKWARD) % MAX_UNUSUAL_THROW + 1,
        }
    }

    /// Its value, which is negative if it moves backward.
    #[inline]
    pub fn steps(self) -> i64 {
        if self.is_backward() { -(self.value() as i64) } else { self.value() as i64 }
    }

    /// Whether it moves a piece toward the start.
    #[inline]
    pub fn is_backward(self) -> bool {
        (FIRST_BACKWARD..FIRST_NAMESAKE).contains(&self.0)
    }
}

#[doc(hidden)]
impl Throw {
    /// The throw that dice can show with this value, which may be 0.
    #[inline]
    pub fn shown(value: usize) -> Option<Self> {
        Self::new(value).or((value == 0).then_some(Self::ZERO))
    }

    /// The throw that moves so many steps, from -16 to 63.
    pub fn of_steps(steps: i64) -> Option<Self> {
        let value = usize::try_from(steps.unsigned_abs()).ok()?;
        if steps >= 0 {
            return Self::shown(value);
        }
        (value <= MAX_UNUSUAL_THROW).then(|| Self(FIRST_BACKWARD + value as u8 - 1))
    }

    /// The one throw that these come to, if there is one. A throw alone is itself.
    pub fn total(throws: impl IntoIterator<Item = Self>) -> Option<Self> {
        let mut throws = throws.into_iter();
        let first = throws.next()?;
        let Some(rest) = throws.map(Self::steps).reduce(|sum, steps| sum + steps) else { return Some(first) };
        Self::of_steps(first.steps() + rest).filter(|&total| total != Self::ZERO)
    }

    /// In the order in which they are shown: by their steps, with a namesake after the usual throw.
    pub fn sorted(throws: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let mut throws: Vec<Self> = throws.into_iter().collect();
        throws.sort_unstable_by_key(|&throw| (throw.steps(), throw));
        throws
    }

    /// Reads a throw as it prints.
    pub fn parse(word: &str) -> Option<Self> {
        match word.strip_suffix('*') {
            Some(value) => Self::new(value.parse().ok()?)?.namesake(),
            None => Self::of_steps(word.replace('−', "-").parse().ok()?),
        }
    }

    /// The second throw with this one's value, if there can be one.
    pub fn namesake(self) -> Option<Self> {
        (1..=MAX_UNUSUAL_THROW as u8).contains(&self.0).then(|| Self(FIRST_NAMESAKE + self.0 - 1))
    }

    /// The same throw, where it is known to be neither backward nor a namesake.
    /// The mask changes nothing, and lets the compiler leave out all that those need.
    #[inline(always)]
    pub(crate) fn usual(self) -> Self {
        Self(self.0 & MAX_THROW as u8)
    }

    /// Whether only its name tells it from another throw.
    #[inline]
    pub fn is_namesake(self) -> bool {
        self.0 >= FIRST_NAMESAKE
    }

    #[inline]
    pub fn index(self) -> usize {
        // The limit changes nothing, and spares every table a bounds check.
        usize::from(self.0).min(THROW_KINDS - 1)
    }
}

impl fmt::Display for Throw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_namesake() { f.pad(&format!("{}*", self.value())) } else { self.steps().fmt(f) }
    }
}

/// A set of different throws, which iterates in ascending order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Throws {
    /// A bit for each value.
    usual: u64,
    /// A bit for each backward throw, and then for each namesake.
    unusual: u32,
}

impl Throws {
    /// Whether the throw is one of these.
    #[inline]
    pub fn has(self, throw: Throw) -> bool {
        !self.and(Self::only(throw)).is_empty()
    }

    /// Whether it holds no throw.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.usual | u64::from(self.unusual) == 0
    }
}

#[doc(hidden)]
impl Throws {
    pub const NONE: Self = Self { usual: 0, unusual: 0 };

    /// Every throw but 0.
    pub const ALL: Self = Self { usual: !1, unusual: !0 };

    #[inline]
    pub fn only(throw: Throw) -> Self {
        match throw.0.checked_sub(FIRST_BACKWARD) {
            None => Self { usual: 1 << throw.0, unusual: 0 },
            Some(place) => Self { usual: 0, unusual: 1 << (place % 32) },
        }
    }

    #[inline]
    pub fn and(self, other: Self) -> Self {
        Self { usual: self.usual & other.usual, unusual: self.unusual & other.unusual }
    }

    #[inline]
    pub fn or(self, other: Self) -> Self {
        Self { usual: self.usual | other.usual, unusual: self.unusual | other.unusual }
    }

    #[inline]
    pub fn without(self, other: Self) -> Self {
        Self { usual: self.usual & !other.usual, unusual: self.unusual & !other.unusual }
    }

    /// Those that are neither backward nor a namesake.
    #[inline]
    pub fn usual(self) -> Self {
        Self { unusual: 0, ..self }
    }

    #[inline]
    pub fn any_backward(mut self) -> bool {
        self.any(Throw::is_backward)
    }

    /// Those that move no more than `value` steps. For 3 the mask is `1111`: bits 0 to 3.
    #[inline]
    pub fn up_to(self, value: usize) -> Self {
        let half: u32 = (1 << value.min(MAX_UNUSUAL_THROW)) - 1;
        self.and(Self {
            usual: u64::MAX >> (MAX_THROW - value.min(MAX_THROW)),
            unusual: half << MAX_UNUSUAL_THROW | half,
        })
    }
}

impl Iterator for Throws {
    type Item = Throw;

    #[inline]
    fn next(&mut self) -> Option<Throw> {
        if self.usual != 0 {
            let throw = Throw(self.usual.trailing_zeros() as u8);
            self.usual &= self.usual - 1;
            Some(throw)
        } else if self.unusual != 0 {
            let throw = Throw(FIRST_BACKWARD + self.unusual.trailing_zeros() as u8);
            self.unusual &= self.unusual - 1;
            Some(throw)
        } else {
            None
        }
    }
}

impl FromIterator<Throw> for Throws {
    fn from_iter<I: IntoIterator<Item = Throw>>(throws: I) -> Self {
        throws.into_iter().map(Self::only).fold(Self::NONE, Self::or)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_throw_reads_back_as_it_prints_and_has_its_own_index() {
        let all: Vec<Throw> = Throws::ALL.collect();
        assert_eq!(all.iter().map(|throw| throw.index()).collect::<Vec<_>>(), Vec::from_iter(1..THROW_KINDS));
        for throw in all {
            assert_eq!(Throw::parse(&throw.to_string()), Some(throw));
            assert!(Throws::ALL.up_to(throw.value()).has(throw));
            assert!(!Throws::ALL.up_to(throw.value() - 1).has(throw));
        }
        assert_eq!(["-17", "64", "17*", "0*"].map(Throw::parse), [None; 4]);
    }
}
