//! The sentence that says what to type next.

use thayam_core::problem::Problem;
use thayam_core::text::capitalised;
use thayam_session::{NextStep, Session};

use crate::cli::show::names;

/// Choices are `labelled` only at a terminal, where Enter can be pressed too.
pub fn next_step(session: &Session, labelled: bool) -> Result<String, Problem> {
    let now = session.game().now();
    let whose = capitalised(&names::of(now).whose(now.mover()));
    Ok(match session.next_step()? {
        NextStep::Over => msg!("guide-over"),
        NextStep::Machine => msg!("guide-play-on", verb = "go"),
        NextStep::RollAfterStall => msg!("guide-play-on", verb = "roll"),
        NextStep::Roll { machine_may_start } => msg!("guide-roll", whose = whose, may_go = machine_may_start),
        NextStep::EarnedRoll => msg!("guide-earned-throw", whose = whose),
        NextStep::RollAgain => msg!("guide-roll-again"),
        NextStep::HandSpent => msg!("guide-hand-spent"),
        NextStep::NoLegalMove => msg!("guide-stuck"),
        _ if labelled && session.forced_moves()?.is_some() => msg!("guide-forced"),
        NextStep::MoveOrRoll => msg!("guide-move-or-roll", labelled = labelled),
        NextStep::MoveOrEnd => msg!("guide-move-or-end", labelled = labelled),
        NextStep::MustMove => msg!("guide-must-move", labelled = labelled),
    })
}
