//! What an opponent looks ahead with: the hands to come, searches by its own score, rollouts and its budget.

use std::ops::{Range, RangeInclusive};
use std::rc::Rc;

use rhai::{Array, Dynamic, Engine, INT, Map, NativeCallContext};
use thayam_ai::reach::MAX_HANDS;
use thayam_core::dice::{Hand, MAX_THROWS_A_TURN, Throw};
use thayam_core::engine::Turn;
use thayam_core::message::{Message, one_of};
use thayam_core::script::meter::{self, Account, count_states, engine_work, in_our_code};
use thayam_core::script::registry::properties;
use thayam_core::script::values::{ScriptResult, array, hand_array, raised, throw_of};
use thayam_core::script::views::{AfterstateSource, AfterstateView, PositionView, TurnView};
use thayam_core::script::world::WorldSlot;
use thayam_core::{message, problem};

use super::look_ahead::{SearchLimits, best_by_score};
use super::script_state::{state_in, state_of};
use super::turn_api;

const USUAL_CANDIDATES: INT = 4;
const USUAL_HANDS: INT = 10;
const MAX_ROLLS_SEARCHED: usize = 8;
const MAX_CANDIDATES: usize = 2_000;
const MAX_ROLLS_PLAYED: usize = 2_000;

/// A script's number, if it is one that a function can take.
fn within(number: INT, allowed: RangeInclusive<usize>, what: fn() -> Message) -> ScriptResult<usize> {
    let least = allowed.start();
    let most = allowed.end();
    let count = usize::try_from(number).ok().filter(|count| allowed.contains(count));
    count.ok_or_else(|| {
        raised(problem!(
            "count-out-of-range",
            "the number of {what} runs from {least} to {most}, and this is {number}",
            what = what(),
            least,
            most,
            number
        ))
    })
}

/// The turn in which the next roll is made.
fn next(view: &PositionView) -> ScriptResult<Turn> {
    if view.is_before_roll {
        return Ok(view.turn());
    }
    let judge = &state_of(&view.world)?.judge;
    engine_work(Account::Engine, || judge.next_turn(&view.turn())).map_err(raised)
}

fn hands(view: &PositionView, count: usize) -> ScriptResult<Array> {
    let entry = |(hand, chance): &(Hand, f64)| {
        Map::from([("hand".into(), hand_array(hand).into()), ("chance".into(), (*chance).into())])
    };
    let next = next(view)?;
    let rules = &view.world.rules;
    if next.outcome.is_some() {
        return Ok(Array::new());
    }
    if !rules.spec().throw_by_throw {
        return Ok(array(state_of(&view.world)?.hands(&next.position, count)?.hands.iter().map(entry)));
    }
    Ok(array(rules.single_throws(&next.position).likeliest(count).hands.iter().map(entry)))
}

fn with_hand(view: &PositionView, throws: &Array) -> ScriptResult<TurnView> {
    let mut turn = next(view)?;
    let rules = &view.world.rules;
    if turn.outcome.is_some() {
        return Err(raised(problem!(
            "no-hand-after-game",
            "the game is over here, so nobody throws; `position.hands` is then empty"
        )));
    }
    let holds_one = rules.spec().throw_by_throw && rules.dice().long().is_none();
    let most = if holds_one { 1 } else { MAX_THROWS_A_TURN };
    within(throws.len() as INT, 0..=most, || message!("counted-throws", "throws in a hand"))?;
    let throws = throws.iter().map(|value| throw(view, value)).collect::<ScriptResult<Vec<Throw>>>()?;
    state_of(&view.world)?.has_made_up_a_hand.set(true);
    let hand: Hand = throws.into_iter().collect();
    match rules.dice().falls().iter().find(|fall| rules.spec().throw_by_throw && fall.hand() == hand) {
        Some(fall) => {
            turn = engine_work(Account::Engine, || rules.after_fall(&turn, fall)).map_err(raised)?
        }
        None => turn = rules.with_roll(&turn, hand),
    }
    TurnView::foreseen(&view.world, turn)
}

/// House rules can put throws in a hand that are not on the dice.
fn throw(view: &PositionView, value: &Dynamic) -> ScriptResult<Throw> {
    let rules = &view.world.rules;
    let throws = view.world.rules.dice().throws();
    let possible = if rules.assumptions().hooks_change_throws { rules.possible_throws() } else { throws };
    let throw = throw_of(rules, value).filter(|&throw| possible.has(throw));
    throw.ok_or_else(|| {
        raised(problem!(
            "hand-of-unknown-throws",
            "a hand is an array of throws, which are {throws}",
            throws = one_of(throws.map(|throw| rules.dice().word(throw)))
        ))
    })
}

fn rollout(view: &PositionView, games: Range<INT>, rolls: Option<INT>) -> ScriptResult<f64> {
    let rolls = rolls
        .map(|rolls| within(rolls, 0..=MAX_ROLLS_PLAYED, || message!("counted-rolls", "rolls")))
        .transpose()?;
    if games.is_empty() {
        return Err(raised(problem!("rollout-without-games", "a rollout needs at least one game")));
    }
    let state = state_of(&view.world)?;
    let afterstate = view.turn();
    let mut total = 0.0;
    let mut played = 0.0;
    let seed = state.rollout_seed();
    // A limit that is passed here stops the script at its next operation.
    for game in games.take_while(|_| !meter::tick()) {
        let (result, states) =
            state.ask(|judge| judge.play_on(&afterstate, view.seat, rolls, seed.branch(game as u64)))?;
        count_states(states);
        total += result;
        played += 1.0;
    }
    Ok(total / played)
}

fn look_ahead(
    view: &TurnView,
    context: &NativeCallContext<'_>,
    rolls: INT,
    afterstates: INT,
    hands: INT,
) -> ScriptResult<AfterstateView> {
    let limits = SearchLimits {
        rolls: within(rolls, 0..=MAX_ROLLS_SEARCHED, || message!("counted-rolls", "rolls"))?,
        afterstates: within(afterstates, 1..=MAX_CANDIDATES, || message!("counted-ends", "ends"))?,
        hands: within(hands, 1..=MAX_HANDS, || message!("counted-hands", "hands"))?,
    };
    let found = best_by_score(context, &view.0.world, &*turn_api::afterstates(view)?, limits)?;
    Ok(AfterstateView { from: view.clone(), source: AfterstateSource::Searched(Rc::new(found)) })
}

pub fn register(engine: &mut Engine, slot: &WorldSlot) {
    register_hands(engine);
    register_searches(engine);
    let slot = slot.clone();
    engine.register_fn("budget", move || -> ScriptResult<f64> {
        // What is left depends on the calls before this one, and not on the position alone.
        state_in(&slot)?.notes.borrow_mut().is_nondeterministic = true;
        Ok(meter::budget())
    });
}

fn register_hands(engine: &mut Engine) {
    properties!(engine, |view: PositionView| {
        "hands" => hands(view, MAX_HANDS),
    });
    engine.register_fn("hands", |view: &mut PositionView, count: INT| {
        in_our_code(|| {
            hands(
                view,
                within(count.min(MAX_HANDS as INT), 1..=MAX_HANDS, || message!("counted-hands", "hands"))?,
            )
        })
    });
    engine.register_fn("with_hand", |view: &mut PositionView, hand: Array| {
        in_our_code(|| with_hand(view, &hand))
    });
    engine.register_fn("with_hand", |view: &mut PositionView, entry: Map| {
        let hand = entry.get("hand").and_then(|hand| hand.as_array_ref().ok());
        in_our_code(|| {
            with_hand(view, hand.as_deref().ok_or("give an array of throws, or one of `position.hands`")?)
        })
    });
}

fn register_searches(engine: &mut Engine) {
    engine.register_fn("look_ahead", |context: NativeCallContext<'_>, view: TurnView, rolls: INT| {
        in_our_code(|| look_ahead(&view, &context, rolls, USUAL_CANDIDATES, USUAL_HANDS))
    });
    engine.register_fn(
        "look_ahead",
        |context: NativeCallContext<'_>, view: TurnView, rolls: INT, afterstates: INT, hands: INT| {
            in_our_code(|| look_ahead(&view, &context, rolls, afterstates, hands))
        },
    );
    engine.register_fn("rollout", |view: &mut PositionView, games: INT| {
        in_our_code(|| rollout(view, 0..games, None))
    });
    engine.register_fn("rollout", |view: &mut PositionView, games: INT, rolls: INT| {
        in_our_code(|| rollout(view, 0..games, Some(rolls)))
    });
    engine.register_fn("rollout", |view: &mut PositionView, games: Range<INT>| {
        in_our_code(|| rollout(view, games, None))
    });
    engine.register_fn("rollout", |view: &mut PositionView, games: Range<INT>, rolls: INT| {
        in_our_code(|| rollout(view, games, Some(rolls)))
    });
}
