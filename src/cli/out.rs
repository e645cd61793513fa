//! Printing. Colour is dropped on pipes and under `NO_COLOR`.

use std::fmt::Display;
use std::io::{ErrorKind, IsTerminal, Write};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, MutexGuard, PoisonError};

use anstyle::{AnsiColor, Color, Style};
use tabwriter::{Alignment, TabWriter};
use textwrap::core::display_width;
use thayam_core::problem;
use thayam_core::problem::Problem;
use thayam_core::text::joined;
use thayam_session::markup::Span;
pub use thayam_session::words::figures::percent;
use thayam_session::{Markup, Meaning};

use super::language::{self};
use super::picture::TextBlock;
use super::shell::Shell;
use super::view::ViewMode;
use super::{buffer, waiting};

pub const WIDTH: usize = 80;
/// The text beside a board has at least this, unless the window is very small.
pub const NARROWEST_PANE: usize = 33;
pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const SAFE: Style = AnsiColor::Yellow.on_default();
pub const GOOD: Style = AnsiColor::Green.on_default();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const NOTICE: Style = AnsiColor::Yellow.on_default();
/// Both colours are set, so that it can be read on a light screen as on a dark one.
pub const LABEL: Style = AnsiColor::Black.on_default().bg_color(Some(Color::Ansi(AnsiColor::BrightYellow)));
pub const COMMAND: Style = AnsiColor::Cyan.on_default();

/// Prints a line as it is.
macro_rules! say {
    () => { $crate::cli::out::line("") };
    ($($text:tt)+) => { $crate::cli::out::line(&format!($($text)+)) };
}

/// Prints a paragraph, wrapped to the width.
macro_rules! tell {
    ($($text:tt)+) => { $crate::cli::out::wrapped("", "", &format!($($text)+)) };
}

/// Prints a [`msg!`] as a paragraph.
macro_rules! tell_msg {
    ($($message:tt)+) => { $crate::cli::out::wrapped("", "", &$crate::cli::out::with_commands(&msg!($($message)+))) };
}

static IS_CLOSED: AtomicBool = AtomicBool::new(false);

/// Whether the reader of the output has gone. A command still finishes, so that its status is true.
pub fn is_closed() -> bool {
    IS_CLOSED.load(Relaxed)
}

pub fn line(text: &str) {
    if buffer::is_on() {
        return text.split('\n').for_each(|line| buffer::push(TextBlock::new(line)));
    }
    let text = match ViewMode::in_use() {
        ViewMode::Reader => text.replace(" → ", "→").replace('→', &msg!("spoken-arrow")),
        ViewMode::Board | ViewMode::Plain => text.into(),
    };
    match waiting::speak(|| writeln!(anstream::stdout().lock(), "{text}")) {
        Ok(()) => {}
        Err(error) if error.kind() == ErrorKind::BrokenPipe => IS_CLOSED.store(true, Relaxed),
        Err(error) => {
            report(&problem!("cli-output-unwritten", "cannot write the output: {error}", error));
            std::process::exit(1);
        }
    }
}

pub fn wrapped(first: &str, rest: &str, text: &str) {
    block(TextBlock::indented(first, rest, text));
}

pub fn block(block: TextBlock) {
    if buffer::is_on() {
        return buffer::push(block);
    }
    let TextBlock { first, rest, text, .. } = &block;
    let options =
        textwrap::Options::new(WIDTH).initial_indent(first).subsequent_indent(rest).break_words(false);
    line(&textwrap::fill(text, options.word_splitter(textwrap::WordSplitter::NoHyphenation)));
}

/// Prints `text` after `label`, with further lines under the first.
pub fn hanging(label: &str, text: &str) {
    wrapped(label, &" ".repeat(display_width(label)), text);
}

pub fn json(value: &serde_json::Value) {
    say!("{value:#}");
}

pub fn report(problem: &Problem) {
    buffer::begin_page();
    complain(&format!("{} {}", paint(BAD, msg!("error")), super::error_help::worded(problem)));
}

pub fn notice(text: &str) {
    complain(&format!("{} {}", paint(NOTICE, msg!("note")), thayam_core::text::printable(text)));
}

fn early_complaints() -> MutexGuard<'static, Option<Vec<String>>> {
    static EARLY: Mutex<Option<Vec<String>>> = Mutex::new(Some(Vec::new()));
    EARLY.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The board view scrolls away what was said before it opened, so that goes on its first page.
pub fn repeat_early_complaints() {
    let early = early_complaints().take().unwrap_or_default();
    if buffer::is_on() && !early.is_empty() {
        buffer::begin_page();
        early.iter().for_each(|text| line(text));
    }
}

/// Writes to standard error, but never across the board.
fn complain(text: &str) {
    early_complaints().iter_mut().for_each(|early| early.push(text.into()));
    if buffer::is_on() {
        line(text);
    }
    if !buffer::is_on() || !std::io::stderr().is_terminal() {
        _ = waiting::speak(|| writeln!(anstream::stderr(), "{text}"));
    }
}

/// The room for what cannot be wrapped, such as a chart.
pub fn width() -> usize {
    if buffer::is_on() { NARROWEST_PANE } else { WIDTH }
}

pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

pub fn seat_style(colour: usize) -> Style {
    const COLOURS: [AnsiColor; 4] =
        [AnsiColor::BrightCyan, AnsiColor::BrightRed, AnsiColor::BrightGreen, AnsiColor::BrightMagenta];
    COLOURS[colour].on_default().bold()
}

/// The board view names a command by its word in the player's language, which can be typed too.
fn painted_command(command: &str) -> String {
    let (verb, rest) = command.split_at(command.find(' ').unwrap_or(command.len()));
    let id = format!("word-{verb}");
    let word = language::in_use().message(&id, &[]);
    let word = if ViewMode::in_use() == ViewMode::Board && word != id { &word } else { verb };
    paint(COMMAND, format_args!("`{word}{rest}`"))
}

pub fn painted_span(Span { text, meaning }: &Span) -> String {
    match *meaning {
        Meaning::Plain => text.clone(),
        Meaning::Command => painted_command(text),
        Meaning::Seat(colour) => paint(seat_style(colour), text),
        Meaning::Thrown { .. } | Meaning::Strong => paint(BOLD, text),
        Meaning::Faint => paint(DIM, text),
        Meaning::Good => paint(GOOD, text),
        Meaning::Bad => paint(BAD, text),
        Meaning::Notice => paint(NOTICE, text),
    }
}

/// Markup in the terminal's colours.
pub fn painted(markup: &Markup) -> String {
    markup.spans().iter().map(painted_span).collect()
}

/// Prints markup as a paragraph.
pub fn tell(markup: &Markup) {
    wrapped("", "", &painted(markup));
}

/// Colours what stands between backticks, which is something to type.
pub fn with_commands(text: &str) -> String {
    let last = text.matches('`').count();
    let part = |(index, part)| match index % 2 {
        1 if index == last => format!("`{part}"),
        1 => painted_command(part),
        _ => String::from(part),
    };
    text.split('`').enumerate().map(part).collect()
}

pub fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(display_width(text))))
}

pub fn centred(text: &str, width: usize) -> String {
    padded(&format!("{}{text}", " ".repeat(width.saturating_sub(display_width(text)) / 2)), width)
}

/// Prints rows in columns: the first to the left, the others to the right. The first row is the heading.
pub fn columns(rows: &[Vec<String>]) {
    let first_width = rows.iter().map(|row| display_width(&row[0])).max().unwrap_or(0);
    let mut table = TabWriter::new(Vec::new()).alignment(Alignment::Right).padding(3).ansi(true);
    for row in rows {
        // Writing to memory cannot fail.
        _ = writeln!(table, "{}\t{}\t", padded(&row[0], first_width), row[1..].join("\t"));
    }
    let text = table.into_inner().unwrap_or_default();
    for (index, row) in String::from_utf8_lossy(&text).lines().map(str::trim_end).enumerate() {
        say!("  {}", if index == 0 { paint(BOLD, row) } else { row.into() });
    }
}

/// Prints [`columns`], or where they would not line up, each row as a list.
pub fn table(rows: &[Vec<String>]) {
    if language::in_use().lines_up() && ViewMode::in_use() == ViewMode::Plain {
        return columns(rows);
    }
    for row in &rows[1..] {
        let cells = rows[0].iter().zip(row).skip(1).filter(|(_, cell)| !cell.is_empty());
        let cells =
            joined(cells.map(|(heading, cell)| format!("{heading} {cell}").trim_start().to_owned()), ", ");
        wrapped("  ", "    ", &format!("{}: {cells}", row[0]));
    }
}

/// The text as one word of a shell command.
pub fn shell_word(text: &str) -> String {
    Shell::NATIVE.quote(text)
}
