//! The one error type: a cause, a location and a way out.
//!
//! Each part is a [`Message`], so a front end can translate it, or put its own advice in its place.

use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use crate::message;
use crate::message::{Message, ToMessageArgument};

/// Makes a [`Problem`](crate::problem::Problem) whose cause is this [`message!`](crate::message!).
#[macro_export]
macro_rules! problem {
    ($($message:tt)+) => { $crate::problem::Problem::from($crate::message!($($message)+)) };
}

/// Something wrong with a file, a script or a value. It prints as its location,
/// its cause and its remedy, and never holds terminal control codes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    cause: Message,
    english_cause: String,
    location: Option<Location>,
    notes: Vec<ProblemNote>,
    blame: Blame,
}

/// A line under a problem's cause.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ProblemNote {
    /// A way out.
    Help(Message),
    /// What else was so, such as the position.
    Context(Message),
}

/// Who or what a problem is down to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blame {
    /// A file, a script or a value.
    Input,
    /// The way in which the program was called.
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
pub enum Location {
    /// In a rules file, a script or a save.
    File(FileSpan),
    /// In a value that was given on its own, such as the setting `board.size=7`. The message names it.
    Value(Message),
}

/// A stretch of one line of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileSpan {
    /// The file's name.
    pub file: String,
    /// Counted from 1.
    pub line: usize,
    /// Counted from 1, in characters.
    pub column: usize,
    /// In characters.
    pub length: usize,
    pub(crate) excerpt: Option<Excerpt>,
}

/// The line at fault, or as much of it as is worth showing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Excerpt {
    pub line: usize,
    pub text: String,
    /// The bytes of `text` to point at.
    pub fault: Range<usize>,
}

/// Puts a message into the words of some language.
pub type Wording<'a> = &'a dyn Fn(&Message) -> String;

impl From<Message> for Problem {
    fn from(cause: Message) -> Self {
        let english_cause = cause.english();
        Self(Box::new(Details {
            cause,
            english_cause,
            location: None,
            notes: Vec::new(),
            blame: Blame::Input,
        }))
    }
}

impl Problem {
    /// A problem with this cause. A `Player` that cannot go on returns one.
    pub fn new(cause: impl AsRef<str>) -> Self {
        Message::from(cause).into()
    }

    /// What went wrong, without the location or the remedy.
    pub fn cause(&self) -> &str {
        &self.0.english_cause
    }

    /// The stable id of its cause, such as `unknown-key`. One made by [`new`](Self::new) has `text`.
    pub fn kind(&self) -> &'static str {
        self.0.cause.kind()
    }

    /// Its cause, with the arguments.
    pub fn message(&self) -> &Message {
        &self.0.cause
    }

    /// Where it lies, if that is known.
    pub fn location(&self) -> Option<&Location> {
        self.0.location.as_ref()
    }

    /// Its first way out.
    pub fn help_message(&self) -> Option<&Message> {
        self.0.notes.iter().find_map(|note| match note {
            ProblemNote::Help(remedy) => Some(remedy),
            ProblemNote::Context(_) => None,
        })
    }

    /// Its first way out, in English.
    pub fn remedy(&self) -> Option<String> {
        self.help_message().map(Message::english)
    }

    /// The file and the line that it points at, if it does.
    pub fn line(&self) -> Option<(&str, usize)> {
        match self.location()? {
            Location::File(span) => Some((&span.file, span.line)),
            Location::Value(_) => None,
        }
    }

    /// Its location and its cause, on one line.
    pub fn headline(&self) -> String {
        self.headline_in(&Message::english)
    }

    /// The lines under its cause, in English.
    pub fn notes(&self) -> Vec<String> {
        self.notes_in(&Message::english)
    }

    /// Adds a way out.
    pub fn help(mut self, remedy: impl Into<Message>) -> Self {
        self.0.notes.push(ProblemNote::Help(remedy.into()));
        self
    }

    /// Who or what it is down to.
    pub fn blame(&self) -> Blame {
        self.0.blame
    }
}

#[doc(hidden)]
impl Problem {
    /// Its location and its cause, in any language.
    pub fn headline_in(&self, wording: Wording<'_>) -> String {
        let cause = wording(self.message());
        match self.location() {
            Some(Location::File(FileSpan { file, line, column, .. })) => {
                format!("{file}:{line}:{column}: {cause}")
            }
            Some(Location::Value(name)) => format!("{}: {cause}", wording(name)),
            None => cause,
        }
    }

    /// The lines under its cause, in any language.
    pub fn notes_in(&self, wording: Wording<'_>) -> Vec<String> {
        let worded = |note: &ProblemNote| match note {
            ProblemNote::Help(remedy) => wording(&message!("help", "help: {remedy}", remedy)),
            ProblemNote::Context(context) => wording(context),
        };
        self.0.notes.iter().map(worded).collect()
    }

    /// All of it, as it prints, in any language.
    pub fn text_in(&self, wording: Wording<'_>) -> String {
        let mut lines = vec![self.headline_in(wording)];
        if let Some(Location::File(FileSpan { excerpt: Some(excerpt), .. })) = self.location() {
            lines.push(excerpt.to_string());
        }
        lines.extend(self.notes_in(wording).iter().map(|note| format!("  {note}")));
        lines.join("\n")
    }

    pub fn at(mut self, location: Location) -> Self {
        self.0.location = Some(location);
        self
    }

    /// Says first what the problem is with.
    pub fn prefixed(mut self, subject: impl ToMessageArgument) -> Self {
        self.0.cause = message!("about", "{subject}: {cause}", subject, cause = self.0.cause);
        self.0.english_cause = self.0.cause.english();
        self
    }

    /// Puts other messages in the place of some, however deep they lie. So a front end gives its own advice.
    pub fn replacing(mut self, change: impl Fn(&Message) -> Option<Message>) -> Self {
        self.0.cause.replace(&change);
        self.0.english_cause = self.0.cause.english();
        if let Some(Location::Value(name)) = &mut self.0.location {
            name.replace(&change);
        }
        for ProblemNote::Help(message) | ProblemNote::Context(message) in &mut self.0.notes {
            message.replace(&change);
        }
        self
    }

    /// Passes each name and other text that it quotes through a change.
    pub(crate) fn reworded(self, change: impl Fn(&str) -> String) -> Self {
        self.replacing(|message| Some(message.with_texts(&change)))
    }

    /// Adds a line such as `position: 7/12:2`.
    pub fn note(mut self, label: impl ToMessageArgument, note: impl ToMessageArgument) -> Self {
        self.0.notes.push(ProblemNote::Context(message!("note", "{label}: {note}", label, note)));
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

    /// Whether the player that was being asked has to answer for it.
    pub(crate) fn is_players_own(&self) -> bool {
        !matches!(self.0.blame, Blame::Hook | Blame::System | Blame::Interrupt)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text_in(&Message::english))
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
