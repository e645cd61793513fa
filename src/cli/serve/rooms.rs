//! The open rooms. Each one's thread takes errands in turn, and posts what there is to see.

use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;

use serde_json::Value;
use thayam_core::script::thread_stack_bytes;
use thayam_game::record::Game;
use tokio::sync::{oneshot, watch};

use super::advice;
use super::catalog::Catalog;
use super::denial::Denial;
use super::keys::{GameId, Role};
use super::post::{Post, Stamp};
use super::room::{Action, Room};
use crate::cli::language::During;
use crate::cli::language::Language;
use crate::cli::{open_files, past};

const MAX_ROOMS: u64 = 200;
const MAX_WAITING_ERRANDS: usize = 8;
/// A room that nobody has looked into for so long is closed, which frees its game for the REPL.
const IDLE: Duration = Duration::from_secs(10);

pub enum Errand {
    Act { action: Action, stamp: Stamp, has_tutor: bool },
    Hint,
    Review,
    Save,
}

struct Order {
    errand: Errand,
    role: Role,
    language: Language,
    reply: oneshot::Sender<Result<Value, Denial>>,
}

/// The way to a room. While anyone holds one, the room stays open.
#[derive(Clone)]
pub struct Door {
    orders: SyncSender<Order>,
    pub posts: watch::Receiver<Arc<Post>>,
}

impl Door {
    pub async fn send(&self, errand: Errand, role: Role, language: Language) -> Result<Value, Denial> {
        let (reply, answer) = oneshot::channel();
        self.orders.try_send(Order { errand, role, language, reply }).map_err(|_| Denial::Busy)?;
        answer.await.unwrap_or(Err(Denial::Busy))
    }
}

pub enum Opening {
    Kept(GameId),
    New(Box<Game>),
}

type Latch = tokio::sync::Mutex<()>;
type Opened = Result<(GameId, Door), Denial>;

#[derive(Clone)]
pub struct Rooms {
    catalog: Arc<Catalog>,
    is_shared: bool,
    doors: Arc<Mutex<HashMap<GameId, Door>>>,
    /// A game's latch is held while it is opened, so that two who ask at once get the one room.
    latches: Arc<Mutex<HashMap<GameId, Weak<Latch>>>>,
}

impl Rooms {
    pub fn new(catalog: Arc<Catalog>, is_shared: bool) -> Self {
        Self { catalog, is_shared, doors: Arc::default(), latches: Arc::default() }
    }

    fn doors(&self) -> MutexGuard<'_, HashMap<GameId, Door>> {
        self.doors.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub async fn door(&self, id: &GameId, language: Language) -> Result<Door, Denial> {
        if let Some(door) = self.doors().get(id) {
            return Ok(door.clone());
        }
        let (rooms, id, latch) = (self.clone(), id.clone(), self.latch(id));
        // A task of its own keeps hold of the latch, even if the asker goes away.
        let opening = tokio::spawn(async move {
            let _held = latch.lock().await;
            if let Some(door) = rooms.doors().get(&id) {
                return Ok(door.clone());
            }
            Ok(rooms.open(Opening::Kept(id), language).await?.1)
        });
        opening.await.unwrap_or(Err(Denial::Busy))
    }

    fn latch(&self, id: &GameId) -> Arc<Latch> {
        let mut latches = self.latches.lock().unwrap_or_else(PoisonError::into_inner);
        latches.retain(|_, latch| latch.strong_count() > 0);
        let latch = latches.get(id).and_then(Weak::upgrade).unwrap_or_default();
        latches.insert(id.clone(), Arc::downgrade(&latch));
        latch
    }

    pub async fn open(&self, opening: Opening, language: Language) -> Opened {
        // Each room holds a lock open. Connections may take half of the files, and a quarter is left for saving.
        if self.doors().len() as u64 >= MAX_ROOMS.min(open_files::limit() / 4) {
            return Err(Denial::Busy);
        }
        let ((reply, opened), rooms) = (oneshot::channel(), self.clone());
        let tend = move || rooms.tend(opening, language, reply);
        std::thread::Builder::new().stack_size(thread_stack_bytes()).spawn(tend).map_err(|_| Denial::Busy)?;
        opened.await.unwrap_or(Err(Denial::Busy))
    }

    fn room(&self, opening: Opening) -> Result<Room, Denial> {
        let (game, path) = match opening {
            Opening::New(game) => (*game, None),
            Opening::Kept(id) => {
                let is_it = |kept: &past::Kept| kept.name() == id.0;
                let path = past::files().into_iter().find(is_it).ok_or(Denial::NoSuchGame)?.path;
                (Game::load(&path)?, Some(path))
            }
        };
        Room::new(game, path, &self.catalog, self.is_shared)
    }

    /// A room's whole life.
    fn tend(&self, opening: Opening, language: Language, reply: oneshot::Sender<Opened>) {
        let mut room = match language.during(|| self.room(opening)) {
            Ok(room) => room,
            Err(denial) => return drop(reply.send(Err(denial))),
        };
        let (id, mut post) = (room.id(), Post::new());
        post.follow(&mut room);
        let ((orders, inbox), (posts, watcher)) =
            (mpsc::sync_channel(MAX_WAITING_ERRANDS), watch::channel(Arc::new(post)));
        let door = Door { orders, posts: watcher };
        self.doors().insert(id.clone(), door.clone());
        _ = reply.send(Ok((id.clone(), door)));
        loop {
            // After a fault of ours, the next to ask has the game opened afresh from its file.
            let may_close = catch_unwind(AssertUnwindSafe(|| {
                self.work(&mut room, &inbox, &posts);
                room.may_close()
            }));
            let mut doors = self.doors();
            // The list's own is the last door, and nobody can take another while the list is held.
            if may_close.map_or(true, |may_close| may_close && posts.receiver_count() <= 1) {
                let _machines = room.close();
                doors.remove(&id);
                return drop(doors);
            }
        }
    }

    /// Reviews a game that goes on, without holding up its players.
    fn review_aside(&self, game: Game, language: Language, reply: oneshot::Sender<Result<Value, Denial>>) {
        let (catalog, is_shared) = (self.catalog.clone(), self.is_shared);
        let review = move || Ok(advice::review(&game, &advice::reviewed(&game, &catalog)?, is_shared)?);
        // With no thread there is no reply, which the asker takes to mean that the server is busy.
        _ = std::thread::Builder::new()
            .stack_size(thread_stack_bytes())
            .spawn(move || drop(reply.send(language.during(review))));
    }

    /// Until there has been nothing to do for a while.
    fn work(&self, room: &mut Room, inbox: &Receiver<Order>, posts: &watch::Sender<Arc<Post>>) {
        let post = |room: &mut Room| {
            let mut post = Post::clone(&posts.borrow());
            post.follow(room);
            posts.send_replace(Arc::new(post));
        };
        loop {
            if room.awaits_machines() {
                room.let_machines_play(post);
                post(room);
            }
            let Ok(Order { errand, role, language, reply }) = inbox.recv_timeout(IDLE) else { return };
            let is_over = room.game.turn().outcome.is_some();
            if matches!(errand, Errand::Review) && role == Role::Host && !is_over {
                self.review_aside(room.game.clone(), language, reply);
                continue;
            }
            let is_news = matches!(errand, Errand::Act { .. });
            let answer = language.during(|| match errand {
                Errand::Act { stamp, .. } if stamp != posts.borrow().stamp => Err(Denial::Stale),
                Errand::Act { action, has_tutor, .. } => room.act(action, role, has_tutor, &self.catalog),
                Errand::Hint => room.hint(role),
                Errand::Review if is_over => room.review(&self.catalog),
                Errand::Review => Err(Denial::HostOnly),
                Errand::Save => room.save(role),
            });
            if is_news && answer.is_ok() {
                post(room);
            }
            _ = reply.send(answer);
        }
    }
}
