//! Tamil Thayam, the cowrie race game: its rules, a referee, opponents and a solver.
//!
//! | To | Use |
//! |---|---|
//! | Know what is legal, bringing your own throws | [`Rules`], [`Turn`], [`Move`] |
//! | Play a game with dice, people and machines, and save it | [`Game`], [`Entrant`], [`Machines`], [`Event`] |
//! | Supply your own player, and measure it | [`Player`], [`Match`] |
//! | Get hints and chances | [`Judge`], [`Basis`], [`Table`] |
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
//! The default features are `cli`, the `thayam` command, and `allocator`, which installs a
//! [`CountingAllocator`] to hold scripts to their memory limits. The sandbox also needs panics to unwind.

// Training, grades, studies and reviews are reached only through the command line.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod analysis;
mod arena;
mod board;
mod bundled;
mod chances;
#[cfg(feature = "cli")]
mod cli;
mod dice;
mod edition;
mod engine;
mod entrant;
#[cfg(test)]
mod fixtures;
mod interrupt;
mod judge;
mod load;
mod lock;
mod model;
mod position;
mod problem;
mod record;
mod referee;
mod rules;
mod script;
mod solver;
mod source;
mod statistics;
mod text;
mod training;
mod workers;
mod writing;

pub use analysis::{Advice, Hint};
pub use arena::{Forfeit, Match, Record, Standings};
pub use board::{Seat, Seats, Square, Step};
#[cfg(feature = "cli")]
pub use cli::run_command_line;
pub use dice::{Hand, Seed, Throw, Throws};
pub use engine::{Cast, Denied, Draw, Event, Move, Outcome, Refusal, Rules, Turn, Verdict};
pub use entrant::Entrant;
pub use judge::{Basis, Judge};
pub use position::{Counter, Mark, Place, Position};
pub use problem::Problem;
pub use record::{Game, Machines, Setup};
pub use referee::{Awaits, Choice, Failure, Pause, Player, View};
pub use script::{CountingAllocator, allow_scripts_without_memory_limits};
pub use solver::Table;
pub use statistics::Figure;
