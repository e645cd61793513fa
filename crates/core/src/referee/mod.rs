//! Runs a game. The REPL, the arena, replay, study and grade all play through here.
//!
//! A [`Flow`] says what a game awaits, and takes one action at a time. The [`Referee`] feeds
//! it: throws from the dice, moves from each [`Player`], until a person must act.

#[doc(hidden)]
mod consult;
mod flow;
#[doc(hidden)]
mod memory;
mod player;
#[doc(hidden)]
mod resigning;
mod run;
#[doc(hidden)]
mod state;
#[doc(hidden)]
mod watcher;

pub use consult::{ask, ask_once, ask_with_notes};
pub use flow::{Awaits, Flow};
pub use memory::Memory;
pub use player::{Choice, Notes, Player, Random, Remark, Scorer, View};
pub use run::{Failure, OnFailure, Pause, Referee};
pub use state::{EntrantId, MAX_IDLE_TURNS, MAX_TURNS, Occupant, RefereeState, Seating};
pub use watcher::{GameAction, RollSource, Watcher};
