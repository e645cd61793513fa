//! Outside programs. Where there is no `python3` these tests say so and try nothing; `.ci/run` has one.

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::common::{Folder, number, project, typed_hand};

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
        let run = folder.run(&format!(
            "arena {BOT} greedy --rules chowka-bhara --games 4 --threads 1 --answer-time 1 --json"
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
