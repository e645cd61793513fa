//! Properties of the log.

use std::sync::Arc;

use super::{Game, Setup};
use crate::dice::Seed;
use crate::engine::Rules;
use crate::fixtures::{ANY_SCALE, random_rules, stream, variants};
use crate::judge::Judge;
use crate::player::{Brain, Machine, Player};
use crate::source::Source;

const MOODY: &str = "fn choose(turn) { remember(\"x\", [random(), #{ n: turn.hand }]); pick(turn.moves) }";

/// Plays a person against scripts, and shows `visit` the game before and after each of the person's actions.
fn play(rules: &Rules, seed: u64, mut visit: impl FnMut(&Game, &Game)) -> Game {
    let script = Player::new("moody", Brain::Script(Source::new("moody.rhai", MOODY)));
    let mut machine = Machine::new(&script, &Arc::new(Judge::new(rules.clone(), |_| None))).unwrap();
    let mut players = vec![script; rules.spec().seats];
    players[0] = Player::new("you", Brain::Person);
    let setup =
        Setup { rules: rules.clone(), players, start: rules.start(), seed: Seed(seed), listed: Vec::new() };
    let (mut game, mut stream) = (Game::new(setup).unwrap(), stream(seed));
    while game.outcome().is_none() && game.log().len() < 300 {
        let (before, moves) = (game.clone(), rules.moves(&game.now().turn).unwrap());
        match moves.get(stream.below(moves.len())) {
            _ if !game.now().thrown => game.roll(None).unwrap(),
            Some(&step) => game.play(&[step]).unwrap(),
            None => game.end().unwrap(),
        }
        while game.outcome().is_none()
            && !game.now().player(game.now().mover()).is_person()
            && game.log().len() < 300
        {
            game.roll(None).unwrap();
            game.let_play(&mut machine).unwrap();
        }
        visit(&before, &game);
    }
    game
}

fn state(game: &Game) -> String {
    format!("{:?}", game.now())
}

#[test]
fn undo_restores_the_state_and_a_save_holds_it() {
    for (rules, seed) in variants().chain(random_rules(ANY_SCALE).take(40)).zip(0..) {
        let game = play(&rules, seed, |before, after| {
            let mut undone = after.clone();
            assert!(undone.undo().is_some());
            assert_eq!((state(&undone), undone.log().len()), (state(before), before.log().len()));
        });
        let text = game.to_save(false).unwrap();
        let (loaded, _) = Game::from_save(Source::new("game", &text)).unwrap();
        assert_eq!((state(&loaded), loaded.to_save(false).unwrap()), (state(&game), text));
    }
}

#[test]
fn a_mangled_save_is_refused_or_is_the_same_game() {
    let text =
        play(&Rules::load("bell", &["script=no-revenge"]).unwrap(), 1, |_, _| {}).to_save(true).unwrap();
    let mut stream = stream(2);
    for _ in 0..300 {
        let mut bytes = text.clone().into_bytes();
        let at = stream.below(bytes.len());
        match stream.below(3) {
            0 => bytes.truncate(at),
            1 => bytes[at] = b"019 x\"\n[=-"[stream.below(10)],
            _ => _ = bytes.remove(at),
        }
        match Game::from_save(Source::new("game", &String::from_utf8_lossy(&bytes))) {
            Ok((game, table)) => assert_eq!(game.to_save(table).unwrap(), text),
            Err(problem) => assert!(problem.is_located()),
        }
    }
}
