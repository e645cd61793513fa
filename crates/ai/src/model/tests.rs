//! The same model must give the same chances everywhere, and no other file may pass for it.

use thayam_core::board::Seat;
use thayam_core::engine::Rules;
use thayam_core::fixtures::{ANY_SCALE, random_game, random_rules, stream};

use super::kernels::Aligned;
use super::matrix::{multiply, plain};
use super::network::Network;
use super::shape::Shape;
use super::threats::{SURE, Threats};
use super::{
    CachedModels, Header, Model, ModelCache, NetworkEvaluator, Purpose, bundled, nearest, nearest_bundled,
};

fn random_model(rules: &Rules, seed: u64) -> Model {
    let shape = Shape::of(rules);
    let mut network = Network::zeroed(shape.features().len());
    let mut stream = stream(seed);
    network.all_mut().for_each(|weight| *weight = stream.below(1001) as i16 - 500);
    let keys = rules.spec().key_values();
    let winner_hooks = Header::winner_hooks(rules);
    let rules = vec![Header::key(rules)];
    Model { header: Header { rules, keys, winner_hooks, shape, ..Header::default() }, network }
}

fn load(name: &str, settings: &[&str]) -> Rules {
    Rules::load(name, settings).unwrap()
}

fn chance(model: Model, rules: &Rules, position: &str) -> f64 {
    NetworkEvaluator::new(model, rules).chances(&rules.parse_position(position).unwrap())[Seat::FIRST]
}

#[test]
fn this_processors_matrix_product_is_the_plain_one() {
    let mut stream = stream(1);
    for bound in [3, 1000, 1 << 16] {
        let mut number = || (stream.below(bound) as i32 - bound as i32 / 2) as i16;
        let matrix = std::array::from_fn(|_| std::array::from_fn(|_| number()));
        let vector = Aligned(std::array::from_fn(|_| number()));
        assert_eq!(multiply(&matrix, &vector), plain(&matrix, &vector));
    }
}

#[test]
fn under_any_rules_the_chances_do_not_depend_on_what_was_valued_before() {
    for (rules, seed) in random_rules(ANY_SCALE).take(60).zip(0..) {
        let [model, other] =
            [seed, seed + 1].map(|seed| NetworkEvaluator::new(random_model(&rules, seed), &rules));
        let mut positions = Vec::new();
        random_game(&rules, seed, 60, |turn| positions.push(turn.position));
        let in_a_row: Vec<_> = positions.iter().map(|position| model.chances(position)).collect();
        for (position, chances) in positions.iter().zip(in_a_row).rev() {
            other.chances(position);
            assert_eq!(model.chances(position), chances);
            let total: f64 = rules.seats().take(rules.teams()).map(|seat| chances[seat]).sum();
            assert!((total - 1.0).abs() < 1e-6, "{chances:?}");
        }
    }
}

#[test]
fn a_model_can_be_adapted_to_any_rules() {
    let all: Vec<Rules> = random_rules(ANY_SCALE).take(60).collect();
    for (old, new) in all.iter().zip(&all[1..]) {
        let adapted = NetworkEvaluator::new(random_model(old, 1), new);
        random_game(new, 1, 20, |turn| {
            assert!((0.0..=1.0).contains(&adapted.chances(&turn.position)[Seat::FIRST]))
        });
    }
}

#[test]
fn a_change_that_no_input_shows_leaves_an_adapted_network_as_it_was() {
    for game in ["chowka-bhara", "parchis", "bell"] {
        let model = random_model(&load(game, &[]), 1);
        assert!(
            model
                .clone()
                .adapted(&load(game, &["moves.cut_earns_turn=false", "dice.limit_loses=hand"]))
                .network
                == model.network
        );
    }
}

#[test]
fn an_adapted_model_prefers_a_square_that_has_become_safe() {
    // Step 11 is two ahead of the rival's start.
    let position = "1,1,1,11+cut/1,1,1,1+cut";
    let model = bundled(&load("chowka-bhara", &[])).unwrap();
    let [exposed, safe] = ["board.safe=c1,e3,c5,a3,c3", "board.safe=c1,e3,c5,a3,c3,a5,e1"].map(|setting| {
        let rules = load("chowka-bhara", &[setting]);
        let position = rules.parse_position(position).unwrap().with_mover(Seat::SECOND);
        NetworkEvaluator::new(model.clone(), &rules).chances(&position)[Seat::FIRST]
    });
    assert!(safe > exposed + 0.01, "{safe} and {exposed}");
}

#[test]
fn a_threat_counts_the_throw_that_a_rosette_earns() {
    let rules = load("ur", &[]);
    let threat = |from: usize, on: usize| {
        let chances = Threats::new(&rules).between(Seat::FIRST, false, Seat::SECOND)[2 * on].clone().unwrap();
        f64::from(chances[2 * from]) / f64::from(SURE)
    };
    // From step 3, only a 1 onto the rosette and then a 3 reach step 7 in two throws.
    let direct = 1.0 / 16.0;
    assert!((threat(3, 7) - (direct + 4.0 / 16.0 * 4.0 / 16.0)).abs() < 1e-3, "{}", threat(3, 7));
}

#[test]
fn a_position_is_the_same_from_every_seat() {
    let rules = load("dayakattai", &["players.count=4"]);
    let model = NetworkEvaluator::new(random_model(&rules, 1), &rules);
    let sides = ["0,0,0,1,3,9", "0,0,2,4,11,30+cut", "0,0,0,0,0,0", "0,0,0,0,1,20"];
    let [first, third] = [0, 2].map(|turned| {
        let text: Vec<&str> = (0..4).map(|seat| sides[(seat + turned) % 4]).collect();
        let position = rules.parse_position(&format!("{}:{}", text.join("/"), 1 + turned)).unwrap();
        model.chances(&position)[Seat::at(turned)]
    });
    assert!((first - third).abs() < 1e-5, "{first} and {third}");
}

/// If this fails, the bundled models no longer mean what they did, or this platform would play other moves.
#[test]
fn a_bundled_model_gives_these_very_bits() {
    let rules = load("dayakattai", &[]);
    let chance = chance(bundled(&rules).unwrap(), &rules, "0,1,9,13,37,47+cut/0,0,0,1,3,19");
    assert_eq!((chance as f32).to_bits(), 1_061_399_947, "{chance}");
}

#[test]
fn only_a_whole_file_of_these_rules_is_read() {
    let [rules, others] = ["default", "bell"].map(|name| load(name, &[]));
    let model = random_model(&rules, 1);
    let bytes = model.to_bytes();
    assert_eq!(Model::from_bytes(&bytes, &rules), Some(model.clone()));
    assert_eq!(Model::from_bytes(&bytes, &others), None);
    for at in (0..200).chain((200..bytes.len()).step_by(997)) {
        let mut damaged = bytes.clone();
        damaged[at] ^= 1;
        assert!(
            Model::from_bytes(&damaged, &rules).is_none()
                && Model::from_bytes(&bytes[..at], &rules).is_none()
        );
    }
    let mut vast = model;
    vast.header.shape.pieces = usize::MAX;
    assert_eq!(Model::from_bytes(&vast.to_bytes(), &rules), None);
}

#[test]
fn the_nearest_bundled_model_is_of_the_game_that_was_changed() {
    let name_for = |game, setting| nearest_bundled(&load(game, &[setting])).map(|model| model.header.name);
    for game in ["chowka-bhara", "dayakattai", "ur", "ludo", "bell"] {
        for setting in ["dice.repeat_limit=4", "players.pieces=9", "script=no-revenge"] {
            assert_eq!(name_for(game, setting).as_deref(), Some(load(game, &[]).name()), "{setting}");
        }
    }
    for (game, setting) in
        [("default", "board.size=9"), ("default", "moves.until_cut=lap"), ("ur", "script=first-home")]
    {
        assert_eq!(name_for(game, setting), None, "{setting}");
    }
}

#[test]
fn a_users_own_model_is_taken_if_it_is_nearer_and_plays() {
    let folder = tempfile::tempdir().unwrap();
    let own = load("chowka-bhara", &["dice.repeat_limit=3", "moves.blocking=true"]);
    let model = random_model(&own, 1);
    let is_taken_for = |settings: &[&str]| {
        nearest(Some(folder.path()), &load("chowka-bhara", settings), Purpose::Play).unwrap() == model
    };
    let nearby = ["dice.repeat_limit=3", "moves.blocking=true", "players.pieces=5"];
    let keep = |playing| {
        ModelCache::new(folder.path(), &own).write(&CachedModels { latest: model.clone(), playing })
    };
    keep(None).unwrap();
    assert!(!is_taken_for(&nearby));
    keep(Some(model.clone())).unwrap();
    assert!(is_taken_for(&nearby) && !is_taken_for(&["players.pieces=5"]));
}

#[test]
fn a_users_model_is_lent_only_to_rules_with_the_same_aim_and_the_same_duty_to_move() {
    let shared = ["dice.repeat_limit=2", "moves.blocking=false", "players.pieces=2"];
    for (learned, played, is_lent) in [
        ("script=first-home", "script=first-home,no-revenge", true),
        ("script=first-home", "script=no-revenge", false),
        ("moves.most_throws=true", "moves.most_throws=false", false),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let [learned, played] = [learned, played].map(|own| load("default", &[&shared[..], &[own]].concat()));
        let model = random_model(&learned, 1);
        let models = CachedModels { latest: model.clone(), playing: Some(model.clone()) };
        ModelCache::new(folder.path(), &learned).write(&models).unwrap();
        assert_eq!(nearest(Some(folder.path()), &played, Purpose::Play) == Some(model), is_lent);
    }
}

#[test]
fn untried_training_does_not_bring_a_users_model_nearer() {
    let folder = tempfile::tempdir().unwrap();
    let [learned, played] =
        ["dice.repeat_limit=2", "dice.repeat_limit=3"].map(|own| load("chowka-bhara", &[own]));
    let playing = random_model(&learned, 1);
    let mut latest = playing.clone();
    latest.header.work = u64::MAX;
    let models = CachedModels { latest, playing: Some(playing) };
    ModelCache::new(folder.path(), &learned).write(&models).unwrap();
    assert!(nearest(Some(folder.path()), &played, Purpose::Play) == nearest_bundled(&played));
}
