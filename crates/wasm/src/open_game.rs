//! The game that the page has open.

use std::sync::Arc;

use thayam_ai::model::Purpose;
use thayam_game::record::Game;
use thayam_page::catalog::Catalog;
use thayam_page::error::ApiError;
use thayam_page::json::{self, Action, Seen};
use thayam_page::requests::GameId;
use thayam_page::role::AccessRole;
use thayam_page::room::{GameStore, Room, page_session};
use thayam_page::snapshot::Snapshot;
use thayam_session::{Language, Session, lesson_game};

use crate::protocol::NoAnswer;
use crate::{models, worker};

/// A game's save, which the page stores.
pub struct SaveText {
    text: String,
    /// That of the game when the text was read or written.
    revision: u64,
    is_new: bool,
    is_failing: bool,
}

impl GameStore for SaveText {
    fn save(&mut self, session: &mut Session) {
        let revision = session.real_game().revision();
        if revision == self.revision {
            return;
        }
        match session.game_to_save().and_then(Game::to_save) {
            Ok(text) => *self = Self { text, revision, is_new: true, is_failing: false },
            Err(_) => self.is_failing = true,
        }
    }

    fn is_failing(&self) -> bool {
        self.is_failing
    }
}

pub struct OpenGame {
    id: GameId,
    pub room: Room<SaveText>,
    snapshot: Snapshot,
}

impl OpenGame {
    /// Its snapshots are numbered from the time, so that they come after those of any earlier worker.
    fn new(id: GameId, mut room: Room<SaveText>) -> Self {
        let snapshot = Snapshot::take(&mut room, None, worker::now() as u64 * 1000);
        Self { id, room, snapshot }
    }

    pub fn lesson() -> Result<Self, NoAnswer> {
        models::require(lesson_game()?.rules(), Purpose::Play)?;
        Ok(Self::new(GameId::of_lesson(), Room::lesson()?))
    }

    pub fn read(id: GameId, text: String, catalog: &Arc<Catalog>) -> Result<Self, NoAnswer> {
        let game = Game::from_save(&text)?;
        let mut save = SaveText { text, revision: game.revision(), is_new: false, is_failing: false };
        let mut session = page_session(game, catalog, false);
        // Among several people, the game has just given up its seed.
        save.save(&mut session);
        Ok(Self::new(id, Room::new(session, Some(save), false)))
    }

    /// It is not if another tab has played on, or if the page could not store the last save.
    pub fn is(&self, id: &GameId, save: Option<&str>) -> bool {
        self.id == *id && self.room.store.as_ref().map(|own| own.text.as_str()) == save
    }

    /// Nothing is judged before a person's first throw, so that need not wait for a model.
    pub fn require_models(&self) -> Result<(), NoAnswer> {
        let game = self.room.session.real_game();
        let is_judged = game.has_begun() || self.room.session.is_machines_turn();
        if is_judged { models::require_for_game(game) } else { Ok(()) }
    }

    pub fn take_new_save(&mut self) -> Option<String> {
        let save = self.room.store.as_mut()?;
        std::mem::take(&mut save.is_new).then(|| save.text.clone())
    }

    fn publish(&mut self) {
        self.snapshot = Snapshot::take(&mut self.room, Some(&self.snapshot), self.snapshot.seen.version + 1);
    }

    pub fn view(&self, seen: Option<Seen>, language: Language) -> json::View {
        self.snapshot.view(language, AccessRole::Host, seen, None)
    }

    /// What the page has not seen. If it has seen all, a machine plays its next roll, and failing that there is nothing.
    pub fn news(&mut self, seen: Option<Seen>, language: Language) -> Option<json::View> {
        if seen.is_some_and(|seen| seen.version == self.snapshot.seen.version) {
            if !self.room.awaits_machines() {
                return None;
            }
            self.room.play_machines_roll();
            self.publish();
        }
        Some(self.view(seen, language))
    }

    pub fn act(
        &mut self,
        action: &Action,
        version: u64,
        has_tutor: bool,
        language: Language,
        catalog: &Catalog,
    ) -> Result<Option<json::Warning>, ApiError> {
        self.snapshot.require_current(action, version)?;
        let warning = self.room.act(action, has_tutor, AccessRole::Host, language, catalog)?;
        self.publish();
        Ok(warning)
    }
}
