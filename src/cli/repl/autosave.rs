//! Keeps the game at a terminal on disk after every action.
//!
//! Each game has its own file, and holds a lock beside it for as long as it runs.
//! The system lets go of the lock however the process ends, so a file with no lock is free to resume.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use crate::cli::{desk, out};
use crate::problem::Problem;
use crate::record::Game;
use crate::source::Existing;

pub struct Autosave {
    /// Games to be resumed.
    running: PathBuf,
    /// Games that are over, or that were put aside.
    shelf: PathBuf,
    claim: Option<(PathBuf, File)>,
    /// Said once, not after every action.
    has_warned: bool,
}

fn lock(game: &Path) -> std::io::Result<File> {
    let file = File::options().create(true).append(true).open(game.with_extension("lock"))?;
    file.try_lock()?;
    Ok(file)
}

impl Autosave {
    pub fn open() -> Option<Self> {
        let Some(data) = desk::folders().map(|folders| folders.data_dir().to_owned()) else {
            out::notice(
                "there is no home folder, so this game is not saved automatically; `save FILE` still works",
            );
            return None;
        };
        // If this fails, so will the first save, which says so.
        _ = fs::create_dir_all(&data);
        Some(Self {
            running: data.join("autosave"),
            shelf: data.join("games"),
            claim: None,
            has_warned: false,
        })
    }

    /// Takes the newest game that no running program holds.
    pub fn claim_newest(&mut self) -> Option<PathBuf> {
        let paths = fs::read_dir(&self.running).ok()?.flatten().map(|entry| entry.path());
        let mut games: Vec<PathBuf> =
            paths.filter(|path| path.extension().is_some_and(|ending| ending == "toml")).collect();
        games.sort_by_cached_key(|path| fs::metadata(path).and_then(|file| file.modified()).ok());
        self.claim = games.into_iter().rev().find_map(|path| lock(&path).ok().map(|file| (path, file)));
        self.path().map(Path::to_owned)
    }

    pub fn path(&self) -> Option<&Path> {
        self.claim.as_ref().map(|(path, _)| path.as_path()).filter(|path| path.exists())
    }

    /// Says whether it worked.
    pub fn write(&mut self, game: &Game, with_table: bool) -> bool {
        let written = self.claimed().and_then(|path| game.save(&path, with_table, Existing::Replace));
        if let Err(problem) = &written
            && !self.has_warned
        {
            out::notice(&format!(
                "the game is not being saved automatically: {}; `save FILE` can save it elsewhere",
                problem.cause()
            ));
        }
        self.has_warned = written.is_err();
        written.is_ok()
    }

    pub fn is_failing(&self) -> bool {
        self.has_warned
    }

    fn claimed(&mut self) -> Result<PathBuf, Problem> {
        if let Some((path, _)) = &self.claim {
            return Ok(path.clone());
        }
        let moment = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis();
        let path = self.running.join(format!("{moment}-{}.toml", std::process::id()));
        let file = fs::create_dir_all(&self.running).and_then(|()| lock(&path));
        let file = file.map_err(|error| {
            Problem::new(format!("cannot write in {}: {}", self.running.display(), error.kind()))
        })?;
        self.claim = Some((path.clone(), file));
        Ok(path)
    }

    /// Moves the game to where it is kept but no longer offered, and gives that place.
    pub fn shelve(&mut self) -> Option<PathBuf> {
        let (path, _lock) = self.claim.take()?;
        let kept = self.shelf.join(path.file_name()?);
        let moved = fs::create_dir_all(&self.shelf).and_then(|()| fs::rename(&path, &kept));
        _ = fs::remove_file(path.with_extension("lock"));
        moved.ok().map(|()| kept)
    }
}
