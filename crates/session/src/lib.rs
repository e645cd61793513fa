//! The application layer of Thayam, which every front end shares.
//!
//! A [`Session`] is a game in play. A front end turns its input into [`Action`]s, and turns the session's
//! [`Report`]s and views into pictures. [`words`] puts those into any [`Language`], as [`Markup`].
//!
//! Nothing here prints, or needs a thread, a file or a clock.

#![warn(missing_docs)]
#![cfg_attr(not(test), deny(clippy::print_stdout, clippy::print_stderr))]

pub mod language;
pub mod markup;
pub mod players;
mod problems;
mod session;
pub mod training;
pub mod words;

pub use language::Language;
pub use markup::{Markup, Meaning, Paragraph};
pub use session::*;
