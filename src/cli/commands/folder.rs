//! The entries of a contest's folder. They are strangers' files, so each is only ever a script.

use std::path::{Path, PathBuf};

use thayam_core::problem::Problem;
use thayam_core::script::MAX_MODULES;
use thayam_core::source::{MAX_SOURCE_BYTES, Source};
use thayam_core::{message, problem};
use thayam_game::entrant::{Entrant, EntrantKind, Origin};

use crate::cli::{language, out};

const MAX_ENTRIES: usize = 128;
/// Unpacking an archive often leaves a folder in a folder. So many are looked through.
const MAX_WRAPPERS: usize = 3;
const MOST_NAMED: usize = 10;
const MAIN: &str = "main";

/// An entrant, and why it cannot play if it cannot. Then only its name and its file mean anything.
pub struct ContestEntry {
    pub entrant: Entrant,
    pub unfit: Option<Problem>,
}

impl ContestEntry {
    pub fn new(name: &str, file: &Path, kind: Result<EntrantKind, Problem>) -> Self {
        let unfit = kind.as_ref().err().cloned();
        let entrant = Entrant::new(name, kind.unwrap_or(EntrantKind::Random));
        Self { entrant: Entrant { origin: Origin::File(file.into()), ..entrant }, unfit }
    }
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

/// A script's name without its ending. An editor may have added `.txt`.
pub fn stem(path: &Path) -> Option<String> {
    let name = name_of(path);
    let ending =
        [".rhai", ".rhai.txt"].into_iter().find(|ending| name.to_ascii_lowercase().ends_with(ending))?;
    Some(name[..name.len() - ending.len()].into())
}

/// What is in a folder and is not hidden, in order.
fn contents(folder: &Path) -> Result<Vec<PathBuf>, Problem> {
    let paths = folder.read_dir().and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = paths.map_err(|error| {
        problem!(
            "cli-folder-unread",
            "cannot read the folder {folder}: {error}",
            error,
            folder = folder.display()
        )
        .help(message!("cli-check-permissions", "check its permissions"))
    })?;
    paths.retain(|path| !name_of(path).starts_with('.'));
    paths.sort();
    Ok(paths)
}

fn is_script(path: &Path) -> bool {
    stem(path).is_some() && (path.is_file() || path.is_symlink())
}

/// A link could lead to another entry, or to a private file that an error would quote.
fn refuse_link(path: &Path) -> Result<(), Problem> {
    if path.is_symlink() {
        return Err(problem!("cli-is-link", "{file} is a link", file = path.display())
            .help(message!("cli-put-copy", "put a copy in its place")));
    }
    Ok(())
}

fn with_modules(file: &Path) -> Result<EntrantKind, Problem> {
    refuse_link(file).and_then(|()| Entrant::read(file)).map(|entrant| entrant.kind)
}

/// The folder in which an entry's scripts lie, if it has any.
fn with_scripts(subfolder: &Path) -> Option<PathBuf> {
    let mut folder = subfolder.to_owned();
    for _ in 0..=MAX_WRAPPERS {
        let mut inside = contents(&folder).ok()?;
        if inside.iter().any(|path| is_script(path)) {
            return Some(folder);
        }
        inside.retain(|path| path.is_dir() && !path.is_symlink() && name_of(path) != "__MACOSX");
        [folder] = inside.try_into().ok()?;
    }
    None
}

/// The script that a subfolder enters: the one named for that, or else the one that no other imports.
fn main_script(subfolder: &Path) -> Result<PathBuf, Problem> {
    refuse_link(subfolder)?;
    let mut scripts = contents(&with_scripts(subfolder).unwrap_or(subfolder.into()))?;
    scripts.retain(|path| is_script(path));
    for wanted in [MAIN.into(), name_of(subfolder).to_lowercase()] {
        if let Some(script) =
            scripts.iter().find(|path| stem(path).is_some_and(|stem| stem.to_lowercase() == wanted))
        {
            return Ok(script.clone());
        }
    }
    let mut unread = None;
    for script in scripts.clone().iter().take(MAX_MODULES + 1) {
        match with_modules(script) {
            Ok(EntrantKind::Script(script)) => {
                scripts.retain(|path| !script.modules.contains_key(&name_of(path)))
            }
            other => unread = unread.or(other.err()),
        }
    }
    match &scripts[..] {
        [only] => Ok(only.clone()),
        _ if let Some(problem) = unread => Err(problem),
        _ => Err(problem!(
            "cli-unclear-entry",
            "it is not clear which script {folder} enters",
            folder = subfolder.display()
        )
        .help(message!("cli-call-it-main", "call it {name}.rhai", name = MAIN))),
    }
}

fn entry(path: &Path) -> ContestEntry {
    match stem(path).filter(|_| is_script(path)) {
        // It gets no modules, since the files beside it are the other entries.
        Some(name) => {
            let source = refuse_link(path).and_then(|()| Source::read(path, MAX_SOURCE_BYTES));
            ContestEntry::new(&name, path, source.map(|source| EntrantKind::Script(source.into())))
        }
        None => match main_script(path) {
            Ok(file) => ContestEntry::new(&name_of(path), &file, with_modules(&file)),
            Err(problem) => ContestEntry::new(&name_of(path), path, Err(problem)),
        },
    }
}

/// One for each script in the folder, and one for each subfolder that has any.
pub fn entries(folder: &Path) -> Result<Vec<ContestEntry>, Problem> {
    let (paths, mut others): (Vec<_>, Vec<_>) =
        contents(folder)?.into_iter().partition(|path| is_script(path) || with_scripts(path).is_some());
    if paths.len() > MAX_ENTRIES {
        let cause = message!(
            "cli-too-many-entries",
            "{folder} holds {count} entries, and the limit is {most}",
            folder = folder.display(),
            count = paths.len(),
            most = MAX_ENTRIES
        );
        return Err(Problem::from(cause)
            .help(message!("cli-split-entries", "split them among several contests"))
            .usage());
    }
    others.retain(|path| !path.extension().is_some_and(|ending| ending == "csv" || ending == "jsonl"));
    if !others.is_empty() {
        let more =
            (others.len() > MOST_NAMED).then(|| msg!("so-many-more", count = others.len() - MOST_NAMED));
        let names = language::all_of(others.iter().take(MOST_NAMED).map(|path| name_of(path)).chain(more));
        out::notice(&msg!("not-entered", names = names));
    }
    if paths.is_empty() {
        return Err(problem!(
            "cli-no-scripts",
            "the folder {folder} holds no script",
            folder = folder.display()
        )
        .help(message!("cli-entry-form", "each entry is a .rhai file in it, or a subfolder with one")));
    }
    Ok(paths.iter().map(|path| entry(path)).collect())
}
