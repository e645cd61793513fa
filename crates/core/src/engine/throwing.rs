//! From throws to a hand. The engine is handed its throws.
//!
//! A *roll* is all the throwing that comes between two moves: every repeat throw in a row, or
//! just one throw where each is moved before the next.

use super::{Cast, Event, Owed, Rules, Turn};
use crate::board::Step;
use crate::dice::{Hand, MAX_THROWS_A_TURN, Throw, Throws};
use crate::position::Position;
use crate::problem::Problem;

impl Rules {
    /// The turn after a roll that came to this hand. `turn` is one that
    /// [`end_turn`](Self::end_turn) gave, and what it still holds is kept.
    pub fn with_roll(&self, turn: &Turn, rolled: Hand) -> Turn {
        let mut turn = *turn;
        if self.spec().throw_by_throw && !rolled.is_empty() {
            let repeats = !rolled.kinds().and(self.dice().repeats()).is_empty();
            let is_lost = repeats && self.is_one_too_many(turn.position.repeats.into());
            self.note_repeat(&mut turn, repeats && !is_lost);
            if is_lost {
                return turn;
            }
        }
        Turn { hand: rolled.with_all(&turn.hand), ..turn }
    }

    /// Rolls for the mover. It is false if `next` ran out of throws. After that, or an error, the turn is spoilt.
    #[inline(always)]
    pub fn roll(
        &self,
        turn: &mut Turn,
        mut next: impl FnMut() -> Option<Throw>,
        mut tell: impl FnMut(Event),
    ) -> Result<bool, Problem> {
        if self.has_plain_rolls {
            for _ in 0..MAX_THROWS_A_TURN {
                let Some(shown) = next() else { return Ok(false) };
                let cast = Cast { worth: Some(shown), ..self.plain_cast(shown) };
                turn.hand.add(shown);
                tell(Event::Thrown { seat: turn.position.mover(), cast });
                if !cast.again {
                    break;
                }
            }
            return Ok(true);
        }
        // Hooks and the limit see only this roll.
        let mut left = None;
        if !turn.hand.is_empty() {
            left = Some(Box::new(turn.hand));
            turn.hand = Hand::EMPTY;
        }
        let seat = turn.position.mover();
        let needed = self.needed_first(&turn.position);
        for in_a_row in turn.position.repeats.into()..MAX_THROWS_A_TURN {
            let Some(shown) = next() else { return Ok(false) };
            let cast = self.cast(&turn.position, &mut turn.hand, needed, shown, in_a_row)?;
            tell(Event::Thrown { seat, cast });
            if self.spec().throw_by_throw {
                self.note_repeat(turn, cast.again);
                break;
            }
            if !cast.again {
                break;
            }
        }
        if self.hooked.hand {
            let kept = turn.hand;
            self.close(&turn.position, &mut turn.hand)?;
            if turn.hand != kept {
                tell(Event::HandChanged { seat, hand: turn.hand });
            }
        }
        if let Some(left) = left {
            turn.hand = turn.hand.with_all(&left);
        }
        Ok(true)
    }
}

#[doc(hidden)]
impl Rules {
    /// Notes whether a throw that is moved at once has earned another.
    #[inline]
    fn note_repeat(&self, turn: &mut Turn, repeats: bool) {
        turn.owed = if repeats { Owed::AfterPlay } else { Owed::Nothing };
        turn.position.repeats =
            if repeats && self.spec().repeat_limit > 0 { turn.position.repeats + 1 } else { 0 };
    }

    /// Whether a repeat throw that follows so many others is lost.
    #[inline]
    fn is_one_too_many(&self, in_a_row: usize) -> bool {
        in_a_row + 1 == self.spec().repeat_limit
    }

    /// The throws before which all others are lost; none, if the mover needs none.
    #[inline]
    pub fn needed_first(&self, position: &Position) -> Throws {
        let side = position.side(position.mover());
        let is_off_board = |step| step == Step::WAITING || step == self.home();
        if self.spec().lose_throws_before_entry && side.steps().all(is_off_board) {
            self.entry_throws(side)
        } else {
            Throws::NONE
        }
    }

    /// Adds one throw to those kept. It follows `in_a_row` repeat throws.
    #[inline(always)]
    pub fn cast(
        &self,
        position: &Position,
        kept: &mut Hand,
        needed: Throws,
        shown: Throw,
        in_a_row: usize,
    ) -> Result<Cast, Problem> {
        let mut cast = self.plain_cast(shown);
        for hooks in self.scripts_with(|hooked| hooked.throw) {
            cast = hooks.throw(cast, kept, position)?;
        }
        if self.is_one_too_many(in_a_row) && cast.again {
            if self.spec().limit_loses_hand() {
                *kept = Hand::EMPTY;
            }
            return Ok(Cast { shown, worth: None, again: false, is_one_too_many: true });
        }
        if !needed.is_empty() && kept.is_empty() {
            cast.worth = cast.worth.filter(|&worth| needed.has(worth));
        }
        if let Some(worth) = cast.worth {
            kept.add(worth);
        }
        Ok(cast)
    }

    /// What a throw comes to before any house rule.
    #[inline(always)]
    pub(crate) fn plain_cast(&self, shown: Throw) -> Cast {
        let worth = (shown != Throw::ZERO).then_some(shown);
        let again = self.dice().repeats().has(shown);
        Cast { shown, worth, again, is_one_too_many: false }
    }

    /// Turns the throws kept into the hand.
    #[inline]
    pub fn close(&self, position: &Position, kept: &mut Hand) -> Result<(), Problem> {
        for hooks in self.scripts_with(|hooked| hooked.hand) {
            *kept = hooks.hand(kept, position)?;
        }
        Ok(())
    }
}
