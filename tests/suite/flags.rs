//! Flags are honoured or refused, and the status is true.

use std::process::Stdio;

use serde_json::json;

use crate::common::Folder;

#[test]
fn a_flag_that_could_only_be_ignored_is_refused() {
    let folder = Folder::with(&[("ours.toml", "name = 'Ours'")]);
    folder.play("--rules bell", "roll;save game.toml");
    for command in [
        "solve --no-table",
        "rules bell --rules dayakattai",
        "--json",
        "play --json",
        "completions bash --json",
        "replay game.toml --rules dayakattai",
        "review game.toml --rules bell --set players.pieces=2",
        "check ours.toml --rules bell",
        "check ours.toml --hand 1",
        "check game.toml --set board.size=7",
        "check greedy --position 3/0",
        "hint --top 3",
        "moves --hand 1 --throws 2",
        "moves",
    ] {
        assert_eq!(folder.run(command).fails(2, "error:").out, "", "{command}");
    }
    for command in
        ["rules bell --rules bell", "replay game.toml --rules bell", "check ours.toml greedy --rules bell"]
    {
        assert_eq!(folder.run(command).code, 0, "{command}");
    }
    folder.run("new opponent mine --rules bell").says("thayam arena mine.rhai hunter --rules bell");
    folder.run("new opponent hunter").says("thayam arena hunter.rhai medium");
    folder.run("new rules variant --rules chowka-bhara").says("--rules variant.toml --against chowka-bhara");
}

#[test]
fn throws_become_a_hand_as_they_do_in_play() {
    let (folder, start) = (Folder::new(), "--rules bell --position 0,0,0,0/0,0,0,0");
    assert_eq!(folder.json(&format!("moves {start} --hand 4,1,3"))["hand"], json!([1, 3, 4]));
    for command in ["moves", "hint"] {
        let [thrown, kept] =
            ["--throws 4,1,3", "--hand 1,3"].map(|hand| folder.json(&format!("{command} {start} {hand}")));
        assert_eq!(thrown, kept);
    }
    folder.run("moves --throws 1,4").fails(2, "earns another throw");
    folder.run("moves --throws 2,1").fails(2, "ends the throwing");
    folder.run("moves --help").says("The throws that are kept");
}

#[test]
fn a_long_seed_can_be_read_back_exactly() {
    let (folder, seed) = (Folder::new(), "9007199254740993123");
    folder.play(&format!("--seed {seed}"), "roll;save game.toml");
    let matches =
        ["arena random random", "study"].map(|command| format!("{command} --games 4 --seed {seed}"));
    for command in matches.iter().map(String::as_str).chain(["replay game.toml", "review game.toml"]) {
        let result = folder.json(command);
        assert_eq!((result["seed"].to_string().as_str(), result["seed_text"].as_str()), (seed, Some(seed)));
    }
}

#[test]
fn a_closed_pipe_leaves_the_status_true() {
    let folder = Folder::with(&[("bad.rhai", "fn choose(turn) { oops }")]);
    for (command, status) in [("check bad.rhai --json", 1), ("check greedy bad.rhai", 1), ("rules", 0)] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let ended = folder.command(command).stdout(writer).stderr(Stdio::null()).status().unwrap();
        assert_eq!(ended.code(), Some(status), "{command}");
    }
}

#[test]
fn advice_to_solve_works() {
    let repeats = "dice.throws = [{value=1,weight=30,again=true}, {value=2,weight=5}, {value=3,weight=5},
                   {value=4,weight=30,again=true}, {value=8,weight=30,again=true}]";
    let folder = Folder::with(&[("repeats.toml", repeats)]);
    assert!(!folder.run("hint --rules repeats.toml").says("an estimate").out.contains("solve"));
    assert!(
        !folder
            .run("--rules repeats.toml --opponent perfect")
            .fails(1, "play `expert`")
            .err
            .contains("make one")
    );

    let large = "--set board.size=9 --set players.count=4 --set players.partners=true --set players.pieces=8";
    folder
        .run(&format!("solve {large}"))
        .fails(1, "--set players.count=2 --set players.partners=false --set players.pieces=2");
}

#[test]
fn rules_or_a_script_with_no_flag_are_told_which_they_need() {
    let folder = Folder::new();
    for arguments in ["solve chowka-bhara", "verify Ur", "train ours.toml", "dayakattai", "Ours.TOML"] {
        folder.run(arguments).fails(2, "put --rules before it");
    }
    folder.run("mine.rhai").fails(2, "put --opponent before it");
    assert!(!folder.run("solve everything").fails(2, "'everything'").err.contains("before it"));
}

#[cfg(target_os = "linux")]
#[test]
fn with_little_address_space_it_runs_or_says_what_it_needs() {
    let limited = |arguments: &str| {
        let script = format!("ulimit -v 250000; exec \"$THAYAM\" {arguments}");
        let output = Folder::new().shell(&["-c", &script]).env_remove("RUST_MIN_STACK").output().unwrap();
        (output.status.code(), String::from_utf8(output.stderr).unwrap())
    };
    for arguments in [
        "rules --rules default",
        "moves --rules dayakattai --hand 1,2",
        "arena random random --rules bell --games 9 --threads 1",
    ] {
        assert_eq!(limited(arguments), (Some(0), String::new()), "{arguments}");
    }
    let (status, error) = limited("check greedy --rules bell");
    assert!(status == Some(1) && error.contains("256 MB of address space"), "{error}");
}
