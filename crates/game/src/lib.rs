//! Games of Thayam: scripted opponents, who takes a seat, and saves.
//!
//! This is a part of the `thayam` crate, which is the one to depend on.

#![cfg_attr(not(test), deny(clippy::print_stdout, clippy::print_stderr))]

pub mod entrant;
pub mod opponent;
pub mod record;
