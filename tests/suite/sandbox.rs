//! Scripts that try to hang, crash or leave the program.

use crate::common::{Folder, project};

fn runaways() -> Vec<(String, String)> {
    let files = std::fs::read_dir(project("tests/data/runaway")).unwrap().map(|entry| entry.unwrap().path());
    let scripts: Vec<_> = files
        .map(|path| {
            (path.file_name().unwrap().to_str().unwrap().to_owned(), std::fs::read_to_string(&path).unwrap())
        })
        .collect();
    assert!(scripts.len() >= 27);
    scripts
}

#[test]
fn every_runaway_opponent_is_stopped_by_a_named_limit() {
    for (name, script) in runaways() {
        let run = Folder::with(&[(&name, &script)]).run(&format!("check {name} --position 3/0 --hand 2"));
        run.fails(1, "limit").complains(&format!("{name}:"));
        assert!(run.out.len() + run.err.len() < 300_000, "{name}");
    }
}

#[test]
fn every_runaway_hook_is_stopped_too() {
    let is_for_opponents =
        |script: &str| ["turn.", "remember", "score"].iter().any(|word| script.contains(word));
    for (name, script) in runaways().into_iter().filter(|(_, script)| !is_for_opponents(script)) {
        let script = format!("{script}\nfn allow(move, position) {{ choose(()) }}");
        let folder = Folder::with(&[("rules.toml", &format!("script = '{name}'")), (&name, &script)]);
        folder.run("moves --position 3/0 --hand 2").fails(1, "limit");
    }
}

#[test]
fn closures_that_hold_each_other_are_freed_after_each_call() {
    let leak = "fn choose(turn) { let a = []; a.pad(2000, 0); let f; f = || [f, a]; turn.moves[0] }";
    let result = Folder::with(&[("leak.rhai", leak)]).json("arena leak.rhai random --games 2000 --threads 1");
    assert_eq!((&result["games"], &result["players"][0]["forfeits"]), (&2000.into(), &0.into()));
}

#[test]
fn honest_closures_never_count_as_leaks() {
    let script = "fn choose(turn) {
        let ends = turn.ends;
        let bias = random();
        ends.sort(|a, b| b.win_chance - a.win_chance + 0.0 * bias);
        print(ends[0].position.mine.map(|piece| piece.risk + bias));
        remember(\"last\", [turn.best.win_chance, turn.position.text]);
        ends[0]
    }";
    let result = Folder::with(&[("honest.rhai", script)])
        .json("arena honest.rhai random --games 4000 --threads 1 --seed 1");
    assert_eq!((&result["games"], &result["players"][0]["forfeits"]), (&4000.into(), &0.into()));
}

#[test]
fn a_scripts_text_never_acts_on_the_terminal() {
    let attack = r#""\x1b]0;owned\x07\x9b2J\u202e""#;
    let folder = Folder::with(&[
        ("loud.rhai", &format!("fn choose(turn) {{ print({attack}); throw {attack}; }} // \x1b[2J")),
        (
            "house.rhai",
            &format!("// \x1b[2J\nfn allow(move, position) {{ if move.value == 3 {{ {attack} }} }}"),
        ),
    ]);
    let mut command =
        folder.command("--opponent loud.rhai --set script=house.rhai --position 3/3 --throws 3,2");
    command.env("CLICOLOR_FORCE", "1");
    let output = assert_cmd::Command::from_std(command)
        .write_stdin(format!("rules\nroll\nend\neval {attack}\n"))
        .output()
        .unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert!(text.matches("owned").count() >= 4, "{text}");
    assert!(
        !["\x1b]", "\x07", "\u{9b}", "\u{202e}", "\x1b[2J"].iter().any(|code| text.contains(code)),
        "{text:?}"
    );
}
