//! The benchmarks of models: their strength, their speed, and how soon they learn.

use serde_json::Value;

use crate::{Bench, SEED, THAYAM, VARIANTS, bot, games_or, json_of, number, percent_within, release};

/// The games of release 1713df0 come first among the bundled ones.
const RELEASED_GAMES: usize = 10;
/// Runs that take under 25 seconds of two cores, and under ten seconds of one, with their trials.
const SHORT_RUN: &str = "--length 0.15";
const TEN_SECONDS: &str = "--length 0.03 --threads 1";

/// Changes that a family might make, to games that can be solved, so that each player is measured closely.
/// No training can beat perfect play, so a short run that wins 49% is within a point of the longest.
const SOLVED_CHANGES: [(&str, usize, &str); 8] = [
    ("chowka-bhara", 3, "board.safe=c1,e3,c5,a3,c3,a1,e1,e5,a5"),
    ("chowka-bhara", 3, "dice.mouth_up=0.4"),
    ("chowka-bhara", 3, "moves.cut_earns_turn=false"),
    ("chowka-bhara", 3, "moves.blocking=true"),
    ("chowka-bhara", 3, "moves.until_cut=free"),
    ("ur", 4, "board.extra_throw=a1,a3,d2"),
    ("ludo", 2, "moves.enter_with=1,6"),
    ("ludo", 2, "board.safe=g2,b9,i14,n7"),
];
/// Those to games that cannot.
const OTHER_CHANGES: [(&str, &str); 3] = [
    ("chowka-bhara", "players.pieces=5"),
    ("chowka-bhara", "script=no-revenge"),
    ("dayakattai", "dice.again=1,5,12"),
];

impl Bench {
    pub fn valuing(&self) {
        for rules in ["chowka-bhara", "dayakattai", "dayakattai --set players.count=4"] {
            let audit = format!("audit --rules {rules} --games 1 --no-table");
            let then = json_of(self.command(&release(), &audit)).1;
            let now = self.json(&audit).1;
            let then = number(&then["positions_a_second"]["with_vectors"]) / 1e6;
            let [unrelated, ends] =
                ["unrelated", "ends"].map(|kind| number(&now["positions_a_second"][kind]) / 1e6);
            println!(
                "| `{rules}` | {then:.2} | {unrelated:.2} ({:.1}×) | {ends:.2} ({:.1}×) | {:.0} ms |",
                unrelated / then,
                ends / then,
                1000.0 * number(&now["slowest_turn_seconds"])
            );
        }
    }

    /// This build's `expert` against the release's, in the release's arena. At a table of four, each has two seats.
    /// `RULES` picks one game.
    pub fn rivalry(&self) {
        let program = std::env::current_exe().expect("the benchmark has a path");
        let rival = bot::nodes().map_or("expert".into(), |nodes| format!("expert:NODES={nodes}"));
        for (seats, game) in [2, 4]
            .into_iter()
            .flat_map(|seats| VARIANTS[..RELEASED_GAMES].iter().map(move |game| (seats, *game)))
        {
            let is_wanted = std::env::var("RULES").ok().is_none_or(|wanted| wanted == game);
            if !is_wanted || (seats, game) == (4, "ur") {
                continue;
            }
            let count = format!("players.count={seats}");
            let mut arena = self.command(&release(), "arena");
            arena.arg(format!("exec:'{}' {}", program.display(), bot::FLAG));
            arena.args([&rival, "--rules", game, "--set", &count, "--no-table"]);
            arena.args(["--games", &games_or(2000).to_string(), "--seed", &SEED.to_string()]);
            // Taking luck out is worth its time only beside a search.
            arena.args(bot::nodes().is_none().then_some("--without-luck"));
            let result = json_of(arena).1;
            assert_eq!(result["players"][0]["forfeits"], 0, "{result}");
            println!(
                "| `{game}` | {seats} | {} |",
                percent_within(&result["players"][0]["win_rate"], &result["players"][0]["interval"])
            );
        }
    }

    fn audit(&self, flags: &str, games: u32) -> Value {
        self.json(&format!("audit {flags} --games {} --seed {SEED}", games_or(games))).1["against_table"]
            .take()
    }

    /// The bundled models against perfect play. Solving the two games takes about twenty minutes.
    pub fn against_tables(&self) {
        for game in ["chowka-bhara", "ur"] {
            self.json(&format!("solve --rules {game}"));
            println!("{game}: {}", self.audit(&format!("--rules {game}"), 2000));
        }
    }

    /// Each release learns a game from nothing, and is then measured against its table.
    pub fn training(&self) {
        let rules = "--rules chowka-bhara --set players.pieces=3 --set dice.repeat_limit=4";
        for (program, flags) in [(release(), String::new()), (THAYAM.into(), format!("--afresh {SHORT_RUN}"))]
        {
            let run = |arguments: String| json_of(self.command(&program, &arguments));
            let (seconds, _) = run(format!("train {rules} --seed 1 {flags}"));
            let audit =
                run(format!("audit {rules} --games {} --seed {SEED}", games_or(2000))).1["against_table"]
                    .take();
            println!("{program}, after {seconds:.0} s: {audit}");
            std::fs::remove_dir_all(self.0.path().join("thayam")).expect("the cache can be removed");
        }
    }

    /// What the judge wins against perfect play, in percent.
    fn wins(&self, flags: &str) -> f64 {
        100.0 * number(&self.audit(flags, 200)["wins"])
    }

    /// Changed rules: with the heuristic, with the nearest model, and after ten seconds of training.
    pub fn families(&self) {
        for (game, pieces, change) in SOLVED_CHANGES {
            let rules = format!("--rules {game} --set players.pieces={pieces} --set {change}");
            self.json(&format!("solve {rules}"));
            let [heuristic, borrowed] = ["--heuristic", ""].map(|flag| self.wins(&format!("{rules} {flag}")));
            let (seconds, _) = self.json(&format!("train {rules} {TEN_SECONDS} --no-table --seed 1"));
            let trained = self.wins(&rules);
            println!(
                "| `{game}` | `{change}` | {heuristic:.1} | {borrowed:.1} | {trained:.1} | {seconds:.0} s |"
            );
            self.json("cache --remove all");
        }
        for (game, change) in OTHER_CHANGES {
            let rules = format!("--rules {game} --set {change}");
            let (borrowed, _) = self.win_rate("expert veteran", &format!("{game} --set {change}"), 300);
            let (seconds, _) = self.json(&format!("train {rules} {TEN_SECONDS} --seed 1"));
            let (longer, full) = self.json(&format!("train {rules} --seed 1"));
            let lead = &full["trial"]["wins"];
            let lead = percent_within(&lead["value"], &lead["interval"]);
            println!("| `{game}` | `{change}` | {borrowed} | {seconds:.0} s | {longer:.0} s | {lead} |");
            self.json("cache --remove all");
        }
    }
}
