//! Matches between machines.

// Who plays, and what came of it.
mod account;
mod conduct;
mod round;
mod schedule;

// What the results mean.
mod ratings;
mod sequential;
mod standings;

// Playing.
mod books;
mod ledger;
mod mat;
mod observer;
mod run;
mod terms;

pub use books::MatchState;
pub use conduct::Forfeit;
pub use observer::{MatchListener, Observer};
pub use ratings::Ratings;
pub use round::Logged;
pub use sequential::{Sprt, SprtResult};
pub use standings::{Record, Standings};
pub use terms::{MAX_ENTRANTS, Match};

#[cfg(test)]
mod tests;
