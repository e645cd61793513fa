//! Hints, the tutor, grades and reviews.

use crate::common::{Folder, assert_near, number};

#[test]
fn a_hint_ranks_the_ways_and_its_command_can_be_typed() {
    let folder = Folder::new();
    let hint = folder.json("hint --position 19/16 --hand 2");
    let ways = hint["ways"].as_array().unwrap();
    assert_eq!((&hint["exact"], &hint["win_chance"], ways.len()), (&true.into(), &ways[0]["win_chance"], 2));
    assert_near(
        number(&ways[1]["loss"]),
        number(&ways[0]["win_chance"]) - number(&ways[1]["win_chance"]),
        1e-12,
    );
    let flags = "--rules bell --position 0,5,9,9/0,0,3,14";
    for way in folder.json(&format!("hint {flags} --hand 1,4,2 --top 30"))["ways"].as_array().unwrap() {
        let run = folder.play(flags, &format!("roll 1 4 2;{};position", way["command"].as_str().unwrap()));
        assert_eq!(run.positions(), [format!("{}:1", way["position"].as_str().unwrap())]);
    }
}

#[test]
fn estimates_are_marked_as_estimates() {
    let folder = Folder::new();
    assert_eq!(folder.json("hint --no-table")["exact"], false);
    folder.run("hint --rules bell --hand 1,2").says("~").says("learned").says("give or take");
    folder.run("hint --rules bell --set moves.twins=false --hand 1,2").says("~").says("an estimate");
    folder.run("hint --position 4/14 --hand 2").says("cuts 1 piece").says("exact");
}

#[test]
fn the_tutor_warns_once_and_offers_the_turn_back() {
    let flags = "--position 4/14 --throws 1,2 --players you,you";
    let run = Folder::new()
        .play(&format!("{flags} --tutor"), "roll;1;end;position;retry;position;2 1;end;position");
    assert_eq!(run.says("Tutor:").positions(), ["5/14:1", "4/14:1", "7/0:2"]);
    assert_eq!(Folder::new().play(flags, "tutor on;roll;end;end;position").positions(), ["4/14:2"]);
    assert_eq!(Folder::new().play(flags, "roll;end;position").positions(), ["4/14:2"]);
}

#[test]
fn perfect_play_grades_even_and_a_grade_matches_the_arena() {
    let (folder, flags) =
        (Folder::new(), "--set board.size=3 --set board.safe=b1,c1 --set moves.cut_earns_turn=true");
    assert_near(number(&folder.json(&format!("grade perfect {flags}"))["win_chance"]), 0.5, 1e-6);
    let grade = number(&folder.json(&format!("grade greedy {flags}"))["win_chance"]);
    let played = folder.json(&format!("arena greedy perfect {flags} --games 40000 --seed 1"));
    assert!(grade < 0.49);
    assert_near(number(&played["players"][0]["win_rate"]), grade, 0.006);
}

#[test]
fn a_script_with_memory_or_random_numbers_is_sampled() {
    for script in ["fn choose(turn) { pick(turn.moves) }", "fn score(p) { recall(\"x\", 1) }"] {
        let run = Folder::with(&[("mine.rhai", script)]).run("grade mine.rhai");
        run.says("sampled, not exact, because it uses memory or random numbers");
    }
}

#[test]
fn luck_and_skill_add_up_to_the_result() {
    let folder = Folder::new();
    for (seed, flags) in (1..).zip([
        "",
        "",
        "--set moves.cut_earns_turn=true",
        "--set script=void-hand",
        "--set moves.until_cut=wait",
    ]) {
        folder.play(&format!("--players random,perfect --seed {seed} {flags}"), "save! game.toml");
        let review = folder.json("review game.toml");
        let start = number(&folder.json(&format!("solve {flags}"))["first_player_wins"]);
        let [weak, perfect] = [0, 1].map(|seat| &review["seats"][seat]);
        let result = if review["status"] == "drawn" { 0.5 } else { f64::from(review["winners"][0] == 1) };
        assert_eq!(review["exact"], true);
        assert_near(start + number(&weak["luck"]) + number(&weak["skill"]), result, 1e-6);
        assert_near(number(&weak["skill"]), -number(&weak["given_away"]), 1e-6);
        assert_near(number(&perfect["given_away"]), 0.0, 1e-6);
    }
}

#[test]
fn a_review_charges_a_mistake_what_the_hint_said() {
    let folder = Folder::new();
    let run = folder.play("--position 4/14 --throws 2,3 --seed 1", "roll;end;review;save game.toml");
    insta::assert_snapshot!(run.out.split_once("> review").unwrap().1);
    let seat = &folder.json("review game.toml")["seats"][0];
    assert_near(
        number(&seat["mistakes"][0]["loss"]),
        number(&folder.json("hint --position 4/14 --hand 2")["ways"][1]["loss"]),
        1e-9,
    );
    assert_eq!(seat["throws"][1], serde_json::json!({ "value": 2, "thrown": 1, "expected": 0.375 }));
}

#[test]
fn a_review_charges_a_forfeit_and_not_what_its_stand_in_does() {
    let folder = Folder::with(&[("bad.rhai", "fn choose(turn) { 0 }")]);
    let table = "--rules chowka-bhara --set players.count=3 --seed 1 --players bad.rhai,you,greedy";
    folder
        .play(table, "forfeit;undo;forfeit;roll 2;2;end;review;save game.toml")
        .says("Took back the forfeit")
        .says("forfeited in turn 1");
    let seats = folder.json("review game.toml")["seats"].clone();
    assert_eq!((&seats[0]["result"], &seats[0]["mistakes"]), (&0.0.into(), &serde_json::json!([])));
    assert_near(number(&seats[0]["given_away"]), -number(&seats[0]["skill"]), 1e-9);
    assert_near(number(&seats[1]["result"]) + number(&seats[2]["result"]), 1.0, 1e-6);
}
