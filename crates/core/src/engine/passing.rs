//! Ending a turn, and who throws next.

use super::{Event, Move, Owed, Refusal, Rules, Turn, TurnContext};
use crate::board::Seat;
use crate::dice::Hand;
use crate::position::Position;
use crate::problem::Problem;

impl Rules {
    /// Ends the turn, and gives the next seat's, with an empty hand. It fails where the rules
    /// make the mover play on.
    ///
    /// A turn that [throws again](Turn::throws_again) does not end: it is given back ready
    /// for [`with_roll`](Self::with_roll).
    pub fn end_turn(&self, turn: &Turn) -> Result<Turn, Problem> {
        if let Some(refusal) = self.why_not_end(turn)? {
            return Err(refusal.into());
        }
        let mut next = *turn;
        self.pass_on(&mut next, &mut |_| {})?;
        Ok(next)
    }

    /// Whether the mover may end the turn now, with what is left of the hand.
    pub fn may_end(&self, turn: &Turn) -> Result<bool, Problem> {
        Ok(self.why_not_end(turn)?.is_none())
    }
}

#[doc(hidden)]
impl Rules {
    /// Why the mover must play on, if it must.
    pub(crate) fn why_not_end(&self, turn: &Turn) -> Result<Option<Refusal>, Problem> {
        if !self.spec().is_compulsory() && !self.hooked.allow_end {
            return Ok(None);
        }
        self.why_not_end_with(turn, &self.moves_to_make(turn)?)
    }

    /// The same, for a turn whose legal moves are known.
    pub(crate) fn why_not_end_with(&self, turn: &Turn, legal: &[Move]) -> Result<Option<Refusal>, Problem> {
        self.why_not_end_among(turn, legal.iter().copied())
    }

    /// Joining twins is never compulsory.
    #[inline]
    fn why_not_end_among(
        &self,
        turn: &Turn,
        legal: impl Iterator<Item = Move> + Clone,
    ) -> Result<Option<Refusal>, Problem> {
        if legal.clone().all(Move::is_join) {
            return Ok(None);
        }
        if self.spec().is_compulsory() {
            return Ok(Some(Refusal::MustMove));
        }
        for hooks in self.scripts_with(|hooked| hooked.allow_end) {
            if let Some(refusal) = hooks.objection_to_end(&TurnContext::new(turn, legal.clone().collect()))? {
                return Ok(Some(refusal));
            }
        }
        Ok(None)
    }

    pub fn may_end_with(&self, turn: &Turn, legal: &[Move]) -> Result<bool, Problem> {
        Ok(self.why_not_end_with(turn, legal)?.is_none())
    }

    #[inline]
    pub fn may_end_among(
        &self,
        turn: &Turn,
        legal: impl Iterator<Item = Move> + Clone,
    ) -> Result<bool, Problem> {
        Ok(self.why_not_end_among(turn, legal)?.is_none())
    }

    /// Readies a turn that may end for the next roll, whoever's that is. After an error it is as it was.
    #[inline(always)]
    pub fn pass_on(&self, turn: &mut Turn, tell: &mut impl FnMut(Event)) -> Result<(), Problem> {
        let is_over = !turn.throws_again();
        self.pass_dice(turn, tell)?;
        if self.layout.may_stall && is_over && turn.outcome.is_none() {
            turn.outcome = self.stalled(&turn.position);
        }
        Ok(())
    }

    /// The same, without looking whether the game is stuck.
    #[inline(always)]
    pub fn pass_dice(&self, turn: &mut Turn, tell: &mut impl FnMut(Event)) -> Result<(), Problem> {
        let seat = turn.position.mover();
        if turn.throws_again() {
            if std::mem::replace(&mut turn.owed, Owed::Nothing) == Owed::AfterPlay {
                turn.hand = Hand::EMPTY;
            }
            turn.memory.close_roll(&turn.hand);
            tell(Event::ThrowEarned { seat });
            return Ok(());
        }
        if self.hooked.after_turn {
            *turn = self.follow_turn(*turn, tell)?;
        }
        tell(Event::TurnEnded { seat, again: turn.again });
        if turn.outcome.is_none() {
            self.start_next_turn(&mut turn.position, turn.again);
        }
        turn.hand = Hand::EMPTY;
        turn.again = false;
        turn.memory.clear();
        Ok(())
    }

    /// Gives the turn to the next seat, or `again` to the same.
    #[inline(always)]
    pub fn start_next_turn(&self, position: &mut Position, again: bool) {
        if self.skips_seats {
            return self.start_next_turn_of_those_left(position, again);
        }
        position.hand_over(if again { position.mover() } else { self.seat_after(position.mover()) });
    }

    /// A seat that has finished sits out, or throws for its partner. One that is out has no turn.
    #[inline(never)]
    fn start_next_turn_of_those_left(&self, position: &mut Position, again: bool) {
        position.hand_over(if again { position.thrower() } else { self.seat_after(position.thrower()) });
        self.lend_turn(position);
        for _ in self.seats() {
            if self.is_done(position, position.mover()) {
                position.hand_over(self.seat_after(position.mover()));
            }
        }
    }

    /// Where the rules say so, has a mover that has finished throw for its partner.
    pub(super) fn lend_turn(&self, position: &mut Position) {
        let seat = position.mover();
        let spec = self.spec();
        let is_needed = || self.is_home(position, seat) && !self.is_done(position, seat.opposite());
        if spec.partners && spec.throw_for_partner && is_needed() {
            position.hand_over(seat.opposite());
            position.is_partners_turn = true;
        }
    }

    /// The seat whose turn follows this one's, if neither has finished.
    #[inline(always)]
    pub fn seat_after(&self, seat: Seat) -> Seat {
        self.route(seat).next_seat
    }
}
