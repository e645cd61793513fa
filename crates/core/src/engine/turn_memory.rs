//! What a turn keeps of its own past. It ends with the turn, so it is in no position and no table.

use std::hash::{Hash, Hasher};

use crate::board::Step;
use crate::dice::{Hand, Throw};

/// Only so many of the latest throws and moves are kept.
const MAX_THROWN: usize = 12;
const MAX_MOVED: usize = 8;
/// Any further bonuses in one hand count as thrown.
const MAX_HELD_BONUSES: usize = 8;
/// A bonus can earn another, so without a limit a turn could be endless.
const MAX_BONUSES: u8 = 64;
const MAX_SPARE_THROWS: u8 = 15;

/// One piece's move, earlier in the turn.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PastMove {
    pub from: Step,
    pub to: Step,
    /// What the move spent in all, or [`Throw::ZERO`] if no one throw is worth that.
    pub throw: Throw,
    pub cuts: u8,
    /// No roll has come since.
    pub is_of_this_roll: bool,
}

impl PastMove {
    const NONE: Self =
        Self { from: Step::WAITING, to: Step::WAITING, throw: Throw::ZERO, cuts: 0, is_of_this_roll: false };
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Counts {
    thrown: u8,
    moved: u8,
    /// Earned throws besides the next, where they add up.
    spare_throws: u8,
    /// Since the last roll.
    bonuses_given: u8,
    bonuses_held: u8,
    /// The last throw repeated only as another try for an entry.
    is_trying: bool,
}

/// Throws and moves are kept only where a hook asks for them, since they multiply the states of a turn.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct TurnMemory {
    counts: Counts,
    thrown: [Throw; MAX_THROWN],
    moved: [PastMove; MAX_MOVED],
    bonuses: [Throw; MAX_HELD_BONUSES],
}

/// Adds to the first `count` items. Where there is no room, the oldest goes.
fn push<T: Copy>(items: &mut [T], count: &mut u8, item: T) {
    if usize::from(*count) == items.len() {
        items.rotate_left(1);
    } else {
        *count += 1;
    }
    items[usize::from(*count) - 1] = item;
}

#[doc(hidden)]
impl TurnMemory {
    pub const EMPTY: Self = Self {
        counts: Counts {
            thrown: 0,
            moved: 0,
            spare_throws: 0,
            bonuses_given: 0,
            bonuses_held: 0,
            is_trying: false,
        },
        thrown: [Throw::ZERO; MAX_THROWN],
        moved: [PastMove::NONE; MAX_MOVED],
        bonuses: [Throw::ZERO; MAX_HELD_BONUSES],
    };

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.counts == Counts::default()
    }

    #[inline]
    pub fn clear(&mut self) {
        self.counts = Counts::default();
    }

    pub fn thrown(&self) -> &[Throw] {
        &self.thrown[..self.counts.thrown.into()]
    }

    pub fn moved(&self) -> &[PastMove] {
        &self.moved[..self.counts.moved.into()]
    }

    #[inline]
    pub fn spare_throws(&self) -> u8 {
        self.counts.spare_throws
    }

    pub(super) fn note_throw(&mut self, throw: Throw) {
        push(&mut self.thrown, &mut self.counts.thrown, throw);
    }

    pub(super) fn note_move(&mut self, past: PastMove) {
        push(&mut self.moved, &mut self.counts.moved, past);
    }

    pub(super) fn take_moves_of(&mut self, other: &Self) {
        self.moved = other.moved;
        self.counts.moved = other.counts.moved;
    }

    #[inline]
    pub(super) fn set_spare_throws(&mut self, count: u8) {
        self.counts.spare_throws = count.min(MAX_SPARE_THROWS);
    }

    /// The bonuses that are still in the hand.
    pub fn bonuses(&self) -> &[Throw] {
        &self.bonuses[..self.counts.bonuses_held.into()]
    }

    /// Notes a bonus, unless that would pass the limit.
    pub(super) fn take_bonus(&mut self, bonus: Throw) -> bool {
        let has_room = self.counts.bonuses_given < MAX_BONUSES;
        if has_room {
            self.counts.bonuses_given += 1;
            push(&mut self.bonuses, &mut self.counts.bonuses_held, bonus);
        }
        has_room
    }

    pub(super) fn bonuses_given(&self) -> u8 {
        self.counts.bonuses_given
    }

    pub(super) fn set_bonuses(&mut self, held: &[Throw], given: u8) {
        self.counts.bonuses_held = 0;
        for &bonus in held {
            push(&mut self.bonuses, &mut self.counts.bonuses_held, bonus);
        }
        self.counts.bonuses_given = given;
    }

    /// Forgets the bonuses that have left the hand. Of two equal throws, the one that was thrown goes first.
    #[inline]
    pub(super) fn keep_bonuses_of(&mut self, hand: &Hand) {
        let before = self.bonuses;
        for &bonus in &before[..std::mem::take(&mut self.counts.bonuses_held).into()] {
            if self.bonuses().iter().filter(|&&kept| kept == bonus).count() < hand.count(bonus) {
                push(&mut self.bonuses, &mut self.counts.bonuses_held, bonus);
            }
        }
    }

    /// As it is once the moves are over, with this `hand` kept.
    #[inline]
    pub(super) fn close_moves(&mut self, hand: &Hand) {
        self.counts.bonuses_given = 0;
        self.keep_bonuses_of(hand);
    }

    /// As it goes into a roll that the turn has earned, with this `hand` kept.
    #[inline]
    pub(super) fn close_roll(&mut self, hand: &Hand) {
        self.close_moves(hand);
        for past in &mut self.moved[..self.counts.moved.into()] {
            past.is_of_this_roll = false;
        }
    }

    pub(super) fn is_trying(&self) -> bool {
        self.counts.is_trying
    }

    pub(super) fn set_trying(&mut self, is_trying: bool) {
        self.counts.is_trying = is_trying;
    }
}

impl TurnMemory {
    /// It is kept out of line, since most memories are empty and every search compares and hashes them.
    #[cold]
    fn lists(&self) -> (&[Throw], &[PastMove], &[Throw]) {
        (self.thrown(), self.moved(), self.bonuses())
    }
}

impl PartialEq for TurnMemory {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.counts == other.counts && (self.is_empty() || self.lists() == other.lists())
    }
}

impl Eq for TurnMemory {}

impl Hash for TurnMemory {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        if !self.is_empty() {
            self.lists().hash(state);
        }
    }
}
