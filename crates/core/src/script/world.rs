//! The game that a script plays in.

use std::any::Any;
use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use rhai::{Array, Dynamic, INT};

use super::values::{ScriptResult, raised, throw_of};
use crate::board::{Seat, Square, Step};
use crate::dice::Throw;
use crate::engine::Rules;
use crate::message::{Message, all_of};
use crate::position::{Counter, Mark};
use crate::problem::Problem;
use crate::text::quoted;
use crate::{message, problem};

/// Each thread has its own, so that none waits on a shared count.
pub struct World {
    pub rules: Rules,
    /// What only opponents have. Its type is theirs to know.
    pub opponent_state: Option<Rc<dyn Any>>,
    /// While a hook runs that gathers them, the effects and offers that it has made and does not return.
    pub unreturned: RefCell<Option<Array>>,
}

/// Empty while the top level runs, which therefore cannot depend on the game.
pub type WorldSlot = Rc<OnceCell<Rc<World>>>;

pub fn world_in(slot: &WorldSlot) -> ScriptResult<&Rc<World>> {
    slot.get().ok_or_else(|| {
        raised(problem!(
            "game-at-top-level",
            "the game is not known at the top level; do this inside a function"
        ))
    })
}

impl World {
    pub fn new(rules: Rules, opponent_state: Option<Rc<dyn Any>>) -> Rc<Self> {
        Rc::new(Self { rules, opponent_state, unreturned: RefCell::default() })
    }

    pub fn seat(&self, number: INT) -> ScriptResult<Seat> {
        let seat = usize::try_from(number).ok().and_then(|number| self.rules.seat(number));
        seat.ok_or_else(|| {
            raised(problem!(
                "no-seat",
                "there is no seat {number}; seats run from 1 to {seats}",
                number,
                seats = self.rules.spec().seats
            ))
        })
    }

    pub fn step(&self, number: INT) -> ScriptResult<Step> {
        let step = u8::try_from(number).ok().map(Step).filter(|&step| step <= self.rules.home());
        step.ok_or_else(|| {
            raised(problem!(
                "no-step",
                "there is no step {number}; steps run from 0 to {home}",
                number,
                home = self.rules.home()
            ))
        })
    }

    /// `"home"`, which scripts are given for a piece that is off the board, is no square.
    pub fn square(&self, name: &str) -> ScriptResult<Option<Square>> {
        if name == "home" {
            return Ok(None);
        }
        let square = Square::parse(name).filter(|&square| self.rules.spec().grid.has(square));
        square.map(Some).ok_or_else(|| {
            raised(problem!("no-square", "there is no square {name} on this board", name = quoted(name)))
        })
    }

    /// The throw whose name a script gives.
    pub fn throw_named(&self, name: &Dynamic) -> ScriptResult<Throw> {
        let text = name.as_immutable_string_ref().ok();
        throw_of(&self.rules, name).ok_or_else(|| {
            let throw = text.as_ref().map_or_else(|| name.type_name().into(), |name| quoted(name));
            raised(problem!(
                "no-throw-named",
                "{throw} is neither a value nor the name of a throw of these dice",
                throw
            ))
        })
    }

    /// A counter, and its highest count.
    pub fn counter(&self, name: &str) -> ScriptResult<(Counter, u8)> {
        let found = self.rules.counters().find(|(_, counted)| counted.name == name);
        found
            .map(|(counter, counted)| (counter, counted.most))
            .ok_or_else(|| raised(no_counter(&self.rules, name)))
    }

    pub fn mark(&self, name: &str) -> ScriptResult<Mark> {
        self.rules.mark(name).ok_or_else(|| raised(no_mark(&self.rules, name)))
    }
}

pub fn no_counter(rules: &Rules, name: &str) -> Problem {
    let remedy = message!(
        "declare-counters",
        "house rules list theirs in `const COUNTERS`, and change them with `set_count`"
    );
    let remedy = with_those_declared(&rules.counter_names(), remedy);
    problem!("no-counter", "there is no counter {name}; {remedy}", name = quoted(name), remedy)
}

pub fn no_mark(rules: &Rules, name: &str) -> Problem {
    let remedy = with_those_declared(
        &rules.mark_names(),
        message!("declare-marks", "house rules list theirs in `const MARKS`"),
    );
    problem!("no-mark", "there is no mark {name}; {remedy}", name = quoted(name), remedy)
}

fn with_those_declared(names: &[&str], remedy: Message) -> Message {
    if names.is_empty() {
        return remedy;
    }
    message!(
        "those-declared",
        "these rules have {names}; {remedy}",
        names = all_of(names.iter().map(|name| quoted(name))),
        remedy
    )
}
