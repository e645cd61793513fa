//! Where a match has got to, kept in the cache so that it can go on after a kill.
//!
//! The file is named for the command. Its lines are a checksum, a hash of all that the command read,
//! a [`Heading`] and the match state. A running match holds a lock beside it.

use std::fs::Metadata;
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use thayam_ai::solver::Size;
use thayam_core::engine::Rules;
use thayam_core::rules::KeyValues;
use thayam_core::source::fingerprint;
use thayam_files::lock::Lock;
use thayam_files::writing::{Existing, resolved, why_unwritten, write_atomically};
use thayam_lab::arena::{Match, MatchState};

use super::stream::Streamed;
use crate::cli::args::{Arena, Common};
use crate::cli::{external_bot, folders, models, out, tables};

const NAME_LENGTH: usize = 32;
const FORGOTTEN_AFTER: Duration = Duration::from_secs(60 * 24 * 60 * 60);
const SHORTEST_REST: Duration = Duration::from_secs(1);
/// Between two writes, so many times as long goes by as the last one took.
const REST_FOR_A_WRITE: u32 = 20;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Heading {
    /// These four are for whoever lists the cache.
    pub rules: String,
    pub keys: KeyValues,
    pub who: Vec<String>,
    pub games: u64,
    pub seed: u64,
    pub streamed: Streamed,
    /// The games that had been saved.
    pub saved: usize,
    /// The version of the CSV file that holds the results so far.
    pub csv: Option<String>,
}

pub struct MatchCheckpoint {
    /// There is none if it cannot be kept.
    path: Option<PathBuf>,
    /// It is taken when the file is first needed, so a short match leaves the cache alone.
    lock: Option<Lock>,
    contents: String,
    due: Instant,
}

pub fn folder() -> Option<PathBuf> {
    folders::cache().map(|cache| cache.join("matches"))
}

pub fn is_checkpoint(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.len() == NAME_LENGTH && name.chars().all(|c| c.is_ascii_hexdigit())
}

fn hash(parts: &[String]) -> String {
    fingerprint(&parts.iter().map(String::as_bytes).collect::<Vec<_>>())
}

/// What tells one state of a file from another.
fn size_and_time_of(file: impl AsRef<Path>) -> String {
    let file = file.as_ref().metadata().ok().filter(Metadata::is_file);
    format!("{:?}", file.map(|file| (file.len(), file.modified().ok())))
}

/// A small game's table is solved whenever it is missing, so its file makes no difference to play.
fn table_version(rules: &Rules, common: &Common) -> String {
    if common.no_table || Size::of(rules).is_ok_and(|size| size.is_small(rules)) {
        return String::new();
    }
    tables::cache(rules).map(|cache| size_and_time_of(cache.path)).unwrap_or_default()
}

/// All that the games follow from, besides the command.
fn contents(contest: &Match, common: &Common) -> String {
    let rules = contest.judge.rules();
    // Releases may share a version number, but hardly a size.
    let binary = common.program.as_ref().and_then(|path| path.metadata().ok()).map(|file| file.len());
    let mut contents = vec![
        format!("{} {binary:?} {:?}", env!("CARGO_PKG_VERSION"), common.answer_time),
        rules.spec().fingerprint(),
        // An opponent can read the names of throws, which a fingerprint may leave out.
        rules.spec().flattened(),
        table_version(rules, common),
        models::store(rules).map(|store| size_and_time_of(store.path)).unwrap_or_default(),
    ];
    for entrant in &contest.entrants {
        contents.push(entrant.name.clone());
        contents.extend(entrant.as_script().into_iter().flat_map(|script| script.texts()).map(String::from));
        contents.extend(external_bot::files_of(entrant).iter().map(size_and_time_of));
    }
    hash(&contents)
}

/// The same for every way of spelling the command's paths.
fn name(contest: &Match, arena: &Arena, common: &Common) -> String {
    let place = |word: &str| resolved(Path::new(word));
    let who: Vec<PathBuf> = arena.who.iter().map(|who| place(who)).collect();
    let rules = (place(common.rules_name()), &common.set, common.no_table);
    let terms = (arena.sample.games, arena.sample.seed, contest.is_without_luck, contest.sprt);
    let play =
        (contest.start.map(|start| contest.judge.rules().position_text(&start)), arena.terms.allowance());
    let stream = arena.stream.as_deref().map(resolved);
    hash(&[format!("{who:?} {rules:?} {terms:?} {play:?} {stream:?}")])[..NAME_LENGTH].into()
}

fn remove_the_forgotten(folder: &Path) {
    for file in folder.read_dir().into_iter().flatten().flatten() {
        let age = file.metadata().and_then(|file| file.modified()).ok().and_then(|time| time.elapsed().ok());
        if age.is_some_and(|age| age > FORGOTTEN_AFTER) {
            _ = std::fs::remove_file(file.path());
        }
    }
}

/// The three lines after the checksum, if that is right.
fn sound_lines(text: &str) -> Option<[&str; 3]> {
    let (sum, rest) = text.split_once('\n')?;
    if sum != fingerprint(&[rest.as_bytes()]) {
        return None;
    }
    rest.lines().collect::<Vec<_>>().try_into().ok()
}

/// What a sound file says of its match.
pub fn heading_at(path: &Path) -> Option<Heading> {
    let text = std::fs::read_to_string(path).ok()?;
    let [_, heading, _] = sound_lines(&text)?;
    serde_json::from_str(heading).ok()
}

impl MatchCheckpoint {
    pub fn of(contest: &Match, arena: &Arena, common: &Common) -> Self {
        let folder = folder();
        folder.iter().for_each(|folder| remove_the_forgotten(folder));
        Self {
            path: folder.map(|folder| folder.join(name(contest, arena, common))),
            lock: None,
            contents: contents(contest, common),
            due: Instant::now() + SHORTEST_REST,
        }
    }

    /// Whether this match was stopped before.
    fn exists(&self) -> bool {
        self.path.as_ref().is_some_and(|path| path.exists())
    }

    /// Does something with the file, under its lock. A failure is told once, and the match goes on.
    fn with_file<T>(&mut self, job: impl FnOnce(&Path) -> io::Result<T>) -> Option<T> {
        let path = self.path.clone()?;
        let why = match self.take_lock(&path) {
            Ok(true) => match job(&path) {
                Ok(done) => return Some(done),
                Err(error) => format!("cannot use {}: {}", path.display(), why_unwritten(&error).english()),
            },
            Ok(false) => "the same match is running already".into(),
            Err(error) => format!("cannot write {}: {}", path.display(), why_unwritten(&error).english()),
        };
        out::notice(&format!("this match could not go on after a kill: {why}"));
        self.release();
        self.path = None;
        None
    }

    fn take_lock(&mut self, path: &Path) -> io::Result<bool> {
        if self.lock.is_none() {
            path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
            self.lock = Lock::try_take(&path.with_extension("lock"))?;
        }
        Ok(self.lock.is_some())
    }

    fn release(&mut self) {
        if let (Some(path), Some(_lock)) = (&self.path, self.lock.take()) {
            _ = std::fs::remove_file(path.with_extension("lock"));
        }
    }

    pub fn read(&mut self, contest: &Match) -> Option<(Heading, MatchState)> {
        if !self.exists() {
            return None;
        }
        let bytes = self.with_file(|path| std::fs::read(path))?;
        let why = match sound_lines(&String::from_utf8_lossy(&bytes)) {
            Some([contents, ..]) if contents != self.contents => {
                "its entries, its rules, their table or their model have changed since"
            }
            Some([_, heading, state])
                if let Some(read) =
                    serde_json::from_str(heading).ok().zip(MatchState::from_json(state, contest)) =>
            {
                return Some(read);
            }
            _ => "the record of that is damaged",
        };
        out::notice(&format!("this match was stopped before, but {why}, so it starts again"));
        None
    }

    pub fn is_due(&self) -> bool {
        Instant::now() >= self.due
    }

    pub fn is_kept(&self) -> bool {
        self.path.is_some()
    }

    /// Whether this run has read or written it.
    pub fn is_in_use(&self) -> bool {
        self.lock.is_some()
    }

    /// `began` is when the work of this write began, which may include syncing a stream.
    pub fn write(&mut self, heading: &Heading, state: &str, began: Instant) {
        let rest = format!("{}\n{}\n{state}", self.contents, serde_json::json!(heading));
        let text = format!("{}\n{rest}", fingerprint(&[rest.as_bytes()]));
        self.with_file(|path| write_atomically(path, text.as_bytes(), Existing::Replace));
        self.due = Instant::now() + SHORTEST_REST.max(began.elapsed() * REST_FOR_A_WRITE);
    }

    pub fn remove(&mut self) {
        if self.exists()
            && let Some(path) = self.path.clone()
            && self.take_lock(&path).unwrap_or(false)
        {
            _ = std::fs::remove_file(path);
        }
    }
}

impl Drop for MatchCheckpoint {
    fn drop(&mut self) {
        self.release();
    }
}
