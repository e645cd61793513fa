//! Solves a game with no layers, by listing every state and every move. That serves any hooks, but only small games.

pub(super) mod every_state;
mod graph;
mod iteration;
mod long_hands;
mod short_hands;
mod values;

pub use iteration::Precision;
pub use long_hands::WORKSPACE_BYTES;
pub use values::ListedTable;
