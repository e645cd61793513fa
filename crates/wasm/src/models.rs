//! The models on the site: bundled ones that must be fetched first, and those that this browser has trained.

use std::sync::{Mutex, MutexGuard, PoisonError};

use thayam_ai::model::{self, CachedModels, Header, Model, Purpose, Wanted};
use thayam_core::engine::Rules;
use thayam_core::problem::Problem;
use thayam_game::record::{Change, Game};
use thayam_session::training::ModelStore;

use crate::protocol::NoAnswer;
use crate::worker;

static TRAINED: Mutex<Vec<CachedModels>> = Mutex::new(Vec::new());

fn trained() -> MutexGuard<'static, Vec<CachedModels>> {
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

/// The models of one rule set, for a training run.
pub struct BrowserModels<'a> {
    rules: &'a Rules,
    before: Option<CachedModels>,
}

impl<'a> BrowserModels<'a> {
    pub fn of(rules: &'a Rules) -> Self {
        Self { rules, before: trained().iter().find(|models| models.latest.has_learned(rules)).cloned() }
    }

    fn put(&self, models: Option<&CachedModels>) -> Result<(), Problem> {
        worker::keep_models(&Header::key(self.rules), models.map(CachedModels::to_bytes).unwrap_or_default());
        Ok(())
    }
}

impl ModelStore for BrowserModels<'_> {
    fn stored(&self) -> Option<&CachedModels> {
        self.before.as_ref()
    }

    fn nearest(&self, purpose: Purpose) -> Option<Model> {
        nearest(self.rules, purpose)
    }

    fn keep(&self, models: &CachedModels) -> Result<(), Problem> {
        self.put(Some(models))
    }

    fn discard_run(&self, left: Option<&CachedModels>) -> Result<(), Problem> {
        self.put(left)
    }
}
