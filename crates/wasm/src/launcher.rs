//! Stands for the command line, as if `thayam serve` had been given no flags.

use thayam_ai::judge::{Judge, Sampling};
use thayam_ai::model::Purpose;
use thayam_ai::solver::Table;
use thayam_ai::training::Length;
use thayam_core::dice::Seed;
use thayam_core::engine::Rules;
use thayam_core::problem::Problem;
use thayam_core::workers::Progress;
use thayam_game::entrant::Entrant;
use thayam_game::record::Setup;
use thayam_page::launcher::{Launcher, Sentences};
use thayam_session::training::{self, Plan};

use crate::models::{self, BrowserModels};

/// A phone has one slow core, and a short run gives most of the gain. Each further run goes on from the last.
const TRAINING: Plan = Plan {
    sampling: Sampling { games: None, seed: Seed(1), threads: None },
    length: Length::TimesUsual(0.03),
    is_afresh: false,
};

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

    fn train(&self, rules: Rules, progress: Progress<'_>) -> Result<Sentences, Problem> {
        let trained = training::run(&self.judge(&rules), TRAINING, &BrowserModels::of(&rules), progress)?;
        Ok(Box::new(move |language| trained.sentences(language)))
    }
}
