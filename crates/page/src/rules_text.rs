//! Small edits to the text of a rules file. Each keeps the comments, and every line's number.
//! A text that is not valid TOML has no keys, and is left as it is.

use std::ops::Range;

use toml::de::{DeTable, DeValue};

/// A key that a text sets.
pub struct Setting {
    /// As in `board.size`.
    path: String,
    /// Where its value is written.
    pub span: Range<usize>,
    /// Its value, if that is a string or a list of them.
    pub texts: Option<Vec<String>>,
}

fn settings(text: &str) -> Vec<Setting> {
    DeTable::parse(text).map(|table| settings_in(text, table.get_ref(), "")).unwrap_or_default()
}

fn settings_in(text: &str, table: &DeTable<'_>, prefix: &str) -> Vec<Setting> {
    let mut settings = Vec::new();
    for (key, value) in table {
        let path = format!("{prefix}{}", key.get_ref().trim().to_lowercase());
        let span = value.span();
        match value.get_ref() {
            // An inline table is one value, since its keys share a line.
            DeValue::Table(inner) if !text[span.clone()].starts_with('{') => {
                settings.extend(settings_in(text, inner, &format!("{path}.")));
            }
            other => settings.push(Setting { path, span, texts: texts_of(other) }),
        }
    }
    settings
}

fn texts_of(value: &DeValue<'_>) -> Option<Vec<String>> {
    match value {
        DeValue::Array(items) => items.iter().map(|item| item.get_ref().as_str().map(String::from)).collect(),
        other => Some(vec![other.as_str()?.into()]),
    }
}

pub fn setting(text: &str, path: &str) -> Option<Setting> {
    settings(text).into_iter().find(|setting| setting.path == path)
}

/// The text with `script` set to these names.
pub fn with_scripts(text: &str, names: &[String]) -> String {
    if DeTable::parse(text).is_err() {
        return text.into();
    }
    let value = match names {
        [name] => toml::Value::from(name.as_str()),
        _ => toml::Value::from(names.to_vec()),
    };
    let Some(Setting { span, .. }) = setting(text, "script") else {
        return format!("script = {value}\n{text}");
    };
    let line_breaks = "\n".repeat(text[span.clone()].matches('\n').count());
    format!("{}{value}{line_breaks}{}", &text[..span.start], &text[span.end..])
}

/// The text with a `#` before each key that is still as it was in `original`.
pub fn without_unedited_keys(text: &str, original: &str) -> String {
    let originals = settings(original);
    let is_unedited = |setting: &Setting| {
        let value = &text[setting.span.clone()];
        originals.iter().any(|old| old.path == setting.path && original[old.span.clone()] == *value)
    };
    let unedited: Vec<Setting> = settings(text).into_iter().filter(is_unedited).collect();
    let mut edited = String::new();
    let mut start = 0;
    for line in text.split_inclusive('\n') {
        let end = start + line.len();
        if unedited.iter().any(|setting| setting.span.start < end && start < setting.span.end) {
            edited.push_str("# ");
        }
        edited.push_str(line);
        start = end;
    }
    edited
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_key_script_is_replaced_however_it_is_written() {
        let name = "name = '''\nscript = \"kept\"\n'''\n";
        assert_eq!(
            with_scripts(&format!("{name}\"Script\" = '''\nold''' # why\n"), &["new".into()]),
            format!("{name}\"Script\" = \"new\"\n # why\n")
        );
        assert_eq!(with_scripts(name, &["new".into()]), format!("script = \"new\"\n{name}"));
    }

    #[test]
    fn keys_that_were_edited_stay() {
        let original = "name = 'A'\n[board]\nsize = 5\nsafe = [\n  'c1',\n]\n";
        let text = original.replace("size = 5", "size = 7");
        assert_eq!(
            without_unedited_keys(&text, original),
            "# name = 'A'\n[board]\nsize = 7\n# safe = [\n#   'c1',\n# ]\n"
        );
    }
}
