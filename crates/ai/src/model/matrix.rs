//! The hidden layer's matrix product, which is up to a third of a network's work. Compilers vectorise it poorly,
//! so each kind of processor has its own version. They add whole numbers, so all give the same result.

#![allow(unsafe_code, reason = "vector instructions may only be called where the processor has them")]

use super::kernels::Aligned;
use super::network::{HIDDEN, PRODUCTS};

pub type Vector = Aligned<[i16; PRODUCTS]>;
pub type Matrix = [[i16; PRODUCTS]; HIDDEN];

/// Each row's dot product with the vector.
#[inline(always)]
pub fn multiply(matrix: &Matrix, vector: &Vector) -> [i32; HIDDEN] {
    cfg_select! {
        target_arch = "x86_64" => {
            if is_x86_feature_detected!("avx512bw") {
                // SAFETY: the processor has these instructions.
                unsafe { x86::avx512(matrix, vector) }
            } else if is_x86_feature_detected!("avx2") {
                // SAFETY: the processor has these instructions.
                unsafe { x86::avx2(matrix, vector) }
            } else {
                plain(matrix, vector)
            }
        }
        // SAFETY: the program is compiled only for processors that have these instructions.
        all(target_arch = "aarch64", target_feature = "neon") => unsafe { neon(matrix, vector) },
        all(target_arch = "wasm32", target_feature = "simd128") => simd128(matrix, vector),
        _ => plain(matrix, vector),
    }
}

#[allow(dead_code, reason = "some platforms need it only to test their own version")]
pub fn plain(matrix: &Matrix, vector: &Vector) -> [i32; HIDDEN] {
    let add = |total: i32, (&weight, &value)| total.wrapping_add(i32::from(weight) * i32::from(value));
    matrix.each_ref().map(|row| row.iter().zip(&vector.0).fold(0, add))
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::*;

    use bytemuck::cast;

    use super::{HIDDEN, Matrix, PRODUCTS, Vector};

    /// The total of each of four vectors.
    #[target_feature(enable = "avx2")]
    fn totals([a, b, c, d]: [__m256i; 4]) -> [i32; 4] {
        let first = _mm256_add_epi32(_mm256_unpacklo_epi32(a, b), _mm256_unpackhi_epi32(a, b));
        let second = _mm256_add_epi32(_mm256_unpacklo_epi32(c, d), _mm256_unpackhi_epi32(c, d));
        let halves =
            _mm256_add_epi32(_mm256_unpacklo_epi64(first, second), _mm256_unpackhi_epi64(first, second));
        cast(_mm_add_epi32(_mm256_castsi256_si128(halves), _mm256_extracti128_si256::<1>(halves)))
    }

    #[target_feature(enable = "avx2")]
    pub fn avx2(matrix: &Matrix, vector: &Vector) -> [i32; HIDDEN] {
        let values: [__m256i; PRODUCTS / 16] = cast(vector.0);
        let mut all = [0; HIDDEN];
        for (rows, all) in matrix.as_chunks::<4>().0.iter().zip(all.as_chunks_mut().0) {
            let mut sums = [_mm256_setzero_si256(); 4];
            for (sum, row) in sums.iter_mut().zip(rows) {
                for (&weights, &values) in row.as_chunks::<16>().0.iter().zip(&values) {
                    *sum = _mm256_add_epi32(*sum, _mm256_madd_epi16(cast(weights), values));
                }
            }
            *all = totals(sums);
        }
        all
    }

    #[target_feature(enable = "avx512bw")]
    pub fn avx512(matrix: &Matrix, vector: &Vector) -> [i32; HIDDEN] {
        let values: [__m512i; PRODUCTS / 32] = cast(vector.0);
        let mut all = [0; HIDDEN];
        for (rows, all) in matrix.as_chunks::<4>().0.iter().zip(all.as_chunks_mut().0) {
            let mut halves = [_mm256_setzero_si256(); 4];
            for (half, row) in halves.iter_mut().zip(rows) {
                let mut sum = _mm512_setzero_si512();
                for (&weights, &values) in row.as_chunks::<32>().0.iter().zip(&values) {
                    sum = _mm512_add_epi32(sum, _mm512_madd_epi16(cast(weights), values));
                }
                *half = _mm256_add_epi32(_mm512_castsi512_si256(sum), _mm512_extracti64x4_epi64::<1>(sum));
            }
            *all = totals(halves);
        }
        all
    }
}

#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
#[target_feature(enable = "neon")]
fn neon(matrix: &Matrix, vector: &Vector) -> [i32; HIDDEN] {
    use std::arch::aarch64::*;

    use bytemuck::cast;

    let values: [int16x8_t; PRODUCTS / 8] = cast(vector.0);
    let mut all = [0; HIDDEN];
    for (total, row) in all.iter_mut().zip(matrix) {
        let mut low = vdupq_n_s32(0);
        let mut high = vdupq_n_s32(0);
        for (&weights, &values) in row.as_chunks::<8>().0.iter().zip(&values) {
            low = vmlal_s16(low, vget_low_s16(cast(weights)), vget_low_s16(values));
            high = vmlal_high_s16(high, cast(weights), values);
        }
        *total = vaddvq_s32(vaddq_s32(low, high));
    }
    all
}

/// Browsers compile for 16 registers, so this keeps eight sums in them, and reads the vector again for each eight.
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
fn simd128(matrix: &Matrix, vector: &Vector) -> [i32; HIDDEN] {
    use std::arch::wasm32::*;

    use bytemuck::cast;

    let pairs =
        |a: v128, b: v128| i32x4_add(i32x4_shuffle::<0, 2, 4, 6>(a, b), i32x4_shuffle::<1, 3, 5, 7>(a, b));
    let mut all = [0; HIDDEN];
    for (rows, all) in matrix.as_chunks::<8>().0.iter().zip(all.as_chunks_mut::<8>().0) {
        let mut sums = [i32x4_splat(0); 8];
        for (at, &values) in vector.0.as_chunks::<8>().0.iter().enumerate() {
            for (sum, row) in sums.iter_mut().zip(rows) {
                *sum = i32x4_add(*sum, i32x4_dot_i16x8(cast(row.as_chunks::<8>().0[at]), cast(values)));
            }
        }
        let [a, b, c, d, e, f, g, h] = sums;
        *all = cast([pairs(pairs(a, b), pairs(c, d)), pairs(pairs(e, f), pairs(g, h))]);
    }
    all
}
