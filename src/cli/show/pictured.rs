//! Positions, tracks and choices as the board view shows them.

use std::collections::BTreeMap;

use thayam_ai::judge::Advice;
use thayam_core::board::{Seat, Square, Step};
use thayam_core::dice::Throw;
use thayam_core::engine::{Event, Move, Rules};
use thayam_core::position::Position;
use thayam_core::text::{capitalised, joined, shortened};
use thayam_game::record::GameState;
use thayam_lab::analysis::{Gain, Play};
use thayam_session::words::facts::Stack;
use thayam_session::words::names::goal;
use thayam_session::words::{Names, facts, moves};

use super::last_moves::LastMoves;
use super::names;
use super::names::SeatLooks;
use crate::cli::out::with_commands;
use crate::cli::out::{BAD, BOLD, COMMAND, DIM, GOOD, LABEL, SAFE, hanging, padded, paint};
use crate::cli::picture::{Cell, Entrance, Picture, TextBlock};
use crate::cli::tui::ChoiceRow;

/// In the list of seats, where a longer one would crowd the choices out.
const LONGEST_NAME: usize = 19;

/// The board with nothing on it.
pub fn empty(names: Names<'_>, is_safe: impl Fn(Square) -> bool) -> Picture {
    let rules = names.rules;
    let spec = names.rules.spec();
    let entrance = |seat| {
        Some(Entrance {
            square: rules.square(seat, Step::ENTRY)?,
            edge: rules.edge(seat),
            style: names.style(seat),
        })
    };
    let only = |seats: Vec<Seat>| if let [seat] = seats[..] { Some(names.style(seat)) } else { None };
    let cell = |square| {
        let passing = rules.seats().filter(|&seat| !rules.steps_on(seat, square).is_empty());
        let entering = rules.seats().filter(|&seat| rules.square(seat, Step::ENTRY) == Some(square));
        let rewards = facts::earns(rules, square);
        let tint = only(entering.collect()).or_else(|| only(passing.collect()));
        let is_goal = facts::is_goal(rules, square);
        (
            square,
            Cell {
                is_safe: is_safe(square),
                is_goal,
                rewards,
                jump: facts::jump_from(rules, square),
                tint,
                ..Cell::default()
            },
        )
    };
    let squares = spec.tracks().squares().into_iter().chain(rules.layout().safe.iter().copied());
    let cells: BTreeMap<Square, Cell> = squares.map(cell).collect();
    Picture {
        grid: spec.grid,
        cells,
        entries: rules.seats().filter_map(entrance).collect(),
        status: Vec::new(),
    }
}

/// The same with nobody seated, and the safe squares that the rules list.
pub fn bare(rules: &Rules) -> Picture {
    empty(names::unseated(rules), |square| rules.layout().safe.contains(&square))
}

pub fn position(names: Names<'_>, position: &Position, last: &LastMoves) -> Picture {
    let rules = names.rules;
    let mut picture = empty(names, |square| facts::is_safe(rules, position, square));
    for (&square, cell) in &mut picture.cells {
        for Stack { seat, step, singles, pairs } in facts::stacks_on(rules, position, square) {
            let sign = names.sign(seat);
            let has_moved = last.reached(seat, step);
            let style = if has_moved { names.style(seat).underline() } else { names.style(seat) };
            cell.contents.extend(std::iter::repeat_n(paint(style, format_args!("{sign}=")), pairs));
            cell.contents.extend(match singles {
                0 => None,
                1 => Some(paint(style, sign)),
                count => Some(paint(style, format_args!("{sign}{count}"))),
            });
            cell.trace = cell.trace.take().or(has_moved.then(|| paint(names.style(seat), '*')));
        }
        if cell.contents.is_empty() {
            cell.trace = last.left(rules, square).map(|seat| paint(names.style(seat), '○'));
        }
    }
    picture.status = vec![
        TextBlock::new(paint(BOLD, shortened(rules.name(), 32))),
        TextBlock::new(paint(DIM, format_args!("{} / {}", msg!("waiting"), msg!("home")))),
    ];
    picture.status.extend(rules.seats().map(|seat| seat_line(names, position, seat)));
    picture
}

/// `▸ ● 2 / 1  you, must cut`: whose turn it is, and the pieces that wait and are home.
fn seat_line(names: Names<'_>, position: &Position, seat: Seat) -> TextBlock {
    let rules = names.rules;
    let style = names.style(seat);
    let [waiting, home] =
        [Step::WAITING, rules.home()].map(|step| facts::stack(position, seat, step).singles);
    let pointer = if position.mover() == seat { '▸' } else { ' ' };
    let figures = paint(style, format_args!("{pointer} {}{waiting:>2} /{home:>2}", names.sign(seat)));
    let words = [paint(style, shortened(&names.listed(seat), LONGEST_NAME))]
        .into_iter()
        .chain(facts::notes(names, position, seat));
    TextBlock::indented(figures + "  ", "    ", joined(words, ", "))
}

/// The position, with the mover's hand.
pub fn state(state: &GameState, last: &LastMoves) -> Picture {
    let mut picture = position(names::of(state), &state.turn().position, last);
    picture.status.push(turn_line(state));
    picture
}

/// The mover's hand, or else whose turn it is.
fn turn_line(state: &GameState) -> TextBlock {
    let names = names::of(state);
    let turn = state.turn();
    let whose = capitalised(&names.whose(state.mover()));
    let text = if turn.outcome.is_some() {
        msg!("status-over")
    } else if state.has_thrown() {
        let throws = joined(
            Throw::sorted(turn.hand.throws())
                .into_iter()
                .map(|throw| paint(BOLD, names.rules.dice().word(throw))),
            " ",
        );
        let hand = if throws.is_empty() { msg!("empty-hand") } else { throws };
        format!("{} {hand}", msg!("hand-of", whose = whose))
    } else {
        msg!("status-turn", whose = whose)
    };
    TextBlock::indented("", "  ", text)
}

/// Puts a choice's label on the square of a step, unless another has that square.
pub fn mark(picture: &mut Picture, rules: &Rules, seat: Seat, step: Step, label: &str) {
    let square = rules.square(seat, step.min(rules.centre()));
    // Two letters would be read as two labels.
    if label.len() == 1
        && let Some(cell) = square.and_then(|square| picture.cells.get_mut(&square))
    {
        cell.label.get_or_insert_with(|| paint(LABEL, label));
    }
}

/// The board after the best way, with the hand that it is played from.
pub fn hint(state: &GameState, best: &Advice) -> Picture {
    let moved = LastMoves::of(state.mover(), &best.moves);
    let mut picture = position(names::of(state), &best.end.position, &moved);
    picture.status.push(turn_line(state));
    picture
}

/// Where a piece starts: its square, or the seat's sign for one that waits.
fn origin(names: Names<'_>, seat: Seat, step: Step) -> String {
    if step == Step::WAITING { names.on_board(seat) } else { names.rules.step_name(seat, step) }
}

/// `g6→b7 1+5`, for some moves of one piece that take it to this step.
fn path(names: Names<'_>, seat: Seat, moves: &[Move], to: Step) -> String {
    let rules = names.rules;
    let first = moves[0];
    let from = origin(names, seat, first.from());
    if first.is_join() {
        return format!("{from} {}", msg!("reason-joins"));
    }
    if first.is_offered() {
        return moves::words(rules, seat, first);
    }
    let square =
        rules.square(seat, to.min(rules.centre())).map_or(String::new(), |square| square.to_string());
    let throws = paint(BOLD, joined(moves.iter().flat_map(|mv| mv.throws()), "+"));
    format!("{from}→{square}\u{a0}{throws}")
}

/// `g6→b7 1+5, ●→d1 1`: a way to play a hand, as the choices would show its parts.
pub fn way(names: Names<'_>, way: &Advice) -> String {
    if way.moves.is_empty() {
        return with_commands(&format!("`{}`", moves::typed_way(names.rules, way)));
    }
    let is_plain = |mv: &Move| !mv.is_join() && !mv.is_offered();
    let goes_on = |one: &Move, next: &Move| {
        is_plain(one) && is_plain(next) && one.to() == next.from() && one.is_twin() == next.is_twin()
    };
    let seat = way.end.position.mover();
    let parts =
        way.moves.chunk_by(goes_on).map(|moves| path(names, seat, moves, moves[moves.len() - 1].to()));
    joined(parts, ", ")
}

/// `g6 … 5 ways, cuts`: a piece that has these plays.
pub fn piece_choice(names: Names<'_>, plays: &[Play], label: &str) -> ChoiceRow {
    let first = plays[0].first();
    let seat = plays[0].afterstate.position.mover();
    let mut words = vec![msg!("choice-ways", count = plays.len())];
    if first.is_twin() {
        words.insert(0, msg!("sign-twins"));
    }
    words.extend(match plays.iter().map(|play| play.gain).min() {
        Some(Gain::Cut) => Some(paint(BAD, msg!("choice-cuts"))),
        Some(Gain::Home) => Some(paint(GOOD, msg!("comes-home"))),
        Some(Gain::Entry) => Some(paint(GOOD, msg!("reason-enters"))),
        Some(Gain::Safety) => Some(paint(GOOD, msg!("safe"))),
        Some(Gain::Nothing) | None => None,
    });
    let text = format!("{}→… {}", origin(names, seat, first.from()), words.join(", "));
    ChoiceRow { label: paint(LABEL, label), text, is_brief: false }
}

/// `g6→b7 1+5 cuts ■`.
pub fn choice(names: Names<'_>, play: &Play, label: &str) -> ChoiceRow {
    let rules = names.rules;
    let first = play.first();
    let path = path(names, play.afterstate.position.mover(), &play.moves, play.to).replace('\u{a0}', " ");
    let mut victims = String::new();
    for event in play.events.iter().flatten() {
        if let Event::Cut { seat, .. } = *event {
            victims += names.on_board(seat).as_str();
        }
    }
    let words = [
        first.is_twin().then(|| msg!("sign-twins")),
        (play.gain == Gain::Entry).then(|| paint(GOOD, msg!("reason-enters"))),
        (!victims.is_empty()).then(|| format!("{} {victims}", paint(BAD, msg!("choice-cuts")))),
        (play.to == rules.home()).then(|| paint(GOOD, msg!("comes-home"))),
        (play.is_safe && play.gain != Gain::Entry).then(|| paint(GOOD, msg!("safe"))),
    ];
    let words = joined(words.into_iter().flatten(), ", ");
    let is_brief = words.is_empty() && !first.is_join() && !first.is_offered();
    ChoiceRow { label: paint(LABEL, label), text: format!("{path} {words}").trim_end().into(), is_brief }
}

pub fn track(rules: &Rules, seat: Seat) -> Picture {
    let mut picture = bare(rules);
    picture.entries.retain(|entrance| entrance.edge == rules.edge(seat));
    for (&square, cell) in &mut picture.cells {
        let steps = rules.steps_on(seat, square);
        let arrows = paint(COMMAND, joined(steps.map(|step| facts::arrow(rules, seat, step)), ""));
        cell.tint = None;
        if !steps.is_empty() {
            cell.contents = vec![joined(steps, ",")];
            cell.gist = Some(arrows.clone());
            cell.trace = Some(arrows);
        }
    }
    picture
}

pub fn legend(names: Names<'_>) {
    let rules = names.rules;
    let spec = names.rules.spec();
    let first = names.sign(Seat::FIRST);
    let seats =
        rules.seats().map(|seat| Some((paint(names.style(seat), names.sign(seat)), names.full(seat))));
    let signs = [
        Some((paint(SAFE, format_args!("╳ >{first}<")), msg!("safe"))),
        (!spec.throw_squares.is_empty() || !spec.turn_squares.is_empty())
            .then(|| (paint(SAFE, '✻'), msg!("sign-reward"))),
        (!spec.jumps.is_empty()).then(|| {
            (paint(SAFE, facts::JUMP), msg!("sign-jump", jumps = facts::jumps(names.language, rules)))
        }),
        Some(("◎".into(), goal(names.language, rules))).filter(|_| {
            rules.square(Seat::FIRST, rules.centre()).is_some_and(|last| !rules.layout().safe.contains(&last))
        }),
        Some(("▲".into(), msg!("sign-entry"))),
        (spec.pieces > 1 && !spec.never_share).then(|| (format!("{first}2"), msg!("sign-two"))),
        spec.twins.then(|| (format!("{first}="), msg!("sign-twins"))),
        Some(("*".into(), msg!("sign-moved"))),
        Some(("○".into(), msg!("sign-left"))),
        Some((paint(LABEL, 'a'), msg!("sign-label"))),
        Some(("+".into(), msg!("sign-crowded"))),
    ];
    seats.chain(signs).flatten().for_each(|(sign, meaning)| hanging(&padded(&sign, 7), &meaning));
}
