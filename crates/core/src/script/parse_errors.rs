//! Says why a script does not compile, and how rhai spells what was meant.

use std::path::Path;

use rhai::{ParseError, ParseErrorType, Position};

use crate::message::Message;
use crate::problem::{Blame, Problem};
use crate::source::Source;
use crate::text::shortened;
use crate::{message, problem};

/// Words that the language has and a running script lacks. Linking deals with the last two.
pub const LEFT_OUT: [&str; 4] = ["eval", "curry", "import", "export"];
pub const LONGEST_MESSAGE: usize = 200;

/// Other languages, by the endings of their files.
const LANGUAGES: [(&str, &str); 10] = [
    ("py", "Python"),
    ("js", "JavaScript"),
    ("ts", "TypeScript"),
    ("lua", "Lua"),
    ("rb", "Ruby"),
    ("rs", "Rust"),
    ("go", "Go"),
    ("java", "Java"),
    ("c", "C"),
    ("cpp", "C++"),
];

/// Habits of other languages: the signs of each, and the way that rhai has it.
fn habits() -> [(&'static [&'static str], Message); 15] {
    [
        (
            &["def "],
            message!(
                "habit-python",
                "this looks like Python, and scripts are rhai: a function starts with `fn`, and has {{ braces }}"
            ),
        ),
        (&["function "], message!("habit-function", "a function starts with `fn`")),
        (&["let mut ", "var "], message!("habit-variable", "a variable starts with plain `let`")),
        (
            &["for (let ", "for (int ", "for(let "],
            message!("habit-loop", "a loop is written `for i in 0..n {{ … }}`"),
        ),
        (&["++"], message!("habit-increment", "rhai has no ++; write n += 1")),
        (&["--"], message!("habit-decrement", "rhai has no --; write n -= 1")),
        (&["===", "!=="], message!("habit-strict-equality", "compare with == and !=")),
        (&[" ? "], message!("habit-ternary", "rhai has no `a ? b : c`; write if a {{ b }} else {{ c }}")),
        (&["elif ", "elseif "], message!("habit-elif", "write `else if`")),
        (
            &["_ if "],
            message!("habit-guard", "the `_` case of a switch takes no condition; put the `if` after its =>"),
        ),
        (&["null", "nil"], message!("write-unit", "nothing is written ()")),
        (&[" as "], message!("habit-cast", "convert with .to_float() or .to_int()")),
        (&[" and ", " or ", " not "], message!("habit-logic", "write &&, || and ! for and, or and not")),
        (&["# "], message!("habit-comment", "a comment starts with //")),
        (&["'"], message!("habit-quotes", "text goes in \"double quotes\"")),
    ]
}

/// The language of a file whose name shows that it is not rhai.
pub fn other_language(name: &str) -> Option<&'static str> {
    let ending = Path::new(name).extension()?.to_str()?.to_lowercase();
    LANGUAGES.into_iter().find(|(known, _)| *known == ending).map(|(_, language)| language)
}

fn line_at(source: &Source, at: Position) -> &str {
    source.text.lines().nth(at.line().unwrap_or(0).wrapping_sub(1)).unwrap_or_default()
}

/// The line at a position, from there on.
pub fn rest_at(source: &Source, at: Position) -> String {
    line_at(source, at).chars().skip(at.position().unwrap_or(1).saturating_sub(1)).collect()
}

/// The word at a position, or the one character there.
fn word_at(source: &Source, at: Position) -> String {
    let rest = rest_at(source, at);
    let word: String = rest.chars().take_while(|&c| c.is_alphanumeric() || c == '_').collect();
    if word.is_empty() { rest.chars().take(1).collect() } else { word }
}

/// A problem that has a place already keeps it.
pub fn located(problem: Problem, source: &Source, at: Position) -> Problem {
    if problem.is_located() {
        return problem;
    }
    let length = word_at(source, at).chars().count();
    problem.at(source.locate_at(at.line().unwrap_or(1), at.position().unwrap_or(1), length))
}

pub fn outside(word: &str) -> Problem {
    problem!("outside-sandbox", "`{word}` is outside the sandbox's limits", word)
        .help(message!(
            "sandbox-lacks",
            "a script has no clock, no code made at run time, and no files but the modules that it imports"
        ))
        .blaming(Blame::Limit)
}

pub fn of_parsing(error: &ParseError, source: &Source, at: Position) -> Problem {
    if let Some(language) = other_language(&source.name) {
        let problem = problem!("other-language", "this is {language}, not rhai", language);
        return located(
            problem.help(message!("write-in-rhai", "write the script in rhai")).help(message!(
                "play-as-program",
                "a program that speaks JSON lines plays as in \"exec:python3 bot.py\""
            )),
            source,
            at,
        );
    }
    let cause = syntax_error(error.err_type());
    let problem = match word_at(source, at).as_str() {
        word if LEFT_OUT.contains(&word) => outside(word),
        "throw" => cause.help(message!(
            "throw-is-keyword",
            "`throw` is a keyword of rhai and can name nothing; a move's throw is `.value`"
        )),
        "“" | "”" | "‘" | "’" => {
            cause.help(message!("curly-quotes", "replace the curly quotes with straight ones: \""))
        }
        "\u{a0}" => cause.help(message!("no-break-spaces", "replace the no-break spaces with plain ones")),
        _ => {
            cause.help(habit(source, at).unwrap_or(message!(
                "find-missing-sign",
                "look here and just before for a missing ; ) or }}"
            )))
        }
    };
    located(problem, source, at)
}

fn syntax_error(error: &ParseErrorType) -> Problem {
    match error {
        ParseErrorType::MissingToken(token, purpose) => problem!(
            "missing-token",
            "expected `{token}` {purpose}",
            token,
            purpose = shortened(purpose, LONGEST_MESSAGE)
        ),
        ParseErrorType::UnexpectedEOF => problem!("incomplete-script", "the script is incomplete"),
        other => problem!(
            "invalid-rhai",
            "this is not valid rhai: {error}",
            error = shortened(&other.to_string(), LONGEST_MESSAGE)
        ),
    }
}

/// The habit of another language that the line shows; first, one that starts just at the fault.
fn habit(source: &Source, at: Position) -> Option<Message> {
    let line = line_at(source, at);
    let rest = rest_at(source, at);
    // Comments and quoted text show no habits.
    let code: String = line.split("//").next()?.split('"').step_by(2).collect();
    let shown_by = |test: &dyn Fn(&str) -> bool| {
        habits().into_iter().find(|(signs, _)| signs.iter().any(|sign| test(sign))).map(|(_, remedy)| remedy)
    };
    let mut next = rest.chars();
    match (next.next(), next.next()) {
        (Some('.'), Some(digit)) if digit.is_ascii_digit() => {
            Some(message!("habit-bare-point", "a fraction starts with a digit: write 0.5, not .5"))
        }
        (Some('='), second) if second != Some('=') && (code.contains("if ") || code.contains("while ")) => {
            Some(message!("habit-assignment", "compare with ==, as in `if x == 0`; a single = assigns"))
        }
        _ => {
            shown_by(&|sign| rest.starts_with(sign.trim())).or_else(|| shown_by(&|sign| code.contains(sign)))
        }
    }
}
