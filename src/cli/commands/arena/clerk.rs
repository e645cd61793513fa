//! Writes what a match leaves behind as it goes: saves, the stream, and its bookmark.

use std::time::{Duration, Instant};

use super::bookmark::{Bookmark, Heading};
use super::stream::{Stream, Streamed};
use crate::arena::{Books, Logged, Match, Steward};
use crate::cli::args::{Arena, SaveKind};
use crate::cli::ctrl_c::CTRL_C;
use crate::cli::out;
use crate::problem::Problem;
use crate::statistics::WIN;
use crate::text::printable;
use crate::writing::{Existing, free_path};

const PATIENCE: Duration = Duration::from_secs(15);

pub struct Clerk<'a> {
    pub contest: &'a Match,
    pub arena: &'a Arena,
    pub bookmark: Bookmark,
    pub stream: Option<Stream>,
    /// How many games were saved before the match was last stopped; the files since; what ended the saving.
    pub saved_earlier: usize,
    pub saved: Vec<String>,
    pub unsaved: Option<Problem>,
    /// When the match began, until it has been said who holds it up.
    pub began: Option<Instant>,
}

impl SaveKind {
    fn is_kind_of(self, Logged { game, points, .. }: &Logged) -> bool {
        match self {
            Self::Losses => *points == Some(0),
            Self::Wins => *points == Some(WIN),
            Self::Forfeits => !game.now().situation.forfeited.is_empty(),
            Self::Undecided => game.now().situation.is_undecided(),
            Self::All => true,
        }
    }
}

impl Clerk<'_> {
    fn kind_to_save(&self) -> Option<SaveKind> {
        let has_room = self.saved_earlier + self.saved.len() < self.arena.save_most.into();
        self.arena.save.filter(|_| has_room && self.unsaved.is_none())
    }

    fn save(&mut self, Logged { number, game, .. }: &Logged) -> Result<(), Problem> {
        let folder = &self.arena.save_to;
        std::fs::create_dir_all(folder).map_err(|error| {
            Problem::new(format!("cannot make the folder {}: {error}", folder.display()))
                .help("choose another with --save-to")
        })?;
        let path =
            free_path(|copy| folder.join(format!("seed-{}-game-{number}{copy}.toml", self.contest.seed)));
        game.write(&path, Existing::Keep)?;
        self.saved.push(printable(&path.to_string_lossy()));
        Ok(())
    }

    pub fn write_bookmark(&mut self, books: &Books) -> Result<(), Problem> {
        let streamed = self.stream.as_mut().map(Stream::flush).transpose()?.unwrap_or_default();
        self.write_bookmark_with(streamed, books);
        Ok(())
    }

    fn write_bookmark_with(&mut self, streamed: Streamed, books: &Books) {
        let heading =
            Heading { seed: self.contest.seed.0, streamed, saved: self.saved_earlier + self.saved.len() };
        self.bookmark.write(heading, books, self.contest);
    }
}

impl Steward for Clerk<'_> {
    fn wants_games(&self) -> bool {
        self.stream.is_some() || self.kind_to_save().is_some()
    }

    fn see(&mut self, game: &Logged, books: &Books) -> Result<(), Problem> {
        // A file is known again only by what the bookmark says of it, so the bookmark must say it first.
        if self.stream.as_ref().is_some_and(Stream::is_empty) {
            self.write_bookmark_with(Streamed::promise(game), books);
        }
        if self.kind_to_save().is_some_and(|kind| kind.is_kind_of(game)) {
            self.unsaved = self.save(game).err();
        }
        self.stream.as_mut().map_or(Ok(()), |stream| stream.add(game))
    }

    fn note(&mut self, books: &Books, is_last: bool) -> Result<(), Problem> {
        if self.began.is_some_and(|began| began.elapsed() > PATIENCE)
            && let Some((entrant, times)) = books.slowest()
        {
            let name = &self.contest.entrants[entrant.0].name;
            out::notice(&format!(
                "{name} takes most of the time: its games are {times:.0} times as slow as the others"
            ));
            self.began = None;
        }
        if is_last && !CTRL_C.is_raised() {
            self.stream.as_mut().map(Stream::flush).transpose()?;
        } else if is_last || self.bookmark.is_due() {
            self.write_bookmark(books)?;
        }
        Ok(())
    }
}
