//! Rules travel whole, as a link or as one file, and are kept by name.

use crate::common::Folder;

const RULES: &str =
    "name = 'Paatti'\nextends = 'chowka-bhara'\nscript = 'ours.rhai'\n[players]\npieces = 2\n";
const HOOKS: &str = "fn allow(move) { if move.value == 8 { \"Paatti allows no eights\" } }\n";

fn link_of(rules: &str) -> String {
    let sender = Folder::with(&[("ours.toml", rules), ("ours.rhai", HOOKS)]);
    sender.run("share ours.toml --site https://games.example/thayam/").out.trim().into()
}

fn refuses_eights(folder: &Folder, rules: &str) {
    let moves = |hand| folder.json(&format!("moves --rules {rules} --hand {hand}"))["moves"].clone();
    assert_eq!([moves(8), moves(3)].map(|moves| moves.as_array().unwrap().len()), [0, 1], "{rules}");
    assert_eq!(folder.json(&format!("rules --rules {rules}"))["pieces"], 2);
}

#[test]
fn a_link_or_one_file_brings_the_keys_and_the_hooks() {
    let link = link_of(RULES);
    assert!(link.starts_with("https://games.example/thayam/#/rules/") && link.ends_with("/v1"), "{link}");
    let receiver = Folder::new();
    refuses_eights(&receiver, &link);
    receiver.write("sent.toml", receiver.run(&format!("share {link} --file")).out);
    refuses_eights(&receiver, "sent.toml");
}

#[test]
fn kept_rules_are_found_by_name_and_are_never_replaced() {
    let folder = Folder::new();
    folder.run(&format!("keep {}", link_of(RULES))).says("How many pieces does each player have? 4 → 2");
    let second = folder.json(&format!("keep {}", link_of(&RULES.replace("= 2", "= 3"))));
    assert_eq!(second["name"], "Paatti 2");
    refuses_eights(&folder, "paatti");
    folder.run("rules").says("Paatti 2");
}

#[test]
fn a_name_from_a_link_is_no_path() {
    let folder = Folder::new();
    let kept = folder.json(&format!("keep {}", link_of(&RULES.replace("Paatti", "../../x"))));
    let file = std::path::Path::new(kept["file"].as_str().unwrap());
    assert!(file.is_file() && file.parent().unwrap().ends_with("thayam/rules"), "{kept}");
}

#[test]
fn a_kept_set_cannot_change_another() {
    let folder = Folder::new();
    let file = folder.json(&format!("keep {}", link_of(RULES)))["file"].clone();
    let file = std::path::Path::new(file.as_str().unwrap());
    std::fs::write(file.with_file_name("chowka-bhara.toml"), "extends = 'ur'").unwrap();
    for rules in ["Paatti", file.to_str().unwrap()] {
        assert_eq!(folder.json(&format!("rules --rules {rules}"))["size"], 5);
    }
}

#[test]
fn any_name_that_rules_can_have_is_kept_and_found() {
    let folder = Folder::new();
    for name in ["x".repeat(80), "--json".into(), "a#/rules/b".into()] {
        let kept = folder.json(&format!("keep {}", link_of(&RULES.replace("Paatti", &name))));
        assert_eq!(folder.json(&format!("rules '--rules={}'", kept["name"].as_str().unwrap()))["pieces"], 2);
    }
}

#[test]
fn one_file_keeps_its_tabs_and_any_number_of_comments() {
    let rules = format!("name = 'c'\n{}hooks = ''\n{}", "#a\n".repeat(30_000), "#\tb\n".repeat(30_000));
    let folder = Folder::with(&[("many.toml", &rules)]);
    folder.json("keep many.toml");
    let file = folder.run("share c --file").out;
    assert_eq!(["#a\n", "#\tb\n"].map(|comment| file.matches(comment).count()), [30_000; 2]);
}

#[test]
fn a_link_reaches_no_file() {
    let folder =
        Folder::with(&[("secret.toml", "name = 'Secret'"), ("secret.rhai", "fn safe(square) { true }")]);
    for rules in ["extends = 'secret.toml'", "script = 'secret.rhai'", "hooks = 'import \"secret\" as s;'"] {
        let link = thayam_page::link::make("https://games.example/", rules).unwrap();
        for command in ["rules --rules", "keep"] {
            assert_eq!(folder.run(&format!("{command} {link}")).code, 1, "{command} {rules}");
        }
    }
}

#[test]
fn a_link_that_is_cut_short_is_refused() {
    let link = link_of(RULES);
    Folder::new().run(&format!("keep {}", &link[..link.len() - 20])).fails(1, "cut short");
}
