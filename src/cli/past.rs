//! The games that were played at a terminal, and each person's tally.

use std::collections::{BTreeMap, HashSet};
use std::path::PathBuf;

use jiff::Timestamp;
use thayam_core::board::Seat;
use thayam_core::engine::Verdict;
use thayam_core::problem::Problem;
use thayam_game::entrant::{Entrant, EntrantKind};
use thayam_game::record::{Game, GameState, Identity};

use super::folders;

/// In the data folder: games to be resumed.
pub const RUNNING: &str = "autosave";
/// Games that are over, or that were put aside.
pub const SHELF: &str = "games";

/// A game's file, which is named after the millisecond at which it was first saved.
pub struct Kept {
    pub path: PathBuf,
    pub began: Timestamp,
}

impl Kept {
    /// The file's name without its ending. It stays the same when the file moves between the folders.
    pub fn name(&self) -> String {
        self.path.file_stem().unwrap_or_default().to_string_lossy().into()
    }
}

/// Oldest first, so that a game keeps its number.
pub fn files() -> Vec<Kept> {
    let Some(data) = folders::data() else { return Vec::new() };
    let entries = [RUNNING, SHELF].into_iter().filter_map(|name| data.join(name).read_dir().ok());
    let kept = |path: PathBuf| {
        let name = path.file_name()?.to_str()?.strip_suffix(".toml").filter(|name| !name.starts_with('.'))?;
        let named = name
            .split_once('-')
            .and_then(|(millis, _)| Timestamp::from_millisecond(millis.parse().ok()?).ok());
        let began = named.or_else(|| path.metadata().ok()?.modified().ok()?.try_into().ok())?;
        Some(Kept { path, began })
    };
    let mut files: Vec<Kept> = entries.flatten().flatten().filter_map(|entry| kept(entry.path())).collect();
    files.sort_by_cached_key(|kept| (kept.began.as_millisecond(), kept.name()));
    files
}

pub struct PastGame {
    /// From 1.
    pub number: usize,
    pub kept: Kept,
    /// How it stands and who played it, or why it cannot be opened.
    pub state: Result<GameState, Problem>,
    identity: Option<Identity>,
}

pub fn games() -> Result<Vec<PastGame>, Problem> {
    let read = |(kept, number): (Kept, usize)| {
        let game = Game::load(&kept.path);
        thayam_core::interrupt::check()?;
        let identity = game.as_ref().ok().map(Game::identity);
        Ok(PastGame { number, kept, state: game.map(|game| game.as_played()), identity })
    };
    files().into_iter().zip(1..).map(read).collect()
}

/// Someone in a tally. A person who gave no name is "you".
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Who {
    You,
    Person(String),
    Machine(String),
}

impl Who {
    fn of(entrant: &Entrant) -> Self {
        match entrant.given_name() {
            _ if entrant.kind != EntrantKind::Person => Self::Machine(entrant.plain_name().into()),
            Some(name) => Self::Person(name.into()),
            None => Self::You,
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Score {
    pub won: usize,
    pub lost: usize,
    pub drawn: usize,
}

/// How each person fared in the finished games in which an opponent was among their rivals.
/// A game that has several files counts once, by the first of them that is finished.
pub fn tally(games: &[PastGame]) -> BTreeMap<(Who, Who), Score> {
    let mut tally = BTreeMap::<_, Score>::new();
    let mut counted = HashSet::new();
    for game in games {
        let Ok(state) = &game.state else { continue };
        let Some(verdict) = state.situation.verdict().filter(|&verdict| verdict != Verdict::Unfinished)
        else {
            continue;
        };
        if !counted.insert(&game.identity) {
            continue;
        }
        let who = |seat: Seat| Who::of(state.entrant(seat));
        // People with no names who shared the keyboard cannot be told apart.
        let is_known = |seat: &Seat| {
            who(*seat) != Who::You || state.rules.seats().filter(|&seat| who(seat) == Who::You).count() == 1
        };
        for seat in state
            .rules
            .seats()
            .filter(is_known)
            .filter(|&seat| state.entrant(seat).kind == EntrantKind::Person)
        {
            let mut rivals: Vec<Who> = state.rules.rivals(seat).filter(is_known).map(who).collect();
            rivals.sort();
            rivals.dedup();
            for rival in rivals {
                let score = tally.entry((who(seat), rival)).or_default();
                match verdict {
                    Verdict::Won(winners) if winners.has(seat) => score.won += 1,
                    Verdict::Won(_) => score.lost += 1,
                    _ if state.situation.forfeited.has(seat) => score.lost += 1,
                    Verdict::Drawn(_) | Verdict::Unfinished => score.drawn += 1,
                }
            }
        }
    }
    tally
}
