//! Which games have guests. Each has an empty file of its name, so that a restart does not forget it.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use tokio::sync::Mutex;

use crate::keys::GameId;

/// The games whose links have been shown, or used to take a seat.
pub struct Guests {
    folder: PathBuf,
    games: Mutex<HashSet<GameId>>,
}

impl Guests {
    pub fn open(folder: &Path) -> Self {
        let folder = folder.join("guests");
        let files = folder.read_dir().into_iter().flatten().flatten();
        let games = files.map(|file| GameId(file.file_name().to_string_lossy().into())).collect();
        Self { folder, games: Mutex::new(games) }
    }

    pub async fn are_at(&self, game: &GameId) -> bool {
        self.games.lock().await.contains(game)
    }

    /// The game must be one that was found, since its id becomes the name of a file.
    pub async fn note_at(&self, game: &GameId) {
        if !self.games.lock().await.insert(game.clone()) {
            return;
        }
        let folder = self.folder.clone();
        let file = folder.join(&game.0);
        let write = move || fs::create_dir_all(folder).and_then(|()| fs::write(file, ""));
        // A disk that fails here fails to save the game too, and the page tells of that.
        _ = tokio::task::spawn_blocking(write).await;
    }
}
