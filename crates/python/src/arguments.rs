//! Reads the arguments that several functions take.

use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict, PyFloat, PyList, PyTuple};
use thayam_core::board::Seat;
use thayam_core::dice::Seed;
use thayam_core::engine::Rules;
use thayam_core::text::{grouped, joined};

const MAX_THREADS: u64 = 256;
/// No key's value is nested so deep, and a list can hold itself.
const DEEPEST_SETTING: usize = 8;
const MAX_SETTING_ITEMS: usize = 10_000;

pub fn within(name: &str, number: i64, allowed: RangeInclusive<u64>) -> PyResult<u64> {
    u64::try_from(number).ok().filter(|number| allowed.contains(number)).ok_or_else(|| {
        let [least, most] = [*allowed.start(), *allowed.end()].map(grouped);
        PyValueError::new_err(format!("{name} runs from {least} to {most}, and this is {number}"))
    })
}

pub fn threads(count: Option<i64>) -> PyResult<Option<NonZeroUsize>> {
    let count = count.map(|count| within("threads", count, 1..=MAX_THREADS)).transpose()?;
    Ok(count.and_then(|count| NonZeroUsize::new(count as usize)))
}

pub fn seed(seed: Option<i128>) -> PyResult<Seed> {
    let Some(seed) = seed else { return Ok(Seed::secret()) };
    let wrong = |_| PyValueError::new_err(format!("a seed runs from 0 to 2**64 - 1, and this is {seed}"));
    u64::try_from(seed).map(Seed).map_err(wrong)
}

/// Players count from 0, as in OpenSpiel, and seats from 1.
pub fn seat(rules: &Rules, player: i64) -> PyResult<Seat> {
    within("player", player, 0..=rules.spec().seats as u64 - 1).map(|player| Seat::at(player as usize))
}

/// A name, or a path of any kind.
pub fn name(path: PathBuf) -> PyResult<String> {
    path.into_os_string()
        .into_string()
        .map_err(|name| PyValueError::new_err(format!("{name:?} is not Unicode")))
}

/// A hand as the command line takes it.
pub fn hand_text(hand: &Bound<'_, PyAny>) -> PyResult<String> {
    if let Ok(text) = hand.extract() {
        return Ok(text);
    }
    let throws: Vec<Bound<'_, PyAny>> = hand.extract()?;
    Ok(joined(throws, ","))
}

/// Each as `--set` takes it. A whole section can be given as a dict.
pub fn settings(settings: &Bound<'_, PyDict>) -> PyResult<Vec<String>> {
    let mut items_left = MAX_SETTING_ITEMS;
    let mut texts = Vec::new();
    for (key, value) in settings {
        let key: String = key.extract()?;
        match toml_value(&key, &value, 0, &mut items_left)? {
            toml::Value::Table(section) if !key.contains('.') => {
                texts.extend(section.iter().map(|(name, value)| format!("{key}.{name}={value}")));
            }
            value => texts.push(format!("{key}={value}")),
        }
    }
    Ok(texts)
}

fn toml_value(
    key: &str,
    value: &Bound<'_, PyAny>,
    depth: usize,
    items_left: &mut usize,
) -> PyResult<toml::Value> {
    if depth > DEEPEST_SETTING || *items_left == 0 {
        return Err(PyValueError::new_err(format!("the value of {key:?} is far larger than any key takes")));
    }
    *items_left -= 1;
    let mut inner = |value: Bound<'_, PyAny>| toml_value(key, &value, depth + 1, items_left);
    if value.is_instance_of::<PyList>() || value.is_instance_of::<PyTuple>() {
        value.try_iter()?.map(|item| inner(item?)).collect::<PyResult<_>>().map(toml::Value::Array)
    } else if let Ok(table) = value.cast::<PyDict>() {
        let entries = table.iter().map(|(name, item)| Ok((name.to_string(), inner(item)?)));
        entries.collect::<PyResult<_>>().map(toml::Value::Table)
    } else if value.is_instance_of::<PyBool>() {
        value.extract().map(toml::Value::Boolean)
    } else if value.is_instance_of::<PyFloat>() {
        value.extract().map(toml::Value::Float)
    } else if let Ok(number) = value.extract() {
        Ok(toml::Value::Integer(number))
    } else if let Ok(text) = value.extract() {
        name(text).map(toml::Value::String)
    } else {
        let kinds = "a bool, a 64-bit number, a string, a path, a list or a dict";
        Err(PyTypeError::new_err(format!("the value of {key:?} must be {kinds}, and this is {value:?}")))
    }
}
