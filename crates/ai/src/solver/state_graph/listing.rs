//! Lists the states that play can reach from some positions, and links them into a graph.

use std::cmp::Reverse;
use std::ops::Range;

use rayon::prelude::*;
use thayam_core::board::Seat;
use thayam_core::dice::Hand;
use thayam_core::engine::{Owed, Rules, Turn, TurnMemory};
use thayam_core::position::Position;
use thayam_core::problem::Problem;
use thayam_core::workers::{Progress, Stage};
use thayam_core::{message, problem};

use super::graph::{StateEdge, StateGraph};
use super::successors::{Generator, GraphState, Runs, Successors};
use crate::solver::budget::Budget;
use crate::solver::index::canonical;
use crate::solver::numbering::Numbering;
use crate::solver::value::Lookup;

/// As many as fit in the solver's memory.
pub const MAX_STATES: usize = 40_000_000;
const LINKS_A_STATE: usize = 6;
const STATES_A_BATCH: usize = 512;
/// What listing a state costs, in the budget's hands.
const COST_OF_LISTING: usize = 100;
/// At most one node in so many counts as having a short hand.
const NODES_A_SHORT_HAND: usize = 8;
/// The first nodes: the mover has lost, drawn, won.
const ENDINGS: [f64; 3] = [-0.5, 0.0, 0.5];

/// The part of a game that is to be solved.
#[derive(Clone, Copy)]
pub struct Part<'a> {
    pub rules: &'a Rules,
    pub positions: &'a [Position],
    /// States in mid-turn whose chances are wanted too. Those come after the chances of the positions.
    pub states: &'a [GraphState],
    /// The mover's chance in any other position that a turn ends in.
    pub outside: Lookup<'a>,
}

pub struct Listing {
    /// Its nodes are in the order of a sweep.
    pub graph: StateGraph,
    /// The runs of nodes in which the pieces stand alike. The last node of each is the start of a turn.
    pub placings: Vec<Range<usize>>,
    /// The nodes with the shortest hands, which are few but decide nearly all of each value.
    pub short_hands: Vec<u32>,
    /// The fixed values, and 0 for the other nodes.
    pub values: Vec<f64>,
    /// The node of each of the part's positions.
    pub nodes: Vec<usize>,
    pub has_closed_early: bool,
}

/// A [`GraphState`] in few bytes, with its position, its hand and its memory by number.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct StateKey {
    position: u32,
    hand: u32,
    memory: u32,
    again: bool,
    owed: Owed,
    has_rolled: bool,
}

struct States {
    is_mirrored: bool,
    positions: Numbering<Position>,
    hands: Numbering<Hand>,
    memories: Numbering<TurnMemory>,
    keys: Numbering<StateKey>,
}

impl States {
    fn node(&mut self, GraphState { turn, has_rolled }: GraphState) -> usize {
        let position = self.positions.number(canonical(turn.position, self.is_mirrored));
        let hand = self.hands.number(turn.hand);
        let memory = self.memories.number(turn.memory);
        let key = StateKey { position, hand, memory, again: turn.again, owed: turn.owed, has_rolled };
        ENDINGS.len() + self.keys.number(key) as usize
    }

    fn state(&self, node: usize) -> GraphState {
        let key = self.keys.items[node - ENDINGS.len()];
        let turn =
            Turn::new(self.positions.items[key.position as usize], self.hands.items[key.hand as usize]);
        let memory = self.memories.items[key.memory as usize];
        GraphState {
            turn: Turn { again: key.again, owed: key.owed, memory, ..turn },
            has_rolled: key.has_rolled,
        }
    }

    fn node_count(&self) -> usize {
        ENDINGS.len() + self.keys.items.len()
    }

    /// From the end of the game back, with the states of each placing together. There each comes after those
    /// that it leads to: rolled ones from short hands to long, and then those before a throw, from long to short.
    fn order(&self, rules: &Rules) -> (Vec<u32>, Vec<Range<usize>>) {
        let placing = |position: &Position| {
            let mut sides = [Seat::FIRST, Seat::SECOND].map(|seat| *position.side(seat));
            if self.is_mirrored {
                sides.sort_unstable();
            }
            (Reverse(position.progress(rules.seats())), sides)
        };
        let mut placings: Vec<_> = self.positions.items.iter().map(placing).collect();
        placings.par_sort_unstable();
        placings.dedup();
        let rank = |position| placings.partition_point(|other| *other < placing(position)) as u32;
        let ranks: Vec<u32> = self.positions.items.iter().map(rank).collect();
        let key_of = |node: u32| self.keys.items[node as usize - ENDINGS.len()];
        let mut nodes: Vec<u32> = (ENDINGS.len() as u32..self.node_count() as u32).collect();
        nodes.par_sort_by_cached_key(|&node| {
            let key = key_of(node);
            let repeats = self.positions.items[key.position as usize].repeats;
            let length = self.hands.items[key.hand as usize].len() as i16;
            let stage = if key.has_rolled { (0u8, length) } else { (1, -length) };
            (ranks[key.position as usize], Reverse(repeats), key.position, key.memory == 0, !key.again, stage)
        });
        let mut runs = Vec::new();
        let mut start = ENDINGS.len();
        let rank_of = |node: u32| ranks[key_of(node).position as usize];
        for run in nodes.chunk_by(|&one, &other| rank_of(one) == rank_of(other)) {
            runs.push(start..start + run.len());
            start += run.len();
        }
        nodes.splice(0..0, 0..ENDINGS.len() as u32);
        (nodes, runs)
    }

    /// The places in `order` of the nodes whose hands are among the shortest. There are none unless some are long.
    fn short_hands(&self, order: &[u32]) -> Vec<u32> {
        let length = |&node: &u32| {
            self.hands.items[self.keys.items[node as usize - ENDINGS.len()].hand as usize].len()
        };
        let lengths: Vec<usize> = order[ENDINGS.len()..].iter().map(length).collect();
        let mut sorted = lengths.clone();
        sorted.par_sort_unstable();
        let Some(&too_long) = sorted.get(sorted.len() / NODES_A_SHORT_HAND).filter(|&&length| length > 2)
        else {
            return Vec::new();
        };
        let places = lengths.into_iter().zip(ENDINGS.len() as u32..);
        places.filter(|&(length, _)| length < too_long).map(|(_, place)| place).collect()
    }
}

pub fn check_size(states: usize) -> Result<(), Problem> {
    if states > MAX_STATES {
        return Err(problem!(
            "too-many-turn-states",
            "too large to solve: its turns have more states than fit in memory"
        )
        .help(message!(
            "fewer-pieces-or-earning-throws",
            "give it fewer pieces, or let fewer throws earn another"
        )));
    }
    Ok(())
}

impl Listing {
    /// The mover's chance in each of the part's positions, as the values stand.
    pub fn chances(&self) -> Vec<f64> {
        self.nodes.iter().map(|&node| 0.5 + self.values[node]).collect()
    }

    pub fn new(part: Part<'_>, runs: Runs, budget: &Budget, progress: Progress<'_>) -> Result<Self, Problem> {
        let rules = part.rules;
        let generator = Generator::new(rules, runs);
        let mut states = States {
            is_mirrored: rules.assumptions().seats_play_alike,
            positions: Numbering::new(),
            hands: Numbering::new(),
            memories: Numbering::new(),
            keys: Numbering::new(),
        };
        let before_a_roll =
            |position: &Position| GraphState { turn: Turn::new(*position, Hand::EMPTY), has_rolled: false };
        let wanted = part.positions.iter().map(before_a_roll).chain(part.states.iter().copied());
        let nodes: Vec<usize> = wanted.map(|state| states.node(state)).collect();
        let first_met_later = states.node_count();
        let mut graph = StateGraph::new();
        let mut values = ENDINGS.to_vec();
        ENDINGS.iter().for_each(|_| graph.add_node(&[], &[]));
        while graph.node_count() < states.node_count() {
            let expand = |node: usize| {
                let state = states.state(node);
                let position = state.turn.position;
                // A position with a count of repeats is in mid-turn, so it belongs to the part that leads to it.
                if node >= first_met_later && position.repeats == 0 && state == before_a_roll(&position) {
                    return Ok((position.mover(), (part.outside)(&position)? - 0.5, Successors::default()));
                }
                let operations = rules.hook_operations();
                let successors = generator.successors(state)?;
                budget.spend_on_hooks(rules.hook_operations() - operations)?;
                Ok((position.mover(), 0.0, successors))
            };
            let batch = graph.node_count()..states.node_count().min(graph.node_count() + STATES_A_BATCH);
            budget.spend(batch.len() * COST_OF_LISTING)?;
            let expanded: Vec<_> = batch.into_par_iter().map(expand).collect::<Result<_, Problem>>()?;
            for (mover, value, successors) in expanded {
                let link = |&next: &GraphState| match next.turn.outcome {
                    Some(outcome) => StateEdge::new((2.0 * rules.share(outcome, mover)) as usize, false),
                    None => StateEdge::new(states.node(next), next.turn.position.mover() != mover),
                };
                let links: Vec<StateEdge> = successors.states.iter().map(link).collect();
                graph.add_node(&links, &successors.chances);
                values.push(value);
            }
            check_size(states.node_count().max(graph.link_count() / LINKS_A_STATE))?;
            progress(Stage::ListingMoves, graph.node_count() as f64 / states.node_count() as f64);
        }
        states.keys.close();
        let (order, placings) = states.order(rules);
        let short_hands = states.short_hands(&order);
        drop(states);
        let (graph, numbers) = graph.reordered(&order);
        Ok(Self {
            graph,
            placings,
            short_hands,
            values: order.iter().map(|&node| values[node as usize]).collect(),
            nodes: nodes.into_iter().map(|node| numbers[node] as usize).collect(),
            has_closed_early: generator.has_closed_early(),
        })
    }
}
