//! A frontier state in one word, and what a cell can make of it.
//!
//! A state describes a window of the strip that begins at the cell in hand.
//! Each *slot* says what the edges chosen so far have left on its cell. The end
//! of a piece of path names the slot of its other end by distance round the
//! window, so sliding the window is one shift, and the same states recur on
//! every row.

use super::stage::Stage;
use std::ops::{BitAnd, BitOr, Not, Shl, Shr};

const UNTOUCHED: usize = 0;
const FULL: usize = 1;
/// One edge, on a piece that runs to an end of the whole path. Greater values
/// are this plus the distance to the piece's other slot.
const TAIL: usize = 2;

/// A state's flags are `START` and `END` for the ends that have been placed, or else this:
/// the path or loop is whole, and no further edge may be chosen.
const DONE: u8 = 4;

/// An integer that holds the slots, and three flags above them.
pub(super) trait Key:
    Copy
    + Eq
    + Send
    + Sync
    + From<u8>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Not<Output = Self>
    + Shl<usize, Output = Self>
    + Shr<usize, Output = Self>
{
    const SLOT_BITS: usize;
    const SLOTS: usize;
    const FLAGS_AT: usize = 8 * size_of::<Self>() - 3;

    fn low_byte(self) -> u8;
    /// A hash whose high bits are the good ones.
    fn hash(self) -> u64;

    /// The state in which every match ends.
    fn finished() -> Self {
        Self::from(DONE) << Self::FLAGS_AT
    }
}

impl Key for u64 {
    const SLOT_BITS: usize = 4;
    const SLOTS: usize = 14;

    fn low_byte(self) -> u8 {
        self as u8
    }

    fn hash(self) -> u64 {
        (self ^ self >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }
}

impl Key for u128 {
    const SLOT_BITS: usize = 5;
    const SLOTS: usize = 25;

    fn low_byte(self) -> u8 {
        self as u8
    }

    fn hash(self) -> u64 {
        (self as u64 ^ ((self >> 64) as u64).hash()).hash()
    }
}

/// What a cell does in one transition.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub(super) used: bool,
    /// The slots that it takes an edge to, with 0 for none.
    pub(super) exits: [usize; 2],
    /// `START` or `END` if the path ends here, and otherwise 0.
    pub(super) role: u8,
}

/// Stands for an end of the whole path, where a slot is expected.
const LOOSE: usize = usize::MAX;

#[derive(Clone, Copy)]
struct Window<K> {
    slots: K,
    size: usize,
}

impl<K: Key> Window<K> {
    #[inline(always)]
    fn get(self, slot: usize) -> usize {
        usize::from((self.slots >> (slot * K::SLOT_BITS)).low_byte()) % (1 << K::SLOT_BITS)
    }

    #[inline(always)]
    fn set(self, slot: usize, value: usize) -> Self {
        let (at, all) = (slot * K::SLOT_BITS, K::from((1 << K::SLOT_BITS) - 1));
        Self { slots: self.slots & !(all << at) | K::from(value as u8) << at, ..self }
    }

    /// The far end of the piece that ends in this slot.
    #[inline(always)]
    fn far_end(self, slot: usize, value: usize) -> usize {
        let far = slot + value - TAIL;
        if value == TAIL {
            LOOSE
        } else if far >= self.size {
            far - self.size
        } else {
            far
        }
    }

    /// Takes an edge to a slot, and returns the far end of the piece that it joins.
    #[inline(always)]
    fn enter(self, slot: usize) -> Option<(Self, usize)> {
        match self.get(slot) {
            UNTOUCHED => Some((self, slot)),
            FULL => None,
            value => Some((self.set(slot, FULL), self.far_end(slot, value))),
        }
    }

    /// Records that a piece now runs from `a` to `b`, which are not both loose.
    #[inline(always)]
    fn connect(self, a: usize, b: usize) -> Self {
        match (a.min(b), a.max(b)) {
            (low, LOOSE) => self.set(low, TAIL),
            (low, high) => {
                self.set(low, TAIL + high - low).set(high, TAIL + self.size - (high - low))
            }
        }
    }

    fn has_ends(self) -> bool {
        (1..self.size).any(|slot| self.get(slot) >= TAIL)
    }
}

impl Stage {
    /// Calls `emit` with each state that follows `key`, always in the same order.
    #[inline(always)]
    pub(super) fn expand<K: Key>(&self, key: K, emit: impl FnMut(K, Choice)) {
        let flags = (key >> K::FLAGS_AT).low_byte();
        let window = Window { slots: key << 3 >> 3, size: self.window };
        let (here, mut cell) = (window.get(0), Expansion { stage: self, flags, emit });
        if here == FULL || here == UNTOUCHED && !self.required {
            cell.leave(window, flags, Choice { used: here == FULL, exits: [0; 2], role: 0 });
        }
        if here == FULL || flags == DONE {
            return;
        }
        if here != UNTOUCHED {
            return cell.second_edge(window, window.far_end(0, here), 0, &self.exits);
        }
        for (index, &exit) in self.exits.iter().enumerate() {
            if let Some((window, far)) = window.enter(exit) {
                cell.second_edge(window, far, exit, &self.exits[index + 1..]);
            }
        }
    }

    /// False for a state that the cells ahead plainly cannot finish.
    #[inline(always)]
    fn may_go_on<K: Key>(&self, window: Window<K>, flags: u8) -> bool {
        if flags != DONE && self.due & !flags != 0 {
            return false;
        }
        let mut ends_left = if flags == DONE { 0 } else { 2 - flags.count_ones() };
        for cell in &self.cornered {
            let wanted = match window.get(cell.slot) {
                UNTOUCHED if cell.required => 2,
                UNTOUCHED | FULL => 0,
                _ => 1,
            };
            if wanted > cell.ways {
                if wanted > cell.ways + 1 || !cell.may_end || ends_left == 0 {
                    return false;
                }
                ends_left -= 1;
            }
        }
        true
    }
}

/// One state on its way through one cell.
struct Expansion<'a, F> {
    stage: &'a Stage,
    flags: u8,
    emit: F,
}

impl<F> Expansion<'_, F> {
    /// With one edge in hand, whose piece runs to `far`, the cell takes another
    /// or ends the path.
    #[inline(always)]
    fn second_edge<K: Key>(&mut self, window: Window<K>, far: usize, first: usize, exits: &[usize])
    where
        F: FnMut(K, Choice),
    {
        let choice = |second: usize, role: u8| Choice { used: true, exits: [first, second], role };
        for &exit in exits {
            if exit != far {
                if let Some((window, other)) = window.enter(exit) {
                    self.join(window, far, other, choice(exit, 0));
                }
            } else if self.stage.closed {
                self.join(window.set(exit, FULL), LOOSE, LOOSE, choice(exit, 0));
            }
        }
        let mut roles = self.stage.roles & !self.flags;
        while roles != 0 {
            self.join(window, far, LOOSE, choice(0, roles & roles.wrapping_neg()));
            roles = if self.stage.reversible { 0 } else { roles & (roles - 1) };
        }
    }

    /// Makes one piece of the two that meet on the cell.
    #[inline(always)]
    fn join<K: Key>(&mut self, window: Window<K>, a: usize, b: usize, choice: Choice)
    where
        F: FnMut(K, Choice),
    {
        if a != LOOSE || b != LOOSE {
            self.leave(window.connect(a, b), self.flags | choice.role, choice);
        } else if !window.has_ends() {
            self.leave(window, DONE, choice);
        }
    }

    #[inline(always)]
    fn leave<K: Key>(&mut self, window: Window<K>, flags: u8, choice: Choice)
    where
        F: FnMut(K, Choice),
    {
        if self.stage.may_go_on(window, flags) {
            (self.emit)(window.slots >> K::SLOT_BITS | K::from(flags) << K::FLAGS_AT, choice);
        }
    }
}
