//! Training at a terminal, with its models in the cache.

use std::io;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use thayam_ai::model::{CachedModels, Model, ModelCache, Purpose};
use thayam_ai::training::Length;
use thayam_core::engine::Rules;
use thayam_core::problem::Problem;
use thayam_core::workers::Progress;
use thayam_core::{message, problem};
use thayam_files::lock::Lock;
use thayam_files::writing::cannot_write;
use thayam_session::training::{self, ModelStore, Plan, Trained};

use super::args::Sample;
use super::tables::{self, Solving};
use super::{language, models};

pub fn usual_plan() -> Plan {
    Plan { sampling: Sample::default().sampling(), length: Length::WhileImproving, is_afresh: false }
}

fn unwritten(store: &ModelCache<'_>, error: &io::Error) -> Problem {
    cannot_write(&store.path, error).help(message!(
        "cli-set-variable",
        "set {variable} to a folder that can be written",
        variable = "XDG_CACHE_HOME"
    ))
}

/// The file of these rules' model, and the right to change it.
fn locked_store(rules: &Rules) -> Result<(ModelCache<'_>, Lock), Problem> {
    let no_home = || {
        problem!("cli-model-no-home", "a model cannot be kept: there is no home folder").help(message!(
            "cli-set-variable",
            "set {variable} to a folder that can be written",
            variable = "XDG_CACHE_HOME"
        ))
    };
    let store = models::store(rules).ok_or_else(no_home)?;
    match store.lock().map_err(|error| unwritten(&store, &error))? {
        Some(lock) => Ok((store, lock)),
        None => Err(Problem::new(msg!("training-elsewhere")).help(msg!("training-elsewhere-help"))),
    }
}

/// Takes back the last run under these rules.
pub fn undo(rules: &Rules) -> Result<(), Problem> {
    let (store, _lock) = locked_store(rules)?;
    match store.undo().map_err(|error| unwritten(&store, &error))? {
        true => Ok(()),
        false => {
            Err(Problem::new(msg!("training-nothing-to-undo")).help(msg!("training-nothing-to-undo-help")))
        }
    }
}

/// The file of a run's rules, and what it held before.
struct ModelFile<'a> {
    rules: &'a Rules,
    cache: ModelCache<'a>,
    before: Option<CachedModels>,
    can_undo: AtomicBool,
}

impl ModelStore for ModelFile<'_> {
    fn stored(&self) -> Option<&CachedModels> {
        self.before.as_ref()
    }

    fn nearest(&self, purpose: Purpose) -> Option<Model> {
        models::nearest(self.rules, purpose)
    }

    fn keep(&self, models: &CachedModels) -> Result<(), Problem> {
        let write = || {
            if !self.can_undo.swap(true, Relaxed) {
                self.cache.keep_for_undo(self.stored())?;
            }
            self.cache.write(models)
        };
        write().map_err(|error| unwritten(&self.cache, &error))
    }

    fn discard_run(&self, left: Option<&CachedModels>) -> Result<(), Problem> {
        let undone = self.cache.keep_for_undo(left).and_then(|()| self.cache.undo());
        undone.map(drop).map_err(|error| unwritten(&self.cache, &error))
    }
}

/// Trains, and gives the model's file too. `solving` says how far to go for a table to measure the error against.
pub fn run(
    rules: Rules,
    plan: Plan,
    solving: Solving,
    progress: Progress<'_>,
) -> Result<(Trained, PathBuf), Problem> {
    let (cache, _lock) = locked_store(&rules)?;
    let file = ModelFile { rules: &rules, cache, before: models::stored(&rules), can_undo: false.into() };
    let judge = tables::judge(rules.clone(), solving.min(Solving::AtHand));
    Ok((training::run(&judge, plan, &file, progress)?, file.cache.path))
}

/// `undo` is the command that would take the run back.
pub fn tell(trained: &Trained, undo: &str) {
    for sentence in trained.sentences(language::in_use()) {
        tell!("{sentence}");
    }
    if trained.is_kept() {
        tell_msg!("training-way-back");
        // It is not wrapped, so that it can be pasted.
        say!("  {undo}");
    }
}
