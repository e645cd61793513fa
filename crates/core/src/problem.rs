//! The one error type: a cause, a location and a way out.
//!
//! A problem speaks to whoever wrote the file, the script or the program. What a player is
//! told during a game is typed, and is put into words by the front end.

use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use crate::text::printable;

/// Something wrong with a file, a script or a value. It prints as its location,
/// its cause and its remedy, and never holds terminal control codes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    cause: String,
    location: Option<Location>,
    notes: Vec<String>,
    blame: Blame,
}

/// Who or what a problem is down to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blame {
    /// A file, a script or a value.
    Input,
    /// The command line.
    Usage,
    /// A script that ran into a limit of the sandbox.
    Limit,
    /// A house rule's script, which is no player's fault.
    Hook,
    /// This program or its system, as when it runs out of open files. That is no player's fault either.
    System,
    /// Nothing is wrong: the work was told to stop.
    Interrupt,
}

/// Where a problem lies.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Location {
    /// `file:line:column`, or the flag that holds the value.
    pub label: String,
    pub excerpt: Option<Excerpt>,
}

/// The line at fault, or as much of it as is worth showing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    pub line: usize,
    pub text: String,
    /// The bytes of `text` to point at.
    pub fault: Range<usize>,
}

impl Problem {
    /// A problem with this cause. A [`Player`](crate::referee::Player) that cannot go on returns one.
    pub fn new(cause: impl AsRef<str>) -> Self {
        let cause = printable(cause.as_ref());
        Self(Box::new(Details { cause, location: None, notes: Vec::new(), blame: Blame::Input }))
    }

    /// What went wrong, without the location or the remedy.
    pub fn cause(&self) -> &str {
        &self.0.cause
    }

    pub fn remedy(&self) -> Option<&str> {
        self.0.notes.iter().find_map(|note| note.strip_prefix("help: "))
    }

    /// The file and the line that it points at, if it does.
    pub fn line(&self) -> Option<(&str, usize)> {
        let (before, _column) = self.0.location.as_ref()?.label.rsplit_once(':')?;
        let (file, line) = before.rsplit_once(':')?;
        Some((file, line.parse().ok()?))
    }

    pub fn notes(&self) -> &[String] {
        &self.0.notes
    }

    /// Its location and its cause, on one line.
    pub fn headline(&self) -> String {
        let place = self.0.location.as_ref().map(|location| format!("{}: ", printable(&location.label)));
        place.unwrap_or_default() + self.cause()
    }

    pub fn at(mut self, location: Location) -> Self {
        self.0.location = Some(location);
        self
    }

    /// Says first what the problem is with.
    pub fn prefixed(mut self, subject: &str) -> Self {
        self.0.cause = format!("{}: {}", printable(subject), self.0.cause);
        self
    }

    /// Passes the cause and each note through a change of wording.
    pub(crate) fn reworded(mut self, change: impl Fn(&str) -> String) -> Self {
        self.0.cause = change(&self.0.cause);
        self.0.notes.iter_mut().for_each(|note| *note = change(note));
        self
    }

    pub fn help(self, remedy: impl AsRef<str>) -> Self {
        self.note("help", remedy)
    }

    pub fn note(mut self, label: &str, note: impl AsRef<str>) -> Self {
        self.0.notes.push(format!("{label}: {}", printable(note.as_ref())));
        self
    }

    pub fn blaming(mut self, blame: Blame) -> Self {
        self.0.blame = blame;
        self
    }

    pub fn usage(self) -> Self {
        self.blaming(Blame::Usage)
    }

    pub fn is_located(&self) -> bool {
        self.0.location.is_some()
    }

    pub fn blame(&self) -> Blame {
        self.0.blame
    }

    /// Whether the player that was being asked has to answer for it.
    pub(crate) fn is_players_own(&self) -> bool {
        !matches!(self.0.blame, Blame::Hook | Blame::System | Blame::Interrupt)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Details { location, notes, .. } = &*self.0;
        f.write_str(&self.headline())?;
        if let Some(excerpt) = location.as_ref().and_then(|location| location.excerpt.as_ref()) {
            write!(f, "\n{excerpt}")?;
        }
        notes.iter().try_for_each(|note| write!(f, "\n  {note}"))
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let carets = AnnotationKind::Primary.span(self.fault.clone());
        let snippet = Snippet::source(&self.text).line_start(self.line).annotation(carets);
        f.write_str(&Renderer::plain().render(&[Group::with_level(Level::ERROR).element(snippet)]))
    }
}

impl std::error::Error for Problem {}
