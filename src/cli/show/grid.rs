//! Draws the squares of a board, whatever is written in them. The largest fits 80 columns.

use anstyle::{AnsiColor, Style};
use textwrap::core::display_width;

use crate::board::{Edge, Square, Step};
use crate::cli::out::{DIM, centred, paint};
use crate::engine::Rules;
use crate::text::joined;

/// The room in a square, between the brackets of a safe one.
const ROOM: usize = 5;
const MARGIN: &str = "   ";
pub const SAFE: Style = AnsiColor::Yellow.on_default();

pub fn width(rules: &Rules) -> usize {
    MARGIN.len() + usize::from(rules.spec().grid.size) * (ROOM + 3) + 1
}

/// Packs a square's words into as few lines as will hold them.
fn packed(words: Vec<String>) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines.last_mut().filter(|line| display_width(line) + 1 + display_width(&word) <= ROOM) {
            Some(line) => *line = format!("{line} {word}"),
            None => lines.push(word),
        }
    }
    lines
}

/// The board's lines. An arrow on the edge marks where each seat enters.
pub fn draw(
    rules: &Rules,
    is_safe: impl Fn(Square) -> bool,
    words: impl Fn(Square) -> Vec<String>,
) -> Vec<String> {
    let size = rules.spec().grid.size;
    let enters = |edge: Edge, at: Square| {
        rules.seats().any(|seat| rules.edge(seat) == edge && rules.square(seat, Step::ENTRY) == Some(at))
    };
    let row = |rank: u8| (0..size).map(move |file| Square { file, rank });
    let rule = |[left, middle, right]: [&str; 3], arrow: Option<(Edge, u8, char)>| {
        let stretch = |file| match arrow {
            Some((edge, rank, arrow)) if enters(edge, Square { file, rank }) => format!("───{arrow}───"),
            _ => "─".repeat(ROOM + 2),
        };
        format!("{MARGIN}{}", paint(DIM, format!("{left}{}{right}", joined((0..size).map(stretch), middle))))
    };
    let letters = joined(row(0).map(|square| centred(&square.letter().to_string(), ROOM + 2)), " ");
    let mut lines = vec![
        format!("{MARGIN} {}", letters.trim_end()),
        rule(["┌", "┬", "┐"], Some((Edge::North, size - 1, '▼'))),
    ];
    for rank in (0..size).rev() {
        let cells: Vec<_> = row(rank).map(|square| (is_safe(square), packed(words(square)))).collect();
        for line in 0..cells.iter().map(|(_, lines)| lines.len()).max().unwrap_or(0).max(1) {
            let cell = |(safe, lines): &(bool, Vec<String>)| {
                let text = centred(lines.get(line).map_or("", String::as_str), ROOM);
                if *safe {
                    format!("{}{text}{}", paint(SAFE, '['), paint(SAFE, ']'))
                } else {
                    format!(" {text} ")
                }
            };
            let wall = |edge, file, arrow| {
                paint(DIM, if line == 0 && enters(edge, Square { file, rank }) { arrow } else { '│' })
            };
            let label = if line == 0 { format!(" {} ", rank + 1) } else { MARGIN.into() };
            let cells = joined(cells.iter().map(cell), &paint(DIM, '│'));
            lines.push(format!(
                "{label}{}{cells}{}",
                wall(Edge::West, 0, '►'),
                wall(Edge::East, size - 1, '◄')
            ));
        }
        lines.push(if rank > 0 {
            rule(["├", "┼", "┤"], None)
        } else {
            rule(["└", "┴", "┘"], Some((Edge::South, 0, '▲')))
        });
    }
    lines
}
