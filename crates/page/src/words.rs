//! The page's own messages.

use thayam_session::Language;

use crate::json;

/// What their ids start with.
const PREFIX: &str = "page-";

/// All of them, as a host who plays alone gets them.
pub fn words(language: Language) -> json::Words {
    let named = |one: Language| json::LanguageName { code: one.code().into(), name: one.name() };
    let message = |id: &str| Some((id.strip_prefix(PREFIX)?.into(), language.message(id, &[])));
    json::Words {
        language: language.code().into(),
        languages: Language::all().map(named).collect(),
        words: Language::ids().filter_map(message).collect(),
        is_host: true,
        is_shared: false,
        preferences: json::Preferences { tutor: false, auto: false, slowness: 1.0 },
    }
}
