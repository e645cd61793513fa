//! Imports run one way, and only the front end prints.

use std::path::{Path, PathBuf};

use crate::common::project;

/// The parts of the crate, as the table in `docs/architecture.md` orders them.
fn parts() -> Vec<String> {
    let page = std::fs::read_to_string(project("docs/architecture.md")).unwrap();
    let table = page.split("| In `src/` |").nth(1).unwrap().split("\n\n").next().unwrap();
    let cells = table.lines().skip(2).map(|row| row.split('|').nth(1).unwrap());
    cells.flat_map(|cell| cell.split('`').skip(1).step_by(2)).map(String::from).collect()
}

fn files_in(path: &Path) -> Vec<PathBuf> {
    match path.read_dir() {
        Ok(entries) => entries.flat_map(|entry| files_in(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.into()],
    }
}

/// The part that a file belongs to, and its code without comments and tests.
fn sources() -> Vec<(PathBuf, String, String)> {
    let mut sources = Vec::new();
    for file in files_in(&project("src")) {
        let part = file
            .strip_prefix(project("src"))
            .unwrap()
            .iter()
            .next()
            .unwrap()
            .to_str()
            .unwrap()
            .replace(".rs", "");
        let is_for_tests = file.ends_with("tests.rs") || file.starts_with(project("src/solver/reference"));
        if is_for_tests || ["lib", "main", "fixtures"].contains(&part.as_str()) {
            continue;
        }
        let text = std::fs::read_to_string(&file).unwrap();
        let code =
            text.split("#[cfg(test)]").next().unwrap().lines().filter(|line| !line.trim().starts_with("//"));
        sources.push((file, part, code.collect::<Vec<_>>().join("\n")));
    }
    sources
}

#[test]
fn each_part_uses_only_those_before_it() {
    let parts = parts();
    let rank =
        |part: &str| parts.iter().position(|known| known == part).unwrap_or_else(|| panic!("no part {part}"));
    for (file, part, code) in sources() {
        for path in code.split("crate::").skip(1) {
            let used = match path.strip_prefix('{') {
                Some(group) => group.split('}').next().unwrap(),
                None => path.split(|c: char| !c.is_alphanumeric()).next().unwrap(),
            };
            for used in used.split(',').map(str::trim) {
                assert!(rank(used) <= rank(&part), "{file:?} uses {used}");
            }
        }
    }
}

#[test]
fn only_the_front_end_prints_and_only_scripts_know_rhai() {
    for (file, part, code) in sources() {
        let prints = ["println!", "print!", "stdout", "stderr"].iter().any(|word| code.contains(word));
        assert!(part == "cli" || !prints, "{file:?} prints");
        assert!(part == "script" || !code.contains("rhai::"), "{file:?} uses rhai");
    }
}
