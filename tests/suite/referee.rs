//! The same seeded game has the same events and the same verdict in the arena, in the REPL and in replay.

use serde_json::Value;
use thayam::{Game, Verdict};

use crate::common::Folder;

const SCRIPTS: [(&str, &str); 3] = [
    ("fickle.rhai", "fn choose(turn) { if random(25) == 0 { throw \"no\"; } pick(turn.moves) }"),
    ("idle.rhai", "fn choose(turn) { if turn.can_end { () } else { turn.moves[0] } }"),
    (
        "moody.rhai",
        "fn choose(turn) { remember(\"n\", recall(\"n\", 0) + 1); turn.ends[recall(\"n\") % turn.ends.len()] }",
    ),
];

/// The flags and the entrants of a game, which follow from its seed.
fn random_table(seed: u64) -> (String, Vec<&'static str>) {
    let mut state = seed;
    let mut pick = |choices: &[&'static str]| {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        choices[(state >> 33) as usize % choices.len()]
    };
    let seats = pick(&["2", "3", "4"]);
    let flags = [
        pick(&["--rules default", "--rules bell", "--rules chowka-bhara", "--rules dayakattai"]),
        pick(&["--set board.size=3", "--set board.size=5"]),
        pick(&["--set players.pieces=1", "--set players.pieces=2", "--set players.pieces=3"]),
        pick(&[
            "",
            "--set moves.compulsory=false",
            "--set moves.cut_earns_turn=true",
            "--set moves.until_cut=wait",
        ]),
        pick(&["", "", "--set script=no-revenge", "--set script=void-hand", "--set script=first-home"]),
        if seats == "4" { pick(&["", "--set players.partners=true"]) } else { "" },
    ];
    let pool: &[&str] = if seed.is_multiple_of(6) {
        &["idle.rhai"]
    } else {
        &["fickle.rhai", "moody.rhai", "random", "hunter"]
    };
    let entrants = (0..seats.parse().unwrap()).map(|_| pick(pool)).collect();
    (format!("{} --set players.count={seats} --no-table", flags.join(" ")), entrants)
}

/// The lines that tell throws, moves and forfeits.
fn told(output: &str) -> Vec<&str> {
    let is_a_move = |line: &str| {
        line.get(2..6).is_some_and(|label| label.ends_with("  ") && label.trim().parse::<u8>().is_ok())
    };
    let is_told = |line: &&str| {
        is_a_move(line) || [" throws ", " forfeits ", " earns "].iter().any(|verb| line.contains(verb))
    };
    output.lines().filter(is_told).collect()
}

fn assert_arena_counted(arena: &Value, verdict: Verdict, replay: &Value) {
    let seats_with = |key: &str| -> Value {
        let players = arena["players"].as_array().unwrap().iter().zip(1..);
        players.filter(|(player, _)| player[key] == 1).map(|(_, seat)| seat).collect::<Vec<u8>>().into()
    };
    assert_eq!((&seats_with("wins"), &seats_with("forfeits")), (&replay["winners"], &replay["forfeits"]));
    assert_eq!(arena["draws"] == 1, matches!(verdict, Verdict::Drawn(_)));
    assert_eq!(arena["draws"] == 1, replay["status"] == "drawn");
    assert_eq!(arena["unfinished"] == 1, verdict == Verdict::Unfinished);
    assert_eq!(arena["unfinished"] == 1, replay["unfinished"] == true);
}

#[test]
fn the_arena_the_repl_and_replay_agree() {
    let (mut verdicts, mut forfeits) = (Vec::new(), 0);
    for seed in 0..48 {
        let (folder, (flags, entrants)) = (Folder::with(&SCRIPTS), random_table(seed));
        if folder.run(&format!("rules {flags}")).code != 0 {
            continue;
        }
        let arena =
            folder.json(&format!("arena {} {flags} --games 1 --seed {seed} --save all", entrants.join(" ")));
        let saved = arena["saved"][0].as_str().unwrap();
        let replay = folder.json(&format!("replay {saved}"));

        // The REPL waits at a failure, so it is told to do what the arena does.
        let answers = "forfeit;".repeat(replay["forfeits"].as_array().unwrap().len());
        let table = format!("--players {} --seed {} {flags}", entrants.join(","), replay["seed"]);
        let repl = folder.play(&table, &format!("{answers}save repl.toml"));

        let [in_arena, in_repl] = [saved, "repl.toml"].map(|file| Game::load(folder.path(file)).unwrap());
        assert!(in_arena.events().eq(in_repl.events()) && in_arena.verdict() == in_repl.verdict(), "{table}");
        assert_eq!(told(&repl.out), told(&folder.run(&format!("replay {saved}")).out), "{table}");
        assert!(!told(&repl.out).is_empty());
        assert_arena_counted(&arena, in_repl.verdict().unwrap(), &replay);
        verdicts.extend(in_repl.verdict());
        forfeits += usize::from(!answers.is_empty());
    }
    assert!(verdicts.len() > 30 && forfeits > 5 && verdicts.contains(&Verdict::Unfinished), "{verdicts:?}");
    assert!(verdicts.iter().any(|verdict| matches!(verdict, Verdict::Drawn(_))), "{verdicts:?}");
}
