//! Splits sides into classes that a game passes through one way.
//!
//! Sides that can turn into each other, by moves and cuts, belong together. So what can never be
//! undone needs no naming: a first cut under `until_cut`, or a piece that is past every danger.

use std::cmp::Reverse;

use petgraph::algo::kosaraju_scc;
use petgraph::graph::DiGraph;
use rustc_hash::FxHashMap;
use thayam_core::board::{MAX_PIECES, Seat, Step, Steps};
use thayam_core::engine::Rules;
use thayam_core::position::{Piece, Side};
use thayam_core::problem::Problem;

use super::sides::{after_one_cut, can_be_cut, lone_moves};

/// Smaller groups are joined, since each class adds a layer for every other.
const FEWEST_SIDES: usize = 64;
const SMALLEST_SHARE: usize = 16;

/// The classes of these sides. A side can turn only into one of its own class, or of an earlier one.
pub fn classes(rules: &Rules, seat: Seat, sides: &[Side]) -> Result<Vec<Vec<Side>>, Problem> {
    let mut graph = DiGraph::<Side, ()>::new();
    let nodes: FxHashMap<Side, _> = sides.iter().map(|&side| (side, graph.add_node(side))).collect();
    for side in sides {
        let moved = lone_moves(rules, seat, *side)?.into_iter().map(|(_, side)| side);
        for next in moved.chain(after_one_cut(rules, seat, side)).chain([rules.after_cutting(*side)]) {
            if let Some(&next) = nodes.get(&next) {
                graph.add_edge(nodes[side], next, ());
            }
        }
    }
    let fewest = FEWEST_SIDES.max(sides.len() / SMALLEST_SHARE);
    let mut classes: Vec<Vec<Side>> = Vec::new();
    // Each group comes after all those that it can reach.
    for group in kosaraju_scc(&graph) {
        let members = group.iter().map(|&node| graph[node]);
        match classes.last_mut() {
            Some(small) if small.len() < fewest && group.len() < fewest => small.extend(members),
            _ => classes.push(members.collect()),
        }
    }
    let cuttable: Steps =
        (1..rules.home().0).map(Step).filter(|&step| can_be_cut(rules, seat, step)).collect();
    for class in &mut classes {
        class.sort_by_cached_key(|side| Reverse((neighbourhood(rules, cuttable, side), *side)));
    }
    Ok(classes)
}

/// Sorts sides so that neighbours become much the same sides when they are cut, which keeps a block narrow.
///
/// First comes what no cut can change. Then the other pieces' ranks among the `cuttable` steps
/// are woven bit by bit, so that no piece strays far: 6 and 3, or 110 and 011, give 10 11 01.
fn neighbourhood(rules: &Rules, cuttable: Steps, side: &Side) -> (Side, u128) {
    let mut rest = *side;
    let mut woven = 0;
    let exposed = side.pieces().iter().rev().filter(|piece| cuttable.has(piece.step()));
    for (place, &piece) in exposed.enumerate() {
        rest.replace(piece, Piece::single(rules.layout().start));
        let rank = cuttable.and(Steps::up_to(piece.step())).count() as u128;
        for bit in 0..u8::BITS as usize {
            woven |= (rank >> bit & 1) << (bit * MAX_PIECES + MAX_PIECES - 1 - place);
        }
    }
    (rest, woven)
}
