//! This build's `expert` as an external bot, so that it can take a seat in another release's arena.

use serde_json::{Value, json};
use thayam::{Judge, Move, Rules, Turn};
use thayam_ai::judge::USUAL_NODES;
use thayam_core::engine::Owed;

/// With this, the benchmark is the bot.
pub const FLAG: &str = "--bot";

/// `NODES` has both releases search with so many, and not as their `expert` does.
pub fn nodes() -> Option<usize> {
    std::env::var("NODES").ok().map(|nodes| nodes.parse().expect("NODES is a number"))
}

fn turn_of(rules: &Rules, asked: &Value) -> Turn {
    let mut position =
        rules.parse_position(asked["position"].as_str().expect("a position is text")).expect("it is sound");
    position.repeats = asked["repeats"].as_u64().unwrap_or(0) as u8;
    let throws: Vec<String> = asked["hand"].as_array().into_iter().flatten().map(Value::to_string).collect();
    let hand = rules.parse_hand(&throws.join(",")).unwrap_or(thayam::Hand::EMPTY);
    let owed = match asked["earned_throw"].as_str() {
        Some("after_play") => Owed::AfterPlay,
        Some(_) => Owed::AtOnce,
        None => Owed::Nothing,
    };
    Turn { again: asked["earned_turn"] == true, owed, ..Turn::new(position, hand) }
}

/// The place of a move in the other release's list.
fn place_of(mv: Move, listed: &Value) -> Option<usize> {
    let is_same = |other: &Value| {
        other["from"] == mv.from().number()
            && other["value"].as_u64().unwrap_or(0) == mv.throw().map_or(0, |throw| throw.value() as u64)
            && (other["twin"] == true) == (mv.is_twin() && mv.throw().is_some())
    };
    listed.as_array()?.iter().position(is_same)
}

pub fn serve() {
    let mut messages = std::io::stdin()
        .lines()
        .map_while(Result::ok)
        .map(|line| serde_json::from_str::<Value>(&line).expect("each line is JSON"));
    let Some(first) = messages.next() else { return };
    // The other release's rules may differ from this one's, and then the nearest model plays.
    let rules = Rules::from_text(first["toml"].as_str().expect("the rules come first"), None);
    let judge = Judge::without_table(rules.expect("a release's rules load"));
    let nodes = nodes().unwrap_or(USUAL_NODES);
    // The moves still to make of the play that was chosen, the last first, and the position that they start from.
    let mut plan: Vec<Move> = Vec::new();
    let mut expected = None;
    for asked in messages.filter(|message| message["type"] == "choose") {
        let mut turn = turn_of(judge.rules(), &asked);
        if expected != Some(turn) {
            plan = judge.search(&turn, nodes).expect("a search succeeds").0.moves;
            plan.reverse();
        }
        let chosen = plan.pop();
        expected = chosen.and_then(|mv| judge.rules().play(&mut turn, mv).ok()).map(|()| turn);
        let place =
            chosen.map(|mv| place_of(mv, &asked["moves"]).expect("both releases have the same moves"));
        println!("{}", json!({ "move": place }));
    }
}
