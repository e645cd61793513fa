//! Keeps a game at a terminal, or on the page, on disk after every action.
//!
//! Each game has its own file, and holds a lock beside it for as long as it runs.
//! The system lets go of the lock however the process ends, so a file with no lock is free to resume.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{SystemTime, UNIX_EPOCH};

use thayam_core::problem;
use thayam_core::problem::Problem;
use thayam_files::lock::Lock;
use thayam_files::writing::{Existing, cannot_write, clear_unlocked, why_unwritten};
use thayam_game::record::Game;
use thayam_session::Store;

use crate::{ARCHIVE, RUNNING};

/// The default one is off, and does nothing.
#[derive(Default)]
pub struct Autosave {
    is_on: bool,
    /// The folder that holds the other two.
    data: Option<PathBuf>,
    claim: Option<(PathBuf, Lock)>,
    is_failing: bool,
    new_failure: Option<Problem>,
    /// Revisions of the game: the one written here, and the one that the person has saved, or agreed to lose.
    written: Option<u64>,
    settled: Option<u64>,
}

/// The time in milliseconds, but never the same twice.
pub fn unique_millis() -> u64 {
    static LAST: AtomicU64 = AtomicU64::new(0);
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as u64;
    LAST.fetch_max(now, Relaxed);
    LAST.fetch_add(1, Relaxed)
}

fn lock(game: &Path) -> io::Result<Lock> {
    Lock::try_take(&game.with_extension("lock"))?.ok_or_else(|| ErrorKind::ResourceBusy.into())
}

/// Whether a running program holds this game.
pub fn is_in_use(game: &Path) -> bool {
    Lock::is_held(&game.with_extension("lock"))
}

/// Removes a game's file, unless a running program holds it, and says whether it did.
pub fn delete(game: &Path) -> Result<bool, Problem> {
    let removed = lock(game).and_then(|_held| {
        let removed = fs::remove_file(game);
        _ = fs::remove_file(game.with_extension("lock"));
        removed
    });
    match removed {
        Ok(()) => Ok(true),
        Err(error) if error.kind() == ErrorKind::ResourceBusy => Ok(false),
        Err(error) => Err(cannot_write(game, &error)),
    }
}

impl Autosave {
    /// `data` is the data folder, if the user has one.
    pub fn new(data: Option<PathBuf>) -> Self {
        if let Some(data) = &data {
            // If this fails, so will the first save, which says so.
            _ = fs::create_dir_all(data);
            // Nothing else in this folder starts with a dot, so these are the drafts of any release.
            clear_unlocked(&data.join(RUNNING), |name| name.starts_with('.'));
        }
        Self { is_on: true, data, ..Self::default() }
    }

    /// Takes the newest game that no running program holds.
    pub fn claim_newest(&mut self) -> Option<PathBuf> {
        let paths = fs::read_dir(self.data.as_ref()?.join(RUNNING)).ok()?.flatten().map(|entry| entry.path());
        let mut games: Vec<PathBuf> =
            paths.filter(|path| path.extension().is_some_and(|ending| ending == "toml")).collect();
        games.sort_by_cached_key(|path| fs::metadata(path).and_then(|file| file.modified()).ok());
        self.claim = games.into_iter().rev().find_map(|path| lock(&path).ok().map(|file| (path, file)));
        self.path().map(Path::to_owned)
    }

    pub fn path(&self) -> Option<&Path> {
        self.claim.as_ref().map(|(path, _)| path.as_path()).filter(|path| path.exists())
    }

    /// Whether the next start could resume the game just as it stands.
    pub fn holds(&self, game: &Game) -> bool {
        self.written == Some(game.revision()) && self.path().is_some()
    }

    pub fn is_failing(&self) -> bool {
        self.is_failing
    }

    /// Why writing has begun to fail. It is given once, and not after every action.
    pub fn take_new_failure(&mut self) -> Option<Problem> {
        self.new_failure.take()
    }

    pub fn note_saved_by_hand(&mut self, game: &Game) {
        self.settled = Some(game.revision());
    }

    /// Whether the game may be left. One that would be lost may be, but only at the second asking.
    pub fn allows_leaving(&mut self, game: &Game) -> bool {
        !self.is_behind(game) || self.settled.replace(game.revision()) == Some(game.revision())
    }

    /// A finished game that is only looked at is not written again.
    pub fn note_opened(&mut self, game: &Game) {
        self.written = game.turn().outcome.map(|_| game.revision());
    }

    /// Goes on in an unfinished past game's own file, so that it is not listed twice.
    pub fn take_over(&mut self, path: &Path, game: &Game) {
        let Some((data, name)) = self.data.as_ref().zip(path.file_name()) else { return };
        let running = data.join(RUNNING).join(name);
        if game.turn().outcome.is_none()
            && let Ok(file) = fs::create_dir_all(data.join(RUNNING)).and_then(|()| lock(&running))
            && (path == running || (!running.exists() && fs::rename(path, &running).is_ok()))
        {
            self.claim = Some((running, file));
        }
    }

    /// Writes a past game into the file that it came from, and says whether it could. A finished one is not claimed.
    pub fn write_back(&mut self, path: &Path, game: &Game) -> bool {
        if self.path().is_some() {
            self.write(game);
            return !self.is_failing;
        }
        game.turn().outcome.is_some() && !is_in_use(path) && game.write(path, Existing::Replace).is_ok()
    }

    pub fn expect_another_game(&mut self) {
        self.written = None;
        self.settled = None;
    }

    fn claimed(&mut self) -> Result<PathBuf, Problem> {
        if let Some((path, _)) = &self.claim {
            return Ok(path.clone());
        }
        let folder = self
            .data
            .as_ref()
            .ok_or_else(|| problem!("autosave-without-home", "there is no home folder"))?
            .join(RUNNING);
        let path = folder.join(format!("{}-{}.toml", unique_millis(), std::process::id()));
        let file = fs::create_dir_all(&folder).and_then(|()| lock(&path));
        let file = file.map_err(|error| {
            problem!(
                "autosave-folder-unwritable",
                "cannot write in {folder}: {why}",
                folder = folder.display(),
                why = why_unwritten(&error)
            )
        })?;
        self.claim = Some((path.clone(), file));
        Ok(path)
    }

    /// Moves the game to where it is kept but no longer offered, and gives that place.
    pub fn archive(&mut self) -> Option<PathBuf> {
        let (path, _lock) = self.claim.take()?;
        let archive = self.data.as_ref()?.join(ARCHIVE);
        let kept = archive.join(path.file_name()?);
        let moved = fs::create_dir_all(&archive).and_then(|()| fs::rename(&path, &kept));
        _ = fs::remove_file(path.with_extension("lock"));
        moved.ok().map(|()| kept)
    }
}

impl Store for Autosave {
    /// A game that never began is not worth a file.
    fn is_behind(&self, game: &Game) -> bool {
        self.is_on && self.written != Some(game.revision()) && (game.has_begun() || self.path().is_some())
    }

    fn write(&mut self, game: &Game) {
        let result = self.claimed().and_then(|path| game.write(&path, Existing::Replace));
        let was_failing = std::mem::replace(&mut self.is_failing, result.is_err());
        match result {
            Ok(()) => self.written = Some(game.revision()),
            Err(_) if was_failing => {}
            Err(problem) => self.new_failure = Some(problem),
        }
    }
}
