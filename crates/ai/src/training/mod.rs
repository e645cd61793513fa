//! Learns a rule set by self-play.

mod adam;
mod promotion;
mod run;
mod self_play;
mod trainer;
mod trial;

pub use promotion::promote;
pub use run::train;
pub use trainer::{Length, Trainer, Variant};
pub use trial::Trial;

#[cfg(test)]
mod tests;
