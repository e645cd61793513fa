//! The only part that knows rhai: the sandbox, the script API, opponents and house rules.

mod allocator;
mod builtins;
mod errors;
mod house;
mod house_api;
mod memory;
mod meter;
mod opponent;
mod sandbox;
mod turn_api;
mod view_api;

pub use allocator::{CountingAllocator, allow_scripts_without_memory_limits};
pub use house::{HouseRules, HouseScript};
pub use memory::Memory;
pub use meter::is_running;
pub use opponent::{Role, ScriptPlayer, role};

#[cfg(test)]
mod tests;
