//! The win chances of any state. A judge knows those before a roll, and the others follow by expectimax.

use thayam_ai::judge::Judge;
use thayam_core::chances::Chances;
use thayam_core::engine::{Tally, Turn};
use thayam_core::interrupt;
use thayam_core::problem::Problem;

use crate::actions::Action;
use crate::environment::Environment;
use crate::state::State;

/// A run of throws has no longest length, so one that is rarer than this is closed early: with a table, and without.
const RAREST_EXACT: f64 = 1e-7;
const RAREST_ESTIMATED: f64 = 1e-3;
/// A roll that finds throws in hand is followed while it is this likely. After that the judge estimates it.
const RAREST_FOLLOWED: f64 = 1e-4;
/// Even a throw that is certain makes what follows it count for less, or that could go on for ever.
const LIKELIEST_ROLL: f64 = 0.9;
/// Without a table, so many states of a turn are looked at.
const STATES: usize = 2_000;

struct Expectimax<'a> {
    environment: &'a Environment,
    judge: &'a Judge,
}

impl Environment {
    /// Each seat's chance if all play as the judge would.
    pub fn chances(&self, judge: &Judge, state: &State) -> Result<Chances, Problem> {
        let search = Expectimax { environment: self, judge };
        if state.is_in_mid_roll() {
            search.in_roll(&state.turn, &state.falls, 1.0)
        } else if state.has_rolled && state.turn.outcome.is_none() {
            search.after_roll(&state.turn, 1.0)
        } else {
            search.before_roll(&state.turn, 1.0)
        }
    }

    /// Each turn that a roll which has begun with these falls can come to, with its chance.
    fn rolls(&self, turn: &Turn, falls: &[Action], rarest: f64) -> Result<Vec<(Turn, f64)>, Problem> {
        let mut runs = vec![(falls.to_vec(), 1.0)];
        let mut rolls = Tally::default();
        while !runs.is_empty() {
            let mut longer = Tally::default();
            for (run, chance) in runs {
                interrupt::check()?;
                let mut nexts = Vec::new();
                for (index, fall) in self.rules.dice().falls().iter().enumerate() {
                    let falls = [&run[..], &[Action(index)]].concat();
                    nexts.push((self.rolled(turn, &falls, |_| {})?, falls, fall.chance));
                }
                let closing: f64 = nexts.iter().filter(|next| next.0.is_some()).map(|next| next.2).sum();
                let is_closed = chance < rarest && closing > 0.0;
                for (rolled, falls, share) in nexts {
                    match rolled {
                        Some(rolled) if is_closed => rolls.add(rolled, rolled, chance * share / closing),
                        Some(rolled) => rolls.add(rolled, rolled, chance * share),
                        None if is_closed => {}
                        None => longer.add(self.roll_so_far(turn, &falls)?, falls, chance * share),
                    }
                }
            }
            runs = longer.items;
        }
        Ok(rolls.items)
    }
}

// `reach` is the chance of the throws that have led to a turn.
impl Expectimax<'_> {
    /// A table has only positions, so it does not know a roll that finds throws in hand.
    fn follows_carried_throws(&self, reach: f64) -> bool {
        self.judge.rules().assumptions().may_carry_over && self.judge.is_exact() && reach >= RAREST_FOLLOWED
    }

    fn before_roll(&self, turn: &Turn, reach: f64) -> Result<Chances, Problem> {
        if turn.outcome.is_none() && turn.carries_over() && self.follows_carried_throws(reach) {
            return self.in_roll(turn, &[], reach);
        }
        self.judge.static_eval_before_roll(turn)
    }

    fn in_roll(&self, turn: &Turn, falls: &[Action], reach: f64) -> Result<Chances, Problem> {
        let rarest = if self.judge.is_exact() { RAREST_EXACT / reach } else { RAREST_ESTIMATED };
        let mut mean = Chances::default();
        for (rolled, chance) in self.environment.rolls(turn, falls, rarest)? {
            mean.add(self.after_roll(&rolled, reach * chance.min(LIKELIEST_ROLL))?, chance);
        }
        Ok(mean)
    }

    fn after_roll(&self, turn: &Turn, reach: f64) -> Result<Chances, Problem> {
        let (afterstates, best) = self.judge.best_afterstate(turn, STATES)?;
        if !self.follows_carried_throws(reach) {
            return Ok(best.value);
        }
        let seat = turn.position.mover();
        let mut most: Option<Chances> = None;
        for afterstate in &afterstates.list {
            let chances = self.before_roll(&self.judge.next_turn(&afterstate.turn)?, reach)?;
            most = most.filter(|most| most[seat] >= chances[seat]).or(Some(chances));
        }
        Ok(most.unwrap_or(best.value))
    }
}
