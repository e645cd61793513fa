//! Cases computed by models that share no code with this crate.

use std::collections::BTreeSet;

use serde_json::Value;
use thayam::{Rules, Table};

use crate::common::{Folder, LARGEST, assert_near, number, project, typed_hand};

/// Checks each turn of a file, and counts them. `flags` gives the rules of a case.
fn check_turns(file: &str, flags: impl Fn(&Value) -> String) -> usize {
    let (folder, cases) =
        (Folder::new(), std::fs::read_to_string(project("tests/data/conformance").join(file)).unwrap());
    let as_set =
        |list: &Value| list.as_array().unwrap().iter().map(Value::to_string).collect::<BTreeSet<_>>();
    for line in cases.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let dealt = if case["hand"].is_null() { "throws" } else { "hand" };
        let hand = typed_hand(&case[dealt]);
        let result =
            folder.json(&format!("moves {} --position {} --{dealt} {hand}", flags(&case), case["position"]));
        for field in ["moves", "ends"].into_iter().filter(|&field| field == "ends" || !case[field].is_null())
        {
            assert_eq!(as_set(&result[field]), as_set(&case[field]), "{line}");
            assert_eq!(result[field].as_array().unwrap().len(), as_set(&case[field]).len(), "{line}");
        }
    }
    cases.lines().count()
}

#[test]
fn every_turn_has_the_expected_moves_and_ends() {
    let rules = |case: &Value| project("tests/data/conformance").join(case["rules"].as_str().unwrap());
    assert_eq!(check_turns("turns.jsonl", |case| format!("--rules {:?}", rules(case))), 300);
}

/// The cases of Pachisi are of the game without its first entry.
fn bundled_game(case: &Value) -> String {
    let entry = if case["rules"] == "pachisi" { "--set moves.first_enter_with=[]" } else { "" };
    format!("--rules {} --set players.count={} {entry}", case["rules"], case["seats"])
}

#[test]
fn so_has_every_turn_of_pachisi_ludo_and_ur() {
    assert_eq!(check_turns("games.jsonl", bundled_game), 200);
}

#[test]
fn every_turn_of_chaupar_and_parchis_has_the_expected_ends() {
    assert_eq!(check_turns("dice-games.jsonl", bundled_game), 200);
}

#[test]
fn ur_has_the_chances_that_others_found() {
    let cases = std::fs::read_to_string(project("tests/data/conformance/ur-chances.txt")).unwrap();
    for (pieces, positions, starter) in [(2, 12_869, 0.518_573), (3, 263_121, 0.516_201)] {
        let rules = Rules::load("ur", &[&format!("players.pieces={pieces}")]).unwrap();
        let table = Table::solve(&rules).unwrap();
        assert_eq!(table.positions(), positions);
        assert_near(table.win_chance(&rules.start()).unwrap(), starter, 2e-6);
        let is_a_case = |line: &&str| !line.starts_with('#') && line.matches(',').count() == 2 * (pieces - 1);
        let cases: Vec<_> =
            cases.lines().filter(is_a_case).map(|line| line.split_once(' ').unwrap()).collect();
        assert_eq!(cases.len(), 40);
        for (position, chance) in cases {
            assert_near(
                table.win_chance(&rules.parse_position(position).unwrap()).unwrap(),
                chance.parse().unwrap(),
                2e-6,
            );
        }
    }
}

#[test]
fn one_piece_of_ludo_and_of_pachisi_has_its_known_chance() {
    for (rules, starter) in [("ludo", 0.519_052), ("pachisi --set moves.first_enter_with=[]", 0.517_312)] {
        let solved = Folder::new().json(&format!("solve --rules {rules} --set players.pieces=1"));
        assert_near(number(&solved["first_player_wins"]), starter, 1e-6);
    }
}

/// A hook that changes nothing has the game solved state by state.
#[test]
fn both_solvers_agree_on_the_default_game() {
    let rules = Rules::from_text("", Some("fn after_turn(position) {}")).unwrap();
    let (table, cases) = (Table::solve(&rules).unwrap(), project("tests/data/conformance/win-chances.txt"));
    let error = |line: &str| {
        let (position, chance) = line.split_once(' ').unwrap();
        (table.win_chance(&rules.parse_position(position).unwrap()).unwrap() - chance.parse::<f64>().unwrap())
            .abs()
    };
    let cases = std::fs::read_to_string(cases).unwrap();
    let largest = cases.lines().filter(|line| !line.contains(',')).map(error).fold(0.0, f64::max);
    println!("the largest difference is {largest:.1e}");
    assert!(largest < 1e-6);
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
