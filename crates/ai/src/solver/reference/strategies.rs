//! Strategy iteration, after Hoffman and Karp: seat 2 replies as well as it can, and then seat 1 improves.
//!
//! At each throw the game is called a draw with a tiny chance. So every game ends, waiting for ever is a draw,
//! and the equations have only one solution. Numbers have 32 digits, which leaves room to see that chance.

use std::collections::BTreeMap;

use thayam_core::board::Seat;
use twofloat::TwoFloat;

use super::game::Node;

const LEAST_CHANCE_OF_A_DRAW: f64 = 1e-19;
/// A smaller gain is rounding.
const LEAST_GAIN: f64 = 1e-27;

/// Where play goes from a node: on to other nodes, or to an end.
#[derive(Clone, Default)]
struct Equation {
    onward: BTreeMap<usize, TwoFloat>,
    ending: TwoFloat,
    /// What the ends pay, each times its chance.
    pay: TwoFloat,
}

/// The value of each node to seat 1.
pub fn solve(nodes: &[Node]) -> Vec<f64> {
    solve_with_draws(nodes, LEAST_CHANCE_OF_A_DRAW)
}

/// The same if the game is called a draw at each throw with this chance.
pub fn solve_with_draws(nodes: &[Node], chance_of_a_draw: f64) -> Vec<f64> {
    let values = evaluate(nodes, &best_choices(nodes, chance_of_a_draw), chance_of_a_draw);
    values.into_iter().map(f64::from).collect()
}

/// The most that best play's chance of ending sinks at any node, if the game is called off at each throw with this chance.
pub fn chance_of_a_late_end(nodes: &[Node], chance_of_a_draw: f64) -> f64 {
    let choices = best_choices(nodes, LEAST_CHANCE_OF_A_DRAW);
    let paying_one = |node: &Node| if let Node::Over(_) = node { Node::Over(1.0) } else { node.clone() };
    let nodes: Vec<Node> = nodes.iter().map(paying_one).collect();
    let ever = evaluate(&nodes, &choices, LEAST_CHANCE_OF_A_DRAW);
    let in_time = evaluate(&nodes, &choices, chance_of_a_draw);
    ever.iter().zip(in_time).map(|(ever, in_time)| f64::from(ever - in_time)).fold(0.0, f64::max)
}

fn best_choices(nodes: &[Node], chance_of_a_draw: f64) -> Vec<usize> {
    let first_option = |node: &Node| if let Node::Choice(_, options) = node { options[0] } else { 0 };
    let mut choices: Vec<usize> = nodes.iter().map(first_option).collect();
    loop {
        let values = evaluate(nodes, &choices, chance_of_a_draw);
        if !improve(nodes, &values, Seat::SECOND, &mut choices)
            && !improve(nodes, &values, Seat::FIRST, &mut choices)
        {
            return choices;
        }
    }
}

/// Gives a seat its best option at each of its nodes, and says whether anything changed.
fn improve(nodes: &[Node], values: &[TwoFloat], seat: Seat, choices: &mut [usize]) -> bool {
    let sign = if seat == Seat::FIRST { 1.0 } else { -1.0 };
    let mut has_changed = false;
    for (node, choice) in nodes.iter().zip(choices) {
        let Node::Choice(chooser, options) = node else { continue };
        for &option in options {
            if *chooser == seat && f64::from(values[option] - values[*choice]) * sign > LEAST_GAIN {
                *choice = option;
                has_changed = true;
            }
        }
    }
    has_changed
}

/// The value of each node when both seats keep to their choices.
fn evaluate(nodes: &[Node], choices: &[usize], chance_of_a_draw: f64) -> Vec<TwoFloat> {
    let next_stop = |mut node: usize| {
        while let Node::Choice(..) = nodes[node] {
            node = choices[node];
        }
        node
    };
    // From the last node to the first, each row is rewritten until it leads only to earlier nodes.
    let mut rows = vec![Equation::default(); nodes.len()];
    for (number, node) in nodes.iter().enumerate().rev() {
        let mut row = Equation::default();
        match node {
            Node::Choice(..) => continue,
            Node::Over(pay) => row = Equation { ending: 1.0.into(), pay: (*pay).into(), ..row },
            Node::Chance(throws) => {
                row.ending = chance_of_a_draw.into();
                for &(next, chance) in throws {
                    *row.onward.entry(next_stop(next)).or_default() += chance;
                }
            }
        }
        while let Some(last) = row.onward.last_entry().filter(|last| *last.key() > number) {
            let (later, chance) = last.remove_entry();
            row.add(&rows[later], chance);
        }
        // Coming back to this node changes nothing, so the other ways share its chance.
        row.onward.remove(&number);
        let total = row.onward.values().fold(row.ending, |total, chance| total + chance);
        rows[number].add(&row, reciprocal(total));
    }
    let mut values: Vec<TwoFloat> = Vec::new();
    for row in &rows {
        values.push(row.onward.iter().fold(row.pay, |value, (&next, &chance)| value + chance * values[next]));
    }
    (0..nodes.len()).map(|node| values[next_stop(node)]).collect()
}

/// One step of Newton's method doubles the digits of a plain reciprocal.
fn reciprocal(number: TwoFloat) -> TwoFloat {
    let rough = TwoFloat::from(1.0 / f64::from(number));
    let closer = rough * (2.0 - number * rough);
    closer * (2.0 - number * closer)
}

impl Equation {
    fn add(&mut self, other: &Self, weight: TwoFloat) {
        for (&next, &chance) in &other.onward {
            *self.onward.entry(next).or_default() += weight * chance;
        }
        self.ending += weight * other.ending;
        self.pay += weight * other.pay;
    }
}
