//! The one error type: a cause, a place and a way out.

use std::fmt;

use crate::text::printable;

/// Something wrong with a file, a script or a value. It prints as its place,
/// its cause and its remedy, and never holds terminal control codes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    cause: String,
    place: Option<Location>,
    notes: Vec<String>,
    kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Fault,
    /// The command line is at fault, not a file.
    Usage,
    /// A script ran into a limit of the sandbox.
    Limit,
    /// A house rule's script failed, which is no player's fault.
    Hook,
}

/// Where a problem lies.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Location {
    /// `file:line:column`, or the flag that holds the value.
    pub label: String,
    /// The offending line, and carets under the offending part.
    pub excerpt: Option<(String, String)>,
}

impl Problem {
    pub(crate) fn new(cause: impl AsRef<str>) -> Self {
        Self(Box::new(Details {
            cause: printable(cause.as_ref()),
            place: None,
            notes: Vec::new(),
            kind: Kind::Fault,
        }))
    }

    pub(crate) fn at(mut self, place: Location) -> Self {
        self.0.place = Some(place);
        self
    }

    /// Says first what the problem is with.
    pub(crate) fn prefixed(mut self, subject: &str) -> Self {
        self.0.cause = format!("{}: {}", printable(subject), self.0.cause);
        self
    }

    pub(crate) fn help(self, remedy: impl AsRef<str>) -> Self {
        self.note("help", remedy)
    }

    pub(crate) fn note(mut self, label: &str, note: impl AsRef<str>) -> Self {
        self.0.notes.push(format!("{label}: {}", printable(note.as_ref())));
        self
    }

    pub(crate) fn of_kind(mut self, kind: Kind) -> Self {
        self.0.kind = kind;
        self
    }

    pub(crate) fn usage(self) -> Self {
        self.of_kind(Kind::Usage)
    }

    pub(crate) fn has_place(&self) -> bool {
        self.0.place.is_some()
    }

    pub(crate) fn kind(&self) -> Kind {
        self.0.kind
    }

    /// What went wrong, without the place or the remedy.
    pub fn cause(&self) -> &str {
        &self.0.cause
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Details { cause, place, notes, .. } = &*self.0;
        if let Some(place) = place {
            write!(f, "{}: ", printable(&place.label))?;
        }
        f.write_str(cause)?;
        if let Some((line, carets)) = place.as_ref().and_then(|place| place.excerpt.as_ref()) {
            write!(f, "\n  | {line}\n  | {carets}")?;
        }
        notes.iter().try_for_each(|note| write!(f, "\n  {note}"))
    }
}

impl std::error::Error for Problem {}
