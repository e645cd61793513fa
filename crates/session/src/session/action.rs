//! What a person can ask of a session, who may ask it, and why it can be refused.

use std::fmt;

use thayam_core::board::{Seat, Seats};
use thayam_core::dice::Throw;
use thayam_core::engine::{Denied, Move, Refusal};
use thayam_core::problem::Problem;
use thayam_game::entrant::Entrant;

use super::Session;
use crate::Language;
use crate::words::errors;

/// Something that a person does. Give it to [`Session::apply`].
#[derive(Clone, Debug)]
pub enum Action {
    /// Throws, for as long as the rules allow.
    Roll,
    /// Takes the throws of a roll from real shells.
    TypedThrows(Vec<Throw>),
    /// Makes all of these moves or none, and leaves the turn open.
    Move(Vec<Move>),
    /// Makes these moves, and ends the turn if nothing is left to do. A choice of no moves stops here.
    Choose(Vec<Move>),
    /// Plays one of a hint's ways to its end, with no word from the tutor.
    Follow(Vec<Move>),
    /// Does the only thing that there is to do. Where there is a choice, it does nothing.
    Forced,
    /// Gives up what is left of the hand.
    End,
    /// Gives up the game, for the person in this seat. It need not be their turn.
    Resign(Seat),
    /// Has this seat start, before anyone has thrown.
    LetStart(Seat),
    /// The same for the next machine.
    LetMachineStart,
    /// Lets halted machines try again, and automatic play begin.
    PlayOn,
    /// Has the turn of a machine that cannot go on played at random.
    StandIn,
    /// Has a machine that cannot go on give up the game.
    Forfeit,
    /// Gives a seat to someone else.
    FillSeat(Seat, Box<Entrant>),
    /// Takes back a person's last action, with all that followed from it.
    Undo,
    /// Takes back all the moves since the roll.
    Retry,
    /// Sets the game aside for the lesson.
    Learn,
    /// Sets the game aside, and sets its costly turns again as puzzles.
    Practise,
    /// Shows a puzzle's answer, and goes on to the next.
    SkipPuzzle,
    /// Returns from the lesson or from practice.
    LeaveExercise,
}

impl Action {
    /// Whether it takes the game forward.
    pub(super) fn is_play(&self) -> bool {
        !matches!(self, Self::FillSeat(..) | Self::Undo | Self::Retry) && !self.is_about_exercises()
    }

    /// Whether it may stand for several entries of the log.
    pub(super) fn is_choice(&self) -> bool {
        matches!(self, Self::Choose(_) | Self::Follow(_) | Self::Forced)
    }

    fn is_about_exercises(&self) -> bool {
        matches!(self, Self::Learn | Self::Practise | Self::SkipPuzzle | Self::LeaveExercise)
    }

    pub(super) fn is_for_the_real_game(&self) -> bool {
        matches!(
            self,
            Self::TypedThrows(_)
                | Self::Resign(_)
                | Self::LetStart(_)
                | Self::LetMachineStart
                | Self::Forfeit
                | Self::FillSeat(..)
        )
    }
}

/// Who may take an action, where people sit apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Permission {
    /// Whoever has one of these seats, and the host for them. If there are none, nobody may.
    Seats(Seats),
    /// Only whoever runs the game.
    Host,
}

impl Session {
    /// Who may take this action now.
    pub fn permission(&self, action: &Action) -> Permission {
        // Nobody is kept from the real game by a host who has wandered off.
        if matches!(action, Action::LeaveExercise) {
            return Permission::Seats(self.real_game().rules().seats());
        }
        let nobody = Permission::Seats(Seats::default());
        if action.is_for_the_real_game() && self.exercise.is_some() {
            return nobody;
        }
        let permission = match action {
            Action::Undo | Action::Retry => Permission::Seats(self.seats_that_may_undo()),
            Action::PlayOn | Action::StandIn | Action::Forfeit if self.is_machines_turn() => Permission::Host,
            Action::PlayOn | Action::StandIn | Action::Forfeit => nobody,
            Action::FillSeat(..) => Permission::Host,
            _ if action.is_about_exercises() => Permission::Host,
            Action::Resign(seat) => {
                let now = self.game().now();
                let can_resign = now.referee_state.seats_that_can_resign(&now.rules);
                let is_that_person = |own: &Seat| own == seat && !now.entrant(*own).is_machine();
                Permission::Seats(can_resign.filter(is_that_person).collect())
            }
            _ => Permission::Seats(self.seats_that_may_act()),
        };
        // The seats of an exercise are not those of the real game.
        if self.exercise.is_some() && permission != nobody { Permission::Host } else { permission }
    }

    /// A seat that has finished may be throwing for its partner.
    fn seats_that_may_act(&self) -> Seats {
        if self.require_person().is_err() {
            return Seats::default();
        }
        let position = &self.game().turn().position;
        let thrower = if self.game().now().has_thrown() { position.mover() } else { position.thrower() };
        [position.mover(), thrower].into_iter().collect()
    }
}

/// Why an action was not carried out.
#[derive(Clone, Debug)]
pub enum ActionError {
    /// The game is over.
    GameOver,
    /// The machine in this seat is to move.
    MachinesTurn(Seat),
    /// The action is for a machine, and none is to move.
    PersonsTurn,
    /// There is no hand to move with yet.
    NotRolled,
    /// Only people are playing.
    NoMachine,
    /// Nobody has done anything that may be taken back.
    NothingToUndo,
    /// The turn has not begun.
    NothingToRetry,
    /// Nobody has thrown, so there is nothing to review.
    NothingToReview,
    /// Nobody has thrown, so there is nothing to practise.
    NothingToPractise,
    /// No person has had a costly turn.
    NoCostlyTurns,
    /// The chances under these rules are guesses, so no play can be called a mistake.
    OnlyGuesses,
    /// No puzzle is set.
    NoPuzzle,
    /// The action is for a real game, and this is the lesson or a puzzle.
    InExercise,
    /// An exercise would hold up the other players.
    OthersArePlaying,
    /// The rules refuse it.
    Refused(Refusal),
    /// A script failed, or the work was interrupted.
    Failed(Problem),
}

/// In English. [`words::errors`](crate::words::errors) has it in a player's words, in any language.
impl fmt::Display for ActionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Failed(problem) => problem.fmt(f),
            other => errors::without_names(Language::ENGLISH, other).fmt(f),
        }
    }
}

impl std::error::Error for ActionError {}

impl From<Problem> for ActionError {
    fn from(problem: Problem) -> Self {
        Self::Failed(problem)
    }
}

impl From<Refusal> for ActionError {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<Denied> for ActionError {
    fn from(denied: Denied) -> Self {
        match denied {
            Denied::Refused(refusal) => Self::Refused(refusal),
            Denied::Failed(problem) => Self::Failed(problem),
        }
    }
}
