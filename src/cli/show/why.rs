//! Says why a hint's best way is the best: what it cuts, what it leaves open, and what the second gives up.

use thayam_ai::judge::{Advice, Exposure, Hint};
use thayam_core::board::Step;
use thayam_core::dice::Hand;
use thayam_core::text::joined;

use super::coach::points;
use super::names::Names;
use crate::cli::language::{all_of, one_of};

/// A smaller risk is not worth a word, and nor is a smaller difference between two.
const SLIGHT_RISK: f64 = 0.015;
/// So many pieces are named, and so many hands against each.
const MOST_PIECES: usize = 3;
const MOST_HANDS: usize = 4;

/// `e5 open to 2 or 1+1 (31%)`.
fn open(names: Names<'_>, way: &Advice, exposure: &Exposure) -> String {
    let listed =
        |hands: &[Hand]| one_of(hands.iter().take(MOST_HANDS).map(|hand| joined(hand.throws(), "+")));
    let hands =
        match &exposure.hands[..] {
            [] => msg!("why-longer-hands"),
            [(_, hands)] if names.rules.spec().seats == 2 => listed(hands),
            rivals => all_of(rivals.iter().map(|(rival, hands)| {
                msg!("why-hands-of", whose = names.whose(*rival), hands = listed(hands))
            })),
        };
    let square = names.rules.square_name(way.end.position.mover(), exposure.step);
    msg!("why-open", square = square, hands = hands, percent = format!("{:.0}", exposure.risk * 100.0))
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
    let opened = way.exposed.iter().find(|piece| piece.risk > risk_in_best(piece.step) + SLIGHT_RISK);
    let enters_fewer = count(way, Step::WAITING) > count(best, Step::WAITING);
    let reasons = [
        (!missed.is_empty()).then(|| match way.cuts_on.len() < best.cuts_on.len() {
            true => msg!("why-misses-cut", squares = all_of(&missed)),
            false => msg!("why-cuts-elsewhere", squares = all_of(&way.cuts_on)),
        }),
        (best.end.keeps_the_dice() && !way.end.keeps_the_dice()).then(|| msg!("why-earns-less")),
        enters_fewer.then(|| msg!("why-enters-fewer")),
        (count(way, names.rules.home()) < count(best, names.rules.home())).then(|| msg!("why-fewer-home")),
        opened
            .filter(|_| stake(way) > stake(best))
            .map(|piece| msg!("why-more-risk", piece = open(names, way, piece))),
        // A piece that goes round again has fewer steps, though it has spent as many throws.
        (progress(way) < progress(best) && way.end.hand.len() > best.end.hand.len())
            .then(|| msg!("why-fewer-steps", steps = progress(best) - progress(way))),
    ];
    let reasons = joined(reasons.into_iter().flatten(), "; ");
    if reasons.is_empty() { msg!("why-later") } else { reasons }
}

pub fn show(names: Names<'_>, hint: &Hint) {
    let best = &hint.ways[0];
    let exposed = best.exposed.iter().filter(|piece| piece.risk >= SLIGHT_RISK).take(MOST_PIECES);
    let pieces = joined(exposed.map(|piece| open(names, best, piece)), "; ");
    let second = |way: &Advice| match way.is_worse {
        true => Some(msg!("why-second", loss = points(way.loss), reasons = given_up(names, best, way))),
        false if hint.exact || hint.measured_error().is_none() => None,
        false => Some(msg!("why-too-close")),
    };
    let sentences = [
        (!best.cuts_on.is_empty()).then(|| msg!("why-cuts", squares = all_of(&best.cuts_on))),
        (!pieces.is_empty()).then(|| match best.cuts_on.is_empty() {
            true => msg!("why-exposed-first", pieces = pieces),
            false => msg!("why-exposed", pieces = pieces),
        }),
        (!pieces.is_empty() && best.end.keeps_the_dice()).then(|| msg!("why-throws-first")),
        hint.ways.get(1).and_then(second),
    ];
    let paragraph = joined(sentences.into_iter().flatten(), " ");
    if !paragraph.is_empty() {
        tell!("{paragraph}");
    }
}
