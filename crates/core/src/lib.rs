//! The rules of Thayam and its relatives: boards, dice, legal moves, house rules and the referee.
//!
//! This is a part of the `thayam` crate, which is the one to depend on.

#![cfg_attr(not(test), deny(clippy::print_stdout, clippy::print_stderr))]
// `thayam` re-exports many of these types. So a public item is either documented, or is marked
// `#[doc(hidden)]` because it is public only for the other crates.
#![warn(missing_docs)]

pub mod board;
pub mod chances;
pub mod dice;
pub mod engine;
mod load;
pub mod message;
pub mod position;
pub mod problem;
pub mod referee;
pub mod statistics;
pub mod workers;

// These are for the other crates.
#[doc(hidden)]
pub mod bundled;
#[doc(hidden)]
pub mod edition;
#[cfg(any(test, feature = "fixtures"))]
#[doc(hidden)]
pub mod fixtures;
#[doc(hidden)]
pub mod interrupt;
#[doc(hidden)]
pub mod rules;
#[doc(hidden)]
pub mod script;
#[doc(hidden)]
pub mod source;
#[doc(hidden)]
pub mod text;
