//! One layer of weights. Most inputs are zero, so a layer adds up the rows of those that are not.
//!
//! Every sum is taken column by column, in the order of the inputs, and never with a fused
//! multiply-add. So vector instructions of any width, or none, give the same bits.

/// An input that is not zero.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ActiveInput {
    pub row: u32,
    pub value: f32,
}

impl ActiveInput {
    /// The first row of each layer is always added.
    pub const BIAS: Self = Self { row: 0, value: 1.0 };
}

/// Aligned, so that no vector load straddles two lines of the cache.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(32))]
pub struct WeightRow<const WIDTH: usize>(pub [f32; WIDTH]);

#[derive(Clone, Debug, PartialEq)]
pub struct DenseLayer<const WIDTH: usize> {
    pub rows: Vec<WeightRow<WIDTH>>,
}

impl<const WIDTH: usize> DenseLayer<WIDTH> {
    pub fn zeroed(rows: usize) -> Self {
        Self { rows: vec![WeightRow([0.0; WIDTH]); rows] }
    }

    pub fn weights(&self) -> impl Iterator<Item = &f32> {
        self.rows.iter().flat_map(|row| &row.0)
    }

    pub fn weights_mut(&mut self) -> impl Iterator<Item = &mut f32> {
        self.rows.iter_mut().flat_map(|row| &mut row.0)
    }

    /// The weighted sum of rows, `STRIP` columns at a time: as many as stay in registers.
    #[inline(always)]
    pub fn sum<const STRIP: usize>(&self, inputs: &[ActiveInput]) -> [f32; WIDTH] {
        let mut sums = [0.0; WIDTH];
        for strip in 0..WIDTH / STRIP {
            let mut totals = [0.0; STRIP];
            for input in inputs {
                let weights = &self.rows[input.row as usize].0.as_chunks::<STRIP>().0[strip];
                for column in 0..STRIP {
                    totals[column] += input.value * weights[column];
                }
            }
            sums.as_chunks_mut().0[strip] = totals;
        }
        sums
    }
}

/// ReLU: makes the positive sums the inputs of the next layer.
#[inline(always)]
pub fn relu<const WIDTH: usize>(sums: &[f32; WIDTH], inputs: &mut Vec<ActiveInput>) {
    inputs.clear();
    inputs.push(ActiveInput::BIAS);
    // A test of each sum could not be predicted, so the positive ones are found as the bits of a mask.
    for (first, sums) in (1..).step_by(32).zip(sums.as_chunks::<32>().0) {
        let mut mask = (0..32).fold(0u32, |mask, at| mask | u32::from(sums[at] > 0.0) << at);
        inputs.extend((0..mask.count_ones()).map(|_| {
            let at = mask.trailing_zeros() % 32;
            mask &= mask - 1;
            ActiveInput { row: first + at, value: sums[at as usize] }
        }));
    }
}
