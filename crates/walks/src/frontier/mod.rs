//! Counting king, orthogonal and knight routes by sweeping a frontier.
//!
//! Cells are passed one at a time along the narrow side, each choosing all of
//! its edges to later cells. Partial paths that leave the same marks on the
//! cells ahead are merged (Knuth's Simpath; Kawahara and others, 2017). The
//! cost is exponential in the width, and linear in the length.

mod link;
mod pick;
mod stage;
mod state;
mod sweep;
mod tally;

use crate::{Error, Query, Resources, count::Detail, paths::Paths, resources::Cost};
use num_bigint::BigUint;
pub(crate) use pick::Picker;
use state::Key;
use sweep::Sweep;
use tally::Lengths;

/// The query as a strip, if its window fits a state.
fn strip(query: &Query) -> Option<Paths> {
    Paths::new(query).filter(|paths| stage::window(paths) <= u128::SLOTS)
}

fn is_narrow(paths: &Paths) -> bool {
    stage::window(paths) <= u64::SLOTS
}

fn lengths(paths: &Paths, detail: Detail) -> Lengths {
    let cap = match detail {
        _ if !paths.needs_lengths(detail) => 0,
        Detail::Total if paths.max >= paths.live().count() => paths.min,
        _ => usize::MAX,
    };
    Lengths { min: paths.min, max: paths.max, cap }
}

pub(crate) fn cost(query: &Query, detail: Detail) -> Option<Cost> {
    let paths = strip(query)?;
    let (cells, Lengths { min, max, cap }) = (paths.live().count(), lengths(&paths, detail));
    let spread = 1 + max.min(cap).min(cells.saturating_sub(min)) / 2;
    Some(stage::cost(&paths, spread as f64 * (1.0 + max as f64 / 80.0)))
}

pub(crate) fn count(
    query: &Query,
    detail: Detail,
    resources: Resources<'_>,
) -> Result<Vec<BigUint>, Error> {
    let paths = strip(query).ok_or(Error::OutOfReach)?;
    let (stages, foreseen, lengths) =
        (stage::stages(&paths), stage::foresee(&paths), lengths(&paths, detail));
    let mut counts = if is_narrow(&paths) {
        Sweep::<u64>::new(&stages, &foreseen, lengths, resources).count(paths.width)
    } else {
        Sweep::<u128>::new(&stages, &foreseen, lengths, resources).count(paths.width)
    }?;
    if lengths.cap == 0 {
        counts.splice(0..0, vec![BigUint::ZERO; paths.live().count()]);
    }
    Ok(paths.counts(query, counts))
}
