//! What is known of how far a judge's chances are from the truth, and so which plays it may call mistakes.

use thayam_core::engine::Turn;
use thayam_core::problem::Problem;

use super::evaluation::Judge;
use super::ranking::EXACT_STATES;

/// The share of its error that a chance keeps, however near it is to 0 or 1.
const LEAST_SHARE_OF_ERROR: f64 = 0.1;
/// A smaller loss is rounding.
pub const ROUNDING: f64 = 5e-4;

/// How a chance's error shrinks as the game leans one way: 1 at a half, and 0.6 at a tenth.
pub fn openness(chance: f64) -> f64 {
    (4.0 * chance * (1.0 - chance)).max(0.0).sqrt().max(LEAST_SHARE_OF_ERROR)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Accuracy {
    /// The chances are a table's, and are off by at most so much.
    Within(f64),
    /// The root mean square error in a level game, as it was measured under these rules.
    Measured(f64),
    /// Nothing was measured under these rules, so each chance is a guess.
    Unknown,
}

impl Accuracy {
    pub const EXACT: Self = Self::Within(0.0);

    /// The error of a chance of this size.
    pub fn error(self, chance: f64) -> Option<f64> {
        match self {
            Self::Within(bound) => Some(bound),
            Self::Measured(error) => Some(error * openness(chance)),
            Self::Unknown => None,
        }
    }

    /// Whether a play falls further short of the best than either chance could be wrong by.
    pub fn is_mistake(self, best: f64, played: f64) -> bool {
        let is_beyond = |chance| self.error(chance).is_some_and(|error| best - played > error.max(ROUNDING));
        is_beyond(best) && is_beyond(played)
    }
}

impl Judge {
    /// That of its chances for positions.
    #[doc(hidden)]
    pub fn accuracy(&self) -> Accuracy {
        if self.is_exact() {
            return Accuracy::EXACT;
        }
        self.model().and_then(|model| model.error).map_or(Accuracy::Unknown, Accuracy::Measured)
    }

    /// That of its chances for the afterstates of this turn.
    ///
    /// A table has no place for throws that are carried into an earned roll. That roll is followed, but
    /// what is carried into a second one is dropped. So the chance of a second one bounds the error.
    #[doc(hidden)]
    pub fn accuracy_in(&self, turn: &Turn) -> Result<Accuracy, Problem> {
        let judge = self.at(&turn.position);
        if !judge.is_exact() || !self.rules.assumptions().may_carry_over || self.follows_every_roll() {
            return Ok(judge.accuracy());
        }
        let odds = &self.reach()?.odds;
        let mut bound = 0.0f64;
        for carrying in self.carried_over(turn)? {
            let mut dropped = odds.tail;
            for (rolled, chance) in self.rules.rolls(&carrying, odds)? {
                if !self.carried_over(&rolled)?.is_empty() {
                    dropped += chance;
                }
            }
            bound = bound.max(dropped);
        }
        Ok(Accuracy::Within(bound))
    }

    /// The earned rolls that a turn can lead to with throws still in hand, or with a turn earned.
    fn carried_over(&self, turn: &Turn) -> Result<Vec<Turn>, Problem> {
        let mut carrying = Vec::new();
        for afterstate in self.rules.afterstates(turn, EXACT_STATES)?.list {
            let next = self.next_turn(&afterstate.turn)?;
            if next.outcome.is_none() && next.carries_over() {
                carrying.push(next);
            }
        }
        Ok(carrying)
    }
}
