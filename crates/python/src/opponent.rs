//! A bundled or scripted opponent, which can be asked for its play.

use std::cell::RefCell;
use std::path::PathBuf;
use std::sync::{Arc, Weak};

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use thayam::embedding;
use thayam_ai::judge::Judge;
use thayam_core::board::MAX_SEATS;
use thayam_core::dice::{Seed, Stream};
use thayam_core::engine::{Move, Turn};
use thayam_core::message::Message;
use thayam_core::problem::Problem;
use thayam_core::referee::{self, Notes, Player};
use thayam_core::script::with_large_stack_if_possible;
use thayam_game::entrant::Entrant;

use crate::errors::{ScriptError, SolveError, in_play, raised};
use crate::game::Game;
use crate::state::{State, listed_move_failed, numbers};
use crate::{arguments, waiting};

/// An entrant, and the judge that it consults.
pub struct Machine {
    pub entrant: Entrant,
    judge: Judge,
}

struct CompiledPlayer {
    machine: Weak<Machine>,
    player: Box<dyn Player>,
}

thread_local! {
    /// A compiled script cannot leave its thread, and Python may ask an opponent from any.
    static PLAYERS: RefCell<Vec<CompiledPlayer>> = const { RefCell::new(Vec::new()) };
}

impl Machine {
    fn ask(self: &Arc<Self>, turn: &Turn, notes: &mut Notes) -> Result<Vec<Move>, Problem> {
        PLAYERS.with_borrow_mut(|players| {
            players.retain(|compiled| compiled.machine.strong_count() > 0);
            let is_own = |compiled: &&mut CompiledPlayer| compiled.machine.as_ptr() == Arc::as_ptr(self);
            let compiled = match players.iter_mut().find(is_own) {
                Some(compiled) => compiled,
                None => {
                    let player = self.entrant.player(&self.judge)?.expect("only machines are found");
                    players.push_mut(CompiledPlayer { machine: Arc::downgrade(self), player })
                }
            };
            referee::ask_with_notes(self.judge.rules(), compiled.player.as_mut(), turn, notes)
        })
    }
}

/// The machine that has this name or file.
pub fn find(who: PathBuf) -> PyResult<Entrant> {
    let advice = |general: &Message| {
        (general.kind() == "name-bot-at-start").then(|| "only the `thayam` command can start one".into())
    };
    let entrant = embedding::opponent(&arguments::name(who)?);
    let entrant = entrant.map_err(|problem| raised::<ScriptError>(problem.replacing(advice)))?;
    if !entrant.is_machine() {
        return Err(PyValueError::new_err("only machines can play here; pass a function to play yourself"));
    }
    Ok(entrant)
}

/// Refuses an entrant that could not make its first move.
pub fn admit(entrant: &Entrant, judge: &Judge) -> PyResult<()> {
    entrant.player(judge).map_err(raised::<ScriptError>)?;
    if entrant.needs_table() && !judge.is_exact() {
        return Err(SolveError::new_err(
            "`perfect` needs a table; call game.solve() first, or play `expert`",
        ));
    }
    Ok(())
}

/// A bundled opponent such as "medium", or the path of a script. It can fill several seats of one game.
#[pyclass(module = "thayam")]
pub struct Opponent {
    game: Py<Game>,
    pub machine: Arc<Machine>,
    /// Each of its plays gets its random numbers from the next draw.
    seeds: Stream,
    notes: [Notes; MAX_SEATS],
}

#[pymethods]
impl Opponent {
    #[new]
    #[pyo3(signature = (game, who, seed = None))]
    fn new(game: Bound<'_, Game>, who: PathBuf, seed: Option<i128>) -> PyResult<Self> {
        let seeds = arguments::seed(seed)?.stream();
        let machine = Machine { entrant: find(who)?, judge: embedding::judge(game.get().loaded.rules()) };
        waiting::in_background(game.py(), || admit(&machine.entrant, &machine.judge))?;
        Ok(Self { game: game.unbind(), machine: Arc::new(machine), seeds, notes: Default::default() })
    }

    #[getter]
    fn name(&self) -> &str {
        self.machine.entrant.name()
    }

    /// Makes it forget its game, before the next. A seed starts its random numbers afresh.
    #[pyo3(signature = (seed = None))]
    fn reset(&mut self, seed: Option<i128>) -> PyResult<()> {
        if seed.is_some() {
            self.seeds = arguments::seed(seed)?.stream();
        }
        self.notes = Default::default();
        Ok(())
    }

    /// The actions with which it would play the whole hand. The state is not changed.
    fn play(&mut self, state: PyRef<'_, State>) -> PyResult<Vec<usize>> {
        state.require_game(self.game.get())?;
        state.require_decision()?;
        let (py, environment, state) = (state.py(), state.environment(), &state.state);
        let notes = &mut self.notes[state.turn().position.mover().index()];
        notes.stream = Seed(self.seeds.draw()).stream();
        notes.turns_played = state.rolls();
        notes.remarks.clear();
        let mut play = || {
            let moves = self.machine.ask(state.turn(), notes).map_err(in_play)?;
            Ok(numbers(&environment.play(state, &moves).map_err(listed_move_failed)?.actions))
        };
        py.detach(|| with_large_stack_if_possible(&mut play))
    }

    fn __repr__(&self) -> String {
        format!("<thayam.Opponent {:?}>", self.name())
    }
}
