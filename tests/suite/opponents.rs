//! Writing an opponent.

use crate::common::{Folder, LARGEST, VARIANTS};

fn answer(script: &str, flags: &str) -> crate::common::Run {
    Folder::with(&[("mine.rhai", script)]).run(&format!("check mine.rhai {flags}"))
}

const TURN: &str = "--position 3/0 --hand 1,4,2";

#[test]
fn choose_and_score_both_play() {
    answer(LARGEST, TURN).says("It plays: move 4 2 1");
    answer("fn choose(turn) { () }", TURN).says("It plays: end");
    answer("fn choose(turn) { turn.ends.find(|end| end.position.progress == 9) }", TURN)
        .says("It plays: move 2 4");
    answer("fn score(position) { -abs(position.progress - 5) }", TURN).says("It plays: move 2");
}

#[test]
fn the_same_script_plays_under_any_rules() {
    for rules in VARIANTS {
        answer(LARGEST, &format!("--rules {rules} --set players.count=3")).says("without a fault");
    }
}

#[test]
fn the_usual_traps_are_gone() {
    let scripts = [
        "const GOAL = 2 + 3; fn goal() { GOAL } fn score(p) { -abs(p.progress - goal() - GOAL + global::GOAL) }",
        "\u{feff}fn score(நிலை) {\r\n -abs(நிலை.progress - 5)\r\n}",
        "fn score(p) { let a = [9.5, 5.0, 5.25]; a.sort(|x, y| x - y); -abs(p.progress - a[0]) }",
        "fn score(p) { for a in 0..1 { if true { if true { for b in 0..1 { if true { return -abs(p.progress() - 5); } } } } } }",
    ];
    scripts.into_iter().for_each(|script| _ = answer(script, TURN).says("It plays: move 2"));
}

#[test]
fn a_fault_is_named_with_its_line() {
    let cases = [
        (
            "fn inner(m) {\n  m.valeu\n}\nfn choose(turn) { inner(turn.moves[0]) }",
            "mine.rhai:2:5",
            "did you mean `value`?",
        ),
        ("fn choose(turn) {\n  #{ a: 1 }.b\n}", "mine.rhai:2:13", "no property `b`"),
        ("let n = 1;\nfn choose(turn) { n }", "mine.rhai:2:19", "make it a `const`"),
        ("fn choose(turn) {\n  turn.moves[0].throw\n}", "mine.rhai:2:17", "a move's throw is `.value`"),
        ("fn choose(turn) {\n  turn.moves[9]\n}", "mine.rhai:2:14", "out of bounds"),
        ("\nfn choose(turn) { 0 }", "mine.rhai:2:4", "wrong type"),
        ("fn score(position) { 0.0 / 0.0 }", "mine.rhai:1:4", "return a number"),
        (
            "fn score(position) { if position.mine[0] > 9 { 1 } else { 0 } }",
            "mine.rhai:1:",
            "compare one of its properties",
        ),
        ("fn score(position) { position.mine.length }", "mine.rhai:1:", "an array has .len()"),
        ("def score(position): 1", "mine.rhai:1:", "starts with `fn`"),
        ("fn chose(turn) { () }", "mine.rhai:1:4", "needs `fn choose(turn)`"),
        ("fn choose(turn) { turn.play(turn.moves[0]).moves[0] }", "mine.rhai:1:4", "illegal move"),
    ];
    for (script, place, words) in cases {
        answer(script, TURN).fails(1, place).complains(words);
    }
    answer("fn choose(turn) { () }", &format!("{TURN} --set moves.compulsory=true")).fails(1, "turn.can_end");
}

#[test]
fn the_command_that_a_failure_gives_brings_it_about_again() {
    let steady = "fn choose(turn) { if turn.position.progress > 9 { throw \"too far\" } turn.moves[0] }";
    let unsteady = "fn choose(turn) { remember(\"n\", recall(\"n\", 0) + random(3)); if recall(\"n\") > 9 { throw \"too far\" } turn.moves[0] }";
    for script in [steady, unsteady] {
        let folder = Folder::with(&[("my own.rhai", script)]);
        let run = folder.run("arena 'my own.rhai' random --games 6 --seed 4 --set players.count=4");
        let line = |label: &str| run.err.lines().find_map(|line| line.trim().strip_prefix(label)).unwrap();
        folder.run(line("reproduce: thayam ")).complains("too far").complains(line("turn: "));
    }
}

#[test]
fn a_persons_game_survives_a_failing_script() {
    let folder = Folder::with(&[("bad.rhai", "fn choose(turn) {\n  print(\"thinking\");\n  oops\n}")]);
    let run = folder
        .play("--opponent bad.rhai --position 3/3 --throws 2,3", "roll;2;end;position;roll;end;position");
    run.says("[bad] thinking").complains("bad.rhai:3:3").complains("position 5/3:2, hand [3]");
    assert_eq!(run.positions(), ["5/3:2", "5/6:1"]);
}

#[test]
fn eval_sees_the_live_turn() {
    let folder = Folder::with(&[("mine.rhai", "fn twice(x) { 2 * x } fn choose(turn) { () }")]);
    let commands = "roll;eval turn.hand;eval turn.moves;eval turn.after(turn.moves[0]);eval twice(position.progress);eval position.mine[0].risk;eval loop {};position";
    let run = folder.play("--opponent mine.rhai --position 16/6 --throws 4,3", commands);
    run.says("[3, 4]")
        .says("[b1→b4 (3), b1→c4 (4)]")
        .says("19/6:1")
        .says("progress) 32")
        .says("risk 0.63")
        .complains("limit");
    assert_eq!(run.positions(), ["16/6:1"]);
}

#[test]
fn a_turn_with_very_many_ends_uses_a_beam_and_says_so() {
    let turn = "--rules dayakattai --position 1,3,6,10,15,21+cut/0,0,0,0,0,0 --hand 1,1,5,5,6,6,12,2";
    let folder = Folder::new();
    let listed = folder.run(&format!("moves {turn} --json"));
    assert_eq!(listed.complains("beam").json()["complete"], false);
    assert_eq!(folder.run(&format!("moves {turn} --json")), listed);
    folder.run(&format!("check hunter {turn}")).says("saw a beam").says("It plays: move");
    folder.run(&format!("hint {turn}")).says("a beam kept");
}

#[test]
fn each_level_beats_the_one_below() {
    // In `pachisi` a piece enters only with a rare throw, which a count of steps alone would spend on running.
    for (pair, rules) in [
        ("easy random", "chowka-bhara"),
        ("medium easy", "chowka-bhara"),
        ("medium easy", "pachisi"),
        ("hard medium", "dayakattai"),
    ] {
        let result =
            Folder::new().json(&format!("arena {pair} --rules {rules} --no-table --games 120 --seed 1"));
        assert!(result["players"][0]["interval"][0].as_f64().unwrap() > 0.5, "{pair}: {result}");
    }
}

#[test]
fn a_bundled_opponent_never_hides_a_file_of_its_name() {
    for name in ["easy", "greedy"] {
        let folder =
            Folder::with(&[(&format!("{name}.rhai"), "fn choose(turn) { print(`my own`); turn.moves[0] }")]);
        folder.play(&format!("--opponent {name} --throws 1,2"), "go").says("my own");
    }
}
