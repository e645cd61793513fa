//! The one loop that plays a game.

use super::consult::{consult, list_moves};
use super::flow::{Awaits, Events, Flow};
use super::memory::Memory;
use super::player::{Notes, Player, Random};
use super::state::{RefereeState, Seating};
use super::watcher::{GameAction, RollSource, Watcher};
use crate::board::{MAX_SEATS, Seat, Seats};
use crate::dice::{Dice, Seed, Stream, Streams, Throw};
use crate::engine::{Denied, Draw, Event, Move, Outcome, Refusal, Request, Rules, Turn, Verdict};
use crate::interrupt;
use crate::problem::Problem;

/// A player's failure. The moves that it had made in that turn are taken back.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Failure {
    /// What went wrong.
    pub problem: Problem,
    /// The turn as it was thrown. Its mover is the seat that failed.
    pub turn: Turn,
    /// The position and the hand alone may not bring it about again.
    #[doc(hidden)]
    pub is_nondeterministic: bool,
}

#[doc(hidden)]
impl Failure {
    pub fn new(problem: Problem, turn: Turn, is_nondeterministic: bool) -> Self {
        Self { problem, turn, is_nondeterministic }
    }
}

/// What the referee does when a player fails.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnFailure {
    /// Wait at that turn, so that the player can be mended.
    Pause,
    /// It loses the game. If two or more others are left, its seats are played at random to the end.
    Forfeit,
}

/// Why the machines have stopped playing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pause {
    /// A person must act for this seat.
    Person(Seat),
    /// A player has failed, and the game waits at its turn.
    Failed(Box<Failure>),
    /// The game has come to this verdict.
    Over(Verdict),
}

/// Holds the dice, the players and the limits of one game after another.
#[doc(hidden)]
pub struct Referee<'a> {
    rules: &'a Rules,
    /// By entrant. A seat with no player here is left to a person.
    players: &'a mut [Option<Box<dyn Player>>],
    on_failure: OnFailure,
    seating: Seating,
    /// With none, each roll comes from the system's random source.
    dice: Option<Streams>,
    /// Throws that come before the seeded ones, whoever throws.
    listed: &'a [Throw],
    /// For each seat, the random numbers of its player, and all else that is kept for it.
    player_rngs: [Streams; MAX_SEATS],
    notes: [Notes; MAX_SEATS],
    now: RefereeState,
    forfeits: Vec<Failure>,
    /// The legal moves, and those made in this turn. They are kept to spare allocations.
    legal: Vec<Move>,
    made: Vec<Move>,
    /// The events of the action in hand, if anyone listens. Each action starts by dropping any that a failure left.
    events: Vec<Event>,
}

/// A list for an action's events, if the watcher wants them.
#[inline(always)]
fn for_watcher<W: Watcher>(events: &mut Vec<Event>) -> Events<'_> {
    W::LISTENS.then_some(events)
}

/// The next of the `listed` throws, of which some are `used`.
#[inline(always)]
fn next_listed(dice: &Dice, listed: &[Throw], used: &mut usize) -> Option<Throw> {
    while let Some(&throw) = listed.get(*used) {
        *used += 1;
        // A reload may have changed the dice since the list was given.
        if dice.can_show(throw) {
            return Some(throw);
        }
    }
    None
}

/// The draws of one roll. They are dropped with it, so its throws say nothing of the next.
#[cold]
fn unseeded_stream() -> Stream {
    Seed::secret().stream()
}

fn player_rngs(seating: &Seating) -> [Streams; MAX_SEATS] {
    seating.occupants.map(|occupant| seating.seed.branch(occupant.salt).streams())
}

impl<'a> Referee<'a> {
    pub fn new(
        rules: &'a Rules,
        players: &'a mut [Option<Box<dyn Player>>],
        on_failure: OnFailure,
        seating: Seating,
        now: RefereeState,
    ) -> Self {
        Self {
            rules,
            players,
            on_failure,
            seating,
            dice: Some(seating.seed.streams()),
            listed: &[],
            player_rngs: player_rngs(&seating),
            notes: Default::default(),
            now,
            forfeits: Vec::new(),
            legal: Vec::new(),
            made: Vec::new(),
            events: Vec::new(),
        }
    }

    pub fn with_listed_throws(self, listed: &'a [Throw]) -> Self {
        Self { listed, ..self }
    }

    /// Throws from the system's random source. The seed still gives the players their random numbers.
    pub fn with_unseeded_dice(self) -> Self {
        Self { dice: None, ..self }
    }

    /// Gives a seat's player back what it remembered.
    pub fn restore_memory(&mut self, seat: Seat, memory: Memory) {
        self.notes[seat.index()].memory = memory;
    }

    /// Starts another game with the same players.
    pub fn restart(&mut self, seating: Seating, flow: Flow) {
        self.seating = seating;
        self.dice = Some(seating.seed.streams());
        self.player_rngs = player_rngs(&seating);
        self.now = RefereeState::new(flow);
        self.forfeits.clear();
        for notes in &mut self.notes {
            notes.memory.clear();
        }
        let rules = self.rules;
        self.tell_each_player(|player, seats| player.game_begins(rules, seats));
    }

    /// Tells the players the verdict, if the game has come to one.
    pub fn tell_of_end(&mut self) {
        let position = self.now.flow.turn().position;
        let forfeited = self.now.forfeited;
        if let Some(verdict) = self.now.verdict() {
            self.tell_each_player(|player, _| player.game_ends(verdict, &position, forfeited));
        }
    }

    #[inline]
    fn tell_each_player(&mut self, tell: impl Fn(&mut dyn Player, Seats)) {
        for seat in self.rules.seats().filter(|&seat| !self.seating.occupant(seat).is_random) {
            if let Some(Some(player)) = self.players.get_mut(self.seating.occupant(seat).entrant.0)
                && let Some(seats) = self.seating.seats_led_by(seat, self.rules)
            {
                tell(player.as_mut(), seats);
            }
        }
    }

    pub fn now(&self) -> &RefereeState {
        &self.now
    }

    /// The failures that have forfeited this game.
    pub fn forfeits(&self) -> &[Failure] {
        &self.forfeits
    }

    /// Plays until a person must act, a player has failed, or the game is over.
    /// An error is a house rule's, or an interrupt; the watcher has then seen all that stands.
    pub fn run<W: Watcher>(&mut self, watcher: &mut W) -> Result<Pause, Problem> {
        self.events.clear();
        self.now.resume();
        loop {
            if let Some(pause) = self.play_roll(watcher)? {
                return Ok(pause);
            }
        }
    }

    /// The same, but it plays only one roll. It gives no pause if the game could go on.
    pub fn run_one<W: Watcher>(&mut self, watcher: &mut W) -> Result<Option<Pause>, Problem> {
        self.events.clear();
        self.now.resume();
        // A limit that this roll reaches must be told now, since the next call would take the game up again.
        Ok(self.play_roll(watcher)?.or_else(|| self.now.verdict().map(Pause::Over)))
    }

    #[inline(always)]
    fn play_roll<W: Watcher>(&mut self, watcher: &mut W) -> Result<Option<Pause>, Problem> {
        if let Some(verdict) = self.now.verdict() {
            return Ok(Some(Pause::Over(verdict)));
        }
        let seat = self.now.flow.mover();
        let stands_in = self.now.forfeited.has(seat);
        let entrant = self.seating.occupant(seat).entrant;
        if !stands_in && self.players.get(entrant.0).is_none_or(Option::is_none) {
            return Ok(Some(Pause::Person(seat)));
        }
        if !self.now.flow.has_thrown() {
            self.throw_dice(watcher)?;
        }
        let Some(failure) = self.let_play(stands_in, watcher)? else { return Ok(None) };
        match self.on_failure {
            OnFailure::Pause => Ok(Some(Pause::Failed(failure))),
            OnFailure::Forfeit => {
                self.forfeits.push(*failure);
                self.forfeit(watcher);
                Ok(None)
            }
        }
    }

    // What a person can do. Each is checked, and happens whole or not at all.

    /// Throws for a seat, for as long as the rules allow.
    pub fn roll<W: Watcher>(&mut self, seat: Seat, watcher: &mut W) -> Result<(), Denied> {
        self.now.flow.require_unthrown(seat)?;
        self.events.clear();
        let before = self.now;
        self.now.resume();
        Ok(self.throw_dice(watcher).inspect_err(|_| self.now = before)?)
    }

    /// Takes all of a roll's throws as given: from real shells, or from the record of an unseeded roll.
    pub fn take_throws<W: Watcher>(
        &mut self,
        seat: Seat,
        throws: &[Throw],
        source: RollSource,
        watcher: &mut W,
    ) -> Result<(), Denied> {
        self.events.clear();
        let flow = self.now.flow.after_throws(self.rules, seat, throws, Some(&mut self.events))?;
        self.now.resume();
        self.now.flow = flow;
        if source != RollSource::Shells {
            for _ in throws {
                next_listed(self.rules.dice(), self.listed, &mut self.now.listed_used);
            }
        }
        self.report(GameAction::Roll(source), watcher);
        Ok(())
    }

    pub fn make<W: Watcher>(&mut self, seat: Seat, request: Request, watcher: &mut W) -> Result<(), Denied> {
        self.events.clear();
        self.now.flow = self.now.flow.after_move(self.rules, seat, request, Some(&mut self.events))?;
        if let Some(&Event::Moved { mv, .. }) = self.events.first() {
            self.report(GameAction::Move(mv), watcher);
        }
        Ok(())
    }

    pub fn end<W: Watcher>(&mut self, seat: Seat, watcher: &mut W) -> Result<(), Denied> {
        self.events.clear();
        let flow = self.now.flow.after_end(self.rules, seat, Some(&mut self.events))?;
        self.now.count_turn(self.seating.occupant(seat).is_person);
        self.now.flow = flow;
        self.report_end(watcher);
        Ok(())
    }

    /// Has the turn that a seat has thrown played at random, this once.
    pub fn stand_in<W: Watcher>(&mut self, seat: Seat, watcher: &mut W) -> Result<(), Denied> {
        self.now.flow.require_thrown(seat)?;
        self.events.clear();
        let own =
            std::mem::replace(&mut self.player_rngs[seat.index()], self.seating.seed.branch(0).streams());
        let played = self.let_play(true, watcher);
        self.player_rngs[seat.index()] = own;
        played?.map_or(Ok(()), |failure| Err(failure.problem.into()))
    }

    /// Has the player of a seat that has thrown give up the game.
    pub fn give_up<W: Watcher>(&mut self, seat: Seat, watcher: &mut W) -> Result<(), Denied> {
        self.now.flow.require_thrown(seat)?;
        self.events.clear();
        self.forfeit(watcher);
        Ok(())
    }

    /// Has the person in a seat give up the game, whoever is to move.
    pub fn resign<W: Watcher>(&mut self, seat: Seat, watcher: &mut W) -> Result<(), Denied> {
        self.now.flow.require_turn(self.now.flow.mover())?;
        if !self.now.seats_that_can_resign(self.rules).has(seat) {
            return Err(Refusal::NotOffered.into());
        }
        self.events.clear();
        self.now.resign(self.rules, &self.seating, seat);
        self.events.extend(self.rules.team(seat).map(|seat| Event::Forfeited { seat }));
        self.report(GameAction::Resign(seat), watcher);
        Ok(())
    }

    #[inline(always)]
    fn throw_dice<W: Watcher>(&mut self, watcher: &mut W) -> Result<(), Problem> {
        let (mut stream, source) = match self.dice {
            Some(dice) => (dice.of(self.now.flow.mover(), self.now.flow.roll_number()), RollSource::Seed),
            None => (unseeded_stream(), RollSource::System),
        };
        let dice = self.rules.dice();
        let listed = self.listed;
        let used = &mut self.now.listed_used;
        let next = || Some(next_listed(dice, listed, used).unwrap_or_else(|| dice.throw(&mut stream)));
        self.now.flow.roll(self.rules, next, for_watcher::<W>(&mut self.events))?;
        self.report(GameAction::Roll(source), watcher);
        Ok(())
    }

    /// Has the mover's player, or a stand-in, play and end the turn. If it fails, the turn is as thrown.
    #[inline(always)]
    fn let_play<W: Watcher>(
        &mut self,
        stands_in: bool,
        watcher: &mut W,
    ) -> Result<Option<Box<Failure>>, Problem> {
        list_moves(self.rules, &self.now.flow, &mut self.legal)?;
        if !self.legal.is_empty()
            && let Some(failure) = self.let_move(stands_in, watcher)?
        {
            return Ok(Some(failure));
        }
        if let Awaits::Play(seat) = self.now.flow.awaits() {
            self.now.count_turn(self.seating.occupant(seat).is_person);
            self.now.flow.end(self.rules, for_watcher::<W>(&mut self.events))?;
            self.report_end(watcher);
        }
        Ok(None)
    }

    /// The moves of a turn that has a legal one.
    #[inline(always)]
    fn let_move<W: Watcher>(
        &mut self,
        stands_in: bool,
        watcher: &mut W,
    ) -> Result<Option<Box<Failure>>, Problem> {
        let seat = self.now.flow.mover();
        let occupant = self.seating.occupant(seat);
        let notes = &mut self.notes[seat.index()];
        notes.stream = self.player_rngs[seat.index()].of(seat, self.now.flow.roll_number());
        // `random` never fails, so with nobody to tell there is nothing to go back to.
        if occupant.is_random && !W::LISTENS {
            consult(self.rules, &mut Random, &mut self.now.flow, notes, &mut self.legal, &mut 0)?;
            return interrupt::check().map(|()| None);
        }
        self.let_move_or_take_back(stands_in, watcher)
    }

    /// The same for a player that may fail. Kept apart, it leaves the loop of random play its registers.
    #[inline(never)]
    fn let_move_or_take_back<W: Watcher>(
        &mut self,
        stands_in: bool,
        watcher: &mut W,
    ) -> Result<Option<Box<Failure>>, Problem> {
        let seat = self.now.flow.mover();
        let occupant = self.seating.occupant(seat);
        let notes = &mut self.notes[seat.index()];
        let thrown = self.now.flow.snapshot();
        self.made.clear();
        let remembered = W::LISTENS.then(|| notes.memory.clone());
        notes.is_nondeterministic = false;
        notes.turns_played = self.now.flow.turns_played();
        let player: &mut dyn Player = match self.players.get_mut(occupant.entrant.0) {
            Some(Some(player)) if !stands_in => player.as_mut(),
            _ => &mut Random,
        };
        let played = consult(self.rules, player, &mut self.now.flow, notes, &mut self.legal, &mut self.made);
        if !notes.remarks.is_empty() {
            for remark in notes.remarks.drain(..) {
                watcher.hear(seat, remark);
            }
        }
        // Work that was interrupted may have led the player astray, so its answer does not stand.
        if let Err(problem) = interrupt::check().and(played) {
            self.now.flow.go_back(&thrown);
            if stands_in || !problem.is_players_own() {
                return Err(problem);
            }
            return Ok(Some(Box::new(Failure {
                problem,
                turn: thrown.turn,
                is_nondeterministic: notes.is_nondeterministic,
            })));
        }
        if let Some(remembered) = remembered {
            self.now.flow.go_back(&thrown);
            self.retell(&remembered, watcher)?;
        }
        Ok(None)
    }

    /// Now that the player has not failed, makes its moves again for the watcher to see.
    fn retell<W: Watcher>(&mut self, remembered: &Memory, watcher: &mut W) -> Result<(), Problem> {
        let memory = &self.notes[self.now.flow.mover().index()].memory;
        if memory != remembered {
            self.report(GameAction::Remember(memory.clone().into()), watcher);
        }
        for index in 0..self.made.len() {
            let mv = self.now.flow.make(self.rules, self.made[index], Some(&mut self.events))?;
            self.report(GameAction::Move(mv), watcher);
        }
        Ok(())
    }

    /// The mover's entrant forfeits, in every seat that it fills.
    #[cold]
    fn forfeit<W: Watcher>(&mut self, watcher: &mut W) {
        let seats_like = |seat| self.seating.seats_like(seat, self.rules);
        let failed = seats_like(self.now.flow.mover());
        self.now.forfeited = self.now.forfeited.with(failed);
        let left = self.now.contenders(self.rules);
        let outcome = match left.min() {
            None => Some(Outcome::Drawn(Draw::Forfeit)),
            Some(seat) if left.without(seats_like(seat)).is_empty() => Some(Outcome::Won(left)),
            Some(_) => None,
        };
        if let Some(outcome) = outcome {
            self.now.flow.decide(outcome);
        }
        self.events.extend(failed.map(|seat| Event::Forfeited { seat }).filter(|_| W::LISTENS));
        self.report(GameAction::Forfeit, watcher);
    }

    #[inline(always)]
    fn report_end<W: Watcher>(&mut self, watcher: &mut W) {
        if !self.now.resigned.is_empty() {
            self.now.skip_resigned(self.rules);
        }
        self.report(GameAction::End, watcher);
    }

    #[inline(always)]
    fn report<W: Watcher>(&mut self, action: GameAction, watcher: &mut W) {
        if W::LISTENS {
            let mut events = std::mem::take(&mut self.events);
            events.extend(self.now.verdict().map(Event::Ended));
            watcher.done(self.rules, action, events, &self.now);
        }
    }
}
