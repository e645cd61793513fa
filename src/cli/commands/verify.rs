//! `thayam verify`.

use serde_json::json;
use thayam_ai::solver::{Recomputed, TOLERANCE, Table, verify};
use thayam_core::dice::Seed;
use thayam_core::engine::Rules;
use thayam_core::problem::Problem;
use thayam_core::text::counted;
use thayam_core::workers::on_threads;

use crate::cli::args::{Common, Verify};
use crate::cli::{out, solving, tables, waiting};

pub fn run(common: &Common, asked: Verify) -> Result<(), Problem> {
    let rules = common.load_rules()?;
    let solve = format!("thayam solve{}", common.rules_flags());
    let cached = tables::read(&rules);
    if cached.is_damaged_anywhere() {
        return Err(Problem::new("the table is stale, or fails its checksums").help(format!(
            "this solves the damaged part again, with the same --endgame if it had one: {solve}"
        )));
    }
    let table = cached.table.ok_or_else(|| {
        let part = if rules.assumptions().has_layers && Table::check_solvable(&rules).is_err() {
            " --endgame"
        } else {
            ""
        };
        Problem::new("there is no table for these rules").help(format!("make one with: {solve}{part}"))
    })?;
    let verified = waiting::with_progress(|progress| {
        let check = || verify(&rules, &table, asked.positions as usize, Seed(asked.seed), progress);
        on_threads(asked.threads.threads, check)
    })?;
    let worst = Recomputed::worst(&verified.samples);
    let difference = worst.map_or(0.0, |worst| worst.difference());
    if let Some(worst) = worst.filter(Recomputed::is_wrong) {
        return Err(wrong(&rules, worst, "one turn of the engine gives"));
    }
    if let Some(stand_off) = verified.wrong_stand_off {
        return Err(wrong(&rules, stand_off, "best play from there never ends, so it is worth"));
    }
    if common.json {
        out::json(&json!({
            "positions": verified.samples.len(),
            "largest_difference": difference,
            "position": worst.map(|worst| rules.position_text(&worst.position)),
            "tolerance": TOLERANCE,
            "whole": table.is_whole(),
        }));
        return Ok(());
    }
    if !table.is_whole() {
        tell!(
            "The table is unfinished: it has only an endgame, or the first layers of a solve that was stopped."
        );
    }
    tell!("{}: {}.", solving::title(&rules, table.pieces_out()), counted(table.positions(), "position"));
    tell!(
        "{} is sound. Its checksums hold, no wrong stand-off was found, and in {} one turn of the engine differs from it by at most {difference:.1e}, where {TOLERANCE:.0e} is allowed.",
        if table.is_whole() { "The table" } else { "That part" },
        counted(verified.samples.len(), "position")
    );
    Ok(())
}

fn wrong(rules: &Rules, Recomputed { position, stored, played }: Recomputed, finding: &str) -> Problem {
    let position = rules.position_text(&position);
    Problem::new(format!("the table is wrong: at {position} it has {stored:.8}, but {finding} {played:.8}"))
        .help("`thayam cache` lists it for removal; then solve again")
}
