//! Opponents that are rhai scripts, and all that such a script can ask.

mod allowance;
mod either_role;
mod foresight_api;
mod look_ahead;
mod memory;
mod player;
mod script_state;
mod turn_api;

pub use allowance::Allowance;
pub use either_role::{lint, role};
pub use player::ScriptPlayer;

#[cfg(test)]
mod tests;
