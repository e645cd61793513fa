//! Reads what hooks return, and says what is wrong with an answer that will not do.

use rhai::Dynamic;

use super::house_views::{CastView, EffectView, OfferView};
use super::printing::{out_of_range, wrong_type};
use super::values::throw_of;
use super::views::PieceView;
use crate::board::Step;
use crate::dice::{Hand, MAX_THROW, MAX_THROWS_A_TURN, Throw};
use crate::engine::{Cast, Draw, Effect, Hook, Offer, Outcome, Rules, SeatPiece};
use crate::message::{Message, suggestion};
use crate::problem::Problem;
use crate::text::{quoted, shortened};
use crate::{message, problem};

pub const MAX_EFFECTS: usize = 64;
pub const MAX_OFFERS: usize = 512;
/// The keys of the map that `on_throw` answers with.
pub const CAST_KEYS: [&str; 2] = ["value", "again"];
pub const LONGEST_REASON: usize = 200;

/// The throw that a script means, if a hand can hold it. Only dice bring backward throws into a game.
fn held_throw_of(rules: &Rules, value: &Dynamic) -> Option<Throw> {
    throw_of(rules, value).filter(|&throw| rules.possible_throws().has(throw))
}

pub fn read_cast(rules: &Rules, mut cast: Cast, answer: &Dynamic) -> Result<Cast, Problem> {
    let wanted = || {
        message!(
            "wanted-throw-map",
            "() or a map such as #{{ value: 5, again: false }}, with a value from 0 to {max_throw}",
            max_throw = MAX_THROW
        )
    };
    if answer.is_unit() || answer.is::<CastView>() {
        return Ok(cast);
    }
    let changes = answer.as_map_ref().map_err(|_| wrong_type("on_throw", answer, wanted()))?;
    for (key, value) in changes.iter() {
        match (key.as_str(), value.as_int(), value.as_bool()) {
            ("value", Ok(0), _) => cast.worth = None,
            ("value", Ok(_), _) => {
                cast.worth = Some(
                    held_throw_of(rules, value).ok_or_else(|| out_of_range("on_throw", answer, wanted()))?,
                )
            }
            ("again", _, Ok(again)) => cast.again = again,
            ("value" | "again", ..) => return Err(wrong_type("on_throw", answer, wanted())),
            (other, ..) => return Err(unknown_cast_key(other)),
        }
    }
    Ok(cast)
}

pub fn unknown_cast_key(key: &str) -> Problem {
    problem!(
        "unknown-throw-key",
        "`on_throw` answers with a map that has the unknown key {key}",
        key = quoted(key)
    )
    .help(suggestion(key, &CAST_KEYS))
}

pub fn read_hand(rules: &Rules, hand: &Hand, answer: &Dynamic) -> Result<Hand, Problem> {
    let wanted = || {
        message!(
            "wanted-hand",
            "() or an array of up to {max_throws_a_turn} throws, each from 1 to {max_throw}",
            max_throws_a_turn = MAX_THROWS_A_TURN,
            max_throw = MAX_THROW
        )
    };
    match answer.as_array_ref() {
        _ if answer.is_unit() => Ok(*hand),
        Ok(items) if items.iter().all(Dynamic::is_int) => {
            let hand: Option<Hand> = items.iter().map(|item| held_throw_of(rules, item)).collect();
            hand.filter(|_| items.len() <= MAX_THROWS_A_TURN)
                .ok_or_else(|| out_of_range("hand", answer, wanted()))
        }
        _ => Err(wrong_type("hand", answer, wanted())),
    }
}

/// If the answer objects, its reason, if it gives one.
pub fn read_objection(hook: Hook, answer: &Dynamic) -> Result<Option<Option<String>>, Problem> {
    let wanted = || message!("wanted-objection", "true or () to allow it, or the reason why not, as text");
    match (answer.as_immutable_string_ref(), answer.as_bool()) {
        (Ok(reason), _) if reason.trim().is_empty() => Err(problem!(
            "empty-reason",
            "`{hook}` gave an empty reason",
            hook = hook.name()
        )
        .help(message!("return-this", "return {wanted}", wanted = wanted()))),
        (Ok(reason), _) => Ok(Some(Some(shortened(&reason, LONGEST_REASON)))),
        (_, Ok(is_allowed)) => Ok((!is_allowed).then_some(None)),
        _ if answer.is_unit() => Ok(None),
        _ => Err(wrong_type(hook.name(), answer, wanted())),
    }
}

/// Nothing, one value, or an array of at most so many.
fn read_several<V: Clone + 'static>(
    hook: Hook,
    answer: &Dynamic,
    most: usize,
    what: &dyn Fn() -> Message,
) -> Result<Vec<V>, Problem> {
    let wanted = || {
        message!("wanted-several", "(), {what}, or an array of up to {most} of those", what = what(), most)
    };
    let one = |item: &Dynamic| {
        item.read_lock::<V>()
            .map(|view| view.clone())
            .ok_or_else(|| wrong_type(hook.name(), answer, wanted()))
    };
    match answer.as_array_ref() {
        Ok(items) if items.len() > most => Err(out_of_range(hook.name(), answer, wanted())),
        Ok(items) => items.iter().map(one).collect(),
        Err(_) if answer.is_unit() => Ok(Vec::new()),
        Err(_) => Ok(vec![one(answer)?]),
    }
}

pub fn read_effects(hook: Hook, answer: &Dynamic) -> Result<Vec<Effect>, Problem> {
    let what = || {
        "another_turn(), another_throw(), bonus(…), send(…), mark(…), unmark(…), set_count(…), say(…)".into()
    };
    Ok(read_several::<EffectView>(hook, answer, MAX_EFFECTS, &what)?
        .iter()
        .map(|view| view.effect.clone())
        .collect())
}

pub fn read_offers(answer: &Dynamic) -> Result<Vec<Offer>, Problem> {
    let views = read_several::<OfferView>(Hook::MoreMoves, answer, MAX_OFFERS, &|| "offer(…)".into())?;
    Ok(views.into_iter().map(|view| view.offer).collect())
}

/// The chosen of the `rivals`, sorted.
pub fn read_victims(rivals: &[SeatPiece], answer: &Dynamic) -> Result<Option<Vec<SeatPiece>>, Problem> {
    let views = read_several::<PieceView>(Hook::Victims, answer, rivals.len(), &|| {
        message!("wanted-victim", "one of the pieces that it was given")
    })?;
    let mut chosen: Vec<SeatPiece> = views.iter().map(|view| (view.seat, view.piece)).collect();
    chosen.sort_unstable();
    let count =
        |pieces: &[SeatPiece], piece: &SeatPiece| pieces.iter().filter(|&other| other == piece).count();
    if chosen.iter().any(|piece| count(&chosen, piece) > count(rivals, piece)) {
        return Err(out_of_range(
            "victims",
            answer,
            message!("wanted-given-victims", "only pieces that it was given, each once"),
        ));
    }
    Ok((!answer.is_unit()).then_some(chosen))
}

/// Home is reached by way of the centre.
pub fn read_destination(rules: &Rules, answer: &Dynamic) -> Result<Option<Step>, Problem> {
    let centre = rules.centre();
    let wanted =
        || message!("wanted-destination", "a step from 1 to {centre}, or () for the usual one", centre);
    let step = answer.as_int().ok().and_then(|step| u8::try_from(step).ok()).map(Step);
    match step.filter(|step| (Step::ENTRY..=rules.resting(centre)).contains(step)) {
        Some(step) => Ok(Some(step.min(centre))),
        None if answer.is_unit() => Ok(None),
        None if answer.is_int() => Err(out_of_range("destination", answer, wanted())),
        None => Err(wrong_type("destination", answer, wanted())),
    }
}

pub fn read_winner(rules: &Rules, answer: &Dynamic) -> Result<Option<Outcome>, Problem> {
    let wanted = || {
        message!(
            "wanted-winner",
            "a seat's number from 1 to {seats}, \"draw\", or () to play on",
            seats = rules.spec().seats
        )
    };
    let seat = answer.as_int().ok().and_then(|number| rules.seat(usize::try_from(number).ok()?));
    match seat {
        Some(seat) => Ok(Some(Outcome::Won(rules.team(seat)))),
        None if answer.is_unit() => Ok(None),
        None if answer.as_immutable_string_ref().is_ok_and(|word| *word == "draw") => {
            Ok(Some(Outcome::Drawn(Draw::HouseRule)))
        }
        None if answer.is_int() || answer.is_string() => Err(out_of_range("winner", answer, wanted())),
        None => Err(wrong_type("winner", answer, wanted())),
    }
}
