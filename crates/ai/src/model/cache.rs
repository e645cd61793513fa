//! Keeps trained models in a folder. Only the command uses this.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use thayam_core::engine::Rules;
use thayam_files::lock::Lock;
use thayam_files::writing::{Existing, write_atomically};

use super::bundled::nearest_among;
use super::file::{Header, Model};
use super::nearness::{Purpose, Wanted};

/// Several times the two models of the largest rules.
const MAX_BYTES: u64 = 8 << 20;

/// Several times the header of the largest rules.
const MAX_HEADER_BYTES: u64 = 64 << 10;

fn bytes_at(path: &Path, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The model that is nearest to the rules, among the bundled ones and those in the folder that play.
pub fn nearest(folder: Option<&Path>, rules: &Rules, purpose: Purpose) -> Option<Model> {
    let wanted = Wanted::new(rules, purpose);
    let files = folder.and_then(|folder| folder.read_dir().ok()).into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> = files.map(|file| file.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|ending| ending == "model"));
    // A file starts with the header of its latest model, which has the same rules as the one that plays.
    paths.retain(|path| ModelCache::header_at(path).is_some_and(|header| wanted.distance(&header).is_some()));
    paths.sort();
    nearest_among(paths.iter().filter_map(|path| ModelCache::models_at(path)?.playing), &wanted)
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
    pub fn read(bytes: &[u8]) -> Option<Self> {
        let (latest, rest) = Model::split_first(bytes)?;
        let playing = if rest.is_empty() { None } else { Some(Model::read(rest)?) };
        Some(Self { latest: Model::read(latest)?, playing })
    }

    fn all(&self) -> impl Iterator<Item = &Model> {
        [&self.latest].into_iter().chain(&self.playing)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.all().flat_map(Model::to_bytes).collect()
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
        match bytes_at(&self.path, MAX_BYTES) {
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
                CacheRead::Absent
            }
            bytes => CachedModels::read(&bytes.unwrap_or_default())
                .filter(|stored| stored.all().all(|model| model.has_learned(self.rules)))
                .map_or(CacheRead::Unsound, |stored| CacheRead::Sound(Box::new(stored))),
        }
    }

    /// What a file says of itself. Nothing is checked.
    pub fn header_at(path: &Path) -> Option<Header> {
        Some(Header::read(&bytes_at(path, MAX_HEADER_BYTES).ok()?)?.0)
    }

    /// What a file holds, whatever its rules, if it is sound.
    pub fn models_at(path: &Path) -> Option<CachedModels> {
        CachedModels::read(&bytes_at(path, MAX_BYTES).ok()?)
    }

    /// Whether a file is a model of another release.
    pub fn is_of_another_format(path: &Path) -> bool {
        bytes_at(path, MAX_HEADER_BYTES).is_ok_and(|bytes| Header::is_of_another_format(&bytes))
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

    fn undo_path(&self) -> PathBuf {
        self.path.with_extension("undo")
    }

    /// Keeps what there was before a run, for [`undo`](Self::undo). An empty file stands for nothing.
    pub fn keep_for_undo(&self, before: Option<&CachedModels>) -> io::Result<()> {
        let bytes = before.map(CachedModels::to_bytes).unwrap_or_default();
        write_atomically(&self.undo_path(), &bytes, Existing::Replace)
    }

    /// Puts back what there was before the last run, and says whether there was a run to take back.
    pub fn undo(&self) -> io::Result<bool> {
        let kept = self.undo_path();
        if !kept.try_exists()? || !self.path.try_exists()? {
            return Ok(false);
        }
        let was_nothing = kept.metadata()?.len() == 0;
        std::fs::rename(kept, &self.path)?;
        if was_nothing {
            std::fs::remove_file(&self.path)?;
        }
        Ok(true)
    }
}
