//! The games that were played at a terminal, and each person's tally.

use std::collections::{BTreeMap, HashSet};

use thayam_core::board::Seat;
use thayam_core::engine::Verdict;
use thayam_core::problem::Problem;
use thayam_game::entrant::{Entrant, EntrantKind};
use thayam_game::record::{Game, GameState, Identity};
use thayam_store::SavedGame;

use super::folders;

/// Oldest first, so that a game keeps its number.
pub fn files() -> Vec<SavedGame> {
    folders::data().map(|data| thayam_store::saved_games(&data)).unwrap_or_default()
}

pub struct PastGame {
    /// From 1.
    pub number: usize,
    pub file: SavedGame,
    /// How it stands and who played it, or why it cannot be opened.
    pub state: Result<GameState, Problem>,
    identity: Option<Identity>,
}

pub fn games() -> Result<Vec<PastGame>, Problem> {
    let read = |(file, number): (SavedGame, usize)| {
        let game = Game::load(&file.path);
        thayam_core::interrupt::check()?;
        let identity = game.as_ref().ok().map(Game::identity);
        Ok(PastGame { number, file, state: game.map(|game| game.as_played()), identity })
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
        let Some(verdict) = state.verdict().filter(|&verdict| verdict != Verdict::Unfinished) else {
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
                    _ if state.referee_state.forfeited.has(seat) => score.lost += 1,
                    Verdict::Drawn(_) | Verdict::Unfinished => score.drawn += 1,
                }
            }
        }
    }
    tally
}
