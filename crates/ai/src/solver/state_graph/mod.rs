//! A game, or a part of one, as a graph with a node for every state of every turn. It serves any rules.

mod acceleration;
mod end_components;
mod graph;
mod hand_limit;
mod iteration;
mod listing;
mod refinement;
mod successors;

pub use listing::{MAX_STATES, Part, check_size};
pub use refinement::{solve, solve_roughly};
pub use successors::GraphState;
