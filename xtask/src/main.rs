//! Tasks for those who work on Thayam. Run them with `cargo xtask`.

mod models;
mod recipes;

use std::process::ExitCode;

const USAGE: &str = "usage: cargo xtask models [NAME-SEATS]...
Trains and measures the bundled models: all of them, or those named, such as ludo-2. Build again to embed them.";

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let done = match arguments.split_first() {
        Some((task, names)) if task == "models" => models::make(names),
        _ => Err(USAGE.into()),
    };
    match done {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}
