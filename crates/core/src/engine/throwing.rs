//! From throws to a hand. The engine is handed its throws.
//!
//! A *fall* is one throwing of all the dice. It gives one throw, or one for each die that is played apart.
//! A *roll* is all the throwing that comes between two moves: every repeat throw in a row, or
//! just one fall where each is moved before the next.

use super::{ActiveHooks, Cast, Event, Owed, Rules, Turn};
use crate::board::Step;
use crate::dice::{Fall, Hand, MAX_DICE, MAX_THROWS_A_TURN, Scores, Throw, Throws};
use crate::edition::Fix;
use crate::position::Position;
use crate::problem::Problem;
use crate::rules::Layout;

impl Rules {
    /// The turn after a roll that came to this hand. `turn` is one that
    /// [`end_turn`](Self::end_turn) gave, and what it still holds is kept.
    pub fn with_roll(&self, turn: &Turn, rolled: Hand) -> Turn {
        let mut turn = *turn;
        if self.roll_kind == RollKind::Plain {
            turn.hand = rolled.with_all(&turn.hand);
            return turn;
        }
        let mut is_lost = false;
        if self.spec().throw_by_throw && !rolled.is_empty() {
            let repeats = self.dice().repeats_after(&rolled);
            is_lost = repeats && self.is_one_too_many(turn.position.repeats.into());
            self.note_repeat(&mut turn, repeats && !is_lost);
        }
        self.note_roll(&mut turn, rolled.throws(), is_lost);
        if is_lost { turn } else { Turn { hand: rolled.with_all(&turn.hand), ..turn } }
    }

    /// Rolls for the mover. It is false if `next` ran out of throws. After that, or an error, the turn is spoilt.
    #[inline(always)]
    pub fn roll(
        &self,
        turn: &mut Turn,
        mut next: impl FnMut() -> Option<Throw>,
        mut tell: impl FnMut(Event),
    ) -> Result<bool, Problem> {
        let seat = turn.position.mover();
        match self.roll_kind {
            RollKind::Plain => {
                for _ in 0..MAX_THROWS_A_TURN {
                    let Some(shown) = next().map(Throw::usual) else { return Ok(false) };
                    let cast = Cast::plain(shown, self.dice().repeats().has(shown));
                    turn.hand.add(shown);
                    tell(Event::Thrown { seat, cast });
                    if !cast.again {
                        break;
                    }
                }
            }
            RollKind::Limited if turn.hand.is_empty() => {
                let needed = self.needed_first(&turn.position);
                for in_a_row in turn.position.repeats.into()..MAX_THROWS_A_TURN {
                    let Some(shown) = next().map(Throw::usual) else { return Ok(false) };
                    let worth = (shown != Throw::ZERO).then_some(shown);
                    let cast = Cast { worth, ..Cast::plain(shown, self.dice().repeats().has(shown)) };
                    let tell_of = |cast| tell(Event::Thrown { seat, cast });
                    let again =
                        self.keep(&[cast], &mut turn.hand, needed, in_a_row, tell_of) == Sequel::Again;
                    if self.spec().throw_by_throw {
                        self.note_repeat(turn, again);
                        break;
                    }
                    if !again {
                        break;
                    }
                }
            }
            _ => return self.roll_with_tries(turn, next, tell),
        }
        Ok(true)
    }

    /// The same for any rules.
    #[inline(never)]
    fn roll_with_tries(
        &self,
        turn: &mut Turn,
        mut next: impl FnMut() -> Option<Throw>,
        mut tell: impl FnMut(Event),
    ) -> Result<bool, Problem> {
        let seat = turn.position.mover();
        for _ in 1..self.tries(&turn.position) {
            let mut tried = *turn;
            let Some(rolled) = self.roll_once(&mut tried, &mut next, &mut tell)? else { return Ok(false) };
            if !self.is_tried_again(&turn.position, &rolled) {
                *turn = tried;
                return Ok(true);
            }
            tell(Event::TriedAgain { seat });
        }
        Ok(self.roll_once(turn, &mut next, &mut tell)?.is_some())
    }
}

/// How much a roll must heed. The first two are shortcuts for the commonest rules, whose dice give one usual throw a fall.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum RollKind {
    /// Every throw joins the hand as it falls.
    Plain,
    /// A throw can be lost, or is moved at once.
    Limited,
    General,
}

impl RollKind {
    pub(super) fn of(layout: &Layout, hooked: ActiveHooks) -> Self {
        let spec = &layout.spec;
        let throws = layout.dice.throws();
        let has_plain_dice = spec.long_dice.is_none() && throws == throws.usual();
        let heeds_more =
            spec.entry_tries > 1 || spec.earned_add_up || hooked.reads_thrown || hooked.changes_throws();
        let loses_throws = spec.lose_throws_before_entry || spec.repeat_limit > 0 || throws.has(Throw::ZERO);
        if !has_plain_dice || heeds_more {
            Self::General
        } else if loses_throws || spec.throw_by_throw {
            Self::Limited
        } else {
            Self::Plain
        }
    }
}

/// What one roll came to.
pub(super) struct Rolled {
    pub throws: Throws,
    /// Its last fall earned another, or was lost for being one too many.
    pub repeated: bool,
}

/// What a fall leads to.
#[doc(hidden)]
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sequel {
    Stop,
    Again,
    /// It would have earned another, but for the limit on repeats.
    OneTooMany,
}

#[doc(hidden)]
impl Rules {
    /// A roll with no second try. There is none if `next` ran out of throws.
    pub(super) fn roll_once(
        &self,
        turn: &mut Turn,
        next: &mut impl FnMut() -> Option<Throw>,
        tell: &mut impl FnMut(Event),
    ) -> Result<Option<Rolled>, Problem> {
        let seat = turn.position.mover();
        let needed = self.needed_first(&turn.position);
        let is_one_fall = self.spec().throw_by_throw;
        // Hooks and the limit see only this roll, and not what is still in hand.
        let mut kept = Hand::EMPTY;
        let mut falls = 0;
        let (fall, sequel) = loop {
            let Some(fall) = self.dice().fall(next) else { return Ok(None) };
            if turn.memory.is_trying() && !self.is_a_try(&turn.position, fall) {
                turn.position.repeats = 0;
            }
            let in_a_row = usize::from(turn.position.repeats) + falls;
            let tell_of = |cast| tell(Event::Thrown { seat, cast });
            let sequel = self.take_fall(turn, &mut kept, needed, fall, in_a_row, tell_of)?;
            falls += 1;
            if is_one_fall || sequel != Sequel::Again || falls == MAX_THROWS_A_TURN {
                break (fall, sequel);
            }
        };
        if self.hooked.hand {
            let before = kept;
            self.close(&turn.position, &mut kept)?;
            if kept != before {
                tell(Event::HandChanged { seat, hand: kept });
            }
        }
        if is_one_fall {
            self.note_repeat(turn, sequel == Sequel::Again);
            turn.memory.set_trying(turn.position.repeats > 0 && self.is_a_try(&turn.position, fall));
            self.note_roll(turn, fall.throws.iter().copied(), sequel == Sequel::OneTooMany);
        } else {
            self.note_roll(turn, kept.throws(), false);
        }
        let throws = kept.kinds();
        turn.hand = if turn.hand.is_empty() { kept } else { kept.with_all(&turn.hand) };
        Ok(Some(Rolled { throws, repeated: is_one_fall && sequel != Sequel::Stop }))
    }

    /// Remembers what was `thrown`, and brings forward a throw that was earned earlier, unless the turn `is_lost`.
    #[inline(always)]
    fn note_roll(&self, turn: &mut Turn, thrown: impl Iterator<Item = Throw>, is_lost: bool) {
        if self.hooked.reads_thrown {
            thrown.for_each(|throw| turn.memory.note_throw(throw));
        }
        let spare = turn.memory.spare_throws();
        if is_lost {
            turn.memory.set_spare_throws(0);
        } else if spare > 0 && turn.owed == Owed::Nothing {
            turn.owed = Owed::AfterPlay;
            turn.memory.set_spare_throws(spare - 1);
        }
    }

    /// How many rolls the mover may make to get a throw that enters.
    #[inline]
    pub fn tries(&self, position: &Position) -> usize {
        let tries = self.spec().entry_tries;
        if tries > 1 && self.has_none_on_board(position) { tries } else { 1 }
    }

    /// Whether a seat that has a try left throws this roll again.
    pub(super) fn is_tried_again(&self, position: &Position, rolled: &Rolled) -> bool {
        !rolled.repeated && !self.enters_with(position, rolled.throws)
    }

    pub fn enters_with(&self, position: &Position, throws: Throws) -> bool {
        !throws.and(self.entry_throws(position.side(position.mover()))).is_empty()
    }

    fn has_none_on_board(&self, position: &Position) -> bool {
        position.steps(position.mover()).all(|step| step == Step::WAITING || step == self.home())
    }

    /// Whether a hook that repeats these throws gives another try for an entry. The repeats that follow such tries
    /// are counted afresh.
    fn are_tries(&self, position: &Position, throws: Throws) -> bool {
        self.hooked.gives_repeats
            && self.spec().edition.has(Fix::TriesAreNoRepeats)
            && throws.and(self.dice().repeats()).is_empty()
            && !self.enters_with(position, throws)
            && self.has_none_on_board(position)
    }

    #[inline]
    fn is_a_try(&self, position: &Position, fall: &Fall) -> bool {
        self.hooked.gives_repeats
            && !fall.again
            && self.are_tries(position, fall.throws.iter().copied().collect())
    }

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

    /// The throws that the mover must enter with, where the rules then treat a roll otherwise. If not, none.
    /// Two positions with the same have the same odds, unless a hook sees the position.
    #[inline]
    pub fn needed_first(&self, position: &Position) -> Throws {
        let spec = self.spec();
        let matters = spec.lose_throws_before_entry || spec.entry_tries > 1 || self.counts_tries_apart();
        if matters && self.has_none_on_board(position) {
            self.entry_throws(position.side(position.mover()))
        } else {
            Throws::NONE
        }
    }

    /// Whether one roll can hold both a hook's tries for an entry and repeats that are limited.
    #[inline]
    fn counts_tries_apart(&self) -> bool {
        self.hooked.gives_repeats && self.spec().repeat_limit > 0 && !self.spec().throw_by_throw
    }

    /// Adds the throws of a fall to those kept. It follows `in_a_row` repeats.
    pub fn take_fall(
        &self,
        turn: &Turn,
        kept: &mut Hand,
        needed: Throws,
        fall: &Fall,
        mut in_a_row: usize,
        tell: impl FnMut(Cast),
    ) -> Result<Sequel, Problem> {
        let mut all = [Cast::plain(Throw::ZERO, false); MAX_DICE];
        let casts = &mut all[..fall.throws.len()];
        for (cast, &shown) in casts.iter_mut().zip(fall.throws.iter()) {
            *cast = self.plain_cast(fall, shown);
            for hooks in self.scripts_with(|hooked| hooked.throw) {
                *cast = hooks.throw(*cast, kept, turn)?;
            }
        }
        if self.counts_tries_apart() && !self.is_a_try(&turn.position, fall) {
            let tries = kept.throws().filter(|&throw| self.are_tries(&turn.position, Throws::only(throw)));
            in_a_row = in_a_row.saturating_sub(tries.count() / self.dice().throws_a_fall());
        }
        Ok(self.keep(casts, kept, needed, in_a_row, tell))
    }

    /// Adds those of a fall's casts that no key loses.
    #[inline(always)]
    fn keep(
        &self,
        casts: &[Cast],
        kept: &mut Hand,
        needed: Throws,
        in_a_row: usize,
        mut tell: impl FnMut(Cast),
    ) -> Sequel {
        let again = casts.iter().any(|cast| cast.again);
        let is_one_too_many = again && self.is_one_too_many(in_a_row);
        if is_one_too_many && self.spec().limit_loses_hand() {
            *kept = Hand::EMPTY;
        }
        let is_needed = |cast: &Cast| cast.worth.is_some_and(|worth| needed.has(worth));
        let is_too_early = self.spec().lose_throws_before_entry
            && !needed.is_empty()
            && kept.is_empty()
            && !casts.iter().any(is_needed);
        for &cast in casts {
            let worth = cast.worth.filter(|_| !is_one_too_many && !is_too_early);
            if let Some(worth) = worth {
                kept.add(worth);
                if cast.is_twice {
                    kept.add(worth);
                }
            }
            tell(Cast { worth, again: again && !is_one_too_many, is_one_too_many, ..cast });
        }
        match again {
            true if is_one_too_many => Sequel::OneTooMany,
            true => Sequel::Again,
            false => Sequel::Stop,
        }
    }

    /// What one throw of a fall comes to before any house rule.
    pub(crate) fn plain_cast(&self, fall: &Fall, shown: Throw) -> Cast {
        Cast {
            worth: (shown != Throw::ZERO).then_some(shown),
            is_twice: fall.is_twice,
            faces: if self.dice().long().is_some() { fall.shown } else { Scores::NONE },
            ..Cast::plain(shown, fall.again)
        }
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
