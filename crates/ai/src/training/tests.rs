//! A model's trial and its measured error, against tables.

use thayam_core::board::Seat;
use thayam_core::dice::{Hand, Seed};
use thayam_core::engine::{Rules, Turn};
use thayam_core::statistics::Observations;
use thayam_core::workers::SILENT;

use super::promotion::has_stopped_improving;
use super::strata::RollSampler;
use super::trial::trial;
use super::{Finding, promote, train};
use crate::judge::{Judge, Sampling, Truth};
use crate::model::{self, Model};

fn trained(rules: &Rules, games: u64) -> Model {
    train(rules, None, Sampling::new(games, Seed(1)), SILENT).unwrap()
}

#[test]
fn training_goes_on_from_a_model_of_the_same_rules_or_of_others() {
    let rules = Rules::load("ur", &["players.pieces=1"]).unwrap();
    let earlier = trained(&rules, 10);
    let go_on =
        |rules, games| train(rules, Some(earlier.clone()), Sampling::new(games, Seed(2)), SILENT).unwrap();
    assert_eq!(go_on(&rules, 5).games(), 15);
    assert_eq!(go_on(&rules, 0).network, earlier.network);
    for settings in [&[][..], &["players.count=4"]] {
        let other = Rules::load("ludo", settings).unwrap();
        let adapted = train(&other, Some(earlier.clone()), Sampling::new(2, Seed(2)), SILENT).unwrap();
        assert!(adapted.games() == 2 && adapted.has_learned(&other) && !adapted.has_learned(&rules));
    }
}

#[test]
fn the_rolls_that_stand_for_all_have_the_mean_of_all() {
    for (name, setting) in
        [("dayakattai", "dice.repeat_limit=0"), ("parchis", "players.pieces=4"), ("bell", "players.pieces=4")]
    {
        let rules = Rules::load(name, &[setting]).unwrap();
        let turn = rules.turn(rules.start(), Hand::EMPTY).unwrap();
        let steps = |rolls: Vec<(Turn, f64)>| -> f64 {
            rolls
                .iter()
                .map(|(rolled, weight)| {
                    weight * rolled.hand.throws().map(|throw| throw.value() as f64).sum::<f64>()
                })
                .sum()
        };
        let exact = steps(rules.rolls(&turn, &rules.odds(&turn.position, 1e-7).unwrap()).unwrap());
        let sampler = RollSampler::new(&rules).unwrap();
        let mut stream = Seed(1).stream();
        let samples: Observations =
            (0..4_000).map(|_| steps(sampler.sample(&rules, &turn, &mut stream).unwrap())).collect();
        assert!(
            (samples.mean() - exact).abs() <= 1e-9 + 4.0 * samples.standard_error(),
            "{name}: {} and {exact}",
            samples.mean()
        );
    }
}

#[test]
fn a_model_has_stopped_improving_only_if_it_has_hardly_changed() {
    let rules = Rules::load("ur", &["players.pieces=2"]).unwrap();
    let strong = model::bundled(&rules).unwrap();
    let a_little_more = train(&rules, Some(strong.clone()), Sampling::new(20, Seed(1)), SILENT).unwrap();
    assert!(has_stopped_improving(&rules, &a_little_more, &strong, Seed(1)).unwrap());
    assert!(!has_stopped_improving(&rules, &strong, &trained(&rules, 50), Seed(1)).unwrap());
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

/// It finds all positions alike, and so has less drift than the model that it would replace.
#[test]
fn a_model_that_knows_nothing_does_not_replace_a_borrowed_one() {
    for (name, setting) in [("chowka-bhara", "players.pieces=8"), ("ludo", "moves.enter_with=any")] {
        let rules = Rules::load(name, &[setting]).unwrap();
        let borrowed = model::nearest_bundled(&rules).unwrap();
        let promotion = promote(&rules, &trained(&rules, 1), Some(&borrowed), None, Seed(1), SILENT).unwrap();
        assert!(promotion.finding == Finding::Weaker && promotion.playing.is_none(), "{:?}", promotion.trial);
    }
}

#[test]
fn a_stronger_model_is_promoted_with_its_error() {
    let rules = Rules::load("ur", &["players.pieces=2"]).unwrap();
    let mut strong = model::bundled(&rules).unwrap();
    strong.header.errors.clear();
    let perfect = Judge::solved(rules.clone()).unwrap();
    let promotion = promote(&rules, &strong, None, Some(&perfect), Seed(1), SILENT).unwrap();
    assert!(promotion.trial.is_passed, "{:?}", promotion.trial);
    let playing = promotion.playing.unwrap();
    assert!(playing.network == strong.network);
    assert!((0.001..0.01).contains(&playing.header.error(&rules).unwrap()), "{:?}", playing.header);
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
