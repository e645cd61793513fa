//! Every sentence of play, in the player's language. `locales/` has one Fluent file for each.

use std::cell::Cell;
use std::fmt::Display;
use std::sync::OnceLock;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_langneg::{
    NegotiationStrategy, convert_vec_str_to_langids_lossy, negotiate_languages, parse_accepted_languages,
};
use fluent_syntax::ast::Entry;
use thayam_core::board::{Seat, Square, Step};
use thayam_core::dice::Throw;
use thayam_core::text::joined;

/// Each language's code, and its file.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));

static RESOURCES: [OnceLock<FluentResource>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];
static BUNDLES: [OnceLock<FluentBundle<&FluentResource>>; FILES.len()] =
    [const { OnceLock::new() }; FILES.len()];
static IN_USE: AtomicUsize = AtomicUsize::new(Language::ENGLISH.0);

thread_local! {
    static IN_USE_HERE: Cell<Option<Language>> = const { Cell::new(None) };
}

/// A message in the language in use: `msg!("blocked", throw = throw, square = on)`.
macro_rules! msg {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::cli::language::Language::in_use()
            .message($id, &[$((stringify!($name), $crate::cli::language::Detail::value(&$value))),*])
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language(usize);

impl Language {
    pub const ENGLISH: Self = {
        let mut index = 0;
        while !matches!(FILES[index].0.as_bytes(), b"en") {
            index += 1;
        }
        Self(index)
    };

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

    /// The first of the system's languages that there is a file for.
    pub fn of_locale() -> Option<Self> {
        // The C locale asks for no translation, whatever follows it.
        let locales = system_locales().into_iter().take_while(|locale| locale != "C" && locale != "POSIX");
        Self::negotiate(&joined(locales, ","))
    }

    pub fn in_use() -> Self {
        IN_USE_HERE.get().unwrap_or_else(|| Self(IN_USE.load(Relaxed)))
    }

    /// Has this language in use for one job, on this thread alone.
    pub fn during<T>(self, job: impl FnOnce() -> T) -> T {
        let outer = IN_USE_HERE.replace(Some(self));
        let result = job();
        IN_USE_HERE.set(outer);
        result
    }

    pub fn put_in_use(self) {
        IN_USE.store(self.0, Relaxed);
    }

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

    /// What a language lacks is said in English.
    pub fn message(self, id: &str, details: &[(&str, FluentValue<'_>)]) -> String {
        let details: FluentArgs<'_> = details.iter().cloned().collect();
        let said = [self, Self::ENGLISH].into_iter().find_map(|language| {
            let pattern = language.bundle().get_message(id)?.value()?;
            Some(language.bundle().format_pattern(pattern, Some(&details), &mut Vec::new()).into_owned())
        });
        said.unwrap_or_else(|| id.into())
    }
}

/// The system's locales, the best first.
fn system_locales() -> Vec<String> {
    if cfg!(any(not(unix), target_vendor = "apple")) {
        return sys_locale::get_locales().collect();
    }
    // Here `sys_locale` would list all three of these, although the first that is set overrides the others.
    let variable = |name: &str| std::env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable).unwrap_or_default();
    let preferred = variable("LANGUAGE").unwrap_or_default();
    let locales = preferred.split(':').chain([locale.as_str()]);
    // A locale may end in an encoding or a modifier, as in `ta_IN.UTF-8`.
    locales.filter_map(|locale| locale.split(['.', '@']).next()).map(|name| name.replace('_', "-")).collect()
}

/// What a message can be told. Numbers choose between plurals, and a `bool` between `[yes]` and `[no]`.
pub trait Detail {
    fn value(&self) -> FluentValue<'static>;
}

macro_rules! details {
    ($($kind:ty: $value:expr;)+) => {
        $(impl Detail for $kind {
            fn value(&self) -> FluentValue<'static> {
                let value: fn(&Self) -> _ = $value;
                value(self).into()
            }
        })+
    };
}

details! {
    str: |text| text.to_owned();
    String: |text| text.clone();
    bool: |&yes| if yes { "yes" } else { "no" };
    usize: |&number| number;
    u8: |&number| number;
    Throw: |&throw| throw.value();
    Step: |step| step.number();
    Seat: |seat| seat.number();
    Square: |square| square.to_string();
}

impl<T: Detail + ?Sized> Detail for &T {
    fn value(&self) -> FluentValue<'static> {
        T::value(self)
    }
}

/// "a, b and c".
pub fn all_of(items: impl IntoIterator<Item = impl Display>) -> String {
    listed(items, |others, last| msg!("list-and", others = others, last = last))
}

/// "a, b or c".
pub fn one_of(items: impl IntoIterator<Item = impl Display>) -> String {
    listed(items, |others, last| msg!("list-or", others = others, last = last))
}

fn listed(items: impl IntoIterator<Item = impl Display>, join: fn(String, String) -> String) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if items.is_empty() => last,
        Some(last) => join(joined(items, ", "), last),
        None => msg!("list-empty"),
    }
}

#[cfg(test)]
mod tests;
