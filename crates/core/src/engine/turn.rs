//! A turn and its parts: its throws, and how the game may end in it.

use std::hash::{Hash, Hasher};

use serde::{Deserialize, Serialize};

use super::TurnMemory;
use crate::board::Seats;
use crate::dice::{Hand, Scores, Throw};
use crate::position::Position;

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

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// These seats won: one, or two partners. After a forfeit, all that are left.
    Won(Seats),
    /// Nobody won.
    Drawn(Draw),
}

/// Why a game is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

/// Turns that differ only in what they have earned are too rare to be worth telling apart here.
impl Hash for Turn {
    #[inline(always)]
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.position, &self.hand, &self.memory).hash(state);
    }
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

    /// How many of the throws in hand are not bonuses.
    pub fn thrown_in_hand(&self) -> usize {
        self.hand.len().saturating_sub(self.memory.bonuses().len())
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
