//! Python's functions as players.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use numpy::{AllowTypeChange, PyArrayLikeDyn};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use rustc_hash::FxHashMap;
use thayam_ai::solver::Table;
use thayam_core::board::Seat;
use thayam_core::engine::{Move, Outcome, Preference, Rules, Turn};
use thayam_core::position::Position;
use thayam_core::problem::Problem;
use thayam_core::referee::{Choice, Notes, Player, Scorer, View};
use thayam_env::Node;
use thayam_game::entrant::{Entrant, Origin};

use crate::errors::{IllegalActionError, in_play};
use crate::evaluator::before_roll;
use crate::game::Game;
use crate::loaded_rules::LoadedRules;
use crate::opponent::{self, Opponent};
use crate::state::{self, State, USUAL_LIMIT, listed_move_failed, numbers};
use crate::waiting::{self, PendingException};

/// A policy whose grade would be exact is asked twice in so many decisions, and then in one of every few.
const FIRST_CHECKED: u64 = 20_000;
const LATER_ONE_IN: u64 = 8;
/// The positions that a value function is given at a time.
const BATCH: usize = 8_192;

/// Plays toward the afterstate that a function values most.
///
/// The function gets a row of observations for each afterstate, as the player sees it, and gives that player's chances.
#[pyclass(frozen, module = "thayam")]
pub struct ValuePolicy {
    value: Py<PyAny>,
    #[pyo3(get)]
    name: String,
}

fn name_of(function: &Bound<'_, PyAny>) -> PyResult<String> {
    match function.getattr_opt("__name__")? {
        Some(name) => Ok(name.to_string()),
        None => Ok(function.get_type().name()?.to_string()),
    }
}

/// What the end of the game is worth to a seat. A win beats any value that a function gives.
fn score_of(rules: &Rules, outcome: Outcome, seat: Seat) -> f64 {
    match outcome {
        Outcome::Won(winners) if winners.has(seat) => f64::INFINITY,
        Outcome::Won(_) => f64::NEG_INFINITY,
        Outcome::Drawn(_) => rules.share(outcome, seat),
    }
}

impl ValuePolicy {
    fn values(
        &self,
        py: Python<'_>,
        loaded: &LoadedRules,
        views: Vec<(thayam_env::State, Seat)>,
    ) -> PyResult<Vec<f64>> {
        let count = views.len();
        let answer = self.value.call1(py, (loaded.observations(py, views.into_iter())?,))?;
        let values: PyArrayLikeDyn<'_, f64, AllowTypeChange> = answer.extract(py)?;
        let values: Vec<f64> = values.as_array().iter().copied().collect();
        if values.len() != count || values.iter().any(|value| value.is_nan()) {
            let given =
                if values.len() == count { "NaN".into() } else { format!("{} numbers", values.len()) };
            let name = &self.name;
            return Err(PyValueError::new_err(format!(
                "{name} gave {given} for {count} observations; give a number for each"
            )));
        }
        Ok(values)
    }

    /// The moves to its best afterstate.
    fn best(&self, py: Python<'_>, loaded: &LoadedRules, turn: &Turn) -> PyResult<Vec<Move>> {
        let rules = loaded.rules();
        let seat = turn.position.mover();
        let list = || {
            let ends = rules.afterstates(turn, USUAL_LIMIT as usize)?;
            let nexts: Vec<Turn> =
                ends.list.iter().map(|end| rules.end_turn(&end.turn)).collect::<Result<_, _>>()?;
            Ok((ends, nexts))
        };
        let (ends, nexts) = waiting::briefly(rules, list).map_err(in_play)?;
        if let [only] = &ends.list[..] {
            return Ok(ends.moves(only));
        }
        let views = nexts.iter().map(|&next| (thayam_env::State::before_roll(next), seat)).collect();
        let mut scored = nexts.iter().zip(self.values(py, loaded, views)?);
        ends.best_by(|end| {
            let (next, value) = scored.next().expect("there is a value for each end");
            Ok(Preference::new(
                next.outcome.map_or(value, |outcome| score_of(rules, outcome, seat)),
                &end.turn,
            ))
        })
    }

    /// The same player with all its values worked out beforehand, so that it needs neither Python nor this thread.
    pub fn tabulated(&self, py: Python<'_>, loaded: &LoadedRules, table: &Table) -> PyResult<Entrant> {
        let mut values = FxHashMap::default();
        for positions in table.all_positions().chunks(BATCH) {
            py.check_signals()?;
            let view = |&position| [Seat::FIRST, Seat::SECOND].map(|seat| (before_roll(position), seat));
            let found = self.values(py, loaded, positions.iter().flat_map(view).collect())?;
            values.extend(positions.iter().copied().zip(found.as_chunks::<2>().0.iter().copied()));
        }
        let player = TabulatedPlayer { rules: loaded.rules().clone(), values: Arc::new(values) };
        Ok(Entrant::own(&self.name, move || player.clone()))
    }
}

#[pymethods]
impl ValuePolicy {
    #[new]
    #[pyo3(signature = (value, name = None))]
    fn new(value: Bound<'_, PyAny>, name: Option<String>) -> PyResult<Self> {
        if !value.is_callable() {
            return Err(PyTypeError::new_err(
                "give a function from an array of observations to their values",
            ));
        }
        Ok(Self { name: name.map_or_else(|| name_of(&value), Ok)?, value: value.unbind() })
    }

    /// The actions with which it would play the whole hand. The state is not changed.
    fn play(&self, state: PyRef<'_, State>) -> PyResult<Vec<usize>> {
        state.require_decision()?;
        let moves = self.best(state.py(), &state.game.get().loaded, state.state.turn())?;
        Ok(numbers(&state.environment().play(&state.state, &moves).map_err(listed_move_failed)?.actions))
    }
}

#[derive(Clone)]
struct TabulatedPlayer {
    rules: Rules,
    /// For each position, as each of the two seats sees it.
    values: Arc<FxHashMap<Position, [f64; 2]>>,
}

impl Scorer for TabulatedPlayer {
    fn preference(&self, afterstate: &Turn, _: &mut Notes) -> Result<Preference, Problem> {
        let seat = afterstate.position.mover();
        let mut next = *afterstate;
        self.rules.pass_on(&mut next, &mut |_| {})?;
        let score = match next.outcome {
            Some(outcome) => score_of(&self.rules, outcome, seat),
            None => self.values[&next.position][seat.index()],
        };
        Ok(Preference::new(score, afterstate))
    }
}

impl Player for TabulatedPlayer {
    fn choose(&mut self, view: &mut View<'_>) -> Result<Choice, Problem> {
        let ends = self.rules.afterstates(view.turn(), USUAL_LIMIT as usize)?;
        Ok(Choice::Finish(ends.best_by(|end| self.preference(&end.turn, view.notes))?))
    }

    fn scorer(&self) -> Option<&dyn Scorer> {
        Some(self)
    }
}

/// Asks a function of a state, or a `ValuePolicy`.
struct Callback {
    game: Py<Game>,
    policy: Py<PyAny>,
    exception: PendingException,
    /// The decisions so far, if it is to be found out whether the policy always answers alike.
    decisions: Option<AtomicU64>,
}

impl Callback {
    fn choose(&self, py: Python<'_>, view: &mut View<'_>) -> PyResult<Choice> {
        let loaded = &self.game.get().loaded;
        if let Ok(policy) = self.policy.cast_bound::<ValuePolicy>(py) {
            return policy.get().best(py, loaded, view.turn()).map(Choice::Finish);
        }
        let state = loaded.environment.after_roll(*view.turn()).map_err(in_play)?;
        let choice = self.ask(py, &state)?;
        let decision = self.decisions.as_ref().map(|decisions| decisions.fetch_add(1, Relaxed));
        if decision.is_some_and(|decision| decision < FIRST_CHECKED || decision % LATER_ONE_IN == 0) {
            view.notes.is_nondeterministic |= self.ask(py, &state)? != choice;
        }
        Ok(choice)
    }

    fn ask(&self, py: Python<'_>, asked: &thayam_env::State) -> PyResult<Choice> {
        let environment = &self.game.get().loaded.environment;
        let answer = self.policy.bind(py).call1((State::new(self.game.bind(py), asked.clone()),))?;
        let single = answer.extract::<i64>().ok();
        let actions: Vec<i64> =
            single.map_or_else(|| answer.extract(), |action| Ok(vec![action])).map_err(|_| {
                PyTypeError::new_err(format!(
                    "a policy gives an action or a list of them, and this gave {answer:?}"
                ))
            })?;
        let mut state = asked.clone();
        let mut moves = Vec::new();
        let is_decision = |state: &thayam_env::State| matches!(state.node(), Node::Decision(_));
        let wrong_list = || {
            IllegalActionError::new_err(format!("the actions {actions:?} do not play just the whole hand"))
        };
        for &action in &actions {
            if !is_decision(&state) {
                return Err(wrong_list());
            }
            moves.extend(state.move_of(state::action(action)));
            state::apply(environment, &mut state, action)?;
        }
        match moves[..] {
            _ if !is_decision(&state) => Ok(Choice::Finish(moves)),
            [only] if single.is_some() => Ok(Choice::Move(only)),
            _ => Err(wrong_list()),
        }
    }
}

struct CallbackPlayer(Arc<Callback>);

impl Player for CallbackPlayer {
    fn choose(&mut self, view: &mut View<'_>) -> Result<Choice, Problem> {
        if view.moves().len() == 1 && !view.may_end() {
            return Ok(Choice::Listed(0));
        }
        Python::attach(|py| self.0.choose(py, view)).map_err(|exception| self.0.exception.keep(exception))
    }
}

/// The entrant for a name, a path, an `Opponent`, a `ValuePolicy` or a function. One that `is_checked` is sometimes asked twice.
pub fn entrant(
    game: &Bound<'_, Game>,
    policy: &Bound<'_, PyAny>,
    exception: &PendingException,
    is_checked: bool,
) -> PyResult<Entrant> {
    if let Ok(opponent) = policy.cast::<Opponent>() {
        return Ok(opponent.try_borrow()?.machine.entrant.clone());
    }
    let name = match policy.cast::<ValuePolicy>() {
        Ok(policy) => policy.get().name.clone(),
        Err(_) if policy.is_callable() => name_of(policy)?,
        Err(_) => {
            let kinds = "a name, a path, an Opponent, a ValuePolicy or a function";
            let wrong = |_| PyTypeError::new_err(format!("a player is {kinds}, and this is {policy:?}"));
            return opponent::find(policy.extract::<PathBuf>().map_err(wrong)?);
        }
    };
    let callback = Arc::new(Callback {
        game: game.clone().unbind(),
        policy: policy.clone().unbind(),
        exception: exception.clone(),
        decisions: is_checked.then(AtomicU64::default),
    });
    Ok(Entrant { origin: Origin::Callback, ..Entrant::own(&name, move || CallbackPlayer(callback.clone())) })
}
