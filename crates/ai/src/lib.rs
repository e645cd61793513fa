//! Win chances for Thayam: the exact solver, learned models, search and training.
//!
//! This is a part of the `thayam` crate, which is the one to depend on.

#![cfg_attr(not(test), deny(clippy::print_stdout, clippy::print_stderr))]

pub mod evaluator;
pub mod heuristic;
pub mod judge;
pub mod model;
pub mod playout;
pub mod reach;
pub mod search;
pub mod solver;
pub mod training;
