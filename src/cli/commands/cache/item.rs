//! One thing in the cache: a table, a model or a stopped match, with the files beside it.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use thayam_ai::model::ModelCache;
use thayam_ai::solver::TableFile;
use thayam_core::bundled::DEFAULT_RULES;
use thayam_core::engine::Rules;
use thayam_core::problem::Problem;
use thayam_core::rules::KeyValues;
use thayam_core::text::{joined, printable, shortened};
use thayam_core::{message, problem};
use thayam_files::lock::Lock;

use crate::cli::commands::arena::checkpoint;
use crate::cli::{language, models, tables};

/// So much of a file's name tells it from the others.
const NAME_LENGTH: usize = 8;
const LONGEST_ENTRANTS: usize = 30;
/// A larger table would take too long to read for a list.
const MOST_BYTES_CHECKED: u64 = 256 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CacheKind {
    Table,
    Model,
    Match,
}

pub struct CacheItem {
    pub kind: CacheKind,
    pub name: String,
    pub contents: Contents,
    pub file: PathBuf,
    /// Its checkpoints, its lock, and what `train --undo` would put back.
    helpers: Vec<PathBuf>,
    pub bytes: u64,
}

/// What a file says of itself.
#[derive(Default)]
pub struct Contents {
    /// The name of its rules, and their keys, where it gives them.
    pub rules: Option<String>,
    pub keys: KeyValues,
    pub holds: String,
}

impl CacheKind {
    pub const ALL: [Self; 3] = [Self::Table, Self::Model, Self::Match];

    pub fn word(self) -> &'static str {
        match self {
            Self::Table => "table",
            Self::Model => "model",
            Self::Match => "match",
        }
    }

    pub fn plural(self) -> &'static str {
        match self {
            Self::Table => "tables",
            Self::Model => "models",
            Self::Match => "matches",
        }
    }

    pub fn folder(self) -> Option<PathBuf> {
        match self {
            Self::Table => tables::folder(),
            Self::Model => models::folder(),
            Self::Match => checkpoint::folder(),
        }
    }

    fn is_kind_of(self, path: &Path) -> bool {
        match self {
            Self::Table | Self::Model => path.extension().is_some_and(|ending| ending == self.word()),
            Self::Match => checkpoint::is_checkpoint(path),
        }
    }

    pub fn items(self) -> Vec<CacheItem> {
        let entries =
            self.folder().and_then(|folder| fs::read_dir(folder).ok()).into_iter().flatten().flatten();
        let files: Vec<PathBuf> = entries.map(|entry| entry.path()).filter(|path| path.is_file()).collect();
        let own = files.iter().filter(|path| self.is_kind_of(path));
        let mut items: Vec<CacheItem> = own.map(|path| self.item(path, &files)).collect();
        items.sort_by_key(|item| (item.contents.rules.clone(), item.name.clone()));
        items
    }

    fn item(self, path: &Path, neighbours: &[PathBuf]) -> CacheItem {
        let contents = match self {
            Self::Table => table_at(path),
            Self::Model => model_at(path),
            Self::Match => match_at(path),
        };
        let stem = path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
        let key: String = stem.chars().take(NAME_LENGTH).collect();
        let is_a_helper = |file: &&PathBuf| {
            file.file_prefix() == path.file_prefix()
                && file
                    .extension()
                    .is_some_and(|ending| ending == "checkpoint" || ending == "lock" || ending == "undo")
        };
        let helpers: Vec<PathBuf> = neighbours.iter().filter(is_a_helper).cloned().collect();
        let size = |file: &Path| file.metadata().map_or(0, |metadata| metadata.len());
        CacheItem {
            kind: self,
            name: printable(&format!("{}-{key}", self.word())),
            contents: contents
                .unwrap_or_else(|| Contents { holds: msg!("cache-damaged"), ..Contents::default() }),
            file: path.into(),
            bytes: size(path) + helpers.iter().map(|helper| size(helper)).sum::<u64>(),
            helpers,
        }
    }
}

fn table_at(path: &Path) -> Option<Contents> {
    let Some(file) = TableFile::of(File::open(path).ok()?) else {
        if TableFile::is_of_another_format(path) {
            return Some(Contents { holds: msg!("cache-older-format"), ..Contents::default() });
        }
        return None;
    };
    let state = if file.seems_damaged() || has_a_damaged_layer(&file, path) {
        msg!("cache-damaged")
    } else if file.heading.is_layered && !file.is_closed() {
        msg!("cache-in-part")
    } else {
        msg!("cache-whole")
    };
    let heading = file.heading;
    let holds = format!("{}, {state}", msg!("pieces", count = heading.pieces));
    Some(Contents { rules: Some(heading.name), keys: heading.keys, holds })
}

/// A layer's checksums depend on the rules, which the heading gives back unless they have a script.
fn has_a_damaged_layer(file: &TableFile, path: &Path) -> bool {
    if !file.heading.is_layered || path.metadata().is_ok_and(|file| file.len() > MOST_BYTES_CHECKED) {
        return false;
    }
    let keys = file.heading.keys.iter().filter(|(key, _)| *key != "script");
    let settings: Vec<String> = keys.map(|(key, value)| format!("{key}={value}")).collect();
    let settings: Vec<&str> = settings.iter().map(String::as_str).collect();
    let Ok(rules) = Rules::load(DEFAULT_RULES, &settings) else { return false };
    tables::cache(&rules).is_some_and(|cache| cache.path == path && cache.read().is_damaged_anywhere())
}

fn model_at(path: &Path) -> Option<Contents> {
    if ModelCache::is_of_another_format(path) {
        return Some(Contents { holds: msg!("cache-older-format"), ..Contents::default() });
    }
    let header = ModelCache::header_at(path)?;
    let holds = match ModelCache::models_at(path).map(|models| models.playing) {
        None => msg!("cache-damaged"),
        Some(None) => msg!("cache-not-playing", games = language::games(header.games)),
        Some(Some(playing)) => language::games(playing.games()),
    };
    Some(Contents { rules: Some(header.name), keys: header.keys, holds })
}

fn match_at(path: &Path) -> Option<Contents> {
    let heading = checkpoint::heading_at(path)?;
    let who = shortened(&joined(&heading.who, " "), LONGEST_ENTRANTS);
    let holds = msg!("cache-match", games = language::games(heading.games), who = who);
    Some(Contents { rules: Some(heading.rules), keys: heading.keys, holds })
}

impl CacheItem {
    pub fn is_called(&self, word: &str) -> bool {
        [&self.name, "all", self.kind.plural()].contains(&word.trim().to_lowercase().as_str())
    }

    /// Keeps others from working on it. It is `None` where no lock file shows that any ever has.
    pub fn lock(&self) -> Result<Option<Lock>, Problem> {
        let path = self.file.with_extension("lock");
        if !path.exists() {
            return Ok(None);
        }
        let name = &self.name;
        let in_use = match self.kind {
            CacheKind::Table => message!("cli-being-solved", "{name} is being solved", name),
            CacheKind::Model => message!("cli-being-trained", "{name} is being trained", name),
            CacheKind::Match => message!("cli-being-played", "{name} is being played", name),
        };
        match Lock::try_take(&path) {
            Ok(None) => Err(Problem::from(in_use).help(message!("cli-stop-that-first", "stop that first"))),
            // A lock that cannot be opened may still be removed.
            taken => Ok(taken.unwrap_or(None)),
        }
    }

    pub fn remove(&self) -> Result<(), Problem> {
        // Its own file goes last, since nothing would list the others without it.
        self.helpers.iter().chain([&self.file]).try_for_each(|file| {
            fs::remove_file(file).map_err(|error| {
                problem!(
                    "cli-cannot-remove",
                    "cannot remove {file}: {error}",
                    file = file.display(),
                    error = error.kind()
                )
            })
        })
    }
}
