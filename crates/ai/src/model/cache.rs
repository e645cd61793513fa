//! Keeps trained models in a folder. Only the command uses this.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use thayam_core::engine::Rules;
use thayam_files::lock::Lock;
use thayam_files::writing::{Existing, write_atomically};

use super::file::{Header, Model};
use super::inputs::Inputs;

/// Several times the two models of the largest rules.
const MAX_BYTES: u64 = 8 << 20;

fn bytes_at(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_BYTES).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The file for one rule set's model.
pub struct ModelCache<'a> {
    rules: &'a Rules,
    pub path: PathBuf,
}

/// What that file holds, one after the other.
#[derive(Clone, Debug, PartialEq)]
pub struct CachedModels {
    /// The model that training goes on from.
    pub latest: Model,
    /// The last one that was shown to be no weaker than what it replaced.
    pub playing: Option<Model>,
}

impl CachedModels {
    fn from_bytes(bytes: &[u8], rules: &Rules) -> Option<Self> {
        let inputs = Inputs::new(rules).count();
        let read =
            |bytes| Model::from_bytes(bytes, rules).filter(|model| model.network.input_count() == inputs);
        let (latest, rest) = Model::split_first(bytes)?;
        let playing = if rest.is_empty() { None } else { Some(read(rest)?) };
        Some(Self { latest: read(latest)?, playing })
    }

    fn to_bytes(&self) -> Vec<u8> {
        [&self.latest].into_iter().chain(&self.playing).flat_map(Model::to_bytes).collect()
    }
}

pub enum CacheRead {
    Sound(Box<CachedModels>),
    Absent,
    /// Damaged, of another format, or for other rules.
    Unsound,
}

impl<'a> ModelCache<'a> {
    pub fn new(folder: &Path, rules: &'a Rules) -> Self {
        Self { rules, path: folder.join(format!("{}.model", Header::key(rules))) }
    }

    pub fn read(&self) -> CacheRead {
        match bytes_at(&self.path) {
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
                CacheRead::Absent
            }
            bytes => CachedModels::from_bytes(&bytes.unwrap_or_default(), self.rules)
                .map_or(CacheRead::Unsound, |stored| CacheRead::Sound(Box::new(stored))),
        }
    }

    /// What a file says of itself. Nothing is checked.
    pub fn header_at(path: &Path) -> Option<Header> {
        Some(Header::read(&bytes_at(path).ok()?)?.0)
    }

    /// Whether a file holds a model that plays. It is `None` if the file fails a checksum.
    pub fn plays_at(path: &Path) -> Option<bool> {
        let bytes = bytes_at(path).ok()?;
        let (latest, playing) = Model::split_first(&bytes)?;
        Model::checked_body(latest)?;
        if playing.is_empty() { Some(false) } else { Model::checked_body(playing).map(|_| true) }
    }

    /// Makes the folder, and sees that a file can be made in it.
    fn make_room(&self) -> io::Result<()> {
        let folder = self.path.parent().unwrap_or(Path::new("."));
        std::fs::create_dir_all(folder).and_then(|()| tempfile::tempfile_in(folder)).map(drop)
    }

    /// The right to train these rules. There is none while another run has it.
    pub fn lock(&self) -> io::Result<Option<Lock>> {
        self.make_room()?;
        Lock::try_take(&self.path.with_extension("lock"))
    }

    pub fn write(&self, stored: &CachedModels) -> io::Result<()> {
        self.make_room()?;
        write_atomically(&self.path, &stored.to_bytes(), Existing::Replace)
    }
}
