//! Small rule sets for two seats, drawn over every key.

use thayam_core::board::{Grid, Square};
use thayam_core::bundled;
use thayam_core::dice::Stream;
use thayam_core::engine::Rules;
use thayam_core::fixtures::{RARER_SCRIPTS, flags, pick, rarer_keys, stream, wandering_track};
use thayam_core::rules::runs;
use thayam_core::source::{Script, Source};
use thayam_core::text::joined;

/// Hooks of kinds that the bundled house rules lack, or that those use only on larger boards.
const SCRIPTS: [&str; 6] = [
    "fn after(move) { if move.to == 3 { another_throw() } }",
    "fn after(move, position) { if move.to == 4 { send(position.seat, 4, 2) } }",
    "fn destination(move) { if move.to == rules().centre - 1 && move.from > 0 { 1 } }",
    "fn on_throw(roll, position) { if position.lead < 0 && roll.value == 2 { #{ value: 1 } } }",
    "fn allow_end(position, turn) { if turn.hand.len() > 1 { \"play on\" } }",
    "const MARKS = [\"rested\"];
     fn after_turn(position) {
         if position.has_mark(position.seat, \"rested\") { unmark(position.seat, \"rested\") }
         else { mark(position.seat, \"rested\") }
     }",
];

/// The rules that a seed gives, if they load.
pub fn small_rules(seed: u64) -> Option<Rules> {
    let stream = &mut stream(seed);
    let settings = settings(stream)?;
    let house_rule =
        |stream: &mut Stream| bundled::HOUSE_RULES.get(pick(stream, &bundled::HOUSE_RULES.names()));
    let scripts = match stream.below(12) {
        0 => vec![house_rule(stream)?],
        1 => vec![Source::new("script", pick(stream, &SCRIPTS))],
        2 => vec![Source::new("script", pick(stream, &RARER_SCRIPTS))],
        3 => vec![house_rule(stream)?, Source::new("script", pick(stream, &SCRIPTS))],
        _ => Vec::new(),
    };
    Rules::from_sources(
        Source::new("rules", &settings.join("\n")),
        scripts.into_iter().map(Script::from).collect(),
    )
    .ok()
}

/// Each is a line of TOML.
pub fn settings(stream: &mut Stream) -> Option<Vec<String>> {
    let pieces = pick(stream, &[1, 1, 1, 2, 2, 3]);
    let steps = match pieces {
        1 => pick(stream, &[4, 6, 9, 9, 12]),
        2 => pick(stream, &[3, 4, 5]),
        _ => 3,
    };
    let mut settings = dice(stream);
    let throws = throws_of(&settings)?;
    settings.extend(board(stream, steps));
    settings.push(format!("players.pieces = {pieces}"));
    let first = pick(stream, &throws);
    settings.push(format!("moves.enter_with = [{first}, {}]", some_of(stream, &throws, 3)));
    for (key, one_in) in [("finish_with", 2), ("first_enter_with", 5), ("last_step_with", 4)] {
        let listed = if stream.below(one_in) == 0 { some_of(stream, &throws, 2) } else { String::new() };
        settings.push(format!("moves.{key} = [{listed}]"));
    }
    settings.push(format!("moves.until_cut = '{}'", pick(stream, &["free", "free", "free", "wait", "lap"])));
    if stream.below(6) == 0 {
        let [one, other] = [(); 2].map(|()| 1 + stream.below(steps - 1));
        settings.push(format!(
            "players.start = {}",
            pick(stream, &[&format!("[{one}]"), &format!("[[{one}], [{other}]]")])
        ));
    }
    settings.extend(rarer_keys(stream));
    // Partners and places need more than two seats.
    for flag in flags().iter().filter(|flag| !flag.starts_with("players.")) {
        let one_in = match flag.as_str() {
            "moves.blocking" => 2,
            // These rule out the quick methods, which need most of the cases.
            "moves.most_throws" => 10,
            _ => 4,
        };
        settings.push(format!("{flag} = {}", stream.below(one_in) == 0));
    }
    Some(settings)
}

fn some_of<T: ToString>(stream: &mut Stream, items: &[T], one_in: usize) -> String {
    let chosen = items.iter().filter(|_| stream.below(one_in) == 0);
    joined(chosen.map(T::to_string), ", ")
}

fn dice(stream: &mut Stream) -> Vec<String> {
    let mut settings = Vec::new();
    match stream.below(6) {
        5 => {
            let long = ["[[1, 2], [1, 2]]", "[[0, 1, 2], [0, 1, 2]]", "[[-1, 1, 2], [-1, 1, 2]]"];
            settings.push(format!("dice.long = {}", pick(stream, &long)));
            for key in ["apart", "doubles_again", "doubles_twice"] {
                settings.push(format!("dice.{key} = {}", stream.below(2) == 0));
            }
        }
        0 => {
            settings.push(format!("dice.cowries = {}", 1 + stream.below(4)));
            settings.push(format!("dice.mouth_up = {}", pick(stream, &[0.5, 0.5, 0.3, 0.1, 0.8])));
        }
        1 => {
            let long = ["[[0, 1, 2], [0, 2]]", "[[1, 2, 3]]", "[[0, 1], [0, 3]]", "[[1, 1, 2, 6]]"];
            settings.push(format!("dice.long = {}", pick(stream, &long)));
        }
        _ => {
            let mut faces = Vec::new();
            for (value, one_in) in [(0, 6), (1, 1), (2, 2), (3, 2), (4, 5), (6, 6), (40, 10), (-1, 10)] {
                // Even the 1 is left out now and then.
                if stream.below(one_in) == 0 && stream.below(6) > 0 {
                    let weight = pick(stream, &[1, 1, 1, 2, 3, 6, 50]);
                    let again = stream.below(3) == 0;
                    faces.push(format!("{{ value = {value}, weight = {weight}, again = {again} }}"));
                }
            }
            if stream.below(10) == 0 {
                faces.push("{ value = 1, weight = 1, name = 'x' }".into());
            }
            settings.push(format!("dice.throws = [{}]", faces.join(", ")));
        }
    }
    if !settings[0].starts_with("dice.throws") && stream.below(2) == 0 {
        settings.push(format!("dice.blank = {}", pick(stream, &[0, 5, 8])));
        settings.push(format!("dice.again = {}", pick(stream, &["[]", "[1]", "[2]", "[1, 2]"])));
    }
    settings.push(format!("dice.repeat_limit = {}", pick(stream, &[0, 0, 0, 2, 3])));
    settings.push(format!("dice.limit_loses = '{}'", pick(stream, &["throw", "hand"])));
    settings
}

/// The throws that move a piece, with these dice.
fn throws_of(dice: &[String]) -> Option<Vec<i64>> {
    // A hook that changes throws spares the dice from having to suit the other keys.
    let rules = Rules::from_text(&dice.join("\n"), Some("fn hand(throws) { throws }")).ok()?;
    Some(rules.dice().throws().usual().map(|throw| throw.steps()).filter(|&value| value > 0).collect())
        .filter(|throws: &Vec<i64>| !throws.is_empty())
}

fn board(stream: &mut Stream, steps: usize) -> Vec<String> {
    let mut settings = Vec::new();
    let mut grid = Grid::square(3);
    let mut track = grid.usual_track();
    if steps != track.len() || stream.below(3) == 0 {
        grid.ranks = pick(stream, &[2, 3]);
        track = wandering_track(stream, grid, steps);
        let own = format!("['{}']", runs(&wandering_track(stream, grid, steps)));
        let others = pick(stream, &["'turned'", "'mirrored'", "'mirrored-sideways'", "'same'", &own]);
        settings.push(format!("board.other_tracks = {others}"));
    }
    settings.push(format!("board.size = [{}, {}]", grid.files, grid.ranks));
    settings.push(format!("board.track = '{}'", runs(&track)));
    let squares: Vec<Square> = grid.squares().collect();
    for (key, one_in) in [("safe", 1), ("castles", 5), ("extra_throw", 6), ("extra_turn", 5), ("join", 4)] {
        let listed = if stream.below(one_in) == 0 { some_of(stream, &squares, 3) } else { String::new() };
        settings.push(format!("board.{key} = '{}'", listed.replace(',', "")));
    }
    if stream.below(5) == 0 {
        settings.push(format!("board.jumps = {{ {} = '{}' }}", pick(stream, &track), pick(stream, &track)));
    }
    if stream.below(2) == 0 {
        settings.push(format!("board.gate = {}", 1 + stream.below(steps - 1)));
    }
    settings
}

#[test]
fn every_script_loads() {
    for script in SCRIPTS.into_iter().chain(RARER_SCRIPTS) {
        Rules::from_text("", Some(script)).unwrap_or_else(|problem| panic!("{problem}"));
    }
}
