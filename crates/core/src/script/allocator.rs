//! Counts each thread's allocations, because rhai's own size limits can be got round.

use std::alloc::{GlobalAlloc, Layout};
use std::cell::Cell;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use crate::problem::Problem;
use crate::{message, problem};

thread_local! {
    static TAKEN: Cell<i64> = const { Cell::new(0) };
    static GIVEN_BACK: Cell<i64> = const { Cell::new(0) };
}

static MAY_GO_UNCOUNTED: AtomicBool = AtomicBool::new(false);

#[cfg(any(feature = "allocator", test))]
#[global_allocator]
static ALLOCATOR: CountingAllocator<std::alloc::System> = CountingAllocator(std::alloc::System);

/// Wraps a global allocator, so that the sandbox can hold scripts to their memory limits.
///
/// The `allocator` feature, which is on by default, installs it round the system's. Without
/// that feature, wrap your own: `examples/own_allocator.rs` shows how.
#[derive(Debug, Default)]
pub struct CountingAllocator<A>(pub A);

/// Lets scripts run in a program whose global allocator is no [`CountingAllocator`].
///
/// Nothing then limits the memory that a script takes, so it can end the program.
/// Call this only if you trust every script and every save that the program opens.
pub fn allow_scripts_without_memory_limits() {
    MAY_GO_UNCOUNTED.store(true, Relaxed);
}

/// Refuses to go on if allocations are not counted, unless the caller has said that this is fine.
pub fn require_counting() -> Result<(), Problem> {
    let before = taken();
    drop(std::hint::black_box(Box::new(0u8)));
    if taken() != before || MAY_GO_UNCOUNTED.load(Relaxed) {
        return Ok(());
    }
    Err(problem!("memory-not-counted", "scripts cannot be held to their memory limits in this program")
        .help(message!("wrap-allocator", "wrap its global allocator in thayam::CountingAllocator"))
        .help(message!(
            "trust-scripts",
            "or, for scripts that you trust, call thayam::allow_scripts_without_memory_limits()"
        )))
}

/// Bytes that this thread has allocated so far.
pub fn taken() -> i64 {
    TAKEN.get()
}

/// Those, less the bytes that it has freed.
pub fn held() -> i64 {
    TAKEN.get().wrapping_sub(GIVEN_BACK.get())
}

fn count(taken: usize, given_back: usize) {
    TAKEN.set(TAKEN.get().wrapping_add(taken as i64));
    GIVEN_BACK.set(GIVEN_BACK.get().wrapping_add(given_back as i64));
}

// SAFETY: every call goes unchanged to the wrapped allocator. The counters
// have no destructor and need no allocation, so they can be used at any time.
#[expect(unsafe_code, reason = "an allocator cannot be written without it")]
unsafe impl<A: GlobalAlloc> GlobalAlloc for CountingAllocator<A> {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(layout.size(), 0);
        unsafe { self.0.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        count(layout.size(), 0);
        unsafe { self.0.alloc_zeroed(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        count(0, layout.size());
        unsafe { self.0.dealloc(block, layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        count(size, layout.size());
        unsafe { self.0.realloc(block, layout, size) }
    }
}
