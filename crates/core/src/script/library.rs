//! Functions that scripts expect and rhai lacks, and maths that gives the same answer on every system.

use rhai::{Array, Dynamic, Engine, FLOAT, INT};

use super::kinds::ValueKind;
use super::values::{ScriptResult, number, raised};
use crate::{message, problem};

type Maths = fn(FLOAT) -> FLOAT;

/// rhai's own take only floats, and their last digits depend on the system's library.
const MATHS: [(&str, Maths); 16] = [
    ("sqrt", libm::sqrt),
    ("exp", libm::exp),
    ("ln", libm::log),
    ("log", libm::log10),
    ("sin", libm::sin),
    ("cos", libm::cos),
    ("tan", libm::tan),
    ("sinh", libm::sinh),
    ("cosh", libm::cosh),
    ("tanh", libm::tanh),
    ("asin", libm::asin),
    ("acos", libm::acos),
    ("atan", libm::atan),
    ("asinh", libm::asinh),
    ("acosh", libm::acosh),
    ("atanh", libm::atanh),
];

pub fn register(engine: &mut Engine) {
    for (name, function) in MATHS {
        engine.register_fn(name, move |x: FLOAT| function(x));
        engine.register_fn(name, move |x: INT| function(x as FLOAT));
    }
    register_of_two(engine, "log", |x, base| libm::log(x) / libm::log(base));
    register_of_two(engine, "atan", libm::atan2);
    register_of_two(engine, "hypot", libm::hypot);
    for name in ["floor", "ceiling", "round"] {
        engine.register_fn(name, |whole: INT| whole);
    }
    engine.register_fn("first", |items: &mut Array| items.first().cloned().unwrap_or_default());
    engine.register_fn("last", |items: &mut Array| items.last().cloned().unwrap_or_default());
    engine.register_fn("sum", |items: &mut Array| sum(items));
    engine.register_fn("min", |items: &mut Array| extreme("min", items, |one, best| one < best));
    engine.register_fn("max", |items: &mut Array| extreme("max", items, |one, best| one > best));
}

fn register_of_two(engine: &mut Engine, name: &str, function: fn(FLOAT, FLOAT) -> FLOAT) {
    engine.register_fn(name, move |x: FLOAT, y: FLOAT| function(x, y));
    engine.register_fn(name, move |x: FLOAT, y: INT| function(x, y as FLOAT));
    engine.register_fn(name, move |x: INT, y: FLOAT| function(x as FLOAT, y));
    engine.register_fn(name, move |x: INT, y: INT| function(x as FLOAT, y as FLOAT));
}

fn number_for(function: &str, item: &Dynamic) -> ScriptResult<FLOAT> {
    number(item).ok_or_else(|| {
        let found = if item.is_float() { "NaN".into() } else { ValueKind::of(item).noun() };
        let problem = problem!(
            "not-numbers",
            "`{function}` takes an array of numbers, and this one holds {found}",
            function,
            found
        );
        raised(problem.help(message!(
            "map-to-numbers",
            "map it to numbers first, as in pieces.map(|piece| piece.step).{function}()",
            function
        )))
    })
}

/// Whole numbers add up to a whole number.
fn sum(items: &Array) -> ScriptResult<Dynamic> {
    if items.iter().all(Dynamic::is_int) {
        let total = items.iter().try_fold(0, |total: INT, item| total.checked_add(item.as_int().ok()?));
        return Ok(total
            .ok_or_else(|| raised(problem!("sum-too-large", "the sum is too large for a whole number")))?
            .into());
    }
    Ok(items.iter().map(|item| number_for("sum", item)).sum::<ScriptResult<FLOAT>>()?.into())
}

/// The item that `beats` all others, or `()` for an empty array.
fn extreme(function: &str, items: &Array, beats: fn(FLOAT, FLOAT) -> bool) -> ScriptResult<Dynamic> {
    let mut best = None;
    for item in items {
        let value = number_for(function, item)?;
        if best.is_none_or(|(most, _)| beats(value, most)) {
            best = Some((value, item));
        }
    }
    Ok(best.map(|(_, item)| item.clone()).unwrap_or_default())
}
