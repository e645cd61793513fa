//! The same model must give the same chances everywhere, and no other file may pass for it.

use thayam_core::board::Seat;
use thayam_core::engine::Rules;
use thayam_core::fixtures::{ANY_SCALE, random_game, random_rules, stream};

use super::{Header, Inputs, Model, Network, NetworkEvaluator, Vectors, bundled};

fn random_model(rules: &Rules, seed: u64) -> Model {
    let mut network = Network::zeroed(Inputs::new(rules).count());
    let mut stream = stream(seed);
    network.weights_mut().for_each(|weight| *weight = (stream.fraction() as f32 - 0.5) / 2.0);
    Model::new(Header { rules: vec![Header::key(rules)], ..Header::default() }, network)
}

#[test]
fn under_any_rules_vectors_change_no_bit_of_the_chances() {
    for (rules, seed) in random_rules(ANY_SCALE).take(60).zip(0..) {
        let model = NetworkEvaluator::new(random_model(&rules, seed), &rules).unwrap();
        random_game(&rules, seed, 60, |turn| {
            let chances = model.chances(&turn.position);
            assert_eq!(chances, model.chances_with(&turn.position, Vectors::None));
            let total: f64 = rules.seats().take(rules.teams()).map(|seat| chances[seat]).sum();
            assert!((total - 1.0).abs() < 1e-6, "{chances:?}");
        });
    }
}

#[test]
fn a_position_is_the_same_from_every_seat() {
    let rules = Rules::load("dayakattai", &["players.count=4"]).unwrap();
    let model = NetworkEvaluator::new(random_model(&rules, 1), &rules).unwrap();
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
    let rules = Rules::load("dayakattai", &[]).unwrap();
    let position = rules.parse_position("0,1,9,13,37,47+cut/0,0,0,1,3,19").unwrap();
    let chance =
        NetworkEvaluator::new(bundled(&rules).unwrap(), &rules).unwrap().chances(&position)[Seat::FIRST];
    assert_eq!((chance as f32).to_bits(), 1_061_532_892, "{chance}");
}

#[test]
fn only_a_whole_file_of_these_rules_is_read() {
    let [rules, others] = ["default", "bell"].map(|name| Rules::load(name, &[]).unwrap());
    let model = random_model(&rules, 1);
    let bytes = model.to_bytes();
    assert_eq!(Model::from_bytes(&bytes, &rules), Some(model));
    assert_eq!(Model::from_bytes(&bytes, &others), None);
    for at in (0..200).chain((200..bytes.len()).step_by(997)) {
        let mut damaged = bytes.clone();
        damaged[at] ^= 1;
        assert!(
            Model::from_bytes(&damaged, &rules).is_none()
                && Model::from_bytes(&bytes[..at], &rules).is_none()
        );
    }
}
