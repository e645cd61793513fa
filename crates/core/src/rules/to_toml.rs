//! Writes the value of a key as TOML. Saves and models go by a hash of this text.

use super::spec::{Gate, Loss};
use super::tracks::{OtherTracks, runs};
use crate::board::{Grid, Square, Step};
use crate::dice::{Face, Throw, Throws, word};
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
