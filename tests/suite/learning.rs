//! Training, the models' files, and the players that use them.

use serde_json::Value;
use thayam::{Rules, SILENT, Sampling, Seed};

use crate::common::{Folder, OTHER_GAMES, VARIANTS, number, project};

/// Rules that no bundled model has learned, though one is near. With few hands, a look at the next roll costs little.
const OWN: &str = "--set moves.blocking=false --set players.pieces=2 --set dice.repeat_limit=2 --no-table";

fn file_of(trained: &Value) -> &str {
    trained["file"].as_str().unwrap()
}

/// Trains, and lets the model play even if the run was too short for it to pass its trial.
fn train_and_use(folder: &Folder, flags: &str) {
    let trained = folder.json(&format!("train {flags}"));
    if trained["plays"] == false {
        // The second model in a file is the one that plays.
        let file = file_of(&trained);
        std::fs::write(file, std::fs::read(file).unwrap().repeat(2)).unwrap();
    }
}

#[test]
fn a_seed_gives_one_model_on_any_number_of_threads() {
    let [one, three, other] = ["--seed 5 --threads 1", "--seed 5 --threads 3", "--seed 6"].map(|flags| {
        let folder = Folder::new();
        std::fs::read(file_of(&folder.json(&format!("train {OWN} --games 800 {flags}")))).unwrap()
    });
    assert!(one == three && one != other);
}

#[test]
fn unlearned_rules_are_played_at_once_and_then_learned() {
    let folder = Folder::new();
    let hint = format!("hint {OWN} --position 3,9/5,12 --hand 1,3");
    folder
        .run(&hint)
        .says("an estimate")
        .complains("has not learned these rules, and goes by what it has learned of Tamil Thayam")
        .complains("thayam train --set 'moves.blocking=false'");
    let played = folder.play(&format!("{OWN} --position 3,9/5,12 --seed 1"), "roll;end;roll;end");
    assert_eq!(played.complains("`train`").err.matches("has not learned").count(), 1);

    folder.run(&format!("train {OWN} --games 5 --afresh")).says("from 5 games").says("thrown away");
    folder.run(&hint).says("only a guess").complains("has not learned");
    folder.run(&format!("train {OWN} --games 1")).says("from 1 game in all").says("It began from");
    assert_eq!(folder.json(&format!("train {OWN} --games 2"))["all_games"], 3);
    train_and_use(&folder, &format!("{OWN} --games 2000"));
    assert_eq!(folder.run(&hint).says("learned, from the games").err, "");
    assert_eq!(folder.json(&format!("arena expert veteran {OWN} --games 2"))["model"], true);
}

#[test]
fn a_little_training_changes_no_move_and_no_figure() {
    for rules in
        ["--set board.size=7 --set players.pieces=3 --set dice.repeat_limit=3", "--set players.pieces=3"]
    {
        let folder = Folder::new();
        let behaviour = || {
            let played = folder.json(&format!("arena expert veteran {rules} --games 2 --seed 1"));
            (played["mean_turns"].clone(), folder.json(&format!("hint {rules} --hand 1,1,3")))
        };
        let before = behaviour();
        let trained = folder.json(&format!("train {rules} --games 50 --afresh"));
        assert!(trained["plays"] == false && trained["error"].is_null(), "{trained}");
        assert_eq!(behaviour(), before);
    }
}

#[test]
fn a_weak_untried_model_does_not_hold_back_training_for_good() {
    let folder = Folder::new();
    let file = file_of(&folder.json(&format!("train {OWN} --games 1"))).to_owned();
    // As a run with --afresh leaves it when it is stopped at once.
    let rules = Rules::load("default", &["moves.blocking=false", "players.pieces=2", "dice.repeat_limit=2"]);
    let sampling = Sampling { games: Some(1), seed: Seed(1), threads: None };
    std::fs::write(
        file,
        thayam::training::train(&rules.unwrap(), None, sampling, SILENT).unwrap().to_bytes(),
    )
    .unwrap();
    folder.run(&format!("train {OWN} --games 2")).says("thrown away");
    folder.run(&format!("train {OWN} --games 1")).says("It began from");
}

#[test]
fn each_result_of_training_is_given_beside_what_an_equal_would_win() {
    let trained = Folder::new().run("train --set players.count=4 --set dice.repeat_limit=2 --games 1000");
    let said = trained.out.replace('\n', " ");
    assert!(
        said.contains("thumb. An equal would win 50.") && said.contains("games. An equal would win 25."),
        "{said}"
    );
}

#[test]
fn a_second_run_on_the_same_rules_is_refused() {
    let folder = Folder::new();
    let train = format!("train {OWN} --games 10");
    let lock = std::path::Path::new(file_of(&folder.json(&train))).with_extension("lock");
    let lock = std::fs::File::options().read(true).write(true).open(lock).unwrap();
    lock.lock().unwrap();
    folder.run(&train).fails(1, "being learned already");
    drop(lock);
    assert_eq!(folder.json(&train)["all_games"], 20);
}

#[test]
fn a_short_training_comes_close_to_the_table() {
    let (folder, rules) = (Folder::new(), "--set moves.blocking=false");
    train_and_use(&folder, &format!("{rules} --games 10000"));
    let audit = &folder.json(&format!("audit {rules} --games 400 --seed 9"))["against_table"];
    assert!(number(&audit["mean_error"]) < 0.01 && number(&audit["wins"]) > 0.493, "{audit}");
}

#[test]
fn a_model_that_is_better_than_the_one_it_began_from_plays_with_its_measured_error() {
    let folder = Folder::new();
    let rules = "--rules chowka-bhara --set board.safe=c1,e3,c5,a3,c3,a1,e5 --set dice.repeat_limit=2";
    let hint = || folder.json(&format!("hint {rules} --hand 2,3"));
    assert!(hint()["error"].is_null());
    let trained = folder.json(&format!("train {rules} --games 3000 --seed 1"));
    assert!(trained["plays"] == true && number(&trained["error"]) < 0.05, "{trained}");
    assert!(hint()["basis"] == "learned" && number(&hint()["error"]) > 0.0);
}

#[test]
fn undo_puts_back_what_there_was_before_the_last_run() {
    let folder = Folder::new();
    let undo = format!("train {OWN} --undo");
    folder.run(&undo).fails(1, "no training to take back");
    let first = folder.json(&format!("train {OWN} --games 20"));
    let after_one_run = std::fs::read(file_of(&first)).unwrap();
    folder.json(&format!("train {OWN} --games 20"));
    folder.run(&undo).says("taken back");
    assert!(std::fs::read(file_of(&first)).unwrap() == after_one_run);
    folder.run(&undo).fails(1, "no training to take back");

    let folder = Folder::new();
    let only = folder.json(&format!("train {OWN} --games 20"));
    folder.play(OWN, "train again;train Undo").says("taken back").says("only `undo`");
    assert!(!std::path::Path::new(file_of(&only)).exists());
}

#[test]
fn the_machines_finish_a_game_with_the_model_that_they_began_it_with() {
    // The one model has learned next to nothing, and taking it back leaves a strong one.
    let settings: Vec<&str> = OWN.split(' ').filter(|word| word.contains('=')).collect();
    let rules = Rules::load("default", &settings).unwrap();
    let beginner = thayam::training::train(&rules, None, Sampling::new(5, Seed(1)), SILENT).unwrap();
    let position_after = |before: &str, at_the_start: &str, in_mid_game: &str| {
        let folder = Folder::new();
        let file = file_of(&folder.json(&format!("train {OWN} --games 1"))).to_owned();
        std::fs::write(file, beginner.to_bytes().repeat(2)).unwrap();
        folder.play(OWN, before);
        let turns = "roll;end;".repeat(6);
        let flags = format!("{OWN} --position 1,1/1,1 --opponent expert --seed 1");
        folder.position_after(&flags, &format!("{at_the_start};{turns}{in_mid_game};{turns}board"))
    };
    let unchanged = position_after("board", "board", "board");
    assert_eq!(position_after("board", "train undo", "board"), unchanged);
    assert_eq!(position_after("board", "board", "train undo"), unchanged);
    assert_ne!(position_after("train undo", "board", "board"), unchanged);
}

#[test]
fn the_nearest_model_plays_changed_rules_better_than_the_heuristic() {
    let folder = Folder::with(&[
        ("model.rhai", "fn choose(turn) { turn.search(1) }"),
        ("heuristic.rhai", "fn choose(turn) { turn.search_unlearned(1) }"),
    ]);
    for rules in [
        "chowka-bhara --set board.safe=c1,c5,c3",
        "ur --set dice.mouth_up=0.6",
        "ludo --set players.pieces=5",
    ] {
        let played =
            folder.json(&format!("arena model.rhai heuristic.rhai --rules {rules} --games 600 --seed 1"));
        assert!(number(&played["players"][0]["interval"][0]) > 0.5, "{rules}: {played}");
    }
}

#[test]
fn a_damaged_or_foreign_model_is_not_used_and_is_learned_again() {
    let folder = Folder::new();
    let [own, foreign] =
        [OWN, "--set dice.repeat_limit=2"].map(|rules| folder.json(&format!("train {rules} --games 20")));
    let [sound, others] = [&own, &foreign].map(|trained| std::fs::read(file_of(trained)).unwrap());
    let older = [b"thayam model 1", &sound[14..]].concat();
    for (bytes, why) in [
        (&sound[..sound.len() / 2], "is damaged"),
        (b"", "is damaged"),
        (&others, "is damaged"),
        (&older, "is of another release"),
    ] {
        std::fs::write(file_of(&own), bytes).unwrap();
        folder.run(&format!("hint {OWN}")).says("an estimate").complains(&format!("the cached model {why}"));
    }
    assert_eq!(folder.json(&format!("train {OWN} --games 10"))["all_games"], 10);
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_keeps_what_was_learned_and_does_not_let_it_play_in_the_command_and_in_a_game() {
    use crate::emulator::Terminal;

    let folder = Folder::new();
    let mut terminal = Terminal::running(folder.command(&format!("train {OWN}")));
    terminal.await_text("learning");
    terminal.press("\x03");
    terminal.await_text("early;");
    folder.run(&format!("hint {OWN}")).says("an estimate").complains("has only begun to learn");
    assert!(number(&folder.json(&format!("train {OWN} --games 1"))["all_games"]) > 1.0);

    let mut terminal = Terminal::open(&Folder::new(), OWN);
    terminal.enter("hint").shows("has not learned these rules").press("train\r");
    terminal.await_text("learning");
    terminal.press("\x03");
    terminal.await_text("early;");
    terminal.await_prompt();
    terminal.enter("hint").shows("an estimate");
}

#[test]
fn every_bundled_set_is_learned_for_each_seating_and_with_fewer_pieces() {
    let folder = Folder::new();
    let seatings = ["players.count=3", "players.count=4", "players.count=4 --set players.partners=true"];
    for rules in VARIANTS.iter().chain(&OTHER_GAMES) {
        for change in
            ["players.count=2", "players.pieces=2"].iter().chain(seatings.iter().filter(|_| *rules != "ur"))
        {
            let hint = folder.json(&format!("hint --rules {rules} --set {change} --no-table"));
            let sides = if change.contains("count=3") {
                3.0
            } else if change.ends_with("count=4") {
                4.0
            } else {
                2.0
            };
            assert!(
                hint["basis"] == "learned"
                    && (hint["error"].is_f64() || *change == "players.pieces=2")
                    && (number(&hint["win_chance"]) - 1.0 / sides).abs() < 0.07,
                "{rules}, {change}: {hint}"
            );
        }
    }
    let files = project("crates/ai/models").read_dir().unwrap();
    let sizes: Vec<u64> = files.map(|file| file.unwrap().metadata().unwrap().len()).collect();
    assert!(sizes.iter().sum::<u64>() < 8_000_000 && sizes.iter().all(|&size| size <= 400_000), "{sizes:?}");
}

#[test]
fn expert_beats_veteran_at_a_table_of_four() {
    let played = Folder::new()
        .json("arena expert veteran --rules chowka-bhara --set players.count=4 --games 200 --seed 1");
    assert!(number(&played["players"][0]["interval"][0]) > 0.25, "{played}");
}
