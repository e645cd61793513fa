//! Counts each thread's allocations, because rhai's own size limits can be got round.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

thread_local! {
    static TAKEN: Cell<i64> = const { Cell::new(0) };
    static GIVEN_BACK: Cell<i64> = const { Cell::new(0) };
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

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

// SAFETY: every call goes unchanged to the system allocator. The counters
// have no destructor and need no allocation, so they can be used at any time.
#[expect(unsafe_code, reason = "an allocator cannot be written without it")]
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(layout.size(), 0);
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        count(layout.size(), 0);
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        count(0, layout.size());
        unsafe { System.dealloc(block, layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        count(size, layout.size());
        unsafe { System.realloc(block, layout, size) }
    }
}
