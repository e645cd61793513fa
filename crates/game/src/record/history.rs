//! The log, read turn by turn.

use thayam_core::board::Seat;
use thayam_core::engine::{Cast, Move};
use thayam_core::referee::GameAction;

use super::game::Game;
use super::log::{Change, GameState, LogEntry};

/// One roll and its moves: a whole turn, unless it earns a throw. The last of a game may be unfinished.
pub struct PlayedTurn<'a> {
    /// Counted from 1, over all seats.
    pub number: usize,
    /// The state before the roll.
    pub before: &'a GameState,
    /// The roll, and all that followed it up to the next.
    pub entries: &'a [LogEntry],
}

impl<'a> PlayedTurn<'a> {
    /// The throws of the roll.
    pub fn casts(&self) -> impl Iterator<Item = Cast> {
        self.entries[0].casts()
    }

    /// The moves that were made, in order.
    pub fn moves(&self) -> Vec<Move> {
        let moves = self.entries.iter().filter_map(|entry| match entry.change {
            Change::Action(GameAction::Move(mv)) => Some(mv),
            _ => None,
        });
        moves.collect()
    }

    /// The state just after the roll.
    pub fn thrown(&self) -> &'a GameState {
        &self.entries[0].after
    }

    /// The state after the last move.
    pub fn moved(&self) -> &'a GameState {
        let changes_the_turn =
            |entry: &&LogEntry| matches!(entry.change, Change::Action(GameAction::Move(_)) | Change::Rules);
        self.in_play().iter().rfind(changes_the_turn).map_or(self.thrown(), |entry| &entry.after)
    }

    /// The state after the turn, if it was played to its end or to the game's.
    pub fn after(&self) -> Option<&'a GameState> {
        match self.entries.get(self.in_play().len()) {
            Some(end) => Some(&end.after),
            None => Some(self.moved()).filter(|moved| moved.turn().outcome.is_some()),
        }
    }

    /// The state just after the mover forfeited, if it did in this turn.
    pub fn forfeited(&self) -> Option<&'a GameState> {
        let forfeit =
            self.entries.iter().find(|entry| matches!(entry.change, Change::Action(GameAction::Forfeit)));
        forfeit.map(|entry| &entry.after)
    }

    /// Whether the mover forfeited, or anyone resigned, before this turn ended.
    pub fn is_given_up(&self) -> bool {
        self.in_play()
            .iter()
            .any(|entry| matches!(entry.change, Change::Action(GameAction::Forfeit | GameAction::Resign(_))))
    }

    /// Each seat that resigned between this roll and the next, with the state just after.
    pub fn resignations(&self) -> impl Iterator<Item = (Seat, &'a GameState)> {
        self.entries.iter().filter_map(|entry| match entry.change {
            Change::Action(GameAction::Resign(seat)) => Some((seat, &entry.after)),
            _ => None,
        })
    }

    /// Whether the rules changed between its throw and its end.
    pub fn was_reloaded(&self) -> bool {
        self.in_play().iter().any(|entry| matches!(entry.change, Change::Rules))
    }

    /// The entries before its end.
    fn in_play(&self) -> &'a [LogEntry] {
        let end =
            self.entries.iter().position(|entry| matches!(entry.change, Change::Action(GameAction::End)));
        &self.entries[..end.unwrap_or(self.entries.len())]
    }
}

impl Game {
    /// Every roll so far, with its moves.
    pub fn turns(&self) -> Vec<PlayedTurn<'_>> {
        let entries = self.entries();
        let mut starts: Vec<usize> = (0..entries.len()).filter(|&index| entries[index].is_roll()).collect();
        starts.push(entries.len());
        let turn = |(&[start, end], number): (&[usize; 2], usize)| PlayedTurn {
            number,
            before: self.log.before(start),
            entries: &entries[start..end],
        };
        starts.array_windows().zip(1..).map(turn).collect()
    }

    /// The turn in progress, or else the one before. It is numbered 1.
    pub fn last_turn(&self) -> Option<PlayedTurn<'_>> {
        let start = self.entries().iter().rposition(LogEntry::is_roll)?;
        Some(PlayedTurn { number: 1, before: self.log.before(start), entries: &self.entries()[start..] })
    }
}
