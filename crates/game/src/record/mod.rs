//! A game is its setup and its log. Undo, replay, saving and review all read that one log.

mod files;
mod game;
mod history;
mod identity;
mod log;
mod machines;
mod old_saves;
mod read_save;
mod save_format;
mod write_save;

pub use files::is_save;
pub use game::{DiceSource, Game, Setup};
pub use history::PlayedTurn;
pub use identity::Identity;
pub use log::{Change, GameState, LogEntry, LogListener};
pub use machines::Machines;
pub use save_format::MAX_SAVE_BYTES;

#[cfg(test)]
mod tests;
