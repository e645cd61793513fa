//! The commands that take turns. Each becomes an action of the session, whose reports are then told.

use thayam_core::message;
use thayam_core::problem::{Blame, Problem};
use thayam_core::referee::Failure;
use thayam_game::entrant::Origin;
use thayam_session::{Action, ExerciseView, Halt, Report};

use super::error::CommandError;
use super::moving;
use super::state::Repl;
use crate::cli::{inputs, out, waiting};

/// The tutor's warning must be answered before anything else is shown.
fn awaits_an_answer(reports: &[Report]) -> bool {
    matches!(reports.last(), Some(Report::TutorWarns(_)))
}

impl Repl {
    /// Applies an action, tells what came of it, and plays on until a person is needed.
    pub(super) fn act(&mut self, action: Action) -> Result<(), CommandError> {
        let reports = waiting::with_progress(|progress| self.session.apply_with_progress(action, progress))?;
        self.tell_of_action(&reports)?;
        if awaits_an_answer(&reports) { Ok(()) } else { self.carry_on() }
    }

    /// Greets the players of a game that has just been started or opened, and plays on.
    pub(super) fn begin(&mut self) -> Result<(), CommandError> {
        self.greet();
        self.carry_on()
    }

    pub(super) fn greet(&mut self) {
        self.screen.greet(self.session.game(), &self.rules_origin());
        if let Some(problem) = self.stale_because.take() {
            out::notice(&msg!("remembered-game-fails", cause = crate::cli::error_help::cause(&problem)));
        }
        self.ask_who_fills();
    }

    /// Enter alone does the only thing that there is to do.
    pub(super) fn enter(&mut self) -> Result<(), CommandError> {
        self.act(match self.session.exercise() {
            Some(ExerciseView::LessonOver) => Action::LeaveExercise,
            _ if self.session.is_machines_turn() => Action::PlayOn,
            _ => Action::Forced,
        })
    }

    pub(super) fn roll(&mut self, words: &str) -> Result<(), CommandError> {
        self.session.require_person()?;
        let rules = self.game().rules();
        let typed = match rules.read_thrown(words) {
            Err(problem) if problem.kind() == "not-a-throw-of-dice" => {
                return Err(moving::no_throw(rules, words));
            }
            typed => typed?,
        };
        self.act(if typed.is_empty() { Action::Roll } else { Action::TypedThrows(typed) })
    }

    pub(super) fn make_moves(&mut self, words: &str) -> Result<(), CommandError> {
        self.session.require_hand()?;
        self.act(Action::Move(moving::read(self.names(), self.game().turn(), words)?))
    }

    pub(super) fn end(&mut self) -> Result<(), CommandError> {
        self.act(if self.session.is_machines_turn() { Action::StandIn } else { Action::End })
    }

    pub(super) fn go(&mut self) -> Result<(), CommandError> {
        self.act(if self.session.is_machines_turn() { Action::PlayOn } else { Action::LetMachineStart })
    }

    pub(super) fn back(&mut self) -> Result<(), CommandError> {
        if self.session.exercise().is_some() { self.act(Action::LeaveExercise) } else { Ok(()) }
    }

    /// Shows each step that needs no person, and then what a person can do.
    pub(super) fn carry_on(&mut self) -> Result<(), CommandError> {
        self.session.clear_halt();
        let mut was_machines_step = false;
        loop {
            let is_machines_step = self.session.awaits_machines();
            // What the person has done must outlive a kill while the machines think.
            if is_machines_step
                && !was_machines_step
                && let Err(problem) = self.write_autosave()
            {
                self.tell_of_stop(&problem);
                return Ok(());
            }
            was_machines_step = is_machines_step;
            let Some(reports) = self.session.step() else { break };
            self.tell_of_step(&reports)?;
            if awaits_an_answer(&reports) {
                return Ok(());
            }
        }
        match self.session.halt().cloned() {
            Some(Halt::MachineFailed(failure)) => self.tell_of_stop(&self.explained(*failure)),
            Some(Halt::Error(problem)) if self.session.is_machines_turn() => self.tell_of_stop(&problem),
            Some(Halt::Error(problem)) => return Err(problem.into()),
            Some(Halt::Stalled) | None => self.show_state()?,
        }
        Ok(())
    }

    pub(super) fn show_again(&mut self) -> Result<(), CommandError> {
        self.screen.draw(self.session.game());
        self.show_state()
    }

    fn show_state(&mut self) -> Result<(), CommandError> {
        self.screen.draw_if_changed(self.session.game());
        self.screen.guide(&self.session)?;
        self.teach();
        Ok(())
    }

    fn tell_of_stop(&mut self, problem: &Problem) {
        self.screen.draw_if_changed(self.session.game());
        if problem.blame() == Blame::Interrupt {
            say!();
            return tell_msg!("machine-interrupted");
        }
        out::report(problem);
        tell_msg!("machine-failed");
    }

    /// A machine's failure, with the way to bring it about again.
    fn explained(&self, Failure { problem, turn, is_nondeterministic, .. }: Failure) -> Problem {
        let rules = self.game().rules();
        let entrant = self.game().now().entrant(turn.position.mover());
        if self.plays_asked_rules() && entrant.origin != Origin::Elsewhere && !is_nondeterministic {
            return self.flags.common.reproducible(problem, entrant, rules, &turn);
        }
        let steps = message!("cli-go-or-save", "`go` now, or `save FILE` and later `load FILE`");
        inputs::with_reproduction(problem, rules, &turn, steps)
    }
}
