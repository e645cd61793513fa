//! The rules of Thayam and its relatives: boards, dice, legal moves, house rules and the referee.
//!
//! This is a part of the `thayam` crate, which is the one to depend on.

#![cfg_attr(not(test), deny(clippy::print_stdout, clippy::print_stderr))]

pub mod board;
pub mod bundled;
pub mod chances;
pub mod dice;
pub mod edition;
pub mod engine;
#[cfg(any(test, feature = "fixtures"))]
pub mod fixtures;
pub mod interrupt;
mod load;
pub mod message;
pub mod position;
pub mod problem;
pub mod referee;
pub mod rules;
pub mod script;
pub mod source;
pub mod statistics;
pub mod text;
pub mod workers;
