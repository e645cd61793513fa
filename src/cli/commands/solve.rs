//! `thayam solve`.

use std::time::Instant;

use serde_json::json;
use thayam_ai::solver::{LayerPlan, LayeredSolver, Size, Table};
use thayam_core::engine::Rules;
use thayam_core::problem::{Blame, Problem};
use thayam_core::text::{grouped, in_bytes, printable};
use thayam_core::workers::on_threads;
use thayam_core::{message, problem};
use thayam_session::words::hints;

use crate::cli::args::{Common, Solve};
use crate::cli::ctrl_c::Repeated;
use crate::cli::{ctrl_c, language, out, solving, tables};

/// With no number, an endgame is the largest that takes one core about so long.
const ENDGAME_SECONDS: f64 = 600.0;

pub fn run(common: &Common, asked: Solve) -> Result<(), Problem> {
    let rules = common.load_rules()?;
    let threads = asked.threads.threads;
    let began = Instant::now();
    let endgame = asked.endgame.map(|most_out| endgame(&rules, most_out)).transpose()?.flatten();
    if asked.estimate {
        // A table that was made by listing has no layers to count.
        if let Some(table) =
            tables::read(&rules).table.filter(|table| table.is_whole() && table.pieces_out().is_none())
        {
            report(common, &rules, &table, None);
            return Ok(());
        }
        return estimate(common, &rules, endgame, asked);
    }
    ctrl_c::stop_work(|| msg!("waiting-stops"), Repeated::EndsTheProgram);
    let solved = match endgame {
        None => tables::read_or_solve(&rules, threads),
        Some(plan) => match tables::read_and_check(&rules) {
            Some(table) if table.is_whole() || table.pieces_out() >= Some(plan.most_out()) => {
                Ok((table, true))
            }
            _ => solving::in_layers(&rules, plan, tables::cache(&rules), threads).map(|table| (table, false)),
        },
    };
    if solved.as_ref().is_ok_and(|(table, cached)| !cached && !table.is_whole())
        && tables::read(&rules).is_damaged_anywhere()
    {
        out::notice(&msg!("solve-layers-damaged"));
    }
    let (table, cached) = solved.map_err(|problem| match problem.blame() {
        Blame::Interrupt if rules.assumptions().has_layers => {
            problem.help(message!("cli-same-command", "the same command goes on from here"))
        }
        _ => problem,
    })?;
    report(common, &rules, &table, (!cached).then(|| began.elapsed().as_secs_f64()));
    Ok(())
}

/// The plan for an endgame, unless that is the whole of a small game.
fn endgame(rules: &Rules, most_out: Option<u8>) -> Result<Option<LayerPlan>, Problem> {
    let is_solved_whole =
        |size: Size| size.is_small(rules) || (rules.assumptions().has_layers && !size.is_layered(rules));
    if Size::of(rules).is_ok_and(is_solved_whole) {
        return Ok(None);
    }
    if !rules.assumptions().has_layers {
        let why = if rules.spec().seats == 2 {
            message!(
                "cli-no-layers",
                "a hook sees the position, a turn can carry throws or turns into another roll, or pieces or dice act together"
            )
        } else {
            message!("cli-more-than-two", "they are for more than two seats")
        };
        return Err(problem!(
            "cli-no-endgame",
            "these rules have no endgame that can be solved apart: {why}",
            why
        )
        .help(message!(
            "cli-solve-without-endgame",
            "`thayam solve` without --endgame says what can be solved"
        )));
    }
    match most_out {
        Some(most_out) => LayerPlan::endgame(rules, rules.spec().pieces.min(most_out.into())),
        None => LayerPlan::endgame_within(rules, ENDGAME_SECONDS),
    }
    .map(Some)
}

fn estimate(common: &Common, rules: &Rules, endgame: Option<LayerPlan>, asked: Solve) -> Result<(), Problem> {
    let plan = match endgame {
        Some(plan) => plan,
        None if Size::of(rules)?.is_layered(rules) => LayerPlan::whole(rules)?,
        None => {
            Table::check_solvable(rules)?;
            let bytes = Size::of(rules)?.bytes_to_list();
            if common.json {
                out::json(&json!({ "memory_bytes": bytes }));
            } else if Size::of(rules)?.is_small(rules) {
                tell!("{}", msg!("solve-small", name = rules.name()));
            } else {
                tell!("{}", msg!("solve-unlayered", name = rules.name(), memory = in_bytes(bytes)));
            }
            return Ok(());
        }
    };
    let threads = asked.threads.threads;
    let most_out = plan.most_out();
    let store = tables::cache(rules).and_then(|cache| cache.store_to_read());
    let job = on_threads(threads, || Ok(LayeredSolver::new(plan, store)))?;
    let seconds = solving::seconds(&job, threads)?;
    if common.json {
        let needs = job.resources();
        out::json(&json!({
            "positions": job.positions(),
            "pieces_out": most_out,
            "layers": job.layers(),
            "layers_left": job.layers_left(),
            "seconds": seconds,
            "memory_bytes": needs.memory_bytes,
            "table_bytes": needs.table_bytes,
            "checkpoint_bytes": needs.checkpoint_bytes,
        }));
    } else {
        tell!(
            "{}: {}",
            solving::title(rules, Some(most_out)),
            solving::needs_lines(&job, seconds, threads).join(" ")
        );
    }
    Ok(())
}

/// There are no `seconds` if the table was cached.
fn report(common: &Common, rules: &Rules, table: &Table, seconds: Option<f64>) {
    let first_player_wins = table.is_whole().then(|| table.win_chance(&rules.start()).unwrap_or(0.5));
    let file = tables::cache(rules).map(|cache| cache.path).filter(|path| path.is_file());
    let file = file.map(|path| path.display().to_string());
    if common.json {
        return out::json(&json!({
            "positions": table.positions(),
            "first_player_wins": first_player_wins,
            "pieces_out": table.pieces_out().unwrap_or(rules.spec().pieces),
            "cached": seconds.is_none(),
            "file": file,
        }));
    }
    let how = match seconds {
        Some(seconds) => msg!("solve-took", seconds = format!("{seconds:.1}")),
        None => msg!("solve-cached"),
    };
    let title = solving::title(rules, table.pieces_out());
    let count = table.positions();
    out::line(&msg!("solve-done", title = title, count = count, shown = grouped(count as u64), how = how));
    if let Some(chance) = first_player_wins {
        out::line(&msg!("solve-first-wins", chance = format!("{:.4}", chance * 100.0)));
        say!("{}", hints::draws(language::in_use(), rules));
    }
    if let Some(file) = file {
        out::line(&if table.is_whole() { msg!("solve-table-in") } else { msg!("solve-endgame-in") });
        out::line(&printable(&file));
    }
}
