//! What a room has to show. It is in every language, so that any number can watch, and none of them waits for the room.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use thayam_core::board::{Seat, Seats};
use thayam_core::text::capitalised;
use thayam_game::entrant::Entrant;
use thayam_game::record::{Change, Game};
use thayam_session::{Action, Language, Permission};

use crate::error::ApiError;
use crate::json::{self, Seen};
use crate::role::AccessRole;
use crate::room::{GameStore, Room};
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
    may_resign: Vec<(Seat, Permission)>,
    /// The people on the board who have not given up.
    playing: Seats,
    /// For each seat, how often it has gone from one person to another.
    hand_overs: Vec<usize>,
    translations: BTreeMap<Language, Translation>,
}

impl Snapshot {
    /// What `earlier` has already put into words is used again, unless the log has been rewritten since.
    /// `version` must be greater than any that a page has seen of this game.
    pub fn take(room: &mut Room<impl GameStore>, earlier: Option<&Self>, version: u64) -> Self {
        let is_rewritten = std::mem::take(&mut room.is_log_rewritten);
        let earlier = earlier.filter(|_| !is_rewritten);
        let length = room.session.game().entries().len();
        let first_new = match earlier {
            Some(earlier) => earlier.seen.length.max(length.saturating_sub(KEPT_ENTRIES)),
            None => length.saturating_sub(FIRST_ENTRIES),
        };
        let translated = |language| {
            let earlier = earlier.map(|earlier| &earlier.translations[&language]);
            (language, Translation::new(language, room, earlier, first_new))
        };
        let now = room.session.game().now();
        let may_resign = |seat| (seat, room.session.permission(&Action::Resign(seat)));
        let people = now.rules.seats().filter(|&seat| !now.entrant(seat).is_machine());
        Self {
            seen: Seen { version, since: earlier.map_or(version, |earlier| earlier.seen.since), length },
            may_act: room.session.permission(&Action::Forced),
            may_undo: room.session.permission(&Action::Undo),
            may_resign: now.rules.seats().map(may_resign).collect(),
            playing: people.collect::<Seats>().without(now.referee_state.forfeited),
            hand_overs: hand_overs(room.session.real_game()),
            is_exercise: room.session.exercise().is_some(),
            translations: Language::all().map(translated).collect(),
        }
    }

    /// Refuses an action that was chosen at another moment of the game.
    pub fn require_current(&self, action: &json::Action, version: u64) -> Result<(), ApiError> {
        if version == self.seen.version || action.may_come_late() { Ok(()) } else { Err(ApiError::Stale) }
    }

    /// A seat's link is good only until this grows.
    pub fn hand_overs(&self, seat: Seat) -> usize {
        self.hand_overs.get(seat.index()).copied().unwrap_or(0)
    }

    /// Each person's seat and name.
    pub fn people(&self, language: Language) -> &[(Seat, String)] {
        &self.translations[&language].people
    }

    /// What is new to someone. `guests` has the seats whose links are in use, if any link may be.
    pub fn view(
        &self,
        language: Language,
        role: AccessRole,
        seen: Option<Seen>,
        guests: Option<Seats>,
    ) -> json::View {
        let translation = &self.translations[&language];
        let seen = seen.filter(|seen| seen.since == self.seen.since);
        let unseen = seen.map_or(FIRST_ENTRIES, |seen| self.seen.length.saturating_sub(seen.length));
        let entries = translation.entries.iter().skip(translation.entries.len().saturating_sub(unseen));
        let is_own = |&seat: &Seat| match role {
            AccessRole::Host => !guests.is_some_and(|guests| guests.has(seat)),
            guest => guest == AccessRole::Seat(seat),
        };
        let may_resign = self.may_resign.iter().filter(|&&(_, permission)| role.has(permission));
        json::View {
            seen: self.seen,
            board: if seen.is_none() { Some(json::Board::clone(&translation.board)) } else { None },
            entries: entries.map(|entry| json::Entry::clone(entry)).collect(),
            now: translation.now.clone(),
            is_host: role == AccessRole::Host,
            seat: role.seat_number(),
            may_act: role.has(self.may_act),
            may_undo: role.has(self.may_undo),
            own_seats: self.playing.filter(is_own).map(Seat::number).collect(),
            may_resign: may_resign.map(|(seat, _)| seat.number()).collect(),
            has_guests: guests.is_some(),
        }
    }
}

/// A person who gets a seat back from a machine is no other person.
fn hand_overs(game: &Game) -> Vec<usize> {
    let changes = game.entries().iter().filter(|entry| matches!(entry.change, Change::Entrant(_)));
    let seatings: Vec<&[Entrant]> = [&game.setup().entrants[..]]
        .into_iter()
        .chain(changes.map(|entry| &entry.after.entrants[..]))
        .collect();
    let of_seat = |seat: Seat| {
        let people =
            seatings.iter().filter_map(|entrants| entrants.get(seat.index())).filter(|one| !one.is_machine());
        let mut names: Vec<_> = people.map(Entrant::given_name).collect();
        names.dedup();
        names.len().saturating_sub(1)
    };
    game.rules().seats().map(of_seat).collect()
}

impl Translation {
    fn new(
        language: Language,
        room: &Room<impl GameStore>,
        earlier: Option<&Self>,
        first_new: usize,
    ) -> Self {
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
