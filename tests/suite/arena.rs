//! Matches.

use crate::common::{Folder, assert_near, number};

#[test]
fn a_seed_gives_one_result_on_any_number_of_threads() {
    let folder = Folder::with(&[(
        "dicey.rhai",
        "fn choose(turn) { if random() < 0.002 { throw 1 } pick(turn.moves) }",
    )]);
    for flags in ["dicey.rhai hunter", "dicey.rhai random greedy cautious --set players.count=3"] {
        let on =
            |threads| folder.run(&format!("arena {flags} --games 601 --seed 7 --threads {threads} --json"));
        let one = on(1);
        assert_eq!(one.json()["games"], 601);
        assert!(number(&one.json()["players"][0]["forfeits"]) > 0.0);
        assert_eq!(on(5), one);
    }
}

#[test]
fn seats_and_dice_rotate_so_that_copies_score_alike() {
    for (seats, entrants) in
        [(2, "greedy greedy"), (3, "greedy greedy greedy"), (4, "greedy greedy"), (2, "greedy greedy greedy")]
    {
        let result = Folder::new().json(&format!(
            "arena {entrants} --games 60 --set players.count={seats} --set board.safe=c1,d1 --seed 1"
        ));
        let players = result["players"].as_array().unwrap();
        let even = 1.0 / f64::from(seats).min(players.len() as f64);
        players.iter().for_each(|player| assert_near(number(&player["win_rate"]), even, 1e-12));
    }
}

#[test]
fn the_verdict_tells_a_real_difference_from_luck() {
    let folder = Folder::new();
    folder
        .run("arena random perfect --games 3000 --seed 1")
        .says("perfect is stronger than random: the difference is real");
    folder.run("arena random random --games 200 --seed 1").says("could be luck");
}

#[test]
fn random_play_matches_the_hard_wired_baseline() {
    // `benches/baselines/playout.c` gives these over two million games.
    let result = Folder::new().json("arena random random --games 400000 --seed 1");
    assert_near(number(&result["mean_turns"]), 22.276, 0.1);
    assert_near(number(&result["first_player_wins"]), 0.5245, 0.004);
}

#[test]
fn a_script_that_fails_game_after_game_stops_the_match() {
    let folder = Folder::with(&[("bad.rhai", "fn choose(turn) { 0 }")]);
    let run = folder.run("arena bad.rhai random --games 100000 --seed 1 --json");
    let result = run.fails(1, "bad.rhai:1:4").json();
    assert!(number(&result["games"]) < 30.0 && result["stopped_early"] == true, "{result}");
    assert!(
        number(&result["players"][0]["forfeits"]) >= 10.0 && result["players"][1]["wins"] == result["games"],
        "{result}"
    );
    let table =
        folder.run("arena bad.rhai random greedy --set players.count=3 --games 6 --seed 1 --json").json();
    assert_eq!((&table["players"][0]["wins"], &table["players"][0]["win_rate"]), (&0.into(), &0.0.into()));
    assert_near(
        number(&table["players"][1]["win_rate"]) + number(&table["players"][2]["win_rate"]),
        1.0,
        1e-12,
    );
}

#[test]
fn scripts_that_never_move_cannot_hang_it() {
    let result =
        Folder::with(&[("idle.rhai", "fn choose(turn) { }")]).json("arena idle.rhai idle.rhai --games 20");
    assert_eq!((&result["unfinished"], &result["players"][0]["win_rate"]), (&20.into(), &0.5.into()));
}

#[test]
fn chosen_games_are_saved_as_they_were_played() {
    let folder = Folder::new();
    let result = folder.json("arena random hunter --games 12 --seed 3 --save losses --save-most 12");
    let saved = result["saved"].as_array().unwrap();
    assert!(!saved.is_empty() && result["players"][1]["wins"] == saved.len());
    for file in saved {
        let review = folder.json(&format!("review {file}"));
        assert_eq!(review["seats"][number(&review["winners"][0]) as usize - 1]["name"], "hunter");
    }
}

#[test]
fn expert_beats_the_best_of_the_ladder_at_the_family_games() {
    for (rules, games) in [("bell", 200), ("chowka-bhara", 200), ("dayakattai", 60)] {
        let result =
            Folder::new().json(&format!("arena expert hunter --rules {rules} --games {games} --seed 1"));
        assert!(number(&result["players"][0]["interval"][0]) > 0.5, "{rules}: {result}");
    }
}
