//! What people can do in a room, and who may do it.

use serde::Deserialize;
use serde_json::Value;
use thayam_core::board::{Seat, Seats};
use thayam_core::engine::{Denied, Move, Refusal};
use thayam_core::referee::Deed;
use thayam_core::text::capitalised;
use thayam_game::record::{Change, Game, PlayedTurn};
use thayam_lab::analysis;

use super::Room;
use crate::cli::serve::advice;
use crate::cli::serve::catalog::{Catalog, Sitter};
use crate::cli::serve::denial::Denial;
use crate::cli::serve::draft::Draft;
use crate::cli::serve::drawing::for_the_page;
use crate::cli::serve::keys::Role;
use crate::cli::show::refusal::{self, Voice};

/// What changes a game.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case", tag = "kind")]
pub enum Action {
    Throw,
    /// One of the choices, or one of the last hint's ways, by its index.
    Choose {
        index: usize,
    },
    Follow {
        index: usize,
    },
    /// The only thing that there is to do.
    Forced,
    End,
    Undo,
    /// Takes back all the moves since the throw.
    Retry,
    Resign,
    /// Lets this seat start.
    First {
        seat: usize,
    },
    /// Gives a seat that a program has left to someone else.
    Fill {
        seat: usize,
        sitter: Sitter,
    },
    /// For a machine that has failed.
    Again,
    StandIn,
}

impl Room {
    /// The seats that may act now. A seat that has finished may be throwing for its partner.
    pub fn actors(&self) -> Seats {
        let (position, now) = (&self.game.turn().position, self.game.now());
        let thrower = Some(position.thrower()).filter(|_| !now.has_thrown());
        let is_open = self.game.turn().outcome.is_none() && !now.is_machines_turn();
        [position.mover()].into_iter().chain(thrower).filter(|_| is_open).collect()
    }

    /// The seat that can take something back. In company only the moves since the last throw can be,
    /// so that nobody throws twice or plays knowing a later throw; and nothing after the end.
    pub fn undoer(&self) -> Seats {
        let (game, is_alone) = (&self.game, self.is_alone());
        if game.turn().outcome.is_some() && !is_alone {
            return Seats::default();
        }
        if is_alone
            && let Some(Change::Deed(Deed::Resign(seat))) = game.entries().last().map(|entry| &entry.change)
        {
            return [*seat].into_iter().collect();
        }
        let turns = if is_alone { game.turns() } else { game.last_turn().into_iter().collect() };
        let can_go_back = |turn: &&PlayedTurn<'_>| {
            let stands = turn.is_given_up() || turn.resignations().next().is_some();
            !turn.before.is_machines_turn() && (is_alone || (!turn.moves().is_empty() && !stands))
        };
        turns.iter().rfind(can_go_back).map(|turn| turn.before.mover()).into_iter().collect()
    }

    /// With `has_tutor`, a play that throws away chances is left open, and the answer is a warning.
    pub fn act(
        &mut self,
        action: Action,
        role: Role,
        has_tutor: bool,
        catalog: &Catalog,
    ) -> Result<Value, Denial> {
        let (is_stuck, mover) = (self.is_stuck(), self.game.now().mover());
        let may_act = match action {
            Action::Undo | Action::Retry => role.is_among(self.undoer()),
            Action::Again | Action::StandIn | Action::Resign if is_stuck => role == Role::Host,
            Action::Again | Action::StandIn => false,
            Action::Fill { .. } => role == Role::Host,
            // It is the mover who gives up, and not a partner who throws for them.
            Action::Resign => role.is_among(self.actors().filter(|&seat| seat == mover).collect()),
            _ => role.is_among(self.actors()),
        };
        if !may_act {
            return Err(Denial::NotYourTurn);
        }
        let (length, revision) = (self.game.entries().len(), self.game.revision());
        let answer = self.carry_out(action, has_tutor, catalog).map_err(|denied| match denied {
            Denied::Failed(problem) => problem.into(),
            Denied::Refused(reason) => {
                let reason = refusal::worded(self.names(), self.game.turn(), &reason, Voice::ToMover);
                Denial::Said(capitalised(&for_the_page(&reason)))
            }
        });
        if answer.is_err() && self.game.revision() != revision {
            self.game.rewind(length);
        } else if answer.is_ok() {
            self.trouble = None;
            self.keep();
        }
        answer
    }

    fn carry_out(&mut self, action: Action, has_tutor: bool, catalog: &Catalog) -> Result<Value, Denied> {
        let (rules, has_thrown) = (self.game.rules().clone(), self.game.now().has_thrown());
        let seat = |number| rules.seat(number).ok_or(Refusal::NotOffered);
        let chosen = |moves: Option<&Vec<Move>>| moves.cloned().ok_or(Refusal::NotOffered);
        match action {
            Action::Throw | Action::Forced if !has_thrown => return self.throw(),
            Action::Throw => return Err(Refusal::AlreadyThrown.into()),
            Action::End => return self.end_play(has_tutor),
            Action::Choose { index } => {
                self.game.play(&chosen(self.choices.plays.get(index).map(|play| &play.moves))?)?;
                return self.end_if_spent(has_tutor);
            }
            Action::Follow { index } => {
                self.game
                    .play(&chosen(self.hint.as_ref().and_then(|hint| Some(&hint.ways.get(index)?.moves)))?)?;
                return self.end_play(false);
            }
            Action::Forced => {
                self.game.play(&chosen(self.choices.forced.as_ref())?)?;
                return self.end_play(has_tutor);
            }
            Action::Undo => self.undo(false)?,
            Action::Retry => self.undo(true)?,
            Action::Resign if !self.game.now().is_machines_turn() => self.game.resign()?,
            Action::Resign | Action::StandIn => {
                if !has_thrown {
                    self.game.roll()?;
                }
                if matches!(action, Action::Resign) { self.game.forfeit()? } else { self.game.stand_in()? }
            }
            Action::First { seat: number } => self.game.let_start(seat(number)?)?,
            Action::Fill { seat: number, sitter } => {
                let is_vacant = |&seat: &Seat| self.game.now().entrant(seat).is_vacant();
                let seat = Some(seat(number)?).filter(is_vacant).ok_or(Refusal::NotOffered)?;
                self.game.seat(
                    seat,
                    catalog.entrant(&sitter, &Draft::default()).map_err(|_| Refusal::NotOffered)?,
                )?;
            }
            Action::Again => {}
        }
        Ok(Value::Null)
    }

    fn throw(&mut self) -> Result<Value, Denied> {
        self.game.roll()?;
        self.end_if_spent(false)
    }

    /// A turn in which nothing more can move ends by itself. A throw that has been earned is left to its thrower.
    fn end_if_spent(&mut self, has_tutor: bool) -> Result<Value, Denied> {
        if self.game.rules().moves_to_make(self.game.turn())?.is_empty() {
            self.end_play(has_tutor)
        } else {
            Ok(Value::Null)
        }
    }

    fn end_play(&mut self, has_tutor: bool) -> Result<Value, Denied> {
        let game = &self.game;
        if game.turn().outcome.is_some() {
            return Ok(Value::Null);
        }
        if has_tutor
            && game.now().has_thrown()
            && game.rules().may_end(game.turn())?
            && let Some((warning, turn)) =
                analysis::warning(self.machines.judge(), game)?.zip(game.last_turn())
        {
            return Ok(advice::warning(self.names(), turn.thrown().turn(), &warning)?);
        }
        self.game.end().map(|()| Value::Null)
    }

    /// Goes back to where a person last had something to do; or all the way to just after the throw.
    fn undo(&mut self, is_to_the_throw: bool) -> Result<(), Denied> {
        let is_alone = self.is_alone();
        let has_moved = |game: &Game| game.last_turn().is_some_and(|turn| !turn.moves().is_empty());
        while (has_moved(&self.game) || (is_alone && !is_to_the_throw))
            && let Some(undone) = self.game.undo()
        {
            self.kept_entries = self.kept_entries.min(self.game.entries().len());
            let has_choices =
                || self.game.rules().moves_to_make(self.game.turn()).is_ok_and(|moves| !moves.is_empty());
            let is_at_a_choice =
                matches!(undone, Change::Deed(Deed::Roll(_) | Deed::Resign(_))) || has_choices();
            if is_at_a_choice && !is_to_the_throw {
                break;
            }
        }
        Ok(())
    }

    fn is_stuck(&self) -> bool {
        let game = &self.game;
        game.now().is_machines_turn()
            && game.turn().outcome.is_none()
            && (self.trouble.is_some() || game.verdict().is_some())
    }
}
