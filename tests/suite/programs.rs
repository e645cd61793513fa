//! Outside programs. Where there is no `python3` these tests say so and try nothing; `.ci/run` has one.

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::common::{Folder, LARGEST, assert_near, number, project, typed_hand};

/// Writes down all that it is told, and runs a line of Python before each answer.
fn folder_with_bot(before_answering: &str) -> Folder {
    let bot = format!(
        "import json, os, subprocess, sys, time
log, asked = open('told.jsonl', 'a', buffering=1), 0
open('pids', 'a').write(f'{{os.getpid()}}\\n')
for line in sys.stdin:
    log.write(line)
    if json.loads(line)['type'] == 'choose':
        asked += 1
        {before_answering}
        print('{{\"move\": 0}}', flush=True)
"
    );
    Folder::with(&[("bot.py", &bot)])
}

fn lacks_python() -> bool {
    let lacks = std::process::Command::new("python3").arg("--version").output().is_err();
    if lacks {
        eprintln!("not tried, for want of python3");
    }
    lacks
}

const BOT: &str = "'exec:python3 bot.py'";

fn told(folder: &Folder, kind: &str) -> Vec<Value> {
    let all = folder.read("told.jsonl");
    let messages = all.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    messages.filter(|message| kind.is_empty() || message["type"] == kind).collect()
}

#[track_caller]
fn soon(is_so: impl Fn() -> bool) {
    let began = Instant::now();
    while !is_so() {
        assert!(began.elapsed() < Duration::from_secs(30));
        std::thread::sleep(Duration::from_millis(20));
    }
}

#[track_caller]
fn assert_none_is_left(folder: &Folder) {
    let is_running = |pid: &str| {
        std::fs::read_to_string(format!("/proc/{pid}/stat")).is_ok_and(|stat| !stat.contains(") Z"))
    };
    soon(|| !folder.read("pids").lines().any(is_running));
}

#[test]
fn the_example_is_short_and_beats_random() {
    if lacks_python() {
        return;
    }
    let example = std::fs::read_to_string(project("examples/bot.py")).unwrap();
    assert!(example.lines().count() < 30);
    for rules in ["dayakattai", "chowka-bhara --set players.count=4"] {
        let result = Folder::with(&[("bot.py", &example)])
            .json(&format!("arena {BOT} random --games 60 --seed 1 --rules {rules}"));
        assert!(
            result["players"][0]["forfeits"] == 0 && number(&result["players"][0]["interval"][0]) > 0.5,
            "{result}"
        );
    }
}

#[test]
fn it_is_told_all_but_the_seed_and_meets_no_dice_twice() {
    if lacks_python() {
        return;
    }
    let folder = folder_with_bot("pass");
    let result = folder.json(&format!(
        "arena {BOT} {BOT} --rules chowka-bhara --games 20 --seed 987654321 --threads 1 --stream games"
    ));
    let (starts, ends) = (told(&folder, "start"), told(&folder, "end"));
    assert_eq!((told(&folder, "rules").len(), starts.len(), ends.len()), (2, 40, 40));
    assert_eq!(told(&folder, "rules")[0]["pieces"], 4);
    assert_eq!(ends.iter().filter(|end| end["won"] == true).count(), 20 - number(&result["draws"]) as usize);
    assert!(!folder.read("told.jsonl").contains("987654321"));
    let asked = &told(&folder, "choose")[9];
    let hand = typed_hand(&asked["hand"]);
    let legal =
        folder.json(&format!("moves --rules chowka-bhara --position {} --hand {hand}", asked["position"]));
    assert_eq!(asked["moves"], legal["moves"]);
    let dice_of = |line: &str| {
        let game: Value = serde_json::from_str(line).unwrap();
        let own = game["turns"].as_array().unwrap().iter().filter(|turn| turn["seat"] == 1);
        own.take(15).map(|turn| turn["throws"].to_string()).collect::<String>()
    };
    assert_eq!(folder.read("games").lines().map(dice_of).collect::<BTreeSet<_>>().len(), 20);
    assert_none_is_left(&folder);
}

#[test]
fn one_that_misbehaves_forfeits_that_game_and_is_started_again() {
    if lacks_python() {
        return;
    }
    for (deed, complaint) in [
        ("1 / 0", "it wrote: ZeroDivisionError"),
        ("time.sleep(600)", "no answer in 1s"),
        ("print('\\x1b[2Jhello', flush=True)", "which is no JSON object with a `move`"),
        ("print('{\"move\": 99}', flush=True)", "which is none of the moves"),
        ("print('{\"move\": null}', flush=True)", "the turn may not end yet"),
        ("[sys.stdout.write('x' * 9999) for _ in iter(int, 1)]", "passed the limit of 64 KB"),
        ("[print('{\"move\": 0}') for _ in iter(int, 1)]", "unasked"),
        ("[print('noise', file=sys.stderr) for _ in iter(int, 1)]", "it wrote: noise"),
    ] {
        let folder = folder_with_bot(&format!(
            "if asked == 5 and not os.path.exists('once'): open('once', 'w'); {deed}"
        ));
        // Only a program that never answers needs a short wait. A busy machine could make an honest one miss it.
        let seconds = if deed.contains("sleep") || deed.contains("noise") { 1 } else { 60 };
        let run = folder.run(&format!(
            "arena {BOT} greedy --rules chowka-bhara --games 4 --threads 1 --seed 1 --answer-time {seconds} --json"
        ));
        assert!(!run.complains(complaint).err.contains('\x1b'));
        assert_eq!(
            (run.code, &run.json()["players"][0]["forfeits"], told(&folder, "rules").len()),
            (0, &1.into(), 2),
            "{deed}"
        );
        assert_none_is_left(&folder);
    }
    let run = Folder::new().run("arena exec:no-such-program greedy hunter --games 60 --json");
    assert_eq!(run.complains("cannot start `no-such-program`").json()["players"][0]["disqualified"], true);
}

#[test]
fn neither_it_nor_its_children_outlive_a_kill() {
    if lacks_python() {
        return;
    }
    let folder = folder_with_bot(
        "open('pids', 'a').write(f'{subprocess.Popen([\"sleep\", \"600\"]).pid}\\n'); time.sleep(600)",
    );
    let mut arena = folder
        .command("arena 'exec:timeout 600 python3 bot.py' greedy --threads 1 --answer-time 600")
        .spawn()
        .unwrap();
    soon(|| folder.path("pids").exists() && folder.read("pids").lines().count() == 2);
    arena.kill().and_then(|()| arena.wait()).unwrap();
    assert_none_is_left(&folder);
}

#[test]
fn it_plays_in_a_game_and_hears_of_a_persons_win() {
    if lacks_python() {
        return;
    }
    let folder = folder_with_bot("pass");
    folder.play(&format!("--opponent {BOT} --position 25/3 --throws 2,2,1,2"), "roll;end;roll;move 1");
    let kinds: Vec<_> = told(&folder, "").into_iter().map(|message| message["type"].clone()).collect();
    assert_eq!(kinds, ["rules", "start", "choose", "end"]);
    assert_eq!(
        (&told(&folder, "start")[0]["seat"], &told(&folder, "end")[0]["won"]),
        (&2.into(), &false.into())
    );
    assert_none_is_left(&folder);
}

#[test]
fn a_save_starts_no_program_but_asks_who_is_to_fill_its_seat() {
    if lacks_python() {
        return;
    }
    let folder = folder_with_bot("pass");
    folder.play(&format!("--opponent {BOT} --seed 1"), "roll;end;save game.toml");
    std::fs::remove_file(folder.path("pids")).unwrap();
    folder.json("replay game.toml");
    folder
        .play("", "load game.toml;roll;end;greedy")
        .says("Who is to fill it?")
        .says("Seat 2 goes to greedy");
    folder.play("", "load game.toml;seat 2 exec:python3 bot.py;roll;end").says("cannot be started from here");
    assert!(!folder.path("pids").exists() && !folder.read("game.toml").contains("exec:"));
    folder
        .play(&format!("--opponent {BOT}"), "load game.toml;seat;roll;end")
        .says("Seat 2 goes to python3 bot.py");
    assert!(folder.path("pids").exists());
}

#[test]
fn it_is_told_what_a_turn_has_earned() {
    if lacks_python() {
        return;
    }
    let asked = |flags: &str, commands: &str| {
        let folder = folder_with_bot("pass");
        folder.play(&format!("--opponent {BOT} --first 2 {flags}"), commands);
        let state =
            |message: &Value| json!([message["earned_turn"], message["earned_throw"], message["repeats"]]);
        told(&folder, "choose").iter().map(state).collect::<Vec<_>>()
    };
    let sixes = asked("--rules ludo --set players.count=2 --throws 6,6,2", "go");
    let expected =
        [json!([false, "after_play", 1]), json!([false, "after_play", 2]), json!([false, null, 0])];
    assert_eq!(sixes, expected);
    let cut = asked("--set moves.cut_earns_turn=true --position 11/2:2 --throws 1,2,3", "go");
    assert_eq!(cut[..2], [json!([false, null, 0]), json!([true, null, 0])]);
}

#[test]
fn a_grade_starts_one_copy_for_each_thread() {
    if lacks_python() {
        return;
    }
    let folder = folder_with_bot("pass");
    folder.json(&format!("grade {BOT} --by-loss --games 20 --threads 1 --seed 1"));
    let seats: BTreeSet<String> =
        told(&folder, "start").iter().map(|start| start["seat"].to_string()).collect();
    assert_eq!((folder.read("pids").lines().count(), told(&folder, "end").len(), seats.len()), (1, 20, 2));
}

#[test]
fn a_contest_with_one_goes_on_only_when_asked_and_while_it_is_unchanged() {
    if lacks_python() {
        return;
    }
    let stop = "if asked == 60 and not os.path.exists('once'): open('once', 'w'); os.kill(os.getppid(), 9)";
    for (flag, is_mended, note) in [
        ("", false, "an outside program plays in it, so it starts again"),
        ("--resume", true, "have changed since, so it starts again"),
        ("--resume", false, "going on from where"),
    ] {
        let folder = folder_with_bot(stop);
        folder.write("class/a.rhai", LARGEST);
        let arguments = "arena class 'exec:python3 -u bot.py' --games 40 --threads 1 --stream games --force";
        assert_eq!(folder.command(arguments).output().unwrap().status.code(), None);
        if is_mended {
            folder.write("bot.py", folder.read("bot.py") + "# Mended\n");
        }
        assert_eq!(folder.run(&format!("{arguments} {flag}")).complains(note).code, 0);
        assert_eq!(folder.read("games").lines().count(), 40);
    }
}

#[test]
fn a_shortage_of_open_files_is_charged_to_no_program() {
    let folder = Folder::with(&[(
        "bot.sh",
        r#"while read -r line; do case $line in *'"choose"'*) echo '{"move": 0}';; esac; done"#,
    )]);
    let under = |limit: &str| {
        let bots = "'exec:sh bot.sh' ".repeat(8);
        let command = format!("ulimit {limit}; exec \"$THAYAM\" arena {bots} --games 112 --threads 8 --json");
        folder.shell(&["-c", &command]).output().unwrap()
    };
    for limit in ["-S -n 24", "-n 128"] {
        let result: Value = serde_json::from_slice(&under(limit).stdout).unwrap();
        assert!(
            result["players"].as_array().unwrap().iter().all(|player| player["forfeits"] == 0),
            "{result}"
        );
    }
    let starved = under("-n 24");
    assert!(starved.status.code() == Some(1) && starved.stdout.is_empty());
    assert!(String::from_utf8_lossy(&starved.stderr).contains("no fault of the program's"));
}

#[test]
fn each_end_says_who_throws_next_and_how_it_was_reached() {
    let folder = Folder::new();
    let listed = folder.json("moves --set moves.cut_earns_turn=true --position 4/15 --hand 3");
    let way =
        |end: &str| listed["ways"].as_array().unwrap().iter().find(|way| way["position"] == end).unwrap();
    assert_eq!((&way("4/15")["next"]["position"], &way("4/15")["moves"]), (&json!("4/15:2"), &json!([])));
    assert_eq!((&way("7/0")["next"]["position"], &way("7/0")["moves"]), (&json!("7/0:1"), &listed["moves"]));

    let six = &folder.json("moves --rules ludo --set players.count=2 --throws 6")["ways"][0]["next"];
    assert_eq!((&six["seat"], &six["repeats"]), (&json!(1), &json!(1)));
    let win = &folder.json("hint --position 25/3 --hand 1")["ways"][0]["next"];
    assert_eq!((&win["status"], &win["winners"]), (&json!("won"), &json!([1])));

    let hinted = &folder.json("hint --position 7/12:2 --hand 2")["ways"][0];
    let rival = folder.json(&format!("hint --position {}", hinted["next"]["position"]));
    assert_near(number(&hinted["win_chance"]) + number(&rival["win_chance"]), 1.0, 1e-6);
}

#[test]
fn it_may_answer_with_a_whole_end_and_be_compared() {
    if lacks_python() {
        return;
    }
    let furthest = "import json, os, sys
open('pids', 'a').write(f'{os.getpid()}\\n')
for line in sys.stdin:
    message = json.loads(line)
    if message['type'] == 'choose':
        seat = message['seat']
        print('{\"list\": \"ends\"}', flush=True)
    elif message['type'] == 'ends':
        progress = lambda end: sum(map(int, end['position'].split('/')[seat - 1].split('+')[0].split(',')))
        print(json.dumps({'end': max(message['ends'], key=progress)['position']}), flush=True)
";
    let folder = Folder::with(&[("bot.py", furthest)]);
    let with_greedy = folder.json(&format!("compare {BOT} greedy --games 20 --threads 1"));
    assert!(number(&with_greedy["turns"]) > 100.0 && with_greedy["disagreements"] == 0, "{with_greedy}");
    assert_eq!(folder.read("pids").lines().count(), 2);
    let with_hunter =
        folder.json(&format!("compare hunter {BOT} --rules chowka-bhara --games 2 --answer-time 20"));
    assert!(number(&with_hunter["right"][0]) > number(&with_hunter["right"][1]));
    assert_ne!(with_greedy["seed"], with_hunter["seed"]);
    assert_none_is_left(&folder);

    let turn = "--rules chowka-bhara --set players.pieces=2 --position 1,3/1,1 --hand 4,2";
    let answering = |answer: &str| {
        folder_with_bot(&format!("print('{answer}', flush=True); continue"))
            .run(&format!("check {BOT} {turn}"))
    };
    answering(r#"{"end": "7,3 / 1,1:2"}"#).says("It plays: move c1");
    for wrong in [r#"{"end": "1,3/1,1"}"#, r#"{"end": 0}"#] {
        answering(wrong).fails(1, "no position in which this turn can end");
    }
}
