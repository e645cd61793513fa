//! A game with a log. Every action either happens whole or leaves it as it was.

use std::sync::Arc;

use thayam_core::board::Seat;
use thayam_core::dice::{Hand, Seed, Throw};
use thayam_core::engine::{Denied, Event, Move, Refusal, Request, Rules, Turn, Verdict};
use thayam_core::position::Position;
use thayam_core::problem;
use thayam_core::problem::Problem;
use thayam_core::referee::{
    Awaits, Flow, GameAction, Memory, OnFailure, Pause, Player, Referee, RefereeState, RollSource, Watcher,
};

use super::log::{Change, GameState, Log, LogEntry, LogListener, LogWriter};
use super::machines::Machines;
use crate::entrant::Entrant;

/// Where the throws to come are from, after any that are listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DiceSource {
    /// A seed that the program picked.
    PickedSeed,
    /// A seed that a person typed.
    TypedSeed,
    /// The system's random source, at the moment of each roll. No save or copy gives them away.
    Unseeded,
}

/// All that a game starts from.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Setup {
    /// The rules.
    pub rules: Rules,
    /// One for each seat. Different players need different names, since a save knows a program only by its name.
    pub entrants: Vec<Entrant>,
    /// The first position, with the seat that starts.
    pub start: Position,
    /// What the throws follow from.
    pub seed: Seed,
    /// Throws that come before the seeded ones, whoever throws.
    pub listed: Vec<Throw>,
    #[doc(hidden)]
    pub dice_source: DiceSource,
}

impl Setup {
    /// A game from the usual start, with seat 1 to throw.
    pub fn new(rules: Rules, entrants: Vec<Entrant>, seed: Seed) -> Self {
        Self {
            start: rules.start(),
            rules,
            entrants,
            seed,
            listed: Vec::new(),
            dice_source: DiceSource::PickedSeed,
        }
    }

    /// The same with the starter that the rules' opening throws give, if they have any.
    pub fn with_starter_thrown_for(mut self) -> Self {
        if let Some(opening) = self.rules.opening(self.seed) {
            self.start = self.start.with_mover(opening.starter);
        }
        self
    }

    /// The same with the seed that a person typed, if they typed one.
    #[doc(hidden)]
    pub fn with_typed_seed(self, typed: Option<Seed>) -> Self {
        match typed {
            Some(seed) => Self { seed, dice_source: DiceSource::TypedSeed, ..self },
            None => self,
        }
    }
}

/// A game that can be played, taken back and saved. `examples/saved_game.rs` shows one.
#[derive(Clone, Debug)]
pub struct Game {
    pub(super) setup: Setup,
    /// Whether its machines have a table to play by. It goes on exactly as it would have only if that stays so.
    #[doc(hidden)]
    pub with_table: bool,
    /// Sets it apart from other games with the same setup. Copies and saves keep it.
    pub(super) id: Option<String>,
    pub(super) log: Log,
    revision: u64,
}

impl Game {
    /// A game in which nothing has happened yet.
    pub fn new(setup: Setup) -> Result<Self, Problem> {
        let seats = setup.rules.spec().seats;
        let entrants = setup.entrants.len();
        if entrants != seats {
            return Err(problem!(
                "wrong-entrant-count",
                "the rules have {seats} seats, and the entrants number {entrants}",
                seats,
                entrants
            ));
        }
        if let Some(&throw) = setup.listed.iter().find(|&&throw| !setup.rules.dice().can_show(throw)) {
            return Err(Refusal::NotOnDice(throw).into());
        }
        let start = GameState {
            rules: setup.rules.clone(),
            entrants: setup.entrants.as_slice().into(),
            referee_state: RefereeState::new(Flow::new(&setup.rules, setup.start)?),
            memories: Default::default(),
        };
        Ok(Self { setup, with_table: false, id: None, log: Log { start, entries: Vec::new() }, revision: 0 })
    }

    /// What the game started from.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The rules in effect.
    pub fn rules(&self) -> &Rules {
        &self.now().rules
    }

    /// The position, and the mover's hand.
    pub fn turn(&self) -> &Turn {
        self.now().turn()
    }

    /// Who sits in each seat, in order.
    pub fn entrants(&self) -> &[Entrant] {
        &self.now().entrants
    }

    /// What must happen next.
    pub fn awaits(&self) -> Awaits {
        self.now().referee_state.flow.awaits()
    }

    /// The referee's last word, if the game has come to one.
    pub fn verdict(&self) -> Option<Verdict> {
        self.now().verdict()
    }

    /// All that has happened, in order.
    pub fn events(&self) -> impl Iterator<Item = &Event> {
        self.entries().iter().flat_map(|entry| &entry.events)
    }

    /// Throws for the mover, for as long as the rules allow. That may be a throw which
    /// it has [earned](Turn::throws_again) in mid-turn.
    pub fn roll(&mut self) -> Result<(), Denied> {
        self.roll_by(|referee, seat, writer| referee.roll(seat, writer))
    }

    /// Takes all the throws of the mover's roll from real shells, and not from the seed.
    pub fn take_throws(&mut self, throws: &[Throw]) -> Result<(), Denied> {
        self.take_throws_from(RollSource::Shells, throws)
    }

    /// Makes all of these moves for the mover, or none.
    pub fn play(&mut self, moves: &[Move]) -> Result<(), Denied> {
        let before = self.entries().len();
        let played = moves.iter().try_for_each(|mv| self.make(mv.request()));
        played.inspect_err(|_| self.rewind(before))
    }

    /// Ends the mover's turn, unless it has earned a throw; then the game awaits that.
    pub fn end(&mut self) -> Result<(), Denied> {
        self.act(|referee, seat, writer| referee.end(seat, writer))
    }

    /// Has the mover, who has thrown, give up the game, as a player that fails in a match does.
    pub fn forfeit(&mut self) -> Result<(), Denied> {
        self.act(|referee, seat, writer| referee.give_up(seat, writer))
    }

    /// Has a person give up the game, for a partner too, whoever is to move. If two rivals and a person are left,
    /// they play on without that seat. Otherwise the others win.
    pub fn resign(&mut self, seat: Seat) -> Result<(), Denied> {
        self.act(|referee, _, writer| referee.resign(seat, writer))
    }

    /// Lets the machines play until a person must act, one of them fails, or the game is over.
    /// An error is a house rule's, and the game is then as it was before that roll or play.
    pub fn run(&mut self, machines: &mut Machines) -> Result<Pause, Problem> {
        self.run_with_listener(&mut (), machines)
    }

    /// Gives a seat to another entrant, from here on.
    pub fn seat(&mut self, seat: Seat, entrant: Entrant) -> Result<(), Problem> {
        let mut entrants = self.entrants().to_vec();
        let missing = || problem!("no-such-seat", "these rules have no seat {seat}", seat);
        *entrants.get_mut(seat.index()).ok_or_else(missing)? = entrant;
        self.record(Change::Entrant(seat), GameState { entrants: entrants.into(), ..self.now().clone() });
        Ok(())
    }

    /// The state after the last entry of the log.
    pub fn now(&self) -> &GameState {
        self.log.now()
    }

    /// The log: every change since the start, in order.
    pub fn entries(&self) -> &[LogEntry] {
        &self.log.entries
    }

    /// Goes up whenever the game may have changed.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Whether the throws to come follow from the seed.
    pub fn is_seeded(&self) -> bool {
        self.setup.dice_source != DiceSource::Unseeded
    }

    /// Makes the throws to come unknowable, for good, unless a person typed the seed. Undo does not take this back.
    #[doc(hidden)]
    pub fn stop_using_picked_seed(&mut self) {
        if self.setup.dice_source == DiceSource::PickedSeed {
            self.setup.dice_source = DiceSource::Unseeded;
            self.revision += 1;
        }
    }

    /// Whether anyone has rolled.
    pub fn has_begun(&self) -> bool {
        self.entries().iter().any(LogEntry::is_roll)
    }

    #[doc(hidden)]
    pub fn run_with_listener(
        &mut self,
        listener: &mut dyn LogListener,
        machines: &mut Machines,
    ) -> Result<Pause, Problem> {
        self.with_machines(listener, machines, |referee, writer| referee.run(writer))
    }

    /// Has the machines play one roll. It gives no pause if they could play on.
    #[doc(hidden)]
    pub fn run_one_roll(
        &mut self,
        listener: &mut dyn LogListener,
        machines: &mut Machines,
    ) -> Result<Option<Pause>, Problem> {
        self.with_machines(listener, machines, |referee, writer| referee.run_one(writer))
    }

    fn with_machines<T>(
        &mut self,
        listener: &mut dyn LogListener,
        machines: &mut Machines,
        run: impl FnOnce(&mut Referee<'_>, &mut LogWriter<'_>) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        let players = machines.ready_for(self.now(), self.setup.seed)?;
        let result = self.referee(players, listener, run);
        self.with_table |= machines.judge().used_table();
        machines.tell_of_end(self.now());
        result
    }

    /// Logs a game that a match's own referee plays, from this same start.
    #[doc(hidden)]
    pub fn follow(&mut self, referee: &mut Referee<'_>) -> Result<(), Problem> {
        referee.run(&mut LogWriter { log: &mut self.log, listener: &mut () }).map(drop)
    }

    /// Has the turn that the mover has thrown played at random.
    pub fn stand_in(&mut self) -> Result<(), Denied> {
        self.act(|referee, seat, writer| referee.stand_in(seat, writer))
    }

    pub(super) fn take_throws_from(&mut self, source: RollSource, throws: &[Throw]) -> Result<(), Denied> {
        self.roll_by(|referee, seat, writer| referee.take_throws(seat, throws, source, writer))
    }

    pub(super) fn make(&mut self, request: Request) -> Result<(), Denied> {
        self.act(|referee, seat, writer| referee.make(seat, request, writer))
    }

    pub(super) fn remember(&mut self, memory: Memory) {
        let now = self.now().clone();
        let action = GameAction::Remember(Arc::new(memory));
        LogWriter { log: &mut self.log, listener: &mut () }.done(
            &now.rules,
            action,
            Vec::new(),
            &now.referee_state,
        );
    }

    /// Rolls. A roll that was earned in mid-turn first closes the play before it.
    fn roll_by(
        &mut self,
        roll: impl FnOnce(&mut Referee<'_>, Seat, &mut LogWriter<'_>) -> Result<(), Denied>,
    ) -> Result<(), Denied> {
        let before = self.entries().len();
        if self.turn().throws_again() {
            self.end()?;
            self.log.entries[before].is_implied = true;
        }
        self.act(roll).inspect_err(|_| self.rewind(before))
    }

    /// Does one thing for the mover.
    fn act(
        &mut self,
        action: impl FnOnce(&mut Referee<'_>, Seat, &mut LogWriter<'_>) -> Result<(), Denied>,
    ) -> Result<(), Denied> {
        let seat = self.now().mover();
        self.referee(&mut [], &mut (), |referee, writer| action(referee, seat, writer))
    }

    /// Hands the game as it stands to a referee, and logs all that it reports.
    fn referee<T>(
        &mut self,
        players: &mut [Option<Box<dyn Player>>],
        listener: &mut dyn LogListener,
        job: impl FnOnce(&mut Referee<'_>, &mut LogWriter<'_>) -> T,
    ) -> T {
        let now = self.now().clone();
        let length = self.entries().len();
        let seating = now.seating(self.setup.seed);
        let has_players = !players.is_empty();
        let mut referee = Referee::new(&now.rules, players, OnFailure::Pause, seating, now.referee_state)
            .with_listed_throws(&self.setup.listed);
        if !self.is_seeded() {
            referee = referee.with_unseeded_dice();
        }
        for seat in now.rules.seats().filter(|_| has_players) {
            referee.restore_memory(seat, now.memory(seat));
        }
        let result = job(&mut referee, &mut LogWriter { log: &mut self.log, listener });
        self.revision += u64::from(self.entries().len() != length);
        result
    }

    /// Gives the first turn to this seat, before anyone has rolled.
    pub fn let_start(&mut self, seat: Seat) -> Result<(), Denied> {
        let mut state = self.now().clone();
        if self.has_begun() {
            return Err(Refusal::AlreadyBegun.into());
        }
        state.referee_state.flow.require_unthrown(state.mover())?;
        if state.referee_state.resigned.has(seat) {
            return Err(Refusal::NotOffered.into());
        }
        let turn = state.rules.turn(state.turn().position.with_mover(seat), Hand::EMPTY)?;
        state.referee_state.flow = state.referee_state.flow.with_turn(turn);
        self.record(Change::First(seat), state);
        Ok(())
    }

    /// Goes on under other rules, if they allow the position.
    pub fn change_rules(&mut self, rules: Rules) -> Result<(), Problem> {
        let mut state = self.now().clone();
        let old = &self.now().rules;
        let turn = self.now().turn();
        if turn.outcome.is_some() {
            return Err(Refusal::GameOver.into());
        }
        let has_come_home = |seat| turn.position.steps(seat).any(|step| step == old.home());
        if old.home() != rules.home() && old.seats().any(has_come_home) {
            return Err(problem!(
                "home-by-other-track",
                "a piece has come home along a track of another length"
            ));
        }
        if let Some(throw) = turn.hand.kinds().without(rules.possible_throws()).next() {
            let throw = old.dice().word(throw);
            return Err(problem!(
                "hand-of-other-dice",
                "the hand holds {throw}, which the new dice lack",
                throw
            ));
        }
        if !old.dice().are_thrown_like(rules.dice()) {
            state.referee_state.drop_listed_throws(self.setup.listed.len());
        }
        let mut position = rules.parse_position(&old.position_text(&turn.position))?;
        // A seat that has just finished keeps this turn, and repeat throws still count.
        if state.has_thrown() && !turn.position.is_partners_turn {
            position.hand_over(turn.position.mover());
        }
        position.repeats = turn.position.repeats.min(rules.assumptions().repeat_counts as u8 - 1);
        let again = turn.again && rules.assumptions().moves_earn_turns;
        let turn = Turn {
            again,
            hand: turn.hand,
            owed: turn.owed,
            memory: turn.memory,
            ..rules.turn(position, Hand::EMPTY)?
        };
        state.referee_state.flow = state.referee_state.flow.with_turn(turn);
        self.record(Change::Rules, GameState { rules, ..state });
        Ok(())
    }

    fn record(&mut self, change: Change, after: GameState) {
        let is_ended_by_it = self.verdict().is_none();
        let events = after.verdict().filter(|_| is_ended_by_it).map(Event::Ended).into_iter().collect();
        self.revision += 1;
        self.log.entries.push(LogEntry { change, events, after, is_implied: false });
    }

    /// The game as it stood just after the roll with this number, counted from 1.
    pub fn after_roll(&self, number: usize) -> Option<Self> {
        let mut rolls = (0..self.entries().len()).filter(|&index| self.entries()[index].is_roll());
        let index = rolls.nth(number.checked_sub(1)?)?;
        let mut game = self.clone();
        game.rewind(index + 1);
        Some(game)
    }

    #[doc(hidden)]
    pub fn rewind(&mut self, entries: usize) {
        self.revision += 1;
        self.log.entries.truncate(entries);
    }

    /// Takes back a person's last action, and all that machines did after it. What was
    /// reloaded since stays in force where it can. It gives the action, if there was one.
    pub fn undo(&mut self) -> Option<Change> {
        let is_a_persons = |&index: &usize| match self.entries()[index].change {
            Change::First(_) | Change::Action(GameAction::Forfeit | GameAction::Resign(_)) => true,
            Change::Action(GameAction::Remember(_)) | Change::Rules | Change::Entrant(_) => false,
            Change::Action(_) => !self.log.before(index).is_machines_turn(),
        };
        let index = (0..self.entries().len()).rfind(is_a_persons)?;
        let mut undone = self.log.entries.split_off(index).into_iter();
        self.rewind(index);
        let action = undone.next()?;
        if self.entries().last().is_some_and(|entry| entry.is_implied) {
            self.rewind(index - 1);
        }
        for LogEntry { change, after, .. } in undone {
            match change {
                Change::Rules => _ = self.change_rules(after.rules),
                Change::Entrant(seat) => _ = self.seat(seat, after.entrant(seat).clone()),
                Change::First(_) | Change::Action(_) => {}
            }
        }
        Some(action.change)
    }
}
