//! What every view tells of a position, whether it draws it or says it.

use thayam_core::board::{Seat, Square, Step};
use thayam_core::engine::Rules;
use thayam_core::position::{Piece, Position};

use super::names::{Names, place_name};
use crate::{Language, msg};

/// The sign of a square that carries a piece on.
pub const JUMP: &str = "»";

/// One seat's pieces on one step.
pub struct Stack {
    /// Whose they are.
    pub seat: Seat,
    /// The step of that seat's track.
    pub step: Step,
    /// How many single pieces there are.
    pub singles: usize,
    /// How many pairs of twins there are.
    pub pairs: usize,
}

/// A seat's pieces on one step, which may be none.
pub fn stack(position: &Position, seat: Seat, step: Step) -> Stack {
    let [singles, twins] = Piece::both(step).map(|piece| position.side(seat).count_of(piece));
    Stack { seat, step, singles, pairs: twins / 2 }
}

/// Every stack that stands on a square.
pub fn stacks_on(rules: &Rules, position: &Position, square: Square) -> Vec<Stack> {
    let stacks = |seat| rules.steps_on(seat, square).map(move |step| stack(position, seat, step));
    rules.seats().flat_map(stacks).filter(|stack| stack.singles + stack.pairs > 0).collect()
}

/// Where a hook fails, the listed squares are the best that can be shown.
pub fn is_safe(rules: &Rules, position: &Position, square: Square) -> bool {
    let ruled = rules
        .seats()
        .find_map(|seat| rules.is_safe(position, seat, rules.steps_on(seat, square).next()?).ok());
    ruled.unwrap_or_else(|| rules.layout().safe.contains(&square))
}

/// What the rules note about a side: that it must cut, its marks and counts, and its place.
pub fn notes(names: Names<'_>, position: &Position, seat: Seat) -> Vec<String> {
    let Names { language, rules, .. } = names;
    let side = position.side(seat);
    if side.is_out() {
        return vec![msg!(language, "is-out")];
    }
    let marks = rules
        .marks_of(side)
        .into_iter()
        .filter(|mark| !rules.is_hidden(mark))
        .map(|mark| if mark == "cut" { msg!(language, "has-cut") } else { mark.into() });
    let place = side.place().map(|place| msg!(language, "came", place = place_name(language, place)));
    let shut = rules.is_shut(side).then(|| msg!(language, "must-cut"));
    let mut counts = rules.counts_of(side);
    counts.retain(|count| count.split('=').next().is_none_or(|name| !rules.is_hidden(name)));
    shut.into_iter().chain(marks).chain(counts).chain(place).collect()
}

/// Which way a track goes on from this step.
pub fn arrow(rules: &Rules, seat: Seat, step: Step) -> &'static str {
    let Some((square, next)) = rules.square(seat, step).zip(rules.square(seat, Step(step.0 + 1))) else {
        return "";
    };
    if jump_from(rules, square).is_some() {
        return JUMP;
    }
    let across = next.file.cmp(&square.file) as i8;
    let up = next.rank.cmp(&square.rank) as i8;
    [["↙", "↓", "↘"], ["←", "", "→"], ["↖", "↑", "↗"]][(up + 1) as usize][(across + 1) as usize]
}

/// Whether a square is the last of any seat's track.
pub fn is_goal(rules: &Rules, square: Square) -> bool {
    rules.seats().any(|seat| rules.square(seat, rules.centre()) == Some(square))
}

/// Whether landing on a square earns a throw or a turn.
pub fn earns(rules: &Rules, square: Square) -> bool {
    rules.spec().throw_squares.contains(&square) || rules.spec().turn_squares.contains(&square)
}

/// The square to which this one carries a piece, if it does.
pub fn jump_from(rules: &Rules, square: Square) -> Option<Square> {
    rules.spec().jumps.iter().find(|&&(from, _)| from == square).map(|&(_, to)| to)
}

/// "e1 → e2 and a5 → a4".
pub fn jumps(language: Language, rules: &Rules) -> String {
    language.all_of(rules.spec().jumps.iter().map(|(from, to)| msg!(language, "goes", from = from, to = to)))
}
