//! The examples in the README and in `docs/` run, in order, in one folder for each page.
//!
//! A `toml` or `rhai` block is written to the file named after its language, and checked unless a remark follows that name.
//! In a `console` block each `$` line runs, with the `thayam>` lines as its input,
//! and must print the other lines in order. A line of `…` stands for any.

use thayam_core::rules::Key;

use crate::common::{Folder, project};

fn run_console(folder: &Folder, block: &str) {
    for session in format!("\n{block}").split("\n$ thayam").skip(1) {
        let (arguments, expected) = session.split_once('\n').unwrap_or((session, ""));
        let input: Vec<&str> = expected.lines().filter_map(|line| line.strip_prefix("thayam> ")).collect();
        let run = folder.pipe(arguments, input.join("\n"));
        assert_eq!(run.code != 0, expected.starts_with("error:"), "thayam{arguments}\n{}", run.err);
        let printed = format!("{}{}", run.out, run.err);
        let mut lines = printed.lines();
        for wanted in expected.lines().filter(|line| !["", "…"].contains(&line.trim())) {
            assert!(
                lines.any(|line| line.trim_end() == wanted),
                "thayam{arguments} did not print\n{wanted}\nin\n{printed}"
            );
        }
    }
}

#[test]
fn every_example_runs() {
    let pages = std::fs::read_dir(project("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|ending| ending == "md"))
        .chain([project("README.md")]);
    let mut examples = 0;
    for page in pages {
        let (text, folder) = (std::fs::read_to_string(&page).unwrap(), Folder::new());
        for block in text.split("```").skip(1).step_by(2) {
            let (heading, body) = block.split_once('\n').unwrap();
            match heading.split_once(' ').unwrap_or((heading, "")) {
                ("console", _) => run_console(&folder, body),
                (language @ ("toml" | "rhai"), name) => {
                    let (name, remark) = name.split_once(" (").unwrap_or((name, ""));
                    let name = if name.is_empty() { format!("example.{language}") } else { name.into() };
                    folder.write(&name, body);
                    if remark.is_empty() {
                        folder.run(&format!("check {name}")).says("ok.");
                    }
                }
                _ => continue,
            }
            examples += 1;
        }
    }
    assert!(examples >= 15, "{examples}");
}

#[test]
fn the_reference_lists_every_key() {
    let page = std::fs::read_to_string(project("docs/house-rules.md")).unwrap();
    for key in Key::ALL {
        assert!(page.contains(&format!("| `{}` |", key.path())), "{key:?}");
    }
}
