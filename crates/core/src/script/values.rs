//! Plain values, on their way between the game and a script.

use rhai::{Array, Dynamic, EvalAltResult, INT};

use crate::dice::{Hand, Throw, Throws};
use crate::engine::Rules;
use crate::problem::Problem;

/// What a function gives to a script.
pub type ScriptResult<T> = Result<T, Box<EvalAltResult>>;

/// Carries a problem through rhai unchanged.
pub fn raised(problem: Problem) -> Box<EvalAltResult> {
    EvalAltResult::ErrorRuntime(Dynamic::from(problem), rhai::Position::NONE).into()
}

pub fn int(number: usize) -> INT {
    number as INT
}

/// A whole number or a float, but not NaN.
pub fn number(value: &Dynamic) -> Option<f64> {
    let number = value.as_float().ok().or_else(|| value.as_int().ok().map(|whole| whole as f64));
    number.filter(|number| !number.is_nan())
}

pub fn array<T: Clone + 'static>(items: impl IntoIterator<Item = T>) -> Array {
    items.into_iter().map(Dynamic::from).collect()
}

/// An array's items, none for `()`, or else the one value.
pub fn items_of(value: Dynamic) -> Array {
    match value.flatten().try_cast_result::<Array>() {
        Ok(items) => items,
        Err(nothing) if nothing.is_unit() => Array::new(),
        Err(one) => vec![one],
    }
}

/// What the rules call a throw. It is empty if they give it no name.
pub fn throw_name(rules: &Rules, throw: Option<Throw>) -> String {
    throw.and_then(|throw| rules.dice().name(throw)).unwrap_or_default().into()
}

pub fn hand_array(hand: &Hand) -> Array {
    array(hand.throws().map(Throw::steps))
}

pub fn throws_array(throws: Throws) -> Array {
    array(throws.map(Throw::steps))
}
