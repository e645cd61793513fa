//! Solving, and the tables that it keeps.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::common::{Folder, assert_near, number, project};

#[test]
fn tables_of_unusual_rules_agree_with_the_engine() {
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
        folder.json(&format!("solve {flags}"));
        let verified = folder.json(&format!("verify {flags} --positions 8"));
        assert!(verified["positions"] == 8 && number(&verified["largest_difference"]) < 1e-6, "{verified}");
    }
}

#[test]
fn the_solver_agrees_with_perfect_playing_itself() {
    for flags in
        ["--set board.safe=c1,e2,b4,d1,e1 --set moves.finish_with=[]", "--rules ur --set players.pieces=2"]
    {
        let folder = Folder::new();
        let solved = number(&folder.json(&format!("solve {flags}"))["first_player_wins"]);
        let second =
            number(&folder.json(&format!("hint {flags} --position {}", start(&folder, flags)))["win_chance"]);
        let played = folder.json(&format!("arena perfect perfect {flags} --games 30000 --seed 1"));
        // Both games of a round are the same game, so 15,000 are sampled, and this is 3.4 standard errors.
        assert_near(number(&played["first_player_wins"]), solved.midpoint(second), 0.014);
    }
}

#[test]
fn a_hook_that_sends_a_piece_back_from_home_is_solved_rightly() {
    let hook = "fn after(move, position) {
        let rival = 3 - position.seat;
        if move.cuts > 0 && position.pieces(rival).some(|piece| piece.step == rules().home) {
            send(rival, rules().home, 0)
        }
    }";
    let folder = Folder::with(&[("back.rhai", hook)]);
    let flags = "--set board.size=3 --set players.pieces=2 --set dice.repeat_limit=2 --set script=back.rhai";
    assert_eq!(
        folder.position_after(
            &format!("{flags} --players you,you --position 0,1/6,10"),
            "roll 1 2;move b1 1;end"
        ),
        "0,2/0,0:2"
    );
    folder.json(&format!("solve {flags}"));
    folder.run(&format!("verify {flags}")).says("The table is sound.");
    folder
        .run("solve --set players.pieces=2 --set script=back.rhai --endgame 1")
        .fails(1, "a hook sees the position");
}

/// The start, with seat 2 to move.
fn start(folder: &Folder, flags: &str) -> String {
    folder.play(&format!("{flags} --players you,you --first 2"), "position").positions()[0].into()
}

#[test]
fn perfect_wins_in_the_end_where_its_first_choice_goes_round_in_a_circle() {
    let folder = Folder::with(&[("rules.toml", include_str!("../data/circling.toml"))]);
    folder.play("--players perfect,perfect --position 0,0/0,4:2 --seed 1", "").says("South wins");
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
        .complains("limit is 8 GB")
        .complains("--endgame");
    folder.run("solve --rules dayakattai --endgame 4").fails(1, "--endgame 2");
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
    let table = |flags: &str, threads: u32| {
        let folder = Folder::new();
        let solved = folder.json(&format!("solve {flags} --threads {threads}"));
        std::fs::read(solved["file"].as_str().unwrap()).unwrap()
    };
    for flags in ["--set board.size=3 --set players.pieces=3", "--set script=no-revenge"] {
        assert!(table(flags, 1) == table(flags, 3));
    }
}

const UR: &str = "--rules ur --set players.pieces=3";

#[test]
fn only_the_layers_that_are_damaged_or_missing_are_solved_again() {
    let folder = Folder::new();
    let layers_left = || number(&folder.json(&format!("solve {UR} --estimate"))["layers_left"]);
    let (all, first) = (layers_left(), folder.json(&format!("solve {UR}")));
    let file = first["file"].as_str().unwrap();
    let sound = std::fs::read(file).unwrap();
    assert!(all > 5.0 && layers_left() == 0.0);
    folder.run("cache").says("3 pieces, whole");

    let mut damaged = sound.clone();
    damaged[sound.len() / 2] ^= 1;
    std::fs::write(file, damaged).unwrap();
    assert_eq!(layers_left(), 1.0);
    folder.run(&format!("verify {UR}")).fails(1, "checksums");
    assert_eq!(folder.run(&format!("solve {UR} --json")).complains("rebuilt").json(), first);
    assert!(std::fs::read(file).unwrap() == sound);

    std::fs::write(file, &sound[..sound.len() * 9 / 10]).unwrap();
    assert!((1.0..all / 2.0).contains(&layers_left()));
    assert_eq!(folder.json(&format!("solve {UR}")), first);
    assert!(std::fs::read(file).unwrap() == sound);
    folder.run(&format!("verify {UR}")).says("in 200 positions");

    std::fs::write(file, [b"X", &sound[1..]].concat()).unwrap();
    assert_eq!(folder.json(&format!("solve {UR}")), first);
    assert!(std::fs::read(file).unwrap() == sound);

    std::fs::write(file, [&sound[..], b"left over"].concat()).unwrap();
    assert_eq!(folder.json(&format!("solve {UR}"))["cached"], true);
}

#[test]
fn a_solve_waits_for_another_of_the_same_rules_which_keeps_its_table_from_removal() {
    let folder = Folder::new();
    let file = folder.json(&format!("solve {UR} --endgame 1"))["file"].as_str().unwrap().to_owned();
    let lock = std::fs::File::open(file.replace(".table", ".lock")).unwrap();
    lock.lock().unwrap();
    folder.run("cache --remove all").fails(1, "is being solved");
    let mut second =
        folder.command(&format!("solve {UR}")).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(second.stderr.take().unwrap()).lines();
    assert!(lines.next().unwrap().unwrap().contains("waits for it"));
    lock.unlock().unwrap();
    assert!(second.wait().unwrap().success());
    assert_eq!(folder.json(&format!("solve {UR}"))["cached"], true);
}

#[test]
fn the_coach_and_expert_are_exact_within_an_endgame_table() {
    let probe = "fn choose(turn) { print(turn.position.basis); turn.best }";
    let folder = Folder::with(&[("probe.rhai", probe)]);
    let (inside, outside) = ("40,50,50,50,50,50/38,50,50,50,50,50", "3,40,50,50,50,50/38,50,50,50,50,50");
    let hint = |flags: &str| folder.json(&format!("hint --rules dayakattai --position {flags}"));
    let before = hint(inside);
    let solved = folder.json("solve --rules dayakattai --endgame 1");
    assert!(solved["pieces_out"] == 1 && solved["first_player_wins"].is_null());
    for hand in ["", "--hand 1,2"] {
        let bases = [inside, outside, &format!("{inside} --no-table")]
            .map(|at| hint(&format!("{at} {hand}"))["basis"].clone());
        assert_eq!(bases, ["exact", "learned", "learned"]);
    }
    assert_near(number(&hint(inside)["win_chance"]), number(&before["win_chance"]), 0.1);
    assert_eq!(hint(&format!("{inside} --hand 1,2"))["error"], 0.0);
    folder.run(&format!("check probe.rhai --rules dayakattai --position {inside} --hand 1,2")).says("exact");
    folder.run("verify --rules dayakattai --positions 4").says("That part is sound.");
    folder.run("--rules dayakattai --opponent perfect").fails(1, "needs a table");

    let flags = format!("--rules dayakattai --position {inside} --seed 1");
    folder.play(&flags, "hint;save game").says("exact");
    assert!(!folder.play("", "load game;hint").says("exact").err.contains("without one"));
}

#[test]
fn expert_plays_perfectly_in_an_endgame_table_and_veteran_as_it_did() {
    let (folder, solved) = (Folder::new(), Folder::new());
    let game = |folder: &Folder, who: &str| {
        let flags = format!("{UR} --players {who},{who} --position 0,1,16/0,2,16");
        (1..=4).map(|seed| folder.play(&format!("{flags} --seed {seed}"), "").out).collect::<Vec<_>>()
    };
    let before = ["expert", "veteran"].map(|who| game(&folder, who));
    folder.json(&format!("solve {UR} --endgame 2"));
    solved.json(&format!("solve {UR}"));
    let perfect = game(&solved, "expert");
    assert!(game(&folder, "expert") == perfect && before[0] != perfect);
    assert!(game(&folder, "veteran") == before[1]);
    let played = folder.json(&format!("arena expert random {UR} --games 2"));
    assert_eq!([&played["table"], &played["endgame_table"]], [false, true]);
}

#[test]
fn a_table_of_an_earlier_release_is_made_again() {
    let folder = Folder::new();
    let solve = "solve --rules ur --endgame 1";
    let solved = folder.json(solve);
    let path = solved["file"].as_str().unwrap();
    let fresh = std::fs::read(path).unwrap();
    std::fs::copy(project("tests/data/release-2/ur-endgame.table"), path).unwrap();
    assert_eq!(
        folder.json("hint --rules ur --position 3,16,16,16,16,16,16/3,16,16,16,16,16,16")["exact"],
        false
    );
    folder.run(solve).complains("being rebuilt");
    assert!(std::fs::read(path).unwrap() == fresh);
}

#[test]
fn the_cache_is_listed_and_emptied() {
    let folder = Folder::new();
    let names = |flags: &str, key: &str| -> Vec<String> {
        let listed = folder.json(&format!("cache {flags}"));
        listed[key].as_array().unwrap().iter().map(|item| item["name"].as_str().unwrap().into()).collect()
    };
    folder.run("cache").says("nothing");
    for command in ["solve", "solve --rules ur --endgame 1", "train --games 20"] {
        folder.json(command);
    }
    folder.write("cache/thayam/tables/notes.txt", "mine");
    folder.run("cache").says("The Royal Game of Ur 7 pieces, in part").says("1 piece, whole");
    let all = names("", "kept");
    folder.run("cache --remove ../tables").fails(1, "the cache has no");
    assert_eq!(names(&format!("--remove {}", all[0].to_uppercase()), "removed"), all[..1]);
    assert_eq!(names("--remove models", "removed"), all[2..]);
    assert_eq!(names("--remove all", "removed"), all[1..2]);
    assert!(names("", "kept").is_empty() && folder.read("cache/thayam/tables/notes.txt") == "mine");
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

#[test]
fn a_table_goes_by_the_names_that_a_hook_reads_and_not_by_its_comments() {
    let lose_muttai = "fn on_throw(roll) {
        for t in rules().throws { if t.value == roll.value && t.name == \"muttai\" { return #{ value: 0 }; } }
    }";
    let lose_threes = "fn on_throw(roll) { if roll.value == 3 { #{ value: 0 } } }";
    let folder = Folder::new();
    let solve = |script: &str, named: usize| {
        folder.write("hooks.rhai", script);
        let names = format!("dice.names = {{ {named} = 'muttai' }}");
        folder.write("ours.toml", format!("script = 'hooks.rhai'\nboard.size = 3\n{names}"));
        folder.json("solve --rules ours.toml")
    };
    let first = solve(lose_muttai, 3);
    assert_eq!(
        solve(&format!("// Ours.\r\n\n{} /* end */\n", lose_muttai.replace("{ ", "{\n")), 3)["cached"],
        true
    );
    let renamed = solve(lose_muttai, 2);
    assert!(renamed["cached"] == false && renamed["first_player_wins"] != first["first_player_wins"]);
    assert_eq!(solve(&lose_muttai.replace("muttai", "muttai // x"), 3)["cached"], false);
    assert_eq!(solve(lose_threes, 3)["first_player_wins"], first["first_player_wins"]);
    assert_eq!(solve(lose_threes, 2)["cached"], true);
}

#[test]
fn a_table_that_is_emptied_during_a_game_loses_no_game() {
    let folder = Folder::new();
    let solved = folder.json("solve --rules ur --set players.pieces=3");
    let mut command = folder.command("--rules ur --set players.pieces=3 --players you,you --throws 2");
    let mut game =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut keys = game.stdin.take().unwrap();
    let mut lines = BufReader::new(game.stdout.take().unwrap()).lines().map(Result::unwrap);
    keys.write_all(b"hint\n").unwrap();
    lines.find(|line| line.contains("exact")).unwrap();
    std::fs::write(solved["file"].as_str().unwrap(), "").unwrap();
    keys.write_all(b"roll\nhint\nmove 2\nend\nposition\n").unwrap();
    drop(keys);
    assert!(lines.collect::<Vec<_>>().contains(&"0,0,2/0,0,0:2".to_string()));
    assert!(game.wait().unwrap().success());
}

#[test]
fn an_unfinished_table_is_called_so_first_and_draws_are_explained() {
    let folder = Folder::new();
    folder.json("solve --rules ur --endgame 1");
    assert!(folder.run("verify --rules ur --positions 5").out.starts_with("The table is unfinished"));
    folder.run("solve --set board.size=3").says("A draw counts as half a win.");
}
