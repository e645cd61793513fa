//! The workshop's long work, on a thread of its own. There is one job at a time, and it can be stopped.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use thayam_core::interrupt::{self, Interrupt};
use thayam_core::problem::Blame;
use thayam_core::script::thread_stack_bytes;
use thayam_core::workers::Stage;
use thayam_core::{message, problem};
use thayam_page::catalog::Catalog;
use thayam_page::draft::Draft;
use thayam_page::error::ApiError;
use thayam_page::json::{self, WorkOrder};
use thayam_page::work::{self, WorkResult};
use thayam_session::Language;

static STOP: Interrupt = Interrupt::new();

#[derive(Default)]
enum State {
    #[default]
    Idle,
    Running(Option<Stage>, f64),
    /// With the texts that it was done on, since the editor may have others by now.
    Done {
        subject: WorkOrder,
        report: WorkResult,
    },
}

#[derive(Clone, Default)]
pub struct Job(Arc<Mutex<State>>);

impl Job {
    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn start(&self, subject: WorkOrder, catalog: Arc<Catalog>) -> Result<(), ApiError> {
        let original = catalog.rules(&subject.original, &Draft::default())?;
        let job = self.clone();
        let mut state = self.state();
        if matches!(*state, State::Running(..)) {
            return Err(ApiError::WorkRunning);
        }
        STOP.clear();
        let thread = move || {
            interrupt::set_current(Some(&STOP));
            let progress = |stage, done| *job.state() = State::Running(Some(stage), done);
            let run = || work::run(&subject, original, &catalog, &progress);
            // A fault of ours must not leave it running for ever.
            let report = catch_unwind(AssertUnwindSafe(run)).unwrap_or_else(|_| {
                Err(problem!("serve-work-fault", "the work stopped at a fault in thayam")
                    .help(message!("serve-see-terminal", "its terminal says where")))
            });
            *job.state() = match report {
                Ok(report) => State::Done { subject, report },
                Err(problem) if problem.blame() == Blame::Interrupt => State::Idle,
                Err(problem) => State::Done { subject, report: work::failure(problem) },
            };
        };
        std::thread::Builder::new()
            .stack_size(thread_stack_bytes())
            .spawn(thread)
            .map_err(|_| ApiError::Busy)?;
        *state = State::Running(None, 0.0);
        Ok(())
    }

    pub fn stop(&self) {
        STOP.raise();
    }

    pub fn status(&self, language: Language) -> json::Work {
        match &*self.state() {
            State::Idle => json::Work::default(),
            State::Running(stage, done) => {
                json::Work { running: Some(work::running(language, *stage, *done)), done: None }
            }
            State::Done { subject, report } => {
                let done = json::Done { subject: subject.clone(), report: report(language) };
                json::Work { running: None, done: Some(done) }
            }
        }
    }
}
