//! Warns before a play that throws away winning chances.

use thayam_ai::judge::Accuracy;
use thayam_core::engine::Turn;
use thayam_core::interrupt;
use thayam_core::problem::Problem;
use thayam_lab::analysis;

use super::{Report, Session};

#[derive(Clone, Default)]
pub(super) struct Tutor {
    is_on: bool,
    /// It has had its say on the turn as it stands.
    warned_at: Option<Turn>,
    has_said_that_it_guesses: bool,
}

impl Tutor {
    pub fn forget_warning(&mut self) {
        self.warned_at = None;
    }
}

impl Session {
    /// Whether the tutor is on.
    pub fn has_tutor(&self) -> bool {
        self.tutor.is_on
    }

    /// Turns the tutor on or off. Either way, it forgets its last warning.
    pub fn set_tutor(&mut self, is_on: bool) {
        self.tutor.is_on = is_on;
        self.tutor.forget_warning();
    }

    /// Says whether the play may be closed. The tutor warns of a play only once.
    pub(super) fn ask_tutor(&mut self) -> Result<bool, Problem> {
        let end = *self.game().turn();
        if !self.tutor.is_on || self.tutor.warned_at.take() == Some(end) {
            return Ok(true);
        }
        let judge = self.seated.adviser();
        let is_guessing = judge.at(&end.position).accuracy() == Accuracy::Unknown;
        let warning = analysis::warning(&judge, self.game())?;
        interrupt::check()?;
        if is_guessing && !self.tutor.has_said_that_it_guesses {
            self.reports.push(Report::TutorOnlyGuesses);
        }
        self.tutor.has_said_that_it_guesses = is_guessing;
        let Some(warning) = warning else { return Ok(true) };
        self.tutor.warned_at = Some(end);
        self.reports.push(Report::TutorWarns(Box::new(warning)));
        Ok(false)
    }
}
