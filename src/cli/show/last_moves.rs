//! The moves that a board marks as the latest.

use thayam_core::board::{Seat, Square, Step};
use thayam_core::engine::{Event, Move, Rules};
use thayam_game::record::{Change, LogEntry};

#[derive(Clone, Default)]
pub struct LastMoves(Vec<(Seat, Move)>);

fn moved(entry: &LogEntry) -> Option<(Seat, Move)> {
    match entry.events.first() {
        Some(&Event::Moved { seat, mv, .. }) => Some((seat, mv)),
        _ => None,
    }
}

impl LastMoves {
    pub fn of(seat: Seat, moves: &[Move]) -> Self {
        Self(moves.iter().map(|&mv| (seat, mv)).collect())
    }

    /// The moves of the last turn with any, among these entries of a log.
    pub fn among(entries: &[LogEntry]) -> Self {
        let mut moves = Vec::new();
        for entry in entries.iter().rev() {
            if matches!(entry.change, Change::Rules) || (entry.is_roll() && !moves.is_empty()) {
                break;
            }
            moves.extend(moved(entry));
        }
        moves.reverse();
        Self(moves)
    }

    /// What the others have moved since the mover's last turn, or the mover's own moves once it has made any.
    pub fn lately(entries: &[LogEntry], mover: Seat) -> Self {
        let is_its_last_end = |entry: &LogEntry| {
            entry.events.iter().any(|event| matches!(*event, Event::TurnEnded { seat, .. } if seat == mover))
        };
        let recent = entries
            .iter()
            .rev()
            .take_while(|entry| !is_its_last_end(entry) && !matches!(entry.change, Change::Rules));
        let (mut own, mut others): (Vec<_>, Vec<_>) =
            recent.filter_map(moved).partition(|&(seat, _)| seat == mover);
        own.reverse();
        others.reverse();
        Self(if own.is_empty() { others } else { own })
    }

    /// Keeps up with a turn that is being played.
    pub fn follow(&mut self, entry: &LogEntry) {
        if entry.is_roll() {
            self.0.clear();
        }
        self.0.extend(moved(entry));
    }

    pub fn reached(&self, seat: Seat, step: Step) -> bool {
        self.0.iter().any(|&(mover, last)| mover == seat && last.legs().any(|(_, to)| to == step))
    }

    pub fn left(&self, rules: &Rules, square: Square) -> Option<Seat> {
        let starts_there = |&&(seat, mv): &&(Seat, Move)| {
            mv.legs().any(|(from, _)| rules.square(seat, from) == Some(square))
        };
        self.0.iter().rfind(starts_there).map(|&(seat, _)| seat)
    }
}
