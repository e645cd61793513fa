//! Training, the models' files, and the players that use them.

use serde_json::Value;

use crate::common::{Folder, OTHER_GAMES, VARIANTS, number, project};

/// Rules that no bundled model has learned. With few hands, a look at the next roll costs little.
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
        .complains("has not learned these rules")
        .complains("thayam train --set 'moves.blocking=false'");
    let played = folder.play(&format!("{OWN} --position 3,9/5,12 --seed 1"), "roll;end;roll;end");
    assert_eq!(played.complains("`train`").err.matches("has not learned").count(), 1);

    folder.run(&format!("train {OWN} --games 300")).says("from 300 games").says("plays as it did before");
    assert_eq!(folder.json(&format!("train {OWN} --games 200"))["all_games"], 500);
    folder.run(&hint).says("only a guess").complains("has only begun to learn");
    train_and_use(&folder, &format!("{OWN} --games 100"));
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
        let trained = folder.json(&format!("train {rules} --games 200"));
        assert!(trained["plays"] == false && trained["error"].is_null(), "{trained}");
        assert_eq!(behaviour(), before);
    }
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
    train_and_use(&folder, &format!("{rules} --games 60000"));
    let audit = &folder.json(&format!("audit {rules} --games 400 --seed 9"))["against_table"];
    assert!(number(&audit["mean_error"]) < 0.01 && number(&audit["wins"]) > 0.493, "{audit}");
}

#[test]
fn a_model_that_beats_the_heuristic_plays_with_its_measured_error() {
    let folder = Folder::new();
    let rules = "--rules chowka-bhara --set board.safe=c1,e3,c5,a3,c3,a1,e5 --set dice.repeat_limit=2";
    let hint = || folder.json(&format!("hint {rules} --hand 2,3"));
    assert!(hint()["error"].is_null());
    let trained = folder.json(&format!("train {rules} --games 12000 --seed 1"));
    assert!(trained["plays"] == true && number(&trained["error"]) < 0.05, "{trained}");
    assert!(hint()["basis"] == "learned" && number(&hint()["error"]) > 0.0);
}

#[test]
fn a_damaged_or_foreign_model_is_not_used_and_is_learned_again() {
    let folder = Folder::new();
    let [own, foreign] =
        [OWN, "--set dice.repeat_limit=2"].map(|rules| folder.json(&format!("train {rules} --games 20")));
    let [sound, others] = [&own, &foreign].map(|trained| std::fs::read(file_of(trained)).unwrap());
    let later = [b"thayam model 9", &sound[14..]].concat();
    for bytes in [&sound[..sound.len() / 2], b"", &later, &others] {
        std::fs::write(file_of(&own), bytes).unwrap();
        folder.run(&format!("hint {OWN}")).says("an estimate").complains("the cached model is damaged");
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
    terminal.await_text("stopped early");
    folder.run(&format!("hint {OWN}")).says("an estimate").complains("has only begun to learn");
    assert!(number(&folder.json(&format!("train {OWN} --games 1"))["all_games"]) > 1.0);

    let mut terminal = Terminal::open(&Folder::new(), OWN);
    terminal.enter("hint").shows("has not learned these rules").press("train\r");
    terminal.await_text("learning");
    terminal.press("\x03");
    terminal.await_text("stopped early");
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
    let bytes: u64 = project("crates/ai/models")
        .read_dir()
        .unwrap()
        .map(|file| file.unwrap().metadata().unwrap().len())
        .sum();
    assert!(bytes < 6_000_000);
}

#[test]
fn expert_beats_veteran_at_a_table_of_four() {
    let played = Folder::new()
        .json("arena expert veteran --rules chowka-bhara --set players.count=4 --games 200 --seed 1");
    assert!(number(&played["players"][0]["interval"][0]) > 0.25, "{played}");
}
