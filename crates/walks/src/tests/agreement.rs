//! Every engine against the oracle, on random grids, rules and filters.

use super::oracle;
use crate::engines::{frontier::Frontier, frontier::Picker, plans, strip::Strip};
use crate::model::{Filters, Graph, Problem};
use crate::{Error, Grid, Index, Notation, Part, Query, Resources, Rule, WalkFormat, Walks};
use num_bigint::BigUint;
use proptest::{
    collection::vec,
    option::weighted,
    prelude::*,
    sample::select,
    test_runner::{Config, RngSeed},
};

fn config(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        max_shrink_iters: 50,
        ..Config::default()
    }
}

prop_compose! {
    /// A query that the oracle finishes in some milliseconds.
    fn queries()(
        (rows, cols) in prop_oneof![
            8 => (1..=4usize, 1..=5usize),
            2 => Just((3, 3)),
            2 => Just((4, 4)),
            1 => (2..=9usize, 2..=12usize),
        ],
        rule in select(Rule::ALL),
        (min, span) in (weighted(0.6, 1..12usize), weighted(0.4, 0..6usize)),
        closed in prop::bool::weighted(0.2),
        sets in vec(weighted(0.3, vec(0..1000usize, 1..4)), 4),
        symmetric in any::<bool>(),
        prefix in weighted(0.3, vec(0..1000usize, 1..4)),
    ) -> Query {
        let grid = Grid::new(rows, cols).unwrap();
        let dots = grid.dots();
        let set = |at: usize| {
            let mirrored = |dot: &usize| [dot % dots, if symmetric { dots - 1 - dot % dots } else { dot % dots }];
            sets[at].as_ref().map(|set| set.iter().flat_map(mirrored).collect::<Vec<_>>())
        };
        let mut builder = Query::routes(grid).rule(rule);
        builder = builder.with(set(0).unwrap_or_default()).without(set(1).unwrap_or_default());
        if let Some(min) = min {
            builder = builder.min(min);
        }
        if let Some(span) = span {
            builder = builder.max(min.unwrap_or(1) + span);
        }
        if closed && rule.is_fixed() {
            builder = builder.closed(true);
        } else {
            if let Some(start) = set(2) {
                builder = builder.start(start);
            }
            if let Some(end) = set(3) {
                builder = builder.end(end);
            }
            // Mostly legal strokes, since an illegal prefix tests little.
            let mut stem: Vec<usize> = Vec::new();
            for pick in prefix.unwrap_or_default() {
                let near: Vec<usize> = stem.last().map(|&last| rule.neighbours(grid, last).collect()).unwrap_or_default();
                stem.push(if near.is_empty() || pick % 7 == 0 { pick % dots } else { near[pick % near.len()] });
            }
            builder = builder.prefix(stem);
        }
        let mut query = builder.build().unwrap();
        let longest = match (rule, query.filters.open.len()) {
            (_, ..=8) | (Rule::King, ..=12) | (Rule::Orthogonal | Rule::Knight, ..=20) => dots,
            (Rule::Orthogonal | Rule::Knight, ..=40) | (_, 9) => 7,
            (Rule::King | Rule::Orthogonal | Rule::Knight, _) => 5,
            (_, ..=16) => 4,
            (_, ..=40) => 3,
            _ => 2,
        };
        if query.filters.max > longest {
            (query.filters.max, query.filters.min) = (longest, query.filters.min.min(longest).max(if query.filters.closed { 3 } else { 1 }));
        }
        query
    }
}

fn oracle_list(query: &Query) -> Vec<Vec<usize>> {
    let mut walks = Vec::new();
    oracle::for_each(query, &mut |walk| walks.push(walk.to_vec()));
    walks
}

fn part(query: &Query, counts: &[BigUint], modulus: u8) -> Part {
    let rows = query.lengths().map(|length| (length, &counts[length] % modulus));
    Part::new(modulus.into(), counts.iter().sum::<BigUint>() % modulus, Some(rows.collect()))
}

fn by_length(query: &Query, counts: &[BigUint]) -> Vec<BigUint> {
    (0..=query.filters.max).map(|length| counts.get(length).cloned().unwrap_or_default()).collect()
}

proptest! {
    #![proptest_config(config(1200))]

    #[test]
    fn every_engine_counts_what_the_oracle_finds(query in queries()) {
        let mut expected = vec![BigUint::ZERO; query.filters.max + 1];
        oracle::for_each(&query, &mut |walk| expected[walk.len()] += 1u8);
        let total: BigUint = expected.iter().sum();
        let resources = Resources::default();
        prop_assert_eq!(&query.count(resources).unwrap(), &total);
        for (length, count) in query.count_by_length(resources).unwrap() {
            prop_assert_eq!(&count, &expected[length]);
        }
        let counter = query.counter(true, resources).unwrap();
        let parts: Vec<_> = counter.parts(&counter.moduli()).map(Result::unwrap).collect();
        prop_assert_eq!(&query.join(&parts).unwrap().unwrap().total, &total);
        // Too few parts may give no count, but never a wrong one.
        let parts = [2u8, 3, 5, 7, 11, 13].map(|modulus| part(&query, &expected, modulus));
        for count in (0..=6).filter_map(|used| query.join(&parts[..used]).unwrap()) {
            prop_assert_eq!(&count.total, &total);
        }
        let problem = Problem::new(&query);
        for split in [false, true].into_iter().filter(|_| problem.may_match()) {
            for plan in plans(&problem, split).filter(|plan| plan.cost().seconds < 0.2) {
                let (engine, counts) = (plan.name(), plan.count(resources).unwrap());
                prop_assert_eq!(&counts.iter().sum::<BigUint>(), &total, "{:?}", engine);
                if split {
                    prop_assert_eq!(&by_length(&query, &counts), &expected, "{:?}", engine);
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn lists_ranks_and_samples_follow_the_oracle(query in queries(), seed in any::<u64>()) {
        let expected = oracle_list(&query);
        prop_assert_eq!(&query.walks().collect::<Vec<_>>(), &expected);

        let format = WalkFormat::new(query.grid, Notation::One).unwrap();
        let mut text = Vec::new();
        query.write_list(&format, &mut text).unwrap();
        let lines = str::from_utf8(&text).unwrap().lines().map(|line| format.parse(line).unwrap());
        prop_assert_eq!(&lines.collect::<Vec<_>>(), &expected);

        // Without a table, ranking falls to repeated counts.
        let (resources, problem) = (Resources::default(), Problem::new(&query));
        for index in [query.index(resources).unwrap(), Index::with_table(&query, problem.clone(), None, resources).unwrap()] {
            prop_assert_eq!(index.total(), &expected.len().into());
            prop_assert_eq!(index.unrank(index.total()).unwrap(), None);
            for (rank, walk) in expected.iter().enumerate().rev().step_by(expected.len() / 4 + 1) {
                prop_assert_eq!(&index.unrank(&rank.into()).unwrap().unwrap(), walk);
                prop_assert_eq!(index.rank(walk).unwrap(), Some(rank.into()));
                let rest: Vec<_> = Walks::starting_at(&problem, walk).take(3).collect();
                prop_assert_eq!(&rest[..], &expected[rank..expected.len().min(rank + 3)]);
            }
        }

        if problem.may_match()
            && expected.len() < 2000
            && query.grid.dots() <= 20
            && let Some(plan) = Strip::new(&problem).and_then(|strip| Frontier::new(strip.into(), false))
        {
            let picker = Picker::new(plan, resources).unwrap();
            prop_assert_eq!(picker.total(), expected.len().into());
            let mut picked = picker.pick(&(0..expected.len()).map(BigUint::from).collect::<Vec<_>>());
            picked.sort();
            prop_assert_eq!(&picked, &expected);
        }

        let samples: Vec<_> = query.samples(seed, Resources::default()).take(3).collect();
        prop_assert_eq!(samples.len(), if expected.is_empty() { 0 } else { 3 });
        for sample in samples {
            prop_assert!(expected.binary_search(&sample.unwrap()).is_ok());
        }
    }
}

/// The dodecahedron has 30 Hamiltonian cycles, and 3,240 directed Hamiltonian paths.
#[test]
fn the_engines_count_on_a_graph_that_is_no_grid() {
    // Its LCF code: a ring of 20 dots, each with a chord this far along the ring.
    let chords = [10, 7, 4, 16, 13, 10, 16, 7, 13, 4];
    let near =
        |dot: usize| [1, 19, chords[dot % 10]].map(|step| (dot + step) % 20).into_iter().collect();
    let graph = std::sync::Arc::new(Graph::new((0..20).map(near).collect()));
    let filters = Query::routes(Grid::new(1, 20).unwrap()).build().unwrap().filters;
    for (closed, count, engines) in [(true, 30u32, 2), (false, 3240, 4)] {
        let problem =
            Problem { graph: graph.clone(), filters: Filters { closed, ..filters.clone() } };
        let totals = plans(&problem, false)
            .map(|plan| plan.count(Resources::default()).unwrap().iter().sum());
        assert_eq!(totals.collect::<Vec<BigUint>>(), vec![count.into(); engines]);
    }
}

#[test]
fn long_work_stops_when_it_is_cancelled() {
    let grid = |side| Grid::new(side, side).unwrap();
    let looks = std::sync::atomic::AtomicU32::new(0);
    // It lets each job begin, and then stays cancelled.
    let is_cancelled = || looks.fetch_add(1, std::sync::atomic::Ordering::Relaxed) > 2;
    let resources = || {
        looks.store(0, std::sync::atomic::Ordering::Relaxed);
        Resources::new(u64::MAX).cancel_when(&is_cancelled)
    };
    let mut engines = std::collections::BTreeSet::new();
    for builder in
        [Query::patterns(grid(6)).max(10), Query::routes(grid(12)).rule(Rule::Orthogonal)]
    {
        for plan in plans(&Problem::new(&builder.build().unwrap()), false) {
            assert_eq!(plan.count(resources()), Err(Error::Cancelled), "{}", plan.name());
            engines.insert(plan.name());
        }
    }
    assert_eq!(Vec::from_iter(engines), ["frontier", "layered", "planar", "streamed", "walker"]);
    let large = Query::patterns(grid(7)).build().unwrap();
    assert_eq!(large.try_estimate(0, resources()), Err(Error::Cancelled));
    assert_eq!(large.samples(0, resources()).last(), Some(Err(Error::Cancelled)));
    assert_eq!(
        large.walks_after(&999_999_999u32.into(), resources()).err(),
        Some(Error::Cancelled)
    );
    let tours = Query::routes(grid(13)).rule(Rule::Knight).build().unwrap();
    assert_eq!(tours.walks().try_next_walk(&resources()), Err(Error::Cancelled));
}
