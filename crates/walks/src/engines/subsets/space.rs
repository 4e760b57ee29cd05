//! The sets of dots, numbered so that symmetric ones share their counters.
//!
//! The free dots are split into a few *low* dots and the *high* rest, both
//! closed under the problem's symmetries. A set is a class of high sets, kept as
//! its greatest mask, and a *row*: one of all the low sets of its size. Only
//! the high part is ever reduced by symmetry, once for a whole block of rows.

use crate::model::Problem;
use crate::support::bits::Dots;

/// A set of free dots. The low dots take the lowest bits.
pub(super) type Mask = u128;

/// The most free dots that a [`Mask`] holds beside [`NEVER`].
pub(super) const MAX_DOTS: usize = 127;

/// Stands for a dot that is never used, and so blocks a stroke for good.
const NEVER: Mask = 1 << MAX_DOTS;

pub(super) fn dots_of(mut mask: Mask) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let dot = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(dot)
    })
}

/// The split of the free dots, which is enough to foresee every size.
#[derive(Clone)]
pub(crate) struct Split {
    /// The grid's dot for each bit.
    dots: Vec<usize>,
    /// The number of low dots.
    pub(crate) low: usize,
    /// Each symmetry, as the image of every bit.
    maps: Vec<Vec<usize>>,
    /// The number of classes of high sets, by size.
    pub(crate) class_counts: Vec<f64>,
}

impl Split {
    /// A split with as many low dots as whole orbits allow, up to `most_low`.
    pub(crate) fn new(problem: &Problem, most_low: usize) -> Option<Self> {
        let free = problem.free();
        if free.len() > MAX_DOTS || problem.filters.closed {
            return None;
        }
        let maps = problem.symmetries();
        let orbit = |dot: usize| maps.iter().map(|map| map[dot]).collect::<Dots>();
        let mut dots: Vec<usize> = free.iter().collect();
        // Small orbits go low: high sets then have few symmetries of their own,
        // and it is those that leave some rows stored twice.
        dots.sort_by_key(|&dot| (orbit(dot).len(), orbit(dot).first()));
        let is_cut =
            |&at: &usize| at == 0 || dots.get(at).is_none_or(|&d| !orbit(d).contains(dots[at - 1]));
        let low = (0..=most_low.min(dots.len())).rev().find(is_cut).unwrap_or(0);
        let bit = |dot: usize| dots.iter().position(|&other| other == dot).expect("a free dot");
        let maps: Vec<Vec<usize>> =
            maps.iter().map(|map| dots.iter().map(|&dot| bit(map[dot])).collect()).collect();
        Some(Self { class_counts: burnside(&maps, low), dots, low, maps })
    }

    pub(crate) fn len(&self) -> usize {
        self.dots.len()
    }

    pub(super) fn mask(&self, set: Dots) -> Mask {
        (0..self.len()).filter(|&bit| set.contains(self.dots[bit])).map(|bit| 1 << bit).sum()
    }
}

/// Counts classes by size: the mean, over the symmetries, of the sets that each keeps.
fn burnside(maps: &[Vec<usize>], low: usize) -> Vec<f64> {
    let high = maps[0].len() - low;
    let mut classes = vec![0.0; high + 1];
    for map in maps {
        let mut kept = vec![0.0; high + 1];
        kept[0] = 1.0;
        for first in low..map.len() {
            let cycle =
                || std::iter::successors(Some(map[first]), |&d| (d != first).then(|| map[d]));
            if cycle().all(|dot| dot >= first) {
                let len = cycle().count();
                (len..=high).rev().for_each(|size| kept[size] += kept[size - len]);
            }
        }
        classes.iter_mut().zip(kept).for_each(|(sum, kept)| *sum += kept / maps.len() as f64);
    }
    classes
}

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

/// The tables that the layers are computed from.
pub(super) struct Space {
    pub(super) split: Split,
    /// The bit of each of the grid's free dots.
    pub(super) bits: Vec<usize>,
    pub(super) high: Mask,
    /// The classes of high sets by size, each size in falling order.
    pub(super) classes: Vec<Vec<Mask>>,
    pub(super) rows: Vec<Rows>,
    /// Each low set's row among those of its size.
    pub(super) row_of: Vec<u16>,
    /// For each dot, the strokes to and from it that are not always legal.
    pub(super) blockable: Vec<Vec<Blockable>>,
    /// For each dot, its image under each symmetry, as a mask.
    images: Vec<[Mask; 8]>,
}

impl Space {
    /// Builds the tables for sets of up to `largest` dots.
    pub(super) fn new(split: Split, Problem { graph, filters }: &Problem, largest: usize) -> Self {
        let mut bits = vec![MAX_DOTS; graph.dots()];
        split.dots.iter().enumerate().for_each(|(bit, &dot)| bits[dot] = bit);
        let high = (1 << split.len()) - (1 << split.low);
        let blockable = |from: usize| {
            // What must be used before a stroke to each dot. Dots of the prefix always are.
            let mut blockers = vec![NEVER; split.len()];
            for first in graph.near[split.dots[from]].iter() {
                let mut passed = 0;
                for dot in
                    graph.ray(split.dots[from], first).filter(|dot| !filters.prefix.contains(dot))
                {
                    if let Some(blockers) = blockers.get_mut(bits[dot]) {
                        *blockers = passed;
                    }
                    passed |= 1 << bits[dot];
                }
            }
            let stroke = |(other, blockers): (usize, Mask)| {
                let (low, high) =
                    ((blockers % (1 << split.low)) as u16, blockers >> split.low << split.low);
                (other != from && blockers != 0).then_some(Blockable { other, high, low })
            };
            blockers.into_iter().enumerate().filter_map(stroke).collect()
        };
        let all = || 0..split.len();
        let blockable = all().map(blockable).collect();
        let image = |dot: usize, g: usize| split.maps.get(g).map_or(0, |map| 1 << map[dot]);
        let images = all().map(|dot| std::array::from_fn(|g| image(dot, g))).collect();
        let (rows, row_of) = low_rows(&split);
        let classes = vec![vec![0]];
        let mut space = Self { split, bits, high, classes, rows, row_of, blockable, images };
        for _ in 0..largest.min(high.count_ones() as usize) {
            space.add_classes();
        }
        space
    }

    /// A greatest mask stays one without its lowest bit, so each class of the
    /// next size extends exactly one of this size, and they come out in order.
    fn add_classes(&mut self) {
        let size = self.classes.len();
        let mut larger = Vec::with_capacity(self.split.class_counts[size].round() as usize);
        for &set in &self.classes[size - 1] {
            let images = self.images(set);
            let below = (set.trailing_zeros() as usize).min(self.split.len());
            for dot in (self.split.low..below).rev() {
                let grown = set | 1 << dot;
                if self.toggled(images, dot).iter().all(|&image| image <= grown) {
                    larger.push(grown);
                }
            }
        }
        self.classes.push(larger);
    }

    /// A set's image under each symmetry, padded with empty sets.
    pub(super) fn images(&self, set: Mask) -> [Mask; 8] {
        dots_of(set).fold([0; 8], |images, dot| self.toggled(images, dot))
    }

    #[inline]
    pub(super) fn toggled(&self, images: [Mask; 8], dot: usize) -> [Mask; 8] {
        std::array::from_fn(|g| images[g] ^ self.images[dot][g])
    }

    /// How many high sets a class stands for.
    pub(super) fn class_size(&self, images: &[Mask; 8]) -> u128 {
        let images = &images[..self.split.maps.len()];
        (images.len() / images.iter().filter(|&&image| image == images[0]).count()) as u128
    }

    /// The class of the high set with these images.
    #[inline]
    pub(super) fn class(&self, images: [Mask; 8]) -> Class {
        let symmetry = (1..8).fold(0, |best, g| if images[g] > images[best] { g } else { best });
        let set = images[symmetry];
        let index = self.classes[set.count_ones() as usize].partition_point(|&other| other > set);
        Class { set, index, symmetry }
    }

    pub(super) fn image(&self, symmetry: usize, dot: usize) -> usize {
        self.split.maps[symmetry][dot]
    }
}

/// A class of high sets, and the symmetry that took some set to it.
#[derive(Clone, Copy)]
pub(super) struct Class {
    pub(super) set: Mask,
    pub(super) index: usize,
    pub(super) symmetry: usize,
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
