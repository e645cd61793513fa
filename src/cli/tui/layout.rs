//! Chooses how large to draw the board in a window, and where the text goes.

use thayam_core::board::Grid;

use crate::cli::drawing::scaled::BoardScale;
use crate::cli::out::NARROWEST_PANE;

/// Between the board and the text beside it.
pub const GAP: usize = 2;
/// What to type, the prompt, and a last row that Enter can move to without scrolling the screen.
pub const FOOT: usize = 3;
/// The rows that text needs under a board: in comfort, and at a pinch.
const ROWS_BELOW: [usize; 2] = [14, 7];
const PANE_AT_A_PINCH: usize = 22;
/// The tallest squares are worth having only if this many rows are left for the story.
const ROWS_BELOW_TALL_SQUARES: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    pub columns: usize,
    pub rows: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScreenLayout {
    Beside(BoardScale),
    Below(BoardScale),
    /// The window cannot hold the board.
    TextOnly,
}

impl ScreenLayout {
    /// The largest board that leaves a `pane` of so many columns beside it, or else room below.
    pub fn choose(window: Window, grid: Grid, pane: usize) -> Self {
        let fits = |scale: BoardScale, pane: usize, below: usize| {
            let spare_rows = window.rows.checked_sub(scale.height(grid) + FOOT)?;
            let spare_columns = window.columns.checked_sub(scale.width(grid))?;
            if scale.rows > 1 && spare_rows < ROWS_BELOW_TALL_SQUARES {
                None
            } else if spare_columns >= GAP + pane {
                Some(Self::Beside(scale))
            } else {
                (spare_rows >= below).then_some(Self::Below(scale))
            }
        };
        let largest = |pane, below| BoardScale::ALL.into_iter().find_map(|scale| fits(scale, pane, below));
        let smallest =
            |pane, below| BoardScale::ALL.into_iter().rev().find_map(|scale| fits(scale, pane, below));
        largest(pane, ROWS_BELOW[0])
            .or_else(|| largest(NARROWEST_PANE, ROWS_BELOW[0]))
            .or_else(|| smallest(PANE_AT_A_PINCH, ROWS_BELOW[1]))
            .unwrap_or(Self::TextOnly)
    }

    /// The smallest window that has the board with text beside it.
    pub fn needs(grid: Grid) -> Window {
        let [.., scale] = BoardScale::ALL;
        Window { columns: scale.width(grid) + GAP + PANE_AT_A_PINCH, rows: scale.height(grid) + FOOT }
    }
}
