//! Changes to a script's text. None adds a line, and errors are traced back to the text as it was written.

use rhai::Position;

use crate::problem::Problem;
use crate::{message, problem};

/// rhai counts lines and columns in 16 bits, so positions near that limit are not to be trusted.
pub const FURTHEST: usize = 65_000;

/// Replaces so many characters at a token's position.
pub struct Edit {
    pub at: Position,
    pub removed: usize,
    pub added: String,
}

/// The changes to one script, in the order of its text.
#[derive(Default)]
pub struct Edits(Vec<Edit>);

pub fn line_and_column(at: Position) -> (usize, usize) {
    (at.line().unwrap_or(0), at.position().unwrap_or(0))
}

/// The position so many characters further along the line.
pub fn shifted(at: Position, characters: usize) -> Position {
    let (line, column) = line_and_column(at);
    Position::new(line.max(1) as u16, (column + characters).min(FURTHEST) as u16)
}

pub fn too_far() -> Problem {
    problem!("script-too-long", "the script passes the limit of 65,000 lines, or characters in a line")
        .help(message!("reflow-script", "break up its long lines, or join its short ones"))
}

impl Edits {
    pub fn new(mut edits: Vec<Edit>) -> Result<Self, (Problem, Position)> {
        // What is only added at a token goes before what replaces it.
        edits.sort_by_key(|edit| (line_and_column(edit.at), edit.removed));
        let is_too_far = |edit: &&Edit| matches!(line_and_column(edit.at), (FURTHEST.., _) | (_, FURTHEST..));
        match edits.iter().find(is_too_far) {
            Some(edit) => Err((too_far(), edit.at)),
            None => Ok(Self(edits)),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn applied_to(&self, text: &str) -> String {
        let mut result = String::new();
        let mut edits = self.0.iter().peekable();
        for (line, number) in text.split_inclusive('\n').zip(1..) {
            let mut skipped = 0;
            for (character, column) in line.chars().zip(1..) {
                while let Some(edit) = edits.next_if(|edit| line_and_column(edit.at) <= (number, column)) {
                    result.push_str(&edit.added);
                    skipped += edit.removed;
                }
                if skipped == 0 { result.push(character) } else { skipped -= 1 }
            }
        }
        // What is added after the last character.
        result.extend(edits.map(|edit| edit.added.as_str()));
        result
    }

    /// Where a position in the changed text was in the text as written.
    pub fn trace_back(&self, at: Position) -> Position {
        let (line, mut column) = line_and_column(at);
        let mut passed = 0;
        for edit in self.0.iter().filter(|edit| edit.at.line() == Some(line)) {
            let start = line_and_column(edit.at).1;
            let added = edit.added.chars().count();
            if column < start.max(passed) {
                break;
            }
            // `column` is now counted in the written text up to here. Inside what was added, it goes to its start.
            column = if column < start + added { start } else { column - added + edit.removed };
            passed = start + edit.removed;
        }
        if at.is_none() { at } else { Position::new(line as u16, column as u16) }
    }
}
