//! A person gives up the game.

use serde_json::{Value, json};
use thayam::{Entrant, Game, Rules, Seed, Setup, Verdict};

use crate::client::Server;
use crate::common::{Folder, assert_near, number};

fn game(settings: &[&str], players: &[&str], position: &str) -> Game {
    let rules = Rules::load("default", settings).unwrap();
    let entrants = players.iter().map(|who| Entrant::find(who).unwrap()).collect();
    let mut setup = Setup::new(rules.clone(), entrants, Seed(1));
    setup.start = rules.parse_position(position).unwrap();
    Game::new(setup).unwrap()
}

fn position(game: &Game) -> String {
    game.rules().position_text(game.turn().position())
}

fn winners(game: &Game) -> Vec<usize> {
    match game.verdict() {
        Some(Verdict::Won(winners)) => winners.map(|seat| seat.number()).collect(),
        other => panic!("{other:?}"),
    }
}

fn throw(game: &mut Game, values: &[usize]) {
    let throws: Vec<_> = values.iter().map(|&value| thayam::Throw::new(value).unwrap()).collect();
    game.take_throws(&throws).unwrap();
}

fn play_first_move(game: &mut Game) {
    game.play(&game.rules().moves(game.turn()).unwrap()[..1]).unwrap();
}

#[test]
fn the_others_play_on_without_the_seat_until_one_is_left() {
    let mut game = game(&["players.count=3"], &["you"; 3], "24/3/4:1");
    throw(&mut game, &[2]);
    game.resign(game.now().mover()).unwrap();
    assert_eq!((position(&game), game.verdict()), ("0/3/4:2".into(), None));
    for next in ["0/3/4:3", "0/3/4:2"] {
        throw(&mut game, &[2]);
        game.end().unwrap();
        assert_eq!(position(&game), next);
    }
    game.resign(game.now().mover()).unwrap();
    assert_eq!(winners(&game), [3]);
    let opened = Game::from_save(&game.to_save().unwrap()).unwrap();
    assert_eq!((position(&opened), opened.verdict()), (position(&game), game.verdict()));
    assert!(game.resign(game.now().mover()).is_err());
}

#[test]
fn a_person_resigns_out_of_turn_and_the_mover_plays_its_roll_out() {
    let mut game = game(&["players.count=4"], &["you"; 4], "3/4/5/6:1");
    let [second, third] = [2, 3].map(|seat| game.rules().seat(seat).unwrap());
    game.resign(third).unwrap();
    assert_eq!(position(&game), "3/4/0/6:1");
    assert!(game.resign(third).is_err());
    throw(&mut game, &[2]);
    game.resign(second).unwrap();
    play_first_move(&mut game);
    assert_eq!(position(&game), "5/4/0/6:1");
    game.end().unwrap();
    assert_eq!((position(&game), game.verdict()), ("5/0/0/6:4".into(), None));
    let opened = Game::from_save(&game.to_save().unwrap()).unwrap();
    assert_eq!(position(&opened), position(&game));
    let review = thayam::Session::new(opened).review(thayam::SILENT).unwrap();
    let chances = review.course.last().unwrap();
    assert!(chances[second] == 0.0 && chances[third] == 0.0, "{chances:?}");
}

#[test]
fn the_game_ends_when_its_last_person_or_a_partner_resigns() {
    let mut alone = game(&["players.count=3"], &["you", "greedy", "random"], "24/3/4:1");
    alone.resign(alone.now().mover()).unwrap();
    assert_eq!(winners(&alone), [2, 3]);
    let mut partners = game(&["players.count=4", "players.partners=true"], &["you"; 4], "0/0/0/0:2");
    partners.resign(partners.now().mover()).unwrap();
    assert_eq!(winners(&partners), [1, 3]);
}

#[test]
fn nobody_races_on_alone_for_a_place() {
    let mut game = game(&["players.count=3", "players.play_on=true"], &["you"; 3], "3/25/4:1");
    game.resign(game.now().mover()).unwrap();
    throw(&mut game, &[1, 2]);
    play_first_move(&mut game);
    game.end().unwrap();
    assert_eq!(winners(&game), [2]);
}

#[test]
fn a_review_counts_resigning_as_play_and_not_as_luck() {
    let folder = Folder::new();
    for has_thrown in [false, true] {
        let mut game = game(&[], &["you"; 2], "5/7:1");
        throw(&mut game, &[2]);
        play_first_move(&mut game);
        game.end().unwrap();
        if has_thrown {
            throw(&mut game, &[3]);
        }
        game.resign(game.now().mover()).unwrap();
        game.save(folder.path("game.toml")).unwrap();
        let seat = &folder.json("review game.toml")["seats"][1];
        let left = number(&seat["start"]) + number(&seat["luck"]);
        assert!(left > 0.2, "{seat}");
        assert_near(number(&seat["given_away"]), left, 1e-9);
        assert_near(number(&seat["skill"]), -left, 1e-9);
        folder.run("replay game.toml").says("North resigns.");
        folder.run("review game.toml").says(&format!("resignation gave away {:.1} points", left * 100.0));
    }
}

#[test]
fn on_the_page_it_needs_no_throw_and_one_who_plays_alone_can_take_it_back() {
    let folder = Folder::new();
    let server =
        Server::start(folder.command("serve --rules chowka-bhara --set players.count=3 --opponent greedy"));
    let host = server.game("flags", json!({ "from": "flags" }));
    let act =
        |kind: &str| host.act_on(&host.view_after(&Value::Null), json!({ "kind": kind })).1["view"].clone();
    let view = act("resign");
    assert_eq!([&view["now"]["phase"], &view["length"]], [&json!("over"), &json!(1)]);
    assert_eq!(host.ask(json!({ "ask": "review" })).1["turns"], json!([]));
    assert_eq!(act("undo")["now"]["phase"], "throw");
}

#[test]
fn a_guest_cannot_take_back_a_move_once_the_next_has_resigned() {
    let folder = Folder::new();
    let flags = "--share 127.0.0.1 --set players.count=3 --players you,you,you --position 5/7/0 --throws 2";
    let server = Server::start(folder.command(&format!("serve {flags}")));
    let guests = server.game("flags", json!({ "from": "flags" })).guests();
    let act = |seat: usize, kind: &str| {
        let guest = &guests[seat - 1];
        guest.act_on(&guest.view_after(&Value::Null), json!({ "kind": kind, "index": 0 })).0
    };
    assert_eq!([act(1, "throw"), act(1, "choose"), act(2, "resign")], [200; 3]);
    assert_eq!([act(1, "undo"), act(2, "undo"), act(2, "throw"), act(3, "throw")], [403, 403, 403, 200]);
}

#[test]
fn the_repl_resigns_and_takes_that_back() {
    let run = Folder::new().play("--seed 1", "roll;resign;roll;undo");
    run.says("You resign.")
        .says("The machine wins!")
        .says("the game is over")
        .says("Took back the resignation.");
}

#[test]
fn a_review_says_that_a_person_resigned() {
    Folder::new().play("--throws 2", "roll;resign;review").says("You: resigned in turn 1");
}
