//! Shows any value as a script's author would write it, within the sandbox's limits.

use std::fmt::{Display, Write};

use rhai::Dynamic;

use super::house_views::{CastView, EffectView, OfferView, PieceMoveView, TurnContextView};
use super::meter::{self, ExceededLimit, MAX_ITEMS, MAX_STRING_BYTES};
use super::views::{AfterstateView, MoveView, PieceView, PositionView, RulesView, TurnView};
use crate::message::ToMessageArgument;
use crate::problem::Problem;
use crate::text::shortened;
use crate::{message, problem};

const DEEPEST_SHOWN: usize = 8;
/// The functions through which rhai turns a value into text.
pub const PRINTERS: [&str; 4] = ["to_string", "to_debug", "print", "debug"];

/// A value, cut short if it is huge.
pub fn shown(value: &Dynamic) -> String {
    Printer::of(value).text
}

/// The same for a script that prints it. If printing fails, rhai falls back on a printer with
/// no limit, so it must not get the chance.
pub fn shown_or_abandon(value: &Dynamic) -> String {
    let printer = meter::in_our_code(|| Printer::of(value));
    if printer.text.len() > MAX_STRING_BYTES || printer.items > MAX_ITEMS {
        meter::trip(ExceededLimit::Size);
        meter::abandon();
    }
    printer.text
}

/// A function has returned a kind of value that it may not.
pub fn wrong_type(function: &str, answer: &Dynamic, wanted: impl ToMessageArgument) -> Problem {
    let given =
        if answer.is_unit() { message!("nothing", "nothing") } else { shortened(&shown(answer), 60).into() };
    problem!("wrong-answer-type", "`{function}` gave the wrong type of answer: {given}", function, given)
        .help(message!("return-this", "return {wanted}", wanted))
}

/// A function has returned the right kind of value, but not one that can be used.
pub fn out_of_range(function: &str, answer: &Dynamic, wanted: impl ToMessageArgument) -> Problem {
    let given = shortened(&shown(answer), 60);
    problem!(
        "answer-out-of-range",
        "`{function}` gave an answer that is out of range: {given}",
        function,
        given
    )
    .help(message!("return-this", "return {wanted}", wanted))
}

#[derive(Default)]
struct Printer {
    text: String,
    items: usize,
}

impl Printer {
    fn of(value: &Dynamic) -> Self {
        let mut printer = Self::default();
        printer.value(value, 0);
        printer
    }

    fn value(&mut self, value: &Dynamic, depth: usize) {
        self.items += 1;
        if let Ok(array) = value.as_array_ref() {
            self.list(["[", "]"], &mut array.iter().map(|entry| (String::new(), entry)), depth);
        } else if let Ok(map) = value.as_map_ref() {
            self.list(["#{", "}"], &mut map.iter().map(|(key, entry)| (format!("{key}: "), entry)), depth);
        } else {
            self.text.push_str(&single(value));
        }
    }

    fn list(
        &mut self,
        [open, close]: [&str; 2],
        entries: &mut dyn Iterator<Item = (String, &Dynamic)>,
        depth: usize,
    ) {
        self.text.push_str(open);
        for (index, (label, entry)) in entries.enumerate() {
            if depth == DEEPEST_SHOWN || self.text.len() > MAX_STRING_BYTES {
                // What lies deeper is not counted, so it is taken to be too much.
                self.items += MAX_ITEMS;
                self.text.push('…');
                break;
            }
            _ = write!(self.text, "{}{label}", if index == 0 { "" } else { ", " });
            self.value(entry, depth + 1);
        }
        self.text.push_str(close);
    }
}

/// A value that is neither an array nor a map.
fn single(value: &Dynamic) -> String {
    fn text<T: Display + Clone + 'static>(value: &Dynamic) -> Option<String> {
        value.read_lock::<T>().map(|view| view.to_string())
    }
    let games = [
        text::<TurnView>,
        text::<AfterstateView>,
        text::<MoveView>,
        text::<PositionView>,
        text::<PieceView>,
        text::<RulesView>,
        text::<CastView>,
        text::<EffectView>,
        text::<PieceMoveView>,
        text::<TurnContextView>,
        text::<OfferView>,
    ];
    if let Some(text) = games.iter().find_map(|text| text(value)) {
        return text;
    }
    if let Some(problem) = value.read_lock::<Problem>() {
        return problem.cause().into();
    }
    if value.is_fnptr() {
        return "a function".into();
    }
    match format!("{:?}", value.flatten_clone()) {
        // What is left are iterators, which rhai shows by their Rust types.
        text if !value.is_string() && text.contains("::") => "a range".into(),
        text => text,
    }
}
