//! Turns the errors of a running script into problems that name the cause and the way out.

use std::any::TypeId;

use rhai::{Engine, EvalAltResult};

use super::captures::is_closure;
use super::house_api::needs_position;
use super::kinds::GameType;
use super::link::unnumbered;
use super::meter::{ExceededLimit, Limits};
use super::parse_errors::{LONGEST_MESSAGE, outside};
use super::printing::shown;
use crate::message::{Message, ToMessageArgument, all_of, did_you_mean};
use crate::problem::Problem;
use crate::text::{nearest, quoted, shortened};
use crate::{message, problem};

const UNREACHABLE: [&str; 5] = ["sleep", "timestamp", "open_file", "read_file", "parse_json"];

fn reference() -> Message {
    message!("script-reference", "the manual lists what scripts can use")
}

/// A name that the script's top level defines.
pub struct TopLevelName {
    pub name: String,
    pub is_constant: bool,
}

/// What is known about a script that has failed.
pub struct ErrorContext<'a> {
    pub engine: &'a Engine,
    pub limits: &'a Limits,
    pub top_level: &'a [TopLevelName],
    /// The names of its own functions.
    pub functions: &'a [&'a str],
    /// Its line, from the fault on.
    pub rest_of_line: &'a str,
}

/// Every function and property that the engine has, with `get$` before each property.
pub fn vocabulary(engine: &Engine, with_rhais_own: bool) -> Vec<String> {
    let mut names =
        engine.collect_fn_metadata(None, |function| Some(function.metadata.name.to_string()), with_rhais_own);
    names.retain(|name| !name.ends_with("__"));
    names.sort();
    names.dedup();
    names
}

/// One of the engine's functions, or a property's getter.
pub struct Signature {
    pub name: String,
    pub parameters: usize,
    /// The type of its first parameter.
    pub first: Option<TypeId>,
}

impl Signature {
    pub fn property(&self) -> Option<&str> {
        self.name.strip_prefix("get$")
    }
}

pub fn signatures(engine: &Engine) -> Vec<Signature> {
    let signature = |function: rhai::FuncInfo<'_>| {
        let rhai::FuncMetadata { name, num_params, param_types, .. } = function.metadata;
        Some(Signature {
            name: name.to_string(),
            parameters: *num_params,
            first: param_types.first().copied(),
        })
    };
    let mut signatures = engine.collect_fn_metadata(None, signature, true);
    signatures.sort_by(|one, other| one.name.cmp(&other.name));
    signatures
}

/// rhai's text with a script writer's words in place of Rust's types.
fn in_plain_types(text: &str) -> String {
    let text = text.replace("&str | ImmutableString | String", "text");
    let is_part_of_a_name = |c: char| c.is_alphanumeric() || matches!(c, '_' | ':' | '<' | '>');
    let mut result = String::new();
    for part in text.split_inclusive(|c| !is_part_of_a_name(c)) {
        let word = part.trim_end_matches(|c| !is_part_of_a_name(c));
        result.push_str(match word {
            "i64" | "u8" | "usize" => "int",
            "f64" => "float",
            "string" | "ImmutableString" => "text",
            "Fn" | "FnPtr" => "function",
            _ if word.contains("Range") => "range",
            _ if word.contains("::") && !word.starts_with("global::") => "value",
            _ => word,
        });
        result.push_str(&part[word.len()..]);
    }
    result
}

fn suggesting<'a>(
    problem: Problem,
    word: &str,
    known: impl IntoIterator<Item = &'a str>,
    otherwise: Message,
) -> Problem {
    match nearest(word, known) {
        Some(meant) if meant != word => problem.help(did_you_mean(meant)),
        _ => problem.help(otherwise),
    }
}

impl ErrorContext<'_> {
    pub fn explain(&self, error: &EvalAltResult) -> Problem {
        match error {
            // A hook or the rules failed under a native call, and have said so already.
            EvalAltResult::ErrorRuntime(value, _) if let Some(problem) = value.read_lock::<Problem>() => {
                problem.clone()
            }
            EvalAltResult::ErrorRuntime(value, _) => {
                let message =
                    value.as_immutable_string_ref().map_or_else(|_| shown(value), |text| text.to_string());
                Problem::new(shortened(&message, LONGEST_MESSAGE))
            }
            EvalAltResult::ErrorDataTooLarge(..) | EvalAltResult::ErrorTooManyVariables(_) => {
                ExceededLimit::Size.problem(self.limits)
            }
            EvalAltResult::ErrorVariableNotFound(name, _) => self.no_variable(&unnumbered(name)),
            EvalAltResult::ErrorFunctionNotFound(signature, _) => self.no_function(signature),
            EvalAltResult::ErrorMismatchDataType(wanted, ..) if wanted == "bool" => {
                problem!("condition-not-flag", "a condition must be true or false")
                    .help(message!("compare-it", "compare it, as in `m.cuts > 0`"))
            }
            EvalAltResult::ErrorMismatchDataType(wanted, given, _)
                if wanted == "string" && given.contains("Position") =>
            {
                problem!("position-as-key", "the keys of a map are text, and this is a position")
                    .help(message!("use-position-key", "use its key, as in known[position.key]"))
            }
            EvalAltResult::ErrorDotExpr(message, _) if message.contains("setter") => {
                problem!("read-only-value", "the game's values cannot be changed").help(message!(
                    "keep-new-value",
                    "keep the new value in a variable; from on_throw, return a map such as #{{ value: 6 }}"
                ))
            }
            EvalAltResult::ErrorDotExpr(message, _)
                if let ["Unknown property ", name, _, kind, ..] =
                    message.split('\'').collect::<Vec<_>>()[..] =>
            {
                self.no_property(kind, name)
            }
            EvalAltResult::ErrorPropertyNotFound(name, _) => problem!(
                "no-map-property",
                "this map has no property {name}",
                name = quoted(name)
            )
            .help(message!(
                "check-property-spelling",
                "check the spelling; if it may be missing, give a default with ??, or test `\"name\" in map`"
            )),
            EvalAltResult::ErrorNonPureMethodCallOnConstant(method, _) => unchangeable(format!("`{method}`")),
            EvalAltResult::ErrorAssignmentToConstant(..) => unchangeable(message!("this", "this")),
            EvalAltResult::ErrorDataRace(..) => {
                problem!("closure-data-race", "a closure uses a variable while a method is running on it")
                    .help(message!("run-on-copy", "run the method on a copy: let copy = list; copy.map(…)"))
            }
            EvalAltResult::ErrorArrayBounds(length, index, _) => problem!(
                "index-out-of-bounds",
                "index {index} is out of bounds for an array of length {length}",
                index,
                length
            )
            .help(message!("check-length", "the first item is at 0; compare the index with .len() first")),
            EvalAltResult::ErrorArithmetic(message, _)
                if message.ends_with(" / 0") || message.ends_with(" % 0") =>
            {
                problem!("division-by-zero", "division by zero")
                    .help(message!("check-divisor", "test that the divisor is not 0 first"))
            }
            other => {
                let message = other.to_string();
                let position = format!(" ({})", other.position());
                let message = message.strip_suffix(&position).unwrap_or(&message);
                problem!(
                    "script-failed",
                    "the script failed: {error}",
                    error = shortened(&in_plain_types(message), LONGEST_MESSAGE)
                )
            }
        }
    }

    pub fn no_variable(&self, name: &str) -> Problem {
        let problem = problem!("no-variable", "there is no variable {name}", name = quoted(name));
        let after = self.rest_of_line.strip_prefix(name).unwrap_or_default().trim_start();
        let known = self.top_level.iter().map(|known| known.name.as_str());
        match name {
            _ if self.top_level.iter().any(|known| known.name == name && !known.is_constant) => problem!(
                "top-level-variable",
                "functions cannot see the top-level variable {name}",
                name = quoted(name)
            )
            .help(message!(
                "make-constant",
                "make it a `const`; for what changes during a game, an opponent has remember() and recall()"
            )),
            _ if after.starts_with('=') && !after.starts_with("==") => problem.help(message!(
                "declare-with-let",
                "a new variable starts with `let`: let {name} = …",
                name
            )),
            "rules" | "another_turn" | "another_throw" => {
                problem.help(message!("write-this", "write {wanted}", wanted = format!("{name}()")))
            }
            "True" | "False" => {
                problem.help(message!("lower-case-flags", "write true and false in lower case"))
            }
            "None" | "undefined" => problem.help(message!("write-unit", "nothing is written ()")),
            "Math" | "math" => {
                problem.help(message!("plain-maths", "write plain functions, such as abs(x) and max(a, b)"))
            }
            _ => suggesting(
                problem,
                name,
                known,
                message!(
                    "function-scope",
                    "a function sees only its parameters, its own variables and top-level constants"
                ),
            ),
        }
    }

    pub fn no_function(&self, signature: &str) -> Problem {
        let (name, arguments) = signature.split_once(" (").unwrap_or((signature, ""));
        if UNREACHABLE.contains(&name) {
            return outside(name);
        }
        if signature.ends_with("cannot be sorted") {
            return problem!("unsortable", "these items have no order of their own").help(message!(
                "give-comparer",
                "give the sort a comparer, as in moves.sort(|a, b| b.value - a.value)"
            ));
        }
        if is_closure(name) {
            return problem!(
                "closure-arguments",
                "this closure does not take the arguments ({arguments}",
                arguments = in_plain_types(arguments)
            )
            .help(message!(
                "closure-parameters",
                "a sort's comparer takes two items, as in |a, b| a.to - b.to; map and filter take one"
            ));
        }
        if let Some(property) = name.strip_prefix("get$") {
            return self.no_property(arguments.trim_end_matches(')'), property);
        }
        let call =
            if arguments.is_empty() { name.into() } else { format!("{name} ({}", in_plain_types(arguments)) };
        let problem = problem!("no-function", "there is no function {call}", call = quoted(&call));
        if name == "^" {
            return problem.help(message!("write-power", "a power is written `**`"));
        }
        let names = vocabulary(self.engine, true);
        let own = self.functions.iter().copied().filter(|function| !is_closure(function));
        let words = own
            .chain(names.iter().map(String::as_str))
            .filter(|known| known.starts_with(char::is_alphabetic) && !known.contains('$'));
        if !name.starts_with(char::is_alphabetic) || words.clone().any(|known| known == name) {
            return problem.help(message!("check-arguments", "check the number and types of its arguments"));
        }
        let closure = message!(
            "call-closure",
            "a closure in a variable is called with {name}.call(…)",
            name = shortened(name, 40)
        );
        match nearest(name, words).filter(|_| name.len() > 1) {
            Some(meant) => problem.help(did_you_mean(meant)).help(closure),
            None => problem.help(reference()).help(closure),
        }
    }

    pub fn no_property(&self, kind: &str, name: &str) -> Problem {
        let problem = problem!(
            "no-property",
            "{owner} has no property {name}",
            owner = quoted(&in_plain_types(kind)),
            name = quoted(name)
        );
        match kind {
            "array" => problem.help(message!(
                "array-properties",
                "an array has .len(); take one item with [0], or loop over it with `for`"
            )),
            "()" => problem.help(message!(
                "unit-properties",
                "this is nothing, as from a search that found no item; test for () first, or write ?."
            )),
            _ => {
                let owners: Vec<TypeId> =
                    GameType::all().iter().filter(|game| game.name == kind).map(|game| game.id).collect();
                let mut getters = signatures(self.engine);
                getters.retain(|getter| {
                    owners.is_empty() || getter.first.is_some_and(|owner| owners.contains(&owner))
                });
                let mut known: Vec<&str> = getters.iter().filter_map(Signature::property).collect();
                known.dedup();
                if kind == "Move" && known.contains(&name) {
                    return needs_position(name);
                }
                let choices = if owners.is_empty() {
                    reference()
                } else {
                    message!("its-properties", "it has {properties}", properties = all_of(&known))
                };
                suggesting(problem, name, known, choices)
            }
        }
    }
}

fn unchangeable(what: impl ToMessageArgument) -> Problem {
    problem!("unchangeable", "{what} would change a constant, or a value that a method is running on", what)
        .help(message!("change-a-variable", "copy it into a variable with `let`, and change that"))
}
