//! Wraps coloured text into lines that each stand alone, since the board is drawn between them.

use anstream::adapter::strip_str;
use textwrap::core::{Word, display_width};

use crate::cli::picture::TextBlock;

const RESET: &str = "\x1b[0m";
/// Keeps its neighbours on one line.
const HARD_SPACE: char = '\u{a0}';

/// The most columns that the text may take. Terminals disagree on which of Tamil's vowel signs take one.
pub fn room_for(text: &str) -> usize {
    let plain = strip_str(text).to_string();
    display_width(&plain).max(plain.chars().count())
}

pub fn wrap(paragraph: &TextBlock, width: usize) -> Vec<String> {
    let TextBlock { first, rest, text, .. } = paragraph;
    // A deep indent would leave a narrow pane no room.
    if room_for(rest) > (width / 3).max(4) {
        let text = format!("{}  {text}", first.trim());
        return wrap(&TextBlock::indented("", "  ", text), width);
    }
    let longest = width.saturating_sub(room_for(rest)).max(1);
    let mut lines = Vec::new();
    let mut line = first.clone();
    let mut is_empty = true;
    for (index, word) in text.split([' ', '\n']).enumerate() {
        let word = Word::from(word);
        let mut gap = if index > 0 { " " } else { "" };
        for part in word.break_apart(longest).chain(word.is_empty().then_some(word)) {
            if !is_empty && room_for(&line) + gap.len() + room_for(&part) > width {
                if part.is_empty() {
                    continue;
                }
                let next = format!("{rest}{}", open_styles(&line));
                lines.push(std::mem::replace(&mut line, next) + RESET);
                gap = "";
            }
            line.extend([gap, &part]);
            (gap, is_empty) = ("", is_empty && part.is_empty());
        }
    }
    lines.push(line);
    lines.iter().map(|line| line.replace(HARD_SPACE, " ")).collect()
}

/// The styles that are still in force at the end of a line.
fn open_styles(line: &str) -> String {
    let since_reset = line.rsplit(RESET).next().unwrap_or_default();
    since_reset
        .split('\x1b')
        .skip(1)
        .filter_map(|code| Some(format!("\x1b{}m", code.split_once('m')?.0)))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_style_is_closed_and_opened_again_at_each_break() {
        let paragraph = TextBlock::hanging("> ".into(), "a \x1b[1mbold phrase\x1b[0m unbreakable".into());
        let lines = ["> a \x1b[1mbold\x1b[0m", "  \x1b[1mphrase\x1b[0m\x1b[0m", "  unbreaka\x1b[0m", "  ble"];
        assert_eq!(wrap(&paragraph, 10), lines);
    }
}
