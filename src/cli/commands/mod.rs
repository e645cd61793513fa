//! The subcommands.

mod arena;
mod audit;
mod cache;
mod check;
mod compare;
mod fit;
mod folder;
mod games;
mod grade;
mod new;
mod position;
mod rules;
mod saved;
mod share;
mod solve;
mod study;
mod train;
mod tune;
mod verify;

use std::io::IsTerminal;
use std::process::ExitCode;

use clap::CommandFactory;
use thayam_core::message;
use thayam_core::problem::Problem;

use super::args::{Arguments, Common, PlayArgs, Sample, Subcommand};
use super::language::{self, Language};
use super::repl::{self, Opening};
use super::settings::Settings;
use super::view::ViewMode;
use super::{external_bot, serve};

pub fn run(arguments: Arguments) -> Result<ExitCode, Problem> {
    let common = &arguments.common;
    let command = arguments.command.unwrap_or(Subcommand::Play(arguments.play));
    let is_watched = std::io::stdout().is_terminal() && !common.json;
    let settings = if is_watched { Settings::remembered() } else { Settings::default() };
    if !common.json {
        let of_locale = || is_watched.then(language::of_locale).flatten();
        language::put_in_use(common.lang.or(settings.lang).or_else(of_locale).unwrap_or(Language::ENGLISH));
        common
            .view()
            .or(settings.view)
            .filter(|&view| view != ViewMode::Board)
            .unwrap_or(ViewMode::Plain)
            .put_in_use();
    }
    refuse_idle_flags(common, &command)?;
    match command {
        Subcommand::Check(check) => return check::run(common, &check),
        Subcommand::Arena(arena) => return arena::run(common, &arena),
        Subcommand::Play(play) => repl::run(common, play, settings, None),
        Subcommand::Serve(asked) => serve::run(common, asked),
        Subcommand::Menu => repl::run(common, PlayArgs::default(), settings, Some(Opening::Menu)),
        Subcommand::Learn => repl::run(common, PlayArgs::default(), settings, Some(Opening::Lesson)),
        Subcommand::Games { number: None } => games::run(common),
        Subcommand::Games { number: Some(number) } => {
            repl::run(common, PlayArgs::default(), settings, Some(Opening::PastGame(number)))
        }
        Subcommand::Moves(turn) => position::moves(common, &turn),
        Subcommand::Hint { turn, top, rollout } => position::hint(
            common,
            &turn,
            top.into(),
            rollout.map(|games| Sample { games, ..Sample::default() }.sampling()),
        ),
        Subcommand::Rules { name } => {
            rules::run(&name.map_or_else(|| common.clone(), |name| common.with_rules(&name)))
        }
        Subcommand::Share { name, site, file } => {
            share::share(&name.map_or_else(|| common.clone(), |name| common.with_rules(&name)), &site, file)
        }
        Subcommand::Keep { link } => share::keep(&common.with_rules(&link)),
        Subcommand::New { kind, name } => new::run(common, kind, &name),
        Subcommand::Solve(asked) => solve::run(common, asked),
        Subcommand::Verify(asked) => verify::run(common, asked),
        Subcommand::Cache { remove } => cache::run(common, &remove),
        Subcommand::Train(train) => train::run(common, &train),
        Subcommand::Tune(tune) => tune::run(common, &tune),
        Subcommand::Compare(compare) => compare::run(common, &compare),
        Subcommand::Audit { measure: Some(times), sample, .. } => audit::measure(common, times, sample),
        Subcommand::Audit { position, heuristic, sample, .. } => {
            audit::run(common, position.as_deref(), heuristic, sample)
        }
        Subcommand::Fit(sample) => fit::run(common, sample),
        Subcommand::Grade { who, by_loss, sample } => grade::run(common, &who, by_loss, sample),
        Subcommand::Study { against, position, sample } => {
            study::run(common, against.as_deref(), position.as_deref(), sample)
        }
        Subcommand::Replay { file, boards } => saved::replay(common, &file, boards),
        Subcommand::Review { file } => saved::review(common, &file),
        Subcommand::Completions { shell } => {
            // Into memory first, because the generator panics on a closed pipe.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "thayam", &mut script);
            say!("{}", String::from_utf8_lossy(&script));
            Ok(())
        }
    }?;
    Ok(ExitCode::SUCCESS)
}

/// A flag that every command takes is refused where it could only be ignored.
fn refuse_idle_flags(common: &Common, command: &Subcommand) -> Result<(), Problem> {
    let (cause, remedy) = match command {
        _ if common.answer_time.is_some()
            && !command.players().into_iter().any(|who| external_bot::command_in(who).is_some()) =>
        {
            (
                message!("cli-idle-answer-time", "--answer-time is for an outside program"),
                message!("cli-name-bot", "name one, as in \"exec:python3 bot.py\", or leave it out"),
            )
        }
        Subcommand::Play(_)
        | Subcommand::Menu
        | Subcommand::Learn
        | Subcommand::Games { number: Some(_) }
            if common.json =>
        {
            (
                message!("cli-game-no-json", "a game has no --json"),
                message!("cli-save-then-replay", "`save` it, and then run: thayam replay FILE --json"),
            )
        }
        Subcommand::Serve(_) if common.json || common.view().is_some() => (
            message!("cli-page-no-view", "the page has no --json, --plain or --screen-reader"),
            message!("cli-page-is-readable", "leave it out; a screen reader can read the page as it is"),
        ),
        Subcommand::Solve(_) | Subcommand::Verify(_) | Subcommand::Fit(_) if common.no_table => (
            message!("cli-needs-table", "this command cannot go without a table"),
            message!("cli-leave-out-no-table", "leave out --no-table"),
        ),
        Subcommand::Rules { name: Some(name) }
        | Subcommand::Share { name: Some(name), .. }
        | Subcommand::Keep { link: name }
            if common.rules.as_ref().is_some_and(|other| other != name) =>
        {
            (
                message!("cli-rules-twice", "the rules are named twice"),
                message!("cli-name-or-rules", "give either a name or --rules"),
            )
        }
        Subcommand::Games { .. } if !common.rules_flags().is_empty() => (
            message!("cli-past-keep-rules", "past games keep their own rules"),
            message!("cli-leave-out-rules", "leave out --rules and --set"),
        ),
        Subcommand::Cache { .. } if !common.flags().is_empty() => (
            message!("cli-cache-all-rules", "`cache` covers all rules"),
            message!("cli-pick-from-cache", "leave out the flags, and pick from its list by name"),
        ),
        Subcommand::Completions { .. } if common.json || !common.flags().is_empty() => (
            message!("cli-completions-shell", "`completions` takes only a shell"),
            message!("cli-leave-out-flags", "leave out the flags"),
        ),
        _ => return Ok(()),
    };
    Err(Problem::from(cause).help(remedy).usage())
}
