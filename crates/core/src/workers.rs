//! Threads for long jobs, and how those jobs report their progress.

use std::num::NonZeroUsize;

use crate::interrupt;
use crate::problem::Problem;
use crate::{message, problem};

/// Enough for a script's deepest data. Only the pages that get used take memory.
pub const STACK_BYTES: usize = 256 << 20;

/// What a long job is doing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    /// The solver lists the hands that a roll can give, with their chances.
    ListingOdds,
    /// The solver lists the moves of each position.
    ListingMoves,
    /// The solver's first pass.
    Sketching,
    /// A later iteration of the solver.
    Solving {
        /// Which iteration it is.
        iteration: usize,
        /// The largest change of a chance in the iteration before.
        change: f64,
    },
    /// The passes of the solver that keeps every state.
    Sweeping,
    /// One of a game's layers is solved.
    Layer {
        /// Which layer it is, from 1.
        number: usize,
        /// How many layers there are.
        of: usize,
    },
    /// A table is checked.
    Checking,
    /// The positions that a game can reach are followed, for an exact figure.
    FollowingPositions,
    /// Sample games are played.
    PlayingGames,
    /// The heuristic's weights are fitted.
    Fitting,
    /// A script's constants are tuned.
    Tuning,
    /// A model learns by self-play.
    Learning,
    /// A new model plays against the judge that it would replace.
    Trying,
    /// A judge's error is measured.
    Measuring,
}

/// Told the stage that a job is in, and how much of it is done, from 0 to 1.
pub type Progress<'a> = &'a (dyn Fn(Stage, f64) + Sync);

/// Reports no progress.
pub const SILENT: Progress<'static> = &|_, _| {};

/// Whether the system would give the program this much more memory.
pub fn has_room_for(bytes: usize) -> bool {
    let mut probe = Vec::<u8>::new();
    let fits = probe.try_reserve_exact(bytes).is_ok();
    // Or the compiler may leave out an allocation that nothing uses.
    std::hint::black_box(&probe);
    fits
}

fn unstarted(error: &dyn std::error::Error) -> Problem {
    problem!("no-threads", "cannot start threads: {error}", error)
        .help(message!("fewer-threads", "ask for fewer"))
}

/// So many threads that can run scripts, or one for each core. They stop for this thread's interrupt.
pub fn thread_pool(threads: Option<NonZeroUsize>) -> Result<rayon::ThreadPool, Problem> {
    let current = interrupt::current();
    let builder = || {
        let builder = rayon::ThreadPoolBuilder::new().num_threads(threads.map_or(0, usize::from));
        builder.start_handler(move |_| interrupt::set_current(current))
    };
    // Only scripts need the large stacks, and a script that has none says so.
    builder()
        .stack_size(STACK_BYTES)
        .build()
        .or_else(|_| builder().build())
        .map_err(|error| unstarted(&error))
}

/// Runs `job` with rayon on these many threads, or on every core. WebAssembly has only the calling thread.
pub fn on_threads<T: Send>(
    threads: Option<NonZeroUsize>,
    job: impl FnOnce() -> Result<T, Problem> + Send,
) -> Result<T, Problem> {
    if cfg!(target_family = "wasm") {
        return job();
    }
    let pool = thread_pool(threads)?;
    // A rayon thread that waits takes on other work, which could wait for this very job. A plain thread just waits.
    std::thread::scope(|scope| {
        let waiter = std::thread::Builder::new().spawn_scoped(scope, || pool.install(job));
        waiter
            .map_err(|error| unstarted(&error))?
            .join()
            .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}
