//! Positions and tracks in sentences, for a screen reader.

use thayam_core::board::{Seat, Step};
use thayam_core::position::Position;
use thayam_core::text::{capitalised, joined};

use super::facts::{self, Stack};
use super::names::Names;
use crate::msg;

/// A sentence for each seat's pieces, the front one first.
pub fn position(names: Names<'_>, position: &Position) -> Vec<String> {
    let mut sentences = Vec::new();
    for seat in names.rules.seats() {
        let mut steps: Vec<Step> = position.steps(seat).collect();
        steps.dedup();
        let stacks =
            steps.into_iter().rev().map(|step| stack(names, position, &facts::stack(position, seat, step)));
        let pieces = joined(stacks.chain(facts::notes(names, position, seat)), "; ");
        let whose = capitalised(&names.whose(seat));
        sentences.push(msg!(names.language, "spoken-side", whose = whose, pieces = pieces));
    }
    sentences
}

fn stack(names: Names<'_>, position: &Position, &Stack { seat, step, singles, pairs }: &Stack) -> String {
    let Names { language, rules, .. } = names;
    let Some(square) = rules.square(seat, step) else {
        return format!(
            "{singles} {}",
            if step == Step::WAITING { msg!(language, "waiting") } else { msg!(language, "home") }
        );
    };
    let pieces = [
        (singles > 0).then(|| msg!(language, "pieces", count = singles)),
        (pairs > 0).then(|| msg!(language, "spoken-twins", count = pairs)),
    ];
    let is_safe = facts::is_safe(rules, position, square);
    msg!(
        language,
        "spoken-stack",
        pieces = language.all_of(pieces.into_iter().flatten()),
        square = square,
        step = step,
        safe = is_safe
    )
}

/// A seat's track, in words.
pub fn track(names: Names<'_>, seat: Seat) -> String {
    let Names { language, rules, .. } = names;
    let steps = rules.route(seat).track.iter().zip(1..).map(|(square, step)| {
        let is_safe = rules.layout().safe.contains(square);
        msg!(language, "spoken-step", step = Step(step), square = square, safe = is_safe)
    });
    let jumps = (!rules.spec().jumps.is_empty())
        .then(|| msg!(language, "rule-jumps", jumps = super::facts::jumps(language, rules)));
    joined([joined(steps, "; ") + "."].into_iter().chain(jumps), " ")
}
