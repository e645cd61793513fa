//! A match's games as lines of JSON.

use std::fs::File;
use std::io::{self, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::arena::Logged;
use crate::cli::json::{ending_json, hand_json, moves_json};
use crate::cli::out;
use crate::interrupt;
use crate::problem::Problem;
use crate::record::PlayedTurn;

pub fn is_output(path: &Path) -> bool {
    path == Path::new("-")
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
    pub fn open(path: &Path, streamed: Option<u64>) -> Result<Self, Problem> {
        if is_output(path) {
            return Ok(Self::Output);
        }
        let held = path.metadata().ok().filter(|file| file.is_file()).map_or(0, |file| file.len());
        let length = match streamed {
            Some(streamed) if held >= streamed => streamed,
            None if held == 0 => 0,
            Some(_) if !path.is_file() && path.exists() => 0,
            Some(_) => {
                let cause = format!("{} no longer holds the games that were streamed to it", path.display());
                return Err(Problem::new(cause).help("start again with --afresh"));
            }
            None => {
                let cause = format!("{} already exists", path.display());
                return Err(Problem::new(cause).help("give --stream another file, or remove this one first"));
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

    /// Writes out what it holds, and gives the bytes of its file.
    pub fn flush(&mut self) -> Result<u64, Problem> {
        match self {
            Self::Output => Ok(0),
            Self::File { path, writer, length } => {
                writer.flush().map(|()| *length).map_err(|error| unwritten(path, &error))
            }
        }
    }
}
