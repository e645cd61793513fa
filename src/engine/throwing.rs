//! From throws to a hand. The engine is handed its throws.

use super::{Cast, Rules};
use crate::board::Step;
use crate::dice::{Hand, Throw, Throws};
use crate::position::Position;
use crate::problem::Problem;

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
    pub(crate) fn cast(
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
        if let Some(worth) = cast.worth {
            kept.add(worth);
        }
        Ok(cast)
    }

    /// Turns the throws kept into the hand.
    #[inline]
    pub(crate) fn close(&self, position: &Position, kept: &mut Hand) -> Result<(), Problem> {
        if let Some(hooks) = self.hooks(self.hooked.hand) {
            *kept = hooks.hand(kept, position)?;
        }
        Ok(())
    }
}
