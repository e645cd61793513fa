//! Times the release binary against the C baselines, as ratios within one run.
//!
//! `cargo bench` runs the quick ones. Name others to run them instead:
//! `solve` (up to twenty minutes), `estimates`, `ur`, `veteran`, `strength`, `tables`, `families` and `levels`; and `release`,
//! `solve-three`, `valuing`, `rivalry` and `training`, which compare this build with the binary that `THAYAM_RELEASE` names.

mod bot;
#[path = "../../tests/suite/client.rs"]
mod client;
mod learning;

use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use thayam::{Choice, Entrant, Judge, Match, Player, Problem, Rules, Seed, View};

/// The bundled models were trained with seed 1, and tuned on others below 10.
const SEED: u64 = 101;
const THAYAM: &str = env!("CARGO_BIN_EXE_thayam");
const RUNS: usize = 5;
const VARIANTS: [&str; 13] = [
    "default",
    "bell",
    "chowka-bhara",
    "dayakattai",
    "ashta-kashte",
    "chowka-gatti",
    "dayam-cross",
    "pachisi",
    "ludo",
    "ur",
    "chaupar",
    "parchis",
    "tayam-sonalu",
];
const LARGEST: &str = "fn choose(turn) {
    let best = turn.moves[0];
    for m in turn.moves {
        if m.value > best.value { best = m; }
    }
    best
}";

struct Bench(tempfile::TempDir);

/// The seconds that a command takes, and what it prints.
fn timed(mut command: Command) -> (f64, Vec<u8>) {
    let start = Instant::now();
    let output = command.stdin(Stdio::null()).output().expect("the program runs");
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    (start.elapsed().as_secs_f64(), output.stdout)
}

fn json_of(mut command: Command) -> (f64, Value) {
    command.arg("--json");
    let (seconds, output) = timed(command);
    (seconds, serde_json::from_slice(&output).expect("the command prints JSON"))
}

/// The median seconds of each job. They take turns, so that a slow spell hits all alike.
fn medians<const JOBS: usize>(jobs: [&dyn Fn() -> Command; JOBS]) -> [f64; JOBS] {
    let runs: Vec<[f64; JOBS]> = (0..RUNS).map(|_| jobs.map(|job| timed(job()).0)).collect();
    std::array::from_fn(|job| median(runs.iter().map(|run| run[job]).collect()))
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

fn release() -> String {
    std::env::var("THAYAM_RELEASE").expect("THAYAM_RELEASE holds the full path of a binary")
}

/// The number that `GAMES` gives, or else the usual one.
fn games_or(usual: u32) -> u32 {
    std::env::var("GAMES").map_or(usual, |games| games.parse().expect("GAMES is a number"))
}

static MOVES: AtomicU64 = AtomicU64::new(0);

/// Plays as `random` does, and counts its moves.
struct Counting;

impl Player for Counting {
    fn choose(&mut self, view: &mut View<'_>) -> Result<Choice, Problem> {
        MOVES.fetch_add(1, Relaxed);
        let moves = view.moves().len();
        Ok(Choice::Listed(view.random_below(moves)))
    }
}

fn moves_in_a_random_game(rules: &str) -> f64 {
    const GAMES: u64 = 20_000;
    let judge = Judge::without_table(Rules::load(rules, &[]).expect("bundled rules load"));
    let entrants = ["one", "other"].map(|name| Entrant::own(name, || Counting));
    Match::new(&judge, &entrants, GAMES, Seed(1)).run().expect("the match runs");
    MOVES.swap(0, Relaxed) as f64 / GAMES as f64
}

impl Bench {
    fn thayam(&self, arguments: &str) -> Command {
        self.command(THAYAM, arguments)
    }

    fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command.args(arguments.split_whitespace()).current_dir(&self.0).env("XDG_CACHE_HOME", self.0.path());
        command.env("XDG_DATA_HOME", self.0.path()).env("XDG_CONFIG_HOME", self.0.path());
        command
    }

    fn compile(&self, name: &str) -> impl Fn(&str) -> Command + use<> {
        let source = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join(format!("benches/baselines/{name}.c"));
        let program = self.0.path().join(format!("{name}-baseline"));
        let mut compiler = Command::new("cc");
        compiler.args(["-O3", "-march=native"]).arg(source).arg("-o").arg(&program).arg("-lm");
        timed(compiler);
        move |argument| {
            let mut command = Command::new(&program);
            command.arg(argument);
            command
        }
    }

    fn play(&self) {
        let playout = self.compile("playout");
        let arena = |who: &str, games: u32, threads: u32| {
            self.thayam(&format!("arena {who} {who} --games {games} --threads {threads} --seed 1"))
        };
        let [baseline, random, random_twice, script, script_twice, ludo] = medians([
            &|| playout("2000000"),
            &|| arena("random", 2_000_000, 1),
            &|| arena("random", 2_000_000, 2),
            &|| arena("largest.rhai", 20_000, 1),
            &|| arena("largest.rhai", 20_000, 2),
            &|| self.thayam("arena random random --rules ludo --games 200000 --threads 1 --seed 1"),
        ]);
        println!("playout.c: {:.2} µs a game", baseline / 2.0);
        println!("random against random: {:.2}× its time (at most 2)", random / baseline);
        let [a_default_move, a_ludo_move] = [("default", random / 2e6), ("ludo", ludo / 2e5)]
            .map(|(rules, a_game)| a_game / moves_in_a_random_game(rules));
        println!(
            "a random move of ludo: {:.2}× one of the default game (at most 2)",
            a_ludo_move / a_default_move
        );
        println!("script against script: {:.0}× its time (at most 200)", script * 100.0 / baseline);
        println!(
            "two threads against one: {:.2}× random, {:.2}× scripts (at least 1.9)",
            random / random_twice,
            script / script_twice
        );
        // Two programs share nothing, so this is as much as the machine allows.
        let side_by_side = |_| {
            let half = || timed(arena("largest.rhai", 10_000, 1)).0;
            std::thread::scope(|scope| {
                let other = scope.spawn(half);
                half().max(other.join().expect("the match runs"))
            })
        };
        let both = median((0..RUNS).map(side_by_side).collect());
        println!("two programs against one: {:.2}× scripts", script / both);
    }

    fn against_release(&self) {
        let release = release();
        for job in [
            "arena random random --games 1000000 --seed 1",
            "arena largest.rhai largest.rhai --games 20000 --seed 1",
            "arena random random --rules chowka-bhara --games 100000 --seed 1",
            "arena largest.rhai largest.rhai --rules chowka-bhara --games 2000 --seed 1",
            "arena random random --rules dayakattai --games 20000 --seed 1",
            "arena largest.rhai largest.rhai --rules dayakattai --games 400 --seed 1",
            "arena random random --rules ludo --games 20000 --seed 1",
            "arena random random --rules ur --games 50000 --seed 1",
            "arena expert expert --rules chowka-bhara --games 80 --seed 1 --no-table",
            "arena lookahead greedy --rules chowka-bhara --games 20 --seed 1 --no-table",
            "train --rules chowka-bhara --games 2000 --seed 1",
            "solve --rules chowka-bhara --set players.pieces=2",
            "solve --rules ur --set players.pieces=4",
        ] {
            let arguments = format!("{job} --threads 1");
            let without_cache = |mut command: Command| {
                let cache = tempfile::tempdir_in(self.0.path()).expect("the folder is writable");
                command.env("XDG_CACHE_HOME", cache.keep());
                command
            };
            let [now, then] = medians([&|| without_cache(self.thayam(&arguments)), &|| {
                without_cache(self.command(&release, &arguments))
            }]);
            println!("{job}: {:.2}× the release's time (at most 1.05)", now / then);
        }
    }

    fn waits(&self) {
        let crowded = "--rules dayakattai --set players.count=4 --hand 1,1,5,5,6,6,12,2 \
                       --position 1,3,6,10,15,21+cut/1,2,7,14,26,30/0,1,7,11,28,35/0,0,1,13,19,41";
        let waits = [
            ("start to first prompt", "play".to_owned()),
            ("start, solve one piece and give a hint", "hint --hand 1,2".to_owned()),
            ("start and one expert turn: 7×7, four seats, eight throws", format!("check expert {crowded}")),
            ("start and a hint for that turn", format!("hint {crowded}")),
            (
                "start and a two-piece veteran turn that solves the endgame",
                "check veteran --set players.pieces=2 --position 3,25/9,9 --hand 2".to_owned(),
            ),
        ];
        for (what, arguments) in waits {
            println!("{what}: {:.0} ms", medians([&|| self.thayam(&arguments)])[0] * 1000.0);
        }
        for rules in VARIANTS {
            println!("study of {rules}: {:.1} s", timed(self.thayam(&format!("study --rules {rules}"))).0);
        }
    }

    fn solve(&self) {
        let (two, _) = self.json("solve --set players.pieces=2");
        let (baseline, expected) = timed(self.compile("solve")("2"));
        println!(
            "solve.c, two pieces: {baseline:.0} s\ntwo pieces: {:.0}× faster (at least 50)",
            baseline / two
        );
        let rules = Rules::load("default", &["players.pieces=2"]).expect("bundled rules load");
        let table = thayam::Table::solve(&rules).expect("two pieces can be solved");
        let error = |line: &str| {
            let (position, chance) = line.split_once(' ')?;
            Some(
                (table.win_chance(&rules.parse_position(position).ok()?)? - chance.parse::<f64>().ok()?)
                    .abs(),
            )
        };
        let errors = String::from_utf8_lossy(&expected)
            .lines()
            .map(error)
            .collect::<Option<Vec<f64>>>()
            .expect("both have each position");
        println!(
            "largest difference over {} positions: {:.1e}",
            errors.len(),
            errors.iter().copied().fold(0.0, f64::max)
        );
    }

    fn solve_three(&self) {
        let release = release();
        let (now, _) = self.json("solve --set players.pieces=3");
        self.json("cache --remove all");
        let (then, _) = timed(self.command(&release, "solve --set players.pieces=3"));
        println!(
            "three pieces: {now:.0} s, and {then:.0} s for the release: {:.1}× faster (at least 4)",
            then / now
        );
    }

    /// The time that `solve` announces, beside the time that it takes.
    fn estimates(&self) {
        for (game, pieces) in [("ludo", 2), ("ur", 5), ("chowka-bhara", 3)] {
            let solve = format!("solve --rules {game} --set players.pieces={pieces}");
            let announced = number(&self.json(&format!("{solve} --estimate")).1["seconds"]);
            println!("| `{game}` | {pieces} | {announced:.0} s | {:.0} s |", self.json(&solve).0);
        }
    }

    fn ur(&self) {
        let pieces = std::env::var("PIECES").unwrap_or("5".into());
        let rules = format!("--rules ur --set players.pieces={pieces}");
        let mut baseline = self.compile("ur")(&pieces);
        baseline.arg("200");
        let (seconds, _) = self.json(&format!("solve {rules}"));
        let (baseline, samples) = timed(baseline);
        println!(
            "{pieces} pieces: {seconds:.1} s, and {baseline:.1} s for ur.c: {:.2}× its time (at most 1)",
            seconds / baseline
        );
        let error = |line: &str| {
            let (position, chance) = line.split_once(' ').expect("a sample has a chance");
            let hint = self.json(&format!("hint {rules} --position {position}")).1;
            (number(&hint["win_chance"]) - chance.parse::<f64>().expect("a chance is a number")).abs()
        };
        let errors: Vec<f64> = String::from_utf8_lossy(&samples).lines().skip(1).map(error).collect();
        println!(
            "largest difference over {} positions: {:.1e}",
            errors.len(),
            errors.iter().copied().fold(0.0, f64::max)
        );
    }

    fn json(&self, arguments: &str) -> (f64, Value) {
        json_of(self.thayam(arguments))
    }

    /// The first entrant's win rate with its interval, and the seconds that a thousand games take.
    fn win_rate(&self, entrants: &str, rules: &str, games: u32) -> (String, f64) {
        let (seconds, result) =
            self.json(&format!("arena {entrants} --rules {rules} --no-table --games {games} --seed {SEED}"));
        let first = &result["players"][0];
        (percent_within(&first["win_rate"], &first["interval"]), seconds * 1000.0 / f64::from(games))
    }

    fn against_veteran(&self) {
        let duels = VARIANTS[1..5].iter().map(|rules| ("expert veteran", rules.to_string()));
        let tables = VARIANTS[2..4]
            .iter()
            .map(|rules| ("expert veteran veteran veteran", format!("{rules} --set players.count=4")));
        for (entrants, rules) in duels.chain(tables) {
            let (rate, seconds) = self.win_rate(entrants, &rules, games_or(2000));
            println!("| `{rules}` | {rate} | {seconds:.0} s |");
        }
    }

    /// Against the strongest scripts that do not ask the judge. At a table of four, each has two seats.
    fn strength(&self) {
        let games = games_or(2000);
        let plain = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/baselines/plain.rhai");
        std::fs::copy(plain, self.0.path().join("plain.rhai")).expect("the folder is writable");
        for (seats, rules) in [2, 4].into_iter().flat_map(|seats| VARIANTS.map(|rules| (seats, rules))) {
            if (seats, rules) != (4, "ur") {
                let table = format!("{rules} --set players.count={seats}");
                let rates = ["hunter", "medium", "plain.rhai"]
                    .map(|rival| self.win_rate(&format!("expert {rival}"), &table, games).0);
                println!("| `{rules}` | {seats} | {} |", rates.join(" | "));
            }
        }
    }

    fn levels(&self) {
        for rules in ["chowka-bhara", "dayakattai", "ludo"] {
            let rates =
                ["easy random", "medium easy", "hard medium"].map(|pair| self.win_rate(pair, rules, 500).0);
            println!("| `{rules}` | {} |", rates.join(" | "));
        }
    }

    /// How many times as many plain games give the same interval, and whether that interval holds the truth.
    fn luck(&self) {
        for (entrants, rules) in [
            ("expert veteran", "chowka-bhara"),
            ("expert hunter", "chowka-bhara"),
            ("lookahead hunter", "chowka-bhara"),
            ("hunter hunter:LURK=1", "chowka-bhara"),
            ("greedy random", "chowka-bhara"),
            ("hunter hunter:LURK=1", "dayakattai"),
        ] {
            let [(plain, plain_time), (without, time)] = ["", "--without-luck"].map(|flag| {
                let (seconds, result) =
                    self.json(&format!("arena {entrants} --rules {rules} --games 600 --seed {SEED} {flag}"));
                let interval = &result["players"][0]["interval"];
                (number(&interval[1]) - number(&interval[0]), seconds)
            });
            println!(
                "| `{rules}` | `{entrants}` | {:.1}× | {:.1}× |",
                libm::pow(plain / without, 2.0),
                time / plain_time
            );
        }
        let truth = number(&self.json("grade greedy").1["win_chance"]);
        let trial =
            |seed| self.json(&format!("arena greedy perfect --without-luck --games 100 --seed {seed}")).1;
        let rates: Vec<Value> = (0..400).map(|seed| trial(seed)["players"][0].take()).collect();
        let holds =
            |rate: &&Value| (number(&rate["interval"][0])..=number(&rate["interval"][1])).contains(&truth);
        let mean = rates.iter().map(|rate| number(&rate["win_rate"])).sum::<f64>() / 400.0;
        println!(
            "exact {truth:.4}, mean {mean:.4}, held by {} of 400 intervals",
            rates.iter().filter(holds).count()
        );
    }

    /// The same number of games among more and more entrants.
    fn contest(&self) {
        let times = [8, 32, 128].map(|entrants| {
            let folder = self.0.path().join(format!("class-{entrants}"));
            std::fs::create_dir(&folder).expect("the folder is writable");
            for number in 0..entrants {
                std::fs::write(folder.join(format!("{number}.rhai")), LARGEST)
                    .expect("the folder is writable");
            }
            self.json(&format!("arena class-{entrants} --rules chowka-bhara --games 16256")).0
        });
        println!(
            "32 entrants take {:.2}× as long as 8, and 128 take {:.2}×",
            times[1] / times[0],
            times[2] / times[0]
        );
    }

    /// 100 games of two people, each of whom waits for news as a page does, and acts about so often.
    fn serve(&self, pause: Duration) {
        let server = client::Server::start(self.thayam("serve --share 127.0.0.1"));
        let games = (0..100).map(|number| {
            let pick = json!({ "rules": VARIANTS[2 + number % 2] });
            let start =
                json!({ "from": "pick", "pick": pick, "sitters": [{ "who": "you" }, { "who": "you" }] });
            server.game(&number.to_string(), start).guests().into_iter().take(2)
        });
        let people: Vec<client::Visitor> = games.flatten().collect();
        let end = Instant::now() + Duration::from_secs(40);
        let play = |person: &client::Visitor, number: usize| {
            let mut view = person.view_after(&Value::Null);
            let mut waits = Vec::new();
            while Instant::now() < end && view["now"]["phase"] != "over" {
                if view["mayAct"] != true {
                    view = person.view_after(&view);
                    continue;
                }
                // From half of the pause to one and a half, so that the games do not keep in step.
                std::thread::sleep(pause.mul_f64(0.5 + ((number + waits.len()) as f64 * 0.618).fract()));
                let began = Instant::now();
                let (status, mut answer) = person.act_on(&view, client::the_obvious(&view));
                assert_eq!(status, 200, "{answer}");
                waits.push(began.elapsed());
                view = answer["view"].take();
            }
            waits
        };
        let mut waits: Vec<Duration> = std::thread::scope(|scope| {
            let playing: Vec<_> = people
                .iter()
                .zip(0..)
                .map(|(person, number)| scope.spawn(move || play(person, number)))
                .collect();
            playing.into_iter().flat_map(|person| person.join().expect("a person plays on")).collect()
        });
        waits.sort();
        let [median, most] = [50, 99].map(|percent| waits[waits.len() * percent / 100]);
        println!(
            "an action every {pause:?}: {} in all, half within {median:.1?}, 99% within {most:.1?} (at most 100ms)",
            waits.len()
        );
    }
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap_or(f64::NAN)
}

/// A share and its interval, in percent.
fn percent_within(share: &Value, interval: &Value) -> String {
    let [share, low, high] = [share, &interval[0], &interval[1]].map(|share| 100.0 * number(share));
    format!("{share:.1} ({low:.1}–{high:.1})")
}

fn main() {
    if std::env::args().any(|word| word == bot::FLAG) {
        return bot::serve();
    }
    let bench = Bench(tempfile::tempdir().expect("a temporary folder"));
    std::fs::write(bench.0.path().join("largest.rhai"), LARGEST).expect("the folder is writable");
    let mut names: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    if names.is_empty() {
        names = vec!["play".into(), "waits".into()];
    }
    for name in names {
        match name.as_str() {
            "play" => bench.play(),
            "waits" => bench.waits(),
            "solve" => bench.solve(),
            "solve-three" => bench.solve_three(),
            "estimates" => bench.estimates(),
            "ur" => bench.ur(),
            "release" => bench.against_release(),
            "strength" => bench.strength(),
            "valuing" => bench.valuing(),
            "veteran" => bench.against_veteran(),
            "tables" => bench.against_tables(),
            "serve" => [1000, 250].into_iter().for_each(|pause| bench.serve(Duration::from_millis(pause))),
            "luck" => bench.luck(),
            "contest" => bench.contest(),
            "rivalry" => bench.rivalry(),
            "training" => bench.training(),
            "families" => bench.families(),
            "levels" => bench.levels(),
            _ => {
                eprintln!(
                    "there is no benchmark {name}: choose play, waits, solve, solve-three, estimates, ur, valuing, veteran, strength, tables, families, rivalry, training, levels, luck, contest, serve or release"
                )
            }
        }
    }
}
