//! The game's values as JSON, the same in every command.

use serde_json::{Value, json};
use thayam_core::board::{Seat, Seats, Square};
use thayam_core::dice::{Face, Hand, Seed, Throw};
use thayam_core::engine::{Cast, Move, Owed, PastMove, Rules, Turn, Verdict};
use thayam_core::position::Position;
use thayam_core::statistics::Figure;

/// Past this many states of a turn, `thayam moves` lists a beam of its ends.
pub const MAX_LISTED_STATES: usize = 100_000;

pub fn moves_json(moves: &[Move]) -> Value {
    let one = |mv: &Move| {
        let mut fields = json!({
            "from": mv.from().number(),
            "value": mv.steps(),
            "to": mv.to().number(),
            "cuts": mv.cuts(),
        });
        if mv.throws().any(Throw::is_namesake) {
            fields["namesake"] = true.into();
        }
        if mv.is_offered() {
            fields["throws"] = mv.throws().map(|throw| throw.steps()).collect();
            fields["legs"] =
                mv.legs().map(|(from, to)| json!({ "from": from.number(), "to": to.number() })).collect();
        }
        if mv.is_twin() {
            fields["twin"] = true.into();
        } else if mv.is_join() {
            fields["join"] = true.into();
        }
        fields
    };
    moves.iter().map(one).collect()
}

pub fn rules_json(rules: &Rules) -> Value {
    let spec = rules.spec();
    let dice = rules.dice();
    let names = |squares: &[Square]| squares.iter().map(ToString::to_string).collect::<Vec<_>>();
    let face = |face: &Face| json!({ "value": face.throw.steps(), "chance": dice.chance(face), "again": face.again, "name": face.name });
    json!({
        "name": spec.name,
        "size": spec.grid.size(),
        "files": spec.grid.files,
        "ranks": spec.grid.ranks,
        "seats": spec.seats,
        "pieces": spec.pieces,
        "home": rules.home().number(),
        "safe": names(&rules.layout().safe),
        "track": names(&spec.track),
        "tracks": rules.seats().map(|seat| names(&rules.route(seat).track)).collect::<Vec<_>>(),
        "throws": dice.faces().iter().map(face).collect::<Vec<_>>(),
        "toml": spec.flattened(),
    })
}

pub fn hand_json(hand: &Hand) -> Value {
    Throw::sorted(hand.throws()).into_iter().map(Throw::steps).collect()
}

/// Adds a turn's `throws`, with their names where two have one value, and their faces where those count.
pub fn with_throws(mut fields: Value, rules: &Rules, casts: &[Cast]) -> Value {
    let dice = rules.dice();
    fields["throws"] = casts.iter().map(|cast| cast.shown.steps()).collect();
    if dice.throws().any(Throw::is_namesake) {
        fields["throw_names"] = casts.iter().map(|cast| dice.name(cast.shown)).collect();
    }
    if dice.long().is_some_and(|long| !long.are_apart) {
        let faces = |cast: &Cast| cast.faces.iter().map(|face| face.steps()).collect::<Value>();
        fields["faces"] = casts.iter().map(faces).collect();
    }
    fields
}

/// All of a turn that decides what can follow it.
pub fn turn_json(rules: &Rules, turn: &Turn) -> Value {
    let earned_throw = match turn.owed {
        Owed::Nothing => None,
        Owed::AfterPlay => Some("after_play"),
        Owed::AtOnce => Some("at_once"),
    };
    let mut fields = json!({
        "seat": turn.position.mover().number(),
        "position": rules.position_text(&turn.position),
        "hand": hand_json(&turn.hand),
        "earned_turn": turn.again,
        "earned_throw": earned_throw,
        "repeats": turn.position.repeats,
    });
    if rules.spec().earned_add_up {
        fields["earned_throws"] = turn.earned_throws().into();
    }
    if !turn.memory.thrown().is_empty() {
        fields["thrown"] = turn.memory.thrown().iter().map(|throw| throw.steps()).collect();
    }
    if !turn.memory.moved().is_empty() {
        let past = |past: &PastMove| json!({ "from": past.from.number(), "to": past.to.number(), "value": past.throw.steps(), "cuts": past.cuts, "this_roll": past.is_of_this_roll });
        fields["moved"] = turn.memory.moved().iter().map(past).collect();
    }
    if rules.dice().throws().any(Throw::is_namesake) {
        fields["hand_names"] =
            Throw::sorted(turn.hand.throws()).into_iter().map(|throw| rules.dice().name(throw)).collect();
    }
    fields
}

/// Where the game stands once a turn has been ended: who throws next, and with what, or who has won.
pub fn next_json(rules: &Rules, next: &Turn) -> Value {
    let mut fields = turn_json(rules, next);
    let ending = status_json(next.outcome.map(Verdict::from));
    for key in ["status", "winners"] {
        fields[key] = ending[key].clone();
    }
    fields
}

pub fn figure_json(figure: Figure) -> Value {
    json!({ "value": figure.value, "exact": figure.interval.is_none(), "interval": figure.interval })
}

/// The result with its seed, twice: JavaScript and jq round a number past 2^53, but not text.
pub fn with_seed(mut result: Value, seed: Seed) -> Value {
    result["seed"] = seed.0.into();
    result["seed_text"] = seed.to_string().into();
    result
}

/// An object with a game's `status` and `winners`.
pub fn status_json(verdict: Option<Verdict>) -> Value {
    let (status, winners) = match verdict {
        None | Some(Verdict::Unfinished) => ("playing", Vec::new()),
        Some(Verdict::Won(winners)) => ("won", winners.map(Seat::number).collect()),
        Some(Verdict::Drawn(_)) => ("drawn", Vec::new()),
    };
    json!({ "status": status, "winners": winners })
}

/// The same, with the last `position`, the seats that have forfeited, and whether it was stopped at a limit.
pub fn ending_json(rules: &Rules, verdict: Option<Verdict>, position: &Position, forfeited: Seats) -> Value {
    let mut ending = status_json(verdict);
    ending["position"] = rules.position_text(position).into();
    ending["places"] = rules.places(position).into_iter().map(Seat::number).collect();
    ending["forfeits"] = forfeited.map(Seat::number).collect();
    ending["unfinished"] = (verdict == Some(Verdict::Unfinished)).into();
    ending
}
