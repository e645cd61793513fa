//! Boards of other shapes.

use serde_json::json;

use crate::common::{Folder, ends};

const STRIP: &str = "board = { size = [4, 2], track = 'a1..d1 d2' }\n";

#[test]
fn other_tracks_are_turned_mirrored_or_given() {
    for (others, north) in [
        ("turned", ["d2", "c2", "b2", "a2", "a1"]),
        ("mirrored", ["a2", "b2", "c2", "d2", "d1"]),
        ("mirrored-sideways", ["d1", "c1", "b1", "a1", "a2"]),
        ("same", ["a1", "b1", "c1", "d1", "d2"]),
        ("'b2..d2 d1 c1'", ["b2", "c2", "d2", "d1", "c1"]),
    ] {
        let rules =
            Folder::with(&[("rules.toml", STRIP)]).json(&format!("rules --set board.other_tracks={others}"));
        assert_eq!(rules["tracks"][1], json!(north), "{others}");
    }
}

#[test]
fn a_track_means_the_same_however_it_is_written() {
    let expected = Folder::with(&[("rules.toml", STRIP)]).json("rules");
    for track in [
        "['a1..d1', 'd2']",
        "['a1', 'b1', 'c1', 'd1', 'd2']",
        "' A1 .. D1, d2 '",
        "'''\r\na1..c1\r\n\td1..d2\r\n'''",
    ] {
        let folder = Folder::with(&[("rules.toml", &format!("[board]\nsize = [4, 2]\ntrack = {track}"))]);
        assert_eq!(folder.json("rules"), expected, "{track}");
    }
}

#[test]
fn the_largest_board_is_played() {
    let rules = "board = { size = 25, track = 'a1..y1 y2..a2 a3..y3 y4..a4 a5..t5', other_tracks = 'same' }
        players = { count = 4, pieces = 12 }
        moves.blocking = false";
    let folder = Folder::with(&[("rules.toml", rules)]);
    assert_eq!(folder.json("rules")["track"].as_array().unwrap().len(), 120);
    let home = ["121"; 11].join(",");
    let position = format!("118,{home}/119,{home}/0,{home}/0,{home}");
    assert_eq!(folder.json(&format!("hint --position {position} --hand 1,1,1"))["win_chance"], 1.0);
}

#[test]
fn a_square_that_is_two_steps_is_named_by_its_step() {
    let (folder, flags) = (Folder::new(), "--rules pachisi --set players.pieces=2 --position 8,76/0,0");
    folder.play(flags, "roll 3;j1 3").says("say which: `move j1@8 3` or `move j1@76 3`");
    folder.play(flags, "roll 3;j2@8 3").says("step 8 of your track is j1, not `j2`");
    for (typed, position) in [("move j1@8 3", "11,76/0,0:1"), ("@76 3", "8,79/0,0:1")] {
        assert_eq!(folder.position_after(flags, &format!("roll 3;{typed}")), position);
    }
    folder
        .play(flags, "eval [rules().step(1, \"j1\"), rules().steps(1, \"j1\"), rules().gate, rules().size]")
        .says("[8, [8, 76], 76, 19]");
}

#[test]
fn a_castle_and_an_own_piece_say_why_they_are_in_the_way() {
    let folder = Folder::new();
    let play = |position: &str| {
        folder.play(&format!("--rules ur --set players.pieces=2 --position {position}"), "roll 2")
    };
    play("6,16/0,8").says("a 2 lands on d2, a castle that the machine's piece holds");
    folder
        .play("--rules ur --set players.pieces=2 --position 0,2/0,0", "roll 2;home 2")
        .says("own piece on c1, and no square may be shared");
    folder
        .run("moves --rules ur --set players.pieces=1 --position 8/8 --hand 1")
        .fails(2, "d2, which is a castle");
}

#[test]
fn a_piece_that_enters_by_its_throw_can_be_blocked() {
    let flags = "--set moves.enter_on_throw=true --set moves.enter_with=1,2,3";
    assert_eq!(ends(&Folder::new(), flags, "0/10", "3"), ["0/10"]);
    assert_eq!(ends(&Folder::new(), flags, "0/10", "2"), ["0/10", "2/0"]);
}

#[test]
fn pieces_can_begin_a_game_on_the_track() {
    let flags = "--set players.pieces=3 --set players.start=2,7";
    assert_eq!(Folder::new().position_after(flags, "board"), "0,2,7/0,2,7:1");
    Folder::new().run("rules --set players.pieces=2 --set players.start=2,10").fails(2, "both stand on d1");
}

#[test]
fn pieces_that_bar_their_own_way_for_good_make_a_draw() {
    let rules = "board.track = 'c2 c1 b1 c1 c2 c3'\nplayers.pieces = 3\nmoves = { never_share = true, finish_with = [] }
        dice.throws = [{ value = 0, weight = 1 }, { value = 1, weight = 1 }]";
    let played = Folder::with(&[("rules.toml", rules)]).json("arena random random --games 10 --seed 1");
    assert!(played["unfinished"] == 0 && played["draws"] != 0, "{played}");
}

#[test]
fn a_plain_board_may_keep_a_safe_square_on_no_track() {
    let folder = Folder::with(&[("ours.toml", "[board]\ntrack = 'c1..e1 c3'\nsafe = ['c1', 'b2']")]);
    folder.run("check ours.toml").says("1 warning.").says("ours.toml:3:15: b2 is on no track");
}

#[test]
fn boards_are_drawn_with_each_seats_way() {
    let drawing = |rules: &str| {
        let out = Folder::new().run(&format!("rules {rules}")).out;
        out.split("\n 1. ").next().unwrap().to_owned()
    };
    insta::assert_snapshot!(["ur", "pachisi"].map(drawing).concat());
}
