//! Stops long work from another thread, as Ctrl-C does.
//!
//! Work that runs under an interrupt calls [`check`] now and then, however deep it is.
//! The threads that `workers` starts for it run under the same interrupt.

use std::cell::Cell;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use crate::problem;
use crate::problem::{Blame, Problem};

thread_local! {
    static CURRENT: Cell<Option<&'static Interrupt>> = const { Cell::new(None) };
}

/// A request to stop. It stays raised until it is cleared.
#[derive(Debug, Default)]
pub struct Interrupt(AtomicBool);

impl Interrupt {
    pub const fn new() -> Self {
        Self(AtomicBool::new(false))
    }

    /// Asks the work to stop, and says whether that had been asked already.
    pub fn raise(&self) -> bool {
        self.0.swap(true, Relaxed)
    }

    /// Lets work go on, and says whether it had been asked to stop.
    pub fn clear(&self) -> bool {
        self.0.swap(false, Relaxed)
    }

    #[inline]
    pub fn is_raised(&self) -> bool {
        self.0.load(Relaxed)
    }
}

/// Makes this thread's work stop for an interrupt, or for none.
pub fn set_current(interrupt: Option<&'static Interrupt>) {
    CURRENT.set(interrupt);
}

#[inline]
pub fn current() -> Option<&'static Interrupt> {
    CURRENT.get()
}

/// Runs a job that no interrupt stops.
pub fn uninterrupted<T>(job: impl FnOnce() -> T) -> T {
    let current = CURRENT.take();
    let result = job();
    set_current(current);
    result
}

#[inline]
pub fn is_raised() -> bool {
    current().is_some_and(Interrupt::is_raised)
}

/// Fails if this thread's work has been asked to stop.
#[inline]
pub fn check() -> Result<(), Problem> {
    if is_raised() { Err(problem()) } else { Ok(()) }
}

#[cold]
pub fn problem() -> Problem {
    problem!("interrupted", "interrupted").blaming(Blame::Interrupt)
}
