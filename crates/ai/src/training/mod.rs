//! Learns a rule set by self-play.

mod adam;
mod backpropagation;
mod directions;
mod drift;
mod promotion;
mod run;
mod self_play;
mod strata;
mod trainer;
mod trial;

pub use promotion::{Finding, Promotion, promote};
pub use run::{Ending, Length, train, train_in_rounds};
pub use trainer::{Trainer, Variant};
pub use trial::Trial;

#[cfg(test)]
mod tests;
