//! Checks a table by a plain route that shares nothing with the solvers but the engine: a position's
//! chance must be the mean, over its rolls, of the best way to play each, with the table trusted only for the next turn.

use std::hash::Hash;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::lattice::{finest_odds, has_simple_turns};
use super::table::Table;
use crate::board::Seat;
use crate::dice::{Hand, Seed};
use crate::engine::{Owed, Rules, Turn};
use crate::interrupt;
use crate::position::Position;
use crate::problem::Problem;
use crate::workers::{Progress, Stage};

/// How far off a sound table may be: where turns are simple, and where long runs are closed earlier.
const TOLERANCE: f64 = 1e-6;
const COARSE_TOLERANCE: f64 = 5e-5;
/// A roll in mid-turn is followed while it is this likely, and its runs while they are this likely.
const RAREST_ROLL: f64 = 1e-9;
const RAREST_RUN: f64 = 1e-5;
/// Some pairs of sides cannot stand together. So many are tried for each sample.
const TRIES: usize = 1000;

/// A position's chance in the table, and by one turn of the engine.
#[derive(Clone, Copy, Debug)]
pub struct Sampled {
    pub position: Position,
    pub stored: f64,
    pub played: f64,
}

impl Sampled {
    pub fn difference(&self) -> f64 {
        (self.stored - self.played).abs()
    }
}

pub fn tolerance(rules: &Rules) -> f64 {
    if has_simple_turns(rules) { TOLERANCE } else { COARSE_TOLERANCE }
}

/// Checks the start, if the table has it, and other positions at random.
pub fn verify(
    rules: &Rules,
    table: &Table,
    (count, seed): (usize, Seed),
    progress: Progress<'_>,
) -> Result<Vec<Sampled>, Problem> {
    let (rarest, done) = (finest_odds(rules)?.1, AtomicUsize::new(0));
    let sample = |number: usize| {
        let mut stream = seed.branch(number as u64).stream();
        let start = Some(rules.start()).filter(|_| number == 0 && table.is_whole());
        for position in start.into_iter().chain((0..TRIES).map(|_| table.any_placing(&mut stream))) {
            if rules.validate(&position).is_ok() && rules.decided(&position)?.is_none() {
                let stored = stored_chance(rules, table, &position)?;
                let played = by_one_turn(rules, table, &position, rarest)?;
                progress(Stage::Checking, (done.fetch_add(1, Relaxed) + 1) as f64 / count as f64);
                return Ok(Some(Sampled { position, stored, played }));
            }
        }
        Ok(None)
    };
    (0..count).into_par_iter().filter_map(|number| sample(number).transpose()).collect()
}

fn stored_chance(rules: &Rules, table: &Table, position: &Position) -> Result<f64, Problem> {
    let lacking = || Problem::new(format!("the table has no chance for {}", rules.position_text(position)));
    table.win_chance(position).ok_or_else(lacking)
}

/// The mover's chance by the definition of perfect play. Runs of throws rarer than `rarest` are closed early.
pub fn by_one_turn(rules: &Rules, table: &Table, position: &Position, rarest: f64) -> Result<f64, Problem> {
    let (known, positions, hands) = Default::default();
    let mut player = Player { rules, table, seat: position.mover(), known, positions, hands };
    player.before_roll(&Turn::new(*position, Hand::EMPTY), 1.0, rarest)
}

/// Tries every order of every hand.
struct Player<'a> {
    rules: &'a Rules,
    table: &'a Table,
    seat: Seat,
    /// A long hand can reach millions of turns, so each is known by the numbers of its position and its hand.
    known: FxHashMap<(u32, u32, bool, Owed), f64>,
    positions: FxHashMap<Position, u32>,
    hands: FxHashMap<Hand, u32>,
}

fn number<T: Hash + Eq>(numbers: &mut FxHashMap<T, u32>, item: T) -> u32 {
    let next = numbers.len() as u32;
    *numbers.entry(item).or_insert(next)
}

impl Player<'_> {
    /// `reach` is the chance of getting to this roll.
    fn before_roll(&mut self, turn: &Turn, reach: f64, rarest: f64) -> Result<f64, Problem> {
        let mut mean = 0.0;
        for (rolled, chance) in self.rules.rolls(turn, &self.rules.odds(&turn.position, rarest / reach)?)? {
            interrupt::check()?;
            mean += chance * self.best(&rolled, reach * chance)?;
        }
        Ok(mean)
    }

    fn best(&mut self, turn: &Turn, reach: f64) -> Result<f64, Problem> {
        if let Some(outcome) = turn.outcome.filter(|_| !self.rules.hooked.after_turn) {
            return Ok(self.rules.share(outcome, self.seat));
        }
        let key = (
            number(&mut self.positions, turn.position),
            number(&mut self.hands, turn.hand),
            turn.again,
            turn.owed,
        );
        if let Some(&known) = self.known.get(&key) {
            return Ok(known);
        }
        let moves = self.rules.moves_to_make(turn)?;
        let mut best = if self.rules.may_end_with(turn, &moves)? { self.ended(turn, reach)? } else { 0.0 };
        // The further pieces first, which finds a win soonest. Nothing beats that.
        for mv in moves.into_iter().rev() {
            if best == 1.0 {
                break;
            }
            let mut next = *turn;
            self.rules.advance(&mut next, mv)?;
            best = best.max(self.best(&next, reach)?);
        }
        // Where a roll can follow in mid-turn, a turn's worth depends on how far that is followed.
        if !self.rules.may_carry_over() {
            self.known.insert(key, best);
        }
        Ok(best)
    }

    fn ended(&mut self, turn: &Turn, reach: f64) -> Result<f64, Problem> {
        let mut next = *turn;
        self.rules.pass_dice(&mut next, &mut |_| {})?;
        match next.outcome {
            Some(outcome) => Ok(self.rules.share(outcome, self.seat)),
            None if next.carries_over() && reach > RAREST_ROLL => self.before_roll(&next, reach, RAREST_RUN),
            None => {
                let chance = stored_chance(self.rules, self.table, &next.position)?;
                Ok(if next.position.mover() == self.seat { chance } else { 1.0 - chance })
            }
        }
    }
}
