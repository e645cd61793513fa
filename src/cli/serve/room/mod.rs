//! One game on the page, with its machines and its file.

mod acting;

use std::path::PathBuf;

pub use acting::Action;
use serde_json::{Value, json};
use thayam_ai::judge::Hint;
use thayam_core::board::Seats;
use thayam_core::problem::Problem;
use thayam_core::referee::{Pause, Remark};
use thayam_core::text::{capitalised, shortened};
use thayam_game::entrant::{Entrant, EntrantKind};
use thayam_game::record::{DiceSource, Game, LogListener, Machines};
use thayam_lab::analysis::{Review, WAYS};

use super::advice;
use super::catalog::Catalog;
use super::denial::Denial;
use super::keys::{GameId, Role};
use super::scene::Choices;
use crate::cli::autosave::Autosave;
use crate::cli::show::names::Names;

const MOST_REMARKS: usize = 8;
const LONGEST_REMARK: usize = 200;

/// What scripts have lately printed.
#[derive(Default)]
struct Remarks(Vec<String>);

impl LogListener for Remarks {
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
    remarks: Remarks,
    machines: Machines,
    autosave: Autosave,
    path: PathBuf,
    /// A file that still follows the seed which the game has given up.
    seeded_file: Option<PathBuf>,
    hint: Option<Hint>,
    review: Option<Review>,
}

/// Whether only the host, as one person, can be at this game.
fn is_alone(game: &Game, is_shared: bool) -> bool {
    !is_shared && game.entrants().iter().filter(|entrant| !entrant.is_machine()).count() <= 1
}

impl Room {
    /// A game with no `path` is given a file.
    pub fn new(
        mut game: Game,
        path: Option<PathBuf>,
        catalog: &Catalog,
        is_shared: bool,
    ) -> Result<Self, Denial> {
        let judge = catalog.judge(game.rules());
        let mut autosave = Autosave::default();
        autosave.turn_on();
        if path.is_none() && !game.has_begun() {
            game.with_table |= judge.is_exact();
            game.give_id();
        }
        let revision = game.revision();
        if !is_alone(&game, is_shared) {
            game.stop_using_picked_seed();
        }
        match &path {
            Some(path) => autosave.take_over(path, &game),
            None => autosave.write(&game),
        }
        // The file must give up the seed too, in case a terminal opens it before anyone has acted here.
        // That holds for a finished game as well, since a terminal can take back its ending.
        let seeded_file =
            path.clone().filter(|path| game.revision() != revision && !autosave.write_back(path, &game));
        let is_over = game.turn().outcome.is_some();
        let path = match path {
            _ if is_over && let Some(shelved) = autosave.shelve() => shelved,
            _ if let Some(claimed) = autosave.path() => claimed.into(),
            Some(path) if is_over => path,
            Some(_) => return Err(Denial::Said(capitalised(&msg!("game-in-use")))),
            None => return Err(Denial::Said(msg!("serve-unsaved"))),
        };
        let mut room = Self {
            game,
            choices: Choices::default(),
            is_shared,
            trouble: None,
            kept_entries: 0,
            remarks: Remarks::default(),
            machines: Machines::new(&judge),
            autosave,
            path,
            seeded_file,
            hint: None,
            review: None,
        };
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

    fn is_alone(&self) -> bool {
        is_alone(&self.game, self.is_shared)
    }

    /// What everyone at the game should know.
    pub fn notices(&self) -> Value {
        let setup = &self.game.setup;
        let has_company = !self.is_alone();
        let notices = [
            (has_company && setup.dice_source == DiceSource::TypedSeed).then(|| msg!("serve-typed-seed")),
            (has_company && !setup.listed.is_empty())
                .then(|| msg!("serve-listed-throws", count = setup.listed.len())),
            self.autosave.is_failing().then(|| msg!("serve-unsaved")),
        ];
        json!({
            "notices": notices.into_iter().flatten().collect::<Value>(),
            "remarks": self.remarks.0,
            "trouble": self.trouble.as_ref().map(Problem::headline),
        })
    }

    pub fn awaits_machines(&self) -> bool {
        self.game.now().is_machines_turn() && self.game.turn().outcome.is_none() && self.trouble.is_none()
    }

    /// `show` is called between their rolls.
    pub fn let_machines_play(&mut self, show: impl Fn(&mut Self)) {
        self.remarks.0.clear();
        self.trouble = loop {
            match self.game.run_one_roll(&mut self.remarks, &mut self.machines) {
                Ok(None) if self.awaits_machines() => {
                    // A seeded roll would come again after a restart, but one that people have seen must not change.
                    if !self.game.is_seeded() && !self.people().is_empty() {
                        self.autosave.write(&self.game);
                    }
                    show(self);
                }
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
        let is_running = |entrant: &Entrant| matches!(entrant.kind, EntrantKind::Program(Some(_)));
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
        // A file keeps its name when it is taken over. One that could not be is left as it was.
        if let Some(written) = self.autosave.path().filter(|_| !self.autosave.is_failing()) {
            self.seeded_file.take_if(|seeded| seeded.file_name() == written.file_name());
        }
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

    /// Guests wait for the end, since a save holds any throws that the host has fixed.
    pub fn save(&self, role: Role) -> Result<Value, Denial> {
        if role != Role::Host && self.game.turn().outcome.is_none() {
            return Err(Denial::HostOnly);
        }
        // A save holds the seed, which would tell the throws of anyone who plays on from the host's file.
        if role != Role::Host && self.seeded_file.is_some() {
            return Err(Denial::Said(msg!("serve-unsaved")));
        }
        Ok(json!({ "text": self.game.to_save()? }))
    }
}
