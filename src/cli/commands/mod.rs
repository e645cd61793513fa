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
mod solve;
mod study;
mod train;
mod tune;
mod verify;

use std::io::IsTerminal;
use std::process::ExitCode;

use clap::CommandFactory;
use thayam_core::problem::Problem;

use super::args::{Arguments, Command, Common, Play, Sample};
use super::language::{self, Language};
use super::repl::{self, Opening};
use super::settings::Settings;
use super::view::View;
use super::{external_bot, serve};

pub fn run(arguments: Arguments) -> Result<ExitCode, Problem> {
    let common = &arguments.common;
    let command = arguments.command.unwrap_or(Command::Play(arguments.play));
    refuse_idle_flags(common, &command)?;
    let is_watched = std::io::stdout().is_terminal() && !common.json;
    let settings = if is_watched { Settings::remembered() } else { Settings::default() };
    if !common.json {
        let of_locale = || is_watched.then(language::of_locale).flatten();
        language::put_in_use(common.lang.or(settings.lang).or_else(of_locale).unwrap_or(Language::ENGLISH));
        common
            .view()
            .or(settings.view)
            .filter(|&view| view != View::Board)
            .unwrap_or(View::Plain)
            .put_in_use();
    }
    match command {
        Command::Check(check) => return check::run(common, &check),
        Command::Arena(arena) => return arena::run(common, &arena),
        Command::Play(play) => repl::run(common, play, settings, None),
        Command::Serve(asked) => serve::run(common, asked),
        Command::Menu => repl::run(common, Play::default(), settings, Some(Opening::Menu)),
        Command::Learn => repl::run(common, Play::default(), settings, Some(Opening::Lesson)),
        Command::Games { number: None } => games::run(common),
        Command::Games { number: Some(number) } => {
            repl::run(common, Play::default(), settings, Some(Opening::PastGame(number)))
        }
        Command::Moves(turn) => position::moves(common, &turn),
        Command::Hint { turn, top, rollout } => position::hint(
            common,
            &turn,
            top.into(),
            rollout.map(|games| Sample { games, ..Sample::default() }.sampling()),
        ),
        Command::Rules { name } => {
            rules::run(&name.map_or_else(|| common.clone(), |name| common.with_rules(&name)))
        }
        Command::New { kind, name } => new::run(common, kind, &name),
        Command::Solve(asked) => solve::run(common, asked),
        Command::Verify(asked) => verify::run(common, asked),
        Command::Cache { remove } => cache::run(common, &remove),
        Command::Train(train) => train::run(common, &train),
        Command::Tune(tune) => tune::run(common, &tune),
        Command::Compare(compare) => compare::run(common, &compare),
        Command::Audit { measure: Some(times), bundle, sample, .. } => {
            audit::measure(common, times, bundle.as_deref(), sample)
        }
        Command::Audit { position, sample, .. } => audit::run(common, position.as_deref(), sample),
        Command::Fit(sample) => fit::run(common, sample),
        Command::Grade { who, by_loss, sample } => grade::run(common, &who, by_loss, sample),
        Command::Study { against, sample } => study::run(common, against.as_deref(), sample),
        Command::Replay { file, boards } => saved::replay(common, &file, boards),
        Command::Review { file } => saved::review(common, &file),
        Command::Completions { shell } => {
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
fn refuse_idle_flags(common: &Common, command: &Command) -> Result<(), Problem> {
    let (cause, remedy) = match command {
        _ if common.answer_time.is_some()
            && !command.players().any(|who| external_bot::command_in(who).is_some()) =>
        {
            (
                "--answer-time is for an outside program",
                "name one, as in \"exec:python3 bot.py\", or leave it out",
            )
        }
        Command::Play(_) | Command::Menu | Command::Learn | Command::Games { number: Some(_) }
            if common.json =>
        {
            ("a game has no --json", "`save` it, and then run: thayam replay FILE --json")
        }
        Command::Serve(_) if common.json || common.view().is_some() => (
            "the page has no --json, --plain or --screen-reader",
            "leave it out; a screen reader can read the page as it is",
        ),
        Command::Solve(_) | Command::Verify(_) | Command::Fit(_) if common.no_table => {
            ("this command cannot go without a table", "leave out --no-table")
        }
        Command::Rules { name: Some(name) } if common.rules.as_ref().is_some_and(|other| other != name) => {
            ("the rules are named twice", "give either a name or --rules")
        }
        Command::Games { .. } if !common.rules_flags().is_empty() => {
            ("past games keep their own rules", "leave out --rules and --set")
        }
        Command::Cache { .. } if !common.flags().is_empty() => {
            ("`cache` covers all rules", "leave out the flags, and pick from its list by name")
        }
        Command::Completions { .. } if common.json || !common.flags().is_empty() => {
            ("`completions` takes only a shell", "leave out the flags")
        }
        _ => return Ok(()),
    };
    Err(Problem::new(cause).help(remedy).usage())
}
