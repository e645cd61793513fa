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

use crate::interrupt;
use crate::text::shortened;

pub const LONGEST_LINE: usize = 64 * 1024;
/// Of what it writes to standard error, so many of the last lines are kept, and so much of each.
const KEPT_REMARKS: usize = 20;
const LONGEST_REMARK: usize = 200;
/// How long it has to finish its work once its input is closed.
const GRACE: Duration = Duration::from_secs(1);
const GLANCE: Duration = Duration::from_millis(5);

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

/// A shell that is told the program's process group, and kills that group when its own input closes.
/// That happens however we end, even by a signal that cannot be caught.
struct Guard(Option<Child>);

impl Guard {
    /// The program is to lead a group of its own, which it then cannot leave.
    #[cfg(unix)]
    fn over(command: &mut Command) -> io::Result<Self> {
        use std::os::unix::process::CommandExt;
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", "trap '' HUP INT TERM; read group || exit; read line; kill -s KILL -- -$group"]);
        shell.process_group(0).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        command.process_group(0);
        Ok(Self(Some(shell.spawn()?)))
    }

    fn watch(&mut self, program: &Child) -> io::Result<()> {
        let input = self.0.as_mut().and_then(|shell| shell.stdin.as_mut());
        input.map_or(Ok(()), |input| input.write_all(format!("{}\n", program.id()).as_bytes()))
    }

    #[cfg(not(unix))]
    fn over(_: &mut Command) -> io::Result<Self> {
        Ok(Self(None))
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        // Waiting closes its input first.
        self.0.iter_mut().for_each(|shell| _ = shell.wait());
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

impl Process {
    /// No shell comes between: the words are the program and its arguments.
    pub fn start(program: &str, arguments: &[String]) -> io::Result<Self> {
        let mut command = Command::new(program);
        let guard = Guard::over(&mut command)?;
        let mut child = command
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()?;
        let pipes = (child.stdin.take(), child.stdout.take(), child.stderr.take());
        // A flood of lines finds no room in this channel, and so waits in the pipe.
        let ((said, to_say), (hear, heard)) = (mpsc::channel::<String>(), mpsc::sync_channel(1));
        let mut process = Self { child, said: Some(said), heard, remarks: Arc::default(), guard };
        process.guard.watch(&process.child)?;
        let (Some(mut input), Some(output), Some(errors)) = pipes else {
            return Err(io::ErrorKind::BrokenPipe.into());
        };
        let (mut output, mut errors, remarks) =
            (BufReader::new(output), BufReader::new(errors), process.remarks.clone());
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
        self.said.iter().for_each(|said| _ = said.send(format!("{message}\n")));
    }

    /// Its next line, if that comes in time and nobody interrupts.
    pub fn hear(&self, patience: Duration) -> Heard {
        // Glances are counted, and not the clock, which runs on while we are suspended.
        for _ in 0..=patience.div_duration_f64(GLANCE) as u64 {
            match self.heard.recv_timeout(patience.min(GLANCE)) {
                Ok(heard) => return heard,
                Err(RecvTimeoutError::Disconnected) => return Heard::Closed,
                Err(RecvTimeoutError::Timeout) if interrupt::is_raised() => break,
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
        Heard::Nothing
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
