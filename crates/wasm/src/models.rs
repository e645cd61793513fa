//! The models on the site: bundled ones that must be fetched first, and those that this browser has trained.

use std::sync::{Mutex, MutexGuard, PoisonError};

use thayam_ai::model::{self, CachedModels, Model, Purpose, Wanted};
use thayam_core::engine::Rules;
use thayam_game::record::{Change, Game};

use crate::protocol::NoAnswer;

static TRAINED: Mutex<Vec<CachedModels>> = Mutex::new(Vec::new());

pub fn trained() -> MutexGuard<'static, Vec<CachedModels>> {
    TRAINED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Those of another release are passed over, and training replaces them.
pub fn add_trained(bytes: &[u8]) {
    trained().extend(CachedModels::read(bytes));
}

/// It fails with the file to fetch, unless the nearest bundled model is at hand.
pub fn require(rules: &Rules, purpose: Purpose) -> Result<(), NoAnswer> {
    model::unfetched(rules, purpose).map_or(Ok(()), |file| Err(NoAnswer::NeedsModel(file)))
}

/// For each rule set that a game has been played under.
pub fn require_for_game(game: &Game) -> Result<(), NoAnswer> {
    let reloads = game.entries().iter().filter(|entry| matches!(entry.change, Change::Rules));
    let mut all = reloads.map(|entry| &entry.after.rules).chain([&game.setup().rules]);
    all.try_for_each(|rules| require(rules, Purpose::Play))
}

/// The model that has passed its trial under these rules, or else the nearest.
pub fn nearest(rules: &Rules, purpose: Purpose) -> Option<Model> {
    let trained = trained();
    let playing = || trained.iter().filter_map(|models| models.playing.as_ref());
    let own = playing().find(|model| model.has_learned(rules)).cloned();
    own.or_else(|| model::nearest_among(playing().cloned(), &Wanted::new(rules, purpose)))
}
