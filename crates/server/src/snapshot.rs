//! What a room has to show. It is in every language, so that any number can watch, and none of them waits for the room.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use thayam_core::board::Seat;
use thayam_core::text::capitalised;
use thayam_session::{Action, Language, Permission};
use thayam_store::unique_millis;

use crate::json::{self, Seen};
use crate::keys::AccessRole;
use crate::room::Room;
use crate::{drawing, scene};

/// So many of the last entries of the log are kept, and a page that knows none of them gets so many.
const KEPT_ENTRIES: usize = 400;
const FIRST_ENTRIES: usize = 40;

/// The part of a snapshot that is in one language.
struct Translation {
    board: Arc<json::Board>,
    entries: VecDeque<Arc<json::Entry>>,
    now: json::Now,
    /// The people of the real game.
    people: Vec<(Seat, String)>,
}

pub struct Snapshot {
    pub seen: Seen,
    pub is_exercise: bool,
    may_act: Permission,
    may_undo: Permission,
    may_resign: Permission,
    translations: BTreeMap<Language, Translation>,
}

impl Snapshot {
    /// What `earlier` has already put into words is used again, unless the log has been rewritten since.
    pub fn take(room: &mut Room, earlier: Option<&Self>) -> Self {
        let is_rewritten = std::mem::take(&mut room.is_log_rewritten);
        let earlier = earlier.filter(|_| !is_rewritten);
        let version = unique_millis();
        let length = room.session.game().entries().len();
        let first_new = match earlier {
            Some(earlier) => earlier.seen.length.max(length.saturating_sub(KEPT_ENTRIES)),
            None => length.saturating_sub(FIRST_ENTRIES),
        };
        let translated = |language| {
            let earlier = earlier.map(|earlier| &earlier.translations[&language]);
            (language, Translation::new(language, room, earlier, first_new))
        };
        Self {
            seen: Seen { version, since: earlier.map_or(version, |earlier| earlier.seen.since), length },
            may_act: room.session.permission(&Action::Forced),
            may_undo: room.session.permission(&Action::Undo),
            may_resign: room.session.permission(&Action::Resign(room.session.game().now().mover())),
            is_exercise: room.session.exercise().is_some(),
            translations: Language::all().map(translated).collect(),
        }
    }

    /// Each person's seat and name.
    pub fn people(&self, language: Language) -> &[(Seat, String)] {
        &self.translations[&language].people
    }

    /// What is new to someone.
    pub fn view(
        &self,
        language: Language,
        role: AccessRole,
        seen: Option<Seen>,
        has_guests: bool,
    ) -> json::View {
        let translation = &self.translations[&language];
        let seen = seen.filter(|seen| seen.since == self.seen.since);
        let unseen = seen.map_or(FIRST_ENTRIES, |seen| self.seen.length.saturating_sub(seen.length));
        let entries = translation.entries.iter().skip(translation.entries.len().saturating_sub(unseen));
        json::View {
            seen: self.seen,
            board: if seen.is_none() { Some(json::Board::clone(&translation.board)) } else { None },
            entries: entries.map(|entry| json::Entry::clone(entry)).collect(),
            now: translation.now.clone(),
            is_host: role == AccessRole::Host,
            seat: if let AccessRole::Seat(seat) = role { Some(seat.number()) } else { None },
            may_act: role.has(self.may_act),
            may_undo: role.has(self.may_undo),
            may_resign: role.has(self.may_resign),
            has_guests,
        }
    }
}

impl Translation {
    fn new(language: Language, room: &Room, earlier: Option<&Self>, first_new: usize) -> Self {
        let game = room.session.game();
        let mut entries = earlier.map(|earlier| earlier.entries.clone()).unwrap_or_default();
        for (index, entry) in game.entries().iter().enumerate().skip(first_new) {
            entries.push_back(Arc::new(scene::entry(room.names(language, &entry.after), entry, index)));
        }
        entries.drain(..entries.len().saturating_sub(KEPT_ENTRIES));
        let board = match earlier {
            Some(earlier) => earlier.board.clone(),
            None => Arc::new(drawing::board(language, game.rules())),
        };
        let real = room.names(language, room.session.real_game().now());
        let people = real.rules.seats().filter(|&seat| real.is_person(seat));
        Self {
            board,
            entries,
            now: scene::now(room.names(language, game.now()), game, &room.choices, room.notices(language)),
            people: people.map(|seat| (seat, capitalised(&real.listed(seat)))).collect(),
        }
    }
}
