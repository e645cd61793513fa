//! What speaks for each way to play a hand, and how far its chance can be trusted.

use thayam_ai::evaluator::Basis;
use thayam_ai::judge::{Advice, Exposure, Hint, ROUNDING};
use thayam_core::board::Step;
use thayam_core::dice::Hand;
use thayam_core::engine::{Move, Outcome, Owed, Rules};
use thayam_core::text::joined;

use super::figures::points;
use super::names::{Names, place_name};
use crate::{Language, msg};

/// A smaller risk would be shown as 0%.
const SLIGHT_RISK: f64 = 0.005;
/// A smaller risk is not worth a word, and nor is a smaller difference between two.
const NOTABLE_RISK: f64 = 0.015;
/// So many pieces are named, and so many hands against each.
const MOST_PIECES: usize = 3;
const MOST_HANDS: usize = 4;

/// Where a chance comes from, and its error. With no error, it is called a guess.
pub fn basis(language: Language, basis: Basis, error: Option<f64>) -> String {
    let basis = msg!(language, "basis", basis = basis.word());
    match error {
        None => msg!(language, "basis-of-a-guess", basis = basis),
        Some(error) if error < ROUNDING => basis,
        Some(error) => msg!(language, "basis-with-error", basis = basis, error = points(error)),
    }
}

/// What a draw is worth. Any rules can have one, since a stand-off that never ends is a draw too.
pub fn draws(language: Language, rules: &Rules) -> String {
    msg!(language, "draws-count", is_half = rules.teams() == 2)
}

/// What speaks for a way of playing, or against it.
pub fn reason(language: Language, rules: &Rules, way: &Advice) -> String {
    if let Some(place) = way.end.position.place(way.end.position.mover()) {
        return msg!(language, "reason-comes", place = place_name(language, place));
    }
    match way.end.outcome {
        Some(Outcome::Won(winners)) if winners.has(way.end.position.mover()) => {
            return msg!(language, "reason-wins");
        }
        Some(Outcome::Won(_)) => return msg!(language, "reason-loses"),
        Some(Outcome::Drawn(_)) => return msg!(language, "reason-draws"),
        None => {}
    }
    let any = |test: &dyn Fn(&Move) -> bool| way.moves.iter().any(test);
    let cuts: usize = way.moves.iter().map(|mv| mv.cuts()).sum();
    let risk = match way.risk {
        Some(risk) if risk >= SLIGHT_RISK => {
            Some(msg!(language, "reason-risk", percent = format!("{:.0}", risk * 100.0)))
        }
        Some(_) if way.shelters => None,
        Some(risk) if risk > 0.0 => Some(msg!(language, "reason-slight-risk")),
        Some(_) => Some(msg!(language, "reason-out-of-reach")),
        None => None,
    };
    let parts = [
        (way.moves.is_empty() && !way.end.throws_again()).then(|| msg!(language, "reason-waits")),
        (cuts > 0).then(|| msg!(language, "reason-cuts", count = cuts)),
        (way.end.owed == Owed::AtOnce).then(|| msg!(language, "earns-throw")),
        way.end.again.then(|| msg!(language, "earns-turn")),
        any(&|mv| mv.legs().any(|(from, _)| from == Step::WAITING)).then(|| msg!(language, "reason-enters")),
        any(&|mv| mv.is_join()).then(|| msg!(language, "reason-joins")),
        any(&|mv| mv.legs().any(|(_, to)| to == rules.home())).then(|| msg!(language, "comes-home")),
        way.shelters.then(|| msg!(language, "reason-shelters")),
        risk,
    ];
    let reason = joined(parts.into_iter().flatten(), ", ");
    if reason.is_empty() { msg!(language, "reason-moves-on") } else { reason }
}

/// `e5 open to 2 or 1+1 (31%)`.
fn open(names: Names<'_>, way: &Advice, exposure: &Exposure) -> String {
    let listed = |hands: &[Hand]| {
        names
            .language
            .one_of(hands.iter().take(MOST_HANDS).map(|hand| names.rules.dice().words(hand.throws(), "+")))
    };
    let hands = match &exposure.hands[..] {
        [] => msg!(names.language, "why-longer-hands"),
        [(_, hands)] if names.rules.spec().seats == 2 => listed(hands),
        rivals => names.language.all_of(rivals.iter().map(|(rival, hands)| {
            msg!(names.language, "why-hands-of", whose = names.whose(*rival), hands = listed(hands))
        })),
    };
    let square = names.rules.square_name(way.end.position.mover(), exposure.step);
    msg!(
        names.language,
        "why-open",
        square = square,
        hands = hands,
        percent = format!("{:.0}", exposure.risk * 100.0)
    )
}

/// What a way lacks beside the best, as far as that can be seen on the board.
pub fn given_up(names: Names<'_>, best: &Advice, way: &Advice) -> String {
    let seat = way.end.position.mover();
    let count = |way: &Advice, step| way.end.position.steps(seat).filter(|&own| own == step).count();
    let progress = |way: &Advice| way.end.position.side(seat).progress();
    let missed: Vec<_> = best.cuts_on.iter().filter(|square| !way.cuts_on.contains(square)).collect();
    let risk_in_best = |step| best.exposed.iter().find(|own| own.step == step).map_or(0.0, |own| own.risk);
    let stake =
        |way: &Advice| way.exposed.iter().map(|piece| piece.risk * piece.step.number() as f64).sum::<f64>();
    let opened = way.exposed.iter().find(|piece| piece.risk > risk_in_best(piece.step) + NOTABLE_RISK);
    let enters_fewer = count(way, Step::WAITING) > count(best, Step::WAITING);
    let reasons = [
        (!missed.is_empty()).then(|| match way.cuts_on.len() < best.cuts_on.len() {
            true => msg!(names.language, "why-misses-cut", squares = names.language.all_of(&missed)),
            false => {
                msg!(names.language, "why-cuts-elsewhere", squares = names.language.all_of(&way.cuts_on))
            }
        }),
        (best.end.keeps_the_dice() && !way.end.keeps_the_dice())
            .then(|| msg!(names.language, "why-earns-less")),
        enters_fewer.then(|| msg!(names.language, "why-enters-fewer")),
        (count(way, names.rules.home()) < count(best, names.rules.home()))
            .then(|| msg!(names.language, "why-fewer-home")),
        opened
            .filter(|_| stake(way) > stake(best))
            .map(|piece| msg!(names.language, "why-more-risk", piece = open(names, way, piece))),
        // A piece that goes round again has fewer steps, though it has spent as many throws.
        (progress(way) < progress(best) && way.end.hand.len() > best.end.hand.len())
            .then(|| msg!(names.language, "why-fewer-steps", steps = progress(best) - progress(way))),
    ];
    let reasons = joined(reasons.into_iter().flatten(), "; ");
    if reasons.is_empty() { msg!(names.language, "why-later") } else { reasons }
}

/// Why the best way is the best: what it cuts, what it leaves open, and what the second gives up.
pub fn explanation(names: Names<'_>, hint: &Hint) -> Option<String> {
    let best = &hint.ways[0];
    let exposed = best.exposed.iter().filter(|piece| piece.risk >= NOTABLE_RISK).take(MOST_PIECES);
    let pieces = joined(exposed.map(|piece| open(names, best, piece)), "; ");
    let second = |way: &Advice| match way.is_worse {
        true => Some(msg!(
            names.language,
            "why-second",
            loss = points(way.loss),
            reasons = given_up(names, best, way)
        )),
        false if hint.exact || hint.measured_error().is_none() => None,
        false => Some(msg!(names.language, "why-too-close")),
    };
    let sentences = [
        (!best.cuts_on.is_empty())
            .then(|| msg!(names.language, "why-cuts", squares = names.language.all_of(&best.cuts_on))),
        (!pieces.is_empty()).then(|| match best.cuts_on.is_empty() {
            true => msg!(names.language, "why-exposed-first", pieces = pieces),
            false => msg!(names.language, "why-exposed", pieces = pieces),
        }),
        (!pieces.is_empty() && best.end.keeps_the_dice()).then(|| msg!(names.language, "why-throws-first")),
        hint.ways.get(1).and_then(second),
    ];
    let paragraph = joined(sentences.into_iter().flatten(), " ");
    Some(paragraph).filter(|paragraph| !paragraph.is_empty())
}
