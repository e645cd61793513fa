//! A lesson or a puzzle: a game that is played in place of the real one, and never saved.

use super::command::Command;
use super::practice::Practice;
use super::seated::Seated;
use super::session::Session;
use super::setback::{Setback, objection};

pub struct Exercise {
    /// The real game.
    aside: Seated,
    pub kind: Kind,
}

pub enum Kind {
    Lesson,
    Practice(Practice),
}

impl Session {
    pub(super) fn start_exercise(&mut self, seated: Seated, kind: Kind) {
        self.exercise = Some(Exercise { aside: std::mem::replace(&mut self.seated, seated), kind });
        self.screen.staging.start_afresh();
    }

    /// Puts the real game back, and says whether it had been set aside.
    pub(super) fn leave_exercise(&mut self) -> bool {
        let Some(exercise) = self.exercise.take() else { return false };
        self.seated = exercise.aside;
        self.screen.staging.start_afresh();
        true
    }

    pub(super) fn go_back(&mut self) -> Result<(), Setback> {
        if self.leave_exercise() { self.return_to_game() } else { Ok(()) }
    }

    pub(super) fn return_to_game(&mut self) -> Result<(), Setback> {
        if self.game().has_begun() {
            tell_msg!("back-to-game");
            self.screen.draw(&self.seated.game);
            return self.carry_on();
        }
        self.begin()
    }

    /// What a command means during an exercise. One that is about the real game ends the exercise first.
    pub(super) fn within_exercise(&mut self, command: Command) -> Result<Command, Setback> {
        if self.exercise.is_none() {
            return Ok(command);
        }
        match command {
            Command::Undo => return Ok(Command::Retry),
            Command::Enter if self.game().verdict().is_some() => return Ok(Command::Back),
            Command::Go
            | Command::Forfeit
            | Command::Reload
            | Command::Seat(_)
            | Command::Save { .. }
            | Command::Review => {
                return Err(objection(msg!("not-in-exercise")));
            }
            Command::Roll(ref throws) if !throws.is_empty() => {
                return Err(objection(msg!("not-in-exercise")));
            }
            Command::Games(ref which) if which.parse::<usize>().is_err() => {}
            Command::New(_) | Command::Load(_) | Command::Games(_) | Command::Menu => {
                _ = self.leave_exercise()
            }
            Command::Learn | Command::Practice | Command::Quit => _ = self.leave_exercise(),
            _ => {}
        }
        Ok(command)
    }

    /// Looks at a play that is about to be closed, and says whether it has been answered in some other way.
    pub(super) fn exercise_steps_in(&mut self) -> Result<bool, Setback> {
        match self.exercise.as_ref().map(|exercise| &exercise.kind) {
            Some(Kind::Lesson) => self.check_lesson(),
            Some(Kind::Practice(_)) => self.mark_puzzle().map(|()| true),
            None => Ok(false),
        }
    }

    pub(super) fn is_in_lesson(&self) -> bool {
        self.exercise.as_ref().is_some_and(|exercise| matches!(exercise.kind, Kind::Lesson))
    }
}
