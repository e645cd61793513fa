//! A rule set with every key settled: how it is read, and how it is written again.

use super::keys::{Key, with_keys};
use super::layers::Layers;
use super::read_board::Board;
use super::read_dice;
use super::tracks::{OtherTracks, Tracks, runs};
use crate::board::{Edge, Grid, MAX_PIECES, MAX_SEATS, Seats, Square, Step};
use crate::dice::{Face, Throw, Throws};
use crate::edition::{Edition, Fix};
use crate::message;
use crate::message::with_article;
use crate::position::Piece;
use crate::problem::Problem;
use crate::source::{Meaning, Script, fingerprint};
use crate::text::joined;

/// What a side may do at the end of the outer ring before it has cut.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gate {
    Open,
    Wait,
    Lap,
}

impl Gate {
    const WORDS: [(&str, Self); 3] = [("free", Self::Open), ("wait", Self::Wait), ("lap", Self::Lap)];
}

/// What is lost by reaching the limit on repeat throws.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Loss {
    #[default]
    Throw,
    Hand,
}

impl Loss {
    const WORDS: [(&str, Self); 2] = [("throw", Self::Throw), ("hand", Self::Hand)];
}

const MAX_REPEAT_LIMIT: usize = 12;

macro_rules! declare_spec {
    (
        settled { $($key:ident = $path:literal => $field:ident: $kind:ty, $reader:ident;)+ }
        later { $($later:ident = $later_path:literal => $later_field:ident: $later_kind:ty, $later_reader:ident;)+ }
        indirect $indirect:tt
    ) => {
        /// The value of every key.
        #[derive(Clone, Debug, PartialEq)]
        pub struct Spec {
            pub script: Option<Script>,
            /// That of the script, once it has been compiled.
            pub meaning: Meaning,
            /// It is an earlier one only for rules from a save, and only if they then play differently.
            pub edition: Edition,
            $(pub $field: $kind,)+
            $(pub $later_field: $later_kind,)+
        }

        impl Spec {
            /// Reads each key. Where a script changes throws, any throw may be possible.
            pub fn read(layers: &Layers, script_changes_throws: bool) -> Result<Self, Problem> {
                let reader = Reader::new(layers, script_changes_throws)?;
                Ok(Self {
                    script: layers.script.clone(),
                    meaning: Meaning::default(),
                    edition: layers.edition,
                    $($field: reader.$reader(Key::$key)?,)+
                    $($later_field: reader.$later_reader(Key::$later)?,)+
                })
            }

            /// The rules as one TOML file that stands alone, but for `script`.
            pub fn flattened(&self) -> String {
                [$(format!("{} = {}\n", $path, self.$field.to_toml()),)+ self.later_keys()].concat()
            }

            /// The lines of the later keys that are in use.
            pub fn later_keys(&self) -> String {
                let mut lines = String::new();
                $(if self.$later_field != <$later_kind>::default() {
                    lines.push_str(&format!("{} = {}\n", $later_path, self.$later_field.to_toml()));
                })+
                lines
            }
        }
    };
}
with_keys!(declare_spec);

impl Spec {
    /// The edition that a save must name to get these rules back.
    pub fn saved_edition(&self) -> Edition {
        self.script.as_ref().map_or(self.edition, |script| script.edition)
    }

    pub fn tracks(&self) -> Tracks {
        Tracks::new(self.grid, &self.track, &self.other_tracks)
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
        let mut nameless = self.clone();
        if !self.meaning.may_read_name {
            nameless.name.clear();
        }
        if !self.meaning.may_read_throw_names {
            nameless.faces.iter_mut().for_each(|face| face.name = None);
        }
        let mut toml = nameless.flattened();
        if self.edition != Edition::Current {
            toml += &format!("edition = {}", self.edition.number());
        }
        fingerprint(&[toml.as_bytes(), self.meaning.hash.as_bytes()])
    }
}

/// Reads one key at a time. The board and the dice come first, since other keys must fit them.
struct Reader<'a> {
    layers: &'a Layers,
    board: Board,
    faces: Vec<Face>,
    /// The throws that a hand can hold, where that is known.
    possible: Option<Throws>,
}

impl<'a> Reader<'a> {
    fn new(layers: &'a Layers, script_changes_throws: bool) -> Result<Self, Problem> {
        let board = Board::read(layers)?;
        let faces = read_dice::faces(layers)?;
        let possible = (!script_changes_throws).then(|| faces.iter().map(|face| face.throw).collect());
        Ok(Self { layers, board, faces, possible })
    }

    fn flag(&self, key: Key) -> Result<bool, Problem> {
        self.layers.need(key)?.flag(key.path())
    }

    fn name(&self, key: Key) -> Result<String, Problem> {
        self.layers.need(key)?.name(key.path())
    }

    fn grid(&self, _: Key) -> Result<Grid, Problem> {
        Ok(self.board.grid)
    }

    fn faces(&self, _: Key) -> Result<Vec<Face>, Problem> {
        Ok(self.faces.clone())
    }

    fn safe(&self, _: Key) -> Result<Vec<Square>, Problem> {
        self.board.safe(self.layers)
    }

    fn squares(&self, key: Key) -> Result<Vec<Square>, Problem> {
        self.layers.get(key).map_or(Ok(Vec::new()), |list| self.board.squares(list))
    }

    fn track(&self, _: Key) -> Result<Vec<Square>, Problem> {
        Ok(self.board.track.clone())
    }

    fn other_tracks(&self, _: Key) -> Result<OtherTracks, Problem> {
        Ok(self.board.other_tracks.clone())
    }

    fn steps(&self, key: Key) -> Result<Vec<Step>, Problem> {
        let items = self.layers.get(key).map_or(&[][..], |list| list.items());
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

    fn seats(&self, key: Key) -> Result<usize, Problem> {
        let written = self.layers.need(key)?;
        let seats = written.whole(key.path(), 2..=MAX_SEATS)?;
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

    fn pieces(&self, key: Key) -> Result<usize, Problem> {
        self.layers.need(key)?.whole(key.path(), 1..=MAX_PIECES)
    }

    fn throws(&self, key: Key) -> Result<Throws, Problem> {
        read_dice::moving_throws(key, self.layers.need(key)?, self.possible)
    }

    /// Pieces that start on the board never enter, so these throws need not be on the dice.
    fn entry_throws(&self, key: Key) -> Result<Throws, Problem> {
        let possible = if self.flag(Key::StartOnBoard)? { None } else { self.possible };
        read_dice::moving_throws(key, self.layers.need(key)?, possible)
    }

    fn first_entry_throws(&self, key: Key) -> Result<Throws, Problem> {
        let throws = self.entry_throws(key)?;
        if throws.is_empty() { self.entry_throws(Key::EnterWith) } else { Ok(throws) }
    }

    fn repeat_limit(&self, key: Key) -> Result<usize, Problem> {
        let wanted = message!(
            "wanted-repeat-limit",
            "a count from 2 to {max_repeat_limit}, or 0 for no limit",
            max_repeat_limit = MAX_REPEAT_LIMIT
        );
        let fits = |count: f64| (0..=MAX_REPEAT_LIMIT).any(|limit| limit != 1 && limit as f64 == count);
        Ok(self.layers.need(key)?.number(key.path(), &wanted, fits)? as usize)
    }

    fn loss(&self, key: Key) -> Result<Loss, Problem> {
        self.layers.need(key)?.choice(key.path(), &Loss::WORDS)
    }

    fn gate(&self, key: Key) -> Result<Gate, Problem> {
        self.layers.need(key)?.choice(key.path(), &Gate::WORDS)
    }
}

/// A key's value, as a rules file would have it.
trait ToToml {
    fn to_toml(&self) -> String;
}

impl ToToml for bool {
    fn to_toml(&self) -> String {
        self.to_string()
    }
}

impl ToToml for usize {
    fn to_toml(&self) -> String {
        self.to_string()
    }
}

impl ToToml for str {
    fn to_toml(&self) -> String {
        toml::Value::from(self).to_string()
    }
}

impl ToToml for Grid {
    fn to_toml(&self) -> String {
        if self.is_square() { self.files.to_string() } else { format!("[{}, {}]", self.files, self.ranks) }
    }
}

impl ToToml for [Step] {
    fn to_toml(&self) -> String {
        format!("[{}]", joined(self, ", "))
    }
}

impl ToToml for Option<Step> {
    fn to_toml(&self) -> String {
        joined(self, "")
    }
}

/// The word that stands for a choice.
fn word_for<T: PartialEq>(choice: T, words: &[(&str, T)]) -> String {
    words.iter().find(|(_, known)| *known == choice).map_or("", |&(word, _)| word).to_toml()
}

impl ToToml for OtherTracks {
    fn to_toml(&self) -> String {
        match self {
            Self::Given(tracks) => {
                format!("[{}]", joined(tracks.iter().map(|track| runs(track).to_toml()), ", "))
            }
            _ => word_for(self, &Self::WORDS),
        }
    }
}

impl ToToml for Gate {
    fn to_toml(&self) -> String {
        word_for(*self, &Self::WORDS)
    }
}

impl ToToml for Loss {
    fn to_toml(&self) -> String {
        word_for(*self, &Self::WORDS)
    }
}

impl ToToml for Throws {
    fn to_toml(&self) -> String {
        format!("[{}]", joined(*self, ", "))
    }
}

impl ToToml for [Square] {
    fn to_toml(&self) -> String {
        format!("[{}]", joined(self.iter().map(|square| square.to_string().to_toml()), ", "))
    }
}

impl ToToml for [Face] {
    fn to_toml(&self) -> String {
        let line = |Face { throw, weight, again, name }: &Face| {
            let name = name.as_ref().map_or(String::new(), |name| format!(", name = {}", name.to_toml()));
            format!("  {{ value = {throw}, weight = {weight:?}, again = {again}{name} }},\n")
        };
        format!("[\n{}]", joined(self.iter().map(line), ""))
    }
}
