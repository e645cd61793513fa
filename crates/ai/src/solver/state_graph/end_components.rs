//! Mends values from which best play would never end.
//!
//! An *end component* is a set of nodes in which play can go on for ever: both seats pass, or lap the board, or cut
//! each other by turns. Any one value for all its nodes fits their equations, so iteration may leave a wrong one there.
//! But endless play is a draw. The seat that seems ahead can get no more than that, or than its best way out.

use petgraph::algo::kosaraju_scc;
use petgraph::graph::DiGraph;
use rustc_hash::{FxHashMap, FxHashSet};

use super::graph::{StateEdge, StateGraph};

/// Values as close as this are the same.
const TIE: f64 = 1e-12;

/// Lowers each end component to what its leader can get, and gives the largest change.
pub fn deflate(graph: &StateGraph, values: &mut [f64]) -> f64 {
    let mut change: f64 = 0.0;
    for component in components(graph, values) {
        let members: FxHashSet<usize> = component.iter().copied().collect();
        let leaders_nodes = component.iter().filter(|&&node| values[node] > 0.0);
        let exits =
            leaders_nodes.flat_map(|&node| graph.links(node)).filter(|link| !members.contains(&link.node()));
        let most = exits.map(|link| link.worth(values)).fold(0.0, f64::max);
        for node in component {
            let lowered = values[node].clamp(-most, most);
            change = change.max((lowered - values[node]).abs());
            values[node] = lowered;
        }
    }
    change
}

/// The links that best play may follow from a node: all those of a throw, and the best of a choice.
fn best_links<'a>(
    graph: &'a StateGraph,
    node: usize,
    values: &'a [f64],
) -> impl Iterator<Item = StateEdge> + 'a {
    let least =
        if graph.is_throw(node) { f64::MIN } else { values[node] + graph.residual(node, values) - TIE };
    graph.links(node).iter().copied().filter(move |link| link.worth(values) >= least)
}

/// For each node, whether one seat is ahead there, and the other can keep best play among such nodes for ever.
fn endless_nodes(graph: &StateGraph, values: &[f64]) -> Vec<bool> {
    let is_unequal = |node: usize| values[node].abs() > TIE && !graph.links(node).is_empty();
    let mut is_endless: Vec<bool> = (0..graph.node_count()).map(is_unequal).collect();
    let mut left: Vec<usize> = (0..graph.node_count()).filter(|&node| is_endless[node]).collect();
    loop {
        let before = left.len();
        left.retain(|&node| {
            let is_ahead = values[node] > 0.0;
            let stays = |link: StateEdge| is_endless[link.node()] && (link.worth(values) > 0.0) == is_ahead;
            let mut links = best_links(graph, node, values);
            let goes_on = if is_ahead || graph.is_throw(node) { links.all(stays) } else { links.any(stays) };
            is_endless[node] = goes_on;
            goes_on
        });
        if left.len() == before {
            return is_endless;
        }
    }
}

/// The strongly connected sets of endless nodes that best play does not leave for another.
fn components(graph: &StateGraph, values: &[f64]) -> Vec<Vec<usize>> {
    let is_endless = endless_nodes(graph, values);
    let mut endless = DiGraph::<usize, ()>::new();
    let places: FxHashMap<usize, _> = (0..graph.node_count())
        .filter(|&node| is_endless[node])
        .map(|node| (node, endless.add_node(node)))
        .collect();
    for place in endless.node_indices() {
        for link in best_links(graph, endless[place], values) {
            if let Some(&next) = places.get(&link.node()) {
                endless.add_edge(place, next, ());
            }
        }
    }
    let mut components = kosaraju_scc(&endless);
    components.retain(|component| {
        let members: FxHashSet<_> = component.iter().copied().collect();
        component.iter().flat_map(|&place| endless.neighbors(place)).all(|next| members.contains(&next))
    });
    components.iter().map(|component| component.iter().map(|&place| endless[place]).collect()).collect()
}
