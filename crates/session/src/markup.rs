//! Text in which each part has a meaning. A front end decides how each meaning looks.

use std::fmt;

use thayam_core::dice::{Scores, Throw};
use thayam_core::text::capitalised;

/// What a part of a text is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    /// Ordinary words.
    Plain,
    /// Something to type. A message has it between backticks.
    Command,
    /// A seat's name, with the number of the seat's colour, from 0.
    Seat(usize),
    /// A throw as it falls. Where it has no `faces`, `variety` picks among the ways in which the dice can show it.
    #[allow(missing_docs)]
    Thrown { throw: Throw, faces: Scores, variety: usize },
    /// A figure or a heading that should stand out.
    Strong,
    /// Something that matters less.
    Faint,
    /// A gain for the mover.
    Good,
    /// A cut.
    Bad,
    /// A warning.
    Notice,
}

/// Some text with one meaning.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    /// The words.
    pub text: String,
    /// What they are.
    pub meaning: Meaning,
}

/// A line of text, as spans. It displays with backticks round its commands.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Markup(Vec<Span>);

impl Markup {
    /// Text with one meaning.
    pub fn new(meaning: Meaning, text: impl fmt::Display) -> Self {
        let mut markup = Self::default();
        markup.push(meaning, &text.to_string());
        markup
    }

    /// The text of a message, in which backticks mark the commands.
    pub fn parse(message: &str) -> Self {
        crate::language::parse(message, &[])
    }

    /// The parts, with a separator between them.
    pub fn join(parts: impl IntoIterator<Item = Self>, separator: &str) -> Self {
        let mut whole = Self::default();
        for (index, part) in parts.into_iter().enumerate() {
            if index > 0 {
                whole.push(Meaning::Plain, separator);
            }
            whole.append(part);
        }
        whole
    }

    /// Its parts, in order.
    pub fn spans(&self) -> &[Span] {
        &self.0
    }

    /// Whether it has no text.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Adds text at the end.
    pub fn push(&mut self, meaning: Meaning, text: &str) {
        match self.0.last_mut() {
            _ if text.is_empty() => {}
            Some(last) if last.meaning == meaning => last.text.push_str(text),
            _ => self.0.push(Span { text: text.into(), meaning }),
        }
    }

    /// Adds markup at the end.
    pub fn append(&mut self, other: Self) {
        for span in other.0 {
            self.push(span.meaning, &span.text);
        }
    }

    /// Gives a meaning to the words that have none.
    pub fn marked(self, meaning: Meaning) -> Self {
        let mut marked = Self::default();
        for span in self.0 {
            marked.push(if span.meaning == Meaning::Plain { meaning } else { span.meaning }, &span.text);
        }
        marked
    }

    /// The same with its first letter in capitals.
    pub fn capitalised(mut self) -> Self {
        if let Some(first) = self.0.first_mut() {
            first.text = capitalised(&first.text);
        }
        self
    }

    /// The words alone, for a front end where nothing is typed.
    pub fn plain(&self) -> String {
        self.0.iter().map(|span| span.text.as_str()).collect()
    }
}

impl From<String> for Markup {
    fn from(text: String) -> Self {
        Self::new(Meaning::Plain, text)
    }
}

impl fmt::Display for Markup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for Span { text, meaning } in &self.0 {
            match meaning {
                Meaning::Command => write!(f, "`{text}`")?,
                _ => f.write_str(text)?,
            }
        }
        Ok(())
    }
}

/// One paragraph of an account of play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Paragraph {
    /// It stands by itself.
    Sentence(Markup),
    /// It opens the details and items that follow, as a roll opens a turn.
    Lead(Markup),
    /// It belongs under the last lead.
    Detail(Markup),
    /// A detail with a short label, such as the throw that a move spends.
    #[allow(missing_docs)]
    Item { label: Markup, text: Markup },
}

impl Paragraph {
    /// The words alone.
    pub fn plain(&self) -> String {
        match self {
            Self::Sentence(text) | Self::Lead(text) | Self::Detail(text) => text.plain(),
            Self::Item { label, text } => format!("{}  {}", label.plain(), text.plain()),
        }
    }
}
