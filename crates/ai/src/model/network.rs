//! Three layers, with the negative sums dropped between them.

use multiversion::multiversion;

use super::layer::{Input, Layer, pass_on};

pub const OUTPUTS: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub struct Network {
    pub first: Layer<{ Network::FIRST }>,
    pub second: Layer<{ Network::SECOND }>,
    pub last: Layer<OUTPUTS>,
}

/// What went into each layer.
#[derive(Clone, Default)]
pub struct Activity {
    pub inputs: Vec<Input>,
    pub second: Vec<Input>,
    pub last: Vec<Input>,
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
            first: Layer::zeroed(inputs),
            second: Layer::zeroed(Self::FIRST + 1),
            last: Layer::zeroed(Self::SECOND + 1),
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

    /// The scores for `activity.inputs`. It fills in the rest of the activity.
    pub fn scores(&self, activity: &mut Activity, vectors: Vectors) -> [f32; OUTPUTS] {
        match vectors {
            Vectors::Widest => with_widest_vectors(self, activity),
            Vectors::None => self.in_strips::<1, 1, 1>(activity),
        }
    }

    #[inline(always)]
    fn in_strips<const A: usize, const B: usize, const C: usize>(
        &self,
        activity: &mut Activity,
    ) -> [f32; OUTPUTS] {
        pass_on(&self.first.sum::<A>(&activity.inputs), &mut activity.second);
        pass_on(&self.second.sum::<B>(&activity.second), &mut activity.last);
        self.last.sum::<C>(&activity.last)
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+popcnt"))]
fn with_widest_vectors(network: &Network, activity: &mut Activity) -> [f32; OUTPUTS] {
    network.in_strips::<64, { Network::SECOND }, OUTPUTS>(activity)
}
