//! Computing one layer from its neighbour.
//!
//! Both directions are the same sum. A set's *sources* are the dots on the far
//! side of it, each with a counter in the neighbouring layer; a *target* gets
//! the total of the sources, less the few whose stroke to it is blocked. All of
//! this runs down whole columns, in loops that the compiler vectorises.

use super::{
    layer::{Counter, Counters, Direction, Layer, Segment, counter_bytes, segments, with_counters},
    space::Space,
};
use crate::engines::subsets::{
    classes::{Class, Images},
    split::{Mask, dots_of},
};
use crate::model::{Error, Meter};
use crate::support::parallel;

/// Counters to a task: enough to pay for handing it to a thread.
const TASK: usize = 1 << 17;

/// The (set, dot) pairs where the dot is in `dots`, and set and dot hold all of `with`.
#[derive(Clone, Copy)]
pub(super) struct Selection {
    pub(super) dots: Mask,
    pub(super) with: Mask,
}

pub(super) struct Step<'a> {
    pub(super) space: &'a Space,
    pub(super) direction: Direction,
    /// The number of dots in the new layer's sets.
    pub(super) size: usize,
    /// No counter of the new layer, and no total of a set's sources, passes this.
    pub(super) bound: f64,
    pub(super) from: Option<&'a Layer>,
    /// Counters that get one more: where a walk may start or stop.
    pub(super) seed: Option<Selection>,
    /// Counters to add up.
    pub(super) tally: Option<Selection>,
    /// Whether the new layer is stored. The last one of a count is only tallied.
    pub(super) keep: bool,
    pub(super) meter: &'a Meter<'a>,
}

/// Consecutive blocks of one segment.
struct Task<'a, C> {
    low: usize,
    segment: Segment,
    blocks: std::ops::Range<usize>,
    counters: &'a mut [C],
}

/// Columns for the block in hand.
struct Scratch<C> {
    source: Vec<C>,
    total: Vec<C>,
    /// For each dot, the sum of the sources that are blocked from it.
    blocked: Vec<C>,
}

impl Step<'_> {
    /// The new layer, and the tally.
    pub(super) fn run(&self) -> Result<(Layer, u128), Error> {
        match counter_bytes(self.bound) {
            2 => self.run_in::<u16>(),
            4 => self.run_in::<u32>(),
            8 => self.run_in::<u64>(),
            _ => self.run_in::<u128>(),
        }
    }

    fn run_in<C: Counter>(&self) -> Result<(Layer, u128), Error> {
        let segments = segments(&self.space.split, self.direction, self.size);
        let stored = |segment: &Segment| if self.keep { segment.block_len } else { 0 };
        let mut counters =
            vec![C::default(); segments.iter().map(|s| s.blocks as usize * stored(s)).sum()];
        let (mut tasks, mut rest) = (Vec::new(), &mut counters[..]);
        for (low, &segment) in segments.iter().enumerate().filter(|(_, s)| s.block_len > 0) {
            let (count, batch) = (segment.blocks as usize, TASK.div_ceil(segment.block_len));
            for first in (0..count).step_by(batch) {
                let (blocks, counters) =
                    (first..count.min(first + batch), std::mem::take(&mut rest));
                let (counters, later) = counters.split_at_mut(blocks.len() * stored(&segment));
                rest = later;
                tasks.push(Task { low, segment, blocks, counters });
            }
        }
        let work: f64 = segments.iter().map(|s| s.blocks * s.block_len as f64).sum();
        let tallies = parallel::try_map(work > TASK as f64, tasks, |task| self.task(task))?;
        Ok((Layer::new(self.direction, segments, C::counters(counters)), tallies.into_iter().sum()))
    }

    fn task<C: Counter>(&self, task: Task<'_, C>) -> Result<u128, Error> {
        let Task { low, segment, blocks, counters } = task;
        let column = |columns: usize| vec![C::default(); columns * segment.rows];
        let mut scratch = Scratch {
            source: column(1),
            total: column(1),
            blocked: column(self.space.split.len()),
        };
        let mut unkept = vec![C::default(); if self.keep { 0 } else { segment.block_len }];
        let (mut kept, mut tally) = (counters.chunks_mut(segment.block_len), 0);
        for index in blocks.clone() {
            let class = Class {
                set: self.space.classes.by_size[self.size - low][index],
                index,
                symmetry: 0,
            };
            let images = self.space.classes.images(class.set);
            scratch.total.fill(C::default());
            scratch.blocked.fill(C::default());
            if let Some(from) = self.from {
                self.add_sources(from, class, images, low, &mut scratch);
            }
            let block = kept.next().unwrap_or(&mut unkept);
            tally += self.write(class.set, low, &scratch, block)
                * u128::from(self.space.classes.size(&images));
        }
        self.meter.add(blocks.len() * segment.block_len)?;
        Ok(tally)
    }

    /// The high dots that are targets of a high set, and the side of a row that low targets are on.
    fn targets(&self, set: Mask) -> (Mask, usize) {
        match self.direction {
            Direction::Forward => (self.space.high ^ set, 0),
            Direction::Backward => (set, 1),
        }
    }

    /// Fills the scratch columns from the neighbouring layer.
    fn add_sources<C: Counter>(
        &self,
        from: &Layer,
        class: Class,
        images: Images,
        low: usize,
        scratch: &mut Scratch<C>,
    ) {
        let (space, rows) = (self.space, &self.space.rows[low]);
        let (high_targets, side) = self.targets(class.set);
        let low_dots = |side: usize| match rows.sides.first() {
            Some(sides) if !sides[side].is_empty() => (1 << space.split.low) - 1,
            _ => 0,
        };
        let targets = high_targets | low_dots(side);
        for source in dots_of((space.high ^ high_targets) | low_dots(1 - side)) {
            if source < space.split.low {
                let start =
                    from.column(space, class, if side == 0 { low - 1 } else { low + 1 }, source);
                scratch.source.fill(C::default());
                with_counters!(&from.counters, values => {
                    for (&row, &value) in rows.sides[source][1 - side].iter().zip(&values[start..]) {
                        scratch.source[usize::from(row)] = C::narrow(value.to_u128());
                    }
                });
            } else {
                let other = space.classes.of(space.classes.toggled(images, source));
                let start = from.column(space, other, low, space.image(other.symmetry, source));
                with_counters!(&from.counters, values => {
                    let column = &values[start..start + rows.sets.len()];
                    for (value, &row) in scratch.source.iter_mut().zip(&rows.images[other.symmetry]) {
                        *value = C::narrow(column[usize::from(row)].to_u128());
                    }
                });
            }
            add(&mut scratch.total, &scratch.source);
            for stroke in space.blockable[source].iter().filter(|s| targets >> s.other & 1 == 1) {
                let blocked = &mut scratch.blocked[stroke.other * rows.sets.len()..];
                if stroke.high & !class.set != 0 {
                    add(blocked, &scratch.source);
                } else if stroke.low != 0 {
                    for ((sum, &value), &set) in
                        blocked.iter_mut().zip(&scratch.source).zip(&rows.sets)
                    {
                        *sum += if stroke.low & !set != 0 { value } else { C::default() };
                    }
                }
            }
        }
    }

    /// Fills a block's columns, and returns its tally.
    fn write<C: Counter>(
        &self,
        set: Mask,
        low: usize,
        scratch: &Scratch<C>,
        mut block: &mut [C],
    ) -> u128 {
        let (space, rows) = (self.space, &self.space.rows[low]);
        let (high_targets, side) = self.targets(set);
        let mut tally = 0;
        for dot in dots_of(high_targets).chain(0..space.split.low) {
            // The identity's images are every row, in order.
            let kept = rows.sides.get(dot).map_or(&rows.images[0], |sides| &sides[side]);
            let column;
            (column, block) = block.split_at_mut(kept.len());
            let blocked = &scratch.blocked[dot * rows.sets.len()..];
            if dot < space.split.low {
                for (value, &row) in column.iter_mut().zip(kept) {
                    *value = scratch.total[usize::from(row)] - blocked[usize::from(row)];
                }
            } else {
                for ((value, &total), &blocked) in
                    column.iter_mut().zip(&scratch.total).zip(blocked)
                {
                    *value = total - blocked;
                }
            }
            // The low dots that a row must hold to be selected, if any row can be.
            let wanted = |selection: Option<Selection>| {
                let missing =
                    selection.filter(|s| s.dots >> dot & 1 == 1)?.with & !(set | 1 << dot);
                (missing & space.high == 0).then_some(missing as u16)
            };
            let holds = |row: &u16, wanted: u16| wanted & !rows.sets[usize::from(*row)] == 0;
            if let Some(wanted) = wanted(self.seed) {
                for (value, row) in column.iter_mut().zip(kept) {
                    *value += C::narrow(holds(row, wanted).into());
                }
            }
            tally += match wanted(self.tally) {
                None => 0,
                Some(0) => column.iter().map(|value| value.to_u128()).sum(),
                Some(wanted) => {
                    let selected = column.iter().zip(kept).filter(|(_, row)| holds(row, wanted));
                    selected.map(|(value, _)| value.to_u128()).sum()
                }
            };
        }
        tally
    }
}

#[inline(always)]
fn add<C: Counter>(sums: &mut [C], values: &[C]) {
    sums.iter_mut().zip(values).for_each(|(sum, &value)| *sum += value);
}
