//! Registers the game's values with rhai.
//!
//! Properties go through function pointers, so that rhai's generic code is compiled once for
//! each type and not once for each property. That saves much of the crate's build time.

use std::cmp::Ordering;

use rhai::{Array, Dynamic, Engine, FLOAT, INT};

use super::kinds::ValueKind;
use super::meter::in_our_code;
use super::printing::PRINTERS;
use super::values::{ScriptResult, raised};
use super::views::GameValue;

/// What a property may be worked out as.
pub trait Property {
    fn answer(self) -> ScriptResult<Dynamic>;
}

macro_rules! plain_properties {
    ($($kind:ty),+) => {$(
        impl Property for $kind {
            fn answer(self) -> ScriptResult<Dynamic> {
                Ok(self.into())
            }
        }
    )+};
}
plain_properties!(bool, INT, FLOAT, String, Array, Dynamic);

impl<T: GameValue> Property for T {
    fn answer(self) -> ScriptResult<Dynamic> {
        Ok(Dynamic::from(self))
    }
}

impl<T: Property> Property for ScriptResult<T> {
    fn answer(self) -> ScriptResult<Dynamic> {
        self?.answer()
    }
}

/// Registers a property, and also a method, so that stray brackets do no harm.
pub fn property<T: GameValue>(engine: &mut Engine, name: &str, get: fn(&T) -> ScriptResult<Dynamic>) {
    let get = move |view: &mut T| in_our_code(|| get(view));
    engine.register_fn(format!("get${name}"), get).register_fn(name, get);
}

#[macro_export]
#[doc(hidden)]
macro_rules! properties {
    ($engine:expr, |$view:ident: $kind:ty| { $($name:literal => $value:expr,)+ }) => {$(
        $crate::script::registry::property::<$kind>($engine, $name, |$view| $crate::script::registry::Property::answer($value));
    )+};
}
pub use properties;

type Test = fn(Ordering) -> bool;

const ORDERINGS: [(&str, Test); 4] =
    [("<", Ordering::is_lt), ("<=", Ordering::is_le), (">", Ordering::is_gt), (">=", Ordering::is_ge)];

/// Lets scripts name, print and compare a kind of value.
pub fn register_type<T: GameValue>(engine: &mut Engine) {
    engine.register_type_with_name::<T>(T::NAME);
    for printer in PRINTERS {
        engine.register_fn(printer, |view: &mut T| in_our_code(|| view.to_string()));
    }
    for (operator, when_equal) in [("==", true), ("!=", false)] {
        // rhai would quietly say that a move is not 4, where its `.value` was meant.
        let equals = move |view: &mut T, other: Dynamic| match other.read_lock::<T>() {
            Some(other) => Ok((*view == *other) == when_equal),
            None => match ValueKind::game::<T>().mismatch(&ValueKind::of(&other)) {
                Some(problem) => Err(raised(problem)),
                // Anything compares with `()`.
                None => Ok(!when_equal),
            },
        };
        engine.register_fn(operator, equals);
    }
    for (operator, test) in ORDERINGS {
        let compare = move |view: &mut T, other: Dynamic| -> ScriptResult<bool> {
            let order = other.read_lock::<T>().and_then(|other| view.order(&other));
            order.map(test).ok_or_else(|| raised(ValueKind::game::<T>().unordered(&ValueKind::of(&other))))
        };
        engine.register_fn(operator, compare);
        engine.register_fn(operator, |other: Dynamic, _: T| -> ScriptResult<bool> {
            Err(raised(ValueKind::of(&other).unordered(&ValueKind::game::<T>())))
        });
    }
}
