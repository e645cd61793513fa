//! The inner loops of a network. They are written so that the compiler turns each into vector instructions.

/// So many sums stay in registers while rows are added to them.
pub const STRIP: usize = if cfg!(target_family = "wasm") { 64 } else { 128 };
const FLOAT_LANES: usize = 8;

/// No vector load of this straddles two lines of the cache.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C, align(64))]
pub struct Aligned<T>(pub T);

/// The upper 16 bits of each product.
#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
#[inline(always)]
pub fn high_products<const LENGTH: usize>(one: &[i16; LENGTH], other: &[i16; LENGTH]) -> [i16; LENGTH] {
    let mut products = [0; LENGTH];
    for at in 0..LENGTH {
        products[at] = ((i32::from(one[at]) * i32::from(other[at])) >> 16) as i16;
    }
    products
}

/// WebAssembly has no instruction for this. But a dot product of pairs, with one of each pair cleared, gives whole products.
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
#[inline(always)]
pub fn high_products<const LENGTH: usize>(one: &[i16; LENGTH], other: &[i16; LENGTH]) -> [i16; LENGTH] {
    use std::arch::wasm32::*;

    use bytemuck::cast;

    let even_lanes = u32x4_splat(0xffff);
    let mut products = [0; LENGTH];
    let factors = one.as_chunks::<8>().0.iter().zip(other.as_chunks::<8>().0);
    for (products, (&one, &other)) in products.as_chunks_mut::<8>().0.iter_mut().zip(factors) {
        let even = i32x4_dot_i16x8(cast(one), v128_and(cast(other), even_lanes));
        let odd = i32x4_dot_i16x8(cast(one), v128_andnot(cast(other), even_lanes));
        *products = cast(v128_or(u32x4_shr(even, 16), v128_andnot(odd, even_lanes)));
    }
    products
}

#[inline(always)]
pub fn add_whole(totals: &mut [i16; STRIP], row: &[i16; STRIP]) {
    for at in 0..STRIP {
        totals[at] = totals[at].saturating_add(row[at]);
    }
}

#[inline(always)]
pub fn add_scaled(totals: &mut [i16; STRIP], row: &[i16; STRIP], scale: i16) {
    add_whole(totals, &high_products(row, &[scale; STRIP]));
}

#[inline(always)]
pub fn add_times(totals: &mut [f32], values: &[f32], factor: f32) {
    for (total, value) in totals.iter_mut().zip(values) {
        *total += factor * value;
    }
}

/// The order of the additions is fixed, whatever the width of the vectors.
#[inline(always)]
pub fn float_dot<const LENGTH: usize>(values: &[f32; LENGTH], weights: &[i16; LENGTH]) -> f32 {
    let mut lanes = [0.0; FLOAT_LANES];
    for (values, weights) in
        values.as_chunks::<FLOAT_LANES>().0.iter().zip(weights.as_chunks::<FLOAT_LANES>().0)
    {
        for lane in 0..FLOAT_LANES {
            lanes[lane] += values[lane] * f32::from(weights[lane]);
        }
    }
    let [a, b, c, d]: [f32; 4] = std::array::from_fn(|lane| lanes[lane] + lanes[lane + 4]);
    (a + c) + (b + d)
}
