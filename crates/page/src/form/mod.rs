//! The rules as a form of questions. It is made from the keys' declarations, and each answer edits the text.

mod answers;
mod conflicts;
mod questions;

pub use answers::{answer, ways};
use questions::Asked;
use thayam_core::bundled;
use thayam_core::problem::Problem;
use thayam_core::rules::{Key, Spec};
use thayam_session::words::names::bundled_name;
use thayam_session::{Language, msg};

use crate::draft::Draft;
use crate::{drawing, json, rules_text};

/// What households most often differ in, in the order of a game. The other keys follow, by section.
const COMMON: [Key; 16] = [
    Key::Pieces,
    Key::Cowries,
    Key::Long,
    Key::StartOnBoard,
    Key::EnterWith,
    Key::Again,
    Key::CutEarnsTurn,
    Key::CutEarnsThrow,
    Key::UntilCut,
    Key::Blocking,
    Key::Twins,
    Key::FinishWith,
    Key::Safe,
    Key::ThrowSquares,
    Key::Size,
    Key::Track,
];

fn group(language: Language, key: Key) -> String {
    let section = match key {
        _ if COMMON.contains(&key) => "common",
        Key::Script => "script",
        _ => key.path().split_once('.').map_or("file", |(section, _)| section),
    };
    msg!(language, "form-group", section = section)
}

/// The bundled game that the rules extend, or else the one from which the fewest keys differ.
fn base_of(draft: &Draft, spec: &Spec) -> &'static str {
    let extended =
        rules_text::setting(&draft.rules, Key::Extends.path()).and_then(|setting| setting.texts?.pop());
    let extended = extended.and_then(|name| bundled::RULES.get(&name));
    let is_extended = |name: &&str| extended.is_some() && extended == bundled::RULES.get(name);
    if let Some(name) = bundled::RULES.names().into_iter().find(is_extended) {
        return name;
    }
    let own = spec.values();
    let differences = |&name: &&str| match Spec::bundled(name) {
        Ok(base) => base.values().iter().zip(&own).filter(|(one, other)| one != other).count(),
        Err(_) => usize::MAX,
    };
    bundled::RULES.names().into_iter().min_by_key(differences).unwrap_or(bundled::DEFAULT_RULES)
}

/// It fails if the rules do not load, which no answer can bring about.
pub fn form(language: Language, draft: &Draft) -> Result<json::Form, Problem> {
    let own = Asked::new(language, draft)?;
    let base_key = base_of(draft, own.rules.spec());
    let base = Asked::new(language, &Draft { rules: format!("extends = {base_key:?}"), ..Draft::default() })?;
    let mut keys = Key::ALL.to_vec();
    keys.sort_by_key(|key| {
        (COMMON.iter().position(|common| common == key).unwrap_or(COMMON.len()), *key != Key::Script)
    });
    let mut questions = Vec::new();
    let mut differences = Vec::new();
    for key in keys {
        let question = json::Question { group: group(language, key), ..own.question(key) };
        let (was, now) = (base.question(key).answer, &question.answer);
        if was != *now && own.is_worth_comparing(key) {
            differences.push(json::Difference { question: question.label.clone(), was, now: now.clone() });
        }
        questions.push(question);
    }
    Ok(json::Form {
        board: drawing::board(language, &own.rules),
        name: own.rules.name().into(),
        base: base_key.into(),
        base_name: bundled_name(language, base.rules.name()),
        questions,
        differences,
    })
}

#[cfg(test)]
mod tests;
