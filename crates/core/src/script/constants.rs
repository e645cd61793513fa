//! The constants at a script's top level: which are marked for tuning, and the script with other values.

use std::fmt;
use std::ops::Range;

use rhai::{Position, Token};

use super::edits::line_and_column;
use super::tokens::Tokens;
use crate::message::{Message, suggestion};
use crate::problem::Problem;
use crate::source::{Script, Source};
use crate::text::quoted;
use crate::{message, problem};

const SIGNIFICANT_DIGITS: i32 = 4;

/// What a constant can be set to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Literal {
    Whole(i64),
    Fraction(f64),
    Truth(bool),
}

impl Literal {
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim().to_lowercase().replace('_', "");
        let fraction = || text.parse().ok().filter(|number: &f64| number.is_finite()).map(Self::Fraction);
        text.parse().map(Self::Whole).ok().or_else(fraction).or_else(|| text.parse().map(Self::Truth).ok())
    }

    pub fn number(self) -> Option<f64> {
        match self {
            Self::Whole(number) => Some(number as f64),
            Self::Fraction(number) => Some(number),
            Self::Truth(_) => None,
        }
    }
}

/// As rhai reads it.
impl fmt::Display for Literal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Whole(number) => number.fmt(f),
            Self::Fraction(number) if number.fract() == 0.0 => write!(f, "{number:.1}"),
            Self::Fraction(number) => number.fmt(f),
            Self::Truth(truth) => truth.fmt(f),
        }
    }
}

struct Constant {
    name: String,
    /// The bytes of its value, and where the line after them ends.
    value: Range<usize>,
    line_end: usize,
}

/// A constant that is marked for tuning.
#[derive(Clone, Debug)]
pub struct TunableConstant {
    pub name: String,
    pub value: Literal,
    pub range: [f64; 2],
    is_whole: bool,
}

impl TunableConstant {
    /// How far along its range a value lies, from 0 to 1.
    pub fn share(&self, value: Literal) -> f64 {
        let [low, high] = self.range;
        (value.number().unwrap_or(low) - low) / (high - low)
    }

    pub fn is_at_an_end(&self, value: Literal) -> bool {
        !(0.05..=0.95).contains(&self.share(value))
    }

    /// The share of its range that makes any difference to it.
    pub fn grain(&self) -> f64 {
        if self.is_whole { 1.0 / (self.range[1] - self.range[0]) } else { 0.0 }
    }

    /// Its value at a share of its range.
    pub fn at(&self, share: f64) -> Literal {
        let [low, high] = self.range;
        let value = low + share.clamp(0.0, 1.0) * (high - low);
        if self.is_whole {
            return Literal::Whole(value.round() as i64);
        }
        let decimals = (SIGNIFICANT_DIGITS - libm::log10(high - low).ceil() as i32).max(0) as usize;
        Literal::Fraction(format!("{value:.decimals$}").parse().unwrap_or(value).clamp(low, high) + 0.0)
    }
}

/// A script's top-level constants, in the order of its text.
pub struct Constants<'a> {
    script: &'a Script,
    list: Vec<Constant>,
}

impl<'a> Constants<'a> {
    pub fn of(script: &'a Script) -> Result<Self, Problem> {
        let text = &script.source.text;
        let tokens = Tokens::read(&script.source)?;
        let starts: Vec<usize> =
            [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect();
        let byte_at = |at: Position| {
            let (line, column) = line_and_column(at);
            let start = *starts.get(line.checked_sub(1)?)?;
            text[start..].char_indices().nth(column.checked_sub(1)?).map(|(offset, _)| start + offset)
        };
        let top_level: Vec<usize> = tokens.top_level().collect();
        let constant = |statement: &[usize]| {
            let first = statement.iter().position(|&index| *tokens.at(index) == Token::Const)?;
            let &[_, name, _, value, .., end] = &statement[first..] else { return None };
            let start = byte_at(tokens.position(value))?;
            let end = byte_at(tokens.position(end))?;
            let line_end = text[end..].find('\n').map_or(text.len(), |length| end + length);
            Some(Constant { name: tokens.word(name)?.into(), value: start..end.max(start), line_end })
        };
        let statements = top_level.split_inclusive(|&index| *tokens.at(index) == Token::SemiColon);
        Ok(Self { script, list: statements.filter_map(constant).collect() })
    }

    fn source(&self) -> &Source {
        &self.script.source
    }

    /// The script with these values. If one is named twice, the later value stands.
    pub fn set(&self, values: &[(&str, Literal)]) -> Result<Script, Problem> {
        let names: Vec<&str> = self.list.iter().map(|constant| constant.name.as_str()).collect();
        let mut changes = vec![None; names.len()];
        for &(name, value) in values {
            let is_it_but_for_case = |known: &&str| known.to_lowercase() == name.to_lowercase();
            let index = names.iter().rposition(|&known| known == name);
            let index = index.or_else(|| names.iter().rposition(is_it_but_for_case)).ok_or_else(|| {
                let remedy = match names[..] {
                    [] => message!("add-constant", "give it one at its top level, as in: const FEAR = 1.0;"),
                    _ => suggestion(name, &names),
                };
                problem!(
                    "no-constant",
                    "{script} has no constant {name}",
                    script = self.source().name,
                    name = quoted(name)
                )
                .help(remedy)
            })?;
            changes[index] = Some(value);
        }
        let mut script = self.script.clone();
        for (constant, value) in self.list.iter().zip(changes).rev() {
            let value = match (Literal::parse(&self.source().text[constant.value.clone()]), value) {
                (_, None) => continue,
                // Or dividing by it would start to round.
                (Some(Literal::Fraction(_)), Some(Literal::Whole(number))) => {
                    Literal::Fraction(number as f64)
                }
                (_, Some(value)) => value,
            };
            script.source.text.replace_range(constant.value.clone(), &value.to_string());
        }
        Ok(script)
    }

    /// Those that are marked for tuning. There is at least one.
    pub fn tunable_constants(&self) -> Result<Vec<TunableConstant>, Problem> {
        let source = self.source();
        let mut tunable = Vec::new();
        let mut line_end = 0;
        for line in source.text.split('\n') {
            line_end += line.len();
            let comment = line.split_once("//").map_or("", |(_, comment)| comment).trim_start();
            let so_far = self.list.partition_point(|constant| constant.line_end <= line_end);
            let constant = self.list[..so_far].last().filter(|constant| constant.line_end == line_end);
            let refuse = |cause: Message| {
                Problem::from(cause).at(source.locate(line_end - comment.len()..line_end)).help(mark_form())
            };
            match (mark(comment), constant) {
                (Some(Some(range)), Some(constant)) => {
                    tunable.push(self.tunable_constant(constant, range).map_err(refuse)?)
                }
                (Some(Some(_)), None) => {
                    return Err(refuse(message!(
                        "stray-tuning-mark",
                        "this mark is on no top-level constant's line"
                    )));
                }
                (Some(None), Some(_)) => {
                    return Err(refuse(message!("tuning-mark-without-range", "this mark has no range")));
                }
                (Some(None), None) | (None, _) => {}
            }
            line_end += 1;
        }
        if tunable.is_empty() {
            let problem =
                problem!("no-tuning-marks", "{script} marks no constant for tuning", script = source.name);
            return Err(problem.help(mark_form()));
        }
        Ok(tunable)
    }

    fn tunable_constant(&self, constant: &Constant, ends: [Literal; 2]) -> Result<TunableConstant, Message> {
        let value = Literal::parse(&self.source().text[constant.value.clone()]);
        let (Some(value), Some(number)) = (value, value.and_then(Literal::number)) else {
            return Err(message!("untunable-constant", "only a plain number can be tuned"));
        };
        let range @ [low, high] = ends.map(|end| end.number().unwrap_or_default());
        if low >= high || !(high - low).is_finite() {
            return Err(message!("backward-tuning-range", "a range goes from a lower number to a higher"));
        }
        if !(low..=high).contains(&number) {
            return Err(message!("outside-tuning-range", "the constant lies outside its range"));
        }
        let is_whole = [value, ends[0], ends[1]].iter().all(|literal| matches!(literal, Literal::Whole(_)));
        Ok(TunableConstant { name: constant.name.clone(), value, range, is_whole })
    }
}

fn mark_form() -> Message {
    message!("tuning-mark-form", "write it as: const FEAR = 1.0; // tune 0 to 3")
}

/// Whether a comment is a mark, and its range if that can be read: `tune 0 to 3`, or `Tune: 0..3, by feel`.
fn mark(comment: &str) -> Option<Option<[Literal; 2]>> {
    let comment = comment.to_lowercase();
    let rest = comment.strip_prefix("tune").filter(|rest| !rest.starts_with(char::is_alphabetic))?;
    let rest = rest.replace("..=", " ").replace("..", " ");
    let words = rest.split([' ', '\t', ':', ';', ',', '(', ')', '[', ']']);
    let mut numbers = words.filter(|word| !["", "from", "to"].contains(word)).map(Literal::parse);
    let mut next = || numbers.next().flatten().filter(|literal| literal.number().is_some());
    Some(next().zip(next()).map(Into::into))
}
