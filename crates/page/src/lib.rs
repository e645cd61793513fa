//! What the page asks and is told. `thayam serve` answers it over HTTP, and the site in a Web Worker.
//!
//! Each game is played in a [`room::Room`], which holds a [`thayam_session::Session`]. Like the session, nothing here
//! needs a thread, a file or a clock.

#![cfg_attr(not(test), deny(clippy::print_stdout, clippy::print_stderr))]

// What is asked, by whom, and what is answered.
pub mod error;
pub mod json;
pub mod requests;
pub mod role;

// The game's values as the page draws them.
mod advice;
mod drawing;
mod exercise;
pub mod past;
mod scene;
pub mod words;

// The texts of rules, and how they travel.
pub mod draft;
mod editing;
pub mod link;
pub mod one_file;
mod rules_text;

// Games.
pub mod catalog;
pub mod launcher;
pub mod review;
pub mod room;
pub mod snapshot;

// The workshop.
mod changes;
pub mod form;
pub mod reference;
pub mod work;
pub mod workshop;
