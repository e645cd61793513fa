//! What an opponent looks ahead with: the hands to come, searches by its own score, rollouts and its budget.

use std::ops::{Range, RangeInclusive};
use std::rc::Rc;

use rhai::{Array, Dynamic, Engine, INT, Map, NativeCallContext};

use super::look_ahead::{Breadth, Search};
use super::meter::{self, Account, count_states, engine_work, ours};
use super::registry::properties;
use super::values::{Answer, array, hand_array, raised};
use super::views::{EndView, PositionView, TurnView, Way};
use super::world::{WorldSlot, mind_in};
use crate::dice::{Hand, MAX_THROWS_A_TURN, Throw};
use crate::engine::Turn;
use crate::judge::MAX_HANDS;
use crate::text::listed;

const USUAL_ENDS: INT = 4;
const USUAL_HANDS: INT = 10;
const MAX_ROLLS_SEARCHED: usize = 8;
const MAX_ENDS: usize = 2_000;
const MAX_ROLLS_PLAYED: usize = 2_000;

/// A script's number, if it is one that a function can take.
fn within(number: INT, allowed: RangeInclusive<usize>, what: &str) -> Answer<usize> {
    let (least, most) = (allowed.start(), allowed.end());
    let count = usize::try_from(number).ok().filter(|count| allowed.contains(count));
    count.ok_or_else(|| {
        format!("the number of {what} runs from {least} to {most}, and this is {number}").into()
    })
}

impl PositionView {
    /// The turn in which the next roll is made.
    fn next(&self) -> Answer<Turn> {
        if self.is_before_roll {
            return Ok(self.turn());
        }
        let judge = &self.world.mind()?.judge;
        engine_work(Account::Engine, || judge.next(&self.turn())).map_err(raised)
    }

    fn hands(&self, count: usize) -> Answer<Array> {
        let entry = |(hand, chance): &(Hand, f64)| {
            Map::from([("hand".into(), hand_array(hand).into()), ("chance".into(), (*chance).into())])
        };
        let (next, rules) = (self.next()?, &self.world.rules);
        if next.outcome.is_some() {
            return Ok(Array::new());
        }
        if !rules.spec().throw_by_throw {
            return Ok(array(self.world.mind()?.hands(&next.position, count)?.hands.iter().map(entry)));
        }
        Ok(array(rules.single_throws().likeliest(count).hands.iter().map(entry)))
    }

    fn with_hand(&self, throws: &Array) -> Answer<TurnView> {
        let (mut turn, rules) = (self.next()?, &self.world.rules);
        if turn.outcome.is_some() {
            return Err("the game is over here, so nobody throws; `position.hands` is then empty".into());
        }
        let most = if rules.spec().throw_by_throw { 1 } else { MAX_THROWS_A_TURN };
        within(throws.len() as INT, 0..=most, "throws in a hand")?;
        let throws = throws.iter().map(|value| self.throw(value)).collect::<Answer<Vec<Throw>>>()?;
        self.world.mind()?.has_made_up_a_hand.set(true);
        let shown = throws.first().copied().unwrap_or(Throw::ZERO);
        if rules.spec().throw_by_throw && rules.dice().throws().has(shown) {
            engine_work(Account::Engine, || rules.roll(&mut turn, || Some(shown), |_| {})).map_err(raised)?;
        } else {
            turn = rules.with_roll(&turn, throws.into_iter().collect());
        }
        TurnView::foreseen(&self.world, turn)
    }

    /// House rules can put throws in a hand that are not on the dice.
    fn throw(&self, value: &Dynamic) -> Answer<Throw> {
        let (rules, throws) = (&self.world.rules, self.world.rules.dice().throws());
        let throw = value.as_int().ok().and_then(|value| Throw::new(usize::try_from(value).ok()?));
        let throw = throw.filter(|&throw| rules.hooked.changes_throws() || throws.has(throw));
        throw
            .ok_or_else(|| format!("a hand is an array of throws, which are {}", listed(throws, "or")).into())
    }

    fn rollout(&self, games: Range<INT>, rolls: Option<INT>) -> Answer<f64> {
        let rolls = rolls.map(|rolls| within(rolls, 0..=MAX_ROLLS_PLAYED, "rolls")).transpose()?;
        if games.is_empty() {
            return Err("a rollout needs at least one game".into());
        }
        let (mind, end, mut total, mut played) = (self.world.mind()?, self.turn(), 0.0, 0.0);
        let seed = mind.rollout_seed();
        // A limit that is passed here stops the script at its next operation.
        for game in games.take_while(|_| !meter::tick()) {
            let (result, states) =
                mind.ask(|judge| judge.play_on(&end, self.seat, rolls, seed.branch(game as u64)))?;
            count_states(states);
            (total, played) = (total + result, played + 1.0);
        }
        Ok(total / played)
    }
}

impl TurnView {
    fn look_ahead(
        &self,
        context: &NativeCallContext<'_>,
        rolls: INT,
        ends: INT,
        hands: INT,
    ) -> Answer<EndView> {
        let breadth = Breadth {
            rolls: within(rolls, 0..=MAX_ROLLS_SEARCHED, "rolls")?,
            ends: within(ends, 1..=MAX_ENDS, "ends")?,
            hands: within(hands, 1..=MAX_HANDS, "hands")?,
        };
        let found = Search { context, world: &self.0.world, breadth }.best_of(&*self.ends()?)?;
        Ok(EndView { from: self.clone(), way: Way::Searched(Rc::new(found)) })
    }
}

pub fn register(engine: &mut Engine, slot: &WorldSlot) {
    register_hands(engine);
    register_searches(engine);
    let slot = slot.clone();
    engine.register_fn("budget", move || -> Answer<f64> {
        // What is left depends on the calls before this one, and not on the position alone.
        mind_in(&slot)?.notes.borrow_mut().unsteady = true;
        Ok(meter::budget())
    });
}

fn register_hands(engine: &mut Engine) {
    properties!(engine, |view: PositionView| {
        "hands" => view.hands(MAX_HANDS),
    });
    engine.register_fn("hands", |view: &mut PositionView, count: INT| {
        ours(|| view.hands(within(count.min(MAX_HANDS as INT), 1..=MAX_HANDS, "hands")?))
    });
    engine.register_fn("with_hand", |view: &mut PositionView, hand: Array| ours(|| view.with_hand(&hand)));
    engine.register_fn("with_hand", |view: &mut PositionView, entry: Map| {
        let hand = entry.get("hand").and_then(|hand| hand.as_array_ref().ok());
        ours(|| view.with_hand(hand.as_deref().ok_or("give an array of throws, or one of `position.hands`")?))
    });
}

fn register_searches(engine: &mut Engine) {
    engine.register_fn("look_ahead", |context: NativeCallContext<'_>, view: TurnView, rolls: INT| {
        ours(|| view.look_ahead(&context, rolls, USUAL_ENDS, USUAL_HANDS))
    });
    engine.register_fn(
        "look_ahead",
        |context: NativeCallContext<'_>, view: TurnView, rolls: INT, ends: INT, hands: INT| {
            ours(|| view.look_ahead(&context, rolls, ends, hands))
        },
    );
    engine
        .register_fn("rollout", |view: &mut PositionView, games: INT| ours(|| view.rollout(0..games, None)));
    engine.register_fn("rollout", |view: &mut PositionView, games: INT, rolls: INT| {
        ours(|| view.rollout(0..games, Some(rolls)))
    });
    engine.register_fn("rollout", |view: &mut PositionView, games: Range<INT>| {
        ours(|| view.rollout(games, None))
    });
    engine.register_fn("rollout", |view: &mut PositionView, games: Range<INT>, rolls: INT| {
        ours(|| view.rollout(games, Some(rolls)))
    });
}
