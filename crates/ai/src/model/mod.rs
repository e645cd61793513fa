//! A small neural network that has learned the chances of one rule set, and its file.

mod adapting;
mod bundled;
mod cache;
mod evaluator;
mod file;
pub(crate) mod inputs;
pub(crate) mod kernels;
mod matrix;
mod nearness;
pub(crate) mod network;
mod outputs;
pub(crate) mod shape;
mod threats;

pub use bundled::{bundled, nearest_among, nearest_bundled, supply, unfetched};
pub use cache::{CacheRead, CachedModels, ModelCache, nearest};
pub use evaluator::NetworkEvaluator;
pub use file::{Header, Model};
pub use nearness::{Purpose, Wanted};

#[cfg(test)]
mod tests;
