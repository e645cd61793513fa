//! A stack that is large enough for scripts. Dropping or walking deep data recurses.

use crate::message;
use crate::problem::Problem;
use crate::workers::{STACK_BYTES, has_room_for};

#[cfg(not(target_family = "wasm"))]
fn is_large() -> bool {
    stacker::remaining_stack().is_some_and(|left| left >= STACK_BYTES / 2)
}

#[cfg(not(target_family = "wasm"))]
fn on_new_stack<T>(job: impl FnOnce() -> T) -> T {
    stacker::grow(STACK_BYTES, job)
}

/// WebAssembly has one stack, whose size is set when the program is linked.
#[cfg(target_family = "wasm")]
fn is_large() -> bool {
    true
}

#[cfg(target_family = "wasm")]
fn on_new_stack<T>(job: impl FnOnce() -> T) -> T {
    job()
}

/// Refuses to go on where this thread neither has a large stack nor can get one.
pub fn require_large_stack() -> Result<(), Problem> {
    if is_large() || has_room_for(STACK_BYTES) {
        return Ok(());
    }
    let needed = STACK_BYTES >> 20;
    let cause = message!(
        "no-address-space",
        "a script needs {needed} MB of address space on each thread, and the system refuses it",
        needed
    );
    Err(Problem::from(cause).help(message!(
        "raise-address-limit",
        "raise the limit, as with `ulimit -v unlimited`, or use fewer threads"
    )))
}

pub fn on_large_stack<T>(job: impl FnOnce() -> Result<T, Problem>) -> Result<T, Problem> {
    if is_large() {
        return job();
    }
    require_large_stack()?;
    on_new_stack(job)
}

/// The stack to give a new thread that may run scripts. Windows commits all of a stack that `stacker` makes,
/// but only reserves a thread's own.
pub fn thread_stack_bytes() -> usize {
    const USUAL: usize = 2 << 20;
    if cfg!(windows) || has_room_for(2 * STACK_BYTES) { STACK_BYTES } else { USUAL }
}

/// Runs a job that may call many scripts, so that they need not each set up a stack. It is for the main
/// thread, which on Windows has a large stack already: `build.rs` asks the linker for one.
pub fn with_large_stack_if_possible<T>(job: impl FnOnce() -> T) -> T {
    // A job with no script must not lose to the stack the little room that it has.
    if is_large() || !has_room_for(2 * STACK_BYTES) { job() } else { on_new_stack(job) }
}
