//! The 3×3 engine, which runs on the arrays of `ninedots-tables`.
//!
//! What may follow a walk depends only on its set of dots and its last dot.
//! So the endings of each such position are worked out once, and a full list
//! is mostly one OR and one store a line.

use crate::{Grid, Query, Rule, WalkFormat, bits::Dots};
use ninedots_tables::{Dot, KING, KNIGHT, ORTHOGONAL, next_dots};
use std::io;

/// The walk length from which endings are remembered: 630 positions, with 65
/// endings at most.
const STEM: u32 = 5;
const BUFFER: usize = 1 << 16;

pub(crate) fn serves(query: &Query) -> bool {
    query.grid == Grid::default() && !query.closed
}

struct Classic<'a> {
    query: &'a Query,
    open: u16,
    start: u16,
    end: u16,
    with: u16,
}

impl<'a> Classic<'a> {
    fn new(query: &'a Query) -> Self {
        let mask = |set: Dots| set.iter().map(|dot| 1 << dot).sum();
        let Query { open, start, end, with, .. } = *query;
        Self { query, open: mask(open), start: mask(start), end: mask(end), with: mask(with) }
    }

    fn choices(&self, last: Option<Dot>, used: u16) -> impl Iterator<Item = Dot> + use<> {
        let len = used.count_ones() as usize;
        let legal = last.map_or(self.start, |last| match self.query.rule {
            Rule::Android | Rule::Lineage => next_dots(last, used),
            Rule::NoSkip => next_dots(last, 0),
            Rule::King => KING[last.index()],
            Rule::Orthogonal => ORTHOGONAL[last.index()],
            Rule::Knight => KNIGHT[last.index()],
        });
        let wanted = match self.query.prefix.get(len) {
            _ if len >= self.query.max => 0,
            Some(dot) => 1 << dot,
            None => u16::MAX,
        };
        let mut choices = legal & wanted & self.open & !used;
        std::iter::from_fn(move || {
            let dot = Dot::new(choices.trailing_zeros() as u8)?;
            choices &= choices - 1;
            Some(dot)
        })
    }

    fn accepts(&self, last: Dot, used: u16) -> bool {
        used.count_ones() as usize >= self.query.min.max(self.query.prefix.len())
            && self.end & last.bit() != 0
            && self.with & !used == 0
    }
}

/// The number of matches of each length, indexed by length.
pub(crate) fn count(query: &Query) -> [u32; 10] {
    let classic = Classic::new(query);
    // No entry passes 8!, and no total 9!.
    let (mut ways, mut totals) = ([[0u32; 9]; 512], [0; 10]);
    for dot in classic.choices(None, 0) {
        ways[usize::from(dot.bit())][dot.index()] = 1;
    }
    for used in 1..512u16 {
        for last in Dot::ALL {
            let here = ways[usize::from(used)][last.index()];
            if here == 0 {
                continue;
            }
            if classic.accepts(last, used) {
                totals[used.count_ones() as usize] += here;
            }
            for dot in classic.choices(Some(last), used) {
                ways[usize::from(used | dot.bit())][dot.index()] += here;
            }
        }
    }
    totals
}

/// The text that follows a stem, line end included, and its length in bytes.
type Ending = (u64, u8);

struct Writer<'a> {
    classic: Classic<'a>,
    names: [u8; 9],
    endings: Vec<Option<Box<[Ending]>>>,
    buffer: Vec<u8>,
    filled: usize,
    out: &'a mut dyn io::Write,
}

pub(crate) fn write_all(
    query: &Query,
    format: &WalkFormat,
    out: &mut dyn io::Write,
) -> io::Result<()> {
    let mut writer = Writer {
        classic: Classic::new(query),
        names: std::array::from_fn(|dot| format.show(&[dot]).as_bytes()[0]),
        endings: vec![None; 512 * 9],
        // The slack takes one stem's lines, and the last line's padding.
        buffer: vec![0; BUFFER + 1024],
        filled: 0,
        out,
    };
    writer.extend(None, 0, 0)?;
    writer.out.write_all(&writer.buffer[..writer.filled])
}

impl Writer<'_> {
    /// Writes the matches that extend a walk, whose text is `stem`, little-endian.
    fn extend(&mut self, last: Option<Dot>, used: u16, stem: u64) -> io::Result<()> {
        let len = used.count_ones();
        for dot in self.classic.choices(last, used) {
            let used = used | dot.bit();
            let stem = stem | u64::from(self.names[dot.index()]) << (8 * len);
            if len + 1 == STEM {
                let position = usize::from(used) * 9 + dot.index();
                let endings = self.endings[position].take().unwrap_or_else(|| {
                    let mut endings = Vec::new();
                    self.collect(dot, used, (0, 0), &mut endings);
                    endings.into()
                });
                self.write(stem, STEM as usize, &endings)?;
                self.endings[position] = Some(endings);
            } else {
                if self.classic.accepts(dot, used) {
                    self.write(stem, len as usize + 1, &[(b'\n'.into(), 1)])?;
                }
                self.extend(Some(dot), used, stem)?;
            }
        }
        Ok(())
    }

    fn collect(&self, last: Dot, used: u16, (text, len): Ending, endings: &mut Vec<Ending>) {
        if self.classic.accepts(last, used) {
            endings.push((text | u64::from(b'\n') << (8 * len), len + 1));
        }
        for dot in self.classic.choices(Some(last), used) {
            let longer = text | u64::from(self.names[dot.index()]) << (8 * len);
            self.collect(dot, used | dot.bit(), (longer, len + 1), endings);
        }
    }

    #[inline]
    fn write(&mut self, stem: u64, stem_len: usize, endings: &[Ending]) -> io::Result<()> {
        let mut filled = self.filled;
        for &(text, len) in endings {
            let line = u128::from(stem) | u128::from(text) << (8 * stem_len);
            self.buffer[filled..filled + 16].copy_from_slice(&line.to_le_bytes());
            filled += stem_len + usize::from(len);
        }
        if filled >= BUFFER {
            self.out.write_all(&self.buffer[..BUFFER])?;
            self.buffer.copy_within(BUFFER..filled, 0);
            filled -= BUFFER;
        }
        self.filled = filled;
        Ok(())
    }
}
