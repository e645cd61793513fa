//! A small neural network that has learned the chances of one rule set, and its file.

mod bundled;
mod cache;
mod file;
mod inputs;
mod layer;
mod network;

use std::sync::Arc;

pub use bundled::bundled;
pub use cache::{CacheRead, CachedModels, ModelCache};
pub use file::{Header, Model};
pub use inputs::Inputs;
pub use layer::{ActiveInput, DenseLayer, WeightRow};
pub use network::{Activations, Network, OUTPUTS, Vectors};
use thayam_core::chances::Chances;
use thayam_core::engine::Rules;
use thayam_core::position::Position;

use crate::evaluator::Evaluator;

/// A network, ready to value the positions of one rule set.
#[derive(Clone)]
pub struct NetworkEvaluator {
    pub inputs: Arc<Inputs>,
    pub network: Arc<Network>,
    /// See [`Header::margin`].
    pub margin: f64,
    /// By how much its chances are typically off in a level game, if that was measured under these rules.
    pub error: Option<f64>,
}

impl Evaluator for NetworkEvaluator {
    #[inline]
    fn evaluate(&self, position: &Position) -> Option<Chances> {
        Some(self.chances(position))
    }
}

impl NetworkEvaluator {
    /// There is none if the model's size does not fit the rules.
    pub fn new(model: Model, rules: &Rules) -> Option<Self> {
        let inputs = Inputs::new(rules);
        (inputs.count() == model.network.input_count()).then(|| Self {
            inputs: Arc::new(inputs),
            network: Arc::new(model.network),
            margin: model.header.margin(),
            error: model.header.error(rules),
        })
    }

    /// Each seat's chance, with the mover about to throw.
    pub fn chances(&self, position: &Position) -> Chances {
        self.chances_with(position, Vectors::Widest)
    }

    pub fn chances_with(&self, position: &Position, vectors: Vectors) -> Chances {
        thread_local! {
            static SCRATCH: std::cell::RefCell<Activations> = std::cell::RefCell::default();
        }
        SCRATCH.with_borrow_mut(|activations| {
            self.inputs.read(position, &mut activations.inputs);
            self.inputs.outputs(position).chances(&self.network.scores(activations, vectors))
        })
    }
}

#[cfg(test)]
mod tests;
