//! Writes the value of a key as TOML. Saves and models go by a hash of this text.

use super::tracks::{OtherTracks, runs};
use crate::board::{Grid, Square, Step};
use crate::dice::{Face, LongDice, Throw, Throws, word};
use crate::text::joined;

/// A key's value, as a rules file would have it.
pub trait ToToml {
    fn to_toml(&self) -> String;

    /// The same where the dice have these faces, whose names it may need.
    fn to_toml_with(&self, _faces: &[Face]) -> String {
        self.to_toml()
    }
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

impl ToToml for [Vec<Step>] {
    fn to_toml(&self) -> String {
        match self {
            [for_all] => for_all.to_toml(),
            _ => format!("[{}]", joined(self.iter().map(|steps| steps.to_toml()), ", ")),
        }
    }
}

impl ToToml for Option<Step> {
    fn to_toml(&self) -> String {
        joined(self, "")
    }
}

/// The word that stands for a choice.
pub fn word_for<T: PartialEq>(choice: T, words: &[(&'static str, T)]) -> &'static str {
    words.iter().find(|(_, known)| *known == choice).map_or("", |&(word, _)| word)
}

impl ToToml for OtherTracks {
    fn to_toml(&self) -> String {
        match self {
            Self::Given(tracks) => {
                format!("[{}]", joined(tracks.iter().map(|track| runs(track).to_toml()), ", "))
            }
            _ => word_for(self, &Self::WORDS).to_toml(),
        }
    }
}

impl ToToml for Throws {
    fn to_toml(&self) -> String {
        self.to_toml_with(&[])
    }

    fn to_toml_with(&self, faces: &[Face]) -> String {
        let one =
            |throw: Throw| if throw.is_namesake() { word(faces, throw).to_toml() } else { throw.to_string() };
        format!("[{}]", joined(self.map(one), ", "))
    }
}

impl ToToml for [Square] {
    fn to_toml(&self) -> String {
        format!("[{}]", joined(self.iter().map(|square| square.to_string().to_toml()), ", "))
    }
}

impl ToToml for [(Square, Square)] {
    fn to_toml(&self) -> String {
        format!("{{{}}}", joined(self.iter().map(|(from, to)| format!("{from} = \"{to}\"")), ", "))
    }
}

impl ToToml for [Face] {
    fn to_toml(&self) -> String {
        let line = |Face { throw, weight, again, name }: &Face| {
            let name = name.as_ref().map_or(String::new(), |name| format!(", name = {}", name.to_toml()));
            let steps = throw.steps();
            format!("  {{ value = {steps}, weight = {weight:?}, again = {again}{name} }},\n")
        };
        format!("[\n{}]", joined(self.iter().map(line), ""))
    }
}

impl ToToml for Option<LongDice> {
    fn to_toml(&self) -> String {
        let Some(long) = self else { return String::new() };
        let die = format!("[{}]", joined(Throw::sorted(long.sides.iter().copied()), ", "));
        format!("[{}]", vec![die; long.count].join(", "))
    }
}

/// The lines that stand for `dice.throws` where the rules go by the faces.
pub fn throws_of_long_dice(long: &LongDice, faces: &[Face]) -> String {
    let name = |face: &Face| {
        let named = long.named.iter().find(|(_, throw)| *throw == face.throw);
        let key = named.map_or(face.throw.to_string(), |(faces, _)| faces.to_string());
        // A fingerprint leaves out the names, but not which faces have one.
        let name = face.name.as_deref().or(named.map(|_| ""))?;
        Some(format!("{} = {}", key.to_toml(), name.to_toml()))
    };
    let again: Throws = faces.iter().filter(|face| face.again).map(|face| face.throw).collect();
    let mut lines = format!("dice.names = {{ {} }}\n", joined(faces.iter().filter_map(name), ", "));
    lines += &format!("dice.again = {}\n", again.to_toml_with(faces));
    if !long.are_apart && long.sides.iter().any(|side| side.steps() <= 0) {
        lines += &format!("dice.blank = {}\n", long.blank);
    }
    lines
}
