//! Draws a picture of a board at one of several scales.

use textwrap::core::display_width;
use thayam_core::board::{Edge, Grid, Square};
use thayam_core::text::joined;

use crate::cli::out::{DIM, SAFE, centred, paint};
use crate::cli::picture::{Cell, Picture, joint};

/// The room inside each square, and whether lines are drawn round it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scale {
    pub columns: usize,
    pub rows: usize,
    pub is_boxed: bool,
}

impl Scale {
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
    pub scale: Scale,
}

impl Drawing<'_> {
    pub fn lines(&self) -> Vec<String> {
        let (grid, scale) = (self.picture.grid, self.scale);
        let (margin, wall) = (margin(grid), " ".repeat(scale.wall()));
        let letter = |file| centred(&Square { file, rank: 0 }.letter().to_string(), scale.columns);
        let mut lines = vec![format!("{:margin$}{wall}{}", "", joined((0..grid.files).map(letter), &wall))];
        let floor = |rank| scale.is_boxed.then(|| format!("{:margin$}{}", "", self.floor(rank)));
        lines.extend(floor(grid.ranks));
        for rank in (0..grid.ranks).rev() {
            for row in 0..scale.rows {
                let number = if row == scale.rows / 2 { (rank + 1).to_string() } else { String::new() };
                lines.push(format!("{number:>0$} {1}", margin - 1, self.row(rank, row)));
            }
            lines.extend(floor(rank));
        }
        lines
    }

    /// The squares that hold more than can be drawn in them, each with all that it holds.
    pub fn crowded(&self) -> Vec<String> {
        let crowded = self.picture.cells.iter().filter(|(_, cell)| cell.gist.is_none() && !self.fits(cell));
        crowded.map(|(square, cell)| format!("{square}\u{a0}{}", cell.contents.concat())).collect()
    }

    fn fits(&self, cell: &Cell) -> bool {
        display_width(&cell.contents.concat()) <= self.scale.columns
    }

    fn cell(&self, file: Option<u8>, rank: Option<u8>) -> Option<&Cell> {
        self.picture.cells.get(&Square { file: file?, rank: rank? })
    }

    fn row(&self, rank: u8, row: usize) -> String {
        let files = self.picture.grid.files;
        let mut line = String::new();
        for file in 0..=files {
            if self.scale.is_boxed {
                let arrow = match file {
                    0 => self.arrow(Edge::West, Square { file, rank }),
                    _ if file == files => self.arrow(Edge::East, Square { file: file - 1, rank }),
                    _ => None,
                };
                let wall = paint(DIM, if self.has_wall(file, Some(rank)) { '│' } else { ' ' });
                line += arrow.filter(|_| row == self.scale.rows / 2).unwrap_or(wall).as_str();
            }
            if file < files {
                let text = self.cell(Some(file), Some(rank)).map(|cell| self.inside(cell, row));
                line += centred(&text.unwrap_or_default(), self.scale.columns).as_str();
            }
        }
        line
    }

    /// One row of a square. A safe square is crossed, as on a floor; `>●<` is a piece that stands on the cross.
    fn inside(&self, cell: &Cell, row: usize) -> String {
        let Scale { columns, rows, is_boxed } = self.scale;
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
            if display_width(&text) + display_width(extra) <= room {
                text += extra.as_str();
            }
        }
        let spare = columns.saturating_sub(display_width(&text));
        match (cell.is_safe, cell.rewards) {
            (true, false) if text.is_empty() => ground("╳"),
            (false, true) if text.is_empty() => ground("✻"),
            (true, true) if text.is_empty() => ground("╳✻"),
            (false, false) if text.is_empty() && cell.is_goal => ground("◎"),
            (false, false) if text.is_empty() && !is_boxed => paint(cell.tint.unwrap_or(DIM), '·'),
            (true, _) if spare >= 2 && rows == 1 => format!("{}{text}{}", ground(">"), ground("<")),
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

    /// The line below a rank.
    fn floor(&self, rank: u8) -> String {
        let (grid, mut line) = (self.picture.grid, String::new());
        for file in 0..=grid.files {
            let goes_on = self.has_floor(Some(file), rank);
            let [up, down] = [Some(rank), rank.checked_sub(1)].map(|rank| self.has_wall(file, rank));
            line +=
                paint(DIM, joint([up, down, self.has_floor(file.checked_sub(1), rank), goes_on])).as_str();
            let arrow = match rank {
                0 => self.arrow(Edge::South, Square { file, rank }),
                _ if rank == grid.ranks => self.arrow(Edge::North, Square { file, rank: rank - 1 }),
                _ => None,
            };
            let dashes = |count| paint(DIM, if goes_on { "─" } else { " " }.repeat(count));
            if file < grid.files {
                let half = dashes(self.scale.columns / 2);
                line += format!("{half}{}{half}", arrow.unwrap_or_else(|| dashes(1))).as_str();
            }
        }
        line
    }
}
