//! Matches between machines.

// Who plays, and what came of it.
mod conduct;
mod lineup_stats;
mod round;
mod schedule;

// What the results mean.
mod ratings;
mod shared_dice;
mod sprt;
mod standings;

// Playing.
mod definition;
mod dispatcher;
mod observer;
mod run;
mod state;
mod worker;

pub use conduct::Forfeit;
pub use definition::{MAX_ENTRANTS, Match};
pub use observer::{MatchListener, Observer};
pub use ratings::Ratings;
pub use round::Logged;
pub use sprt::{Sprt, SprtResult};
pub use standings::{Record, Standings};
pub use state::MatchState;

#[cfg(test)]
mod tests;
