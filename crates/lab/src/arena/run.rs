//! Runs a match on many threads, with the same result as on one.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use thayam_core::problem::Problem;
use thayam_core::workers::{Progress, SILENT, Stage, on_threads};
use thayam_game::entrant::Entrant;

use super::books::MatchState;
use super::ledger::{Batch, Ledger};
use super::mat::Mat;
use super::observer::{MatchListener, Observer};
use super::standings::Standings;
use super::terms::{MAX_ENTRANTS, Match, Stopwatch};

/// A thread's batches grow from one round until they take about this long.
const BATCH_TIME: Duration = Duration::from_millis(10);
const LARGEST_BATCH: u64 = 256;

/// The ledger, and the bell that rings when rounds have been handed in.
struct Shared<'a, O> {
    ledger: Mutex<Ledger<'a, O>>,
    bell: Condvar,
}

impl<'a, O: Observer> Shared<'a, O> {
    fn open(&self) -> MutexGuard<'_, Ledger<'a, O>> {
        self.ledger.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// There is none once the match is over. Until then, the last rounds may yet start another heat.
    fn next_batch(&self, most: u64) -> Option<Batch> {
        let mut ledger = self.open();
        while !ledger.is_closed() {
            if let Some(batch) = ledger.next_batch(most) {
                return Some(batch);
            }
            ledger = self.bell.wait(ledger).unwrap_or_else(PoisonError::into_inner);
        }
        None
    }
}

/// However a thread leaves, even by a player's panic, the others must not wait for it.
struct Leaving<'s, 'a, O: Observer>(&'s Shared<'a, O>);

impl<O: Observer> Drop for Leaving<'_, '_, O> {
    fn drop(&mut self) {
        self.0.open().stop();
        self.0.bell.notify_all();
    }
}

impl Match {
    /// Plays the games. An error is a house rule's, or a script's that does not compile.
    pub fn run(&self) -> Result<Standings, Problem> {
        self.observe(SILENT).map(|(standings, ())| standings)
    }

    /// The same with an observer. If it is interrupted, it gives the results so far.
    pub fn observe<O: Observer>(&self, progress: Progress<'_>) -> Result<(Standings, O), Problem> {
        self.play(MatchState::new(self), &mut (), |shared| self.work_on_threads(shared, progress))
    }

    /// The same on this thread alone.
    pub(crate) fn observe_here<O: Observer>(&self) -> Result<(Standings, O), Problem> {
        self.play(MatchState::new(self), &mut (), |shared| self.work(shared, SILENT))
    }

    /// Goes on from where the books stand.
    pub fn resume(
        &self,
        books: MatchState,
        steward: &mut dyn MatchListener,
        progress: Progress<'_>,
    ) -> Result<Standings, Problem> {
        self.play(books, steward, |shared| self.work_on_threads(shared, progress))
            .map(|(standings, ())| standings)
    }

    fn play<O: Observer>(
        &self,
        books: MatchState,
        steward: &mut dyn MatchListener,
        work: impl FnOnce(&Shared<'_, O>) -> Result<(), Problem>,
    ) -> Result<(Standings, O), Problem> {
        if !(1..=MAX_ENTRANTS).contains(&self.entrants.len())
            || !self.entrants.iter().all(Entrant::is_machine)
        {
            return Err(Problem::new(format!("a match takes up to {MAX_ENTRANTS} machines, and no person")));
        }
        let shared = Shared { ledger: Mutex::new(Ledger::new(self, books, steward)), bell: Condvar::new() };
        work(&shared)?;
        let (books, observer) = shared.ledger.into_inner().unwrap_or_else(PoisonError::into_inner).close()?;
        Ok((books.standings(self), observer))
    }

    fn work_on_threads<O: Observer>(
        &self,
        shared: &Shared<'_, O>,
        progress: Progress<'_>,
    ) -> Result<(), Problem> {
        on_threads(self.threads, || rayon::broadcast(|_| self.work(shared, progress)).into_iter().collect())
    }

    fn work<O: Observer>(&self, shared: &Shared<'_, O>, progress: Progress<'_>) -> Result<(), Problem> {
        let _leaving = Leaving(shared);
        let mut players = Mat::players(self)?;
        let mut mat = Mat::new(self, &mut players)?;
        let mut size = 1;
        while let Some(mut batch) = shared.next_batch(size) {
            let mut stopwatch = Stopwatch::start(self);
            while !batch.rounds.is_empty() {
                let played = mat.play(&batch);
                let mut ledger = shared.open();
                ledger.hand_in(&mut batch, played);
                shared.bell.notify_all();
                progress(Stage::PlayingGames, ledger.books.games as f64 / self.games as f64);
            }
            let was_quick = stopwatch.lap() < BATCH_TIME;
            size = if was_quick { (size * 2).min(LARGEST_BATCH) } else { (size / 2).max(1) };
        }
        Ok(())
    }
}
