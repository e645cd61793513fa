//! Writes a whole file or nothing.
//!
//! The bytes go to a draft beside the file, which then takes its name. A draft is locked while it
//! is written, so one with no lock was left by a program that was killed, and can be cleared away.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use crate::lock::{Lock, lockable};
use thayam_core::message::Message;
use thayam_core::problem::Problem;
use thayam_core::source::system_reason;
use thayam_core::{message, problem};

const DRAFT_PREFIX: &str = ".thayam-";
const DRAFT_SUFFIX: &str = ".tmp";
/// As many symbolic links in a row as Linux follows.
const MAX_LINKS: usize = 40;

/// What a write does about a file that is already there.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Existing {
    Keep,
    /// A symbolic link is followed, and the file keeps its permissions. A read-only file is refused.
    Replace,
}

/// A failure leaves the earlier file as it was.
pub fn write_atomically(path: &Path, bytes: &[u8], existing: Existing) -> io::Result<()> {
    write_atomically_by(path, existing, |mut file| file.write_all(bytes))
}

/// The same, for bytes that are not all in one place.
pub fn write_atomically_by(
    path: &Path,
    existing: Existing,
    write: impl FnOnce(&File) -> io::Result<()>,
) -> io::Result<()> {
    let path = if existing == Existing::Replace { target_of(path)? } else { path.to_owned() };
    let earlier = fs::metadata(&path).ok().filter(|_| existing == Existing::Replace);
    match &earlier {
        Some(earlier) if earlier.is_dir() => return Err(ErrorKind::IsADirectory.into()),
        Some(earlier) if !earlier.is_file() => {
            return Err(io::Error::other(problem!("not-ordinary-file", "it is not an ordinary file")));
        }
        Some(earlier) if earlier.permissions().readonly() => {
            return Err(io::Error::other(problem!("read-only-file", "it is read-only")));
        }
        _ => {}
    }
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    clear_drafts_once(folder);
    // `create_new` gives the usual permissions, where a temporary file would be private.
    let mut draft = tempfile::Builder::new()
        .prefix(DRAFT_PREFIX)
        .suffix(DRAFT_SUFFIX)
        .make_in(folder, |path| lockable().create_new(true).open(path))?;
    // Where the file system has no locks, no draft is ever cleared either.
    _ = draft.as_file().try_lock();
    if let Some(earlier) = earlier.filter(|earlier| {
        draft.as_file().metadata().is_ok_and(|own| own.permissions() != earlier.permissions())
    }) {
        draft.as_file().set_permissions(earlier.permissions())?;
    }
    write(draft.as_file())?;
    draft.as_file().sync_all()?;
    match existing {
        Existing::Keep => _ = draft.persist_noclobber(&path)?,
        Existing::Replace => {
            // On Windows this replaces a file that another program has open, where `persist` fails.
            fs::rename(draft.path(), &path)?;
            draft.disable_cleanup(true);
        }
    }
    // The new name survives a power cut only once its folder is synced. Not every system can do that.
    _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// One spelling for all the ways of writing a path, even if no file is there yet.
pub fn resolved(path: &Path) -> PathBuf {
    let path = target_of(path).and_then(std::path::absolute).unwrap_or_else(|_| path.into());
    for ancestor in path.ancestors() {
        if let (Ok(real), Ok(rest)) = (ancestor.canonicalize(), path.strip_prefix(ancestor)) {
            return real.components().chain(rest.components()).collect();
        }
    }
    path
}

/// The first path that nothing has yet. `path` is given "", then "-2", "-3" and so on.
pub fn free_path(path: impl Fn(&str) -> PathBuf) -> PathBuf {
    let copies = [String::new()].into_iter().chain((2..).map(|copy| format!("-{copy}")));
    copies.map(|copy| path(&copy)).find(|path| path.symlink_metadata().is_err()).unwrap_or_default()
}

pub fn cannot_write(path: &Path, error: &io::Error) -> Problem {
    problem!(
        "unwritable-file",
        "cannot write {file}: {why}",
        file = path.display(),
        why = why_unwritten(error)
    )
}

/// Why a write failed.
pub fn why_unwritten(error: &io::Error) -> Message {
    if let Some(problem) = error.get_ref().and_then(|inner| inner.downcast_ref::<Problem>()) {
        return problem.message().clone();
    }
    match error.kind() {
        ErrorKind::NotFound => message!("no-such-folder", "there is no such folder"),
        ErrorKind::AlreadyExists => message!("file-in-the-way", "a file is in the way"),
        _ => system_reason(error),
    }
}

/// Where a path leads, even if no file is there yet.
fn target_of(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path = path.parent().unwrap_or(Path::new("")).join(target);
    }
    Err(io::Error::other(problem!("link-cycle", "its symbolic links go round in a circle")))
}

/// Once is enough, and saving a thousand games should not list their folder a thousand times.
fn clear_drafts_once(folder: &Path) {
    static CLEARED: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    if CLEARED.lock().is_ok_and(|mut cleared| cleared.insert(folder.to_owned())) {
        clear_drafts(folder);
    }
}

/// Removes the drafts that killed programs have left.
pub fn clear_drafts(folder: &Path) {
    clear_unlocked(folder, |name| name.starts_with(DRAFT_PREFIX) && name.ends_with(DRAFT_SUFFIX));
}

/// Removes the files with such a name that no running program has locked.
pub fn clear_unlocked(folder: &Path, is_litter: impl Fn(&str) -> bool) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let is_file = entry.file_type().is_ok_and(|kind| kind.is_file());
        if is_file && entry.file_name().to_str().is_some_and(&is_litter) && Lock::is_free(&entry.path()) {
            _ = fs::remove_file(entry.path());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_write_says_why_by_a_kind() {
        let folder = tempfile::tempdir().unwrap();
        let why =
            |path: &Path, existing| why_unwritten(&write_atomically(path, b"", existing).unwrap_err()).kind();
        let file = folder.path().join("game.toml");
        fs::write(&file, "").unwrap();
        let mut permissions = file.metadata().unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&file, permissions).unwrap();

        assert_eq!(why(&file, Existing::Keep), "file-in-the-way");
        assert_eq!(why(&file, Existing::Replace), "read-only-file");
        assert_eq!(why(folder.path(), Existing::Replace), "is-a-directory");
        assert_eq!(why(&folder.path().join("missing/game.toml"), Existing::Replace), "no-such-folder");
        assert_eq!(why_unwritten(&ErrorKind::StorageFull.into()).kind(), "disk-full");
    }
}
