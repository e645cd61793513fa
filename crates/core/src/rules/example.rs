//! Reads the `[[example]]` turns of a rules file. They have no say in play.

use super::keys::Key;
use super::value::{TomlValue, ValueOrigin};
use crate::message;
use crate::message::suggestion;
use crate::problem::Problem;
use crate::text::{joined, quoted};

const MAX_EXAMPLES: usize = 200;
const FIELDS: [&str; 4] = ["position", "hand", "throws", "ends"];

/// A text, and where it was written.
#[derive(Clone, Debug)]
pub struct Written {
    pub text: String,
    pub origin: ValueOrigin,
}

/// How an example's mover came by its hand.
#[derive(Clone, Debug)]
pub enum Dealt {
    /// It holds these throws.
    Hand(Written),
    /// The dice showed these, and the rules make the hand.
    Throws(Written),
}

/// A turn, and every position in which its author says that it can end.
#[derive(Clone, Debug)]
pub struct Example {
    pub position: Written,
    pub dealt: Dealt,
    pub ends: Vec<String>,
    pub ends_origin: ValueOrigin,
}

pub fn examples(list: &TomlValue) -> Result<Vec<Example>, Problem> {
    if let Some(extra) = list.items().get(MAX_EXAMPLES) {
        let cause = message!("too-many-examples", "a file has at most {most} examples", most = MAX_EXAMPLES);
        return Err(extra
            .problem(cause)
            .help(message!("keep-fewer-examples", "keep the ones that tell most")));
    }
    list.items().iter().map(example).collect()
}

fn example(table: &TomlValue) -> Result<Example, Problem> {
    let form = message!(
        "example-form",
        "[[example]], and below it `position`, `ends`, and either `hand` or `throws`"
    );
    let fields = table.fields(Key::Example.path(), &form)?;
    if let Some(field) = fields.iter().find(|field| !FIELDS.contains(&field.name.as_str())) {
        let cause = message!("unknown-key", "unknown key {key}", key = quoted(&field.name));
        let remedy = match Key::ALL.iter().any(|key| key.name() == field.name) {
            true => message!(
                "examples-go-last",
                "put the examples last, since a key below [[example]] belongs to it"
            ),
            false => suggestion(&field.name, &FIELDS),
        };
        return Err(field.origin.problem(cause).help(remedy));
    }
    let [position, hand, throws, ends] =
        FIELDS.map(|name| fields.iter().find(|field| field.name == name).map(|field| &field.value));
    let (position, dealt, ends) = match (position, hand, throws, ends) {
        (Some(position), Some(hand), None, Some(ends)) => (position, Dealt::Hand(throw_list(hand)?), ends),
        (Some(position), None, Some(throws), Some(ends)) => {
            (position, Dealt::Throws(throw_list(throws)?), ends)
        }
        _ => {
            let cause = message!("incomplete-example", "this is not a whole example");
            return Err(table.problem(cause).help(message!("write-this", "write {wanted}", wanted = form)));
        }
    };
    Ok(Example {
        position: Written { text: position.text("position")?.into(), origin: position.origin.clone() },
        dealt,
        ends: ends.items().iter().map(|end| Ok(end.text("ends")?.into())).collect::<Result<_, Problem>>()?,
        ends_origin: ends.origin.clone(),
    })
}

/// Throws as they would be typed, from a list of values and words or from one text.
fn throw_list(list: &TomlValue) -> Result<Written, Problem> {
    let word = |item: &TomlValue| {
        if item.is_text() { Ok(item.text("")?.into()) } else { Ok(item.throw()?.to_string()) }
    };
    let words: Vec<String> = list.items().iter().map(word).collect::<Result<_, Problem>>()?;
    Ok(Written { text: joined(words, ","), origin: list.origin.clone() })
}
