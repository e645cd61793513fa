//! Positions and tracks in sentences, for a screen reader.

use thayam_core::board::{Seat, Step};
use thayam_core::engine::Rules;
use thayam_core::position::Position;
use thayam_core::text::{capitalised, joined};

use super::facts::{self, Stack};
use super::names::Names;
use crate::cli::language::all_of;

/// Each seat's pieces, the front one first.
pub fn position(names: Names<'_>, position: &Position) {
    let rules = names.rules;
    for seat in rules.seats() {
        let mut steps: Vec<Step> = position.steps(seat).collect();
        steps.dedup();
        let stacks =
            steps.into_iter().rev().map(|step| stack(rules, position, &facts::stack(position, seat, step)));
        let parts = stacks.chain(facts::notes(rules, position, seat));
        tell_msg!("spoken-side", whose = capitalised(&names.whose(seat)), pieces = joined(parts, "; "));
    }
}

fn stack(rules: &Rules, position: &Position, &Stack { seat, step, singles, pairs }: &Stack) -> String {
    let Some(square) = rules.square(seat, step) else {
        return format!("{singles} {}", if step == Step::WAITING { msg!("waiting") } else { msg!("home") });
    };
    let pieces = [
        (singles > 0).then(|| msg!("pieces", count = singles)),
        (pairs > 0).then(|| msg!("spoken-twins", count = pairs)),
    ];
    let is_safe = facts::is_safe(rules, position, square);
    msg!(
        "spoken-stack",
        pieces = all_of(pieces.into_iter().flatten()),
        square = square,
        step = step,
        safe = is_safe
    )
}

pub fn track(rules: &Rules, seat: Seat) {
    let steps = rules.route(seat).track.iter().zip(1..).map(|(square, step)| {
        let is_safe = rules.layout.safe.contains(square);
        msg!("spoken-step", step = Step(step), square = square, safe = is_safe)
    });
    tell!("{}.", joined(steps, "; "));
}
