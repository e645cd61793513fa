//! Fills the squares at one of several scales, for the board view.

use textwrap::core::display_width;
use thayam_core::board::Grid;

use crate::cli::out::{DIM, SAFE, paint};
use crate::cli::picture::{Cell, Picture};

/// The room inside each square, and whether lines are drawn round it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardScale {
    pub columns: usize,
    pub rows: usize,
    pub is_boxed: bool,
}

impl BoardScale {
    /// Largest first.
    pub const ALL: [Self; 5] = [
        Self { columns: 7, rows: 3, is_boxed: true },
        Self { columns: 5, rows: 1, is_boxed: true },
        Self { columns: 3, rows: 1, is_boxed: true },
        Self { columns: 3, rows: 1, is_boxed: false },
        Self { columns: 2, rows: 1, is_boxed: false },
    ];

    fn wall(self) -> usize {
        self.is_boxed.into()
    }

    /// With the rank numbers.
    pub fn width(self, grid: Grid) -> usize {
        margin(grid) + usize::from(grid.files) * (self.columns + self.wall()) + self.wall()
    }

    /// With the file letters.
    pub fn height(self, grid: Grid) -> usize {
        1 + usize::from(grid.ranks) * (self.rows + self.wall()) + self.wall()
    }
}

fn margin(grid: Grid) -> usize {
    grid.ranks.to_string().len() + 1
}

pub struct Drawing<'a> {
    pub picture: &'a Picture,
    pub scale: BoardScale,
}

impl Drawing<'_> {
    pub fn lines(&self) -> Vec<String> {
        let Self { picture, scale } = *self;
        let grid = super::BoardGrid {
            picture,
            is_boxed: scale.is_boxed,
            margin: margin(picture.grid),
            widths: vec![scale.columns; picture.grid.files.into()],
            heights: vec![scale.rows; picture.grid.ranks.into()],
            main_row: scale.rows / 2,
        };
        grid.lines(|_, cell, row| self.inside(cell, row))
    }

    /// The squares that hold more than can be drawn in them, each with all that it holds.
    pub fn crowded(&self) -> Vec<String> {
        let crowded = self.picture.cells.iter().filter(|(_, cell)| cell.gist.is_none() && !self.fits(cell));
        crowded.map(|(square, cell)| format!("{square}\u{a0}{}", cell.contents.concat())).collect()
    }

    fn fits(&self, cell: &Cell) -> bool {
        display_width(&cell.contents.concat()) <= self.scale.columns
    }

    /// One row of a square. A safe square is crossed, as on a floor; `>●<` is a piece that stands on the cross.
    fn inside(&self, cell: &Cell, row: usize) -> String {
        let BoardScale { columns, rows, is_boxed } = self.scale;
        let ground = |sign: &str| paint(cell.tint.unwrap_or(SAFE), sign);
        if row != rows / 2 {
            return if cell.is_safe {
                ground(if row == 0 { "╲   ╱" } else { "╱   ╲" })
            } else {
                String::new()
            };
        }
        let mut text = match &cell.gist {
            Some(gist) if !self.fits(cell) || columns == 2 => gist.clone(),
            _ if self.fits(cell) => cell.contents.concat(),
            _ => self.too_many(cell),
        };
        if let Some(extra) = cell.label.as_ref().or(cell.trace.as_ref()) {
            // Without boxes, the last column parts a number from the next.
            let room = columns - usize::from(!is_boxed && cell.gist.is_some());
            if let Some(spare) = room.checked_sub(display_width(&text) + display_width(extra)) {
                // A label is set apart from the pieces.
                if cell.label.is_some() && !text.is_empty() && spare > 0 {
                    text.push(' ');
                }
                text += extra.as_str();
            }
        }
        let spare = columns.saturating_sub(display_width(&text));
        match (cell.is_safe, cell.rewards) {
            _ if text.is_empty()
                && let Some(sign) = cell.jump_sign(columns - usize::from(!is_boxed)) =>
            {
                ground(&sign)
            }
            (true, false) if text.is_empty() => ground("╳"),
            (false, true) if text.is_empty() => ground("✻"),
            (true, true) if text.is_empty() => ground("╳✻"),
            (false, false) if text.is_empty() && cell.is_goal => ground("◎"),
            (false, false) if text.is_empty() && !is_boxed => paint(cell.tint.unwrap_or(DIM), '·'),
            (true, _) if spare >= 2 && rows == 1 => format!("{}{text}{}", ground(">"), ground("<")),
            // A sign just after a label would be read as part of it.
            _ if cell.label.is_some() => text,
            (true, _) if spare == 1 && rows == 1 => text + ground("╳").as_str(),
            (_, true) if spare >= 1 => text + ground("✻").as_str(),
            _ => text,
        }
    }

    /// The stacks that fit, and a sign that there are more.
    fn too_many(&self, cell: &Cell) -> String {
        let mut text = String::new();
        for stack in &cell.contents {
            if display_width(&text) + display_width(stack) < self.scale.columns {
                text += stack.as_str();
            }
        }
        text + "+"
    }
}
