//! `thayam.Game`, and the functions that make one.

use std::path::PathBuf;

use numpy::PyArray2;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString, PyTuple};
use thayam::embedding;
use thayam_ai::judge::Judge;
use thayam_core::dice::{Hand, MAX_THROWS_A_TURN};
use thayam_core::referee::MAX_TURNS;
use thayam_env::StepError;

use crate::errors::{PositionError, RulesError, RulesWarning, SolveError, in_play, raised, warn};
use crate::evaluator::{Evaluator, Table};
use crate::loaded_rules::LoadedRules;
use crate::state::{State, states_of};
use crate::{arguments, waiting};

/// A rule set. `thayam.load` makes one.
#[pyclass(frozen, module = "thayam")]
pub struct Game {
    pub loaded: LoadedRules,
}

/// Loads a bundled or kept rule set, or a rules file. Each setting changes one key, as in {"players.pieces": 2}.
#[pyfunction]
#[pyo3(signature = (rules, settings = None))]
pub fn load(py: Python<'_>, rules: PathBuf, settings: Option<&Bound<'_, PyDict>>) -> PyResult<Game> {
    let name = arguments::name(rules)?;
    let settings = settings.map(arguments::settings).transpose()?.unwrap_or_default();
    let rules = waiting::in_background(py, || embedding::rules(&name, settings).map_err(rules_error))?;
    for idle in rules.idle_keys() {
        warn::<RulesWarning>(py, &idle.headline())?;
    }
    Ok(Game { loaded: LoadedRules::new(rules) })
}

/// Whatever keeps rules from loading is their error, even if it lies in their script.
fn rules_error(problem: thayam::Problem) -> PyErr {
    RulesError::new_err((problem.to_string(), problem.kind()))
}

#[pymethods]
impl Game {
    /// The name that the rules give themselves.
    #[getter]
    fn name(&self) -> &str {
        self.loaded.rules().name()
    }

    /// How many pieces each player has.
    #[getter]
    fn pieces(&self) -> usize {
        self.loaded.rules().spec().pieces
    }

    /// The step of a piece that has come home.
    #[getter]
    fn home(&self) -> usize {
        self.loaded.rules().home().number()
    }

    /// The throws that a hand can hold, in the order by which actions and observations number them.
    #[getter]
    fn throws(&self) -> Vec<i64> {
        self.loaded.environment.throws().iter().map(|throw| throw.steps()).collect()
    }

    /// The action that gives up what is left of the hand. It is the last.
    #[getter]
    fn end_action(&self) -> usize {
        self.loaded.environment.end_action().0
    }

    /// The name and the shape of each part of an observation, in order.
    #[getter]
    fn observation_parts<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let parts = PyDict::new(py);
        for part in self.loaded.environment.observation_parts() {
            parts.set_item(
                part.name,
                PyTuple::new(py, Vec::from_iter(part.seats.into_iter().chain([part.width])))?,
            )?;
        }
        Ok(parts)
    }

    fn num_players(&self) -> usize {
        self.loaded.rules().spec().seats
    }

    fn num_distinct_actions(&self) -> usize {
        self.loaded.environment.action_count()
    }

    fn max_chance_outcomes(&self) -> usize {
        self.loaded.rules().dice().falls().len()
    }

    /// A bound on the decisions in a game. Real games have a few hundred.
    fn max_game_length(&self) -> usize {
        MAX_TURNS as usize * MAX_THROWS_A_TURN
    }

    fn observation_tensor_size(&self) -> usize {
        self.loaded.environment.observation_size()
    }

    /// The start of a game, with player 0 about to throw.
    fn new_initial_state(game: &Bound<'_, Self>) -> PyResult<State> {
        let environment = &game.get().loaded.environment;
        Ok(State::new(game, environment.state(environment.rules().start(), Hand::EMPTY).map_err(in_play)?))
    }

    /// The state at a position such as "7/12:2". Its mover holds the hand, or with none is about to throw.
    #[pyo3(signature = (position, hand = None))]
    fn state(game: &Bound<'_, Self>, position: &str, hand: Option<&Bound<'_, PyAny>>) -> PyResult<State> {
        let environment = &game.get().loaded.environment;
        let rules = environment.rules();
        let hand = hand.map(arguments::hand_text).transpose()?.unwrap_or_default();
        let read = || environment.state(rules.parse_position(position)?, rules.parse_hand(&hand)?);
        Ok(State::new(game, read().map_err(raised::<PositionError>)?))
    }

    /// A row for each state. It is seen by that state's entry in `players`, or else by its mover.
    #[pyo3(signature = (states, players = None))]
    fn observations<'py>(
        &self,
        states: &Bound<'py, PyAny>,
        players: Option<Vec<i64>>,
    ) -> PyResult<Bound<'py, PyArray2<f32>>> {
        let py = states.py();
        let states = states_of(self, states)?;
        let viewers: Vec<_> = match players {
            Some(players) if players.len() != states.len() => {
                let counts = format!("{} states and {} players", states.len(), players.len());
                return Err(PyValueError::new_err(format!(
                    "give one player for each state; there are {counts}"
                )));
            }
            Some(players) => players
                .into_iter()
                .map(|player| arguments::seat(self.loaded.rules(), player))
                .collect::<PyResult<_>>()?,
            None => states.iter().map(|state| state.turn().position.mover()).collect(),
        };
        self.loaded.observations(py, states.iter().zip(viewers))
    }

    /// The exact chances of a game for two. The table is kept in the cache that the command uses.
    #[pyo3(signature = (*, threads = None))]
    fn solve(game: &Bound<'_, Self>, threads: Option<i64>) -> PyResult<Py<Table>> {
        let py = game.py();
        let rules = game.get().loaded.rules();
        let threads = arguments::threads(threads)?;
        let solve = || Judge::with_table(rules.clone(), embedding::solve(rules, threads)?);
        let judge = waiting::in_background(py, || solve().map_err(raised::<SolveError>))?;
        Py::new(py, PyClassInitializer::from(Evaluator::new(game, judge)).add_subclass(Table))
    }

    /// The chances by which `expert` plays without a table: those of the nearest model, or else of the heuristic.
    fn model(game: &Bound<'_, Self>) -> PyResult<Evaluator> {
        let judge = embedding::judge_without_table(game.get().loaded.rules());
        game.py().detach(|| judge.prepare()).map_err(in_play)?;
        Ok(Evaluator::new(game, judge))
    }

    /// The rules with their scripts, as the text that `Game.from_json` takes.
    fn to_json(&self) -> String {
        self.loaded.to_text()
    }

    // Pickles name these two methods.

    #[staticmethod]
    fn from_json(text: &str) -> PyResult<Self> {
        Ok(Self { loaded: LoadedRules::from_text(text)? })
    }

    fn state_from_json(game: &Bound<'_, Self>, text: &str) -> PyResult<State> {
        let damaged = |why: String| PositionError::new_err(format!("this is not a state of the game: {why}"));
        let record = serde_json::from_str(text).map_err(|error| damaged(error.to_string()))?;
        match game.get().loaded.environment.read_record(&record) {
            Ok(state) => Ok(State::new(game, state)),
            Err(StepError::Illegal) => Err(damaged("the dice cannot fall so".into())),
            Err(StepError::Failed(problem)) => Err(raised::<PositionError>(problem)),
        }
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        Ok((py.get_type::<Self>().getattr("from_json")?, (self.to_json(),)))
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.loaded == other.loaded
    }

    fn __hash__(&self, py: Python<'_>) -> PyResult<isize> {
        PyString::new(py, self.loaded.fingerprint()).hash()
    }

    fn __repr__(&self) -> String {
        format!(
            "<thayam.Game {:?}: {} players, {} pieces each>",
            self.name(),
            self.num_players(),
            self.pieces()
        )
    }
}
