//! TOML values that remember where they were written.

use std::ops::{Range, RangeInclusive};
use std::sync::Arc;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::bundled;
use crate::dice::{MAX_THROW, MAX_UNUSUAL_THROW, Throw};
use crate::message;
use crate::message::{Message, ToMessageArgument, one_of, suggestion};
use crate::problem::{Location, Problem};
use crate::source::Source;
use crate::text::{is_control, joined, quoted, shortened};

const MAX_NAME_LENGTH: usize = 80;

/// A stretch of a file, or a whole setting such as `board.size=7`.
#[derive(Clone, Debug)]
pub struct ValueOrigin {
    source: Arc<Source>,
    span: Range<usize>,
    in_setting: bool,
}

impl ValueOrigin {
    pub fn problem(&self, cause: Message) -> Problem {
        if self.in_setting {
            Problem::from(cause).at(Location::Value(setting_name(&self.source.name))).usage()
        } else {
            Problem::from(cause).at(self.source.locate(self.span.clone()))
        }
    }

    /// Puts a problem here, unless it has a place of its own.
    pub fn claim(&self, problem: Problem) -> Problem {
        if problem.is_located() { problem } else { problem.at(self.source.locate(self.span.clone())) }
    }

    fn at(&self, span: Range<usize>) -> Self {
        Self { span, ..self.clone() }
    }

    fn written(&self) -> String {
        quoted(self.source.text.get(self.span.clone()).unwrap_or_default())
    }
}

#[derive(Clone, Debug)]
pub struct TomlValue {
    kind: Content,
    pub origin: ValueOrigin,
}

#[derive(Clone, Debug)]
enum Content {
    Text(String),
    Number(f64),
    Flag(bool),
    List(Vec<TomlValue>),
    Table(Vec<Field>),
    Date,
}

/// A key, in lower case, and its value.
#[derive(Clone, Debug)]
pub struct Field {
    pub name: String,
    pub origin: ValueOrigin,
    pub value: TomlValue,
}

impl Field {
    /// The key as a text, for a table whose keys are values too.
    pub fn key(&self) -> TomlValue {
        TomlValue { kind: Content::Text(self.name.clone()), origin: self.origin.clone() }
    }

    /// Whether the key is the faces of several dice, as in `"0+4"`.
    pub fn is_of_faces(&self) -> bool {
        self.name.trim_start_matches('+').contains('+')
    }
}

/// A key as the program spells it, however it was typed.
pub fn plain_key(key: &str) -> String {
    let key = key.trim().to_lowercase();
    // A backward throw is a key of `dice.names`.
    if key.starts_with(char::is_alphabetic) { key.replace('-', "_") } else { key }
}

/// For a Windows path in double quotes.
pub fn backslash_remedy() -> Message {
    message!(
        "toml-backslash",
        "in \"double quotes\" TOML reads a backslash as an escape: write / in a path, or use 'single quotes'"
    )
}

/// What an error calls a setting that was given on its own.
pub fn setting_name(setting: &str) -> Message {
    message!("setting", "the setting {setting}", setting)
}

/// What people write for a flag.
const FLAG_WORDS: [&str; 8] = ["yes", "no", "y", "n", "on", "off", "true", "false"];

/// Whether a value is written as `0,4`.
fn has_decimal_comma(value: &str) -> bool {
    let is_digits = |part: &str| part.trim().parse::<u64>().is_ok();
    value.split_once(',').is_some_and(|(whole, fraction)| is_digits(whole) && is_digits(fraction))
}

/// What usually lies behind an error in this line.
fn toml_remedy(error: &str, line: &str) -> Message {
    let value =
        line.split_once('=').map_or("", |(_, value)| value.split('#').next().unwrap_or_default().trim());
    if error.contains("duplicate") {
        message!("toml-duplicate", "write each [section] once, and each key once in it")
    } else if line.contains(['“', '”', '‘', '’']) {
        message!("curly-quotes", "replace the curly quotes with straight ones: \"")
    } else if line.contains('\u{a0}') {
        message!("no-break-spaces", "replace the no-break spaces with plain ones")
    } else if line.contains('\\') {
        backslash_remedy()
    } else if has_decimal_comma(value) {
        message!(
            "toml-decimal-comma",
            "write a fraction with a point, as in 0.4, and a list in brackets, as in [1, 4]"
        )
    } else if FLAG_WORDS.contains(&value.to_lowercase().as_str()) {
        message!("toml-flag-case", "write true or false, in lower case")
    } else {
        message!(
            "toml-form",
            "write `key = value` once, with text in \"quotes\", lists in [brackets], and true or false in lower case"
        )
    }
}

impl TomlValue {
    /// Reads a whole file as a table.
    pub fn parse_file(source: Source) -> Result<Self, Problem> {
        let source = Arc::new(source);
        let origin = ValueOrigin { source: source.clone(), span: 0..0, in_setting: false };
        let table = DeTable::parse(&source.text).map_err(|error| {
            let at = origin.at(error.span().unwrap_or(0..0));
            let before = &source.text[..source.text.floor_char_boundary(at.span.start)];
            let line = source.text.lines().nth(before.matches('\n').count()).unwrap_or_default();
            let cause = message!(
                "invalid-toml",
                "this is not valid TOML: {error}",
                error = shortened(error.message(), 120)
            );
            at.problem(cause).help(toml_remedy(error.message(), line))
        })?;
        Ok(Self { kind: Content::Table(Self::fields_of(table.get_ref(), &origin)), origin })
    }

    /// Reads the value of a setting. A shell strips quotes, so they are optional.
    pub fn parse_setting(label: &str, text: &str) -> Self {
        let text = text.trim();
        let source = Arc::new(Source::new(label, text));
        let origin = ValueOrigin { source: source.clone(), span: 0..text.len(), in_setting: true };
        if let Ok(value) = DeValue::parse(&source.text) {
            return Self::from_toml(&value, &origin);
        }
        let bare = text.trim_start_matches('[').trim_end_matches(']');
        let kind = match text.to_lowercase().parse() {
            Ok(flag) => Content::Flag(flag),
            _ if bare != text || text.contains(',') => {
                Content::List(bare.split(',').map(|item| Self::parse_setting(label, item)).collect())
            }
            _ => Content::Text(text.into()),
        };
        Self { kind, origin }
    }

    fn from_toml(value: &Spanned<DeValue<'_>>, file: &ValueOrigin) -> Self {
        let kind = match value.get_ref() {
            DeValue::String(text) => Content::Text(text.to_string()),
            DeValue::Integer(whole) => Content::Number(
                i64::from_str_radix(whole.as_str(), whole.radix()).map_or(f64::INFINITY, |n| n as f64),
            ),
            DeValue::Float(number) => Content::Number(number.as_str().parse().unwrap_or(f64::NAN)),
            DeValue::Boolean(flag) => Content::Flag(*flag),
            DeValue::Array(items) => {
                Content::List(items.iter().map(|item| Self::from_toml(item, file)).collect())
            }
            DeValue::Table(table) => Content::Table(Self::fields_of(table, file)),
            DeValue::Datetime(_) => Content::Date,
        };
        Self { kind, origin: file.at(value.span()) }
    }

    fn fields_of(table: &DeTable<'_>, file: &ValueOrigin) -> Vec<Field> {
        let mut fields: Vec<Field> = table
            .iter()
            .map(|(key, value)| Field {
                name: plain_key(key.get_ref()),
                origin: file.at(key.span()),
                value: Self::from_toml(value, file),
            })
            .collect();
        fields.sort_by_key(|field| field.origin.span.start);
        fields
    }

    pub fn problem(&self, cause: Message) -> Problem {
        self.origin.problem(cause)
    }

    pub fn wrong(&self, what: impl ToMessageArgument, wanted: impl ToMessageArgument) -> Problem {
        let what = &what.to_argument();
        let wanted = wanted.to_argument();
        self.problem(message!("wrong-value", "{what} cannot be {value}", what, value = self.origin.written()))
            .help(message!("write-this", "write {wanted}", wanted))
    }

    pub fn flag(&self, what: impl ToMessageArgument) -> Result<bool, Problem> {
        match self.kind {
            Content::Flag(flag) => Ok(flag),
            Content::Text(_) if !self.origin.in_setting => {
                Err(self.wrong(what, message!("wanted-bare-flag", "true or false, without quotes")))
            }
            _ => Err(self.wrong(what, message!("wanted-flag", "true or false"))),
        }
    }

    pub fn number(
        &self,
        what: impl ToMessageArgument,
        wanted: impl ToMessageArgument,
        fits: impl Fn(f64) -> bool,
    ) -> Result<f64, Problem> {
        let what = &what.to_argument();
        let wanted = wanted.to_argument();
        match self.kind {
            Content::Number(number) if fits(number) => Ok(number),
            _ if has_decimal_comma(self.text(what).unwrap_or_default()) => Err(self.wrong(
                what,
                message!("wanted-with-point", "{wanted}; a fraction has a point, not a comma", wanted),
            )),
            Content::Text(_) if !self.origin.in_setting => {
                Err(self.wrong(what, message!("wanted-without-quotes", "{wanted}, without quotes", wanted)))
            }
            _ => Err(self.wrong(what, wanted)),
        }
    }

    pub fn whole(
        &self,
        what: impl ToMessageArgument,
        range: RangeInclusive<usize>,
    ) -> Result<usize, Problem> {
        let wanted = message!(
            "wanted-whole",
            "a whole number from {least} to {most}",
            least = range.start(),
            most = range.end()
        );
        let fits = |n: f64| n >= 0.0 && n.fract() == 0.0 && range.contains(&(n as usize));
        Ok(self.number(what, &wanted, fits)? as usize)
    }

    /// A throw that the dice show, which may be 0 or backward.
    pub fn throw(&self) -> Result<Throw, Problem> {
        let what = message!("a-throw", "a throw");
        let wanted = message!(
            "wanted-throw",
            "a whole number from 0 to {most}, or from -1 to -{back} to move backward",
            most = MAX_THROW,
            back = MAX_UNUSUAL_THROW
        );
        let steps = self.number(&what, &wanted, |steps| steps.fract() == 0.0)?;
        Throw::of_steps(steps as i64).ok_or_else(|| self.wrong(&what, &wanted))
    }

    pub fn text(&self, what: impl ToMessageArgument) -> Result<&str, Problem> {
        match &self.kind {
            Content::Text(text) => Ok(text.trim()),
            _ if self.origin.in_setting => {
                Ok(self.origin.source.text.get(self.origin.span.clone()).unwrap_or_default())
            }
            _ => Err(self.wrong(what, message!("wanted-text", "text in \"quotes\""))),
        }
    }

    /// Text that will be shown to players.
    pub fn name(&self, what: impl ToMessageArgument) -> Result<String, Problem> {
        let what = &what.to_argument();
        let name = self.text(what)?;
        if name.is_empty() || name.chars().count() > MAX_NAME_LENGTH || name.contains(is_control) {
            let wanted = message!(
                "wanted-name",
                "one line of 1 to {max_name_length} characters, with no control characters",
                max_name_length = MAX_NAME_LENGTH
            );
            return Err(self.wrong(what, &wanted));
        }
        Ok(name.into())
    }

    /// The words of a text, or of a list of texts. Each knows its own place.
    pub fn words(&self, what: impl ToMessageArgument) -> Result<Vec<Self>, Problem> {
        let what = &what.to_argument();
        let mut words = Vec::new();
        for item in self.items() {
            let ValueOrigin { source, span, .. } = &item.origin;
            let mut read = span.start;
            // `a1 .. a5` is one word.
            let text = joined(item.text(what)?.split("..").map(str::trim), "..");
            for word in text.split(|c: char| c == ',' || c.is_whitespace()).filter(|word| !word.is_empty()) {
                // A word that is not there as it reads, and any after it, go by the whole text.
                let found = source.text.get(read..span.end).and_then(|rest| Some(read + rest.find(word)?));
                read = found.map_or(span.end, |at| at + word.len());
                let place = found.filter(|_| word != text).map_or(span.clone(), |at| at..read);
                words.push(Self { kind: Content::Text(word.into()), origin: item.origin.at(place) });
            }
        }
        Ok(words)
    }

    /// One of these choices, by its word.
    pub fn choice<T: Copy>(&self, what: impl ToMessageArgument, choices: &[(&str, T)]) -> Result<T, Problem> {
        let what = &what.to_argument();
        let words: Vec<&str> = choices.iter().map(|&(word, _)| word).collect();
        let Ok(word) = self.text(what).map(str::to_lowercase) else {
            return Err(self.wrong(what, one_of(words.iter().map(|word| format!("\"{word}\"")))));
        };
        let chosen = choices.iter().find(|(known, _)| plain_key(known) == plain_key(&word));
        chosen.map(|&(_, choice)| choice).ok_or_else(|| {
            self.problem(message!("wrong-value", "{what} cannot be {value}", what, value = quoted(&word)))
                .help(suggestion(&word, &words))
        })
    }

    /// The items of a list. A lone value can only mean a list of one.
    pub fn items(&self) -> &[Self] {
        match &self.kind {
            Content::List(items) => items,
            _ => std::slice::from_ref(self),
        }
    }

    /// Whether it was written in a bundled file.
    pub fn is_bundled(&self) -> bool {
        bundled::is_bundled(&self.origin.source)
    }

    pub fn is_text(&self) -> bool {
        matches!(self.kind, Content::Text(_))
    }

    pub fn is_list(&self) -> bool {
        matches!(self.kind, Content::List(_))
    }

    pub fn fields(
        &self,
        what: impl ToMessageArgument,
        wanted: impl ToMessageArgument,
    ) -> Result<&[Field], Problem> {
        match &self.kind {
            Content::Table(fields) => Ok(fields),
            _ => Err(self.wrong(what, wanted)),
        }
    }
}
