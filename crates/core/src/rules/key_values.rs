//! A rule set's keys, as a table or a model keeps them to say what it is for.

use std::collections::BTreeMap;

use super::spec::Spec;
use crate::source::{Script, fingerprint};
use crate::text::joined;

/// So much of a script's hash tells one version of it from another.
const HASH_LENGTH: usize = 6;

/// Each key but the name, with its value on one line.
pub type KeyValues = BTreeMap<String, String>;

impl Spec {
    pub fn key_values(&self) -> KeyValues {
        let mut keys = KeyValues::new();
        let file: toml::Table = self.flattened().parse().unwrap_or_default();
        for (section, table) in &file {
            for (key, value) in table.as_table().into_iter().flatten() {
                keys.insert(format!("{section}.{key}"), value.to_string());
            }
        }
        let with_version = |script: &Script| {
            let hash = fingerprint(&script.texts().map(str::as_bytes).collect::<Vec<_>>());
            format!("{} (version {})", script.source.name, &hash[..HASH_LENGTH])
        };
        if !self.scripts.is_empty() {
            keys.insert("script".into(), joined(self.scripts.iter().map(with_version), ", "));
        }
        keys
    }
}
