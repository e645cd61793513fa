//! Stands for the command line, as if `thayam serve` had been given no flags.

use thayam_ai::judge::Judge;
use thayam_ai::model::Purpose;
use thayam_ai::solver::Table;
use thayam_core::dice::Seed;
use thayam_core::engine::Rules;
use thayam_core::problem::Problem;
use thayam_core::workers::Progress;
use thayam_game::entrant::Entrant;
use thayam_game::record::Setup;
use thayam_page::launcher::{Launcher, Sentences};

use crate::models;

pub struct Site {
    pub usual_rules: Rules,
}

impl Launcher for Site {
    fn rules(&self) -> &Rules {
        &self.usual_rules
    }

    fn opponents(&self) -> &[String] {
        &[]
    }

    fn entrant(&self, who: &str) -> Result<Entrant, Problem> {
        Entrant::find(who)
    }

    fn describes_a_game(&self) -> bool {
        false
    }

    fn setup(&self) -> Result<Setup, Problem> {
        let people = self.usual_rules.seats().map(|_| Entrant::person()).collect();
        Ok(Setup::new(self.usual_rules.clone(), people, Seed::secret()))
    }

    fn admit(&self, entrant: &Entrant, judge: &Judge, _: Option<&str>) -> Result<(), Problem> {
        entrant.player(judge).map(drop)
    }

    fn judge(&self, rules: &Rules) -> Judge {
        // That fails only for want of a thread, and WebAssembly solves on the one that it has.
        let table = |rules: &Rules| Table::solve_if_instant(rules).ok().flatten();
        Judge::with_sources(rules.clone(), table, |rules| models::nearest(rules, Purpose::Play))
    }

    #[cfg(feature = "workshop")]
    fn train(&self, rules: Rules, progress: Progress<'_>) -> Result<Sentences, Problem> {
        crate::workshop::train(&self.judge(&rules), progress)
    }

    #[cfg(not(feature = "workshop"))]
    fn train(&self, _: Rules, _: Progress<'_>) -> Result<Sentences, Problem> {
        unreachable!("only the workshop's requests train")
    }
}
