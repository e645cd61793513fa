//! A game in progress. Every action either happens whole or leaves it as it was.

use std::sync::Arc;

use crate::board::{MAX_SEATS, Seat};
use crate::dice::{Hand, Seed, Throw, TurnNumber};
use crate::engine::{Cast, Move, Outcome, Rules, Turn};
use crate::player::{Machine, Player};
use crate::position::Position;
use crate::problem::Problem;
use crate::script::Memory;

/// All that a game starts from.
#[derive(Clone, Debug)]
pub struct Setup {
    pub rules: Rules,
    pub players: Vec<Player>,
    pub start: Position,
    pub seed: Seed,
    /// Throws that come before the seeded ones, whoever throws.
    pub listed: Vec<Throw>,
}

#[derive(Clone, Debug)]
pub enum Event {
    /// Another seat starts.
    First(Seat),
    /// `typed` throws come from real shells, and not from the seed.
    Roll {
        casts: Vec<Cast>,
        typed: bool,
    },
    Move(Move),
    End,
    /// The mover's script changed what it remembers.
    Memory(Arc<Memory>),
    Rules(Rules),
    Player(Seat, Player),
}

/// Everything that the events so far have made.
#[derive(Clone, Debug)]
pub struct State {
    pub rules: Rules,
    pub players: Arc<[Player]>,
    pub turn: Turn,
    /// The mover has thrown.
    pub thrown: bool,
    turns: [TurnNumber; MAX_SEATS],
    listed_used: usize,
    memories: [Option<Arc<Memory>>; MAX_SEATS],
}

impl State {
    pub fn mover(&self) -> Seat {
        self.turn.position.mover()
    }

    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }

    pub fn memory(&self, seat: Seat) -> Memory {
        self.memories[seat.index()].as_deref().cloned().unwrap_or_default()
    }
}

#[derive(Clone, Debug)]
pub struct Game {
    pub setup: Setup,
    /// The state before each event, and last the state now.
    states: Vec<State>,
    events: Vec<Event>,
    revision: u64,
}

impl Game {
    pub fn new(setup: Setup) -> Result<Self, Problem> {
        let state = State {
            rules: setup.rules.clone(),
            players: setup.players.as_slice().into(),
            turn: setup.rules.turn(setup.start, Hand::EMPTY)?,
            thrown: false,
            turns: Default::default(),
            listed_used: 0,
            memories: Default::default(),
        };
        Ok(Self { setup, states: vec![state], events: Vec::new(), revision: 0 })
    }

    pub fn now(&self) -> &State {
        &self.states[self.events.len()]
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.now().turn.outcome
    }

    /// Each event, with the states before and after it.
    pub fn log(&self) -> impl DoubleEndedIterator<Item = (&State, &Event, &State)> + ExactSizeIterator {
        self.states.windows(2).zip(&self.events).map(|(states, event)| (&states[0], event, &states[1]))
    }

    /// Goes up whenever the game changes.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn has_begun(&self) -> bool {
        self.events.iter().any(|event| matches!(event, Event::Roll { .. }))
    }

    fn record(&mut self, event: Event, after: State) {
        self.revision += 1;
        self.events.push(event);
        self.states.push(after);
    }

    /// The state to work on, if the game is on and the mover has, or has not, thrown.
    fn expecting(&self, thrown: bool) -> Result<State, Problem> {
        match self.now() {
            now if now.turn.outcome.is_some() => Err(Problem::new("the game is over")),
            now if now.thrown == thrown => Ok(now.clone()),
            _ if thrown => Err(Problem::new("nothing has been thrown yet: `roll` first")),
            _ => Err(Problem::new("you have already thrown this turn: `move`, or `end` the turn")),
        }
    }

    pub fn let_start(&mut self, seat: Seat) -> Result<(), Problem> {
        if self.has_begun() {
            return Err(Problem::new("the game has already begun, so it is too late to choose who starts"));
        }
        let mut state = self.expecting(false)?;
        state.turn = state.rules.turn(state.turn.position.with_mover(seat), Hand::EMPTY)?;
        self.record(Event::First(seat), state);
        Ok(())
    }

    /// Throws for the mover, or takes the whole of a turn's `typed` throws.
    pub fn roll(&mut self, typed: Option<&[Throw]>) -> Result<(), Problem> {
        let mut state = self.expecting(false)?;
        let State { rules, turn, listed_used, turns, .. } = &mut state;
        let mut stream =
            self.setup.seed.streams().of(turn.position.mover(), turns[turn.position.mover().index()]);
        let mut shells = typed.map(|throws| throws.iter().copied());
        let dice = || match &mut shells {
            Some(shells) => shells.next().ok_or_else(|| {
                Problem::new("the last of those earns another throw: type all the throws of the turn")
            }),
            None => {
                // A reload may have changed the dice since the list was given.
                let mut listed = self.setup.listed[*listed_used..].iter().inspect(|_| *listed_used += 1);
                Ok(listed
                    .find(|&&throw| rules.dice().throws().has(throw))
                    .copied()
                    .unwrap_or_else(|| rules.dice().throw(&mut stream)))
            }
        };
        let mut casts = Vec::new();
        rules.roll(&turn.position, &mut turn.hand, dice, |cast| casts.push(cast))?;
        if let (Some(last), Some(_)) = (casts.last(), shells.and_then(|mut rest| rest.next())) {
            return Err(Problem::new(format!(
                "{} ends the throwing, so nothing can follow it",
                last.shown.with_article()
            )));
        }
        state.thrown = true;
        self.record(Event::Roll { casts, typed: typed.is_some() }, state);
        Ok(())
    }

    /// Plays all of the moves, or none.
    pub fn play(&mut self, moves: &[Move]) -> Result<(), Problem> {
        let before = self.events.len();
        let played = moves.iter().try_for_each(|&step| {
            let mut state = self.expecting(true)?;
            state.rules.play(&mut state.turn, step)?;
            self.record(Event::Move(step), state);
            Ok(())
        });
        played.inspect_err(|_| self.rewind(before))
    }

    pub fn end(&mut self) -> Result<(), Problem> {
        let mut state = self.expecting(true)?;
        state.turns[self.now().mover().index()].0 += 1;
        state.turn = state.rules.end_turn(&state.turn)?;
        state.thrown = false;
        self.record(Event::End, state);
        Ok(())
    }

    /// Has a machine play and end the turn that the mover has thrown.
    pub fn let_play(&mut self, machine: &mut Machine) -> Result<(), Problem> {
        let mut state = self.expecting(true)?;
        let (seat, mut moves) = (state.mover(), Vec::new());
        let mut memory = state.memory(seat);
        let stream = machine.streams_in(self.setup.seed).of(seat, state.turns[seat.index()]);
        machine.play(&state.rules, &mut state.turn, stream, &mut memory, &mut moves)?;
        if memory != state.memory(seat) {
            self.remember(memory);
        }
        self.play(&moves)?;
        if self.outcome().is_none() { self.end() } else { Ok(()) }
    }

    pub(super) fn remember(&mut self, memory: Memory) {
        let (mut state, memory) = (self.now().clone(), Arc::new(memory));
        state.memories[self.now().mover().index()] = Some(memory.clone());
        self.record(Event::Memory(memory), state);
    }

    /// Goes on under other rules, if they allow the position.
    pub fn change_rules(&mut self, rules: Rules) -> Result<(), Problem> {
        let mut state = self.expecting(self.now().thrown)?;
        let (old, position) = (&state.rules, &state.turn.position);
        if old.home() != rules.home()
            && old.seats().any(|seat| position.steps(seat).any(|step| step == old.home()))
        {
            return Err(Problem::new("a piece has come home along a track of another length"));
        }
        let position = rules.parse_position(&old.position_text(position))?;
        let again = state.turn.again && (rules.spec().cut_earns_turn || rules.hooked.after);
        state.turn = Turn { again, ..rules.turn(position, state.turn.hand)? };
        state.rules = rules.clone();
        self.record(Event::Rules(rules), state);
        Ok(())
    }

    pub fn change_player(&mut self, seat: Seat, player: Player) {
        let (mut state, mut players) = (self.now().clone(), self.now().players.to_vec());
        players[seat.index()] = player.clone();
        state.players = players.into();
        self.record(Event::Player(seat, player), state);
    }

    fn rewind(&mut self, events: usize) {
        self.revision += 1;
        self.events.truncate(events);
        self.states.truncate(events + 1);
    }

    /// Takes back a person's last action, and all that machines did after it. What was
    /// reloaded since stays in force where it can. It gives the action, if there was one.
    pub fn undo(&mut self) -> Option<Event> {
        let by_person = |(before, event, _): (&State, &Event, &State)| match event {
            Event::Roll { .. } | Event::Move(_) | Event::End => before.player(before.mover()).is_person(),
            Event::First(_) => true,
            Event::Memory(_) | Event::Rules(_) | Event::Player(..) => false,
        };
        let place = self.log().rposition(by_person)?;
        let mut undone = self.events.split_off(place).into_iter();
        self.rewind(place);
        let action = undone.next();
        for event in undone {
            match event {
                Event::Rules(rules) => _ = self.change_rules(rules),
                Event::Player(seat, player) => self.change_player(seat, player),
                _ => {}
            }
        }
        action
    }
}
