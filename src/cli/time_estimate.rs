//! How long a job will take on this machine, in words.

use std::num::NonZeroUsize;

use thayam_core::text::grouped;

/// Cores wait for each other and for memory, so each further one adds less than the first.
const GAIN_OF_A_CORE: f64 = 0.8;

/// The cores that so many threads can use.
pub fn cores(threads: Option<NonZeroUsize>) -> usize {
    let all = std::thread::available_parallelism().map_or(1, usize::from);
    threads.map_or(all, |threads| all.min(threads.get()))
}

/// How many times as fast they are as one.
pub fn speed_up(threads: Option<NonZeroUsize>) -> f64 {
    1.0 + GAIN_OF_A_CORE * (cores(threads) - 1) as f64
}

/// In the largest unit of which there are two.
pub fn text(seconds: f64) -> String {
    let units = [(86_400.0, "day"), (3600.0, "hour"), (60.0, "minute")];
    let (unit, name) = units.into_iter().find(|&(unit, _)| seconds >= 2.0 * unit).unwrap_or((1.0, "second"));
    let count = (seconds / unit).round().max(1.0) as usize;
    msg!("time-span", count = count, shown = grouped(count as u64), unit = name)
}
