//! Boards and text that have no size yet, so that they can be fitted to any window.

use std::collections::BTreeMap;

use anstyle::Style;
use thayam_core::board::{Edge, Grid, Square};
use thayam_session::words::facts::JUMP;

/// Text that is yet to be wrapped.
#[derive(Clone, Debug, Default)]
pub struct TextBlock {
    /// What stands before its first line, and before each of the others.
    pub first: String,
    pub rest: String,
    pub text: String,
    pub kind: BlockKind,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum BlockKind {
    #[default]
    Prose,
    /// What became of a throw, which is in `first`. Several can share a line where room is short.
    Move,
}

impl TextBlock {
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub fn indented(first: impl Into<String>, rest: impl Into<String>, text: impl Into<String>) -> Self {
        Self { first: first.into(), rest: rest.into(), ..Self::new(text) }
    }

    /// With its further lines under the start of the text.
    pub fn hanging(first: String, text: String) -> Self {
        let rest = " ".repeat(textwrap::core::display_width(&first));
        Self::indented(first, rest, text)
    }
}

#[derive(Clone, Debug)]
pub struct Picture {
    pub grid: Grid,
    /// The squares that the board has.
    pub cells: BTreeMap<Square, Cell>,
    pub entries: Vec<Entrance>,
    /// Each seat's pieces off the board, and whose turn it is. A track has none.
    pub status: Vec<TextBlock>,
}

#[derive(Clone, Debug, Default)]
pub struct Cell {
    pub is_safe: bool,
    /// A track ends here.
    pub is_goal: bool,
    /// Landing here earns a throw or a turn.
    pub rewards: bool,
    /// The square to which this one carries a piece.
    pub jump: Option<Square>,
    /// The colour of the one seat that enters or passes here.
    pub tint: Option<Style>,
    /// What must be shown: stacks of pieces, or the steps of a track.
    pub contents: Vec<String>,
    /// Shown if there is room: the label of a choice that ends here, or else a sign of the last move.
    pub label: Option<String>,
    pub trace: Option<String>,
    /// What can stand for the contents in a small square.
    pub gist: Option<String>,
}

impl Cell {
    /// The sign of its jump, with the square that it leads to if there is room.
    pub fn jump_sign(&self, columns: usize) -> Option<String> {
        let to = self.jump?.to_string();
        Some(if to.len() < columns { format!("{JUMP}{to}") } else { JUMP.into() })
    }
}

/// Where a seat enters.
#[derive(Clone, Copy, Debug)]
pub struct Entrance {
    pub square: Square,
    pub edge: Edge,
    pub style: Style,
}
