//! Puts frames on the terminal, and draws them again when the window changes.

use std::io::{IsTerminal, Write};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, MutexGuard, Once, PoisonError};
use std::time::{Duration, Instant};

use anstream::adapter::strip_str;
use anstream::{AutoStream, ColorChoice};
use terminal_size::{Height, Width, terminal_size_of};
use textwrap::core::display_width;
use thayam_core::interrupt;
use thayam_core::text::printable;

use super::frame::{Bookmark, Scene};
use super::layout::Window;
use crate::cli::waiting;

/// How often the window's size is looked at. rustyline keeps the signal that tells of a change.
const WATCH_TICK: Duration = Duration::from_millis(50);
const PAUSE_TICK: Duration = Duration::from_millis(20);
const USUAL_WINDOW: Window = Window { columns: 80, rows: 24 };
/// Wrapping is off while a frame is written, in case the terminal finds a row wider than we do.
const WRAPPING_OFF: &str = "\x1b[?7l";
const WRAPPING_ON: &str = "\x1b[?7h";

struct Display {
    scene: Scene,
    window: Window,
    prompt: String,
    /// The line so far, before the cursor and after it.
    typed: [String; 2],
    is_reading: bool,
}

static DISPLAY: Mutex<Option<Display>> = Mutex::new(None);

fn display() -> MutexGuard<'static, Option<Display>> {
    DISPLAY.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Whether there is a terminal that can move its cursor. Those that cannot are rustyline's list.
pub fn is_possible() -> bool {
    let kind = std::env::var("TERM").unwrap_or_default().to_lowercase();
    let is_dumb = ["dumb", "cons25", "emacs"].contains(&kind.as_str());
    std::io::stdin().is_terminal() && std::io::stdout().is_terminal() && !is_dumb
}

fn window() -> Window {
    terminal_size_of(std::io::stdout()).map_or(USUAL_WINDOW, |(Width(columns), Height(rows))| Window {
        columns: columns.into(),
        rows: rows.into(),
    })
}

fn write(text: &str) {
    // Colour may be off, but the cursor must still be moved.
    let mut stdout = AutoStream::always(std::io::stdout());
    _ = waiting::speak(|| stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()));
}

/// Scrolls away what is on the screen, so that it is not drawn over.
fn make_room() {
    write(&"\n".repeat(window().rows - 1));
}

pub fn open() {
    static WATCHER: Once = Once::new();
    make_room();
    WATCHER.call_once(|| {
        // Not left to the thread, which may start only after the first Ctrl-Z.
        let was_suspended = Arc::new(AtomicBool::new(false));
        #[cfg(unix)]
        let _ = signal_hook::flag::register(signal_hook::consts::SIGCONT, was_suspended.clone());
        // Without the thread, the screen is mended at the next command.
        _ = std::thread::Builder::new().spawn(move || watch(&was_suspended));
    });
}

/// Leaves the last frame where it is.
pub fn close() {
    *display() = None;
}

fn watch(was_suspended: &AtomicBool) {
    loop {
        std::thread::sleep(WATCH_TICK);
        let is_back = was_suspended.swap(false, Relaxed);
        if let Some(display) = display().as_mut().filter(|display| is_back || display.window != window()) {
            if is_back {
                make_room();
            }
            display.draw();
        }
    }
}

/// Draws a scene. With a prompt, the cursor is left where that is to be written.
pub fn show(scene: Scene, prompt: Option<&str>) {
    let mut display = display();
    let shown = Display {
        scene,
        window: window(),
        prompt: String::new(),
        typed: Default::default(),
        is_reading: prompt.is_some(),
    };
    let shown = display.insert(shown);
    shown.draw();
    shown.prompt = prompt.unwrap_or_default().into();
}

/// Draws the screen again, and says whether there is one.
pub fn repaint() -> bool {
    display().as_mut().map(Display::draw).is_some()
}

/// Keeps the line that is being typed, to draw it again with the rest.
pub fn note_typing(line: &str, cursor: usize) {
    if let Some((display, (before, after))) = display().as_mut().zip(line.split_at_checked(cursor)) {
        display.typed = [printable(before), printable(after)];
    }
}

/// Notes that the line has been entered, and gives the place where the page on the screen goes on.
pub fn line_entered() -> Option<Bookmark> {
    let mut display = display();
    let display = display.as_mut()?;
    display.is_reading = false;
    display.scene.frame(display.window).unread
}

impl Display {
    fn draw(&mut self) {
        self.window = window();
        let has_colour = AutoStream::choice(&std::io::stdout()) != ColorChoice::Never;
        let mut rows = self.scene.frame(self.window).rows;
        let [before, after] = &self.typed;
        rows.push(if self.is_reading { format!("{}{before}{after}", self.prompt) } else { String::new() });
        let mut text = String::from(WRAPPING_OFF);
        for (row, number) in rows.iter().zip(1..) {
            let row = if has_colour { row.clone() } else { strip_str(row).to_string() };
            // Erasing after a full row would take its last column too.
            text += format!("\x1b[{number};1H\x1b[K{}", row.trim_end_matches(' ')).as_str();
        }
        text += format!("\x1b[{};1H\x1b[J{WRAPPING_ON}", rows.len() + 1).as_str();
        if self.is_reading {
            text +=
                format!("\x1b[{};{}H", rows.len(), display_width(&self.prompt) + display_width(before) + 1)
                    .as_str();
        }
        write(&text);
    }
}

/// Leaves a frame on the screen for a while. Enter cuts that short, and so does Ctrl-C, which stops the game too.
pub fn pause(length: Duration) {
    let start = Instant::now();
    waiting::for_user(|| {
        while start.elapsed() < length && !interrupt::is_raised() && !is_typed_ahead() {
            std::thread::sleep(PAUSE_TICK);
        }
    });
}

#[cfg(unix)]
fn is_typed_ahead() -> bool {
    use rustix::event::{PollFd, PollFlags, Timespec, poll};
    let stdin = std::io::stdin();
    poll(&mut [PollFd::new(&stdin, PollFlags::IN)], Some(&Timespec::default())).is_ok_and(|ready| ready > 0)
}

#[cfg(not(unix))]
fn is_typed_ahead() -> bool {
    false
}
