//! Asks an `allow` hook that uses `turn.playable`.
//!
//! The two depend on each other: the hook reads the counts, and the counts leave out what the hook forbids.
//! Each move shortens the hand, so the counts come from asking the hook about shorter hands.

use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Hooks, Move, Owed, Refusal, Rules, Turn, TurnContext};
use crate::edition::Fix;
use crate::problem::Problem;

/// Past this many states of a turn, the rest of a hand is taken to be playable.
const MAX_STATES: usize = 2_000;

pub(super) struct Playable<'a> {
    rules: &'a Rules,
    hooks: &'a dyn Hooks,
    /// The scripts whose `allow` is asked before this one's.
    earlier: &'a [Arc<dyn Hooks>],
    heeds_allow: bool,
    /// The most throws that can be played from each state.
    known: FxHashMap<Turn, usize>,
}

/// The hook's word on a move, and how many throws can be played if that move comes first.
pub(super) struct AllowAnswer {
    pub objection: Option<Refusal>,
    playable: usize,
}

fn context(turn: &Turn, moves: &[Move], playable: Vec<usize>) -> Rc<TurnContext> {
    Rc::new(TurnContext { turn: *turn, moves: moves.to_vec(), playable })
}

/// The turn as it would look if no move wasted a throw. What is forbidden even then is forbidden for another reason.
fn context_at_best(turn: &Turn, moves: &[Move]) -> Rc<TurnContext> {
    context(turn, moves, vec![turn.hand.len(); moves.len()])
}

impl<'a> Playable<'a> {
    pub fn new(rules: &'a Rules, hooks: &'a dyn Hooks, earlier: &'a [Arc<dyn Hooks>]) -> Self {
        let heeds_allow = rules.spec().edition.has(Fix::PlayableHeedsAllow);
        Self { rules, hooks, earlier, heeds_allow, known: FxHashMap::default() }
    }

    /// One for each of the turn's candidate `moves`.
    pub fn allow_answers(&mut self, turn: &Turn, moves: &[Move]) -> Result<Vec<AllowAnswer>, Problem> {
        let counts: Vec<usize> = moves.iter().map(|&mv| self.count(turn, mv)).collect::<Result<_, _>>()?;
        let counted = context(turn, moves, counts);
        let mut answers = Vec::new();
        for (&mv, &playable) in moves.iter().zip(&counted.playable) {
            answers.push(AllowAnswer { objection: self.hooks.objection(mv, &counted)?, playable });
        }
        if !self.heeds_allow || answers.iter().all(|answer| answer.objection.is_none()) {
            return Ok(answers);
        }
        // A move that is forbidden whatever the counts plays nothing, so it must not outrank the others.
        let at_best = context_at_best(turn, moves);
        let mut counts = counted.playable.clone();
        for (index, &mv) in moves.iter().enumerate() {
            if answers[index].objection.is_some() && self.hooks.objection(mv, &at_best)?.is_some() {
                counts[index] = 0;
            }
        }
        if counts != counted.playable {
            let recounted = context(turn, moves, counts);
            for (index, &mv) in moves.iter().enumerate() {
                if recounted.playable[index] == counted.playable[index] {
                    answers[index].objection = self.hooks.objection(mv, &recounted)?;
                }
            }
        }
        Ok(answers)
    }

    /// The most throws of the hand that can be played if this move comes first.
    /// Finishing, or going on to an earned throw, wastes none. A bonus is never counted as wasted.
    fn count(&mut self, turn: &Turn, mv: Move) -> Result<usize, Problem> {
        let mut next = *turn;
        self.rules.advance(&mut next, mv)?;
        let is_over = next.outcome.is_some() || self.rules.is_home(&next.position, next.position.mover());
        if next.thrown_in_hand() == 0
            || is_over
            || next.owed == Owed::AtOnce
            || self.known.len() >= MAX_STATES
        {
            return Ok(turn.hand.len());
        }
        let most = match self.known.get(&next) {
            Some(&most) => most,
            None => self.most(&next)?,
        };
        self.known.insert(next, most);
        let wasted = (next.hand.len() - most).min(next.thrown_in_hand());
        Ok(turn.hand.len().saturating_sub(wasted))
    }

    /// The most throws that can be played from this state.
    fn most(&mut self, turn: &Turn) -> Result<usize, Problem> {
        let moves = self.rules.moves_allowed_by(self.earlier, turn)?;
        let mut most = 0;
        // Usually an early move plays the whole hand, and the rest need not be counted.
        for &mv in &moves {
            let count = self.count(turn, mv)?;
            if count == turn.hand.len()
                && (!self.heeds_allow || self.hooks.objection(mv, &context_at_best(turn, &moves))?.is_none())
            {
                return Ok(count);
            }
            most = most.max(count);
        }
        if !self.heeds_allow {
            return Ok(most);
        }
        let allowed =
            self.allow_answers(turn, &moves)?.into_iter().filter(|answer| answer.objection.is_none());
        Ok(allowed.map(|answer| answer.playable).max().unwrap_or(0))
    }
}
