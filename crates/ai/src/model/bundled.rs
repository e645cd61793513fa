//! The models that are built into the binary.
//!
//! WebAssembly has only their headers, so that a phone fetches just the model that it needs. There a program must ask
//! which is [`unfetched`], and [`supply`] it, before it uses a judge.

use std::sync::{Mutex, MutexGuard, PoisonError};

use thayam_core::engine::Rules;

use super::file::{Header, Model};
use super::nearness::{Distance, Purpose, Wanted};

struct Bundled {
    file: &'static str,
    embedded: &'static [u8],
}

/// Each names the rules that it has learned.
static MODELS: &[Bundled] = include!(concat!(env!("OUT_DIR"), "/models.rs"));
static FETCHED: Mutex<Vec<Vec<u8>>> = Mutex::new(Vec::new());

fn fetched() -> MutexGuard<'static, Vec<Vec<u8>>> {
    FETCHED.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Bundled {
    fn model(&self) -> Option<Model> {
        if !cfg!(target_family = "wasm") {
            return Model::read(self.embedded);
        }
        let fetched = fetched();
        let bytes = fetched.iter().find(|bytes| bytes.starts_with(self.embedded));
        Model::read(bytes.expect("a model is supplied before it is used"))
    }
}

/// The file of the nearest bundled model, if that has yet to be supplied.
pub fn unfetched(rules: &Rules, purpose: Purpose) -> Option<&'static str> {
    let (_, nearest) = nearest_file(&Wanted::new(rules, purpose)).filter(|_| cfg!(target_family = "wasm"))?;
    let is_fetched = fetched().iter().any(|bytes| bytes.starts_with(nearest.embedded));
    (!is_fetched).then_some(nearest.file)
}

/// Takes the bytes of a bundled model's file, and says whether they are whole and of this release.
pub fn supply(file: &str, bytes: Vec<u8>) -> bool {
    let is_it = |model: &Bundled| model.file == file && bytes.starts_with(model.embedded);
    let is_sound = MODELS.iter().any(is_it) && Model::read(&bytes).is_some();
    fetched().extend(is_sound.then_some(bytes));
    is_sound
}

/// The bundled model that has learned these rules, if one has.
pub fn bundled(rules: &Rules) -> Option<Model> {
    nearest_bundled(rules).filter(|model| model.has_learned(rules))
}

/// That model, or else the nearest that can play these rules.
pub fn nearest_bundled(rules: &Rules) -> Option<Model> {
    nearest_among([], &Wanted::new(rules, Purpose::Play))
}

/// The nearest of a user's own models and the bundled ones.
pub fn nearest_among(own: impl IntoIterator<Item = Model>, wanted: &Wanted) -> Option<Model> {
    let bundled = nearest_file(wanted);
    let own = own.into_iter().filter_map(|model| Some((wanted.distance(&model.header)?, model)));
    match own.min_by_key(|&(distance, _)| distance) {
        Some((distance, model)) if bundled.is_none_or(|(of_bundled, _)| distance <= of_bundled) => {
            Some(model)
        }
        _ => bundled?.1.model(),
    }
}

fn nearest_file(wanted: &Wanted) -> Option<(Distance, &'static Bundled)> {
    let with_distance =
        |model: &'static Bundled| Some((wanted.distance(&Header::read(model.embedded)?.0)?, model));
    MODELS.iter().filter_map(with_distance).min_by_key(|&(distance, _)| distance)
}
