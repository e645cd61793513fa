//! The board with its pieces, and the board with a track, in whichever view is in use.

use thayam_core::board::{Edge, Seat, Square, Step};
use thayam_core::engine::Rules;
use thayam_core::position::{Piece, Position};
use thayam_core::text::joined;
use thayam_session::words::{Names, facts, spoken};

use super::last_moves::LastMoves;
use super::names::SeatLooks;
use super::{names, pictured};
use crate::cli::drawing::plain;
use crate::cli::out::{DIM, SAFE, centred, paint};
use crate::cli::view::ViewMode;
use crate::cli::{buffer, out};

fn pieces_on(names: Names<'_>, position: &Position, last: &LastMoves, square: Square) -> Vec<String> {
    let mut words = Vec::new();
    for facts::Stack { seat, step, singles, pairs } in facts::stacks_on(names.rules, position, square) {
        let letter = names.letter(seat);
        let pairs = std::iter::repeat_n(format!("{letter}={letter}"), pairs);
        let singles = match singles {
            0 => None,
            1 => Some(letter.to_string()),
            count => Some(format!("{letter}{count}")),
        };
        let star = if last.reached(seat, step) { "*" } else { "" };
        words.extend(pairs.chain(singles).map(|word| paint(names.style(seat), format_args!("{word}{star}"))));
    }
    if words.is_empty() {
        words.extend(last.left(names.rules, square).map(|seat| paint(names.style(seat), '·')));
    }
    words
}

/// The line beside a seat's edge: its pieces that are off the board, and its marks.
fn off_board(names: Names<'_>, position: &Position, seat: Seat) -> String {
    let rules = names.rules;
    let side = position.side(seat);
    let pieces = |step: Step, state: String| {
        let letters = vec![names.letter(seat); side.count_of(Piece::single(step))];
        (!letters.is_empty()).then(|| format!("{} {state}", paint(names.style(seat), joined(letters, ""))))
    };
    let pieces: Vec<String> = pieces(Step::WAITING, msg!("waiting"))
        .into_iter()
        .chain(pieces(rules.home(), msg!("home")))
        .collect();
    let pieces = if pieces.is_empty() { paint(DIM, msg!("all-on-the-board")) } else { pieces.join(", ") };
    let notes = [pieces].into_iter().chain(facts::notes(names, position, seat));
    msg!("side", whose = names.whose(seat), notes = joined(notes, "; "))
}

pub fn show(names: Names<'_>, position: &Position, last: &LastMoves) {
    match ViewMode::in_use() {
        ViewMode::Board => buffer::illustrate(pictured::position(names, position, last)),
        ViewMode::Plain => draw(names, position, last),
        ViewMode::Reader => spoken::position(names, position).iter().for_each(|side| tell!("{side}")),
    }
}

fn draw(names: Names<'_>, position: &Position, last: &LastMoves) {
    say!();
    plain_lines(names, position, last).iter().for_each(|line| out::line(line));
    say!();
}

pub fn plain_lines(names: Names<'_>, position: &Position, last: &LastMoves) -> Vec<String> {
    let rules = names.rules;
    let mut picture = pictured::empty(names, |square| facts::is_safe(rules, position, square));
    for (&square, cell) in &mut picture.cells {
        cell.contents = pieces_on(names, position, last, square);
    }
    let sides = |edge: Edge| {
        rules
            .seats()
            .filter(move |&seat| rules.edge(seat) == edge)
            .map(|seat| off_board(names, position, seat))
    };
    let middle = |text: String| centred(&text, plain::width(picture.grid) + 3).trim_end().to_owned();
    let mut lines: Vec<String> = sides(Edge::North).map(middle).collect();
    lines.extend(plain::lines(&picture));
    lines.extend(sides(Edge::South).map(middle));
    lines.extend(sides(Edge::West).map(|side| format!("   ► {side}")));
    lines.extend(sides(Edge::East).map(|side| format!("   ◄ {side}")));
    lines
}

/// What the signs on the board mean.
pub fn legend(names: Names<'_>) {
    match ViewMode::in_use() {
        ViewMode::Board => pictured::legend(names),
        ViewMode::Plain => plain_legend(names),
        ViewMode::Reader => tell_msg!("spoken-players", players = names.everyone()),
    }
}

/// What the brackets on this board mean, where they mean more than that a square is safe.
pub fn reward_signs(rules: &Rules) -> Option<String> {
    let spec = rules.spec();
    let what = match (spec.throw_squares.is_empty(), spec.turn_squares.is_empty()) {
        (true, true) => return None,
        (false, true) => "throw",
        (true, false) => "turn",
        (false, false) => "either",
    };
    Some(msg!("sign-rewards", what = what, sign = paint(SAFE, "( )"), safe_sign = paint(SAFE, "{ }")))
}

fn plain_legend(names: Names<'_>) {
    let rules = names.rules;
    let first = names.letter(Seat::FIRST);
    let seats = rules
        .seats()
        .map(|seat| format!("{} {}", paint(names.style(seat), names.letter(seat)), names.full(seat)));
    let signs = [
        (!rules.layout().safe.is_empty() || rules.assumptions().safety_varies)
            .then(|| format!("{} {}", paint(SAFE, "[ ]"), msg!("safe"))),
        reward_signs(rules),
        (!rules.spec().jumps.is_empty())
            .then(|| format!("{} {}", paint(SAFE, facts::JUMP), msg!("sign-jump-plain"))),
        Some(if plain::is_boxed(rules.spec().grid) {
            format!("▲ {}", msg!("sign-entry"))
        } else {
            format!("{} {}", plain::EMPTY, msg!("sign-empty"))
        }),
        (rules.spec().pieces > 1 && !rules.spec().never_share)
            .then(|| format!("{first}2 {}", msg!("sign-two"))),
        rules.spec().twins.then(|| format!("{first}={first} {}", msg!("sign-twins"))),
        Some(format!("* {}", msg!("sign-moved"))),
        Some(format!("· {}", msg!("sign-left"))),
    ];
    // Each entry stays on one line.
    let entries = seats.chain(signs.into_iter().flatten()).map(|entry| entry.replace(' ', "\u{a0}"));
    let lines = textwrap::fill(&joined(entries, "   "), out::WIDTH);
    out::line(&lines.replace('\u{a0}', " "));
}

/// A seat's steps, each with the way to the next.
pub fn track(rules: &Rules, seat: Seat) {
    match ViewMode::in_use() {
        ViewMode::Board => buffer::illustrate(pictured::track(rules, seat)),
        ViewMode::Plain => draw_track(rules, seat),
        ViewMode::Reader => tell!("{}", spoken::track(names::unseated(rules), seat)),
    }
}

fn draw_track(rules: &Rules, seat: Seat) {
    let mut picture = pictured::bare(rules);
    let file_width = plain::file_width(picture.grid);
    for (&square, cell) in &mut picture.cells {
        let around = 2 + usize::from(plain::brackets(cell).is_some());
        for step in rules.steps_on(seat, square) {
            let number = format!("{step:>2}");
            let arrow = if number.len() + around > file_width { "" } else { facts::arrow(rules, seat, step) };
            cell.contents.push(number + paint(out::COMMAND, arrow).as_str());
        }
    }
    say!();
    plain::print(&picture);
    say!();
}
