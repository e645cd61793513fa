//! Whoever follows a match: to gather figures from its games, or to keep them.

use thayam_core::engine::Rules;
use thayam_core::problem::Problem;
use thayam_core::referee::{RefereeState, Watcher};

use super::round::Logged;
use super::state::MatchState;

/// Each batch of games gets an observer of its own, and they are then merged in order.
pub trait Observer: Watcher + Default + Send {
    /// A game is over. `points` are those of the match's first entrant, if it played.
    fn game_over(&mut self, rules: &Rules, last: &RefereeState, points: Option<u64>);

    fn merge(&mut self, later: Self);
}

impl Observer for () {
    fn game_over(&mut self, _: &Rules, _: &RefereeState, _: Option<u64>) {}

    fn merge(&mut self, (): Self) {}
}

/// Is told of a match in the order of its games, on one thread at a time. An error stops the match.
pub trait MatchListener: Send {
    /// Whether it wants the games that are played from now on. Logging them slows them down.
    fn wants_games(&self) -> bool;

    fn see(&mut self, game: &Logged) -> Result<(), Problem>;

    /// The state holds just the rounds whose games it has been shown.
    fn note(&mut self, state: &MatchState, is_last: bool) -> Result<(), Problem>;
}

impl MatchListener for () {
    fn wants_games(&self) -> bool {
        false
    }

    fn see(&mut self, _: &Logged) -> Result<(), Problem> {
        Ok(())
    }

    fn note(&mut self, _: &MatchState, _: bool) -> Result<(), Problem> {
        Ok(())
    }
}
