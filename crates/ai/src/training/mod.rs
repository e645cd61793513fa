//! Learns a rule set by self-play.

mod adam;
mod promotion;
mod self_play;
mod trainer;
mod trial;

pub use promotion::promote;
pub use trainer::{Length, Trainer, Variant};
pub use trial::Trial;

#[cfg(test)]
mod tests;
