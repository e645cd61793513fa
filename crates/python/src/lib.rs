//! The native part of the Python package. Its types are in `python/thayam/_native.pyi`.
//!
//! A doc comment on a class or a method here is what `help()` shows.

mod arguments;
mod contests;
mod errors;
mod evaluator;
mod game;
mod loaded_rules;
mod notebook;
mod opponent;
mod policy;
mod state;
mod vector;
mod waiting;

use std::ffi::OsString;

use pyo3::prelude::*;
use thayam::embedding;

/// Runs the `thayam` command on these words, of which the first is its name, and gives its exit status.
#[pyfunction]
fn run_command(py: Python<'_>, words: Vec<OsString>) -> PyResult<u8> {
    let program = py.import("thayam._native")?.getattr("__file__")?.extract()?;
    Ok(py.detach(|| embedding::run_command(words, program)))
}

#[pymodule]
mod _native {
    use pyo3::prelude::*;

    #[pymodule_export]
    use super::contests::{arena, grade};
    #[pymodule_export]
    use super::evaluator::{Chunk, Chunks, Evaluator, Table};
    #[pymodule_export]
    use super::game::{Game, load};
    #[pymodule_export]
    use super::opponent::Opponent;
    #[pymodule_export]
    use super::policy::ValuePolicy;
    #[pymodule_export]
    use super::run_command;
    #[pymodule_export]
    use super::state::{Dice, State};
    #[pymodule_export]
    use super::vector::VectorEnv;

    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        thayam::embedding::set_up();
        module.add("__version__", env!("CARGO_PKG_VERSION"))?;
        module.add("HIGHEST_OBSERVED", thayam_env::HIGHEST_OBSERVED)
    }
}
