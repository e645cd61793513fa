//! A table's file: a line that says what it is, and then sections, each after its length.
//!
//! A length is written last, so a section that a kill cut short has none, and the table ends there.

use std::fs::File;
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::path::Path;

use bytemuck::cast_slice;
use serde::{Deserialize, Serialize};
use thayam_core::rules::KeyValues;
use thayam_files::writing::{Existing, write_atomically};

use super::section::{Section, SectionLabel, SharedFile};

/// Raise it whenever the layout, or the meaning of any rule, changes.
const FORMAT: &str = "thayam table 4 ";
const LONGEST_HEADING: u64 = 32 * 1024;
const LENGTH_BYTES: usize = size_of::<u64>();

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TableHeader {
    /// The fingerprint of its rules.
    pub rules: String,
    /// These three are for whoever lists the files.
    pub name: String,
    pub pieces: usize,
    #[serde(default, skip_serializing_if = "KeyValues::is_empty")]
    pub keys: KeyValues,
    pub is_layered: bool,
}

/// Where a section's length stands in the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offset(u64);

impl Offset {
    /// That of the next section, if this one has so many numbers.
    pub fn after(self, length: usize) -> Self {
        Self(self.0 + (LENGTH_BYTES + Section::bytes_for(length)) as u64)
    }
}

pub struct TableFile {
    file: SharedFile,
    pub heading: TableHeader,
    pub first: Offset,
}

impl TableHeader {
    /// Spaces fill it up to a whole number of lengths, so that the numbers after it are aligned.
    fn line(&self) -> String {
        let text = format!("{FORMAT}{}", serde_json::json!(self));
        format!("{text}{}\n", " ".repeat(LENGTH_BYTES - 1 - text.len() % LENGTH_BYTES))
    }

    /// It holds the format too, so that no layer or checkpoint of another format is taken for sound.
    pub fn label(&self) -> SectionLabel {
        SectionLabel(crc32fast::hash(format!("{FORMAT}{}", self.rules).as_bytes()))
    }
}

fn first_line(file: &File) -> Vec<u8> {
    let mut line = Vec::new();
    // A file that cannot be read has no heading.
    _ = BufReader::new(file).take(LONGEST_HEADING).read_until(b'\n', &mut line);
    line
}

fn length_bytes(words: &[u32]) -> [u8; LENGTH_BYTES] {
    (words.len() as u64).to_le_bytes()
}

impl TableFile {
    /// There is none unless it starts as one of this format does.
    pub fn of(file: File) -> Option<Self> {
        let line = String::from_utf8(first_line(&file)).ok()?;
        let heading: TableHeader = serde_json::from_str(line.strip_prefix(FORMAT)?).ok()?;
        (heading.line() == line).then_some(Self {
            file: SharedFile::new(file),
            heading,
            first: Offset(line.len() as u64),
        })
    }

    /// Whether the file says that it is a table, but in the format of another release.
    pub fn is_of_another_format(path: &Path) -> bool {
        let line = File::open(path).map(|file| first_line(&file)).unwrap_or_default();
        line.starts_with(b"thayam table ") && !line.starts_with(FORMAT.as_bytes())
    }

    /// What can be told without its rules: whether a layer is cut short, or its one section fails a checksum.
    pub fn seems_damaged(&self) -> bool {
        if !self.heading.is_layered {
            return self.section(self.first, self.heading.label()).is_none_or(|section| !section.is_sound());
        }
        let end = self.offsets().last().and_then(|last| Some(last.after(self.length(last)?)));
        end.is_some_and(|end| self.size() < Some(end.0))
    }

    /// Opens a file to add layers to it. Unless it is a table of the same rules and kind, an empty one takes its place.
    pub fn to_write(path: &Path, heading: &TableHeader) -> io::Result<Self> {
        let open = || File::options().read(true).write(true).open(path);
        let line = heading.line();
        let known = match open() {
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            file => Self::of(file?),
        };
        let fits = |file: &Self| file.heading.rules == heading.rules && file.heading.is_layered;
        match known {
            Some(file) if fits(&file) => return Ok(file),
            // Where only the heading is damaged, the layers after it may be sound.
            None if open().is_ok_and(|file| first_line(&file).len() == line.len()) => {
                open()?.write_all(line.as_bytes())?
            }
            _ => write_atomically(path, line.as_bytes(), Existing::Replace)?,
        }
        Self::of(open()?).ok_or_else(|| io::Error::other("it was changed as it was being made"))
    }

    /// Writes a table that is one section, whole or not at all.
    pub fn write_whole(path: &Path, heading: &TableHeader, words: &[u32]) -> io::Result<()> {
        let checksums = Section::checksums(heading.label(), words);
        let bytes =
            [heading.line().as_bytes(), &length_bytes(words), cast_slice(words), cast_slice(&checksums)]
                .concat();
        write_atomically(path, &bytes, Existing::Replace)
    }

    fn size(&self) -> Option<u64> {
        self.file.with(|file| file.metadata()).ok().map(|metadata| metadata.len())
    }

    /// How many numbers the section at this place is said to have, if there is one.
    fn length(&self, at: Offset) -> Option<usize> {
        let mut bytes = [0; LENGTH_BYTES];
        self.file.read_at(at.0, &mut bytes).ok()?;
        // No section is longer, so one that is said to be will fail its checksum.
        Some(u64::from_le_bytes(bytes).min(u32::MAX.into()) as usize).filter(|&length| length > 0)
    }

    /// The places of the sections that it seems to have.
    pub fn offsets(&self) -> impl Iterator<Item = Offset> + '_ {
        let all = std::iter::successors(Some(self.first), |&at| Some(at.after(self.length(at)?)));
        all.take_while(|&at| self.length(at).is_some())
    }

    pub fn section(&self, at: Offset, label: SectionLabel) -> Option<Section> {
        Section::open(label, self.length(at)?, &self.file, at.0 + LENGTH_BYTES as u64)
    }

    /// Marks the table as whole, by a length of nothing at its end.
    pub fn close(&self, end: Offset) -> io::Result<()> {
        self.file.write_at(end.0, &[0; LENGTH_BYTES])
    }

    /// Whether it says that it is whole. Nothing is checked.
    pub fn is_closed(&self) -> bool {
        let end = self.offsets().last().and_then(|last| Some(last.after(self.length(last)?)));
        end.is_some_and(|end| self.size() == Some(end.0 + LENGTH_BYTES as u64))
    }

    pub fn put(&self, at: Offset, label: SectionLabel, words: &[u32]) -> io::Result<()> {
        let start = at.0 + LENGTH_BYTES as u64;
        self.file.write_at(start, cast_slice(words))?;
        self.file
            .write_at(start + size_of_val(words) as u64, cast_slice(&Section::checksums(label, words)))?;
        self.file.with(|file| file.sync_data())?;
        self.file.write_at(at.0, &length_bytes(words))
    }
}
