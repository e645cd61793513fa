use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_syntax::ast::Resource;
use fluent_syntax::serializer::serialize;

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

#[test]
fn the_first_language_that_has_a_file_is_chosen() {
    let chosen = |wanted| Language::negotiate(wanted).map(Language::code);
    assert_eq!(chosen("xx-IN,ta-IN;q=0.9,en;q=0.8"), Some("ta"));
    assert_eq!(chosen("en-GB,ta"), Some("en"));
    assert_eq!([chosen("xx"), chosen(""), chosen("*")], [None; 3]);
}

fn variables(text: &str) -> BTreeSet<String> {
    text.split('$').skip(1).map(word).collect()
}

fn code_in(folder: &Path) -> String {
    let read = |path: &Path| match path.is_dir() {
        true => code_in(path),
        false if path.ends_with("tests.rs") => String::new(),
        false => std::fs::read_to_string(path).unwrap(),
    };
    folder.read_dir().unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

/// Each `msg!` of the front end: its id, and the details that it gives.
fn uses() -> Vec<(String, BTreeSet<String>)> {
    let code = code_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/cli"));
    let code = joined(code.lines().filter(|line| !line.trim().starts_with("//")), " ");
    let mut uses = Vec::new();
    for (at, opening) in code.match_indices("msg!(") {
        let Some(call) = code[at + opening.len()..].trim_start().strip_prefix('"') else { continue };
        let (mut depth, mut details) = (0, BTreeSet::new());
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
    let page = code_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("page/src"));
    wanted.extend(page.split("say(\"").skip(1).map(|call| format!("page-{}", word(call))));
    wanted.extend(["language".into(), "language-in-english".into()]);
    wanted
        .extend(crate::cli::repl::verbs().flat_map(|verb| [format!("word-{verb}"), format!("help-{verb}")]));
    for &(code, file) in FILES {
        assert_eq!(FluentResource::try_new(file.into()).err().map(|(_, errors)| errors), None, "{code}");
        let messages = messages(file);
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
    let english = messages(FILES[Language::ENGLISH.0].1);
    for &(code, file) in FILES {
        for (id, text) in messages(file) {
            assert_eq!(commands(&text), commands(&english[&id]), "{id} in {code}");
        }
    }
}
