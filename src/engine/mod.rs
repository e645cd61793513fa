//! Positions, legal moves and the flow of a turn. No I/O and no rhai.

mod ends;
mod hooks;
mod moves;
mod notation;
mod odds;
mod refusal;
mod rules;
mod stall;
mod throwing;
mod turn;
mod validity;

pub use ends::{End, Ends, Preference};
pub use hooks::{Effect, Hooked, Hooks};
pub use moves::Move;
pub use odds::Odds;
pub use refusal::{Refusal, Request};
pub use rules::Rules;
pub use throwing::Cast;
pub use turn::{Draw, Outcome, Turn};

#[cfg(test)]
mod tests;
