//! Ranks the ways to play a hand. The work is bounded by a count of states, never by time, so a seed repeats.

use std::cmp::Ordering;

use thayam_core::chances::Chances;
use thayam_core::dice::Hand;
use thayam_core::engine::{Afterstates, Move, Owed, Turn};
use thayam_core::position::Position;
use thayam_core::problem::Problem;

use super::evaluation::Judge;
use super::space::ChanceSpace;
use crate::search::{Candidate, Horizon, REPLY_STATES, expectimax};
use crate::solver::{SAME, running};

/// What `expert` and `turn.best` search with.
pub const USUAL_NODES: usize = 4_000;
/// How many states of one turn are looked at when there is a table.
pub(super) const EXACT_STATES: usize = 50_000;
/// The same for a hint or a review without one.
const HINT_STATES: usize = 5_000;
const FEWEST_STATES: usize = 64;
/// Only this many afterstates are worth a search.
const CANDIDATES: usize = 4;
/// Closer than this, progress may decide between two afterstates.
const NEAR_TIE: f64 = 1e-5;
/// So many afterstates that a table cannot tell apart are kept.
const MOST_TIES: usize = 64;
const MOST_ROLLS_FOLLOWED: usize = 4;
const ENDGAME_PIECES: usize = 4;
/// How far a hint searches where that is cheap.
const FAR_HINT: Horizon = Horizon { rolls: 3, least_chance: 0.1 };
/// A house rule's hook costs about as much as this many states.
const HOOK_COST: usize = 4;

/// A way to play a hand, and what it is worth.
#[derive(Clone, Debug)]
pub struct RatedPlay {
    /// The turn after these moves, before the dice are passed.
    pub afterstate: Turn,
    /// The moves, in order.
    pub moves: Vec<Move>,
    /// Each seat's chance after them.
    pub chances: Chances,
}

/// Ways to play a hand, best first.
pub struct Ranking {
    /// As many as were asked for, if there are so many.
    pub ways: Vec<RatedPlay>,
    /// How many afterstates were found.
    pub found: usize,
    /// Whether those are all that the turn has.
    pub complete: bool,
    /// Whether all their chances are a table's.
    pub exact: bool,
}

/// The best way to play a hand, and its equals.
pub struct BestPlays {
    best: RatedPlay,
    /// Those that a table cannot tell apart, the best among them. There are none unless the mover is ahead.
    tied: Vec<RatedPlay>,
}

impl BestPlays {
    /// How many there are to pick from.
    pub fn count(&self) -> usize {
        self.tied.len().max(1)
    }

    /// Picks one at random. A fixed choice could go round in a circle for ever, and so throw away the lead.
    ///
    /// `below` gives a random number below its bound. It is not called unless there is a tie.
    pub fn pick(&self, mut below: impl FnMut(usize) -> usize) -> &RatedPlay {
        // Half of the time it keeps the best, which is mostly the quickest way.
        if self.count() > 1 && below(2) == 0 { &self.tied[below(self.count())] } else { &self.best }
    }
}

fn rated(afterstates: &Afterstates, candidate: &Candidate<Chances>) -> RatedPlay {
    RatedPlay {
        afterstate: candidate.afterstate,
        moves: afterstates.moves(&afterstates.list[candidate.index]),
        chances: candidate.value,
    }
}

impl Judge {
    pub(super) fn sort_best_first(&self, candidates: &mut [Candidate<Chances>]) {
        let preference =
            |candidate: &Candidate<Chances>| self.preference(&candidate.afterstate, candidate.value);
        candidates.sort_by(|a, b| preference(b).partial_cmp(&preference(a)).unwrap_or(Ordering::Equal));
    }

    /// The afterstates of a turn. Past about so many states, a beam follows those with the best static evaluation.
    fn afterstates(&self, turn: &Turn, states: usize) -> Result<Afterstates, Problem> {
        let seat = turn.position.mover();
        let states = if self.at(&turn.position).is_exact() { EXACT_STATES } else { states };
        let static_value = |turn: &Turn| self.static_eval_after(turn).map_or(0.0, |chances| chances[seat]);
        self.rules.afterstates_by(turn, states, static_value)
    }

    /// The afterstates of a turn, and the `count` with the best static evaluation, best first.
    fn shortlist(
        &self,
        turn: &Turn,
        states: usize,
        count: usize,
    ) -> Result<(Afterstates, Vec<Candidate<Chances>>), Problem> {
        let seat = turn.position.mover();
        let afterstates = self.afterstates(turn, states)?;
        let mut best: Vec<Candidate<Chances>> = Vec::with_capacity(count.min(afterstates.list.len()) + 1);
        for (index, afterstate) in afterstates.list.iter().enumerate() {
            let value = self.static_eval_after(&afterstate.turn)?;
            if best.get(count - 1).is_none_or(|worst| value[seat] > worst.value[seat] - NEAR_TIE) {
                best.push(Candidate { afterstate: afterstate.turn, index, value });
                self.sort_best_first(&mut best);
                drop_lookalikes(&mut best);
                best.truncate(count);
            }
        }
        Ok((afterstates, best))
    }

    /// The best way to play the hand that about `nodes` states can find, and how many it looked at.
    pub fn search(&self, turn: &Turn, nodes: usize) -> Result<(RatedPlay, usize), Problem> {
        let nodes = if self.rules.assumptions().hooks_change_moves { nodes / HOOK_COST } else { nodes };
        let (afterstates, mut best) = self.shortlist(turn, (nodes / 8).max(FEWEST_STATES), CANDIDATES)?;
        let spent = self.deepen_candidates(turn, &mut best, nodes, afterstates.states)?;
        Ok((rated(&afterstates, &best[0]), spent))
    }

    /// The same as [`search`](Self::search), with the ways to play that a table cannot tell from the best.
    #[doc(hidden)]
    pub fn search_with_ties(&self, turn: &Turn, nodes: usize) -> Result<(BestPlays, usize), Problem> {
        if !self.at(&turn.position).is_exact() {
            let (best, states) = self.search(turn, nodes)?;
            return Ok((BestPlays { best, tied: Vec::new() }, states));
        }
        let seat = turn.position.mover();
        let (afterstates, candidates) = self.shortlist(turn, EXACT_STATES, MOST_TIES)?;
        let least = candidates[0].value[seat] - SAME;
        let tied = candidates.iter().filter(|candidate| least > 0.5 && candidate.value[seat] >= least);
        let tied = tied.map(|candidate| rated(&afterstates, candidate)).collect();
        Ok((BestPlays { best: rated(&afterstates, &candidates[0]), tied }, afterstates.states))
    }

    /// The afterstates of a turn, and the one with the best static evaluation.
    #[doc(hidden)]
    pub fn best_afterstate(
        &self,
        turn: &Turn,
        states: usize,
    ) -> Result<(Afterstates, Candidate<Chances>), Problem> {
        let seat = turn.position.mover();
        let afterstates = self.afterstates(turn, states)?;
        let mut best = (0, self.static_eval_after(&afterstates.list[0].turn)?);
        let preference =
            |(index, value): (usize, Chances)| self.preference(&afterstates.list[index].turn, value);
        for (index, afterstate) in afterstates.list.iter().enumerate().skip(1) {
            let other = (index, self.static_eval_after(&afterstate.turn)?);
            let lead = other.1[seat] - best.1[seat];
            if lead > NEAR_TIE || (lead > -NEAR_TIE && preference(other) > preference(best)) {
                best = other;
            }
        }
        let (index, value) = best;
        let afterstate = afterstates.list[index].turn;
        Ok((afterstates, Candidate { afterstate, index, value }))
    }

    /// The `count` best ways to play the hand, each valued by [`search_eval_after`](Self::search_eval_after).
    pub fn rank(&self, turn: &Turn, count: usize) -> Result<Ranking, Problem> {
        let (afterstates, mut best) = self.shortlist(turn, HINT_STATES, count)?;
        self.search_and_sort(&mut best)?;
        let ways = best.iter().map(|candidate| rated(&afterstates, candidate)).collect();
        let carries_over =
            |afterstate: &Turn| self.next_turn(afterstate).is_ok_and(|next| next.carries_over());
        let exact = self.at(&turn.position).is_exact()
            && afterstates.complete
            && (self.follows_every_roll()
                || !afterstates.list.iter().any(|afterstate| carries_over(&afterstate.turn)));
        Ok(Ranking { ways, found: afterstates.list.len(), complete: afterstates.complete, exact })
    }

    /// The best way to play a turn, if that is better than the afterstate that was `played`, and the mover's
    /// chance at that afterstate. Only the afterstates whose static evaluation is near the best are searched.
    #[doc(hidden)]
    pub fn better_than(&self, turn: &Turn, played: &Turn) -> Result<Option<(RatedPlay, f64)>, Problem> {
        let seat = turn.position.mover();
        let (afterstates, mut best) = self.shortlist(turn, HINT_STATES, CANDIDATES)?;
        let top = best[0].value[seat];
        let cutoff = top - self.at(&turn.position).margin(top);
        best.retain(|other| {
            other.value[seat] >= cutoff
                && self.rules.afterstate_key(&other.afterstate) != self.rules.afterstate_key(played)
        });
        self.search_and_sort(&mut best)?;
        let Some(other) = best.first() else { return Ok(None) };
        let chance = self.search_eval_after(played)?[seat];
        if other.value[seat] > chance { Ok(Some((rated(&afterstates, other), chance))) } else { Ok(None) }
    }

    fn search_and_sort(&self, candidates: &mut [Candidate<Chances>]) -> Result<(), Problem> {
        for candidate in candidates.iter_mut() {
            candidate.value = self.search_eval_after(&candidate.afterstate)?;
        }
        self.sort_best_first(candidates);
        Ok(())
    }

    /// The chances if the turn ends here, as a hint gives them: exact, or from a search of the next seat's replies.
    pub fn search_eval_after(&self, afterstate: &Turn) -> Result<Chances, Problem> {
        self.search_eval(&self.next_turn(afterstate)?)
    }

    /// The chances in a turn whose mover is about to throw: exact, or from a search of its rolls.
    pub fn search_eval(&self, turn: &Turn) -> Result<Chances, Problem> {
        if self.at(&turn.position).is_exact() {
            return self.static_eval_before_roll(turn);
        }
        let horizon = self.hint_horizon(&turn.position)?;
        expectimax(&mut ChanceSpace::for_hints(self, horizon), turn, horizon)
    }

    /// A model searches further where turns are small: with few hands, or in an endgame, which is sharp too.
    fn hint_horizon(&self, position: &Position) -> Result<Horizon, Problem> {
        let pieces: usize = self.rules.seats().map(|seat| running(&self.rules, position.side(seat))).sum();
        let is_quick = self.model().is_some() && !self.rules.assumptions().has_hooks_in_play;
        let goes_far = is_quick && (pieces <= ENDGAME_PIECES || self.has_few_hands()?);
        Ok(if goes_far { FAR_HINT } else { Horizon::of_rolls(1) })
    }

    /// The turn in which the next roll is made, if play ends here.
    pub fn next_turn(&self, afterstate: &Turn) -> Result<Turn, Problem> {
        let mut next = Turn { outcome: self.rules.result(afterstate), ..*afterstate };
        self.rules.pass_dice(&mut next, &mut |_| {})?;
        Ok(next)
    }

    /// The chances if the turn ends here, with no search.
    pub fn static_eval_after(&self, afterstate: &Turn) -> Result<Chances, Problem> {
        // Most afterstates only pass the dice, and then the turn need not be copied.
        let is_plain = afterstate.owed == Owed::Nothing && !self.rules.assumptions().acts_after_turn;
        if is_plain && self.rules.result(afterstate).is_none() {
            let mut next = afterstate.position;
            self.rules.start_next_turn(&mut next, afterstate.again);
            return self.static_eval(&next);
        }
        self.static_eval_before_roll(&self.next_turn(afterstate)?)
    }

    /// The chances in a turn whose mover is about to throw, with no search.
    #[doc(hidden)]
    pub fn static_eval_before_roll(&self, turn: &Turn) -> Result<Chances, Problem> {
        match turn.outcome {
            Some(outcome) => Ok(self.outcome_chances(outcome)),
            None if turn.carries_over() => self.eval_with_carried_throws(turn),
            None => self.static_eval(&turn.position),
        }
    }

    /// The chances before an earned roll that finds throws in hand, a turn earned or a memory, which no
    /// position can say. With a table, that roll is followed. Without, the hand is played first.
    fn eval_with_carried_throws(&self, turn: &Turn) -> Result<Chances, Problem> {
        if !self.is_exact() && !turn.carries_earnings() {
            return self.static_eval(&turn.position);
        }
        if !self.is_exact() {
            return self.best_without_carrying(&Turn { again: true, ..*turn }, REPLY_STATES);
        }
        let mut total = Chances::default();
        for (rolled, chance) in self.rules.rolls(turn, &self.reach()?.odds)? {
            total.add(self.best_without_carrying(&rolled, HINT_STATES)?, chance);
        }
        Ok(total)
    }

    /// Whether a turn has so few rolls that a table's chances can be followed through all of them.
    pub(super) fn follows_every_roll(&self) -> bool {
        self.rules.assumptions().most_rolls.is_some_and(|rolls| (2..=MOST_ROLLS_FOLLOWED).contains(&rolls))
    }

    /// The chances after the best afterstate of a turn. What that carries over is left out, unless every roll is followed.
    fn best_without_carrying(&self, turn: &Turn, states: usize) -> Result<Chances, Problem> {
        let seat = turn.position.mover();
        let mut best: Option<Chances> = None;
        for afterstate in self.rules.afterstates(turn, states)?.list {
            let mut next = self.next_turn(&afterstate.turn)?;
            if !(self.is_exact() && self.follows_every_roll()) {
                next = Turn { outcome: next.outcome, ..Turn::new(next.position, Hand::EMPTY) };
            }
            let chances = self.static_eval_before_roll(&next)?;
            if best.is_none_or(|best| chances[seat] > best[seat]) {
                best = Some(chances);
            }
        }
        best.map_or_else(|| self.static_eval(&turn.position), Ok)
    }
}

/// Of ends that differ only in what hooks remember of the turn, keeps the first.
fn drop_lookalikes(candidates: &mut Vec<Candidate<Chances>>) {
    let mut seen = Vec::new();
    candidates.retain(|Candidate { afterstate: end, .. }| {
        let look = (end.position, end.hand, end.again, end.earned_throws());
        let is_new = end.memory.is_empty() || !seen.contains(&look);
        seen.extend((!end.memory.is_empty()).then_some(look));
        is_new
    });
}
