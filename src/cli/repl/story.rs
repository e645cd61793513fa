//! Keeps what the board view shows from one command to the next: the story so far, and the pages being read.

use std::collections::VecDeque;

use crate::cli::buffer::{self, Page};
use crate::cli::picture::{Picture, TextBlock};
use crate::cli::tui::{Bookmark, ChoiceRow, Scene};

/// More than any window shows. `log` has the rest.
const LONGEST_STORY: usize = 120;

#[derive(Default)]
pub struct Story {
    paragraphs: Vec<TextBlock>,
    /// How many of its paragraphs came after the last line that was typed.
    fresh: usize,
    /// Whether the game has gone on since that line.
    pub has_news: bool,
    pages: VecDeque<Page>,
    /// Whether they came as more than one.
    has_several_pages: bool,
    bookmark: Bookmark,
    /// Where the first page goes on, past what was on the screen.
    unread: Option<Bookmark>,
}

impl Story {
    /// Takes in what has been said.
    pub fn gather(&mut self) {
        let buffer = buffer::take();
        for paragraph in buffer.story.into_iter().filter(|paragraph| !paragraph.text.is_empty()) {
            self.paragraphs.push(paragraph);
            self.fresh += 1;
        }
        self.paragraphs.drain(..self.paragraphs.len().saturating_sub(LONGEST_STORY));
        if !buffer.pages.is_empty() {
            self.has_several_pages = buffer.pages.len() > 1;
            self.pages = buffer.pages.into();
            self.bookmark = Bookmark::default();
        }
    }

    pub fn scene(&self, picture: Picture, choices: Vec<ChoiceRow>, guide: Option<String>) -> Scene {
        Scene {
            picture,
            choices,
            story: self.paragraphs.clone(),
            fresh: self.fresh,
            is_reply: !self.has_news,
            page: self.pages.front().map(|page| (page.clone(), self.bookmark)),
            has_more_pages: self.pages.len() > 1,
            is_one_of_several: self.has_several_pages,
            guide,
        }
    }

    pub fn line_entered(&mut self, unread: Option<Bookmark>) {
        self.fresh = 0;
        self.unread = unread;
        self.has_news = false;
    }

    pub fn has_page(&self) -> bool {
        !self.pages.is_empty()
    }

    pub fn has_unread(&self) -> bool {
        self.unread.is_some()
    }

    /// Goes on to what has not been read, and after that back to the game.
    pub fn turn_page(&mut self) {
        if self.unread.is_none() {
            self.pages.pop_front();
        }
        self.bookmark = self.unread.take().unwrap_or_default();
    }

    pub fn close_pages(&mut self) {
        self.pages.clear();
    }

    /// Makes what has just been said the whole story, as if it had been read already.
    pub fn replace_story(&mut self) {
        self.paragraphs.clear();
        self.gather();
        self.fresh = 0;
    }

    /// Forgets the story of another game. What has just been said stays.
    pub fn start_afresh(&mut self) {
        self.paragraphs.drain(..self.paragraphs.len().saturating_sub(self.fresh));
    }
}
