//! A hand, and the ways to play it.

use thayam_core::engine::{Owed, Turn};
use thayam_core::problem::Problem;
use thayam_core::text::joined;
use thayam_lab::analysis::Play;
use thayam_session::words::moves::typed;
use thayam_session::words::refusal::{self, Voice};
use thayam_session::words::{Names, events};

use crate::cli::language;
use crate::cli::out::{COMMAND, DIM, LABEL, hanging, padded, paint, painted, wrapped};

/// What to type, or a throw; and what comes of it.
pub type Row = (String, String);

/// A longer command would leave its words no room.
const WIDEST_COLUMN: usize = 36;

/// Lists what each throw in the hand would do.
pub fn options(names: Names<'_>, turn: &Turn) -> Result<(), Problem> {
    let rules = names.rules;
    let seat = turn.position.mover();
    let mut moves = rules.moves(turn)?;
    moves.sort_by_key(|mv| (mv.is_offered(), mv.throw()));
    let mut rows = Vec::new();
    for &mv in &moves {
        let (_, events) = rules.advance_with_events(&mut turn.clone(), mv)?;
        rows.push((paint(COMMAND, typed(rules, seat, &[mv])), painted(&events::of_move(names, &events))));
    }
    list(rows, unplayable(names, turn, moves.is_empty())?);
    Ok(())
}

/// Lists these plays, each under its label and with the command that it stands for.
pub fn labelled(names: Names<'_>, turn: &Turn, plays: &[Play], labels: &[String]) -> Result<(), Problem> {
    let row = |(play, label): (&Play, &String)| {
        let typed = typed(names.rules, turn.position.mover(), &play.moves);
        let steps = play.events.iter().map(|events| painted(&events::of_move(names, events)));
        (format!("{}  {}", paint(LABEL, label), paint(COMMAND, typed)), joined(steps, "; "))
    };
    list(plays.iter().zip(labels).map(row).collect(), unplayable(names, turn, plays.is_empty())?);
    Ok(())
}

/// Each throw that no piece can play, and why.
pub fn unplayable(names: Names<'_>, turn: &Turn, is_stuck: bool) -> Result<Vec<Row>, Problem> {
    let rules = names.rules;
    let mut rows = Vec::new();
    for throw in turn.hand.kinds().filter(|_| turn.owed != Owed::AtOnce) {
        if let Some(reason) = rules.why_lost(turn, throw)? {
            let reason = refusal::worded(names, turn, &reason, Voice::ToMover);
            let fate = msg!("throw-unplayable", throw = names.rules.dice().word(throw), for_good = is_stuck);
            rows.push(match language::in_use().lines_up() {
                true => (paint(DIM, fate), paint(DIM, reason)),
                false => (paint(DIM, rules.dice().word(throw)), paint(DIM, format_args!("{fate}: {reason}"))),
            });
        }
    }
    Ok(rows)
}

fn list(mut rows: Vec<Row>, more: Vec<Row>) {
    rows.extend(more);
    let widths = rows.iter().map(|(start, _)| textwrap::core::display_width(start));
    let width = widths.filter(|&width| width <= WIDEST_COLUMN).max().unwrap_or(0);
    for (start, text) in rows {
        match padded(&start, width) {
            start if textwrap::core::display_width(&start) == width => {
                hanging(&format!("  {start}   "), &text)
            }
            _ => wrapped("  ", "      ", &format!("{start}   {text}")),
        }
    }
}
