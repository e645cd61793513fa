//! A rule set as the objects of one game share it, and as a pickle holds it.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use numpy::{PyArray2, PyArrayMethods};
use pyo3::prelude::*;
use serde::{Deserialize, Serialize};
use thayam_core::board::Seat;
use thayam_core::edition::Edition;
use thayam_core::engine::Rules;
use thayam_core::source::{Script, Source};
use thayam_env::{Environment, State};

use crate::errors::{RulesError, in_play, raised};

/// Two are equal if they play alike.
#[derive(Clone)]
pub struct LoadedRules {
    pub environment: Arc<Environment>,
    fingerprint: Arc<str>,
}

impl PartialEq for LoadedRules {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.environment, &other.environment) || self.fingerprint == other.fingerprint
    }
}

/// Users store these, so fields can only be added.
#[derive(Serialize, Deserialize)]
struct RulesRecord {
    toml: String,
    scripts: Vec<ScriptRecord>,
    edition: u8,
}

#[derive(Serialize, Deserialize)]
struct ScriptRecord {
    name: String,
    text: String,
    modules: BTreeMap<String, String>,
}

impl LoadedRules {
    pub fn new(rules: Rules) -> Self {
        Self {
            fingerprint: rules.spec().fingerprint().into(),
            environment: Arc::new(Environment::new(rules)),
        }
    }

    pub fn rules(&self) -> &Rules {
        self.environment.rules()
    }

    pub fn fingerprint(&self) -> &str {
        &self.fingerprint
    }

    /// The rules with their scripts, as JSON.
    pub fn to_text(&self) -> String {
        let spec = self.rules().spec();
        let script = |script: &Script| ScriptRecord {
            name: script.source.name.rsplit(['/', '\\']).next().unwrap_or_default().into(),
            text: script.source.text.clone(),
            modules: script
                .modules
                .iter()
                .map(|(path, module)| (path.clone(), module.text.clone()))
                .collect(),
        };
        let scripts = spec.scripts.iter().map(script).collect();
        let edition = spec.saved_edition().number();
        serde_json::json!(RulesRecord { toml: spec.flattened(), scripts, edition }).to_string()
    }

    pub fn from_text(text: &str) -> PyResult<Self> {
        // States that were pickled one by one each bring their game, and compiling its hooks is slow.
        static LAST: Mutex<Option<(String, LoadedRules)>> = Mutex::new(None);
        let last = || LAST.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, loaded)) = last().as_ref().filter(|(known, _)| known == text) {
            return Ok(loaded.clone());
        }
        let damaged = |why: String| RulesError::new_err(format!("these are not the rules of a game: {why}"));
        let record: RulesRecord = serde_json::from_str(text).map_err(|error| damaged(error.to_string()))?;
        let edition =
            Edition::numbered(record.edition).ok_or_else(|| damaged("a later release wrote them".into()))?;
        let script = |ScriptRecord { name, text, modules }| Script {
            source: Source::new(&name, &text),
            modules: modules.iter().map(|(path, text)| (path.clone(), Source::new(path, text))).collect(),
            edition,
        };
        let scripts = record.scripts.into_iter().map(script).collect();
        let rules = Rules::from_saved(Source::new("rules", &record.toml), scripts, edition);
        let loaded = Self::new(rules.map_err(raised::<RulesError>)?);
        *last() = Some((text.into(), loaded.clone()));
        Ok(loaded)
    }

    /// A row for each state, as its seat sees it.
    pub fn observations<'py, S: std::borrow::Borrow<State>>(
        &self,
        py: Python<'py>,
        views: impl ExactSizeIterator<Item = (S, Seat)>,
    ) -> PyResult<Bound<'py, PyArray2<f32>>> {
        let size = self.environment.observation_size();
        let array = new_array(py, "empty", [views.len(), size])?;
        let mut rows = array.readwrite();
        for ((state, viewer), row) in views.zip(rows.as_slice_mut()?.chunks_exact_mut(size)) {
            self.environment.observe(state.borrow(), viewer, row).map_err(in_play)?;
        }
        Ok(array)
    }
}

/// Calls numpy's `zeros` or `empty`, which raise `MemoryError` where `PyArray::zeros` would panic.
pub fn new_array<'py, T: numpy::Element>(
    py: Python<'py>,
    function: &str,
    shape: [usize; 2],
) -> PyResult<Bound<'py, PyArray2<T>>> {
    Ok(numpy::get_array_module(py)?.call_method1(function, (shape, numpy::dtype::<T>(py)))?.cast_into()?)
}
