//! Runs long work so that Ctrl-C stops it. Python notices a signal only on its main thread, and only when it is asked.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use pyo3::prelude::*;
use thayam_core::engine::Rules;
use thayam_core::interrupt::{self, Interrupt};
use thayam_core::problem::{Blame, Problem};
use thayam_core::script::{thread_stack_bytes, with_large_stack_if_possible};

const BETWEEN_CHECKS: Duration = Duration::from_millis(50);

thread_local! {
    /// It stops the work that this thread waits for. The threads of that work may outlive this one.
    static INTERRUPT: &'static Interrupt = Box::leak(Box::default());
}

/// Runs a job on another thread, without the GIL. If a signal's handler raises an exception, the job is stopped.
pub fn in_background<T: Send>(py: Python<'_>, job: impl FnOnce() -> PyResult<T> + Send) -> PyResult<T> {
    let interrupt = INTERRUPT.with(|interrupt| *interrupt);
    let (running, ended) = mpsc::channel::<()>();
    let work = move || {
        let _running = running;
        interrupt::set_current(Some(interrupt));
        job()
    };
    py.detach(move || {
        std::thread::scope(|scope| {
            let worker =
                std::thread::Builder::new().stack_size(thread_stack_bytes()).spawn_scoped(scope, work)?;
            let mut signals = Ok(());
            while signals.is_ok() && ended.recv_timeout(BETWEEN_CHECKS) == Err(RecvTimeoutError::Timeout) {
                signals = Python::attach(|py| py.check_signals());
            }
            if signals.is_err() {
                interrupt.raise();
            }
            let result = worker.join();
            interrupt.clear();
            signals.and(result.unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        })
    })
}

/// Runs a job that is too short to be worth a thread. Its hooks then need not each set up a stack.
pub fn briefly<T>(rules: &Rules, job: impl FnOnce() -> T) -> T {
    if rules.assumptions().has_hooks_in_play { with_large_stack_if_possible(job) } else { job() }
}

/// Carries an exception out through the engine, from Python code that the engine has called.
#[derive(Clone, Default)]
pub struct PendingException(Arc<Mutex<Option<PyErr>>>);

impl PendingException {
    /// Keeps it, and gives a problem that stops the games without being a player's forfeit.
    pub fn keep(&self, exception: PyErr) -> Problem {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).get_or_insert(exception);
        Problem::new("Python raised an exception").blaming(Blame::System)
    }

    /// Runs a job that calls Python, and so stays on this thread. The job is given a check to make now and then.
    pub fn around<T: Send>(
        &self,
        py: Python<'_>,
        job: impl FnOnce(&(dyn Fn() + Sync)) -> PyResult<T> + Send,
    ) -> PyResult<T> {
        let interrupt = INTERRUPT.with(|interrupt| *interrupt);
        let check_signals = || {
            if let Err(exception) = Python::attach(|py| py.check_signals()) {
                self.keep(exception);
                interrupt.raise();
            }
        };
        let outer = interrupt::current();
        interrupt::set_current(Some(interrupt));
        let result = py.detach(|| job(&check_signals));
        interrupt::set_current(outer);
        interrupt.clear();
        self.0.lock().unwrap_or_else(PoisonError::into_inner).take().map_or(result, Err)
    }
}
