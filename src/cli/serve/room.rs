//! One game on the page: what its people may do, and keeping it on disk.

use std::path::PathBuf;

use serde::Deserialize;
use serde_json::{Value, json};

use super::advice;
use super::catalog::{Catalog, Sitter};
use super::denial::Denial;
use super::draft::Draft;
use super::drawing::for_the_page;
use super::keys::{self, GameId, Role};
use super::scene::Choices;
use crate::analysis::{self, Hint, Review, WAYS};
use crate::board::{Seat, Seats};
use crate::cli::autosave::Autosave;
use crate::cli::show::names::Names;
use crate::cli::show::refusal::{self, Voice};
use crate::engine::{Denied, Move, Refusal};
use crate::entrant::{Brain, Entrant};
use crate::problem::Problem;
use crate::record::{Audience, Change, Game, Machines, PlayedTurn};
use crate::referee::{Deed, Pause, Remark};
use crate::text::{capitalised, shortened};

const MOST_REMARKS: usize = 8;
const LONGEST_REMARK: usize = 200;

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

/// What scripts have lately printed.
#[derive(Default)]
struct Remarks(Vec<String>);

impl Audience for Remarks {
    fn hear(&mut self, entrant: &Entrant, remark: Remark) {
        if let Remark::Printed(line) = remark {
            self.0.drain(..self.0.len().saturating_sub(MOST_REMARKS - 1));
            self.0.push(format!("[{}] {}", entrant.name, shortened(&line, LONGEST_REMARK)));
        }
    }
}

pub struct Room {
    pub game: Game,
    pub choices: Choices,
    /// Whether guests can come in.
    pub is_shared: bool,
    /// Why the machines have stopped, or the game cannot go on.
    pub trouble: Option<Problem>,
    /// How many entries of the log have stood since this was last taken.
    pub kept_entries: usize,
    /// Whether the host could know the throws to come.
    is_seen: bool,
    remarks: Remarks,
    machines: Machines,
    autosave: Autosave,
    path: PathBuf,
    hint: Option<Hint>,
    review: Option<Review>,
}

impl Room {
    /// A game with no `path` is given a file.
    pub fn new(
        mut game: Game,
        path: Option<PathBuf>,
        catalog: &Catalog,
        is_shared: bool,
    ) -> Result<Self, Denial> {
        let (judge, mut autosave) = (catalog.judge(game.rules()), Autosave::default());
        autosave.turn_on();
        game.with_table |= path.is_none() && !game.has_begun() && judge.is_exact();
        match &path {
            Some(path) => autosave.take_over(path, &game),
            None => autosave.write(&game),
        }
        let is_over = game.turn().outcome.is_some();
        let path = match path {
            _ if is_over && let Some(shelved) = autosave.shelve() => shelved,
            _ if let Some(claimed) = autosave.path() => claimed.into(),
            Some(path) if is_over => path,
            Some(_) => return Err(Denial::Said(capitalised(&msg!("game-in-use")))),
            None => return Err(Denial::Said(msg!("serve-unsaved"))),
        };
        let (choices, trouble, remarks, hint, review) = Default::default();
        let machines = Machines::new(&judge);
        let mut room = Self {
            game,
            choices,
            is_shared,
            trouble,
            kept_entries: 0,
            is_seen: false,
            remarks,
            machines,
            autosave,
            path,
            hint,
            review,
        };
        room.is_seen = room.seen_mark().is_some_and(|mark| mark.exists());
        room.look_again();
        Ok(room)
    }

    pub fn id(&self) -> GameId {
        GameId(self.path.file_stem().unwrap_or_default().to_string_lossy().into())
    }

    fn names(&self) -> Names<'_> {
        Names::of(self.game.now()).in_public(self.is_shared)
    }

    /// The seats that people fill.
    pub fn people(&self) -> Seats {
        self.game.rules().seats().filter(|&seat| self.names().is_person(seat)).collect()
    }

    /// Whether only the host, as one person, can be at this game.
    fn is_alone(&self) -> bool {
        !self.is_shared && self.people().count() <= 1
    }

    /// The seats that may act now. A seat that has finished may be throwing for its partner.
    pub fn actors(&self) -> Seats {
        let (position, now) = (&self.game.turn().position, self.game.now());
        let thrower = Some(position.thrower()).filter(|_| !now.has_thrown());
        let is_open = self.game.turn().outcome.is_none() && !now.is_machines_turn();
        [position.mover()].into_iter().chain(thrower).filter(|_| is_open).collect()
    }

    /// The seat that can take something back. Where that could show anyone a throw to come, only
    /// the moves since the last throw can be; and nothing after the end, when guests may have the seed.
    pub fn undoer(&self) -> Seats {
        let (game, is_alone) = (&self.game, self.is_alone());
        if game.turn().outcome.is_some() && !is_alone {
            return Seats::default();
        }
        let turns = if is_alone { game.turns() } else { game.last_turn().into_iter().collect() };
        let can_go_back = |turn: &&PlayedTurn<'_>| {
            !turn.before.is_machines_turn()
                && (is_alone || (!turn.moves().is_empty() && turn.forfeited().is_none()))
        };
        turns.iter().rfind(can_go_back).map(|turn| turn.before.mover()).into_iter().collect()
    }

    /// The file that keeps `is_seen` across a restart.
    fn seen_mark(&self) -> Option<PathBuf> {
        Some(keys::folder().ok()?.join(format!("{}.seen", self.id().0)))
    }

    /// A full disk does not stop it, since a download is then the only way to keep the game.
    pub fn note_seen(&mut self) {
        self.is_seen = true;
        _ = self.seen_mark().map(|mark| std::fs::write(mark, ""));
    }

    /// What everyone at the game should know.
    pub fn notices(&self) -> Value {
        let is_open = self.game.turn().outcome.is_none();
        let notices = [
            (is_open && self.is_seen && !self.is_alone()).then(|| msg!("serve-seen")),
            (is_open && self.is_shared && self.game.setup.seed.is_short()).then(|| msg!("serve-short-seed")),
            self.autosave.is_failing().then(|| msg!("serve-unsaved")),
        ];
        json!({
            "notices": notices.into_iter().flatten().collect::<Value>(),
            "remarks": self.remarks.0,
            "trouble": self.trouble.as_ref().map(Problem::headline),
        })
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
            Action::Resign | Action::StandIn => {
                if !has_thrown {
                    self.game.roll()?;
                }
                if matches!(action, Action::Resign) { self.game.forfeit()? } else { self.game.stand_in()? }
            }
            Action::First { seat: number } => self.game.let_start(seat(number)?)?,
            Action::Fill { seat: number, sitter } => {
                let is_vacant = |&seat: &Seat| self.game.now().entrant(seat).brain == Brain::Program(None);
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
        if is_alone && !is_to_the_throw {
            // The game may be shared another day.
            self.note_seen();
        }
        let has_moved = |game: &Game| game.last_turn().is_some_and(|turn| !turn.moves().is_empty());
        while (has_moved(&self.game) || (is_alone && !is_to_the_throw))
            && let Some(undone) = self.game.undo()
        {
            self.kept_entries = self.kept_entries.min(self.game.entries().len());
            let has_choices =
                || self.game.rules().moves_to_make(self.game.turn()).is_ok_and(|moves| !moves.is_empty());
            let is_at_a_choice = matches!(undone, Change::Deed(Deed::Roll { .. })) || has_choices();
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

    pub fn awaits_machines(&self) -> bool {
        self.game.now().is_machines_turn() && self.game.turn().outcome.is_none() && self.trouble.is_none()
    }

    /// `show` is called between their rolls. They are saved only when they stop, since they would play the same again.
    pub fn let_machines_play(&mut self, show: impl Fn(&mut Self)) {
        self.remarks.0.clear();
        self.trouble = loop {
            match self.game.run_one_before(&mut self.remarks, &mut self.machines) {
                Ok(None) if self.awaits_machines() => show(self),
                Ok(Some(Pause::Failed(failure))) => break Some(failure.problem),
                Ok(Some(Pause::Over(_))) if self.game.turn().outcome.is_none() => {
                    break Some(Problem::new(msg!("unfinished")));
                }
                Ok(_) => break None,
                Err(problem) => break Some(problem),
            }
        };
        self.keep();
    }

    /// Not if that would lose moves which cannot be saved, or an outside program, which no save starts again.
    pub fn may_close(&mut self) -> bool {
        if self.autosave.is_failing() {
            self.keep();
        }
        let is_running = |entrant: &Entrant| matches!(entrant.brain, Brain::Program(Some(_)));
        let has_program =
            self.game.turn().outcome.is_none() && self.game.now().entrants.iter().any(is_running);
        !self.autosave.is_failing() && !has_program
    }

    /// Lets go of the game's file at once. The machines may take a while to stop.
    pub fn close(self) -> Machines {
        self.machines
    }

    fn look_again(&mut self) {
        (self.hint, self.review) = (None, None);
        self.choices = Choices::of(&self.game).unwrap_or_else(|problem| {
            self.trouble = Some(problem);
            Choices::default()
        });
    }

    fn keep(&mut self) {
        self.look_again();
        self.machines.tell_of_end(self.game.now());
        if self.autosave.path().is_none() {
            self.autosave.take_over(&self.path, &self.game);
        }
        self.autosave.write(&self.game);
        let is_over = self.game.turn().outcome.is_some() && self.autosave.holds(&self.game);
        let path = if is_over { self.autosave.shelve() } else { self.autosave.path().map(PathBuf::from) };
        self.path = path.unwrap_or(self.path.clone());
    }

    pub fn hint(&mut self, role: Role) -> Result<Value, Denial> {
        if !role.is_among(self.actors()) || !self.game.now().has_thrown() {
            return Err(Denial::NotYourTurn);
        }
        let hint = self.hint.take().map_or_else(|| self.machines.judge().hint(self.game.turn(), WAYS), Ok)?;
        let answer = advice::hint(self.names(), self.game.turn(), &hint)?;
        self.hint = Some(hint);
        Ok(answer)
    }

    /// For a game that is over. It is long work, so it is kept for whoever asks next.
    pub fn review(&mut self, catalog: &Catalog) -> Result<Value, Denial> {
        let review = self.review.take().map_or_else(|| advice::reviewed(&self.game, catalog), Ok)?;
        let answer = advice::review(&self.game, &review, self.is_shared)?;
        self.review = Some(review);
        Ok(answer)
    }

    /// A save holds the seed, and so every throw to come. Even a game that is over can be taken back.
    pub fn save(&mut self, role: Role) -> Result<Value, Denial> {
        if role != Role::Host && self.game.turn().outcome.is_none() {
            return Err(Denial::HostOnly);
        }
        self.note_seen();
        Ok(json!({ "text": self.game.to_save()? }))
    }
}
