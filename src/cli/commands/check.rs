//! `thayam check`.

use std::path::Path;
use std::process::ExitCode;

use serde_json::json;

use crate::analysis::{try_opponent, try_rules};
use crate::bundled;
use crate::cli::args::Common;
use crate::cli::out::{self, GOOD, paint};
use crate::cli::show::events;
use crate::cli::show::turn::typed;
use crate::cli::{desk, waiting};
use crate::engine::Rules;
use crate::entrant::{Brain, Entrant};
use crate::judge::Judge;
use crate::problem::Problem;
use crate::record::{Game, is_save};
use crate::referee;
use crate::script::{Role, role};
use crate::text::{counted, printable};

pub fn run(common: &Common, files: &[String], position: Option<&str>, hand: Option<&str>) -> ExitCode {
    let mut code = ExitCode::SUCCESS;
    let mut results = Vec::new();
    let mut record = |name: String, result: Result<String, Problem>| {
        match &result {
            Ok(summary) if !common.json => {
                say!("{name}: {} {summary}", paint(GOOD, "ok."))
            }
            Ok(_) => {}
            Err(problem) => {
                out::report(problem);
                code = crate::cli::exit_code(problem);
            }
        }
        results.push(json!({ "file": name, "ok": result.is_ok(), "message": result.unwrap_or_else(|problem| problem.to_string()) }));
    };
    if files.is_empty() {
        record(common.rules_origin(), common.load_rules().and_then(rules));
    }
    files.iter().for_each(|name| record(printable(name), file(common, name, position, hand)));
    if common.json {
        out::json(&json!({ "files": results }));
    }
    code
}

fn file(common: &Common, name: &str, position: Option<&str>, hand: Option<&str>) -> Result<String, Problem> {
    let (path, lower) = (Path::new(name), name.to_lowercase());
    if let Some(script) = bundled::HOUSE_RULES.get(name).filter(|_| !path.exists()) {
        return rules(common.load_rules()?.with_script(script)?);
    }
    if lower.ends_with(".rhai") || (!path.is_file() && Entrant::find(name).is_ok()) {
        let entrant = Entrant::find(name)?;
        return match &entrant.brain {
            Brain::Script(script) if role(script)? == Role::HouseRules => {
                rules(common.load_rules()?.with_script(script.clone())?)
            }
            _ => opponent(common, &entrant, position, hand),
        };
    }
    if is_save(path) {
        return Ok(format!("A saved game of {}.", counted(Game::load(path)?.turns().len(), "turn")));
    }
    rules(common.with_rules(name).load_rules()?)
}

fn rules(rules: Rules) -> Result<String, Problem> {
    let name = rules.name().to_owned();
    let trial = waiting::with_progress(|progress| try_rules(&Judge::without_table(rules), progress))?;
    if trial.draws == trial.games {
        let cause = format!("{name}: all {} random games got stuck or were drawn", trial.games);
        return Err(
            Problem::new(cause).help("`thayam play --players random,random` with these rules shows why")
        );
    }
    let remark =
        |count: u64, what: &str| if count == 0 { String::new() } else { format!(" {count} {what}.") };
    Ok(format!(
        "{name}: {} random games took {:.0} turns on average.{}{}",
        trial.games,
        trial.mean_turns(),
        remark(trial.draws, "got stuck or were drawn"),
        remark(trial.unfinished, "had not ended at the turn limit")
    ))
}

fn opponent(
    common: &Common,
    entrant: &Entrant,
    position: Option<&str>,
    hand: Option<&str>,
) -> Result<String, Problem> {
    let judge = common.judge()?;
    let rules = &judge.rules;
    common.admit(entrant, &judge)?;
    let Some(hand) = hand else {
        let moves =
            try_opponent(&judge, entrant).map_err(|failed| common.explained(failed, entrant, rules))?;
        let idle =
            if moves { "" } else { " But against itself it never finished one: does it return a move?" };
        let next = format!("thayam arena {} greedy{}", desk::argument(entrant), common.flags());
        return Ok(format!("It played sample games without a fault.{idle}\n  To measure it: {next}"));
    };
    let turn = desk::turn(rules, position, hand)?;
    let mut player =
        entrant.player(&judge)?.ok_or_else(|| Problem::new("a person cannot be checked").usage())?;
    let mut remarks = Vec::new();
    let played = referee::ask(rules, player.as_mut(), entrant.salt(), &turn, &mut remarks);
    if !common.json {
        remarks.iter().for_each(|remark| events::remark(entrant, remark));
    }
    let moves = played.map_err(|problem| common.reproducible(problem, entrant, rules, &turn))?;
    Ok(format!("It plays: {}", typed(rules, turn.position.mover(), &moves)))
}
