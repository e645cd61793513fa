//! A room on its thread. It takes requests in turn, and publishes snapshots.

use std::sync::Arc;
use std::sync::mpsc::Receiver;
use std::time::Duration;

use thayam_core::interrupt::{self, Interrupt};
use thayam_core::script::thread_stack_bytes;
use thayam_game::entrant::{Entrant, EntrantKind};
use thayam_game::record::Game;
use thayam_page::catalog::Catalog;
use thayam_page::error::ApiError;
use thayam_page::json;
use thayam_page::review::ReviewedGame;
use thayam_page::role::AccessRole;
use thayam_page::room::{GameStore, Room};
use thayam_page::snapshot::Snapshot;
use thayam_session::Language;
use thayam_store::unique_millis;
use tokio::sync::{oneshot, watch};

use crate::game_file::GameFile;

/// A room that nobody has looked into for so long is closed, which frees its game for the REPL.
const IDLE: Duration = Duration::from_secs(10);

pub type ReplySender<T> = oneshot::Sender<Result<T, ApiError>>;

pub enum RoomRequest {
    /// `version` is that of the snapshot which the page acted on.
    Act {
        action: json::Action,
        version: u64,
        has_tutor: bool,
        reply: ReplySender<Option<json::Warning>>,
    },
    StartLesson(ReplySender<()>),
    Hint(ReplySender<json::Hint>),
    Review(ReplySender<json::Review>),
    Save(ReplySender<json::FileText>),
    /// It is answered once the room has let go of its file.
    Close(ReplySender<()>),
}

pub struct Envelope {
    pub request: RoomRequest,
    pub role: AccessRole,
    pub language: Language,
}

pub struct RoomThread {
    pub room: Room<GameFile>,
    pub publisher: watch::Sender<Arc<Snapshot>>,
    catalog: Arc<Catalog>,
    is_shared: bool,
    /// That of a game that is over. It is long work, so it is kept for whoever asks next.
    review: Option<ReviewedGame>,
}

impl RoomThread {
    pub fn new(mut room: Room<GameFile>, catalog: Arc<Catalog>, is_shared: bool) -> Self {
        let publisher = watch::Sender::new(Arc::new(Snapshot::take(&mut room, None, unique_millis())));
        Self { room, publisher, catalog, is_shared, review: None }
    }

    fn publish(&mut self) {
        let earlier = self.publisher.borrow().clone();
        self.publisher.send_replace(Arc::new(Snapshot::take(
            &mut self.room,
            Some(&earlier),
            unique_millis(),
        )));
    }

    /// Until there has been nothing to do for a while, or it is asked to close. Then it gives whom to tell.
    pub fn work(&mut self, inbox: &Receiver<Envelope>) -> Option<ReplySender<()>> {
        loop {
            // Requests are taken between the machines' rolls, so that a person can resign while they play.
            let patience = if self.room.awaits_machines() {
                self.room.play_machines_roll();
                self.publish();
                Duration::ZERO
            } else {
                IDLE
            };
            match inbox.recv_timeout(patience).map(|envelope| self.answer(envelope)) {
                Ok(Some(closer)) => return Some(closer),
                Err(_) if patience == IDLE => return None,
                Ok(None) | Err(_) => {}
            }
        }
    }

    /// A reply fails only if the asker has gone. That to a request to close is given back.
    fn answer(&mut self, Envelope { request, role, language }: Envelope) -> Option<ReplySender<()>> {
        match request {
            RoomRequest::Act { action, version, has_tutor, reply } => {
                let is_current = self.publisher.borrow().require_current(&action, version);
                let answer = is_current
                    .and_then(|()| self.room.act(&action, has_tutor, role, language, &self.catalog));
                if answer.is_ok() {
                    self.publish();
                }
                _ = reply.send(answer);
            }
            RoomRequest::StartLesson(reply) => {
                let started = self.room.start_lesson(language);
                self.publish();
                _ = reply.send(started);
            }
            RoomRequest::Hint(reply) => _ = reply.send(self.room.hint(role, language)),
            RoomRequest::Review(reply) if self.room.is_over() => {
                let review = self.review_here(language, &reply);
                _ = reply.send(review);
            }
            RoomRequest::Review(reply) if role == AccessRole::Host => {
                self.review_in_background(language, reply)
            }
            RoomRequest::Review(reply) => _ = reply.send(Err(ApiError::HostOnly)),
            RoomRequest::Save(reply) => _ = reply.send(self.save(role)),
            RoomRequest::Close(reply) => return Some(reply),
        }
        None
    }

    fn review_here(
        &mut self,
        language: Language,
        reply: &ReplySender<json::Review>,
    ) -> Result<json::Review, ApiError> {
        let game = self.room.session.real_game();
        let review = match self.review.take().filter(|review| review.is_of(game)) {
            Some(review) => review,
            None => review_while_awaited(game.clone(), &self.catalog, self.is_shared, language, reply)?,
        };
        self.review.insert(review).worded(language)
    }

    /// Reviews a game that goes on, without holding up its players.
    fn review_in_background(&self, language: Language, reply: ReplySender<json::Review>) {
        let game = self.room.session.real_game().clone();
        let (catalog, is_shared) = (self.catalog.clone(), self.is_shared);
        // With no thread there is no reply, which the asker takes to mean that the server is busy.
        _ = std::thread::Builder::new().stack_size(thread_stack_bytes()).spawn(move || {
            let review = review_while_awaited(game, &catalog, is_shared, language, &reply);
            _ = reply.send(review.and_then(|review| review.worded(language)));
        });
    }

    /// Guests wait for the end, since a save holds any throws that the host has fixed.
    fn save(&self, role: AccessRole) -> Result<json::FileText, ApiError> {
        if role != AccessRole::Host && !self.room.is_over() {
            return Err(ApiError::HostOnly);
        }
        if role != AccessRole::Host && self.room.store.as_ref().is_some_and(GameFile::still_follows_the_seed)
        {
            return Err(ApiError::Unsaved);
        }
        Ok(json::FileText { text: self.room.session.real_game().to_save()? })
    }

    /// Not if that would lose moves which cannot be saved, or an external bot, which no save starts again.
    /// Nor the lesson, which has no file to keep a learner's place.
    pub fn may_close(&mut self) -> bool {
        let is_over = self.room.is_over();
        let Room { store: Some(file), session, .. } = &mut self.room else { return false };
        if file.is_failing() {
            file.save(session);
        }
        let is_running = |entrant: &Entrant| matches!(entrant.kind, EntrantKind::Program(Some(_)));
        !file.is_failing() && (is_over || !session.real_game().entrants().iter().any(is_running))
    }
}

/// It stops if the asker goes away.
fn review_while_awaited(
    game: Game,
    catalog: &Arc<Catalog>,
    is_shared: bool,
    language: Language,
    reply: &ReplySender<json::Review>,
) -> Result<ReviewedGame, ApiError> {
    // An interrupt must outlive any thread that heeds it. It is one byte.
    let stop: &Interrupt = Box::leak(Box::default());
    interrupt::set_current(Some(stop));
    let progress = |_, _| {
        if reply.is_closed() {
            stop.raise();
        }
    };
    let review = ReviewedGame::new(game, catalog, is_shared, language, &progress);
    interrupt::set_current(None);
    review
}
