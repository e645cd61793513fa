//! The game as a judge's search sees it: values are win chances, and work is counted in states.

use std::borrow::Cow;

use thayam_core::chances::Chances;
use thayam_core::engine::{Odds, Turn};
use thayam_core::position::Position;
use thayam_core::problem::Problem;

use super::evaluation::Judge;
use crate::search::{Horizon, REPLY_STATES, Reply, SearchSpace};

/// Where the odds depend on the position, rarer runs of throws are closed early.
const RAREST_RUN: f64 = 2e-3;

pub struct ChanceSpace<'a> {
    pub judge: &'a Judge,
    /// How many states have been looked at.
    pub states: usize,
    /// The horizon at which rare hands are searched too. Hints do that for their first roll.
    thorough_horizon: Option<Horizon>,
}

impl<'a> ChanceSpace<'a> {
    pub fn for_play(judge: &'a Judge, states: usize) -> Self {
        Self { judge, states, thorough_horizon: None }
    }

    pub fn for_hints(judge: &'a Judge, horizon: Horizon) -> Self {
        Self { judge, states: 0, thorough_horizon: Some(horizon) }
    }

    /// The hands that stand for all. The heuristic is too rough to gain from more than a few.
    fn hands(&self, position: &Position, horizon: Horizon) -> Result<Cow<'a, Odds>, Problem> {
        let rules = self.judge.rules();
        let reach = self.judge.reach()?;
        if self.judge.model().is_none() {
            return Ok(Cow::Borrowed(&reach.likeliest));
        }
        let usual = if self.thorough_horizon == Some(horizon) { &reach.for_hints } else { &reach.for_play };
        if rules.has_own_odds(position) {
            return Ok(Cow::Owned(rules.odds(position, RAREST_RUN)?.likeliest(usual.hands.len())));
        }
        Ok(Cow::Borrowed(usual))
    }
}

impl SearchSpace for ChanceSpace<'_> {
    type Value = Chances;
    type Error = Problem;

    fn next_turn(&mut self, afterstate: &Turn) -> Result<Turn, Problem> {
        self.judge.next_turn(afterstate)
    }

    fn rolls(&mut self, turn: &Turn, horizon: Horizon) -> Result<Vec<(Turn, f64)>, Problem> {
        let hands = self.hands(&turn.position, horizon)?;
        self.judge.rules().rolls(turn, &hands)
    }

    fn best_reply(&mut self, rolled: &Turn) -> Result<Reply<Chances>, Problem> {
        let (afterstates, best) = self.judge.best_afterstate(rolled, REPLY_STATES)?;
        self.states += afterstates.states;
        Ok(Reply { afterstate: best.afterstate, static_value: Some(best.value) })
    }

    fn static_value(&mut self, afterstate: &Turn) -> Result<Chances, Problem> {
        self.judge.static_eval_after(afterstate)
    }

    fn terminal_value(&mut self, turn: &Turn) -> Result<Chances, Problem> {
        self.judge.static_eval_before_roll(turn)
    }
}
