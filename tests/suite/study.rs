//! Studies of rule sets.

use crate::common::{Folder, VARIANTS, assert_near, number};

#[test]
fn a_study_marks_the_differences_that_are_real() {
    let study = Folder::new().json("study --set moves.blocking=false --against default --games 2000");
    let blocked = |study: &serde_json::Value| number(&study["figures"]["blocked_throws"]["value"]);
    assert!(blocked(&study) == 0.0 && blocked(&study["against"]) > 0.1, "{study}");
    assert!(study["real_differences"].as_array().unwrap().contains(&"blocked_throws".into()));
    assert_eq!(
        Folder::new().json("study --against default --games 200")["real_differences"],
        serde_json::json!([])
    );
}

#[test]
fn the_parts_of_a_study_agree() {
    let study = Folder::new().json("study --games 4000");
    let figure = |key: &str| number(&study["figures"][key]["value"]);
    let lengths =
        study["lengths"].as_array().unwrap().iter().map(|bar| number(&bar["turns"]) * number(&bar["games"]));
    assert_near(lengths.sum::<f64>() / 4000.0, 21.217, 0.7);
    assert_near(
        study["cuts_by_square"].as_object().unwrap().values().map(number).sum(),
        figure("cuts"),
        1e-9,
    );
    assert!(study["cuts_by_square"]["c1"].is_null() && figure("expert_beats_random") > 0.53);
    // A turn holds a 1 with chance 2/7, so each entry costs 2.5 turns, less those cut short by a win.
    let entries = 2.0 + figure("cuts");
    assert!((0.75..1.0).contains(&(figure("turns_waiting_to_enter") / (2.5 * entries))), "{study}");
    assert!(figure("turns_waiting_to_come_home") > 1.5);
}

#[test]
fn every_variant_can_be_studied_within_eighty_columns() {
    for rules in VARIANTS {
        let run = Folder::new()
            .run(&format!("study --rules {rules} --set players.count=3 --against bell --games 8"));
        run.says("Seat 3 wins").says("Turns in a game").says("Where pieces are cut");
        assert_eq!(run.out.lines().find(|line| line.chars().count() > 80), None);
    }
}

#[test]
fn two_chances_never_differ_by_more_than_all() {
    let run = Folder::new()
        .run("study --rules chowka-bhara --set players.pieces=3 --against chowka-bhara --games 8");
    let shares = run.out.split_whitespace().filter_map(|word| word.strip_suffix('%')?.parse::<f64>().ok());
    assert_eq!(shares.map(f64::abs).reduce(f64::max), Some(100.0), "{}", run.out);
}
