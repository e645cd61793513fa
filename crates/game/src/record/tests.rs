//! Properties of the log.

use thayam_ai::judge::Judge;
use thayam_core::dice::{Seed, Throw};
use thayam_core::engine::Rules;
use thayam_core::fixtures::{ANY_SCALE, random_rules, stream, variants};

use super::{Game, Machines, Setup};
use crate::entrant::Entrant;

const MOODY: &str = "fn choose(turn) { remember(\"x\", [random(), #{ n: turn.hand }]); pick(turn.moves) }";

/// Plays a person against scripts, and shows `visit` the game before and after each of the person's actions.
fn play(rules: &Rules, seed: u64, mut visit: impl FnMut(&Game, &Game)) -> Game {
    let mut entrants = vec![Entrant::script("moody", MOODY); rules.spec().seats];
    entrants[0] = Entrant::person();
    let mut machines = Machines::new(&Judge::without_table(rules.clone()));
    let mut game = Game::new(Setup::new(rules.clone(), entrants, Seed(seed))).unwrap();
    let mut stream = stream(seed);
    while game.verdict().is_none() && game.entries().len() < 300 {
        let before = game.clone();
        let moves = rules.moves(game.turn()).unwrap();
        match moves.get(stream.below(moves.len())) {
            _ if !game.now().has_thrown() => game.roll().unwrap(),
            Some(&mv) => game.play(&[mv]).unwrap(),
            None if game.turn().throws_again() && stream.below(2) == 0 => game.roll().unwrap(),
            None => game.end().unwrap(),
        }
        game.run(&mut machines).unwrap();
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
            assert_eq!((state(&undone), undone.entries().len()), (state(before), before.entries().len()));
        });
        let text = game.to_save().unwrap();
        let loaded = Game::from_save(&text).unwrap();
        assert_eq!((state(&loaded), loaded.to_save().unwrap()), (state(&game), text));
    }
}

#[test]
fn a_mangled_save_is_refused_or_is_the_same_game() {
    let text = play(&Rules::load("bell", &["script=no-revenge"]).unwrap(), 1, |_, _| {}).to_save().unwrap();
    let mut stream = stream(2);
    for _ in 0..300 {
        let mut bytes = text.clone().into_bytes();
        let at = stream.below(bytes.len());
        match stream.below(3) {
            0 => bytes.truncate(at),
            1 => bytes[at] = b"019 x\"\n[=-"[stream.below(10)],
            _ => _ = bytes.remove(at),
        }
        match Game::from_save(&String::from_utf8_lossy(&bytes)) {
            Ok(game) => assert_eq!(game.to_save().unwrap(), text),
            Err(problem) => assert!(problem.is_located()),
        }
    }
}

#[test]
fn long_names_stay_apart_in_a_save() {
    let mut entrants = vec![Entrant::script(&"long".repeat(12), MOODY); 2];
    Entrant::make_names_unique(&mut entrants);
    let game = Game::new(Setup::new(Rules::load("default", &[]).unwrap(), entrants, Seed(1))).unwrap();
    let names =
        |game: &Game| game.now().entrants.iter().map(|entrant| entrant.name.clone()).collect::<Vec<_>>();
    assert_eq!(names(&Game::from_save(&game.to_save().unwrap()).unwrap()), names(&game));
}

#[test]
fn a_listed_throw_must_be_on_the_dice() {
    let setup = Setup::new(Rules::load("default", &[]).unwrap(), vec![Entrant::person(); 2], Seed(1));
    let listing = |value| Game::new(Setup { listed: vec![Throw::new(value).unwrap()], ..setup.clone() });
    assert!(listing(8).is_ok() && listing(7).is_err());
}

#[test]
fn other_dice_take_over_only_what_they_can_mean() {
    let rules = |dice: &str| Rules::from_text(&format!("dice = {{ {dice}, again = [] }}"), None).unwrap();
    let game_of = |rules: Rules, thrown: &str| {
        let listed = rules.read_thrown(thrown).unwrap();
        Game::new(Setup { listed, ..Setup::new(rules, vec![Entrant::person(); 2], Seed(1)) }).unwrap()
    };
    let one_die = rules("long = [[1, 2, 3, 4, 5, 6]]");
    let mut backward = game_of(rules("long = [[-1, 1, 2]]"), "-1");
    backward.roll().unwrap();
    assert!(backward.change_rules(one_die.clone()).unwrap_err().to_string().contains("the new dice lack"));

    let after_reload = |faces: &str| {
        let mut game = game_of(rules("long = [[1, 2], [1, 2]], apart = true"), faces);
        game.change_rules(one_die.clone()).unwrap();
        game.roll().unwrap();
        game.turn().hand
    };
    assert_eq!(after_reload("1 1"), after_reload("2 2"));
}
