//! Rules do as they say, and a slip in giving them is named for what it is.

use thayam::{Rules, Turn};

use crate::common::Folder;

fn turn(rules: &Rules, position: &str, hand: &str) -> Turn {
    rules.turn(rules.parse_position(position).unwrap(), rules.parse_hand(hand).unwrap()).unwrap()
}

/// The steps that each legal move leaves and reaches.
fn moves(rules: &Rules, position: &str, hand: &str) -> Vec<(usize, usize)> {
    let moves = rules.moves(&turn(rules, position, hand)).unwrap();
    moves.iter().map(|mv| (mv.from().number(), mv.to().number())).collect()
}

#[test]
fn where_seats_play_on_the_winner_hook_awards_each_place_in_turn() {
    let settings = ["script=first-home", "players.count=3", "players.pieces=2", "players.play_on=true"];
    let rules = Rules::load("default", &settings).unwrap();
    let bring_home = |position: &str| {
        let mut turn = turn(&rules, position, "1");
        let last = *rules.moves(&turn).unwrap().last().unwrap();
        rules.play(&mut turn, last).unwrap();
        turn
    };
    let first = bring_home("3,25/0,0/0,25:1");
    assert_eq!(first.outcome(), None);
    assert_eq!(rules.position_text(rules.end_turn(&first).unwrap().position()), "26,26+first/0,0/0,25:2");
    // The hook names the lowest seat with a piece home, which must not hide seat 3.
    let second = bring_home("26,26+first/0,0/0,25:3");
    let places: Vec<usize> = rules.places(second.position()).iter().map(|seat| seat.number()).collect();
    assert_eq!(places, [1, 3, 2]);
    assert!(second.outcome().is_some());
}

#[test]
fn own_pieces_share_join_squares_with_or_without_twins() {
    let joins = Rules::load("chowka-bhara", &["board.join=b2..b4 c4 d4..d2 c2"]).unwrap();
    let plain = Rules::load("chowka-bhara", &[]).unwrap();
    assert!(moves(&joins, "1,1,18,20+cut/1,1,1,1", "2").contains(&(18, 20)));
    assert!(!moves(&plain, "1,1,18,20+cut/1,1,1,1", "2").contains(&(18, 20)));
}

#[test]
fn playable_leaves_out_what_allow_forbids() {
    let most = include_str!("../../scripts/rules/most-throws.rhai");
    let closed = |steps: &str| {
        let hooks = most
            .replace("    for other", &format!("if move.to in {steps} {{ return \"closed\"; }} for other"));
        Rules::from_text("players.pieces = 2", Some(&hooks)).unwrap()
    };
    // From step 3, the 3 could only go to a closed step, with either piece.
    assert_eq!(moves(&closed("[6, 13]"), "1,10/0,0", "2,3"), [(1, 4), (10, 12)]);
    // Only forbidden moves would play both throws, so one throw is the most.
    assert_eq!(moves(&closed("[4, 6, 12, 13]"), "1,10/0,0", "2,3"), [(1, 3)]);
}

#[test]
fn the_story_announces_only_what_a_hook_adds() {
    let folder =
        Folder::with(&[("house.rhai", "fn after(move) { if move.to in [3, 26] { another_throw() } }")]);
    let rules = "--set script=house.rhai --set moves.throw_by_throw=true --set dice.cowries=4 --set dice.again=2 --no-table";
    let is_announced = |position: &str, throw: u8| {
        let run = folder
            .play(&format!("{rules} --position {position} --throws {throw}"), &format!("roll;move {throw}"));
        run.out.contains("a house rule gives another throw")
    };
    assert!(is_announced("2/0", 1));
    assert!(!is_announced("1/0", 2));
    assert!(!is_announced("25/0", 1));
}

#[test]
fn an_offer_that_a_rule_stops_gives_its_own_reason() {
    let folder = Folder::with(&[("house.rhai", "fn more_moves(position, turn) { offer(3, 0, 20) }")]);
    let run = folder.run("moves --set script=house.rhai --set players.pieces=2 --position 0,24/0,0 --hand 3");
    assert!(run.out.contains("enter") && !run.out.contains("overshoot"), "{}", run.out);
}

#[test]
fn a_key_with_no_effect_is_reported() {
    let idle = [
        "board.join=c5",
        "board.gate=9",
        "moves.gatti=true",
        "moves.twins=true",
        "players.play_on=true",
        "players.throw_for_partner=true --set players.count=4",
        "players.start=1,2",
        "moves.stacks=optional",
        "moves.stack_moves=half",
        "moves.entry_cuts=when-full",
        "dice.limit_loses=hand",
        "'dice.names={ 7 = \"ezhu\" }'",
    ];
    for setting in idle {
        Folder::new().run(&format!("check --set {setting}")).says("1 warning").says("has no effect");
    }
    Folder::new().run("moves --hand 1 --set moves.gatti=true").complains("`moves.gatti` has no effect");
    // What a bundled set has is not the user's doing.
    assert_eq!(Folder::new().run("rules bell --set players.pieces=1").err, "");
}

#[test]
fn a_key_that_has_an_effect_is_not_reported() {
    let folder = Folder::with(&[
        ("gate.rhai", "fn after(m) { if m.to == rules().gate { another_turn() } }"),
        ("join.toml", "extends = 'chowka-bhara'\nboard.join = 'b2..b4'"),
    ]);
    assert_eq!(folder.run("rules --set script=gate.rhai --set board.gate=9").err, "");
    assert_eq!(folder.run("rules join.toml").err, "");
}

#[test]
fn a_program_does_not_hide_the_rules_or_the_opponent_of_its_name() {
    let folder = Folder::with(&[
        ("ur", "#!/bin/sh\necho hello\n"),
        ("ludo", "name = 'Ours'"),
        ("easy", "#!/bin/sh\n"),
    ]);
    folder.write("pachisi", b"\x7fELF\xff\0");
    assert_eq!(folder.json("rules ur"), Folder::new().json("rules ur"));
    assert_eq!(folder.json("rules pachisi")["name"], "Pachisi");
    assert_eq!(folder.json("rules ludo")["name"], "Ours");
    folder.run("check easy --hand 1 --no-table").says("ok.");
}

#[test]
fn a_hook_that_keeps_every_game_from_ending_is_blamed_for_it() {
    let folder = Folder::with(&[("house.rhai", "fn allow(move) { \"ok\" }")]);
    for rules in ["chowka-bhara", "dayakattai"] {
        let run = folder.run(&format!("check house.rhai --rules {rules}"));
        run.fails(1, "never end under the hooks of house.rhai");
    }
}

#[test]
fn the_advice_names_the_cause() {
    let folder = Folder::with(&[
        ("comma.toml", "[dice]\ncowries = 4\nmouth_up = 0,4"),
        ("word.toml", "[moves]\nblocking = no"),
        ("ours.toml.txt", ""),
        ("mine.rhai.txt", ""),
    ]);
    folder.run("rules comma.toml").fails(1, "with a point");
    folder.run("rules --set dice.cowries=4 --set dice.mouth_up=0,4").fails(2, "a point, not a comma");
    folder.run("rules word.toml").fails(1, "help: write true or false");
    folder.run("rules ours.toml").complains("there is ours.toml.txt");
    folder.run("rules --set script=mine.rhai").complains("there is mine.rhai.txt");
    folder.run("arena mine.rhai greedy").complains("there is mine.rhai.txt");
}
