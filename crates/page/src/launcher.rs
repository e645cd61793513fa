//! What only the program behind the page can do.

use thayam_ai::judge::Judge;
use thayam_core::engine::Rules;
use thayam_core::problem::Problem;
use thayam_core::workers::Progress;
use thayam_game::entrant::Entrant;
use thayam_game::record::Setup;
use thayam_session::Language;

/// Words that are made in the language of whoever asks for them.
pub type Sentences = Box<dyn Fn(Language) -> Vec<String> + Send>;

/// The command line that started the server, or what stands for one on the site. Only it can name a file or an external bot.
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

    /// Learns the rules, keeps the model, and tells how that went.
    fn train(&self, rules: Rules, progress: Progress<'_>) -> Result<Sentences, Problem>;
}
