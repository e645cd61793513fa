//! A sentence that can be translated: a stable kind, named arguments, and its English.
//!
//! The English stands beside the code that says it, in [`message!`](crate::message!). A front end
//! looks other languages up by the kind.

use std::fmt::Display;

use crate::text::{grouped, nearest, printable, shortened};

/// Makes a [`Message`](crate::message::Message) from its kind, its English and its arguments.
///
/// ```
/// let seat = 3;
/// let message = thayam_core::message!("no-seat", "there is no seat {seat} of {seats}", seat, seats = 2);
/// assert_eq!(message.english(), "there is no seat 3 of 2");
/// ```
#[macro_export]
macro_rules! message {
    ($kind:literal, $english:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        // This compiles only if the English uses each argument, and no other.
        _ = format_args!(concat!($english) $(, $name = "")*);
        $crate::message::Message::new($kind, $english, vec![$((
            stringify!($name),
            $crate::message::ToMessageArgument::to_argument(&$crate::message!(@value $name $($value)?)),
        )),*])
    }};
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

/// A sentence, or a part of one, with a kind by which it can be translated. It never holds terminal control codes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    kind: &'static str,
    /// The English, with `{name}` for an argument and `{{` for a brace.
    template: &'static str,
    arguments: Vec<(&'static str, MessageArgument)>,
}

/// What fills a gap in a message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MessageArgument {
    /// A name, a number or a user's words, which are the same in every language.
    Text(String),
    /// Words that are translated too.
    Message(Message),
}

/// A value that can be an argument: a message, or anything that prints.
#[doc(hidden)]
pub trait ToMessageArgument {
    fn to_argument(&self) -> MessageArgument;
}

impl<T: Display + ?Sized> ToMessageArgument for T {
    fn to_argument(&self) -> MessageArgument {
        MessageArgument::Text(printable(&self.to_string()))
    }
}

impl ToMessageArgument for Message {
    fn to_argument(&self) -> MessageArgument {
        MessageArgument::Message(self.clone())
    }
}

impl ToMessageArgument for &Message {
    fn to_argument(&self) -> MessageArgument {
        Message::to_argument(self)
    }
}

impl ToMessageArgument for MessageArgument {
    fn to_argument(&self) -> MessageArgument {
        self.clone()
    }
}

impl ToMessageArgument for &MessageArgument {
    fn to_argument(&self) -> MessageArgument {
        MessageArgument::to_argument(self)
    }
}

impl Message {
    #[doc(hidden)]
    pub fn new(
        kind: &'static str,
        template: &'static str,
        arguments: Vec<(&'static str, MessageArgument)>,
    ) -> Self {
        Self { kind, template, arguments }
    }

    /// Its id, which stays the same when its words change.
    pub fn kind(&self) -> &'static str {
        self.kind
    }

    /// Its arguments, by name.
    pub fn arguments(&self) -> &[(&'static str, MessageArgument)] {
        &self.arguments
    }

    /// The argument with this name.
    pub fn argument(&self, name: &str) -> Option<&MessageArgument> {
        self.arguments.iter().find(|(known, _)| *known == name).map(|(_, argument)| argument)
    }

    /// The message in English.
    pub fn english(&self) -> String {
        let mut english = String::new();
        let mut rest = self.template;
        while let Some(brace) = rest.find(['{', '}']) {
            english += &rest[..brace];
            rest = &rest[brace..];
            if rest.starts_with("{{") || rest.starts_with("}}") {
                english += &rest[..1];
                rest = &rest[2..];
                continue;
            }
            let (name, after) = rest[1..].split_once('}').unwrap_or_default();
            match self.argument(name) {
                Some(MessageArgument::Text(text)) => english += text,
                Some(MessageArgument::Message(message)) => english += &message.english(),
                None => {}
            }
            rest = after;
        }
        english + rest
    }

    /// The same if its English has at most so many characters, or else the start of its English.
    #[doc(hidden)]
    pub fn shortened(self, longest: usize) -> Self {
        let english = self.english();
        if english.chars().count() <= longest { self } else { shortened(&english, longest).into() }
    }

    /// Passes each message within it, and then itself, through a change.
    pub(crate) fn replace(&mut self, change: &dyn Fn(&Self) -> Option<Self>) {
        for (_, argument) in &mut self.arguments {
            if let MessageArgument::Message(inner) = argument {
                inner.replace(change);
            }
        }
        if let Some(changed) = change(self) {
            *self = changed;
        }
    }

    /// A copy with each of its own text arguments changed.
    pub(crate) fn with_texts(&self, change: impl Fn(&str) -> String) -> Self {
        let mut message = self.clone();
        for (_, argument) in &mut message.arguments {
            if let MessageArgument::Text(text) = argument {
                *text = change(text);
            }
        }
        message
    }
}

/// Text that is the same in every language, or that has no translation.
impl<T: AsRef<str>> From<T> for Message {
    fn from(text: T) -> Self {
        message!("text", "{text}", text = text.as_ref())
    }
}

/// "a, b and c".
pub fn all_of(items: impl IntoIterator<Item = impl ToMessageArgument>) -> MessageArgument {
    list(items, |others, last| message!("list-and", "{others} and {last}", others, last))
}

/// "a, b or c".
pub fn one_of(items: impl IntoIterator<Item = impl ToMessageArgument>) -> MessageArgument {
    list(items, |others, last| message!("list-or", "{others} or {last}", others, last))
}

fn list(
    items: impl IntoIterator<Item = impl ToMessageArgument>,
    join: fn(MessageArgument, MessageArgument) -> Message,
) -> MessageArgument {
    let mut items: Vec<MessageArgument> = items.into_iter().map(|item| item.to_argument()).collect();
    let Some(last) = items.pop() else { return MessageArgument::Message(message!("list-empty", "nothing")) };
    let with_comma = |others, last| match (others, last) {
        (MessageArgument::Text(others), MessageArgument::Text(last)) => {
            MessageArgument::Text(format!("{others}, {last}"))
        }
        (others, last) => MessageArgument::Message(message!("list-comma", "{others}, {last}", others, last)),
    };
    match items.into_iter().reduce(with_comma) {
        Some(others) => MessageArgument::Message(join(others, last)),
        None => last,
    }
}

/// "1 piece", "6 pieces".
pub fn pieces(count: usize) -> Message {
    match count {
        1 => message!("one-piece", "1 piece"),
        _ => message!("pieces", "{count} pieces", count = grouped(count as u64)),
    }
}

/// "a 4", "an 8×3": a thing whose name starts with this number, up to 79.
pub fn with_article(number: usize, thing: impl Display) -> Message {
    match number {
        8 | 11 | 18 => message!("an", "an {thing}", thing),
        _ => message!("a", "a {thing}", thing),
    }
}

#[doc(hidden)]
pub fn did_you_mean(meant: &str) -> Message {
    message!("did-you-mean", "did you mean `{meant}`?", meant)
}

/// A suggestion for an unknown word, or else the words that are known.
pub fn suggestion(word: &str, known: &[&str]) -> Message {
    match nearest(word, known.iter().copied()) {
        Some(meant) => did_you_mean(meant),
        None => message!("use-one-of", "use {known}", known = one_of(known)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_argument_is_never_read_as_a_template_or_a_control_code() {
        let message = message!("test", "{{ {one} }} {two}", one = "{two}\u{1b}", two = one_of([1, 2, 3]));
        assert_eq!(message.english(), "{ {two}\u{fffd} } 1, 2 or 3");
    }
}
