//! The keys of a rules file, as questions that anyone can answer.

use thayam_core::rules::Key;

use crate::{Language, msg};

/// The ids of a key's help and of its question.
pub fn message_ids(key: Key) -> [String; 2] {
    let id = format!("key-{}", key.path().replace(['.', '_'], "-"));
    [format!("{id}-help"), id]
}

/// "How many pieces does each player have?"
pub fn question(language: Language, key: Key) -> String {
    let [_, id] = message_ids(key);
    language.message(&id, &[])
}

/// A sentence or two that say what the key does.
pub fn help(language: Language, key: Key) -> String {
    let [id, _] = message_ids(key);
    language.message(&id, &[])
}

/// One of the words that a key can have, as an answer to its question.
pub fn answer(language: Language, key: Key, word: &str) -> String {
    msg!(language, "answer-word", answer = format!("{}-{word}", key.name().replace('_', "-")))
}
