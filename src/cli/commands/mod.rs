//! The subcommands.

mod arena;
mod check;
mod grade;
mod json;
mod new;
mod position;
mod rules;
mod saved;
mod solve;
mod study;

use std::process::ExitCode;

use clap::CommandFactory;

use super::args::{Arguments, Command};
use super::repl;
use crate::problem::Problem;

pub fn run(arguments: Arguments) -> Result<ExitCode, Problem> {
    let common = &arguments.common;
    match arguments.command.unwrap_or(Command::Play(arguments.play)) {
        Command::Check { files, position, hand } => {
            return Ok(check::run(common, &files, position.as_deref(), hand.as_deref()));
        }
        Command::Arena(arena) => return arena::run(common, &arena),
        Command::Play(play) => repl::run(common, play),
        Command::Moves { position, hand } => position::moves(common, position.as_deref(), &hand),
        Command::Hint { position, hand, top } => {
            position::hint(common, position.as_deref(), hand.as_deref(), top.into())
        }
        Command::Rules { name } => {
            rules::run(&name.map_or_else(|| common.clone(), |name| common.with_rules(&name)))
        }
        Command::New { kind, name } => new::run(common, kind, &name),
        Command::Solve(threads) => solve::run(common, threads),
        Command::Grade { who, sample } => grade::run(common, &who, sample),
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
