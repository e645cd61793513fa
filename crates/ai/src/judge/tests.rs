//! Risks, rollouts and estimates, against the engine and the solver.

use thayam_core::board::Seat;
use thayam_core::dice::{Hand, Seed};
use thayam_core::engine::{Rules, Turn};
use thayam_core::fixtures::{random_game, random_rules};

use super::{Judge, KnownRisks};
use crate::evaluator::Basis;
use crate::model::bundled;
use crate::solver::Table;

#[test]
fn risk_is_the_chance_of_a_hand_that_can_cut() {
    for settings in [
        &["name=Plain"][..],
        &["moves.blocking=false"],
        &["moves.until_cut=lap"],
        &["players.pieces=2", "moves.blocking=false"],
    ] {
        let rules = Rules::load("default", settings).unwrap();
        let judge = Judge::without_table(rules.clone());
        let odds = rules.odds(&rules.start(), 1e-3).unwrap();
        let mut threatened = 0;
        for seed in 0..4 {
            random_game(&rules, seed, 30, |turn| {
                let position = turn.position.with_mover(Seat::SECOND);
                let piece = turn.position.side(Seat::FIRST).pieces()[0];
                let can_cut = |hand| {
                    let afterstates = rules.afterstates(&Turn::new(position, hand), usize::MAX).unwrap();
                    afterstates
                        .list
                        .iter()
                        .any(|afterstate| afterstate.turn.position.side(Seat::FIRST).count_of(piece) == 0)
                };
                let expected: f64 =
                    odds.hands.iter().filter(|(hand, _)| can_cut(*hand)).map(|(_, chance)| chance).sum();
                let risk = judge.risk(&position, Seat::FIRST, piece, &mut KnownRisks::default()).unwrap();
                assert!(
                    (risk - expected).abs() < odds.tail + 1e-3,
                    "{risk} and {expected} at {}",
                    rules.position_text(&position)
                );
                threatened += usize::from(risk > 0.1);
            });
        }
        assert!(threatened > 5);
    }
}

/// A perfect judge knows all of a roll's luck, but for the rare hands.
#[test]
fn a_rollout_has_the_true_mean_and_little_of_the_luck() {
    for (rules, position) in [("chowka-bhara", "4/6"), ("ur", "3/5"), ("ludo", "30/9")] {
        let rules = Rules::load(rules, &["players.pieces=1"]).unwrap();
        let judge = Judge::solved(rules.clone()).unwrap();
        let afterstate = Turn::new(rules.parse_position(position).unwrap(), Hand::EMPTY);
        let rolled = judge.roll_out(&[afterstate], Some(400), Seed(1)).unwrap().remove(0);
        let exact = judge.static_eval_after(&afterstate).unwrap()[Seat::FIRST];
        // Counting wins alone would leave an error of 0.025.
        assert!(
            rolled.standard_error() < 0.01
                && (rolled.mean() - exact).abs() < 4.0 * rolled.standard_error() + 1e-5,
            "{} ± {}, {exact}",
            rolled.mean(),
            rolled.standard_error()
        );
    }
}

#[test]
fn estimates_are_chances_under_any_rules() {
    for (rules, seed) in random_rules(thayam_core::fixtures::ANY_SCALE).take(30).zip(0..) {
        let judge = Judge::without_table(rules.clone());
        random_game(&rules, seed, 40, |turn| {
            let chances = judge.search(turn, 200).unwrap().0.chances;
            let total: f64 = rules.seats().take(rules.teams()).map(|seat| chances[seat]).sum();
            assert!(
                (total - 1.0).abs() < 1e-6 && rules.seats().all(|seat| chances[seat] >= 0.0),
                "{chances:?}"
            );
        });
    }
}

#[test]
fn a_table_of_other_rules_is_refused() {
    let load = |setting| Rules::load("default", &[setting]).unwrap();
    let judge = |rules| Judge::with_table(rules, Table::solve(&load("name=Solved")).unwrap());
    assert!(judge(load("name=Renamed")).unwrap().is_exact());
    assert_eq!(judge(load("moves.blocking=false")).unwrap_err().kind(), "table-of-other-rules");
}

#[test]
fn a_model_of_other_rules_is_refused_where_it_is_given() {
    let rules = Rules::load("default", &[]).unwrap();
    let other_rules = Rules::load("default", &["moves.blocking=false"]).unwrap();
    let model = bundled(&rules).unwrap();
    assert_eq!(Judge::of_model(&rules, Some(&model)).unwrap().basis(), Basis::Learned);
    assert_eq!(Judge::of_model(&other_rules, Some(&model)).unwrap_err().kind(), "model-of-other-rules");
}
