//! Shows hints.

use thayam_ai::judge::{Advice, Basis, Hint, ROUNDING};
use thayam_core::board::{Seat, Step};
use thayam_core::engine::{Move, Outcome, Owed, Rules};
use thayam_core::text::{grouped, joined};

use super::names::{Names, place_name};
use super::turn::typed;
use super::why;
use crate::cli::language::{self};
use crate::cli::out::{BOLD, COMMAND, DIM, LABEL, hanging, paint, percent};

/// A smaller risk would be shown as 0%.
const SLIGHT_RISK: f64 = 0.005;

/// A chance, marked with ~ if it is an estimate.
pub fn chance(chance: f64, exact: bool) -> String {
    format!("{}{}", if exact { "" } else { "~" }, percent(chance))
}

/// A difference of chances, in hundredths.
pub fn points(difference: f64) -> String {
    format!("{:.1}", difference * 100.0)
}

/// Where a chance comes from, and its error. With no error, it is called a guess.
pub fn basis(basis: Basis, error: Option<f64>) -> String {
    let basis = msg!("basis", basis = basis.word());
    match error {
        None => msg!("basis-of-a-guess", basis = basis),
        Some(error) if error < ROUNDING => basis,
        Some(error) => msg!("basis-with-error", basis = basis, error = points(error)),
    }
}

/// What a draw is worth. Any rules can have one, since a stand-off that never ends is a draw too.
pub fn draws(rules: &Rules) -> String {
    msg!("draws-count", is_half = rules.teams() == 2)
}

/// What speaks for a way of playing, or against it.
pub fn reason(rules: &Rules, way: &Advice) -> String {
    if let Some(place) = way.end.position.place(way.end.position.mover()) {
        return msg!("reason-comes", place = place_name(place));
    }
    match way.end.outcome {
        Some(Outcome::Won(winners)) if winners.has(way.end.position.mover()) => return msg!("reason-wins"),
        Some(Outcome::Won(_)) => return msg!("reason-loses"),
        Some(Outcome::Drawn(_)) => return msg!("reason-draws"),
        None => {}
    }
    let any = |test: &dyn Fn(&Move) -> bool| way.moves.iter().any(test);
    let cuts: usize = way.moves.iter().map(|mv| mv.cuts()).sum();
    let risk = match way.risk {
        Some(risk) if risk >= SLIGHT_RISK => {
            Some(msg!("reason-risk", percent = format!("{:.0}", risk * 100.0)))
        }
        Some(_) if way.shelters => None,
        Some(risk) if risk > 0.0 => Some(msg!("reason-slight-risk")),
        Some(_) => Some(msg!("reason-out-of-reach")),
        None => None,
    };
    let parts = [
        (way.moves.is_empty() && !way.end.throws_again()).then(|| msg!("reason-waits")),
        (cuts > 0).then(|| msg!("reason-cuts", count = cuts)),
        (way.end.owed == Owed::AtOnce).then(|| msg!("earns-throw")),
        way.end.again.then(|| msg!("earns-turn")),
        any(&|mv| mv.legs().any(|(from, _)| from == Step::WAITING)).then(|| msg!("reason-enters")),
        any(&|mv| mv.is_join()).then(|| msg!("reason-joins")),
        any(&|mv| mv.legs().any(|(_, to)| to == rules.home())).then(|| msg!("comes-home")),
        way.shelters.then(|| msg!("reason-shelters")),
        risk,
    ];
    let reason = joined(parts.into_iter().flatten(), ", ");
    if reason.is_empty() { msg!("reason-moves-on") } else { reason }
}

/// What to type to play this way.
pub fn typed_way(rules: &Rules, way: &Advice) -> String {
    if way.moves.is_empty() && way.end.throws_again() {
        "roll".into()
    } else {
        typed(rules, way.end.position.mover(), &way.moves)
    }
}

/// `labels` are for its ways, if they are to have any.
pub fn hint(names: Names<'_>, seat: Seat, hint: &Hint, labels: &[String]) {
    let rules = names.rules;
    say!("{}", paint(BOLD, format_args!("      {}", msg!("hint-heading"))));
    for (index, way) in hint.ways.iter().enumerate() {
        let loss = if way.loss < 5e-6 && language::in_use().lines_up() {
            msg!("hint-best")
        } else {
            format!("{}{:.2}%", if hint.exact { "" } else { "~" }, way.loss * 100.0)
        };
        let figures = format!("  {:>7} {loss:>7}  ", chance(way.win_chance, hint.exact));
        let label = labels.get(index).map(|label| paint(LABEL, label) + "  ").unwrap_or_default();
        let typed = paint(COMMAND, typed_way(rules, way));
        hanging(&figures, &format!("{label}{typed}   {}", reason(rules, way)));
    }
    why::show(names, hint);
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
    let source = msg!("hint-basis", basis = basis(hint.basis, hint.measured_error()), is_won = is_won);
    tell!("{}", paint(DIM, format_args!("{of}{source} {}", draws(rules))));
}
