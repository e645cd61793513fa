//! An outside program while it runs: lines to it and from it, and its end.
//!
//! A thread tends each of its three pipes, so nothing that it does or fails to do can make us wait.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::Builder;
use std::time::{Duration, Instant};

use thayam_core::interrupt;
use thayam_core::text::shortened;

use super::guard::Guard;

pub const LONGEST_LINE: usize = 64 * 1024;
/// Of what it writes to standard error, so many of the last lines are kept, and so much of each.
const KEPT_REMARKS: usize = 20;
const LONGEST_REMARK: usize = 200;
/// How long it has to finish its work once its input is closed.
const GRACE: Duration = Duration::from_secs(1);
const GLANCE: Duration = Duration::from_millis(5);
/// A glance takes as long as the system's timer makes it. If it takes longer than this, we were suspended.
const LONGEST_GLANCE: Duration = Duration::from_millis(50);

/// What came of waiting for a line.
pub enum Heard {
    Line(String),
    TooLong,
    Closed,
    Nothing,
}

pub struct Process {
    child: Child,
    /// While there is one, the program's input is open.
    said: Option<Sender<String>>,
    heard: Receiver<Heard>,
    remarks: Arc<Mutex<VecDeque<String>>>,
    guard: Guard,
}

/// Why a program did not start.
pub enum Unstarted {
    /// It is not there, or cannot be run.
    Program(io::Error),
    /// We lack what it takes to run any program, such as open files or threads.
    System(io::Error),
}

impl From<io::Error> for Unstarted {
    fn from(error: io::Error) -> Self {
        Self::System(error)
    }
}

impl Unstarted {
    fn of_spawn(error: io::Error) -> Self {
        let is_shortage = matches!(error.kind(), io::ErrorKind::OutOfMemory | io::ErrorKind::WouldBlock);
        // The standard library has no kind for too many open files.
        #[cfg(unix)]
        let is_shortage = {
            use rustix::io::Errno;
            is_shortage || matches!(Errno::from_io_error(&error), Some(Errno::MFILE | Errno::NFILE))
        };
        if is_shortage { Self::System(error) } else { Self::Program(error) }
    }
}

/// The time that a program has left to answer in.
struct Countdown(Duration);

impl Countdown {
    /// Takes off the time that one wait really took, and says whether any is left.
    fn spend(&mut self, waited: Duration) -> bool {
        self.0 = self.0.saturating_sub(waited.min(LONGEST_GLANCE));
        !self.0.is_zero()
    }
}

/// The next line that is not blank.
fn next_line(reader: &mut impl BufRead) -> Heard {
    loop {
        let mut bytes = Vec::new();
        match reader.take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut bytes) {
            Ok(0) | Err(_) => return Heard::Closed,
            Ok(length) if length > LONGEST_LINE => return Heard::TooLong,
            Ok(_) if bytes.trim_ascii().is_empty() => {}
            Ok(_) => return Heard::Line(encoding_rs::UTF_8.decode(&bytes).0.trim_end().into()),
        }
    }
}

/// JSON with all but ASCII escaped, so that it reads the same in whatever encoding the program assumes.
fn ascii_line(message: &serde_json::Value) -> String {
    let mut line = String::new();
    for unit in message.to_string().encode_utf16() {
        match u8::try_from(unit) {
            Ok(byte) if byte.is_ascii() => line.push(byte.into()),
            _ => line.push_str(&format!("\\u{unit:04x}")),
        }
    }
    line + "\n"
}

impl Process {
    /// No shell comes between: the words are the program and its arguments.
    pub fn start(program: &str, arguments: &[String]) -> Result<Self, Unstarted> {
        let mut command = Command::new(program);
        let guard = Guard::over(&mut command)?;
        let mut child = command
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .map_err(Unstarted::of_spawn)?;
        let pipes = (child.stdin.take(), child.stdout.take(), child.stderr.take());
        // A flood of lines finds no room in this channel, and so waits in the pipe.
        let ((said, to_say), (hear, heard)) = (mpsc::channel::<String>(), mpsc::sync_channel(1));
        let mut process = Self { child, said: Some(said), heard, remarks: Arc::default(), guard };
        process.guard.watch(&process.child)?;
        let (Some(mut input), Some(output), Some(errors)) = pipes else {
            return Err(Unstarted::System(io::ErrorKind::BrokenPipe.into()));
        };
        let mut output = BufReader::new(output);
        let mut errors = BufReader::new(errors);
        let remarks = process.remarks.clone();
        Builder::new().spawn(move || to_say.iter().try_for_each(|line| input.write_all(line.as_bytes())))?;
        Builder::new().spawn(move || while hear.send(next_line(&mut output)).is_ok() {})?;
        Builder::new().spawn(move || {
            loop {
                let line = match next_line(&mut errors) {
                    Heard::Line(line) => shortened(&line, LONGEST_REMARK),
                    Heard::Closed => return,
                    Heard::TooLong | Heard::Nothing => continue,
                };
                let mut remarks = remarks.lock().unwrap_or_else(PoisonError::into_inner);
                if remarks.len() == KEPT_REMARKS {
                    remarks.pop_front();
                }
                remarks.push_back(line);
            }
        })?;
        Ok(process)
    }

    /// If it has stopped reading, that shows when it fails to answer.
    pub fn say(&self, message: &serde_json::Value) {
        self.said.iter().for_each(|said| _ = said.send(ascii_line(message)));
    }

    /// Its next line, if that comes in time and nobody interrupts.
    pub fn hear(&self, patience: Duration) -> Heard {
        let mut countdown = Countdown(patience);
        loop {
            let began = Instant::now();
            match self.heard.recv_timeout(countdown.0.min(GLANCE)) {
                Ok(heard) => return heard,
                Err(RecvTimeoutError::Disconnected) => return Heard::Closed,
                Err(RecvTimeoutError::Timeout) => {}
            }
            if interrupt::is_raised() || !countdown.spend(began.elapsed()) {
                return Heard::Nothing;
            }
        }
    }

    /// What it has lately written to standard error.
    pub fn take_remarks(&self) -> VecDeque<String> {
        std::mem::take(&mut self.remarks.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// Closes its input, and tells how it ended if it does so in good time.
    pub fn let_end(&mut self) -> Option<std::process::ExitStatus> {
        let began = Instant::now();
        self.said = None;
        // Its last remarks are in when the thread that reads them has let go of the list.
        while began.elapsed() < GRACE
            && (self.child.try_wait().ok()?.is_none() || Arc::strong_count(&self.remarks) > 1)
        {
            std::thread::sleep(GLANCE);
        }
        self.child.try_wait().ok()?
    }

    pub fn kill(&mut self) {
        self.said = None;
        _ = self.child.kill();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if self.said.is_some() {
            self.let_end();
        }
        self.kill();
        _ = self.child.wait();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_time_limit_is_the_same_on_a_coarse_timer_and_outlasts_a_suspension() {
        let mut countdown = Countdown(Duration::from_secs(3));
        let tick_of_windows = Duration::from_micros(15_625);
        assert_eq!((1..).find(|_| !countdown.spend(tick_of_windows)), Some(3 * 64));
        assert!(Countdown(Duration::from_secs(3)).spend(Duration::from_secs(3600)));
    }

    #[test]
    fn a_message_is_ascii_and_loses_nothing() {
        let message = serde_json::json!({ "name": "தாயம் é 🎲" });
        let line = ascii_line(&message);
        assert!(line.is_ascii());
        assert_eq!(serde_json::from_str::<serde_json::Value>(&line).unwrap(), message);
    }
}
