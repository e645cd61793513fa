//! Solving, and the tables that it keeps.

use crate::common::{Folder, assert_near, number};

#[test]
fn the_solver_agrees_with_perfect_playing_itself() {
    let rule_sets = [
        "--set board.safe=c1,e2,b4,d1,e1 --set moves.finish_with=[]",
        "--set board.safe=c1,c5 --set moves.cut_earns_turn=true",
        "--set script=void-hand --set moves.compulsory=true",
        "--set script=no-revenge",
        "--set script=ladders --set moves.until_cut=wait",
        "--rules bell --set board.size=3 --set players.pieces=2",
        "--set board.size=3 --set script=catch-up",
    ];
    for flags in rule_sets {
        let folder = Folder::new();
        let solved = number(&folder.json(&format!("solve {flags}"))["first_player_wins"]);
        let second =
            number(&folder.json(&format!("hint {flags} --position {}", start(&folder, flags)))["win_chance"]);
        let played = folder.json(&format!("arena perfect perfect {flags} --games 30000 --seed 1"));
        // Both games of a round are the same game, so 15,000 are sampled, and this is 3.4 standard errors.
        assert_near(number(&played["first_player_wins"]), solved.midpoint(second), 0.014);
    }
}

/// The start, with seat 2 to move.
fn start(folder: &Folder, flags: &str) -> String {
    folder.play(&format!("{flags} --players you,you --first 2"), "position").positions()[0].into()
}

#[test]
fn a_stand_off_that_nobody_breaks_is_a_draw() {
    // Each throw is a 1. Whoever leaves safety first is cut, and so loses the race.
    let rules = "board.size = 3\nboard.track = ['b1', 'a2', 'c2', 'b2']\nboard.safe = ['b1', 'b3', 'b2']\ndice.throws = [{ value = 1, weight = 1 }]";
    let folder = Folder::with(&[("rules.toml", rules)]);
    let chance = |flags: &str| number(&folder.json(&format!("hint {flags}"))["win_chance"]);
    assert_eq!(chance("--position 4/1"), 1.0);
    assert_eq!(chance("--position 1/1"), 0.5);
    assert_eq!(folder.json("arena perfect perfect --games 2")["unfinished"], 2);
}

#[test]
fn what_cannot_be_solved_is_refused_with_its_size() {
    let folder = Folder::new();
    folder
        .run("solve --set players.pieces=4")
        .fails(1, "about 751,034,025 positions")
        .complains("limit is 4 GB");
    folder.run("solve --set players.count=3").fails(1, "two seats");
    folder.run("--opponent perfect --set players.pieces=2").fails(1, "thayam solve --set");
}

#[test]
fn a_table_is_cached_under_all_that_affects_play() {
    let folder = Folder::with(&[("house.rhai", "fn hand(throws) { throws }")]);
    let solve = |flags: &str| folder.json(&format!("solve {flags}"));
    assert_eq!((&solve("")["cached"], &solve("--set name=Other")["cached"]), (&false.into(), &true.into()));
    assert_eq!(solve("--set moves.blocking=false")["cached"], false);
    assert_eq!(solve("--set script=house.rhai")["cached"], false);
    folder.write("house.rhai", "fn hand(throws) { throws + [1] }");
    assert_eq!(solve("--set script=house.rhai")["cached"], false);
}

#[test]
fn a_stale_cut_or_damaged_table_is_rebuilt() {
    let folder = Folder::new();
    let first = folder.json("solve");
    let file = first["file"].as_str().unwrap();
    let sound = std::fs::read(file).unwrap();
    let stale =
        std::fs::read(folder.json("solve --set moves.blocking=false")["file"].as_str().unwrap()).unwrap();
    let mut damaged = sound.clone();
    damaged[sound.len() - 9] ^= 1;
    for bytes in [stale, sound[..sound.len() / 2].to_vec(), damaged, Vec::new()] {
        std::fs::write(file, bytes).unwrap();
        assert_eq!(folder.run("solve --json").complains("rebuilt").json(), first);
        assert_eq!(std::fs::read(file).unwrap(), sound);
    }
}

#[test]
fn a_table_is_the_same_on_any_number_of_threads() {
    let table = |threads: u32| {
        let folder = Folder::new();
        let solved =
            folder.json(&format!("solve --set board.size=3 --set players.pieces=3 --threads {threads}"));
        std::fs::read(solved["file"].as_str().unwrap()).unwrap()
    };
    assert!(table(1) == table(3));
}

#[test]
fn a_table_has_no_answer_for_another_games_position() {
    let table = thayam::Table::solve(&thayam::Rules::load("default", &[]).unwrap()).unwrap();
    for (setting, position) in
        [("players.count=4", "1/25/3/4:4"), ("players.pieces=2", "0,0/0,0"), ("board.size=7", "40/0")]
    {
        let other = thayam::Rules::load("default", &[setting]).unwrap();
        assert_eq!(table.win_chance(&other.parse_position(position).unwrap()), None);
    }
}

#[test]
fn results_say_whether_a_table_was_used() {
    let folder = Folder::new();
    assert_eq!(folder.json("arena expert random --games 2")["table"], true);
    assert_eq!(folder.json("arena expert random --games 2 --no-table")["table"], false);
}

#[test]
fn the_weights_can_be_fitted_again() {
    let fit =
        Folder::new().json("fit --rules chowka-bhara --set board.size=3 --set players.pieces=2 --games 300");
    assert!(number(&fit["after"]) < 0.8 * number(&fit["before"]), "{fit}");
}
