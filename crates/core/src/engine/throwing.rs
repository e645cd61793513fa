//! From throws to a hand. The engine is handed its throws.
//!
//! A *fall* is one throwing of all the dice. It gives one throw, or one for each die that is played apart.
//! A *roll* is all the throwing that comes between two moves: every repeat throw in a row, or
//! just one fall where each is moved before the next.

use super::{Cast, Event, Owed, Rules, Turn};
use crate::board::Step;
use crate::dice::{Fall, Hand, MAX_THROWS_A_TURN, Scores, Throw, Throws};
use crate::position::Position;
use crate::problem::Problem;

impl Rules {
    /// The turn after a roll that came to this hand. `turn` is one that
    /// [`end_turn`](Self::end_turn) gave, and what it still holds is kept.
    pub fn with_roll(&self, turn: &Turn, rolled: Hand) -> Turn {
        let mut turn = *turn;
        if self.spec().throw_by_throw && !rolled.is_empty() {
            let repeats = self.dice().repeats_after(&rolled);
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
                let cast = Cast::plain(shown, self.dice().repeats().has(shown));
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
            let Some(fall) = self.dice().fall(&mut next) else { return Ok(false) };
            let tell_of = |cast| tell(Event::Thrown { seat, cast });
            let again = self.take_fall(&turn.position, &mut turn.hand, needed, fall, in_a_row, tell_of)?;
            if self.spec().throw_by_throw {
                self.note_repeat(turn, again);
                break;
            }
            if !again {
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

    /// Adds the throws of a fall to those kept, and says whether it earns another. It follows `in_a_row` repeats.
    #[inline(always)]
    pub fn take_fall(
        &self,
        position: &Position,
        kept: &mut Hand,
        needed: Throws,
        fall: &Fall,
        in_a_row: usize,
        mut tell: impl FnMut(Cast),
    ) -> Result<bool, Problem> {
        let mut one;
        let mut several;
        let casts: &mut [Cast] = if let [shown] = fall.throws[..] {
            one = [self.plain_cast(fall, shown)];
            &mut one
        } else {
            several = self.plain_casts(fall);
            &mut several
        };
        if self.hooked.throw {
            self.amend_casts(casts, kept, position)?;
        }
        let again = casts.iter().any(|cast| cast.again);
        let is_one_too_many = again && self.is_one_too_many(in_a_row);
        if is_one_too_many && self.spec().limit_loses_hand() {
            *kept = Hand::EMPTY;
        }
        let is_needed = |cast: &Cast| cast.worth.is_some_and(|worth| needed.has(worth));
        let is_too_early = !needed.is_empty() && kept.is_empty() && !casts.iter().any(is_needed);
        for cast in casts {
            cast.is_one_too_many = is_one_too_many;
            cast.again = again && !is_one_too_many;
            cast.worth = cast.worth.filter(|_| !is_one_too_many && !is_too_early);
            if let Some(worth) = cast.worth {
                kept.add(worth);
                if cast.is_twice {
                    kept.add(worth);
                }
            }
            tell(*cast);
        }
        Ok(again && !is_one_too_many)
    }

    /// What one throw of a fall comes to before any house rule.
    #[inline(always)]
    fn plain_cast(&self, fall: &Fall, shown: Throw) -> Cast {
        Cast {
            worth: (shown != Throw::ZERO).then_some(shown),
            is_twice: fall.is_twice,
            faces: if self.dice().long().is_some() { fall.shown } else { Scores::NONE },
            ..Cast::plain(shown, fall.again)
        }
    }

    /// The same for all its throws.
    pub(crate) fn plain_casts(&self, fall: &Fall) -> Vec<Cast> {
        fall.throws.iter().map(|&shown| self.plain_cast(fall, shown)).collect()
    }

    #[inline(never)]
    fn amend_casts(&self, casts: &mut [Cast], kept: &Hand, position: &Position) -> Result<(), Problem> {
        for hooks in self.scripts_with(|hooked| hooked.throw) {
            for cast in &mut *casts {
                *cast = hooks.throw(*cast, kept, position)?;
            }
        }
        Ok(())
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
