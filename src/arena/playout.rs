//! Plays one game between machines, fast and with no log.

use super::schedule::{Entrant, Fixture};
use crate::board::{MAX_SEATS, Seat};
use crate::dice::{Hand, TurnNumber};
use crate::engine::{Move, Outcome, Rules, Turn};
use crate::player::Machine;
use crate::position::Position;
use crate::problem::{Blame, Problem};
use crate::script::Memory;

/// A game is left unfinished after this many turns, or this many in a row with no move.
pub const MAX_TURNS: u32 = 20_000;
pub const MAX_IDLE_TURNS: u32 = 1_000;

/// Gathers figures from the games of a match.
pub trait Watcher: Default + Send {
    fn turn(&mut self, _rules: &Rules, _thrown: &Turn, _moves: &[Move]) -> Result<(), Problem> {
        Ok(())
    }

    fn game(&mut self, _rules: &Rules, _turns: u32, _outcome: Option<Outcome>) {}

    fn merge(&mut self, _later: Self) {}
}

impl Watcher for () {}

/// A script's failure, and where it happened.
#[derive(Clone, Debug)]
pub struct Failure {
    pub entrant: Entrant,
    pub problem: Problem,
    pub turn: Turn,
    /// The position and the hand alone may not bring it about again.
    pub unsteady: bool,
}

pub struct Played {
    /// `None` if it was stopped at a limit or by a forfeit.
    pub outcome: Option<Outcome>,
    pub turns: u32,
    pub failures: Vec<Failure>,
}

/// The machines of one thread, one for each entrant.
pub struct Table<'a> {
    rules: &'a Rules,
    start: Position,
    machines: Vec<Machine>,
    /// Finishes the game for an entrant that has forfeited, while two or more others play on.
    stand_in: Machine,
    memories: [Memory; MAX_SEATS],
    moves: Vec<Move>,
}

impl<'a> Table<'a> {
    pub fn new(rules: &'a Rules, machines: Vec<Machine>) -> Self {
        Self {
            rules,
            start: rules.start(),
            machines,
            stand_in: Machine::random(),
            memories: Default::default(),
            moves: Vec::new(),
        }
    }

    /// Plays a game among `entrants` different entrants. An error is the rules' own.
    pub fn play(
        &mut self,
        fixture: &Fixture,
        entrants: usize,
        watcher: &mut impl Watcher,
    ) -> Result<Played, Problem> {
        let rules = self.rules;
        let mut turn = Turn::new(self.start.with_mover(fixture.first), Hand::EMPTY);
        turn.outcome = rules.decided(&turn.position)?;
        let mut played = Played { outcome: None, turns: 0, failures: Vec::new() };
        let (mut numbers, mut idle) = ([TurnNumber::default(); MAX_SEATS], 0);
        let (dice, choices) = (
            fixture.seed.streams(),
            fixture.seated.map(|entrant| self.machines[entrant].streams_in(fixture.seed)),
        );
        self.memories.iter_mut().for_each(Memory::clear);
        while turn.outcome.is_none() && played.turns < MAX_TURNS && idle < MAX_IDLE_TURNS {
            let seat: Seat = turn.position.mover();
            let (entrant, number) = (fixture.seated[seat.index()], numbers[seat.index()]);
            let mut stream = dice.of(seat, number);
            rules.roll(&turn.position, &mut turn.hand, || Ok(rules.dice().throw(&mut stream)), |_| {})?;
            let thrown = turn;
            loop {
                let has_forfeited = played.failures.iter().any(|failure| failure.entrant == entrant);
                let machine = if has_forfeited { &mut self.stand_in } else { &mut self.machines[entrant] };
                let (stream, memory) =
                    (choices[seat.index()].of(seat, number), &mut self.memories[seat.index()]);
                self.moves.clear();
                match machine.play(rules, &mut turn, stream, memory, &mut self.moves) {
                    Ok(()) => break,
                    Err(problem) if problem.blame() == Blame::Hook || has_forfeited => return Err(problem),
                    Err(problem) => played.failures.push(Failure {
                        entrant,
                        problem,
                        turn,
                        unsteady: machine.was_unsteady(),
                    }),
                }
                if entrants - played.failures.len() < 2 {
                    return Ok(played);
                }
            }
            watcher.turn(rules, &thrown, &self.moves)?;
            rules.pass_on(&mut turn);
            numbers[seat.index()].0 += 1;
            played.turns += 1;
            idle = if self.moves.is_empty() { idle + 1 } else { 0 };
        }
        watcher.game(rules, played.turns, turn.outcome);
        Ok(Played { outcome: turn.outcome, ..played })
    }
}
