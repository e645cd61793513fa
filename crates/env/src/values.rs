//! The win chances of any state. A judge knows those before a roll, and the others follow from them.

use thayam_ai::judge::Judge;
use thayam_ai::solver::GraphState;
use thayam_core::chances::Chances;
use thayam_core::engine::{Tally, Turn};
use thayam_core::interrupt;
use thayam_core::problem::Problem;

use crate::actions::Action;
use crate::environment::{Environment, RollSoFar};
use crate::state::State;

/// A run of throws has no longest length, so one that is rarer than this is closed early: with a table, and without.
const RAREST_EXACT: f64 = 1e-7;
const RAREST_ESTIMATED: f64 = 1e-3;
/// Without a table, so many states of a turn are looked at.
const STATES: usize = 2_000;

impl Environment {
    /// Whether a table's value of this state takes a solve of the rest of its turn. That runs on rayon's threads.
    pub fn needs_solving(&self, state: &State) -> bool {
        let is_in_mid_turn = state.has_rolled || state.turn.carries_over();
        state.turn.outcome.is_none()
            && (state.is_in_mid_roll() || (is_in_mid_turn && self.rules.assumptions().may_carry_over))
    }

    /// Each seat's chance if all play as the judge would.
    pub fn chances(&self, judge: &Judge, state: &State) -> Result<Chances, Problem> {
        let State { turn, falls, has_rolled, .. } = state;
        let table = judge.table().filter(|_| self.needs_solving(state));
        let outcomes = if state.is_in_mid_roll() {
            let rolls =
                self.rolls(turn, falls, if table.is_some() { RAREST_EXACT } else { RAREST_ESTIMATED })?;
            rolls.into_iter().map(|(turn, chance)| (GraphState { turn, has_rolled: true }, chance)).collect()
        } else {
            vec![(GraphState { turn: *turn, has_rolled: *has_rolled && turn.outcome.is_none() }, 1.0)]
        };
        let (outcomes, weights): (Vec<GraphState>, Vec<f64>) = outcomes.into_iter().unzip();
        let values: Vec<Chances> = match table {
            Some(table) => {
                let for_both = |chance| Chances::of_two(turn.position.mover(), chance);
                table.chances_in_mid_turn(&outcomes)?.into_iter().map(for_both).collect()
            }
            None => {
                outcomes.iter().map(|outcome| static_chances(judge, outcome)).collect::<Result<_, _>>()?
            }
        };
        let total: f64 = weights.iter().sum();
        let mut mean = Chances::default();
        for (value, weight) in values.into_iter().zip(weights) {
            mean.add(value, weight / total);
        }
        Ok(mean)
    }

    /// Each turn that a roll which has begun with these falls can come to, with its chance.
    fn rolls(&self, turn: &Turn, falls: &[Action], rarest: f64) -> Result<Vec<(Turn, f64)>, Problem> {
        let mut runs = vec![(falls.to_vec(), 1.0)];
        let mut rolls = Tally::default();
        while !runs.is_empty() {
            let mut longer = Tally::default();
            for (run, chance) in runs {
                interrupt::check()?;
                let tries = self.roll_so_far(turn, &run)?.tries;
                let mut nexts = Vec::new();
                for (index, fall) in self.rules.dice().falls().iter().enumerate() {
                    let falls = [&run[..], &[Action(index)]].concat();
                    let next = match self.rolled(turn, &falls, |_| {})? {
                        Some(rolled) => AfterFall::Rolled(rolled),
                        None => AfterFall::Unfinished(self.roll_so_far(turn, &falls)?, falls),
                    };
                    nexts.push((next, fall.chance));
                }
                // A rare run gets only the falls that end it, or that begin another try. A hook may leave it none.
                let repeats = |next: &AfterFall| matches!(next, AfterFall::Unfinished(so_far, _) if so_far.tries == tries);
                if chance < rarest {
                    nexts.retain(|(next, _)| !repeats(next));
                }
                let total: f64 = nexts.iter().map(|(_, share)| share).sum();
                for (next, share) in nexts {
                    match next {
                        AfterFall::Rolled(rolled) => rolls.add(rolled, rolled, chance * share / total),
                        AfterFall::Unfinished(so_far, falls) => {
                            longer.add(so_far, falls, chance * share / total)
                        }
                    }
                }
            }
            runs = longer.items;
        }
        Ok(rolls.items)
    }
}

enum AfterFall {
    Rolled(Turn),
    Unfinished(RollSoFar, Vec<Action>),
}

fn static_chances(judge: &Judge, GraphState { turn, has_rolled }: &GraphState) -> Result<Chances, Problem> {
    if *has_rolled {
        Ok(judge.best_afterstate(turn, STATES)?.1.value)
    } else {
        judge.static_eval_before_roll(turn)
    }
}
