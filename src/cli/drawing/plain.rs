//! Fills the squares for the plain view, where they grow to show all that they hold.
//!
//! Up to nine files, each square has its box. A wider board would pass 80 columns, so it has none.

use std::collections::BTreeMap;

use textwrap::core::display_width;
use thayam_core::board::{Grid, Square};

use crate::cli::out::{self, DIM, SAFE, centred, paint};
use crate::cli::picture::{Cell, Picture};

/// The room in a box, between the brackets of a safe square.
const ROOM: usize = 5;
const MARGIN: usize = 3;
const MOST_BOXED_FILES: u8 = 9;
/// An empty square that has no box.
pub const EMPTY: &str = "□";

pub fn is_boxed(grid: Grid) -> bool {
    grid.files <= MOST_BOXED_FILES
}

/// The columns that each file takes, unless what is written there needs more.
pub fn file_width(grid: Grid) -> usize {
    if is_boxed(grid) { ROOM + 3 } else { ((out::WIDTH - MARGIN) / usize::from(grid.files)).min(5) }
}

pub fn width(grid: Grid) -> usize {
    MARGIN + usize::from(grid.files) * file_width(grid) + 1
}

/// What stands round a square that is safe, that earns a throw or a turn, or both.
pub fn brackets(cell: &Cell) -> Option<[char; 2]> {
    match (cell.is_safe, cell.rewards) {
        (false, false) => None,
        (true, false) => Some(['[', ']']),
        (false, true) => Some(['(', ')']),
        (true, true) => Some(['{', '}']),
    }
}

/// Packs a square's words into as few lines as will hold them.
fn packed(words: &[String], room: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines.last_mut().filter(|line| display_width(line) + 1 + display_width(word) <= room) {
            Some(line) => *line = format!("{line} {word}"),
            None => lines.push(word.clone()),
        }
    }
    lines
}

pub fn print(picture: &Picture) {
    lines(picture).iter().for_each(|line| out::line(line));
}

pub fn lines(picture: &Picture) -> Vec<String> {
    let is_boxed = is_boxed(picture.grid);
    let least_width = file_width(picture.grid) - usize::from(is_boxed);
    let mut grid = super::BoardGrid {
        picture,
        is_boxed,
        margin: MARGIN,
        widths: vec![least_width; picture.grid.files.into()],
        heights: vec![1; picture.grid.ranks.into()],
        main_row: 0,
    };
    let mut rows = BTreeMap::<Square, Vec<String>>::new();
    for (&square, cell) in &picture.cells {
        let lines = packed(&cell.contents, least_width - 2);
        let height = &mut grid.heights[usize::from(square.rank)];
        *height = lines.len().max(*height);
        if !is_boxed {
            let widest = lines.iter().map(|line| display_width(line)).max().unwrap_or(0);
            let width = &mut grid.widths[usize::from(square.file)];
            *width = (widest + 1 + usize::from(brackets(cell).is_some())).max(*width);
        }
        rows.insert(square, lines);
    }
    let inside = |square: Square, cell: &Cell, row: usize| {
        let width = grid.widths[usize::from(square.file)];
        match rows[&square].get(row) {
            Some(text) => bracketed(cell, text, width),
            None if row == 0
                && let Some(sign) = cell.jump_sign(width - 2) =>
            {
                bracketed(cell, &paint(SAFE, sign), width)
            }
            None if !is_boxed && row > 0 => String::new(),
            None if !is_boxed && brackets(cell).is_none() => bracketed(cell, &paint(DIM, EMPTY), width),
            None => bracketed(cell, "", width),
        }
    };
    grid.lines(inside).iter().map(|line| line.trim_end().into()).collect()
}

fn bracketed(cell: &Cell, text: &str, width: usize) -> String {
    match brackets(cell) {
        Some([open, close]) => {
            format!("{}{}{}", paint(SAFE, open), centred(text, width - 2), paint(SAFE, close))
        }
        None if display_width(text) + 2 <= width => format!(" {} ", centred(text, width - 2)),
        None => format!(" {text}"),
    }
}
