//! `thayam verify`.

use serde_json::json;
use thayam_ai::solver::{Recomputed, TOLERANCE, Table, verify};
use thayam_core::dice::Seed;
use thayam_core::engine::Rules;
use thayam_core::message::Message;
use thayam_core::problem::Problem;
use thayam_core::text::counted;
use thayam_core::workers::on_threads;
use thayam_core::{message, problem};

use crate::cli::args::{Common, Verify};
use crate::cli::{out, solving, tables, waiting};

pub fn run(common: &Common, asked: Verify) -> Result<(), Problem> {
    let rules = common.load_rules()?;
    let solve = format!("thayam solve{}", common.rules_flags());
    let cached = tables::read(&rules);
    if cached.is_damaged_anywhere() {
        return Err(problem!("cli-table-stale", "the table is stale, or fails its checksums").help(
            message!(
                "cli-solve-damaged-part",
                "this solves the damaged part again, with the same --endgame if it had one: {solve}",
                solve
            ),
        ));
    }
    let table = cached.table.ok_or_else(|| {
        let part = if rules.assumptions().has_layers && Table::check_solvable(&rules).is_err() {
            " --endgame"
        } else {
            ""
        };
        problem!("cli-no-table", "there is no table for these rules").help(message!(
            "cli-make-table-with",
            "make one with: {solve}{part}",
            solve,
            part
        ))
    })?;
    let verified = waiting::with_progress(|progress| {
        let check = || verify(&rules, &table, asked.positions as usize, Seed(asked.seed), progress);
        on_threads(asked.threads.threads, check)
    })?;
    let worst = Recomputed::worst(&verified.samples);
    let difference = worst.map_or(0.0, |worst| worst.difference());
    if let Some(worst) = worst.filter(Recomputed::is_wrong) {
        return Err(wrong(&rules, worst, message!("cli-engine-gives", "one turn of the engine gives")));
    }
    if let Some(stand_off) = verified.wrong_stand_off {
        return Err(wrong(
            &rules,
            stand_off,
            message!("cli-never-ends", "best play from there never ends, so it is worth"),
        ));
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

fn wrong(rules: &Rules, Recomputed { position, stored, played }: Recomputed, finding: Message) -> Problem {
    let position = rules.position_text(&position);
    problem!(
        "cli-table-wrong",
        "the table is wrong: at {position} it has {stored}, but {finding} {played}",
        position,
        finding,
        stored = format!("{stored:.8}"),
        played = format!("{played:.8}")
    )
    .help(message!("cli-remove-and-solve", "`thayam cache` lists it for removal; then solve again"))
}
