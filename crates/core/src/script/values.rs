//! Plain values, on their way between the game and a script.

use rhai::{Array, Dynamic, EvalAltResult, INT};

use crate::dice::{Hand, Throw, named};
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

/// A throw as a script holds it: the number of its steps. A namesake also has that number as its tag, which
/// rhai keeps with a copy and never compares. So it is still itself when the script gives it back.
pub fn throw_value(throw: Throw) -> Dynamic {
    let mut value = Dynamic::from(throw.steps());
    if throw.is_namesake() {
        value.set_tag((throw.value() as i8).into());
    }
    value
}

/// The same, with 0 for no throw.
pub fn value_or_zero(throw: Option<Throw>) -> Dynamic {
    throw_value(throw.unwrap_or(Throw::ZERO))
}

/// The throw that a script means by a number or a name. A 0 is none.
pub fn throw_of(rules: &Rules, value: &Dynamic) -> Option<Throw> {
    let Ok(steps) = value.as_int() else {
        return named(rules.dice().faces(), &value.as_immutable_string_ref().ok()?);
    };
    let throw = Throw::of_steps(steps).filter(|&throw| throw != Throw::ZERO)?;
    let is_meant = |&namesake: &Throw| {
        INT::from(value.flatten_clone().tag()) == steps && rules.dice().throws().has(namesake)
    };
    Some(throw.namesake().filter(is_meant).unwrap_or(throw))
}

pub fn throws_array(throws: impl IntoIterator<Item = Throw>) -> Array {
    Throw::sorted(throws).into_iter().map(throw_value).collect()
}

pub fn hand_array(hand: &Hand) -> Array {
    throws_array(hand.throws())
}
