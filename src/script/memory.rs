//! What an opponent keeps from turn to turn. It is plain data, so that a save can hold it.

use std::collections::BTreeMap;

use rhai::{Dynamic, Map};
use serde_json::Value;

use super::builtins::Answer;

const MAX_BYTES: usize = 16 * 1024;
const DEEPEST: usize = 8;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Memory {
    /// Each value, and about how many bytes it takes with its key.
    values: BTreeMap<String, (Value, usize)>,
    bytes: usize,
}

fn too_much<T>() -> Answer<T> {
    Err(format!("remember() passed its limit of {} KB, nested {DEEPEST} deep", MAX_BYTES / 1024).into())
}

fn plain(value: &Dynamic, depth: usize, bytes: &mut usize) -> Answer<Value> {
    *bytes += 4 + value.as_immutable_string_ref().map_or(0, |text| text.len());
    if depth > DEEPEST || *bytes > MAX_BYTES {
        return too_much();
    }
    if let Ok(array) = value.as_array_ref() {
        return array.iter().map(|item| plain(item, depth + 1, bytes)).collect();
    }
    if let Ok(map) = value.as_map_ref() {
        *bytes += map.keys().map(|key| key.len()).sum::<usize>();
        return map.iter().map(|(key, item)| Ok((key.to_string(), plain(item, depth + 1, bytes)?))).collect();
    }
    let simple = (value.is_unit().then_some(Value::Null))
        .or_else(|| value.as_bool().ok().map(Value::from))
        .or_else(|| value.as_int().ok().map(Value::from))
        .or_else(|| value.as_float().ok().filter(|float| float.is_finite()).map(Value::from))
        .or_else(|| value.as_immutable_string_ref().ok().map(|text| text.as_str().into()));
    simple.ok_or_else(|| {
        "remember() keeps numbers, text, true and false, arrays and maps; for a position, keep its .text"
            .into()
    })
}

fn scripted(value: &Value) -> Dynamic {
    match value {
        Value::Null => Dynamic::UNIT,
        Value::Bool(flag) => (*flag).into(),
        Value::Number(number) => {
            number.as_i64().map_or_else(|| number.as_f64().unwrap_or_default().into(), Dynamic::from)
        }
        Value::String(text) => text.into(),
        Value::Array(items) => items.iter().map(scripted).collect(),
        Value::Object(map) => {
            map.iter().map(|(key, item)| (key.into(), scripted(item))).collect::<Map>().into()
        }
    }
}

impl Memory {
    pub(super) fn keep(&mut self, key: &str, value: &Dynamic) -> Answer<()> {
        let mut bytes = key.len();
        let value = plain(value, 0, &mut bytes)?;
        let total = self.bytes + bytes - self.values.get(key).map_or(0, |(_, bytes)| *bytes);
        if total > MAX_BYTES {
            return too_much();
        }
        self.values.insert(key.into(), (value, bytes));
        self.bytes = total;
        Ok(())
    }

    pub(super) fn recall(&self, key: &str) -> Option<Dynamic> {
        self.values.get(key).map(|(value, _)| scripted(value))
    }

    pub fn clear(&mut self) {
        if self.bytes > 0 {
            *self = Self::default();
        }
    }

    pub fn to_json(&self) -> String {
        self.values
            .iter()
            .map(|(key, (value, _))| (key.clone(), value.clone()))
            .collect::<Value>()
            .to_string()
    }

    /// Reads what [`Self::to_json`] wrote, under the same limits as a script.
    pub fn from_json(text: &str) -> Option<Self> {
        let mut memory = Self::default();
        for (key, value) in serde_json::from_str::<serde_json::Map<String, Value>>(text).ok()? {
            memory.keep(&key, &scripted(&value)).ok()?;
        }
        Some(memory)
    }
}
