//! The work on an unfinished layer, as a file: a line of JSON, the window's state, and a checksum of both.
//!
//! This is the solver's only use of the clock. Solving in memory makes no checkpoint.

use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use thayam_files::writing::{Existing, write_atomically_by};

use super::sweeping::{Cursor, Sweeper};
use super::window::LayerWindow;
use crate::solver::section::SectionLabel;

const LONGEST_LINE: u64 = 4096;
const BYTES_A_READ: usize = 1 << 20;
/// The work is saved this often. On a slow disk, it is saved after so many times as long as saving took.
const BETWEEN_CHECKPOINTS: Duration = Duration::from_secs(60);
const WORK_A_CHECKPOINT: u32 = 15;

pub struct LayerCheckpoint {
    pub path: PathBuf,
    label: SectionLabel,
    due: Instant,
}

impl LayerCheckpoint {
    pub fn new(path: PathBuf, label: SectionLabel) -> Self {
        Self { path, label, due: Instant::now() + BETWEEN_CHECKPOINTS }
    }

    pub fn is_due(&self) -> bool {
        Instant::now() > self.due
    }

    pub fn save(&mut self, sweeper: &mut Sweeper<'_>) -> io::Result<()> {
        let began = Instant::now();
        write(&self.path, self.label, sweeper.cursor, &mut sweeper.window)?;
        self.due = Instant::now() + BETWEEN_CHECKPOINTS.max(began.elapsed() * WORK_A_CHECKPOINT);
        Ok(())
    }

    /// Puts the state back into the window. Unless the file is whole and has this label, nothing changes.
    pub fn restore(&self, window: &mut LayerWindow<'_>) -> Option<Cursor> {
        read(&self.path, self.label, window)
    }
}

fn write(path: &Path, label: SectionLabel, cursor: Cursor, window: &mut LayerWindow<'_>) -> io::Result<()> {
    let line = format!("{}\n", serde_json::json!(cursor));
    let parts = window.state();
    write_atomically_by(path, Existing::Replace, |file| {
        let mut file = BufWriter::new(file);
        let mut hasher = crc32fast::Hasher::new_with_initial(label.0);
        for part in [line.as_bytes()].into_iter().chain(parts.iter().map(|part| &**part)) {
            hasher.update(part);
            file.write_all(part)?;
        }
        file.write_all(&hasher.finalize().to_le_bytes())?;
        file.flush()
    })
}

fn read(path: &Path, label: SectionLabel, window: &mut LayerWindow<'_>) -> Option<Cursor> {
    let mut file = BufReader::new(File::open(path).ok()?);
    let mut line = Vec::new();
    (&mut file).take(LONGEST_LINE).read_until(b'\n', &mut line).ok()?;
    let cursor = serde_json::from_slice(&line).ok()?;
    let parts = window.state();
    // It is read twice, since there may be no room for a second copy while it is checked.
    let mut hasher = crc32fast::Hasher::new_with_initial(label.0);
    hasher.update(&line);
    let mut bytes = Vec::new();
    for part in &parts {
        for chunk in part.chunks(BYTES_A_READ) {
            bytes.resize(chunk.len(), 0);
            file.read_exact(&mut bytes).ok()?;
            hasher.update(&bytes);
        }
    }
    let mut checksum = [0; size_of::<u32>()];
    file.read_exact(&mut checksum).ok()?;
    if hasher.finalize().to_le_bytes() != checksum {
        return None;
    }
    file.seek(SeekFrom::Start(line.len() as u64)).ok()?;
    for part in parts {
        file.read_exact(part).ok()?;
    }
    Some(cursor)
}
