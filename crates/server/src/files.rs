//! The page's files, and its words.

use std::collections::BTreeMap;

use thayam_session::Language;

const TYPES: [(&str, &str); 4] = [
    (".html", "text/html; charset=utf-8"),
    (".css", "text/css; charset=utf-8"),
    (".js", "text/javascript; charset=utf-8"),
    (".svg", "image/svg+xml"),
];
/// What the ids of the page's own messages start with.
const PREFIX: &str = "page-";

/// The media type and the text of the file at a URL's path.
pub fn find(files: &[(&str, &'static str)], path: &str) -> Option<(&'static str, &'static str)> {
    let wanted = if path == "/" { "index.html" } else { path.strip_prefix('/')? };
    let (name, text) = files.iter().find(|(name, _)| *name == wanted)?;
    Some((TYPES.iter().find(|(ending, _)| name.ends_with(ending))?.1, text))
}

/// The page's messages, by their ids without the prefix.
pub fn words(language: Language) -> BTreeMap<String, String> {
    Language::ids()
        .filter_map(|id| Some((id.strip_prefix(PREFIX)?.into(), language.message(id, &[]))))
        .collect()
}
