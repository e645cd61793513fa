//! A game is its rules and its events. Undo, replay, saving and review all read that one log.

mod game;
mod history;
mod read_save;
mod save_format;
mod write_save;

pub use game::{Event, Game, Setup, State};
pub use history::PlayedTurn;
pub use read_save::is_save;

#[cfg(test)]
mod tests;
