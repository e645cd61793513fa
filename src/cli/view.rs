//! The three ways in which a game is shown.

use std::sync::{Mutex, PoisonError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ViewMode {
    /// The board keeps its place on the screen. Only a game at a terminal has this view.
    Board,
    /// Everything scrolls.
    Plain,
    /// For a screen reader: sentences, and no drawing.
    Reader,
}

static IN_USE: Mutex<ViewMode> = Mutex::new(ViewMode::Plain);

impl ViewMode {
    pub const ALL: [Self; 3] = [Self::Board, Self::Plain, Self::Reader];

    /// What is typed to choose it.
    pub fn word(self) -> &'static str {
        match self {
            Self::Board => "board",
            Self::Plain => "plain",
            Self::Reader => "reader",
        }
    }

    pub fn find(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|view| word.trim().eq_ignore_ascii_case(view.word()))
    }

    pub fn in_use() -> Self {
        *IN_USE.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn put_in_use(self) {
        *IN_USE.lock().unwrap_or_else(PoisonError::into_inner) = self;
    }
}
