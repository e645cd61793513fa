//! A path as it is typed at the prompt. It is not shell text: a backslash or a space is just that.

use std::path::{PathBuf, is_separator};

/// A word may be typed as it would be for a shell.
pub fn unquoted(typed: &str) -> &str {
    ['"', '\''].into_iter().find_map(|quote| typed.strip_prefix(quote)?.strip_suffix(quote)).unwrap_or(typed)
}

/// Takes off the quotes round a pasted path, and reads `~/` as the home folder.
pub fn read(typed: &str) -> PathBuf {
    let name = unquoted(typed);
    match (name.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => name.into(),
    }
}

/// The names that the last part of a path could go on to, and how many bytes of `typed` come before that part.
pub fn completions(typed: &str) -> (usize, Vec<String>) {
    let (folder, begun) = typed.split_at(typed.rfind(is_separator).map_or(0, |at| at + 1));
    let Ok(entries) = read(if folder.is_empty() { "." } else { folder }).read_dir() else {
        return (0, Vec::new());
    };
    let mut names = Vec::new();
    for entry in entries.flatten() {
        let Ok(name) = entry.file_name().into_string() else { continue };
        if name.starts_with(begun) && !name.contains(thayam_core::text::is_control) {
            names.push(if entry.path().is_dir() { name + std::path::MAIN_SEPARATOR_STR } else { name });
        }
    }
    names.sort();
    (folder.len(), names)
}
