//! Where a command gets its model: from the cache, or from the binary.

use std::path::PathBuf;

use thayam_ai::judge::Judge;
use thayam_ai::model::{self, CacheRead, CachedModels, Model, ModelCache, Purpose};
use thayam_core::engine::Rules;
use thayam_core::text::printable;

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
        CacheRead::Unsound => out::notice(&msg!(
            "model-unused",
            is_older = ModelCache::is_of_another_format(&store.path),
            file = store.path.display().to_string()
        )),
        CacheRead::Absent => {}
    }
    None
}

pub fn nearest(rules: &Rules, purpose: Purpose) -> Option<Model> {
    model::nearest(folder().as_deref(), rules, purpose)
}

/// The model that plays: one that has passed its trial under these rules, or else the nearest.
pub fn find(rules: &Rules) -> Option<Model> {
    stored(rules).and_then(|stored| stored.playing).or_else(|| nearest(rules, Purpose::Play))
}

/// `command` is what would have the rules learned.
pub fn offer_to_learn(judge: &Judge, command: &str) {
    let has_begun = store(judge.rules()).is_some_and(|store| matches!(store.read(), CacheRead::Sound(_)));
    let guide = match judge.model().and_then(|model| model.borrowed_from.as_deref()) {
        Some(name) => msg!("goes-by-model", name = printable(name)),
        None => msg!("goes-by-heuristic"),
    };
    out::notice(&msg!("not-learned", has_begun = has_begun, guide = guide, command = command));
}
