//! `reload`: takes up edits to the rules and the scripts in mid-game.

use thayam_ai::judge::Judge;
use thayam_core::board::Seat;
use thayam_core::engine::Rules;
use thayam_core::problem::{Blame, Problem};
use thayam_game::entrant::Entrant;
use thayam_lab::analysis::try_rules;

use super::error::CommandError;
use super::state::Repl;
use crate::cli::{out, waiting};

impl Repl {
    /// Reads every file again. If any is broken, nothing changes.
    pub(super) fn reload(&mut self) -> Result<(), CommandError> {
        self.session.require_real_game()?;
        let (rules, edited) = match self.read_again() {
            Ok(read) => read,
            Err(problem) if problem.blame() == Blame::Interrupt => return Err(problem.into()),
            Err(problem) => {
                out::report(&problem);
                tell_msg!("reload-failed");
                return Ok(());
            }
        };
        let earlier = std::mem::replace(&mut self.flags.rules, rules);
        let were_edited = earlier.spec() != self.flags.rules.spec();
        // A game with rules of its own keeps them. That needs no word if the reload was plainly for a script.
        let may_be_for_rules = self.follows_asked_rules || were_edited || edited.is_empty();
        let rules_differ = !self.plays_asked_rules() && may_be_for_rules;
        if !rules_differ && edited.is_empty() {
            tell_msg!("reload-unchanged");
        }
        for (seat, entrant) in edited {
            tell_msg!("reload-entrant", name = entrant.name);
            self.session.reload_entrant(seat, entrant)?;
        }
        if rules_differ {
            self.go_on_under_asked_rules();
        }
        self.carry_on()
    }

    fn read_again(&self) -> Result<(Rules, Vec<(Seat, Entrant)>), Problem> {
        let rules = self.flags.common.load_rules()?;
        let edited = self.flags.edited_entrants(self.game())?;
        let judge = Judge::without_table(rules.clone());
        for (_, entrant) in &edited {
            self.flags.common.admit(entrant, &judge)?;
        }
        // A slip in a hook shows only when the hook runs.
        if !rules.spec().scripts.is_empty() && rules.spec() != self.flags.rules.spec() {
            waiting::with_progress(|progress| try_rules(&judge, progress))?;
        }
        Ok((rules, edited))
    }

    fn go_on_under_asked_rules(&mut self) {
        let origin = self.flags.common.rules_origin();
        let changed = if self.follows_asked_rules {
            self.session.reload_rules(self.flags.rules.clone())
        } else {
            Err(Problem::new(msg!("reload-own-rules")))
        };
        match changed {
            Ok(()) => {
                tell_msg!("reload-rules", origin = origin);
                self.solving = self.flags.solving(self.game().entrants());
                self.session.set_judges(self.solving);
                self.screen.draw(self.session.game());
            }
            Err(why) => {
                tell_msg!("reload-unfit", origin = origin, cause = crate::cli::error_help::cause(&why));
                tell_msg!("reload-keeps");
            }
        }
    }
}
