//! A named text, and places in it; a script with its modules.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::ops::Range;
use std::path::Path;

use crate::edition::Edition;
use crate::message::Message;
use crate::problem::{Excerpt, FileSpan, Location, Problem};
use crate::text::{grouped, printable};
use crate::{message, problem};

/// The largest rules file or script.
pub const MAX_SOURCE_BYTES: usize = 256 * 1024;

/// How much of a long line is shown on each side of a fault.
const EXCERPT_REACH: usize = 36;

/// The text of a rules file, a script or a save, with LF line ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    pub name: String,
    pub text: String,
}

impl Source {
    pub fn new(name: &str, text: &str) -> Self {
        Self { name: printable(name), text: text.replace("\r\n", "\n").replace('\r', "\n") }
    }

    /// Reads a file of at most `limit` bytes.
    pub fn read(path: &Path, limit: usize) -> Result<Self, Problem> {
        let name = path.display().to_string();
        let mut bytes = Vec::new();
        File::open(path).and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes)).map_err(
            |error| {
                problem!(
                    "unreadable-file",
                    "cannot read {name}: {error}",
                    name,
                    error = system_reason(&error)
                )
                .help(message!("check-file-name", "check the file's name and folder"))
            },
        )?;
        if bytes.len() > limit {
            let limit = grouped(limit as u64 / 1024);
            return Err(problem!(
                "file-too-large",
                "{name} is larger than the limit of {limit} KB",
                name,
                limit
            )
            .help(message!("check-right-file", "check that it is the right file, or shorten it")));
        }
        let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
        let source = Self::new(&name, &text);
        match source.text.find(char::REPLACEMENT_CHARACTER) {
            Some(at) if malformed => Err(problem!("not-utf8", "this is not UTF-8 text")
                .at(source.locate(at..at))
                .help(message!("save-as-utf8", "save the file with the encoding UTF-8"))),
            _ => Ok(source),
        }
    }

    /// The place of a range of bytes.
    pub fn locate(&self, span: Range<usize>) -> Location {
        let start = self.text.floor_char_boundary(span.start);
        let before = &self.text[..start];
        let column = before.rsplit('\n').next().unwrap_or_default().chars().count() + 1;
        let length = self.text.get(start..span.end).map_or(1, |text| text.chars().count());
        self.locate_at(before.matches('\n').count() + 1, column, length)
    }

    /// The place of `length` characters at a line and column, counted from 1.
    pub fn locate_at(&self, line: usize, column: usize, length: usize) -> Location {
        let text = self.text.lines().nth(line.saturating_sub(1)).unwrap_or_default();
        let start = column.saturating_sub(1);
        let skipped =
            if text.chars().count() > 2 * EXCERPT_REACH { start.saturating_sub(EXCERPT_REACH) } else { 0 };
        let part = |from, count| printable(&text.chars().skip(from).take(count).collect::<String>());
        let before = part(skipped, start - skipped);
        let room = 2 * EXCERPT_REACH - (start - skipped).min(EXCERPT_REACH);
        let fault = before.len()..before.len() + part(start, length.min(room)).len();
        let excerpt = Excerpt { line, text: before + part(start, room).as_str(), fault };
        let excerpt = (!text.is_empty()).then_some(excerpt);
        Location::File(FileSpan { file: self.name.clone(), line, column, length, excerpt })
    }
}

/// Why the system could not read or write a file. The error's own text could name a temporary file.
pub fn system_reason(error: &io::Error) -> Message {
    match error.kind() {
        ErrorKind::NotFound => message!("no-such-file", "there is no such file"),
        ErrorKind::PermissionDenied => message!("permission-denied", "permission denied"),
        ErrorKind::IsADirectory => message!("is-a-directory", "it is a directory"),
        ErrorKind::NotADirectory => message!("not-a-directory", "a part of the path is not a directory"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => message!("disk-full", "the disk is full"),
        ErrorKind::ReadOnlyFilesystem => message!("read-only-disk", "the disk is read-only"),
        ErrorKind::ResourceBusy => message!("file-in-use", "another program is using it"),
        _ if error.raw_os_error().is_some() => error.to_string().into(),
        ErrorKind::Other => error.to_string().into(),
        kind => kind.to_string().into(),
    }
}

/// Advice for a file that is missing because an editor has added `.txt` to its name.
pub fn hidden_ending(path: &Path) -> Option<Message> {
    let name = path.display();
    let saved_as = ["txt", "TXT"].map(|ending| format!("{name}.{ending}"));
    let saved_as = saved_as.iter().find(|file| Path::new(file).is_file())?;
    Some(message!(
        "hidden-ending",
        "there is {saved_as}, whose last ending an editor may hide: rename it to {name}",
        saved_as,
        name
    ))
}

/// Whether a file is text, with a line that passes this test.
pub fn has_line(path: &Path, test: impl Fn(&str) -> bool) -> bool {
    let source = Source::read(path, MAX_SOURCE_BYTES);
    source.is_ok_and(|source| source.text.lines().any(test))
}

/// A script, and all the modules that it imports.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Script {
    pub source: Source,
    /// By their paths from the script's folder, as in `lib/danger.rhai`.
    pub modules: BTreeMap<String, Source>,
    pub edition: Edition,
}

impl From<Source> for Script {
    fn from(source: Source) -> Self {
        Self { source, modules: BTreeMap::new(), edition: Edition::Current }
    }
}

impl Script {
    /// All that it does follows from these: its own text, and then each module's path and text.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        let modules = self.modules.iter().flat_map(|(path, module)| [path.as_str(), &module.text]);
        [self.source.text.as_str()].into_iter().chain(modules)
    }
}

/// All of a script that can affect play.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ScriptMeaning {
    /// A hash of its code, without comments or layout.
    pub hash: String,
    pub may_read_throw_names: bool,
    /// That of the rules.
    pub may_read_name: bool,
}

/// The SHA-256 of some pieces of data, in hexadecimal.
pub fn fingerprint(parts: &[&[u8]]) -> String {
    use sha2::Digest;
    let mut hasher = sha2::Sha256::new();
    for part in parts {
        hasher.update((part.len() as u64).to_le_bytes());
        hasher.update(part);
    }
    hasher.finalize().iter().map(|byte| format!("{byte:02x}")).collect()
}
