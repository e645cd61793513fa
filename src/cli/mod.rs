//! Arguments, the REPL and drawing. The only part that prints.

#[macro_use]
mod language;
#[macro_use]
mod out;

mod args;
mod buffer;
mod commands;
mod ctrl_c;
mod drawing;
pub mod embedding;
mod error_help;
mod external_bot;
mod folders;
mod game_flags;
mod inputs;
mod json;
mod kept;
mod models;
mod open_files;
mod pace;
mod past;
mod picture;
mod repl;
mod serve;
mod settings;
mod shell;
mod show;
mod solving;
mod tables;
mod time_estimate;
mod training;
mod tui;
mod view;
mod waiting;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use thayam_core::problem::{Blame, Problem};
use thayam_core::script::{is_in_rhai, with_large_stack_if_possible};

/// Runs the `thayam` command on this process's arguments.
pub fn run_command_line() -> ExitCode {
    hide_panics_of_scripts();
    run(std::env::args_os().collect(), std::env::current_exe().ok())
}

/// A panic inside rhai is caught, and reported as the script's error.
fn hide_panics_of_scripts() {
    let report_panic = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if !is_in_rhai() {
            report_panic(panic);
        }
    }));
}

/// The first word is the program's name.
fn run(words: Vec<OsString>, program: Option<PathBuf>) -> ExitCode {
    let mut arguments = args::parse(words);
    arguments.common.program = program;
    open_files::limit();
    waiting::watch();
    let result = with_large_stack_if_possible(|| commands::run(arguments));
    waiting::stop();
    match result {
        Ok(code) => code,
        Err(problem) => {
            out::report(&problem);
            exit_code(&problem)
        }
    }
}

fn exit_code(problem: &Problem) -> ExitCode {
    ExitCode::from(if problem.blame() == Blame::Usage { 2 } else { 1 })
}
