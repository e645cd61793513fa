//! `thayam serve`: the game in a browser. The page draws what is sent from here.
//!
//! One thread tends every connection, and waits for nothing else. Each game has a *room*, with a thread
//! of its own, so that a slow script holds up only its own game. A room holds a [`thayam_session::Session`],
//! which decides all that concerns the game.

#![cfg_attr(not(test), deny(clippy::print_stdout, clippy::print_stderr))]

// Who may do what.
mod error;
mod guests;
mod keys;

// The game's values as the page draws them.
mod advice;
mod drawing;
mod exercise;
mod json;
mod scene;

// Games, and the editor's work.
mod catalog;
mod draft;
mod job;
mod room;
mod rooms;
mod rules_text;
mod snapshot;

// Requests.
mod api;
mod config;
mod files;
mod http;

pub use api::Server;
pub use config::{Config, Launcher, Sentences};
pub use json::Preferences;
