//! Whoever follows a game as it is played: the log, a study, or nobody.

use std::sync::Arc;

use super::memory::Memory;
use super::player::Remark;
use super::state::RefereeState;
use crate::board::Seat;
use crate::engine::{Event, Move, Rules};

/// Where the throws of a roll came from, after any that were listed in advance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RollSource {
    /// The game's seed.
    Seed,
    /// The system's random source, so the roll cannot be worked out again.
    System,
    /// Real shells, whose throws a person typed in. Such a roll uses no listed throw.
    Shells,
}

/// Something that a seat has done. A game is played again by doing its actions again.
#[derive(Clone, Debug, PartialEq)]
pub enum GameAction {
    /// The mover has rolled.
    Roll(RollSource),
    /// The mover has made this move.
    Move(Move),
    /// The mover is done with its hand: the turn ends, or goes on to a roll that it has earned.
    End,
    /// The mover's player has changed what it remembers, to this.
    Remember(Arc<Memory>),
    /// The mover's player has failed, and gives up the game.
    Forfeit,
    /// The person in this seat gives up the game, before or after rolling.
    Resign(Seat),
}

pub trait Watcher {
    /// Whether it wants to be told. If not, the referee works out no events at all.
    const LISTENS: bool = true;

    /// An action is done, with these events, and the game now stands so.
    fn done(&mut self, rules: &Rules, action: GameAction, events: Vec<Event>, now: &RefereeState);

    /// A seat's player has something to say that is no part of the game.
    fn hear(&mut self, _seat: Seat, _remark: Remark) {}
}

impl Watcher for () {
    const LISTENS: bool = false;

    fn done(&mut self, _: &Rules, _: GameAction, _: Vec<Event>, _: &RefereeState) {}
}
