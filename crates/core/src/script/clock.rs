//! The clocks behind the sandbox's backstops.
//!
//! WebAssembly has none, so there they stand still, and only the limits that count work hold.

use std::time::Duration;

/// The time since this was first asked.
#[cfg(not(target_family = "wasm"))]
pub fn wall_time() -> Duration {
    use std::sync::LazyLock;
    use std::time::Instant;

    static EPOCH: LazyLock<Instant> = LazyLock::new(Instant::now);
    EPOCH.elapsed()
}

/// The processor time that this thread has used.
#[cfg(not(target_family = "wasm"))]
pub fn thread_time() -> Duration {
    cpu_time::ThreadTime::try_now().map_or(Duration::ZERO, |time| time.as_duration())
}

#[cfg(target_family = "wasm")]
pub fn wall_time() -> Duration {
    Duration::ZERO
}

#[cfg(target_family = "wasm")]
pub fn thread_time() -> Duration {
    Duration::ZERO
}
