//! What can follow each state of a turn.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::FxHashMap;
use thayam_core::dice::{Hand, Throw, Throws};
use thayam_core::engine::{Odds, Rules, Turn};
use thayam_core::problem::Problem;

use super::hand_limit::HandLimit;

/// Which runs of repeat throws are followed. Any other is given a closing throw next.
#[derive(Clone, Copy)]
pub struct Runs {
    pub rarest: f64,
    /// So long a hand can come however rare it is, where a roll is taken one throw at a time.
    pub always_followed: usize,
}

/// A turn before a throw, or after its roll.
#[derive(Clone, Copy, PartialEq)]
pub struct GraphState {
    pub turn: Turn,
    pub has_rolled: bool,
}

/// A throw has a chance for each state that may follow it, and a choice has none.
#[derive(Default)]
pub struct Successors {
    pub states: Vec<GraphState>,
    pub chances: Vec<f64>,
}

pub struct Generator<'a> {
    rules: &'a Rules,
    limit: HandLimit,
    runs: Runs,
    has_closed_early: AtomicBool,
    /// By the throws that are needed first, and by how many times `rarest` is doubled.
    odds: Mutex<FxHashMap<(Throws, i32), Arc<Odds>>>,
}

impl<'a> Generator<'a> {
    pub fn new(rules: &'a Rules, runs: Runs) -> Self {
        let limit = HandLimit::new(rules);
        Self { rules, limit, runs, has_closed_early: AtomicBool::new(false), odds: Mutex::default() }
    }

    /// Whether any hand so far was left out for being rare.
    pub fn has_closed_early(&self) -> bool {
        self.has_closed_early.load(Relaxed)
    }

    pub fn successors(&self, state: GraphState) -> Result<Successors, Problem> {
        let rules = self.rules;
        let turn = &state.turn;
        let has_order =
            rules.assumptions().throw_order_matters || !rules.needed_first(&turn.position).is_empty();
        if state.has_rolled {
            self.choices(turn)
        } else if rules.spec().throw_by_throw {
            Ok(self.rolls(rules.single_rolls(turn)?))
        } else if has_order {
            Ok(self.rolls(rules.rolls(turn, &*self.odds(turn)?)?))
        } else {
            Ok(self.throws(state))
        }
    }

    fn state(&self, turn: Turn, has_rolled: bool) -> GraphState {
        GraphState { turn: Turn { hand: self.limit.trim(self.rules, &turn), ..turn }, has_rolled }
    }

    fn choices(&self, turn: &Turn) -> Result<Successors, Problem> {
        let moves = self.rules.moves_to_make(turn)?;
        let mut states = Vec::new();
        if self.rules.may_end_with(turn, &moves)? {
            let mut next = *turn;
            self.rules.pass_dice(&mut next, &mut |_| {})?;
            states.push(self.state(next, false));
        }
        for mv in moves {
            let mut next = *turn;
            self.rules.advance(&mut next, mv)?;
            states.push(self.state(next, true));
        }
        Ok(Successors { states, chances: Vec::new() })
    }

    fn rolls(&self, rolls: Vec<(Turn, f64)>) -> Successors {
        let (states, chances) =
            rolls.into_iter().map(|(turn, chance)| (self.state(turn, true), chance)).unzip();
        Successors { states, chances }
    }

    /// Where the order of a roll's throws does not matter, each is a step of its own: a repeat throw
    /// joins the hand, and the turn is before a throw again. That takes far fewer links than whole rolls do.
    fn throws(&self, state: GraphState) -> Successors {
        let dice = self.rules.dice();
        let hand = &state.turn.hand;
        let is_rare = hand.len() >= self.runs.always_followed && self.chance_of_hand(hand) < self.runs.rarest;
        let mut successors = Successors::default();
        for face in dice.faces() {
            let mut turn = state.turn;
            if face.throw != Throw::ZERO {
                turn.hand.add(face.throw);
            }
            let next = self.state(turn, !face.again);
            // A throw that changes nothing is as good as never thrown.
            if next == state {
                continue;
            }
            if face.again && is_rare {
                self.has_closed_early.store(true, Relaxed);
                continue;
            }
            successors.states.push(next);
            successors.chances.push(dice.chance(face));
        }
        let total: f64 = successors.chances.iter().sum();
        successors.chances.iter_mut().for_each(|chance| *chance /= total);
        successors
    }

    /// About how likely a turn is to hold these throws before a throw.
    fn chance_of_hand(&self, hand: &Hand) -> f64 {
        let dice = self.rules.dice();
        let mut chance = 1.0;
        let mut length = 0.0;
        for throw in hand.kinds() {
            let face = dice.faces().iter().find(|face| face.throw == throw);
            // A hook may make any throw repeat, or give one that the dice lack.
            // Where the faces count, doubles can make any throw repeat.
            let may_repeat = face.is_some_and(|face| face.again)
                || self.rules.assumptions().hooks_change_throws
                || dice.long().is_some();
            for copy in 1..=hand.count(throw) {
                if may_repeat {
                    length += 1.0;
                    chance *= face.map_or(0.1, |face| dice.chance(face)) * length / copy as f64;
                } else {
                    // A closing throw is kept only if a repeat throw was played in its place, to earn the next roll.
                    chance *= dice.chance_of_again();
                }
            }
        }
        chance
    }

    /// The odds of a whole roll. The rarer the throws that are still in hand, the fewer runs are followed.
    fn odds(&self, turn: &Turn) -> Result<Arc<Odds>, Problem> {
        let doublings = -libm::log2(self.chance_of_hand(&turn.hand)).clamp(-64.0, 0.0) as i32;
        let work_out = || {
            let odds = self.rules.odds(&turn.position, libm::ldexp(self.runs.rarest, doublings))?;
            self.has_closed_early.fetch_or(odds.tail > 0.0, Relaxed);
            Ok::<_, Problem>(Arc::new(odds))
        };
        if self.rules.assumptions().odds_vary {
            return work_out();
        }
        let mut known = self.odds.lock().unwrap_or_else(PoisonError::into_inner);
        let key = (self.rules.needed_first(&turn.position), doublings);
        let odds = known.get(&key).cloned().map_or_else(work_out, Ok)?;
        known.insert(key, odds.clone());
        Ok(odds)
    }
}
