//! Other ways to take a turn.

use thayam::{Awaits, Entrant, Game, Rules, Seat, Seed, Setup, Throw};

use crate::common::{Folder, assert_near, number};

const PEOPLE: &str = "--players you,you";
const LUDO: &str = "--rules ludo --set players.pieces=1 --players you,you";

#[test]
fn each_throw_of_ludo_is_moved_before_the_next() {
    for (position, commands, expected) in [
        ("0/0", "roll 6;6;roll 3;3;end", "4/0:2"),
        // A third 6 is lost, and an `end` between the throws does no harm.
        ("0/0", "roll 6;6;roll 6;6;end;roll 6;6;roll 1;end", "7/0:2"),
        // A 6 that cannot be played earns a throw all the same.
        ("55/0", "roll 6;roll 1;1;end", "56/0:2"),
        // A cut earns a throw, and starts the count again.
        ("1/41", "roll 6;6;roll 6;6;roll 2;2;roll 6;6;roll 6;6;roll 1;1;end", "28/0:2"),
        // A 6 that cuts earns only one.
        ("9/41", "roll 6;6;roll 1;1;end", "16/0:2"),
        ("1/0", "roll 6;6;roll 2;undo;undo", "1/0:1"),
    ] {
        assert_eq!(
            Folder::new().position_after(&format!("{LUDO} --position {position}"), commands),
            expected,
            "{commands}"
        );
    }
    Folder::new().play(LUDO, "roll 6;roll").says("moving is compulsory");
    Folder::new().play(LUDO, "roll 6 3").says("give one at a time");
    Folder::new().run("moves --rules ludo --hand 6,3").fails(2, "a hand holds one");
}

#[test]
fn a_rosette_earns_a_throw_and_a_0_moves_nothing() {
    let flags = format!("--rules ur --set players.pieces=1 {PEOPLE} --throws 4,4,0");
    let run = Folder::new().play(&flags, "roll;move 4;roll;move 4;roll;end;position");
    assert_eq!(run.says("earns a throw").says("0, which moves nothing").positions(), ["8/0:2"]);
    assert_eq!(Throw::new(0), None);
    assert_eq!(Folder::new().json("moves --rules ur --hand 0")["moves"], serde_json::json!([]));
    Folder::new().run("moves --hand 0").fails(2, "not a throw");
    Folder::new().run("rules ur --set moves.enter_with=0,1").fails(2, "a throw of 0 moves nothing");
}

#[test]
fn a_throws_name_may_hold_the_signs_of_other_moves() {
    let folder = Folder::with(&[("rules.toml", "dice.names = { 2 = 'one+one', 3 = 'at@three' }")]);
    assert_eq!(folder.position_after("--position 1/0", "roll 2;one+one"), "3/0:1");
    assert_eq!(folder.position_after("--position 1/0", "roll 3;at@three"), "4/0:1");
}

#[test]
fn a_throw_earned_by_a_cut_joins_the_hand() {
    let flags = format!("--set moves.cut_earns_throw=true {PEOPLE} --position 4/14");
    Folder::new().play(&flags, "roll 4 2;2;4").says("it comes first");
    assert_eq!(Folder::new().position_after(&flags, "roll 4 2;2;roll 3;3 4;end"), "13/0:2");
}

#[test]
fn the_limit_on_repeats_loses_the_throw_or_the_hand() {
    for (loses, hand) in [("throw", serde_json::json!([1, 4])), ("hand", serde_json::json!([]))] {
        let flags = format!("--set dice.repeat_limit=3 --set dice.limit_loses={loses}");
        assert_eq!(Folder::new().json(&format!("moves {flags} --throws 1,4,8"))["hand"], hand);
    }
    // The key says what a bundled script says too.
    let chance = |flags: &str| number(&Folder::new().json(&format!("solve {flags}"))["first_player_wins"]);
    assert_near(
        chance("--set dice.repeat_limit=3 --set dice.limit_loses=hand"),
        chance("--set script=void-hand"),
        1e-7,
    );
}

#[test]
fn a_finished_seat_throws_for_its_partner() {
    let flags = "--set players.count=4 --set players.partners=true --set players.throw_for_partner=true \
                 --players you,you,you,you --position 26/0/3/0:4";
    let run = Folder::new()
        .play(flags, "roll 2;end;position;roll 2;2;end;position;roll 2;end;roll 2;2;end;position");
    assert_eq!(
        run.says("South throws 2 (randu) for North").positions(),
        ["26/0/3/0:1", "26/0/5/0:2", "26/0/7/0:4"]
    );
}

#[test]
fn play_goes_on_for_the_places() {
    let (folder, rules) = (Folder::new(), "--set players.count=3 --set players.play_on=true");
    let flags = format!("{rules} --players you,you,you --position 25/3/25");
    let run = folder
        .play(&flags, "roll 1 2;1;end;roll 2;end;roll 2;end;position;roll 2;end;roll 1 2;1;save game.toml");
    assert_eq!(
        run.says("South comes first").says("North comes second").says("South wins").positions(),
        ["26+first/3/25:2"]
    );
    assert_eq!(folder.json("replay game.toml")["places"], serde_json::json!([1, 3, 2]));
    let hint = folder.json(&format!("hint {rules} --position 26/3/25:3 --hand 1"));
    assert_eq!(hint["ways"][0]["reason"], "comes second");
    let played = folder.json(&format!("arena greedy random hunter {rules} --games 30 --seed 1"));
    for player in played["players"].as_array().unwrap() {
        assert_eq!(player["places"].as_array().unwrap().iter().map(number).sum::<f64>(), 30.0);
        assert_eq!(player["places"][0], player["wins"]);
    }
}

#[test]
fn a_program_follows_an_earned_throw() {
    let (rules, six) = (Rules::load("ludo", &[]).unwrap(), Throw::new(6).unwrap());
    let mut turn = rules.turn(rules.start(), [six].into_iter().collect()).unwrap();
    for _ in 0..2 {
        let mv = rules.moves(&turn).unwrap()[0];
        rules.play(&mut turn, mv).unwrap();
        assert!(turn.throws_again());
        turn = rules.with_roll(&rules.end_turn(&turn).unwrap(), [six].into_iter().collect());
    }
    assert_eq!((turn.hand().throws().count(), turn.throws_again()), (0, false));

    let mut game = Game::new(Setup::new(rules.clone(), vec![Entrant::person(); 2], Seed(1))).unwrap();
    game.take_throws(&[six]).unwrap();
    game.play(&rules.moves(game.turn()).unwrap()).unwrap();
    game.end().unwrap();
    assert_eq!(game.awaits(), Awaits::Throw(Seat::FIRST));
}

#[test]
fn a_risk_follows_the_throws_that_a_turn_earns() {
    let risk = |flags: &str| {
        let run =
            Folder::new().play(&format!("{flags} --set players.pieces=1"), "eval position.mine[0].risk");
        run.out.lines().rfind(|line| line.starts_with("0.")).unwrap().parse::<f64>().unwrap()
    };
    // Eight steps ahead: a 6, then a 2. Eighteen would take a third 6.
    assert_near(risk("--rules ludo --position 36/2"), 1.0 / 36.0, 1e-12);
    assert_near(risk("--rules ludo --position 46/2"), 0.0, 1e-12);
    // Four steps ahead: a 4; or a 1 onto the rosette, then a 3.
    assert_near(risk("--rules ur --position 7/3"), 1.0 / 16.0 + 4.0 / 16.0 * 4.0 / 16.0, 1e-12);
}
