//! Lines from a terminal, with history and completion, or from a pipe.

use std::io::{BufRead, IsTerminal, Read};
use std::path::PathBuf;

use rustyline::completion::{Completer, FilenameCompleter, Pair};
use rustyline::error::ReadlineError;
use rustyline::highlight::Highlighter;
use rustyline::hint::Hinter;
use rustyline::history::FileHistory;
use rustyline::validate::Validator;
use rustyline::{CompletionType, Config, Context, Editor, Helper};

use crate::cli::desk;
use crate::problem::Problem;
use crate::text::shortened;

const MAX_LINE_BYTES: usize = 16 * 1024;
const TOO_LONG: &str = "that line is longer than the limit of 16 KB";
const NOT_TEXT: &str = "that line is not UTF-8 text";

pub enum Line {
    Text(String),
    /// Ctrl-C.
    Cleared,
    Unreadable(&'static str),
    End,
}

#[derive(Default)]
pub struct Completions {
    /// Every whole line that makes sense now.
    lines: Vec<String>,
    files: FilenameCompleter,
}

impl Helper for Completions {}

impl Highlighter for Completions {}

impl Validator for Completions {}

impl Hinter for Completions {
    type Hint = String;
}

impl Completer for Completions {
    type Candidate = Pair;

    fn complete(&self, line: &str, cursor: usize, _: &Context<'_>) -> rustyline::Result<(usize, Vec<Pair>)> {
        let typed = line[..cursor].trim_start().to_lowercase();
        if ["save ", "save! ", "load "].iter().any(|command| typed.starts_with(command)) {
            return self.files.complete_path(line, cursor);
        }
        // The moves are offered only once `move` is typed, to keep the first list short.
        let fits = |whole: &&String| whole.starts_with(&typed) && whole.contains(' ') == typed.contains(' ');
        Ok((
            0,
            self.lines
                .iter()
                .filter(fits)
                .map(|whole| Pair { display: whole.clone(), replacement: whole.clone() })
                .collect(),
        ))
    }
}

pub enum Input {
    Terminal { editor: Box<Editor<Completions, FileHistory>>, history: Option<PathBuf> },
    Pipe,
}

impl Input {
    pub fn open() -> Result<Self, Problem> {
        if !std::io::stdin().is_terminal() {
            return Ok(Self::Pipe);
        }
        let config = Config::builder().completion_type(CompletionType::List).auto_add_history(true).build();
        let mut editor = Editor::with_config(config).map_err(|error| {
            Problem::new(format!("cannot use this terminal: {error}")).help("pipe the commands in instead")
        })?;
        // History is a convenience, so a folder that cannot hold it is no reason to complain.
        let history = desk::folders().map(|folders| folders.data_dir().join("history.txt"));
        history.iter().for_each(|path| _ = editor.load_history(path));
        Ok(Self::Terminal { editor: Box::new(editor), history })
    }

    pub fn is_terminal(&self) -> bool {
        matches!(self, Self::Terminal { .. })
    }

    pub fn is_a_person_watching(&self) -> bool {
        self.is_terminal() && std::io::stdout().is_terminal()
    }

    pub fn read(&mut self, prompt: &str, lines: Vec<String>) -> Line {
        let Self::Terminal { editor, history } = self else { return read_pipe(prompt) };
        editor.set_helper(Some(Completions { lines, ..Completions::default() }));
        match editor.readline(prompt) {
            Ok(text) if text.len() > MAX_LINE_BYTES => Line::Unreadable(TOO_LONG),
            Ok(text) => {
                history.iter().for_each(|path| _ = editor.append_history(path));
                Line::Text(text)
            }
            Err(ReadlineError::Interrupted) => Line::Cleared,
            Err(ReadlineError::Io(error)) if error.kind() == std::io::ErrorKind::InvalidData => {
                Line::Unreadable(NOT_TEXT)
            }
            Err(_) => Line::End,
        }
    }
}

/// Echoes each line after its prompt, so that a piped game reads like a typed one.
fn read_pipe(prompt: &str) -> Line {
    let (mut stdin, mut bytes) = (std::io::stdin().lock(), Vec::new());
    if !matches!(stdin.by_ref().take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut bytes), Ok(1..)) {
        return Line::End;
    }
    if bytes.len() > MAX_LINE_BYTES {
        if bytes.last() != Some(&b'\n') {
            _ = stdin.skip_until(b'\n');
        }
        return Line::Unreadable(TOO_LONG);
    }
    let (text, malformed) = encoding_rs::UTF_8.decode_with_bom_removal(&bytes);
    if malformed {
        return Line::Unreadable(NOT_TEXT);
    }
    if !text.trim().is_empty() {
        say!("{prompt}{}", shortened(text.trim(), 64));
    }
    Line::Text(text.into())
}
