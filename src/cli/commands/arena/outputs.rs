//! Sees that what a match writes lands on no other output, on none of its inputs, and on nothing else
//! of the user's.

use std::io;
use std::path::{Path, PathBuf};

use same_file::Handle;
use thayam_core::message::Message;
use thayam_core::problem::Problem;
use thayam_core::source::fingerprint;
use thayam_core::{message, problem};
use thayam_files::writing::{Existing, resolved, why_unwritten, write_atomically};

use crate::cli::args::{Arena, Common};
use crate::cli::commands::folder::ContestEntry;
use crate::cli::{external_bot, out};

/// Without it, Excel reads a file in the system's own encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const MAX_CSV_BYTES: u64 = 4 << 20;

pub fn is_output(path: &Path) -> bool {
    path == Path::new("-")
}

pub fn prints_data(arena: &Arena) -> bool {
    arena.csv.iter().chain(&arena.stream).any(|path| is_output(path))
}

/// Only an ordinary file is opened, since opening a pipe could wait for ever.
fn handle(path: &Path) -> Option<Handle> {
    if path.is_file() { Handle::from_path(path).ok() } else { None }
}

fn is_same_place(one: &Path, other: &Path) -> bool {
    resolved(one) == resolved(other) || handle(one).is_some_and(|one| Some(one) == handle(other))
}

/// Whether the shell has sent what we print to this file.
fn is_printed_to(path: &Path) -> bool {
    handle(path)
        .is_some_and(|file| [Handle::stdout(), Handle::stderr()].iter().flatten().any(|ours| *ours == file))
}

fn is_input(path: &Path, common: &Common, entries: &[ContestEntry]) -> bool {
    // Modules, house rules and the rules that others extend are known by their endings.
    let ending = resolved(path).extension().unwrap_or_default().to_ascii_lowercase();
    let mut inputs = vec![PathBuf::from(common.rules_name())];
    for ContestEntry { entrant, .. } in entries {
        inputs.extend(entrant.file().map(PathBuf::from));
        inputs.extend(external_bot::files_of(entrant));
    }
    path.is_file()
        && (ending == "rhai" || ending == "toml" || inputs.iter().any(|input| is_same_place(input, path)))
}

/// Refuses now what could only fail, or do harm, after the games.
pub fn refuse_clashes(common: &Common, arena: &Arena, entries: &[ContestEntry]) -> Result<(), Problem> {
    let refuse = |cause: Message, remedy: Message| Err(Problem::from(cause).help(remedy).usage());
    let mut files: Vec<(&str, &Path)> = Vec::new();
    files.extend(arena.csv.as_deref().map(|path| ("--csv", path)));
    files.extend(arena.stream.as_deref().map(|path| ("--stream", path)));
    let printed = files.extract_if(.., |(_, path)| is_output(path)).count() + usize::from(common.json);
    if printed > 1 || matches!(files[..], [(_, csv), (_, stream)] if is_same_place(csv, stream)) {
        return refuse(
            message!("cli-one-place", "two kinds of result cannot go to one place"),
            message!("cli-file-each", "give --csv and --stream a file each"),
        );
    }
    for (flag, path) in files {
        let name = path.display();
        if is_printed_to(path) {
            let cause = message!(
                "cli-printed-there-too",
                "{flag} names {name}, where the printed results go too",
                flag,
                name
            );
            return refuse(
                cause,
                message!("cli-file-or-dash", "name another file, or give - to print the data in their place"),
            );
        }
        if is_input(path, common, entries) {
            return refuse(
                message!(
                    "cli-would-replace-input",
                    "{flag} would replace {name}, which is a script or rules",
                    flag,
                    name
                ),
                message!("cli-another-file", "name another file"),
            );
        }
        let place = resolved(path);
        if path.is_dir() || (arena.save.is_some() && resolved(&arena.save_to).starts_with(&place)) {
            return refuse(
                message!("cli-needs-file", "{flag} needs a file, and {name} is a folder", flag, name),
                message!("cli-name-file", "name a file"),
            );
        }
        if !place.parent().is_some_and(Path::is_dir) {
            let folder = path.parent().filter(|_| !path.is_symlink()).or(place.parent()).unwrap_or(path);
            return refuse(
                message!(
                    "cli-no-folder",
                    "there is no folder {folder} for {flag}",
                    flag,
                    folder = folder.display()
                ),
                message!("cli-make-it-first", "make it first"),
            );
        }
    }
    Ok(())
}

/// Where the results go as CSV.
pub enum CsvFile {
    Output,
    File {
        path: PathBuf,
        /// What was there when the match began, and may be replaced.
        replaces: Option<String>,
    },
}

/// What tells one content of a file from another. It is `None` if there is no file.
fn content_hash_of(path: &Path) -> Option<String> {
    let file = path.metadata().ok()?;
    if file.is_file() && file.len() <= MAX_CSV_BYTES {
        Some(fingerprint(&[&std::fs::read(path).unwrap_or_default()]))
    } else {
        Some(format!("{} bytes", file.len()))
    }
}

impl CsvFile {
    /// `own` is the version that this same match wrote when it was stopped. A match that starts again
    /// although it was stopped `could_resume`.
    pub fn claim(
        path: &Path,
        own: Option<&str>,
        is_forced: bool,
        could_resume: bool,
    ) -> Result<Self, Problem> {
        if is_output(path) {
            return Ok(Self::Output);
        }
        let replaces = content_hash_of(path);
        if let Ok(file) = path.metadata() {
            let refusal =
                problem!("cli-csv-would-replace", "--csv would replace {file}", file = path.display())
                    .usage();
            if !file.is_file() || file.permissions().readonly() {
                return Err(refusal.help(message!(
                    "cli-csv-read-only",
                    "it is read-only or no ordinary file, so name another, or - to print"
                )));
            }
            if file.len() > 0 && !is_forced && replaces.as_deref() != own {
                return Err(refusal.help(if could_resume {
                    message!("cli-csv-resume", "this match was stopped before, so add --resume to go on with it; to start again, name another file, or add --force to replace this one")
                } else if own.is_some() {
                    message!("cli-csv-changed", "it is not as the stopped match left it, so name another file, or add --force to replace this one")
                } else {
                    message!("cli-file-or-force", "name another file, or add --force to replace this one")
                }));
            }
        }
        Ok(Self::File { path: path.into(), replaces })
    }

    /// Gives the version of the file that it has written.
    pub fn write(&self, text: &str) -> Result<Option<String>, Problem> {
        let Self::File { path, replaces } = self else {
            out::line(text.trim_end());
            return Ok(None);
        };
        let bytes = format!("{BYTE_ORDER_MARK}{text}").into_bytes();
        let written = match content_hash_of(path) {
            None => write_atomically(&resolved(path), &bytes, Existing::Keep),
            now if now == *replaces => write_atomically(path, &bytes, Existing::Replace),
            Some(_) => Err(io::Error::other("it was changed while the match went on")),
        };
        written.map_err(|error| {
            problem!(
                "cli-cannot-write",
                "cannot write {file}: {why}",
                file = path.display(),
                why = why_unwritten(&error)
            )
            .help(message!("cli-csv-another", "give --csv another file"))
        })?;
        Ok(Some(fingerprint(&[&bytes])))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_is_written_during_the_match_is_kept_even_under_force() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("results.csv");
        for notes in ["new", "changed"] {
            let csv = CsvFile::claim(&path, None, true, false).unwrap();
            std::fs::write(&path, notes).unwrap();
            assert!(csv.write("results").is_err());
            assert_eq!(std::fs::read_to_string(&path).unwrap(), notes);
        }
    }
}
