//! What the page can ask for, and who may ask it.

use std::collections::VecDeque;
use std::net::Ipv4Addr;
use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};
use thayam_core::problem::Problem;
use thayam_core::source::Source;
use thayam_game::record::Game;
use tokio::sync::{Mutex, Semaphore};

use super::catalog::{Catalog, Pick, Sitter};
use super::denial::Denial;
use super::draft::Draft;
use super::guests::Guests;
use super::job::{self, Job};
use super::keys::{GameId, Keys, Role};
use super::post::{Seen, Stamp};
use super::room::Action;
use super::rooms::{Door, Errand, Opening, Rooms};
use super::{drawing, files};
use crate::cli::language::During;
use crate::cli::language::{self, Language};
use crate::cli::{past, show};

/// A page that is waiting for news hears after so long that there is none.
const LONGEST_WAIT: Duration = Duration::from_secs(20);
/// So many of the host's requests are worked on at once, apart from those of games.
const MAX_CHORES: usize = 8;
const PAST_GAMES_A_PAGE: usize = 20;
const REMEMBERED_TICKETS: usize = 256;

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case", tag = "ask")]
pub enum Request {
    Words {
        /// The browser's languages, the best first, unless one has been chosen on the page.
        #[serde(default)]
        wanted: Vec<String>,
    },
    Game {
        game: GameId,
        about: AboutGame,
    },
    Host {
        about: ForHost,
    },
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case", tag = "ask")]
pub enum AboutGame {
    /// Waits until there is something that the page has not seen.
    View {
        seen: Option<Seen>,
    },
    Act {
        action: Action,
        stamp: Stamp,
        seen: Option<Seen>,
        tutor: bool,
    },
    Hint,
    Review,
    Save,
    Links,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case", tag = "ask")]
pub enum ForHost {
    Offer,
    Board {
        pick: Pick,
    },
    /// The same ticket again gives the same game.
    Start {
        ticket: String,
        start: Box<Start>,
    },
    Past {
        before: Option<Listed>,
        most: usize,
    },
    Texts {
        rules: String,
    },
    Check {
        draft: Draft,
        original: String,
        by_playing: bool,
    },
    RulesFile {
        draft: Draft,
    },
    Work {
        kind: job::Kind,
        draft: Draft,
        original: String,
    },
    Progress,
    Stop,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case", tag = "from")]
pub enum Start {
    Flags,
    Pick { pick: Pick, sitters: Vec<Sitter> },
    Save { text: String },
}

/// The last past game that the page has listed. Counting from the newest would slip whenever a game is added.
#[derive(Deserialize)]
pub struct Listed {
    began: i64,
    game: GameId,
}

/// A ticket's game, once that has been started.
type Started = Arc<Mutex<Option<GameId>>>;

pub struct Server {
    /// The address that guests use, if there may be any.
    pub shared: Option<Ipv4Addr>,
    pub port: u16,
    keys: Keys,
    catalog: Arc<Catalog>,
    rooms: Rooms,
    job: Job,
    chores: Arc<Semaphore>,
    /// The latest first.
    tickets: Mutex<VecDeque<(String, Started)>>,
    guests: Guests,
}

impl Server {
    pub fn new(catalog: Catalog, keys: Keys, guests: Guests, shared: Option<Ipv4Addr>, port: u16) -> Self {
        let (catalog, chores) = (Arc::new(catalog), Arc::new(Semaphore::new(MAX_CHORES)));
        let rooms = Rooms::new(catalog.clone(), shared.is_some());
        Self {
            shared,
            port,
            keys,
            catalog,
            rooms,
            job: Job::default(),
            chores,
            tickets: Mutex::default(),
            guests,
        }
    }

    /// Unless guests may come, it listens only on loopback, and whoever is there is the host.
    pub fn is_host(&self, key: &str) -> bool {
        self.shared.is_none() || self.keys.is_hosts(key)
    }

    pub async fn answer(&self, request: Request, key: &str, language: Language) -> Result<Value, Denial> {
        match request {
            Request::Words { wanted } => Ok(self.words(key, self.language_for(&wanted).unwrap_or(language))),
            Request::Game { game, about } => {
                let role =
                    if self.is_host(key) { Some(Role::Host) } else { self.keys.guest_with(key, &game) };
                let role = role.ok_or(Denial::NoKey)?;
                self.about_game(self.rooms.door(&game, language).await?, &game, about, role, language).await
            }
            Request::Host { about } if self.is_host(key) => self.for_host(about, language).await,
            Request::Host { .. } => Err(Denial::HostOnly),
        }
    }

    /// The browser's wish counts only where the server is in English for want of another language.
    fn language_for(&self, wanted: &[String]) -> Option<Language> {
        if self.catalog.has_language() || language::in_use() != Language::ENGLISH {
            return None;
        }
        Language::negotiate(&wanted.join(","))
    }

    fn words(&self, key: &str, language: Language) -> Value {
        json!({
            "language": language.code(),
            "languages": Language::all().map(|one| json!({ "code": one.code(), "name": one.name() })).collect::<Value>(),
            "words": files::words(language),
            "isHost": self.is_host(key),
            "isShared": self.shared.is_some(),
            "preferences": self.catalog.preferences(),
        })
    }

    async fn about_game(
        &self,
        mut door: Door,
        game: &GameId,
        about: AboutGame,
        role: Role,
        language: Language,
    ) -> Result<Value, Denial> {
        let is_inviting = self.shared.is_some() && role == Role::Host && matches!(about, AboutGame::Links);
        if is_inviting || matches!(role, Role::Seat(_)) {
            self.guests.note_at(game).await;
        }
        let view = async |door: &Door, seen| {
            let has_guests = self.guests.are_at(game).await;
            let post = door.posts.borrow().clone();
            let mut view = language.during(|| post.view(role, seen));
            view["hasGuests"] = has_guests.into();
            view
        };
        match about {
            AboutGame::View { seen } => {
                let news = door.posts.wait_for(|post| seen.is_none_or(|seen| seen.stamp != post.stamp));
                _ = tokio::time::timeout(LONGEST_WAIT, news).await.map(drop);
                Ok(view(&door, seen).await)
            }
            AboutGame::Act { stamp, .. } if stamp != door.posts.borrow().stamp => Err(Denial::Stale),
            AboutGame::Act { .. } | AboutGame::Hint if role == Role::Watcher => Err(Denial::NotYourTurn),
            AboutGame::Act { action, stamp, seen, tutor } => {
                let warning =
                    door.send(Errand::Act { action, stamp, has_tutor: tutor }, role, language).await?;
                Ok(json!({ "view": view(&door, seen).await, "warning": warning }))
            }
            AboutGame::Hint => door.send(Errand::Hint, role, language).await,
            AboutGame::Review => door.send(Errand::Review, role, language).await,
            AboutGame::Save => door.send(Errand::Save, role, language).await,
            AboutGame::Links if role == Role::Host => Ok(language.during(|| self.links(&door, game))),
            AboutGame::Links => Err(Denial::HostOnly),
        }
    }

    /// One for each person's seat, and one for watching.
    fn links(&self, door: &Door, game: &GameId) -> Value {
        let post = door.posts.borrow();
        let link = |role: Role| {
            let url = format!(
                "http://{}:{}/#/game/{}/{}",
                self.shared?,
                self.port,
                game.0,
                self.keys.of_guest(game, role)
            );
            let code = qrcode::QrCode::with_error_correction_level(&url, qrcode::EcLevel::L).ok()?;
            let is_dark: Vec<bool> =
                code.to_colors().into_iter().map(|colour| colour.select(true, false)).collect();
            let seat = if let Role::Seat(seat) = role { Some(seat) } else { None };
            Some(json!({
                "seat": seat.map(|seat| seat.number()),
                "name": seat.map(|seat| post.name_of(seat)),
                "url": url,
                "code": is_dark.chunks(code.width()).collect::<Vec<_>>(),
            }))
        };
        post.people.map(Role::Seat).chain([Role::Watcher]).filter_map(link).collect()
    }

    /// Runs what may take a while on a thread of its own.
    async fn chore<T: Send + 'static>(
        &self,
        language: Language,
        chore: impl FnOnce(Arc<Catalog>) -> Result<T, Denial> + Send + 'static,
    ) -> Result<T, Denial> {
        let (catalog, permit) = (self.catalog.clone(), self.chores.clone().acquire_owned().await);
        let done = tokio::task::spawn_blocking(move || {
            let _permit = permit;
            language.during(|| chore(catalog))
        });
        done.await.unwrap_or(Err(Denial::Busy))
    }

    async fn for_host(&self, about: ForHost, language: Language) -> Result<Value, Denial> {
        match about {
            ForHost::Offer => self.chore(language, |catalog| Ok(catalog.offer())).await,
            ForHost::Board { pick } => {
                self.chore(language, move |catalog| Ok(drawing::board(&catalog.picked(&pick)?))).await
            }
            ForHost::Start { ticket, start } => {
                Ok(json!({ "game": self.start(ticket, *start, language).await?.0 }))
            }
            ForHost::Past { before, most } => {
                self.chore(language, move |_| Ok(past_games(before, most))).await
            }
            ForHost::Texts { rules } => {
                self.chore(language, move |catalog| Ok(json!(catalog.texts(&rules)?))).await
            }
            ForHost::Check { draft, original, by_playing } => {
                self.chore(language, move |catalog| {
                    Ok(draft.checked(&catalog.texts(&original)?.rules, by_playing))
                })
                .await
            }
            ForHost::RulesFile { draft } => {
                self.chore(language, move |_| Ok(json!({ "text": draft.rules_file() }))).await
            }
            ForHost::Work { kind, draft, original } => {
                let job = self.job.clone();
                self.chore(language, move |catalog| {
                    job.start(kind, draft, &original, catalog).map(|()| job.status())
                })
                .await
            }
            ForHost::Progress => {
                let job = self.job.clone();
                self.chore(language, move |_| Ok(job.status())).await
            }
            ForHost::Stop => {
                self.job.stop();
                Ok(json!({}))
            }
        }
    }

    async fn start(&self, ticket: String, start: Start, language: Language) -> Result<GameId, Denial> {
        let started = {
            let mut tickets = self.tickets.lock().await;
            let known = tickets.iter().position(|(known, _)| *known == ticket);
            let entry = known.and_then(|index| tickets.remove(index)).unwrap_or((ticket, Arc::default()));
            tickets.truncate(REMEMBERED_TICKETS);
            tickets.push_front(entry.clone());
            entry.1
        };
        let mut started = started.lock().await;
        if let Some(game) = &*started {
            return Ok(game.clone());
        }
        let game = |catalog: Arc<Catalog>| match start {
            Start::Flags => Ok(catalog.opening()?),
            Start::Pick { pick, sitters } => catalog.new_game(&pick, &sitters),
            Start::Save { text } => Ok(Game::read(Source::new("save", &text))?),
        };
        let game = self.chore(language, game).await?;
        let (id, _) = self.rooms.open(Opening::New(Box::new(game)), language).await?;
        Ok(started.insert(id).clone())
    }
}

/// Newest first.
fn past_games(before: Option<Listed>, most: usize) -> Value {
    let most = most.min(PAST_GAMES_A_PAGE);
    let mut files = past::files();
    if let Some(last) = before {
        let last = (last.began, last.game.0);
        files.retain(|kept| (kept.began.as_millisecond(), kept.name()) < last);
    }
    let game = |kept: &past::Kept| {
        let game = Game::load(&kept.path);
        let unreadable = |problem: &Problem| msg!("game-unreadable", cause = problem.cause());
        json!({
            "game": kept.name(),
            "began": kept.began.as_millisecond(),
            "text": game.as_ref().map_or_else(unreadable, |game| show::past::summary(&game.as_played())),
            "isOver": game.ok().map(|game| game.turn().outcome.is_some()),
        })
    };
    let games: Value = files.iter().rev().take(most).map(game).collect();
    json!({ "games": games, "hasMore": files.len() > most })
}
