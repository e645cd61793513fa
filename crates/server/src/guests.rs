//! Which games have guests. Each has an empty file of its name, so that a restart does not forget it.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use thayam_core::board::Seats;
use thayam_page::requests::GameId;
use tokio::sync::Mutex;

/// The games whose links have been shown, or used to take a seat.
pub struct Guests {
    folder: PathBuf,
    /// With the seats whose guests have been heard from since the server started.
    games: Mutex<HashMap<GameId, Seats>>,
}

impl Guests {
    pub fn open(folder: &Path) -> Self {
        let folder = folder.join("guests");
        let files = folder.read_dir().into_iter().flatten().flatten();
        let games =
            files.map(|file| (GameId(file.file_name().to_string_lossy().into()), Seats::default())).collect();
        Self { folder, games: Mutex::new(games) }
    }

    /// The guests' seats. There is nothing if the game has no guests, and no seat if none has come yet.
    pub async fn at(&self, game: &GameId) -> Option<Seats> {
        self.games.lock().await.get(game).copied()
    }

    /// For a game that has been deleted.
    pub async fn forget(&self, game: &GameId) {
        if self.games.lock().await.remove(game).is_some() {
            let file = self.folder.join(&game.0);
            // One that stays is empty, and names no game.
            _ = tokio::task::spawn_blocking(move || fs::remove_file(file)).await;
        }
    }

    /// The game must be one that was found, since its id becomes the name of a file.
    pub async fn note_at(&self, game: &GameId, seats: Seats) {
        let mut games = self.games.lock().await;
        let all = games.get(game).map_or(seats, |known| known.with(seats));
        if games.insert(game.clone(), all).is_some() {
            return;
        }
        drop(games);
        let folder = self.folder.clone();
        let file = folder.join(&game.0);
        let write = move || fs::create_dir_all(folder).and_then(|()| fs::write(file, ""));
        // A disk that fails here fails to save the game too, and the page tells of that.
        _ = tokio::task::spawn_blocking(write).await;
    }
}
