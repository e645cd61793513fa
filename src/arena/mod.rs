//! Matches between machines.

mod ledger;
mod lineups;
mod observer;
mod run;
mod schedule;
mod standings;

pub use observer::Observer;
pub use run::{Keep, MAX_ENTRANTS, Match};
pub use standings::{Forfeit, Record, Standings};

#[cfg(test)]
mod tests;
