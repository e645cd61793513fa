//! Shows hints.

use super::turn::typed;
use crate::analysis::Hint;
use crate::board::Seat;
use crate::cli::out::{BOLD, COMMAND, DIM, hanging, paint, percent};
use crate::engine::Rules;
use crate::text::{counted, grouped};

/// A chance, marked with ~ if it is an estimate.
pub fn chance(chance: f64, exact: bool) -> String {
    format!("{}{}", if exact { "" } else { "~" }, percent(chance))
}

pub fn basis(exact: bool) -> &'static str {
    if exact { "exact, with perfect play from here" } else { "an estimate, from a short search" }
}

pub fn hint(rules: &Rules, seat: Seat, hint: &Hint) {
    say!("{}", paint(BOLD, "      Win   Loses  Play"));
    for way in &hint.ways {
        let loss = if way.loss < 5e-6 { "best".into() } else { format!("{:.2}%", way.loss * 100.0) };
        let label = format!("  {:>7} {loss:>7}  ", chance(way.win_chance, hint.exact));
        hanging(&label, &format!("{}   {}", paint(COMMAND, typed(rules, seat, &way.moves)), way.reason));
    }
    let of = match hint.complete {
        true if hint.found > hint.ways.len() => format!("The best of {}. ", counted(hint.found, "way")),
        true => String::new(),
        false => format!("There are too many ways to list; a beam kept {}. ", grouped(hint.found as u64)),
    };
    tell!("{}", paint(DIM, format_args!("{of}Each chance is {}.", basis(hint.exact))));
}
