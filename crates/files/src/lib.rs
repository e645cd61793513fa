//! Locks and atomic writes, for the saves, tables and models that Thayam keeps on disk.
//!
//! This is a part of the `thayam` crate, which is the one to depend on.

#![cfg_attr(not(test), deny(clippy::print_stdout, clippy::print_stderr))]

pub mod lock;
pub mod writing;
