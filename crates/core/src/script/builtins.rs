//! The part of rhai's library that scripts get, with its unsafe functions replaced.

use rhai::packages::{
    ArithmeticPackage, BasicArrayPackage, BasicIteratorPackage, BasicMapPackage, BasicMathPackage,
    BasicStringPackage, LogicPackage, MoreStringPackage, Package,
};
use rhai::{
    Array, Dynamic, Engine, FnPtr, FuncRegistration, INT, ImmutableString, Map, Module, NativeCallContext,
    Shared,
};

use super::meter::{self, ExceededLimit, MAX_ITEMS, MAX_STRING_BYTES, in_our_code, in_rhai};
use super::printing::{PRINTERS, shown_or_abandon};
use super::values::{ScriptResult, number, raised};
use crate::problem;
use crate::problem::Problem;

thread_local! {
    /// No clock, no files, no `sleep`: those live in the packages that are left out.
    static PACKAGES: [Shared<Module>; 8] = [
        ArithmeticPackage::new().as_shared_module(),
        LogicPackage::new().as_shared_module(),
        BasicStringPackage::new().as_shared_module(),
        MoreStringPackage::new().as_shared_module(),
        BasicIteratorPackage::new().as_shared_module(),
        BasicMathPackage::new().as_shared_module(),
        BasicArrayPackage::new().as_shared_module(),
        BasicMapPackage::new().as_shared_module(),
    ];
}

pub fn register(engine: &mut Engine) {
    PACKAGES.with(|packages| {
        for package in packages {
            engine.register_global_module(package.clone());
        }
    });
    super::library::register(engine);
    // A script that catches the engine's own error holds one of these.
    engine.register_type_with_name::<Problem>("error");
    for printer in PRINTERS {
        engine.register_fn(printer, |array: Array| shown_or_abandon(&array.into()));
        engine.register_fn(printer, |map: Map| shown_or_abandon(&map.into()));
        engine.register_fn(printer, |_: FnPtr| "a function");
        engine.register_fn(printer, |problem: Problem| problem.cause().to_owned());
    }
    // rhai keeps a function away from constants only if it is told that the function changes its value.
    let changing = |name: &str| FuncRegistration::new(name).with_purity(false);
    for name in ["sort", "sort_by"] {
        changing(name).register_into_engine(
            engine,
            |context: NativeCallContext<'_>, array: &mut Array, compare: FnPtr| {
                sorted(&context, array, &compare).map(|sorted| *array = sorted)
            },
        );
    }
    for name in ["order", "order_by"] {
        engine.register_fn(name, |context: NativeCallContext<'_>, array: Array, compare: FnPtr| {
            sorted(&context, &array, &compare)
        });
    }
    changing("pad").register_into_engine(engine, |array: &mut Array, length: INT, item: Dynamic| {
        in_our_code(|| pad_array(array, length, &item))
    });
    changing("pad").register_into_engine(engine, |text: &mut ImmutableString, length: INT, padding: &str| {
        in_our_code(|| pad_string(text, length, padding))
    });
    changing("replace").register_into_engine(engine, |text: &mut ImmutableString, old: &str, new: &str| {
        in_our_code(|| replace(text, old, new))
    });
    changing("take").register_into_engine(engine, |value: &mut Dynamic| std::mem::take(value));
    engine.register_fn("to_json", |_: &mut Map| -> ScriptResult<()> {
        Err(raised(problem!(
            "no-to-json",
            "`to_json` is outside the sandbox's limits; `to_string` shows a map"
        )))
    });
}

fn too_large<T>() -> ScriptResult<T> {
    meter::trip(ExceededLimit::Size);
    Err("too large".into())
}

fn pad_array(array: &mut Array, length: INT, item: &Dynamic) -> ScriptResult<()> {
    if length > MAX_ITEMS as INT {
        return too_large();
    }
    while (array.len() as INT) < length && !meter::tick() {
        array.push(item.clone());
    }
    Ok(())
}

fn pad_string(text: &mut ImmutableString, length: INT, padding: &str) -> ScriptResult<()> {
    let missing = usize::try_from(length).unwrap_or(0).saturating_sub(text.chars().count());
    if missing > 0 && padding.is_empty() {
        return Err(raised(problem!(
            "empty-padding",
            "padding with an empty string would pass every limit without ending"
        )));
    }
    if missing > MAX_STRING_BYTES {
        return too_large();
    }
    *text = text.chars().chain(padding.chars().cycle().take(missing)).collect();
    Ok(())
}

fn replace(text: &mut ImmutableString, old: &str, new: &str) -> ScriptResult<()> {
    if text.matches(old).count() * new.len() > MAX_STRING_BYTES {
        return too_large();
    }
    *text = text.replace(old, new).into();
    Ok(())
}

/// A stable sort that takes floats from the comparer, passes its errors on, and
/// does not mind if it contradicts itself.
fn sorted(context: &NativeCallContext<'_>, array: &Array, compare: &FnPtr) -> ScriptResult<Array> {
    let comes_first = |one: &Dynamic, other: &Dynamic| -> ScriptResult<bool> {
        let order: Dynamic = in_rhai(|| compare.call_within_context(context, (one.clone(), other.clone())))?;
        let comes_first = number(&order).map(|order| order < 0.0).or(order.as_bool().ok());
        comes_first.ok_or_else(|| {
            raised(problem!(
                "comparer-answer",
                "a sort's comparer must give a number, or true for \"comes first\""
            ))
        })
    };
    in_our_code(|| {
        let mut sorted = Array::with_capacity(array.len());
        for item in array {
            let mut low = 0;
            let mut high = sorted.len();
            while low < high {
                let middle = low.midpoint(high);
                if comes_first(item, &sorted[middle])? { high = middle } else { low = middle + 1 }
            }
            sorted.insert(low, item.clone());
        }
        Ok(sorted)
    })
}
