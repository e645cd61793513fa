//! Fits a scene to a window.
//!
//! ```text
//! board    status               board    status
//!          choices                       a page
//! story
//! guide                         guide
//! prompt                        prompt
//! ```
//!
//! Words are never left of the board or of a column, since terminals disagree on how wide Tamil is.

use anstream::adapter::strip_str;
use textwrap::core::display_width;
use thayam_core::text::joined;

use super::layout::{FOOT, GAP, ScreenLayout, Window};
use super::wrapping::{room_for, wrap};
use crate::cli::buffer::Page;
use crate::cli::drawing::scaled::Drawing;
use crate::cli::language::{self};
use crate::cli::out::{DIM, NARROWEST_PANE, NOTICE, padded, paint, with_commands};
use crate::cli::picture::{BlockKind, Picture, TextBlock};

/// With fewer rows than this under the board, the story goes beside it.
const FEWEST_STORY_ROWS: usize = 4;
/// A long list of choices leaves it this many.
const STORY_ROWS_AT_A_PINCH: usize = 2;
/// A page that does not fit has the board drawn smaller, to leave it this many columns.
const READING_PANE: usize = 45;
/// Room for `a c1→e2 3`, and a gap.
const BRIEF_COLUMN: usize = 11;
/// Longer lines are hard to read.
const LONGEST_LINE: usize = 100;

/// All that is on the screen.
#[derive(Clone, Debug)]
pub struct Scene {
    pub picture: Picture,
    pub choices: Vec<ChoiceRow>,
    /// Oldest first. The last so many are `fresh`, and the others are dimmed.
    pub story: Vec<TextBlock>,
    pub fresh: usize,
    /// The fresh paragraphs answer a line that changed nothing, so they come before the choices.
    pub is_reply: bool,
    pub page: Option<(Page, Bookmark)>,
    /// Whether another page follows that one.
    pub has_more_pages: bool,
    /// The page is one of several, which all have the board at one size.
    pub is_one_of_several: bool,
    /// What to type. With none, it is said how to go on from the page.
    pub guide: Option<String>,
}

#[derive(Clone, Debug)]
pub struct ChoiceRow {
    pub label: String,
    pub text: String,
    /// It has no words, so others can follow it on its line.
    pub is_brief: bool,
}

/// A place in a page: a paragraph, and a line of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Bookmark(usize, usize);

pub struct Frame {
    /// Every row above the prompt.
    pub rows: Vec<String>,
    /// Where the page goes on, if it did not fit.
    pub unread: Option<Bookmark>,
}

fn wrap_all(paragraphs: &[TextBlock], width: usize) -> Vec<String> {
    paragraphs.iter().flat_map(|paragraph| wrap(paragraph, width.min(LONGEST_LINE))).collect()
}

impl Scene {
    pub fn frame(&self, window: Window) -> Frame {
        let is_long_read = self
            .page
            .as_ref()
            .is_some_and(|(_, from)| self.is_one_of_several || *from != Bookmark::default());
        let frame = self.frame_with(window, if is_long_read { READING_PANE } else { NARROWEST_PANE });
        if frame.unread.is_some() && !is_long_read { self.frame_with(window, READING_PANE) } else { frame }
    }

    fn frame_with(&self, window: Window, pane: usize) -> Frame {
        let picture = self.page.as_ref().and_then(|(page, _)| page.picture.as_ref()).unwrap_or(&self.picture);
        let layout = ScreenLayout::choose(window, picture.grid, pane);
        let mut status = if picture.status.is_empty() { &self.picture } else { picture }.status.clone();
        let (board, indent) = match layout {
            ScreenLayout::Beside(scale) | ScreenLayout::Below(scale) => {
                let drawing = Drawing { picture, scale };
                let crowded = Some(drawing.crowded()).filter(|crowded| !crowded.is_empty());
                status.extend(crowded.map(|crowded| TextBlock::hanging("+ ".into(), joined(crowded, "  "))));
                (
                    drawing.lines(),
                    if layout == ScreenLayout::Beside(scale) { scale.width(picture.grid) + GAP } else { 0 },
                )
            }
            ScreenLayout::TextOnly => {
                let Window { columns, rows } = ScreenLayout::needs(picture.grid);
                status.insert(
                    0,
                    TextBlock::new(paint(NOTICE, msg!("window-too-small", columns = columns, rows = rows))),
                );
                (Vec::new(), 0)
            }
        };

        let guide = |text: &str| wrap_all(&[TextBlock::new(with_commands(text))], window.columns);
        let most_guide_rows = (window.rows + 1).saturating_sub(FOOT + board.len()).max(1);
        let guide_rows = guide(self.guide.as_deref().unwrap_or_default()).len().min(most_guide_rows);
        let body_rows = (window.rows + 1).saturating_sub(FOOT + guide_rows);
        let pane = Window {
            columns: window.columns - indent,
            rows: if indent > 0 { body_rows } else { body_rows.saturating_sub(board.len()) },
        };

        let mut text = wrap_all(&status, pane.columns);
        let mut unread = None;
        let mut story = Vec::new();
        if let Some((page, from)) = &self.page {
            text.push(String::new());
            let room = Window { rows: pane.rows.saturating_sub(text.len()).max(1), ..pane };
            unread = read(page, *from, room, &mut text);
        } else {
            let is_story_below = indent > 0 && body_rows >= board.len() + FEWEST_STORY_ROWS;
            let reply_rows = match (self.is_reply, is_story_below) {
                (false, _) => 0,
                (true, true) => wrap_all(self.fresh_story(), window.columns).len(),
                (true, false) => wrap_all(self.fresh_story(), pane.columns).len() + 1,
            };
            let rows = pane.rows.saturating_sub(text.len() + reply_rows.max(STORY_ROWS_AT_A_PINCH));
            text.extend(self.choice_lines(Window { rows, ..pane }));
            if is_story_below {
                let rows = body_rows.saturating_sub(board.len().max(text.len()));
                let room = Window { rows, ..window };
                let mut fresh = self.fresh_story_for(room);
                // What still does not fit starts beside the board, where the choices leave room.
                let spare = board.len().saturating_sub(text.len() + 1);
                let overflow = take_overflow(&mut fresh, room);
                let spilt = last_whole_blocks(&overflow, Window { rows: spare, ..pane });
                if !spilt.is_empty() {
                    text.resize(board.len() - spilt.len(), String::new());
                    text.extend(spilt);
                }
                story = self.story_lines(&fresh, room);
            } else {
                text.push(String::new());
                let rows = pane.rows.saturating_sub(text.len());
                let room = Window { rows, ..pane };
                text.extend(self.story_lines(&self.fresh_story_for(room), room));
            }
        }

        let mut rows = if indent > 0 { side_by_side(&board, indent, &text) } else { [board, text].concat() };
        rows.resize(body_rows.saturating_sub(story.len()), String::new());
        rows.extend(story);
        let onward = || msg!("guide-page", more = unread.is_some() || self.has_more_pages);
        rows.extend(guide(&self.guide.clone().unwrap_or_else(onward)).into_iter().take(guide_rows));
        Frame { rows, unread }
    }

    /// One to a line if there is room. If not, the short ones share lines, and the last may be left out.
    fn choice_lines(&self, room: Window) -> Vec<String> {
        let paragraph =
            |choice: &ChoiceRow| TextBlock::hanging(format!("{} ", choice.label), choice.text.clone());
        let mut lines = wrap_all(&self.choices.iter().map(paragraph).collect::<Vec<_>>(), room.columns);
        if lines.len() > room.rows {
            let (brief, worded): (Vec<&ChoiceRow>, Vec<&ChoiceRow>) =
                self.choices.iter().partition(|choice| choice.is_brief);
            let whole = |choice: &&ChoiceRow| format!("{} {}", choice.label, choice.text);
            let pairs_up = language::in_use().lines_up();
            lines = match pairs_up && worded.iter().all(|choice| room_for(&whole(choice)) <= room.columns) {
                true => pack(worded.iter().map(whole), room.columns.div_ceil(2), room.columns),
                false => wrap_all(&worded.into_iter().map(paragraph).collect::<Vec<_>>(), room.columns),
            };
            lines.extend(pack(brief.iter().map(whole), BRIEF_COLUMN, room.columns));
        }
        if lines.len() > room.rows {
            lines.truncate(room.rows.saturating_sub(1));
            lines.push(with_commands(&msg!("more-choices", count = self.choices.len())));
        }
        lines
    }

    fn fresh_story(&self) -> &[TextBlock] {
        &self.story[self.story.len().saturating_sub(self.fresh)..]
    }

    /// The fresh story. If it does not fit, the moves of each turn run on in one paragraph.
    fn fresh_story_for(&self, room: Window) -> Vec<TextBlock> {
        let fresh = self.fresh_story();
        if wrap_all(fresh, room.columns).len() <= room.rows {
            return fresh.to_vec();
        }
        let is_move = |block: &TextBlock| block.kind == BlockKind::Move;
        let run_on = |run: &[TextBlock]| match run {
            [only] => only.clone(),
            moves => {
                let each = moves
                    .iter()
                    .map(|one| format!("{}\u{a0}{}", one.first.trim(), one.text.replace(" → ", "→")));
                TextBlock::hanging("  ".into(), joined(each, "; "))
            }
        };
        fresh.chunk_by(|one, next| is_move(one) && is_move(next)).map(run_on).collect()
    }

    /// The end of the story, at the foot of its room. It never starts in the middle of a paragraph.
    fn story_lines(&self, fresh: &[TextBlock], room: Window) -> Vec<String> {
        let mut lines = last_whole_blocks(fresh, room);
        if lines.is_empty()
            && let Some(too_long) = fresh.last()
        {
            lines = start_of(too_long, room);
        }
        let is_crowded = wrap_all(self.fresh_story(), room.columns).len() > room.rows;
        let older = if is_crowded { &[] } else { &self.story[..] };
        for paragraph in older.iter().rev().skip(self.fresh) {
            let earlier = wrap_all(std::slice::from_ref(paragraph), room.columns);
            if earlier.len() + lines.len() > room.rows {
                break;
            }
            lines.splice(..0, earlier.iter().map(|line| paint(DIM, strip_str(line))));
        }
        lines.splice(..0, vec![String::new(); room.rows]);
        lines.split_off(lines.len() - room.rows)
    }
}

/// The lines of as many of the last paragraphs as fit whole.
fn last_whole_blocks(blocks: &[TextBlock], room: Window) -> Vec<String> {
    let mut endings = (0..blocks.len()).map(|first| wrap_all(&blocks[first..], room.columns));
    endings.find(|lines| lines.len() <= room.rows).unwrap_or_default()
}

/// The first lines of a paragraph that is too long for its room, and a sign that it goes on.
fn start_of(block: &TextBlock, room: Window) -> Vec<String> {
    let mut lines = wrap_all(std::slice::from_ref(block), room.columns);
    lines.truncate(room.rows.saturating_sub(1));
    lines.push("…".into());
    lines
}

/// Takes paragraphs off the start until the rest fit, or one is left.
fn take_overflow(paragraphs: &mut Vec<TextBlock>, room: Window) -> Vec<TextBlock> {
    let mut overflow = Vec::new();
    while paragraphs.len() > 1 && wrap_all(paragraphs, room.columns).len() > room.rows {
        overflow.push(paragraphs.remove(0));
    }
    overflow
}

/// Puts items in columns so wide. A wider item takes several.
fn pack(items: impl Iterator<Item = String>, column: usize, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for item in items {
        let start = |line: &str| (display_width(line) + 1).next_multiple_of(column);
        match lines.last_mut().filter(|line| start(line) + room_for(&item) <= width) {
            Some(line) => *line = padded(line, start(line)) + item.as_str(),
            None => lines.push(item),
        }
    }
    lines
}

/// Adds as much of a page as fits, and gives the place where it goes on.
/// It breaks between paragraphs, unless one is too long for a page of its own.
fn read(page: &Page, from: Bookmark, room: Window, text: &mut Vec<String>) -> Option<Bookmark> {
    let mut rows_left = room.rows;
    for (number, paragraph) in page.text.iter().enumerate().skip(from.0) {
        let is_at_the_top = rows_left == room.rows;
        if paragraph.text.is_empty() && (is_at_the_top || rows_left == 0) {
            continue;
        }
        let start = if number == from.0 { from.1 } else { 0 };
        let lines = wrap(paragraph, room.columns.min(LONGEST_LINE));
        let lines = lines.get(start..).unwrap_or_default();
        if lines.len() > rows_left {
            let shown = if lines.len() > room.rows { rows_left } else { 0 };
            text.extend_from_slice(&lines[..shown]);
            return Some(Bookmark(number, start + shown));
        }
        text.extend_from_slice(lines);
        rows_left -= lines.len();
    }
    None
}

fn side_by_side(board: &[String], indent: usize, text: &[String]) -> Vec<String> {
    let row = |row: usize| {
        let [left, right] = [board, text].map(|lines| lines.get(row).map_or("", String::as_str));
        padded(left, indent) + right
    };
    (0..board.len().max(text.len())).map(row).collect()
}

#[cfg(test)]
mod tests {
    use thayam_core::fixtures::{ANY_SCALE, random_game, random_rules, variants};
    use thayam_lab::analysis::plays;

    use super::*;
    use crate::cli::show::last_moves::LastMoves;
    use crate::cli::show::names;
    use crate::cli::show::pictured;

    #[test]
    fn no_frame_passes_the_edge_of_its_window() {
        let windows = [(1, 1), (12, 4), (40, 12), (40, 40), (60, 24), (80, 24), (200, 70)];
        for rules in variants().chain(random_rules(ANY_SCALE).take(20)) {
            let names = names::unseated(&rules);
            let mut turn = None;
            random_game(&rules, 1, 120, |seen| {
                turn = Some(*seen).filter(|seen| seen.hand.len() > 1).or(turn).or(Some(*seen))
            });
            let turn = turn.unwrap();
            let story = vec![TextBlock::new("a word ".repeat(40)); 20];
            let choices =
                plays(&rules, &turn).unwrap().iter().map(|play| pictured::choice(names, play, "a")).collect();
            let picture = pictured::position(names, &turn.position, &LastMoves::default());
            let mut scene = Scene {
                picture,
                choices,
                story,
                fresh: 3,
                is_reply: true,
                page: None,
                has_more_pages: false,
                is_one_of_several: false,
                guide: None,
            };
            for page in [None, Some((Page { picture: None, text: scene.story.clone() }, Bookmark::default()))]
            {
                scene.page = page;
                for (columns, rows) in windows {
                    let frame = scene.frame(Window { columns, rows });
                    let widest = frame.rows.iter().map(|row| display_width(row.trim_end())).max().unwrap();
                    let fits = frame.rows.len() + 2 == rows && widest <= columns;
                    assert!(fits || columns < 40, "{columns}×{rows}:\n{}", frame.rows.join("\n"));
                }
            }
        }
    }
}
