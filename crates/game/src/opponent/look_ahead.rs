//! A script's `look_ahead`: the search, with the script's own `score` as its static evaluation.

use std::cmp::Ordering;
use std::rc::Rc;

use rhai::{Dynamic, EvalAltResult, NativeCallContext};
use thayam_ai::search::{Candidate, Deepening, Horizon, REPLY_STATES, Reply, SearchSpace, deepen};
use thayam_core::board::Seat;
use thayam_core::engine::{Afterstates, Preference, Turn};
use thayam_core::problem::Problem;
use thayam_core::script::meter::{
    Account, budget, count_states, engine_work, in_rhai, without_counting_set_up,
};
use thayam_core::script::printing::{out_of_range, wrong_type};
use thayam_core::script::values::{ScriptResult, number, raised};
use thayam_core::script::views::{Evaluation, PositionView, SearchResult};
use thayam_core::script::world::World;
use thayam_core::{message, problem};

use super::script_state::state_of;

/// Setting up a call of `score` costs about as much as so many states.
const STATES_A_CALL: usize = 10;
/// With less of the budget left than this, the iteration that is under way is given up.
const RESERVE: f64 = 0.1;

/// How deep a search goes, how many of its own afterstates it searches, and how many hands stand for all.
#[derive(Clone, Copy)]
pub struct SearchLimits {
    pub rolls: usize,
    pub afterstates: usize,
    pub hands: usize,
}

/// Values are the scores of one seat. Every seat replies with the afterstate that scores highest from its own place.
struct ScoreSpace<'a> {
    context: &'a NativeCallContext<'a>,
    world: &'a Rc<World>,
    seat: Seat,
    hands: usize,
}

enum SearchStop {
    OutOfBudget,
    Failed(Box<EvalAltResult>),
}

impl From<Box<EvalAltResult>> for SearchStop {
    fn from(error: Box<EvalAltResult>) -> Self {
        Self::Failed(error)
    }
}

/// Searches every candidate at each depth, and keeps the best of the last iteration that was finished.
struct FullWidth {
    best: Candidate<f64>,
}

/// The best of a turn's afterstates. It searches one roll deeper at a time, for as long as the script's budget lasts.
pub fn best_by_score<'a>(
    context: &'a NativeCallContext<'a>,
    world: &'a Rc<World>,
    afterstates: &Afterstates,
    limits: SearchLimits,
) -> ScriptResult<SearchResult> {
    let seat = afterstates.list[0].turn.position.mover();
    let mut space = ScoreSpace { context, world, seat, hands: limits.hands };
    let mut candidates = space.ranked(afterstates)?;
    candidates.truncate(limits.afterstates);
    let mut deepening = FullWidth { best: candidates[0] };
    match deepen(&mut space, &mut deepening, &mut candidates, (1..=limits.rolls).map(Horizon::of_rolls)) {
        Ok(()) | Err(SearchStop::OutOfBudget) => {}
        Err(SearchStop::Failed(error)) => return Err(error),
    }
    let Candidate { afterstate, index, value } = deepening.best;
    Ok(SearchResult {
        afterstate,
        moves: afterstates.moves(&afterstates.list[index]),
        evaluation: Evaluation::Score(value),
    })
}

pub fn read_score(answer: &Dynamic) -> Result<f64, Problem> {
    match number(answer) {
        Some(score) => Ok(score),
        None if answer.is_float() => Err(out_of_range(
            "score",
            answer,
            message!("wanted-number-not-nan", "a number; NaN comes from the likes of 0.0 / 0.0"),
        )),
        None => Err(wrong_type("score", answer, message!("a-number", "a number"))),
    }
}

fn sort_best_first(candidates: &mut [Candidate<f64>]) {
    let preference = |candidate: &Candidate<f64>| Preference::new(candidate.value, &candidate.afterstate);
    candidates.sort_by(|a, b| preference(b).partial_cmp(&preference(a)).unwrap_or(Ordering::Equal));
}

impl Deepening<ScoreSpace<'_>> for FullWidth {
    fn begin_iteration(&mut self, _: &ScoreSpace<'_>, _: &mut Vec<Candidate<f64>>) -> bool {
        true
    }

    fn has_room_for_another(&self, _: &ScoreSpace<'_>, _: usize) -> bool {
        true
    }

    fn end_iteration(&mut self, _: &ScoreSpace<'_>, candidates: &mut [Candidate<f64>]) {
        sort_best_first(candidates);
        self.best = candidates[0];
    }
}

impl SearchSpace for ScoreSpace<'_> {
    type Value = f64;
    type Error = SearchStop;

    fn next_turn(&mut self, afterstate: &Turn) -> Result<Turn, SearchStop> {
        let judge = &state_of(self.world)?.judge;
        Ok(engine_work(Account::Engine, || judge.next_turn(afterstate)).map_err(raised)?)
    }

    fn rolls(&mut self, turn: &Turn, _: Horizon) -> Result<Vec<(Turn, f64)>, SearchStop> {
        let odds = state_of(self.world)?.hands(&turn.position, self.hands)?;
        Ok(engine_work(Account::Engine, || self.world.rules.rolls(turn, &odds)).map_err(raised)?)
    }

    fn best_reply(&mut self, rolled: &Turn) -> Result<Reply<f64>, SearchStop> {
        if budget() < RESERVE {
            return Err(SearchStop::OutOfBudget);
        }
        let rules = &self.world.rules;
        let replies =
            engine_work(Account::Engine, || rules.afterstates(rolled, REPLY_STATES)).map_err(raised)?;
        count_states(replies.states);
        let afterstate =
            if let [only] = replies.list[..] { only.turn } else { self.ranked(&replies)?[0].afterstate };
        // The reply was scored from its mover's place, which need not be this seat's.
        Ok(Reply { afterstate, static_value: None })
    }

    fn static_value(&mut self, afterstate: &Turn) -> Result<f64, SearchStop> {
        Ok(self.score(afterstate, self.seat)?)
    }

    fn terminal_value(&mut self, turn: &Turn) -> Result<f64, SearchStop> {
        self.static_value(turn)
    }
}

impl ScoreSpace<'_> {
    /// A turn's afterstates, of which there is at least one, by its mover's score.
    fn ranked(&self, afterstates: &Afterstates) -> ScriptResult<Vec<Candidate<f64>>> {
        let mut ranked = Vec::with_capacity(afterstates.list.len());
        for (index, afterstate) in afterstates.list.iter().enumerate() {
            let value = self.score(&afterstate.turn, afterstate.turn.position.mover())?;
            ranked.push(Candidate { afterstate: afterstate.turn, index, value });
        }
        sort_best_first(&mut ranked);
        Ok(ranked)
    }

    fn score(&self, afterstate: &Turn, seat: Seat) -> ScriptResult<f64> {
        let mut position = PositionView::new(self.world, afterstate);
        position.seat = seat;
        count_states(STATES_A_CALL);
        let call = || in_rhai(|| self.context.call_fn::<Dynamic>("score", (position,)));
        let answer = without_counting_set_up(call).map_err(|error| match *error {
            EvalAltResult::ErrorFunctionNotFound(..) => raised(
                problem!(
                    "look-ahead-without-score",
                    "`look_ahead` needs the script's own `fn score(position)`"
                )
                .help(message!("write-score", "write one, or use turn.search(nodes), which needs none")),
            ),
            _ => error,
        })?;
        let score = read_score(&answer).map_err(raised)?;
        // The mean of a sure win and a sure loss must be a number.
        Ok(score.clamp(f64::MIN / 2.0, f64::MAX / 2.0))
    }
}
