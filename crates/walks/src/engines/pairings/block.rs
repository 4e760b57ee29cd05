//! The states that share a set of ends, and the numbering of their rows and columns.

use super::counters::Move;

/// A set of the frontier's slots.
pub(super) type Slots = u32;

/// For the slot of each end, the slot at the other end of its piece, in five bits.
pub(super) type Pairing = u128;

/// The slots that a [`Pairing`] has room for.
pub(super) const SLOTS: usize = 25;

/// The slots of the full cells, and above them the number of cells used, as far as it is told apart.
pub(super) type Row = u64;

/// The pairing of just these two slots. It is combined with others by exclusive or.
pub(super) static PAIRS: [[Pairing; 32]; 32] = {
    let (mut pairs, mut at) = ([[0; 32]; 32], 0);
    while at < SLOTS * SLOTS {
        let (a, b) = (at / SLOTS, at % SLOTS);
        pairs[a][b] = (b as Pairing) << (5 * a) | (a as Pairing) << (5 * b);
        at += 1;
    }
    pairs
};

#[inline(always)]
pub(super) fn partner(pairing: Pairing, slot: usize) -> usize {
    (pairing >> (5 * slot)) as usize % 32
}

#[derive(Clone)]
pub(super) struct Block {
    pub(super) ends: Slots,
    pub(super) rows: Box<[Row]>,
    pub(super) columns: Box<[Pairing]>,
    /// A counter for each state, row by row.
    pub(super) counters: Box<[u64]>,
}

impl Block {
    pub(super) fn limbs(&self) -> usize {
        self.counters.len() / (self.rows.len() * self.columns.len())
    }

    /// The block without the rows and columns that hold only zeros, or `None` if that is all of
    /// them. They come from a row and a column that no one path has, and would breed more.
    #[inline(always)]
    pub(super) fn trimmed(self) -> Option<Self> {
        let (height, width, limbs) = (self.rows.len(), self.columns.len(), self.limbs());
        let counter =
            |row: usize, column: usize| &self.counters[(row * width + column) * limbs..][..limbs];
        let is_live =
            |row: usize, column: usize| counter(row, column).iter().any(|&limb| limb != 0);
        let is_live_row = |&row: &usize| (0..width).any(|column| is_live(row, column));
        let is_live_column = |&column: &usize| (0..height).any(|row| is_live(row, column));
        if (0..height).all(|row| is_live_row(&row))
            && (0..width).all(|column| is_live_column(&column))
        {
            return Some(self);
        }
        let rows: Vec<usize> = (0..height).filter(is_live_row).collect();
        let columns: Vec<usize> = (0..width).filter(is_live_column).collect();
        let mut counters = Vec::with_capacity(rows.len() * columns.len() * limbs);
        for &row in &rows {
            columns.iter().for_each(|&column| counters.extend_from_slice(counter(row, column)));
        }
        (!rows.is_empty()).then(|| Self {
            ends: self.ends,
            rows: rows.iter().map(|&row| self.rows[row]).collect(),
            columns: columns.iter().map(|&column| self.columns[column]).collect(),
            counters: counters.into(),
        })
    }

    pub(super) fn bytes(&self) -> usize {
        Self::bytes_for(self.rows.len(), self.columns.len(), self.counters.len())
    }

    /// The block's place in two lists and the allocator's own records come to about 200 bytes.
    pub(super) fn bytes_for(rows: usize, columns: usize, limbs: usize) -> usize {
        200 + size_of::<Row>() * rows + size_of::<Pairing>() * columns + 8 * limbs
    }
}

/// Gives keys numbers, in the order that they are met.
#[derive(Default)]
pub(super) struct Numbering<K> {
    /// The keys that have been met, after a place for the one in hand and before room for more.
    keys: Vec<K>,
    met: usize,
    /// An open-addressed table of places in `keys`, with 0 for a free entry.
    table: Vec<u32>,
}

impl<K: Copy + Default + Eq + Into<u128>> Numbering<K> {
    /// Forgets every key, and makes room for this many.
    pub(super) fn reset(&mut self, most: usize) {
        self.keys.resize(self.keys.len().max(most + 2), K::default());
        self.met = 0;
        self.table.clear();
        self.table.resize((2 * most + 2).next_power_of_two(), 0);
    }

    pub(super) fn keys(&self) -> &[K] {
        &self.keys[1..=self.met]
    }

    /// Sets the target of each move to the number of the key that its source leads to.
    ///
    /// Whether a key is new cannot be predicted, so nothing branches on it. A free
    /// entry leads to the key in hand, and so ends the search just as a match does.
    #[inline(always)]
    pub(super) fn number(&mut self, moves: &mut [Move], key_of: impl Fn(usize) -> K) {
        let (keys, table, mut met) = (&mut self.keys[..], &mut self.table[..], self.met);
        let (shift, last) = (64 - table.len().trailing_zeros(), table.len() - 1);
        for [from, to] in moves {
            let key = key_of(*from as usize);
            let wide: u128 = key.into();
            let folded = wide as u64 ^ ((wide >> 64) as u64).wrapping_mul(0xbf58_476d_1ce4_e5b9);
            let mut at = (folded.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> shift) as usize & last;
            keys[0] = key;
            while keys[table[at] as usize] != key {
                at = (at + 1) & last;
            }
            let is_new = table[at] == 0;
            keys[met + 1] = key;
            met += usize::from(is_new);
            table[at] = std::hint::select_unpredictable(is_new, met as u32, table[at]);
            *to = table[at] - 1;
        }
        self.met = met;
    }
}
