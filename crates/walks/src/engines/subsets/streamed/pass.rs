//! One pass: the classes by size, in batches, handing blocks from each size to the next.

use super::batch::{Batch, Block, Input, Tables};
use super::lanes::{CHUNK_BITS, Chunk, LANES, Slot};
use super::modulus::Modulus;
use crate::engines::subsets::{
    classes::{Classes, Images},
    split::Mask,
};
use crate::model::{Error, Meter};
use crate::support::parallel;
use fearless_simd::{Level, dispatch};
use rustc_hash::FxHashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// A high set, and the dot that an edge adds to it.
type Edge = (Mask, usize);

/// The memory of a count, which is kept from pass to pass because fresh pages are slow to touch.
#[derive(Default)]
pub(super) struct Store {
    /// The blocks that have been written and not yet read.
    live: FxHashMap<Edge, Block>,
    spare: Vec<Block>,
    rings: Vec<Vec<Slot>>,
}

pub(super) struct Pass<'a> {
    pub(super) tables: &'a Tables,
    pub(super) classes: &'a Classes,
    pub(super) store: &'a Mutex<Store>,
    pub(super) modulus: Modulus,
    pub(super) level: Level,
    /// The most batches that may run at once.
    pub(super) workers: usize,
    pub(super) meter: Meter<'a>,
}

pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Pass<'_> {
    /// The residues of the matches, indexed by the dots that they add to the prefix.
    pub(super) fn run(&self) -> Result<Vec<u64>, Error> {
        // A total adds a byte for each set. It would take 2⁵⁶ sets to wrap, and no memory holds those.
        let totals = Mutex::new(vec![0; self.tables.split.len() + 1]);
        for (size, sets) in self.classes.by_size.iter().enumerate() {
            let batches = Mutex::new(sets.chunks(LANES));
            let next = || lock(&batches).next();
            parallel::try_map(true, vec![(); self.workers], |()| {
                while let Some(sets) = next() {
                    let matches = self.batch(sets, size + 1 < self.classes.by_size.len())?;
                    lock(&totals)[size..]
                        .iter_mut()
                        .zip(matches)
                        .for_each(|(sum, more)| *sum += more);
                }
                Ok(())
            })?;
        }
        let totals = lock(&totals);
        Ok(totals
            .iter()
            .enumerate()
            .map(|(added, &sum)| self.modulus.restore(sum, added))
            .collect())
    }

    /// The edge that stands for all images of this one, and a symmetry that leads there.
    fn standard(&self, from: &Images, dot: usize) -> (Edge, usize) {
        let maps = self.tables.split.maps.iter().enumerate();
        maps.map(|(symmetry, map)| ((from[symmetry], map[dot]), symmetry))
            .max()
            .expect("the identity")
    }

    fn batch(&self, sets: &[Mask], is_read_later: bool) -> Result<[i64; 64], Error> {
        let Tables { split, with, .. } = self.tables;
        let high = split.low..split.len();
        let (mut reads, mut writes, mut weights) = (Vec::new(), Vec::new(), Slot::ZERO);
        for (lane, &set) in sets.iter().enumerate() {
            let images = self.classes.images(set);
            if Mask::from(*with) & split.high() & !set == 0 {
                weights.0[lane] = self.classes.size(&images);
            }
            for dot in high.clone() {
                if set >> dot & 1 == 1 {
                    reads.push((dot, lane, self.standard(&self.classes.toggled(images, dot), dot)));
                } else if is_read_later && self.standard(&images, dot).0 == (set, dot) {
                    writes.push((dot, lane));
                }
            }
        }

        // Only one class reads an edge, though it may do so along several dots.
        let mut store = lock(self.store);
        let read: FxHashMap<Edge, Block> =
            reads.iter().filter_map(|(.., (edge, _))| store.live.remove_entry(edge)).collect();
        let spare = store.spare.len().saturating_sub(writes.len());
        let (mut spare, slots) = (store.spare.split_off(spare), store.rings.pop());
        drop(store);

        let mut slots = slots.unwrap_or_else(|| vec![Slot::ZERO; self.tables.slots]);
        let mut inputs: Vec<Vec<Input<'_>>> = high.clone().map(|_| Vec::new()).collect();
        for (dot, lane, (edge, symmetry)) in reads {
            inputs[dot - split.low].push(Input { lane, block: &read[&edge], symmetry });
        }
        let mut outputs = vec![Vec::new(); high.len()];
        for (dot, lane) in writes {
            let fresh = || vec![Chunk::default(); 1 << (split.low - CHUNK_BITS)];
            outputs[dot - split.low].push((lane, spare.pop().unwrap_or_else(fresh)));
        }
        let Self { tables, modulus, .. } = *self;
        let batch = Batch {
            tables,
            modulus,
            sets,
            weights,
            inputs,
            outputs: &mut outputs,
            slots: &mut slots,
        };
        let matches = dispatch!(self.level, simd => batch.run(simd, &self.meter));

        let mut store = lock(self.store);
        store.spare.extend(read.into_values());
        store.rings.push(slots);
        for (dot, outputs) in high.zip(outputs) {
            store.live.extend(outputs.into_iter().map(|(lane, block)| ((sets[lane], dot), block)));
        }
        matches
    }
}
