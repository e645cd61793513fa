//! Threads for long jobs, and how those jobs report their progress.

use std::num::NonZeroUsize;

use crate::problem::Problem;

/// Enough for a script's deepest data. Only the pages that get used take memory.
pub const STACK_BYTES: usize = 256 << 20;

/// Told the stage that a job is in, and how much of it is done, from 0 to 1.
pub type Progress<'a> = &'a (dyn Fn(&str, f64) + Sync);

pub const SILENT: Progress<'static> = &|_, _| {};

/// Runs `job` with rayon on these many threads, or on every core.
pub fn on_threads<T: Send>(
    threads: Option<NonZeroUsize>,
    job: impl FnOnce() -> Result<T, Problem> + Send,
) -> Result<T, Problem> {
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(threads.map_or(0, usize::from))
        .stack_size(STACK_BYTES)
        .build();
    let pool = pool.map_err(|error| {
        Problem::new(format!("cannot start threads: {error}")).help("ask for fewer with --threads")
    })?;
    // A rayon thread that waits takes on other work, which could wait for this very job. A plain thread just waits.
    std::thread::scope(|scope| scope.spawn(|| pool.install(job)).join())
        .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}
