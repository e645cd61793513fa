//! Saved games.

use crate::common::{Folder, project};

/// Its play depends on its memory and its random numbers.
const MOODY: &str = "fn choose(turn) {
    remember(\"mood\", recall(\"mood\", 0.1) + random());
    if recall(\"mood\").to_int() % 3 > 0 { pick(turn.moves) }
}";

fn turns(count: usize) -> String {
    "roll;move 1;move 2;move 3;end;position;".repeat(count)
}

#[test]
fn a_game_goes_on_elsewhere_exactly_as_it_would_have() {
    let files = [
        ("rules.toml", "script = 'house.rhai'\nboard.size = 7"),
        ("house.rhai", "fn hand(throws) { throws + [1] }"),
        ("moody.rhai", MOODY),
    ];
    let here = Folder::with(&files);
    let rest = format!("move 1;end;{}", turns(5));
    let whole =
        here.play("--opponent moody.rhai --seed 9", &format!("{}roll;save game.toml;{rest}", turns(4)));
    let elsewhere =
        Folder::with(&[("game.toml", &format!("\u{feff}{}", here.read("game.toml").replace('\n', "\r\n")))]);
    assert_eq!(elsewhere.play("", &format!("load game.toml;{rest}")).positions(), whole.positions()[4..]);
    // Undo restores the script's memory, after a load too.
    let again = elsewhere.play("", &format!("load game.toml;undo;undo;end;roll;{rest}"));
    assert_eq!(again.positions(), whole.positions()[4..]);
}

#[test]
fn the_first_format_opens_for_ever() {
    let file = project("tests/data/saves/format-1.toml");
    let folder = Folder::new();
    insta::assert_snapshot!(folder.run(&format!("replay {file:?} --json")).json()["turns"].to_string());
    folder.play("", &format!("load {file:?};save again.toml"));
    assert_eq!(folder.json("replay again.toml"), folder.json(&format!("replay {file:?}")));
}

#[test]
fn a_save_keeps_to_whether_there_was_a_table() {
    let folder = Folder::new();
    folder.play("--no-table", "roll;save game.toml");
    assert_eq!(folder.json("replay game.toml")["table"], false);
    // The machine goes on without one, though the coach may use one that is at hand.
    folder.play("", "load game.toml;hint;end;save again.toml").says("exact");
    assert_eq!(folder.json("replay again.toml")["table"], false);
}

#[test]
fn reload_leaves_a_loaded_game_its_own_rules() {
    let folder = Folder::new();
    folder.play("--set board.size=7 --position 23/0", "save game.toml");
    let run = folder.play("", "load game.toml;reload;roll 3;3;position");
    assert_eq!(run.says("it has rules of its own").positions(), ["26/0:1"]);
}

#[test]
fn save_replaces_only_its_own_file_unless_told() {
    let folder = Folder::with(&[("Notes.txt", "precious")]);
    folder.play("", "save Notes.txt").says("already exists");
    assert_eq!(folder.read("Notes.txt"), "precious");
    folder
        .play("--position 3/0", "save \"My Game\";roll 2;2;save My Game;new;save My Game")
        .says("replacing")
        .says("already exists");
    assert_eq!(folder.json("replay 'My Game'")["position"], "5/0:1");
    folder.play("", "save! Notes.txt");
    assert_eq!(folder.json("replay Notes.txt")["status"], "playing");
}

#[test]
fn a_failed_save_or_load_keeps_the_game() {
    let folder = Folder::with(&[("junk.toml", "hello = 1")]);
    let run = folder.play("--position 7/12", "save nowhere/game.toml;load gone.toml;load junk.toml;position");
    assert_eq!(
        run.says("cannot write").says("cannot read").complains("not a saved game").positions(),
        ["7/12:1"]
    );
}

#[cfg(unix)]
#[test]
fn a_write_that_is_cut_short_keeps_the_earlier_file() {
    let folder = Folder::new();
    folder.play("", "save game.toml");
    let earlier = folder.read("game.toml");
    // A limit on file size stands in for a full disk.
    let shell = folder.shell(&["-c", "trap '' XFSZ; ulimit -f 1; exec \"$THAYAM\""]);
    let output =
        assert_cmd::Command::from_std(shell).write_stdin("roll\nsave! game.toml\n").output().unwrap();
    assert!(String::from_utf8_lossy(&output.stdout).contains("cannot write game.toml"));
    assert_eq!(folder.read("game.toml"), earlier);
    assert_eq!(std::fs::read_dir(folder.path("")).unwrap().count(), 1);
}

#[test]
fn a_damaged_edited_or_newer_save_is_refused_by_line() {
    let folder = Folder::new();
    folder.play("--seed 1 --throws 1,4,2,3 --opponent greedy", "roll;1 4 2;end;save game.toml");
    let sound = folder.read("game.toml");
    let line_of = |text: &str| sound[..sound.find(text).unwrap()].matches('\n').count() + 1;
    let check_after = |text: &str| {
        line_of(text)
            + sound[sound.find(text).unwrap()..].split("check =").next().unwrap().matches('\n').count()
    };
    let cases = [
        ("format = 5", "format = 99", line_of("format = 5"), "newer"),
        ("roll 1 4 2", "roll 1 8 2", line_of("roll 1 4 2"), "the seed gives the throws 1 4 2"),
        ("move 1 4", "move 1 8", line_of("move 1 4"), "no 8 in the hand"),
        ("move 1 4", "fly 1 4", line_of("move 1 4"), "not an event"),
        ("  \"move 5 2\",", "", line_of("end 7/0:2"), "lead to 5/0:2"),
        ("seed = \"1\"", "seed = \"x\"", line_of("seed = "), "not a number"),
        ("seed = \"1\"", "seed = \"2\"", check_after("seed = "), "changed after saving"),
        ("blocking = true", "blocking = false", check_after("blocking"), "changed after saving"),
        ("position.progress", "0", check_after("position.progress"), "changed after saving"),
        ("  \"end 7/0:1\",", "", check_after("end 7/0:1"), "changed after saving"),
    ];
    for (old, new, line, cause) in cases {
        folder.write("edited.toml", sound.replacen(old, new, 1));
        folder.run("replay edited.toml").fails(1, &format!("edited.toml:{line}:")).complains(cause);
    }
}

#[test]
fn the_second_format_opens_for_ever() {
    let file = project("tests/data/saves/format-2.toml");
    let folder = Folder::new();
    let replay = folder.json(&format!("replay {file:?}"));
    assert_eq!(
        [&replay["status"], &replay["winners"], &replay["forfeits"]].map(ToString::to_string),
        ["\"drawn\"", "[]", "[1]"]
    );
    folder.play("", &format!("load {file:?};save again.toml"));
    assert_eq!(folder.json("replay again.toml"), replay);
}

/// It has earned throws, a limit on repeats, offered moves, a counter and places.
#[test]
fn the_third_format_opens_for_ever() {
    let file = project("tests/data/saves/format-3.toml");
    let folder = Folder::new();
    let replay = folder.json(&format!("replay {file:?}"));
    assert_eq!(
        [&replay["position"], &replay["places"]].map(ToString::to_string),
        ["\"19,19+cuts=2/21,21+first/21,21+second:3\"", "[2,3,1]"]
    );
    folder.play("", &format!("load {file:?};save again.toml"));
    assert_eq!(folder.json("replay again.toml"), replay);
}

/// It has a roll from the seed and then unseeded ones, listed throws, an id and a resignation.
#[test]
fn the_fifth_format_opens_for_ever() {
    let file = project("tests/data/saves/format-5.toml");
    let folder = Folder::new();
    let replay = folder.json(&format!("replay {file:?}"));
    assert_eq!(
        [&replay["position"], &replay["forfeits"], &replay["seeded"]].map(ToString::to_string),
        ["\"0/10/5:2\"", "[1]", "false"]
    );
    folder.play("--no-table", &format!("load {file:?};save again.toml"));
    assert_eq!(folder.json("replay again.toml"), replay);
    assert!(folder.read("again.toml").contains("id = \"4e5b693ea0f5cc4b\""));
}
