//! The part of rhai's library that scripts get, with its unsafe functions replaced.

use std::fmt::Write;

use rhai::packages::{
    ArithmeticPackage, BasicArrayPackage, BasicIteratorPackage, BasicMapPackage, BasicMathPackage,
    BasicStringPackage, LogicPackage, MoreStringPackage, Package,
};
use rhai::{
    Array, Dynamic, Engine, EvalAltResult, FnPtr, INT, ImmutableString, Map, Module, NativeCallContext,
    Shared,
};

use super::meter::{self, Excess, MAX_ITEMS, MAX_STRING_BYTES};

pub type Answer<T> = Result<T, Box<EvalAltResult>>;

const DEEPEST_SHOWN: usize = 8;
pub const PRINTERS: [&str; 4] = ["to_string", "to_debug", "print", "debug"];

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
        packages.iter().for_each(|package| _ = engine.register_global_module(package.clone()))
    });
    for printer in PRINTERS {
        engine.register_fn(printer, |array: Array| shown_or_abandon(&array.into()));
        engine.register_fn(printer, |map: Map| shown_or_abandon(&map.into()));
        engine.register_fn(printer, |_: FnPtr| "a function");
    }
    for name in ["sort", "sort_by"] {
        engine.register_fn(name, sort);
    }
    for name in ["order", "order_by"] {
        engine.register_fn(name, |context: NativeCallContext<'_>, mut array: Array, compare: FnPtr| {
            sort(context, &mut array, compare).map(|()| array)
        });
    }
    engine.register_fn("pad", pad_array).register_fn("pad", pad_string).register_fn("replace", replace);
    engine.register_fn("take", |value: &mut Dynamic| std::mem::take(value));
    engine.register_fn("to_json", |_: &mut Map| -> Answer<()> {
        Err("`to_json` is outside the sandbox's limits; `to_string` shows a map".into())
    });
}

fn too_large<T>() -> Answer<T> {
    meter::trip(Excess::Size);
    Err("too large".into())
}

fn pad_array(array: &mut Array, length: INT, item: Dynamic) -> Answer<()> {
    if length > MAX_ITEMS as INT {
        return too_large();
    }
    while (array.len() as INT) < length && !meter::tick() {
        array.push(item.clone());
    }
    Ok(())
}

fn pad_string(text: &mut ImmutableString, length: INT, padding: &str) -> Answer<()> {
    let missing = usize::try_from(length).unwrap_or(0).saturating_sub(text.chars().count());
    if missing > 0 && padding.is_empty() {
        return Err("padding with an empty string would pass every limit without ending".into());
    }
    if missing > MAX_STRING_BYTES {
        return too_large();
    }
    *text = text.chars().chain(padding.chars().cycle().take(missing)).collect();
    Ok(())
}

fn replace(text: &mut ImmutableString, old: &str, new: &str) -> Answer<()> {
    if text.matches(old).count() * new.len() > MAX_STRING_BYTES {
        return too_large();
    }
    *text = text.replace(old, new).into();
    Ok(())
}

/// A stable sort that takes floats from the comparer, passes its errors on, and
/// does not mind if it contradicts itself.
#[expect(clippy::needless_pass_by_value, reason = "rhai passes arguments so")]
fn sort(context: NativeCallContext<'_>, array: &mut Array, compare: FnPtr) -> Answer<()> {
    let mut sorted = Array::with_capacity(array.len());
    for item in array.iter() {
        let (mut low, mut high) = (0, sorted.len());
        while low < high {
            let middle = low.midpoint(high);
            let order: Dynamic =
                compare.call_within_context(&context, (item.clone(), sorted[middle].clone()))?;
            let is_before = number(&order).map(|order| order < 0.0).or(order.as_bool().ok());
            match is_before.ok_or("a sort's comparer must give a number, or true for \"comes first\"")? {
                true => high = middle,
                false => low = middle + 1,
            }
        }
        sorted.insert(low, item.clone());
    }
    *array = sorted;
    Ok(())
}

/// A whole number or a float, but not NaN.
pub fn number(value: &Dynamic) -> Option<f64> {
    value
        .as_float()
        .ok()
        .or_else(|| value.as_int().ok().map(|whole| whole as f64))
        .filter(|number| !number.is_nan())
}

/// If printing fails, rhai falls back on a printer with no limit, so it must not get the chance.
fn shown_or_abandon(value: &Dynamic) -> String {
    let mut items = 0;
    let text = shown_within(value, &mut items);
    if text.len() > MAX_STRING_BYTES || items > MAX_ITEMS {
        meter::trip(Excess::Size);
        meter::abandon();
    }
    text
}

/// A value as a script's author would write it, cut short if it is huge.
pub fn shown(value: &Dynamic) -> String {
    shown_within(value, &mut 0)
}

fn shown_within(value: &Dynamic, items: &mut usize) -> String {
    let mut text = String::new();
    show(value, 0, items, &mut text);
    text
}

fn show(value: &Dynamic, depth: usize, items: &mut usize, text: &mut String) {
    *items += 1;
    let mut list = |open: &str, close: &str, entries: &mut dyn Iterator<Item = (String, &Dynamic)>| {
        text.push_str(open);
        for (place, (label, entry)) in entries.enumerate() {
            if depth == DEEPEST_SHOWN || text.len() > MAX_STRING_BYTES {
                // What lies deeper is not counted, so it is taken to be too much.
                *items += MAX_ITEMS;
                text.push('…');
                break;
            }
            _ = write!(text, "{}{label}", if place == 0 { "" } else { ", " });
            show(entry, depth + 1, items, text);
        }
        text.push_str(close);
    };
    if let Ok(array) = value.as_array_ref() {
        list("[", "]", &mut array.iter().map(|entry| (String::new(), entry)));
    } else if let Ok(map) = value.as_map_ref() {
        list("#{", "}", &mut map.iter().map(|(key, entry)| (format!("{key}: "), entry)));
    } else if value.is_fnptr() {
        text.push_str("a function");
    } else {
        text.push_str(
            &super::turn_api::shown(value).unwrap_or_else(|| format!("{:?}", value.flatten_clone())),
        );
    }
}
