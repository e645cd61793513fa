//! What a person has chosen at a terminal, kept from one run to the next.

mod text;

use std::path::{Path, PathBuf};

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use thayam_core::problem::Problem;
use thayam_core::source::{MAX_SOURCE_BYTES, Source};
use thayam_core::text::quoted;
use thayam_core::{message, problem};
use thayam_files::lock::Lock;
use thayam_files::writing::{Existing, cannot_write, write_atomically};

use super::language::Language;
use super::pace::Pace;
use super::view::ViewMode;
use super::{folders, out};

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    #[serde(with = "language_code")]
    pub lang: Option<Language>,
    pub view: Option<ViewMode>,
    pub pace: Option<Pace>,
    pub auto: bool,
    pub game: ChosenGame,
}

/// What the menu picks. Each field means what its flag does, and one that is empty says nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct ChosenGame {
    pub rules: Option<String>,
    /// The rules get as many seats as this has.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub players: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub names: Vec<String>,
    pub partners: Option<bool>,
}

/// These are written as the word that is typed for them.
macro_rules! as_words {
    ($($kind:ident, $name:literal: $word:expr;)+) => {$(
        impl Serialize for $kind {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(&$word(*self))
            }
        }

        impl<'de> Deserialize<'de> for $kind {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                // A pace may be a number.
                let value = toml::Value::deserialize(deserializer)?;
                let word = value.as_str().map_or_else(|| value.to_string(), String::from);
                Self::find(&word).ok_or_else(|| D::Error::custom(format!("{} is not a {}", quoted(&word), $name)))
            }
        }
    )+};
}

as_words! {
    ViewMode, "view": ViewMode::word;
    Pace, "pace": std::convert::identity;
}

/// A language is written as its code.
mod language_code {
    use super::{Deserialize, Deserializer, Error, Language, Serialize, Serializer, quoted};

    pub fn serialize<S: Serializer>(language: &Option<Language>, serializer: S) -> Result<S::Ok, S::Error> {
        language.map(Language::code).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Language>, D::Error> {
        let word = String::deserialize(deserializer)?;
        match Language::find(&word) {
            Some(language) => Ok(Some(language)),
            None => Err(D::Error::custom(format!("{} is not a language", quoted(&word)))),
        }
    }
}

fn file() -> Option<PathBuf> {
    folders::config().map(|config| config.join("settings.toml"))
}

/// A file that is not there is as good as an empty one.
fn read(path: &Path) -> Result<Source, Problem> {
    if path.exists() { Source::read(path, MAX_SOURCE_BYTES) } else { Ok(Source::new("", "")) }
}

impl Settings {
    /// A file that cannot be read is reported, and keeps nobody from playing.
    pub fn remembered() -> Self {
        let read = file().map_or(Ok(Self::default()), |path| Self::parse(&read(&path)?));
        read.inspect_err(out::report).unwrap_or_default()
    }

    fn parse(source: &Source) -> Result<Self, Problem> {
        toml::from_str(&source.text).map_err(|error: toml::de::Error| {
            Problem::new(error.message()).at(source.locate(error.span().unwrap_or_default())).help(message!(
                "cli-mend-settings",
                "mend or delete this file; until then its settings are not used"
            ))
        })
    }

    fn to_table(&self) -> Result<toml::Table, Problem> {
        toml::Table::try_from(self).map_err(|error| Problem::new(error.to_string()))
    }

    /// Changes the file as it stands now, since another game may have changed it too.
    pub fn remember(change: impl FnOnce(&mut Self)) -> Result<(), Problem> {
        let path = file().ok_or_else(|| problem!("cli-no-home", "there is no home folder"))?;
        let unwritten = |error| cannot_write(&path, &error);
        path.parent().map_or(Ok(()), std::fs::create_dir_all).map_err(unwritten)?;
        let _lock = Lock::wait_for(&path.with_extension("lock")).map_err(unwritten)?;
        let unsound =
            || problem!("cli-settings-unsound", "{file} must be mended or deleted", file = path.display());
        let source = read(&path).map_err(|_| unsound())?;
        let mut settings = Self::parse(&source).map_err(|_| unsound())?;
        let before = settings.to_table()?;
        change(&mut settings);
        let mut text = text::edited(&source.text, &before, &settings.to_table()?).map_err(|_| unsound())?;
        if text == source.text {
            return Ok(());
        }
        if std::fs::read_to_string(&path).is_ok_and(|old| old.contains("\r\n")) {
            text = text.replace('\n', "\r\n");
        }
        write_atomically(&path, text.as_bytes(), Existing::Replace).map_err(unwritten)
    }
}
