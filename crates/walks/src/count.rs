//! Exact counts.

use crate::{Query, classic, plain};
use num_bigint::BigUint;

impl Query {
    /// The number of matches of each length in [`lengths`](Self::lengths).
    pub fn count_by_length(&self) -> Vec<(usize, BigUint)> {
        let mut counts = vec![BigUint::ZERO; self.grid.dots() + 1];
        if classic::serves(self) {
            counts = classic::count(self).map(BigUint::from).into();
        } else {
            plain::for_each(self, &mut |walk| counts[walk.len()] += 1u8);
        }
        self.lengths().map(|length| (length, counts[length].clone())).collect()
    }
}
