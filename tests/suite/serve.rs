//! The server's guards. `page/tests/` has the page itself, in a browser.

use serde_json::{Value, json};

use crate::client::{Server, Visitor, ask, send, the_obvious};
use crate::common::Folder;

const SEED: &str = "987654321987654321";
const FAMILY: &str = "--share 127.0.0.1 --players you,you --rules chowka-bhara --set players.pieces=2";

fn serve(folder: &Folder, flags: &str) -> Server {
    Server::start(folder.command(&format!("serve {flags}")))
}

fn opening(server: &Server) -> Visitor {
    server.game("flags", json!({ "from": "flags" }))
}

fn view(visitor: &Visitor) -> Value {
    visitor.view_after(&Value::Null)
}

fn act(visitor: &Visitor, action: Value) -> u16 {
    visitor.act_on(&view(visitor), action).0
}

fn kind(kind: &str) -> Value {
    json!({ "kind": kind })
}

#[test]
fn it_answers_only_its_own_page_under_its_own_name() {
    let folder = Folder::new();
    let server = serve(&folder, "");
    let (port, words) = (server.port, r#"{"ask":"words"}"#);
    let (status, page) = send(port, &format!("GET / HTTP/1.1\r\nhost: localhost:{port}"), "");
    assert!(
        status == 200 && page.contains("default-src 'none'; script-src 'self'") && !page.contains("http://")
    );
    for (head, wanted) in [
        (format!("GET / HTTP/1.1\r\nhost: elsewhere.example:{port}"), 403),
        ("GET / HTTP/1.1\r\nhost: 127.0.0.1:1".into(), 403),
        ("GET / HTTP/1.1\r\nhost: 127.0.0.1".into(), 403),
        (format!("GET / HTTP/1.1\r\nhost: someone@127.0.0.1:{port}"), 403),
        (format!("GET / HTTP/1.1\r\nhost: LocalHost:{port}"), 200),
        (format!("GET /../Cargo.toml HTTP/1.1\r\nhost: 127.0.0.1:{port}"), 404),
        (format!("POST /api HTTP/1.1\r\nhost: 127.0.0.1:{port}"), 403),
        (
            format!(
                "POST /api HTTP/1.1\r\nhost: 127.0.0.1:{port}\r\nthayam-key: x\r\norigin: http://elsewhere.example"
            ),
            403,
        ),
        (format!("POST /api HTTP/1.1\r\nhost: 127.0.0.1:{port}\r\nthayam-key: x\r\norigin: null"), 403),
        (
            format!(
                "POST /api HTTP/1.1\r\nhost: 127.0.0.1:{port}\r\nthayam-key: x\r\norigin: http://127.0.0.1:{port}"
            ),
            200,
        ),
    ] {
        assert_eq!(send(port, &head, words).0, wanted, "{head}");
    }
    assert_eq!(ask(port, "x", &json!({ "ask": "no such thing" })).0, 400);
    folder.run(&format!("serve --no-open --port {port}")).fails(1, "choose another port");
    folder.run("serve --no-open --players you").fails(2, "--players names 1 player");
}

#[test]
fn a_link_moves_only_its_own_seat_in_its_own_game() {
    let folder = Folder::new();
    let server = serve(&folder, &format!("{FAMILY} --throws 2"));
    let host = opening(&server);
    let [first, second, watcher] = &host.guests()[..] else { panic!() };
    let another = server.game("another", json!({ "from": "flags" }));
    assert_eq!([second, watcher].map(|guest| act(guest, kind("throw"))), [403; 2]);
    assert_eq!([second, watcher].map(|guest| act(guest, kind("resign"))), [403; 2]);
    assert_eq!(Visitor { key: first.key.clone(), ..another }.ask(json!({ "ask": "view" })).0, 403);
    assert_eq!(Visitor { key: "none".into(), ..host.clone() }.ask(json!({ "ask": "view" })).0, 403);
    assert_eq!(first.ask(json!({ "ask": "links" })).0, 403);
    for about in
        [json!({ "ask": "offer" }), json!({ "ask": "work", "kind": "learn", "draft": {}, "original": "ur" })]
    {
        assert_eq!(ask(server.port, &first.key, &json!({ "ask": "host", "about": about })).0, 403);
    }
    assert!(matches!(first.ask(json!({ "ask": "view", "more": "x".repeat(5_000) })).0, 413 | 0));
    assert_eq!(view(watcher)["length"], 0);
    assert_eq!(act(first, kind("throw")), 200);
    assert_eq!(view(watcher)["now"]["hand"][0]["word"], "2");
}

#[test]
fn a_repeated_request_changes_nothing_even_after_a_restart() {
    let folder = Folder::new();
    let server = serve(&folder, &format!("{FAMILY} --throws 1,2,3,2"));
    let guest = opening(&server).guests().remove(0);
    assert_eq!(opening(&server).game, guest.game);
    let before = view(&guest);
    let statuses = std::thread::scope(|scope| {
        [(); 4]
            .map(|()| scope.spawn(|| guest.act_on(&before, kind("throw")).0))
            .map(|asking| asking.join().unwrap())
    });
    assert_eq!(statuses.iter().filter(|&&status| status == 200).count(), 1, "{statuses:?}");
    let thrown = view(&guest);
    assert_eq!(act(&guest, json!({ "kind": "choose", "index": 99 })), 400);
    drop(server);
    let server = serve(&folder, FAMILY);
    let guest = Visitor { port: server.port, ..guest };
    assert_eq!(guest.act_on(&thrown, the_obvious(&thrown)).0, 409);
    assert_eq!(view(&guest)["now"], thrown["now"]);
}

#[test]
fn no_guest_learns_the_seed_before_the_end() {
    let folder = Folder::new();
    let server = serve(&folder, &format!("{FAMILY} --seed {SEED}"));
    let guests = opening(&server).guests();
    for step in 0.. {
        let now = view(&guests[0]);
        if now["now"]["phase"] == "over" {
            break;
        }
        let mover = &guests[now["now"]["mover"].as_u64().unwrap() as usize - 1];
        let [hint, review, save] =
            ["hint", "review", "save"].map(|what| (step < 12).then(|| mover.ask(json!({ "ask": what }))));
        assert!([review, save].into_iter().flatten().all(|(status, _)| status == 403));
        let (status, answer) = mover.act_on(&now, the_obvious(&now));
        assert!(status == 200 && !format!("{now}{hint:?}{answer}").contains(SEED));
    }
    assert!(guests[2].ask(json!({ "ask": "save" })).1["text"].as_str().unwrap().contains(SEED));
    assert_eq!([0, 1].map(|seat| act(&guests[seat], kind("undo"))), [403; 2]);
    assert_eq!(guests[1].ask(json!({ "ask": "review" })).0, 200);
}

#[test]
fn a_seat_that_throws_for_its_partner_cannot_resign_for_it() {
    let folder = Folder::new();
    let flags = "--share 127.0.0.1 --set players.count=4 --set players.partners=true \
                 --set players.throw_for_partner=true --players you,you,you,you --position 26/0/3/0:1";
    let server = serve(&folder, flags);
    let guests = opening(&server).guests();
    assert_eq!([0, 1, 2].map(|seat| view(&guests[seat])["mayAct"] == true), [true, false, true]);
    assert_eq!([0, 2].map(|seat| view(&guests[seat])["mayResign"].clone()), [json!([]), json!([3])]);
    assert_eq!([0, 2].map(|seat| act(&guests[seat], kind("resign"))), [403, 200]);
}

#[test]
fn a_machines_moves_are_shown_before_the_next_machine_has_thought() {
    let slow = "fn choose(turn) { loop { turn.position.rollout(1000); } }";
    let folder = Folder::with(&[("slow.rhai", slow)]);
    let server =
        serve(&folder, "--rules chowka-bhara --set players.count=3 --players greedy,slow.rhai,you --seed 1");
    let host = opening(&server);
    let mut now = view(&host);
    while now["length"] == 0 {
        now = host.view_after(&now);
    }
    assert!(now["now"]["notices"]["error"].is_null(), "{now}");
}

#[test]
fn the_lesson_has_a_room_of_its_own_with_no_file_and_no_guests() {
    let folder = Folder::new();
    let server = serve(&folder, FAMILY);
    let host = opening(&server);
    let game = server.ask_as_host(json!({ "ask": "lesson" })).1["game"].as_str().unwrap().into();
    let learner = Visitor { game, ..host.clone() };
    assert_eq!([act(&learner, kind("throw")), act(&learner, kind("back"))], [200, 400]);
    assert_eq!(view(&learner)["mayResign"], json!([]));
    assert_eq!(learner.ask(json!({ "ask": "links" })).0, 400);
    assert!(view(&host)["now"]["notices"]["exercise"].is_null());
    assert_eq!(folder.json("games")["games"].as_array().unwrap().len(), 1);
}

#[test]
fn a_game_that_has_guests_is_not_practised() {
    let folder = Folder::new();
    let server = serve(&folder, "--share 127.0.0.1 --players you,you --position 4/14 --throws 2");
    let host = opening(&server);
    assert_eq!(["throw", "end", "resign"].map(|action| act(&host, kind(action))), [200; 3]);
    let may_practise = || host.ask(json!({ "ask": "review" })).1["mayPractise"].clone();
    assert_eq!(may_practise(), true);
    host.guests();
    assert_eq!(may_practise(), false);
    assert_eq!(act(&host, kind("practise")), 400);
}

#[test]
fn undo_stops_at_a_throw_unless_one_person_plays_alone() {
    let folder = Folder::new();
    let server = serve(&folder, &format!("{FAMILY} --throws 2,3"));
    let guests = opening(&server).guests();
    let choose = json!({ "kind": "choose", "index": 0 });
    assert_eq!(
        [kind("throw"), kind("undo"), choose.clone()].map(|action| act(&guests[0], action)),
        [200, 403, 200]
    );
    assert_eq!([&guests[1], &guests[0], &guests[0]].map(|guest| act(guest, kind("undo"))), [403, 200, 403]);
    assert_eq!(
        (act(&guests[0], choose), act(&guests[1], kind("throw")), act(&guests[0], kind("undo"))),
        (200, 200, 403)
    );

    let server = serve(&folder, "--opponent greedy --throws 2,3");
    let alone = opening(&server);
    let (_, answer) = alone.act_on(&view(&alone), kind("throw"));
    let mut latest = answer["view"].clone();
    while latest["now"]["phase"] == "machine" {
        latest = alone.view_after(&latest);
    }
    assert_eq!((act(&alone, kind("undo")), &view(&alone)["length"]), (200, &0.into()));
}

#[test]
fn text_from_the_page_reaches_no_file_and_starts_no_program() {
    let script = "fn score(position) { hush() } fn safe(square) { true }";
    let folder =
        Folder::with(&[("secret.toml", "name = 'hush'"), ("secret.rhai", script), ("easy.rhai", script)]);
    let server = serve(&folder, "");
    let import = "import \"secret\" as secret; fn score(position) { 0 } fn safe(square) { false }";
    for draft in [
        json!({ "rules": "extends = 'secret.toml'" }),
        json!({ "rules": format!("extends = {:?}", folder.path("secret.toml")) }),
        json!({ "rules": "script = 'secret.rhai'" }),
        json!({ "hooks": import }),
    ] {
        let (_, checked) = server.ask_as_host(
            json!({ "ask": "check", "draft": draft, "original": "default", "by_playing": true }),
        );
        assert!(checked["board"].is_null() && !checked.to_string().contains("hush"), "{checked}");
    }
    for (rules, who) in [
        ("secret.toml", "easy"),
        ("ur", "secret.rhai"),
        ("ur", "exec:touch ran"),
        ("ur", "0"),
        ("ur", "draft"),
    ] {
        let pick = json!({ "rules": rules, "draft": { "opponent": import } });
        let start =
            json!({ "from": "pick", "pick": pick, "seatChoices": [{ "who": "you" }, { "who": who }] });
        assert_eq!(
            server.ask_as_host(json!({ "ask": "start", "ticket": who, "start": start })).0,
            400,
            "{who}"
        );
    }
    folder.play("", "roll;save game.toml");
    let stray = Visitor { port: server.port, game: "../../../game".into(), key: "none".into() };
    assert!(stray.ask(json!({ "ask": "view" })).0 == 404 && !folder.path("ran").exists());
}

#[test]
fn a_slow_script_and_a_silent_client_hold_up_no_other_game() {
    let slow = "fn choose(turn) { loop { turn.position.rollout(1000); } }";
    let folder = Folder::with(&[("slow.rhai", slow)]);
    let server = serve(&folder, "--rules chowka-bhara --players slow.rhai,you");
    let _silent = std::net::TcpStream::connect(("127.0.0.1", server.port)).unwrap();
    let stalled = opening(&server);
    let people = json!([{ "who": "you" }, { "who": "you" }]);
    let other =
        server.game("other", json!({ "from": "pick", "pick": { "rules": "bell" }, "seatChoices": people }));
    assert_eq!(act(&other, kind("throw")), 200);
    assert_eq!(view(&stalled)["length"], 0);
}

#[test]
fn a_machine_that_fails_waits_for_the_host() {
    let folder = Folder::with(&[("bad.rhai", "fn choose(turn) { throw \"oops\"; }")]);
    let server = serve(&folder, "--share 127.0.0.1 --rules chowka-bhara --players bad.rhai,you");
    let host = opening(&server);
    let (guest, mut now) = (host.guests().remove(0), view(&host));
    while now["now"]["notices"]["error"].is_null() {
        now = host.view_after(&now);
    }
    assert_eq!(now["now"]["notices"]["error"], "bad.rhai:1:19: oops");
    assert_eq!((act(&guest, kind("forfeit")), act(&host, kind("forfeit"))), (403, 200));
    assert_eq!(view(&guest)["now"]["winners"], json!([2]));
}

#[test]
fn every_offered_game_is_drawn_for_each_seating_that_it_allows() {
    let folder = Folder::new();
    let server = serve(&folder, "");
    for game in server.ask_as_host(json!({ "ask": "offer" })).1["games"].as_array().unwrap() {
        let (status, board) =
            server.ask_as_host(json!({ "ask": "board", "pick": { "rules": game["key"], "seats": 4 } }));
        let rules = folder.run(&format!("rules --rules {} --set players.count=4 --json", game["key"]));
        assert_eq!(status == 200, rules.code == 0, "{board}");
        assert!(status != 200 || board["seats"][3]["track"] == rules.json()["tracks"][3]);
    }
}

#[test]
fn perfect_asks_for_the_table_of_the_game_that_was_picked() {
    let folder = Folder::new();
    let server = serve(&folder, "--opponent perfect --set board.size=3");
    let choices = json!([{ "who": "you" }, { "who": "0" }]);
    let start = json!({ "from": "pick", "pick": { "rules": "chowka-bhara" }, "seatChoices": choices });
    let (status, answer) = server.ask_as_host(json!({ "ask": "start", "ticket": "t", "start": start }));
    assert!(status == 400 && answer.to_string().contains("thayam solve --rules chowka-bhara\""), "{answer}");
}

#[cfg(unix)]
#[test]
fn games_are_saved_however_many_connect_under_a_low_limit_on_open_files() {
    use std::io::{BufRead, BufReader, Write};

    let folder = Folder::new();
    let script = "ulimit -n 64; exec \"$THAYAM\" serve --players you,you --rules ur \"$@\"";
    let server = Server::start(folder.shell(&["-c", script, "sh"]));
    let host = opening(&server);
    let action =
        json!({ "ask": "act", "action": kind("throw"), "version": view(&host)["version"], "tutor": false });
    let body = json!({ "ask": "game", "game": host.game, "about": action }).to_string();

    let connect = || std::net::TcpStream::connect(("127.0.0.1", server.port)).unwrap();
    let mut player = connect();
    let _idle: Vec<_> = (0..80).map(|_| connect()).collect();
    let head = format!("POST /api HTTP/1.1\r\nhost: 127.0.0.1:{}\r\nthayam-key: none", server.port);
    write!(player, "{head}\r\ncontent-length: {}\r\n\r\n{body}", body.len()).unwrap();
    assert_eq!(BufReader::new(player).lines().next().unwrap().unwrap(), "HTTP/1.1 200 OK");
    let file = folder.json("games")["games"][0]["file"].clone();
    assert_eq!(folder.json(&format!("replay {file}"))["turns"].as_array().unwrap().len(), 1);
}

#[test]
fn hooks_fill_an_empty_script_and_rules_that_do_not_parse_are_downloaded_as_they_are() {
    let folder = Folder::new();
    let server = serve(&folder, "--no-table");
    let draft = |rules: &str| json!({ "rules": rules, "hooks": "fn safe(square) { false }" });
    let file = |rules: &str| {
        server.ask_as_host(json!({ "ask": "rules-file", "draft": draft(rules) })).1["text"].clone()
    };
    let broken = "script = \"hooks.rhai\"\n[board\n";
    assert_eq!(file(broken), broken);

    let empty = "script = \"\"\n";
    assert_eq!(file(empty), "script = \"hooks.rhai\"\n");
    let check = json!({ "ask": "check", "draft": draft(empty), "original": "default", "by_playing": false });
    let (_, checked) = server.ask_as_host(check);
    assert!(
        !checked["board"].is_null() && !checked["problems"].to_string().contains("rules.toml"),
        "{checked}"
    );
}

#[test]
fn hooks_are_played_beside_those_of_the_game_that_a_draft_extends() {
    let folder = Folder::new();
    let server = serve(&folder, "--no-table");
    let draft = |rules: &str| json!({ "rules": rules, "hooks": "fn allow(move) { move.to != 30 }" });
    let check = |rules: &str| {
        let ask =
            json!({ "ask": "check", "draft": draft(rules), "original": "parchis", "by_playing": false });
        server.ask_as_host(ask).1.to_string()
    };
    let (_, file) = server.ask_as_host(json!({ "ask": "rules-file", "draft": draft("extends = 'parchis'") }));
    assert!(file["text"].as_str().unwrap().contains(r#"["parchis", "hooks.rhai"]"#), "{file}");
    assert!(check("extends = 'parchis'").contains("A 5 must enter a piece"));
    assert!(check("extends = 'parchis'\nscript = 'ladders'").contains("replaces the hooks"));
    assert!(check("script = ['ladders', 'ladders']").contains("listed twice"));
}

#[test]
fn a_restart_remembers_which_games_have_guests() {
    let folder = Folder::new();
    let server = serve(&folder, FAMILY);
    let hosts = ["invited", "alone"].map(|ticket| server.game(ticket, json!({ "from": "flags" })));
    hosts[0].guests();
    drop(server);

    let server = serve(&folder, FAMILY);
    let has_guests = hosts.map(|host| view(&Visitor { port: server.port, ..host })["hasGuests"].clone());
    assert_eq!(has_guests, [true, false]);
}
