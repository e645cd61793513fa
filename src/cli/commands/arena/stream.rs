//! A match's games as lines of JSON.
//!
//! A kill leaves more games in the file than the checkpoint has counted. The resumed match plays those
//! again, and checks them against the file instead of cutting it. So a file that turns out to be
//! another match's has lost nothing.

use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use thayam_core::interrupt;
use thayam_core::problem::Problem;
use thayam_core::{message, problem};
use thayam_files::lock::lockable;
use thayam_game::entrant::Entrant;
use thayam_lab::arena::{Logged, Match};

use super::game_line;
use super::outputs::is_output;
use crate::cli::out;

/// The start of a file: the games that a match has counted.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Streamed {
    length: u64,
    checksum: u32,
    /// The match was not killed, so it wrote nothing after these.
    is_all: bool,
}

impl Streamed {
    pub fn is_empty(&self) -> bool {
        self.length == 0
    }

    fn add(&mut self, bytes: &[u8]) {
        let mut hasher = crc32fast::Hasher::new_with_initial(self.checksum);
        hasher.update(bytes);
        self.checksum = hasher.finalize();
        self.length += bytes.len() as u64;
    }
}

/// A match that goes on from where it was stopped.
pub struct Resumed<'a> {
    pub contest: &'a Match,
    pub streamed: Streamed,
    pub games_left: u64,
}

pub enum GameStream {
    Output,
    File(StreamFile),
}

pub struct StreamFile {
    path: PathBuf,
    writer: BufWriter<File>,
    /// A pipe or a device can be neither synced nor read again.
    is_ordinary: bool,
    streamed: Streamed,
    /// The bytes after `streamed` that the file holds already.
    unchecked: u64,
}

fn unwritten(path: &Path, error: &io::Error) -> Problem {
    problem!("cli-cannot-write", "cannot write {file}: {why}", file = path.display(), why = error)
        .help(message!("cli-stream-another", "give --stream another file"))
}

fn not_this_match(path: &Path) -> Problem {
    problem!(
        "cli-stream-changed",
        "{file} no longer holds the games that were streamed to it, or not only those",
        file = path.display()
    )
    .help(message!(
        "cli-stream-afresh",
        "give --stream another file, or remove this one and run with --afresh and no --resume"
    ))
}

impl GameStream {
    /// A match that is `resumed` keeps its games. A new one wants a file with nothing in it, unless forced.
    pub fn open(
        path: &Path,
        resumed: Option<Resumed<'_>>,
        is_forced: bool,
        could_resume: bool,
    ) -> Result<Self, Problem> {
        if is_output(path) {
            return Ok(Self::Output);
        }
        let failed = |error: io::Error| unwritten(path, &error);
        if let Some(resumed) = &resumed
            && resumed.streamed.length > 0
            && !path.exists()
        {
            return Err(not_this_match(path));
        }
        let mut stream = StreamFile::open(path).map_err(failed)?;
        match resumed {
            _ if !stream.is_ordinary => {}
            Some(resumed) => {
                if !stream.take_up(&resumed).map_err(failed)? {
                    return Err(not_this_match(path));
                }
            }
            None if stream.unchecked == 0 || is_forced => stream.cut(0).map_err(failed)?,
            None => {
                let mut remedy = message!(
                    "cli-stream-or-force",
                    "give --stream another file, or add --force to replace this one"
                );
                if could_resume {
                    remedy = message!(
                        "cli-stream-resume",
                        "add --resume to go on with its match; otherwise {remedy}",
                        remedy
                    );
                }
                return Err(
                    problem!("cli-file-exists", "{file} already exists", file = path.display()).help(remedy)
                );
            }
        }
        Ok(Self::File(stream))
    }

    pub fn add(&mut self, contest: &Match, game: &Logged) -> Result<(), Problem> {
        let mut line = game_line::of(contest, game);
        match self {
            Self::Output if out::is_closed() => return Err(interrupt::problem()),
            Self::Output => out::line(&line.to_string()),
            Self::File(file) => {
                // In a pipe, the mark could not be put right later.
                if file.is_ordinary {
                    line["void"] = false.into();
                }
                file.add(format!("{line}\n").as_bytes())?;
            }
        }
        Ok(())
    }

    /// Marks the games so far in which any of these played.
    pub fn mark_void(&mut self, names: &[&str]) -> Result<(), Problem> {
        match self {
            Self::File(file) if file.is_ordinary && !names.is_empty() => {
                file.mark_void(names).map_err(|error| unwritten(&file.path, &error))
            }
            _ => Ok(()),
        }
    }

    /// Puts the games so far on the disk, so that a checkpoint may count on them.
    pub fn sync(&mut self, is_last: bool) -> Result<Streamed, Problem> {
        let Self::File(file) = self else { return Ok(Streamed::default()) };
        let failed = |error: io::Error| unwritten(&file.path, &error);
        file.writer.flush().map_err(failed)?;
        if !file.is_ordinary {
            return Ok(Streamed::default());
        }
        file.writer.get_ref().sync_data().map_err(failed)?;
        Ok(Streamed { is_all: is_last && file.unchecked == 0, ..file.streamed })
    }

    /// Fails if the match is over, and the file goes on.
    pub fn check_end(&self) -> Result<(), Problem> {
        match self {
            Self::File(file) if file.unchecked > 0 => Err(problem!(
                "cli-stream-holds-more",
                "{file} holds more than this match's games",
                file = file.path.display()
            )
            .help(message!("cli-stream-left", "they come first in it, and it was left as it was"))),
            _ => Ok(()),
        }
    }
}

impl StreamFile {
    fn open(path: &Path) -> io::Result<Self> {
        let is_ordinary = path.is_file() || !path.exists();
        let file = lockable().read(is_ordinary).create(true).open(path)?;
        // On Windows a lock would keep out those who read the stream as it grows.
        if cfg!(unix) && is_ordinary && matches!(file.try_lock(), Err(std::fs::TryLockError::WouldBlock)) {
            return Err(io::Error::other("another match is streaming to it"));
        }
        let unchecked = if is_ordinary { file.metadata()?.len() } else { 0 };
        let writer = BufWriter::new(file);
        Ok(Self { path: path.into(), writer, is_ordinary, streamed: Streamed::default(), unchecked })
    }

    /// Shortens the file so that `unchecked` bytes follow what is `streamed`.
    fn cut(&mut self, unchecked: u64) -> io::Result<()> {
        if unchecked < self.unchecked {
            self.writer.get_ref().set_len(self.streamed.length + unchecked)?;
            self.unchecked = unchecked;
        }
        self.writer.seek(SeekFrom::Start(self.streamed.length)).map(drop)
    }

    /// Goes to where the match was stopped. It is false, with the file untouched, if the file is not that match's.
    fn take_up(&mut self, Resumed { contest, streamed, games_left }: &Resumed<'_>) -> io::Result<bool> {
        let mut reader = BufReader::new(self.writer.get_ref());
        let mut counted = reader.by_ref().take(streamed.length);
        let mut line = Vec::new();
        while counted.read_until(b'\n', &mut line)? > 0 {
            game_line::unmark(&mut line);
            self.streamed.add(&line);
            line.clear();
        }
        if (self.streamed.length, self.streamed.checksum) != (streamed.length, streamed.checksum) {
            return Ok(false);
        }
        self.unchecked -= streamed.length;
        let mut whole_lines = 0;
        let mut bytes_in_whole_lines = 0;
        while reader.read_until(b'\n', &mut line)? > 0 && line.ends_with(b"\n") {
            if streamed.is_all || !is_game_of(contest, &line) {
                return Ok(false);
            }
            whole_lines += 1;
            bytes_in_whole_lines += line.len() as u64;
            line.clear();
        }
        // What is left in `line` was torn by the kill. After a power cut it may be zeros.
        let follows_a_game = streamed.length + bytes_in_whole_lines > 0;
        let is_torn_game = line.is_empty() || (follows_a_game && matches!(line[0], b'{' | 0));
        if contest.entrants.iter().any(Entrant::is_external_bot) {
            // An outside program gets new dice, so the games that were not counted will not come again.
            if whole_lines > *games_left || !(is_torn_game || line.starts_with(b"{\"forfeits\":")) {
                return Ok(false);
            }
            self.cut(0)?;
        } else if is_torn_game {
            self.cut(bytes_in_whole_lines)?;
        } else {
            self.cut(self.unchecked)?;
        }
        Ok(true)
    }

    fn add(&mut self, line: &[u8]) -> Result<(), Problem> {
        let failed = |error: io::Error| unwritten(&self.path, &error);
        let (known, new) = line.split_at(self.unchecked.min(line.len() as u64) as usize);
        let mut found = vec![0; known.len()];
        self.writer.get_ref().read_exact(&mut found).map_err(failed)?;
        if found != known {
            return Err(not_this_match(&self.path));
        }
        self.unchecked -= known.len() as u64;
        self.writer.write_all(new).map_err(failed)?;
        self.streamed.add(line);
        Ok(())
    }

    fn mark_void(&mut self, names: &[&str]) -> io::Result<()> {
        self.writer.rewind()?;
        let mut places = Vec::new();
        let mut line_start = 0;
        for line in BufReader::new(self.writer.get_ref()).take(self.streamed.length).split(b'\n') {
            let line = line?;
            if game_line::players(&line).unwrap_or_default().iter().any(|name| names.contains(&name.as_str()))
            {
                places.extend(game_line::place_of_mark(&line).map(|place| line_start + place as u64));
            }
            line_start += line.len() as u64 + 1;
        }
        for place in places {
            self.writer.seek(SeekFrom::Start(place))?;
            self.writer.write_all(game_line::VOID.as_bytes())?;
        }
        self.writer.flush()
    }
}

fn is_game_of(contest: &Match, line: &[u8]) -> bool {
    let is_entered = |name: &String| contest.entrants.iter().any(|entrant| *name == entrant.name);
    game_line::players(line).is_some_and(|players| players.iter().all(is_entered))
}
