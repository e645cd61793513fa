//! Moves a network's weights toward its examples, a batch at a time, by Adam.

use multiversion::multiversion;
use thayam_core::dice::Stream;

use crate::model::{Activity, Input, Layer, Model, Network, OUTPUTS, Row};

/// How much of its past the mean gradient keeps at each step, and how much the mean square does.
const KEPT: [f32; 2] = [0.9, 0.995];
/// Keeps the step of a weight with next to no gradient small.
const FAINTEST_GRADIENT: f32 = 1e-4;
/// Keeps both means from decaying into subnormal numbers, which some processors take a hundred times as long over.
const FLOOR: f32 = 1e-15;
const LANES: usize = 8;

/// What Adam keeps for one layer. A row that no position of a batch has used is left alone.
struct Slopes<const WIDTH: usize> {
    gradient: Layer<WIDTH>,
    mean: Layer<WIDTH>,
    mean_square: Layer<WIDTH>,
    is_used: Vec<bool>,
    /// For each row, how much of its mean square is still the zero that it began as.
    unweighed: Vec<f32>,
}

impl<const WIDTH: usize> Slopes<WIDTH> {
    fn of(layer: &Layer<WIDTH>) -> Self {
        let rows = layer.rows.len();
        let zeroed = Layer::zeroed(layer.rows.len());
        Self {
            gradient: zeroed.clone(),
            mean: zeroed.clone(),
            mean_square: zeroed,
            is_used: vec![false; rows],
            unweighed: vec![1.0; rows],
        }
    }

    #[inline(always)]
    fn add(&mut self, inputs: &[Input], errors: &[f32; WIDTH]) {
        for input in inputs {
            self.is_used[input.row as usize] = true;
            let Row(gradient) = &mut self.gradient.rows[input.row as usize];
            for column in 0..WIDTH {
                gradient[column] += input.value * errors[column];
            }
        }
    }

    #[inline(always)]
    fn step(&mut self, layer: &mut Layer<WIDTH>, rate: f32) {
        for (row, Row(weights)) in layer.rows.iter_mut().enumerate() {
            if !std::mem::take(&mut self.is_used[row]) {
                continue;
            }
            self.unweighed[row] = self.unweighed[row] * KEPT[1] + FLOOR;
            let rate = rate * (1.0 - self.unweighed[row]).sqrt();
            let Row(gradient) = std::mem::replace(&mut self.gradient.rows[row], Row([0.0; WIDTH]));
            let Row(mean) = &mut self.mean.rows[row];
            let Row(mean_square) = &mut self.mean_square.rows[row];
            for at in 0..WIDTH {
                let slope = gradient[at] + FLOOR;
                mean[at] = KEPT[0] * mean[at] + (1.0 - KEPT[0]) * slope;
                mean_square[at] = KEPT[1] * mean_square[at] + (1.0 - KEPT[1]) * slope * slope;
                let step = rate * mean[at] / (mean_square[at].sqrt() + FAINTEST_GRADIENT);
                weights[at] = (weights[at] - step).clamp(-Model::HEAVIEST, Model::HEAVIEST);
            }
        }
    }
}

/// The errors of the sums that were passed on as these inputs, given those of the layer's own sums.
#[inline(always)]
fn errors_before<const WIDTH: usize, const BEFORE: usize>(
    layer: &Layer<WIDTH>,
    inputs: &[Input],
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

pub struct Descent {
    pub network: Network,
    first: Slopes<{ Network::FIRST }>,
    second: Slopes<{ Network::SECOND }>,
    last: Slopes<OUTPUTS>,
}

impl Descent {
    pub fn from(network: Network) -> Self {
        Self {
            first: Slopes::of(&network.first),
            second: Slopes::of(&network.second),
            last: Slopes::of(&network.last),
            network,
        }
    }

    /// Adds one position to the batch: what the network made of it, and how far each score is too high.
    pub fn note(&mut self, activity: &Activity, errors: &[f32; OUTPUTS]) {
        note(self, activity, errors);
    }

    /// Ends the batch.
    pub fn step(&mut self, rate: f32) {
        step(self, rate);
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn note(descent: &mut Descent, activity: &Activity, errors: &[f32; OUTPUTS]) {
    descent.last.add(&activity.last, errors);
    let errors = errors_before(&descent.network.last, &activity.last, errors);
    descent.second.add(&activity.second, &errors);
    let errors = errors_before(&descent.network.second, &activity.second, &errors);
    descent.first.add(&activity.inputs, &errors);
}

#[multiversion(targets("x86_64+avx2"))]
fn step(descent: &mut Descent, rate: f32) {
    descent.first.step(&mut descent.network.first, rate);
    descent.second.step(&mut descent.network.second, rate);
    descent.last.step(&mut descent.network.last, rate);
}

/// A network that knows nothing. Its last layer is zero, so it finds all ends alike, and at first just runs.
pub fn untaught(inputs: usize, stream: &mut Stream) -> Network {
    const SPREADS: [f32; 2] = [0.01, 0.2];
    let mut network = Network::zeroed(inputs);
    let mut within = |spread: f32| spread * (2.0 * stream.fraction() as f32 - 1.0);
    network.first.weights_mut().for_each(|weight| *weight = within(SPREADS[0]));
    network.second.weights_mut().for_each(|weight| *weight = within(SPREADS[1]));
    network
}
