//! Says why answers do not go together, by their questions instead of their keys.

use thayam_core::engine::Rules;
use thayam_core::message::MessageArgument;
use thayam_core::problem::Problem;
use thayam_core::rules::Key;
use thayam_core::text::capitalised;
use thayam_session::words::keys;
use thayam_session::{Language, msg};

/// A sentence for each other key that an English text names.
fn pointers(language: Language, text: &str, asked: Key) -> String {
    let words: Vec<&str> = text.split(|c: char| !c.is_ascii_alphanumeric() && !"._".contains(c)).collect();
    // Other names are ordinary words too.
    let has_a_telling_name = |key: &Key| key.name().contains('_') || *key == Key::Twins;
    let is_named =
        |key: &Key| words.contains(&key.path()) || (has_a_telling_name(key) && words.contains(&key.name()));
    let pointer = |key| format!(" {}", msg!(language, "form-see", question = keys::question(language, key)));
    Key::ALL.iter().copied().filter(|key| *key != asked && is_named(key)).map(pointer).collect()
}

/// The cause, and the questions whose answers its remedy would change.
pub fn why_not(language: Language, problem: &Problem, asked: Key) -> String {
    let cause = language.cause(problem).replace(&format!("`{}`", asked.name()), &msg!(language, "form-this"));
    format!("{}.{}", capitalised(&cause), pointers(language, &problem.remedy().unwrap_or_default(), asked))
}

/// Why this key's answer has no effect, if it has none.
pub fn why_idle(language: Language, rules: &Rules, key: Key) -> Option<String> {
    let path = MessageArgument::Text(key.path().into());
    let warning =
        rules.idle_keys().iter().find(|warning| warning.message().argument("key") == Some(&path))?;
    let pointers = pointers(language, warning.cause(), key);
    let why = match pointers.as_str() {
        "" => language.cause(warning).replace(&format!("`{}`", key.path()), &msg!(language, "form-this")),
        _ => msg!(language, "form-no-effect") + pointers.as_str(),
    };
    Some(capitalised(&why))
}
