//! Contests among many, matches that stop when they know, and results without their luck.

#[cfg(unix)]
use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;

use crate::common::{Folder, LARGEST, assert_near, number, typed_hand};

const FEARFUL: &str = "const FEAR = 1.0;
fn score(position) { position.lead - FEAR * position.mine.reduce(|sum, piece| sum + piece.step * piece.risk, 0.0) }";
const AIMLESS: &str = "fn choose(turn) { pick(turn.moves) }";
const ALWAYS: &str = "fn choose(turn) { throw \"oops\"; }";

fn player<'a>(result: &'a Value, name: &str) -> &'a Value {
    let players = result["players"].as_array().unwrap();
    players.iter().find(|player| player["name"] == name).unwrap_or_else(|| panic!("no {name} in {result}"))
}

fn names(result: &Value) -> Vec<&str> {
    result["players"].as_array().unwrap().iter().map(|player| player["name"].as_str().unwrap()).collect()
}

fn width(interval: &Value) -> f64 {
    number(&interval[1]) - number(&interval[0])
}

#[test]
fn a_folder_enters_each_script_and_each_subfolder() {
    let importing = "import \"lib\" as lib; fn score(position) { lib::worth(position) }";
    let module = "fn worth(position) { position.lead }";
    let folder = Folder::with(&[
        ("class/greedy.rhai", LARGEST),
        ("class/Aimless.RHAI", AIMLESS),
        ("class/one/unpacked/main.rhai", importing),
        ("class/one/unpacked/lib.rhai", module),
        ("class/two/bot.rhai", importing),
        ("class/two/lib.rhai", module),
        ("class/two.rhai.txt", FEARFUL),
        ("class/.rhai", ALWAYS),
        ("class/notes/readme.txt", ""),
    ]);
    let result = folder.json("arena class/ greedy --games 300 --seed 1");
    assert_eq!(names(&result), ["Aimless", "greedy#2", "one", "two", "two#2", "greedy"]);
    assert_eq!(
        (&player(&result, "two")["file"], &player(&result, "greedy")["file"]),
        (&"class/two/bot.rhai".into(), &Value::Null)
    );
    let pairs = result["pairs"].as_array().unwrap();
    assert!(pairs.len() == 15 && pairs.iter().all(|pair| pair["games"] == 20), "{result}");
    let ratings = names(&result).into_iter().map(|name| number(&player(&result, name)["rating"]));
    assert_near(ratings.sum(), 0.0, 1e-6);
    folder.write("class/typo.rhai", "def score(position):");
    folder.run("check class --rules bell").fails(1, "looks like Python").says("class/two/bot.rhai: ok.");
    folder
        .run("arena class greedy --games 30")
        .says("greedy#2 is class/greedy.rhai")
        .says("looks like Python");
}

#[test]
fn broken_entries_are_disqualified_and_the_others_finish_undistorted() {
    let late = "fn choose(turn) { if turn.position.progress == 9 { throw \"late\"; } turn.moves[0] }";
    let folder = Folder::with(&[
        ("class/always.rhai", ALWAYS),
        ("class/late.rhai", late),
        ("class/typo.rhai", "fn score(position) { 1 +* 2 }"),
        ("class/thief.rhai", "import \"late\" as late; fn choose(turn) { late::choose(turn) }"),
        ("class/nosy/main.rhai", "import \"../late\" as late; fn choose(turn) { late::choose(turn) }"),
        ("class/vague/a.rhai", LARGEST),
        ("class/vague/b.rhai", LARGEST),
    ]);
    folder.write("class/bytes.rhai", [0xff, 0x00, 0x81]);
    let arguments = "arena class greedy hunter random --games 3000 --seed 1";
    let result = folder.json(arguments);
    for (name, reason) in [
        ("always", "always.rhai:1:19: oops"),
        ("late", "late"),
        ("typo", "typo.rhai:1:"),
        ("thief", "no folder of its own"),
        ("nosy", "outside the sandbox's limits"),
        ("vague", "not clear which script"),
        ("bytes", "not UTF-8"),
    ] {
        let out = player(&result, name);
        assert!(out["disqualified"] == true && out["rating"].is_null() && out["games"] == 0, "{out}");
        assert!(out["reason"].as_str().unwrap().contains(reason), "{out}");
    }
    let first = &player(&result, "late")["first_forfeit"];
    let hand = typed_hand(&first["hand"]);
    folder
        .run(&format!("check class/late.rhai --position {} --hand {hand}", first["position"]))
        .fails(1, "late");
    let alone = folder.json("arena greedy hunter random --games 3000 --seed 2");
    for name in ["greedy", "hunter", "random"] {
        let (with, without) = (player(&result, name), player(&alone, name));
        assert_near(number(&with["games"]), 2000.0, 8.0);
        assert_near(number(&with["rating"]), number(&without["rating"]), width(&with["rating_interval"]));
    }
    assert!(
        result["games"] == 3000 && number(&result["void_games"]) > 0.0 && result["stopped_early"] == false
    );
    assert_eq!(folder.json(&format!("{arguments} --threads 5")), result);
    folder.run(arguments).says("Disqualified always: class/always.rhai:1:19: oops. It forfeited");
}

#[test]
fn one_that_always_fails_is_disqualified_on_any_number_of_seats_however_short_the_match() {
    let folder = Folder::with(&[("always.rhai", ALWAYS)]);
    for (seats, games) in [(2, 240), (2, 12), (3, 240), (4, 240)] {
        let result = folder.json(&format!(
            "arena always.rhai greedy hunter cautious --games {games} --set players.count={seats} --seed 1"
        ));
        assert!(result["games"] == games && player(&result, "always")["disqualified"] == true, "{result}");
        assert!(result["pairs"].as_array().unwrap().iter().all(|pair| pair["players"][0] != "always"));
    }
}

#[cfg(unix)]
#[test]
fn a_folder_follows_no_link_and_starts_no_program() {
    let folder = Folder::with(&[
        ("secret.rhai", "hush hush"),
        ("class/bot.py", ""),
        ("class/exec:touch ran.rhai", LARGEST),
    ]);
    std::os::unix::fs::symlink(folder.path("secret.rhai"), folder.path("class/link.rhai")).unwrap();
    let run = folder.run("arena class greedy --games 4 --json");
    assert!(!run.complains("is a link").complains("not entered: bot.py").err.contains("hush"));
    assert_eq!(player(&run.json(), "exec:touch ran")["games"], 4);
    // As a shell would spell out `*.rhai`.
    folder.write("exec:touch ran.rhai", LARGEST);
    folder.json("arena 'exec:touch ran.rhai' greedy --games 2");
    assert!(!folder.path("ran.rhai").exists() && !folder.path("ran").exists());
}

#[test]
fn a_folder_takes_128_entries_and_no_more() {
    let folder = Folder::new();
    (0..128).for_each(|number| folder.write(&format!("class/{number}.rhai"), LARGEST));
    let result = folder.json("arena class random --games 1280");
    assert!(
        result["players"]
            .as_array()
            .unwrap()
            .iter()
            .all(|player| (18.0..=22.0).contains(&number(&player["games"])))
    );
    folder.write("class/one more.rhai", LARGEST);
    folder.run("arena class").fails(2, "129 entries, and the limit is 128");
}

#[test]
fn no_name_acts_as_a_formula() {
    let folder = Folder::with(&[
        ("=1+1.rhai", "oops("),
        ("class/@a,\"b\".rhai", LARGEST),
        ("class/-x;=2.rhai", AIMLESS),
    ]);
    let run = folder.run("arena class =1+1.rhai hunter --games 60 --seed 1 --csv -");
    let rows: Vec<Vec<String>> =
        csv::Reader::from_reader(run.out.as_bytes()).deserialize().map(Result::unwrap).collect();
    let mut names: Vec<&str> = rows.iter().map(|row| row[1].as_str()).collect();
    names.sort();
    assert_eq!(names, ["'-x;=2", "'=1+1", "'@a,\"b\"", "hunter"]);
    assert!(
        rows.iter()
            .flatten()
            .all(|cell| !cell.starts_with(['=', '+', '-', '@']) || cell.parse::<f64>().is_ok())
    );
    folder.run("arena class hunter --csv =1+1.rhai").fails(2, "would replace");
}

#[test]
fn a_csv_file_keeps_names_as_they_were_typed() {
    let folder = Folder::with(&[("class/மீனா.rhai", LARGEST), ("class/007.rhai", LARGEST)]);
    folder.json("arena class --games 2 --csv results.csv");
    let text = folder.read("results.csv");
    assert!(text.starts_with("\u{feff}\"rank\","), "{text}");
    assert!(text.contains(",\"மீனா\",") && text.contains(",\"\t007\","), "{text}");
    assert!(folder.run("arena class --games 2 --csv -").out.starts_with("\"rank\","));
}

#[test]
fn results_replace_a_file_only_when_forced_and_an_input_never() {
    let folder = Folder::with(&[("mine.rhai", LARGEST), ("ours", ""), ("base.toml", ""), ("bot.py", "")]);
    for flag in ["--csv", "--stream"] {
        let arguments = format!("arena random mine.rhai --games 2 --seed 1 --rules ours {flag}");
        folder.json(&format!("{arguments} out --force"));
        let results = folder.read("out");
        folder.write("out", format!("{results}my notes"));
        assert_ne!(folder.run(&format!("{arguments} out")).complains("add --force").code, 0);
        assert!(folder.read("out").ends_with("my notes"));
        folder.json(&format!("{arguments} out --force"));
        assert_eq!(folder.read("out"), results);
        for input in ["./mine.rhai", "ours", "base.toml", "bot.py 'exec:python3 -u bot.py'"] {
            folder.run(&format!("{arguments} {input} --force")).fails(2, "which is a script or rules");
        }
    }
}

#[cfg(unix)]
#[test]
fn two_outputs_never_share_a_file_however_it_is_spelt() {
    use std::os::unix::fs::symlink;
    let folder = Folder::with(&[("sub/empty", "")]);
    symlink("out.txt", folder.path("link")).unwrap();
    symlink(".", folder.path("here")).unwrap();
    std::fs::hard_link(folder.path("sub/empty"), folder.path("hard")).unwrap();
    let arguments = "arena random greedy --games 2 --force";
    let whole = folder.path("out.txt");
    let spellings = ["./out.txt", "sub/../out.txt", "link", "here/out.txt", whole.to_str().unwrap()];
    for (csv, stream) in
        spellings.map(|stream| ("out.txt", stream)).into_iter().chain([("hard", "sub/empty")])
    {
        folder.run(&format!("{arguments} --csv {csv} --stream '{stream}'")).fails(2, "one place");
    }
    folder.run(&format!("{arguments} --csv out.txt --save all --save-to link")).fails(2, "is a folder");
    assert!(!whole.exists());
    let printed = std::fs::File::create(&whole).unwrap();
    let status =
        folder.command(&format!("{arguments} --stream link")).stdout(printed).output().unwrap().status;
    assert_eq!(status.code(), Some(2));
}

/// Sends a signal to a match as soon as `games.jsonl` has grown by more than so many bytes.
#[cfg(unix)]
fn stop_past(folder: &Folder, arguments: &str, bytes: u64, signal: Signal) {
    use std::process::Stdio;

    let length = || folder.path("games.jsonl").metadata().map_or(0, |file| file.len());
    let mark = length() + bytes;
    let mut child = folder.command(arguments).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    while length() <= mark {
        assert!(child.try_wait().unwrap().is_none(), "it ended before it could be stopped");
        std::thread::sleep(std::time::Duration::from_micros(100));
    }
    kill_process(Pid::from_child(&child), signal).unwrap();
    child.wait().unwrap();
}

#[cfg(unix)]
#[test]
fn a_contest_that_is_stopped_goes_on_and_ends_as_it_would_have() {
    let folder =
        Folder::with(&[("class/a.rhai", FEARFUL), ("class/b.rhai", AIMLESS), ("class/c.rhai", ALWAYS)]);
    let arguments = "arena class hunter --games 6000 --threads 1 --stream games.jsonl --json";
    for (bytes, signal) in [(0, Signal::KILL), (1 << 20, Signal::INT)] {
        stop_past(&folder, arguments, bytes, signal);
        let (streamed, another) = (folder.read("games.jsonl"), "x".repeat(60 << 20));
        folder.write("games.jsonl", &another);
        folder.run(arguments).fails(1, "no longer holds the games");
        assert!(folder.read("games.jsonl") == another);
        folder.write("games.jsonl", streamed + "{\"half a game");
    }
    let resumed = folder.run(arguments);
    assert!(!resumed.complains("going on from where").err.contains("after 0 games"));
    let resumed = resumed.json();
    let whole = folder
        .json(&format!("arena class hunter --games 6000 --stream whole.jsonl --seed {}", resumed["seed"]));
    assert_eq!(resumed, whole);
    assert!(folder.read("games.jsonl") == folder.read("whole.jsonl"));
    assert_eq!(folder.path("cache/thayam/matches").read_dir().unwrap().count(), 0);
}

#[cfg(unix)]
#[test]
fn a_match_that_dies_in_its_first_streamed_game_goes_on() {
    let arguments = "arena greedy random --rules dayakattai --games 4 --seed 1 --resume --json --stream";
    let folder = Folder::new();
    let whole = folder.run(&format!("{arguments} whole.jsonl")).out;
    // The limit on a file's size, in blocks of 512 bytes, has room for a bookmark and not for a game.
    let limited = format!("ulimit -c 0; ulimit -f 16; exec \"$THAYAM\" {arguments} games.jsonl");
    for is_emptied in [false, true] {
        assert!(!folder.shell(&["-c", &limited]).output().unwrap().status.success());
        let streamed = folder.read("games.jsonl");
        assert!(!streamed.is_empty() && !streamed.contains('\n'));
        if is_emptied {
            folder.write("games.jsonl", "");
        }
        assert_eq!(folder.run(&format!("{arguments} games.jsonl")).complains("after 0 games").out, whole);
        assert!(folder.read("games.jsonl") == folder.read("whole.jsonl"));
        std::fs::remove_file(folder.path("games.jsonl")).unwrap();
    }
}

#[cfg(unix)]
#[test]
fn advice_about_a_stream_works_when_it_is_followed() {
    let (folder, arguments) =
        (Folder::new(), "arena greedy random --games 200000 --seed 1 --stream games.jsonl");
    let resuming = format!("{arguments} --resume");
    stop_past(&folder, arguments, 0, Signal::KILL);
    folder.run(arguments).fails(1, "add --resume to go on with its match");
    let streamed = folder.read("games.jsonl");
    folder.write("games.jsonl", "something else");
    folder.run(&resuming).fails(1, "remove this one and run with --afresh and no --resume");
    folder.write("games.jsonl", streamed);
    stop_past(&folder, &resuming, 1 << 20, Signal::KILL);
    std::fs::remove_file(folder.path("games.jsonl")).unwrap();
    stop_past(&folder, &format!("{arguments} --afresh"), 0, Signal::KILL);
}

#[cfg(unix)]
#[test]
fn a_longer_stream_of_the_same_seed_is_never_cut() {
    let folder = Folder::new();
    folder.json("arena greedy random --games 3000 --seed 1 --stream longer.jsonl");
    let longer = folder.read("longer.jsonl");
    let arguments = "arena greedy random --games 2000 --seed 1 --threads 1 --resume --stream games.jsonl";
    for signal in [Signal::KILL, Signal::INT] {
        stop_past(&folder, arguments, 0, signal);
        folder.write("games.jsonl", &longer);
        assert_eq!(folder.run(arguments).complains("games.jsonl").code, 1);
        assert!(folder.read("games.jsonl") == longer);
        std::fs::remove_file(folder.path("games.jsonl")).unwrap();
    }
}

#[cfg(unix)]
#[test]
fn a_match_goes_on_under_any_spelling_with_its_own_csv_and_saves_no_game_twice() {
    let folder = Folder::with(&[("class/a.rhai", LARGEST), ("ours.toml", "")]);
    let arguments =
        "arena class random --games 3000 --threads 1 --rules ours.toml --save all --csv results.csv";
    stop_past(&folder, &format!("{arguments} --stream games.jsonl"), 1 << 16, Signal::KILL);
    stop_past(&folder, &format!("{arguments} --stream games.jsonl"), 1 << 16, Signal::INT);
    let respelt =
        arguments.replace("class", "./class/").replace("ours", "class/../ours") + " --stream ./games.jsonl";
    let so_far = folder.read("results.csv");
    folder.write("results.csv", format!("{so_far}my notes"));
    folder.run(&respelt).fails(2, "would replace");
    folder.write("results.csv", so_far);
    assert_eq!(folder.run(&respelt).complains("going on from where").code, 0);
    assert!(folder.read("results.csv").contains(",3000,"));
    assert_eq!(folder.read("games.jsonl").lines().count(), 3000);
    assert_eq!(folder.path("games").read_dir().unwrap().count(), 10);
}

#[cfg(unix)]
#[test]
fn a_match_starts_again_once_its_rules_have_a_new_table_or_model() {
    for (work, rules) in [("solve --endgame 1", "--rules ur"), ("train --games 20", "--set board.size=3")] {
        let arguments = format!("arena greedy random {rules} --games 100000 --resume --stream games.jsonl");
        let folder = Folder::new();
        stop_past(&folder, &arguments, 0, Signal::INT);
        folder.json(&format!("{work} {rules}"));
        // The old stream ends the command before its first game.
        let run = folder.run(&arguments);
        assert!(!run.fails(1, "have changed since, so it starts again").err.contains("add --resume"));
    }
}

/// Presses Ctrl-C once a match has printed so many games, and gives its notes.
#[cfg(unix)]
fn interrupt_after(folder: &Folder, arguments: &str, games: usize) -> String {
    use std::io::{BufRead, BufReader};
    use std::process::Stdio;

    let mut child = folder.command(arguments).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert_eq!(lines.by_ref().take(games).count(), games, "it ended before it could be stopped");
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    lines.for_each(drop);
    String::from_utf8(child.wait_with_output().unwrap().stderr).unwrap()
}

#[cfg(unix)]
#[test]
fn a_repeated_command_keeps_its_stopped_match_until_it_has_got_further() {
    let folder = Folder::new();
    let arguments = "arena greedy random --no-table --games 100000 --threads 1 --stream - --csv results.csv";
    let run = |flag: &str, games: usize| interrupt_after(&folder, &format!("{arguments} {flag}"), games);
    let place = |notes: &str| -> usize {
        let rest = notes.split_once("after ").unwrap_or_else(|| panic!("no place in {notes:?}")).1;
        rest.split_once(" games").unwrap().0.replace(',', "").parse().unwrap()
    };
    run("", 300);
    folder.run(arguments).fails(2, "add --resume to go on with it");

    let notes = run("--force", 1);
    assert!(notes.contains("starts again") && notes.contains("add --resume"), "{notes}");
    let first = place(&notes);
    assert!(first >= 300);
    assert_eq!(place(&run("--resume", 1)), first);

    let second = place(&run("--force", first + 400));
    assert!(place(&run("--resume", 1)) > second.max(first + 399));
    assert!(!run("--force --afresh", 1).contains("stopped"));
    assert!(place(&run("--resume", 1)) < first);
}

#[cfg(target_os = "linux")]
#[test]
fn a_match_is_not_forgotten_until_its_results_are_out() {
    let (folder, arguments) = (Folder::new(), "arena greedy random --games 20 --resume");
    let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
    assert!(!folder.command(arguments).stdout(full).output().unwrap().status.success());
    folder.run(&format!("{arguments} --csv /proc/results.csv")).fails(1, "give --csv another file");
    folder.run(arguments).complains("going on from where");
    folder.run(arguments).complains("nothing to resume");
}

#[test]
fn streamed_games_are_whole_and_hold_no_seed() {
    let folder = Folder::with(&[("taken.jsonl", "mine")]);
    let arguments = "arena hunter greedy --rules dayakattai --games 4 --seed 987654321";
    let run = folder.run(&format!("{arguments} --stream -"));
    let games: Vec<Value> = run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let has_won = |game: &&Value| game["players"][number(&game["winners"][0]) as usize - 1] == "hunter";
    assert_eq!(folder.json(arguments)["players"][0]["wins"], games.iter().filter(has_won).count());
    assert!(games.len() == 4 && !run.out.contains("987654321") && !run.out.contains("seed"));
    let turn =
        games[0]["turns"].as_array().unwrap().iter().find(|turn| turn["moves"][0].is_object()).unwrap();
    let hand = typed_hand(&turn["hand"]);
    let legal =
        folder.json(&format!("moves --rules dayakattai --position {} --hand {hand}", turn["position"]));
    assert!(legal["moves"].as_array().unwrap().contains(&turn["moves"][0]));
    folder.run(&format!("{arguments} --stream taken.jsonl")).fails(1, "already exists");
    assert_eq!(folder.read("taken.jsonl"), "mine");
}

#[test]
fn a_match_stops_when_it_knows() {
    let folder = Folder::new();
    let result = folder.json("arena random hunter --until-known --seed 1");
    assert!(result["test"]["stronger"] == "hunter" && number(&result["games"]) < 2000.0, "{result}");
    assert_eq!(folder.json("arena random hunter --until-known --seed 1 --threads 7"), result);
    folder
        .run("arena greedy greedy --until-known --seed 1")
        .says("Neither is stronger by the margin of 2 points");
    folder.run("arena greedy cautious --until-known --games 20 --seed 1").says("not yet known");
    folder.run("arena greedy hunter random --until-known").fails(2, "for two entrants");
}

#[test]
fn taking_luck_out_narrows_the_interval_about_the_true_rate() {
    let folder = Folder::new();
    // The conformance cases have this exact grade for the largest throw, which is what `greedy` plays.
    let truth = 0.4410;
    let [with, without] = ["", "--without-luck"].map(|flag| {
        folder.json(&format!("arena greedy perfect --games 400 --seed 1 {flag}"))["players"][0].clone()
    });
    assert!(width(&without["interval"]) < width(&with["interval"]) / 2.0 && with["wins"] == without["wins"]);
    assert_near(number(&without["win_rate"]), truth, width(&without["interval"]));
}

#[test]
fn a_poor_judge_takes_luck_out_without_bias() {
    // No model knows these rules, and neither entrant plays as the judge expects.
    let (folder, arguments) =
        (Folder::new(), "arena random greedy --no-table --set board.size=3 --set players.count=4");
    let rate = |flags: &str| folder.json(&format!("{arguments} {flags}"))["players"][0].clone();
    let (long, without) = (rate("--games 40000 --seed 1"), rate("--games 800 --seed 2 --without-luck"));
    assert_near(number(&without["win_rate"]), number(&long["win_rate"]), width(&without["interval"]));
}

#[test]
fn each_two_meet_as_often_however_late_another_is_disqualified() {
    let folder = Folder::with(&[(
        "class/late.rhai",
        "fn choose(turn) { if turn.position.progress == 9 { throw 1; } turn.moves[0] }",
    )]);
    (0..20).for_each(|number| folder.write(&format!("class/{number}.rhai"), LARGEST));
    let result = folder.json("arena class --games 1140 --seed 1");
    let pairs = result["pairs"].as_array().unwrap();
    assert!(
        number(&result["void_games"]) > 10.0
            && pairs.len() == 190
            && pairs.iter().all(|pair| pair["games"] == 6)
    );
}
