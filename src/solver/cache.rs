//! Keeps tables on disk, and trusts none that it cannot check.

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};

use super::index::Index;
use super::table::Table;
use crate::engine::Rules;
use crate::source::fingerprint;
use crate::writing::{Existing, write_atomically};

/// Raise it whenever the layout, or the meaning of any rule, changes.
const FORMAT: &str = "thayam table 1";

/// The file for one rule set's table: a line of text, the count of positions, then the values.
pub struct Cache<'a> {
    rules: &'a Rules,
    key: String,
    pub path: PathBuf,
}

pub enum Cached {
    Sound(Table),
    Absent,
    /// Stale, cut off or damaged.
    Unsound,
}

impl<'a> Cache<'a> {
    pub fn new(folder: &Path, rules: &'a Rules) -> Self {
        let key = rules.spec().fingerprint();
        Self { rules, path: folder.join(format!("{}.table", &key[..32])), key }
    }

    fn header(&self, body: &[u8]) -> String {
        format!("{FORMAT} rules {} values {}\n", self.key, fingerprint(&[body]))
    }

    /// Reads the table of rules that are small enough to have one.
    pub fn read(&self) -> Cached {
        let file = match File::open(&self.path) {
            Ok(file) => file,
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
                return Cached::Absent;
            }
            Err(_) => return Cached::Unsound,
        };
        let index = Index::new(self.rules);
        let header_length = self.header(&[]).len();
        let length = header_length + 4 * (1 + index.slots());
        let mut bytes = Vec::with_capacity(length + 1);
        if file.take(length as u64 + 1).read_to_end(&mut bytes).ok() != Some(length) {
            return Cached::Unsound;
        }
        let (header, body) = bytes.split_at(header_length);
        if header != self.header(body).as_bytes() {
            return Cached::Unsound;
        }
        let mut words = body.as_chunks().0.iter().map(|&word| i32::from_le_bytes(word));
        Cached::Sound(Table { positions: words.next().unwrap_or(0) as usize, values: words.collect(), index })
    }

    pub fn write(&self, table: &Table) -> std::io::Result<()> {
        let words = [table.positions as i32].into_iter().chain(table.values.iter().copied());
        let body: Vec<u8> = words.flat_map(i32::to_le_bytes).collect();
        self.path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
        write_atomically(&self.path, &[self.header(&body).as_bytes(), &body].concat(), Existing::Replace)
    }
}
