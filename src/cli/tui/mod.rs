//! The board view: a screen that is drawn whole, with the board in its place and the prompt at its foot.
//!
//! It sets no mode of the terminal: no second screen, scrolling region or hidden cursor. So there
//! is nothing to restore, however the program is stopped.

mod frame;
mod layout;
mod terminal;
mod wrapping;

pub use frame::{Bookmark, ChoiceRow, Scene};
pub use terminal::{close, is_possible, line_entered, note_typing, open, pause, repaint, show};
