//! The open rooms: opening them, finding them, and closing them.

use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::sync::mpsc::{self, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use thayam_core::script::thread_stack_bytes;
use thayam_game::record::Game;
use thayam_page::catalog::Catalog;
use thayam_page::error::ApiError;
use thayam_page::requests::GameId;
use thayam_page::role::AccessRole;
use thayam_page::room::{Room, page_session};
use thayam_page::snapshot::Snapshot;
use thayam_session::Language;
use tokio::sync::{oneshot, watch};

use crate::config::Config;
use crate::game_file::GameFile;
use crate::room_thread::{Envelope, ReplySender, RoomRequest, RoomThread};

const MAX_ROOMS: u64 = 200;
const MAX_WAITING_REQUESTS: usize = 8;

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

    /// Closes the game's room, if it is open, and removes its file.
    pub async fn delete(&self, id: &GameId) -> Result<(), ApiError> {
        let latch = self.latch(id);
        let _held = latch.lock().await;
        let open = self.handles().get(id).cloned();
        if let Some(room) = open {
            room.ask(AccessRole::Host, Language::ENGLISH, RoomRequest::Close).await?;
        }
        let (rooms, id) = (self.clone(), id.clone());
        let remove = move || match thayam_store::delete(&rooms.path_of(&id)?)? {
            true => Ok(()),
            false => Err(ApiError::GameInUse),
        };
        tokio::task::spawn_blocking(remove).await.unwrap_or(Err(ApiError::Busy))
    }

    fn path_of(&self, id: &GameId) -> Result<PathBuf, ApiError> {
        let saved = thayam_store::saved_games(&self.config.data_folder);
        Ok(saved.into_iter().find(|saved| saved.name() == id.0).ok_or(ApiError::NoSuchGame)?.path)
    }

    fn room(&self, source: RoomSource) -> Result<Room<GameFile>, ApiError> {
        let (game, path) = match source {
            RoomSource::New(game) => (*game, None),
            RoomSource::Saved(id) if id == GameId::of_lesson() => return Room::lesson(),
            RoomSource::Saved(id) => {
                let path = self.path_of(&id)?;
                (Game::load(&path)?, Some(path))
            }
        };
        let is_shared = self.config.shared.is_some();
        let revision = game.revision();
        let session = page_session(game, &self.catalog, is_shared);
        let game = session.game();
        let file = match path {
            Some(path) => GameFile::open(game, path, game.revision() != revision, &self.config)?,
            None => GameFile::create(game, &self.config)?,
        };
        Ok(Room::new(session, Some(file), is_shared))
    }

    /// A room's whole life.
    fn run_room(&self, source: RoomSource, reply: oneshot::Sender<Opened>) {
        let room = match self.room(source) {
            Ok(room) => room,
            Err(error) => return drop(reply.send(Err(error))),
        };
        let id = room.store.as_ref().map_or_else(GameId::of_lesson, GameFile::id);
        let mut thread = RoomThread::new(room, self.catalog.clone(), self.config.shared.is_some());
        let (requests, inbox) = mpsc::sync_channel(MAX_WAITING_REQUESTS);
        let handle = Handle { requests, snapshots: thread.publisher.subscribe() };
        self.handles().insert(id.clone(), handle.clone());
        _ = reply.send(Ok((id.clone(), handle)));
        loop {
            let mut closer = None;
            // After a fault of ours, the next to ask has the game opened afresh from its file.
            let may_close = catch_unwind(AssertUnwindSafe(|| {
                closer = thread.work(&inbox);
                thread.may_close()
            }));
            let mut handles = self.handles();
            // The list's own is the last handle, and nobody can take another while the list is held.
            let is_unused = thread.publisher.receiver_count() <= 1;
            if closer.is_some() || may_close.map_or(true, |may_close| may_close && is_unused) {
                // The file is let go of at once. The session's machines may take a while to stop.
                thread.room.store = None;
                handles.remove(&id);
                drop(handles);
                return drop(closer.map(|closer| closer.send(Ok(()))));
            }
        }
    }
}
