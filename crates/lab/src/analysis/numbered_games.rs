//! Plays numbered games on many threads, with the same result as on one.

use std::num::NonZeroUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use thayam_core::problem::Problem;
use thayam_core::workers::{Progress, Stage, on_threads};

/// What came of each game, in order. After a failure no more games are begun.
///
/// A thread keeps the `players` that it makes from game to game, since one may be a running program.
pub fn play_each<P, T: Send, E: Send>(
    games: u64,
    threads: Option<NonZeroUsize>,
    players: impl Fn() -> P + Sync,
    play: impl Fn(u64, &mut P) -> Result<T, E> + Sync,
    progress: Progress<'_>,
) -> Result<Vec<Result<T, E>>, Problem> {
    let next_game = AtomicU64::new(0);
    let done = AtomicU64::new(0);
    let has_failed = AtomicBool::new(false);
    let games_of_a_thread = || {
        let mut players = players();
        let mut played = Vec::new();
        while !has_failed.load(Relaxed) {
            let number = next_game.fetch_add(1, Relaxed);
            if number >= games {
                break;
            }
            let result = play(number, &mut players);
            has_failed.fetch_or(result.is_err(), Relaxed);
            played.push((number, result));
            progress(Stage::PlayingGames, (done.fetch_add(1, Relaxed) + 1) as f64 / games as f64);
        }
        played
    };
    let by_thread = on_threads(threads, || Ok(rayon::broadcast(|_| games_of_a_thread())))?;
    let mut played: Vec<_> = by_thread.into_iter().flatten().collect();
    played.sort_by_key(|&(number, _)| number);
    Ok(played.into_iter().map(|(_, result)| result).collect())
}
