//! Lets solving give up: when it is interrupted, or when it has done all the work that it may.
//!
//! Work is counted and not timed, so the same rules are solved or not on any machine.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use thayam_core::interrupt;
use thayam_core::problem;
use thayam_core::problem::Problem;

/// The unit is one hand weighed in one state. These cost about so many of them.
const A_SHORT_HAND: usize = 3;
const A_HOOK_OPERATION: usize = 15;

pub struct Budget {
    most: u64,
    spent: AtomicU64,
}

impl Budget {
    pub fn unlimited() -> Self {
        Self { most: u64::MAX, spent: AtomicU64::new(0) }
    }

    /// About half a second of a common processor.
    pub fn of_a_moment() -> Self {
        Self { most: 150_000_000, spent: AtomicU64::new(0) }
    }

    /// A game that is solved in a moment is not given up because its stand-offs take some seconds to check.
    pub fn for_stand_offs(&self) -> Self {
        Self { most: self.most.saturating_mul(12), spent: AtomicU64::new(0) }
    }

    pub fn spend_on_short_hands(&self, states: usize, hands: usize) -> Result<(), Problem> {
        self.spend(A_SHORT_HAND * states * hands)
    }

    pub fn spend_on_hooks(&self, operations: u64) -> Result<(), Problem> {
        if operations == 0 { interrupt::check() } else { self.spend(A_HOOK_OPERATION * operations as usize) }
    }

    pub fn spend(&self, work: usize) -> Result<(), Problem> {
        let work = work as u64;
        interrupt::check()?;
        if self.spent.fetch_add(work, Relaxed) + work > self.most {
            return Err(problem!("solving-not-instant", "solving would take more than a moment"));
        }
        Ok(())
    }
}
