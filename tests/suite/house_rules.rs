//! Each house rule changes what happens.

use crate::common::{Folder, assert_near, ends, number};

/// Plays the same commands with and without a setting, and gives the two positions.
fn with_and_without(flags: &str, setting: &str, commands: &str) -> [String; 2] {
    [setting, ""].map(|setting| {
        Folder::new().play(&format!("{flags} {setting}"), &format!("{commands};position")).positions()[0]
            .to_owned()
    })
}

#[test]
fn each_key_changes_the_outcome() {
    let cases = [
        ("4/14", "moves.blocking=false", "roll 4 3;4", "8/14:1", "4/14:1"),
        ("4/14", "board.safe=e4", "roll 2;2", "6/14:1", "6/0:1"),
        ("4/14", "moves.compulsory=true", "roll 2;end", "4/14:1", "4/14:2"),
        ("4/14", "moves.cut_earns_turn=true", "roll 2;2;end", "6/0:1", "6/0:2"),
        ("4/14", "moves.start_on_board=true", "roll 2;2", "6/1:1", "6/0:1"),
        ("0/0", "moves.enter_with=[1,3]", "roll 3;3", "1/0:1", "0/0:1"),
        ("23/0", "moves.finish_with=[]", "roll 2;2", "26/0:1", "25/0:1"),
        ("25/0", "moves.finish_with=2", "roll 2;2", "26/0:1", "25/0:1"),
        ("0/0", "moves.lose_throws_before_entry=true", "roll 4 1 2;1;4;2", "3/0:1", "7/0:1"),
        ("15/0", "moves.until_cut=wait", "roll 3;3", "15/0:1", "18/0:1"),
        ("15/0", "moves.until_cut=lap", "roll 3;3", "2/0:1", "18/0:1"),
        ("14/7", "moves.until_cut=lap", "roll 1 3;1 3", "18+cut/0:1", "18/0:1"),
        ("3/0", "dice.again=[2]", "roll 2 3;2 3", "8/0:1", "3/0:1"),
        ("0,0/0,0", "moves.first_enter_with=[4]", "roll 4 1 2;4;home 1", "1,1/0,0:1", "0,1/0,0:1"),
        ("3,25/0,0", "moves.finish_together=true", "roll 1 2;c3 1", "3,25/0,0:1", "3,26/0,0:1"),
        ("2,4/0,0", "moves.share_only_safe=true", "roll 2;d1 2", "2,4/0,0:1", "4,4/0,0:1"),
        ("9,9/0,0", "moves.twins=true", "roll 4 2;join;4", "11=11/0,0:1", "9,13/0,0:1"),
    ];
    for (position, setting, commands, with, without) in cases {
        let pieces = position.split('/').next().unwrap().split(',').count();
        let flags = format!("--players you,you --set players.pieces={pieces} --position {position}");
        assert_eq!(
            with_and_without(&flags, &format!("--set {setting}"), commands),
            [with, without],
            "{setting}"
        );
    }
}

#[test]
fn a_custom_track_is_turned_for_each_seat() {
    let run = Folder::new()
        .play("--players you,you --set board.track=c1,e5,c3", "roll 1 2;1;end;roll 1 1 1 1 2;1 1 1 1");
    run.says("c5 → a1").says("a1 → c3").says("North wins!");
}

#[test]
fn three_repeat_throws_void_the_hand() {
    let flags = "--position 1/0 --throws 1,4,8,2";
    assert_eq!(with_and_without(flags, "--set script=void-hand", "roll;4"), ["1/0:1", "5/0:1"]);
    Folder::new()
        .play(&format!("{flags} --set script=void-hand"), "roll")
        .says("A house rule voids the hand");
    assert_eq!(
        with_and_without("--position 1/0 --throws 1,4,2", "--set script=void-hand", "roll;1 4 2")[0],
        "8/0:1"
    );
}

#[test]
fn only_twins_cut_twins_and_they_part_when_cut_or_at_the_centre() {
    let (folder, flags) =
        (Folder::new(), "--set players.pieces=2 --set moves.twins=true --set moves.compulsory=true");
    assert_eq!(ends(&folder, flags, "10=10/3=3", "2"), ["11=11/0,0"]);
    assert_eq!(ends(&folder, flags, "10=10/0,3", "3"), ["11=11/0,3"]);
    assert_eq!(ends(&folder, flags, "0,4/14=14", "2"), ["0,6/14=14"]);
    assert_eq!(ends(&folder, flags, "23=23/0,0", "4,1"), ["25,26/0,0"]);
    let moves = folder.json(&format!("moves {flags} --position 9,9/0,0 --hand 2"))["moves"].to_string();
    assert!(moves.contains(r#""join":true"#), "{moves}");
}

#[test]
fn partners_spare_each_other_and_win_together() {
    let flags = "--set players.count=4 --players you,you,you,you --position";
    let partners = "--set players.partners=true";
    assert_eq!(
        with_and_without(&format!("{flags} 4/0/14/0"), partners, "roll 2;2"),
        ["6/0/14/0:1", "6/0/0/0:1"]
    );
    let run = Folder::new().play(
        &format!("{flags} 25/0/25/0 {partners}"),
        "roll 1 2;1;end;r 2;e;r 2;e;r 2;e;position;r 2;e;roll 1 2;1",
    );
    assert_eq!(run.positions(), ["26/0/25/0:2"]);
    run.says("South and North win!");
}

fn odds(flags: &str) -> Vec<(f64, f64, bool)> {
    let throws = Folder::new().json(&format!("rules {flags}"))["throws"].clone();
    throws
        .as_array()
        .unwrap()
        .iter()
        .map(|face| (number(&face["value"]), number(&face["chance"]), face["again"] == true))
        .collect()
}

#[test]
fn dice_can_be_given_as_what_people_hold() {
    assert_eq!(odds("--set dice.cowries=4"), odds(""));
    let sixteenths = [
        (1, 2, true),
        (2, 3, false),
        (3, 4, false),
        (4, 3, false),
        (5, 2, true),
        (6, 1, true),
        (12, 1, true),
    ];
    assert_eq!(
        odds("dayakattai"),
        sixteenths.map(|(value, weight, again)| (f64::from(value), f64::from(weight) / 16.0, again))
    );
    let six = odds("chowka-bhara --set dice.cowries=6 --set dice.again=6,12");
    assert_eq!((six[2], six[6]), ((3.0, 20.0 / 64.0, false), (12.0, 1.0 / 64.0, true)));
    assert_near(odds("--set dice.cowries=4 --set dice.mouth_up=0.4")[4].1, 0.1296, 1e-12);
}

#[test]
fn a_new_size_brings_its_own_track_and_safe_squares() {
    let rules = Folder::new().json("rules --set board.size=7");
    assert_eq!(rules["safe"], serde_json::json!(["a4", "d1", "d4", "d7", "g4"]));
    assert_eq!(rules["track"].as_array().unwrap().len(), 49);
}

#[test]
fn files_extend_files_from_their_own_folder() {
    let folder = Folder::with(&[
        ("family/ours.toml", "extends = 'older/theirs.toml'\n[players]\npieces = 2"),
        ("family/older/theirs.toml", "extends = 'bell'\nscript = 'corners.rhai'"),
        ("family/older/corners.rhai", "fn safe(square) { square.safe || square.name == \"a1\" }"),
    ]);
    let rules = folder.json("rules family/ours.toml");
    assert_eq!(
        (&rules["name"], &rules["pieces"], &rules["safe"][0]),
        (&"Bell's Thaayam".into(), &2.into(), &"a1".into())
    );
}

#[test]
fn a_game_that_gets_stuck_is_drawn_and_says_why() {
    let folder = Folder::with(&[(
        "even.toml",
        "moves.enter_with = [2]\nmoves.finish_with = []\ndice.throws = [{ value = 2, weight = 1 }, { value = 3, weight = 1 }]",
    )]);
    folder
        .play("--rules even.toml --position 22/24", "roll 2;2;end")
        .says("draw: nobody can ever move again");
    folder
        .play("--set moves.until_cut=wait --position 7/14 --players you,you", "roll 2;2;end")
        .says("draw: nobody can ever cut");
}

#[test]
fn new_files_work_as_they_stand_and_overwrite_nothing() {
    let folder = Folder::new();
    for (kind, file) in [
        ("rules ours", "ours.toml"),
        ("opponent mine", "mine.rhai"),
        ("hooks extra", "extra.rhai"),
        ("rules copy --rules bell", "copy.toml"),
    ] {
        folder.run(&format!("new {kind}")).says(file);
        folder.run(&format!("check {file}")).says("ok.");
        folder.write(file, "precious");
        folder.run(&format!("new {kind}")).fails(1, "already exists");
        assert_eq!(folder.read(file), "precious");
    }
}
