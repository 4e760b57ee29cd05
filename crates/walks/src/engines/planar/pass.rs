//! One pass over the cells, modulo four numbers.

use super::{
    residues::{Residues, add},
    strings::{Edit, Strings},
};
use crate::model::{Error, Meter};
use crate::support::parallel;

/// The most cells that are applied to a group of blocks while it is in cache.
const RUN: usize = 6;
/// Narrower strips have too few states to wake a thread for.
const THREADED_WIDTH: usize = 10;

/// A counter for each string of one set of edges. It is empty while every counter is zero.
pub(super) type Block = Vec<Residues>;

/// What a path may do on one cell.
#[derive(Clone, Copy)]
pub(super) struct Moves {
    /// It may leave the cell out, go through it, or end on it.
    pub(super) skip: bool,
    pub(super) through: bool,
    pub(super) end: bool,
    /// It may take the edge down, or the edge to the right.
    pub(super) down: bool,
    pub(super) right: bool,
    /// No later cell is required.
    pub(super) finish: bool,
}

pub(super) struct Pass<'a> {
    pub(super) strings: &'a Strings,
    pub(super) width: usize,
    pub(super) moduli: Residues,
}

impl Pass<'_> {
    /// Blocks are indexed by their set of edges, rotated so that the edges of
    /// the run in hand are the lowest bits: the blocks that it mixes then lie
    /// together. A whole row's rotation is just the shift that the next row needs.
    pub(super) fn run(
        &self,
        moves: &[Moves],
        blocks: &mut Vec<Block>,
        meter: &Meter<'_>,
    ) -> Result<Residues, Error> {
        let run = self.width.div_ceil(self.width.div_ceil(RUN));
        blocks.iter_mut().for_each(Vec::clear);
        blocks[0].push([1; 4]);
        let (mut rotated, mut total) = (vec![Vec::new(); blocks.len()], [0; 4]);
        for (index, cells) in moves.chunks(self.width).flat_map(|row| row.chunks(run).enumerate()) {
            let groups = blocks.chunks_mut(2 << cells.len()).enumerate().collect();
            let found = parallel::map(self.width >= THREADED_WIDTH, groups, |(group, blocks)| {
                self.group(cells, index * run, group, blocks)
            });
            total = found.into_iter().fold(total, |sum, found| add(sum, found, self.moduli));
            for (at, block) in rotated.iter_mut().enumerate() {
                std::mem::swap(block, &mut blocks[self.rotate_left(at, cells.len())]);
            }
            std::mem::swap(blocks, &mut rotated);
            meter.add(cells.len())?;
        }
        Ok(total)
    }

    fn rotate_left(&self, set: usize, by: usize) -> usize {
        let edges = self.width + 1;
        (set << by | set >> (edges - by)) % (1 << edges)
    }

    /// Applies a run of cells, which begins in column `column`, to the blocks that differ
    /// only in that run's edges. Returns the matches that it finishes.
    fn group(
        &self,
        cells: &[Moves],
        column: usize,
        group: usize,
        blocks: &mut [Block],
    ) -> Residues {
        let (mut found, mut scratch) = ([0; 4], Vec::new());
        for (step, &moves) in cells.iter().enumerate() {
            for none in (0..blocks.len()).filter(|at| at >> step & 3 == 0) {
                let four = [0, 1, 2, 3].map(|edges| none | edges << step);
                let four = blocks.get_disjoint_mut(four).expect("four blocks of the group");
                if four.iter().any(|block| !block.is_empty()) {
                    let others = self.rotate_left(group << (cells.len() + 1) | none, column);
                    let before = (others % (1 << (column + step))).count_ones() as usize;
                    let place = (others.count_ones() as usize, before);
                    found = add(found, self.cell(moves, place, four, &mut scratch), self.moduli);
                }
            }
        }
        found
    }

    /// Passes one cell, and returns the matches that it finishes. The blocks
    /// come in for no edge, the left one, the upper one and both; they leave
    /// for no edge, the lower one, the right one and both. `others` edges cross the
    /// frontier elsewhere, `before` of them to the left.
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
                (joined.filter(|_| moves.through), one.first().filter(|_| moves.end));
            found = add(*joined.unwrap_or(&found), *stopped.unwrap_or(&found), moduli);
        }
        if moves.end {
            old.clone_from(none);
        }

        // A new pair is written over the strings that would close a loop, which
        // no join reads, so `both` serves before and after at once.
        let opens = moves.through && moves.down && moves.right && !none.is_empty();
        let joins = moves.through && !both.is_empty() && !edits.join.is_empty();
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
            if !moves.through {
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
