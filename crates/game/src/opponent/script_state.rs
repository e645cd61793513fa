//! What an opponent's script keeps between calls: a judge, random numbers and a memory.

use std::cell::{Cell, RefCell};
use std::sync::Arc;

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};
use thayam_ai::judge::{Judge, KnownRisks};
use thayam_core::dice::Seed;
use thayam_core::engine::{Afterstates, Odds, Turn};
use thayam_core::position::Position;
use thayam_core::problem::Problem;
use thayam_core::referee::{Memory, Notes, Remark};
use thayam_core::script::meter::{Account, count_states, engine_work, without_counting_memory};
use thayam_core::script::values::{ScriptResult, raised};
use thayam_core::script::world::{World, WorldSlot, world_in};
use thayam_core::{message, problem};

/// Past this many states of a turn, scripts get a beam of its afterstates.
const MAX_STATES: usize = 2_000;
/// Odds that a hook must be asked for cost about as much as so many states.
const STATES_FOR_OWN_ODDS: usize = 2_000;

pub fn state_of(world: &World) -> ScriptResult<&ScriptState> {
    let state = world.opponent_state.as_deref().and_then(|state| state.downcast_ref());
    state.ok_or_else(|| raised(problem!("only-for-opponents", "only opponents can do this")))
}

pub fn state_in(slot: &WorldSlot) -> ScriptResult<&ScriptState> {
    state_of(world_in(slot)?)
}

/// The state of one opponent script, on one thread.
pub struct ScriptState {
    /// Its win chances are to be had only through [`Self::ask`].
    pub judge: Judge,
    pub is_aided: bool,
    /// The referee's notes for the seat, which are lent while the script runs.
    pub notes: RefCell<Notes>,
    /// Keyed from the turn's stream. A cipher, so that its output does not give away the seed.
    random: RefCell<Option<ChaCha8Rng>>,
    /// What the dice of this turn's rollouts follow from.
    rollout_seed: Cell<Option<Seed>>,
    /// In this turn the script has made up a hand, which no house rule need be ready for.
    pub has_made_up_a_hand: Cell<bool>,
    pub risks: RefCell<KnownRisks>,
}

impl ScriptState {
    pub fn new(judge: &Judge, is_aided: bool) -> Self {
        Self {
            judge: judge.clone(),
            is_aided,
            notes: RefCell::default(),
            random: RefCell::default(),
            rollout_seed: Cell::default(),
            has_made_up_a_hand: Cell::default(),
            risks: RefCell::default(),
        }
    }

    pub fn begin_turn(&self) {
        *self.random.borrow_mut() = None;
        self.rollout_seed.set(None);
        self.has_made_up_a_hand.set(false);
    }

    pub fn rollout_seed(&self) -> Seed {
        let seed = self.rollout_seed.get().unwrap_or_else(|| Seed(self.draw()));
        self.rollout_seed.set(Some(seed));
        seed
    }

    pub fn ask<T>(&self, question: impl FnOnce(&Judge) -> Result<T, Problem>) -> ScriptResult<T> {
        self.ask_of(&self.judge, question)
    }

    /// Puts a question about win chances to a judge, once that has done its one-off work.
    pub fn ask_of<T>(
        &self,
        judge: &Judge,
        question: impl FnOnce(&Judge) -> Result<T, Problem>,
    ) -> ScriptResult<T> {
        if !self.is_aided {
            let problem = problem!("unaided", "an unaided script may not use the engine's win chances");
            return Err(raised(problem.help(message!(
                "play-unaided",
                "leave out `best`, `search`, `win_chance`, `rollout` and a listed end's `value`; `look_ahead` searches by your own `score`"
            ))));
        }
        if !judge.is_prepared() {
            engine_work(Account::Nobody, || without_counting_memory(|| judge.prepare())).map_err(raised)?;
        }
        engine_work(Account::Engine, || without_counting_memory(|| question(judge))).map_err(raised)
    }

    /// The hands that stand for all of the mover's. Those that the judge keeps are worked out only once.
    pub fn hands(&self, position: &Position, count: usize) -> ScriptResult<Arc<Odds>> {
        let account =
            if self.judge.rules().assumptions().odds_vary { Account::Engine } else { Account::Nobody };
        count_states(if self.judge.rules().assumptions().odds_vary { STATES_FOR_OWN_ODDS } else { count });
        engine_work(account, || without_counting_memory(|| self.judge.hands_for_all(position, count)))
            .map_err(raised)
    }

    pub fn with_memory<T>(&self, job: impl FnOnce(&mut Memory) -> T) -> T {
        let mut notes = self.notes.borrow_mut();
        notes.is_nondeterministic = true;
        job(&mut notes.memory)
    }

    pub fn draw(&self) -> u64 {
        let mut notes = self.notes.borrow_mut();
        notes.is_nondeterministic = true;
        self.random
            .borrow_mut()
            .get_or_insert_with(|| ChaCha8Rng::seed_from_u64(notes.stream.draw()))
            .next_u64()
    }

    pub fn below(&self, bound: usize) -> ScriptResult<usize> {
        if bound == 0 {
            return Err(raised(problem!("nothing-to-choose", "there is nothing to choose from")));
        }
        Ok(self.draw_below(bound))
    }

    /// `bound` is at least 1.
    pub fn draw_below(&self, bound: usize) -> usize {
        ((u128::from(self.draw()) * bound as u128) >> 64) as usize
    }

    pub fn afterstates(&self, turn: &Turn) -> Result<Afterstates, Problem> {
        let afterstates = self.judge.rules().afterstates(turn, MAX_STATES)?;
        let remarks = &mut self.notes.borrow_mut().remarks;
        if !afterstates.complete && !remarks.contains(&Remark::SawBeam) {
            without_counting_memory(|| remarks.push(Remark::SawBeam));
        }
        Ok(afterstates)
    }
}
