//! A multilayer perceptron: three layers, with ReLU between them.

use multiversion::multiversion;

use super::layer::{ActiveInput, DenseLayer, relu};

pub const OUTPUTS: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub struct Network {
    pub first: DenseLayer<{ Network::FIRST }>,
    pub second: DenseLayer<{ Network::SECOND }>,
    pub last: DenseLayer<OUTPUTS>,
}

/// What went into each layer.
#[derive(Clone, Default)]
pub struct Activations {
    pub inputs: Vec<ActiveInput>,
    pub second: Vec<ActiveInput>,
    pub last: Vec<ActiveInput>,
}

/// Which instructions do the sums. The scores are the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vectors {
    /// The widest that this processor has.
    Widest,
    /// One number at a time.
    None,
}

impl Network {
    /// How many sums the first two layers have.
    pub const FIRST: usize = 128;
    pub const SECOND: usize = 32;

    pub fn zeroed(inputs: usize) -> Self {
        Self {
            first: DenseLayer::zeroed(inputs),
            second: DenseLayer::zeroed(Self::FIRST + 1),
            last: DenseLayer::zeroed(Self::SECOND + 1),
        }
    }

    pub fn input_count(&self) -> usize {
        self.first.rows.len()
    }

    pub fn weights(&self) -> impl Iterator<Item = &f32> {
        self.first.weights().chain(self.second.weights()).chain(self.last.weights())
    }

    pub fn weights_mut(&mut self) -> impl Iterator<Item = &mut f32> {
        self.first.weights_mut().chain(self.second.weights_mut()).chain(self.last.weights_mut())
    }

    /// The scores for `activations.inputs`. It fills in the other activations.
    pub fn scores(&self, activations: &mut Activations, vectors: Vectors) -> [f32; OUTPUTS] {
        match vectors {
            Vectors::Widest => with_widest_vectors(self, activations),
            Vectors::None => self.in_strips::<1, 1, 1>(activations),
        }
    }

    #[inline(always)]
    fn in_strips<const A: usize, const B: usize, const C: usize>(
        &self,
        activations: &mut Activations,
    ) -> [f32; OUTPUTS] {
        relu(&self.first.sum::<A>(&activations.inputs), &mut activations.second);
        relu(&self.second.sum::<B>(&activations.second), &mut activations.last);
        self.last.sum::<C>(&activations.last)
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+popcnt"))]
fn with_widest_vectors(network: &Network, activations: &mut Activations) -> [f32; OUTPUTS] {
    network.in_strips::<64, { Network::SECOND }, OUTPUTS>(activations)
}
