//! The data folder, in which the terminal and the server keep games as they are played, and a user's own rules.
//!
//! This is a part of the `thayam` crate, which is the one to depend on.

#![cfg_attr(not(test), deny(clippy::print_stdout, clippy::print_stderr))]

mod autosave;
mod kept;

use std::path::{Path, PathBuf};

pub use autosave::{Autosave, delete, is_in_use, unique_millis};
use jiff::Timestamp;
pub use kept::{KeptFiles, LONGEST_NAME};

/// In the data folder: games to be resumed.
const RUNNING: &str = "autosave";
/// Games that are over, or that were put aside.
const ARCHIVE: &str = "games";

/// A game's file, which is named after the millisecond at which it was first saved.
pub struct SavedGame {
    pub path: PathBuf,
    pub began: Timestamp,
}

impl SavedGame {
    /// The file's name without its ending. It stays the same when the file moves between the folders.
    pub fn name(&self) -> String {
        self.path.file_stem().unwrap_or_default().to_string_lossy().into()
    }
}

/// Oldest first, so that a game keeps its number.
pub fn saved_games(data: &Path) -> Vec<SavedGame> {
    let entries = [RUNNING, ARCHIVE].into_iter().filter_map(|name| data.join(name).read_dir().ok());
    let saved = |path: PathBuf| {
        let name = path.file_name()?.to_str()?.strip_suffix(".toml").filter(|name| !name.starts_with('.'))?;
        let named = name
            .split_once('-')
            .and_then(|(millis, _)| Timestamp::from_millisecond(millis.parse().ok()?).ok());
        let began = named.or_else(|| path.metadata().ok()?.modified().ok()?.try_into().ok())?;
        Some(SavedGame { path, began })
    };
    let mut files: Vec<SavedGame> =
        entries.flatten().flatten().filter_map(|entry| saved(entry.path())).collect();
    files.sort_by_cached_key(|saved| (saved.began.as_millisecond(), saved.name()));
    files
}
