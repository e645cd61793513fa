//! A small neural network in whole numbers: a gated linear layer, a smooth hidden layer, and the scores.
//!
//! The first layer adds up a row for each feature of the position. Half of its sums are gates, held between 0 and 1,
//! and each multiplies one of the other half. Such a product can say what one piece is worth beside another.
//!
//! The wide layers use 16-bit integers, and the few floats after them are added in a fixed order.
//! So every processor gives the same bits.

use super::kernels::{Aligned, STRIP, add_scaled, add_whole, float_dot, high_products};
use super::matrix::multiply;

/// How many sums the first layer has, and how many products they make.
pub const SUMS: usize = 256;
pub const PRODUCTS: usize = SUMS / 2;
pub const HIDDEN: usize = 32;
pub const OUTPUTS: usize = 6;

/// What stands for 1: in the first layer's weights and sums, in their products, and in the upper layers' weights.
pub const FIRST_ONE: f32 = 1024.0;
pub const PRODUCT_ONE: f32 = FIRST_ONE / 2.0;
pub const UPPER_ONE: f32 = 4096.0;
/// A gate is fully open from here on.
pub const OPEN_GATE: i16 = FIRST_ONE as i16 - 1;
/// What stands for 1 in the scale of a row.
pub const SCALE_ONE: f32 = 65536.0;

/// The place of a feature in the first layer. The bias comes first.
pub type Row = u16;

pub type Sums<T = i16> = Aligned<[T; SUMS]>;

#[derive(Clone, Copy, Debug)]
pub struct ScaledRow {
    pub row: Row,
    pub scale: i16,
}

/// The rows to add up.
#[derive(Clone, Default)]
pub struct ActiveInputs {
    pub whole: Vec<Row>,
    pub scaled: Vec<ScaledRow>,
}

/// The weights of a network, or anything else that training keeps for each weight.
#[derive(Clone, Debug, PartialEq)]
pub struct Weights<T> {
    pub first: Vec<Sums<T>>,
    pub upper: Box<UpperLayers<T>>,
}

#[derive(Clone, Debug, PartialEq)]
#[repr(C, align(64))]
pub struct UpperLayers<T> {
    pub hidden: [[T; PRODUCTS]; HIDDEN],
    pub last: [[T; HIDDEN]; OUTPUTS],
    pub hidden_bias: [T; HIDDEN],
    pub last_bias: [T; OUTPUTS],
}

pub type Network = Weights<i16>;

/// What each layer made of one position.
#[derive(Clone)]
pub struct Activations {
    pub sums: Sums,
    pub products: Aligned<[i16; PRODUCTS]>,
    pub hidden_sums: [f32; HIDDEN],
    pub hidden: [f32; HIDDEN],
}

impl<T> UpperLayers<T> {
    pub fn parts(&self) -> [&[T]; 4] {
        [self.hidden.as_flattened(), self.last.as_flattened(), &self.hidden_bias, &self.last_bias]
    }

    pub fn parts_mut(&mut self) -> [&mut [T]; 4] {
        let Self { hidden, last, hidden_bias, last_bias } = self;
        [hidden.as_flattened_mut(), last.as_flattened_mut(), hidden_bias, last_bias]
    }
}

impl<T: Copy + Default> Weights<T> {
    pub fn zeroed(rows: usize) -> Self {
        let zero = T::default();
        let upper = UpperLayers {
            hidden: [[zero; PRODUCTS]; HIDDEN],
            last: [[zero; HIDDEN]; OUTPUTS],
            hidden_bias: [zero; HIDDEN],
            last_bias: [zero; OUTPUTS],
        };
        Self { first: vec![Aligned([zero; SUMS]); rows], upper: Box::new(upper) }
    }

    pub fn all(&self) -> impl Iterator<Item = &T> {
        self.first.iter().flat_map(|row| &row.0).chain(self.upper.parts().into_iter().flatten())
    }

    pub fn all_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.first.iter_mut().flat_map(|row| &mut row.0).chain(self.upper.parts_mut().into_iter().flatten())
    }
}

impl Weights<f32> {
    /// Moves each weight a share of the way to the other's.
    pub fn move_toward(&mut self, other: &Self, share: f32) {
        let first =
            self.first.iter_mut().zip(&other.first).map(|(own, other)| (&mut own.0[..], &other.0[..]));
        for (own, other) in first.chain(self.upper.parts_mut().into_iter().zip(other.upper.parts())) {
            for (own, other) in own.iter_mut().zip(other) {
                *own += share * (other - *own);
            }
        }
    }
}

/// Rises smoothly from 0 toward 1. A hidden unit gives its sum times this, as a SiLU does.
#[inline(always)]
pub fn fast_sigmoid(sum: f32) -> f32 {
    0.5 + 0.5 * sum / (1.0 + sum.abs())
}

impl Network {
    /// The sum of some partial sums and some rows. It stops at the limits of 16 bits, so their order matters.
    #[inline(always)]
    pub fn add_rows<'a>(
        &self,
        partial: impl Iterator<Item = &'a Sums> + Clone,
        whole: &[Row],
        scaled: &[ScaledRow],
        sums: &mut Sums,
    ) {
        for (at, sums) in sums.0.as_chunks_mut::<STRIP>().0.iter_mut().enumerate() {
            let strip = |row: Row| &self.first[usize::from(row)].0.as_chunks::<STRIP>().0[at];
            let mut totals = [0; STRIP];
            for partial in partial.clone() {
                add_whole(&mut totals, &partial.0.as_chunks().0[at]);
            }
            for &row in whole {
                add_whole(&mut totals, strip(row));
            }
            for &ScaledRow { row, scale } in scaled {
                add_scaled(&mut totals, strip(row), scale);
            }
            *sums = totals;
        }
    }

    /// Works out the other activations from the first layer's sums.
    #[inline(always)]
    pub fn activate(&self, activations: &mut Activations) {
        let Activations { sums, products, hidden_sums, hidden } = activations;
        let [gates, values] = sums.0.as_chunks::<PRODUCTS>().0 else {
            unreachable!("the sums have two halves")
        };
        let mut openings = [0; PRODUCTS];
        for (opening, gate) in openings.iter_mut().zip(gates) {
            *opening = (*gate).clamp(0, OPEN_GATE) << (OPEN_GATE.leading_zeros() - 1);
        }
        products.0 = high_products(values, &openings);
        let totals = multiply(&self.upper.hidden, products);
        for unit in 0..HIDDEN {
            let sum =
                (totals[unit] as f32 / PRODUCT_ONE + f32::from(self.upper.hidden_bias[unit])) / UPPER_ONE;
            hidden_sums[unit] = sum;
            hidden[unit] = sum * fast_sigmoid(sum);
        }
    }

    #[inline(always)]
    pub fn score(&self, activations: &Activations, output: usize) -> f32 {
        let total = float_dot(&activations.hidden, &self.upper.last[output]);
        (total + f32::from(self.upper.last_bias[output])) / UPPER_ONE
    }
}

impl Activations {
    pub const ZERO: Self = Self {
        sums: Aligned([0; SUMS]),
        products: Aligned([0; PRODUCTS]),
        hidden_sums: [0.0; HIDDEN],
        hidden: [0.0; HIDDEN],
    };
}
