//! The vector operations, on whichever instruction set `fearless_simd` has found.

use super::{modulus::Modulus, native};
use fearless_simd::{i16x16, prelude::*, u8x16, u8x32};

/// The classes in a batch. Their counters fill one cache line, and four AVX2 registers once widened.
pub(super) const LANES: usize = 64;
/// A *piece* of a block is the counters that differ only in this many lowest dots. It is as wide
/// as the byte shuffle that every instruction set has.
pub(super) const PIECE_BITS: usize = 4;
/// A *chunk* is 16 pieces. It is the unit in which blocks are read and written, and a batch's
/// chunks together fit the second-level cache.
pub(super) const CHUNK_BITS: usize = 8;

pub(super) type Piece = [u8; 1 << PIECE_BITS];
pub(super) type Chunk = [Piece; 16];
/// One stored counter for each lane, as a signed byte.
pub(super) type Slot = [u8; LANES];

/// All ones in the lanes whose bit is set.
pub(super) fn mask(lanes: u64) -> Slot {
    std::array::from_fn(|lane| if lanes >> lane & 1 == 1 { u8::MAX } else { 0 })
}

/// Where a lane's piece lies in 16 slots, when they are transposed.
#[inline(always)]
pub(super) fn piece_of(slots: &mut [Slot; 16], lane: usize) -> &mut Piece {
    &mut slots[lane % 16].as_chunks_mut().0[lane / 16 % 4]
}

/// One sum for each lane, in four vectors: the even lanes and the odd lanes of each half of a
/// slot. No sum has more than 63 terms from -128 to 127, so each lies within ±2¹³.
#[derive(Clone, Copy)]
pub(super) struct Sums<S: Simd>([i16x16<S>; 4]);

/// Applies an expression to each of the four vectors. A closure might not be inlined,
/// and would then be compiled without the instruction set.
macro_rules! each_vector {
    ($at:ident => $vector:expr) => {
        seq_macro::seq!($at in 0..4 { Sums([#($vector,)*]) })
    };
}

impl<S: Simd> Sums<S> {
    #[inline(always)]
    pub(super) fn zero(simd: S) -> Self {
        Self([i16x16::splat(simd, 0); 4])
    }

    #[inline(always)]
    pub(super) fn load(simd: S, slot: &Slot) -> Self {
        let halves = slot.as_chunks().0;
        let a: i16x16<S> = u8x32::load_array_ref(simd, &halves[0]).bitcast();
        let b: i16x16<S> = u8x32::load_array_ref(simd, &halves[1]).bitcast();
        Self([a << 8 >> 8, a >> 8, b << 8 >> 8, b >> 8])
    }

    /// Stores sums that have been reduced.
    #[inline(always)]
    pub(super) fn store(self, slot: &mut Slot) {
        let (Self([a, b, c, d]), halves) = (self, slot.as_chunks_mut().0);
        (a & 0xff | b << 8).bitcast::<u8x32<S>>().store_array(&mut halves[0]);
        (c & 0xff | d << 8).bitcast::<u8x32<S>>().store_array(&mut halves[1]);
    }

    #[inline(always)]
    pub(super) fn plus(self, other: Self) -> Self {
        each_vector!(AT => self.0[AT] + other.0[AT])
    }

    #[inline(always)]
    pub(super) fn minus(self, other: Self) -> Self {
        each_vector!(AT => self.0[AT] - other.0[AT])
    }

    /// The sums in the lanes of a loaded [`mask`].
    #[inline(always)]
    pub(super) fn masked(self, mask: Self) -> Self {
        each_vector!(AT => self.0[AT] & mask.0[AT])
    }

    #[inline(always)]
    pub(super) fn reduced(self, Modulus { modulus, inverse }: Modulus) -> Self {
        each_vector!(AT => native::scaled_product(self.0[AT] * inverse, modulus) >> 1)
    }

    /// The sum over the lanes, each times its weight.
    #[inline(always)]
    pub(super) fn weighed(&self, weights: &Self) -> i32 {
        let mut sum = 0;
        for (values, weights) in self.0.iter().zip(&weights.0) {
            for (&value, &weight) in values.as_array().iter().zip(weights.as_array()) {
                sum += i32::from(value) * i32::from(weight);
            }
        }
        sum
    }
}

/// A piece with its counters in the order that `from` names them.
#[inline(always)]
pub(super) fn shuffled<S: Simd>(simd: S, piece: &Piece, from: &Piece) -> Piece {
    let from = u8x16::load_array_ref(simd, from);
    u8x16::load_array_ref(simd, piece).swizzle_dyn_within_blocks(from).to_array()
}

/// Transposes the four squares of 16 × 16 bytes that lie side by side in 16 slots, and clears the
/// bytes that `keep` lacks. This turns a piece for each lane into a slot for each set, and back.
#[inline(always)]
pub(super) fn transpose<S: Simd>(simd: S, slots: &mut [Slot; 16], keep: &Slot) {
    // Half a slot at a time is what AVX2 has the registers for.
    for half in 0..2 {
        let keep = u8x32::load_array_ref(simd, &keep.as_chunks().0[half]);
        let mut rows = [keep; 16];
        for (row, slot) in rows.iter_mut().zip(&*slots) {
            *row = u8x32::load_array_ref(simd, &slot.as_chunks().0[half]);
        }
        // A round moves the top bit of each row number to the bottom of the column number, and
        // the other way round, so four rounds swap the two.
        seq_macro::seq!(_ in 0..4 {
            let before = rows;
            for (row, pair) in rows.as_chunks_mut().0.iter_mut().enumerate() {
                *pair = native::interleave_halves(before[row], before[row + 8]);
            }
        });
        for (&row, slot) in rows.iter().zip(&mut *slots) {
            (row & keep).store_array(&mut slot.as_chunks_mut().0[half]);
        }
    }
}
