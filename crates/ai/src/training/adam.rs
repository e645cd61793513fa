//! Minibatch gradient descent with the Adam optimiser. It keeps each weight as a float, and rounds it for the network.

use multiversion::multiversion;
use thayam_core::dice::Stream;

use super::backpropagation::{GROUP, Gradient, Lesson};
use super::directions::{Direction, directions};
use crate::model::kernels::{Aligned, add_times};
use crate::model::network::{FIRST_ONE, Network, PRODUCTS, SUMS, UPPER_ONE, UpperLayers, Weights};
use crate::model::shape::{Feature, Shape, SideFeature};

/// The decay rates of the first and second moments of the gradient.
const BETAS: [f32; 2] = [0.9, 0.995];
/// Keeps the step of a weight with next to no gradient small.
const EPSILON: f32 = 1e-5;
/// Keeps both moments from decaying into subnormal numbers, which some processors take a hundred times as long over.
const FLOOR: f32 = 1e-15;

/// Every example moves the upper layers, so they take smaller steps.
const UPPER_SHARE_OF_RATE: f32 = 0.6;

/// A new network's gates are a little open, and its other weights are random within these bounds.
const GATE_BIAS: f32 = 0.3;
const FIRST_SPREAD: f32 = 0.12;
const HIDDEN_SPREAD: f32 = 0.15;

/// The moments of some weights' gradients.
struct Moments {
    mean: Vec<f32>,
    mean_square: Vec<f32>,
    /// The second beta to the power of the steps so far, which corrects the second moment's bias.
    bias_correction: f32,
}

impl Moments {
    fn zeroed(length: usize) -> Self {
        Self { mean: vec![0.0; length], mean_square: vec![0.0; length], bias_correction: 1.0 }
    }

    /// Turns a gradient into the step against it.
    #[inline(always)]
    fn step(&mut self, gradient: &mut [f32], rate: f32) {
        self.bias_correction = self.bias_correction * BETAS[1] + FLOOR;
        let rate = rate * (1.0 - self.bias_correction).sqrt();
        for ((slope, mean), mean_square) in gradient.iter_mut().zip(&mut self.mean).zip(&mut self.mean_square)
        {
            let floored = *slope + FLOOR;
            *mean = BETAS[0] * *mean + (1.0 - BETAS[0]) * floored;
            *mean_square = BETAS[1] * *mean_square + (1.0 - BETAS[1]) * floored * floored;
            *slope = -rate * *mean / (mean_square.sqrt() + EPSILON);
        }
    }
}

pub struct Adam {
    /// The weights, rounded.
    pub network: Network,
    pub weights: Weights<f32>,
    gradient: Gradient,
    first: Vec<(Direction, Moments)>,
    upper: [Moments; 4],
}

/// Holds each weight within what 16 bits can say, and rounds it.
#[inline(always)]
fn round(weights: &mut [f32], one: f32, rounded: &mut [i16]) {
    // Past 2^23 a float has no room for a fraction, so adding this leaves the nearest whole number in its lowest bits.
    const SHIFT: f32 = (3 << 22) as f32;
    let most = f32::from(i16::MAX) / one;
    for (weight, rounded) in weights.iter_mut().zip(rounded) {
        *weight = weight.clamp(-most, most);
        *rounded = (*weight * one + SHIFT).to_bits() as i16;
    }
}

#[inline(always)]
fn round_upper(weights: &mut UpperLayers<f32>, rounded: &mut UpperLayers<i16>) {
    for (weights, rounded) in weights.parts_mut().into_iter().zip(rounded.parts_mut()) {
        round(weights, UPPER_ONE, rounded);
    }
}

pub fn rounded(mut weights: Weights<f32>) -> Network {
    let mut network = Network::zeroed(weights.first.len());
    for (weights, rounded) in weights.first.iter_mut().zip(&mut network.first) {
        round(&mut weights.0, FIRST_ONE, &mut rounded.0);
    }
    round_upper(&mut weights.upper, &mut network.upper);
    network
}

impl Adam {
    pub fn new(shape: &Shape, network: Network) -> Self {
        let mut weights = Weights::zeroed(network.first.len());
        for (at, (weight, &whole)) in weights.all_mut().zip(network.all()).enumerate() {
            *weight = f32::from(whole) / if at < network.first.len() * SUMS { FIRST_ONE } else { UPPER_ONE };
        }
        Self {
            gradient: Gradient::zeroed(network.first.len()),
            first: directions(shape)
                .into_iter()
                .map(|direction| (direction, Moments::zeroed(SUMS)))
                .collect(),
            upper: network.upper.parts().map(|part| Moments::zeroed(part.len())),
            weights,
            network,
        }
    }

    /// Adds some positions to the batch.
    pub fn add(&mut self, lessons: &[Lesson<'_>; GROUP]) {
        self.gradient.add(&self.network, &self.weights.upper, lessons);
    }

    /// Ends the batch.
    pub fn step(&mut self, rate: f32) {
        step(self, rate);
    }
}

#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
fn step(adam: &mut Adam, rate: f32) {
    let Adam { network, weights, gradient, first, upper } = adam;
    // A row that no position of the batch has used adds nothing, and a direction with only such rows rests.
    for (direction, moments) in first.iter_mut() {
        if !direction.iter().any(|&(row, _)| gradient.is_used[row]) {
            continue;
        }
        let mut slopes = Aligned([0.0; SUMS]);
        for &(row, size) in direction.iter().filter(|&&(row, _)| gradient.is_used[row]) {
            add_times(&mut slopes.0, &gradient.weights.first[row].0, size);
        }
        moments.step(&mut slopes.0, rate);
        for &(row, size) in direction.iter() {
            add_times(&mut weights.first[row].0, &slopes.0, size);
        }
    }
    for (row, (weights, rounded)) in weights.first.iter_mut().zip(&mut network.first).enumerate() {
        round(&mut weights.0, FIRST_ONE, &mut rounded.0);
        if std::mem::take(&mut gradient.is_used[row]) {
            gradient.weights.first[row].0.fill(0.0);
        }
    }
    let parts = weights.upper.parts_mut().into_iter().zip(gradient.weights.upper.parts_mut());
    for ((weights, slopes), moments) in parts.zip(upper) {
        moments.step(slopes, UPPER_SHARE_OF_RATE * rate);
        add_times(weights, slopes, 1.0);
        slopes.fill(0.0);
    }
    round_upper(&mut weights.upper, &mut network.upper);
}

/// A network that knows nothing. Its last layer is zero, so it finds all ends alike, and at first just runs.
pub fn initial_network(shape: &Shape, stream: &mut Stream) -> Network {
    let mut within = |spread: f32| spread * (2.0 * stream.fraction() as f32 - 1.0);
    let features = shape.features();
    let mut weights = Weights::zeroed(features.len());
    for (feature, row) in features.into_iter().zip(&mut weights.first) {
        match feature {
            Feature::Bias => row.0[..PRODUCTS].fill(GATE_BIAS),
            Feature::Side(_, SideFeature::Piece { .. } | SideFeature::NotHome(_)) => {
                row.0.fill_with(|| within(FIRST_SPREAD))
            }
            // A feature that training never meets must count for nothing.
            _ => {}
        }
    }
    weights.upper.hidden.as_flattened_mut().fill_with(|| within(HIDDEN_SPREAD));
    rounded(weights)
}
