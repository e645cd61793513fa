//! What the program that starts the server hands in.

use std::net::Ipv4Addr;
use std::path::PathBuf;

use thayam_ai::judge::Judge;
use thayam_core::engine::Rules;
use thayam_core::problem::Problem;
use thayam_core::workers::Progress;
use thayam_game::entrant::Entrant;
use thayam_game::record::Setup;
use thayam_session::Language;

use crate::json::Preferences;

pub struct Config {
    /// The name and the text of each of the page's files.
    pub page_files: &'static [(&'static str, &'static str)],
    /// The text with which the editor starts an opponent. `FILE` stands for its file's name.
    pub opponent_template: &'static str,
    /// Where games and keys are kept.
    pub data_folder: PathBuf,
    pub port: u16,
    /// The address that guests use, if there may be any.
    pub shared: Option<Ipv4Addr>,
    /// For requests that name none.
    pub language: Language,
    /// Whether a browser's own list of languages comes before that one.
    pub heeds_browser_language: bool,
    pub preferences: Preferences,
    /// The system's limit, which each connection and each open game counts toward.
    pub most_open_files: u64,
}

/// Words that are made in the language of whoever asks for them.
pub type Sentences = Box<dyn Fn(Language) -> Vec<String> + Send>;

/// The command line that started the server. Only it can name a file or an external bot.
pub trait Launcher: Send + Sync {
    /// The rules that it asks for.
    fn rules(&self) -> &Rules;

    /// The opponents that it names.
    fn opponents(&self) -> &[String];

    /// Finds one of those.
    fn entrant(&self, who: &str) -> Result<Entrant, Problem>;

    /// Whether it describes a game, which the page then opens at once.
    fn describes_a_game(&self) -> bool;

    /// The setup of that game.
    fn setup(&self) -> Result<Setup, Problem>;

    /// Refuses an entrant that could not make its first move. `bundled` names the rules, if they are a bundled set.
    fn admit(&self, entrant: &Entrant, judge: &Judge, bundled: Option<&str>) -> Result<(), Problem>;

    fn judge(&self, rules: &Rules) -> Judge;

    /// Hears that a game has stopped being saved.
    fn autosave_failed(&self, problem: &Problem);

    /// Learns the rules, keeps the model, and tells how that went.
    fn train(&self, rules: Rules, progress: Progress<'_>) -> Result<Sentences, Problem>;
}
