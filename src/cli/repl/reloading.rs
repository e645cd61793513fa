//! `reload`: takes up edits to the rules and the scripts in mid-game.

use super::session::Session;
use super::setback::Setback;
use crate::analysis::try_rules;
use crate::board::Seat;
use crate::cli::out::{self, command};
use crate::cli::waiting;
use crate::engine::Rules;
use crate::entrant::Entrant;
use crate::judge::Judge;
use crate::problem::{Blame, Problem};

impl Session<'_> {
    /// Reads every file again. If any is broken, nothing changes.
    pub(super) fn reload(&mut self) -> Result<(), Setback> {
        let (rules, edited) = match self.read_again() {
            Ok(read) => read,
            Err(problem) if problem.blame() == Blame::Interrupt => return Err(problem.into()),
            Err(problem) => {
                out::report(&problem);
                say!("Nothing was reloaded: the old rules and scripts stay in force.");
                return Ok(());
            }
        };
        let earlier = std::mem::replace(&mut self.asked.rules, rules);
        let were_edited = earlier.spec() != self.asked.rules.spec();
        let rules_differ = !self.plays_asked_rules() && (self.follows_asked_rules || were_edited);
        if !rules_differ && edited.is_empty() {
            say!("Reloaded. Nothing has changed.");
        }
        for (seat, entrant) in edited {
            say!("Reloaded {}.", entrant.name);
            self.seated.game.seat(seat, entrant)?;
        }
        if rules_differ {
            self.go_on_under_asked_rules();
        }
        self.carry_on()
    }

    fn read_again(&self) -> Result<(Rules, Vec<(Seat, Entrant)>), Problem> {
        let rules = self.asked.common.load_rules()?;
        let (edited, judge) = (self.asked.edited_entrants(self.game())?, Judge::without_table(rules.clone()));
        for (_, entrant) in &edited {
            self.asked.common.admit(entrant, &judge)?;
        }
        // A slip in a hook shows only when the hook runs.
        if rules.spec().script.is_some() && rules.spec() != self.asked.rules.spec() {
            waiting::with_progress(|progress| try_rules(&judge, progress))?;
        }
        Ok((rules, edited))
    }

    fn go_on_under_asked_rules(&mut self) {
        let origin = self.asked.common.rules_origin();
        let changed = if self.follows_asked_rules {
            self.seated.game.change_rules(self.asked.rules.clone())
        } else {
            Err(Problem::new("it has rules of its own, from its save"))
        };
        match changed {
            Ok(()) => {
                tell!("Reloaded the rules from {origin}. The game goes on under them.");
                self.seated.solving = self.asked.solving(self.game().entrants());
                self.screen.draw(&self.seated.game);
            }
            Err(why) => {
                tell!(
                    "The rules from {origin} are sound, but this game cannot go on under them: {}.",
                    why.cause()
                );
                tell!("It keeps its old rules. Type {} to start a game under the new ones.", command("new"));
            }
        }
    }
}
