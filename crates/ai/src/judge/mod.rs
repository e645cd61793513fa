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
mod ranking;
mod rollout;
mod sampling;
mod simulation;
mod space;

pub use accuracy::{Accuracy, ROUNDING, openness};
pub use danger::{Exposure, KnownRisks};
pub use evaluation::Judge;
pub use hint::{Advice, Hint};
pub use measure::{Truth, USUAL_MEASURING_STATES};
pub use ranking::{Ranking, RatedPlay};
pub use sampling::Sampling;
pub(crate) use simulation::{SimulationOptions, WHOLE_GAME};

pub use crate::evaluator::Basis;
pub use crate::heuristic::Weights;
pub use crate::reach::MAX_HANDS;

#[cfg(test)]
mod tests;
