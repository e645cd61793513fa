//! Leaves a script in the middle, in a way that nothing in rhai can swallow.
//!
//! WebAssembly cannot unwind on stable Rust, so there a JavaScript exception does it. That runs no destructor,
//! and what the script held is lost until the program is started afresh.

use platform::Payload;
pub use platform::{abandon, catch, has_leaked, resume};

/// Why a job was left.
pub enum Unwound {
    Abandoned,
    /// Only a browser's stack is small enough for a script to fill.
    #[cfg_attr(not(target_family = "wasm"), expect(dead_code))]
    StackOverflow,
    Panicked(Payload),
}

#[cfg(not(target_family = "wasm"))]
mod platform {
    use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

    use super::Unwound;

    pub type Payload = Box<dyn std::any::Any + Send>;

    struct Abandoned;

    #[inline]
    pub fn catch(job: &mut dyn FnMut()) -> Result<(), Unwound> {
        catch_unwind(AssertUnwindSafe(job)).map_err(|panic| {
            if panic.is::<Abandoned>() { Unwound::Abandoned } else { Unwound::Panicked(panic) }
        })
    }

    pub fn abandon() -> ! {
        resume_unwind(Box::new(Abandoned))
    }

    pub fn resume(panic: Payload) -> ! {
        resume_unwind(panic)
    }

    /// Whether a script has been left without freeing its memory. That happens only in WebAssembly.
    pub fn has_leaked() -> bool {
        false
    }
}

#[cfg(target_family = "wasm")]
mod platform {
    use std::cell::Cell;

    use wasm_bindgen::prelude::*;

    use super::Unwound;

    pub type Payload = JsValue;

    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(catch, js_namespace = Reflect)]
        fn apply(job: &mut dyn FnMut(), this: &JsValue, arguments: &[JsValue]) -> Result<(), JsValue>;

        /// What a panic throws.
        #[wasm_bindgen(js_namespace = WebAssembly)]
        type RuntimeError;
    }

    thread_local! {
        static HAS_LEAKED: Cell<bool> = const { Cell::new(false) };
    }

    pub fn catch(mut job: &mut dyn FnMut()) -> Result<(), Unwound> {
        let Err(thrown) = apply(&mut job, &JsValue::UNDEFINED, &[]) else { return Ok(()) };
        HAS_LEAKED.set(true);
        // Browsers differ in what they throw when the stack is full.
        Err(match thrown {
            _ if thrown.is_null() => Unwound::Abandoned,
            _ if thrown.is_instance_of::<RuntimeError>() => Unwound::Panicked(thrown),
            _ => Unwound::StackOverflow,
        })
    }

    pub fn abandon() -> ! {
        wasm_bindgen::throw_val(JsValue::NULL)
    }

    pub fn resume(panic: Payload) -> ! {
        wasm_bindgen::throw_val(panic)
    }

    /// Whether a script has been left without freeing its memory.
    pub fn has_leaked() -> bool {
        HAS_LEAKED.get()
    }
}
