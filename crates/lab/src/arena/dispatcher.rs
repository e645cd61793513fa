//! Hands out a match's rounds in batches, and counts them in order, whichever is done first.
//! That is why the result is the same on any number of threads, and with batches of any size.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use thayam_core::problem::{Blame, Problem};

use super::definition::Match;
use super::observer::{MatchListener, Observer};
use super::round::Round;
use super::schedule::Schedule;
use super::state::{Heat, MatchState};

/// Logs take room, so a batch has few, and few batches wait behind a slow one.
const MOST_LOGGED_ROUNDS: u64 = 4;
const MOST_WAITING: usize = 64;

/// Rounds for one thread to play.
pub struct Batch {
    heat: Heat,
    pub schedule: Arc<Schedule>,
    pub rounds: Range<u64>,
    pub is_logged: bool,
}

/// Some rounds in a row, and the problem that came up in the next, if one did.
#[derive(Default)]
pub struct BatchResult<O> {
    pub rounds: Vec<Round>,
    pub observer: O,
    pub problem: Option<Problem>,
}

pub struct Dispatcher<'a, O> {
    contest: &'a Match,
    listener: &'a mut dyn MatchListener,
    pub state: MatchState,
    schedule: Arc<Schedule>,
    /// The first round that has not been handed out.
    unplayed: u64,
    /// What was done before its turn, by its first round.
    waiting: BTreeMap<u64, BatchResult<O>>,
    observer: O,
    problem: Option<Problem>,
    is_stopped: bool,
}

impl<'a, O: Observer> Dispatcher<'a, O> {
    pub fn new(contest: &'a Match, state: MatchState, listener: &'a mut dyn MatchListener) -> Self {
        let schedule = Arc::new(state.schedule(contest));
        let unplayed = state.next_round;
        Self {
            contest,
            listener,
            state,
            schedule,
            unplayed,
            waiting: BTreeMap::new(),
            observer: O::default(),
            problem: None,
            is_stopped: false,
        }
    }

    pub fn is_closed(&self) -> bool {
        self.is_stopped || self.state.is_settled()
    }

    pub fn stop(&mut self) {
        self.is_stopped = true;
    }

    /// At most so many rounds. There are none while the match must wait for those that are out.
    pub fn next_batch(&mut self, most: u64) -> Option<Batch> {
        let start = self.unplayed;
        let end = self.schedule.rounds();
        let is_logged = self.listener.wants_games();
        if start >= end || self.waiting.len() >= MOST_WAITING {
            return None;
        }
        // They shrink toward the end, so that the threads finish together.
        self.unplayed +=
            ((end - start) / 64).clamp(1, if is_logged { most.min(MOST_LOGGED_ROUNDS) } else { most });
        Some(Batch {
            heat: self.state.heat,
            schedule: self.schedule.clone(),
            rounds: start..self.unplayed,
            is_logged,
        })
    }

    /// Takes the first of a batch's rounds off it. It is left empty if the rest are no longer wanted.
    pub fn submit(&mut self, batch: &mut Batch, played: BatchResult<O>) {
        let first = batch.rounds.start;
        let has_problem = played.problem.is_some();
        batch.rounds.start += played.rounds.len() as u64;
        let is_interrupted =
            played.problem.as_ref().is_some_and(|problem| problem.blame() == Blame::Interrupt);
        if batch.heat == self.state.heat && !self.is_closed() {
            self.waiting.insert(first, played);
            if let Err(problem) = self.count_in_order() {
                self.problem = Some(problem).filter(|problem| problem.blame() != Blame::Interrupt);
                self.stop();
            }
        }
        self.is_stopped |= is_interrupted;
        if has_problem || batch.heat != self.state.heat || self.is_closed() {
            batch.rounds.start = batch.rounds.end;
        }
    }

    fn count_in_order(&mut self) -> Result<(), Problem> {
        let heat = self.state.heat;
        'heat: while let Some(mut played) = self.waiting.remove(&self.state.next_round) {
            self.observer.merge(played.observer);
            for round in &mut played.rounds {
                let voided = self.state.count(self.contest, round);
                if let Some(last) = round.logs.last_mut() {
                    last.voided = voided;
                }
                round.logs.iter().try_for_each(|game| self.listener.see(game))?;
                if self.state.heat != heat || self.is_closed() {
                    break 'heat;
                }
            }
            played.problem.map_or(Ok(()), Err)?;
        }
        if self.state.heat != heat {
            self.schedule = Arc::new(self.state.schedule(self.contest));
            self.unplayed = 0;
            self.waiting.clear();
        }
        self.listener.note(&self.state, false)
    }

    pub fn close(self) -> Result<(MatchState, O), Problem> {
        self.problem.map_or(Ok(()), Err)?;
        self.listener.note(&self.state, true)?;
        Ok((self.state, self.observer))
    }
}
