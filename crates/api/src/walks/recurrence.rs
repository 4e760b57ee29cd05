//! `sequence --recurrence`: the shortest linear recurrence that fits some terms.
//!
//! Berlekamp and Massey's method finds it modulo one prime after another, and the Chinese
//! remainder theorem joins the coefficients. They are then tried on every term, in whole numbers.

use crate::{field::Text, prose::plural};
use num_bigint::{BigInt, BigUint};
use num_traits::{One, Signed, ToPrimitive, Zero};
use serde::Serialize;
use std::fmt;

/// A recurrence that fewer further terms confirm could well be chance.
const FEWEST_FURTHER: usize = 3;

/// From term `from` on, each is the sum of those before it, the nearest first, times the coefficients.
#[derive(Debug, Serialize)]
pub(super) struct Recurrence {
    coefficients: Vec<Text<BigInt>>,
    from: usize,
    /// The terms beyond the first 2 × (`from` − 1), which are all that it takes to find it.
    confirmed_by: usize,
}

impl Recurrence {
    pub(super) fn find(terms: &[BigUint]) -> Option<Self> {
        let is_prime = |&n: &u64| (2..=n.isqrt()).all(|factor| n % factor != 0);
        let (mut known, mut modulus, mut needed) =
            (Vec::<BigInt>::new(), BigInt::one(), terms.len());
        // A coefficient that outgrows every term is no whole number, but a fraction's residue.
        let most_bits = 256 + 2 * terms.iter().map(BigUint::bits).max()?;
        for prime in (2..1 << 31).rev().filter(is_prime) {
            let residue = |term: &BigUint| (term % prime).to_u64().unwrap_or(0);
            let found = shortest(&terms[..needed].iter().map(residue).collect::<Vec<_>>(), prime);
            if 2 * found.len() + FEWEST_FURTHER > terms.len() || modulus.bits() > most_bits {
                return None;
            }
            // An unlucky prime gives too short a recurrence.
            if found.len() < known.len() {
                continue;
            } else if found.len() > known.len() {
                (known, modulus) = (vec![BigInt::ZERO; found.len()], BigInt::one());
            }
            let (before, prime) = (known.clone(), BigInt::from(prime));
            let (inverse, product) = (modulus.modinv(&prime)?, &modulus * &prime);
            for (coefficient, residue) in known.iter_mut().zip(found) {
                *coefficient += (residue - &*coefficient) * &inverse % &prime * &modulus;
                // Of the numbers with these residues, keep the one nearest to zero.
                if coefficient.abs() * 2 > product {
                    *coefficient -= coefficient.signum() * &product;
                }
            }
            modulus = product;
            needed = 2 * known.len() + FEWEST_FURTHER;
            if known == before {
                if fits(&known, terms) {
                    return Some(Self::new(known, terms.len()));
                }
                needed = terms.len();
            }
        }
        None
    }

    fn new(mut coefficients: Vec<BigInt>, terms: usize) -> Self {
        let span = coefficients.len();
        coefficients
            .truncate(coefficients.iter().rposition(|c| !c.is_zero()).map_or(0, |at| at + 1));
        let coefficients = coefficients.into_iter().map(Text).collect();
        Self { coefficients, from: span + 1, confirmed_by: terms - 2 * span }
    }
}

fn fits(coefficients: &[BigInt], terms: &[BigUint]) -> bool {
    let terms: Vec<BigInt> = terms.iter().cloned().map(BigInt::from).collect();
    terms.windows(coefficients.len() + 1).all(|window| {
        let before = window.iter().rev().skip(1);
        coefficients.iter().zip(before).map(|(c, term)| c * term).sum::<BigInt>()
            == window[coefficients.len()]
    })
}

/// The coefficients of the shortest recurrence modulo a prime below 2³¹.
fn shortest(terms: &[u64], prime: u64) -> Vec<u64> {
    let inverse =
        |n: u64| BigUint::from(n).modinv(&prime.into()).and_then(|n| n.to_u64()).unwrap_or(0);
    // Polynomials that annihilate the terms so far: the present one, and the last that was shorter,
    // with the error that it met and the terms since.
    let (mut present, mut length) = (vec![1], 0);
    let (mut earlier, mut earlier_error, mut gap) = (vec![1], 1, 1);
    for at in 0..terms.len() {
        let products =
            present.iter().zip(terms[..=at].iter().rev()).map(|(c, term)| u128::from(c * term));
        let error = (products.sum::<u128>() % u128::from(prime)) as u64;
        if error != 0 {
            let (before, scale) = (present.clone(), prime - error * inverse(earlier_error) % prime);
            present.resize(present.len().max(gap + earlier.len()), 0);
            for (c, other) in present[gap..].iter_mut().zip(&earlier) {
                *c = (*c + scale * other) % prime;
            }
            if 2 * length <= at {
                (length, earlier, earlier_error, gap) = (at + 1 - length, before, error, 0);
            }
        }
        gap += 1;
    }
    present.resize(length + 1, 0);
    present[1..].iter().map(|c| (prime - c) % prime).collect()
}

/// Two comment lines of a b-file.
impl fmt::Display for Recurrence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut sum = String::new();
        for (Text(c), back) in self.coefficients.iter().zip(1..).filter(|(c, _)| !c.0.is_zero()) {
            let signs = if sum.is_empty() { ["", "-"] } else { [" + ", " - "] };
            let factor = if c.abs().is_one() { String::new() } else { format!("{}*", c.abs()) };
            sum += &format!("{}{factor}a(n-{back})", signs[usize::from(c.is_negative())]);
        }
        let (sum, span) = (if sum.is_empty() { "0" } else { &sum }, self.from - 1);
        writeln!(f, "# Conjecture: a(n) = {sum} for n > {span}.")?;
        let (found, further) =
            (plural(2 * span, "term"), plural(self.confirmed_by, "further term"));
        writeln!(
            f,
            "# It was found from the first {found}, and is confirmed by {further}. That is no proof."
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn find(terms: impl IntoIterator<Item = BigUint>) -> Option<String> {
        let found = Recurrence::find(&terms.into_iter().collect::<Vec<_>>())?;
        Some(serde_json::to_string(&found).unwrap())
    }

    #[test]
    fn coefficients_may_be_large_or_negative_and_the_first_terms_may_stray() {
        let base = BigUint::from(10u8).pow(30);
        let terms = (0..12).map(|n| if n == 0 { 7u8.into() } else { base.pow(n) + 1u8 });
        let (next, last) = (&base + 1u8, &base);
        let expected =
            format!(r#"{{"coefficients":["{next}","-{last}"],"from":4,"confirmed_by":6}}"#);
        assert_eq!(find(terms), Some(expected));
    }

    #[test]
    fn terms_that_obey_none_get_none() {
        assert_eq!(find((1..40u32).map(|n| BigUint::from(n).pow(n))), None);
        // Each is one and a half times the last, which whole numbers cannot keep up.
        assert_eq!(find((0..20).map(|n| BigUint::from(3u8).pow(n) << (20 - n))), None);
        // The first prime cannot see the last term's fault.
        assert_eq!(
            find((0..20).map(|n| BigUint::from(if n == 19 { 1u32 << 31 } else { 1 }))),
            None
        );
    }
}
