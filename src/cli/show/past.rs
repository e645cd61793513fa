//! Lists past games, and the tally.

use jiff::tz::TimeZone;
use thayam_core::board::Seat;
use thayam_core::engine::Verdict;
use thayam_core::text::capitalised;
use thayam_game::entrant::EntrantKind;
use thayam_game::record::GameState;

use super::bundled_names;
use super::names::{Names, edge_name};
use crate::cli::language::all_of;
use crate::cli::out::{BOLD, COMMAND, paint, wrapped};
use crate::cli::past::{self, PastGame, Who};

/// Unless all are asked for.
pub const NEWEST: usize = 10;

/// The `count` newest games, newest first.
pub fn show(games: &[PastGame], count: usize) {
    if games.is_empty() {
        return tell_msg!("no-games");
    }
    let tally = past::tally(games);
    if !tally.is_empty() {
        tell!("{}", paint(BOLD, msg!("tally-heading")));
    }
    for ((person, opponent), score) in tally {
        let (person, opponent) = (capitalised(&name(person)), name(opponent));
        let text = msg!(
            "tally",
            person = person,
            opponent = opponent,
            won = score.won,
            lost = score.lost,
            drawn = score.drawn
        );
        wrapped("  ", "    ", &text);
    }
    tell!("{}", paint(BOLD, msg!("games-heading")));
    for game in games.iter().rev().take(count) {
        let date = TimeZone::system().to_datetime(game.kept.began).strftime("%Y-%m-%d %H:%M");
        let text = game
            .state
            .as_ref()
            .map_or_else(|problem| msg!("game-unreadable", cause = problem.cause()), summary);
        wrapped(
            &format!("{} ", paint(COMMAND, format_args!("{:>3}", game.number))),
            "    ",
            &format!("{date}  {text}"),
        );
    }
    tell_msg!("games-guide", number = games.len(), more = games.len() > count);
}

fn name(who: Who) -> String {
    match who {
        Who::You => msg!("you"),
        Who::Person(name) | Who::Machine(name) => name,
    }
}

/// Machines of one name are told apart by where they sit.
fn player(state: &GameState, seat: Seat) -> String {
    let entrant = state.entrant(seat);
    if entrant.kind == EntrantKind::Person {
        return Names::of(state).listed(seat);
    }
    let name = entrant.plain_name();
    if state.entrants.iter().filter(|other| other.plain_name() == name).count() > 1 {
        format!("{} ({})", bundled_names::shown(name), edge_name(state.rules.edge(seat)))
    } else {
        bundled_names::shown(name)
    }
}

pub fn summary(state: &GameState) -> String {
    let player = |seat| player(state, seat);
    let result = match state.situation.verdict() {
        Some(Verdict::Won(winners)) => msg!("game-won", winners = all_of(winners.map(player))),
        Some(Verdict::Drawn(_)) => msg!("game-drawn"),
        Some(Verdict::Unfinished) | None => msg!("game-unfinished"),
    };
    format!(
        "{}: {}. {result}",
        bundled_names::shown(state.rules.name()),
        all_of(state.rules.seats().map(player))
    )
}
