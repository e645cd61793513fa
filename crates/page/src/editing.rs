//! Sets and removes the keys of a rules file, however they are written there. No comment is lost.

use std::collections::HashMap;

use thayam_core::rules::Key;
use thayam_core::source::Source;
use toml_edit::{DocumentMut, Item, Table, TableLike, Value};
use toml_parser::lexer::TokenKind;

pub struct EditedRules {
    document: DocumentMut,
    comments: Vec<String>,
}

fn comments_in(text: &str) -> Vec<String> {
    let comments = toml_parser::Source::new(text).lex().filter(|token| token.kind() == TokenKind::Comment);
    comments.map(|token| text[token.span().start()..token.span().end()].into()).collect()
}

/// A name as this table spells it, since keys are read in any letter case.
fn spelling(table: &dyn TableLike, name: &str) -> String {
    let is_it = |written: &&str| written.trim().replace('-', "_").eq_ignore_ascii_case(name);
    table.iter().map(|(written, _)| written).find(is_it).unwrap_or(name).into()
}

impl EditedRules {
    /// There is none for a text that is not TOML.
    pub fn new(text: &str) -> Option<Self> {
        let text = Source::new("", text).text;
        Some(Self { document: text.parse().ok()?, comments: comments_in(&text) })
    }

    /// The table that holds a key, or would. A section that is new is written only once it has a key.
    fn section(&mut self, key: Key) -> Option<&mut dyn TableLike> {
        let root = self.document.as_table_mut();
        let Some((section, _)) = key.path().split_once('.') else { return Some(root) };
        let mut new = Table::new();
        new.set_implicit(true);
        root.entry(&spelling(root, section)).or_insert(Item::Table(new)).as_table_like_mut()
    }

    pub fn set(&mut self, key: Key, mut value: Value) {
        let Some(section) = self.section(key) else { return };
        let name = spelling(section, key.name());
        value.decor_mut().clear();
        match section.get_mut(&name).and_then(Item::as_value_mut) {
            Some(old) => {
                *value.decor_mut() = old.decor().clone();
                *old = value;
            }
            None => _ = section.insert(&name, Item::Value(value)),
        }
    }

    pub fn remove(&mut self, key: Key) -> Option<Item> {
        let section = self.section(key)?;
        section.remove(&spelling(section, key.name()))
    }

    /// The comments of what was removed or replaced go to the end.
    pub fn text(&self) -> String {
        let text = self.document.to_string();
        let mut kept: HashMap<String, usize> = HashMap::new();
        comments_in(&text).into_iter().for_each(|comment| *kept.entry(comment).or_default() += 1);
        let mut lost = String::new();
        for comment in &self.comments {
            match kept.get_mut(comment) {
                Some(count @ 1..) => *count -= 1,
                _ => lost.extend([comment, "\n"]),
            }
        }
        if lost.is_empty() { text } else { format!("{}\n{lost}", text.trim_end_matches('\n')) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn edited(text: &str, edit: impl Fn(&mut EditedRules)) -> String {
        let mut rules = EditedRules::new(text).unwrap();
        edit(&mut rules);
        rules.text()
    }

    #[test]
    fn a_key_is_set_where_and_as_it_is_written() {
        for (before, after) in [
            ("[Players]\n# few\nPIECES = 2  # why\n", "[Players]\n# few\nPIECES = 4  # why\n"),
            ("\u{feff}players.pieces = 2\r\n", "players.pieces = 4\n"),
            ("players = { count = 3, pieces = 2 }\n", "players = { count = 3, pieces = 4 }\n"),
            ("name = '#1'\n", "name = '#1'\n\n[players]\npieces = 4\n"),
        ] {
            assert_eq!(edited(before, |rules| rules.set(Key::Pieces, 4.into())), after);
        }
    }

    #[test]
    fn the_comments_of_what_goes_are_kept() {
        let text = "[board]\n# above\nsafe = [\n  'c1', # within\n] # beside\n";
        assert_eq!(
            edited(text, |rules| _ = rules.remove(Key::Safe)),
            "[board]\n# above\n# within\n# beside\n"
        );
    }
}
