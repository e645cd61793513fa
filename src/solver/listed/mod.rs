//! Solves a game with no layers, by listing every state and every move. That serves any hooks, but only small games.

mod every_state;
mod graph;
mod iteration;
mod long_hands;
mod short_hands;
mod values;

pub use every_state::MAX_STATES;
pub use iteration::Precision;
pub use long_hands::WORKSPACE_BYTES;
pub use values::Listed;
