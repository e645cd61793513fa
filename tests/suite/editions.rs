//! Games that were played under a fault open, and go on, as they were played.

use thayam::{Entrant, Game, Judge, Machines, Rules, Seed, Setup, Verdict};

use crate::common::{Folder, project};

/// Each was saved by the second release, which left it in this position.
const SAVES: [(&str, &str); 13] = [
    ("saves/first-edition/capitals", "3/3:1"),
    ("saves/first-edition/first-home", "0,26/0,3/0,0:1"),
    ("saves/first-edition/join-squares", "1,1,18,20+cut/1,1,1,1:1"),
    ("saves/first-edition/misspelt", "3/3:1"),
    ("saves/first-edition/mixed-kinds", "3/3:1"),
    ("saves/first-edition/own-hidden", "5/0:2"),
    ("saves/first-edition/own-share", "5/0:2"),
    ("saves/first-edition/playable", "2/0:1"),
    ("saves/first-edition/type-names", "3/0:1"),
    ("release-2/save-7", "0/26:2"),
    ("release-2/save-8", "15/19:1"),
    ("release-2/game-7", "26/0:1"),
    ("release-2/game-8", "26/12:1"),
];

fn open(name: &str) -> Game {
    Game::load(project(&format!("tests/data/{name}.toml"))).unwrap()
}

fn position(game: &Game) -> String {
    game.rules().position_text(game.turn().position())
}

#[test]
fn such_a_game_opens_plays_on_and_is_saved_and_opened_again() {
    for (name, left_at) in SAVES {
        let mut game = open(name);
        assert_eq!(position(&game), left_at, "{name}");
        if game.verdict().is_none() {
            for seat in game.rules().seats() {
                if !game.now().entrant(seat).is_machine() {
                    game.seat(seat, Entrant::find("random").unwrap()).unwrap();
                }
            }
            game.run(&mut Machines::new(&Judge::without_table(game.rules().clone()))).unwrap();
        }
        assert!(game.verdict().is_some(), "{name} did not play to its end");
        let again = Game::from_save(&game.to_save().unwrap()).unwrap();
        assert!(again.events().eq(game.events()), "{name}");
        assert_eq!(position(&again), position(&game), "{name}");
    }
}

#[test]
fn it_keeps_the_rules_that_it_was_played_by() {
    let won = open("saves/first-edition/first-home");
    assert!(matches!(won.verdict(), Some(Verdict::Won(_))));
    let crowded = open("saves/first-edition/join-squares");
    let moves = crowded.rules().moves(crowded.turn()).unwrap();
    assert!(!moves.is_empty() && moves.iter().all(|mv| mv.to().number() != 20));
}

#[test]
fn it_can_be_reviewed() {
    let file = project("tests/data/release-2/game-8.toml");
    Folder::new().run(&format!("review {file:?}")).says("whim");
}

#[test]
fn a_new_save_keeps_the_mended_meaning() {
    let hooks = "const MARKS = [\"x\"]; fn after(move, position) { mark(move.seat, \"x\"); another_turn() }";
    let rules = Rules::from_text("", Some(hooks)).unwrap();
    let random = Entrant::find("random").unwrap();
    let mut game = Game::new(Setup::new(rules.clone(), vec![random; 2], Seed(1))).unwrap();
    game.run(&mut Machines::new(&Judge::without_table(rules))).unwrap();
    let save = game.to_save().unwrap();
    assert!(position(&Game::from_save(&save).unwrap()).contains("+x"));
    let edited = Game::from_save(&save.replace("edition = \"2\"", "edition = \"1\""));
    assert!(edited.unwrap_err().cause().contains("changed after saving"));
}
