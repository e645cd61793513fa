//! How a judge spends a budget of states: on the afterstates that its static evaluation cannot tell apart.

use thayam_core::chances::Chances;
use thayam_core::engine::Turn;
use thayam_core::problem::Problem;

use super::evaluation::Judge;
use super::space::ChanceSpace;
use crate::reach::REPLY_HANDS;
use crate::search::{Candidate, Deepening, Horizon, deepen};
use crate::solver::running;

/// The heuristic searches every line to the same depth, and each roll makes that so many times as costly.
const FULL_WIDTH: Pace = Pace { iterations: 3, likeliest: 0.0, growth: 16.0 };
/// A model searches likely lines further than others, in at most so many iterations.
const MOST_ITERATIONS: usize = 6;
/// An iteration follows each line that has this share of the chance of its likeliest.
const SHARE_OF_LIKELIEST: f64 = 0.6;
/// No iteration is begun with a smaller budget.
const FEWEST_NODES: usize = 100;

/// How the horizon recedes from one iteration to the next.
#[derive(Clone, Copy)]
struct Pace {
    iterations: usize,
    /// The chance of the likeliest roll, or 0 to follow every line.
    likeliest: f64,
    /// How many times as much an iteration costs as the one before.
    growth: f64,
}

impl Pace {
    fn horizons(self) -> impl Iterator<Item = Horizon> {
        let chances =
            std::iter::successors(Some(SHARE_OF_LIKELIEST), move |chance| Some(chance * self.likeliest));
        (1..=self.iterations).zip(chances).map(|(rolls, least_chance)| Horizon { rolls, least_chance })
    }
}

struct NodeBudget {
    growth: f64,
    nodes: usize,
    /// An iteration searches at least so many candidates, or is not made.
    fewest_candidates: usize,
    /// A candidate is searched if it is this near to the best. Each iteration halves that.
    margin: f64,
    /// What one candidate is expected to cost in the next iteration.
    cost: usize,
    spent_before_iteration: usize,
}

impl Deepening<ChanceSpace<'_>> for NodeBudget {
    fn begin_iteration(&mut self, space: &ChanceSpace<'_>, candidates: &mut Vec<Candidate<Chances>>) -> bool {
        let seat = candidates[0].afterstate.position.mover();
        let cutoff = candidates[0].value[seat] - self.margin;
        candidates.retain(|candidate| candidate.value[seat] >= cutoff);
        self.spent_before_iteration = space.states;
        candidates.len() >= self.fewest_candidates
            && space.states + self.fewest_candidates * self.cost <= self.nodes
    }

    fn has_room_for_another(&self, space: &ChanceSpace<'_>, searched: usize) -> bool {
        searched < self.fewest_candidates || space.states < self.nodes
    }

    fn end_iteration(&mut self, space: &ChanceSpace<'_>, candidates: &mut [Candidate<Chances>]) {
        space.judge.sort_best_first(candidates);
        self.margin /= 2.0;
        let cost = (space.states - self.spent_before_iteration) / candidates.len();
        self.cost = (cost as f64 * self.growth) as usize;
    }
}

impl Judge {
    /// Searches the best candidates of a turn, of whose `nodes` so many are `spent`. It gives all that are spent then.
    pub(super) fn deepen_candidates(
        &self,
        turn: &Turn,
        candidates: &mut Vec<Candidate<Chances>>,
        nodes: usize,
        spent: usize,
    ) -> Result<usize, Problem> {
        let Some(cost) = self.first_iteration_cost(turn)? else { return Ok(spent) };
        let margin = self.margin(candidates[0].value[turn.position.mover()]);
        let pace = self.pace()?;
        let mut budget = NodeBudget {
            growth: pace.growth,
            nodes,
            fewest_candidates: 2,
            margin,
            cost,
            spent_before_iteration: 0,
        };
        let mut space = ChanceSpace::for_play(self, spent);
        deepen(&mut space, &mut budget, candidates, pace.horizons())?;
        Ok(space.states)
    }

    fn pace(&self) -> Result<Pace, Problem> {
        if self.model().is_none() {
            return Ok(FULL_WIDTH);
        }
        let likeliest = self.reach()?.likeliest_roll;
        Ok(Pace { iterations: MOST_ITERATIONS, likeliest, growth: 1.0 + 1.0 / likeliest })
    }

    /// The states to allow for searching one afterstate of this turn by one roll. There are none where a search gains nothing.
    fn first_iteration_cost(&self, turn: &Turn) -> Result<Option<usize>, Problem> {
        if self.at(&turn.position).is_exact() {
            return Ok(None);
        }
        if self.model().is_some() {
            return Ok(Some(FEWEST_NODES / 2));
        }
        // With more rivals, the heuristic's view of the next one's reply tells too little to pay for.
        if self.rules.teams() > 2 || self.rough_endgame_eval(&turn.position)?.is_some() {
            return Ok(None);
        }
        // The heuristic is slow, and the afterstates of a reply grow in number with the pieces that can move.
        let mut passed = turn.position;
        self.rules.start_next_turn(&mut passed, false);
        let runners = running(&self.rules, passed.side(passed.mover())).max(2);
        Ok(Some(2 * REPLY_HANDS * runners.pow(3)))
    }

    /// The chances at one afterstate, searched as deep as about `nodes` states allow; and how many were looked at.
    #[doc(hidden)]
    pub fn value_within(&self, afterstate: &Turn, nodes: usize) -> Result<(Chances, usize), Problem> {
        let mut only =
            vec![Candidate { afterstate: *afterstate, index: 0, value: self.static_eval_after(afterstate)? }];
        if self.at(&afterstate.position).is_exact() {
            return Ok((only[0].value, 0));
        }
        let pace = self.pace()?;
        let mut budget = NodeBudget {
            growth: pace.growth,
            nodes,
            fewest_candidates: 1,
            margin: 0.0,
            cost: FEWEST_NODES,
            spent_before_iteration: 0,
        };
        let mut space = ChanceSpace::for_play(self, 0);
        deepen(&mut space, &mut budget, &mut only, pace.horizons())?;
        Ok((only[0].value, space.states))
    }
}
