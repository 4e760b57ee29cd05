//! The baseline for counting patterns: one table over every (set, last dot),
//! in 128-bit counters, with no symmetry, on one thread.

use anyhow::{Result, ensure};
use ninedots_tables::Stroke;

pub(crate) fn run(side: usize) -> Result<()> {
    ensure!((2..=5).contains(&side), "the table fits memory for sides of 2 to 5");
    let dots = side * side;
    let between = |from: usize, to: usize| -> usize {
        (0..).map_while(|nth| Stroke::new(side, from, to).passes(nth)).map(|dot| 1 << dot).sum()
    };
    let blockers: Vec<usize> =
        (0..dots * dots).map(|pair| between(pair / dots, pair % dots)).collect();
    // Each last dot has a table over the other dots, which the sets pass through in order.
    let slot = |set: usize, last: usize| {
        last << (dots - 1) | set >> (last + 1) << last | set & ((1 << last) - 1)
    };
    let (mut ways, mut total, mut here) = (vec![0u128; dots << (dots - 1)], 0, Vec::new());
    for set in 0..1usize << dots {
        here.clear();
        here.extend(members(set).map(|last| (last, ways[slot(set, last)])));
        if here.len() >= 4 {
            total += here.iter().map(|&(_, count)| count).sum::<u128>();
        }
        for next in members(!set % (1 << dots)) {
            let legal = |&(last, count): &(usize, u128)| {
                count * u128::from(blockers[next * dots + last] & !set == 0)
            };
            ways[slot(set, next)] = here.iter().map(legal).sum::<u128>() + u128::from(set == 0);
        }
    }
    println!("{total}");
    Ok(())
}

fn members(mut set: usize) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let dot = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(dot)
    })
}
