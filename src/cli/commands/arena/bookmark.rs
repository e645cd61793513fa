//! Where a match has got to, kept in the cache so that it can go on after a kill.
//!
//! The file is named for the command. Its lines are a checksum, a hash of all that the command read,
//! a [`Heading`] and the books.

use std::fs::Metadata;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use super::stream::Streamed;
use crate::arena::{Books, Match};
use crate::cli::args::{Arena, Common};
use crate::cli::{folders, models, out, outsider};
use crate::entrant::Origin;
use crate::source::fingerprint;
use crate::writing::{Existing, why_unwritten, write_atomically};

const FORGOTTEN_AFTER: Duration = Duration::from_secs(60 * 24 * 60 * 60);
const SHORTEST_REST: Duration = Duration::from_secs(1);
/// Between two writes, so many times as long goes by as the last one took.
const REST_FOR_A_WRITE: u32 = 20;

#[derive(Clone, Serialize, Deserialize)]
pub struct Heading {
    pub seed: u64,
    pub streamed: Streamed,
    /// The games that had been saved.
    pub saved: usize,
}

pub struct Bookmark {
    /// There is none if it cannot be kept.
    path: Option<PathBuf>,
    contents: String,
    due: Instant,
}

fn hash(parts: &[String]) -> String {
    fingerprint(&parts.iter().map(String::as_bytes).collect::<Vec<_>>())
}

/// What tells one state of a file from another.
fn version_of(file: impl AsRef<Path>) -> String {
    let file = file.as_ref().metadata().ok().filter(Metadata::is_file);
    format!("{:?}", file.map(|file| (file.len(), file.modified().ok())))
}

fn remove_the_forgotten(folder: &Path) {
    for file in folder.read_dir().into_iter().flatten().flatten() {
        let age = file.metadata().and_then(|file| file.modified()).ok().and_then(|time| time.elapsed().ok());
        if age.is_some_and(|age| age > FORGOTTEN_AFTER) {
            _ = std::fs::remove_file(file.path());
        }
    }
}

impl Bookmark {
    pub fn of(contest: &Match, arena: &Arena, common: &Common) -> Self {
        let rules = &contest.judge.rules;
        let whole =
            |who: &String| std::path::absolute(who).unwrap_or_default().components().collect::<PathBuf>();
        let who: Vec<PathBuf> = arena.who.iter().map(whole).collect();
        let terms =
            (arena.sample.games, arena.sample.seed, contest.is_without_luck, contest.question, &arena.stream);
        let name = hash(&[format!("{who:?} {terms:?}"), common.flags()]);
        let model = models::store(rules).map(|store| version_of(store.path)).unwrap_or_default();
        let mut contents = vec![env!("CARGO_PKG_VERSION").into(), rules.spec().fingerprint(), model];
        for entrant in &contest.entrants {
            contents.push(entrant.name.clone());
            contents
                .extend(entrant.its_script().into_iter().flat_map(|script| script.texts()).map(String::from));
            if let Origin::Command(who) = &entrant.origin {
                // The program, and its own file. A later word may be one that it writes to.
                let words = outsider::command_in(who).and_then(shlex::split).unwrap_or_default();
                contents.extend(words.iter().take(2).map(version_of));
            }
        }
        let folder = folders::cache().map(|cache| cache.join("matches"));
        folder.iter().for_each(|folder| remove_the_forgotten(folder));
        Self {
            path: folder.map(|folder| folder.join(&name[..32])),
            contents: hash(&contents),
            due: Instant::now() + SHORTEST_REST,
        }
    }

    pub fn read(&self, contest: &Match) -> Option<(Heading, Books)> {
        let text = std::fs::read_to_string(self.path.as_ref()?).ok()?;
        let sound = text.split_once('\n').filter(|(sum, rest)| *sum == fingerprint(&[rest.as_bytes()]));
        let lines: Vec<&str> = sound.iter().flat_map(|(_, rest)| rest.lines()).collect();
        let why = match lines[..] {
            [contents, ..] if contents != self.contents => {
                "its entries, its rules or their model have changed since"
            }
            [_, heading, books]
                if let Some(read) =
                    serde_json::from_str(heading).ok().zip(Books::taken_up(books, contest)) =>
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

    /// A failure is told once, and the match goes on.
    pub fn write(&mut self, heading: Heading, books: &Books, contest: &Match) {
        let began = Instant::now();
        if let Some(path) = &self.path {
            let rest = format!(
                "{}\n{}\n{}",
                self.contents,
                serde_json::json!(heading),
                books.written(&contest.judge.rules)
            );
            let text = format!("{}\n{rest}", fingerprint(&[rest.as_bytes()]));
            let made = path.parent().map_or(Ok(()), std::fs::create_dir_all);
            if let Err(error) = made.and_then(|()| write_atomically(path, text.as_bytes(), Existing::Replace))
            {
                let why = why_unwritten(&error);
                out::notice(&format!(
                    "this match could not go on after a kill: cannot write {}: {why}",
                    path.display()
                ));
                self.path = None;
            }
        }
        self.due = Instant::now() + SHORTEST_REST.max(began.elapsed() * REST_FOR_A_WRITE);
    }

    pub fn remove(&self) {
        self.path.iter().for_each(|path| _ = std::fs::remove_file(path));
    }
}
