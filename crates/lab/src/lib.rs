//! Matches, reviews and studies of Thayam, as data.
//!
//! This is a part of the `thayam` crate, which is the one to depend on.

#![cfg_attr(not(test), deny(clippy::print_stdout, clippy::print_stderr))]

pub mod analysis;
pub mod arena;
