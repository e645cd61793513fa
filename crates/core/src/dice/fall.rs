//! The ways in which dice can fall when they are thrown together.

use std::fmt;
use std::ops::Deref;

use super::{Face, Hand, Throw};
use crate::text::joined;

#[doc(hidden)]
pub const MAX_DICE: usize = 6;

/// A number for each of a few dice, in ascending order. It prints as `0+4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Scores {
    scores: [Throw; MAX_DICE],
    count: u8,
}

#[doc(hidden)]
impl Scores {
    pub const NONE: Self = Self { scores: [Throw::ZERO; MAX_DICE], count: 0 };

    /// These and one more, unless that would pass [`MAX_DICE`].
    pub fn with(mut self, score: Throw) -> Option<Self> {
        *self.scores.get_mut(usize::from(self.count))? = score;
        self.count += 1;
        self.scores[..self.count.into()].sort_unstable();
        Some(self)
    }

    pub fn only(score: Throw) -> Self {
        let mut scores = Self { count: 1, ..Self::NONE };
        scores.scores[0] = score;
        scores
    }

    /// Reads them as they print, in any order.
    pub fn parse(text: &str) -> Option<Self> {
        text.split('+').try_fold(Self::NONE, |scores, score| scores.with(Throw::parse(score.trim())?))
    }

    /// Whether there are several, and all are the same.
    pub fn are_doubles(self) -> bool {
        self.len() > 1 && self.first() == self.last()
    }
}

impl Deref for Scores {
    type Target = [Throw];

    #[inline]
    fn deref(&self) -> &[Throw] {
        &self.scores[..usize::from(self.count).min(MAX_DICE)]
    }
}

impl fmt::Display for Scores {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&joined(self.iter(), "+"))
    }
}

/// One way in which all the dice can fall, and what the keys make of it.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fall {
    /// What is thrown to get it: each die's face, or the one throw where the faces do not count.
    pub shown: Scores,
    /// One throw, or one for each die that is played apart.
    pub throws: Scores,
    pub again: bool,
    /// Whether each of its throws joins the hand twice.
    pub is_twice: bool,
    pub chance: f64,
}

impl Fall {
    /// What it puts in a hand before any house rule.
    pub fn hand(&self) -> Hand {
        let twice = if self.is_twice { &self.throws[..] } else { &[] };
        self.throws.iter().chain(twice).copied().collect()
    }
}

/// Dice of which each is thrown by itself, since the rules go by their faces and not only by their total.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq)]
pub struct LongDice {
    /// The sides of each die, in ascending order.
    pub sides: Vec<Throw>,
    pub count: usize,
    pub are_apart: bool,
    pub doubles_again: bool,
    pub doubles_twice: bool,
    /// What a total of nothing counts as.
    pub blank: Throw,
    /// The faces that make a throw of their own, apart from others with their total.
    pub named: Vec<(Scores, Throw)>,
}

impl LongDice {
    /// Every set of faces with its chance, in ascending order. There is none past `most` sets.
    pub fn faces(&self, most: usize) -> Option<Vec<(Scores, f64)>> {
        let mut sets = std::collections::BTreeMap::from([(Scores::NONE, 1.0)]);
        for _ in 0..self.count {
            for (faces, chance) in std::mem::take(&mut sets) {
                for &side in &self.sides {
                    *sets.entry(faces.with(side)?).or_insert(0.0) += chance / self.sides.len() as f64;
                }
            }
            if sets.len() > most {
                return None;
            }
        }
        Some(sets.into_iter().collect())
    }

    /// The throw that these faces add up to, if there is such a throw.
    pub fn total(&self, faces: Scores) -> Option<Throw> {
        match faces.iter().map(|face| face.steps()).sum() {
            0 => Some(self.blank),
            total => Throw::of_steps(total),
        }
    }

    /// The throws that these faces give.
    pub fn throws(&self, faces: Scores) -> Option<Scores> {
        if self.are_apart {
            return Some(faces);
        }
        let named = self.named.iter().find(|(named, _)| *named == faces).map(|&(_, throw)| throw);
        named.or_else(|| self.total(faces)).map(Scores::only)
    }

    /// Each way in which they can fall, where these are the throws.
    pub(super) fn falls(&self, throws: &[Face]) -> Vec<Fall> {
        let fall = |(shown, chance): (Scores, f64)| {
            let given = self.throws(shown)?;
            let is_a_repeat = throws.iter().any(|face| face.again && given.contains(&face.throw));
            Some(Fall {
                shown,
                throws: given,
                again: is_a_repeat || (self.doubles_again && shown.are_doubles()),
                is_twice: self.doubles_twice && shown.are_doubles(),
                chance,
            })
        };
        self.faces(usize::MAX).into_iter().flatten().filter_map(fall).collect()
    }
}
