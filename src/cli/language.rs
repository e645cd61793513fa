//! The language in which the terminal speaks.

use std::fmt::Display;
use std::sync::{Mutex, PoisonError};

use thayam_core::text::{grouped, joined};
pub use thayam_session::Language;

static IN_USE: Mutex<Language> = Mutex::new(Language::ENGLISH);

/// A message in the language in use: `msg!("blocked", throw = throw, square = on)`.
macro_rules! msg {
    ($($message:tt)+) => { thayam_session::msg!($crate::cli::language::in_use(), $($message)+) };
}

pub fn in_use() -> Language {
    *IN_USE.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn put_in_use(language: Language) {
    *IN_USE.lock().unwrap_or_else(PoisonError::into_inner) = language;
}

/// The first of the system's languages that there is a file for.
pub fn of_locale() -> Option<Language> {
    // The C locale asks for no translation, whatever follows it.
    let locales = system_locales().into_iter().take_while(|locale| locale != "C" && locale != "POSIX");
    Language::negotiate(&joined(locales, ","))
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

/// "a, b and c".
pub fn all_of(items: impl IntoIterator<Item = impl Display>) -> String {
    in_use().all_of(items)
}

/// "a, b or c".
pub fn one_of(items: impl IntoIterator<Item = impl Display>) -> String {
    in_use().one_of(items)
}

/// "1 game", "2,000 games".
pub fn games(count: u64) -> String {
    msg!("games-count", count = count as usize, shown = grouped(count))
}

#[cfg(test)]
mod tests;
