//! What a person can do just now.

use thayam_core::board::Seat;
use thayam_core::engine::{Move, Verdict};
use thayam_core::problem::Problem;
use thayam_game::entrant::Entrant;
use thayam_game::record::LogEntry;
use thayam_lab::analysis::{self, Play};

use super::Session;

/// The ways in which a person can go on with a hand. It is empty if no person holds one.
#[derive(Clone, Debug, Default)]
pub struct Choices {
    /// Every legal move, and the longer plays that gain something. The greatest gains come first.
    pub plays: Vec<Play>,
    /// The moves to make, if every way of playing the hand comes to the same end.
    pub forced: Option<Vec<Move>>,
    /// Whether the rules let the play stop here.
    pub can_end: bool,
}

/// What the game needs next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextStep {
    /// Nothing, since it is over.
    Over,
    /// A machine is to move.
    Machine,
    /// A person's roll, in a game that was stopped for getting nowhere.
    RollAfterStall,
    /// A person's roll.
    Roll {
        /// Whether a machine could start instead.
        machine_may_start: bool,
    },
    /// A roll that goes on with the same turn.
    EarnedRoll,
    /// Nothing can move, and a throw has been earned.
    RollAgain,
    /// The end of a turn that has no throws left.
    HandSpent,
    /// The end of a turn whose throws nothing can use.
    NoLegalMove,
    /// A move, or the roll that has been earned.
    MoveOrRoll,
    /// A move, or the end of the turn.
    MoveOrEnd,
    /// A move.
    MustMove,
}

impl Session {
    /// What the game needs next.
    pub fn next_step(&self) -> Result<NextStep, Problem> {
        let game = self.game();
        match game.verdict() {
            Some(Verdict::Won(_) | Verdict::Drawn(_)) => return Ok(NextStep::Over),
            _ if game.now().is_machines_turn() => return Ok(NextStep::Machine),
            Some(Verdict::Unfinished) => return Ok(NextStep::RollAfterStall),
            None => {}
        }
        if !game.now().has_thrown() {
            if game.entries().last().is_some_and(LogEntry::earns_a_throw) {
                return Ok(NextStep::EarnedRoll);
            }
            let has_machine = game.entrants().iter().any(Entrant::is_machine);
            let machine_may_start = has_machine && !game.has_begun() && self.exercise.is_none();
            return Ok(NextStep::Roll { machine_may_start });
        }
        let turn = game.turn();
        let moves = game.rules().moves_to_make(turn)?;
        let may_end = game.rules().may_end_with(turn, &moves)?;
        Ok(match moves.first() {
            None if turn.throws_again() => NextStep::RollAgain,
            None if turn.hand.is_empty() => NextStep::HandSpent,
            None => NextStep::NoLegalMove,
            Some(_) if !may_end => NextStep::MustMove,
            Some(_) if turn.throws_again() => NextStep::MoveOrRoll,
            Some(_) => NextStep::MoveOrEnd,
        })
    }

    /// The ways to go on with the hand. An error is a house rule's.
    pub fn choices(&self) -> Result<Choices, Problem> {
        if self.require_hand().is_err() {
            return Ok(Choices::default());
        }
        let can_end = self.game().rules().may_end(self.game().turn())?;
        Ok(Choices { plays: self.plays()?, forced: self.forced_moves()?, can_end })
    }

    /// [`Choices::plays`] alone.
    pub fn plays(&self) -> Result<Vec<Play>, Problem> {
        if self.require_hand().is_err() {
            return Ok(Vec::new());
        }
        analysis::plays(self.game().rules(), self.game().turn())
    }

    /// [`Choices::forced`] alone.
    pub fn forced_moves(&self) -> Result<Option<Vec<Move>>, Problem> {
        if self.require_hand().is_err() {
            return Ok(None);
        }
        analysis::forced(self.game().rules(), self.game().turn())
    }

    /// The first seat that a program filled when the game was saved, and that nobody has been given since.
    pub fn vacant_seat(&self) -> Option<Seat> {
        let now = self.game().now();
        if now.turn().outcome.is_some() {
            return None;
        }
        now.rules.seats().find(|&seat| now.entrant(seat).is_vacant())
    }
}
