//! `thayam verify`.

use serde_json::json;

use crate::cli::args::{Common, Verify};
use crate::cli::{out, solving, tables, waiting};
use crate::dice::Seed;
use crate::problem::Problem;
use crate::solver::{Sampled, Table, has_layers, tolerance, verify};
use crate::text::counted;
use crate::workers::on_threads;

pub fn run(common: &Common, asked: Verify) -> Result<(), Problem> {
    let (rules, solve) = (common.load_rules()?, format!("thayam solve{}", common.rules_flags()));
    let cached = tables::read(&rules);
    if cached.is_damaged_anywhere() {
        return Err(Problem::new("the table is stale, or fails its checksums").help(format!(
            "this solves the damaged part again, with the same --endgame if it had one: {solve}"
        )));
    }
    let table = cached.table.ok_or_else(|| {
        let part =
            if has_layers(&rules) && Table::check_solvable(&rules).is_err() { " --endgame" } else { "" };
        Problem::new("there is no table for these rules").help(format!("make one with: {solve}{part}"))
    })?;
    let samples = waiting::with_progress(|progress| {
        let sample = (asked.positions as usize, Seed(asked.seed));
        on_threads(asked.threads.threads, || verify(&rules, &table, sample, progress))
    })?;
    let worst = samples.iter().max_by(|one, other| one.difference().total_cmp(&other.difference()));
    let (difference, tolerance) = (worst.map_or(0.0, Sampled::difference), tolerance(&rules));
    if let Some(Sampled { position, stored, played }) = worst.filter(|_| difference > tolerance) {
        let position = rules.position_text(position);
        return Err(Problem::new(format!(
            "the table is wrong: at {position} it has {stored:.8}, and one turn of the engine gives {played:.8}"
        ))
        .help("`thayam cache` lists it for removal; then solve again"));
    }
    if common.json {
        let position = worst.map(|worst| rules.position_text(&worst.position));
        out::json(&json!({
            "positions": samples.len(),
            "largest_difference": difference,
            "position": position,
            "tolerance": tolerance,
            "whole": table.is_whole(),
        }));
    } else {
        tell!("{}: {}.", solving::title(&rules, table.pieces_out()), counted(table.positions(), "position"));
        tell!(
            "The table is sound. Its checksums hold, and in {} one turn of the engine differs from it by at most {difference:.1e}, where {tolerance:.0e} is allowed.",
            counted(samples.len(), "position")
        );
    }
    Ok(())
}
