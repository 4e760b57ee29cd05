//! Counts modulo four numbers at once.
//!
//! Four 31-bit residues fill one vector register on every platform, and need
//! no carries. A count that needs more moduli takes more passes, not more memory.

pub(super) type Residues = [u32; 4];

/// Each pass's moduli multiply to more than 2 to this power.
pub(super) const BITS_PER_PASS: usize = 123;

/// Two residues must add up without passing 32 bits.
pub(super) const GREATEST: u32 = (1 << 31) - 1;

/// The moduli of one pass after another.
pub(super) fn moduli() -> impl Iterator<Item = Residues> {
    let mut moduli = crate::engines::modular::coprime(GREATEST);
    std::iter::from_fn(move || {
        Some([moduli.next()?, moduli.next()?, moduli.next()?, moduli.next()?])
    })
}

/// Subtracts the modulus from each sum, and adds it back where that went below zero.
#[inline(always)]
pub(super) fn add(a: Residues, b: Residues, moduli: Residues) -> Residues {
    std::array::from_fn(|lane| {
        let over = a[lane].wrapping_add(b[lane]).wrapping_sub(moduli[lane]);
        over.wrapping_add((over.cast_signed() >> 31).cast_unsigned() & moduli[lane])
    })
}
