//! Solves a large game by value iteration, a layer at a time, keeping a value for each position and none of its moves.

mod block;
mod buffer;
mod checkpoint;
mod classes;
mod damping;
mod fallback;
mod gain;
mod hands;
mod layer;
mod layers;
mod move_table;
mod plan;
mod reachable;
mod rehearsal;
mod resources;
mod schedule;
mod side_index;
mod sides;
mod singly;
mod solver;
mod store;
mod sweeping;
mod weighing;
mod window;

pub use layers::SolvedLayers;
pub use plan::{LayerPlan, MEMORY_LIMIT, bytes_at_most};
pub use resources::Resources;
pub use solver::LayeredSolver;
pub use store::{LayerStore, TableLock};
