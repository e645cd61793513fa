//! Expectimax over a script's own `score`: each seat plays the end that scores highest from its place.

use std::rc::Rc;

use rhai::{Dynamic, EvalAltResult, NativeCallContext};
use thayam_core::board::Seat;
use thayam_core::engine::{End, Ends, Preference, Turn};
use thayam_core::problem::Problem;
use thayam_core::script::meter::{
    Account, budget, count_states, engine_work, rhais, without_counting_set_up,
};
use thayam_core::script::printing::{out_of_range, wrong_type};
use thayam_core::script::values::{Answer, number, raised};
use thayam_core::script::views::{Found, PositionView, Worth};
use thayam_core::script::world::World;

use super::mind::mind_of;

/// How many states of each reply are looked at.
const REPLY_STATES: usize = 48;
/// Setting up a call of `score` costs about as much as so many states.
const STATES_A_CALL: usize = 10;
/// With less of the budget left than this, the look that is under way is given up.
const RESERVE: f64 = 0.1;

/// How far a search goes, how many of its own ends it looks into, and how many hands stand for all.
#[derive(Clone, Copy)]
pub struct Breadth {
    pub rolls: usize,
    pub ends: usize,
    pub hands: usize,
}

pub struct Search<'a> {
    pub context: &'a NativeCallContext<'a>,
    pub world: &'a Rc<World>,
    pub breadth: Breadth,
}

pub fn read_score(answer: &Dynamic) -> Result<f64, Problem> {
    match number(answer) {
        Some(score) => Ok(score),
        None if answer.is_float() => {
            Err(out_of_range("score", answer, "a number; NaN comes from the likes of 0.0 / 0.0"))
        }
        None => Err(wrong_type("score", answer, "a number")),
    }
}

fn best_first(ends: &mut [(End, f64)]) {
    let preference = |(end, score): &(End, f64)| Preference::new(*score, &end.turn);
    ends.sort_by(|a, b| preference(b).partial_cmp(&preference(a)).unwrap_or(std::cmp::Ordering::Equal));
}

impl Search<'_> {
    /// The best of a turn's ends. It looks one roll further at a time, for as long as the budget lasts.
    pub fn best_of(&self, ends: &Ends) -> Answer<Found> {
        let mut best = self.ranked(ends)?;
        best.truncate(self.breadth.ends);
        for rolls in 1..=self.breadth.rolls {
            let mut further = Vec::new();
            for &(end, _) in &best {
                further.extend(
                    self.value(&end.turn, end.turn.position.mover(), rolls)?.map(|value| (end, value)),
                );
            }
            if further.len() < best.len() {
                break;
            }
            best = further;
            best_first(&mut best);
        }
        let (end, score) = best[0];
        Ok(Found { end: end.turn, moves: ends.moves(&end), worth: Worth::Score(score) })
    }

    /// A seat's mean score so many rolls after an end; none if the budget runs out.
    fn value(&self, end: &Turn, seat: Seat, rolls: usize) -> Answer<Option<f64>> {
        if rolls == 0 {
            return self.score(end, seat).map(Some);
        }
        let (rules, judge) = (&self.world.rules, &mind_of(self.world)?.judge);
        let next = engine_work(Account::Engine, || judge.next(end)).map_err(raised)?;
        if next.outcome.is_some() {
            return self.score(&next, seat).map(Some);
        }
        let odds = mind_of(self.world)?.hands(&next.position, self.breadth.hands)?;
        let mut mean = 0.0;
        for (rolled, chance) in engine_work(Account::Engine, || rules.rolls(&next, &odds)).map_err(raised)? {
            if budget() < RESERVE {
                return Ok(None);
            }
            let replies =
                engine_work(Account::Engine, || rules.ends(&rolled, REPLY_STATES)).map_err(raised)?;
            count_states(replies.states);
            let reply = if let [only] = replies.list[..] { only } else { self.ranked(&replies)?[0].0 };
            let Some(value) = self.value(&reply.turn, seat, rolls - 1)? else { return Ok(None) };
            mean += chance * value;
        }
        Ok(Some(mean))
    }

    /// A turn's ends, of which there is at least one, by its mover's score.
    fn ranked(&self, ends: &Ends) -> Answer<Vec<(End, f64)>> {
        let scored = |end: &End| Ok((*end, self.score(&end.turn, end.turn.position.mover())?));
        let mut ranked = ends.list.iter().map(scored).collect::<Answer<Vec<_>>>()?;
        best_first(&mut ranked);
        Ok(ranked)
    }

    fn score(&self, end: &Turn, seat: Seat) -> Answer<f64> {
        let mut position = PositionView::new(self.world, end);
        position.seat = seat;
        count_states(STATES_A_CALL);
        let call = || rhais(|| self.context.call_fn::<Dynamic>("score", (position,)));
        let answer = without_counting_set_up(call).map_err(|error| match *error {
            EvalAltResult::ErrorFunctionNotFound(..) => raised(
                Problem::new("`look_ahead` needs the script's own `fn score(position)`")
                    .help("write one, or use turn.search(nodes), which needs none"),
            ),
            _ => error,
        })?;
        let score = read_score(&answer).map_err(raised)?;
        // The mean of a sure win and a sure loss must be a number.
        Ok(score.clamp(f64::MIN / 2.0, f64::MAX / 2.0))
    }
}
