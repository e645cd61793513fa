//! In the board view nothing is printed as it is said. It is kept here until the screen is next drawn.
//!
//! What is said goes on with the story of the game, until a page is begun: a reply that is read beside the board.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::picture::{Picture, TextBlock};
use super::view::ViewMode;

#[derive(Clone, Debug, Default)]
pub struct Page {
    /// Shown in place of the game's board.
    pub picture: Option<Picture>,
    pub text: Vec<TextBlock>,
}

#[derive(Debug, Default)]
pub struct OutputBuffer {
    pub story: Vec<TextBlock>,
    pub pages: Vec<Page>,
    /// The last page is still being added to.
    is_on_page: bool,
}

impl OutputBuffer {
    fn begin(&mut self, page: Page) {
        self.pages.push(page);
        self.is_on_page = true;
    }
}

static BUFFER: Mutex<OutputBuffer> =
    Mutex::new(OutputBuffer { story: Vec::new(), pages: Vec::new(), is_on_page: false });

fn buffer() -> MutexGuard<'static, OutputBuffer> {
    BUFFER.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn is_on() -> bool {
    ViewMode::in_use() == ViewMode::Board
}

pub fn push(paragraph: TextBlock) {
    let buffer = &mut *buffer();
    buffer
        .pages
        .last_mut()
        .filter(|_| buffer.is_on_page)
        .map_or(&mut buffer.story, |page| &mut page.text)
        .push(paragraph);
}

/// Puts what is said next on a new page. In the other views it does nothing.
pub fn begin_page() {
    if is_on() {
        buffer().begin(Page::default());
    }
}

/// Puts what is said next in the story again.
pub fn end_page() {
    buffer().is_on_page = false;
}

/// The same, unless a page has been begun already.
pub fn go_on_with_page() {
    if !buffer().is_on_page {
        begin_page();
    }
}

/// Gives the page its picture, or begins a page if it has one already.
pub fn illustrate(picture: Picture) {
    let buffer = &mut *buffer();
    match buffer.pages.last_mut().filter(|page| buffer.is_on_page && page.picture.is_none()) {
        Some(page) => page.picture = Some(picture),
        None => buffer.begin(Page { picture: Some(picture), text: Vec::new() }),
    }
}

pub fn take() -> OutputBuffer {
    let mut buffer = std::mem::take(&mut *buffer());
    buffer.pages.retain(|page| page.picture.is_some() || page.text.iter().any(|said| !said.text.is_empty()));
    buffer
}
