//! What a player keeps from turn to turn. It is plain data, so that a save can hold it.

use std::collections::BTreeMap;

use serde_json::Value;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Memory {
    /// Each value, and about how many bytes it takes with its key.
    values: BTreeMap<String, (Value, usize)>,
    bytes: usize,
}

/// About how many bytes a value takes; `None` if it is nested too deep.
fn size(value: &Value, depth: usize) -> Option<usize> {
    let inner: usize = match value {
        _ if depth > Memory::DEEPEST => return None,
        Value::String(text) => text.len(),
        Value::Array(items) => items.iter().map(|item| size(item, depth + 1)).sum::<Option<_>>()?,
        Value::Object(map) => {
            map.iter().map(|(key, item)| Some(key.len() + size(item, depth + 1)?)).sum::<Option<_>>()?
        }
        _ => 0,
    };
    Some(Memory::BYTES_A_VALUE + inner)
}

impl Memory {
    pub const MAX_BYTES: usize = 16 * 1024;
    pub const DEEPEST: usize = 8;
    /// What every value counts for, besides its text.
    pub const BYTES_A_VALUE: usize = 4;

    /// Keeps a value. It gives `None`, and keeps nothing, if that would pass a limit.
    pub fn keep(&mut self, key: &str, value: Value) -> Option<()> {
        let bytes = key.len() + size(&value, 0)?;
        let replaced = self.values.get(key).map_or(0, |(_, bytes)| *bytes);
        self.bytes = Some(self.bytes + bytes - replaced).filter(|&total| total <= Self::MAX_BYTES)?;
        self.values.insert(key.into(), (value, bytes));
        Some(())
    }

    pub fn recall(&self, key: &str) -> Option<&Value> {
        self.values.get(key).map(|(value, _)| value)
    }

    #[inline]
    pub fn clear(&mut self) {
        if self.bytes > 0 {
            *self = Self::default();
        }
    }

    pub fn to_json(&self) -> String {
        let pairs = self.values.iter().map(|(key, (value, _))| (key.clone(), value.clone()));
        pairs.collect::<Value>().to_string()
    }

    /// Reads what [`Self::to_json`] wrote, under the same limits as a script.
    pub fn from_json(text: &str) -> Option<Self> {
        let mut memory = Self::default();
        for (key, value) in serde_json::from_str::<serde_json::Map<String, Value>>(text).ok()? {
            memory.keep(&key, value)?;
        }
        Some(memory)
    }
}
