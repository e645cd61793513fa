//! Saves as files. All else about a save works on its text.

use std::path::Path;

use thayam_core::message;
use thayam_core::problem::Problem;
use thayam_core::source::Source;
use thayam_files::writing::{Existing, cannot_write, write_atomically};

use super::game::Game;
use super::save_format::MAX_SAVE_BYTES;

/// Whether a file has the keys of a save. It goes by lines, so that a damaged save is known too.
pub fn is_save(path: &Path) -> bool {
    let is_telling = |line: &str| {
        let line: String = line.split_whitespace().collect();
        line.starts_with("format=") || line.starts_with("[[rules]]") || line.starts_with("[[players]]")
    };
    path.is_file()
        && Source::read(path, MAX_SAVE_BYTES).is_ok_and(|source| source.text.lines().any(is_telling))
}

impl Game {
    /// Opens a save. A seat that a program's own player filled is left to a person, until
    /// [`seat`](Self::seat) fills it again.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Problem> {
        Self::read(Source::read(path.as_ref(), MAX_SAVE_BYTES)?)
    }

    /// Writes the save, whole or not at all. It replaces any file that is there.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), Problem> {
        self.write(path.as_ref(), Existing::Replace)
    }

    #[doc(hidden)]
    pub fn write(&self, path: &Path, existing: Existing) -> Result<(), Problem> {
        write_atomically(path, self.to_save()?.as_bytes(), existing).map_err(|error| {
            cannot_write(path, &error).help(message!(
                "try-other-file",
                "the game and any earlier file are unharmed; try another name or folder"
            ))
        })
    }
}
