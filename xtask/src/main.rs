//! Tasks for those who work on Thayam. Run them with `cargo xtask`.

mod reordering;
mod site;
mod toolchain;

use std::error::Error;
use std::path::Path;
use std::process::{Command, ExitCode};

const USAGE: &str = "usage: cargo xtask site
         Writes the page that needs no server to target/site/.
       cargo xtask models [NAME-SEATS]...
         Trains and measures the bundled models: all of them, or those named, such as ludo-2. Build again to embed them.";

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

fn project() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is a folder of the project")
}

fn run(command: &mut Command) -> Outcome {
    let name = command.get_program().display().to_string();
    let status =
        command.current_dir(project()).status().map_err(|error| format!("cannot run {name}: {error}"))?;
    if status.success() { Ok(()) } else { Err(format!("{name} failed").into()) }
}

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let done = match arguments.split_first() {
        Some((task, [])) if task == "site" => site::make(),
        // It is a package of its own, so that no other task waits for the engine to be built.
        Some((task, names)) if task == "models" => run(Command::new("cargo")
            .args(["run", "--release", "--package", "xtask-models", "--"])
            .args(names)),
        _ => Err(USAGE.into()),
    };
    done.inspect_err(|error| eprintln!("{error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
