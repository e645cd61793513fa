//! Backpropagation, and minibatch gradient descent with the Adam optimiser.

use multiversion::multiversion;
use thayam_core::dice::Stream;

use crate::model::{Activations, ActiveInput, DenseLayer, Model, Network, OUTPUTS, WeightRow};

/// The decay rates of the first and second moments of the gradient.
const BETAS: [f32; 2] = [0.9, 0.995];
/// Keeps the step of a weight with next to no gradient small.
const EPSILON: f32 = 1e-4;
/// Keeps both means from decaying into subnormal numbers, which some processors take a hundred times as long over.
const FLOOR: f32 = 1e-15;
const LANES: usize = 8;

/// What Adam keeps for one layer. A row that no position of a batch has used is left alone.
struct AdamLayer<const WIDTH: usize> {
    gradient: DenseLayer<WIDTH>,
    mean: DenseLayer<WIDTH>,
    mean_square: DenseLayer<WIDTH>,
    is_used: Vec<bool>,
    /// For each row, the second beta to the power of its steps, which corrects the second moment's bias.
    bias_correction: Vec<f32>,
}

impl<const WIDTH: usize> AdamLayer<WIDTH> {
    fn of(layer: &DenseLayer<WIDTH>) -> Self {
        let rows = layer.rows.len();
        let zeroed = DenseLayer::zeroed(layer.rows.len());
        Self {
            gradient: zeroed.clone(),
            mean: zeroed.clone(),
            mean_square: zeroed,
            is_used: vec![false; rows],
            bias_correction: vec![1.0; rows],
        }
    }

    #[inline(always)]
    fn add(&mut self, inputs: &[ActiveInput], errors: &[f32; WIDTH]) {
        for input in inputs {
            self.is_used[input.row as usize] = true;
            let WeightRow(gradient) = &mut self.gradient.rows[input.row as usize];
            for column in 0..WIDTH {
                gradient[column] += input.value * errors[column];
            }
        }
    }

    #[inline(always)]
    fn step(&mut self, layer: &mut DenseLayer<WIDTH>, rate: f32) {
        for (row, WeightRow(weights)) in layer.rows.iter_mut().enumerate() {
            if !std::mem::take(&mut self.is_used[row]) {
                continue;
            }
            self.bias_correction[row] = self.bias_correction[row] * BETAS[1] + FLOOR;
            let rate = rate * (1.0 - self.bias_correction[row]).sqrt();
            let WeightRow(gradient) =
                std::mem::replace(&mut self.gradient.rows[row], WeightRow([0.0; WIDTH]));
            let WeightRow(mean) = &mut self.mean.rows[row];
            let WeightRow(mean_square) = &mut self.mean_square.rows[row];
            for at in 0..WIDTH {
                let grad = gradient[at] + FLOOR;
                mean[at] = BETAS[0] * mean[at] + (1.0 - BETAS[0]) * grad;
                mean_square[at] = BETAS[1] * mean_square[at] + (1.0 - BETAS[1]) * grad * grad;
                let step = rate * mean[at] / (mean_square[at].sqrt() + EPSILON);
                weights[at] = (weights[at] - step).clamp(-Model::MAX_WEIGHT, Model::MAX_WEIGHT);
            }
        }
    }
}

/// The errors of the sums that were passed on as these inputs, given those of the layer's own sums.
#[inline(always)]
fn backpropagate<const WIDTH: usize, const BEFORE: usize>(
    layer: &DenseLayer<WIDTH>,
    inputs: &[ActiveInput],
    errors: &[f32; WIDTH],
) -> [f32; BEFORE] {
    let mut before = [0.0; BEFORE];
    for input in &inputs[1..] {
        let mut lanes = [0.0; LANES];
        let weights = layer.rows[input.row as usize].0.as_chunks::<LANES>().0;
        for (weights, errors) in weights.iter().zip(errors.as_chunks::<LANES>().0) {
            for lane in 0..LANES {
                lanes[lane] += weights[lane] * errors[lane];
            }
        }
        let [a, b, c, d]: [f32; 4] = std::array::from_fn(|lane| lanes[lane] + lanes[lane + 4]);
        before[input.row as usize - 1] = (a + c) + (b + d);
    }
    before
}

pub struct Adam {
    pub network: Network,
    first: AdamLayer<{ Network::FIRST }>,
    second: AdamLayer<{ Network::SECOND }>,
    last: AdamLayer<OUTPUTS>,
}

impl Adam {
    pub fn from(network: Network) -> Self {
        Self {
            first: AdamLayer::of(&network.first),
            second: AdamLayer::of(&network.second),
            last: AdamLayer::of(&network.last),
            network,
        }
    }

    /// Adds one position to the batch: what the network made of it, and how far each score is too high.
    pub fn add_gradient(&mut self, activations: &Activations, errors: &[f32; OUTPUTS]) {
        add_gradient(self, activations, errors);
    }

    /// Ends the batch.
    pub fn step(&mut self, rate: f32) {
        step(self, rate);
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn add_gradient(adam: &mut Adam, activations: &Activations, errors: &[f32; OUTPUTS]) {
    adam.last.add(&activations.last, errors);
    let errors = backpropagate(&adam.network.last, &activations.last, errors);
    adam.second.add(&activations.second, &errors);
    let errors = backpropagate(&adam.network.second, &activations.second, &errors);
    adam.first.add(&activations.inputs, &errors);
}

#[multiversion(targets("x86_64+avx2"))]
fn step(adam: &mut Adam, rate: f32) {
    adam.first.step(&mut adam.network.first, rate);
    adam.second.step(&mut adam.network.second, rate);
    adam.last.step(&mut adam.network.last, rate);
}

/// A network that knows nothing. Its last layer is zero, so it finds all ends alike, and at first just runs.
pub fn initial_network(inputs: usize, stream: &mut Stream) -> Network {
    const SPREADS: [f32; 2] = [0.01, 0.2];
    let mut network = Network::zeroed(inputs);
    let mut within = |spread: f32| spread * (2.0 * stream.fraction() as f32 - 1.0);
    network.first.weights_mut().for_each(|weight| *weight = within(SPREADS[0]));
    network.second.weights_mut().for_each(|weight| *weight = within(SPREADS[1]));
    network
}
