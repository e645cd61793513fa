use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Resource};
use fluent_syntax::serializer::serialize;
use thayam_core::rules::Key;

use super::*;

fn word(text: &str) -> String {
    text.chars().take_while(|&c| c.is_ascii_alphanumeric() || "-_".contains(c)).collect()
}

/// Each message of a file, with its text.
fn messages(file: &str) -> BTreeMap<String, String> {
    let mut messages = BTreeMap::new();
    for entry in fluent_syntax::parser::parse_runtime(file).unwrap().body {
        if let Entry::Message(message) = &entry {
            let id = message.id.name;
            let text = serialize(&Resource { body: vec![entry] });
            assert!(messages.insert(id.into(), text).is_none(), "{id} is given twice");
        }
    }
    messages
}

fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The main file of a language.
fn file_of(language: Language) -> String {
    std::fs::read_to_string(project(&format!("crates/session/locales/{}.ftl", language.code()))).unwrap()
}

fn variables(text: &str) -> BTreeSet<String> {
    text.split('$').skip(1).map(word).collect()
}

fn code_in(folder: &Path) -> String {
    let read = |path: &Path| match path.is_dir() {
        true => code_in(path),
        false if path.ends_with("tests.rs") || path.extension().is_some_and(|ending| ending == "png") => {
            String::new()
        }
        false => std::fs::read_to_string(path).unwrap(),
    };
    folder.read_dir().unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

/// Each `msg!` and `markup!`: its id, and the details that it gives.
fn uses() -> Vec<(String, BTreeSet<String>)> {
    let code =
        ["src/cli", "crates/session/src", "crates/page/src"].map(|folder| code_in(&project(folder))).concat();
    let code = joined(code.lines().filter(|line| !line.trim().starts_with("//")), " ");
    let mut uses = Vec::new();
    for (at, opening) in code.match_indices("msg!(").chain(code.match_indices("markup!(")) {
        // A language may come before the id.
        let Some((before, call)) = code[at + opening.len()..].split_once('"') else { continue };
        if before.contains('$') {
            continue;
        }
        let mut depth = 0;
        let mut details = BTreeSet::new();
        for (at, c) in call.char_indices() {
            match c {
                '(' | '[' => depth += 1,
                ')' if depth == 0 => break,
                ')' | ']' => depth -= 1,
                ',' if depth == 0 => _ = details.insert(word(call[at + 1..].trim_start())),
                _ => {}
            }
        }
        uses.push((word(call), details));
    }
    uses
}

#[test]
fn every_language_has_every_message_and_no_other() {
    let uses = uses();
    let mut wanted: BTreeSet<String> = uses.iter().map(|(id, _)| id.clone()).collect();
    let page = ["page/src", "page/site"].map(|folder| code_in(&project(folder))).concat();
    wanted.extend(page.split("say(\"").skip(1).map(|call| format!("page-{}", word(call))));
    wanted.extend(Key::ALL.iter().filter_map(|key| key.sentence()).map(|sentence| sentence.id().into()));
    wanted.extend(Key::ALL.iter().flat_map(|&key| thayam_session::words::keys::message_ids(key)));
    wanted.extend(["language".into(), "language-in-english".into()]);
    wanted
        .extend(crate::cli::repl::verbs().flat_map(|verb| [format!("word-{verb}"), format!("help-{verb}")]));
    for language in Language::all() {
        let code = language.code();
        let messages = messages(&file_of(language));
        let given: BTreeSet<String> = messages.keys().cloned().collect();
        let [missing, unused] = [&wanted - &given, &given - &wanted];
        assert!(
            missing.is_empty() && unused.is_empty(),
            "{code} lacks {missing:?} and need not have {unused:?}"
        );
        for (id, details) in &uses {
            let unknown = &variables(&messages[id]) - details;
            assert!(unknown.is_empty(), "{id} in {code} is never told {unknown:?}");
        }
    }
}

#[test]
fn a_translation_names_the_same_commands() {
    let commands = |text: &str| text.split('`').skip(1).step_by(2).map(String::from).collect::<BTreeSet<_>>();
    let english = messages(&file_of(Language::ENGLISH));
    for language in Language::all() {
        let code = language.code();
        for (id, text) in messages(&file_of(language)) {
            assert_eq!(commands(&text), commands(&english[&id]), "{id} in {code}");
        }
    }
}
