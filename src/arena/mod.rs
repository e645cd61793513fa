//! Matches between machines.

mod playout;
mod run;
mod schedule;
mod standings;
mod statistics;

pub use playout::{MAX_IDLE_TURNS, MAX_TURNS, Watcher};
pub use run::{Keep, Match};
pub use standings::{Forfeit, Standings};
pub use statistics::{Estimate, Mean, Rate};
