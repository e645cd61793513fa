//! The log of a game: each change, with its events and the state after it.

use std::sync::Arc;

use thayam_core::board::{MAX_SEATS, Seat};
use thayam_core::dice::Seed;
use thayam_core::engine::{Cast, Event, Rules, Turn, Verdict};
use thayam_core::referee::{EntrantId, GameAction, Memory, RefereeState, Remark, Seating, Watcher};

use crate::entrant::{Entrant, EntrantKind};

/// Everything that the changes so far have made.
#[derive(Clone, Debug)]
pub struct GameState {
    /// The rules in effect.
    pub rules: Rules,
    /// One for each seat.
    pub entrants: Arc<[Entrant]>,
    #[doc(hidden)]
    pub referee_state: RefereeState,
    pub(super) memories: [Option<Arc<Memory>>; MAX_SEATS],
}

impl GameState {
    /// The position, and the mover's hand.
    pub fn turn(&self) -> &Turn {
        self.referee_state.flow.turn()
    }

    /// How the game has ended, if it has.
    pub fn verdict(&self) -> Option<Verdict> {
        self.referee_state.verdict()
    }

    /// The seat whose turn it is.
    pub fn mover(&self) -> Seat {
        self.referee_state.flow.mover()
    }

    /// Whether the mover has rolled.
    pub fn has_thrown(&self) -> bool {
        self.referee_state.flow.has_thrown()
    }

    /// Who sits in a seat of this game.
    pub fn entrant(&self, seat: Seat) -> &Entrant {
        &self.entrants[seat.index()]
    }

    /// Whether a machine plays for the mover: its own, or the stand-in for one that has forfeited.
    pub fn is_machines_turn(&self) -> bool {
        self.entrant(self.mover()).is_machine() || self.referee_state.forfeited.has(self.mover())
    }

    #[doc(hidden)]
    pub fn memory(&self, seat: Seat) -> Memory {
        self.memories[seat.index()].as_deref().cloned().unwrap_or_default()
    }

    /// A machine that fills several seats, under one name, is one entrant: it goes by its first seat.
    pub(super) fn seating(&self, seed: Seed) -> Seating {
        let mut seating = Seating { seed, occupants: Default::default() };
        for (index, entrant) in self.entrants.iter().enumerate() {
            let is_same = |other: &Entrant| entrant.kind != EntrantKind::Person && other == entrant;
            let first = self.entrants.iter().position(is_same).unwrap_or(index);
            seating.occupants[index] = entrant.occupant(EntrantId(first));
        }
        seating
    }
}

/// One step in the log of a game.
#[derive(Clone, Debug)]
pub enum Change {
    /// Another seat starts.
    First(Seat),
    /// A seat rolls, moves, ends its turn or gives up.
    Action(GameAction),
    /// The rules are reloaded. They are those of the state after it.
    Rules,
    /// This seat gets the entrant that it has in the state after it.
    Entrant(Seat),
}

/// One change to a game, and what came of it.
#[derive(Clone, Debug)]
pub struct LogEntry {
    /// What was done.
    pub change: Change,
    /// What happened as a result.
    pub events: Vec<Event>,
    /// The state that it left.
    pub after: GameState,
    /// Nobody asked for it: it is the end that an earned roll implies.
    pub is_implied: bool,
}

impl LogEntry {
    /// Whether it is a roll.
    pub fn is_roll(&self) -> bool {
        matches!(self.change, Change::Action(GameAction::Roll(_)))
    }

    /// Whether it is an end after which the same turn goes on.
    pub fn earns_a_throw(&self) -> bool {
        self.events.iter().any(|event| matches!(event, Event::ThrowEarned { .. }))
    }

    /// The throws of a roll.
    pub fn casts(&self) -> impl Iterator<Item = Cast> {
        self.events.iter().filter_map(|event| match *event {
            Event::Thrown { cast, .. } => Some(cast),
            _ => None,
        })
    }
}

#[derive(Clone, Debug)]
pub struct Log {
    pub start: GameState,
    pub entries: Vec<LogEntry>,
}

impl Log {
    /// The state before the entry at this index.
    pub fn before(&self, index: usize) -> &GameState {
        index.checked_sub(1).map_or(&self.start, |earlier| &self.entries[earlier].after)
    }

    pub fn now(&self) -> &GameState {
        self.before(self.entries.len())
    }
}

/// A front end that shows the machines' play as it happens.
pub trait LogListener {
    fn see(&mut self, _entry: &LogEntry) {}

    fn hear(&mut self, _entrant: &Entrant, _remark: Remark) {}
}

impl LogListener for () {}

/// Writes what the referee reports into a log.
pub struct LogWriter<'a> {
    pub log: &'a mut Log,
    pub listener: &'a mut dyn LogListener,
}

impl Watcher for LogWriter<'_> {
    fn done(&mut self, _: &Rules, action: GameAction, events: Vec<Event>, now: &RefereeState) {
        let mut after = GameState { referee_state: *now, ..self.log.now().clone() };
        if let GameAction::Remember(memory) = &action {
            after.memories[now.flow.mover().index()] = Some(memory.clone());
        }
        self.listener.see(self.log.entries.push_mut(LogEntry {
            change: Change::Action(action),
            events,
            after,
            is_implied: false,
        }));
    }

    fn hear(&mut self, seat: Seat, remark: Remark) {
        self.listener.hear(self.log.now().entrant(seat), remark);
    }
}
