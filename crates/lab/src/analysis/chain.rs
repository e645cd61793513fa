//! A game between two fixed ways of playing is a Markov chain. This builds it and follows it.

use std::collections::hash_map::Entry;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use rayon::prelude::*;
use rustc_hash::FxHashMap;
use thayam_ai::judge::Judge;
use thayam_ai::solver::Table;
use thayam_core::board::Seat;
use thayam_core::dice::{Hand, Throws};
use thayam_core::engine::{Odds, Outcome, Owed, Preference, Rules, Turn};
use thayam_core::interrupt;
use thayam_core::position::Position;
use thayam_core::problem;
use thayam_core::problem::Problem;
use thayam_core::referee::{self, MAX_TURNS, Notes, Player};
use thayam_core::workers::{Progress, Stage};
use thayam_game::entrant::Entrant;

use super::trial::Fault;

/// More positions than this would take too long.
pub const MAX_POSITIONS: usize = 300_000;
/// Up to here the game is small enough to follow its rarest hands.
const SMALL: usize = 3_000;
const POSITIONS_A_TASK: usize = 750;
const MAX_CACHED: usize = 1 << 19;

/// Whether positions say all that there is to say between one roll and the next.
pub fn is_possible(rules: &Rules) -> bool {
    !rules.assumptions().may_carry_over && !rules.assumptions().unplayed_throws_matter
}

/// The chance of a turn's hand being stood in for by a shorter one.
pub fn tail(table: &Table) -> f64 {
    if table.positions() <= SMALL { 1e-5 } else { 1e-3 }
}

/// An entrant, and the judge that it consults.
pub type Graded<'a> = (&'a Entrant, &'a Judge);

/// Why a chain could not be built.
pub enum ChainError {
    /// The player uses memory or random numbers.
    NotDeterministic,
    Failed(Fault),
}

impl From<Problem> for ChainError {
    fn from(problem: Problem) -> Self {
        Self::Failed(problem.into())
    }
}

/// The roll with which the player throws most away in a position.
#[derive(Clone, Copy)]
pub struct WorstRoll {
    pub turn: Turn,
    pub chance: f64,
    pub loss: f64,
}

#[derive(Default)]
struct Transitions {
    /// Where the turn leads, and how likely that is.
    successors: Vec<(u32, f64)>,
    /// The chance that it ends the game, and how much of that goes to the watched seat.
    ending: f64,
    winning: f64,
    worst_roll: Option<Box<WorstRoll>>,
}

pub struct MarkovChain {
    positions: Vec<Position>,
    indices: FxHashMap<Position, u32>,
    rows: Vec<Transitions>,
}

/// What comes of a game, on average.
pub struct ChainResult {
    /// For the watched seat. A game that never ends is a draw.
    pub win_chance: f64,
    /// `None` if some games never end.
    pub turns: Option<f64>,
    /// Each worst roll, and how often a game meets its position.
    pub worst_rolls: Vec<(WorstRoll, f64)>,
}

/// A turn that has been played, without the throws that it left.
#[derive(Clone, Copy)]
struct PlayedAfterstate {
    position: Position,
    again: bool,
    owed: Owed,
    outcome: Option<Outcome>,
}

impl PlayedAfterstate {
    fn of(turn: &Turn) -> Self {
        Self { position: turn.position, again: turn.again, owed: turn.owed, outcome: turn.outcome }
    }

    fn turn(self) -> Turn {
        Turn {
            again: self.again,
            owed: self.owed,
            outcome: self.outcome,
            ..Turn::new(self.position, Hand::EMPTY)
        }
    }
}

/// One way of playing. Hands overlap, so it caches where each state of a turn leads.
struct Policy<'a> {
    judge: &'a Judge,
    /// Without one, it plays perfectly.
    player: Option<Box<dyn Player>>,
    notes: Notes,
    cache: FxHashMap<Turn, (Preference, PlayedAfterstate)>,
}

impl Policy<'_> {
    fn afterstate_of(&mut self, turn: &Turn) -> Result<(Preference, PlayedAfterstate), Problem> {
        if let Some(&cache) = self.cache.get(turn) {
            return Ok(cache);
        }
        let found = match &mut self.player {
            Some(player) if player.scorer().is_none() => {
                let (next, is_over) =
                    referee::ask_once(self.judge.rules(), player.as_mut(), turn, &mut self.notes)?;
                if is_over {
                    (Preference::new(0.0, &next), PlayedAfterstate::of(&next))
                } else {
                    self.afterstate_of(&next)?
                }
            }
            _ => self.best_afterstate(turn)?,
        };
        self.cache.insert(*turn, found);
        Ok(found)
    }

    fn best_afterstate(&mut self, turn: &Turn) -> Result<(Preference, PlayedAfterstate), Problem> {
        let rules = self.judge.rules();
        let mut best = if rules.may_end(turn)? {
            Some((self.preference(turn)?, PlayedAfterstate::of(turn)))
        } else {
            None
        };
        for mv in rules.moves_to_make(turn)? {
            let mut next = *turn;
            rules.advance(&mut next, mv)?;
            let found = self.afterstate_of(&next)?;
            if best.is_none_or(|(preference, _)| found.0 > preference) {
                best = Some(found);
            }
        }
        best.ok_or_else(|| problem!("hook-not-pure", "a house rule gave two answers to one question"))
    }

    fn preference(&mut self, afterstate: &Turn) -> Result<Preference, Problem> {
        let Some(scorer) = self.player.as_ref().and_then(|player| player.scorer()) else {
            return Ok(self.judge.preference(afterstate, self.judge.static_eval_after(afterstate)?));
        };
        // With twins, a turn with no throws left is not yet over, so its cached preference is not this afterstate's own.
        match self
            .cache
            .get(&PlayedAfterstate::of(afterstate).turn())
            .filter(|(_, ending)| ending.position == afterstate.position)
        {
            Some(&(preference, _)) => Ok(preference),
            None => scorer.preference(afterstate, &mut self.notes),
        }
    }
}

impl MarkovChain {
    /// The chain in which the `graded` entrant plays the `watched` seat, or nobody does, and perfect play the rest.
    pub fn new(
        judge: &Judge,
        table: &Table,
        watched: Seat,
        graded: Option<Graded<'_>>,
        progress: Progress<'_>,
    ) -> Result<Self, ChainError> {
        let positions: Vec<Position> = table.all_positions();
        let mut chain =
            Self { indices: positions.iter().copied().zip(0..).collect(), positions, rows: Vec::new() };
        let done = AtomicUsize::new(0);
        let size = POSITIONS_A_TASK.min(chain.positions.len() / 32).max(1);
        let task = |positions: &[Position]| {
            let rows = chain.rows_of(judge, positions, watched, graded, tail(table));
            let done = done.fetch_add(positions.len(), Relaxed);
            progress(Stage::FollowingPositions, done as f64 / chain.positions.len() as f64);
            rows
        };
        let rows: Result<Vec<_>, _> = if graded.is_some_and(|(entrant, _)| entrant.is_callback()) {
            chain.positions.chunks(size).map(task).collect()
        } else {
            chain.positions.par_chunks(size).map(task).collect()
        };
        chain.rows = rows?.into_iter().flatten().collect();
        Ok(chain)
    }

    fn rows_of(
        &self,
        judge: &Judge,
        positions: &[Position],
        watched: Seat,
        graded: Option<Graded<'_>>,
        tail: f64,
    ) -> Result<Vec<Transitions>, ChainError> {
        let rules = judge.rules();
        interrupt::check()?;
        let player = graded.map(|(entrant, own)| entrant.player(own)).transpose()?.flatten();
        let policy = |player| Policy { judge, player, notes: Notes::default(), cache: FxHashMap::default() };
        let mut policies = [None, player].map(policy);
        let mut known: FxHashMap<Throws, Odds> = FxHashMap::default();
        let mut rows = Vec::new();
        for position in positions {
            if rules.assumptions().odds_vary {
                known.clear();
            }
            let odds = match known.entry(rules.needed_first(position)) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(unknown) => {
                    unknown.insert(rules.odds(position, tail / 100.0)?.leaving_out(tail / 2.0))
                }
            };
            for policy in policies.iter_mut().filter(|policy| policy.cache.len() > MAX_CACHED) {
                policy.cache.clear();
            }
            let mut row = Transitions::default();
            for (turn, chance) in rules.rolls(&Turn::new(*position, Hand::EMPTY), odds)? {
                let added = self.add_hand(&mut row, &mut policies, &turn, chance, watched);
                if policies[1].notes.is_nondeterministic {
                    return Err(ChainError::NotDeterministic);
                }
                added.map_err(|problem| ChainError::Failed(Fault { problem, turn: Some(Box::new(turn)) }))?;
                policies[1].notes.remarks.clear();
            }
            row.successors.shrink_to_fit();
            rows.push(row);
        }
        Ok(rows)
    }

    fn add_hand(
        &self,
        row: &mut Transitions,
        [perfect, graded]: &mut [Policy<'_>; 2],
        turn: &Turn,
        chance: f64,
        watched: Seat,
    ) -> Result<(), Problem> {
        let judge = perfect.judge;
        let seat = turn.position.mover();
        let mut afterstate = perfect.afterstate_of(turn)?.1.turn();
        if seat == watched && graded.player.is_some() {
            let best = judge.static_eval_after(&afterstate)?[seat];
            afterstate = graded.afterstate_of(turn)?.1.turn();
            let loss = best - judge.static_eval_after(&afterstate)?[seat];
            if chance * loss
                > row.worst_roll.as_ref().map_or(1e-7, |worst_roll| worst_roll.chance * worst_roll.loss)
            {
                row.worst_roll = Some(Box::new(WorstRoll { turn: *turn, chance, loss }));
            }
        }
        judge.rules().pass_on(&mut afterstate, &mut |_| {})?;
        if let Some(outcome) = afterstate.outcome {
            row.ending += chance;
            row.winning += chance * judge.rules().share(outcome, watched);
            return Ok(());
        }
        let index = self.indices[&afterstate.position];
        match row.successors.iter_mut().find(|(known, _)| *known == index) {
            Some((_, total)) => *total += chance,
            None => row.successors.push((index, chance)),
        }
        Ok(())
    }

    /// Propagates the distribution of positions, turn by turn, from these equally likely starts.
    pub fn follow(&self, starts: &[Position]) -> ChainResult {
        const NEGLIGIBLE: f64 = 1e-9;
        const TURNS_BETWEEN_CHECKS: u32 = 500;
        let mut here = vec![0.0; self.rows.len()];
        let mut visits = vec![0.0; self.rows.len()];
        for start in starts.iter() {
            here[self.indices[start] as usize] += 1.0 / starts.len() as f64;
        }
        let mut won = 0.0;
        let mut playing = 1.0;
        let mut playing_long_ago = 2.0;
        for turn in 0..MAX_TURNS {
            let mut next = vec![0.0; here.len()];
            for ((row, visits), &share) in
                self.rows.iter().zip(&mut visits).zip(&here).filter(|(_, share)| **share > 0.0)
            {
                for &(index, chance) in row.successors.iter() {
                    next[index as usize] += share * chance;
                }
                *visits += share;
                won += share * row.winning;
                playing -= share * row.ending;
            }
            here = next;
            let mut is_stuck = false;
            if turn % TURNS_BETWEEN_CHECKS == 0 {
                is_stuck = playing_long_ago - playing < NEGLIGIBLE;
                playing_long_ago = playing;
            }
            if playing < NEGLIGIBLE || is_stuck {
                break;
            }
        }
        let worst_rolls = self.rows.iter().zip(&visits);
        ChainResult {
            win_chance: won + playing / 2.0,
            turns: (playing < 1e-6).then(|| visits.iter().sum()),
            worst_rolls: worst_rolls
                .filter_map(|(row, &visits)| Some((**row.worst_roll.as_ref()?, visits)))
                .collect(),
        }
    }
}
