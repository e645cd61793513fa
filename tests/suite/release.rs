//! Each release's answers: moves, seeded games, saves and JSON. New fields and new wording are free.

use std::path::Path;

use serde_json::Value;

use crate::common::{Folder, project};

/// Whether `now` has every fact that `then` had.
fn holds(then: &Value, now: &Value) -> bool {
    match (then, now) {
        (Value::Object(then), Value::Object(now)) => {
            then.iter().all(|(key, then)| now.get(key).is_some_and(|now| holds(then, now)))
        }
        (Value::Array(then), Value::Array(now)) => {
            then.len() == now.len() && then.iter().zip(now).all(|(then, now)| holds(then, now))
        }
        (Value::Number(then), Value::Number(now)) if then.is_f64() => {
            (then.as_f64().unwrap() - now.as_f64().unwrap()).abs() <= 2e-6
        }
        _ => then == now,
    }
}

fn copy_into(folder: &Folder, from: &Path, prefix: &str) {
    for entry in std::fs::read_dir(from).unwrap() {
        let path = entry.unwrap().path();
        let name = format!("{prefix}{}", path.file_name().unwrap().to_str().unwrap());
        if path.is_dir() {
            copy_into(folder, &path, &format!("{name}/"));
        } else {
            folder.write(&name, std::fs::read(path).unwrap());
        }
    }
}

#[test]
fn every_answer_of_the_first_release_still_holds() {
    assert_eq!(try_cases("tests/data/release-1"), 114);
}

#[test]
fn every_answer_of_the_second_release_still_holds() {
    assert_eq!(try_cases("tests/data/release-2"), 77);
}

/// Asserts each of a release's cases, and counts them.
fn try_cases(release: &str) -> usize {
    let folder = Folder::new();
    copy_into(&folder, &project(release), "");
    let cases = folder.read("cases.jsonl");
    for line in cases.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let words = case["args"].as_array().unwrap().iter().map(|word| word.as_str().unwrap());
        let arguments = shlex::try_join(words).unwrap();
        let run = folder.pipe(&arguments, case["typed"].as_str().unwrap_or_default());
        assert_eq!(run.code, 0, "thayam {arguments}: {}", run.err);
        let now = if case["typed"].is_string() { run.positions().into() } else { run.json() };
        assert!(holds(&case["gave"], &now), "thayam {arguments}\ngave {}\nand now gives {now}", case["gave"]);
    }
    cases.lines().count()
}
