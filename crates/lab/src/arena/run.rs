//! Runs a match on many threads, with the same result as on one.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use thayam_core::problem;
use thayam_core::problem::Problem;
use thayam_core::workers::{Progress, SILENT, Stage, on_threads};
use thayam_game::entrant::Entrant;

use super::definition::{MAX_ENTRANTS, Match, Stopwatch};
use super::dispatcher::{Batch, Dispatcher};
use super::observer::{MatchListener, Observer};
use super::standings::Standings;
use super::state::MatchState;
use super::worker::Worker;

/// A thread's batches grow from one round until they take about this long.
const BATCH_TIME: Duration = Duration::from_millis(10);
const LARGEST_BATCH: u64 = 256;

/// The dispatcher, and the condition that is signalled when rounds have been submitted.
struct Shared<'a, O> {
    dispatcher: Mutex<Dispatcher<'a, O>>,
    rounds_done: Condvar,
}

impl<'a, O: Observer> Shared<'a, O> {
    fn lock(&self) -> MutexGuard<'_, Dispatcher<'a, O>> {
        self.dispatcher.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// There is none once the match is over. Until then, the last rounds may yet start another heat.
    fn next_batch(&self, most: u64) -> Option<Batch> {
        let mut dispatcher = self.lock();
        while !dispatcher.is_closed() {
            if let Some(batch) = dispatcher.next_batch(most) {
                return Some(batch);
            }
            dispatcher = self.rounds_done.wait(dispatcher).unwrap_or_else(PoisonError::into_inner);
        }
        None
    }
}

/// However a thread leaves, even by a player's panic, the others must not wait for it.
struct StopGuard<'s, 'a, O: Observer>(&'s Shared<'a, O>);

impl<O: Observer> Drop for StopGuard<'_, '_, O> {
    fn drop(&mut self) {
        self.0.lock().stop();
        self.0.rounds_done.notify_all();
    }
}

impl Match {
    /// Plays the games. An error is a house rule's, or a script's that does not compile.
    pub fn run(&self) -> Result<Standings, Problem> {
        self.observe(SILENT).map(|(standings, ())| standings)
    }

    /// The same with an observer. If it is interrupted, it gives the results so far.
    #[doc(hidden)]
    pub fn observe<O: Observer>(&self, progress: Progress<'_>) -> Result<(Standings, O), Problem> {
        self.play(MatchState::new(self), &mut (), |shared| self.work_on_threads(shared, progress))
    }

    /// The same on this thread alone.
    pub(crate) fn observe_here<O: Observer>(&self) -> Result<(Standings, O), Problem> {
        self.play(MatchState::new(self), &mut (), |shared| self.work(shared, SILENT))
    }

    /// Goes on from this state.
    #[doc(hidden)]
    pub fn resume(
        &self,
        state: MatchState,
        listener: &mut dyn MatchListener,
        progress: Progress<'_>,
    ) -> Result<Standings, Problem> {
        self.play(state, listener, |shared| self.work_on_threads(shared, progress))
            .map(|(standings, ())| standings)
    }

    fn play<O: Observer>(
        &self,
        state: MatchState,
        listener: &mut dyn MatchListener,
        work: impl FnOnce(&Shared<'_, O>) -> Result<(), Problem>,
    ) -> Result<(Standings, O), Problem> {
        if !(1..=MAX_ENTRANTS).contains(&self.entrants.len())
            || !self.entrants.iter().all(Entrant::is_machine)
        {
            return Err(problem!(
                "match-entrants",
                "a match takes up to {most} machines, and no person",
                most = MAX_ENTRANTS
            ));
        }
        if let Some(start) = self.start {
            self.judge.rules().require_unfinished(start)?;
        }
        let shared = Shared {
            dispatcher: Mutex::new(Dispatcher::new(self, state, listener)),
            rounds_done: Condvar::new(),
        };
        work(&shared)?;
        let (state, observer) =
            shared.dispatcher.into_inner().unwrap_or_else(PoisonError::into_inner).close()?;
        Ok((state.standings(self), observer))
    }

    fn work_on_threads<O: Observer>(
        &self,
        shared: &Shared<'_, O>,
        progress: Progress<'_>,
    ) -> Result<(), Problem> {
        if self.entrants.iter().any(Entrant::is_callback) {
            return self.work(shared, progress);
        }
        on_threads(self.threads, || rayon::broadcast(|_| self.work(shared, progress)).into_iter().collect())
    }

    fn work<O: Observer>(&self, shared: &Shared<'_, O>, progress: Progress<'_>) -> Result<(), Problem> {
        let _guard = StopGuard(shared);
        let mut players = Worker::players(self)?;
        let mut worker = Worker::new(self, &mut players)?;
        let mut size = 1;
        while let Some(mut batch) = shared.next_batch(size) {
            let mut stopwatch = Stopwatch::start(self);
            while !batch.rounds.is_empty() {
                let played = worker.play(&batch);
                let mut dispatcher = shared.lock();
                dispatcher.submit(&mut batch, played);
                shared.rounds_done.notify_all();
                progress(
                    Stage::PlayingGames,
                    dispatcher.state.games as f64 / dispatcher.state.wanted_games as f64,
                );
            }
            let was_quick = stopwatch.lap() < BATCH_TIME;
            size = if was_quick { (size * 2).min(LARGEST_BATCH) } else { (size / 2).max(1) };
        }
        Ok(())
    }
}
