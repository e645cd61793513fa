//! No silent wait: whenever the program has said nothing for a moment, a line shows that it is at work.
//!
//! The line is on standard error. One thread watches for silence, so work that reports no progress
//! gets a spinner without asking. Into a pipe or a file, only a long job's progress goes, now and then.

use std::io::{IsTerminal, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use thayam_core::workers::Stage;
use thayam_session::words;

use super::language;
use super::view::ViewMode;

const PATIENCE: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(100);
const PATIENCE_OF_A_PIPE: Duration = Duration::from_secs(30);
const TIME_TO_TELL: Duration = Duration::from_secs(5);
const BAR_STEPS: u64 = 1000;

struct Wait {
    /// When the program last spoke. There is no such time while it is the user who is awaited.
    silent_since: Option<Instant>,
    progress: Option<(Stage, f64)>,
    /// When this job first reported, and how far it was then.
    first_report: Option<(Instant, f64)>,
    /// What Ctrl-C would do.
    way_out: fn() -> String,
    line: Option<ProgressBar>,
}

static WAIT: Mutex<Wait> = Mutex::new(Wait {
    silent_since: None,
    progress: None,
    first_report: None,
    way_out: String::new,
    line: None,
});

fn wait() -> MutexGuard<'static, Wait> {
    WAIT.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Starts to watch for silence.
pub fn watch() {
    let is_terminal = std::io::stderr().is_terminal();
    wait().silent_since = Some(Instant::now());
    // Without the thread there is no line, and nothing else is lost.
    _ = std::thread::Builder::new().spawn(move || {
        loop {
            std::thread::sleep(TICK);
            if is_terminal { wait().draw() } else { wait().write_line() }
        }
    });
}

pub fn set_way_out(way_out: fn() -> String) {
    wait().way_out = way_out;
}

/// Takes a long job's report of its progress.
fn progress(stage: Stage, done: f64) {
    let mut wait = wait();
    wait.progress = Some((stage, done));
    wait.first_report.get_or_insert_with(|| (Instant::now(), done));
}

/// Runs a job that reports its progress, and forgets that report afterwards.
pub fn with_progress<T>(job: impl FnOnce(thayam_core::workers::Progress<'_>) -> T) -> T {
    let result = job(&progress);
    let mut wait = wait();
    (wait.progress, wait.first_report) = (None, None);
    result
}

/// Takes the line away while something is printed.
pub fn speak<T>(print: impl FnOnce() -> T) -> T {
    let mut wait = wait();
    wait.line = None;
    let result = print();
    wait.silent_since = wait.silent_since.map(|_| Instant::now());
    result
}

/// Takes the line away until further notice.
pub fn stop() {
    let mut wait = wait();
    (wait.line, wait.silent_since) = (None, None);
}

/// Waits for the user, which is no reason to show a line.
pub fn for_user<T>(read: impl FnOnce() -> T) -> T {
    stop();
    let result = read();
    wait().silent_since = Some(Instant::now());
    result
}

impl Wait {
    /// What a job is doing; and if its steps are all alike, the minutes that are left.
    fn doing(&self, stage: Stage, done: f64) -> String {
        let is_even =
            matches!(stage, Stage::PlayingGames | Stage::Tuning | Stage::Layer { .. } | Stage::Checking);
        let first = self
            .first_report
            .filter(|&(since, first)| is_even && done > first && since.elapsed() > TIME_TO_TELL);
        let minutes =
            first.map(|(since, first)| since.elapsed().as_secs_f64() / 60.0 * (1.0 - done) / (done - first));
        match minutes.filter(|&minutes| minutes > 0.5) {
            Some(minutes) => {
                msg!(
                    "waiting-left",
                    doing = words::progress::stage(language::in_use(), stage),
                    minutes = format!("{minutes:.0}")
                )
            }
            None => words::progress::stage(language::in_use(), stage),
        }
    }

    fn write_line(&mut self) {
        let is_due = self.silent_since.is_some_and(|since| since.elapsed() > PATIENCE_OF_A_PIPE);
        if let Some((stage, done)) = self.progress.filter(|_| is_due) {
            _ = writeln!(
                std::io::stderr(),
                "{:.0}% {}",
                100.0 * done.clamp(0.0, 1.0),
                self.doing(stage, done)
            );
            self.silent_since = Some(Instant::now());
        }
    }

    fn draw(&mut self) {
        // A screen reader would read the line out again and again.
        if ViewMode::in_use() == ViewMode::Reader {
            return;
        }
        let Some(silence) =
            self.silent_since.map(|since| since.elapsed()).filter(|&silence| silence > PATIENCE)
        else {
            return;
        };
        let (template, doing, done) = match self.progress {
            Some((stage, done)) => {
                ("{bar:20} {percent:>3}% {elapsed:>3} {wide_msg}", self.doing(stage, done), done)
            }
            None => ("{spinner} {elapsed:>3} {wide_msg}", msg!("waiting-thinking"), 0.0),
        };
        let line = self.line.get_or_insert_with(|| {
            ProgressBar::new(BAR_STEPS).with_elapsed(silence).with_finish(ProgressFinish::AndClear)
        });
        line.set_style(
            ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar()),
        );
        line.set_message(format!("{doing}{}", (self.way_out)()));
        line.set_position((done.clamp(0.0, 1.0) * BAR_STEPS as f64) as u64);
        line.tick();
    }
}
