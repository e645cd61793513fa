//! Turns rhai's errors into problems that name the line and the way out.

use rhai::{Engine, EvalAltResult, ParseError};

use super::builtins::shown;
use super::meter::{Excess, Limits};
use crate::problem::{Blame, Problem};
use crate::source::Source;
use crate::text::{nearest, quoted, shortened};

/// Words that the language has and the sandbox leaves out.
pub const LEFT_OUT: [&str; 4] = ["eval", "curry", "import", "export"];
const UNREACHABLE: [&str; 5] = ["sleep", "timestamp", "open_file", "read_file", "parse_json"];
const LONGEST_MESSAGE: usize = 200;

/// The word at a position, or the one character there.
fn word_at(source: &Source, at: rhai::Position) -> String {
    let line = source.text.lines().nth(at.line().unwrap_or(0).wrapping_sub(1)).unwrap_or_default();
    let rest = || line.chars().skip(at.position().unwrap_or(1).saturating_sub(1));
    let word: String = rest().take_while(|&c| c.is_alphanumeric() || c == '_').collect();
    if word.is_empty() { rest().take(1).collect() } else { word }
}

pub fn placed(problem: Problem, source: &Source, at: rhai::Position) -> Problem {
    problem.at(source.locate_at(
        at.line().unwrap_or(1),
        at.position().unwrap_or(1),
        word_at(source, at).chars().count(),
    ))
}

pub fn of_excess(excess: Excess, limits: &Limits) -> Problem {
    let (cause, remedy) = excess.explained(limits);
    Problem::new(cause).help(remedy).blaming(Blame::Limit)
}

fn outside(word: &str) -> Problem {
    Problem::new(format!("`{word}` is outside the sandbox's limits"))
        .help("a script is one file, and has no clock, files or code made at run time")
        .blaming(Blame::Limit)
}

fn habit_of_another_language(source: &Source, at: rhai::Position) -> Option<&'static str> {
    const HABITS: [(&[&str], &str); 5] = [
        (&["def ", "function "], "a function starts with `fn`"),
        (&["let mut ", "var "], "a variable starts with plain `let`"),
        (&[" and ", " or ", " not "], "write &&, || and ! for and, or and not"),
        (&["# "], "a comment starts with //"),
        (&["'"], "text goes in \"double quotes\""),
    ];
    let code = source.text.lines().nth(at.line()?.checked_sub(1)?)?.split("//").next()?;
    HABITS
        .into_iter()
        .find(|(signs, _)| signs.iter().any(|sign| code.contains(sign)))
        .map(|(_, remedy)| remedy)
}

pub fn of_parsing(error: &ParseError, source: &Source) -> Problem {
    let cause = Problem::new(shortened(&error.err_type().to_string(), LONGEST_MESSAGE));
    let problem = match word_at(source, error.position()).as_str() {
        word if LEFT_OUT.contains(&word) => outside(word),
        "throw" => {
            cause.help("`throw` is a keyword of rhai and can name nothing; a move's throw is `.value`")
        }
        "“" | "”" | "‘" | "’" => cause.help("replace the curly quotes with straight ones: \""),
        "\u{a0}" => cause.help("replace the no-break spaces with plain ones"),
        _ => cause.help(
            habit_of_another_language(source, error.position())
                .unwrap_or("look here and just before for a missing ; ) or }"),
        ),
    };
    placed(problem, source, error.position())
}

/// Every function and property that the engine has, with `get$` before each property.
pub fn vocabulary(engine: &Engine, with_rhais_own: bool) -> Vec<String> {
    let mut names =
        engine.collect_fn_metadata(None, |function| Some(function.metadata.name.to_string()), with_rhais_own);
    names.sort();
    names.dedup();
    names
}

/// `top_level` holds the script's own constants and variables, and whether each is constant.
pub fn of_running(
    error: &EvalAltResult,
    engine: &Engine,
    limits: &Limits,
    top_level: &[(String, bool)],
) -> Problem {
    let suggest = |problem: Problem, word: &str, known: Vec<&str>, otherwise: &str| match nearest(word, known)
    {
        Some(meant) if meant != word => problem.help(format!("did you mean `{meant}`?")),
        _ => problem.help(otherwise),
    };
    let names = vocabulary(engine, true);
    let reference =
        "`thayam new opponent NAME` and `thayam new hooks NAME` write files that list what scripts can use";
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
            of_excess(Excess::Size, limits)
        }
        EvalAltResult::ErrorVariableNotFound(name, _) if top_level.contains(&(name.clone(), false)) => {
            Problem::new(format!("functions cannot see the top-level variable {}", quoted(name))).help(
                "make it a `const`; for what changes during a game, an opponent has remember() and recall()",
            )
        }
        EvalAltResult::ErrorVariableNotFound(name, _) if name == "rules" => {
            Problem::new("there is no variable `rules`").help("write rules()")
        }
        EvalAltResult::ErrorMismatchDataType(wanted, ..) if wanted == "bool" => {
            Problem::new("a condition must be true or false").help("compare it, as in `if m.cuts > 0`")
        }
        EvalAltResult::ErrorDotExpr(message, _) if message.contains("setter") => {
            Problem::new("the game's values cannot be changed")
                .help("return what you want instead, as in #{ value: 6 } from on_throw")
        }
        EvalAltResult::ErrorVariableNotFound(name, _) => {
            let known = top_level.iter().map(|(name, _)| name.as_str()).collect();
            let problem = Problem::new(format!("there is no variable {}", quoted(name)));
            suggest(
                problem,
                name,
                known,
                "a function sees only its parameters, its own variables and top-level constants",
            )
        }
        EvalAltResult::ErrorPropertyNotFound(name, _) => {
            Problem::new(format!("this map has no property {}", quoted(name)))
                .help("check the spelling, or test with `\"name\" in map`")
        }
        EvalAltResult::ErrorFunctionNotFound(signature, _) => {
            match signature.split(" (").next().unwrap_or_default() {
                word if UNREACHABLE.contains(&word) => outside(word),
                word => {
                    let problem = Problem::new(format!(
                        "there is no function {}",
                        quoted(
                            &signature
                                .replace("&str | ImmutableString | String", "text")
                                .replace("i64", "int")
                                .replace("f64", "float")
                        )
                    ));
                    let is_known =
                        !word.starts_with(char::is_alphabetic) || names.iter().any(|name| name == word);
                    let known = names.iter().map(String::as_str).filter(|_| !is_known).collect();
                    suggest(
                        problem,
                        word,
                        known,
                        if is_known { "check the number and types of its arguments" } else { reference },
                    )
                }
            }
        }
        EvalAltResult::ErrorDotExpr(message, _)
            if let ["Unknown property ", name, _, kind, ..] = message.split('\'').collect::<Vec<_>>()[..] =>
        {
            let is_array = kind == "array";
            let known =
                names.iter().filter_map(|name| name.strip_prefix("get$")).filter(|_| !is_array).collect();
            let reference = if is_array {
                "an array has .len(); take one item with [0], or loop over it with `for`"
            } else {
                reference
            };
            suggest(
                Problem::new(format!("{} has no property {}", quoted(kind), quoted(name))),
                name,
                known,
                reference,
            )
        }
        other => {
            let message = other.to_string();
            let place = format!(" ({})", other.position());
            Problem::new(shortened(message.strip_suffix(&place).unwrap_or(&message), LONGEST_MESSAGE))
        }
    }
}
