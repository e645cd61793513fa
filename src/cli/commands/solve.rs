//! `thayam solve`.

use std::time::Instant;

use serde_json::json;

use crate::cli::args::{Common, Threads};
use crate::cli::{out, tables};
use crate::problem::Problem;
use crate::text::{counted, printable};

pub fn run(common: &Common, threads: Threads) -> Result<(), Problem> {
    let (rules, began) = (common.load_rules()?, Instant::now());
    let (table, cached) = tables::read_or_solve(&rules, threads.threads)?;
    let first_player_wins = table.win_chance(&rules.start()).unwrap_or(0.5);
    let file = tables::cache(&rules)
        .map(|cache| cache.path)
        .filter(|path| path.is_file())
        .map(|path| path.display().to_string());
    if common.json {
        out::json(
            &json!({ "positions": table.positions(), "first_player_wins": first_player_wins, "cached": cached, "file": file }),
        );
        return Ok(());
    }
    let how = if cached {
        "already solved".into()
    } else {
        format!("solved in {:.1} s", began.elapsed().as_secs_f64())
    };
    say!("{}: {}, {how}.", rules.name(), counted(table.positions(), "position"));
    say!("With perfect play the first player wins {:.4}% of games.", first_player_wins * 100.0);
    if let Some(file) = file {
        say!("`perfect`, `expert`, `hint`, `grade` and `review` now use the table in\n{}", printable(&file));
    }
    Ok(())
}
