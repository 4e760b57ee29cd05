//! What a lock screen does with the skip table.

use crate::SKIP;
use seq_macro::seq;

/// The fewest dots that Android accepts as a pattern.
pub const MIN_DOTS: usize = 4;

seq!(N in 0..9 {
    /// One of the nine dots. Indexing a table with its [`index`](Dot::index) needs no bounds check.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
    #[repr(u8)]
    pub enum Dot {
        #(
            #[doc = concat!("Dot ", N, ".")]
            D~N = N,
        )*
    }

    impl Dot {
        /// Every dot, row by row.
        pub const ALL: [Dot; 9] = [#(Dot::D~N,)*];

        /// The dot with this index, or `None` past 8.
        pub const fn new(index: u8) -> Option<Dot> {
            match index {
                #(N => Some(Dot::D~N),)*
                _ => None,
            }
        }
    }
});

impl Dot {
    /// The dot's row in the tables, 0 to 8.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The set that holds this dot alone.
    pub const fn bit(self) -> u16 {
        1 << self as u16
    }
}

/// The dots that may follow `last` in a pattern that has used the set `used`.
///
/// ```
/// use ninedots_tables::{Dot, next_dots};
///
/// // x 1 .
/// // 3 4 5
/// // . 7 .
/// assert_eq!(next_dots(Dot::D0, Dot::D0.bit()), 0b010_111_010);
/// ```
pub const fn next_dots(last: Dot, used: u16) -> u16 {
    let mut next = 0;
    seq!(TO in 0..9 {
        next |= match SKIP[last.index()][TO] {
            Some(over) if used >> over & 1 == 0 => 0,
            _ => Dot::D~TO.bit(),
        };
    });
    next & !used & !last.bit()
}

/// Whether Android could store these dots as a pattern: at least
/// [`MIN_DOTS`], none twice, and no stroke over an unused dot.
pub const fn is_valid(dots: &[u8]) -> bool {
    let (mut at, mut used, mut allowed) = (0, 0, 0x1ff);
    while at < dots.len() {
        let Some(dot) = Dot::new(dots[at]) else { return false };
        if allowed & dot.bit() == 0 {
            return false;
        }
        used |= dot.bit();
        allowed = next_dots(dot, used);
        at += 1;
    }
    dots.len() >= MIN_DOTS
}

/// What a phone records as a finger moves: it fills in a dot that is passed
/// over, and ignores a dot that is touched again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Trace {
    dots: [u8; 9],
    len: u8,
    used: u16,
}

impl Trace {
    /// The trace before the finger lands.
    pub const fn new() -> Self {
        Self { dots: [0; 9], len: 0, used: 0 }
    }

    /// The trace of a finger that touches these dots, or `None` if one is past 8.
    pub const fn of(touched: &[u8]) -> Option<Self> {
        let (mut trace, mut at) = (Self::new(), 0);
        while at < touched.len() {
            let Some(dot) = Dot::new(touched[at]) else { return None };
            trace.touch(dot);
            at += 1;
        }
        Some(trace)
    }

    /// Moves the finger to `dot`.
    pub const fn touch(&mut self, dot: Dot) {
        if self.used & dot.bit() != 0 {
            return;
        }
        if let [.., last] = *self.dots()
            && let Some(over) = SKIP[last as usize][dot.index()]
            && self.used >> over & 1 == 0
        {
            self.push(over);
        }
        self.push(dot as u8);
    }

    /// The dots recorded so far, in order.
    pub const fn dots(&self) -> &[u8] {
        self.dots.split_at(self.len as usize).0
    }

    /// The set of dots recorded so far.
    pub const fn used(&self) -> u16 {
        self.used
    }

    /// The dots that the finger may go straight to, which at first is all of them.
    ///
    /// ```
    /// use ninedots_tables::Trace;
    ///
    /// assert_eq!(Trace::new().next_dots(), 0b111_111_111);
    /// assert_eq!(Trace::of(&[4, 0]).unwrap().next_dots(), 0b110_101_010);
    /// ```
    pub const fn next_dots(&self) -> u16 {
        match *self.dots() {
            [.., last] => next_dots(Dot::ALL[last as usize], self.used),
            [] => 0x1ff,
        }
    }

    const fn push(&mut self, dot: u8) {
        self.dots[self.len as usize] = dot;
        self.len += 1;
        self.used |= 1 << dot;
    }
}
