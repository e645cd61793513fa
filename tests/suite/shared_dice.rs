//! Nobody at a shared game can know a coming throw, unless the host fixed the dice and all are told.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use thayam::Game;

use crate::client::{Server, Visitor};
use crate::common::Folder;

const TABLE: &str = "--players you,you --rules dayakattai --no-table";

fn share(folder: &Folder, flags: &str) -> Server {
    Server::start(folder.command(&format!("serve --share 127.0.0.1 {TABLE} {flags}")))
}

fn upload(server: &Server, text: &str) -> Visitor {
    server.game("upload", json!({ "from": "save", "text": text }))
}

fn download(visitor: &Visitor) -> String {
    visitor.ask(json!({ "ask": "save" })).1["text"].as_str().unwrap().into()
}

fn notices(visitor: &Visitor) -> String {
    visitor.view_after(&Value::Null)["now"]["notices"]["messages"].to_string()
}

fn act(visitor: &Visitor, kind: &str) {
    let (status, answer) = visitor.act_on(&visitor.view_after(&Value::Null), json!({ "kind": kind }));
    assert_eq!(status, 200, "{answer}");
}

/// Whether a save settles its next roll. Sixty free rolls are all alike less than once in 10^30 times.
fn gives_away_the_next_roll(save: &str) -> bool {
    let game = Game::from_save(save).unwrap();
    let roll = |_| {
        let mut copy = game.clone();
        copy.roll().unwrap();
        copy.turn().hand().to_string()
    };
    (0..60).map(roll).collect::<BTreeSet<_>>().len() == 1
}

#[test]
fn a_game_from_a_terminal_gives_up_its_seed_when_it_is_shared() {
    let folder = Folder::new();
    folder.play(TABLE, "roll 2;end;save game.toml");
    let save = folder.read("game.toml");
    assert!(gives_away_the_next_roll(&save));
    let kept = "data/thayam/autosave/1700000000000-1.toml";
    folder.write(kept, &save);

    let server = share(&folder, "");
    let host = Visitor { port: server.port, game: "1700000000000-1".into(), key: server.host_key.clone() };
    assert_eq!(notices(&host), "[]");
    for copy in [folder.read(kept), download(&host), download(&upload(&server, &save))] {
        assert!(!gives_away_the_next_roll(&copy));
    }
}

#[test]
fn a_guest_gets_a_finished_game_only_once_its_file_has_given_up_the_seed() {
    for is_read_only in [false, true] {
        let folder = Folder::new();
        folder
            .play("--position 25/0 --throws 1,2 --players you,you --no-table", "roll;move 1;save game.toml");
        let finished = folder.json("replay game.toml");
        assert_eq!((&finished["status"], &finished["seeded"]), (&json!("won"), &json!(true)));
        let kept = "data/thayam/games/1700000000000-1.toml";
        folder.write(kept, folder.read("game.toml"));
        if is_read_only {
            let mut permissions = folder.path(kept).metadata().unwrap().permissions();
            permissions.set_readonly(true);
            std::fs::set_permissions(folder.path(kept), permissions).unwrap();
        }

        let server = share(&folder, "");
        let host =
            Visitor { port: server.port, game: "1700000000000-1".into(), key: server.host_key.clone() };
        let (status, answer) = host.guests()[2].ask(json!({ "ask": "save" }));
        assert_eq!(status, if is_read_only { 400 } else { 200 }, "{answer}");
        assert_eq!(folder.json(&format!("replay {kept}"))["seeded"], is_read_only);
        assert_eq!(host.ask(json!({ "ask": "save" })).0, 200);
    }
}

#[test]
fn a_guest_gets_no_game_that_was_finished_beside_a_file_that_still_has_its_seed() {
    let folder = Folder::new();
    folder.play(TABLE, "roll 2;end;save game.toml");
    let kept = "data/thayam/autosave/1700000000000-1.toml";
    folder.write(kept, folder.read("game.toml"));
    let mut permissions = folder.path(kept).metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(folder.path(kept), permissions).unwrap();

    let server = share(&folder, "");
    let host = Visitor { port: server.port, game: "1700000000000-1".into(), key: server.host_key.clone() };
    act(&host, "resign");
    assert!(gives_away_the_next_roll(&folder.read(kept)));
    assert_eq!(host.guests()[2].ask(json!({ "ask": "save" })).0, 400);
}

#[test]
fn a_shared_game_stays_unseeded_when_a_terminal_takes_back_its_ending_and_its_rolls() {
    let folder = Folder::new();
    let server = share(&folder, "");
    let host = server.game("flags", json!({ "from": "flags" }));
    act(&host, "throw");
    act(&host, "resign");
    folder.write("game.toml", download(&host.guests()[2]));
    assert_eq!(folder.json("replay game.toml")["seeded"], false);

    let run = folder.play("--no-table", "load game.toml;undo;undo;undo;undo;roll;undo;save again.toml");
    run.says("Its throws follow no seed").says("Took back the roll");
    assert!(!run.out.contains("The same throws") && !gives_away_the_next_roll(&folder.read("again.toml")));
}

#[test]
fn two_people_at_one_screen_have_unseeded_dice_and_one_alone_does_not() {
    let folder = Folder::new();
    for (players, is_seeded) in [("you,you", false), ("you,greedy", true)] {
        let server = Server::start(folder.command(&format!("serve --rules ur --players {players}")));
        let host = server.game("flags", json!({ "from": "flags" }));
        assert_eq!(gives_away_the_next_roll(&download(&host)), is_seeded);
    }
}

#[test]
fn a_typed_seed_keeps_its_throws_and_all_are_told() {
    let folder = Folder::new();
    folder.play(&format!("{TABLE} --seed 7"), "save flag.toml;roll;save rolled.toml;new 7;save new.toml");
    let server = share(&folder, "--seed 7");
    let started = server.game("flags", json!({ "from": "flags" }));
    let first_throws = |file: &str| folder.json(&format!("replay {file}"))["turns"][0]["throws"].clone();
    let uploaded = ["flag.toml", "new.toml"]
        .map(|file| server.game(file, json!({ "from": "save", "text": folder.read(file) })));
    for host in uploaded.iter().chain([&started]) {
        assert!(host.guests().iter().all(|guest| notices(guest).contains("The host chose this game's seed")));
        act(host, "throw");
        folder.write("shared.toml", download(host));
        assert_eq!(first_throws("shared.toml"), first_throws("rolled.toml"));
    }
}

#[test]
fn listed_throws_come_first_and_are_told_of_and_the_rest_are_unknown() {
    let folder = Folder::new();
    let server = share(&folder, "--throws 2,3");
    let host = server.game("flags", json!({ "from": "flags" }));
    act(&host, "throw");
    assert!(gives_away_the_next_roll(&download(&host)));
    drop(server);

    let server = share(&folder, "");
    let host = Visitor { port: server.port, ..host };
    assert!(notices(&host.guests()[2]).contains("The host chose this game's first 2 throws"));
    act(&host, "throw");
    folder.write("game.toml", download(&host));
    let turns = &folder.json("replay game.toml")["turns"];
    assert_eq!([&turns[0]["throws"], &turns[1]["throws"]], [&json!([2]), &json!([3])]);
    assert!(!gives_away_the_next_roll(&folder.read("game.toml")));
}

#[cfg(target_os = "linux")]
#[test]
fn an_outside_program_that_joins_late_has_no_short_seed_to_search_for() {
    let folder = Folder::new();
    let mut terminal = crate::emulator::Terminal::open(&folder, TABLE);
    terminal.enter("save before.toml;seat 2 exec:cat;save after.toml");
    terminal.quit();
    let saves = ["before.toml", "after.toml"].map(|file| folder.read(file));
    assert_eq!(saves.map(|save| gives_away_the_next_roll(&save)), [true, false]);
}
