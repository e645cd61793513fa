//! Tables and models, which answer in batches; and a table as a data set.

use std::sync::mpsc::{self, Receiver};
use std::sync::{Mutex, PoisonError};

use numpy::{PyArray1, PyArray2, PyArrayMethods};
use pyo3::prelude::*;
use pyo3::types::PyTuple;
use thayam_ai::judge::Judge;
use thayam_core::chances::Chances;
use thayam_core::dice::Hand;
use thayam_core::engine::Turn;
use thayam_core::interrupt;
use thayam_core::position::Position;
use thayam_core::script::thread_stack_bytes;
use thayam_core::workers::on_threads;

use crate::errors::{SolveError, in_play};
use crate::game::Game;
use crate::state::{State, states_of};
use crate::{arguments, waiting};

/// So many states that need no search of a roll are valued in a moment.
const QUICK_BATCH: usize = 64;
const MAX_CHUNK: u64 = 10_000_000;

/// Gives the win chances of states. A draw counts as an even share of a win.
#[pyclass(frozen, subclass, module = "thayam")]
pub struct Evaluator {
    game: Py<Game>,
    judge: Judge,
    is_table: bool,
}

impl Evaluator {
    pub fn new(game: &Bound<'_, Game>, judge: Judge) -> Self {
        Self { game: game.clone().unbind(), is_table: judge.is_exact(), judge }
    }

    fn evaluate(&self, py: Python<'_>, states: &[thayam_env::State]) -> PyResult<Vec<Chances>> {
        let environment = &self.game.get().loaded.environment;
        let one = |state| interrupt::check().and_then(|()| environment.chances(&self.judge, state));
        let all = || states.iter().map(one).collect::<Result<Vec<_>, _>>();
        let chances = if states.iter().any(|state| environment.needs_solving(state)) {
            waiting::in_background(py, || on_threads(None, all).map_err(in_play))?
        } else if states.len() > QUICK_BATCH {
            waiting::in_background(py, || all().map_err(in_play))?
        } else {
            waiting::briefly(environment.rules(), all).map_err(in_play)?
        };
        require_sound(self.is_table, &self.judge)?;
        Ok(chances)
    }
}

/// A judge whose table turns out to be damaged goes on with a model, and its chances are then not exact.
fn require_sound(is_table: bool, judge: &Judge) -> PyResult<()> {
    if is_table && !judge.is_exact() {
        return Err(SolveError::new_err("the table's file has been damaged; call solve() again"));
    }
    Ok(())
}

#[pymethods]
impl Evaluator {
    /// "exact" for a table, "learned" for a model of these rules, and otherwise "estimated".
    #[getter]
    fn basis(&self) -> &'static str {
        self.judge.basis().word()
    }

    /// For each state, the chance of its mover.
    fn values<'py>(&self, states: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyArray1<f64>>> {
        let py = states.py();
        let states = states_of(self.game.get(), states)?;
        let chances = self.evaluate(py, &states)?;
        Ok(PyArray1::from_iter(
            py,
            states.iter().zip(chances).map(|(state, chances)| chances[state.turn().position.mover()]),
        ))
    }

    /// A pickle holds only the game, so the table or the model comes from the cache of whoever reads it.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, Bound<'py, PyTuple>)> {
        Ok((self.game.bind(py).getattr(if self.is_table { "solve" } else { "model" })?, PyTuple::empty(py)))
    }

    /// A row for each state, with the chance of each player.
    fn chances<'py>(&self, states: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyArray2<f64>>> {
        let py = states.py();
        let rules = self.judge.rules();
        let rows = self.evaluate(py, &states_of(self.game.get(), states)?)?;
        let all = rows.iter().flat_map(|chances| rules.seats().map(|seat| chances[seat]));
        PyArray1::from_iter(py, all).reshape([rows.len(), rules.spec().seats])
    }
}

/// The chances under perfect play. `Game.solve` makes one.
#[pyclass(frozen, extends = Evaluator, module = "thayam")]
pub struct Table;

#[pymethods]
impl Table {
    /// Reads out every unfinished position, with each player about to throw, so many at a time.
    #[pyo3(signature = (size = 65536))]
    fn chunks(table: &Bound<'_, Self>, size: i64) -> PyResult<Chunks> {
        let size = arguments::within("size", size, 1..=MAX_CHUNK)? as usize;
        let Evaluator { game, judge, .. } = table.as_super().get();
        let (sender, receiver) = mpsc::sync_channel(0);
        let readers_judge = judge.clone();
        // The positions come from an iterator that borrows the table, which only a thread of its own can keep.
        std::thread::Builder::new().stack_size(thread_stack_bytes()).spawn(move || {
            let Some(table) = readers_judge.table() else { return };
            // A table also has places for games that are stuck, or that a hook has ended.
            let is_open = |&position: &Position| readers_judge.rules().require_unfinished(position).is_ok();
            let mut rows = table
                .each_position()
                .filter(is_open)
                .filter_map(|position| Some((position, table.win_chance(&position)?)));
            while let chunk = Vec::from_iter(rows.by_ref().take(size))
                && !chunk.is_empty()
                && sender.send(chunk).is_ok()
            {}
        })?;
        Ok(Chunks { game: game.clone_ref(table.py()), judge: judge.clone(), receiver: Mutex::new(receiver) })
    }
}

#[pyclass(frozen, module = "thayam")]
pub struct Chunks {
    game: Py<Game>,
    judge: Judge,
    receiver: Mutex<Receiver<Vec<(Position, f64)>>>,
}

#[pymethods]
impl Chunks {
    fn __iter__(chunks: Py<Self>) -> Py<Self> {
        chunks
    }

    fn __next__(&self, py: Python<'_>) -> PyResult<Option<Chunk>> {
        py.check_signals()?;
        let rows = py.detach(|| self.receiver.lock().unwrap_or_else(PoisonError::into_inner).recv().ok());
        require_sound(true, &self.judge)?;
        Ok(rows.map(|rows| Chunk { game: self.game.clone_ref(py), rows }))
    }
}

/// Some positions of a table. Each method gives a row for each of them.
#[pyclass(frozen, module = "thayam")]
pub struct Chunk {
    game: Py<Game>,
    rows: Vec<(Position, f64)>,
}

pub fn before_roll(position: Position) -> thayam_env::State {
    thayam_env::State::before_roll(Turn::new(position, Hand::EMPTY))
}

#[pymethods]
impl Chunk {
    /// The mover's exact chance.
    fn values<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<f64>> {
        PyArray1::from_iter(py, self.rows.iter().map(|&(_, value)| value))
    }

    /// The position as its mover sees it.
    fn observations<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<f32>>> {
        let views = self.rows.iter().map(|&(position, _)| (before_roll(position), position.mover()));
        self.game.get().loaded.observations(py, views)
    }

    fn states(&self, py: Python<'_>) -> PyResult<Vec<State>> {
        let environment = &self.game.get().loaded.environment;
        let state = |&(position, _): &(Position, f64)| {
            Ok(State::new(self.game.bind(py), environment.state(position, Hand::EMPTY).map_err(in_play)?))
        };
        self.rows.iter().map(state).collect()
    }

    fn __len__(&self) -> usize {
        self.rows.len()
    }
}
