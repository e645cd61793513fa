//! Draws a picture of a board. This file draws the grid: its lines, letters, numbers and entry arrows.
//! `scaled` fills the squares at a size that fits a window, and `plain` lets them grow to show everything.

pub mod plain;
pub mod scaled;

use thayam_core::board::{Edge, Square};
use thayam_core::text::joined;

use super::out::{DIM, centred, paint};
use super::picture::{Cell, Picture};

/// A picture, with the room that each of its squares has.
struct BoardGrid<'a> {
    picture: &'a Picture,
    /// Whether lines are drawn round the squares.
    is_boxed: bool,
    /// The columns for the rank numbers, with a space after them.
    margin: usize,
    /// The columns inside the squares of each file.
    widths: Vec<usize>,
    /// The rows inside the squares of each rank.
    heights: Vec<usize>,
    /// The row of a rank that has its number, and any arrow.
    main_row: usize,
}

impl BoardGrid<'_> {
    /// `inside` gives one row of a square.
    fn lines(&self, inside: impl Fn(Square, &Cell, usize) -> String) -> Vec<String> {
        let ranks = self.picture.grid.ranks;
        let mut lines = vec![self.letters()];
        lines.extend(self.floor(ranks));
        for rank in (0..ranks).rev() {
            for row in 0..self.heights[usize::from(rank)] {
                lines.push(self.row(rank, row, &inside));
            }
            lines.extend(self.floor(rank));
        }
        lines
    }

    fn letters(&self) -> String {
        let wall = if self.is_boxed { " " } else { "" };
        let letter = |(file, &width)| centred(&Square { file, rank: 0 }.letter().to_string(), width);
        format!("{}{wall}{}", " ".repeat(self.margin), joined((0..).zip(&self.widths).map(letter), wall))
    }

    fn row(&self, rank: u8, row: usize, inside: &impl Fn(Square, &Cell, usize) -> String) -> String {
        let number = if row == self.main_row { (rank + 1).to_string() } else { String::new() };
        let mut line = format!("{number:>0$} ", self.margin - 1);
        for (file, &width) in (0..).zip(&self.widths) {
            let square = Square { file, rank };
            let text = self.picture.cells.get(&square).map(|cell| inside(square, cell, row));
            line.push_str(&self.wall(file, rank, row));
            line.push_str(&centred(&text.unwrap_or_default(), width));
        }
        line + self.wall(self.picture.grid.files, rank, row).as_str()
    }

    /// What stands on the west side of a square.
    fn wall(&self, file: u8, rank: u8, row: usize) -> String {
        if !self.is_boxed {
            return String::new();
        }
        let arrow = match file {
            _ if row != self.main_row => None,
            0 => self.arrow(Edge::West, Square { file, rank }),
            _ if file == self.picture.grid.files => self.arrow(Edge::East, Square { file: file - 1, rank }),
            _ => None,
        };
        match arrow {
            Some(arrow) => arrow,
            None if self.has_wall(file, Some(rank)) => paint(DIM, '│'),
            None => " ".into(),
        }
    }

    /// The line below a rank, if the squares have boxes.
    fn floor(&self, rank: u8) -> Option<String> {
        if !self.is_boxed {
            return None;
        }
        let mut line = " ".repeat(self.margin);
        for (file, &width) in (0..).zip(&self.widths) {
            let arrow = match rank {
                0 => self.arrow(Edge::South, Square { file, rank }),
                _ if rank == self.picture.grid.ranks => {
                    self.arrow(Edge::North, Square { file, rank: rank - 1 })
                }
                _ => None,
            };
            line.push_str(&self.corner(file, rank));
            if self.has_floor(Some(file), rank) {
                let half = paint(DIM, "─".repeat(width / 2));
                line.push_str(&format!("{half}{}{half}", arrow.unwrap_or_else(|| paint(DIM, '─'))));
            } else {
                line.push_str(&" ".repeat(width));
            }
        }
        Some(line + self.corner(self.picture.grid.files, rank).as_str())
    }

    /// The south-west corner of a square.
    fn corner(&self, file: u8, rank: u8) -> String {
        const CORNERS: [&str; 16] =
            [" ", "╵", "╷", "│", "╴", "┘", "┐", "┤", "╶", "└", "┌", "├", "─", "┴", "┬", "┼"];
        let up = usize::from(self.has_wall(file, Some(rank)));
        let down = usize::from(self.has_wall(file, rank.checked_sub(1)));
        let left = usize::from(self.has_floor(file.checked_sub(1), rank));
        let right = usize::from(self.has_floor(Some(file), rank));
        match up + 2 * down + 4 * left + 8 * right {
            0 => " ".into(),
            lines => paint(DIM, CORNERS[lines]),
        }
    }

    fn cell(&self, file: Option<u8>, rank: Option<u8>) -> Option<&Cell> {
        self.picture.cells.get(&Square { file: file?, rank: rank? })
    }

    fn arrow(&self, edge: Edge, square: Square) -> Option<String> {
        let entrance =
            self.picture.entries.iter().find(|entry| (entry.edge, entry.square) == (edge, square))?;
        let arrow = match edge {
            Edge::South => '▲',
            Edge::East => '◄',
            Edge::North => '▼',
            Edge::West => '►',
        };
        Some(paint(entrance.style, arrow))
    }

    /// Whether there is a line along the west side of this square, and along its south side.
    fn has_wall(&self, file: u8, rank: Option<u8>) -> bool {
        self.cell(Some(file), rank).or(self.cell(file.checked_sub(1), rank)).is_some()
    }

    fn has_floor(&self, file: Option<u8>, rank: u8) -> bool {
        self.cell(file, Some(rank)).or(self.cell(file, rank.checked_sub(1))).is_some()
    }
}
