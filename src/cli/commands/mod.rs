//! The subcommands.

mod arena;
mod check;
mod grade;
mod new;
mod position;
mod rules;
mod saved;
mod solve;
mod study;

use std::process::ExitCode;

use clap::CommandFactory;
use serde_json::{Value, json};

use super::args::{Arguments, Command};
use super::repl;
use crate::arena::Estimate;
use crate::engine::Move;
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

fn moves_json(moves: &[Move]) -> Value {
    let one = |step: &Move| {
        let mut fields = json!({
            "from": step.from().number(),
            "value": step.throw().map_or(0, |throw| throw.value()),
            "to": step.to().number(),
            "cuts": step.cuts(),
        });
        if step.is_twin() || step.is_join() {
            fields[if step.is_twin() { "twin" } else { "join" }] = true.into();
        }
        fields
    };
    moves.iter().map(one).collect()
}

fn hand_json(hand: &crate::dice::Hand) -> Value {
    hand.throws().map(|throw| throw.value()).collect()
}

fn estimate_json(estimate: Estimate) -> Value {
    json!({ "value": estimate.value, "exact": estimate.interval.is_none(), "interval": estimate.interval })
}
