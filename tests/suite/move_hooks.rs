//! Hooks that divert, offer and weigh moves, choose victims, end turns and count.

use thayam::{Rules, Table};

use crate::common::{Folder, assert_near, ends, number};

const SPLIT: &str = "fn more_moves(position, turn) {
    let steps = position.steps(position.seat);
    if 4 in turn.hand { offer(4, steps[0], 1, steps[1], 3) }
}";

fn hooked(script: &str) -> Folder {
    Folder::with(&[("rules.toml", "script = 'house.rhai'"), ("house.rhai", script)])
}

#[test]
fn each_example_changes_the_ends_of_a_turn() {
    let cases: [(&str, &str, &str, &[&str]); 5] = [
        ("bounce", "23/0", "3", &["23/0", "24/0"]),
        // The 4 first would leave no room for the 8 or the 3.
        ("most-throws", "19/0", "4,3,3", &["25/0"]),
        ("must-cut", "4/14", "1,2", &["6/0", "7/0"]),
        ("cut-one --set players.pieces=2", "0,4/14,14", "2", &["0,4/14,14", "0,6/0,14"]),
        (
            "cut-one --set players.pieces=2 --set moves.twins=true",
            "4=4/14=14",
            "4",
            &["4=4/14=14", "6=6/0,0"],
        ),
    ];
    for (script, position, hand, expected) in cases {
        assert_eq!(
            ends(&Folder::new(), &format!("--set script={script}"), position, hand),
            expected,
            "{script}"
        );
    }
    let run = Folder::new().play("--set script=must-cut --position 4/14", "roll 1 2;1;end");
    run.says("1 you can cut, so you must").says("end you can cut, so you must");
}

#[test]
fn a_settled_hook_plays_as_one_that_is_asked() {
    for (settled, asked) in [
        (
            "fn destination(move) { if move.to == 7 { 3 } }",
            "fn destination(move, position) { if move.to == 7 { 3 } }",
        ),
        ("fn allow(move) { move.square != \"e1\" }", "fn allow(move, position) { move.square != \"e1\" }"),
        (
            "fn after(move) { if move.to == 3 { send(move.seat, 3, 11) } }",
            "fn after(move, position) { if move.to == 3 { send(move.seat, 3, 11) } }",
        ),
    ] {
        let chance = |script| number(&hooked(script).json("solve")["first_player_wins"]);
        assert_near(chance(settled), chance(asked), 1e-6);
        assert!((chance(settled) - 0.525_761).abs() > 1e-4, "{settled}");
        let played = |script| hooked(script).json("arena greedy random --games 50 --seed 1");
        assert_eq!(played(settled), played(asked), "{settled}");
    }
    hooked("fn allow(move) { if move.to == 3 { \"not there\" } }")
        .play("--position 1/0", "roll 2")
        .says("not there");
}

#[test]
fn a_hook_offers_further_moves() {
    let two_as_one = "fn more_moves(position, turn) {
        if 4 in turn.hand && 2 in turn.hand { position.mine.map(|piece| offer([4, 2], piece.step, 6)) }
    }";
    let together = "fn more_moves(position, turn) {
        if 1 in turn.hand && position.mine[1].waiting { offer(1, 0, 1, 0, 1) }
    }";
    for (script, position, throws, typed, expected) in [
        (SPLIT, "2,3/0,14", "4 2", "move 4:d1>e1+e1>e4", "3,6/0,0:1"),
        (two_as_one, "0,2/0,0", "4 2", "4+2", "0,8/0,0:1"),
        (together, "0,0/0,0", "1 2", "move 1:home>c1+home>c1", "1,1/0,0:1"),
    ] {
        let (folder, flags) = (hooked(script), format!("--set players.pieces=2 --position {position}"));
        assert_eq!(folder.position_after(&flags, &format!("roll {throws};{typed};save game.toml")), expected);
        assert_eq!(folder.json("replay game.toml")["position"], expected);
        folder.run("check --set players.pieces=2").says("ok.");
    }
    // An offered piece is blocked like any other.
    assert_eq!(
        hooked(SPLIT).json("moves --set players.pieces=2 --position 2,3/0,12 --hand 4")["moves"],
        serde_json::json!([])
    );
}

#[test]
fn other_hooks_see_each_piece_of_an_offer() {
    let ends_with = |hook: &str, position| {
        ends(&hooked(&format!("{SPLIT} {hook}")), "--set players.pieces=2", position, "4")
    };
    assert!(ends_with("", "2,3/0,0").contains(&"3,6/0,0".into()));
    for hook in
        ["fn allow(move) { move.to != 6 }", "fn allow(move, position) { move.legs.all(|leg| leg.to != 6) }"]
    {
        assert_eq!(ends_with(hook, "2,3/0,0"), ["2,3/0,0", "2,7/0,0"], "{hook}");
    }
    let ladder = "fn after(move) { if move.to == 6 && move.value == 4 { send(1, 6, 10) } }";
    assert!(ends_with(ladder, "2,3/0,0").contains(&"3,10/0,0".into()));
    // One piece that is moved twice does not stop at the ladder on its way.
    let twice = "fn more_moves(position, turn) { offer(4, 4, 2, 6, 1) } fn after(move) { if move.to == 6 { send(1, 6, 10) } }";
    assert_eq!(ends(&hooked(twice), "", "4/0", "4"), ["4/0", "7/0", "8/0"]);
}

#[test]
fn a_script_that_stops_too_soon_is_told_the_house_rule() {
    let folder = Folder::with(&[("lazy.rhai", "fn choose(turn) {}")]);
    folder
        .run("check lazy.rhai --set script=most-throws --hand 1")
        .fails(1, "too soon: house rule: you must use");
}

#[test]
fn counters_are_kept_in_the_position_and_solved() {
    let folder = hooked(
        "const COUNTERS = #{ idle: 2 };
        fn after_turn(position, turn) {
            let idle = if turn.hand.is_empty() { 0 } else { position.count(position.seat, \"idle\") + 1 };
            if idle < 3 { set_count(position.seat, \"idle\", idle) } else { [set_count(position.seat, \"idle\", 0), another_turn()] }
        }",
    );
    assert_eq!(folder.position_after("--players you,you", "roll 2;end"), "0+idle=1/0:2");
    assert_eq!(folder.position_after("--players you,you --position 0+idle=2/0", "roll 2;end"), "0/0:1");
    folder.run("moves --position 0+idle=3/0 --hand 1").fails(2, "idle=0 to idle=2");
    let flags = "--set board.size=3 --set dice.again=[] --set players.pieces=1";
    folder.json(&format!("solve {flags}"));
    let chance =
        |position: &str| number(&folder.json(&format!("hint {flags} --position {position}"))["win_chance"]);
    assert!(chance("0+idle=2/0") > chance("0/0") + 0.01);
}

#[test]
fn a_voided_opening_hand_does_not_mislead_the_estimate() {
    let folder = hooked("fn hand(throws, position) { if position.progress < 2 { [] } }");
    let hint = folder.json("hint --no-table --set players.pieces=2 --position 21,23/2,3");
    assert!(number(&hint["win_chance"]) > 0.7, "{hint}");
}

#[test]
fn a_risk_follows_what_hooks_cut() {
    let folder = hooked(
        "fn after_turn(position) { if position.seat == 2 && 3 in position.steps(1) { send(1, 3, 0) } }",
    );
    let hint = folder.json("hint --no-table --position 1/0 --hand 2");
    let moved = hint["ways"].as_array().unwrap().iter().find(|way| way["position"] == "3/0").unwrap();
    assert_near(number(&moved["risk"]), 1.0, 1e-9);

    let risks = |folder: Folder, flags: &str| {
        folder
            .play(flags, "eval position.mine.map(|piece| piece.risk > 0.0)")
            .out
            .lines()
            .rfind(|line| line.starts_with('['))
            .unwrap()
            .to_owned()
    };
    let spare_the_leader = "fn victims(move, pieces) { pieces.filter(|piece| piece.step < 12) }";
    assert_eq!(
        risks(hooked(spare_the_leader), "--set players.pieces=2 --position 11,12/1,1"),
        "[true, false]"
    );
    let gatti = |position: &str| format!("--rules chowka-gatti --set players.pieces=3 --position {position}");
    // North's step 22 is South's 18.
    assert_eq!(risks(Folder::new(), &gatti("19=19,20/22,26,26")), "[false, false, false]");
    assert_eq!(risks(Folder::new(), &gatti("19,19,20/22,26,26")), "[true, true, true]");
    assert_eq!(risks(Folder::new(), &gatti("19,26,26/22=22,26")), "[true, false, false]");
}

/// Rivals that share a square may both prefer to wait there. An idle hook has the game solved state by state.
#[test]
fn both_solvers_call_a_stand_off_a_draw() {
    let rules = "board = { size = [5, 3], track = 'c1..a1 a2..e2 e1 d1', other_tracks = 'same' }\ndice.repeat_limit = 3";
    let [lattice, every_state] =
        ["fn victims(move, pieces) {}", "fn victims(move, pieces) {} fn after_turn(position) {}"].map(
            |script| {
                let rules = Rules::from_text(rules, Some(script)).unwrap();
                let table = Table::solve(&rules).unwrap();
                let pairs = (0..=10).flat_map(|south| (0..=10).map(move |north| format!("{south}/{north}")));
                pairs
                    .map(|text| table.win_chance(&rules.parse_position(&text).unwrap()).unwrap())
                    .collect::<Vec<_>>()
            },
        );
    for (one, other) in lattice.into_iter().zip(every_state) {
        assert_near(one, other, 2e-6);
    }
}

#[test]
fn a_hook_gives_a_throw_at_once() {
    let folder = hooked("fn after(move) { if move.safe { another_throw() } }");
    assert_eq!(folder.position_after("--players you,you --position 3/0", "roll 2;2;roll 3;3;end"), "8/0:2");
}

#[test]
fn an_impossible_answer_names_its_line_and_the_way_out() {
    for (script, cause, remedy) in [
        ("fn destination(move) { 40 }", "out of range: 40", "a step from 1 to 25"),
        ("fn destination(move, position) { \"c3\" }", "wrong type", "a step from 1 to 25"),
        ("fn more_moves(position, turn) { offer(7, 0, 1) }", "does not hold 7", "turn.hand"),
        (
            "fn more_moves(position, turn) { offer(turn.hand[0], 20, 1) }",
            "no piece on step 20",
            "position.mine",
        ),
        (
            "fn victims(move, pieces, position) { position.mine }",
            "out of range",
            "only pieces that it was given",
        ),
        ("fn allow(move) { move.cuts == 0 }", "depends on the position", "second parameter"),
        (
            "const COUNTERS = #{ n: 2 }; fn after_turn(position) { set_count(1, \"n\", 3) }",
            "cannot be 3",
            "min(count, 2)",
        ),
        (
            "const COUNTERS = #{ n: 16 }; fn after_turn(position) { set_count(1, \"n\", 3) }",
            "not a map of counters",
            "1 to 15",
        ),
        ("fn after_turn(position) { send(1, 20, 21) }", "no piece on step 20", "before sending"),
        ("fn destinaton(move) { 3 }", "not a hook", "`destination`"),
        (
            "fn destination(move) { let n = 0; while n < 3000 { n += 1; } } fn hand(throws) {}",
            "passes the limit",
            "`position`",
        ),
    ] {
        hooked(&format!("\n{script}"))
            .run("check")
            .fails(1, "house.rhai:2:")
            .complains(cause)
            .complains(remedy);
    }
}

#[test]
fn a_hook_stays_a_hook_though_a_map_has_its_name() {
    let folder = hooked(
        "fn destination(move) { let way = #{ destination: 9 }; way.destination } fn winner(position) {}",
    );
    assert_eq!(ends(&folder, "", "1/0", "2"), ["1/0", "9/0"]);
}

#[test]
fn a_throw_is_not_settled_if_the_hook_sees_the_others_in_any_way() {
    let folder = hooked("fn on_throw(roll) { if `${roll}`.contains(\"[4]\") { #{ value: 2 } } }");
    assert_eq!(folder.json("moves --throws 4,3")["hand"], serde_json::json!([2, 4]));
}

#[test]
fn an_older_script_keeps_its_own_names() {
    let folder = hooked(
        "const COUNTERS = [1, 2];
        fn destination(move) { move.to + COUNTERS[0] }
        fn set_count(seat) { another_turn() }
        fn after(move, position) { if destination(move) == 4 { set_count(1) } }",
    );
    assert_eq!(folder.position_after("--players you,you --position 1/0", "roll 2;2;end"), "3/0:1");
}
