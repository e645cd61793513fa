//! Each real solver against the reference.

use std::collections::BTreeSet;

use rayon::prelude::*;

use super::small_rules::{settings, small_rules};
use super::{game, strategies};
use crate::board::Seat;
use crate::engine::Rules;
use crate::fixtures::stream;
use crate::judge::Judge;
use crate::position::Position;
use crate::problem::Problem;
use crate::rules::Key;
use crate::solver::lattice::has_simple_turns;
use crate::solver::listed::every_state;
use crate::solver::{Budget, Index, Job, Plan, TOLERANCE, Table, has_layers};
use crate::workers::SILENT;

/// Between plays that a table cannot tell apart, the worse may be picked in turn after turn.
const COST_OF_TIES: f64 = 1e-4;

const SEEDS_A_BATCH: u64 = 900;

/// Every unfinished position.
fn positions(rules: &Rules) -> Vec<Position> {
    let index = Index::new(rules);
    let mut positions: Vec<Position> =
        index.placings().flat_map(|placing| index.with_repeats(placing)).collect();
    positions.retain(|position| rules.validate(position).is_ok() && rules.decided(position) == Ok(None));
    // Elimination starts from the last, and is quickest from the end of the game.
    positions.sort_by_key(|position| position.progress(rules.seats()));
    positions
}

/// The table of each solver that can take these rules, whichever of them `solve` would pick.
fn tables(rules: &Rules) -> Vec<(&'static str, Result<Table, Problem>)> {
    let budget = Budget::unlimited();
    let by_states = every_state::solve(rules, Index::new(rules), &budget, SILENT);
    let mut tables = vec![("every state", by_states.map(Table::listed))];
    if has_simple_turns(rules) {
        tables.push(("listing", Table::solve_by_listing(rules, None, &budget, SILENT).map(Table::listed)));
    }
    if has_layers(rules) {
        let layers = Plan::whole(rules).and_then(|plan| Job::new(plan, None).solve(SILENT));
        tables.push(("layers", layers.map(|layers| Table::layered(rules, layers))));
    }
    tables
}

/// What a table gives seat 1, as the reference counts it.
fn value(table: &Table, position: &Position) -> f64 {
    let chance = table.win_chance(position).unwrap();
    if position.mover() == Seat::FIRST { chance - 0.5 } else { 0.5 - chance }
}

struct Comparison {
    largest_difference: f64,
    faults: Vec<String>,
}

/// There is none if the game has too many nodes for the reference, or if one of its hooks fails.
fn compare(rules: &Rules, most_nodes: usize) -> Option<Comparison> {
    let positions = positions(rules);
    let truth = strategies::solve(&game::write_out(rules, &positions, None, most_nodes)?);
    let mut comparison = Comparison { largest_difference: 0.0, faults: Vec::new() };
    let mut check = |name: &str, values: &[f64]| {
        let difference = |at: &usize| (values[*at] - truth[*at]).abs();
        let Some(at) =
            (0..positions.len()).max_by(|one, other| difference(one).total_cmp(&difference(other)))
        else {
            return;
        };
        comparison.largest_difference = comparison.largest_difference.max(difference(&at));
        if difference(&at) > TOLERANCE {
            let position = rules.position_text(&positions[at]);
            comparison.faults.push(format!("{name}: {} at {position}, and not {}", values[at], truth[at]));
        }
    };
    let mut refusals = Vec::new();
    let mut last = None;
    for (name, table) in tables(rules) {
        match table {
            Ok(table) => {
                check(name, &positions.iter().map(|position| value(&table, position)).collect::<Vec<_>>());
                last = Some(table);
            }
            Err(problem) => refusals.push(format!("{name}: {}", problem.cause())),
        }
    }
    // A seat that is ahead and plays by the table must get its chance against any reply, and so must not wait for ever.
    if let Some(table) = last.filter(|_| !rules.may_carry_over()) {
        let judge = Judge::with_table(rules.clone(), table);
        let got = strategies::solve(&game::write_out(rules, &positions, Some(&judge), usize::MAX).unwrap());
        let falls_short = |&at: &usize| truth[at] > COST_OF_TIES && got[at] < truth[at] - COST_OF_TIES;
        if let Some(at) = (0..positions.len()).find(falls_short) {
            let position = rules.position_text(&positions[at]);
            comparison
                .faults
                .push(format!("perfect play gets {} at {position}, and not {}", got[at], truth[at]));
        }
    }
    comparison.faults.extend(refusals);
    Some(comparison)
}

fn assert_agrees_on_generated_rules(count: usize, most_nodes: usize) {
    let mut compared = 0;
    let mut passed_over = 0;
    let mut faulty = 0;
    let mut largest: f64 = 0.0;
    for first in (0..).step_by(SEEDS_A_BATCH as usize) {
        let generated: Vec<Rules> = (first..first + SEEDS_A_BATCH).filter_map(small_rules).collect();
        let comparisons: Vec<_> = generated.par_iter().map(|rules| compare(rules, most_nodes)).collect();
        for (rules, comparison) in generated.into_iter().zip(comparisons) {
            let Some(Comparison { largest_difference, faults }) = comparison else {
                passed_over += 1;
                continue;
            };
            let script = rules.spec().script.as_ref().map_or("", |script| &script.source.text);
            if !faults.is_empty() {
                println!("{faults:#?} under\n{}{script}", rules.spec().flattened());
                faulty += 1;
            }
            compared += 1;
            largest = largest.max(largest_difference);
        }
        println!("{compared} rule sets differ by at most {largest:.1e}; {passed_over} more were passed over");
        if compared >= count {
            break;
        }
    }
    assert!(faulty == 0 && passed_over < compared, "{faulty} of {compared} have faults");
}

#[test]
fn the_solvers_agree_with_the_reference() {
    assert_agrees_on_generated_rules(100, 3_000);
}

#[test]
#[ignore = "it takes some minutes"]
fn the_solvers_agree_with_the_reference_on_thousands_of_rule_sets() {
    assert_agrees_on_generated_rules(2_000, 10_000);
}

#[test]
fn the_generated_rules_draw_on_every_key_that_two_seats_can_feel() {
    let lines = (0..200).filter_map(|seed| settings(&mut stream(seed))).flatten();
    let drawn: BTreeSet<String> = lines.map(|line| line.split(' ').next().unwrap().into()).collect();
    let left_out: Vec<&str> =
        Key::ALL.iter().map(|key| key.path()).filter(|path| !drawn.contains(*path)).collect();
    let of_more_seats = ["players.count", "players.partners", "players.throw_for_partner", "players.play_on"];
    // The script is drawn apart from the keys.
    let of_no_play = ["name", "extends", "script", "dice.names"];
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
