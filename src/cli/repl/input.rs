//! Lines from a terminal, with history and completion, or from a pipe.

use std::collections::VecDeque;
use std::io::{BufRead, IsTerminal, Read};
use std::path::PathBuf;

use rustyline::config::Configurer;
use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{
    Cmd, CompletionType, ConditionalEventHandler, Editor, Event, EventContext, EventHandler, KeyEvent,
    RepeatCount,
};
use thayam_core::problem::Problem;
use thayam_core::text::shortened;
use thayam_core::{message, problem};

use super::completion::Completions;
use crate::cli::{buffer, folders, tui, waiting};

const MAX_LINE_BYTES: usize = 16 * 1024;

pub enum Line {
    Text(String),
    /// Ctrl-C.
    Cleared,
    Unreadable(String),
    End,
}

pub enum Input {
    Terminal(Box<LineEditor>),
    Pipe,
}

pub struct LineEditor {
    editor: Editor<Completions, FileHistory>,
    history: Option<PathBuf>,
    /// The lines of a paste that have yet to run.
    pasted: VecDeque<String>,
}

/// In the board view, Ctrl-L draws the screen again and does not leave it blank.
struct Repaint;

impl ConditionalEventHandler for Repaint {
    fn handle(&self, _: &Event, _: RepeatCount, _: bool, _: &EventContext<'_>) -> Option<Cmd> {
        tui::repaint().then_some(Cmd::Noop)
    }
}

impl Input {
    pub fn open() -> Result<Self, Problem> {
        if !std::io::stdin().is_terminal() {
            return Ok(Self::Pipe);
        }
        let mut editor = Editor::new().map_err(|error| {
            problem!("cli-terminal-unusable", "cannot use this terminal: {error}", error)
                .help(message!("cli-pipe-commands", "pipe the commands in instead"))
        })?;
        editor.bind_sequence(KeyEvent::ctrl('L'), EventHandler::Conditional(Box::new(Repaint)));
        // History is a convenience, so a folder that cannot hold it is no reason to complain.
        let history = folders::data().map(|data| data.join("history.txt"));
        history.iter().for_each(|path| _ = editor.load_history(path));
        Ok(Self::Terminal(Box::new(LineEditor { editor, history, pasted: VecDeque::new() })))
    }

    pub fn is_terminal(&self) -> bool {
        matches!(self, Self::Terminal(_))
    }

    pub fn is_a_person_watching(&self) -> bool {
        self.is_terminal() && std::io::stdout().is_terminal()
    }

    /// Drops the rest of a paste, as a terminal drops what was typed ahead of a Ctrl-C.
    pub fn drop_pasted(&mut self) {
        if let Self::Terminal(terminal) = self {
            terminal.pasted.clear();
        }
    }

    /// `completions` are the lines that Tab may offer.
    pub fn read(&mut self, prompt: &str, completions: Vec<String>) -> Line {
        waiting::for_user(|| match self {
            Self::Terminal(terminal) => terminal.read(prompt, completions),
            Self::Pipe => read_pipe(prompt),
        })
    }
}

impl LineEditor {
    fn read(&mut self, prompt: &str, completions: Vec<String>) -> Line {
        let text = match self.pasted.pop_front() {
            Some(text) => {
                echo(prompt, &text);
                text
            }
            None => {
                self.editor.set_helper(Some(Completions(completions)));
                // A list of completions would push the board away.
                self.editor.set_completion_type(if buffer::is_on() {
                    CompletionType::Circular
                } else {
                    CompletionType::List
                });
                match self.editor.readline(prompt) {
                    Ok(text) => self.first_line_of(&text),
                    Err(ReadlineError::Interrupted) => return Line::Cleared,
                    Err(ReadlineError::Io(error)) if error.kind() == std::io::ErrorKind::InvalidData => {
                        return Line::Unreadable(msg!("line-not-text"));
                    }
                    Err(_) => return Line::End,
                }
            }
        };
        if text.len() > MAX_LINE_BYTES {
            return Line::Unreadable(msg!("line-too-long"));
        }
        _ = self.editor.add_history_entry(&text);
        self.history.iter().for_each(|path| _ = self.editor.append_history(path));
        Line::Text(text)
    }

    /// A paste comes as one text. Its other lines wait their turn, and its empty ones mean nothing.
    fn first_line_of(&mut self, text: &str) -> String {
        self.pasted = text.lines().filter(|line| !line.trim().is_empty()).map(String::from).collect();
        self.pasted.pop_front().unwrap_or_default()
    }
}

fn echo(prompt: &str, text: &str) {
    say!("{prompt}{}", shortened(text.trim(), 64));
}

/// Echoes each line after its prompt, so that a piped game reads like a typed one.
fn read_pipe(prompt: &str) -> Line {
    let mut stdin = std::io::stdin().lock();
    let mut bytes = Vec::new();
    if !matches!(stdin.by_ref().take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut bytes), Ok(1..)) {
        return Line::End;
    }
    if bytes.len() > MAX_LINE_BYTES {
        if bytes.last() != Some(&b'\n') {
            _ = stdin.skip_until(b'\n');
        }
        return Line::Unreadable(msg!("line-too-long"));
    }
    let (text, malformed) = encoding_rs::UTF_8.decode_with_bom_removal(&bytes);
    if malformed {
        return Line::Unreadable(msg!("line-not-text"));
    }
    if !text.trim().is_empty() {
        echo(prompt, &text);
    }
    Line::Text(text.into())
}
