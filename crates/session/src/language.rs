//! The languages, and their messages. `locales/` has the Fluent files.

use std::fmt::Display;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_langneg::{
    NegotiationStrategy, convert_vec_str_to_langids_lossy, negotiate_languages, parse_accepted_languages,
};
use fluent_syntax::ast::Entry;
use thayam_core::board::{Seat, Square, Step};
use thayam_core::dice::Throw;
use thayam_core::text::joined;

use crate::markup::{Markup, Meaning};

/// Each language's code, and its messages.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));
/// Stands for a markup argument while Fluent, which knows only strings, formats a message.
const PLACEHOLDER: char = '\0';

// The files are parsed once, when they are first needed.
static RESOURCES: [OnceLock<FluentResource>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];
static BUNDLES: [OnceLock<FluentBundle<&FluentResource>>; FILES.len()] =
    [const { OnceLock::new() }; FILES.len()];

/// A message as a `String`: `msg!(language, "refused-no-piece", square = on)`.
#[macro_export]
macro_rules! msg {
    ($language:expr, $id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $language.message($id, &[$((stringify!($name), $crate::language::ToArgument::to_argument(&$value))),*])
    };
}

/// A message as [`Markup`]. Its arguments keep their meanings, and what it has in backticks is a command.
#[macro_export]
macro_rules! markup {
    ($language:expr, $id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $language.markup($id, &[$((stringify!($name), $crate::language::ToArgument::to_argument(&$value))),*])
    };
}

/// One of the languages in which the game can be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Language(usize);

impl Language {
    /// The language in which every message exists.
    pub const ENGLISH: Self = {
        let mut index = 0;
        while !matches!(FILES[index].0.as_bytes(), b"en") {
            index += 1;
        }
        Self(index)
    };

    /// Every language that has a file.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..FILES.len()).map(Self)
    }

    /// By a code such as `ta` or `ta_IN.UTF-8`, or by a name such as `Tamil`.
    pub fn find(word: &str) -> Option<Self> {
        let word = word.trim().to_lowercase();
        let code = word.split(['-', '_', '.']).next()?;
        let is_named = |language: &Self| {
            [language.name(), language.message("language-in-english", &[])]
                .iter()
                .any(|name| name.to_lowercase() == word)
        };
        Self::all().find(|language| language.code() == code).or_else(|| Self::all().find(is_named))
    }

    /// The id of every message.
    pub fn ids() -> impl Iterator<Item = &'static str> {
        Self::ENGLISH.resource().entries().filter_map(|entry| match entry {
            Entry::Message(message) => Some(message.id.name),
            _ => None,
        })
    }

    /// The first that there is a file for, of a list such as `kn-IN,ta`.
    pub fn negotiate(wanted: &str) -> Option<Self> {
        let wanted = parse_accepted_languages(wanted);
        let offered = convert_vec_str_to_langids_lossy(Self::all().map(Self::code));
        let matches = negotiate_languages(&wanted, &offered, None, NegotiationStrategy::Filtering);
        Self::find(matches.first()?.language.as_str())
    }

    /// Its code, such as `ta`.
    pub fn code(self) -> &'static str {
        FILES[self.0].0
    }

    /// What it calls itself.
    pub fn name(self) -> String {
        self.message("language", &[])
    }

    /// Whether terminals agree on the width of its letters, so that columns may follow them.
    pub fn lines_up(self) -> bool {
        self.name().is_ascii()
    }

    fn resource(self) -> &'static FluentResource {
        // A test finds what does not parse. The rest of the file is still good.
        let parse = || FluentResource::try_new(FILES[self.0].1.into()).unwrap_or_else(|(sound, _)| sound);
        RESOURCES[self.0].get_or_init(parse)
    }

    fn bundle(self) -> &'static FluentBundle<&'static FluentResource> {
        BUNDLES[self.0].get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(vec![self.code().parse().unwrap_or_default()]);
            // Terminals show the isolating marks as blanks or boxes.
            bundle.set_use_isolating(false);
            bundle.add_resource_overriding(self.resource());
            bundle
        })
    }

    /// The message with this id. What a language lacks is said in English.
    pub fn message(self, id: &str, arguments: &[(&str, Argument)]) -> String {
        self.format(id, arguments, |_, markup| markup.to_string())
    }

    /// The same as markup.
    pub fn markup(self, id: &str, arguments: &[(&str, Argument)]) -> Markup {
        let text = self.format(id, arguments, |index, _| format!("{PLACEHOLDER}{index}{PLACEHOLDER}"));
        parse(&text, arguments)
    }

    /// `stand_in` gives the string for a markup argument, from its index.
    fn format(
        self,
        id: &str,
        arguments: &[(&str, Argument)],
        stand_in: impl Fn(usize, &Markup) -> String,
    ) -> String {
        let mut values = FluentArgs::new();
        for (index, (name, argument)) in arguments.iter().enumerate() {
            let value: FluentValue<'_> = match argument {
                Argument::Number(number) => (*number).into(),
                Argument::Text(text) => text.replace(PLACEHOLDER, "\u{fffd}").into(),
                Argument::Markup(markup) => stand_in(index, markup).into(),
            };
            values.set(*name, value);
        }
        for language in [self, Self::ENGLISH] {
            let bundle = language.bundle();
            if let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) {
                return bundle.format_pattern(pattern, Some(&values), &mut Vec::new()).into_owned();
            }
        }
        id.into()
    }

    /// "a, b and c".
    pub fn all_of(self, items: impl IntoIterator<Item = impl Display>) -> String {
        self.list(items, |others, last| msg!(self, "list-and", others = others, last = last))
    }

    /// "a, b or c".
    pub fn one_of(self, items: impl IntoIterator<Item = impl Display>) -> String {
        self.list(items, |others, last| msg!(self, "list-or", others = others, last = last))
    }

    fn list(
        self,
        items: impl IntoIterator<Item = impl Display>,
        join: impl Fn(String, String) -> String,
    ) -> String {
        let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
        match items.pop() {
            Some(last) if items.is_empty() => last,
            Some(last) => join(joined(items, ", "), last),
            None => msg!(self, "list-empty"),
        }
    }
}

/// Finds the commands and the placeholders in a formatted message.
pub(crate) fn parse(text: &str, arguments: &[(&str, Argument)]) -> Markup {
    let backticks = text.matches('`').count();
    let mut markup = Markup::default();
    for (index, part) in text.split('`').enumerate() {
        let part = with_arguments(part, arguments);
        if index % 2 == 0 {
            markup.append(part);
        } else if index < backticks && !part.is_empty() {
            markup.push(Meaning::Command, &part.plain());
        } else {
            // These backticks hold no command, so they stay as they are.
            markup.push(Meaning::Plain, if index < backticks { "``" } else { "`" });
            markup.append(part);
        }
    }
    markup
}

/// Puts the markup arguments back in place of their placeholders.
fn with_arguments(text: &str, arguments: &[(&str, Argument)]) -> Markup {
    let mut markup = Markup::default();
    for (position, part) in text.split(PLACEHOLDER).enumerate() {
        if position % 2 == 0 {
            markup.push(Meaning::Plain, part);
        } else if let Ok(index) = part.parse::<usize>()
            && let Some((_, Argument::Markup(argument))) = arguments.get(index)
        {
            markup.append(argument.clone());
        }
    }
    markup
}

/// What a message can be told.
#[derive(Clone, Debug)]
pub enum Argument {
    /// It can choose between plurals.
    Number(usize),
    /// It can choose between variants. A `bool` is `yes` or `no`.
    Text(String),
    /// It keeps its meanings in the message.
    Markup(Markup),
}

/// A value that a message can be told.
pub trait ToArgument {
    /// The value as an argument.
    fn to_argument(&self) -> Argument;
}

macro_rules! to_argument {
    ($($kind:ty: $convert:expr;)+) => {
        $(impl ToArgument for $kind {
            fn to_argument(&self) -> Argument {
                let convert: fn(&Self) -> Argument = $convert;
                convert(self)
            }
        })+
    };
}

to_argument! {
    str: |text| Argument::Text(text.into());
    String: |text| Argument::Text(text.clone());
    Markup: |markup| Argument::Markup(markup.clone());
    bool: |&yes| Argument::Text(if yes { "yes" } else { "no" }.into());
    usize: |&number| Argument::Number(number);
    u8: |&number| Argument::Number(number.into());
    Throw: |throw| match usize::try_from(throw.steps()) {
        Ok(value) => Argument::Number(value),
        Err(_) => Argument::Text(throw.to_string()),
    };
    Step: |step| Argument::Number(step.number());
    Seat: |seat| Argument::Number(seat.number());
    Square: |square| Argument::Text(square.to_string());
}

impl<T: ToArgument + ?Sized> ToArgument for &T {
    fn to_argument(&self) -> Argument {
        T::to_argument(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_language_that_has_a_file_is_chosen() {
        let chosen = |wanted| Language::negotiate(wanted).map(Language::code);
        assert_eq!(chosen("xx-IN,ta-IN;q=0.9,en;q=0.8"), Some("ta"));
        assert_eq!(chosen("en-GB,ta"), Some("en"));
        assert_eq!([chosen("xx"), chosen(""), chosen("*")], [None; 3]);
    }

    #[test]
    fn markup_keeps_the_meanings_of_its_arguments_and_finds_commands() {
        let whose = Markup::new(Meaning::Seat(1), "`A\0`");
        let said = markup!(Language::ENGLISH, "guide-earned-throw", whose = whose);
        let meanings: Vec<Meaning> = said.spans().iter().map(|span| span.meaning).collect();
        assert_eq!(meanings, [Meaning::Seat(1), Meaning::Plain, Meaning::Command, Meaning::Plain]);
        assert_eq!(said.to_string(), msg!(Language::ENGLISH, "guide-earned-throw", whose = whose));
        assert!(said.plain().starts_with("`A\0` turn") && said.plain().ends_with(": roll, or just Enter."));
    }
}
