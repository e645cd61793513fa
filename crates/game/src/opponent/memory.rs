//! `remember` and `recall`: a script's values as plain data, and back.

use rhai::{Dynamic, Map};
use serde_json::Value;
use thayam_core::problem;
use thayam_core::referee::Memory;
use thayam_core::script::values::{ScriptResult, raised};

pub fn remember(memory: &mut Memory, key: &str, value: &Dynamic) -> ScriptResult<()> {
    memory.keep(key, plain(value, 0, &mut 0)?).map_or_else(too_much, Ok)
}

pub fn recall(memory: &Memory, key: &str) -> Option<Dynamic> {
    memory.recall(key).map(scripted)
}

fn too_much<T>() -> ScriptResult<T> {
    let kilobytes = Memory::MAX_BYTES / 1024;
    let deepest = Memory::DEEPEST;
    Err(raised(problem!(
        "memory-too-large",
        "remember() passed its limit of {kilobytes} KB, nested {deepest} deep",
        kilobytes,
        deepest
    )))
}

/// It counts `bytes` as it goes, so that a huge value is refused before it is copied.
fn plain(value: &Dynamic, depth: usize, bytes: &mut usize) -> ScriptResult<Value> {
    *bytes += Memory::BYTES_A_VALUE + value.as_immutable_string_ref().map_or(0, |text| text.len());
    if depth > Memory::DEEPEST || *bytes > Memory::MAX_BYTES {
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
        raised(problem!(
            "memory-not-plain",
            "remember() keeps numbers, text, true and false, arrays and maps; for a position, keep its .text"
        ))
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
