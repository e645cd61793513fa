//! Changes values in a TOML file that a person may have written in, and keeps the rest of its text.

use std::collections::BTreeSet;

use toml_edit::{Decor, DocumentMut, Item, RawString, TableLike, TomlError, Value};

/// The text, with the values that differ between `before` and `after` changed.
pub fn edited(text: &str, before: &toml::Table, after: &toml::Table) -> Result<String, TomlError> {
    let mut document: DocumentMut = text.parse()?;
    let mut edited = String::new();
    if document.is_empty() {
        // The parser takes lone comments for the end of a file, and would put new keys above them.
        edited.extend(text.lines().map(|line| format!("{line}\n")));
        document = DocumentMut::new();
    }
    let mut displaced = Vec::new();
    apply(document.as_table_mut(), before, after, &mut displaced)?;
    edited.push_str(&document.to_string());
    for comment in displaced {
        if !edited.is_empty() && !edited.ends_with('\n') {
            edited.push('\n');
        }
        edited.push_str(&format!("{comment}\n"));
    }
    Ok(edited)
}

/// Comments that lose their place, with a key or inside a list, are added to `displaced`.
fn apply(
    table: &mut dyn TableLike,
    before: &toml::Table,
    after: &toml::Table,
    displaced: &mut Vec<String>,
) -> Result<(), TomlError> {
    let keys: BTreeSet<&String> = before.keys().chain(after.keys()).collect();
    for key in keys {
        match (before.get(key), after.get(key)) {
            (old, new) if old == new => {}
            (Some(toml::Value::Table(old)), Some(toml::Value::Table(new))) => {
                if let Some(section) = table.entry(key).or_insert(toml_edit::table()).as_table_like_mut() {
                    apply(section, old, new, displaced)?;
                }
            }
            (_, Some(new)) => set(table, key, new.to_string().parse()?, displaced),
            (_, None) => remove(table, key, displaced),
        }
    }
    Ok(())
}

fn set(table: &mut dyn TableLike, key: &str, mut new: Value, displaced: &mut Vec<String>) {
    if let Some(old) = table.get_mut(key).and_then(Item::as_value_mut) {
        displaced.extend(comments_inside(old));
        *new.decor_mut() = old.decor().clone();
        *old = new;
    } else {
        new.decor_mut().clear();
        table.insert(key, Item::Value(new));
    }
}

fn remove(table: &mut dyn TableLike, key: &str, displaced: &mut Vec<String>) {
    if let Some(written) = table.key(key) {
        displaced.extend(comments_around(written.leaf_decor()));
    }
    if let Some(Item::Value(old)) = table.remove(key) {
        displaced.extend(comments_inside(&old));
        displaced.extend(comments_around(old.decor()));
    }
}

fn comments_inside(value: &Value) -> Vec<String> {
    let Some(list) = value.as_array() else { return Vec::new() };
    list.iter().flat_map(|item| comments_around(item.decor())).chain(comments_in(list.trailing())).collect()
}

fn comments_around(decor: &Decor) -> Vec<String> {
    decor.prefix().into_iter().chain(decor.suffix()).flat_map(comments_in).collect()
}

fn comments_in(space: &RawString) -> Vec<String> {
    let lines = space.as_str().unwrap_or_default().lines().map(str::trim);
    lines.filter(|line| line.starts_with('#')).map(String::from).collect()
}

#[cfg(test)]
mod tests {
    fn edited(text: &str, after: &str) -> String {
        let mut before: toml::Table = text.parse().unwrap();
        let mut after: toml::Table = after.parse().unwrap();
        for settings in [&mut before, &mut after] {
            settings.entry("game").or_insert(toml::Table::new().into());
        }
        super::edited(text, &before, &after).unwrap()
    }

    #[test]
    fn only_the_changed_value_is_rewritten() {
        let text = "# Ours\nlang = 'ta'\n\n# For Paatti\npace   = 'slow'  # or 2\n# The end\n";
        assert_eq!(edited(text, "lang = 'ta'\npace = 'fast'"), text.replace("'slow'", "\"fast\""));
        assert_eq!(edited("# Ours", "auto = true"), "# Ours\nauto = true\n");
    }

    #[test]
    fn a_comment_outlives_its_key_in_every_way_of_writing_a_table() {
        let after = "pace = 'off'\ngame = { players = ['you', 'hard'], partners = true }";
        for text in [
            "[game] # one\n# two\nrules = 'ur' # three\nplayers = [\n  'you', # four\n  'easy', # five\n]",
            "# one\n# two\ngame.rules = 'ur' # three\n# four\ngame.players = ['you'] # five\n",
            "# one\n# two\n# three\ngame = { rules = 'ur' } # four\n# five",
            "# one\n# two\n# three\nlang = 'ta' # four\n# five",
        ] {
            let edited = edited(text, after);
            assert_eq!(edited.parse::<toml::Table>().unwrap(), after.parse().unwrap(), "{edited}");
            for comment in ["# one", "# two", "# three", "# four", "# five"] {
                assert_eq!(edited.matches(comment).count(), 1, "{comment} in\n{edited}");
            }
        }
    }
}
