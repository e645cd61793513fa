//! The real solvers against the reference, under generated rules and under those that once went wrong.

use std::collections::BTreeSet;

use rayon::prelude::*;
use thayam_core::engine::Rules;
use thayam_core::fixtures::stream;
use thayam_core::rules::Key;
use thayam_core::text::joined;

use super::comparison::compare;
use super::small_rules::{settings, small_rules};
use super::{game, strategies};

const SEEDS_A_BATCH: u64 = 900;
const CIRCLING: &str = include_str!("../../../../../tests/data/circling.toml");

#[derive(Debug, Default)]
struct CaseCounts {
    compared: usize,
    passed_over: usize,
    faulty: usize,
    excused: usize,
    with_random_ties: usize,
    largest_difference: f64,
}

fn assert_agrees_on_generated_rules(count: usize, most_nodes: usize, draw: fn(u64) -> Option<Rules>) {
    let mut counts = CaseCounts::default();
    for first in (0..).step_by(SEEDS_A_BATCH as usize) {
        let generated: Vec<Rules> = (first..first + SEEDS_A_BATCH).filter_map(draw).collect();
        let comparisons: Vec<_> = generated.par_iter().map(|rules| compare(rules, most_nodes)).collect();
        for (rules, comparison) in generated.into_iter().zip(comparisons) {
            let Some(comparison) = comparison else {
                counts.passed_over += 1;
                continue;
            };
            let faults = comparison.faults;
            let excused = comparison.excused;
            if !faults.is_empty() || !excused.is_empty() {
                let script = joined(rules.spec().scripts.iter().map(|script| &script.source.text), "\n");
                println!(
                    "faults {faults:#?}, excused {excused:#?} under\n{}{script}",
                    rules.spec().flattened()
                );
            }
            counts.compared += 1;
            counts.faulty += usize::from(!faults.is_empty());
            counts.excused += usize::from(!excused.is_empty());
            counts.with_random_ties += usize::from(comparison.needs_random_ties);
            counts.largest_difference = counts.largest_difference.max(comparison.largest_difference);
        }
        println!("{counts:?}");
        if counts.compared >= count {
            break;
        }
    }
    assert!(counts.faulty == 0 && counts.passed_over < 2 * counts.compared, "{counts:?}");
    assert!(100 * (counts.excused + counts.with_random_ties) <= counts.compared, "{counts:?}");
}

#[test]
fn the_solvers_agree_with_the_reference() {
    assert_agrees_on_generated_rules(100, 3_000, small_rules);
}

#[test]
fn layers_agree_with_the_reference_where_each_throw_is_moved_as_it_falls() {
    let draw = |seed| {
        let mut settings = settings(&mut stream(seed))?;
        settings.retain(|line| !line.starts_with("moves.throw_by_throw"));
        settings.push("moves.throw_by_throw = true".into());
        let rules = Rules::from_text(&settings.join("\n"), None).ok()?;
        (rules.assumptions().has_simple_repeats && rules.assumptions().has_layers).then_some(rules)
    };
    assert_agrees_on_generated_rules(60, 5_000, draw);
}

#[test]
#[ignore = "it takes some minutes"]
fn the_solvers_agree_with_the_reference_on_thousands_of_rule_sets() {
    assert_agrees_on_generated_rules(4_000, 10_000, small_rules);
}

#[test]
fn the_generated_rules_draw_on_every_key_that_two_seats_can_feel() {
    let lines = (0..200).filter_map(|seed| settings(&mut stream(seed))).flatten();
    let drawn: BTreeSet<String> = lines.map(|line| line.split(' ').next().unwrap().into()).collect();
    let left_out: Vec<&str> =
        Key::ALL.iter().map(|key| key.path()).filter(|path| !drawn.contains(*path)).collect();
    let of_more_seats = [
        "players.count",
        "players.partners",
        "players.throw_for_partner",
        "players.play_on",
        "players.clockwise",
    ];
    // The script is drawn apart from the keys.
    let of_no_play =
        ["name", "extends", "script", "hooks", "dice.names", "example", "players.highest_starts"];
    assert!(
        left_out.iter().all(|path| of_more_seats.contains(path) || of_no_play.contains(path)),
        "{left_out:?}"
    );
}

/// Each side needs only a 1, and a turn holds one with chance 2/7. So V = 2/7 + 5/7 × (1 - V).
#[test]
fn the_reference_gives_a_chance_that_can_be_worked_out_by_hand() {
    let rules = Rules::load("default", &["board.size=3"]).unwrap();
    let position = rules.parse_position("9/9").unwrap();
    let values = strategies::solve(&game::write_out(&rules, &[position], None, usize::MAX).unwrap());
    assert!((0.5 + values[0] - 7.0 / 12.0).abs() < 1e-12, "{}", values[0]);
}

/// One piece laps a 3×3 board until it has cut. `more` are lines of TOML, and each throw is a value, a weight and whether it repeats.
fn lapping(throws: &[(u8, u8, bool)], more: &str) -> Rules {
    let face = |(value, weight, again): &(u8, u8, bool)| {
        format!("{{ value = {value}, weight = {weight}, again = {again} }}")
    };
    let throws = joined(throws.iter().map(face), ", ");
    let toml = format!("board.size = 3\nmoves.until_cut = 'lap'\ndice.throws = [{throws}]\n{more}");
    Rules::from_text(&toml, None).unwrap()
}

#[track_caller]
fn assert_every_method_agrees(rules: &Rules) {
    let comparison = compare(rules, usize::MAX).unwrap();
    assert_eq!([comparison.faults, comparison.excused], [[""; 0]; 2]);
}

#[test]
fn corrections_that_shrink_slowly_are_followed_to_their_end() {
    let more = "board.safe = 'b1'\nboard.gate = 5\nplayers.start = [2]\nmoves.finish_with = []\nmoves.blocking = false";
    assert_every_method_agrees(&lapping(&[(0, 50, false), (1, 1, false)], more));
}

#[test]
fn a_stand_off_whose_way_out_nearly_always_leads_back_in_settles() {
    let more = "
        board.track = 'c1 c2 c3 b3 a3 a2 b2 c2 c1'
        board.other_tracks = 'mirrored'
        board.safe = 'a1 b1 c1'
        board.gate = 8
        moves.enter_with = [1, 4]
        moves.finish_with = []";
    assert_every_method_agrees(&lapping(&[(1, 50, false), (4, 1, false)], more));
}

#[test]
fn roundings_do_not_add_up_in_a_slow_game() {
    let rules = "
        board = { size = 3, safe = 'b3', extra_turn = 'a2' }
        dice.throws = [{ value = 1, weight = 1 }, { value = 2, weight = 1, again = true }, { value = 3, weight = 50 }]
        dice.repeat_limit = 2
        moves = { enter_with = [3], finish_with = [], compulsory = true, cut_earns_turn = true, until_cut = 'wait' }";
    assert_every_method_agrees(&Rules::from_text(rules, None).unwrap());
}

#[test]
fn a_lead_is_made_good_where_the_first_of_equal_plays_would_wait_for_ever() {
    let rules = Rules::from_text(CIRCLING, None).unwrap();
    assert!(compare(&rules, usize::MAX).unwrap().needs_random_ties);
    assert_every_method_agrees(&rules);
}

#[test]
fn perfect_play_takes_no_tiny_risks_in_a_drawn_stand_off() {
    let more = "
        board.safe = 'a3 b1 c2'
        moves.enter_with = [1, 3]
        moves.finish_with = [3]
        moves.blocking = false
        moves.throw_by_throw = true
        moves.enter_on_throw = true";
    assert_every_method_agrees(&lapping(&[(1, 50, false), (2, 6, false), (3, 1, false)], more));
}

#[test]
fn a_gain_too_small_for_the_quick_methods_is_seen_with_lopsided_dice() {
    let rules = "
        board.size = 3
        board.track = 'b1 b2 b3 b2 b3 a3 b3 a3 a2 a1 b1 b2'
        board.other_tracks = 'mirrored-sideways'
        board.safe = 'b2 b3 c3'
        board.extra_turn = 'a2 c1 c2'
        dice.throws = [{ value = 1, weight = 1 }, { value = 2, weight = 50 }, { value = 40, weight = 6 }]
        moves = { enter_with = [2, 40], finish_with = [2], throw_by_throw = true }";
    let comparison = compare(&Rules::from_text(rules, None).unwrap(), usize::MAX).unwrap();
    assert!(comparison.faults.is_empty() && !comparison.excused.is_empty(), "{:?}", comparison.faults);
}

#[test]
fn bisection_does_not_leap_across_a_stand_off_in_which_passing_keeps_the_seat() {
    let rules = "
        board = { size = 3, safe = 'a2 a3 c2', track = 'a3 b3 b2 b1 a1 a2 a3 b3 a3' }
        moves = { enter_with = [2], finish_with = [1, 2], until_cut = 'wait', throw_by_throw = true }
        dice.throws = [
            { value = 0, weight = 1, again = true },
            { value = 1, weight = 1 },
            { value = 2, weight = 2, again = true },
        ]";
    assert_every_method_agrees(&Rules::from_text(rules, None).unwrap());
}
