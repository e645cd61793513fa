//! Past games. Each is listed once, and counts once, against those who played it.

use serde_json::{Value, json};

use crate::client::Server;
use crate::common::Folder;
use crate::emulator::Terminal;

const NEARLY_WON: &str = "--position 25/0 --opponent easy --seed 1";

/// Puts a save among the past games.
fn shelve(folder: &Folder, number: u64, text: &str) {
    folder.write(&format!("data/thayam/games/{}-1.toml", 1_700_000_000_000 + number), text);
}

/// Each of the tally's rows, as "you easy 1 0 0".
fn tally(folder: &Folder) -> Vec<String> {
    let row = |row: &Value| {
        ["person", "opponent", "won", "lost", "drawn"]
            .map(|key| row[key].to_string().replace('"', ""))
            .join(" ")
    };
    folder.json("games")["tally"].as_array().unwrap().iter().map(row).collect()
}

#[test]
fn a_win_counts_once_however_it_is_won_again_and_another_game_counts_too() {
    let folder = Folder::new();
    let flags = format!("{NEARLY_WON} --pace off");
    let mut terminal = Terminal::open(&folder, &flags);
    terminal.enter("roll 1 2;save before.toml;a").shows("You win!").enter("save won.toml;undo;a");
    terminal.enter("seat 2 hard").shows("the game is over");
    terminal.enter("load before.toml;seat 2 hard;a").shows("You win!");
    terminal.quit();
    let server = Server::start(folder.command("serve"));
    server.game("upload", json!({ "from": "save", "text": folder.read("won.toml") }));
    assert_eq!(tally(&folder), ["you easy 1 0 0"]);

    let mut terminal = Terminal::open(&folder, &flags);
    terminal.enter("roll 1 2;a").shows("You win!");
    terminal.quit();
    assert_eq!(tally(&folder), ["you easy 2 0 0"]);
}

#[test]
fn copies_that_an_earlier_release_stored_count_once() {
    let folder = Folder::new();
    folder.play(NEARLY_WON, "roll 1 2;1;save first.toml;undo;undo;roll 1 3;1;save again.toml");
    folder.play("--position 25/0 --opponent easy --seed 2", "roll 1 2;1;save other.toml");
    for (file, number) in ["first.toml", "again.toml", "other.toml"].into_iter().zip(0..) {
        assert!(!folder.read(file).contains("\nid = "));
        shelve(&folder, number, &folder.read(file));
    }
    assert_eq!(tally(&folder), ["you easy 2 0 0"]);
}

#[test]
fn a_seat_counts_for_whoever_played_the_most_of_it() {
    let pass = "roll 2;end;";
    for (before, after, expected) in [(2, 1, "easy"), (1, 1, "easy"), (0, 1, "greedy"), (1, 2, "greedy")] {
        let folder = Folder::new();
        let lines =
            format!("{}seat 2 greedy;{}roll 1 2;1;save won.toml", pass.repeat(before), pass.repeat(after));
        folder.play(&format!("{NEARLY_WON} --throws 2,2,2"), &lines);
        shelve(&folder, 0, &folder.read("won.toml"));
        assert_eq!(tally(&folder), [format!("you {expected} 1 0 0")]);
        folder.run("games").says(&format!("you and {expected}. Won by you."));
    }
}

#[test]
fn machines_of_one_name_are_listed_by_their_edges() {
    let folder = Folder::new();
    folder.play("--set players.count=3 --opponent medium", "save game.toml");
    shelve(&folder, 0, &folder.read("game.toml"));
    folder.run("games").says("you, medium (East) and medium (North).");
}

#[test]
fn older_games_go_on_from_the_last_that_the_page_has_listed() {
    let folder = Folder::new();
    folder.play("", "save game.toml");
    for number in 1..=3 {
        shelve(&folder, number, &folder.read("game.toml"));
    }
    let server = Server::start(folder.command("serve"));
    let page = |before: &Value| server.ask_as_host(json!({ "ask": "past", "before": before, "most": 2 })).1;
    let newest = page(&Value::Null);
    shelve(&folder, 4, &folder.read("game.toml"));
    let older = page(&newest["games"][1]);
    assert_eq!([&newest["hasMore"], &older["hasMore"]], [true, false]);
    assert_eq!(older["games"][0]["game"], "1700000000001-1");
}
