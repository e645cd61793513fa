//! Where models are found: in the binary, and in a folder.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use super::file::{Header, Model};
use super::inputs::Inputs;
use crate::bundled::MODELS;
use crate::engine::Rules;
use crate::writing::{Existing, write_atomically};

/// Several times the model of the largest rules.
const MAX_BYTES: u64 = 8 << 20;

/// The model in the binary that has learned these rules, if one has.
pub fn bundled(rules: &Rules) -> Option<Model> {
    let key = Header::key(rules);
    let knows_them = |bytes| Header::read(bytes).is_some_and(|(header, _)| header.rules.contains(&key));
    Model::from_bytes(MODELS.iter().find(|bytes| knows_them(bytes))?, rules)
}

fn bytes_at(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_BYTES).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The file for one rule set's model.
pub struct Store<'a> {
    rules: &'a Rules,
    pub path: PathBuf,
}

pub enum Kept {
    Sound(Box<Model>),
    Absent,
    /// Damaged, of another format, or for other rules.
    Unsound,
}

impl<'a> Store<'a> {
    pub fn new(folder: &Path, rules: &'a Rules) -> Self {
        Self { rules, path: folder.join(format!("{}.model", Header::key(rules))) }
    }

    pub fn read(&self) -> Kept {
        match bytes_at(&self.path) {
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
                Kept::Absent
            }
            bytes => Model::from_bytes(&bytes.unwrap_or_default(), self.rules)
                .filter(|model| model.network.input_count() == Inputs::new(self.rules).count())
                .map_or(Kept::Unsound, |model| Kept::Sound(Box::new(model))),
        }
    }

    /// What a file says of itself. Nothing is checked.
    pub fn header_at(path: &Path) -> Option<Header> {
        Some(Header::read(&bytes_at(path).ok()?)?.0)
    }

    /// Makes the folder, and sees that a file can be made in it.
    pub fn make_room(&self) -> io::Result<()> {
        let folder = self.path.parent().unwrap_or(Path::new("."));
        std::fs::create_dir_all(folder).and_then(|()| tempfile::tempfile_in(folder)).map(drop)
    }

    pub fn write(&self, model: &Model) -> io::Result<()> {
        self.make_room()?;
        write_atomically(&self.path, &model.to_bytes(), Existing::Replace)
    }
}
