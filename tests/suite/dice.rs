//! Dice that are played apart, throws that share a value or move backward, and tries for an entry.

use crate::common::{Folder, assert_near, ends, number, project};

const TWO_CUBES: &str = "dice.long = [[1, 2, 3, 4, 5, 6], [1, 2, 3, 4, 5, 6]]\nmoves.blocking = false\n";
const RULES: &str = "--rules ours.toml";

fn with_rules(toml: &str) -> Folder {
    Folder::with(&[("ours.toml", toml)])
}

fn hand_after(folder: &Folder, flags: &str, throws: &str) -> String {
    folder.json(&format!("moves {flags} --throws {throws}"))["hand"].to_string()
}

#[test]
fn dice_apart_are_told_by_their_faces() {
    let run = Folder::new()
        .play("--rules chaupar --position 10,10,20,30/6,7,9,10", "roll 5 2;roll 3 5 5;roll 5 2 5;5+5");
    run.says("3 dice are thrown together")
        .says("`3` is not a throw")
        .says("You throw 2, 5, 5.")
        .says("5+5 2 pieces k2 → o9");
}

#[test]
fn doubles_earn_a_throw_or_count_twice() {
    let folder = with_rules(&format!("{TWO_CUBES}dice.apart = true"));
    assert_eq!(hand_after(&folder, RULES, "6,6"), "[6,6]");
    assert_eq!(hand_after(&folder, &format!("{RULES} --set dice.doubles_twice=true"), "3,3"), "[3,3,3,3]");
    assert_eq!(
        hand_after(&folder, &format!("{RULES} --set dice.doubles_again=true"), "3+3,1+2"),
        "[1,2,3,3]"
    );
    let singly = format!(
        "{RULES} --set dice.doubles_again=true --set moves.throw_by_throw=true --set dice.repeat_limit=2 --position 2/0"
    );
    let run = folder.play(&singly, "roll 1 1;1 1;roll 2 2;position");
    assert_eq!(run.says("That makes 2 repeat throws in a row").positions(), ["4/0:1"]);
}

#[test]
fn a_total_that_can_fall_in_ways_that_differ_is_typed_by_its_faces() {
    let folder = with_rules(&format!(
        "{TWO_CUBES}dice.doubles_again = true\nmoves.enter_with = 5\nmoves.finish_with = []"
    ));
    assert_eq!(hand_after(&folder, RULES, "2+2,7"), "[4,7]");
    assert_eq!(hand_after(&folder, RULES, "3+1"), "[4]");
    folder.run(&format!("moves {RULES} --throws 4")).fails(2, "can fall as 1+3 or 2+2");
    folder.run(&format!("moves {RULES} --throws 2+7")).fails(2, "cannot fall as `2+7`");
    folder.run("moves --rules dayakattai --throws 1+2").fails(2, "go by the total");
}

#[test]
fn a_hook_sees_the_faces() {
    let folder = with_rules(
        "script = 'faces.rhai'\ndice.long = [[1, 2, 3], [1, 2, 3]]\nmoves = { enter_with = 2, finish_with = [] }",
    );
    folder.write("faces.rhai", "fn on_throw(roll) { if roll.faces == [1, 3] { #{ value: 9 } } }");
    assert_eq!(hand_after(&folder, RULES, "3+1"), "[9]");
    assert_eq!(hand_after(&folder, RULES, "2+2"), "[4]");
    folder.run("moves --set script=faces.rhai --throws 2").fails(1, "these dice have no faces");
}

#[test]
fn a_sonal_is_not_a_four() {
    let folder = Folder::new();
    let flags = "--rules tayam-sonalu --position 0,0,0,10/0,0,0,0";
    let run = folder.play(flags, "roll sonal 4;home 4;home sonal;k2 4;save game.toml;position");
    run.says("You throw 0+4 = 4 (sonal), again: 2+2 = 4.").says("a 1, a 5 or a sonal");
    assert_eq!(run.positions(), ["0,0,1,14/0,0,0,0:1"]);
    assert_eq!(folder.json("replay game.toml")["position"], "0,0,1,14/0,0,0,0:1");
    assert!(!run.out.contains("4*"), "{}", run.out);
    // With no plain 4 in hand, the number means the sonal.
    assert_eq!(folder.position_after(flags, "roll sonal 3;home 4"), "0,0,1,10/0,0,0,0:1");
}

#[test]
fn a_hand_hook_keeps_the_name_of_a_throw_that_it_gives_back() {
    let folder = Folder::with(&[("add.rhai", "fn hand(throws) { throws + [2] }")]);
    let flags = "--rules tayam-sonalu --set script=tayam-sonalu,add.rhai --position 0,0,0,10/0,0,0,0";
    folder.run(&format!("moves {flags} --throws sonal,3")).says("holds 2, 3, 4 (sonal)");
}

#[test]
fn a_backward_throw_cuts_is_blocked_and_stays_on_the_track() {
    let folder = with_rules("dice.throws = [{ value = -2, weight = 1 }, { value = 1, weight = 3 }]");
    // North's step 10 is South's 2.
    assert_eq!(ends(&folder, RULES, "4/10", "-2"), ["2/0", "4/10"]);
    assert_eq!(ends(&folder, RULES, "4/11", "-2"), ["4/11"]);
    folder.play(&format!("{RULES} --position 2/0"), "roll -2").says("would go back past the start");
    assert_eq!(
        folder.position_after(&format!("{RULES} --position 7/0"), "roll -2;-2;save game.toml"),
        "5/0:1"
    );
    assert_eq!(folder.json("replay game.toml")["position"], "5/0:1");
    assert_eq!(folder.json(&format!("moves {RULES} --position 7/0 --hand -2"))["moves"][0]["value"], -2);
}

#[test]
fn bad_dice_say_what_to_do() {
    for (toml, words) in [
        ("dice.apart = true", "set dice.long beside it"),
        ("dice = { long = [[1, 2], [1, 3]], apart = true }", "all alike"),
        ("dice = { long = [[1, 2], [1, 2]], names = { '1+3' = 'x' } }", "cannot fall as `1+3`"),
        ("dice.throws = [{ value = 1, weight = 1 }, { value = 1, weight = 2 }]", "or name one of the two"),
        ("dice.throws = [{ value = 1, weight = 1 }, { value = -17, weight = 2 }]", "from -1 to -16"),
        ("moves.enter_with = ['sonal']", "the dice cannot give `sonal`"),
    ] {
        with_rules(toml).run("check ours.toml").fails(1, words).complains("ours.toml:1:");
    }
}

#[test]
fn three_tries_are_given_only_with_nothing_on_the_board() {
    let folder = Folder::new();
    let flags = "--rules ludo --set moves.entry_tries=3";
    folder
        .play(&format!("{flags} --throws 2,3,6"), "roll")
        .says("You throw 2; another try: 3; another try: 6.");
    assert_eq!(hand_after(&folder, flags, "2,3,4"), "[4]");
    assert_eq!(hand_after(&folder, &format!("{flags} --position 0,0,0,5/0,0,0,0"), "2"), "[2]");
    folder.run(&format!("moves {flags} --throws 2,3,4,6")).fails(2, "--throws");
}

#[test]
fn a_hooks_tries_do_not_count_as_repeats() {
    let tries = "fn on_throw(roll, position) {
        let idle = position.mine.all(|piece| piece.waiting || piece.home);
        if idle && roll.value != 6 && roll.kept.len() < 2 { #{ again: true } }
    }";
    let folder = Folder::with(&[("tries.rhai", tries)]);
    let flags = "--rules ludo --set script=tries.rhai";
    assert_eq!(
        folder.position_after(&format!("{flags} --throws 2,3,6"), "roll;roll;roll;6"),
        "0,0,0,1/0,0,0,0:1"
    );
    assert_eq!(
        hand_after(&folder, &format!("{flags} --set moves.throw_by_throw=false"), "2,3,6,1"),
        "[1,2,3,6]"
    );
}

#[test]
fn a_seed_repeats_a_game_of_faces_through_its_save() {
    for rules in ["chaupar", "tayam-sonalu"] {
        let folder = Folder::new();
        let played =
            folder.json(&format!("arena random greedy --rules {rules} --games 2 --seed 3 --save all"));
        let save = played["saved"][0].as_str().unwrap();
        assert_eq!(folder.json(&format!("replay {save}"))["status"], "won");
    }
}

#[test]
fn any_throw_enters_the_first_piece_at_pachisi() {
    let folder = Folder::new();
    assert_eq!(
        ends(&folder, "--rules pachisi", "0,0,0,0/0,0,0,0", "3"),
        ["0,0,0,0/0,0,0,0", "0,0,0,1/0,0,0,0"]
    );
    assert_eq!(ends(&folder, "--rules pachisi", "0,0,0,85/0,0,0,0", "3"), ["0,0,0,85/0,0,0,0"]);
    // The changelog's step gives the rules that the release had.
    let then = folder.json(&format!("rules {:?}", project("tests/data/release-2/pachisi-then.toml")));
    assert_eq!(folder.json("rules pachisi --set moves.first_enter_with=[]")["toml"], then["toml"]);
    let then = folder.json(&format!("rules {:?}", project("tests/data/release-2/ludo-then.toml")));
    assert_eq!(folder.json("rules ludo --set players.clockwise=false")["toml"], then["toml"]);
}

/// With one piece, nobody has a choice. So a match must agree with the table.
#[test]
fn one_piece_of_parchis_is_solved_and_its_hints_are_exact() {
    let (folder, flags) = (Folder::new(), "--rules parchis --set players.pieces=1");
    let starter = number(&folder.json(&format!("solve {flags}"))["first_player_wins"]);
    let played = folder.json(&format!("arena random random {flags} --games 20000 --seed 1"));
    assert_near(number(&played["first_player_wins"]), starter, 0.012);
    assert_eq!(folder.json(&format!("hint {flags} --position 30/12 --throws 6"))["exact"], true);
}

#[test]
fn a_namesake_keeps_its_name_through_a_script() {
    let keeps = |test: &str| {
        format!("fn hand(throws) {{ throws.filter(|t| t != 4 || name_of(t) {test} \"sonal\") }}")
    };
    let folder = Folder::with(&[("sonal.rhai", &keeps("==")), ("plain.rhai", &keeps("!="))]);
    let entries = |script: &str| {
        let flags = format!("--rules tayam-sonalu --set script=tayam-sonalu,{script} --throws 0+4,2+2");
        let pieces = "0,0,0,5/0,0,0,0";
        let listed = folder.json(&format!("moves {flags} --set players.count=2 --position {pieces}"));
        assert_eq!(listed["hand"], serde_json::json!([4]));
        listed["moves"].as_array().unwrap().iter().filter(|mv| mv["from"] == 0).count()
    };
    assert_eq!([entries("sonal.rhai"), entries("plain.rhai")], [1, 0]);
}

#[test]
fn a_namesake_is_shown_by_its_name_and_in_its_place() {
    let folder = Folder::new();
    let flags = "--rules tayam-sonalu --players you,you";
    let run = folder.play(flags, "roll 0+4 1+4 1+2;eval turn.hand;eval turn;save game.toml");
    run.says("[3, 4, 5]").says("with hand [3, sonal, 5]");
    let turn = &folder.json("replay game.toml")["turns"][0];
    assert_eq!(turn["throw_names"][0], "sonal");
    assert_eq!(turn["faces"], serde_json::json!([[0, 4], [1, 4], [1, 2]]));
}

#[test]
fn a_name_that_begins_with_no_letter_reads_back() {
    let dice = "dice.throws = [{ value = 1, weight = 2 }, { value = 1, weight = 1, name = '★' }, { value = 2, weight = 3 }]";
    let folder = Folder::with(&[("star.toml", &format!("{dice}\nmoves.enter_with = 'any'"))]);
    folder.play("--rules star.toml", "roll ★;★;save game.toml");
    assert_eq!(folder.json("replay game.toml")["position"], "1/0:1");
}
