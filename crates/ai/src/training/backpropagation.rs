//! The gradient of a batch's cross-entropy.
//!
//! The forward pass is the network's own, in whole numbers, so training sees what play will.
//! Every sum of floats has a fixed order and no fused multiply-add, so every processor gives the same bits.

use multiversion::multiversion;
use thayam_core::chances::Chances;
use thayam_core::position::Position;

use crate::model::inputs::Inputs;
use crate::model::kernels::{Aligned, add_times};
use crate::model::network::{
    Activations, ActiveInputs, FIRST_ONE, HIDDEN, Network, OUTPUTS, PRODUCT_ONE, PRODUCTS, SCALE_ONE, SUMS,
    ScaledRow, UpperLayers, Weights, fast_sigmoid,
};

/// The hidden layer's gradient is added up for so many examples at once, whose products stay in the cache.
pub const GROUP: usize = 32;
/// So many floats stay in registers.
const FLOAT_STRIP: usize = 64;

/// A position, what its chances should be, and how its rules are read.
#[derive(Clone, Copy)]
pub struct Lesson<'a> {
    pub inputs: &'a Inputs,
    pub position: Position,
    pub chances: Chances,
}

pub struct Gradient {
    pub weights: Weights<f32>,
    /// For each row of the first layer, whether any example had it.
    pub is_used: Vec<bool>,
    active: ActiveInputs,
}

impl Gradient {
    pub fn zeroed(rows: usize) -> Self {
        Self { weights: Weights::zeroed(rows), is_used: vec![false; rows], active: ActiveInputs::default() }
    }

    /// `upper` has the network's upper weights as floats.
    pub fn add(&mut self, network: &Network, upper: &UpperLayers<f32>, lessons: &[Lesson<'_>; GROUP]) {
        add_group(self, network, upper, lessons);
    }
}

/// Adds the rows, each times its factor.
#[inline(always)]
fn add_weighted<const ROWS: usize>(
    totals: &mut [f32; PRODUCTS],
    rows: &[[f32; PRODUCTS]; ROWS],
    factors: &[f32; ROWS],
) {
    for (at, totals) in totals.as_chunks_mut::<FLOAT_STRIP>().0.iter_mut().enumerate() {
        let mut strip = *totals;
        for (row, factor) in rows.iter().zip(factors) {
            let row = &row.as_chunks::<FLOAT_STRIP>().0[at];
            for column in 0..FLOAT_STRIP {
                strip[column] += factor * row[column];
            }
        }
        *totals = strip;
    }
}

/// How far each score is too high.
#[inline(always)]
fn score_errors(
    network: &Network,
    lesson: &Lesson<'_>,
    active: &mut ActiveInputs,
    activations: &mut Activations,
) -> [f32; OUTPUTS] {
    let Lesson { inputs, position, chances } = lesson;
    active.whole.clear();
    active.scaled.clear();
    for seat in inputs.rules().seats() {
        inputs.read_side(position.side(seat), inputs.offset(position, seat), &mut active.whole);
    }
    inputs.read_shared(position, active);
    network.add_rows(std::iter::empty(), &active.whole, &active.scaled, &mut activations.sums);
    network.activate(activations);
    let outputs = inputs.outputs(position);
    let shares = outputs.shares(network, activations);
    let wanted = outputs.shares_for(*chances);
    // A draw leaves seats that play on a little less than 1 in all.
    let total: f32 = wanted.iter().sum();
    std::array::from_fn(|output| total * shares[output] - wanted[output])
}

/// Adds the last layer's gradient, and gives the errors of the hidden layer's sums.
#[inline(always)]
fn through_last_layer(
    gradient: &mut UpperLayers<f32>,
    weights: &UpperLayers<f32>,
    activations: &Activations,
    score_errors: [f32; OUTPUTS],
) -> [f32; HIDDEN] {
    let mut errors = [0.0; HIDDEN];
    for (output, error) in score_errors.into_iter().enumerate().filter(|&(_, error)| error != 0.0) {
        gradient.last_bias[output] += error;
        add_times(&mut gradient.last[output], &activations.hidden, error);
        add_times(&mut errors, &weights.last[output], error);
    }
    for (error, &sum) in errors.iter_mut().zip(&activations.hidden_sums) {
        let spread = 1.0 + sum.abs();
        *error *= fast_sigmoid(sum) + 0.5 * sum / (spread * spread);
    }
    add_times(&mut gradient.hidden_bias, &errors, 1.0);
    errors
}

/// The errors of the first layer's sums, from those of their products.
#[inline(always)]
fn through_gates(activations: &Activations, product_errors: &[f32; PRODUCTS]) -> Aligned<[f32; SUMS]> {
    let mut errors = Aligned([0.0; SUMS]);
    for (float, &sum) in errors.0.iter_mut().zip(&activations.sums.0) {
        *float = f32::from(sum) / FIRST_ONE;
    }
    let (gates, values) = errors.0.split_at_mut(PRODUCTS);
    for ((gate, value), error) in gates.iter_mut().zip(values).zip(product_errors) {
        let opening = gate.clamp(0.0, 1.0);
        *gate = if opening == *gate { error * *value } else { 0.0 };
        *value = error * opening;
    }
    errors
}

#[multiversion(targets(
    "x86_64+avx512f+avx512bw+avx512vl+avx512vnni+bmi1+popcnt",
    "x86_64+avx2+bmi1+popcnt"
))]
fn add_group(
    gradient: &mut Gradient,
    network: &Network,
    upper: &UpperLayers<f32>,
    lessons: &[Lesson<'_>; GROUP],
) {
    let Gradient { weights, is_used, active } = gradient;
    let mut activations = Activations::ZERO;
    let mut products = Aligned([[0.0; PRODUCTS]; GROUP]);
    let mut errors_by_unit = [[0.0; GROUP]; HIDDEN];
    for (at, lesson) in lessons.iter().enumerate() {
        let errors = score_errors(network, lesson, active, &mut activations);
        let errors = through_last_layer(&mut weights.upper, upper, &activations, errors);
        for (of_unit, error) in errors_by_unit.iter_mut().zip(errors) {
            of_unit[at] = error;
        }
        for (float, &product) in products.0[at].iter_mut().zip(&activations.products.0) {
            *float = f32::from(product) / PRODUCT_ONE;
        }
        let mut product_errors = Aligned([0.0; PRODUCTS]);
        add_weighted(&mut product_errors.0, &upper.hidden, &errors);
        let errors = through_gates(&activations, &product_errors.0);
        let mut add = |row: u16, size: f32| {
            is_used[usize::from(row)] = true;
            add_times(&mut weights.first[usize::from(row)].0, &errors.0, size);
        };
        for &row in &active.whole {
            add(row, 1.0);
        }
        for &ScaledRow { row, scale } in &active.scaled {
            add(row, f32::from(scale) / SCALE_ONE);
        }
    }
    for (totals, errors) in weights.upper.hidden.iter_mut().zip(&errors_by_unit) {
        add_weighted(totals, &products.0, errors);
    }
}
