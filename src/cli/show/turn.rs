//! Tells throws, moves and endings.

use super::names::Names;
use crate::board::Step;
use crate::cli::out::{self, BAD, BOLD, COMMAND, DIM, GOOD, hanging, padded, paint};
use crate::dice::{Hand, Throw};
use crate::engine::{Cast, Draw, Effect, Move, Outcome, Rules, Turn};
use crate::player::{Machine, Player};
use crate::problem::Problem;
use crate::record::PlayedTurn;
use crate::text::{capitalised, joined, listed};

/// "4 (vellai)".
pub fn named(rules: &Rules, throw: Throw) -> String {
    let value = paint(BOLD, throw);
    rules.dice().name(throw).map_or(value.clone(), |name| format!("{value} ({name})"))
}

pub fn hand_text(rules: &Rules, hand: &Hand) -> String {
    if hand.is_empty() {
        "empty".into()
    } else {
        joined(hand.throws().map(|throw| named(rules, throw)), ", ")
    }
}

/// Tells each throw, and what the rules made of it.
pub fn throws(names: Names<'_>, casts: &[Cast], thrown: &Turn) {
    let (rules, seat) = (names.rules, thrown.position.mover());
    let told = casts.iter().map(|cast| match cast.worth {
        Some(worth) if worth == cast.shown => named(rules, worth),
        Some(worth) => format!("{}, which counts as {}", named(rules, cast.shown), paint(BOLD, worth)),
        None => format!("{}, which is lost", named(rules, cast.shown)),
    });
    out::wrapped("", "  ", &format!("{} {}.", names.does(seat, "throw"), joined(told, ", again: ")));
    let kept: Hand = casts.iter().filter_map(|cast| cast.worth).collect();
    if kept != thrown.hand {
        match thrown.hand.is_empty() {
            true => say!("  A house rule voids the hand."),
            false => {
                hanging("  ", &format!("A house rule makes the hand {}.", hand_text(rules, &thrown.hand)))
            }
        }
    }
}

/// What a move does: "c1 → e2, cuts your piece".
pub fn effect(names: Names<'_>, turn: &Turn, step: Move) -> Result<String, Problem> {
    let (rules, seat) = (names.rules, turn.position.mover());
    let (from, to) = (rules.place(seat, step.from()), rules.place(seat, step.to()));
    let mut parts = vec![match step {
        _ if step.is_join() => format!("two pieces on {from} become twins"),
        _ if step.from() == Step::WAITING => format!("enters on {}", rules.place(seat, Step::ENTRY)),
        _ if step.is_twin() => format!("twins {from} → {to}"),
        _ => format!("{from} → {to}"),
    }];
    for victims in rules.cut_by(&turn.position, step).chunk_by(|a, b| a == b) {
        let whose = names.whose(victims[0]);
        let pieces = if victims.len() == 1 {
            format!("{whose} piece")
        } else {
            format!("{} of {whose} pieces", victims.len())
        };
        parts.push(paint(BAD, format_args!("cuts {pieces}")));
    }
    if step.to() == rules.home() {
        parts.push(paint(GOOD, "comes home"));
    } else if !step.is_join() && rules.is_safe(&turn.position, seat, step.to())? {
        parts.push(paint(GOOD, if step.to() == rules.centre() { "the centre, safe" } else { "safe" }));
    }
    parts.extend(rules.effects(turn, step)?.into_iter().map(|effect| match effect {
        Effect::AnotherTurn => "a house rule gives another turn".into(),
        Effect::Send { seat, from, to } => {
            format!(
                "a house rule sends {} piece {} → {}",
                names.whose(seat),
                rules.place(seat, from),
                rules.place(seat, to)
            )
        }
        Effect::Mark { seat, mark, on } => {
            format!(
                "{} mark \"{}\" is {}",
                names.whose(seat),
                rules.mark_name(mark),
                if on { "set" } else { "cleared" }
            )
        }
    }));
    Ok(parts.join(", "))
}

pub fn made(names: Names<'_>, turn: &Turn, step: Move) -> Result<(), Problem> {
    let throw = step.throw().map_or(String::new(), |throw| throw.to_string());
    hanging(&format!("  {}  ", paint(BOLD, format_args!("{throw:>2}"))), &effect(names, turn, step)?);
    Ok(())
}

/// Tells the throws that were left in the hand, and why.
pub fn lost(names: Names<'_>, turn: &Turn) -> Result<(), Problem> {
    for throw in turn.hand.kinds().filter(|_| turn.outcome.is_none()) {
        let why = names.rules.why_lost(turn, throw)?;
        let why = why.map_or("left unplayed".into(), |why| {
            why.worded(names.is_person(turn.position.mover()), |seat| names.whose(seat))
        });
        let times = Some(turn.hand.count(throw))
            .filter(|&count| count > 1)
            .map_or(String::new(), |count| format!(" ×{count}"));
        hanging(&format!("  {throw:>2}  "), &paint(DIM, format_args!("lost{times}: {why}")));
    }
    Ok(())
}

/// Tells a whole turn, after its throws.
pub fn played(turn: &PlayedTurn<'_>) -> Result<(), Problem> {
    turn.moves.iter().try_for_each(|&(state, step)| made(Names::of(state), &state.turn, step))?;
    if turn.after.is_some() {
        lost(Names::of(turn.moved), &turn.moved.turn)?;
        earned(Names::of(turn.moved), &turn.moved.turn);
    }
    Ok(())
}

/// Shows what a script printed in its last turn, under its name.
pub fn printed(player: &Player, machine: &Machine) {
    let Some(scratch) = machine.script.as_ref().map(|script| script.scratch()) else { return };
    let name = paint(DIM, format_args!("[{}]", player.name));
    scratch.printed.iter().for_each(|line| say!("  {name} {line}"));
    if scratch.narrowed {
        say!("  {name} {}", paint(DIM, "this turn has too many ends to list, so the script saw a beam"));
    }
}

pub fn earned(names: Names<'_>, end: &Turn) {
    if end.again && end.outcome.is_none() {
        say!("{} another turn.", names.does(end.position.mover(), "earn"));
    }
}

pub fn outcome(names: Names<'_>, outcome: Outcome) {
    let sentence = match outcome {
        Outcome::Won(winners) => match winners.collect::<Vec<_>>()[..] {
            [seat] => format!("{}!", names.does(seat, "win")),
            _ => format!("{} win!", capitalised(&listed(winners.map(|seat| names.name(seat)), "and"))),
        },
        Outcome::Drawn(Draw::Frozen) => "The game is a draw: nobody can ever move again.".into(),
        Outcome::Drawn(Draw::NoCutPossible) => {
            "The game is a draw: nobody can ever cut, so nobody can go in.".into()
        }
        Outcome::Drawn(Draw::HouseRule) => "The game is a draw by a house rule.".into(),
    };
    out::line(&sentence);
}

/// The words after `move` that play this move. One piece needs no square.
pub fn words(rules: &Rules, seat: crate::board::Seat, step: Move) -> String {
    match step.throw() {
        None => "join".into(),
        Some(throw) if rules.spec().pieces == 1 => throw.to_string(),
        Some(throw) => {
            format!("{}{} {throw}", if step.is_twin() { "twin " } else { "" }, rules.place(seat, step.from()))
        }
    }
}

/// What to type to make these moves; `end` if there are none.
pub fn typed(rules: &Rules, seat: crate::board::Seat, moves: &[Move]) -> String {
    match moves {
        [] => "end".into(),
        [step] if step.is_join() => "join".into(),
        _ => format!("move {}", joined(moves.iter().map(|&step| words(rules, seat, step)), " ")),
    }
}

/// Lists what each throw in the hand would do, and gives the legal moves.
pub fn options(names: Names<'_>, turn: &Turn) -> Result<Vec<Move>, Problem> {
    let (rules, seat) = (names.rules, turn.position.mover());
    let mut moves = rules.moves(turn)?;
    moves.sort_by_key(|step| step.throw());
    let mut rows = Vec::new();
    for &step in &moves {
        rows.push((paint(COMMAND, typed(rules, seat, &[step])), effect(names, turn, step)?));
    }
    for throw in turn.hand.kinds() {
        let why = rules.why_lost(turn, throw)?.map(|why| why.worded(true, |seat| names.whose(seat)));
        rows.extend(why.map(|why| {
            (
                paint(DIM, format_args!("{throw} {}", if moves.is_empty() { "is lost" } else { "not now" })),
                paint(DIM, why),
            )
        }));
    }
    let width = rows.iter().map(|(label, _)| textwrap::core::display_width(label)).max().unwrap_or(0);
    rows.iter().for_each(|(label, text)| hanging(&format!("  {}   ", padded(label, width)), text));
    Ok(moves)
}
