//! Counts modulo a few primes, and the whole number from those.
//!
//! Four 31-bit residues fill one vector register on every platform, and need
//! no carries. A count that needs more primes takes more passes, not more memory.

use num_bigint::BigUint;
use num_traits::ToPrimitive;

pub(super) type Residues = [u32; 4];

/// Each pass's primes multiply to more than 2 to this power.
pub(super) const BITS_PER_PASS: usize = 123;

/// The greatest primes below 2³¹, four at a time.
pub(super) fn moduli() -> impl Iterator<Item = Residues> {
    let is_prime = |&n: &u32| (3..=n.isqrt()).step_by(2).all(|divisor| n % divisor != 0);
    let mut primes = (1 << 30..1 << 31).rev().step_by(2).filter(is_prime);
    std::iter::from_fn(move || {
        Some([primes.next()?, primes.next()?, primes.next()?, primes.next()?])
    })
}

#[inline(always)]
pub(super) fn add(a: Residues, b: Residues, moduli: Residues) -> Residues {
    std::array::from_fn(|lane| {
        let over = a[lane].wrapping_add(b[lane]).wrapping_sub(moduli[lane]);
        over.wrapping_add((over.cast_signed() >> 31).cast_unsigned() & moduli[lane])
    })
}

/// The least number with these remainders, by the Chinese remainder theorem.
pub(super) fn combine(remainders: impl Iterator<Item = (u32, u32)>) -> BigUint {
    let (mut number, mut product) = (BigUint::ZERO, BigUint::from(1u8));
    for (remainder, prime) in remainders {
        let inverse = product.modinv(&prime.into()).expect("the primes differ");
        let gap = remainder + prime - (&number % prime).to_u32().expect("a remainder");
        number += inverse * gap % prime * &product;
        product *= prime;
    }
    number
}
