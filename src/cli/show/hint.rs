//! Shows hints.

use thayam_ai::judge::Hint;
use thayam_core::board::Seat;
use thayam_core::text::grouped;
use thayam_session::words::figures::chance;
use thayam_session::words::moves::typed_way;
use thayam_session::words::{Names, hints};

use super::pictured;
use crate::cli::out::{BOLD, COMMAND, DIM, LABEL, hanging, paint};

/// A smaller loss is rounding.
const NO_LOSS: f64 = 5e-6;

/// A short row for each way, in the notation of the choices. The board has the first.
pub fn with_board(names: Names<'_>, hint: &Hint, labels: &[String]) {
    tell!("{}", paint(BOLD, msg!("hint-ways")));
    for (way, label) in hint.ways.iter().zip(labels) {
        let start = format!("{} {:>6} ", paint(LABEL, label), chance(way.win_chance, hint.exact));
        hanging(&start, &pictured::way(names, way));
    }
    let reason = hints::reason(names.language, names.rules, &hint.ways[0]);
    tell_msg!("hint-drawn", reason = reason);
}

/// A row for each way, with what to type. `labels` may be empty.
pub fn table(names: Names<'_>, hint: &Hint, labels: &[String]) {
    say!("{}", paint(BOLD, format_args!("      {}", msg!("hint-heading"))));
    for (index, way) in hint.ways.iter().enumerate() {
        let mut reason = hints::reason(names.language, names.rules, way);
        let loss = if way.loss >= NO_LOSS {
            format!("{}{:.2}%", if hint.exact { "" } else { "~" }, way.loss * 100.0)
        } else if names.language.lines_up() {
            msg!("hint-best")
        } else {
            // A word of uncertain width would push the columns apart.
            reason = format!("{}: {reason}", msg!("hint-best"));
            String::new()
        };
        let figures = format!("  {:>7} {loss:>7}  ", chance(way.win_chance, hint.exact));
        let label = labels.get(index).map(|label| paint(LABEL, label) + "  ").unwrap_or_default();
        hanging(&figures, &format!("{label}{}   {reason}", paint(COMMAND, typed_way(names.rules, way))));
    }
}

/// Why the best way is best, and where the chances come from.
pub fn notes(names: Names<'_>, seat: Seat, hint: &Hint) {
    let rules = names.rules;
    if let Some(explanation) = hints::explanation(names, hint) {
        tell!("{explanation}");
    }
    let of = if hint.games > 0 {
        msg!("hint-rolled-out", games = grouped(hint.games)) + " "
    } else if !hint.complete {
        msg!("hint-beam", count = grouped(hint.found as u64)) + " "
    } else if hint.found > hint.ways.len() {
        msg!("hint-best-of", count = grouped(hint.found as u64)) + " "
    } else {
        String::new()
    };
    let is_won = hint.ways.iter().all(|way| {
        rules.first_place(&way.end.position).is_some() && rules.places(&way.end.position)[0] != seat
    });
    let source = msg!(
        "hint-basis",
        basis = hints::basis(names.language, hint.basis, hint.measured_error()),
        is_won = is_won
    );
    tell!("{}", paint(DIM, format_args!("{of}{source} {}", hints::draws(names.language, rules))));
}
