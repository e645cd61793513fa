//! Win chances: exact from a table, or estimated by search. Both use the engine's own moves.

mod cache;
mod duel;
mod endgame;
mod estimate;
mod graph;
mod index;
mod judge;
mod lattice;
mod long_hands;
mod race;
mod risk;
mod search;
mod short_hands;
mod size;
mod solve;
mod table;

pub use cache::{Cache, Cached};
pub use judge::{Chances, Judge, Rated};
pub use risk::KnownLandings;
pub use size::Size;
pub use table::Table;

#[cfg(test)]
mod tests;
