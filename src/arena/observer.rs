//! Gathers figures from the games of a match.

use crate::engine::Rules;
use crate::referee::{Situation, Watcher};

/// Each batch of games gets an observer of its own, and they are then merged in order.
pub trait Observer: Watcher + Default + Send {
    /// A game is over. `points` are those of the match's first entrant, if it played.
    fn game_over(&mut self, rules: &Rules, last: &Situation, points: Option<u64>);

    fn merge(&mut self, later: Self);
}

impl Observer for () {
    fn game_over(&mut self, _: &Rules, _: &Situation, _: Option<u64>) {}

    fn merge(&mut self, (): Self) {}
}
