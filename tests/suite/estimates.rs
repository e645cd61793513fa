//! Hints, reviews and grades where there is no table.

use serde_json::{Value, json};

use crate::common::{Folder, number, project};

/// Rules under which the rules of thumb are far off, in a folder of their own.
fn nannon() -> Folder {
    let folder = Folder::new();
    for name in ["nannon.toml", "nannon.rhai"] {
        folder.write(name, std::fs::read(project("tests/data/nannon").join(name)).unwrap());
    }
    folder
}

#[test]
fn a_chance_with_no_measured_error_is_called_a_guess() {
    let folder = nannon();
    for question in [
        "--rules nannon.toml --position 4,5,6/0,0,0",
        "--rules nannon.toml --position 0,1,2/0,1,2 --hand 2",
        "--rules nannon.toml --position 0,1,2/0,1,2 --hand 2 --rollout 20",
        // A bundled model plays these rules, but was measured only under others.
        "--rules bell --set players.count=3 --set players.pieces=2 --hand 1,2",
    ] {
        let hint = format!("hint {question} --no-table");
        let answer = folder.json(&hint);
        assert_eq!(answer.get("error"), Some(&Value::Null), "{answer}");
        assert!(answer["ways"].as_array().unwrap().iter().all(|way| way["gives_up"].is_null()));
        assert!(!folder.run(&hint).says("only a guess").out.contains("give or take"));
    }
}

#[test]
fn nobody_is_told_of_a_mistake_on_a_guess() {
    let folder = Folder::new();
    // With its table, each of these finds that ending the turn misses a cut.
    let game = "--set moves.blocking=false --position 4/14 --throws 2 --players you,you --tutor";
    let commands = "roll;end;end;review;save! game.toml";
    folder.play(game, commands).says("Type `retry`").says("better move 2");
    let run = folder.play(&format!("{game} --no-table"), &format!("{commands};practice"));
    run.says("no play is called a mistake").says("not judged");
    assert!(!run.out.contains("Gave away"), "{}", run.out);
    assert!(!run.out.contains("retry") && !run.out.contains("Puzzle"), "{}", run.out);
    let review = folder.json("review game.toml --no-table");
    assert_eq!((review.get("error"), &review["seats"][0]["mistakes"]), (Some(&Value::Null), &json!([])));

    let flags = "--set moves.blocking=false --no-table --games 10";
    let grade = folder.json(&format!("grade random --by-loss {flags}"));
    assert_eq!((grade.get("error"), &grade["habits"]), (Some(&Value::Null), &json!([])));
    let compared = folder.json(&format!("compare random expert {flags}"));
    assert!(number(&compared["disagreements"]) > 0.0 && compared["right"] == json!([0, 0]), "{compared}");
}

#[test]
fn results_lead_with_the_wins_and_give_a_guess_no_interval() {
    let folder = Folder::new();
    let flags = "--set moves.blocking=false --no-table --games 10";
    let grade = folder.run(&format!("grade random --by-loss {flags}"));
    assert!(grade.out.starts_with("random won "), "{}", grade.out);
    grade.says("At a guess, it gives away").says("points of win chance in a game. With no table");

    let compared = folder.run(&format!("compare random expert {flags}"));
    compared.says("At a guess, the plays of").says("points more in a game. Each chance");
    let wins = |name: &str| -> u64 {
        let rest = compared.out.split_once(&format!("{name} won ")).unwrap().1;
        rest.split([' ', '.']).next().unwrap().parse().unwrap()
    };
    assert!(wins("random") < wins("expert") && wins("random") + wins("expert") == 10, "{}", compared.out);
}

#[test]
fn the_tutor_warns_of_a_missed_cut_in_the_family_games() {
    for (rules, position, square) in
        [("chowka-bhara", "1,1,1,10/1,1,1,4", "c1"), ("dayakattai", "0,0,0,0,1,4/0,0,0,0,0,18", "d1")]
    {
        let game = format!("--rules {rules} --position {position} --throws 2 --players you,you --tutor");
        Folder::new().play(&game, &format!("roll;move {square} 2;end")).says("Type `retry`");
    }
}

#[test]
fn a_table_that_cannot_follow_every_earned_roll_still_finds_mistakes() {
    let folder = Folder::new();
    let rules = "--set board.size=3 --set board.safe=b1,c1 --set moves.cut_earns_throw=true";
    folder.json(&format!("solve {rules}"));
    let hint = folder.json(&format!("hint {rules} --position 2/7 --hand 4,1"));
    assert!(hint["exact"] == false && number(&hint["error"]) < 0.1, "{hint}");
    folder.play(&format!("{rules} --position 2/7 --throws 4,1 --tutor"), "roll;end").says("Type `retry`");
}

#[test]
fn a_solved_table_serves_a_grade_by_loss_and_the_coach_of_an_older_game() {
    let folder = Folder::new();
    let rules = "--set board.size=3 --set board.safe=b1,c1 --set players.pieces=3";
    folder.play(&format!("{rules} --seed 1"), "roll;save game.toml");
    let grade = format!("grade hunter {rules} --by-loss --games 4");
    assert_eq!(folder.json(&grade)["table"], false);
    folder.json(&format!("solve {rules}"));
    let graded = folder.json(&grade);
    assert!(graded["basis"] == "exact" && graded["table"] == true && graded["error"] == 0.0, "{graded}");
    folder.run(&grade).says("By the table");
    folder.play("", "load game.toml;hint").says("exact, with perfect play");
}

#[test]
fn the_words_say_what_a_draw_is_worth() {
    let folder = Folder::new();
    let drawn = "--set moves.until_cut=wait --set board.size=3 --set board.gate=7 --set board.safe=b1,b3";
    folder.play(&format!("{drawn} --seed 1"), "hint;save game.toml").says("A draw counts as half a win");
    for command in [
        "hint",
        "hint --hand 1",
        "study --games 4",
        "grade greedy --games 2",
        "grade greedy --by-loss --games 2",
    ] {
        folder.run(&format!("{command} {drawn}")).says("A draw counts as half a win");
    }
    folder.run("review game.toml").says("A draw counts as half a win");
    folder.run("hint --set players.count=3").says("A draw counts as an even share");
}

/// The right figures are those of the two-piece table.
#[test]
fn an_endgame_of_four_pieces_is_judged_as_the_smaller_game_is() {
    let hint =
        |position| Folder::new().json(&format!("hint --rules chowka-bhara --position {position} --hand 1"));
    let (choice, chance) = (hint("16,24,26,26+cut/3,13,26,26+cut"), hint("20,23,26,26+cut/7,15,26,26+cut"));
    assert_eq!(choice["ways"][0]["command"], "move c2 1");
    assert!(
        (number(&choice["win_chance"]) - 0.639).abs() < 0.02
            && (number(&chance["win_chance"]) - 0.502).abs() < 0.02,
        "{choice}{chance}"
    );
}

#[test]
fn the_bundled_model_is_as_good_as_it_says() {
    // A side that has a piece home has cut, so these are the endgames of the four-piece game.
    let endgames = "--rules chowka-bhara --set players.pieces=2 --position 1,1+cut/1,1+cut";
    let audit = &Folder::new().json(&format!("audit {endgames} --games 600 --seed 9"))["against_table"];
    let [wins, error, loss, share, mistakes] =
        ["wins", "mean_error", "top_hint_loses", "error_over_stated", "mistakes_that_are_true"]
            .map(|key| number(&audit[key]));
    assert!(wins > 0.49 && error < 0.01 && loss < 0.0005 && share < 1.1 && mistakes > 0.95, "{audit}");
}

#[test]
fn a_hint_says_what_is_cut_what_is_left_open_and_what_the_second_gives_up() {
    let (folder, hint) = (Folder::new(), "hint --position 4/14 --hand 2,4");
    folder.run(hint).says("The best way cuts on e4.").says("The second way gives up 4.1 points");
    folder.run("hint --position 4/14 --hand 2").says("it misses the cut on e4");
    folder
        .run("hint --rules chowka-bhara --position 2,4,7,12/1,3,6,14 --hand 4,2")
        .says("it cuts on a2 instead")
        .says("throws again before");
    // The rival is three steps behind d1, and no hand that adds up to 3 holds a 2 as well as a 3.
    let ways = &folder.json("hint --position 1/7 --hand 1")["ways"];
    let moved = ways.as_array().unwrap().iter().find(|way| way["command"] == "move 1").unwrap();
    assert_eq!(moved["exposed"][0]["square"], "d1");
    assert_eq!(moved["exposed"][0]["to"], json!([{ "seat": 2, "hands": [[3], [1, 2]] }]));
}

#[test]
fn a_rollout_settles_the_close_ways() {
    let hint = "hint --rules chowka-bhara --position 16,24,26,26+cut/3,13,26,26+cut --hand 1 --rollout 300";
    let rolled = Folder::new().json(hint);
    assert_eq!(
        (&rolled["basis"], &rolled["games"], &rolled["exact"]),
        (&json!("rolled_out"), &json!(300), &json!(false))
    );
    assert!(
        (number(&rolled["win_chance"]) - 0.639).abs() < 0.015 && number(&rolled["error"]) < 0.02,
        "{rolled}"
    );
    assert_eq!(Folder::new().json(&hint.replace("300", "2"))["games"], 20);
    assert!(!Folder::new().play("--no-table", "hint rollout").out.contains('%'));
    assert_eq!(Folder::new().json("hint --position 4/14 --hand 2 --rollout")["basis"], "exact");
    Folder::new()
        .play("--no-table --position 23/22 --throws 2", "roll;hint rollout;hint more")
        .says("Each chance is rolled out")
        .says("`hint rollout`");
}

#[test]
fn a_review_calls_only_a_loss_beyond_its_error_a_mistake() {
    let folder = Folder::new();
    folder.json("arena greedy expert --rules chowka-bhara --games 1 --seed 1 --save all");
    let review = folder.json("review games/seed-1-game-1.toml");
    let [greedy, expert] = [0, 1].map(|seat| &review["seats"][seat]);
    assert!(review["basis"] == "learned" && number(&review["error"]) > 0.0);
    assert!(
        !greedy["mistakes"].as_array().unwrap().is_empty() && expert["mistakes"] == json!([]),
        "{review}"
    );
    let called: f64 =
        greedy["mistakes"].as_array().unwrap().iter().map(|mistake| number(&mistake["loss"])).sum();
    assert!(called < number(&greedy["given_away"]) - 1e-4);
}

#[test]
fn a_grade_without_a_table_is_the_loss_in_a_game() {
    let folder = Folder::with(&[("bad.rhai", "fn choose(turn) { turn.moves[99] }")]);
    let [greedy, hunter, expert] = ["greedy", "hunter", "expert"]
        .map(|who| folder.json(&format!("grade {who} --rules chowka-bhara --games 24")));
    let is_worse = |one: &Value, other: &Value| {
        number(&one["loss"]["interval"][0]) > number(&other["loss"]["interval"][1])
    };
    assert!(is_worse(&greedy, &hunter) && is_worse(&hunter, &expert), "{greedy}{hunter}{expert}");
    let worst = &greedy["habits"][0];
    let hand: Vec<String> = worst["hand"].as_array().unwrap().iter().map(Value::to_string).collect();
    let position = worst["position"].as_str().unwrap();
    let hint =
        folder.json(&format!("hint --rules chowka-bhara --position {position} --hand {}", hand.join(",")));
    assert_eq!(hint["ways"][0]["moves"], worst["better"]);
    folder
        .run("grade greedy --rules ludo --set players.count=4 --games 2")
        .says("points of win chance in a game");
    folder.run("grade greedy --rules chowka-bhara --games 4").says("Its costliest turns");
    let one_game = folder.json("grade greedy --by-loss --games 1 --set players.pieces=3");
    assert!(one_game["loss"]["interval"][0] == 0.0 && one_game["basis"] == "learned", "{one_game}");
    folder.run("grade bad.rhai --rules chowka-bhara").fails(1, "reproduce");
}

#[test]
fn a_study_compares_rules_with_one_kind_of_player() {
    let (folder, study) = (Folder::new(), "study --rules chowka-bhara --games 4");
    assert_eq!(folder.json(study)["basis"], "learned");
    let compared = folder.json(&format!("{study} --set moves.compulsory=false --against chowka-bhara"));
    assert!(compared["basis"] == "estimated" && compared["against"]["basis"] == "estimated");
}
