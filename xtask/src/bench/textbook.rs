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
    // A set is stored without its last dot, which halves the table.
    let slot = |set: usize, last: usize| {
        (set >> (last + 1) << last | set & ((1 << last) - 1)) * dots + last
    };
    let (mut ways, mut total) = (vec![0u128; dots << (dots - 1)], 0);
    for set in 1..1usize << dots {
        for last in members(set) {
            let before = set ^ 1 << last;
            let legal = members(before).filter(|&from| blockers[last * dots + from] & !before == 0);
            let here =
                if before == 0 { 1 } else { legal.map(|from| ways[slot(before, from)]).sum() };
            ways[slot(set, last)] = here;
            total += if set.count_ones() >= 4 { here } else { 0 };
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
