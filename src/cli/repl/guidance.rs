//! What a person can do now, and the sentence that says so.

use thayam_core::engine::Verdict;
use thayam_core::problem::Problem;
use thayam_core::text::capitalised;
use thayam_game::entrant::Entrant;
use thayam_game::record::{Game, LogEntry};
use thayam_lab::analysis::{self, Play};

use crate::cli::show::names::Names;

/// The mover's choices. There are none before a roll, or for a machine.
pub fn choices(game: &Game) -> Result<Vec<Play>, Problem> {
    let now = game.now();
    match now.has_thrown() && !now.is_machines_turn() {
        true => analysis::plays(&now.rules, now.turn()),
        false => Ok(Vec::new()),
    }
}

/// What to type next. Choices are `labelled` only at a terminal, where Enter can be pressed too.
pub fn next_step(game: &Game, labelled: bool) -> Result<String, Problem> {
    let (now, names, turn) = (game.now(), Names::of(game.now()), game.turn());
    let whose = capitalised(&names.whose(now.mover()));
    match game.verdict() {
        Some(Verdict::Unfinished) => {
            return Ok(msg!(
                "guide-play-on",
                verb = if names.is_person(now.mover()) { "roll" } else { "go" }
            ));
        }
        Some(_) => return Ok(msg!("guide-over")),
        None if now.is_machines_turn() => return Ok(msg!("guide-play-on", verb = "go")),
        None if now.has_thrown() => {}
        None if game.entries().last().is_some_and(LogEntry::earns_a_throw) => {
            return Ok(msg!("guide-earned-throw", whose = whose));
        }
        None => {
            let may_go = !game.has_begun() && game.entrants().iter().any(Entrant::is_machine);
            return Ok(msg!("guide-roll", whose = whose, may_go = may_go));
        }
    }
    let moves = now.rules.moves_to_make(turn)?;
    let may_end = now.rules.may_end_with(turn, &moves)?;
    Ok(match moves.first() {
        None if turn.throws_again() => msg!("guide-roll-again"),
        None if turn.hand.is_empty() => msg!("guide-hand-spent"),
        None => msg!("guide-stuck"),
        Some(_) if labelled && analysis::forced(&now.rules, turn)?.is_some() => msg!("guide-forced"),
        Some(_) if turn.throws_again() && may_end => msg!("guide-move-or-roll", labelled = labelled),
        Some(_) if may_end => msg!("guide-move-or-end", labelled = labelled),
        Some(_) => msg!("guide-must-move", labelled = labelled),
    })
}
