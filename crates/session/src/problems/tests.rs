use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Resource};
use fluent_syntax::serializer::serialize;
use thayam_core::engine::Rules;
use thayam_core::problem::Location;

use super::*;

/// The Rust files under a folder, without their tests and comments.
fn code_in(path: &Path) -> String {
    if path.is_dir() {
        return path.read_dir().unwrap().map(|entry| code_in(&entry.unwrap().path())).collect();
    }
    if path.extension().is_none_or(|ending| ending != "rs") || path.ends_with("tests.rs") {
        return String::new();
    }
    let file = fs::read_to_string(path).unwrap();
    let code = file.split("#[cfg(test)]\nmod tests {").next().unwrap();
    code.lines().filter(|line| !line.trim().starts_with("//")).collect()
}

/// The string that some code starts with, and the code after it.
fn string_at(code: &str) -> Option<(&str, &str)> {
    let code = code.trim_start_matches([' ', ',']).strip_prefix('"')?;
    let (end, _) = code.match_indices('"').find(|&(at, _)| !code[..at].ends_with('\\'))?;
    Some((&code[..end], &code[end + 1..]))
}

/// The English of every kind that the project's code raises.
fn english_by_kind() -> BTreeMap<String, String> {
    let project = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let code = ["crates", "src"].map(|folder| code_in(&project.join(folder))).concat();
    let mut kinds = BTreeMap::new();
    for (at, opening) in code.match_indices("message!(").chain(code.match_indices("problem!(")) {
        let Some((kind, rest)) = string_at(&code[at + opening.len()..]) else { continue };
        let (english, _) = string_at(rest).unwrap();
        let earlier = kinds.insert(kind.to_owned(), english.to_owned());
        assert!(earlier.is_none_or(|earlier| earlier == english), "{kind} has two wordings in English");
    }
    kinds
}

fn translations(language: Language) -> BTreeMap<String, String> {
    let path = format!("{}/locales/{}-problems.ftl", env!("CARGO_MANIFEST_DIR"), language.code());
    let file = fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path}: {error}"));
    let mut translations = BTreeMap::new();
    for entry in fluent_syntax::parser::parse_runtime(file.as_str()).unwrap().body {
        if let Entry::Message(message) = &entry {
            let kind = message.id.name.strip_prefix("problem-").unwrap();
            let text = serialize(&Resource { body: vec![entry] });
            assert!(translations.insert(kind.to_owned(), text).is_none(), "{kind} is given twice");
        }
    }
    translations
}

/// The names that follow this sign.
fn names_after(sign: char, text: &str) -> BTreeSet<String> {
    let name = |rest: &str| rest.chars().take_while(|&c| c.is_ascii_alphanumeric() || c == '_').collect();
    text.split(sign).skip(1).map(name).collect()
}

#[test]
fn every_language_has_every_kind_with_the_same_arguments() {
    let english = english_by_kind();
    assert!(english.contains_key("unknown-key") && english.contains_key("damaged-save"));
    for language in Language::all().filter(|&language| language != Language::ENGLISH) {
        let code = language.code();
        let translations = translations(language);
        let missing: Vec<_> = english.keys().filter(|kind| !translations.contains_key(*kind)).collect();
        assert!(missing.is_empty(), "{code}-problems.ftl lacks {missing:?}");
        let unused: Vec<_> = translations.keys().filter(|kind| !english.contains_key(*kind)).collect();
        assert!(unused.is_empty(), "{code}-problems.ftl need not have {unused:?}");
        for (kind, translation) in &translations {
            let arguments = names_after('{', &english[kind].replace("{{", ""));
            assert_eq!(names_after('$', translation), arguments, "the arguments of {kind} in {code}");
        }
    }
}

#[test]
fn a_fault_in_a_rules_file_has_a_kind_a_span_and_tamil_words() {
    let problem = Rules::from_text("[players]\npieces = 99\n", None).unwrap_err();
    assert_eq!(problem.kind(), "wrong-value");
    let Some(Location::File(span)) = problem.location() else { panic!("{problem}") };
    assert_eq!((span.file.as_str(), span.line, span.column, span.length), ("rules", 2, 10, 2));

    assert_eq!(Language::ENGLISH.problem(&problem), problem.to_string());
    let tamil = Language::find("ta").unwrap().problem(&problem);
    assert!(tamil.starts_with("rules:2:10: players.pieces: `99` என்று இருக்க முடியாது\n"), "{tamil}");
    assert!(tamil.contains("pieces = 99"), "{tamil}");
    assert!(tamil.contains("\n  உதவி: எழுத வேண்டியது: 1 முதல் "), "{tamil}");
}

#[test]
fn a_programs_own_words_stay_as_they_are() {
    let problem = Problem::new("{ $text } `x`");
    assert_eq!(Language::find("ta").unwrap().cause(&problem), "{ $text } `x`");
}
