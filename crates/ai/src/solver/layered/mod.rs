//! Solves a large game a layer at a time, keeping a value for each position and none of its moves.

mod block;
mod buffer;
mod checkpoint;
mod classes;
mod damping;
mod field;
mod gain;
mod hands;
mod job;
mod layer;
mod layers;
mod mending;
mod needs;
mod plan;
mod roster;
mod schedule;
mod sides;
mod store;
mod strides;
mod sweeping;
mod weighing;
mod window;

pub use job::LayeredSolver;
pub use layers::Layers;
pub use needs::Resources;
pub use plan::{LayerPlan, MEMORY_LIMIT, bytes_at_most, has_layers};
pub use store::{Claim, LayerStore};
