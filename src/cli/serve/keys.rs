//! The secrets in links. All follow from one that is kept on disk, so they outlive the server.

use std::io::Write;
use std::path::PathBuf;

use serde::Deserialize;

use crate::board::{MAX_SEATS, Seat, Seats};
use crate::cli::folders;
use crate::problem::Problem;
use crate::source::fingerprint;

/// In hexadecimal digits, so 128 bits.
const KEY_LENGTH: usize = 32;

/// The name of a game's file, without its ending. It is only ever compared with those that are there.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize)]
pub struct GameId(pub String);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Host,
    Seat(Seat),
    Watcher,
}

impl Role {
    /// Whether it may act for one of these seats.
    pub fn is_among(self, seats: Seats) -> bool {
        match self {
            Self::Host => !seats.is_empty(),
            Self::Seat(seat) => seats.has(seat),
            Self::Watcher => false,
        }
    }
}

pub struct Keys(String);

/// Where the server keeps what is no part of a save.
fn folder() -> Result<PathBuf, Problem> {
    let no_home = || Problem::new("games cannot be kept: there is no home folder").help("set XDG_DATA_HOME");
    Ok(folders::data().ok_or_else(no_home)?.join("serve"))
}

/// By their hashes, so that the time taken tells nothing of where they differ.
fn are_same(one: &str, other: &str) -> bool {
    fingerprint(&[one.as_bytes()]) == fingerprint(&[other.as_bytes()])
}

impl Keys {
    pub fn open() -> Result<Self, Problem> {
        let (folder, path) = folder().map(|folder| (folder.clone(), folder.join("secret")))?;
        let open = || {
            std::fs::create_dir_all(&folder)?;
            if !path.metadata().is_ok_and(|file| file.len() >= KEY_LENGTH as u64) {
                // Only its owner can read a temporary file.
                let mut draft = tempfile::NamedTempFile::new_in(&folder)?;
                draft.write_all(fingerprint(&[&rand::random::<[u8; 32]>()]).as_bytes())?;
                draft.persist(&path)?;
            }
            std::fs::read_to_string(&path)
        };
        open().map(Self).map_err(|error| {
            Problem::new(format!("cannot keep {}: {error}", path.display()))
                .help("set XDG_DATA_HOME to a folder that can be written")
        })
    }

    fn key(&self, game: &str, role: Role) -> String {
        let role = match role {
            Role::Host => "host".into(),
            Role::Seat(seat) => seat.to_string(),
            Role::Watcher => "watcher".into(),
        };
        fingerprint(&[&self.0, game, &role].map(str::as_bytes))[..KEY_LENGTH].into()
    }

    pub fn of_host(&self) -> String {
        self.key("", Role::Host)
    }

    pub fn of_guest(&self, game: &GameId, role: Role) -> String {
        self.key(&game.0, role)
    }

    pub fn is_hosts(&self, key: &str) -> bool {
        are_same(key, &self.of_host())
    }

    pub fn guest_with(&self, key: &str, game: &GameId) -> Option<Role> {
        let mut roles = Seats::first(MAX_SEATS).map(Role::Seat).chain([Role::Watcher]);
        roles.find(|&role| are_same(key, &self.of_guest(game, role)))
    }
}
