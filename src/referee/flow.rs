//! The order of a game: who must do what next. It has no dice, no players and no I/O.

use crate::board::{MAX_SEATS, Seat};
use crate::dice::{Hand, MAX_THROWS_A_TURN, Throw, TurnNumber};
use crate::engine::{Denied, Event, Move, Outcome, Refusal, Request, Rules, Turn};
use crate::position::Position;
use crate::problem::Problem;

/// What must happen next in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Awaits {
    /// This seat throws.
    Throw(Seat),
    /// This seat moves, or ends its turn.
    Play(Seat),
    /// The game is over.
    Nothing,
}

/// What a seat can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Throw(Throw),
    Move(Request),
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Throwing { thrown: u8 },
    Playing { has_moved: bool },
}

const NEW_TURN: Phase = Phase::Throwing { thrown: 0 };

/// Where events go. `None` means that nobody listens, so that they need not be worked out.
pub type Events<'a> = Option<&'a mut Vec<Event>>;

/// A game at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flow {
    turn: Turn,
    phase: Phase,
    /// How many turns each seat has ended.
    ended: [TurnNumber; MAX_SEATS],
}

/// A moment in a turn, to go back to. It is smaller than a flow, which spares every turn a slow copy.
#[derive(Clone, Copy)]
pub(super) struct Bookmark {
    pub turn: Turn,
    phase: Phase,
}

impl Flow {
    /// A game whose mover is about to throw.
    pub fn new(rules: &Rules, start: Position) -> Result<Self, Problem> {
        Ok(Self { turn: rules.turn(start, Hand::EMPTY)?, phase: NEW_TURN, ended: Default::default() })
    }

    /// A game whose mover has just thrown this turn's hand.
    pub(super) fn playing(turn: Turn) -> Self {
        Self { turn, phase: Phase::Playing { has_moved: false }, ended: Default::default() }
    }

    #[inline]
    pub fn awaits(&self) -> Awaits {
        match self.phase {
            _ if self.turn.outcome.is_some() => Awaits::Nothing,
            Phase::Throwing { .. } => Awaits::Throw(self.mover()),
            Phase::Playing { .. } => Awaits::Play(self.mover()),
        }
    }

    pub fn turn(&self) -> &Turn {
        &self.turn
    }

    pub fn mover(&self) -> Seat {
        self.turn.position.mover()
    }

    /// Whether the mover has done its throwing.
    pub fn has_thrown(&self) -> bool {
        matches!(self.phase, Phase::Playing { .. })
    }

    /// Whether the mover has moved in this turn.
    pub fn has_moved(&self) -> bool {
        self.phase == Phase::Playing { has_moved: true }
    }

    /// How many turns the mover has had before this one.
    pub fn turn_number(&self) -> TurnNumber {
        self.ended[self.mover().index()]
    }

    /// The turns of all seats. One that is under way counts once it has a move.
    pub fn turns_played(&self) -> u32 {
        self.ended.iter().map(|ended| ended.0).sum::<u32>() + u32::from(self.has_moved())
    }

    /// The flow after an action, if the rules allow it.
    pub fn after(
        mut self,
        rules: &Rules,
        seat: Seat,
        action: Action,
        events: Events<'_>,
    ) -> Result<Self, Denied> {
        self.require(seat, !matches!(action, Action::Throw(_)))?;
        match action {
            Action::Throw(shown) if !rules.dice().throws().has(shown) => {
                return Err(Refusal::NotOnDice(shown).into());
            }
            Action::Throw(shown) => self.throw(rules, shown, events)?,
            Action::Move(request) => _ = self.make(rules, rules.check(&self.turn, request)??, events)?,
            Action::End if !rules.may_end(&self.turn)? => return Err(Refusal::MustMove.into()),
            Action::End => self.end(rules, events),
        }
        Ok(self)
    }

    /// The flow after all the throws of a seat's turn, no more and no fewer.
    pub fn after_throws(
        mut self,
        rules: &Rules,
        seat: Seat,
        throws: &[Throw],
        mut events: Events<'_>,
    ) -> Result<Self, Denied> {
        self.require(seat, false)?;
        for (index, &throw) in throws.iter().enumerate() {
            if self.has_thrown() {
                return Err(Refusal::TooManyThrows(throws[index - 1]).into());
            }
            self = self.after(rules, seat, Action::Throw(throw), events.as_deref_mut())?;
        }
        if self.has_thrown() { Ok(self) } else { Err(Refusal::TooFewThrows.into()) }
    }

    /// Refuses unless it is this seat's turn, and it has or has not `thrown`.
    pub fn require(&self, seat: Seat, thrown: bool) -> Result<(), Refusal> {
        match self.awaits() {
            Awaits::Nothing => Err(Refusal::GameOver),
            _ if seat != self.mover() => Err(Refusal::OutOfTurn(self.mover())),
            Awaits::Throw(_) if thrown => Err(Refusal::NotThrown),
            Awaits::Play(_) if !thrown => Err(Refusal::AlreadyThrown),
            _ => Ok(()),
        }
    }

    /// The same moment with another turn in hand, after the rules or the first seat have changed.
    pub fn with_turn(self, turn: Turn) -> Self {
        Self { turn, ..self }
    }

    #[inline(always)]
    pub(super) fn bookmark(&self) -> Bookmark {
        Bookmark { turn: self.turn, phase: self.phase }
    }

    /// Goes back to an earlier moment of this turn.
    pub(super) fn go_back(&mut self, to: &Bookmark) {
        (self.turn, self.phase) = (to.turn, to.phase);
    }

    /// Ends the game by the referee's word.
    pub(super) fn decide(&mut self, outcome: Outcome) {
        self.turn.outcome = Some(outcome);
    }

    // The rest skips the checks, for actions that the referee knows to be legal.
    // After an error the flow is spoilt.

    #[inline(always)]
    pub(super) fn throw(
        &mut self,
        rules: &Rules,
        shown: Throw,
        mut events: Events<'_>,
    ) -> Result<(), Problem> {
        let Phase::Throwing { thrown } = self.phase else { return Ok(()) };
        let (seat, Turn { position, hand, .. }) = (self.mover(), &mut self.turn);
        let cast = rules.cast(position, hand, rules.needed_first(position), shown)?;
        if let Some(events) = &mut events {
            events.push(Event::Thrown { seat, cast });
        }
        if cast.again && usize::from(thrown) + 1 < MAX_THROWS_A_TURN {
            self.phase = Phase::Throwing { thrown: thrown + 1 };
            return Ok(());
        }
        self.phase = Phase::Playing { has_moved: false };
        if rules.hooked.hand {
            let kept = *hand;
            rules.close(position, hand)?;
            if let Some(events) = events.filter(|_| *hand != kept) {
                events.push(Event::HandChanged { seat, hand: *hand });
            }
        }
        Ok(())
    }

    #[inline(always)]
    pub(super) fn make(&mut self, rules: &Rules, mv: Move, events: Events<'_>) -> Result<Move, Problem> {
        self.phase = Phase::Playing { has_moved: true };
        let Some(events) = events else { return rules.advance(&mut self.turn, mv) };
        let (mv, told) = rules.advance_with_events(&mut self.turn, mv)?;
        events.extend(told);
        Ok(mv)
    }

    #[inline(always)]
    pub(super) fn end(&mut self, rules: &Rules, events: Events<'_>) {
        let seat = self.mover();
        if let Some(events) = events {
            for throw in self.turn.hand.kinds() {
                // Telling of a loss must never stop the game, so a hook that fails here is passed over.
                let reason = rules.why_lost(&self.turn, throw).unwrap_or(None);
                events.push(Event::Lost { seat, throw, count: self.turn.hand.count(throw), reason });
            }
            events.push(Event::TurnEnded { seat, again: self.turn.again });
        }
        self.ended[seat.index()].0 += 1;
        self.phase = NEW_TURN;
        rules.pass_on(&mut self.turn);
    }
}
