//! The fast path for orthogonal routes, in dense arrays that change in place
//! (after Iwashita and others, 2013).
//!
//! A state is the set of edges that cross the frontier, with the bracket string
//! that joins them. Each set has a *block* with a counter for every string. A
//! cell mixes only the four blocks that differ in its own two edges, through
//! tables that all such fours share, so nothing is hashed or ranked in the sweep.

mod residues;
mod strings;

use crate::{
    Query, Resources, Rule,
    count::Detail,
    parallel,
    paths::{Cell, Paths},
    resources::{Cost, Meter},
    subsets::binomial,
};
use num_bigint::BigUint;
use residues::{BITS_PER_SWEEP, Residues, add};
use strings::{Edit, Language, Strings};

/// The most cells that are applied to a group of blocks while it is in cache.
const RUN: usize = 6;
/// The widest strip whose strings fit a word.
const WIDEST: usize = 30;

/// Empty while every counter is zero.
type Block = Vec<Residues>;

/// What a path may do on one cell.
#[derive(Clone, Copy)]
struct Moves {
    skip: bool,
    pass: bool,
    end: bool,
    down: bool,
    right: bool,
    /// No later cell is required.
    finish: bool,
}

pub(crate) struct Planar {
    paths: Paths,
    moves: Vec<Moves>,
    language: Language,
}

impl Planar {
    /// `None` unless lengths are of no concern, and the two ends either have the
    /// same cells to choose from or one of them has no choice.
    pub(crate) fn new(query: &Query, detail: Detail) -> Option<Self> {
        let paths = Paths::new(query)
            .filter(|paths| paths.rule == Rule::Orthogonal && paths.width <= WIDEST)?;
        let starts = paths.live().filter(|cell| cell.may_start).count();
        let ends = paths.live().filter(|cell| cell.may_end).count();
        let is_end = |cell: Cell| starts == 1 && cell.may_start || ends == 1 && cell.may_end;
        let is_simple = paths.closed || paths.reversible || starts.min(ends) == 1;
        if !is_simple || paths.needs_lengths(detail) {
            return None;
        }
        let last_required =
            paths.cells.iter().rposition(|cell| cell.is_some_and(|cell| cell.required));
        let moves = |(at, cell): (usize, &Option<Cell>)| Moves {
            skip: cell.is_none_or(|cell| !cell.required),
            pass: cell.is_some_and(|cell| !is_end(cell)),
            end: cell.is_some_and(|cell| cell.may_start || cell.may_end),
            down: paths.exits(at).any(|exit| exit == paths.width),
            right: paths.width > 1 && paths.exits(at).any(|exit| exit == 1),
            finish: last_required <= Some(at),
        };
        let ends_last = paths.live().last().is_some_and(is_end);
        let language = Language {
            most_tails: if paths.closed { 0 } else { 2 - usize::from(ends_last) },
            outer_tail: ends_last && paths.live().next().is_some_and(is_end),
        };
        Some(Self { moves: paths.cells.iter().enumerate().map(moves).collect(), paths, language })
    }

    /// Two paths with the same ends differ by a set of the grid's squares, which
    /// bounds the count and so the number of primes.
    fn sweeps(&self) -> usize {
        let (cells, width) = (self.moves.len(), self.paths.width);
        let ends = self.moves.iter().filter(|moves| moves.end).count().max(1);
        ((cells / width - 1) * (width - 1) + 2 * (1 + ends.ilog2() as usize))
            .div_ceil(BITS_PER_SWEEP)
    }

    pub(crate) fn cost(&self) -> Cost {
        let edges = self.paths.width + 1;
        let sum = |weight: &dyn Fn(usize) -> f64| {
            (0..=edges).map(|n| weight(n) * self.language.size(n)).sum::<f64>()
        };
        let (states, edits) = (sum(&|used| binomial(edges, used)), sum(&|used| 2.0 * used as f64));
        let blocks = (1u64 << edges) as f64;
        Cost {
            seconds: self.sweeps() as f64
                * (3e-4 + self.moves.len() as f64 * (1e-9 * states + 1e-8 * blocks)),
            bytes: states * size_of::<Residues>() as f64 + 64.0 * blocks + 12.0 * edits,
        }
    }

    pub(crate) fn count(&self, query: &Query, resources: Resources<'_>) -> Vec<BigUint> {
        let strings = Strings::new(self.language, self.paths.width + 1, self.paths.closed);
        let meter = resources.meter((self.sweeps() * self.moves.len()) as f64);
        let mut blocks: Vec<Block> = vec![Vec::new(); 2 << self.paths.width];
        let sweep = |moduli: Residues| {
            let sweep = Sweep { strings: &strings, width: self.paths.width, moduli };
            sweep.run(&self.moves, &mut blocks, &meter).into_iter().zip(moduli)
        };
        let mut counts = vec![BigUint::ZERO; self.paths.live().count()];
        counts.push(residues::combine(residues::moduli().take(self.sweeps()).flat_map(sweep)));
        self.paths.counts(query, counts)
    }
}

struct Sweep<'a> {
    strings: &'a Strings,
    width: usize,
    moduli: Residues,
}

impl Sweep<'_> {
    /// Blocks are indexed by their set of edges, rotated so that the edges of
    /// the run in hand are the lowest bits: the blocks that it mixes then lie
    /// together. A whole row's rotation is just the shift that the next row needs.
    fn run(&self, moves: &[Moves], blocks: &mut Vec<Block>, meter: &Meter<'_>) -> Residues {
        let (edges, run) = (self.width + 1, self.width.div_ceil(self.width.div_ceil(RUN)));
        let rotate_left = |set: usize, by: usize| (set << by | set >> (edges - by)) % (1 << edges);
        blocks.iter_mut().for_each(Vec::clear);
        blocks[0].push([1; 4]);
        let (mut rotated, mut total) = (vec![Vec::new(); blocks.len()], [0; 4]);
        for (index, cells) in moves.chunks(self.width).flat_map(|row| row.chunks(run).enumerate()) {
            let groups = blocks.chunks_mut(2 << cells.len()).enumerate().collect();
            let found =
                parallel::map(self.width > 9, groups, |(group, blocks): (usize, &mut [Block])| {
                    let (mut found, mut scratch) = ([0; 4], Vec::new());
                    for (step, &moves) in cells.iter().enumerate() {
                        for none in (0..blocks.len()).filter(|at| at >> step & 3 == 0) {
                            let four = [0, 1, 2, 3].map(|edges| none | edges << step);
                            let four =
                                blocks.get_disjoint_mut(four).expect("four blocks of the group");
                            if four.iter().any(|block| !block.is_empty()) {
                                let others =
                                    rotate_left(group << (cells.len() + 1) | none, index * run);
                                let before =
                                    (others % (1 << (index * run + step))).count_ones() as usize;
                                let place = (others.count_ones() as usize, before);
                                found = add(
                                    found,
                                    self.cell(moves, place, four, &mut scratch),
                                    self.moduli,
                                );
                            }
                        }
                    }
                    found
                });
            total = found.into_iter().fold(total, |sum, found| add(sum, found, self.moduli));
            for (at, block) in rotated.iter_mut().enumerate() {
                std::mem::swap(block, &mut blocks[rotate_left(at, cells.len())]);
            }
            std::mem::swap(blocks, &mut rotated);
            meter.add(cells.len());
        }
        total
    }

    /// Passes one cell, and returns the matches that it finishes. The blocks
    /// come in for no edge, the left one, the upper one and both; they leave
    /// for no edge, the lower one, the right one and both.
    #[inline]
    fn cell(
        &self,
        moves: Moves,
        (others, before): (usize, usize),
        four: [&mut Block; 4],
        old: &mut Block,
    ) -> Residues {
        let [none, one, other, both] = four;
        let (edits, sizes) = (&self.strings.edits[others][before], &self.strings.sizes[others..]);
        let mut found = [0; 4];
        let moduli = self.moduli;
        // Both single edges lead to the same strings, so their blocks are summed,
        // and most cells then want the sum in both.
        let mut is_copied = !one.is_empty() && !other.is_empty();
        if one.is_empty() {
            std::mem::swap(one, other);
        }
        for (sum, twin) in one.iter_mut().zip(other.iter_mut()) {
            *sum = add(*sum, *twin, moduli);
            *twin = *sum;
        }
        if others == 0 && moves.finish {
            let joined = self.strings.last_join.and_then(|string| both.get(string));
            let (joined, stopped) =
                (joined.filter(|_| moves.pass), one.first().filter(|_| moves.end));
            found = add(*joined.unwrap_or(&found), *stopped.unwrap_or(&found), moduli);
        }
        if moves.end {
            old.clone_from(none);
        }

        // A new pair is written over the strings that would close a loop, which
        // no join reads, so `both` serves before and after at once.
        let opens = moves.pass && moves.down && moves.right && !none.is_empty();
        let joins = moves.pass && !both.is_empty() && !edits.join.is_empty();
        if opens {
            fill_out(both, sizes[2]);
            let (from, to) = (&none[..], &mut both[..]);
            edits
                .open
                .iter()
                .for_each(|&(before, after)| to[after as usize] = from[before as usize]);
            edits.dead.iter().for_each(|&string| to[string as usize] = [0; 4]);
        }
        if !moves.skip {
            none.clear();
        }
        if joins {
            fill_out(none, sizes[0]);
            let (from, to) = (&mut both[..], &mut none[..]);
            for &(before, after) in &edits.join {
                let sum = &mut to[after as usize];
                *sum = add(*sum, std::mem::take(&mut from[before as usize]), moduli);
            }
        }
        if !opens {
            both.clear();
        }

        if moves.end {
            self.apply(&edits.stop, one, none, sizes[0]);
            if !moves.pass {
                one.clear();
            }
            self.apply(&edits.sprout, old, one, sizes[1]);
            is_copied = false;
        }
        if !is_copied || !moves.right {
            other.clear();
        }
        if !is_copied && moves.right {
            other.reserve_exact(one.len());
            other.extend_from_slice(one);
        }
        if !moves.down {
            one.clear();
        }
        found
    }

    #[inline]
    fn apply(&self, edit: &Edit, from: &Block, to: &mut Block, size: usize) {
        if from.is_empty() || edit.is_empty() {
            return;
        }
        fill_out(to, size);
        let (from, to, moduli) = (&from[..], &mut to[..], self.moduli);
        for &(before, after) in edit {
            to[after as usize] = add(to[after as usize], from[before as usize], moduli);
        }
    }
}

/// Spells out an empty block's zeros.
fn fill_out(block: &mut Block, size: usize) {
    block.reserve_exact(size - block.len());
    block.resize(size, [0; 4]);
}
