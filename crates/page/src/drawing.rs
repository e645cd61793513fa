//! Boards, pieces and moves, as the page draws them. It needs to know no rule.

use std::collections::BTreeSet;

use thayam_core::board::{Seat, Square, Step};
use thayam_core::dice::Face;
use thayam_core::engine::{Move, Rules, Turn};
use thayam_core::position::{Piece, Position};
use thayam_core::problem::Problem;
use thayam_core::rules::Gate;
use thayam_core::text::joined;
use thayam_game::record::GameState;
use thayam_session::words::names::{bundled_name, edge_name};
use thayam_session::words::{self, Names, events, facts};
use thayam_session::{Language, Markup, msg};

use crate::json;

/// The seats' names. Where guests may be listening, nobody is "you".
pub fn names(language: Language, state: &GameState, is_shared: bool) -> Names<'_> {
    Names::of(language, state).in_public(is_shared).by_touch()
}

/// The board with the pieces at the start, and the rules in words.
pub fn board(language: Language, rules: &Rules) -> json::Board {
    let squares: BTreeSet<Square> = rules.seats().flat_map(|seat| rules.route(seat).track.clone()).collect();
    let route = |seat: Seat| json::Route {
        edge: rules.edge(seat) as usize,
        edge_name: edge_name(language, rules.edge(seat)),
        track: rules.route(seat).track.iter().map(Square::to_string).collect(),
    };
    let dice = rules.dice();
    let face = |face: &Face| json::Face {
        word: dice.word(face.throw),
        chance: dice.chance(face),
        again: face.again,
    };
    json::Board {
        name: bundled_name(language, rules.name()),
        files: rules.spec().grid.files,
        ranks: rules.spec().grid.ranks,
        home: rules.home().number(),
        partners: rules.spec().partners,
        squares: squares.into_iter().map(|one| square(rules, one)).collect(),
        seats: rules.seats().map(route).collect(),
        start: position(rules, &rules.start()),
        aim: words::rules::aim(language, rules).plain(),
        sentences: words::rules::sentences(language, rules).iter().map(Markup::plain).collect(),
        throws: dice.faces().iter().map(face).collect(),
    }
}

fn square(rules: &Rules, square: Square) -> json::Square {
    let earns = |seat: Seat| {
        let route = rules.route(seat);
        !route.throw_steps.or(route.turn_steps).and(rules.steps_on(seat, square)).is_empty()
    };
    json::Square {
        name: square.to_string(),
        file: square.file,
        rank: square.rank,
        earns: rules.seats().any(earns),
        jump: facts::jump_from(rules, square).map(|to| to.to_string()),
        is_goal: facts::is_goal(rules, square),
    }
}

/// Each seat's stacks, and the squares that are safe just now.
pub fn position(rules: &Rules, position: &Position) -> json::Position {
    let mut stacks = Vec::new();
    for seat in rules.seats() {
        for piece in position.side(seat).distinct() {
            let count = position.side(seat).count_of(piece) / if piece.is_twin() { 2 } else { 1 };
            stacks.push(json::Stack {
                seat: seat.number(),
                step: piece.step().number(),
                twin: piece.is_twin(),
                count,
            });
        }
    }
    let is_safe = |square: &Square| match rules.assumptions().safety_varies {
        true => facts::is_safe(rules, position, *square),
        false => rules.layout().safe.contains(square),
    };
    let safe = rules.spec().grid.squares().filter(is_safe).map(|square| square.to_string());
    json::Position { stacks, safe: safe.collect() }
}

/// The steps that a piece walks, from where it stood. What a house rule moves otherwise, jumps.
fn walk(rules: &Rules, mv: Move, piece: Piece, to: Step) -> Vec<usize> {
    let from = piece.step().number();
    let to = to.number();
    let gate = rules.gate().number();
    let distance = mv.throw().map_or(0, |throw| piece.distance(throw));
    match (from + distance).checked_sub(gate) {
        _ if to < from && mv.steps() < 0 => (to..=from).rev().collect(),
        _ if to > from && (to <= from + distance || mv.is_offered()) => (from..=to).collect(),
        // From step 23 with a 4, and the gate on 24: 23 24, then 1 2 3.
        Some(beyond @ 1..) if rules.spec().gate == Gate::Lap && from <= gate && beyond <= to => {
            (from..=gate).chain(to + 1 - beyond..=to).collect()
        }
        _ => vec![from, to],
    }
}

/// One for each piece that a move takes somewhere.
pub fn legs(rules: &Rules, seat: Seat, mv: Move) -> Vec<json::Leg> {
    if mv.is_join() {
        return Vec::new();
    }
    let leg = |(piece, to): (Piece, Step)| json::Leg {
        seat: seat.number(),
        twin: piece.is_twin(),
        steps: match rules.jumped_from(seat, mv) {
            Some(foot) => [walk(rules, mv, piece, foot), vec![to.number()]].concat(),
            None => walk(rules, mv, piece, to),
        },
    };
    mv.pieces().map(leg).collect()
}

/// Some moves of one turn: where they go, and in words what they do.
pub fn play(names: Names<'_>, turn: &Turn, moves: &[Move]) -> Result<json::Play, Problem> {
    let seat = turn.position.mover();
    let mut turn = *turn;
    let mut words = Vec::new();
    for &mv in moves {
        let (_, events) = names.rules.advance_with_events(&mut turn, mv)?;
        let told = events::of_move(names, &events).plain();
        let throws = joined(mv.throws().map(|throw| names.rules.dice().word(throw)), "+");
        words.push(if moves.len() > 1 && !throws.is_empty() { format!("{throws}: {told}") } else { told });
    }
    Ok(json::Play {
        throws: moves.iter().flat_map(|mv| mv.throws()).map(|throw| names.rules.dice().word(throw)).collect(),
        legs: moves.iter().flat_map(|&mv| legs(names.rules, seat, mv)).collect(),
        text: if moves.is_empty() { msg!(names.language, "reason-waits") } else { words.join("; ") },
    })
}
