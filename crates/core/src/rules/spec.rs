//! A rule set with every key settled: how it is read, and how it is written again.

use std::ops::RangeInclusive;

use super::choices::{Barriers, EntryCuts, Gate, Loss, StackMoves, StackSpends, Stacks};
use super::keys::{Key, Sentence, with_keys};
use super::layers::Layers;
use super::read_board::BoardSpec;
use super::read_dice;
use super::to_toml::{ToToml, throws_of_long_dice};
use super::tracks::{OtherTracks, Tracks};
use super::value::TomlValue;
use crate::board::{Edge, Grid, MAX_PIECES, MAX_SEATS, Seat, Seats, Square, Step};
use crate::dice::{Face, LongDice, Throw, Throws};
use crate::edition::{Edition, Fix, KEYS_ALWAYS_WRITTEN};
use crate::message;
use crate::message::with_article;
use crate::position::Piece;
use crate::problem::Problem;
use crate::source::{Script, ScriptMeaning, fingerprint};

/// What the scripts do that bears on how the keys are read.
#[derive(Clone, Copy)]
pub struct ScriptNeeds {
    /// Any throw may then be in a hand.
    pub adds_throws: bool,
    pub reads_faces: bool,
}

pub(super) const MAX_REPEAT_LIMIT: usize = 12;
pub(super) const MAX_TRIES: usize = 9;

macro_rules! declare_spec {
    (
        fields { $(
            $key:ident = $path:literal => $field:ident: $kind:ty,
            default $default:literal, read $reader:ident($($limit:expr),*), said $how:ident $sentence:tt;
        )+ }
        indirect $indirect:tt
    ) => {
        /// The value of every key.
        #[derive(Clone, Debug, PartialEq)]
        pub struct Spec {
            pub scripts: Vec<Script>,
            /// That of the scripts, once they have been compiled.
            pub meaning: ScriptMeaning,
            /// It is an earlier one only for rules from a save, and only if they then play differently.
            pub edition: Edition,
            $(pub $field: $kind,)+
        }

        impl Spec {
            /// Reads each key.
            pub fn read(layers: &Layers, scripts: ScriptNeeds) -> Result<Self, Problem> {
                let reader = KeyReader::new(layers, scripts)?;
                Ok(Self {
                    scripts: layers.scripts.clone(),
                    meaning: ScriptMeaning::default(),
                    edition: layers.edition,
                    $($field: reader.$reader(Key::$key $(, $limit)*)?,)+
                })
            }

            /// Each key that has a field, with its value as TOML.
            pub fn values(&self) -> Vec<(Key, String)> {
                vec![$((Key::$key, self.$field.to_toml_with(&self.faces)),)+]
            }
        }
    };
}
with_keys!(declare_spec);

impl Spec {
    /// The keys of a bundled game, with no script compiled.
    pub fn bundled(name: &str) -> Result<Self, Problem> {
        Self::read(&Layers::bundled(name)?, ScriptNeeds { adds_throws: true, reads_faces: false })
    }

    /// The rules as one TOML file that stands alone, but for `script`.
    pub fn flattened(&self) -> String {
        let mut lines = String::new();
        for (key, value) in self.values() {
            if let (Key::Throws, Some(long)) = (key, &self.long_dice) {
                lines += &throws_of_long_dice(long, &self.faces);
            } else if value != key.default_toml() || KEYS_ALWAYS_WRITTEN.contains(&key.path()) {
                lines += &format!("{} = {value}\n", key.path());
            }
        }
        lines
    }

    /// The id of each [`Sentence::Alone`] that holds for these rules.
    pub fn lone_sentences(&self) -> Vec<&'static str> {
        let mut ids = Vec::new();
        for (key, value) in self.values() {
            if let Some(Sentence::Alone(id)) = key.sentence()
                && value != key.default_toml()
            {
                ids.push(id);
            }
        }
        ids
    }

    /// The edition that a save must name to get these rules back.
    pub fn saved_edition(&self) -> Edition {
        self.scripts.first().map_or(self.edition, |script| script.edition)
    }

    /// The steps that are given for a seat's pieces to begin on.
    pub fn start_steps_of(&self, seat: Seat) -> &[Step] {
        self.start_steps.get(seat.index()).or(self.start_steps.first()).map_or(&[], Vec::as_slice)
    }

    pub fn tracks(&self) -> Tracks {
        Tracks::new(self.grid, &self.track, &self.other_tracks)
    }

    /// Whether a turn cannot end while a throw can be played.
    #[inline]
    pub fn is_compulsory(&self) -> bool {
        self.compulsory | self.most_throws
    }

    /// Whether the number of pieces on a square bears on any move.
    pub fn counts_pieces(&self) -> bool {
        self.stacks != Stacks::None
            || self.barriers != Barriers::None
            || self.square_limit > 0
            || self.entry_cuts != EntryCuts::Unsafe
    }

    /// Whether reaching the limit on repeat throws loses those before it too.
    pub fn limit_loses_hand(&self) -> bool {
        self.limit_loses == Loss::Hand && !self.throw_by_throw
    }

    /// Whether there are squares in `board.join`, which a seat's own pieces may always share.
    pub fn shares_join_squares(&self) -> bool {
        !self.join_squares.is_empty() && (self.twins || self.edition.has(Fix::SharedJoinSquares))
    }

    pub fn is_odd_for_gatti(&self, piece: Piece, throw: Throw) -> bool {
        self.gatti && piece.is_twin() && throw.value() % 2 == 1
    }

    /// Whether a piece can cut another, going by whether each is a twin.
    #[inline]
    pub fn can_cut(&self, by_twins: bool, victim: Piece) -> bool {
        by_twins == victim.is_twin() || (by_twins && self.gatti)
    }

    /// A hash of all that can affect play. Comments cannot, nor can names that no hook reads.
    pub fn fingerprint(&self) -> String {
        // Who starts is part of a position, and two seats take turns in the same way in either direction.
        let mut nameless =
            Self { highest_starts: false, clockwise: self.clockwise && self.seats > 2, ..self.clone() };
        if !self.meaning.may_read_name {
            nameless.name.clear();
        }
        if !self.meaning.may_read_throw_names {
            for face in &mut nameless.faces {
                face.name = None;
            }
        }
        let mut toml = nameless.flattened();
        if self.edition != Edition::Current {
            toml += &format!("edition = {}", self.edition.number());
        }
        fingerprint(&[toml.as_bytes(), self.meaning.hash.as_bytes()])
    }
}

/// Reads one key at a time. The board and the dice come first, since other keys must fit them.
struct KeyReader<'a> {
    layers: &'a Layers,
    board: BoardSpec,
    faces: Vec<Face>,
    long_dice: Option<LongDice>,
    /// The throws that a hand can hold besides those of the dice.
    others: Throws,
}

impl<'a> KeyReader<'a> {
    fn new(layers: &'a Layers, scripts: ScriptNeeds) -> Result<Self, Problem> {
        let board = BoardSpec::read(layers)?;
        let (faces, long_dice) = read_dice::dice(layers, scripts.reads_faces)?;
        let others = if scripts.adds_throws { Throws::ALL.usual() } else { Throws::NONE };
        Ok(Self { layers, board, faces, long_dice, others })
    }

    fn flag(&self, key: Key) -> Result<bool, Problem> {
        self.layers.value(key)?.flag(key.path())
    }

    fn name(&self, key: Key) -> Result<String, Problem> {
        self.layers.value(key)?.name(key.path())
    }

    fn grid(&self, _: Key) -> Result<Grid, Problem> {
        Ok(self.board.grid)
    }

    fn faces(&self, _: Key) -> Result<Vec<Face>, Problem> {
        Ok(self.faces.clone())
    }

    fn long_dice(&self, _: Key) -> Result<Option<LongDice>, Problem> {
        Ok(self.long_dice.clone())
    }

    fn safe(&self, _: Key) -> Result<Vec<Square>, Problem> {
        self.board.safe(self.layers)
    }

    fn squares(&self, key: Key) -> Result<Vec<Square>, Problem> {
        self.board.squares(&self.layers.value(key)?)
    }

    fn jumps(&self, key: Key) -> Result<Vec<(Square, Square)>, Problem> {
        self.board.jumps(&self.layers.value(key)?)
    }

    fn track(&self, _: Key) -> Result<Vec<Square>, Problem> {
        Ok(self.board.track.clone())
    }

    fn other_tracks(&self, _: Key) -> Result<OtherTracks, Problem> {
        Ok(self.board.other_tracks.clone())
    }

    /// One list for all seats, or one for each; or none.
    fn start_steps(&self, key: Key) -> Result<Vec<Vec<Step>>, Problem> {
        let written = self.layers.value(key)?;
        if written.items().is_empty() {
            return Ok(Vec::new());
        }
        if !written.items().iter().all(TomlValue::is_list) {
            return Ok(vec![self.steps(&written)?]);
        }
        let seats = self.whole(Key::Count, 2..=MAX_SEATS)?;
        if !(seats..=MAX_SEATS).contains(&written.items().len()) {
            let cause = message!(
                "wrong-seat-count",
                "the rules are for {seats} seats, not {count}",
                seats,
                count = written.items().len()
            );
            return Err(written.problem(cause).help(message!(
                "give-each-a-start",
                "give one list of steps for each seat, or one list for all"
            )));
        }
        written.items().iter().map(|list| self.steps(list)).collect()
    }

    fn steps(&self, list: &TomlValue) -> Result<Vec<Step>, Problem> {
        let items = list.items();
        if let Some(extra) = items.get(MAX_PIECES) {
            return Err(extra
                .problem(message!(
                    "too-many-start-steps",
                    "a seat has at most {max_pieces} pieces",
                    max_pieces = MAX_PIECES
                ))
                .help(message!("give-one-step-each", "give one step for each")));
        }
        items
            .iter()
            .map(|item| {
                Ok(Step(item.whole(message!("a-step", "a step"), 0..=self.board.track.len() - 1)? as u8))
            })
            .collect()
    }

    fn gate_step(&self, key: Key) -> Result<Option<Step>, Problem> {
        let step = self.layers.get(key).map(|step| step.whole(key.path(), 1..=self.board.track.len() - 1));
        Ok(step.transpose()?.map(|step| Step(step as u8)))
    }

    fn seats(&self, key: Key, limits: RangeInclusive<usize>) -> Result<usize, Problem> {
        let written = self.layers.value(key)?;
        let seats = written.whole(key.path(), limits)?;
        if Seats::first(seats).all(|seat| self.board.tracks.at(Edge::of(seat, seats)).is_some()) {
            return Ok(seats);
        }
        let why = match &self.board.other_tracks {
            OtherTracks::Turned => {
                message!(
                    "board-turns-half-way",
                    "{grid} board can only be turned half way round",
                    grid = with_article(self.board.grid.files.into(), self.board.grid)
                )
            }
            OtherTracks::Given(_) => message!("too-few-tracks", "board.other_tracks gives too few"),
            _ => message!("mirror-gives-one", "a mirror gives only one more"),
        };
        Err(written
            .problem(message!(
                "no-tracks-for-seats",
                "this board has no tracks for {seats} seats: {why}",
                seats,
                why
            ))
            .help(message!("seat-fewer", "seat fewer, or give each its track in board.other_tracks")))
    }

    fn whole(&self, key: Key, limits: RangeInclusive<usize>) -> Result<usize, Problem> {
        self.layers.value(key)?.whole(key.path(), limits)
    }

    fn throws(&self, key: Key) -> Result<Throws, Problem> {
        read_dice::moving_throws(key, &self.layers.value(key)?, &self.faces, self.others)
    }

    /// Pieces that start on the board never enter, so these throws need not be on the dice.
    fn entry_throws(&self, key: Key) -> Result<Throws, Problem> {
        let others = if self.flag(Key::StartOnBoard)? { Throws::ALL.usual() } else { self.others };
        read_dice::moving_throws(key, &self.layers.value(key)?, &self.faces, others)
    }

    fn first_entry_throws(&self, key: Key) -> Result<Throws, Problem> {
        let throws = self.entry_throws(key)?;
        if throws.is_empty() { self.entry_throws(Key::EnterWith) } else { Ok(throws) }
    }

    fn limit_or_none(&self, key: Key, limits: RangeInclusive<usize>) -> Result<usize, Problem> {
        let wanted = message!(
            "wanted-limit",
            "a count from {least} to {most}, or 0 for no limit",
            least = limits.start(),
            most = limits.end()
        );
        let fits = |count: f64| count == 0.0 || limits.clone().any(|limit| limit as f64 == count);
        Ok(self.layers.value(key)?.number(key.path(), &wanted, fits)? as usize)
    }

    fn choice<T: Copy>(&self, key: Key, words: &[(&str, T)]) -> Result<T, Problem> {
        self.layers.value(key)?.choice(key.path(), words)
    }
}
