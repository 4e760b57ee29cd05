//! Taking one batch of classes through every low set. All of a count's time is spent here.

use super::lanes::{self, CHUNK_BITS, Chunk, PIECE_BITS, Piece, Slot, Sums};
use super::modulus::Modulus;
use super::native::{self, FIRST_LEVEL, SECOND_LEVEL};
use crate::engines::subsets::split::{Mask, Split, dots_of};
use crate::model::{Error, Meter, Problem};
use fearless_simd::Simd;

/// A counter for every low set.
pub(super) type Block<'a> = &'a mut [Chunk];
/// Something for each dot. Indices are taken modulo the size, which spares a bounds check.
type PerDot<T> = [T; 64];

/// Chunks between two reports of progress: about a hundredth of a second's worth.
const PULSE: usize = 64;
/// The dots of a piece, which change at every step.
const QUICK_DOTS: u64 = (1 << PIECE_BITS) - 1;

/// What is the same for every batch of a problem. A *source* is a dot that a walk has ended on,
/// and a *target* one that it goes on to.
pub(super) struct Tables {
    pub(super) split: Split,
    /// For each target and source, the dots that must be used before a stroke joins them.
    blockers: Vec<Vec<Mask>>,
    /// For each low dot and target, the sources that are blocked while that dot is unused.
    shadows: Vec<PerDot<u64>>,
    /// The same for each set of the quick dots, with all that it leaves unused.
    quick_shadows: Vec<PerDot<u64>>,
    /// For each symmetry, the image of each set of the quick dots.
    shuffles: Vec<Piece>,
    /// What [`rings`] gives.
    rings: PerDot<(usize, usize)>,
    pub(super) slots: usize,
    /// The dots that may come first, that a match may end on, and that it must use.
    first: u64,
    end: u64,
    pub(super) with: u64,
}

impl Tables {
    pub(super) fn new(problem: &Problem, split: Split) -> Self {
        let (blockers, filters) = (split.blockers(problem), &problem.filters);
        let mut shadows = vec![[0; 64]; split.low];
        for (target, blockers) in blockers.iter().enumerate() {
            for (source, &blockers) in blockers.iter().enumerate() {
                dots_of(blockers % (1 << split.low))
                    .for_each(|dot| shadows[dot][target] |= 1 << source);
            }
        }
        let (rings, slots) = rings(&split);
        let [first, end, with] = [problem.after(&filters.prefix), filters.end, filters.with]
            .map(|dots| split.mask(dots) as u64);
        Self {
            quick_shadows: (0..=QUICK_DOTS)
                .map(|set| in_shadow([0; 64], &shadows, QUICK_DOTS - set))
                .collect(),
            shuffles: split
                .maps
                .iter()
                .map(|map| std::array::from_fn(|set| image(map, set) as u8))
                .collect(),
            split,
            blockers,
            shadows,
            rings,
            slots,
            first,
            end,
            with,
        }
    }
}

/// Where each dot's ring begins among the slots, with its size less one, and the slots in all.
pub(super) fn rings(split: &Split) -> (PerDot<(usize, usize)>, usize) {
    let (mut rings, mut slots) = ([(0, 0); 64], 0);
    for (dot, ring) in rings.iter_mut().enumerate().take(split.len()) {
        // A high dot's ring holds one chunk. Sizes are powers of two, so without the three
        // slots between them, the rings would all compete for one set of the cache.
        let size = 1 << if dot < split.low { dot } else { CHUNK_BITS };
        (*ring, slots) = ((slots, size - 1), slots + size + 3);
    }
    // The blocks that follow begin on a chunk.
    (rings, slots.next_multiple_of(4))
}

#[inline(always)]
fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (set != 0).then(|| set.trailing_zeros() as usize % 64)?;
        set &= set - 1;
        Some(bit)
    })
}

fn image(map: &[usize], set: usize) -> usize {
    bits(set as u64).map(|dot| 1 << map[dot]).sum()
}

/// For each target, the sources that are `blocked` already, or by one of the `unused` low dots.
#[inline(always)]
fn in_shadow(mut blocked: PerDot<u64>, shadows: &[PerDot<u64>], unused: u64) -> PerDot<u64> {
    for dot in bits(unused) {
        blocked.iter_mut().zip(&shadows[dot]).for_each(|(all, more)| *all |= more);
    }
    blocked
}

/// A block that a lane reads. It was written for the image of the lane's sets under `symmetry`.
pub(super) struct Input<'a> {
    pub(super) lane: usize,
    pub(super) block: &'a [Chunk],
    pub(super) symmetry: usize,
}

pub(super) struct Batch<'a, 'b> {
    pub(super) tables: &'a Tables,
    pub(super) modulus: Modulus,
    /// Each lane's high set, and how many sets its matches are to count for.
    pub(super) sets: &'a [Mask],
    pub(super) weights: Slot,
    /// For each high dot, the lanes that read a block along it, and those that write one.
    pub(super) inputs: Vec<Vec<Input<'a>>>,
    pub(super) outputs: &'a mut [Vec<(usize, Block<'b>)>],
    pub(super) slots: &'a mut [Slot],
}

/// The strokes that a batch's high dots block. Each is a set of sources for each target.
struct Blocking<S: Simd> {
    in_every_lane: PerDot<u64>,
    in_some_lanes: PerDot<u64>,
    /// For each target and such source, which of `masks` has those lanes.
    which: Box<PerDot<PerDot<u16>>>,
    masks: Vec<Sums<S>>,
}

impl Batch<'_, '_> {
    /// Writes the outputs, and returns the weighted matches by their number of low dots.
    #[inline(always)]
    pub(super) fn run<S: Simd>(mut self, simd: S, meter: &Meter<'_>) -> Result<PerDot<i64>, Error> {
        let (tables, blocking) = (self.tables, self.blocking(simd));
        let (chunks, weights) =
            (1 << (tables.split.low - CHUNK_BITS), Sums::load(simd, &self.weights));
        let mut pieces = vec![[0; 16]; tables.split.maps.len()];
        for (map, pieces) in tables.split.maps.iter().zip(&mut pieces) {
            *pieces = std::array::from_fn(|piece| image(map, piece << PIECE_BITS) >> PIECE_BITS);
        }
        let (mut totals, mut starts, mut upcoming) = ([0; 64], self.starts(0), Vec::new());
        for chunk in 0..chunks {
            self.read(simd, &starts, &pieces);
            starts = self.starts((chunk + 1) % chunks);
            self.list_upcoming(chunk, &starts, &mut upcoming);
            let matches = self.compute(simd, chunk, &blocking, &upcoming);
            for (total, matches) in totals[chunk.count_ones() as usize..].iter_mut().zip(&matches) {
                *total += i64::from(matches.weighed(&weights));
            }
            self.write(simd, chunk);
            if (chunk + 1) % PULSE.min(chunks) == 0 {
                meter.add(PULSE.min(chunks))?;
            }
        }
        Ok(totals)
    }

    /// The lanes whose set lacks one of these dots.
    fn lanes_without(&self, dots: Mask) -> u64 {
        self.sets.iter().rev().fold(0, |lanes, set| lanes << 1 | u64::from(dots & !set != 0))
    }

    #[inline(always)]
    fn blocking<S: Simd>(&self, simd: S) -> Blocking<S> {
        let mut blocking = Blocking {
            in_every_lane: [0; 64],
            in_some_lanes: [0; 64],
            which: Box::new([[0; 64]; 64]),
            masks: Vec::new(),
        };
        let (low, every, mut seen) =
            (self.tables.split.low, self.lanes_without(Mask::MAX), Vec::new());
        for (target, blockers) in self.tables.blockers.iter().enumerate() {
            for (source, blockers) in
                blockers.iter().enumerate().filter(|&(_, dots)| dots >> low != 0)
            {
                let lanes = self.lanes_without(blockers >> low << low);
                if lanes == every {
                    blocking.in_every_lane[target] |= 1 << source;
                } else if lanes != 0 {
                    let which = seen.iter().position(|&other| other == lanes).unwrap_or(seen.len());
                    if which == seen.len() {
                        seen.push(lanes);
                        blocking.masks.push(Sums::load(simd, &lanes::mask(lanes)));
                    }
                    blocking.in_some_lanes[target] |= 1 << source;
                    blocking.which[target][source] = which as u16;
                }
            }
        }
        blocking
    }

    /// Each symmetry's image of a chunk's first piece.
    fn starts(&self, chunk: usize) -> [usize; 8] {
        let start = |map: &Vec<usize>| image(map, chunk << CHUNK_BITS) >> PIECE_BITS;
        std::array::from_fn(|symmetry| self.tables.split.maps.get(symmetry).map_or(0, start))
    }

    /// Lists the memory that is written after this chunk is computed, and read before the next
    /// is. It lies in a thousand places, which is far more than the processor follows by itself.
    fn list_upcoming(&self, chunk: usize, next: &[usize; 8], upcoming: &mut Vec<*const Chunk>) {
        upcoming.clear();
        for outputs in &*self.outputs {
            upcoming.extend(outputs.iter().map(|(_, block)| &raw const block[chunk]));
        }
        for inputs in &self.inputs {
            upcoming.extend(
                inputs.iter().map(|input| &raw const input.block[next[input.symmetry] / 16]),
            );
        }
    }

    /// Fills the high dots' rings from one chunk's worth of the inputs. `pieces` has each
    /// symmetry's image of the pieces of the first chunk.
    #[inline(always)]
    fn read<S: Simd>(&mut self, simd: S, starts: &[usize; 8], pieces: &[[usize; 16]]) {
        let Tables { split, shuffles, rings, .. } = self.tables;
        for (inputs, &(ring, _)) in
            self.inputs.iter().zip(&rings[split.low..]).filter(|(inputs, _)| !inputs.is_empty())
        {
            let squares = self.slots[ring..][..1 << CHUNK_BITS].as_chunks_mut::<16>().0;
            let mut filled = [0; _];
            for &Input { lane, block, symmetry } in inputs {
                filled[lane] = u8::MAX;
                let (start, shuffle) = (starts[symmetry], shuffles[symmetry]);
                for (square, piece) in squares.iter_mut().zip(&pieces[symmetry]) {
                    let at = start | piece;
                    *lanes::piece_of(square, lane) =
                        lanes::shuffled(simd, &block[at / 16][at % 16], &shuffle);
                }
            }
            for square in squares {
                lanes::transpose(simd, square, &filled);
            }
        }
    }

    /// Empties the high dots' rings into one chunk of the outputs.
    #[inline(always)]
    fn write<S: Simd>(&mut self, simd: S, chunk: usize) {
        let rings = &self.tables.rings[self.tables.split.low..];
        for (outputs, &(ring, _)) in
            self.outputs.iter_mut().zip(rings).filter(|(outputs, _)| !outputs.is_empty())
        {
            let squares = self.slots[ring..][..1 << CHUNK_BITS].as_chunks_mut::<16>().0;
            for square in &mut *squares {
                lanes::transpose(simd, square, &[u8::MAX; _]);
            }
            for &mut (lane, ref mut block) in outputs {
                for (piece, square) in block[chunk].iter_mut().zip(&mut *squares) {
                    *piece = *lanes::piece_of(square, lane);
                }
            }
        }
    }

    /// Steps through one chunk's low sets. Each step reads its sources' counters from their rings,
    /// and writes its targets'. Returns the matches by their number of the chunk's dots: at most
    /// 70 sets have the same number, so those sums fit.
    #[inline(always)]
    fn compute<S: Simd>(
        &mut self,
        simd: S,
        chunk: usize,
        blocking: &Blocking<S>,
        upcoming: &[*const Chunk],
    ) -> [Sums<S>; CHUNK_BITS + 1] {
        let Tables {
            ref split, ref shadows, ref quick_shadows, ref rings, first, end, with, ..
        } = *self.tables;
        let (zero, modulus, slots) = (Sums::zero(simd), self.modulus, &mut *self.slots);
        let (low, all) = ((1u64 << split.low) - 1, (1u64 << split.len()) - 1);
        let (in_any_lane, in_every_lane) = self
            .sets
            .iter()
            .fold((0, all), |(any, every), &set| (any | set as u64, every & set as u64));
        let slot = |dot: usize, set: u64| rings[dot].0 + (set as usize & rings[dot].1);
        let (mut matches, mut ended_on) = ([zero; CHUNK_BITS + 1], [zero; 64]);
        let mut fetched = 0;
        for piece in 0..16 {
            let slow = (chunk << CHUNK_BITS | piece << PIECE_BITS) as u64;
            let shadowed = in_shadow(blocking.in_every_lane, shadows, low - QUICK_DOTS - slow);
            // The quick dots always count as sources, with 0 while they are unused. The loops
            // below then repeat for 16 steps, and the processor learns their lengths.
            let sources = in_any_lane | slow | QUICK_DOTS;
            for (quick, quick_shadowed) in (0..).zip(quick_shadows) {
                let (set, mut total) = (slow | quick, zero);
                for source in bits(in_any_lane | set) {
                    let slot = &slots[slot(source, set)];
                    // A ring is read in order, but the rings are too many for the processor to notice.
                    native::prefetch::<S, FIRST_LEVEL>(
                        simd,
                        (&raw const *slot).wrapping_add(2).cast(),
                    );
                    ended_on[source] = Sums::load(simd, slot);
                    total = total.plus(ended_on[source]);
                }
                if with & low & !set == 0 {
                    let mut sum = total;
                    for source in bits(sources & !end) {
                        sum = sum.minus(ended_on[source]);
                    }
                    let matches = &mut matches[(set as u8).count_ones() as usize];
                    *matches = matches.plus(sum.reduced(modulus));
                }
                for target in bits(all - in_every_lane - set) {
                    // One of a chunk's four lines with each target, so that no request has to wait.
                    if let Some(chunk) = upcoming.get(fetched / 4) {
                        native::prefetch::<S, SECOND_LEVEL>(
                            simd,
                            chunk.cast::<i8>().wrapping_add(fetched % 4 * 64),
                        );
                    }
                    fetched += 1;
                    let (mut sum, blocked) =
                        (total, (shadowed[target] | quick_shadowed[target]) & sources);
                    for source in bits(blocked) {
                        sum = sum.minus(ended_on[source]);
                    }
                    for source in bits(blocking.in_some_lanes[target] & sources & !blocked) {
                        let lanes = blocking.masks[usize::from(blocking.which[target][source])];
                        sum = sum.minus(ended_on[source].masked(lanes));
                    }
                    sum.reduced(modulus).store(&mut slots[slot(target, set)]);
                }
                // The next set lacks the quick dots below its lowest one.
                for dot in bits(quick & !(quick + 1)) {
                    ended_on[dot] = zero;
                }
                if in_any_lane | set == 0 {
                    bits(first).for_each(|dot| slots[slot(dot, 0)] = [1; _]);
                }
            }
        }
        matches
    }
}
