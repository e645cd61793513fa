//! Tamil Thayam, the cowrie race game: its rules engine and its solver.
//!
//! [`Rules`] knows what is legal. You bring the throws.
//!
//! ```
//! use thayam::{Rules, Table};
//!
//! let rules = Rules::load("default", &[])?;
//! let position = rules.parse_position("4/15")?;
//! let mut turn = rules.turn(position, rules.parse_hand("4,3")?)?;
//!
//! // The rival stands three steps ahead: the 4 is blocked, and the 3 cuts.
//! let moves = rules.moves(&turn)?;
//! assert_eq!(moves.len(), 1);
//! rules.play(&mut turn, moves[0])?;
//! let next = rules.end_turn(&turn)?;
//! assert_eq!(rules.position_text(next.position()), "7/0:2");
//!
//! let table = Table::solve(&rules)?;
//! let first_player_wins = table.win_chance(&rules.start()).unwrap();
//! assert!((first_player_wins - 0.525_761).abs() < 1e-6);
//! # Ok::<(), thayam::Problem>(())
//! ```
//!
//! The crate installs a global allocator, a counting wrapper round the system's,
//! to hold scripts to their memory limit. It also needs panics to unwind.

// Grades, studies and reviews are reached only through the command line.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod analysis;
mod arena;
mod board;
mod bundled;
#[cfg(feature = "cli")]
mod cli;
mod dice;
mod engine;
#[cfg(test)]
mod fixtures;
mod judge;
mod load;
mod player;
mod position;
mod problem;
mod record;
mod rules;
mod script;
mod solver;
mod source;
mod text;
mod workers;

pub use board::{Seat, Seats, Step};
#[cfg(feature = "cli")]
pub use cli::run_command_line;
pub use dice::{Hand, Throw};
pub use engine::{Draw, Move, Outcome, Rules, Turn};
pub use position::Position;
pub use problem::Problem;
pub use script::{CountingAllocator, allow_scripts_without_memory_limits};
pub use solver::Table;
