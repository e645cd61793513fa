//! Judges comparisons by every route: operators, `in`, `index_of`, a map's keys and `switch`.

use std::collections::BTreeSet;
use std::rc::Rc;

use rhai::{Dynamic, Expr, Position};

use super::Analyser;
use super::expressions::{ChainLink, unchained};
use crate::board::Square;
use crate::message::Message;
use crate::problem::Problem;
use crate::script::api_kinds::of_property;
use crate::script::comparing::ComparisonOperator;
use crate::script::kinds::{Literals, ValueKind};
use crate::text::quoted;
use crate::{message, problem};

const HOME: &str = "home";

fn what_a_square_is() -> Message {
    message!(
        "square-form",
        "a square is a name such as \"e1\", or \"home\" for a piece that is off the board"
    )
}

/// A square's name or `"home"`, as the game spells it.
pub fn usual_spelling(text: &str) -> Option<String> {
    if text.trim().eq_ignore_ascii_case(HOME) {
        return Some(HOME.into());
    }
    Square::parse(text).map(|square| square.to_string())
}

fn is_respelt(text: &str) -> bool {
    usual_spelling(text).is_some_and(|usual| usual != text)
}

/// Whether rhai's own operator is sure to give the answer that is meant, or an error.
fn is_sound(left: &ValueKind, right: &ValueKind) -> bool {
    match (left, right) {
        // For these rhai looks the operator up, and finds ours.
        (ValueKind::Game(_), _) | (_, ValueKind::Game(_)) => true,
        (ValueKind::Text, ValueKind::Literal(texts)) | (ValueKind::Literal(texts), ValueKind::Text) => {
            !texts.values().any(|text| is_respelt(text))
        }
        (ValueKind::Text, ValueKind::SquareName) | (ValueKind::SquareName, ValueKind::Text) => false,
        _ => (left.is_text() && right.is_text()) || (left == right && left.is_known()),
    }
}

impl Analyser<'_> {
    pub(super) fn comparison(
        &mut self,
        comparison: ComparisonOperator,
        left: &Expr,
        right: &Expr,
        at: Position,
    ) {
        let is_with_nothing = left.is_unit() || right.is_unit();
        let sides = [(left, right), (right, left)];
        let left = self.expression(left);
        let right = self.expression(right);
        for (letter, other) in sides {
            if let Some(ChainLink::Index(index)) = unchained(letter).1.last()
                && self.analysis.square_letters.contains(&index.start_position())
            {
                self.refuse_capital_letter(other);
            }
        }
        if comparison.is_equality() {
            self.compare(&left, &right, false, at);
        } else if let Some(problem) = left.mismatch(&right) {
            self.fault(at, problem);
        }
        if !is_with_nothing && !is_sound(&left, &right) {
            self.analysis.unsure_comparisons.insert(at, comparison);
        }
    }

    /// Judges `sought in container`, and its like.
    pub(super) fn look_up(&mut self, container: &ValueKind, sought: &ValueKind, at: Position) {
        if let ValueKind::Literal(texts) = sought
            && (container.is_map() || *container == ValueKind::Any)
        {
            self.analysis.sought_keys.extend(texts.keys().copied());
        }
        match container {
            ValueKind::Array(item) => self.compare(sought, item, true, at),
            ValueKind::Range => self.compare(sought, &ValueKind::Number, true, at),
            ValueKind::Record(fields) if *sought == ValueKind::SquareName => {
                // Beside its squares, a map may have keys that the script reads by name.
                let has_a_square = fields.keys().any(|key| usual_spelling(key).is_some());
                let is_lost = |key: &&String| match usual_spelling(key) {
                    Some(usual) => usual != **key,
                    // A name such as `centre` may be read from the game, and not from this map.
                    None if !has_a_square && of_property(&ValueKind::Any, key).is_some() => true,
                    None => !self.outline.reads_by_name(key),
                };
                if let Some(key) = fields.keys().find(is_lost) {
                    self.analysis.silent_faults.insert(at, lost_key(key));
                }
            }
            _ if container.is_map() || container.is_text() => {
                if let Some(problem) = sought.mismatch(&ValueKind::Text) {
                    self.fault(at, problem);
                }
            }
            _ => {}
        }
    }

    /// Judges a search for a square's name in a text, or for a text in a square's name.
    pub(super) fn search_text(&mut self, text: &ValueKind, part: &ValueKind, written_part: &Expr) {
        match (text, part) {
            (ValueKind::Literal(texts), ValueKind::SquareName) => {
                self.budget.spend(texts.values().map(|text| text.len()).sum());
                for (&at, text) in texts.iter().filter(|(_, text)| has_a_square_in_capitals(text)) {
                    self.analysis.silent_faults.insert(at, lost_capitals(text));
                }
            }
            (ValueKind::SquareName, ValueKind::Literal(parts)) => {
                self.budget.spend(parts.values().map(|part| part.len()).sum());
                // A script may try both spellings.
                let spellings: BTreeSet<&str> = parts.values().map(|part| part.as_str()).collect();
                for (&at, part) in parts.iter() {
                    if !spellings.contains(part.to_ascii_lowercase().as_str()) {
                        self.analysis.silent_faults.insert(at, lost_capitals(part));
                    }
                }
            }
            (ValueKind::SquareName, _) => self.refuse_capital_letter(written_part),
            _ => {}
        }
    }

    fn refuse_capital_letter(&mut self, letter: &Expr) {
        let (text, at) = match letter {
            Expr::CharConstant(letter, at) => (letter.to_string(), *at),
            Expr::StringConstant(text, at) => (text.to_string(), *at),
            _ => return,
        };
        if text != text.to_ascii_lowercase() {
            self.analysis.silent_faults.insert(at, lost_capitals(&text));
        }
    }

    /// A square in capitals is put into lower case, and would then miss a key that is still in capitals.
    pub(super) fn refuse_respelt_keys(&mut self) {
        for (&at, text) in &self.analysis.respelt_squares {
            if self.analysis.sought_keys.contains(&at) && self.outline.has_map_key(text) {
                self.analysis.silent_faults.insert(at, lost_key(text));
            }
        }
    }

    pub(super) fn switch(&mut self, subject: &ValueKind, at: Position) {
        let cases = self.outline.tokens.switch_cases(at);
        if let Some((_, first)) = cases.first()
            && cases.iter().all(|(_, case)| case.type_id() == first.type_id())
        {
            self.analysis.case_samples.insert(at, sample_of(first));
        }
        // An array is a way to switch on several values at once, and may fall through to any default.
        if matches!(subject, ValueKind::Array(_)) {
            return;
        }
        for (at, case) in cases {
            let kind = match case.as_immutable_string_ref() {
                Ok(text) => ValueKind::Literal(Rc::new(Literals::from([(at, text.clone())]))),
                Err(_) => ValueKind::of(&case),
            };
            self.compare(subject, &kind, true, at);
        }
    }

    /// With `is_a_list`, each text of the right side is meant to match at some time.
    fn compare(&mut self, left: &ValueKind, right: &ValueKind, is_a_list: bool, at: Position) {
        match (left, right) {
            _ if let Some(problem) = left.mismatch(right) => self.fault(at, problem),
            (ValueKind::SquareName | ValueKind::Square, ValueKind::Literal(texts)) => {
                self.square_names(texts, is_a_list)
            }
            (ValueKind::Literal(texts), ValueKind::SquareName | ValueKind::Square) => {
                self.square_names(texts, false)
            }
            _ => {}
        }
    }

    /// Judges texts that a square is compared with. One of several may stand for "no square yet".
    fn square_names(&mut self, texts: &Literals, is_a_list: bool) {
        let can_match = texts.values().any(|text| usual_spelling(text).is_some());
        for (&at, text) in texts {
            if let Some(square) = Square::parse(text) {
                self.analysis.squares.insert(at, square);
            }
            if is_respelt(text) {
                self.analysis.respelt_squares.insert(at, text.clone());
            } else if usual_spelling(text).is_none() && !text.is_empty() && (is_a_list || !can_match) {
                let cause = message!(
                    "compared-with-no-square",
                    "{text} is compared with a square, and no square has that name",
                    text = quoted(text)
                );
                self.analysis.silent_faults.insert(at, Problem::from(cause).help(what_a_square_is()));
            }
        }
    }
}

fn has_a_square_in_capitals(text: &str) -> bool {
    let is_a_square = |pair: &[u8]| pair[0].is_ascii_uppercase() && pair[1].is_ascii_digit();
    text.as_bytes().windows(2).any(is_a_square) || text.contains("HOME") || text.contains("Home")
}

fn lost_capitals(text: &str) -> Problem {
    problem!(
        "capitals-never-match",
        "the capitals in {text} can never match a square's name",
        text = quoted(text)
    )
    .help(message!(
        "write-lower-case",
        "write it in lower case, as {text}",
        text = quoted(&text.to_ascii_lowercase())
    ))
}

fn lost_key(key: &str) -> Problem {
    let problem = problem!("lost-map-key", "no square will find the map's key {key}", key = quoted(key));
    match usual_spelling(key) {
        Some(usual) => problem.help(message!("respell-key", "write the key as {usual}", usual)),
        None => problem.help(what_a_square_is()),
    }
}

/// The source of some value of the same type as a case.
fn sample_of(case: &Dynamic) -> &'static str {
    match ValueKind::of(case) {
        ValueKind::Number if case.is_float() => "0.0",
        ValueKind::Number => "0",
        ValueKind::Flag => "true",
        _ if case.is_char() => "'a'",
        _ => "\"\"",
    }
}
