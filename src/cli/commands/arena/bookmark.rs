//! Where a match has got to, kept in the cache so that it can go on after a kill.
//!
//! The file is named for all that the result depends on. Its lines are a checksum, a [`Heading`] and the books.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use crate::arena::{Books, Match};
use crate::cli::args::Arena;
use crate::cli::{desk, out, tables};
use crate::source::fingerprint;
use crate::writing::{Existing, why_unwritten, write_atomically};

const SHORTEST_REST: Duration = Duration::from_secs(1);
/// Between two writes, so many times as long goes by as the last one took.
const REST_FOR_A_WRITE: u32 = 20;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Heading {
    pub seed: u64,
    /// The bytes that had been streamed.
    pub streamed: u64,
    /// The games that had been saved.
    pub saved: usize,
}

pub struct Bookmark {
    /// There is none if it cannot be kept.
    path: Option<PathBuf>,
    due: Instant,
}

impl Bookmark {
    pub fn of(contest: &Match, arena: &Arena, no_table: bool) -> Self {
        let stream = arena.stream.as_ref().map(std::path::absolute).and_then(Result::ok);
        let terms =
            (contest.games, arena.sample.seed, contest.is_without_luck, contest.question, no_table, stream);
        let mut parts = vec![
            format!("{terms:?}"),
            env!("CARGO_PKG_VERSION").into(),
            contest.judge.rules.spec().fingerprint(),
        ];
        for entrant in &contest.entrants {
            parts.extend([entrant.name.clone(), desk::argument(entrant)]);
            parts
                .extend(entrant.its_script().into_iter().flat_map(|script| script.texts()).map(String::from));
        }
        let name = fingerprint(&parts.iter().map(String::as_bytes).collect::<Vec<_>>());
        let path = tables::folders().map(|folders| folders.cache_dir().join("matches").join(&name[..32]));
        Self { path, due: Instant::now() + SHORTEST_REST }
    }

    pub fn read(&self, contest: &Match) -> Option<(Heading, Books)> {
        let text = std::fs::read_to_string(self.path.as_ref()?).ok()?;
        let read = || {
            let (_, rest) =
                text.split_once('\n').filter(|(sum, rest)| *sum == fingerprint(&[rest.as_bytes()]))?;
            let (heading, books) = rest.split_once('\n')?;
            Some((serde_json::from_str(heading).ok()?, Books::taken_up(books, contest)?))
        };
        read().or_else(|| {
            out::notice("the record of where this match was stopped is damaged, so it starts again");
            None
        })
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
            let rest = format!("{}\n{}", serde_json::json!(heading), books.written(&contest.judge.rules));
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
