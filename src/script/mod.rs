//! The only part that knows rhai: the sandbox, the script API, opponents and house rules.

// The limits.
mod allocator;
mod meter;
mod stack;

// The game's values, and what scripts can do with them.
mod builtins;
mod comparing;
mod foresight_api;
mod house_api;
mod house_views;
mod kinds;
mod library;
mod look_ahead;
mod memory;
mod printing;
mod registry;
mod turn_api;
mod values;
mod view_api;
mod views;
mod world;

// Reading, compiling and running.
mod api_kinds;
mod captures;
mod constants;
mod edits;
mod imports;
mod link;
mod lost_changes;
mod meaning;
mod optional;
mod outline;
mod parse_errors;
mod proofread;
mod reading;
mod rewrite;
mod run_errors;
mod sandbox;
mod tokens;

// The two kinds of script.
mod house;
mod house_answers;
mod house_script;
mod opponent;
mod role;
mod settling;

pub use allocator::{CountingAllocator, allow_scripts_without_memory_limits};
pub use constants::{Constants, Dial, Literal};
pub use house::HouseRules;
pub use house_script::HouseScript;
pub use imports::{MAX_MODULES, with_modules};
pub use meaning::meaning;
pub use meter::is_in_rhai;
pub use opponent::ScriptPlayer;
pub use parse_errors::other_language;
pub use proofread::proofread;
pub use role::{Role, role};
pub use sandbox::require_room;
pub use stack::{thread_stack_bytes, with_large_stack_if_possible};

#[cfg(test)]
mod tests;
