//! A game in one line, for a list of past games.

use thayam_core::board::Seat;
use thayam_core::engine::Verdict;
use thayam_game::entrant::EntrantKind;
use thayam_game::record::GameState;

use super::names::{Names, edge_name};
use crate::msg;

/// Machines of one name are told apart by where they sit.
fn player(names: Names<'_>, state: &GameState, seat: Seat) -> String {
    let entrant = state.entrant(seat);
    if entrant.kind == EntrantKind::Person {
        return names.listed(seat);
    }
    let name = entrant.plain_name();
    if state.entrants.iter().filter(|other| other.plain_name() == name).count() > 1 {
        format!("{} ({})", names.bundled(name), edge_name(names.language, state.rules.edge(seat)))
    } else {
        names.bundled(name)
    }
}

/// The rules, the players and the result.
pub fn summary(names: Names<'_>, state: &GameState) -> String {
    let player = |seat| player(names, state, seat);
    let result = match state.verdict() {
        Some(Verdict::Won(winners)) => {
            msg!(names.language, "game-won", winners = names.language.all_of(winners.map(player)))
        }
        Some(Verdict::Drawn(_)) => msg!(names.language, "game-drawn"),
        Some(Verdict::Unfinished) | None => msg!(names.language, "game-unfinished"),
    };
    format!(
        "{}: {}. {result}",
        names.bundled(state.rules.name()),
        names.language.all_of(state.rules.seats().map(player))
    )
}
