//! What can be done to a game on the page, beside its moves, and the server behind a proxy.

use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::{Value, json};

use crate::client::{Server, Visitor, ask, send};
use crate::common::Folder;

const THREE: &str = "--share 127.0.0.1 --players you,you,you --rules chowka-bhara --throws 2,3";
const URL: &str = "https://games.example:8443/thayam";

fn serve(folder: &Folder, flags: &str) -> (Server, Visitor) {
    let server = Server::start(folder.command(&format!("serve {flags}")));
    let host = server.game("flags", json!({ "from": "flags" }));
    (server, host)
}

fn view(visitor: &Visitor) -> Value {
    visitor.view_after(&Value::Null)
}

fn act(visitor: &Visitor, action: Value) -> u16 {
    visitor.act_on(&view(visitor), action).0
}

#[test]
fn a_guest_resigns_out_of_turn_and_on_a_stale_board_but_only_its_own_seat() {
    let folder = Folder::new();
    let (_server, host) = serve(&folder, THREE);
    let guests = host.guests();
    let stale = view(&guests[2]);
    assert_eq!(act(&guests[0], json!({ "kind": "throw" })), 200);
    let resign = |seat: usize| guests[2].act_on(&stale, json!({ "kind": "resign", "seat": seat })).0;
    assert_eq!([resign(2), resign(3), resign(3)], [403, 200, 403]);
    let now = view(&guests[0]);
    assert!(now["now"]["phase"] == "play" && now["now"]["mover"] == 1, "{now}");
}

#[test]
fn the_host_has_the_seats_that_no_guest_has_come_to() {
    let folder = Folder::new();
    let (_server, host) = serve(&folder, THREE);
    let guests = host.guests();
    assert_eq!(view(&host)["ownSeats"], json!([1, 2, 3]));
    let own_seats = [&guests[1], &guests[3], &host].map(|visitor| view(visitor)["ownSeats"].clone());
    assert_eq!(own_seats, [json!([2]), json!([]), json!([1, 3])]);
}

#[test]
fn only_the_host_hands_a_seat_over() {
    let folder = Folder::new();
    let (_server, host) = serve(&folder, THREE);
    let fill = json!({ "kind": "fill", "seat": 2, "choice": { "who": "easy" } });
    assert_eq!([act(&host.guests()[1], fill.clone()), act(&host, fill)], [403, 200]);
    assert_eq!(view(&host)["now"]["seats"][1]["machine"], "easy");
}

#[test]
fn a_seats_link_ends_when_another_person_gets_the_seat() {
    let folder = Folder::new();
    let (_server, host) = serve(&folder, &format!("{THREE} --names Asha,Ravi,Kumar"));
    let hand_to = |choice: Value| act(&host, json!({ "kind": "fill", "seat": 2, "choice": choice }));
    let status = |guest: &Visitor| guest.ask(json!({ "ask": "view" })).0;
    let before = host.guests();
    assert_eq!([json!({ "who": "easy" }), json!({ "who": "you", "name": "Ravi" })].map(hand_to), [200; 2]);
    assert_eq!(status(&before[1]), 200);
    assert_eq!(hand_to(json!({ "who": "you", "name": "Meena" })), 200);
    let guessed = Visitor { key: format!("{}-1", before[1].key), ..host.clone() };
    assert_eq!([&before[0], &before[1], &guessed, &host.guests()[1]].map(status), [200, 403, 403, 200]);
}

#[test]
fn handing_a_seat_to_a_machine_lets_nobody_throw_again() {
    for flags in ["--share 127.0.0.1", ""] {
        let folder = Folder::new();
        let (_server, host) =
            serve(&folder, &format!("--players you,you --rules chowka-bhara --throws 2,3 {flags}"));
        assert_eq!(act(&host, json!({ "kind": "throw" })), 200);
        assert_eq!(act(&host, json!({ "kind": "fill", "seat": 1, "choice": { "who": "easy" } })), 200);
        let mut now = view(&host);
        while now["now"]["phase"] == "machine" {
            now = host.view_after(&now);
        }
        assert_eq!(act(&host, json!({ "kind": "undo" })), 403, "{flags}");
    }
}

#[test]
fn a_table_of_machines_plays_one_roll_at_each_of_the_hosts_steps() {
    let folder = Folder::new();
    let (_server, host) =
        serve(&folder, "--share 127.0.0.1 --players greedy,greedy --rules dayakattai --seed 1");
    let step = json!({ "kind": "step" });
    assert_eq!(
        [act(&host.guests()[0], step.clone()), act(&host, step.clone()), act(&host, step)],
        [403, 200, 200]
    );
    let file = folder.json("games")["games"][0]["file"].clone();
    assert_eq!(folder.json(&format!("replay {file}"))["turns"].as_array().unwrap().len(), 2);
}

#[test]
fn the_host_deletes_a_game_that_is_open_or_damaged_but_not_one_that_another_program_has() {
    let folder = Folder::new();
    let (server, host) = serve(&folder, THREE);
    let (other, _) = serve(&folder, THREE);
    let delete = json!({ "ask": "delete", "game": host.game });
    let guest = host.guests().remove(0);
    assert_eq!(ask(server.port, &guest.key, &json!({ "ask": "host", "about": delete })).0, 403);
    let (status, answer) = other.ask_as_host(delete.clone());
    assert!(status == 400 && answer["error"].is_string(), "{answer}");
    assert_eq!([server.ask_as_host(delete.clone()).0, server.ask_as_host(delete).0], [200, 404]);
    assert_eq!(guest.ask(json!({ "ask": "view" })).0, 404);

    let left = folder.json("games")["games"].clone();
    assert_eq!(left.as_array().unwrap().len(), 1);
    let damaged = std::path::Path::new(left[0]["file"].as_str().unwrap()).with_file_name("1-1.toml");
    std::fs::write(&damaged, "[").unwrap();
    assert_eq!(server.ask_as_host(json!({ "ask": "delete", "game": "1-1" })).0, 200);
    assert!(!damaged.exists());
}

#[test]
fn a_seed_from_the_page_is_a_whole_number() {
    let folder = Folder::new();
    let (server, _) = serve(&folder, "");
    let start = |seed: &str| {
        let choices = json!([{ "who": "you" }, { "who": "easy" }]);
        let start =
            json!({ "from": "pick", "pick": { "rules": "bell" }, "seatChoices": choices, "seed": seed });
        server.ask_as_host(json!({ "ask": "start", "ticket": seed, "start": start })).0
    };
    assert_eq!([" 7 ", "", "-1", "7.5", "seven"].map(start), [200, 200, 400, 400, 400]);
}

#[test]
fn behind_a_proxy_links_lead_to_it_and_only_the_key_makes_a_host() {
    let folder = Folder::new();
    let (server, host) = serve(&folder, &format!("--players you,you --share --url {URL}"));
    let link = host.ask(json!({ "ask": "links" })).1[0]["url"].clone();
    assert!(link.as_str().unwrap().starts_with(&format!("{URL}/#/game/")), "{link}");
    let own = format!("127.0.0.1:{}", server.port);
    let key = server.host_key.as_str();
    let origin = "https://games.example:8443";
    for (path, name, origin, key, wanted) in [
        ("/api", "games.example:8443", origin, key, 200),
        ("/thayam/api", "Games.Example", origin, key, 200),
        ("/api", &own, origin, key, 200),
        ("/api", &own, origin, "none", 403),
        ("/api", "games.example", "https://games.example", key, 403),
        ("/api", "games.example", "http://games.example", key, 403),
        ("/api", "elsewhere.example", origin, key, 403),
    ] {
        let head = format!("POST {path} HTTP/1.1\r\nhost: {name}\r\norigin: {origin}\r\nthayam-key: {key}");
        assert_eq!(
            send(server.port, &head, r#"{"ask":"host","about":{"ask":"progress"}}"#).0,
            wanted,
            "{head}"
        );
    }
    folder.run(&format!("serve --no-open --url {URL}")).fails(2, "--share");
    folder.run("serve --no-open --share --url games.example").fails(2, "https://HOST");
}

#[test]
fn without_share_nothing_that_a_proxy_has_forwarded_is_answered() {
    let folder = Folder::new();
    let (server, _) = serve(&folder, "");
    let head = format!("GET / HTTP/1.1\r\nhost: 127.0.0.1:{}", server.port);
    assert_eq!(send(server.port, &head, "").0, 200);
    assert_eq!(send(server.port, &format!("{head}\r\nx-forwarded-for: 192.0.2.1"), "").0, 403);
}

#[cfg(unix)]
#[test]
fn guests_behind_a_proxy_leave_room_for_the_host() {
    let folder = Folder::new();
    let script =
        format!("ulimit -n 100; exec \"$THAYAM\" serve --players you,you --share --url {URL} \"$@\"");
    let server = Server::start(folder.shell(&["-c", &script, "sh"]));
    let host = server.game("flags", json!({ "from": "flags" }));
    let guest = host.guests().remove(0);
    // Of the 50 connections that there may be, guests get 40.
    let hold = |_| {
        let mut connection = TcpStream::connect(("127.0.0.1", server.port)).unwrap();
        write!(connection, "GET /icon.svg HTTP/1.1\r\nhost: games.example\r\n\r\n").unwrap();
        connection.read_exact(&mut [0]).unwrap();
        connection
    };
    let _held: Vec<TcpStream> = (0..60).map(hold).collect();
    assert_eq!([&guest, &host].map(|visitor| visitor.ask(json!({ "ask": "view" })).0), [429, 200]);
}
