//! A model's trial and its measured error, against tables.

use thayam_core::board::Seat;
use thayam_core::dice::Seed;
use thayam_core::engine::Rules;
use thayam_core::workers::SILENT;

use super::trial::trial;
use super::{promote, train};
use crate::judge::{Judge, Sampling, Truth};
use crate::model::{self, Model};

fn trained(rules: &Rules, games: u64) -> Model {
    train(rules, None, Sampling::new(games, Seed(1)), SILENT).unwrap()
}

#[test]
fn training_goes_on_only_from_a_model_of_the_same_rules() {
    let rules = Rules::load("ur", &["players.pieces=1"]).unwrap();
    let earlier = trained(&rules, 10);
    let go_on = |rules, games| train(rules, Some(earlier.clone()), Sampling::new(games, Seed(2)), SILENT);
    assert_eq!(go_on(&rules, 5).unwrap().games(), 15);
    assert_eq!(go_on(&rules, 0).unwrap().network, earlier.network);
    let other = Rules::load("ludo", &[]).unwrap();
    assert!(go_on(&other, 5).unwrap_err().cause().contains("other rules"));
}

#[test]
fn a_hooks_rule_is_learned() {
    let gate = r#"const MARKS = ["open"];
        fn allow(move, position) { if move.to > rules().gate && !position.has_mark(position.seat, "open") { "cut first" } }
        fn after(move, position) { if move.cuts > 0 { mark(position.seat, "open") } }"#;
    let keys = "moves.blocking = false\nplayers.pieces = 2\ndice.repeat_limit = 3";
    let rules = Rules::from_text(keys, Some(gate)).unwrap();
    let worth_of_the_mark = |model: Option<&Model>| {
        let judge = Judge::of_model(&rules, model).unwrap();
        let chance = |text| judge.static_eval(&rules.parse_position(text).unwrap()).unwrap()[Seat::FIRST];
        chance("14,15+open/14,15") - chance("14,15/14,15+open")
    };
    assert!(worth_of_the_mark(None) < 0.3);
    let learned = worth_of_the_mark(Some(&trained(&rules, 1_200)));
    assert!(learned > 0.5, "{learned}");
}

#[test]
fn a_trial_passes_the_stronger_player_and_not_the_weaker() {
    let rules = Rules::load("ur", &["players.pieces=2"]).unwrap();
    let perfect = Judge::solved(rules.clone()).unwrap();
    let beginner = Judge::of_model(&rules, Some(&trained(&rules, 50))).unwrap();
    let stronger = trial(&perfect, &beginner, 0, Seed(1), SILENT).unwrap();
    let weaker = trial(&beginner, &perfect, 1_000_000, Seed(1), SILENT).unwrap();
    assert!(stronger.is_passed && stronger.wins.value > 0.5, "{stronger:?}");
    assert!(!weaker.is_passed && weaker.wins.value < 0.5, "{weaker:?}");
}

#[test]
fn a_beginner_replaces_neither_the_heuristic_nor_a_model() {
    for settings in [&["players.pieces=2"][..], &["players.pieces=2", "players.count=3"]] {
        let rules = Rules::load("chowka-bhara", settings).unwrap();
        let beginner = trained(&rules, 50);
        for playing in [None, model::bundled(&rules)] {
            let promotion = promote(&rules, &beginner, playing.as_ref(), None, Seed(1), SILENT).unwrap();
            assert!(!promotion.trial.is_passed && promotion.playing.is_none(), "{:?}", promotion.trial);
        }
    }
}

#[test]
fn a_stronger_model_is_promoted_with_its_error() {
    let rules = Rules::load("ur", &["players.pieces=2"]).unwrap();
    let strong = model::bundled(&rules).unwrap();
    assert_eq!(strong.header.error(&rules), None);
    let perfect = Judge::solved(rules.clone()).unwrap();
    let promotion = promote(&rules, &strong, None, Some(&perfect), Seed(1), SILENT).unwrap();
    assert!(promotion.trial.is_passed, "{:?}", promotion.trial);
    let playing = promotion.playing.unwrap();
    assert!(playing.network == strong.network);
    assert!((0.003..0.01).contains(&playing.header.error(&rules).unwrap()), "{:?}", playing.header);
}

#[test]
fn rollouts_find_about_the_error_that_a_table_shows() {
    for (name, setting) in [("ur", "players.pieces=1"), ("default", "moves.blocking=false")] {
        let rules = Rules::load(name, &[setting]).unwrap();
        let perfect = Judge::solved(rules.clone()).unwrap();
        let judge = Judge::of_model(&rules, Some(&trained(&rules, 1_000))).unwrap();
        let measure = |truth| judge.measure_error(truth, Seed(2), SILENT).unwrap().unwrap();
        let by_table = measure(Truth::Table(&perfect));
        let by_rollouts = measure(Truth::Rollouts { states: 400_000 });
        assert!((0.8..2.0).contains(&(by_rollouts / by_table)), "{name}: {by_rollouts} and {by_table}");
    }
}

/// All that it can find there is the allowance for noise.
#[test]
fn a_longer_measurement_of_a_perfect_judge_finds_less_error() {
    let rules = Rules::load("default", &[]).unwrap();
    let perfect = Judge::solved(rules).unwrap();
    let measure =
        |states| perfect.measure_error(Truth::Rollouts { states }, Seed(1), SILENT).unwrap().unwrap();
    let [short, long] = [20_000, 800_000].map(measure);
    assert!(long < short / 2.0, "{short} and {long}");
}
