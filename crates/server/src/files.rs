//! The page's files.

const TYPES: [(&str, &str); 4] = [
    (".html", "text/html; charset=utf-8"),
    (".css", "text/css; charset=utf-8"),
    (".js", "text/javascript; charset=utf-8"),
    (".svg", "image/svg+xml"),
];

/// The media type and the text of the file at a URL's path.
pub fn find(files: &[(&str, &'static str)], path: &str) -> Option<(&'static str, &'static str)> {
    let wanted = if path == "/" { "index.html" } else { path.strip_prefix('/')? };
    let (name, text) = files.iter().find(|(name, _)| *name == wanted)?;
    Some((TYPES.iter().find(|(ending, _)| name.ends_with(ending))?.1, text))
}
