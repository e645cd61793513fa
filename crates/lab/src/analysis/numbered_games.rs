//! Plays numbered games on many threads, with the same result as on one.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Mutex, PoisonError};

use thayam_core::problem::Problem;
use thayam_core::workers::{Progress, Stage, on_threads};

/// Gives what came of each game to `count`, in order. It stops at the first game that fails, and gives that failure.
///
/// A thread keeps the `players` that it makes from game to game, since one may be a running program.
pub fn play_each<P, T: Send, E: Send>(
    games: u64,
    threads: Option<NonZeroUsize>,
    players: impl Fn() -> P + Sync,
    play: impl Fn(u64, &mut P) -> Result<T, E> + Sync,
    count: impl FnMut(T) + Send,
    progress: Progress<'_>,
) -> Result<Result<(), E>, Problem> {
    let next_game = AtomicU64::new(0);
    let has_failed = AtomicBool::new(false);
    let results =
        Mutex::new(InOrder { count, counted: 0, waiting: BTreeMap::new(), failures: BTreeMap::new() });
    let games_of_a_thread = || {
        let mut players = players();
        while !has_failed.load(Relaxed) {
            let number = next_game.fetch_add(1, Relaxed);
            if number >= games {
                break;
            }
            let result = play(number, &mut players);
            has_failed.fetch_or(result.is_err(), Relaxed);
            let counted = results.lock().unwrap_or_else(PoisonError::into_inner).add(number, result);
            progress(Stage::PlayingGames, counted as f64 / games as f64);
        }
    };
    on_threads(threads, || Ok(rayon::broadcast(|_| games_of_a_thread())))?;
    let failures = results.into_inner().unwrap_or_else(PoisonError::into_inner).failures;
    Ok(failures.into_values().next().map_or(Ok(()), Err))
}

struct InOrder<C, T, E> {
    count: C,
    counted: u64,
    /// The games that ended before an earlier one did.
    waiting: BTreeMap<u64, T>,
    failures: BTreeMap<u64, E>,
}

impl<C: FnMut(T), T, E> InOrder<C, T, E> {
    /// Gives how many games have now been counted.
    fn add(&mut self, number: u64, result: Result<T, E>) -> u64 {
        match result {
            Ok(game) => _ = self.waiting.insert(number, game),
            Err(failure) => _ = self.failures.insert(number, failure),
        }
        while let Some(game) = self.waiting.remove(&self.counted) {
            (self.count)(game);
            self.counted += 1;
        }
        self.counted
    }
}

#[cfg(test)]
mod tests {
    use thayam_core::workers::SILENT;

    use super::*;

    #[test]
    fn games_are_counted_in_order_up_to_the_first_failure() {
        let mut counted = Vec::new();
        let play = |number, (): &mut ()| if number < 500 { Ok(number) } else { Err(number) };
        let ended = play_each(1_000, NonZeroUsize::new(4), || (), play, |game| counted.push(game), SILENT);
        assert_eq!(ended.unwrap(), Err(500));
        assert_eq!(counted, Vec::from_iter(0..500));
    }

    #[test]
    fn a_game_is_counted_before_the_next_is_played() {
        let counted = AtomicU64::new(0);
        let play = |number, (): &mut ()| if counted.load(Relaxed) == number { Ok(()) } else { Err(number) };
        let count = |()| _ = counted.fetch_add(1, Relaxed);
        assert_eq!(play_each(10, NonZeroUsize::new(1), || (), play, count, SILENT).unwrap(), Ok(()));
    }
}
