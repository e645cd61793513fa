//! What Tab offers.

use rustyline::completion::Completer;
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::hint::Hinter;
use rustyline::validate::Validator;
use rustyline::{Context, Helper};
use thayam_game::record::Game;
use thayam_session::words::moves::typed;

use super::{command, typed_path};
use crate::cli::tui;

/// The commands, and each legal move.
pub fn lines(game: &Game) -> Vec<String> {
    let rules = game.rules();
    let seat = game.now().mover();
    let mut lines: Vec<String> =
        command::words().chain(["board track", "tutor on", "tutor off"].map(String::from)).collect();
    if game.now().has_thrown() {
        for mv in rules.moves_to_make(game.turn()).unwrap_or_default() {
            lines.push(typed(rules, seat, &[mv]));
            if let Some(name) = mv.throw().and_then(|throw| rules.dice().name(throw)) {
                lines.push(format!("move {}", name.to_lowercase()));
            }
        }
    }
    lines.sort();
    lines.dedup();
    lines
}

/// Every whole line that makes sense now.
pub struct Completions(pub Vec<String>);

impl Helper for Completions {}

/// The editor calls this when the cursor moves, and `hint` when the line changes.
impl Highlighter for Completions {
    fn highlight_char(&self, line: &str, cursor: usize, _: CmdKind) -> bool {
        tui::note_typing(line, cursor);
        false
    }
}

impl Validator for Completions {}

impl Hinter for Completions {
    type Hint = String;

    fn hint(&self, line: &str, cursor: usize, _: &Context<'_>) -> Option<String> {
        tui::note_typing(line, cursor);
        None
    }
}

impl Completer for Completions {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        let begun = line[..cursor].trim_start();
        if let Some((verb, path)) = begun.split_once(' ')
            && ["save", "save!", "load"].contains(&verb.to_lowercase().as_str())
        {
            let path = path.trim_start();
            let (kept, names) = typed_path::completions(path);
            return Ok((cursor - path.len() + kept, names));
        }
        let begun = begun.to_lowercase();
        // The moves are offered only once `move` is typed, to keep the first list short.
        let fits = |whole: &&String| whole.starts_with(&begun) && whole.contains(' ') == begun.contains(' ');
        Ok((0, self.0.iter().filter(fits).cloned().collect()))
    }
}
