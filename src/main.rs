//! The `thayam` command.

fn main() -> std::process::ExitCode {
    thayam::run_command_line()
}
