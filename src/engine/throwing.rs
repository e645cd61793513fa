//! From throws to a hand. The engine is handed its throws.

use super::Rules;
use crate::board::Step;
use crate::dice::{Hand, MAX_THROWS_A_TURN, Throw, Throws};
use crate::position::Position;
use crate::problem::Problem;

/// One throw, and what the rules make of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cast {
    /// What the dice showed.
    pub shown: Throw,
    /// What goes into the hand, if anything.
    pub worth: Option<Throw>,
    pub again: bool,
}

impl Rules {
    /// The throws before which all others are lost; none, if the mover needs none.
    #[inline]
    pub(crate) fn needed_first(&self, position: &Position) -> Throws {
        let side = position.side(position.mover());
        let is_off_board = |step| step == Step::WAITING || step == self.home();
        if self.spec().lose_throws_before_entry && side.steps().all(is_off_board) {
            self.entry_throws(side)
        } else {
            Throws::NONE
        }
    }

    /// Adds one throw to those kept.
    #[inline]
    pub(super) fn cast(
        &self,
        position: &Position,
        kept: &mut Hand,
        needed: Throws,
        shown: Throw,
    ) -> Result<Cast, Problem> {
        let mut cast = Cast { shown, worth: Some(shown), again: self.dice().repeats().has(shown) };
        if let Some(hooks) = self.hooks(self.hooked.throw) {
            cast = hooks.throw(cast, kept, position)?;
        }
        if !needed.is_empty() && kept.is_empty() {
            cast.worth = cast.worth.filter(|&worth| needed.has(worth));
        }
        cast.worth.into_iter().for_each(|worth| kept.add(worth));
        Ok(cast)
    }

    /// Turns the throws kept into the hand.
    #[inline]
    pub(super) fn close(&self, position: &Position, kept: &mut Hand) -> Result<(), Problem> {
        if let Some(hooks) = self.hooks(self.hooked.hand) {
            *kept = hooks.hand(kept, position)?;
        }
        Ok(())
    }

    /// Throws for as long as the rules allow, into an empty hand.
    #[inline]
    pub(crate) fn roll(
        &self,
        position: &Position,
        hand: &mut Hand,
        mut dice: impl FnMut() -> Result<Throw, Problem>,
        mut watch: impl FnMut(Cast),
    ) -> Result<(), Problem> {
        let needed = self.needed_first(position);
        for _ in 0..MAX_THROWS_A_TURN {
            let cast = self.cast(position, hand, needed, dice()?)?;
            watch(cast);
            if !cast.again {
                break;
            }
        }
        self.close(position, hand)
    }
}
