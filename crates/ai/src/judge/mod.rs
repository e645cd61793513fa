//! How good a position is: exactly where there is a table, otherwise by a model, and failing that by rules of thumb.

mod accuracy;
mod basis;
mod danger;
mod duel;
mod endgame;
mod estimate;
mod hands;
mod hint;
mod knowledge;
mod lookahead;
mod luck;
mod measure;
mod playout;
mod race;
mod risk;
mod rollout;
mod sampling;
mod search;
mod veteran;
mod weights;

pub use accuracy::{Accuracy, ROUNDING, openness};
pub use basis::Basis;
pub use danger::{Exposure, KnownRisks};
pub use hands::MAX_HANDS;
pub use hint::{Advice, Hint};
pub use knowledge::Judge;
pub use measure::{Truth, USUAL_MEASURING_STATES};
pub use playout::{Plan, WHOLE_GAME};
pub use sampling::Sampling;
pub use search::{Ranking, Rated};
pub use weights::Weights;

#[cfg(test)]
mod tests;
