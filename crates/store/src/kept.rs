//! The rule sets and the opponents that a user keeps by name.

use std::fs;
use std::path::{Path, PathBuf};

use percent_encoding::{percent_decode_str, percent_encode_byte};
use thayam_core::problem::Problem;
use thayam_core::text::is_control;
use thayam_core::{message, problem};
use thayam_files::writing::{Existing, cannot_write, write_atomically};

pub const LONGEST_NAME: usize = 60;
/// Windows has devices of these names, with any ending and with a digit after the last two.
const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];

/// A folder of one kind of file.
pub struct KeptFiles {
    folder: PathBuf,
    ending: &'static str,
}

/// A name is a stranger's text, so all that a system could read as a path is written as in a URL.
fn file_stem(name: &str) -> String {
    let is_a_device = DEVICES.contains(&name.to_lowercase().trim_end_matches(|c: char| c.is_ascii_digit()));
    let written = |(place, letter): (usize, char)| match u8::try_from(letter) {
        Ok(byte) if r#"%./\:*?"<>|"#.contains(letter) || (place == 0 && is_a_device) => {
            percent_encode_byte(byte).into()
        }
        _ => letter.to_string(),
    };
    name.chars().enumerate().map(written).collect()
}

impl KeptFiles {
    pub fn rules(data: &Path) -> Self {
        Self { folder: data.join("rules"), ending: "toml" }
    }

    pub fn opponents(data: &Path) -> Self {
        Self { folder: data.join("opponents"), ending: "rhai" }
    }

    /// Each one's name and file, by name.
    pub fn all(&self) -> Vec<(String, PathBuf)> {
        let named = |path: PathBuf| {
            let stem = path.file_name()?.to_str()?.strip_suffix(self.ending)?.strip_suffix('.')?;
            (!stem.starts_with('.'))
                .then(|| (percent_decode_str(stem).decode_utf8_lossy().into_owned(), path.clone()))
        };
        let mut all: Vec<_> = self
            .folder
            .read_dir()
            .into_iter()
            .flatten()
            .flatten()
            .filter_map(|file| named(file.path()))
            .collect();
        all.sort();
        all
    }

    /// In any letter case.
    pub fn find(&self, name: &str) -> Option<PathBuf> {
        let name = name.trim().to_lowercase();
        self.all().into_iter().find(|(known, _)| known.to_lowercase() == name).map(|(_, path)| path)
    }

    /// Gives its file. One that has this name already is replaced only if `existing` says so.
    pub fn keep(&self, name: &str, text: &str, existing: Existing) -> Result<PathBuf, Problem> {
        let name = name.trim();
        if !(1..=LONGEST_NAME).contains(&name.chars().count()) || name.contains(is_control) {
            return Err(problem!(
                "kept-name",
                "a name needs one line of 1 to {most} letters",
                most = LONGEST_NAME
            )
            .help(message!("choose-other-name", "choose another name")));
        }
        let path = self.folder.join(format!("{}.{}", file_stem(name), self.ending));
        // A namesake's file may be spelt in another letter case.
        let present = self.find(name).unwrap_or(path.clone());
        let written = fs::create_dir_all(&self.folder)
            .and_then(|()| write_atomically(&present, text.as_bytes(), existing))
            .and_then(|()| fs::rename(&present, &path));
        written.map_err(|error| cannot_write(&path, &error))?;
        Ok(path)
    }

    pub fn discard(&self, name: &str) -> Result<(), Problem> {
        self.find(name)
            .map_or(Ok(()), |path| fs::remove_file(&path).map_err(|error| cannot_write(&path, &error)))
    }
}
