//! Rule sets and games for the property tests. Everything follows from a seed.

use crate::board::{Grid, MAX_TRACK, Square};
use crate::bundled;
use crate::dice::{Hand, Seed, Stream};
use crate::engine::{Rules, Turn};
use crate::rules::runs;
use crate::source::Source;
use crate::text::joined;

pub fn stream(seed: u64) -> Stream {
    Seed(seed).stream()
}

pub fn variants() -> impl Iterator<Item = Rules> {
    bundled::RULES.names().into_iter().map(|name| Rules::load(name, &[]).unwrap())
}

/// The sizes, seats and pieces to choose from.
pub struct Scale {
    pub sizes: &'static [u8],
    pub seats: &'static [usize],
    pub pieces: &'static [usize],
}

pub const ANY_SCALE: Scale =
    Scale { sizes: &[3, 5, 5, 7, 9, 25], seats: &[2, 3, 4], pieces: &[1, 2, 3, 4, 12] };

pub fn pick<T: Copy>(stream: &mut Stream, choices: &[T]) -> T {
    choices[stream.below(choices.len())]
}

/// Every key that is true or false, so that a new one is drawn too.
pub fn flags() -> Vec<String> {
    let keys: toml::Table = bundled::RULES.get("default").unwrap().text.parse().unwrap();
    let sections = keys.iter().filter_map(|(section, keys)| Some((section, keys.as_table()?)));
    let keys =
        sections.flat_map(|(section, keys)| keys.iter().map(move |(key, value)| (section, key, value)));
    // Those of the dice suit only some dice, and are drawn with them.
    keys.filter(|(section, _, value)| value.is_bool() && *section != "dice")
        .map(|(section, key, _)| format!("{section}.{key}"))
        .collect()
}

/// A track that wanders, and so crosses itself.
pub fn wandering_track(stream: &mut Stream, grid: Grid, steps: usize) -> Vec<Square> {
    let squares: Vec<Square> = grid.squares().collect();
    let mut track = vec![pick(stream, &squares)];
    while track.len() < steps {
        let run = track[track.len() - 1].run_to(pick(stream, &squares));
        track.extend(run.into_iter().flatten().skip(1));
    }
    track.truncate(steps);
    track
}

fn random_board(stream: &mut Stream, size: u8) -> Vec<String> {
    let mut grid = Grid::square(size);
    let mut settings = Vec::new();
    let mut safe = Vec::new();
    let mut track = Vec::new();
    if grid.has_spiral() && stream.below(3) > 0 {
        let is_whole = stream.below(4) > 0;
        let is_kept = |&square: &Square| is_whole || Some(square) == grid.centre() || stream.below(4) > 0;
        track.extend(grid.usual_track().into_iter().filter(is_kept));
        safe.extend(grid.usual_safe().into_iter().take(pick(stream, &[0, 4, 5, 5])));
    } else {
        grid.ranks = pick(stream, &[size, size, 2, 4]);
        let steps = (usize::from(size).pow(2) - stream.below(4)).min(MAX_TRACK);
        track = wandering_track(stream, grid, steps);
        let given = [(); 3].map(|()| format!("'{}'", runs(&wandering_track(stream, grid, steps))));
        let given = format!("[{}]", given.join(", "));
        let others = pick(stream, &["turned", "turned", "mirrored", "mirrored-sideways", "same", &given]);
        settings.push(format!("board.other_tracks={others}"));
    }
    let mut some = |one_in| {
        let is_used = one_in == 1 || stream.below(one_in) == 0;
        joined(
            track.iter().filter(|_| is_used && stream.below(8) == 0).chain(&std::mem::take(&mut safe)),
            " ",
        )
    };
    for (key, one_in) in [("safe", 1), ("castles", 4), ("extra_throw", 5), ("extra_turn", 5), ("join", 3)] {
        settings.push(format!("board.{key}='{}'", some(one_in)));
    }
    let jump = [(); 2].map(|()| pick(stream, &track));
    if stream.below(4) == 0 {
        settings.push(format!("board.jumps={{ {} = '{}' }}", jump[0], jump[1]));
    }
    settings.push(format!("board.size=[{}, {}]", grid.files, grid.ranks));
    settings.push(format!("board.track='{}'", runs(&track)));
    settings
}

/// The keys that count the pieces on a square, and the tries for an entry. Each is `key = value`, and is often left out.
pub fn rarer_keys(stream: &mut Stream) -> Vec<String> {
    let keys: [(&str, &[&str]); 7] = [
        ("stacks", &["'optional'", "'compulsory'"]),
        ("stack_spends", &["'each'"]),
        ("stack_moves", &["'half'", "'twice'"]),
        ("barriers", &["'no-landing'", "'no-passing'", "'nobody-passes'"]),
        ("square_limit", &["1", "2", "2", "3"]),
        ("entry_cuts", &["'when-full'", "'always'"]),
        ("entry_tries", &["2", "3"]),
    ];
    let one_in = pick(stream, &[2, 20, 20]);
    let drawn = keys.map(|(key, values)| (stream.below(one_in) == 0, key, pick(stream, values)));
    drawn
        .iter()
        .filter(|(is_set, ..)| *is_set)
        .map(|(_, key, value)| format!("moves.{key} = {value}"))
        .collect()
}

/// Hooks that use what no bundled house rule does.
pub const RARER_SCRIPTS: [&str; 5] = [
    "fn after(move) { if move.to == 3 { bonus(2) } }",
    "fn after_turn(position, turn) { if turn.thrown.len() == 2 && !turn.moved.is_empty() { another_turn() } }",
    "fn after(move, position) { if rules().must_cut { for victim in move.victims { shut_gate(victim.seat); } } }",
    "fn after(move, position) { if move.to == 4 { for victim in move.victims { put_out(victim.seat); } } }",
    "fn more_moves(position, turn) { for step in position.steps(position.seat) { offer(turn.hand[0], step, -1); } }",
];

fn random_settings(stream: &mut Stream, scale: &Scale) -> Vec<String> {
    let dice = [
        ("dice.cowries=4", "[1,4]"),
        ("dice.cowries=2", "[1]"),
        ("dice.throws=[{value=0,weight=1},{value=1,weight=2},{value=3,weight=1,again=true}]", "[1,3]"),
        ("dice.long=[[0,1,2],[0,2]]", "[2]"),
        ("dice.throws=[{value=2,weight=3},{value=3,weight=1,again=true},{value=40,weight=1}]", "[2,3]"),
        ("dice.throws=[{value=1,weight=1},{value=2,weight=1}]", "[1]"),
        (
            "dice.throws=[{value=-1,weight=1},{value=1,weight=2},{value=2,weight=3},{value=2,weight=1,name='x',again=true}]",
            "[1,'x']",
        ),
        ("dice.long=[[1,2,3],[1,2,3]];dice.apart=true;dice.doubles_again=true", "[1,2]"),
        ("dice.long=[[0,1,2],[0,1,2]];dice.doubles_twice=true;dice.names={'0+2'='x'}", "[1,'x']"),
    ];
    let (dice, throws) = pick(stream, &dice);
    let mut settings = vec![
        format!("players.count={}", pick(stream, scale.seats)),
        format!("players.pieces={}", pick(stream, scale.pieces)),
        format!("moves.last_step_with={}", pick(stream, &["[]", "[]", throws])),
        format!("dice.repeat_limit={}", pick(stream, &[0, 0, 2, 3])),
        format!("dice.limit_loses={}", pick(stream, &["throw", "hand"])),
        format!("moves.enter_with={throws}"),
        format!("moves.first_enter_with={}", pick(stream, &["[]", "[]", "[2]"])),
        format!("moves.finish_with={}", pick(stream, &["[]", throws])),
        format!("moves.until_cut={}", pick(stream, &["free", "free", "wait", "lap"])),
    ];
    settings.extend(dice.split(';').map(String::from));
    settings.extend(rarer_keys(stream));
    let size = pick(stream, scale.sizes);
    settings.extend(random_board(stream, size));
    for flag in flags() {
        // With many pieces, this key makes each move costly to check.
        let one_in = if flag == "moves.most_throws" { 10 } else { 3 };
        settings.push(format!("{flag}={}", stream.below(one_in) == 0));
    }
    if stream.below(3) == 0 {
        // Ladders and catch-up are written for the usual board and dice.
        let mut names = bundled::HOUSE_RULES.names();
        names.retain(|name| !["ladders", "catch-up"].contains(name));
        let scripts: Vec<&str> = (0..pick(stream, &[1, 1, 2, 3])).map(|_| pick(stream, &names)).collect();
        settings.push(format!("script={}", scripts.join(",")));
    }
    settings
}

/// Random rule sets, of those that load.
pub fn random_rules(scale: Scale) -> impl Iterator<Item = Rules> {
    (0..).filter_map(move |seed| {
        let stream = &mut stream(seed);
        let settings = random_settings(stream, &scale);
        let rules = Rules::load("default", &settings.iter().map(String::as_str).collect::<Vec<_>>()).ok()?;
        match stream.below(8) {
            0 => rules.with_script(Source::new("rarer", pick(stream, &RARER_SCRIPTS)).into()).ok(),
            _ => Some(rules),
        }
    })
}

/// Rolls for the mover, with no referee.
pub fn roll(rules: &Rules, turn: &mut Turn, stream: &mut Stream) {
    rules.roll(turn, || Some(rules.dice().throw(stream)), |_| {}).unwrap();
}

/// Plays at random for at most `turns`, showing `visit` every state. It gives the last.
pub fn random_game(rules: &Rules, seed: u64, turns: usize, mut visit: impl FnMut(&Turn)) -> Turn {
    let mut turn = Turn::new(rules.start(), Hand::EMPTY);
    let mut stream = stream(seed);
    for _ in 0..turns {
        roll(rules, &mut turn, &mut stream);
        loop {
            visit(&turn);
            let moves = rules.moves(&turn).unwrap();
            let Some(&mv) = moves.get(stream.below(moves.len())) else { break };
            rules.play(&mut turn, mv).unwrap();
        }
        turn = rules.end_turn(&turn).unwrap();
        if turn.outcome.is_some() {
            break;
        }
    }
    turn
}

/// Asserts that an interval holds the truth in about 95% of many trials.
#[track_caller]
#[allow(clippy::print_stdout, reason = "the manual gives this figure")]
pub fn assert_covers(name: &str, mut holds_the_truth: impl FnMut() -> bool) {
    const TRIALS: usize = 2_000;
    let coverage = (0..TRIALS).filter(|_| holds_the_truth()).count() as f64 / TRIALS as f64;
    println!("{:.1}%  {name}", coverage * 100.0);
    assert!((0.92..=0.98).contains(&coverage), "{name} is covered in {coverage} of the trials");
}
