//! Throws, hands and moves, as they are shown and as they are typed.

use thayam_ai::judge::Advice;
use thayam_core::board::Seat;
use thayam_core::dice::{Hand, Throw};
use thayam_core::engine::{Move, Rules, offer_text};
use thayam_core::text::joined;

use super::Names;
use crate::{Markup, Meaning, msg};

/// "4 (vellai)".
pub fn named_throw(names: Names<'_>, throw: Throw) -> Markup {
    let mut text = Markup::new(Meaning::Strong, throw.steps());
    text.append(throw_name(names, throw));
    text
}

/// " (vellai)", if the throw has a name.
pub(super) fn throw_name(names: Names<'_>, throw: Throw) -> Markup {
    match names.rules.dice().name(throw) {
        Some(name) => format!(" ({})", names.bundled(name)).into(),
        None => Markup::default(),
    }
}

/// The throws of a hand, with their names.
pub fn hand(names: Names<'_>, hand: &Hand) -> Markup {
    if hand.is_empty() {
        return msg!(names.language, "empty-hand").into();
    }
    Markup::join(Throw::sorted(hand.throws()).into_iter().map(|throw| named_throw(names, throw)), ", ")
}

/// The words after `move` that play this move. One piece needs no square.
pub fn words(rules: &Rules, seat: Seat, mv: Move) -> String {
    match mv.throw() {
        None if rules.route(seat).joins.count() > 1 => format!("{} join", rules.step_name(seat, mv.from())),
        None => "join".into(),
        Some(_) if mv.is_offered() => offer_text(rules.dice(), mv, |step| rules.step_name(seat, step)),
        Some(throw) if rules.spec().pieces == 1 => rules.dice().word(throw),
        Some(throw) => {
            let twin = if mv.is_twin() { "twin " } else { "" };
            format!("{twin}{} {}", rules.step_name(seat, mv.from()), rules.dice().word(throw))
        }
    }
}

/// What to type to make these moves; `end` if there are none.
pub fn typed(rules: &Rules, seat: Seat, moves: &[Move]) -> String {
    match moves {
        [] => "end".into(),
        [mv] if words(rules, seat, *mv) == "join" => "join".into(),
        _ => format!("move {}", joined(moves.iter().map(|&mv| words(rules, seat, mv)), " ")),
    }
}

/// What to type to play this way.
pub fn typed_way(rules: &Rules, way: &Advice) -> String {
    if way.moves.is_empty() && way.end.throws_again() {
        "roll".into()
    } else {
        typed(rules, way.end.position.mover(), &way.moves)
    }
}
