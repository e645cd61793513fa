//! Expectimax over rolls, with iterative deepening.
//!
//! A chance node is a roll, and its value is the mean over the likeliest hands. At a choice node the mover makes
//! the play with the best static value, so only that play is searched further, as far as a [`Horizon`].
//!
//! A judge searches by win chances, and a script's `look_ahead` by its own `score`. Each is a [`SearchSpace`].

use thayam_core::chances::Chances;
use thayam_core::engine::Turn;

/// How many states of each reply are looked at.
pub const REPLY_STATES: usize = 48;

/// How far a search goes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Horizon {
    /// The most rolls that a line of play may have.
    pub rolls: usize,
    /// A line that is less likely than this gets no further roll.
    pub least_chance: f64,
}

impl Horizon {
    /// Every line is followed for so many rolls.
    pub const fn of_rolls(rolls: usize) -> Self {
        Self { rolls, least_chance: 0.0 }
    }

    /// What is left of it after a roll that has this chance.
    fn after(self, chance: f64) -> Self {
        Self { rolls: self.rolls - 1, least_chance: self.least_chance / chance }
    }

    pub fn is_reached(self) -> bool {
        self.rolls == 0 || self.least_chance > 1.0
    }
}

/// A value of which a mean can be taken.
pub trait SearchValue: Copy + Default {
    fn add_weighted(&mut self, value: Self, weight: f64);
}

impl SearchValue for f64 {
    fn add_weighted(&mut self, value: Self, weight: f64) {
        *self += weight * value;
    }
}

impl SearchValue for Chances {
    fn add_weighted(&mut self, value: Self, weight: f64) {
        self.add(value, weight);
    }
}

/// An afterstate, and its value at the depth that has been searched.
#[derive(Clone, Copy, Debug)]
pub struct Candidate<V> {
    pub afterstate: Turn,
    /// Its place in the list of the turn's afterstates.
    pub index: usize,
    pub value: V,
}

/// How a rolled hand is played in a search.
pub struct Reply<V> {
    pub afterstate: Turn,
    /// The static value of that afterstate, if choosing it has already given that.
    pub static_value: Option<V>,
}

/// The game as one search sees it. It counts its own work, and may stop the search with an error.
pub trait SearchSpace {
    type Value: SearchValue;
    type Error;

    /// The turn in which the next roll is made, if play ends here.
    fn next_turn(&mut self, afterstate: &Turn) -> Result<Turn, Self::Error>;

    /// The turns that a roll can make of this one, each with its chance.
    fn rolls(&mut self, turn: &Turn, horizon: Horizon) -> Result<Vec<(Turn, f64)>, Self::Error>;

    fn best_reply(&mut self, rolled: &Turn) -> Result<Reply<Self::Value>, Self::Error>;

    /// The value of an afterstate, with no search.
    fn static_value(&mut self, afterstate: &Turn) -> Result<Self::Value, Self::Error>;

    /// The value of a turn that has an outcome.
    fn terminal_value(&mut self, turn: &Turn) -> Result<Self::Value, Self::Error>;
}

/// The value of an afterstate, searched as far as the horizon.
pub fn value_after<S: SearchSpace>(
    space: &mut S,
    afterstate: &Turn,
    horizon: Horizon,
) -> Result<S::Value, S::Error> {
    if horizon.is_reached() {
        return space.static_value(afterstate);
    }
    let next = space.next_turn(afterstate)?;
    expectimax(space, &next, horizon)
}

/// The value of a turn whose mover is about to roll. The horizon must not have been reached.
pub fn expectimax<S: SearchSpace>(
    space: &mut S,
    turn: &Turn,
    horizon: Horizon,
) -> Result<S::Value, S::Error> {
    if turn.outcome.is_some() {
        return space.terminal_value(turn);
    }
    let mut mean = S::Value::default();
    for (rolled, chance) in space.rolls(turn, horizon)? {
        let reply = space.best_reply(&rolled)?;
        let left = horizon.after(chance);
        let value = match reply.static_value {
            Some(value) if left.is_reached() => value,
            _ => value_after(space, &reply.afterstate, left)?,
        };
        mean.add_weighted(value, chance);
    }
    Ok(mean)
}

/// Decides how iterative deepening spends its budget in a [`SearchSpace`].
pub trait Deepening<S: SearchSpace> {
    /// Drops the candidates that are not worth another iteration, and says whether to make one.
    fn begin_iteration(&mut self, space: &S, candidates: &mut Vec<Candidate<S::Value>>) -> bool;

    /// Whether to search another candidate, when this iteration has searched so many.
    fn has_room_for_another(&self, space: &S, searched: usize) -> bool;

    /// Sorts the candidates that the iteration searched, best first.
    fn end_iteration(&mut self, space: &S, candidates: &mut [Candidate<S::Value>]);
}

/// Iterative deepening: searches the candidates to each horizon in turn. They come and are left best first.
pub fn deepen<S: SearchSpace>(
    space: &mut S,
    deepening: &mut impl Deepening<S>,
    candidates: &mut Vec<Candidate<S::Value>>,
    horizons: impl Iterator<Item = Horizon>,
) -> Result<(), S::Error> {
    for horizon in horizons {
        if !deepening.begin_iteration(space, candidates) {
            break;
        }
        let mut searched = 0;
        while searched < candidates.len() && deepening.has_room_for_another(space, searched) {
            candidates[searched].value = value_after(space, &candidates[searched].afterstate, horizon)?;
            searched += 1;
        }
        // Values from different depths cannot be compared.
        candidates.truncate(searched);
        deepening.end_iteration(space, candidates);
    }
    Ok(())
}
