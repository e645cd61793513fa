//! Where a command gets its model: from the cache, or from the binary.

use std::path::PathBuf;

use super::{folders, out};
use crate::engine::Rules;
use crate::judge::Judge;
use crate::model::{self, Kept, Model, Store};

pub fn folder() -> Option<PathBuf> {
    folders::cache().map(|cache| cache.join("models"))
}

pub fn store(rules: &Rules) -> Option<Store<'_>> {
    folder().map(|folder| Store::new(&folder, rules))
}

/// One that was trained here comes before a bundled one, from which it went on.
pub fn find(rules: &Rules) -> Option<Model> {
    if let Some(store) = store(rules) {
        match store.read() {
            Kept::Sound(model) => return Some(*model),
            Kept::Unsound => out::notice(&msg!("model-unused", file = store.path.display().to_string())),
            Kept::Absent => {}
        }
    }
    model::bundled(rules)
}

/// `command` is what would have the rules learned.
pub fn offer_to_learn(judge: &Judge, command: &str) {
    out::notice(&msg!("not-learned", has_begun = judge.used_model(), command = command));
}
