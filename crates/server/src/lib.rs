//! `thayam serve`: answers the page over HTTP.
//!
//! One thread tends every connection, and waits for nothing else. Each game's [room](thayam_page::room) has a thread
//! of its own, so that a slow script holds up only its own game.

#![cfg_attr(not(test), deny(clippy::print_stdout, clippy::print_stderr))]

// Who may do what.
mod guests;
mod keys;

// Games, and the workshop's work.
mod game_file;
mod job;
mod kept;
mod room_thread;
mod rooms;

// Requests.
mod api;
mod config;
mod files;
mod http;
mod public_url;

pub use api::Server;
pub use config::Config;
pub use public_url::PublicUrl;
