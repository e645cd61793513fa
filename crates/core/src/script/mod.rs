//! The rhai sandbox, the game's values as scripts see them, and house rules. Opponents are built on it in `thayam-game`.

// The limits.
mod allocator;
mod clock;
pub mod meter;
mod stack;
mod unwinding;

// The game's values, and what scripts can do with them.
pub mod builtins;
mod comparing;
pub mod house_api;
mod house_views;
pub mod kinds;
mod library;
pub mod printing;
pub mod registry;
pub mod values;
pub mod view_api;
pub mod views;
pub mod world;

// Reading, compiling and running.
mod analysis;
pub mod api_kinds;
mod captures;
mod constants;
mod edits;
mod imports;
mod link;
pub mod lint;
mod lost_changes;
mod meaning;
mod optional;
pub mod outline;
mod parse_errors;
mod rewrite;
pub mod run_errors;
pub mod sandbox;
mod tokens;

// House rules, and what sets them apart from opponents.
mod house;
mod house_answers;
mod house_script;
pub mod role;
mod settling;

pub use allocator::{CountingAllocator, allow_scripts_without_memory_limits};
pub use constants::{Constants, Literal, TunableConstant};
pub use house_answers::MAX_OFFERS;
pub use house_script::HouseScript;
pub use imports::{MAX_MODULES, with_modules};
pub use meaning::meaning;
pub use meter::is_in_rhai;
pub use parse_errors::other_language;
pub use role::ScriptRole;
pub use sandbox::require_room;
pub use settling::settle;
pub use stack::{thread_stack_bytes, with_large_stack_if_possible};
pub use unwinding::has_leaked;

#[cfg(test)]
mod tests;
