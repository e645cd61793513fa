//! Lists past games, and the tally.

use jiff::tz::TimeZone;
use thayam_core::text::capitalised;
use thayam_session::words::summary::summary;

use super::names;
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
        let person = capitalised(&name(person));
        let opponent = name(opponent);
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
        let date = TimeZone::system().to_datetime(game.file.began).strftime("%Y-%m-%d %H:%M");
        let text = game.state.as_ref().map_or_else(
            |problem| msg!("game-unreadable", cause = crate::cli::error_help::cause(problem)),
            |state| summary(names::of(state), state),
        );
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
