//! `thayam train`.

use std::path::Path;

use serde_json::json;
use thayam_ai::training::{Length, Trainer, Variant};
use thayam_core::problem::Problem;
use thayam_core::text::printable;
use thayam_core::workers::{Stage, on_threads};
use thayam_files::writing::{Existing, cannot_write, write_atomically};

use crate::cli::args::{Common, Train};
use crate::cli::ctrl_c::{self, Repeated};
use crate::cli::json::figure_json;
use crate::cli::{out, training, waiting};

/// The seatings that a bundled model for more than two seats learns, and how often each is played.
const LARGER_SEATINGS: [(&[&str], usize); 6] = [
    (&["players.count=4"], 8),
    (&["players.count=3"], 3),
    (&["players.count=4", "players.partners=true"], 2),
    (&["players.count=4", "players.partners=true", "players.throw_for_partner=true"], 1),
    (&["players.count=4", "players.play_on=true"], 1),
    (&["players.count=3", "players.play_on=true"], 1),
];
/// Games with all the pieces are played so many times as often as all those with fewer.
const WEIGHT_OF_ALL_PIECES: usize = 4;

pub fn run(common: &Common, train: &Train) -> Result<(), Problem> {
    if let Some(file) = &train.bundle {
        return bundle(common, train, file);
    }
    let rules = common.load_rules()?;
    ctrl_c::stop_work(|| msg!("waiting-stops-training"), Repeated::EndsTheProgram);
    let trained = waiting::with_progress(|progress| {
        training::run(rules, train.sample.sampling(), train.length, common.solving(), progress)
    })?;
    let file = trained.file.display().to_string();
    if common.json {
        out::json(&json!({
            "games": trained.games,
            "all_games": trained.all_games,
            "file": file,
            "error": trained.error,
            "wins_against_veteran": trained.wins,
            "plays": trained.plays(),
            "trial": trained.trial.map(|trial| json!({ "games": trial.games, "wins": figure_json(trial.wins) })),
            "interrupted": trained.trial.is_none(),
        }));
        return Ok(());
    }
    training::tell(&trained);
    tell_msg!("training-kept", plays = trained.plays());
    say!("{}", printable(&file));
    Ok(())
}

/// The rules with each number of pieces up to their own, for two seats or for every larger seating.
fn family(common: &Common) -> Result<Vec<Variant>, Problem> {
    let spec = common.load_rules()?.spec().clone();
    let seatings = if spec.seats == 2 { &[(&[][..], 1)][..] } else { &LARGER_SEATINGS };
    let mut variants = Vec::new();
    for (pieces, &(changes, weight)) in
        (1..=spec.pieces).rev().flat_map(|pieces| seatings.iter().map(move |seating| (pieces, seating)))
    {
        let mut changed = common.clone();
        changed
            .set
            .extend(changes.iter().map(|&change| change.into()).chain([format!("players.pieces={pieces}")]));
        let times = if pieces == spec.pieces { WEIGHT_OF_ALL_PIECES * (pieces - 1).max(1) } else { 1 };
        variants.push(Variant { rules: changed.load_rules()?, weight: weight * times });
    }
    Ok(variants)
}

fn bundle(common: &Common, train: &Train, file: &Path) -> Result<(), Problem> {
    let sampling = train.sample.sampling();
    let length = sampling.games.map_or(Length::TimesUsual(train.length), Length::Games);
    let mut trainer = Trainer::new(family(common)?, None, length, sampling.seed);
    let model = waiting::with_progress(|progress| {
        let report = |done| progress(Stage::Learning { wins: None }, done);
        on_threads(sampling.threads, || trainer.run_to(1.0, &report).and_then(|()| trainer.model()))
    })?;
    write_atomically(file, &model.to_bytes(), Existing::Replace)
        .map_err(|error| cannot_write(file, &error))?;
    say!(
        "{}: {} games, drift {:.4}",
        printable(&file.to_string_lossy()),
        trainer.games(),
        model.header.drift
    );
    Ok(())
}
