//! A [`Judge`] picks the best evaluator that a rule set has, and builds searches, hints and rollouts on it.

mod accuracy;
mod danger;
mod deepening;
mod endgame;
mod evaluation;
mod hands;
mod hint;
mod luck;
mod measure;
mod playouts;
mod ranking;
mod rollout;
mod sampling;
mod space;

pub use accuracy::{Accuracy, ROUNDING, openness};
pub use danger::{Exposure, KnownRisks};
pub use evaluation::Judge;
pub use hint::{Advice, Hint};
pub use measure::{Truth, USUAL_MEASURING_STATES};
pub(crate) use playouts::{PlayoutOptions, WHOLE_GAME};
pub use ranking::{BestPlays, Ranking, RatedPlay, USUAL_NODES};
pub use sampling::Sampling;

#[cfg(test)]
mod tests;
