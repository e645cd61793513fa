//! The game that a script plays in.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};
use rhai::{Array, INT};

use super::meter::{Account, count_states, engine_work, off_the_books};
use super::values::{Answer, raised};
use crate::board::{Seat, Square, Step};
use crate::dice::Seed;
use crate::engine::{Ends, Odds, Rules, Turn};
use crate::judge::{Judge, KnownRisks};
use crate::position::{Counter, Mark, Position};
use crate::problem::Problem;
use crate::referee::{Memory, Notes, Remark};
use crate::text::{listed, quoted};

/// Past this many states of a turn, scripts get a beam of its ends.
const MAX_STATES: usize = 2_000;
/// Odds that a hook must be asked for cost about as much as so many states.
const STATES_FOR_OWN_ODDS: usize = 2_000;

/// Each thread has its own, so that none waits on a shared count.
pub struct World {
    pub rules: Rules,
    /// What only opponents have.
    pub mind: Option<Rc<Mind>>,
    /// While a hook runs that gathers them, the effects and offers that it has made and does not return.
    pub unreturned: RefCell<Option<Array>>,
}

/// Empty while the top level runs, which therefore cannot depend on the game.
pub type WorldSlot = Rc<OnceCell<Rc<World>>>;

pub fn world_in(slot: &WorldSlot) -> Answer<&Rc<World>> {
    slot.get().ok_or_else(|| "the game is not known at the top level; do this inside a function".into())
}

pub fn mind_in(slot: &WorldSlot) -> Answer<&Mind> {
    world_in(slot)?.mind()
}

impl World {
    pub fn new(rules: Rules, mind: Option<Rc<Mind>>) -> Rc<Self> {
        Rc::new(Self { rules, mind, unreturned: RefCell::default() })
    }

    pub fn mind(&self) -> Answer<&Mind> {
        self.mind.as_deref().ok_or_else(|| "only opponents can do this".into())
    }

    pub fn seat(&self, number: INT) -> Answer<Seat> {
        let seat = usize::try_from(number).ok().and_then(|number| self.rules.seat(number));
        seat.ok_or_else(|| {
            format!("there is no seat {number}; seats run from 1 to {}", self.rules.spec().seats).into()
        })
    }

    pub fn step(&self, number: INT) -> Answer<Step> {
        let step = u8::try_from(number).ok().map(Step).filter(|&step| step <= self.rules.home());
        step.ok_or_else(|| {
            format!("there is no step {number}; steps run from 0 to {}", self.rules.home()).into()
        })
    }

    /// `"home"`, which scripts are given for a piece that is off the board, is no square.
    pub fn square(&self, name: &str) -> Answer<Option<Square>> {
        if name == "home" {
            return Ok(None);
        }
        let square = Square::parse(name).filter(|&square| self.rules.spec().grid.has(square));
        square.map(Some).ok_or_else(|| format!("there is no square {} on this board", quoted(name)).into())
    }

    /// A counter, and its highest count.
    pub fn counter(&self, name: &str) -> Answer<(Counter, u8)> {
        let found = self.rules.counters().find(|(_, counted)| counted.name == name);
        found
            .map(|(counter, counted)| (counter, counted.most))
            .ok_or_else(|| no_counter(&self.rules, name).into())
    }

    pub fn mark(&self, name: &str) -> Answer<Mark> {
        self.rules.mark(name).ok_or_else(|| no_mark(&self.rules, name).into())
    }
}

pub fn no_counter(rules: &Rules, name: &str) -> String {
    let remedy = "house rules list theirs in `const COUNTERS`, and change them with `set_count`";
    format!("there is no counter {}; {}{remedy}", quoted(name), those_declared(&rules.counter_names()))
}

pub fn no_mark(rules: &Rules, name: &str) -> String {
    let remedy = "house rules list theirs in `const MARKS`";
    format!("there is no mark {}; {}{remedy}", quoted(name), those_declared(&rules.mark_names()))
}

fn those_declared(names: &[&str]) -> String {
    if names.is_empty() {
        return String::new();
    }
    format!("these rules have {}; ", listed(names.iter().map(|name| quoted(name)), "and"))
}

/// Puts a question to a judge, once it has done its one-off work.
pub fn ask<T>(judge: &Judge, question: impl FnOnce(&Judge) -> Result<T, Problem>) -> Answer<T> {
    if !judge.is_prepared() {
        engine_work(Account::Nobody, || off_the_books(|| judge.prepare())).map_err(raised)?;
    }
    engine_work(Account::Engine, || off_the_books(|| question(judge))).map_err(raised)
}

/// What an opponent thinks with.
pub struct Mind {
    pub judge: Judge,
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

impl Mind {
    pub fn new(judge: &Judge) -> Self {
        Self {
            judge: judge.clone(),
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

    pub fn ask<T>(&self, question: impl FnOnce(&Judge) -> Result<T, Problem>) -> Answer<T> {
        ask(&self.judge, question)
    }

    /// The hands that stand for all of the mover's. Those that the judge keeps are worked out only once.
    pub fn hands(&self, position: &Position, count: usize) -> Answer<Arc<Odds>> {
        let account = if self.judge.rules.hooked.odds_vary { Account::Engine } else { Account::Nobody };
        count_states(if self.judge.rules.hooked.odds_vary { STATES_FOR_OWN_ODDS } else { count });
        engine_work(account, || off_the_books(|| self.judge.hands_for_all(position, count))).map_err(raised)
    }

    pub fn with_memory<T>(&self, job: impl FnOnce(&mut Memory) -> T) -> T {
        let mut notes = self.notes.borrow_mut();
        notes.unsteady = true;
        job(&mut notes.memory)
    }

    pub fn draw(&self) -> u64 {
        let mut notes = self.notes.borrow_mut();
        notes.unsteady = true;
        self.random
            .borrow_mut()
            .get_or_insert_with(|| ChaCha8Rng::seed_from_u64(notes.stream.draw()))
            .next_u64()
    }

    pub fn below(&self, bound: usize) -> Answer<usize> {
        if bound == 0 {
            return Err("there is nothing to choose from".into());
        }
        Ok(((u128::from(self.draw()) * bound as u128) >> 64) as usize)
    }

    pub fn ends(&self, turn: &Turn) -> Result<Ends, Problem> {
        let ends = self.judge.rules.ends(turn, MAX_STATES)?;
        let remarks = &mut self.notes.borrow_mut().remarks;
        if !ends.complete && !remarks.contains(&Remark::SawBeam) {
            off_the_books(|| remarks.push(Remark::SawBeam));
        }
        Ok(ends)
    }
}
