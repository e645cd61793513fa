//! `thayam check`.

use std::path::Path;
use std::process::ExitCode;

use serde_json::{Value, json};
use thayam_ai::judge::Judge;
use thayam_core::engine::Rules;
use thayam_core::message::Message;
use thayam_core::problem;
use thayam_core::problem::Problem;
use thayam_core::script::{ScriptRole, other_language};
use thayam_core::source::Script;
use thayam_core::text::{grouped, printable};
use thayam_core::{bundled, message, referee};
use thayam_game::entrant::{Entrant, EntrantKind};
use thayam_game::opponent::{lint, role};
use thayam_game::record::{Game, is_save};
use thayam_lab::analysis::{Checked, ScriptUse, check_opponent, check_rules, sparring_partner};
use thayam_session::words::moves::typed;

use super::folder;
use super::folder::ContestEntry;
use crate::cli::args::{Check, Common};
use crate::cli::error_help::{advised, worded};
use crate::cli::out::{GOOD, NOTICE, paint};
use crate::cli::show::events;
use crate::cli::{external_bot, inputs, language, out, waiting};

/// What a name on the command line turns out to be.
enum FileKind {
    RulesInEffect,
    RulesFile,
    HouseRules(Script),
    Opponent(Entrant),
    Save,
}

pub fn run(common: &Common, check: &Check) -> Result<ExitCode, Problem> {
    let mut files = Vec::new();
    for name in &check.files {
        match kind_of(common, name) {
            Ok(FileKind::RulesFile)
                if Path::new(name).is_dir() && common.with_rules(name).load_rules_quietly().is_err() =>
            {
                files.extend(folder::entries(Path::new(name))?.into_iter().map(as_opponent));
            }
            kind => files.push((name.clone(), kind)),
        }
    }
    if files.is_empty() {
        files.push((common.rules_origin(), Ok(FileKind::RulesInEffect)));
    }
    refuse_idle_flags(common, check, &files)?;
    let mut code = ExitCode::SUCCESS;
    let mut partner = None;
    let mut results = Vec::new();
    for (name, kind) in files {
        let result = kind.and_then(|kind| match kind {
            FileKind::RulesInEffect => rules(common.load_rules_quietly()?),
            FileKind::RulesFile => rules(common.with_rules(&name).load_rules_quietly()?),
            FileKind::HouseRules(script) => rules(common.load_rules_quietly()?.with_script(script)?),
            FileKind::Opponent(entrant) => {
                opponent(common, check, &check.terms.applied_to(entrant), &mut partner)
            }
            FileKind::Save => {
                let summary = match Game::load(&name)?.turns().len() {
                    1 => message!("cli-save-of-one-turn", "A saved game of 1 turn."),
                    turns => message!(
                        "cli-save-checked",
                        "A saved game of {turns} turns.",
                        turns = grouped(turns as u64)
                    ),
                };
                Ok(Checked::new(summary, Vec::new()))
            }
        });
        let name = printable(&name);
        match &result {
            Ok(_) if common.json => {}
            Ok(checked) => show(&name, checked),
            Err(problem) => {
                out::report(problem);
                code = crate::cli::exit_code(problem);
            }
        }
        results.push(match result {
            Ok(Checked { summary, warnings, scripts }) => {
                let warnings: Vec<String> =
                    warnings.iter().map(|warning| advised(warning).to_string()).collect();
                let scripts: Vec<Value> = scripts.iter().map(script_json).collect();
                json!({ "file": name, "ok": true, "message": summary.english(), "warnings": warnings, "scripts": scripts })
            }
            Err(problem) => {
                json!({ "file": name, "ok": false, "message": advised(&problem).to_string(), "warnings": [] })
            }
        });
    }
    if common.json {
        out::json(&json!({ "files": results }));
    }
    Ok(code)
}

/// An entry of a contest's folder, as it would play there.
fn as_opponent(ContestEntry { entrant, unfit }: ContestEntry) -> (String, Result<FileKind, Problem>) {
    let file = entrant.file().map(|file| file.display().to_string()).unwrap_or_default();
    (file, unfit.map_or(Ok(FileKind::Opponent(entrant)), Err))
}

fn kind_of(common: &Common, name: &str) -> Result<FileKind, Problem> {
    let path = Path::new(name);
    let has_own = |ending| Path::new(&format!("{name}.{ending}")).exists();
    let is_free = !(has_own("rhai") || has_own("toml"));
    if let Some(script) = bundled::HOUSE_RULES.get(name).filter(|_| !path.exists() && is_free) {
        return Ok(FileKind::HouseRules(script.into()));
    }
    let is_a_script = folder::stem(path).is_some()
        || (!path.exists()
            && (external_bot::command_in(name).is_some() || (name.contains(':') && name.contains('='))))
        || other_language(name).is_some();
    let is_an_opponents_name = |found: Entrant| found.file() != Some(path);
    if !is_a_script && !Entrant::find(name).is_ok_and(is_an_opponents_name) {
        return Ok(if is_save(path) { FileKind::Save } else { FileKind::RulesFile });
    }
    let entrant = inputs::machine(common.entrant(name)?)?;
    let EntrantKind::Script(script) = &entrant.kind else {
        return Ok(FileKind::Opponent(entrant));
    };
    Ok(match role(script)? {
        ScriptRole::HouseRules => FileKind::HouseRules(script.clone()),
        ScriptRole::Opponent => FileKind::Opponent(entrant),
    })
}

/// Refuses a flag that bears on none of the files.
fn refuse_idle_flags(
    common: &Common,
    check: &Check,
    files: &[(String, Result<FileKind, Problem>)],
) -> Result<(), Problem> {
    // A file that could not be read might have been of any kind.
    let all_are = |test: &dyn Fn(&str, &FileKind) -> bool| {
        files.iter().all(|(name, kind)| kind.as_ref().is_ok_and(|kind| test(name, kind)))
    };
    let has_own_rules = |name: &str, kind: &FileKind| {
        matches!(kind, FileKind::Save | FileKind::RulesFile) && common.rules.as_deref() != Some(name)
    };
    let opponents = files.iter().filter_map(|(_, kind)| match kind {
        Ok(FileKind::Opponent(entrant)) => Some(entrant),
        _ => None,
    });
    if files.iter().all(|(_, kind)| kind.is_ok()) {
        check.terms.refuse_if_idle(opponents)?;
    }
    let refuse = |cause: Message, remedy: Message| Err(Problem::from(cause).help(remedy).usage());
    if check.turn.has_hand() && all_are(&|_, kind| !matches!(kind, FileKind::Opponent(_))) {
        refuse(
            message!("cli-hand-for-opponent", "a position and a hand are for trying an opponent"),
            message!("cli-name-opponent", "name one, as in: thayam check mine.rhai --hand 1,2"),
        )
    } else if common.rules.is_some() && all_are(&has_own_rules) {
        refuse(
            message!(
                "cli-rules-for-script",
                "--rules is for trying a script, and these files have rules of their own"
            ),
            message!("cli-leave-it-out", "leave it out"),
        )
    } else if !common.set.is_empty() && all_are(&|_, kind| matches!(kind, FileKind::Save)) {
        refuse(
            message!("cli-set-on-save", "--set cannot change the rules of a saved game"),
            message!("cli-leave-it-out", "leave it out"),
        )
    } else {
        Ok(())
    }
}

fn rules(rules: Rules) -> Result<Checked, Problem> {
    waiting::with_progress(|progress| check_rules(&rules, progress))
}

/// `partner` is the sparring partner that was found for the script before, if there was one.
fn opponent(
    common: &Common,
    check: &Check,
    entrant: &Entrant,
    partner: &mut Option<&'static str>,
) -> Result<Checked, Problem> {
    let judge = common.judge()?;
    common.admit(entrant, &judge)?;
    if check.turn.has_hand() {
        // The turn comes first, since it may be one that a failure's report has named.
        let summary = one_turn(common, check, &judge, entrant)?;
        let warnings = entrant
            .as_script()
            .map(|script| lint(script, ScriptRole::Opponent, judge.rules()))
            .transpose()?;
        return Ok(Checked::new(summary, warnings.unwrap_or_default()));
    }
    let mut checked =
        check_opponent(&judge, entrant).map_err(|fault| common.explained(fault, entrant, judge.rules()))?;
    let rival = match partner.filter(|name| !name.eq_ignore_ascii_case(entrant.plain_name())) {
        Some(known) => known,
        None => *partner.insert(sparring_partner(&judge, entrant.plain_name())?),
    };
    let terms = inputs::allowance_flags(entrant.allowance);
    let next = format!("thayam arena {} {rival}{}{terms}", inputs::argument(entrant), common.flags());
    checked.summary =
        message!("cli-measure-next", "{summary}\n  To measure it: {next}", summary = checked.summary, next);
    Ok(checked)
}

fn script_json(ScriptUse { name, hooks, dropped }: &ScriptUse) -> Value {
    let hooks = hooks
        .iter()
        .map(|(hook, used)| json!({ "hook": hook.name(), "calls": used.calls, "changes": used.changes }));
    let dropped =
        dropped.iter().map(|(count, example)| json!({ "count": count, "example": example.english() }));
    json!({ "script": name, "hooks": hooks.collect::<Value>(), "dropped_offers": dropped.collect::<Value>() })
}

fn show(name: &str, Checked { summary, warnings, scripts }: &Checked) {
    let summary = language::in_use().translate(summary);
    let verdict = match warnings.len() {
        0 => paint(GOOD, msg!("check-ok")),
        count => paint(NOTICE, msg!("check-warnings", count = count)),
    };
    say!("{name}: {verdict} {summary}");
    scripts.iter().for_each(show_script);
    for warning in warnings {
        say!("{} {}", paint(NOTICE, msg!("warning")), worded(warning));
    }
}

fn show_script(ScriptUse { name, hooks, dropped }: &ScriptUse) {
    say!("  {}", msg!("check-hooks-of", script = name));
    for (hook, used) in hooks {
        let calls = grouped(used.calls);
        let told = match used.changes {
            0 => paint(NOTICE, msg!("check-hook-idle", calls = calls)),
            changes => msg!("check-hook-used", changes = grouped(changes), calls = calls),
        };
        say!("    {:12} {told}", hook.name());
    }
    for (count, example) in dropped {
        let example = language::in_use().translate(example);
        say!("    {}", msg!("check-dropped", count = grouped(*count), example = example));
    }
}

fn one_turn(common: &Common, check: &Check, judge: &Judge, entrant: &Entrant) -> Result<Message, Problem> {
    let rules = judge.rules();
    let mut remarks = Vec::new();
    let turn = check.turn.read(rules)?;
    let mut player = entrant
        .player(judge)?
        .ok_or_else(|| problem!("cli-check-only-machines", "only a machine can be checked"))?;
    let played = referee::ask(rules, player.as_mut(), entrant.salt(), &turn, &mut remarks);
    if !common.json {
        remarks.iter().for_each(|remark| events::remark(entrant, remark));
    }
    let moves = played.map_err(|problem| common.reproducible(problem, entrant, rules, &turn))?;
    Ok(message!("cli-turn-checked", "It plays: {moves}", moves = typed(rules, turn.position.mover(), &moves)))
}
