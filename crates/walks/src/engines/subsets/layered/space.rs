//! The tables that the layers are computed from.
//!
//! A set is a class of high sets, and a *row*: one of all the low sets of its size.

use crate::engines::subsets::{
    classes::Classes,
    split::{Mask, Split, dots_of},
};
use crate::model::Problem;

/// The low sets of one size, in rising order.
pub(super) struct Rows {
    pub(super) sets: Vec<u16>,
    /// For each symmetry, the row that each row maps to.
    pub(super) images: Vec<Vec<u16>>,
    /// For each low dot, the rows that lack it and the rows that hold it.
    pub(super) sides: Vec<[Vec<u16>; 2]>,
}

/// A stroke that is legal only once these dots are used.
pub(super) struct Blockable {
    pub(super) other: usize,
    pub(super) high: Mask,
    pub(super) low: u16,
}

pub(super) struct Space {
    pub(super) split: Split,
    pub(super) high: Mask,
    pub(super) classes: Classes,
    /// The low sets, by size.
    pub(super) rows: Vec<Rows>,
    /// Each low set's row among those of its size.
    pub(super) row_of: Vec<u16>,
    /// For each dot, the strokes to and from it that are not always legal.
    pub(super) blockable: Vec<Vec<Blockable>>,
}

impl Space {
    /// Builds the tables for sets of up to `largest` dots.
    pub(super) fn new(split: Split, problem: &Problem, largest: usize) -> Self {
        let stroke = |(other, blockers): (usize, Mask)| {
            let low = blockers % (1 << split.low);
            (blockers != 0).then_some(Blockable { other, high: blockers - low, low: low as u16 })
        };
        let strokes =
            |blockers: Vec<Mask>| blockers.into_iter().enumerate().filter_map(stroke).collect();
        let blockable = split.blockers(problem).into_iter().map(strokes).collect();
        let (rows, row_of) = low_rows(&split);
        Self {
            high: split.high(),
            classes: Classes::new(&split, largest),
            split,
            rows,
            row_of,
            blockable,
        }
    }

    pub(super) fn image(&self, symmetry: usize, dot: usize) -> usize {
        self.split.maps[symmetry][dot]
    }
}

fn low_rows(split: &Split) -> (Vec<Rows>, Vec<u16>) {
    let (mut by_size, mut row_of) = (vec![Vec::new(); split.low + 1], Vec::new());
    for set in 0..1u16 << split.low {
        let sets = &mut by_size[set.count_ones() as usize];
        row_of.push(sets.len() as u16);
        sets.push(set);
    }
    let rows = |sets: Vec<u16>| {
        let image = |map: &[usize], set: u16| {
            row_of[dots_of(set.into()).map(|d| 1 << map[d]).sum::<usize>()]
        };
        let side = |dot: usize, side: u16| {
            (0..sets.len() as u16)
                .filter(|&row| sets[usize::from(row)] >> dot & 1 == side)
                .collect()
        };
        Rows {
            images: split
                .maps
                .iter()
                .map(|m| sets.iter().map(|&s| image(m, s)).collect())
                .collect(),
            sides: (0..split.low).map(|dot| [side(dot, 0), side(dot, 1)]).collect(),
            sets,
        }
    };
    (by_size.into_iter().map(rows).collect(), row_of)
}
