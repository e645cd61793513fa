//! Every figure is true, whatever the hooks do and however busy the machine is.

use serde_json::json;

use crate::common::{Folder, number};

#[test]
fn a_cut_that_a_hook_makes_is_told_and_counted() {
    let (folder, turn) = (Folder::new(), "--set script=ladders --position 1/12 --hand 2");
    folder.run(&format!("moves {turn}")).says("cuts North's piece");
    folder.run(&format!("hint {turn}")).says("cuts 1 piece");
    assert_eq!(folder.json(&format!("moves {turn}"))["moves"][0]["cuts"], 1);

    // Here no landing ever cuts, so every cut is the hook's.
    let zap = "fn allow(move, position) { move.cuts == 0 }
               fn after(move, position) {
                   let rival = position.theirs[0];
                   if move.value == 8 && !rival.safe { send(rival.seat, rival.step, 0) }
               }";
    let study = Folder::with(&[("zap.rhai", zap)]).json("study --set script=zap.rhai --games 200");
    assert!(number(&study["figures"]["cuts"]["interval"][0]) > 0.05, "{study}");
}

#[test]
fn a_risk_follows_the_rules_in_effect() {
    let folder = Folder::with(&[("peace.rhai", "fn allow(move, position) { move.cuts == 0 }")]);
    let hint = "hint --position 19/16 --hand 1,3";
    folder.run(hint).says("57% risk of being cut");
    let ways = folder.json(&format!("{hint} --set script=peace.rhai"))["ways"].clone();
    assert!(ways.as_array().unwrap().iter().all(|way| way["risk"] == 0.0), "{ways}");
}

#[test]
fn an_interval_is_shown_as_it_is_and_always_has_a_width() {
    let folder = Folder::new();
    let study = folder.json("study --rules dayakattai --games 1");
    for (key, figure) in study["figures"].as_object().unwrap() {
        assert!(number(&figure["interval"][0]) < number(&figure["interval"][1]), "{key}: {figure}");
    }
    let [low, high] =
        [0, 1].map(|end| 100.0 * number(&study["figures"]["expert_beats_random"]["interval"][end]));
    folder.run("study --rules dayakattai --games 1").says(&format!("{low:.1}% to {high:.1}%"));
}

#[test]
fn rule_sets_that_share_dice_are_compared_in_pairs() {
    let study =
        Folder::new().json("study --no-table --games 100 --set moves.blocking=false --against default");
    let width = |figure: &serde_json::Value| number(&figure["interval"][1]) - number(&figure["interval"][0]);
    for key in ["turns", "wasted_throws", "seat_1_wins"] {
        let unpaired = libm::hypot(width(&study["figures"][key]), width(&study["against"]["figures"][key]));
        assert!(width(&study["differences"][key]) < unpaired / 2.0, "{key}: {study}");
    }
}

#[test]
fn rules_under_which_no_game_is_won_fail_their_check() {
    let treadmill = "fn after(move, position) { if move.to > 20 { send(position.seat, move.to, 1) } }";
    Folder::with(&[("on.rhai", treadmill)]).run("check on.rhai").fails(1, "none of 20 random games was won");
}

#[test]
fn a_busy_machine_changes_no_result() {
    let short = "board.track = ['c1', 'c2', 'c3']\nmoves.finish_with = []\nmoves.enter_with = [1, 2, 3]";
    let result = |thinking: u32, threads: u32| {
        let script = format!(
            "fn choose(turn) {{ let sum = 0.0; for i in 0..{thinking} {{ sum += i * 0.5; }} turn.ends[-1] }}"
        );
        Folder::with(&[("think.rhai", &script), ("short.toml", short)]).json(&format!(
            "arena think.rhai greedy --rules short.toml --games 128 --seed 1 --threads {threads}"
        ))
    };
    let unhurried = result(0, 1);
    assert_eq!((&unhurried, &unhurried["players"][0]["forfeits"]), (&result(200_000, 64), &json!(0)));
}

#[test]
fn a_game_never_waits_unasked_for_a_slow_table() {
    let slow = "extends = 'chowka-bhara'\nboard.size = 3\nplayers.pieces = 2\nmoves.twins = true";
    let folder = Folder::with(&[("rules.toml", slow)]);
    folder.play("", "hint").says("an estimate").says("thayam solve");
    assert!(!folder.path("cache").exists());
    // A command that is asked for exact figures does wait, once.
    assert_eq!(folder.json("hint")["exact"], true);
    folder.play("", "hint").says("exact, with perfect play");
}

#[test]
fn a_small_game_with_stand_offs_and_hooks_is_solved_as_it_starts() {
    Folder::new().play("--set script=no-revenge", "hint").says("exact, with perfect play");
}

#[test]
fn a_slight_risk_is_not_called_none() {
    Folder::new().run("hint --rules chowka-bhara --hand 2,3").says("move c1 2 e1 3 under 1% risk");
}
