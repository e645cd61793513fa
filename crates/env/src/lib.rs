//! The game as learners see it: a tree of chance nodes and decisions, with numbered actions and arrays to observe.
//!
//! This is a part of the `thayam` Python package. `docs/python-reference.md` gives the numbering and the arrays.

#![cfg_attr(not(test), deny(clippy::print_stdout, clippy::print_stderr))]

mod actions;
mod environment;
mod observation;
mod state;
mod values;
mod vector;

pub use actions::Action;
pub use environment::{Afterstate, Environment, StepError};
pub use observation::{HIGHEST_OBSERVED, Part};
pub use state::{Node, State, StateRecord};
pub use vector::{Outputs, VectorEnv, VectorError};

#[cfg(test)]
mod tests;
