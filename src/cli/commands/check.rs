//! `thayam check`.

use std::path::Path;
use std::process::ExitCode;

use serde_json::json;

use super::folder::{self, Entry};
use crate::analysis::{try_opponent, try_rules};
use crate::cli::args::{Check, Common};
use crate::cli::out::{self, GOOD, paint};
use crate::cli::show::events;
use crate::cli::show::turn::typed;
use crate::cli::{desk, outsider, waiting};
use crate::engine::Rules;
use crate::entrant::{Brain, Entrant};
use crate::judge::Judge;
use crate::problem::Problem;
use crate::record::{Game, is_save};
use crate::rules::{Layers, idle_safe_square};
use crate::script::{Role, other_language, role};
use crate::source::Script;
use crate::text::{counted, printable};
use crate::{bundled, referee};

/// What a name on the command line turns out to be.
enum Kind {
    RulesInEffect,
    RulesFile,
    HouseRules(Script),
    Opponent { entrant: Entrant, has_idle_score: bool },
    Save,
}

pub fn run(common: &Common, check: &Check) -> Result<ExitCode, Problem> {
    let mut files = Vec::new();
    for name in &check.files {
        match kind_of(common, name) {
            Ok(Kind::RulesFile)
                if Path::new(name).is_dir() && common.with_rules(name).load_rules().is_err() =>
            {
                files.extend(folder::entries(Path::new(name))?.into_iter().map(as_opponent));
            }
            kind => files.push((name.clone(), kind)),
        }
    }
    if files.is_empty() {
        files.push((common.rules_origin(), Ok(Kind::RulesInEffect)));
    }
    refuse_idle_flags(common, check, &files)?;
    let (mut code, mut results) = (ExitCode::SUCCESS, Vec::new());
    for (name, kind) in files {
        let result = kind.and_then(|kind| match kind {
            Kind::RulesInEffect => rules_file(common),
            Kind::RulesFile => rules_file(&common.with_rules(&name)),
            Kind::HouseRules(script) => rules(common.load_rules()?.with_script(script)?),
            Kind::Opponent { entrant, has_idle_score } => opponent(common, check, &entrant, has_idle_score),
            Kind::Save => {
                Ok(format!("A saved game of {}.", counted(Game::load(&name)?.turns().len(), "turn")))
            }
        });
        let name = printable(&name);
        match &result {
            Ok(_) if common.json => {}
            Ok(summary) => say!("{name}: {} {summary}", paint(GOOD, "ok.")),
            Err(problem) => {
                out::report(problem);
                code = crate::cli::exit_code(problem);
            }
        }
        let (ok, message) = (result.is_ok(), result.unwrap_or_else(|problem| problem.to_string()));
        results.push(json!({ "file": name, "ok": ok, "message": message }));
    }
    if common.json {
        out::json(&json!({ "files": results }));
    }
    Ok(code)
}

/// An entry of a contest's folder, as it would play there.
fn as_opponent(Entry { entrant, unfit }: Entry) -> (String, Result<Kind, Problem>) {
    let file = entrant.file().map(|file| file.display().to_string()).unwrap_or_default();
    (file, unfit.map_or(Ok(Kind::Opponent { entrant, has_idle_score: false }), Err))
}

fn kind_of(common: &Common, name: &str) -> Result<Kind, Problem> {
    let path = Path::new(name);
    let has_own = |ending| Path::new(&format!("{name}.{ending}")).exists();
    let is_free = bundled::HOUSE_RULES.reserves(name) || !(has_own("rhai") || has_own("toml"));
    if let Some(script) = bundled::HOUSE_RULES.get(name).filter(|_| !path.exists() && is_free) {
        return Ok(Kind::HouseRules(script.into()));
    }
    let is_a_script = folder::stem(path).is_some()
        || (!path.exists()
            && (outsider::command_in(name).is_some() || (name.contains(':') && name.contains('='))))
        || other_language(name).is_some();
    if !is_a_script && (path.is_file() || Entrant::find(name).is_err()) {
        return Ok(if is_save(path) { Kind::Save } else { Kind::RulesFile });
    }
    let entrant = desk::machine(common.entrant(name)?)?;
    let Brain::Script(script) = &entrant.brain else {
        return Ok(Kind::Opponent { entrant, has_idle_score: false });
    };
    Ok(match role(script)? {
        Role::HouseRules => Kind::HouseRules(script.clone()),
        Role::Opponent { has_idle_score } => Kind::Opponent { entrant, has_idle_score },
    })
}

/// Refuses a flag that bears on none of the files.
fn refuse_idle_flags(
    common: &Common,
    check: &Check,
    files: &[(String, Result<Kind, Problem>)],
) -> Result<(), Problem> {
    // A file that could not be read might have been of any kind.
    let all_are = |test: &dyn Fn(&str, &Kind) -> bool| {
        files.iter().all(|(name, kind)| kind.as_ref().is_ok_and(|kind| test(name, kind)))
    };
    let has_own_rules = |name: &str, kind: &Kind| {
        matches!(kind, Kind::Save | Kind::RulesFile) && common.rules.as_deref() != Some(name)
    };
    let refuse = |cause: &str, remedy: &str| Err(Problem::new(cause).help(remedy).usage());
    if check.turn.has_hand() && all_are(&|_, kind| !matches!(kind, Kind::Opponent { .. })) {
        refuse(
            "a position and a hand are for trying an opponent",
            "name one, as in: thayam check mine.rhai --hand 1,2",
        )
    } else if common.rules.is_some() && all_are(&has_own_rules) {
        refuse("--rules is for trying a script, and these files have rules of their own", "leave it out")
    } else if !common.set.is_empty() && all_are(&|_, kind| matches!(kind, Kind::Save)) {
        refuse("--set cannot change the rules of a saved game", "leave it out")
    } else {
        Ok(())
    }
}

fn rules_file(common: &Common) -> Result<String, Problem> {
    let loaded = common.load_rules()?;
    if let Some(idle) = idle_safe_square(&Layers::load(common.rules_name(), &common.set)?) {
        out::notice(&idle.to_string());
    }
    rules(loaded)
}

fn rules(rules: Rules) -> Result<String, Problem> {
    if let Some(script) = &rules.spec().script {
        role(script)?;
    }
    let name = rules.name().to_owned();
    let trial = waiting::with_progress(|progress| try_rules(&Judge::without_table(rules), progress))?;
    let remark =
        |count: u64, what: &str| if count == 0 { String::new() } else { format!(" {count} {what}.") };
    let remarks = remark(trial.draws, "got stuck or were drawn")
        + remark(trial.unfinished, "had not ended at the turn limit").as_str();
    if trial.draws + trial.unfinished == trial.games {
        let cause = format!("{name}: none of {} random games was won.{remarks}", trial.games);
        return Err(
            Problem::new(cause).help("`thayam play --players random,random` with these rules shows why")
        );
    }
    Ok(format!(
        "{name}: {} random games took {:.0} turns on average.{remarks}",
        trial.games,
        trial.mean_turns()
    ))
}

fn opponent(
    common: &Common,
    check: &Check,
    entrant: &Entrant,
    has_idle_score: bool,
) -> Result<String, Problem> {
    let judge = common.judge()?;
    common.admit(entrant, &judge)?;
    let mut summary = if check.turn.has_hand() {
        one_turn(common, check, &judge, entrant)?
    } else {
        sample_games(common, &judge, entrant)?
    };
    if has_idle_score {
        summary.push_str(
            "\n  It has both `choose` and `score`, so `score` is never called. Remove one of the two.",
        );
    }
    Ok(summary)
}

fn sample_games(common: &Common, judge: &Judge, entrant: &Entrant) -> Result<String, Problem> {
    let finishes =
        try_opponent(judge, entrant).map_err(|fault| common.explained(fault, entrant, &judge.rules))?;
    let idle =
        if finishes { "" } else { " But against itself it never finished one: does it return a move?" };
    let next = format!("thayam arena {} greedy{}", desk::argument(entrant), common.flags());
    Ok(format!("It played sample games without a fault.{idle}\n  To measure it: {next}"))
}

fn one_turn(common: &Common, check: &Check, judge: &Judge, entrant: &Entrant) -> Result<String, Problem> {
    let (rules, mut remarks) = (&judge.rules, Vec::new());
    let turn = check.turn.read(rules)?;
    let mut player = entrant.player(judge)?.ok_or_else(|| Problem::new("only a machine can be checked"))?;
    let played = referee::ask(rules, player.as_mut(), entrant.salt(), &turn, &mut remarks);
    if !common.json {
        remarks.iter().for_each(|remark| events::remark(entrant, remark));
    }
    let moves = played.map_err(|problem| common.reproducible(problem, entrant, rules, &turn))?;
    Ok(format!("It plays: {}", typed(rules, turn.position.mover(), &moves)))
}
