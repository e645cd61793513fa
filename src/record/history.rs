//! The log, read turn by turn.

use super::game::{Event, Game, State};
use crate::engine::{Cast, Move};

/// One seat's throwing and moving. The last turn of a game may be unfinished.
pub struct PlayedTurn<'a> {
    /// Counted from 1, over all seats.
    pub number: usize,
    pub casts: &'a [Cast],
    pub before: &'a State,
    pub thrown: &'a State,
    /// Each move, with the state in which it was made.
    pub moves: Vec<(&'a State, Move)>,
    /// After the last move.
    pub moved: &'a State,
    /// After the turn ended, if it has.
    pub after: Option<&'a State>,
    /// The rules changed between its throw and its end.
    pub reloaded: bool,
}

impl Game {
    pub fn turns(&self) -> Vec<PlayedTurn<'_>> {
        self.turns_from(0)
    }

    /// The turn in progress, or else the one before. It is numbered 1.
    pub fn last_turn(&self) -> Option<PlayedTurn<'_>> {
        self.turns_from(self.log().rposition(|(_, event, _)| matches!(event, Event::Roll { .. }))?).pop()
    }

    fn turns_from(&self, first_event: usize) -> Vec<PlayedTurn<'_>> {
        let mut turns: Vec<PlayedTurn<'_>> = Vec::new();
        for (before, event, after) in self.log().skip(first_event) {
            let number = turns.len() + 1;
            match (event, turns.last_mut().filter(|turn| turn.after.is_none())) {
                (Event::Roll { casts, .. }, _) => {
                    turns.push(PlayedTurn {
                        number,
                        casts,
                        before,
                        thrown: after,
                        moves: Vec::new(),
                        moved: after,
                        after: None,
                        reloaded: false,
                    });
                }
                (Event::Move(step), Some(turn)) => {
                    turn.moves.push((before, *step));
                    turn.moved = after;
                    turn.after = after.turn.outcome.map(|_| after);
                }
                (Event::End, Some(turn)) => turn.after = Some(after),
                (Event::Rules(_), Some(turn)) => (turn.moved, turn.reloaded) = (after, true),
                _ => {}
            }
        }
        turns
    }
}
