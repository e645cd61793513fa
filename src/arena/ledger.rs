//! Hands out a match's rounds in batches, and counts them in order, whichever is done first.
//! That is why the result is the same on any number of threads.

use std::collections::BTreeMap;
use std::ops::Range;

use super::observer::Observer;
use super::standings::Standings;
use crate::problem::Problem;

/// Batches start at one round, so that a failing script is caught early, and grow to this.
const LARGEST_BATCH: u64 = 1024;

pub type Results<O> = Result<(Standings, O), Problem>;

pub struct Ledger<O> {
    /// The rounds that have not been handed out.
    unplayed: Range<u64>,
    /// The first round that has not been counted.
    uncounted: u64,
    /// Batches that are done before their turn, by their first round, each with its end.
    waiting: BTreeMap<u64, (u64, Results<O>)>,
    most_kept: usize,
    pub total: Results<O>,
}

impl<O: Observer> Ledger<O> {
    pub fn new(rounds: Range<u64>, entrants: usize, most_kept: usize) -> Self {
        let total = Ok((Standings::new(entrants), O::default()));
        Self { uncounted: rounds.start, unplayed: rounds, waiting: BTreeMap::new(), most_kept, total }
    }

    fn is_closed(&self) -> bool {
        self.total.as_ref().map_or(true, |(standings, _)| standings.struck_out().is_some())
    }

    pub fn next_batch(&mut self) -> Option<Range<u64>> {
        let Range { start, end } = self.unplayed;
        if start >= end || self.is_closed() {
            return None;
        }
        // They shrink again toward the end, so that the threads finish together.
        self.unplayed.start += (start / 16).min((end - start) / 64).clamp(1, LARGEST_BATCH);
        Some(start..self.unplayed.start)
    }

    pub fn hand_in(&mut self, batch: Range<u64>, results: Results<O>) {
        self.waiting.insert(batch.start, (batch.end, results));
        while !self.is_closed()
            && let Some((end, results)) = self.waiting.remove(&self.uncounted)
        {
            self.uncounted = end;
            match (&mut self.total, results) {
                (Ok((standings, observer)), Ok((later, later_observer))) => {
                    standings.merge(later, self.most_kept);
                    observer.merge(later_observer);
                }
                (total, failed) => *total = failed,
            }
        }
    }
}
