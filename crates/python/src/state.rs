//! `thayam.State`, and the dice that throw for one.

use std::hash::BuildHasher;

use numpy::{PyArray1, PyArrayMethods};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use rustc_hash::FxBuildHasher;
use thayam::embedding;
use thayam_core::dice::{Stream, Throw};
use thayam_core::text::{counted, grouped, joined};
use thayam_env::{Action, Environment, Node, StepError};

use crate::errors::{BeamWarning, IllegalActionError, PositionError, in_play, warn};
use crate::game::Game;
use crate::{arguments, notebook, waiting};

/// OpenSpiel's numbers for the two that are not players.
const CHANCE: i64 = -1;
const TERMINAL: i64 = -4;
/// The states of a turn past which afterstates come from a beam: as for scripts, unless more are asked for.
pub const USUAL_LIMIT: i64 = 2_000;
const MAX_LIMIT: u64 = 1_000_000;

/// A game at one moment: a chance node, a player's decision, or the end. Players count from 0.
#[pyclass(module = "thayam")]
pub struct State {
    /// The rule set.
    #[pyo3(get)]
    pub game: Py<Game>,
    pub state: thayam_env::State,
}

impl State {
    pub fn new(game: &Bound<'_, Game>, state: thayam_env::State) -> Self {
        Self { game: game.clone().unbind(), state }
    }

    pub fn environment(&self) -> &Environment {
        &self.game.get().loaded.environment
    }

    pub fn require_game(&self, game: &Game) -> PyResult<()> {
        if self.game.get().loaded == game.loaded {
            return Ok(());
        }
        Err(PositionError::new_err("the state is of a game with other rules"))
    }

    pub fn require_decision(&self) -> PyResult<()> {
        match self.state.node() {
            Node::Decision(_) => Ok(()),
            Node::Chance => {
                Err(PositionError::new_err("the dice are yet to be thrown; call Dice.roll(state) first"))
            }
            Node::Terminal => Err(PositionError::new_err("the game is over")),
        }
    }

    fn described(&self) -> String {
        describe(self.environment(), &self.state)
    }
}

/// The position, and what comes next there.
fn describe(environment: &Environment, state: &thayam_env::State) -> String {
    let rules = environment.rules();
    let turn = state.turn();
    let player = turn.position.mover().index();
    let hand = environment.hand(state).unwrap_or(turn.hand);
    let hand = rules.dice().hand_words(&hand, ", ");
    let next = match state.node() {
        Node::Decision(_) => format!("player {player} to play [{hand}]"),
        Node::Chance if hand.is_empty() => format!("player {player} to throw"),
        Node::Chance => format!("player {player} to throw, holding [{hand}]"),
        Node::Terminal => {
            let mut winners =
                rules.seats().filter(|&seat| environment.return_of(state, seat) > 0.0).peekable();
            match winners.peek() {
                Some(_) => format!(
                    "won by {}",
                    joined(winners.map(|seat| format!("player {}", seat.index())), " and ")
                ),
                None if state.is_unfinished() => "stopped at the turn limit".into(),
                None => "drawn".into(),
            }
        }
    };
    let mut parts = vec![rules.position_text(&turn.position), next];
    if state.node() != Node::Terminal {
        let earned = [
            (turn.again.into(), "earned turn"),
            (turn.earned_throws(), "earned throw"),
            (turn.position.repeats.into(), "repeat"),
        ];
        parts.extend(
            earned.into_iter().filter(|&(count, _)| count > 0).map(|(count, what)| counted(count, what)),
        );
    }
    parts.join(", ")
}

pub fn illegal(environment: &Environment, state: &thayam_env::State, action: i64) -> String {
    let legal = numbers(&environment.legal_actions(state));
    format!(
        "action {action} is not legal at {}; the legal actions are {legal:?}",
        describe(environment, state)
    )
}

/// A negative number is no action, and so is never legal.
pub fn action(number: i64) -> Action {
    Action(usize::try_from(number).unwrap_or(usize::MAX))
}

pub fn numbers(actions: &[Action]) -> Vec<usize> {
    actions.iter().map(|action| action.0).collect()
}

pub fn apply(environment: &Environment, state: &mut thayam_env::State, number: i64) -> PyResult<()> {
    match waiting::briefly(environment.rules(), || environment.apply(state, action(number))) {
        Ok(()) => Ok(()),
        Err(StepError::Illegal) => Err(IllegalActionError::new_err(illegal(environment, state, number))),
        Err(StepError::Failed(problem)) => Err(in_play(problem)),
    }
}

/// For moves that the engine itself has listed.
pub fn listed_move_failed(error: StepError) -> PyErr {
    match error {
        StepError::Illegal => IllegalActionError::new_err("a move that the rules listed is not legal"),
        StepError::Failed(problem) => in_play(problem),
    }
}

/// Copies of some states, which must be of this game.
pub fn states_of(game: &Game, states: &Bound<'_, PyAny>) -> PyResult<Vec<thayam_env::State>> {
    if states.is_instance_of::<State>() {
        return Err(PyTypeError::new_err("give a list of states, such as [state]"));
    }
    let copy = |state: PyResult<Bound<'_, PyAny>>| {
        let state = state?.cast_into::<State>()?;
        let state = state.try_borrow()?;
        state.require_game(game)?;
        Ok(state.state.clone())
    };
    states.try_iter()?.map(copy).collect()
}

#[pymethods]
impl State {
    /// The position's text, such as "7/12:2". Seats count from 1 in it.
    #[getter]
    fn position(&self) -> String {
        self.environment().rules().position_text(&self.state.turn().position)
    }

    /// The mover's throws, from the lowest. In mid-roll, they are those so far.
    #[getter]
    fn hand(&self) -> PyResult<Vec<i64>> {
        let hand = self.environment().hand(&self.state).map_err(in_play)?;
        Ok(Throw::sorted(hand.throws()).into_iter().map(Throw::steps).collect())
    }

    /// The player whose turn it is, at a chance node too.
    #[getter]
    fn mover(&self) -> usize {
        self.state.turn().position.mover().index()
    }

    /// For each player, the steps of its pieces, from the hindmost. Actions number the pieces in this order.
    #[getter]
    fn steps(&self) -> Vec<Vec<usize>> {
        let position = &self.state.turn().position;
        let steps = |seat| position.steps(seat).map(|step| step.number()).collect();
        self.environment().rules().seats().map(steps).collect()
    }

    /// The player that decides; or -1 at a chance node, and -4 at the end.
    fn current_player(&self) -> i64 {
        match self.state.node() {
            Node::Chance => CHANCE,
            Node::Decision(seat) => seat.index() as i64,
            Node::Terminal => TERMINAL,
        }
    }

    fn is_chance_node(&self) -> bool {
        self.state.node() == Node::Chance
    }

    fn is_terminal(&self) -> bool {
        self.state.node() == Node::Terminal
    }

    /// Whether the game has ended only by being stopped at the turn limit.
    fn is_unfinished(&self) -> bool {
        self.state.is_unfinished()
    }

    /// In ascending order. At a chance node they are its outcomes.
    fn legal_actions(&self) -> Vec<usize> {
        numbers(&self.environment().legal_actions(&self.state))
    }

    /// For each action, whether this player can take it now. The default is the player that decides.
    #[pyo3(signature = (player = None))]
    fn legal_actions_mask<'py>(
        &self,
        py: Python<'py>,
        player: Option<i64>,
    ) -> PyResult<Bound<'py, PyArray1<bool>>> {
        let environment = self.environment();
        let mover = self.state.turn().position.mover();
        let seat = player.map_or(Ok(mover), |player| arguments::seat(environment.rules(), player))?;
        let mut mask = vec![false; environment.action_count()];
        if self.state.node() == Node::Decision(seat) {
            for action in environment.legal_actions(&self.state) {
                mask[action.0] = true;
            }
        }
        Ok(PyArray1::from_vec(py, mask))
    }

    /// Each way in which the dice can fall in one throw, as an action with its exact chance.
    fn chance_outcomes(&self) -> PyResult<Vec<(usize, f64)>> {
        if !self.is_chance_node() {
            return Err(PositionError::new_err(format!("this is no chance node: {}", self.described())));
        }
        Ok(self.environment().rules().dice().falls().iter().map(|fall| fall.chance).enumerate().collect())
    }

    /// Plays a move, or has the dice fall. After an exception the state is as it was.
    fn apply_action(&mut self, action: i64) -> PyResult<()> {
        apply(&self.game.get().loaded.environment, &mut self.state, action)
    }

    /// A new state, after this action.
    fn child(&self, py: Python<'_>, action: i64) -> PyResult<Self> {
        let mut child = self.clone(py);
        child.apply_action(action)?;
        Ok(child)
    }

    /// A legal action in words, such as "c1→e2 (3)".
    fn action_to_string(&self, action: i64) -> PyResult<String> {
        let environment = self.environment();
        let rules = environment.rules();
        let own = self::action(action);
        if !environment.legal_actions(&self.state).contains(&own) {
            return Err(IllegalActionError::new_err(illegal(environment, &self.state, action)));
        }
        Ok(match self.state.move_of(own) {
            Some(mv) => rules.move_text(self.state.turn().position.mover(), mv),
            None if self.is_chance_node() => {
                format!("throw {}", rules.thrown_text(&rules.dice().falls()[own.0].shown, "+"))
            }
            None => "end".into(),
        })
    }

    /// Each distinct way to play the hand: its actions, and the state that they lead to.
    ///
    /// If the turn has more than `limit` states, a beam keeps the most promising, with a BeamWarning.
    #[pyo3(signature = (*, limit = 2000))]
    fn afterstates(&self, py: Python<'_>, limit: i64) -> PyResult<Vec<(Vec<usize>, Self)>> {
        self.require_decision()?;
        let environment = self.environment();
        let most = arguments::within("limit", limit, 1..=MAX_LIMIT)?;
        let list = || environment.afterstates(&self.state, most as usize).map_err(listed_move_failed);
        let (afterstates, are_all) = if limit > USUAL_LIMIT {
            waiting::in_background(py, list)
        } else {
            waiting::briefly(environment.rules(), list)
        }?;
        if !are_all {
            let states = grouped(most);
            warn::<BeamWarning>(
                py,
                &format!("a turn has more than {states} states, so some afterstates are left out"),
            )?;
        }
        let pair = |after: thayam_env::Afterstate| {
            (numbers(&after.actions), Self::new(self.game.bind(py), after.state))
        };
        Ok(afterstates.into_iter().map(pair).collect())
    }

    /// For each player: 1 for a win, and an equal part of as great a loss for the others. A draw gives 0.
    fn returns(&self) -> Vec<f64> {
        let environment = self.environment();
        environment.rules().seats().map(|seat| environment.return_of(&self.state, seat)).collect()
    }

    /// The state as this player sees it. The default is the mover.
    #[pyo3(signature = (player = None))]
    fn observation_tensor<'py>(
        &self,
        py: Python<'py>,
        player: Option<i64>,
    ) -> PyResult<Bound<'py, PyArray1<f32>>> {
        let environment = self.environment();
        let mover = self.state.turn().position.mover();
        let viewer = player.map_or(Ok(mover), |player| arguments::seat(environment.rules(), player))?;
        let observation = PyArray1::zeros(py, environment.observation_size(), false);
        environment.observe(&self.state, viewer, observation.readwrite().as_slice_mut()?).map_err(in_play)?;
        Ok(observation)
    }

    fn clone(&self, py: Python<'_>) -> Self {
        Self::new(self.game.bind(py), self.state.clone())
    }

    /// All of the state but its game, as the text that `Game.state_from_json` takes.
    fn to_json(&self) -> String {
        serde_json::json!(self.environment().record(&self.state)).to_string()
    }

    fn __copy__(&self, py: Python<'_>) -> Self {
        self.clone(py)
    }

    #[pyo3(signature = (memo, /))]
    fn __deepcopy__(&self, memo: &Bound<'_, PyAny>) -> Self {
        self.clone(memo.py())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        Ok((self.game.bind(py).getattr("state_from_json")?, (self.to_json(),)))
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.state == other.state && self.game.get().loaded == other.game.get().loaded
    }

    fn __hash__(&self) -> u64 {
        FxBuildHasher.hash_one(&self.state)
    }

    fn __repr__(&self) -> String {
        format!("<thayam.State {}>", self.described())
    }

    fn __str__(&self) -> String {
        let board = embedding::board_text(self.environment().rules(), &self.state.turn().position);
        format!("{board}\n{}", self.described())
    }

    fn _repr_html_(&self) -> String {
        notebook::board_html(self.environment().rules(), &self.state.turn().position, &self.described())
    }
}

/// Throws the dice for states. The same seed gives the same throws.
#[pyclass(module = "thayam")]
pub struct Dice(Stream);

#[pymethods]
impl Dice {
    #[new]
    #[pyo3(signature = (seed = None))]
    fn new(seed: Option<i128>) -> PyResult<Self> {
        Ok(Self(arguments::seed(seed)?.stream()))
    }

    /// Takes a state past its chance nodes, until a player must decide or the game is over.
    fn roll(&mut self, state: &mut State) -> PyResult<()> {
        let environment = &state.game.get().loaded.environment;
        waiting::briefly(environment.rules(), || environment.roll(&mut state.state, &mut self.0))
            .map_err(in_play)
    }
}
