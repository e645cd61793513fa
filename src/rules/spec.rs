//! A rule set with every key settled: how it is read, and how it is written again.

use super::keys::{Key, with_keys};
use super::layers::Layers;
use super::{read_board, read_dice};
use crate::board::{Grid, MAX_PIECES, MAX_SEATS, Square};
use crate::dice::{Face, Throws};
use crate::problem::Problem;
use crate::source::{Source, fingerprint};
use crate::text::{joined, quoted, suggestion};

/// What a side may do at the end of the outer ring before it has cut.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gate {
    Open,
    Wait,
    Lap,
}

impl Gate {
    const ALL: [Self; 3] = [Self::Open, Self::Wait, Self::Lap];

    fn word(self) -> &'static str {
        match self {
            Self::Open => "free",
            Self::Wait => "wait",
            Self::Lap => "lap",
        }
    }
}

macro_rules! declare_spec {
    (
        settled { $($key:ident = $path:literal => $field:ident: $kind:ty, $reader:ident;)+ }
        indirect $indirect:tt
    ) => {
        /// The value of every key.
        #[derive(Clone, Debug, PartialEq)]
        pub struct Spec {
            pub script: Option<Source>,
            $(pub $field: $kind,)+
        }

        impl Spec {
            /// Reads each key. Where a script changes throws, any throw may be possible.
            pub fn read(layers: &Layers, script_changes_throws: bool) -> Result<Self, Problem> {
                let reader = Reader::new(layers, script_changes_throws)?;
                Ok(Self { script: layers.script.clone(), $($field: reader.$reader(Key::$key)?,)+ })
            }

            /// The rules as one TOML file that sets every key but `script`.
            pub fn flattened(&self) -> String {
                [$(format!("{} = {}\n", $path, self.$field.to_toml()),)+].concat()
            }
        }
    };
}
with_keys!(declare_spec);

impl Spec {
    /// A hash of everything that affects play. Names do not.
    pub fn fingerprint(&self) -> String {
        let mut nameless = self.clone();
        nameless.name.clear();
        for face in &mut nameless.faces {
            face.name = None;
        }
        let script = self.script.as_ref().map_or("", |script| &script.text);
        fingerprint(&[nameless.flattened().as_bytes(), script.as_bytes()])
    }
}

/// Reads one key at a time. The board and the dice come first, since other keys must fit them.
struct Reader<'a> {
    layers: &'a Layers,
    grid: Grid,
    faces: Vec<Face>,
    /// The throws that a hand can hold, where that is known.
    possible: Option<Throws>,
}

impl<'a> Reader<'a> {
    fn new(layers: &'a Layers, script_changes_throws: bool) -> Result<Self, Problem> {
        let grid = read_board::grid(layers.need(Key::Size)?)?;
        let faces = read_dice::faces(layers)?;
        let possible = (!script_changes_throws).then(|| faces.iter().map(|face| face.throw).collect());
        Ok(Self { layers, grid, faces, possible })
    }

    fn flag(&self, key: Key) -> Result<bool, Problem> {
        self.layers.need(key)?.flag(key.path())
    }

    fn name(&self, key: Key) -> Result<String, Problem> {
        self.layers.need(key)?.name(key.path())
    }

    fn grid(&self, _: Key) -> Result<Grid, Problem> {
        Ok(self.grid)
    }

    fn faces(&self, _: Key) -> Result<Vec<Face>, Problem> {
        Ok(self.faces.clone())
    }

    fn safe(&self, key: Key) -> Result<Vec<Square>, Problem> {
        read_board::safe(self.layers.get(key), self.grid)
    }

    fn track(&self, key: Key) -> Result<Vec<Square>, Problem> {
        read_board::track(self.layers.get(key), self.grid)
    }

    fn seats(&self, key: Key) -> Result<usize, Problem> {
        self.layers.need(key)?.whole(key.path(), 2..=MAX_SEATS)
    }

    fn pieces(&self, key: Key) -> Result<usize, Problem> {
        self.layers.need(key)?.whole(key.path(), 1..=MAX_PIECES)
    }

    fn throws(&self, key: Key) -> Result<Throws, Problem> {
        read_dice::throws(self.layers.need(key)?, self.possible)
    }

    /// Pieces that start on the board never enter, so these throws need not be on the dice.
    fn entry_throws(&self, key: Key) -> Result<Throws, Problem> {
        let possible = if self.flag(Key::StartOnBoard)? { None } else { self.possible };
        read_dice::throws(self.layers.need(key)?, possible)
    }

    fn first_entry_throws(&self, key: Key) -> Result<Throws, Problem> {
        let throws = self.entry_throws(key)?;
        if throws.is_empty() { self.entry_throws(Key::EnterWith) } else { Ok(throws) }
    }

    fn gate(&self, key: Key) -> Result<Gate, Problem> {
        let value = self.layers.need(key)?;
        let Ok(word) = value.text(key.path()).map(str::to_lowercase) else {
            return Err(value.wrong(key.path(), "\"free\", \"wait\" or \"lap\""));
        };
        Gate::ALL.into_iter().find(|gate| gate.word() == word).ok_or_else(|| {
            let remedy = suggestion(&word, &Gate::ALL.map(Gate::word));
            value.problem(format!("{} cannot be {}", key.path(), quoted(&word))).help(remedy)
        })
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
        self.size.to_string()
    }
}

impl ToToml for Gate {
    fn to_toml(&self) -> String {
        self.word().to_toml()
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
