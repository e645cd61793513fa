//! `thayam.VectorEnv`.

use numpy::{PyArray1, PyArray2, PyArrayMethods, PyUntypedArray, PyUntypedArrayMethods};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyDict;
use thayam_env::{Action, Outputs, VectorError};

use crate::errors::{IllegalActionError, RulesError, ThayamError, in_play, raised};
use crate::game::Game;
use crate::loaded_rules::new_array;
use crate::state::{self, State};
use crate::{arguments, waiting};

const MAX_ENVS: u64 = 1 << 20;
const QUICK_WITH_HOOKS: usize = 256;

/// Many games, in each of which the player to move takes one action in a step. The dice are thrown for them.
///
/// A game that ends is replaced by a new one in the same step. The same seed gives the same on any number of threads.
#[pyclass(module = "thayam")]
pub struct VectorEnv {
    #[pyo3(get)]
    game: Py<Game>,
    #[pyo3(get)]
    num_envs: usize,
    games: thayam_env::VectorEnv,
}

/// The observations, the rewards, which games are terminated, which are truncated, and the infos.
type Step<'py> = (
    Bound<'py, PyArray2<f32>>,
    Bound<'py, PyArray2<f32>>,
    Bound<'py, PyArray1<bool>>,
    Bound<'py, PyArray1<bool>>,
    Bound<'py, PyDict>,
);

impl VectorEnv {
    /// Without actions, it resets.
    fn run<'py>(&mut self, py: Python<'py>, actions: Option<&[i64]>) -> PyResult<Step<'py>> {
        let environment = &self.game.get().loaded.environment;
        let count = self.num_envs;
        let observations = new_array(py, "empty", [count, environment.observation_size()])?;
        let masks = new_array(py, "zeros", [count, environment.action_count()])?;
        let rewards = new_array(py, "zeros", [count, environment.rules().spec().seats])?;
        let players = PyArray1::zeros(py, count, false);
        let [terminated, truncated] = [(); 2].map(|()| PyArray1::zeros(py, count, false));
        let mut arrays = (
            observations.readwrite(),
            masks.readwrite(),
            players.readwrite(),
            rewards.readwrite(),
            terminated.readwrite(),
            truncated.readwrite(),
        );
        let outputs = Outputs {
            observations: arrays.0.as_slice_mut()?,
            action_masks: arrays.1.as_slice_mut()?,
            players: arrays.2.as_slice_mut()?,
            rewards: arrays.3.as_slice_mut()?,
            terminated: arrays.4.as_slice_mut()?,
            truncated: arrays.5.as_slice_mut()?,
        };
        let games = &mut self.games;
        let step = || match actions {
            Some(actions) => games
                .step(&actions.iter().map(|&action| state::action(action)).collect::<Vec<Action>>(), outputs),
            None => games.reset(outputs),
        };
        let rules = environment.rules();
        // Only hooks can make a step long. They are compiled for each thread, so a short one stays on this.
        let stepped = if rules.assumptions().has_hooks_in_play && count > QUICK_WITH_HOOKS {
            waiting::in_background(py, || Ok(step()))?
        } else {
            py.detach(|| waiting::briefly(rules, step))
        };
        drop(arrays);
        stepped.map_err(|error| self.exception(error, actions.unwrap_or_default()))?;
        let infos = PyDict::new(py);
        infos.set_item("action_mask", masks)?;
        infos.set_item("player", players)?;
        Ok((observations, rewards, terminated, truncated, infos))
    }

    fn exception(&self, error: VectorError, actions: &[i64]) -> PyErr {
        match error {
            VectorError::Illegal(index) => {
                let environment = &self.game.get().loaded.environment;
                let cause = self
                    .games
                    .states()
                    .nth(index)
                    .map(|state| state::illegal(environment, state, actions[index]));
                IllegalActionError::new_err(format!("in game {index}, {}", cause.unwrap_or_default()))
            }
            VectorError::NeedsReset => {
                ThayamError::new_err("the games are not under way; call reset() first")
            }
            VectorError::NoDecisions => {
                RulesError::new_err("under these rules, games end before anybody can move")
            }
            VectorError::Failed(problem) => in_play(problem),
        }
    }

    fn read_actions(&self, actions: &Bound<'_, PyAny>) -> PyResult<Vec<i64>> {
        let array = numpy::get_array_module(actions.py())?.call_method1("asarray", (actions,))?;
        let array = array.cast_into::<PyUntypedArray>()?;
        if array.shape() != [self.num_envs] {
            let shapes = format!("[{}], and these have {:?}", self.num_envs, array.shape());
            return Err(PyValueError::new_err(format!(
                "give one action for each game: the shape must be {shapes}"
            )));
        }
        let dtype = array.dtype();
        if !matches!(numpy::PyArrayDescrMethods::kind(&dtype), b'i' | b'u') {
            return Err(PyTypeError::new_err(format!("actions are integers, and these are {dtype}")));
        }
        Ok(array.call_method1("astype", ("int64",))?.cast_into::<PyArray1<i64>>()?.to_vec()?)
    }
}

#[pymethods]
impl VectorEnv {
    #[new]
    #[pyo3(signature = (game, num_envs, seed = None, *, threads = None))]
    fn new(game: Py<Game>, num_envs: i64, seed: Option<i128>, threads: Option<i64>) -> PyResult<Self> {
        let num_envs = arguments::within("num_envs", num_envs, 1..=MAX_ENVS)? as usize;
        let environment = game.get().loaded.environment.clone();
        let games = thayam_env::VectorEnv::new(
            environment,
            num_envs,
            arguments::seed(seed)?,
            arguments::threads(threads)?,
        );
        Ok(Self { game, num_envs, games: games.map_err(raised::<ThayamError>)? })
    }

    /// Begins every game afresh, and gives the observations and the infos. A seed starts the dice afresh too.
    #[pyo3(signature = (*, seed = None))]
    fn reset<'py>(
        &mut self,
        py: Python<'py>,
        seed: Option<i128>,
    ) -> PyResult<(Bound<'py, PyArray2<f32>>, Bound<'py, PyDict>)> {
        if seed.is_some() {
            self.games.reseed(arguments::seed(seed)?);
        }
        let (observations, .., infos) = self.run(py, None)?;
        Ok((observations, infos))
    }

    /// Plays an action in each game, and gives the observations, rewards, terminated, truncated and infos.
    ///
    /// If any action is illegal, no game is changed.
    fn step<'py>(&mut self, actions: &Bound<'py, PyAny>) -> PyResult<Step<'py>> {
        let numbers = self.read_actions(actions)?;
        self.run(actions.py(), Some(&numbers))
    }

    /// For each game, one of its legal actions at random. They follow the seed, and do not change the dice.
    fn random_actions<'py>(&mut self, py: Python<'py>) -> PyResult<Bound<'py, PyArray1<i64>>> {
        let actions = self.games.random_actions().map_err(|error| self.exception(error, &[]))?;
        Ok(PyArray1::from_iter(py, actions.into_iter().map(|action| action.0 as i64)))
    }

    /// A copy of each game's state.
    fn states(&self, py: Python<'_>) -> Vec<State> {
        self.games.states().map(|state| State::new(self.game.bind(py), state.clone())).collect()
    }
}
