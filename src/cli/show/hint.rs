//! Shows hints.

use thayam_ai::judge::Hint;
use thayam_core::board::Seat;
use thayam_core::text::grouped;
use thayam_session::words::figures::chance;
use thayam_session::words::moves::typed_way;
use thayam_session::words::{Names, hints};

use crate::cli::out::{BOLD, COMMAND, DIM, LABEL, hanging, paint};

/// `labels` are for its ways, if they are to have any.
pub fn hint(names: Names<'_>, seat: Seat, hint: &Hint, labels: &[String]) {
    let rules = names.rules;
    say!("{}", paint(BOLD, format_args!("      {}", msg!("hint-heading"))));
    for (index, way) in hint.ways.iter().enumerate() {
        let loss = if way.loss < 5e-6 && names.language.lines_up() {
            msg!("hint-best")
        } else {
            format!("{}{:.2}%", if hint.exact { "" } else { "~" }, way.loss * 100.0)
        };
        let figures = format!("  {:>7} {loss:>7}  ", chance(way.win_chance, hint.exact));
        let label = labels.get(index).map(|label| paint(LABEL, label) + "  ").unwrap_or_default();
        let typed = paint(COMMAND, typed_way(rules, way));
        hanging(&figures, &format!("{label}{typed}   {}", hints::reason(names.language, rules, way)));
    }
    if let Some(explanation) = hints::explanation(names, hint) {
        tell!("{explanation}");
    }
    let of = match hint.complete {
        _ if hint.games > 0 => msg!("hint-rolled-out", games = grouped(hint.games)) + " ",
        true if hint.found > hint.ways.len() => {
            msg!("hint-best-of", count = grouped(hint.found as u64)) + " "
        }
        true => String::new(),
        false => msg!("hint-beam", count = grouped(hint.found as u64)) + " ",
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
