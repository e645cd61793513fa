//! What only house rules get: squares, throws, the turn, offers and effects.

use rhai::{Array, Dynamic, Engine, INT, Map};
use rustc_hash::FxHashSet;

use super::house_answers::{LONGEST_REASON, MAX_EFFECTS, MAX_OFFERS};
use super::house_views::{CastView, EffectView, OfferView, PieceMoveView, TurnContextView};
use super::meter::in_our_code;
use super::registry::{properties, register_type};
use super::rewrite::KEEP;
use super::values::{
    ScriptResult, array, hand_array, int, items_of, raised, throw_name, throw_of, throw_value, throws_array,
    value_or_zero,
};
use super::view_api::victims_unknown;
use super::views::MoveView;
use super::world::{WorldSlot, world_in};
use crate::board::{Grid, MAX_PIECES, Square};
use crate::dice::{MAX_THROW, MAX_UNUSUAL_THROW, Throw};
use crate::engine::{Cast, Effect, MAX_SPENT, Offer, PastMove};
use crate::position::Mark;
use crate::problem::Problem;
use crate::rules::Gate;
use crate::text::shortened;
use crate::{message, problem};

/// The argument of `safe`.
pub fn square_map(grid: Grid, square: Square, is_safe: bool) -> Map {
    Map::from([
        ("name".into(), square.to_string().into()),
        ("safe".into(), is_safe.into()),
        ("file".into(), INT::from(square.file + 1).into()),
        ("rank".into(), INT::from(square.rank + 1).into()),
        ("ring".into(), INT::from(grid.ring(square)).into()),
    ])
}

pub fn register(engine: &mut Engine, slot: &WorldSlot) {
    super::view_api::register(engine, slot);
    // A hook runs thousands of times a turn, so what it prints goes nowhere.
    engine.on_print(|_| {}).on_debug(|_, _, _| {});
    register_type::<CastView>(engine);
    properties!(engine, |view: CastView| {
        "value" => value_or_zero(view.cast.worth),
        "name" => view.name.clone(),
        "again" => view.cast.again,
        "faces" => faces_of(view.cast),
        "kept" => hand_array(view.kept()),
    });
    register_piece_move(engine);
    register_turn(engine);
    register_offers(engine, slot);
    register_effects(engine, slot);
}

fn faces_of(cast: Cast) -> ScriptResult<Array> {
    if cast.faces.is_empty() {
        let problem = problem!("no-faces", "these dice have no faces");
        return Err(raised(problem.help(message!("give-long-dice", "give them as dice.long"))));
    }
    let mut faces: Vec<INT> = cast.faces.iter().map(|face| face.steps()).collect();
    faces.sort_unstable();
    Ok(array(faces))
}

/// The error for a property that a move has only where the hook sees the position.
pub fn needs_position(property: &str) -> Problem {
    problem!(
        "needs-position",
        "`move.{property}` is not known here, since it depends on the position",
        property
    )
    .help(message!(
        "take-position",
        "`allow` and `after` know it if they take `position` as a second parameter"
    ))
}

pub fn misplaced_effect() -> Problem {
    problem!("misplaced-effect", "this can have no effect here").help(message!(
        "effects-belong",
        "make effects in `after` or `after_turn`, and offers in `more_moves`"
    ))
}

/// Keeps the effects or offers of a statement whose value the script does not return.
fn keep(slot: &WorldSlot, value: Dynamic) -> ScriptResult<()> {
    let mut all_made = items_of(value);
    all_made.retain(|item| item.is::<EffectView>() || item.is::<OfferView>());
    if all_made.is_empty() {
        return Ok(());
    }
    let mut unreturned = world_in(slot)?.unreturned.borrow_mut();
    let kept = unreturned.as_mut().ok_or_else(|| raised(misplaced_effect()))?;
    let mut origins: FxHashSet<_> = kept.iter().filter_map(origin_of).collect();
    for made in all_made {
        if origin_of(&made).is_some_and(|origin| !origins.insert(origin)) {
            continue;
        }
        let is_offer = made.is::<OfferView>();
        let most = if is_offer { MAX_OFFERS } else { MAX_EFFECTS };
        if kept.len() >= most {
            let what = if is_offer { message!("offers", "offers") } else { message!("effects", "effects") };
            let problem = problem!(
                "too-many-effects",
                "this makes more than {most} {what} in one call of a hook",
                most,
                what
            );
            return Err(raised(problem.help(message!(
                "make-fewer-effects",
                "make fewer; each counts, whether or not it is returned"
            ))));
        }
        kept.push(made);
    }
    Ok(())
}

fn origin_of(made: &Dynamic) -> Option<*const ()> {
    made.read_lock::<EffectView>().map(|effect| effect.origin())
}

/// A hook's answer, after what it has made and not returned. An effect that is in both counts once.
pub fn with_unreturned(mut all: Array, answer: &Dynamic) -> Dynamic {
    let returned = items_of(answer.clone());
    let origins: FxHashSet<_> = returned.iter().filter_map(origin_of).collect();
    all.retain(|made| origin_of(made).is_none_or(|origin| !origins.contains(&origin)));
    all.extend(returned);
    all.into()
}

fn register_piece_move(engine: &mut Engine) {
    register_type::<PieceMoveView>(engine);
    properties!(engine, |view: PieceMoveView| {
        "seat" => int(view.piece_move.seat.number()),
        "from" => int(view.piece_move.piece.step().number()),
        "to" => int(view.piece_move.to.number()),
        "value" => value_or_zero(view.piece_move.throw),
        "name" => throw_name(&view.rules, view.piece_move.throw),
        "square" => view.rules.square_name(view.piece_move.seat, view.piece_move.to),
        "safe" => view.piece_move.to >= view.rules.home() || !view.rules.route(view.piece_move.seat).exposed.has(view.piece_move.to),
        "twin" => view.piece_move.piece.is_twin(),
    });
    engine.register_get("cuts", |_: &mut PieceMoveView| -> ScriptResult<INT> {
        in_our_code(|| Err(raised(needs_position("cuts"))))
    });
    engine.register_get("victims", |_: &mut PieceMoveView| -> ScriptResult<Array> {
        in_our_code(|| Err(raised(victims_unknown())))
    });
}

fn past_move_map(past: &PastMove) -> Map {
    Map::from([
        ("from".into(), int(past.from.number()).into()),
        ("to".into(), int(past.to.number()).into()),
        ("value".into(), throw_value(past.throw)),
        ("cuts".into(), INT::from(past.cuts).into()),
        ("this_roll".into(), past.is_of_this_roll.into()),
    ])
}

fn register_turn(engine: &mut Engine) {
    register_type::<TurnContextView>(engine);
    properties!(engine, |view: TurnContextView| {
        "hand" => hand_array(&view.context.turn.hand),
        "moves" => array(view.context.moves.iter().map(|&mv| MoveView::new(&view.world, view.context.turn.position, mv))),
        "thrown" => array(view.context.turn.memory.thrown().iter().copied().map(throw_value)),
        "bonuses" => throws_array(view.context.turn.memory.bonuses().iter().copied()),
        "moved" => array(view.context.turn.memory.moved().iter().map(past_move_map)),
    });
    engine.register_fn("playable", |view: &mut TurnContextView, made: MoveView| -> ScriptResult<INT> {
        let index = view.context.moves.binary_search(&made.mv).ok();
        let playable = index.and_then(|index| view.context.playable.get(index));
        playable.map(|&count| int(count)).ok_or_else(|| {
            raised(problem!("playable-outside-allow", "only `allow` can ask what is playable"))
        })
    });
}

fn register_offers(engine: &mut Engine, slot: &WorldSlot) {
    register_type::<OfferView>(engine);
    let own = slot.clone();
    engine.register_fn("offer", move |throws: Dynamic, legs: Array| {
        in_our_code(|| offer(&own, &throws, &legs_of(&legs)?))
    });
    let own = slot.clone();
    engine.register_fn("offer", move |throws: Dynamic, from: INT, value: INT| {
        in_our_code(|| offer(&own, &throws, &[(from, value)]))
    });
    let own = slot.clone();
    engine.register_fn(
        "offer",
        move |throws: Dynamic, from: INT, value: INT, other_from: INT, other_value: INT| {
            in_our_code(|| offer(&own, &throws, &[(from, value), (other_from, other_value)]))
        },
    );
}

fn wrong_offer() -> Problem {
    problem!(
        "offer-form",
        "an offer spends 1 to {max_spent} throws on 1 to {max_pieces} pieces, as in offer([2, 3], from, 5) or offer(4, [[from, 1], [other, 3]])",
        max_spent = MAX_SPENT,
        max_pieces = MAX_PIECES
    )
}

/// Each piece's step and its value, from an array of such pairs.
fn legs_of(legs: &Array) -> ScriptResult<Vec<(INT, INT)>> {
    let leg = |leg: &Dynamic| match &items_of(leg.clone())[..] {
        [from, value] => from.as_int().ok().zip(value.as_int().ok()),
        _ => None,
    };
    legs.iter().map(leg).collect::<Option<_>>().ok_or_else(|| raised(wrong_offer()))
}

fn offer(slot: &WorldSlot, throws: &Dynamic, legs: &[(INT, INT)]) -> ScriptResult<OfferView> {
    let world = world_in(slot)?;
    let by_value = |value: INT| -> ScriptResult<Throw> {
        Throw::of_steps(value).filter(|&throw| throw != Throw::ZERO).ok_or_else(|| {
            raised(problem!(
                "no-throw",
                "there is no throw {value}; throws run from 1 to {max_throw}, and backward from -1 to -{back}",
                value,
                max_throw = MAX_THROW,
                back = MAX_UNUSUAL_THROW
            ))
        })
    };
    let values = items_of(throws.clone());
    let throw = |value: &Dynamic| match value.as_int() {
        Ok(steps) => throw_of(&world.rules, value).map_or_else(|| by_value(steps), Ok),
        Err(_) => world.throw_named(value),
    };
    if !(1..=MAX_SPENT).contains(&values.len()) || !(1..=MAX_PIECES).contains(&legs.len()) {
        return Err(raised(wrong_offer()));
    }
    let spends = values.iter().map(throw).collect::<ScriptResult<_>>()?;
    let legs = legs
        .iter()
        .map(|&(from, value)| Ok((world.step(from)?, by_value(value)?)))
        .collect::<ScriptResult<_>>()?;
    Ok(OfferView { rules: world.rules.clone(), offer: Offer { spends, legs } })
}

fn register_effects(engine: &mut Engine, slot: &WorldSlot) {
    register_type::<EffectView>(engine);
    let own = slot.clone();
    engine.register_fn(KEEP, move |_: INT, value: Dynamic| in_our_code(|| keep(&own, value)));
    for (function, effect) in [("another_turn", Effect::AnotherTurn), ("another_throw", Effect::AnotherThrow)]
    {
        engine.register_fn(function, move || EffectView::new(effect.clone(), ""));
    }
    engine.register_fn("bonus", |steps: INT| in_our_code(|| bonus(steps)));
    engine.register_fn("say", |text: &str| in_our_code(|| say(text)));
    let own = slot.clone();
    engine.register_fn("put_out", move |seat: INT| -> ScriptResult<EffectView> {
        in_our_code(|| Ok(EffectView::new(Effect::PutOut(world_in(&own)?.seat(seat)?), "")))
    });
    let own = slot.clone();
    engine.register_fn("set_count", move |seat: INT, name: &str, count: INT| {
        in_our_code(|| set_count(&own, seat, name, count))
    });
    let own = slot.clone();
    engine
        .register_fn("send", move |seat: INT, from: INT, to: INT| in_our_code(|| send(&own, seat, from, to)));
    for (function, is_open) in [("open_gate", true), ("shut_gate", false)] {
        let own = slot.clone();
        engine.register_fn(function, move |seat: INT| in_our_code(|| set_gate(&own, seat, is_open)));
    }
    for (function, on) in [("mark", true), ("unmark", false)] {
        let own = slot.clone();
        engine.register_fn(function, move |seat: INT, name: &str| in_our_code(|| mark(&own, seat, name, on)));
    }
}

fn bonus(steps: INT) -> ScriptResult<EffectView> {
    let throw = usize::try_from(steps).ok().and_then(Throw::new).ok_or_else(|| {
        raised(problem!(
            "no-bonus",
            "a bonus is from 1 to {max_throw} steps, not {steps}",
            steps,
            max_throw = MAX_THROW
        ))
    })?;
    Ok(EffectView::new(Effect::Bonus(throw), ""))
}

fn say(text: &str) -> ScriptResult<EffectView> {
    if text.trim().is_empty() {
        return Err(raised(problem!("nothing-to-say", "`say` is given no words")));
    }
    Ok(EffectView::new(Effect::Say(shortened(text.trim(), LONGEST_REASON).into()), ""))
}

fn send(slot: &WorldSlot, seat: INT, from: INT, to: INT) -> ScriptResult<EffectView> {
    let world = world_in(slot)?;
    let effect = Effect::Send { seat: world.seat(seat)?, from: world.step(from)?, to: world.step(to)? };
    Ok(EffectView::new(effect, ""))
}

fn set_gate(slot: &WorldSlot, seat: INT, is_open: bool) -> ScriptResult<EffectView> {
    let world = world_in(slot)?;
    if world.rules.spec().gate == Gate::Open {
        let problem = problem!("no-gate-to-shut", "these rules have no gate");
        return Err(raised(
            problem.help(message!("set-until-cut", "set moves.until_cut to \"wait\" or \"lap\"")),
        ));
    }
    Ok(EffectView::new(Effect::Mark { seat: world.seat(seat)?, mark: Mark::CUT, on: is_open }, ""))
}

fn set_count(slot: &WorldSlot, seat: INT, name: &str, count: INT) -> ScriptResult<EffectView> {
    let world = world_in(slot)?;
    let (counter, most) = world.counter(name)?;
    let Some(count) = u8::try_from(count).ok().filter(|&count| count <= most) else {
        let cause = message!(
            "counter-out-of-range",
            "`{name}` counts from 0 to {most}, so it cannot be {count}",
            name,
            most,
            count
        );
        return Err(raised(Problem::from(cause).help(message!(
            "keep-count-in-range",
            "keep it in range, as with min(count, {most})",
            most
        ))));
    };
    Ok(EffectView::new(Effect::Count { seat: world.seat(seat)?, counter, count }, name))
}

fn mark(slot: &WorldSlot, seat: INT, name: &str, on: bool) -> ScriptResult<EffectView> {
    let world = world_in(slot)?;
    match world.mark(name)? {
        Mark::CUT => Err(raised(problem!(
            "cut-mark-reserved",
            "the mark `cut` is the engine's own; use open_gate or shut_gate, or list yours in `const MARKS`"
        ))),
        mark => Ok(EffectView::new(Effect::Mark { seat: world.seat(seat)?, mark, on }, name)),
    }
}
