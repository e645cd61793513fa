//! Turns problems into the exceptions of `thayam.errors`.

use pyo3::exceptions::PyKeyboardInterrupt;
use pyo3::prelude::*;
use pyo3::{PyTypeInfo, import_exception};
use thayam_core::problem::{Blame, Problem};

import_exception!(thayam.errors, ThayamError);
import_exception!(thayam.errors, RulesError);
import_exception!(thayam.errors, PositionError);
import_exception!(thayam.errors, IllegalActionError);
import_exception!(thayam.errors, ScriptError);
import_exception!(thayam.errors, SolveError);
import_exception!(thayam.errors, BeamWarning);
import_exception!(thayam.errors, RulesWarning);

/// The exception of this type, unless the problem is a script's or an interrupt.
pub fn raised<E: PyTypeInfo>(problem: Problem) -> PyErr {
    let arguments = (problem.to_string(), problem.kind());
    match problem.blame() {
        Blame::Interrupt => PyKeyboardInterrupt::new_err(()),
        Blame::Hook | Blame::Limit => ScriptError::new_err(arguments),
        Blame::System => ThayamError::new_err(arguments),
        Blame::Input | Blame::Usage => PyErr::new::<E, _>(arguments),
    }
}

/// Once the rules have loaded and a state is valid, only a script can fail.
pub fn in_play(problem: Problem) -> PyErr {
    raised::<ScriptError>(problem)
}

pub fn warn<W: PyTypeInfo>(py: Python<'_>, text: &str) -> PyResult<()> {
    py.import("warnings")?.call_method1("warn", (text, W::type_object(py))).map(drop)
}
