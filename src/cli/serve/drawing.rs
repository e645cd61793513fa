//! Boards, pieces and moves, as the page draws them. It needs to know no rule.

use serde_json::{Value, json};
use thayam_core::board::{Seat, Square, Step};
use thayam_core::dice::Face;
use thayam_core::engine::{Move, Rules, Turn};
use thayam_core::position::{Piece, Position};
use thayam_core::problem::Problem;
use thayam_core::rules::Gate;
use thayam_core::text::joined;

use crate::cli::out::{self, plain};
use crate::cli::show::names::{Names, edge_name};
use crate::cli::show::{self, bundled_names, events, facts};

/// Words of the REPL's, without its colours and its marks for commands.
pub fn for_the_page(text: &str) -> String {
    plain(text).replace('`', "")
}

/// The board with the pieces at the start, and the rules in words.
pub fn board(rules: &Rules) -> Value {
    let mut squares: Vec<Square> = rules.seats().flat_map(|seat| rules.route(seat).track.clone()).collect();
    squares.sort();
    squares.dedup();
    let square = |&square: &Square| {
        let earns = |seat: Seat| {
            let route = rules.route(seat);
            !route.throw_steps.or(route.turn_steps).and(rules.steps_on(seat, square)).is_empty()
        };
        let is_goal = facts::is_goal(rules, square);
        json!({ "name": square.to_string(), "file": square.file, "rank": square.rank, "earns": rules.seats().any(earns), "isGoal": is_goal })
    };
    let seat = |seat: Seat| {
        let track: Vec<String> = rules.route(seat).track.iter().map(ToString::to_string).collect();
        json!({ "edge": rules.edge(seat) as usize, "edgeName": edge_name(rules.edge(seat)), "track": track })
    };
    let (spec, dice) = (rules.spec(), rules.dice());
    let face = |face: &Face| json!({ "value": face.throw.value(), "chance": dice.chance(face), "again": face.again });
    json!({
        "name": bundled_names::shown(rules.name()),
        "files": spec.grid.files,
        "ranks": spec.grid.ranks,
        "home": rules.home().number(),
        "partners": spec.partners,
        "squares": squares.iter().map(square).collect::<Value>(),
        "seats": rules.seats().map(seat).collect::<Value>(),
        "start": position(rules, &rules.start()),
        "aim": for_the_page(&show::rules::aim(rules)),
        "sentences": show::rules::sentences(rules).iter().map(|sentence| for_the_page(sentence)).collect::<Value>(),
        "throws": dice.faces().iter().map(face).collect::<Value>(),
    })
}

/// Each seat's stacks, and the squares that are safe just now.
pub fn position(rules: &Rules, position: &Position) -> Value {
    let mut stacks = Vec::new();
    for seat in rules.seats() {
        for piece in position.side(seat).distinct() {
            let count = position.side(seat).count_of(piece) / if piece.is_twin() { 2 } else { 1 };
            stacks.push(json!({ "seat": seat.number(), "step": piece.step().number(), "twin": piece.is_twin(), "count": count }));
        }
    }
    let is_safe = |square: &Square| match rules.hooked.safe {
        true => facts::is_safe(rules, position, *square),
        false => rules.layout.safe.contains(square),
    };
    let safe = rules.spec().grid.squares().filter(is_safe).map(|square| square.to_string());
    json!({ "stacks": stacks, "safe": safe.collect::<Value>() })
}

/// The steps that a piece walks, from where it stood. What a house rule moves otherwise, jumps.
fn walk(rules: &Rules, mv: Move, piece: Piece, to: Step) -> Vec<usize> {
    let (from, to, gate) = (piece.step().number(), to.number(), rules.gate().number());
    let distance = mv.throw().map_or(0, |throw| piece.distance(throw));
    match (from + distance).checked_sub(gate) {
        _ if to > from && (to <= from + distance || mv.is_offered()) => (from..=to).collect(),
        // From step 23 with a 4, and the gate on 24: 23 24, then 1 2 3.
        Some(beyond @ 1..) if rules.spec().gate == Gate::Lap && from <= gate && beyond <= to => {
            (from..=gate).chain(to + 1 - beyond..=to).collect()
        }
        _ => vec![from, to],
    }
}

/// One for each piece that a move takes somewhere.
pub fn legs(rules: &Rules, seat: Seat, mv: Move) -> impl Iterator<Item = Value> {
    let leg = move |(piece, to): (Piece, Step)| json!({ "seat": seat.number(), "twin": piece.is_twin(), "steps": walk(rules, mv, piece, to) });
    mv.pieces().filter(move |_| !mv.is_join()).map(leg)
}

/// Some moves of one turn: where they go, and in words what they do.
pub fn play(names: Names<'_>, turn: &Turn, moves: &[Move]) -> Result<Value, Problem> {
    let (rules, mut turn, mut words) = (names.rules, *turn, Vec::new());
    let seat = turn.position.mover();
    for &mv in moves {
        words.push(events::of_move(names, &rules.advance_with_events(&mut turn, mv)?.1));
    }
    Ok(json!({
        "throws": moves.iter().flat_map(|mv| mv.throws()).map(|throw| throw.value()).collect::<Value>(),
        "legs": moves.iter().flat_map(|&mv| legs(rules, seat, mv)).collect::<Value>(),
        "text": if moves.is_empty() { msg!("reason-waits") } else { for_the_page(&joined(words, "; ")) },
    }))
}

/// What a job would have printed in the REPL.
pub fn said(job: impl FnOnce()) -> Vec<String> {
    out::overheard(job).iter().map(|text| for_the_page(text)).filter(|text| !text.is_empty()).collect()
}
