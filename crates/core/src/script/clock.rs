//! The clocks behind the sandbox's backstops.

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
    thread_time()
}

/// A browser tells only the time of day, which also runs while a phone sleeps. So no pause between two readings
/// counts for much, and the rest counts for a part, since a phone is several times slower than a computer.
#[cfg(target_family = "wasm")]
pub fn thread_time() -> Duration {
    use std::cell::Cell;

    use wasm_bindgen::prelude::wasm_bindgen;

    const LONGEST_PAUSE_MS: f64 = 1000.0;
    const SLOWNESS: f64 = 4.0;

    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_namespace = Date)]
        fn now() -> f64;
    }

    thread_local! {
        static LAST_READING: Cell<f64> = const { Cell::new(0.0) };
        static COUNTED: Cell<Duration> = const { Cell::new(Duration::ZERO) };
    }

    let now = now();
    let passed = (now - LAST_READING.replace(now)).clamp(0.0, LONGEST_PAUSE_MS);
    COUNTED.set(COUNTED.get() + Duration::from_secs_f64(passed / 1000.0 / SLOWNESS));
    COUNTED.get()
}
