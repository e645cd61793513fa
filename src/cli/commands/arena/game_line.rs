//! One game of a match as a line of JSON, and its mark for being void.
//!
//! A game becomes void only after it has been written. In a file, its mark is then changed where it stands.

use serde::Deserialize;
use serde_json::{Value, json};
use thayam_game::record::PlayedTurn;
use thayam_lab::arena::{Logged, Match};

use crate::cli::json::{ending_json, hand_json, moves_json, with_throws};

/// These have one length. No name can hold either, since its quotes would be escaped.
const COUNTED: &str = r#""void":false"#;
pub const VOID: &str = r#""void":true "#;

/// It holds no seed, since an outside program may read it while the match goes on.
pub fn of(contest: &Match, Logged { number, game, voided, .. }: &Logged) -> Value {
    let rules = game.rules();
    let turn_json = |turn: &PlayedTurn<'_>| {
        let fields = json!({
            "seat": turn.before.mover().number(),
            "position": rules.position_text(&turn.thrown().turn().position),
            "hand": hand_json(&turn.thrown().turn().hand),
            "moves": moves_json(&turn.moves()),
        });
        with_throws(fields, rules, &turn.casts().collect::<Vec<_>>())
    };
    let mut line =
        ending_json(rules, game.verdict(), &game.turn().position, game.now().referee_state.forfeited);
    line["type"] = "game".into();
    line["game"] = (*number).into();
    line["players"] = game.entrants().iter().map(|entrant| entrant.name()).collect();
    line["turns"] = game.turns().iter().map(turn_json).collect();
    if !voided.is_empty() {
        line["voids"] = voided.iter().map(|entrant| contest.entrants[entrant.0].name()).collect();
    }
    line
}

/// The names in its seats, if the line is a game.
pub fn players(line: &[u8]) -> Option<Vec<String>> {
    #[derive(Deserialize)]
    struct GameLine {
        players: Vec<String>,
    }
    serde_json::from_slice(line).ok().map(|game: GameLine| game.players)
}

fn find(line: &[u8], mark: &str) -> Option<usize> {
    line.windows(mark.len()).rposition(|bytes| bytes == mark.as_bytes())
}

/// Where its mark stands, unless it is void already.
pub fn place_of_mark(line: &[u8]) -> Option<usize> {
    find(line, COUNTED)
}

/// Makes the line as it was first written.
pub fn unmark(line: &mut [u8]) {
    if place_of_mark(line).is_none()
        && let Some(place) = find(line, VOID)
    {
        line[place..place + COUNTED.len()].copy_from_slice(COUNTED.as_bytes());
    }
}
