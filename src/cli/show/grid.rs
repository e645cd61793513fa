//! Draws the squares of a board, whatever is written in them.
//!
//! Up to nine files, each square has its box. A wider board would pass 80 columns, so it has none.

use std::collections::BTreeSet;

use textwrap::core::display_width;
use thayam_core::board::{Edge, Grid, Square, Step};
use thayam_core::engine::Rules;
use thayam_core::text::joined;
use thayam_session::words::facts;

use crate::cli::out;
use crate::cli::out::{DIM, SAFE, centred, paint};
use crate::cli::picture::joint;

/// The room in a box, between the brackets of a safe square.
const ROOM: usize = 5;
const MARGIN: usize = 3;
const MOST_BOXED_FILES: u8 = 9;
/// An empty square that has no box.
pub const EMPTY: &str = "□";

pub fn is_boxed(rules: &Rules) -> bool {
    rules.spec().grid.files <= MOST_BOXED_FILES
}

/// The columns that each file takes, unless what is written there needs more.
pub fn file_width(rules: &Rules) -> usize {
    if is_boxed(rules) {
        ROOM + 3
    } else {
        ((out::WIDTH - MARGIN) / usize::from(rules.spec().grid.files)).min(5)
    }
}

pub fn width(rules: &Rules) -> usize {
    MARGIN + usize::from(rules.spec().grid.files) * file_width(rules) + 1
}

/// What stands round a square that is safe, that earns a throw or a turn, or both.
pub fn brackets(rules: &Rules, square: Square, is_safe: bool) -> Option<[char; 2]> {
    match (is_safe, facts::earns(rules, square)) {
        (false, false) => None,
        (true, false) => Some(['[', ']']),
        (false, true) => Some(['(', ')']),
        (true, true) => Some(['{', '}']),
    }
}

/// What the brackets on this board mean, where they mean more than that a square is safe.
pub fn reward_signs(rules: &Rules) -> Option<String> {
    let spec = rules.spec();
    let what = match (spec.throw_squares.is_empty(), spec.turn_squares.is_empty()) {
        (true, true) => return None,
        (false, true) => "throw",
        (true, false) => "turn",
        (false, false) => "either",
    };
    Some(msg!("sign-rewards", what = what, sign = paint(SAFE, "( )"), safe_sign = paint(SAFE, "{ }")))
}

/// Packs a square's words into as few lines as will hold them.
fn packed(words: Vec<String>, room: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines.last_mut().filter(|line| display_width(line) + 1 + display_width(&word) <= room) {
            Some(line) => *line = format!("{line} {word}"),
            None => lines.push(word),
        }
    }
    lines
}

/// What is written in a square.
struct Cell {
    brackets: Option<[char; 2]>,
    lines: Vec<String>,
}

impl Cell {
    /// One of its lines, in this many columns.
    fn line(&self, line: usize, width: usize) -> String {
        let text = self.lines.get(line).map_or("", String::as_str);
        match self.brackets {
            Some([open, close]) => {
                format!("{}{}{}", paint(SAFE, open), centred(text, width - 2), paint(SAFE, close))
            }
            None if display_width(text) + 2 <= width => format!(" {} ", centred(text, width - 2)),
            None => format!(" {text}"),
        }
    }

    fn width(&self) -> usize {
        self.lines.iter().map(|line| display_width(line)).max().unwrap_or(0)
            + 1
            + usize::from(self.brackets.is_some())
    }
}

struct Drawing<'a> {
    rules: &'a Rules,
    grid: Grid,
    /// By rank, then by file. There is none where the board has no square.
    cells: Vec<Vec<Option<Cell>>>,
}

/// The board's lines.
pub fn draw(
    rules: &Rules,
    is_safe: impl Fn(Square) -> bool,
    words: impl Fn(Square) -> Vec<String>,
) -> Vec<String> {
    let (grid, mut squares): (Grid, BTreeSet<Square>) = (rules.spec().grid, rules.spec().tracks().squares());
    squares.extend(&rules.layout.safe);
    let room = if is_boxed(rules) { ROOM } else { file_width(rules) - 2 };
    let cell = |square| {
        squares.contains(&square).then(|| Cell {
            brackets: brackets(rules, square, is_safe(square)),
            lines: packed(words(square), room),
        })
    };
    let cells = (0..grid.ranks).map(|rank| (0..grid.files).map(|file| cell(Square { file, rank })).collect());
    let drawing = Drawing { rules, grid, cells: cells.collect() };
    let lines = if is_boxed(rules) { drawing.boxed() } else { drawing.bare() };
    lines.iter().map(|line| line.trim_end().into()).collect()
}

impl Drawing<'_> {
    fn letters(&self, width: impl Fn(u8) -> usize) -> String {
        let letter = |file| centred(&Square { file, rank: 0 }.letter().to_string(), width(file));
        let wall = if is_boxed(self.rules) { " " } else { "" };
        format!("{:MARGIN$}{wall}{}", "", joined((0..self.grid.files).map(letter), wall))
    }

    /// The lines of a rank, each with the rank's number or its place.
    fn lines_of(&self, rank: u8) -> impl Iterator<Item = (usize, String)> {
        let tallest = self.cells[usize::from(rank)].iter().flatten().map(|cell| cell.lines.len()).max();
        let label = move |line| if line == 0 { format!("{:>2} ", rank + 1) } else { " ".repeat(MARGIN) };
        (0..tallest.unwrap_or(0).max(1)).map(move |line| (line, label(line)))
    }

    fn cell(&self, file: Option<u8>, rank: Option<u8>) -> Option<&Cell> {
        self.cells.get(usize::from(rank?))?.get(usize::from(file?))?.as_ref()
    }

    fn bare(&self) -> Vec<String> {
        let width = |file| {
            let cells = (0..self.grid.ranks).filter_map(|rank| self.cell(Some(file), Some(rank)));
            cells.map(Cell::width).fold(file_width(self.rules), usize::max)
        };
        let mut lines = vec![self.letters(width)];
        for rank in (0..self.grid.ranks).rev() {
            for (line, label) in self.lines_of(rank) {
                let text = |file| match self.cell(Some(file), Some(rank)) {
                    Some(cell) if line < cell.lines.len() || (line == 0 && cell.brackets.is_some()) => {
                        cell.line(line, width(file))
                    }
                    Some(_) if line == 0 => format!(" {} ", centred(&paint(DIM, EMPTY), width(file) - 2)),
                    _ => " ".repeat(width(file)),
                };
                lines.push(label + joined((0..self.grid.files).map(text), "").as_str());
            }
        }
        lines
    }

    fn enters(&self, edge: Edge, square: Square) -> bool {
        let rules = self.rules;
        rules.seats().any(|seat| rules.edge(seat) == edge && rules.square(seat, Step::ENTRY) == Some(square))
    }

    /// Whether there is a line along the west side of this square, and along its south side.
    fn has_wall(&self, file: u8, rank: Option<u8>) -> bool {
        self.cell(Some(file), rank).or(self.cell(file.checked_sub(1), rank)).is_some()
    }

    fn has_floor(&self, file: Option<u8>, rank: u8) -> bool {
        self.cell(file, Some(rank)).or(self.cell(file, rank.checked_sub(1))).is_some()
    }

    /// The line below a rank. An arrow on the edge marks where a seat enters.
    fn floor(&self, rank: u8) -> String {
        let mut line = String::new();
        for file in 0..=self.grid.files {
            let lines = [
                self.has_wall(file, Some(rank)),
                self.has_wall(file, rank.checked_sub(1)),
                self.has_floor(file.checked_sub(1), rank),
                self.has_floor(Some(file), rank),
            ];
            line += joint(lines);
            line += match lines[3] {
                false => "       ",
                true if rank == 0 && self.enters(Edge::South, Square { file, rank }) => "───▲───",
                true if rank == self.grid.ranks
                    && self.enters(Edge::North, Square { file, rank: rank - 1 }) =>
                {
                    "───▼───"
                }
                true => "───────",
            };
        }
        format!("{:MARGIN$}{}", "", paint(DIM, line.trim_end()))
    }

    fn boxed(&self) -> Vec<String> {
        let files = self.grid.files;
        let mut lines = vec![self.letters(|_| ROOM + 2), self.floor(self.grid.ranks)];
        for rank in (0..self.grid.ranks).rev() {
            for (line, label) in self.lines_of(rank) {
                let enters = |edge, file| line == 0 && self.enters(edge, Square { file, rank });
                let wall = |file| match file {
                    0 if enters(Edge::West, 0) => paint(DIM, '►'),
                    _ if file == files && enters(Edge::East, files - 1) => paint(DIM, '◄'),
                    _ if self.has_wall(file, Some(rank)) => paint(DIM, '│'),
                    _ => " ".into(),
                };
                let text = |file| {
                    let cell = self.cell(Some(file), Some(rank));
                    wall(file) + cell.map_or(" ".repeat(ROOM + 2), |cell| cell.line(line, ROOM + 2)).as_str()
                };
                lines.push(label + joined((0..=files).map(text), "").as_str());
            }
            lines.push(self.floor(rank));
        }
        lines
    }
}
