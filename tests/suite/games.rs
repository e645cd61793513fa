//! Every tool, on the bundled games that have other boards and turns.

use crate::common::{Folder, LARGEST, OTHER_GAMES, assert_near, ends, number, project};

#[test]
fn each_is_short() {
    let lines = |path: &str| {
        let text = std::fs::read_to_string(project(path)).unwrap();
        text.lines().take_while(|line| !line.starts_with("[[example]]")).count()
    };
    for rules in OTHER_GAMES {
        assert!(lines(&format!("variants/{rules}.toml")) <= 32, "{rules}");
    }
    for script in ["bounce", "most-throws", "must-cut", "cut-one"] {
        assert!(lines(&format!("scripts/rules/{script}.rhai")) <= 15, "{script}");
    }
}

#[test]
fn each_is_played_saved_replayed_and_reviewed() {
    for rules in OTHER_GAMES {
        let folder = Folder::new();
        let flags = format!("--rules {rules} --set players.pieces=2");
        let played =
            folder.json(&format!("arena expert cautious {flags} --games 2 --seed 1 --save all --no-table"));
        assert_eq!((&played["unfinished"], &played["draws"]), (&0.into(), &0.into()), "{rules}");
        let save = played["saved"][0].as_str().unwrap();
        assert_eq!(folder.json(&format!("replay {save}"))["status"], "won");
        for seat in folder.json(&format!("review {save} --no-table"))["seats"].as_array().unwrap() {
            let sum = number(&seat["start"]) + number(&seat["luck"]) + number(&seat["skill"]);
            assert_near(sum, number(&seat["result"]), 1e-9);
        }
    }
}

#[test]
fn expert_beats_random_at_each() {
    for rules in OTHER_GAMES {
        let played = Folder::new().json(&format!("arena expert random --rules {rules} --games 40 --seed 1"));
        assert!(number(&played["players"][0]["interval"][0]) > 0.5, "{rules}: {played}");
    }
}

#[test]
fn each_fits_eighty_columns() {
    for rules in OTHER_GAMES {
        let seats = if rules == "ur" { 2 } else { 4 };
        let run =
            Folder::new().play(&format!("--rules {rules} --set players.count={seats}"), "rules;track 2");
        let widest = run.out.lines().max_by_key(|line| line.chars().count()).unwrap();
        assert!(widest.chars().count() <= 80, "{widest}");
    }
}

#[test]
fn an_exact_grade_at_ur_agrees_with_a_match() {
    let folder =
        Folder::with(&[("largest.rhai", &LARGEST.replace("m.value > best.value", "m.from > best.from"))]);
    let flags = "--rules ur --set players.pieces=2";
    let grade = folder.json(&format!("grade largest.rhai {flags}"));
    let played = folder.json(&format!("arena largest.rhai perfect {flags} --games 20000 --seed 1"));
    assert_eq!(grade["exact"], true);
    assert!(number(&grade["win_chance"]) < 0.49);
    assert_near(number(&grade["win_chance"]), number(&played["players"][0]["win_rate"]), 0.012);
}

#[test]
fn ludo_with_one_piece_leaves_no_choice_to_grade_or_study() {
    let (folder, flags) = (Folder::new(), "--rules ludo --set players.pieces=1");
    assert_near(number(&folder.json(&format!("grade greedy {flags}"))["win_chance"]), 0.5, 1e-6);
    let study = folder.json(&format!("study {flags} --games 200 --seed 1"));
    assert_near(number(&study["first_player_wins"]), 0.519_052, 1e-6);
}

#[test]
fn a_gatti_bonds_cuts_and_bars_the_way() {
    let (folder, flags) = (Folder::new(), "--rules chowka-gatti --set players.pieces=2");
    let after =
        |position: &str, commands| folder.position_after(&format!("{flags} --position {position}"), commands);
    assert_eq!(after("17,18/1,1", "roll 1;b2 1;join"), "18=18+cut/1,1:1");
    // North's step 23 is South's 19.
    assert_eq!(after("18=18/1,23", "roll 2;2"), "19=19+cut/1,1+cut:1");
    assert_eq!(ends(&folder, flags, "18=18/1,1", "3"), ["18=18+cut/1,1"]);
    assert_eq!(ends(&folder, flags, "18,26/23=23", "1"), ["19,26+cut/23=23+cut"]);
    folder
        .play(&format!("{flags} --position 18,26/23=23"), "roll 2;2")
        .says("cannot pass the machine's gatti on b4");
}

#[test]
fn on_the_cross_a_side_that_has_not_cut_goes_round_again() {
    let (folder, flags) = (Folder::new(), "--rules dayam-cross --set players.pieces=1");
    assert_eq!(ends(&folder, flags, "57/0", "3"), ["8/0"]);
    assert_eq!(ends(&folder, flags, "57+cut/0", "3"), ["60+cut/0"]);
}

#[test]
fn a_new_bundled_name_hides_no_file() {
    let folder = Folder::with(&[
        ("ludo.toml", "name = 'Ours'"),
        ("child.toml", "extends = 'ludo'"),
        ("ur.toml", "extends = 'ur'\nplayers.pieces = 3"),
        ("bell.toml", "name = 'Not Bell'"),
        ("bounce.rhai", LARGEST),
    ]);
    assert_eq!(folder.json("rules ludo")["name"], "Ours");
    assert_eq!(folder.json("rules child.toml")["name"], "Ours");
    folder.run("rules ludo").says("from ludo.toml").says("ludo Ludo: 15×15");
    let ur = folder.json("rules ur");
    assert_eq!((&ur["files"], &ur["pieces"]), (&8.into(), &3.into()));
    assert_eq!(folder.json("rules bell")["name"], "Bell's Thaayam");
    folder.run("check bounce").says("It played sample games");
}
