//! Routes on graphs that are no plain grid, and the counts of ever longer strips.

use ninedots_walks::{BigUint, Error, Grid, Network, Query, Resources, Rule, WalkFormat, Wrap};
use rand::{Rng, SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;

fn graph(dots: usize, joins: impl Fn(usize, usize) -> bool) -> Network {
    let pairs = (0..dots).flat_map(|a| (0..dots).map(move |b| (a, b)));
    Network::new((0..dots).map(|dot| dot.to_string()), pairs.filter(|&(a, b)| joins(a, b))).unwrap()
}

/// The graph with its dots in a random order.
fn shuffled(dots: usize, joins: impl Fn(usize, usize) -> bool) -> Network {
    let mut order: Vec<usize> = (0..dots).collect();
    order.shuffle(&mut ChaCha8Rng::seed_from_u64(1));
    graph(dots, |a, b| joins(order[a], order[b]))
}

fn count(network: &Network, closed: bool, megabytes: u64) -> String {
    let query = Query::routes_on(network).closed(closed).build().unwrap();
    query.count(Resources::new(megabytes << 20)).unwrap().to_string()
}

#[test]
fn published_counts() {
    // The dodecahedron's LCF code: a ring of 20 dots, each with a chord this far along the ring.
    let chords = [10, 7, 4, 16, 13, 10, 16, 7, 13, 4];
    let dodecahedron = shuffled(20, |a, b| [1, chords[a % 10]].contains(&((b + 20 - a) % 20)));
    assert_eq!([true, false].map(|closed| count(&dodecahedron, closed, 64)), ["30", "3240"]);
    // OEIS A066037, the loops on a hypercube.
    assert_eq!(count(&shuffled(32, |a, b| (a ^ b).is_power_of_two()), true, 256), "906545760");
    // A complete graph has (n - 1)! / 2.
    assert_eq!(count(&graph(18, |_, _| true), true, 64), "177843714048000");
    // OEIS A222199, the loops on a torus.
    for (side, loops) in [(3, "48"), (4, "1344"), (5, "23580"), (6, "3273360")] {
        let torus = Network::wrapped(Grid::new(side, side).unwrap(), Rule::Orthogonal, Wrap::Both);
        assert_eq!(count(&torus.unwrap(), true, 64), loops);
    }
}

/// A poor order would not fit so little memory.
#[test]
fn a_good_order_is_found_whatever_the_dots_are_called() {
    for (rows, cols, rule) in [
        (14, 14, Rule::Orthogonal),
        (8, 9, Rule::King),
        (4, 30, Rule::Knight),
        (3, 300, Rule::King),
    ] {
        let grid = Grid::new(rows, cols).unwrap();
        let query = Query::routes(grid).rule(rule).closed(true).build().unwrap();
        let network = shuffled(grid.dots(), |a, b| rule.joins(grid, a, b));
        assert_eq!(
            count(&network, true, 16),
            query.count(Resources::default()).unwrap().to_string()
        );
    }
    // Without a corner, it is no longer known for a grid.
    for (side, rule) in [(11, Rule::Orthogonal), (8, Rule::King)] {
        let grid = Grid::new(side, side).unwrap();
        let query = Query::routes(grid).rule(rule).without([0]).closed(true).build().unwrap();
        let network = shuffled(grid.dots() - 1, |a, b| rule.joins(grid, a + 1, b + 1));
        assert_eq!(
            count(&network, true, 8),
            query.count(Resources::default()).unwrap().to_string()
        );
    }
}

#[test]
fn names_of_any_kind_are_read_back() {
    let names = ["a", "b", "a-b", "-2", "(0, 1)", "New York", "x,y|z", "→"];
    for used in 2..=names.len() {
        let format = WalkFormat::of_network(&Network::new(names[..used].to_vec(), []).unwrap());
        let walk: Vec<usize> = (0..used).collect();
        assert_eq!(format.parse(&format.show(&walk)), Ok(walk));
        assert_eq!(format.parse("b, a"), Ok(vec![1, 0]));
        assert!(format.parse("a c").unwrap_err().to_string().contains("no dot `c`"));
    }
    assert!(matches!(Network::new(["a", "a"], []), Err(Error::Name(_))));
    assert!(Network::new(["a"], [(0, 1)]).is_err());
}

#[test]
fn one_sweep_gives_what_each_strip_does_alone() {
    let mut random = ChaCha8Rng::seed_from_u64(2);
    for _ in 0..300 {
        let rule = [Rule::King, Rule::Orthogonal, Rule::Knight][random.random_range(0..3)];
        let rows = random.random_range(1..=3);
        let [wraps, kind, lengths, start, end, with, without] =
            [5, 4, 5, 8, 8, 16, 16].map(|end| random.random_range(0..end));
        let query = |cols: usize| {
            let grid = Grid::new(rows, cols).unwrap();
            let corner =
                |at: usize| [0, cols - 1, grid.dots() - cols, grid.dots() - 1].get(at).copied();
            let ring = || Query::routes_on(&Network::wrapped(grid, rule, Wrap::Columns).unwrap());
            let mut query = if wraps == 0 && rule != Rule::Knight {
                ring()
            } else {
                Query::routes(grid).rule(rule)
            };
            query = query
                .with(corner(with))
                .without(corner(without))
                .closed(kind == 0)
                .undirected(kind == 1);
            query = corner(start)
                .filter(|_| kind > 1)
                .into_iter()
                .fold(query, |query, dot| query.start([dot]));
            query = corner(end)
                .filter(|_| kind > 1)
                .into_iter()
                .fold(query, |query, dot| query.end([dot]));
            [
                query.clone().min(1),
                query.clone().min(5),
                query.clone().length(6),
                query.clone(),
                query,
            ][lengths]
                .clone()
                .build()
                .unwrap()
        };
        let swept = query(12)
            .count_longer(Resources::default())
            .unwrap_or_else(|_| panic!("{}", query(12)));
        let alone: Vec<BigUint> =
            (12..16).map(|cols| query(cols).count(Resources::default()).unwrap()).collect();
        assert_eq!(swept.take(4).collect::<Result<Vec<_>, _>>().unwrap(), alone, "{}", query(12));
    }
}
