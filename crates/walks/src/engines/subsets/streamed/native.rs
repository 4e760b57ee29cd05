//! Three operations that `fearless_simd` has no name for. Each is one AVX2 instruction that
//! the compiler does not find by itself, and has a portable form for everything else.

use fearless_simd::{i16x16, prelude::*, u8x32};

/// Each product divided by 2¹⁵, to the nearest whole number.
#[inline(always)]
pub(super) fn scaled_product<S: Simd>(values: i16x16<S>, factor: i16) -> i16x16<S> {
    let simd = values.simd;
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = simd.level().as_avx2() {
        return i16x16::load_array(simd, x86::scaled_product(avx2, values.to_array(), factor));
    }
    let (low, high) = simd.widening_mul_i16x16(values, i16x16::splat(simd, factor));
    simd.saturating_narrow_i32x8((low + (1 << 14)) >> 15, (high + (1 << 14)) >> 15)
}

/// Interleaves the bytes of two vectors within each half: the first eight of each, then the last eight.
#[inline(always)]
pub(super) fn interleave_halves<S: Simd>(a: u8x32<S>, b: u8x32<S>) -> [u8x32<S>; 2] {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = a.simd.level().as_avx2() {
        let [low, high] = x86::interleave_halves(avx2, a.to_array(), b.to_array());
        return [u8x32::load_array(a.simd, low), u8x32::load_array(a.simd, high)];
    }
    let ((a0, a1), (b0, b1)) = (a.split(), b.split());
    [a0.zip_low(b0).combine(a1.zip_low(b1)), a0.zip_high(b0).combine(a1.zip_high(b1))]
}

pub(super) const FIRST_LEVEL: u8 = 1;
pub(super) const SECOND_LEVEL: u8 = 2;

/// Asks for the line at this address to be brought into a level of the cache. It is only a hint.
#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
pub(super) fn prefetch<S: Simd, const LEVEL: u8>(simd: S, address: *const i8) {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = simd.level().as_avx2() {
        x86::prefetch(avx2, address, LEVEL == FIRST_LEVEL);
    }
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use fearless_simd::{i16x16, kernel, prelude::*, u8x32};
    use std::arch::x86_64::*;

    kernel!(
        #[inline(always)]
        pub(super) fn scaled_product(avx2: Avx2, values: [i16; 16], factor: i16) -> [i16; 16] {
            let (values, factor) = (i16x16::load_array(avx2, values), i16x16::splat(avx2, factor));
            i16x16::simd_from(avx2, _mm256_mulhrs_epi16(values.into(), factor.into())).to_array()
        }
    );

    kernel!(
        #[inline(always)]
        pub(super) fn interleave_halves(avx2: Avx2, a: [u8; 32], b: [u8; 32]) -> [[u8; 32]; 2] {
            let (a, b) = (u8x32::load_array(avx2, a).into(), u8x32::load_array(avx2, b).into());
            let low = u8x32::simd_from(avx2, _mm256_unpacklo_epi8(a, b));
            [low.to_array(), u8x32::simd_from(avx2, _mm256_unpackhi_epi8(a, b)).to_array()]
        }
    );

    kernel!(
        #[inline(always)]
        pub(super) fn prefetch(avx2: Avx2, address: *const i8, to_first_level: bool) {
            match to_first_level {
                true => _mm_prefetch::<_MM_HINT_T0>(address),
                false => _mm_prefetch::<_MM_HINT_T1>(address),
            }
        }
    );
}
