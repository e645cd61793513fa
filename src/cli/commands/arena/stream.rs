//! A match's games as lines of JSON.

use std::fs::File;
use std::io::{self, BufWriter, Read, Seek, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::arena::Logged;
use crate::cli::json::{ending_json, hand_json, moves_json};
use crate::cli::out;
use crate::interrupt;
use crate::problem::Problem;
use crate::record::PlayedTurn;
use crate::source::fingerprint;

pub fn is_output(path: &Path) -> bool {
    path == Path::new("-")
}

/// How much of a file's end is enough to know it by.
const TAIL_BYTES: u64 = 4096;

/// What a file held, so that no other is ever taken for it, and cut short.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Streamed {
    length: u64,
    tail: String,
    /// The bytes were yet to be written. They are the start of a game that had not been counted.
    #[serde(default)]
    is_promised: bool,
}

impl Streamed {
    /// How a file will begin whose first game is this one.
    pub fn promise(first: &Logged) -> Self {
        let mut start = game_json(first).to_string().into_bytes();
        start.truncate(TAIL_BYTES as usize);
        Self { length: start.len() as u64, tail: fingerprint(&[&start]), is_promised: true }
    }

    fn is_in(&self, path: &Path) -> bool {
        Self::of(path, self.length).is_ok_and(|now| now.tail == self.tail)
    }

    /// The first so many bytes of a file, or of nothing if it is a pipe or the like.
    fn of(path: &Path, length: u64) -> io::Result<Self> {
        if length == 0 || !path.is_file() {
            return Ok(Self::default());
        }
        let (mut file, mut tail) = (File::open(path)?, vec![0; length.min(TAIL_BYTES) as usize]);
        file.seek(io::SeekFrom::Start(length - tail.len() as u64))?;
        file.read_exact(&mut tail)?;
        Ok(Self { length, tail: fingerprint(&[&tail]), is_promised: false })
    }
}

pub enum Stream {
    Output,
    File { path: PathBuf, writer: BufWriter<File>, length: u64 },
}

fn unwritten(path: &Path, error: &io::Error) -> Problem {
    Problem::new(format!("cannot write {}: {error}", path.display())).help("give --stream another file")
}

/// It holds no seed, since an outside program may read it while the match goes on.
fn game_json(Logged { number, game, .. }: &Logged) -> Value {
    let rules = game.rules();
    let turn_json = |turn: &PlayedTurn<'_>| {
        json!({
            "seat": turn.before.mover().number(),
            "position": rules.position_text(&turn.thrown().turn().position),
            "throws": turn.casts().map(|cast| cast.shown.value()).collect::<Vec<_>>(),
            "hand": hand_json(&turn.thrown().turn().hand),
            "moves": moves_json(&turn.moves()),
        })
    };
    let mut line = ending_json(rules, game.verdict(), &game.turn().position, game.now().situation.forfeited);
    line["type"] = "game".into();
    line["game"] = (*number).into();
    line["players"] = game.entrants().iter().map(|entrant| entrant.name()).collect();
    line["turns"] = game.turns().iter().map(turn_json).collect();
    line
}

impl Stream {
    /// A match that goes on keeps the bytes that it had `streamed`. A new one wants a file with none.
    pub fn open(path: &Path, streamed: Option<&Streamed>) -> Result<Self, Problem> {
        if is_output(path) {
            return Ok(Self::Output);
        }
        let held = path.metadata().ok().filter(|file| file.is_file()).map_or(0, |file| file.len());
        let length = match streamed.filter(|streamed| streamed.length > 0) {
            Some(streamed) if streamed.is_promised && (held == 0 || streamed.is_in(path)) => 0,
            Some(streamed) if streamed.is_in(path) => streamed.length,
            None if held == 0 => 0,
            Some(_) => {
                let cause = format!("{} no longer holds the games that were streamed to it", path.display());
                return Err(Problem::new(cause).help(
                    "give --stream another file, or remove this one and run with --afresh and no --resume",
                ));
            }
            None => {
                let cause = format!("{} already exists", path.display());
                return Err(Problem::new(cause).help(
                    "if its match was stopped, add --resume to that same command; \
                     if not, give --stream another file, or remove this one first",
                ));
            }
        };
        let open = || {
            let mut file = File::options().write(true).create(true).truncate(false).open(path)?;
            if held > 0 {
                file.set_len(length)?;
                file.seek(io::SeekFrom::End(0))?;
            }
            Ok(Self::File { path: path.into(), writer: BufWriter::new(file), length })
        };
        open().map_err(|error| unwritten(path, &error))
    }

    pub fn add(&mut self, game: &Logged) -> Result<(), Problem> {
        let line = game_json(game).to_string();
        match self {
            Self::Output if out::is_closed() => return Err(interrupt::problem()),
            Self::Output => out::line(&line),
            Self::File { path, writer, length } => {
                writeln!(writer, "{line}").map_err(|error| unwritten(path, &error))?;
                *length += line.len() as u64 + 1;
            }
        }
        Ok(())
    }

    pub fn is_empty(&self) -> bool {
        matches!(self, Self::File { length: 0, .. })
    }

    /// Writes out what it holds.
    pub fn flush(&mut self) -> Result<Streamed, Problem> {
        let Self::File { path, writer, length } = self else { return Ok(Streamed::default()) };
        writer.flush().and_then(|()| Streamed::of(path, *length)).map_err(|error| unwritten(path, &error))
    }
}
