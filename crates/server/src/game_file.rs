//! The file of a room's game.

use std::path::PathBuf;

use thayam_core::problem::Problem;
use thayam_game::record::Game;
use thayam_page::error::ApiError;
use thayam_page::requests::GameId;
use thayam_page::room::GameStore;
use thayam_session::{Session, Store};
use thayam_store::Autosave;

use crate::config::Config;

pub struct GameFile {
    autosave: Autosave,
    path: PathBuf,
    /// A file that still follows the seed which the game has given up.
    seeded_file: Option<PathBuf>,
    failed: fn(&Problem),
}

impl GameFile {
    /// Gives a new game a file.
    pub fn create(game: &Game, config: &Config) -> Result<Self, ApiError> {
        let mut autosave = Autosave::new(Some(config.data_folder.clone()));
        autosave.write(game);
        Self::settled(autosave, None, game, config)
    }

    /// Takes over the file that a game was read from. `has_changed` says that the game has since given up its seed.
    pub fn open(game: &Game, path: PathBuf, has_changed: bool, config: &Config) -> Result<Self, ApiError> {
        let mut autosave = Autosave::new(Some(config.data_folder.clone()));
        autosave.note_opened(game);
        autosave.take_over(&path, game);
        // The file must give up the seed too, in case a terminal opens it before anyone has acted here.
        // That holds for a finished game as well, since a terminal can take back its ending.
        let seeded_file = (has_changed && !autosave.write_back(&path, game)).then(|| path.clone());
        Ok(Self { seeded_file, ..Self::settled(autosave, Some(path), game, config)? })
    }

    fn settled(
        mut autosave: Autosave,
        path: Option<PathBuf>,
        game: &Game,
        config: &Config,
    ) -> Result<Self, ApiError> {
        autosave.take_new_failure().iter().for_each(config.autosave_failed);
        let is_over = game.turn().outcome.is_some();
        let path = match path {
            _ if is_over && let Some(archived) = autosave.archive() => archived,
            _ if let Some(claimed) = autosave.path() => claimed.into(),
            Some(path) if is_over => path,
            Some(_) => return Err(ApiError::GameInUse),
            None => return Err(ApiError::Unsaved),
        };
        Ok(Self { autosave, path, seeded_file: None, failed: config.autosave_failed })
    }

    pub fn id(&self) -> GameId {
        GameId(self.path.file_stem().unwrap_or_default().to_string_lossy().into())
    }

    /// Whether a copy of the save would tell the throws of anyone who plays on from this file.
    pub fn still_follows_the_seed(&self) -> bool {
        self.seeded_file.is_some()
    }
}

impl GameStore for GameFile {
    fn save(&mut self, session: &mut Session) {
        if self.autosave.path().is_none() {
            self.autosave.take_over(&self.path, session.real_game());
        }
        // Only an interrupt fails here, and a room heeds none. The autosave keeps its own failures.
        _ = session.save_to(&mut self.autosave);
        self.autosave.take_new_failure().iter().for_each(self.failed);
        // A file keeps its name when it is taken over. One that could not be is left as it was.
        if let Some(written) = self.autosave.path().filter(|_| !self.autosave.is_failing()) {
            self.seeded_file.take_if(|seeded| seeded.file_name() == written.file_name());
        }
        let game = session.real_game();
        let is_finished = game.turn().outcome.is_some() && self.autosave.holds(game);
        let path =
            if is_finished { self.autosave.archive() } else { self.autosave.path().map(PathBuf::from) };
        if let Some(path) = path {
            self.path = path;
        }
    }

    fn is_failing(&self) -> bool {
        self.autosave.is_failing()
    }
}
