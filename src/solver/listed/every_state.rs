//! Solves turns that are not simple, by keeping a value for every state of every turn.
//!
//! A state is a turn before a roll or after one. Before, it is worth the mean of what the roll
//! can make of it. After, it is worth the best of its moves, and of ending where it may.
//! A value is the mover's chance less ½, so a link that passes the turn changes its sign.

use std::cmp::Reverse;
use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use crate::board::Seat;
use crate::dice::{Hand, Throws};
use crate::engine::{Odds, Owed, Rules, Turn};
use crate::position::Position;
use crate::problem::Problem;
use crate::solver::budget::Budget;
use crate::solver::index::{Index, Pair};
use crate::solver::value::{CERTAIN, Value};
use crate::workers::{Progress, Stage};

/// As many as fit in the solver's memory.
pub const MAX_STATES: usize = 40_000_000;
/// The first states: the mover has lost, drawn, won.
const ENDINGS: [f64; 3] = [-0.5, 0.0, 0.5];
const STATES_A_BATCH: usize = 512;
/// A sweep carries news only one turn back, so it must settle far finer than the result.
const SETTLED: f64 = 1e-10;
const PLAIN_SWEEPS: usize = 300;
const MAX_SWEEPS: usize = 20_000;
/// What listing a state costs, in the budget's hands.
const COST_OF_LISTING: usize = 100;

/// A turn in few bytes: its position by slot, and its hand by number.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    slot: u32,
    hand: u32,
    again: bool,
    owed: Owed,
    has_rolled: bool,
}

/// Where a state leads: by a roll with this chance, or by a choice.
struct Successor {
    turn: Turn,
    has_rolled: bool,
    chance: Option<f64>,
}

/// Twice the number of the state that it leads to, plus one if the other seat moves there.
#[derive(Clone, Copy)]
struct Link(u32);

impl Link {
    /// The state that it leads to, unless that is an ending.
    fn state(self) -> Option<usize> {
        (self.0 as usize / 2).checked_sub(ENDINGS.len())
    }

    fn changes_seat(self) -> bool {
        self.0 % 2 == 1
    }

    #[inline]
    fn worth(self, values: &[f64]) -> f64 {
        let value = values[self.0 as usize / 2];
        if self.changes_seat() { -value } else { value }
    }
}

struct Web<'a> {
    rules: &'a Rules,
    index: &'a Index,
    rarest: f64,
    /// By slot.
    positions: Vec<Option<Position>>,
    hands: Vec<Hand>,
    hand_numbers: FxHashMap<Hand, u32>,
    states: Vec<State>,
    numbers: FxHashMap<State, u32>,
    /// For each state, where its links start and where their chances do. Only a roll has chances.
    starts: Vec<[u32; 2]>,
    links: Vec<Link>,
    chances: Vec<f64>,
    /// By the throws that are needed first, and by how many times the rarest run is doubled.
    odds: Mutex<FxHashMap<(Throws, i32), Arc<Odds>>>,
}

/// The slot of each of the units' positions, and its value to the mover.
pub fn solve(
    rules: &Rules,
    index: &Index,
    units: &[Pair],
    rarest: f64,
    budget: &Budget,
    progress: Progress<'_>,
) -> Result<Vec<(usize, Value)>, Problem> {
    let mut web = Web {
        rules,
        index,
        rarest,
        positions: vec![None; index.slots()],
        hands: Vec::new(),
        hand_numbers: FxHashMap::default(),
        states: Vec::new(),
        numbers: FxHashMap::default(),
        starts: vec![[0, 0]],
        links: Vec::new(),
        chances: Vec::new(),
        odds: Mutex::default(),
    };
    let placed = |&pair| [Seat::FIRST, Seat::SECOND].map(|mover| index.position(pair, mover));
    let mut slots = Vec::new();
    for position in units.iter().flat_map(placed) {
        for position in index.with_repeats(position) {
            let slot = web.slot(&position)?;
            web.positions[slot].get_or_insert(position);
            slots.push((slot, web.number(&Turn::new(position, Hand::EMPTY), false)?));
        }
    }
    web.link(budget, progress)?;
    let values = web.sweep(budget, progress)?;
    let value = |number: u32| (values[number as usize] * f64::from(2 * CERTAIN)).round() as Value;
    Ok(slots.iter().map(|&(slot, number)| (slot, value(number))).collect())
}

impl Web<'_> {
    fn forbidden(&self, position: &Position) -> Problem {
        let text = self.rules.position_text(position);
        Problem::new(format!("a move leads to {text}, which the rules do not allow"))
    }

    fn slot(&self, position: &Position) -> Result<usize, Problem> {
        self.index.slot(position).ok_or_else(|| self.forbidden(position))
    }

    /// The number of a state, which is listed if it is new.
    fn number(&mut self, turn: &Turn, has_rolled: bool) -> Result<u32, Problem> {
        let slot = self.slot(&turn.position)?;
        self.positions[slot].ok_or_else(|| self.forbidden(&turn.position))?;
        let hand = *self.hand_numbers.entry(turn.hand).or_insert_with(|| {
            self.hands.push(turn.hand);
            self.hands.len() as u32 - 1
        });
        let state = State { slot: slot as u32, hand, again: turn.again, owed: turn.owed, has_rolled };
        Ok(*self.numbers.entry(state).or_insert_with(|| {
            self.states.push(state);
            (ENDINGS.len() + self.states.len() - 1) as u32
        }))
    }

    fn turn(&self, state: State) -> Turn {
        let position = self.positions[state.slot as usize].expect("only states with a position are listed");
        Turn { again: state.again, owed: state.owed, ..Turn::new(position, self.hands[state.hand as usize]) }
    }

    /// The odds of a roll. The less likely the throws that are still in hand, the fewer runs are followed.
    fn odds(&self, turn: &Turn) -> Result<Arc<Odds>, Problem> {
        let (rules, dice) = (self.rules, self.rules.dice());
        let chance = |throw| {
            dice.faces().iter().find(|face| face.throw == throw).map_or(0.5, |face| dice.chance(face))
        };
        let doublings = (-libm::log2(turn.hand.throws().map(chance).product())).min(64.0) as i32;
        let work_out = || rules.odds(&turn.position, libm::ldexp(self.rarest, doublings)).map(Arc::new);
        if rules.hooked.odds_vary {
            return work_out();
        }
        let mut known = self.odds.lock().unwrap_or_else(PoisonError::into_inner);
        let key = (rules.needed_first(&turn.position), doublings);
        let odds = known.get(&key).cloned().map_or_else(work_out, Ok)?;
        known.insert(key, odds.clone());
        Ok(odds)
    }

    fn successors(&self, state: State) -> Result<Vec<Successor>, Problem> {
        let (rules, turn) = (self.rules, self.turn(state));
        if !state.has_rolled {
            let rolls = rules.rolls(&turn, &*self.odds(&turn)?)?.into_iter();
            return Ok(rolls
                .map(|(turn, chance)| Successor { turn, has_rolled: true, chance: Some(chance) })
                .collect());
        }
        let (moves, mut successors) = (rules.moves_to_make(&turn)?, Vec::new());
        if rules.may_end_with(&turn, &moves)? {
            let mut turn = turn;
            rules.pass_dice(&mut turn, &mut |_| {})?;
            successors.push(Successor { turn, has_rolled: false, chance: None });
        }
        for mv in moves {
            let mut turn = turn;
            rules.advance(&mut turn, mv)?;
            successors.push(Successor { turn, has_rolled: true, chance: None });
        }
        Ok(successors)
    }

    /// Gives each state its links, which lists further states.
    fn link(&mut self, budget: &Budget, progress: Progress<'_>) -> Result<(), Problem> {
        while self.starts.len() <= self.states.len() {
            let batch = self.starts.len() - 1..self.states.len().min(self.starts.len() + STATES_A_BATCH);
            let successors = |&state: &State| {
                let operations = self.rules.hook_operations();
                let successors = self.successors(state)?;
                budget.spend_on_hooks(self.rules.hook_operations() - operations)?;
                Ok((self.turn(state).position.mover(), successors))
            };
            let found: Vec<_> =
                self.states[batch.clone()].par_iter().map(successors).collect::<Result<_, Problem>>()?;
            for (mover, successors) in found {
                for Successor { turn, has_rolled, chance } in successors {
                    let link = match turn.outcome {
                        Some(outcome) => 2 * (2.0 * self.rules.share(outcome, mover)) as u32,
                        None => {
                            2 * self.number(&turn, has_rolled)? + u32::from(turn.position.mover() != mover)
                        }
                    };
                    self.links.push(Link(link));
                    self.chances.extend(chance);
                }
                self.starts.push([self.links.len() as u32, self.chances.len() as u32]);
            }
            if self.states.len() > MAX_STATES || self.links.len() > 6 * MAX_STATES {
                return Err(Problem::new(
                    "too large to solve: its turns have more states than fit in memory",
                )
                .help("give it fewer pieces, or let fewer throws earn another"));
            }
            budget.spend_on_long_hands(batch.len(), COST_OF_LISTING)?;
            progress(Stage::ListingMoves, batch.end as f64 / self.states.len() as f64);
        }
        self.numbers = FxHashMap::default();
        Ok(())
    }

    /// One of a state's two lists: 0 for its links, 1 for its chances.
    fn span(&self, state: usize, list: usize) -> Range<usize> {
        self.starts[state][list] as usize..self.starts[state + 1][list] as usize
    }

    fn links(&self, state: usize) -> &[Link] {
        &self.links[self.span(state, 0)]
    }

    fn value(&self, state: usize, values: &[f64]) -> f64 {
        let worths = self.links(state).iter().map(|link| link.worth(values));
        match &self.chances[self.span(state, 1)] {
            [] => worths.fold(ENDINGS[0], f64::max),
            chances => worths.zip(chances).map(|(worth, chance)| worth * chance).sum(),
        }
    }

    /// For a state before a roll in which the mover may pass whatever it throws: the state
    /// that it passes to, and the most that it could get by moving instead.
    fn temptation(&self, state: usize, values: &[f64]) -> Option<(usize, f64)> {
        let (mut passed, mut most) = (None, ENDINGS[0]);
        for rolled in self.links(state) {
            // Where a turn may end, that is its first link.
            let (pass, moves) = self.links(rolled.state()?).split_first()?;
            let target = pass.state().filter(|_| pass.changes_seat())?;
            if *passed.get_or_insert(target) != target {
                return None;
            }
            most = moves.iter().map(|link| link.worth(values)).fold(most, f64::max);
        }
        Some((passed?, most))
    }

    /// Where both seats could pass for ever, any value between their temptations fits the
    /// equation. Waiting is a draw, so this picks the one nearest to that. It gives the largest change.
    fn draw_stand_offs(&self, values: &mut [f64]) -> f64 {
        let mut change = 0.0f64;
        for state in (0..self.states.len()).filter(|&state| !self.states[state].has_rolled) {
            if let Some((other, mine)) = self.temptation(state, values)
                && let Some((back, theirs)) = self.temptation(other, values)
                && back == state
                && mine <= -theirs
            {
                let value = 0f64.clamp(mine, -theirs);
                change = change.max((value - values[ENDINGS.len() + state]).abs());
                (values[ENDINGS.len() + state], values[ENDINGS.len() + other]) = (value, -value);
            }
        }
        change
    }

    /// Sweeps from the endgame back until no value moves. A position's states come
    /// together, from short hands to long, so that the next position sees their result.
    fn sweep(&self, budget: &Budget, progress: Progress<'_>) -> Result<Vec<f64>, Problem> {
        let mut order: Vec<u32> = (0..self.states.len() as u32).collect();
        order.par_sort_by_cached_key(|&state| {
            let state = self.states[state as usize];
            let turn = self.turn(state);
            let progress = turn.position.progress(self.rules.seats()) as u16;
            (Reverse(progress), state.slot, !state.has_rolled, turn.hand.len() as u16)
        });
        let mut values = ENDINGS.to_vec();
        values.resize(ENDINGS.len() + self.states.len(), 0.0);
        for sweep in 0..MAX_SWEEPS {
            budget.spend_on_long_hands(self.links.len(), 1)?;
            // Values can chase each other round a circle of passes. Going only part of the way stops that.
            let (share, mut change) = (if sweep < PLAIN_SWEEPS { 1.0 } else { 0.9 }, 0.0f64);
            for &state in &order {
                let shift = self.value(state as usize, &values) - values[ENDINGS.len() + state as usize];
                values[ENDINGS.len() + state as usize] += share * shift;
                change = change.max(shift.abs());
            }
            if change <= SETTLED && self.draw_stand_offs(&mut values) <= 10.0 * SETTLED {
                return Ok(values);
            }
            progress(Stage::Sweeping, libm::log(change) / libm::log(SETTLED));
        }
        Err(Problem::new(format!("the chances still moved after {MAX_SWEEPS} sweeps, so there is no table"))
            .help("games under these rules may be all but endless; `thayam study` shows their length"))
    }
}
