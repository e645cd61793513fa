//! What goes on without a person: the machines' turns, and forced play.

use thayam_core::interrupt;
use thayam_core::problem::Problem;
use thayam_core::referee::{Failure, Pause, Remark};
use thayam_game::entrant::Entrant;
use thayam_game::record::{LogEntry, LogListener};

use super::{ActionError, LostThrows, Report, Session};

/// Under rules that never give a choice, a person is still asked in the end.
pub(super) const MOST_FORCED_PLAYS: usize = 500;

/// How much is done for a person unasked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Auto {
    /// Nothing. A turn is always roll, moves, end.
    Off,
    /// A play ends as soon as nothing more can move, even just after the roll.
    EndOfTurn,
    /// Rolls, and plays that hold no choice.
    ForcedPlay,
}

/// Why play has stopped with something still to do. The next action lets it go on.
#[derive(Clone, Debug)]
pub enum Halt {
    /// A machine failed in its turn.
    MachineFailed(Box<Failure>),
    /// A house rule failed, or the work was interrupted.
    Error(Problem),
    /// The machines are getting nowhere.
    Stalled,
}

struct Reporter<'a>(&'a mut Vec<Report>);

impl LogListener for Reporter<'_> {
    fn see(&mut self, entry: &LogEntry) {
        self.0.push(Report::Played(Box::new(entry.clone()), LostThrows::Told));
    }

    fn hear(&mut self, entrant: &Entrant, remark: Remark) {
        self.0.push(Report::Remark(Box::new(entrant.clone()), remark));
    }
}

impl Session {
    /// How much is done unasked.
    pub fn auto(&self) -> Auto {
        self.auto
    }

    /// It takes effect at the next action. [`Action::PlayOn`](super::Action::PlayOn) starts it at once.
    pub fn set_auto(&mut self, auto: Auto) {
        self.auto = auto;
        self.forced_plays_left = 0;
    }

    /// Why play has stopped, if it has.
    pub fn halt(&self) -> Option<&Halt> {
        self.halt.as_ref()
    }

    /// Lets halted machines try again, as after their scripts have been reloaded.
    pub fn clear_halt(&mut self) {
        self.halt = None;
    }

    /// Whether the next [`step`](Self::step) is a machine's.
    pub fn awaits_machines(&self) -> bool {
        self.is_machines_turn() && self.halt.is_none()
    }

    /// Plays one roll of a machine's, or one forced play of a person's. It gives nothing once a person must
    /// act, the game is over, or play has [halted](Self::halt).
    pub fn step(&mut self) -> Option<Vec<Report>> {
        if self.awaits_machines() {
            self.halt = self.play_machines_roll();
        } else if !self.play_unasked() {
            self.forced_plays_left = 0;
            self.bundles.close();
            return None;
        }
        self.bundles.extend_to(self.game().entries().len());
        self.seated.tell_machines_of_end();
        Some(std::mem::take(&mut self.reports))
    }

    /// Takes every step that there is, for a front end that does not show them one by one.
    pub fn play_on(&mut self) -> Vec<Report> {
        std::iter::from_fn(|| self.step()).flatten().collect()
    }

    fn play_machines_roll(&mut self) -> Option<Halt> {
        // An undo or a reload may have changed the rules, and so the machines' judge.
        self.seated.judge();
        let seated = &mut self.seated;
        match seated.game.run_one_roll(&mut Reporter(&mut self.reports), &mut seated.machines) {
            Ok(Some(Pause::Failed(failure))) => Some(Halt::MachineFailed(failure)),
            Ok(Some(_)) if self.is_machines_turn() => Some(Halt::Stalled),
            Ok(_) => None,
            Err(problem) => Some(Halt::Error(problem)),
        }
    }

    /// Says whether there was anything to play.
    fn play_unasked(&mut self) -> bool {
        let is_wanted =
            self.auto == Auto::ForcedPlay && self.forced_plays_left > 0 && self.exercise.is_none();
        let has_stopped = self.halt.is_some() || self.game().verdict().is_some() || interrupt::is_raised();
        if !is_wanted || has_stopped {
            return false;
        }
        self.forced_plays_left -= 1;
        let length = self.game().entries().len();
        self.play_forced(LostThrows::Told).unwrap_or_else(|error| {
            self.reports.clear();
            self.rewind(length);
            if let ActionError::Failed(problem) = error {
                self.halt = Some(Halt::Error(problem));
            }
            false
        })
    }
}
