//! Contests that teach: unaided entries, budgets, shared dice, void games and chosen starts.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use thayam::{Entrant, Judge, Rules, Seed};
use thayam_lab::analysis::Tuning;

use crate::common::{Folder, assert_near, number};

const LEADER: &str = "fn score(position) { position.lead }";
const SMALL_CHOWKA: &str = "--rules chowka-bhara --set players.pieces=2";

fn player<'a>(result: &'a Value, name: &str) -> &'a Value {
    result["players"].as_array().unwrap().iter().find(|player| player["name"] == name).unwrap()
}

fn games_in(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn no_way_to_the_engines_chances_is_open_to_an_unaided_entry() {
    let aided = [
        "fn choose(turn) { turn.best }",
        "fn choose(turn) { turn.search(50) }",
        "fn choose(turn) { turn.search_unlearned(50) }",
        "fn choose(turn) { turn.play(turn.moves[0]).best; turn.moves[0] }",
        "fn choose(turn) { turn.ends[0].win_chance; turn.moves[0] }",
        "fn choose(turn) { turn.ends[0].value; turn.moves[0] }",
        "fn choose(turn) { turn.look_ahead(0).win_chance; turn.moves[0] } fn score(position) { 0 }",
        "fn score(position) { position.win_chance }",
        "fn score(position) { position.seen_from(1).rollout(1, 1) }",
    ];
    let folder = Folder::with(&[
        (
            "class/deep.rhai",
            "fn choose(turn) { let end = turn.look_ahead(1, 2, 2); end.value; end } fn score(position) { position.lead }",
        ),
        (
            "class/either.rhai",
            "fn choose(turn) { if turn.position.exact { turn.best } else { turn.moves[0] } }",
        ),
        ("class/wary.rhai", "fn score(position) { position.lead - position.mine[0].risk }"),
    ]);
    for (index, script) in aided.iter().enumerate() {
        folder.write(&format!("class/aided{index}.rhai"), script);
    }
    for rules in ["", "--rules dayakattai --set players.pieces=2"] {
        let result = folder.json(&format!("arena class expert --unaided --games 200 --seed 1 {rules}"));
        for entry in result["players"].as_array().unwrap() {
            let name = entry["name"].as_str().unwrap();
            let refusal = entry["reason"].as_str().is_some_and(|reason| reason.contains("an unaided script"));
            assert_eq!(refusal, name.starts_with("aided"), "{entry}");
            assert_eq!(entry["unaided"], name != "expert");
        }
    }
    assert_eq!(folder.json("arena class --games 132 --seed 1")["void_games"], 0);
    folder
        .run("arena class/wary.rhai hard --unaided --games 2")
        .says("The entries played unaided. That does not bind hard.");
    let run = folder.run("check class/aided0.rhai --unaided");
    run.fails(1, "aided0.rhai:1:24: an unaided script").complains(" --unaided\n");
    folder.run("arena hard easy --unaided").fails(2, "scripts from files");
}

#[test]
fn a_lower_budget_is_what_a_script_reads_and_what_stops_it() {
    let folder = Folder::with(&[
        ("busy.rhai", "fn choose(turn) { let sum = 0; for i in 0..30000 { sum += i; } turn.moves[0] }"),
        (
            "thrifty.rhai",
            "fn choose(turn) { let n = 0; while budget() > 0.5 { n += 1; } print(n); turn.moves[0] }",
        ),
        ("wide.rhai", "fn choose(turn) { for i in 0..20 { turn.search(4000); } turn.moves[0] }"),
    ]);
    let turn = "--position 3/9 --hand 2";
    folder.run(&format!("check busy.rhai {turn}")).says("ok.");
    folder
        .run(&format!("check busy.rhai {turn} --budget 1%"))
        .fails(1, "50,000 operations a turn")
        .complains("--budget 1\n");
    let loops = |percent: &str| {
        let run = folder.run(&format!("check thrifty.rhai {turn} --budget {percent}"));
        run.out.split_whitespace().find_map(|word| word.parse::<f64>().ok()).unwrap()
    };
    assert_near(loops("10") / loops("1"), 10.0, 0.1);
    let open_turn = "--rules dayakattai --position 1,3,9,14,19,22+cut/0,0,0,0,1,4+cut --hand 1,5,2";
    folder.run(&format!("check wide.rhai {open_turn} --budget 0.1")).fails(1, "10,000 states");
    let result = folder.json("arena busy.rhai thrifty.rhai random --budget 0.5 --games 30 --seed 1");
    assert_eq!(
        [&player(&result, "busy")["disqualified"], &player(&result, "thrifty")["disqualified"]],
        [true, false]
    );
    for percent in ["0", "101", "nan", "half"] {
        folder.run(&format!("arena busy.rhai random --budget {percent}")).fails(2, "from 0.1 to 100");
    }
}

#[test]
fn identical_entries_are_named_and_score_alike_even_after_a_disqualification() {
    let folder = Folder::with(&[
        ("class/a.rhai", LEADER),
        ("class/b.rhai", "fn score(position) { position.progress }"),
        ("class/broken.rhai", "fn choose(turn) { turn.moves[1] }"),
        ("class/c.rhai", "\u{feff}// All my own work.\r\nfn score( position )\r\n{\r\n  position.lead\r\n}"),
        ("class/d.rhai", "fn score(position) { -position.lead }"),
    ]);
    let result = folder.json("arena class --seed 1");
    assert_eq!(result["identical"], json!([["a", "c"]]));
    assert!(number(&result["void_games"]) > 0.0 && number(&result["games"]) % 12.0 == 0.0);
    for field in ["games", "wins", "win_rate"] {
        assert_eq!(player(&result, "a")[field], player(&result, "c")[field]);
    }
    let run = folder.run("arena class --seed 1 --games 122");
    run.says("only some have met the last set of dice");
    run.says("Player Rating Games Wins").says("Identical, but for comments and layout a and c");
}

#[test]
fn every_pair_throws_the_same_dice_from_each_seat() {
    let folder = Folder::new();
    let run =
        folder.run(&format!("arena greedy hunter easy random {SMALL_CHOWKA} --games 36 --seed 1 --stream -"));
    let mut dice = BTreeMap::<Vec<String>, Vec<Value>>::new();
    for game in games_in(&run.out) {
        let mut pair: Vec<String> = serde_json::from_value(game["players"].clone()).unwrap();
        pair.sort();
        let turns = game["turns"].as_array().unwrap();
        let of_seat =
            |seat| turns.iter().filter(move |turn| turn["seat"] == seat).take(5).map(|turn| &turn["throws"]);
        dice.entry(pair)
            .or_default()
            .push(json!([turns[0]["seat"], Vec::from_iter(of_seat(1).chain(of_seat(2)))]));
    }
    let first = dice.values().next().unwrap();
    assert!(dice.len() == 6 && dice.values().all(|other| other == first) && first[0] != first[2]);
}

#[test]
fn a_stream_marks_the_games_of_a_disqualified_entry() {
    let folder = Folder::with(&[(
        "late.rhai",
        "fn choose(turn) { if random(30) == 0 { throw \"\\\"void\\\":false\"; } turn.moves[0] }",
    )]);
    let arena = "arena late.rhai greedy hunter random --games 200 --seed 1";
    let result = folder.json(&format!("{arena} --stream games.jsonl"));
    let has_late = |game: &Value| game["players"].as_array().unwrap().contains(&json!("late"));
    let games = games_in(&folder.read("games.jsonl"));
    assert!(games.iter().all(|game| game["void"] == has_late(game)));
    let void = games.iter().filter(|game| game["void"] == true).count();
    assert!(void > 10 && result["void_games"] == void && result["games"] == games.len() - void);

    let piped = games_in(&folder.run(&format!("{arena} --stream -")).out);
    let voiding: Vec<usize> =
        (0..piped.len()).filter(|&line| piped[line]["voids"] == json!(["late"])).collect();
    assert_eq!(voiding, [piped.iter().rposition(has_late).unwrap()]);
    assert!(piped.iter().all(|game| game.get("void").is_none()));
}

#[test]
fn a_match_and_a_study_start_from_a_position() {
    let folder = Folder::new();
    let start = format!("{SMALL_CHOWKA} --position 20,26+cut/9,22+cut:2");
    folder.run(&format!("solve {SMALL_CHOWKA}"));
    let exact = number(&folder.json(&format!("hint {start}"))["win_chance"]);
    let result = folder.json(&format!("arena perfect hard {start} --games 4000 --seed 1"));
    assert_near(number(&result["first_player_wins"]), exact, 0.035);
    assert!((exact - 0.5).abs() > 0.1);

    let run = folder.run(&format!("arena easy random {start} --games 4 --stream - --save all"));
    for game in games_in(&run.out) {
        assert_eq!(game["turns"][0]["position"], "20,26+cut/9,22+cut:2");
    }
    let saved = folder.path("games").read_dir().unwrap().next().unwrap().unwrap().path();
    assert_eq!(
        folder.json(&format!("replay {}", saved.display().to_string().replace('\\', "/")))["status"],
        "won"
    );

    let study = folder.json(&format!("study {start} --games 40"));
    assert_near(number(&study["first_player_wins"]), exact, 1e-6);
    assert!(number(&study["mean_turns"]) < 40.0);
    folder.run(&format!("study {start} --games 4")).says("Seat 2, starting, wins");
    folder.run(&format!("study {start} --against dayakattai")).fails(2, "Dayakattai: position");
    for command in ["arena easy random", "study"] {
        folder.run(&format!("{command} --position 26/3")).fails(2, "already decided");
    }
}

#[test]
fn tune_says_how_long_it_takes_and_plays_fewer_games_where_they_are_slow() {
    let folder = Folder::new();
    folder.run("new opponent mine");
    folder.run("tune mine.rhai --games 64").complains("Tuning with 64 games takes roughly");
    let usual_games = |rules: &str, who: &str| {
        let judge = Judge::without_table(Rules::load(rules, &[]).unwrap());
        let entrant = Entrant::bundled(who).unwrap();
        let tuning = Tuning {
            judge: &judge,
            entrant: &entrant,
            constants: &[],
            rival: None,
            games: 0,
            seed: Seed(1),
            threads: None,
        };
        Tuning::usual_games(&tuning.pilot().ok().unwrap())
    };
    assert_eq!(usual_games("default", "hunter"), 20_000);
    let [plain, searching] = ["hunter", "lookahead"].map(|who| usual_games("dayakattai", who));
    assert!(searching < plain && plain < 20_000, "{searching}, {plain}");
}

#[test]
fn the_sparring_partner_is_one_that_beats_random_under_the_rules() {
    let folder = Folder::with(&[(
        "slowest.toml",
        "extends = 'chowka-bhara'\nplayers.pieces = 2\nhooks = 'fn winner(position) { for seat in 1..=2 { if position.steps(seat).contains(rules().home) { return 3 - seat; } } }'",
    )]);
    folder
        .run("new opponent mine --rules chowka-bhara")
        .says("thayam arena mine.rhai hunter --rules chowka-bhara");
    assert!(folder.read("mine.rhai").contains("//   thayam arena mine.rhai hunter --rules chowka-bhara\n"));
    folder.run("new opponent hunter --rules dayakattai").says("thayam arena hunter.rhai medium");
    // Here the first piece home loses, and so do all who race.
    folder.run("check mine.rhai --rules slowest.toml").says("thayam arena mine.rhai expert");
    folder.run("new opponent odd --set 'dice.again=[1,\n4]'").says("odd.rhai");
    folder.run("check odd.rhai").says("ok.");
}
