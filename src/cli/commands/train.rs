//! `thayam train`.

use serde_json::json;
use thayam_ai::training::{Ending, Length};
use thayam_core::problem::Problem;
use thayam_core::text::printable;
use thayam_session::training::{Examined, Plan};

use crate::cli::args::{Common, Train};
use crate::cli::ctrl_c::{self, Repeated};
use crate::cli::json::figure_json;
use crate::cli::{out, training, waiting};

pub fn run(common: &Common, train: &Train) -> Result<(), Problem> {
    let rules = common.load_rules()?;
    if train.undo {
        training::undo(&rules)?;
        if common.json {
            out::json(&json!({ "undone": true }));
        } else {
            tell_msg!("training-undone");
        }
        return Ok(());
    }
    let sampling = train.sample.sampling();
    let length = sampling.games.map(Length::Games).or(train.length.map(Length::TimesUsual));
    let plan = Plan { sampling, length: length.unwrap_or(Length::WhileImproving), is_afresh: train.afresh };
    ctrl_c::stop_work(|| msg!("waiting-stops-training"), Repeated::EndsTheProgram);
    let (trained, file) =
        waiting::with_progress(|progress| training::run(rules, plan, common.solving(), progress))?;
    let file = file.display().to_string();
    if common.json {
        let result = trained.result;
        out::json(&json!({
            "games": trained.games,
            "all_games": trained.all_games,
            "file": file,
            "error": result.and_then(|result| result.error),
            "wins_against_veteran": result.and_then(|result| result.wins),
            "plays": trained.plays(),
            "kept": trained.is_kept(),
            "trial": result.map(|Examined { trial, .. }| json!({ "games": trial.games, "wins": figure_json(trial.wins) })),
            "stopped_improving": result.is_some_and(|result| result.ending == Ending::StoppedImproving),
            "interrupted": result.is_none(),
        }));
        return Ok(());
    }
    training::tell(&trained, &format!("thayam train --undo{}", common.rules_flags()));
    if trained.is_kept() {
        tell_msg!("training-kept");
        say!("{}", printable(&file));
    }
    Ok(())
}
