//! What the Python package shares with the command, so that both find the same rules, tables and models.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;

use thayam_ai::judge::Judge;
use thayam_ai::solver::Table;
use thayam_core::engine::Rules;
use thayam_core::position::Position;
use thayam_core::problem::Problem;
use thayam_core::text::joined;
use thayam_game::entrant::Entrant;

use super::args::Common;
use super::external_bot;
use super::show::last_moves::LastMoves;
use super::show::{board, names};
use super::tables::{self, Solving};

/// To be called once, before any script runs.
pub fn set_up() {
    super::hide_panics_of_scripts();
}

/// Runs the command on these words, of which the first is its name, and gives its exit status.
/// `program` is the library that holds it.
pub fn run_command(words: Vec<OsString>, program: PathBuf) -> u8 {
    let code = super::run(words, Some(program));
    (0..=u8::MAX).find(|&status| code == ExitCode::from(status)).unwrap_or(1)
}

/// As `--rules` and `--set` would give them. The warnings are in [`Rules::idle_keys`].
pub fn rules(name: &str, settings: Vec<String>) -> Result<Rules, Problem> {
    Common { rules: Some(name.into()), set: settings, ..Common::default() }.load_rules_quietly()
}

/// A bundled or kept opponent, or a script's file. It is never an outside program.
pub fn opponent(who: &str) -> Result<Entrant, Problem> {
    if external_bot::command_in(who).is_some() {
        return Entrant::find(who);
    }
    Common::default().entrant(who)
}

/// The judge that opponents consult in a match.
pub fn judge(rules: &Rules) -> Judge {
    tables::judge(rules.clone(), Solving::Small)
}

/// The same without any table.
pub fn judge_without_table(rules: &Rules) -> Judge {
    tables::judge(rules.clone(), Solving::Never)
}

/// The cached table, or else a new one, which is then cached.
pub fn solve(rules: &Rules, threads: Option<NonZeroUsize>) -> Result<Table, Problem> {
    Ok(tables::read_or_solve(rules, threads)?.0)
}

/// The same, if that takes minutes at most.
pub fn table_within_reach(rules: &Rules, threads: Option<NonZeroUsize>) -> Result<Option<Table>, Problem> {
    tables::within_reach(rules, threads)
}

/// The board as the plain view draws it, without colours.
pub fn board_text(rules: &Rules, position: &Position) -> String {
    let lines = board::plain_lines(names::unseated(rules), position, &LastMoves::default());
    anstream::adapter::strip_str(&joined(lines, "\n")).to_string()
}
