//! Exact win chances for two seats, by value iteration over the engine's own moves. `docs/solver.md` has the method.

mod budget;
mod cache;
mod convergence;
mod file;
mod index;
mod lattice;
mod layered;
mod listed;
mod numbering;
mod one_turn;
mod position_set;
mod section;
mod size;
mod stand_offs;
mod state_graph;
mod sure_wins;
mod table;
mod value;
mod verify;

pub use budget::Budget;
pub use cache::{CachedTable, TableCache};
pub use file::TableFile;
pub use index::{Index, running};
pub use lattice::{Lattice, planes};
pub use layered::{LayerPlan, LayerStore, LayeredSolver, Resources};
pub use listed::{ListedTable, Precision};
pub use size::Size;
pub use stand_offs::Recomputed;
pub use state_graph::GraphState;
pub use table::Table;
pub use value::{SAME, TOLERANCE};
pub use verify::verify;

#[cfg(test)]
mod reference;
#[cfg(test)]
mod tests;
