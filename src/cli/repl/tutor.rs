//! Warns before a turn that throws away winning chances.

use thayam_ai::judge::Accuracy;
use thayam_core::engine::Turn;
use thayam_core::interrupt;
use thayam_core::problem::Problem;
use thayam_lab::analysis::{self, Warning};

use super::command::switched;
use super::seated::Seated;
use super::setback::Setback;
use crate::cli::out::{NOTICE, paint, with_commands};
use crate::cli::show::coach;

pub struct Tutor {
    is_on: bool,
    /// It has had its say on the turn as it stands.
    warned_at: Option<Turn>,
    /// It has said that it has only guesses to go by.
    has_owned_up: bool,
}

impl Tutor {
    pub fn new(is_on: bool) -> Self {
        Self { is_on, warned_at: None, has_owned_up: false }
    }

    pub fn forget(&mut self) {
        self.warned_at = None;
    }

    pub fn switch(&mut self, word: &str) -> Result<(), Setback> {
        self.is_on = switched("tutor", word, self.is_on)?;
        tell!("{}", if self.is_on { msg!("tutor-on") } else { msg!("tutor-off") });
        Ok(())
    }

    /// Warns, once, of a turn that is about to end badly.
    pub fn objects(&mut self, seated: &mut Seated) -> Result<bool, Problem> {
        let end = *seated.game.turn();
        if !self.is_on || self.warned_at.take() == Some(end) {
            return Ok(false);
        }
        let judge = seated.coach();
        let is_guessing = judge.at(&end.position).accuracy() == Accuracy::Unknown;
        if is_guessing && !self.has_owned_up {
            tell!("{} {}", paint(NOTICE, msg!("tutor")), with_commands(&msg!("no-mistakes-on-a-guess")));
        }
        self.has_owned_up = is_guessing;
        let warning = analysis::warning(&judge, &seated.game)?;
        interrupt::check()?;
        let Some(Warning { hint, played }) = warning else { return Ok(false) };
        let best = &hint.ways[0];
        let [played, better] = [played, best.win_chance].map(|chance| coach::chance(chance, hint.exact));
        let warning = msg!(
            "tutor-warns",
            played = played,
            basis = hint.basis.word(),
            better = coach::typed_way(&judge.rules, best),
            best = better,
            reason = coach::reason(&judge.rules, best)
        );
        tell!("{} {}", paint(NOTICE, msg!("tutor")), with_commands(&warning));
        tell_msg!("tutor-way-out", onward = if end.throws_again() { "roll" } else { "end" });
        self.warned_at = Some(end);
        Ok(true)
    }
}
