//! The work on an unfinished layer, as a file: a line of JSON, the window's state, and a checksum of both.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use super::sweeping::Cursor;
use super::window::Window;
use crate::solver::section::{Label, map};
use crate::writing::{Existing, write_atomically_by};

pub fn save(path: &Path, label: Label, cursor: Cursor, window: &mut Window<'_>) -> io::Result<()> {
    let (line, parts) = (format!("{}\n", serde_json::json!(cursor)), window.state());
    write_atomically_by(path, Existing::Replace, |file| {
        let (mut file, mut hasher) = (BufWriter::new(file), crc32fast::Hasher::new_with_initial(label.0));
        for part in [line.as_bytes()].into_iter().chain(parts.iter().map(|part| &**part)) {
            hasher.update(part);
            file.write_all(part)?;
        }
        file.write_all(&hasher.finalize().to_le_bytes())?;
        file.flush()
    })
}

/// Puts the state back into the window. Unless the file is whole and has this label, nothing changes.
pub fn restore(path: &Path, label: Label, window: &mut Window<'_>) -> Option<Cursor> {
    let file = File::open(path).ok()?;
    let bytes = map(&file, 0, file.metadata().ok()?.len().try_into().ok()?).ok()?;
    let ((body, checksum), mut hasher) =
        (bytes.split_last_chunk()?, crc32fast::Hasher::new_with_initial(label.0));
    hasher.update(body);
    let (line, mut state) = body.split_at(body.iter().position(|&byte| byte == b'\n')? + 1);
    let (cursor, parts) = (serde_json::from_slice(line).ok()?, window.state());
    if hasher.finalize().to_le_bytes() != *checksum
        || parts.iter().map(|part| part.len()).sum::<usize>() != state.len()
    {
        return None;
    }
    for part in parts {
        part.copy_from_slice(state.split_off(..part.len())?);
    }
    Some(cursor)
}
