//! Cases computed by models that share no code with this crate.

use std::collections::BTreeSet;

use serde_json::Value;
use thayam::{Rules, Table};

use crate::common::{Folder, LARGEST, assert_near, number, project};

#[test]
fn every_turn_has_the_expected_moves_and_ends() {
    let (folder, cases) =
        (Folder::new(), std::fs::read_to_string(project("tests/data/conformance/turns.jsonl")).unwrap());
    let as_set =
        |list: &Value| list.as_array().unwrap().iter().map(Value::to_string).collect::<BTreeSet<_>>();
    for line in cases.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let rules = project("tests/data/conformance").join(case["rules"].as_str().unwrap());
        let hand = case["hand"].to_string().replace(['[', ']'], "");
        let result =
            folder.json(&format!("moves --rules {rules:?} --position {} --hand {hand}", case["position"]));
        for field in ["moves", "ends"] {
            assert_eq!(as_set(&result[field]), as_set(&case[field]), "{line}");
            assert_eq!(result[field].as_array().unwrap().len(), as_set(&case[field]).len(), "{line}");
        }
    }
    assert_eq!(cases.lines().count(), 300);
}

fn check_win_chances(pieces: usize, positions: usize) {
    let rules = Rules::load("default", &[&format!("players.pieces={pieces}")]).unwrap();
    let table = Table::solve(&rules).unwrap();
    assert_eq!(table.positions(), positions);
    let cases = std::fs::read_to_string(project("tests/data/conformance/win-chances.txt")).unwrap();
    let cases: Vec<_> = cases.lines().filter(|line| line.contains(',') == (pieces == 2)).collect();
    assert_eq!(cases.len(), 41);
    for (position, chance) in cases.iter().map(|line| line.split_once(' ').unwrap()) {
        assert_near(
            table.win_chance(&rules.parse_position(position).unwrap()).unwrap(),
            chance.parse().unwrap(),
            1e-6,
        );
    }
}

#[test]
fn win_chances_with_one_piece() {
    check_win_chances(1, 656);
}

#[test]
fn win_chances_with_two_pieces() {
    check_win_chances(2, 127_739);
}

#[test]
fn perfect_play_takes_the_known_number_of_turns() {
    let study = Folder::new().json("study --games 20");
    assert_near(number(&study["mean_turns"]), 21.217, 5e-4);
    assert_near(number(&study["first_player_wins"]), 0.525_761_4, 1e-6);
}

#[test]
fn the_largest_throw_has_its_known_grade() {
    let grade = Folder::with(&[("largest.rhai", LARGEST)]).json("grade largest.rhai");
    assert_near(number(&grade["win_chance"]), 0.4410, 5e-5);
    assert_eq!(grade["exact"], true);
    let habit = &grade["habits"][0];
    assert_ne!(habit["played"], habit["better"]);
    assert!(number(&habit["loss"]) > 0.01);
}
