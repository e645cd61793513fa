//! The open rooms. Each one's thread takes requests in turn, and publishes snapshots.

use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;

use thayam_core::script::thread_stack_bytes;
use thayam_game::record::Game;
use thayam_session::Language;
use tokio::sync::{oneshot, watch};

use crate::catalog::Catalog;
use crate::config::Config;
use crate::error::ApiError;
use crate::keys::{AccessRole, GameId};
use crate::room::{self, Room};
use crate::snapshot::Snapshot;
use crate::{advice, drawing, json};

const MAX_ROOMS: u64 = 200;
const MAX_WAITING_REQUESTS: usize = 8;
/// A room that nobody has looked into for so long is closed, which frees its game for the REPL.
const IDLE: Duration = Duration::from_secs(10);

type ReplySender<T> = oneshot::Sender<Result<T, ApiError>>;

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
}

struct Envelope {
    request: RoomRequest,
    role: AccessRole,
    language: Language,
}

/// The way to a room. While anyone holds one, the room stays open.
#[derive(Clone)]
pub struct Handle {
    requests: SyncSender<Envelope>,
    pub snapshots: watch::Receiver<Arc<Snapshot>>,
}

impl Handle {
    pub async fn ask<T>(
        &self,
        role: AccessRole,
        language: Language,
        request: impl FnOnce(ReplySender<T>) -> RoomRequest,
    ) -> Result<T, ApiError> {
        let (reply, answer) = oneshot::channel();
        self.requests
            .try_send(Envelope { request: request(reply), role, language })
            .map_err(|_| ApiError::Busy)?;
        answer.await.unwrap_or(Err(ApiError::Busy))
    }
}

pub enum RoomSource {
    Saved(GameId),
    New(Box<Game>),
}

type Latch = tokio::sync::Mutex<()>;
type Opened = Result<(GameId, Handle), ApiError>;

#[derive(Clone)]
pub struct Rooms {
    catalog: Arc<Catalog>,
    config: Arc<Config>,
    handles: Arc<Mutex<HashMap<GameId, Handle>>>,
    /// A game's latch is held while it is opened, so that two who ask at once get the one room.
    latches: Arc<Mutex<HashMap<GameId, Weak<Latch>>>>,
}

impl Rooms {
    pub fn new(catalog: Arc<Catalog>, config: Arc<Config>) -> Self {
        Self { catalog, config, handles: Arc::default(), latches: Arc::default() }
    }

    fn handles(&self) -> MutexGuard<'_, HashMap<GameId, Handle>> {
        self.handles.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub async fn handle(&self, id: &GameId) -> Result<Handle, ApiError> {
        if let Some(handle) = self.handles().get(id) {
            return Ok(handle.clone());
        }
        let rooms = self.clone();
        let latch = self.latch(id);
        let id = id.clone();
        // A task of its own keeps hold of the latch, even if the asker goes away.
        let opening = tokio::spawn(async move {
            let _held = latch.lock().await;
            if let Some(handle) = rooms.handles().get(&id) {
                return Ok(handle.clone());
            }
            Ok(rooms.open(RoomSource::Saved(id)).await?.1)
        });
        opening.await.unwrap_or(Err(ApiError::Busy))
    }

    fn latch(&self, id: &GameId) -> Arc<Latch> {
        let mut latches = self.latches.lock().unwrap_or_else(PoisonError::into_inner);
        latches.retain(|_, latch| latch.strong_count() > 0);
        let latch = latches.get(id).and_then(Weak::upgrade).unwrap_or_default();
        latches.insert(id.clone(), Arc::downgrade(&latch));
        latch
    }

    pub async fn open(&self, source: RoomSource) -> Opened {
        // Each room holds a lock open. Connections may take half of the files, and a quarter is left for saving.
        if self.handles().len() as u64 >= MAX_ROOMS.min(self.config.most_open_files / 4) {
            return Err(ApiError::Busy);
        }
        let (reply, opened) = oneshot::channel();
        let rooms = self.clone();
        let run = move || rooms.run_room(source, reply);
        std::thread::Builder::new()
            .stack_size(thread_stack_bytes())
            .spawn(run)
            .map_err(|_| ApiError::Busy)?;
        opened.await.unwrap_or(Err(ApiError::Busy))
    }

    fn room(&self, source: RoomSource) -> Result<Room, ApiError> {
        let (game, path) = match source {
            RoomSource::New(game) => (*game, None),
            RoomSource::Saved(id) if id == GameId::of_lesson() => return Room::lesson(),
            RoomSource::Saved(id) => {
                let saved = thayam_store::saved_games(&self.config.data_folder);
                let path =
                    saved.into_iter().find(|saved| saved.name() == id.0).ok_or(ApiError::NoSuchGame)?.path;
                (Game::load(&path)?, Some(path))
            }
        };
        Room::new(game, path, &self.catalog, &self.config)
    }

    /// A room's whole life.
    fn run_room(&self, source: RoomSource, reply: oneshot::Sender<Opened>) {
        let mut room = match self.room(source) {
            Ok(room) => room,
            Err(error) => return drop(reply.send(Err(error))),
        };
        let id = room.id();
        let (requests, inbox) = mpsc::sync_channel(MAX_WAITING_REQUESTS);
        let (publisher, snapshots) = watch::channel(Arc::new(Snapshot::take(&mut room, None)));
        let handle = Handle { requests, snapshots };
        self.handles().insert(id.clone(), handle.clone());
        _ = reply.send(Ok((id.clone(), handle)));
        loop {
            // After a fault of ours, the next to ask has the game opened afresh from its file.
            let may_close = catch_unwind(AssertUnwindSafe(|| {
                self.work(&mut room, &inbox, &publisher);
                room.may_close()
            }));
            let mut handles = self.handles();
            // The list's own is the last handle, and nobody can take another while the list is held.
            if may_close.map_or(true, |may_close| may_close && publisher.receiver_count() <= 1) {
                let _session = room.close();
                handles.remove(&id);
                return drop(handles);
            }
        }
    }

    /// Reviews a game that goes on, without holding up its players.
    fn review_in_background(&self, game: Game, language: Language, reply: ReplySender<json::Review>) {
        let catalog = self.catalog.clone();
        let is_shared = self.config.shared.is_some();
        let review = move || {
            let names = drawing::names(language, game.now(), is_shared);
            let review = room::reviewed(names, &game, &catalog, is_shared)?;
            Ok(advice::review(names, &game, &review)?)
        };
        // With no thread there is no reply, which the asker takes to mean that the server is busy.
        _ = std::thread::Builder::new()
            .stack_size(thread_stack_bytes())
            .spawn(move || drop(reply.send(review())));
    }

    /// Until there has been nothing to do for a while.
    fn work(&self, room: &mut Room, inbox: &Receiver<Envelope>, publisher: &watch::Sender<Arc<Snapshot>>) {
        let publish = |room: &mut Room| {
            let earlier = publisher.borrow().clone();
            publisher.send_replace(Arc::new(Snapshot::take(room, Some(&earlier))));
        };
        loop {
            if room.session.awaits_machines() {
                room.let_machines_play(publish);
                publish(room);
            }
            room.report_autosave_failure(&self.catalog);
            let Ok(Envelope { request, role, language }) = inbox.recv_timeout(IDLE) else { return };
            // A reply fails only if the asker has gone.
            match request {
                RoomRequest::Act { version, reply, .. } if version != publisher.borrow().seen.version => {
                    _ = reply.send(Err(ApiError::Stale));
                }
                RoomRequest::Act { action, has_tutor, reply, .. } => {
                    room.session.set_tutor(has_tutor);
                    let answer = room.act(action, role, language, &self.catalog);
                    if answer.is_ok() {
                        publish(room);
                    }
                    _ = reply.send(answer);
                }
                RoomRequest::StartLesson(reply) => {
                    let started = room.start_lesson(language);
                    publish(room);
                    _ = reply.send(started);
                }
                RoomRequest::Hint(reply) => _ = reply.send(room.hint(role, language)),
                RoomRequest::Review(reply) if room.is_over() => {
                    _ = reply.send(room.review(language, &self.catalog))
                }
                RoomRequest::Review(reply) if role == AccessRole::Host => {
                    self.review_in_background(room.session.real_game().clone(), language, reply);
                }
                RoomRequest::Review(reply) => _ = reply.send(Err(ApiError::HostOnly)),
                RoomRequest::Save(reply) => _ = reply.send(room.save(role)),
            }
        }
    }
}
