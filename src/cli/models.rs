//! Where a command gets its model: from the cache, or from the binary.

use std::path::PathBuf;

use thayam_ai::judge::Judge;
use thayam_ai::model::{self, CacheRead, CachedModels, Model, ModelCache};
use thayam_core::engine::Rules;

use super::{folders, out};

pub fn folder() -> Option<PathBuf> {
    folders::cache().map(|cache| cache.join("models"))
}

pub fn store(rules: &Rules) -> Option<ModelCache<'_>> {
    folder().map(|folder| ModelCache::new(&folder, rules))
}

/// What training has left in the cache. A file that cannot be used is reported.
pub fn stored(rules: &Rules) -> Option<CachedModels> {
    let store = store(rules)?;
    match store.read() {
        CacheRead::Sound(stored) => return Some(*stored),
        CacheRead::Unsound => out::notice(&msg!("model-unused", file = store.path.display().to_string())),
        CacheRead::Absent => {}
    }
    None
}

/// The model that plays: one that has passed its trial here, or else a bundled one.
pub fn find(rules: &Rules) -> Option<Model> {
    stored(rules).and_then(|stored| stored.playing).or_else(|| model::bundled(rules))
}

/// `command` is what would have the rules learned.
pub fn offer_to_learn(judge: &Judge, command: &str) {
    let has_begun = store(judge.rules()).is_some_and(|store| matches!(store.read(), CacheRead::Sound(_)));
    out::notice(&msg!("not-learned", has_begun = has_begun, command = command));
}
