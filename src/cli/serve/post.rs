//! What a room has to show. It is in every language, so that any number can watch, and none of them waits for the room.

use std::collections::VecDeque;
use std::sync::Arc;

use serde::Deserialize;
use serde_json::{Value, json};
use thayam_core::board::{Seat, Seats};

use super::keys::Role;
use super::room::Room;
use super::{drawing, scene};
use crate::cli::autosave::new_moment;
use crate::cli::language::During;
use crate::cli::language::{self, Language};

/// So many of the last entries of the log are posted, and a page that knows none of them gets so many.
const POSTED_ENTRIES: usize = 400;
const FIRST_ENTRIES: usize = 40;

/// Names what a room has posted. A later one is greater, even across a restart.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
pub struct Stamp(u64);

/// What a page has drawn already.
#[derive(Clone, Copy, Deserialize)]
pub struct Seen {
    pub stamp: Stamp,
    /// The stamp since which nothing has been taken back, and the entries of the log.
    since: Stamp,
    length: usize,
}

#[derive(Clone, Default)]
struct Telling {
    board: Arc<Value>,
    now: Value,
    entries: VecDeque<Arc<Value>>,
}

#[derive(Clone)]
pub struct Post {
    pub stamp: Stamp,
    since: Stamp,
    length: usize,
    pub people: Seats,
    actors: Seats,
    undoer: Seats,
    tellings: Vec<Telling>,
}

impl Post {
    pub fn new() -> Self {
        let (stamp, (people, actors, undoer)) = (Stamp(new_moment()), Default::default());
        let tellings = Language::all().map(|_| Telling::default()).collect();
        Self { stamp, since: stamp, length: 0, people, actors, undoer, tellings }
    }

    pub fn follow(&mut self, room: &mut Room) {
        let (game, entries) = (&room.game, room.game.entries());
        self.stamp = Stamp(new_moment());
        let is_afresh = room.kept_entries < self.length || self.tellings[0].board.is_null();
        if is_afresh {
            (self.since, self.length) = (self.stamp, entries.len().saturating_sub(FIRST_ENTRIES));
        }
        let first = self.length.max(entries.len().saturating_sub(POSTED_ENTRIES));
        for (telling, language) in self.tellings.iter_mut().zip(Language::all()) {
            language.during(|| {
                if is_afresh {
                    *telling = Telling { board: drawing::board(game.rules()).into(), ..Telling::default() };
                }
                let told = (first..entries.len())
                    .map(|index| scene::entry(&entries[index], index, room.is_shared).into());
                telling.entries.extend(told);
                telling.entries.drain(..telling.entries.len().saturating_sub(POSTED_ENTRIES));
                telling.now = scene::now(game, &room.choices, room.is_shared);
                telling.now["aside"] = room.notices();
            });
        }
        (self.people, self.actors, self.undoer) = (room.people(), room.actors(), room.undoer());
        (self.length, room.kept_entries) = (entries.len(), entries.len());
    }

    fn telling(&self) -> &Telling {
        &self.tellings[Language::all().position(|language| language == language::in_use()).unwrap_or(0)]
    }

    pub fn name_of(&self, seat: Seat) -> Value {
        self.telling().now["seats"][seat.index()]["name"].clone()
    }

    /// What is new to someone, in the language in use.
    pub fn view(&self, role: Role, seen: Option<Seen>) -> Value {
        let (telling, seen) = (self.telling(), seen.filter(|seen| seen.since == self.since));
        let unseen = seen.map_or(FIRST_ENTRIES, |seen| self.length.saturating_sub(seen.length));
        let entries = telling.entries.iter().skip(telling.entries.len().saturating_sub(unseen));
        json!({
            "stamp": self.stamp.0,
            "since": self.since.0,
            "length": self.length,
            "board": seen.is_none().then(|| &*telling.board),
            "entries": entries.map(|entry| &**entry).collect::<Vec<_>>(),
            "now": telling.now,
            "isHost": role == Role::Host,
            "seat": if let Role::Seat(seat) = role { Some(seat.number()) } else { None },
            "mayAct": role.is_among(self.actors),
            "mayUndo": role.is_among(self.undoer),
        })
    }
}
