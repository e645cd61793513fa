//! The order of a game: who must do what next. It has no dice, no players and no I/O.

use crate::board::{MAX_SEATS, Seat};
use crate::dice::{Hand, RollNumber, Throw};
use crate::engine::{Denied, Event, Move, Outcome, Owed, Refusal, Request, Rules, Turn};
use crate::position::Position;
use crate::problem::Problem;

/// What must happen next in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Awaits {
    /// This seat throws.
    Throw(Seat),
    /// This seat moves, or ends its turn. If it has earned a throw, it rolls instead of ending.
    Play(Seat),
    /// The game is over.
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Throwing,
    Playing { has_moved: bool },
}

/// Where events go. `None` means that nobody listens, so that they need not be worked out.
pub type Events<'a> = Option<&'a mut Vec<Event>>;

/// A game at one moment.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flow {
    turn: Turn,
    phase: Phase,
    /// How many rolls each seat has played, and how many of them all were followed by another in the same turn.
    rolls: [RollNumber; MAX_SEATS],
    mid_turn_rolls: u32,
}

/// A moment in a turn, to go back to. It is smaller than a flow, which spares every turn a slow copy.
#[derive(Clone, Copy)]
pub(super) struct TurnSnapshot {
    pub turn: Turn,
    phase: Phase,
}

impl Flow {
    /// A game whose mover is about to throw.
    pub fn new(rules: &Rules, start: Position) -> Result<Self, Problem> {
        Ok(Self { phase: Phase::Throwing, ..Self::playing(rules.turn(start, Hand::EMPTY)?) })
    }

    /// A game whose mover has just thrown this turn's hand.
    #[inline]
    pub(super) fn playing(turn: Turn) -> Self {
        Self {
            turn,
            phase: Phase::Playing { has_moved: false },
            rolls: Default::default(),
            mid_turn_rolls: 0,
        }
    }

    #[inline]
    pub fn awaits(&self) -> Awaits {
        match self.phase {
            _ if self.turn.outcome.is_some() => Awaits::Nothing,
            Phase::Throwing => Awaits::Throw(self.mover()),
            Phase::Playing { .. } => Awaits::Play(self.mover()),
        }
    }

    #[inline]
    pub fn turn(&self) -> &Turn {
        &self.turn
    }

    #[inline]
    pub fn mover(&self) -> Seat {
        self.turn.position.mover()
    }

    /// Whether the mover has done its throwing.
    #[inline]
    pub fn has_thrown(&self) -> bool {
        matches!(self.phase, Phase::Playing { .. })
    }

    /// Whether the mover has moved since it rolled.
    #[inline]
    pub fn has_moved(&self) -> bool {
        self.phase == Phase::Playing { has_moved: true }
    }

    /// How many rolls the mover has had before this one.
    #[inline]
    pub fn roll_number(&self) -> RollNumber {
        self.rolls[self.mover().index()]
    }

    /// The turns of all seats. One that is under way counts once it has a move.
    #[inline]
    pub fn turns_played(&self) -> u32 {
        self.rolls.iter().map(|rolls| rolls.0).sum::<u32>() - self.mid_turn_rolls
            + u32::from(self.has_moved())
    }

    /// The flow after a move, if the rules allow it.
    pub fn after_move(
        mut self,
        rules: &Rules,
        seat: Seat,
        request: Request,
        events: Events<'_>,
    ) -> Result<Self, Denied> {
        self.require_thrown(seat)?;
        let mv = rules.check(&self.turn, request)??;
        self.make(rules, mv, events)?;
        Ok(self)
    }

    /// The flow after a seat has ended its turn, if the rules allow it.
    #[inline]
    pub fn after_end(mut self, rules: &Rules, seat: Seat, events: Events<'_>) -> Result<Self, Denied> {
        self.require_thrown(seat)?;
        if let Some(refusal) = rules.why_not_end(&self.turn)? {
            return Err(refusal.into());
        }
        self.end(rules, events)?;
        Ok(self)
    }

    /// The flow after all the throws of a seat's roll, no more and no fewer.
    pub fn after_throws(
        mut self,
        rules: &Rules,
        seat: Seat,
        throws: &[Throw],
        events: Events<'_>,
    ) -> Result<Self, Denied> {
        self.require_unthrown(seat)?;
        if let Some(&stranger) = throws.iter().find(|&&throw| !rules.dice().can_show(throw)) {
            return Err(Refusal::NotOnDice(stranger).into());
        }
        let mut left = throws.iter().copied();
        if !self.roll(rules, || left.next(), events)? {
            let count = rules.dice().count();
            let is_whole = throws.len().is_multiple_of(count);
            return Err(if is_whole { Refusal::TooFewThrows } else { Refusal::TooFewDice(count) }.into());
        }
        match left.len() {
            0 => Ok(self),
            unused => Err(Refusal::TooManyThrows(throws[throws.len() - unused - 1]).into()),
        }
    }

    /// Refuses unless it is this seat's turn.
    #[inline]
    pub fn require_turn(&self, seat: Seat) -> Result<(), Refusal> {
        match self.awaits() {
            Awaits::Nothing => Err(Refusal::GameOver),
            _ if seat != self.mover() => Err(Refusal::OutOfTurn(self.mover())),
            _ => Ok(()),
        }
    }

    /// The same, and it must be about to throw.
    #[inline]
    pub fn require_unthrown(&self, seat: Seat) -> Result<(), Refusal> {
        self.require_turn(seat)?;
        if matches!(self.awaits(), Awaits::Play(_)) { Err(Refusal::AlreadyThrown) } else { Ok(()) }
    }

    /// The same, and it must have thrown.
    #[inline]
    pub fn require_thrown(&self, seat: Seat) -> Result<(), Refusal> {
        self.require_turn(seat)?;
        if matches!(self.awaits(), Awaits::Throw(_)) { Err(Refusal::NotThrown) } else { Ok(()) }
    }

    /// The same moment with another turn in hand, after the rules or the first seat have changed.
    #[inline]
    pub fn with_turn(self, turn: Turn) -> Self {
        Self { turn, ..self }
    }

    #[inline(always)]
    pub(super) fn snapshot(&self) -> TurnSnapshot {
        TurnSnapshot { turn: self.turn, phase: self.phase }
    }

    /// Goes back to an earlier moment of this turn.
    #[inline]
    pub(super) fn go_back(&mut self, to: &TurnSnapshot) {
        (self.turn, self.phase) = (to.turn, to.phase);
    }

    /// Drops the turn in hand, for one that is yet to be thrown.
    #[inline]
    pub(super) fn await_throw(&mut self, turn: Turn) {
        self.turn = turn;
        self.phase = Phase::Throwing;
    }

    /// Ends the game by the referee's word.
    #[inline]
    pub(super) fn decide(&mut self, outcome: Outcome) {
        self.turn.outcome = Some(outcome);
    }

    // The rest skips the checks, for actions that the referee knows to be legal.
    // After an error the flow is spoilt.

    /// It is false if `next` runs out of throws.
    #[inline(always)]
    pub(super) fn roll(
        &mut self,
        rules: &Rules,
        next: impl FnMut() -> Option<Throw>,
        events: Events<'_>,
    ) -> Result<bool, Problem> {
        self.phase = Phase::Playing { has_moved: false };
        rules.roll(&mut self.turn, next, event_sink(events))
    }

    #[inline(always)]
    pub(super) fn make(&mut self, rules: &Rules, mv: Move, events: Events<'_>) -> Result<Move, Problem> {
        self.phase = Phase::Playing { has_moved: true };
        let Some(events) = events else { return rules.advance(&mut self.turn, mv) };
        let (mv, told) = rules.advance_with_events(&mut self.turn, mv)?;
        events.extend(told);
        Ok(mv)
    }

    /// Ends the turn, or readies it for the roll that it has earned. After an error the flow is as it was.
    #[inline(always)]
    pub(super) fn end(&mut self, rules: &Rules, mut events: Events<'_>) -> Result<(), Problem> {
        let seat = self.mover();
        let throws_again = self.turn.throws_again();
        if let Some(events) = events.as_mut().filter(|_| self.turn.owed != Owed::AtOnce) {
            for throw in self.turn.hand.kinds() {
                // Telling of a loss must never stop the game, so a hook that fails here is passed over.
                let reason = rules.why_lost(&self.turn, throw).unwrap_or(None);
                events.push(Event::Lost { seat, throw, count: self.turn.hand.count(throw), reason });
            }
        }
        rules.pass_on(&mut self.turn, &mut event_sink(events))?;
        self.rolls[seat.index()].0 += 1;
        if throws_again {
            self.mid_turn_rolls += 1;
        }
        self.phase = Phase::Throwing;
        Ok(())
    }
}

#[inline(always)]
fn event_sink(mut events: Events<'_>) -> impl FnMut(Event) {
    // Only once it is inlined can the compiler leave out the events that nobody hears.
    std::convert::identity(
        #[inline(always)]
        move |event| {
            if let Some(events) = &mut events {
                events.push(event);
            }
        },
    )
}
