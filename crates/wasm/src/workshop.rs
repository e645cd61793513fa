//! The workshop on the site: its checks, its long work, and the models that training makes.

use std::collections::BTreeMap;

use serde_json::Value;
use thayam_ai::judge::{Judge, Sampling};
use thayam_ai::model::{CachedModels, Header, Model, Purpose};
use thayam_ai::training::Length;
use thayam_core::dice::Seed;
use thayam_core::engine::Rules;
use thayam_core::problem::Problem;
use thayam_core::workers::Progress;
use thayam_page::catalog::Catalog;
use thayam_page::draft::Draft;
use thayam_page::json::{self, WorkKind, WorkOrder, to_json};
use thayam_page::launcher::Sentences;
use thayam_page::reference::Manual;
use thayam_page::requests::AboutDraft;
use thayam_page::{work, workshop};
use thayam_session::Language;
use thayam_session::training::{self, ModelStore, Plan};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::models::{self, nearest, trained};
use crate::protocol::NoAnswer;

const MANUAL: Manual = Manual {
    hooks: include_str!("../../../docs/hooks.md"),
    opponents: include_str!("../../../docs/opponents.md"),
};

/// A phone has one slow core, and a short run gives most of the gain. Each further run goes on from the last.
const TRAINING: Plan = Plan {
    sampling: Sampling { games: None, seed: Seed(1), threads: None },
    length: Length::TimesUsual(0.03),
    is_afresh: false,
};

#[wasm_bindgen]
extern "C" {
    /// Tells the page how long work is going. `done` is from 0 to 1.
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(doing: &str, done: f64);

    /// Has the page store a rule set's models, or remove them if there are no bytes.
    #[wasm_bindgen(js_name = keepModels)]
    fn keep_models(key: &str, bytes: Vec<u8>);
}

pub fn answer(catalog: &Catalog, about: AboutDraft, language: Language) -> Result<Value, NoAnswer> {
    if let AboutDraft::Check { draft, by_playing: true, .. } = &about {
        require_for_draft(draft, Purpose::Play)?;
    }
    Ok(workshop::answer(catalog, MANUAL, about, language)?)
}

pub fn work(catalog: &Catalog, order: &WorkOrder, language: Language) -> Result<Value, NoAnswer> {
    let original = catalog.rules(&order.original, &Draft::default())?;
    require_for_draft(&order.draft, Purpose::Play)?;
    match order.kind {
        WorkKind::Study => models::require(&original, Purpose::Play)?,
        WorkKind::Learn => require_for_draft(&order.draft, Purpose::Training)?,
        WorkKind::Match => {}
    }
    let progress = |stage, done| {
        let json::Running { doing, done } = work::running(language, Some(stage), done);
        report_progress(&doing, done);
    };
    let report = work::run(order, original, catalog, &progress).unwrap_or_else(work::failure);
    Ok(to_json(Language::all().map(|one| (one.code(), report(one))).collect::<BTreeMap<_, _>>()))
}

/// Rules that do not load need none.
fn require_for_draft(draft: &Draft, purpose: Purpose) -> Result<(), NoAnswer> {
    draft.rules().map_or(Ok(()), |rules| models::require(&rules, purpose))
}

pub fn train(judge: &Judge, progress: Progress<'_>) -> Result<Sentences, Problem> {
    let trained = training::run(judge, TRAINING, &BrowserModels::of(judge.rules()), progress)?;
    Ok(Box::new(move |language| trained.sentences(language)))
}

/// The models of one rule set, for a training run.
struct BrowserModels<'a> {
    rules: &'a Rules,
    before: Option<CachedModels>,
}

impl<'a> BrowserModels<'a> {
    fn of(rules: &'a Rules) -> Self {
        Self { rules, before: trained().iter().find(|models| models.latest.has_learned(rules)).cloned() }
    }

    fn put(&self, models: Option<&CachedModels>) -> Result<(), Problem> {
        keep_models(&Header::key(self.rules), models.map(CachedModels::to_bytes).unwrap_or_default());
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
