//! Answers the page's requests, for those who may make them.

use std::collections::VecDeque;
use std::io;
use std::net::TcpListener;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use serde_json::Value;
use thayam_core::board::{Seat, Seats};
use thayam_core::problem::Problem;
use thayam_game::record::Game;
use thayam_page::catalog::Catalog;
use thayam_page::error::ApiError;
use thayam_page::json::{self, Action, to_json};
use thayam_page::launcher::Launcher;
use thayam_page::link::qr_code;
use thayam_page::past::past_game;
use thayam_page::requests::{AboutGame, ApiRequest, ForHost, GameId, PastGameCursor, Start};
use thayam_page::role::AccessRole;
use thayam_page::snapshot::Snapshot;
use thayam_page::words::words;
use thayam_page::workshop;
use thayam_session::Language;
use thayam_store::SavedGame;
use tokio::sync::{Mutex, Semaphore};

use crate::config::Config;
use crate::guests::Guests;
use crate::job::Job;
use crate::keys::Keys;
use crate::room_thread::RoomRequest;
use crate::rooms::{Handle, RoomSource, Rooms};
use crate::{http, kept};

/// A page that is waiting for news hears after so long that there is none.
const LONGEST_WAIT: Duration = Duration::from_secs(20);
/// So many of the host's requests are worked on at once, apart from those of games.
const MAX_BLOCKING_TASKS: usize = 8;
const PAST_GAMES_A_PAGE: usize = 20;
const REMEMBERED_TICKETS: usize = 256;

/// A ticket's game, once that has been started.
type TicketGame = Arc<Mutex<Option<GameId>>>;

pub struct Server {
    pub(crate) config: Arc<Config>,
    keys: Keys,
    catalog: Arc<Catalog>,
    rooms: Rooms,
    job: Job,
    blocking_tasks: Arc<Semaphore>,
    /// The latest first.
    tickets: Mutex<VecDeque<(String, TicketGame)>>,
    guests: Guests,
}

impl Server {
    /// It fails if the launcher's game could not be played, or if the data folder cannot be written.
    pub fn new(config: Config, launcher: Box<dyn Launcher>) -> Result<Self, Problem> {
        let catalog = Arc::new(Catalog::new(launcher, config.opponent_template)?);
        // For what is no part of a save.
        let own_folder = config.data_folder.join("serve");
        let config = Arc::new(config);
        Ok(Self {
            keys: Keys::open(&own_folder)?,
            guests: Guests::open(&own_folder),
            rooms: Rooms::new(catalog.clone(), config.clone()),
            job: Job::default(),
            blocking_tasks: Arc::new(Semaphore::new(MAX_BLOCKING_TASKS)),
            tickets: Mutex::default(),
            catalog,
            config,
        })
    }

    /// The address at which the host opens the page. Where guests may come, it holds the host's key.
    pub fn host_address(&self) -> String {
        let address = format!("http://127.0.0.1:{}/", self.config.port);
        if self.config.shared.is_some() {
            format!("{address}#/host/{}", self.keys.of_host())
        } else {
            address
        }
    }

    /// Serves until the program is ended.
    pub fn serve(self, listeners: Vec<TcpListener>) -> io::Result<()> {
        http::serve(listeners, Arc::new(self))
    }

    /// Unless guests may come, it listens only on loopback, and whoever is there is the host.
    pub(crate) fn is_host(&self, key: &str) -> bool {
        self.config.shared.is_none() || self.keys.is_hosts(key)
    }

    pub(crate) async fn answer(
        &self,
        request: ApiRequest,
        key: &str,
        language: Language,
    ) -> Result<Value, ApiError> {
        match request {
            ApiRequest::Words { wanted } => {
                let wanted =
                    Language::negotiate(&wanted.join(",")).filter(|_| self.config.heeds_browser_language);
                Ok(to_json(self.words(key, wanted.unwrap_or(language))))
            }
            ApiRequest::Game { game, about } => {
                let admitted = if self.is_host(key) {
                    Some((AccessRole::Host, 0))
                } else {
                    self.keys.guest_with(key, &game)
                };
                let (role, hand_overs) = admitted.ok_or(ApiError::NoKey)?;
                let room = self.rooms.handle(&game).await?;
                if matches!(role, AccessRole::Seat(seat) if room.snapshots.borrow().hand_overs(seat) != hand_overs)
                {
                    return Err(ApiError::NoKey);
                }
                self.about_game(room, &game, about, role, language).await
            }
            ApiRequest::Host { about } if self.is_host(key) => self.for_host(about, language).await,
            ApiRequest::Host { .. } => Err(ApiError::HostOnly),
        }
    }

    fn words(&self, key: &str, language: Language) -> json::Words {
        json::Words {
            is_host: self.is_host(key),
            is_shared: self.config.shared.is_some(),
            preferences: self.config.preferences.clone(),
            ..words(language)
        }
    }

    async fn about_game(
        &self,
        mut room: Handle,
        game: &GameId,
        about: AboutGame,
        role: AccessRole,
        language: Language,
    ) -> Result<Value, ApiError> {
        let is_inviting =
            self.config.shared.is_some() && role == AccessRole::Host && matches!(about, AboutGame::Links);
        if is_inviting && room.snapshots.borrow().is_exercise {
            return Err(ApiError::InvitingToExercise);
        }
        match role {
            AccessRole::Seat(seat) => self.guests.note_at(game, [seat].into_iter().collect()).await,
            _ if is_inviting => self.guests.note_at(game, Seats::default()).await,
            _ => {}
        }
        let has_guests = self.guests.at(game).await.is_some();
        let view = async |room: &Handle, seen| {
            let guests = self.guests.at(game).await;
            let snapshot = room.snapshots.borrow().clone();
            snapshot.view(language, role, seen, guests)
        };
        match about {
            AboutGame::View { seen } => {
                let news = room
                    .snapshots
                    .wait_for(|latest| seen.is_none_or(|seen| seen.version != latest.seen.version));
                _ = tokio::time::timeout(LONGEST_WAIT, news).await.map(drop);
                Ok(to_json(view(&room, seen).await))
            }
            AboutGame::Act { .. } | AboutGame::Hint if role == AccessRole::Watcher => {
                Err(ApiError::NotYourTurn)
            }
            AboutGame::Act { action: Action::Practise, .. } if has_guests => {
                Err(ApiError::PracticeWithGuests)
            }
            AboutGame::Act { action, version, seen, tutor } => {
                room.snapshots.borrow().require_current(&action, version)?;
                let request = |reply| RoomRequest::Act { action, version, has_tutor: tutor, reply };
                let warning = room.ask(role, language, request).await?;
                Ok(to_json(json::Acted { view: view(&room, seen).await, warning }))
            }
            AboutGame::Hint => room.ask(role, language, RoomRequest::Hint).await.map(to_json),
            AboutGame::Review => {
                let mut review = room.ask(role, language, RoomRequest::Review).await?;
                review.may_practise &= role == AccessRole::Host && !has_guests;
                review.seat = role.seat_number();
                Ok(to_json(review))
            }
            AboutGame::Save => room.ask(role, language, RoomRequest::Save).await.map(to_json),
            AboutGame::Links if role == AccessRole::Host => {
                let snapshot = room.snapshots.borrow().clone();
                let people = snapshot.people(language).iter().cloned().map(Some);
                let links: Vec<_> =
                    people.chain([None]).filter_map(|person| self.link(game, &snapshot, person)).collect();
                Ok(to_json(links))
            }
            AboutGame::Links => Err(ApiError::HostOnly),
        }
    }

    /// The link to a person's seat, or else the one for watching.
    fn link(&self, game: &GameId, snapshot: &Snapshot, person: Option<(Seat, String)>) -> Option<json::Link> {
        let (seat, name) = person.unzip();
        let hand_overs = seat.map_or(0, |seat| snapshot.hand_overs(seat));
        let key = self.keys.of_guest(game, seat.map_or(AccessRole::Watcher, AccessRole::Seat), hand_overs);
        let page = match &self.config.url {
            Some(url) => url.to_string(),
            None => format!("http://{}:{}/", self.config.shared?, self.config.port),
        };
        let url = format!("{page}#/game/{}/{key}", game.0);
        Some(json::Link { seat: seat.map(Seat::number), name, code: qr_code(&url), url })
    }

    /// Runs what may take a while on a thread of its own.
    async fn blocking<T: Send + 'static>(
        &self,
        task: impl FnOnce(Arc<Catalog>) -> Result<T, ApiError> + Send + 'static,
    ) -> Result<T, ApiError> {
        let catalog = self.catalog.clone();
        let permit = self.blocking_tasks.clone().acquire_owned().await;
        let done = tokio::task::spawn_blocking(move || {
            let _permit = permit;
            task(catalog)
        });
        done.await.unwrap_or(Err(ApiError::Busy))
    }

    async fn for_host(&self, about: ForHost, language: Language) -> Result<Value, ApiError> {
        let job = self.job.clone();
        let Config { manual, .. } = *self.config;
        let folder = self.config.data_folder.clone();
        match about {
            ForHost::Catalog(about) => self.blocking(move |catalog| catalog.answer(about, language)).await,
            ForHost::Workshop(about) => {
                self.blocking(move |catalog| workshop::answer(&catalog, manual, about, language)).await
            }
            ForHost::Start { ticket, start } => {
                Ok(to_json(json::Started { game: self.start(ticket, *start).await?.0 }))
            }
            ForHost::Lesson => {
                let lesson = GameId::of_lesson();
                let room = self.rooms.handle(&lesson).await?;
                room.ask(AccessRole::Host, language, RoomRequest::StartLesson).await?;
                Ok(to_json(json::Started { game: lesson.0 }))
            }
            ForHost::Past { before, most } => {
                self.blocking(move |_| Ok(to_json(past_games(language, &folder, before, most)))).await
            }
            ForHost::Delete { game } => {
                self.rooms.delete(&game).await?;
                self.guests.forget(&game).await;
                Ok(Value::Null)
            }
            ForHost::Kept => self.blocking(move |_| Ok(to_json(kept::all(&folder)))).await,
            ForHost::Keep { kept, replaces } => {
                self.blocking(move |_| kept::keep(&folder, kept, replaces).map(to_json)).await
            }
            ForHost::Discard { kind, name } => {
                self.blocking(move |_| Ok(kept::files(&folder, kind).discard(&name).map(to_json)?)).await
            }
            ForHost::Work(order) => {
                self.blocking(move |catalog| {
                    job.start(order, catalog)?;
                    Ok(to_json(job.status(language)))
                })
                .await
            }
            ForHost::Progress => self.blocking(move |_| Ok(to_json(job.status(language)))).await,
            ForHost::Stop => {
                job.stop();
                Ok(to_json(json::Work::default()))
            }
        }
    }

    async fn start(&self, ticket: String, start: Start) -> Result<GameId, ApiError> {
        let started = {
            let mut tickets = self.tickets.lock().await;
            let known = tickets.iter().position(|(known, _)| *known == ticket);
            let entry = known.and_then(|index| tickets.remove(index)).unwrap_or((ticket, Arc::default()));
            tickets.truncate(REMEMBERED_TICKETS);
            tickets.push_front(entry.clone());
            entry.1
        };
        let mut started = started.lock().await;
        // A game that has been deleted since is started again.
        if let Some(game) = &*started
            && !matches!(self.rooms.handle(game).await, Err(ApiError::NoSuchGame))
        {
            return Ok(game.clone());
        }
        let game = self.blocking(|catalog| catalog.start(start)).await?;
        let (id, _) = self.rooms.open(RoomSource::New(Box::new(game))).await?;
        Ok(started.insert(id).clone())
    }
}

/// Newest first.
fn past_games(language: Language, folder: &Path, before: Option<PastGameCursor>, most: usize) -> json::Past {
    let most = most.min(PAST_GAMES_A_PAGE);
    let mut files = thayam_store::saved_games(folder);
    if let Some(last) = before {
        let last = (last.began, last.game.0);
        files.retain(|saved| (saved.began.as_millisecond(), saved.name()) < last);
    }
    let listed = |saved: &SavedGame| {
        past_game(language, saved.name(), saved.began.as_millisecond(), Game::load(&saved.path))
    };
    let games = files.iter().rev().take(most).map(listed).collect();
    json::Past { games, has_more: files.len() > most }
}
