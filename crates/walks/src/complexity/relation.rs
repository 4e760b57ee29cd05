//! How one stroke lies to an earlier one, in integers.

use crate::model::Grid;
use std::sync::LazyLock;

/// A set of the flags below.
pub(super) type Relation = u8;

/// They meet strictly inside both.
pub(super) const CROSSES: Relation = 1;
/// They are not parallel, and have a point in common.
pub(super) const MEETS: Relation = 2;
/// They share a stretch.
pub(super) const OVERLAPS: Relation = 4;
/// They point different ways.
pub(super) const TURNS: Relation = 8;
pub(super) const PARALLEL: Relation = 16;
/// They are alike but for reflection.
pub(super) const SAME_SHAPE: Relation = 32;
/// The later stroke passes over the start of the earlier.
pub(super) const PASSES: Relation = 64;
/// They differ in direction or in length.
pub(super) const DIFFERS: Relation = 128;

/// Every pair of strokes on 3×3, each at `9 * from + to`.
pub(super) static CLASSIC: LazyLock<[[Relation; 81]; 81]> = LazyLock::new(|| {
    std::array::from_fn(|a| {
        std::array::from_fn(|b| between(Grid::default(), &[a / 9, a % 9], &[b / 9, b % 9]))
    })
});

type Vector = (i32, i32);

#[inline]
pub(super) fn step(grid: Grid, from: usize, to: usize) -> Vector {
    let (from, to) = (grid.position(from), grid.position(to));
    (to.1 as i32 - from.1 as i32, to.0 as i32 - from.0 as i32)
}

fn cross(a: Vector, b: Vector) -> i32 {
    a.0 * b.1 - a.1 * b.0
}

fn dot(a: Vector, b: Vector) -> i32 {
    a.0 * b.0 + a.1 * b.1
}

/// Each stroke is its two dots.
pub(super) fn between(grid: Grid, stroke: &[usize], earlier: &[usize]) -> Relation {
    let (own, other) = (step(grid, stroke[0], stroke[1]), step(grid, earlier[0], earlier[1]));
    let (gap, turn) = (step(grid, stroke[0], earlier[0]), cross(own, other));
    // The lines meet at `here / |turn|` of this stroke and `there / |turn|` of the other.
    let (here, there) = (cross(gap, other) * turn.signum(), cross(gap, own) * turn.signum());
    let (nearest, farthest) = (here.min(there), here.max(there));
    // Where the other's ends lie along this stroke, which runs from 0 to `end`.
    let (from, to, end) = (dot(gap, own), dot(gap, own) + dot(other, own), dot(own, own));
    let is_in_line = cross(gap, own) == 0;
    let flags = [
        (CROSSES, nearest > 0 && farthest < turn.abs()),
        (MEETS, turn != 0 && nearest >= 0 && farthest <= turn.abs()),
        (OVERLAPS, is_in_line && turn == 0 && from.max(to).min(end) > from.min(to).max(0)),
        (TURNS, turn != 0 || dot(own, other) < 0),
        (PARALLEL, turn == 0),
        (SAME_SHAPE, (own.0.abs(), own.1.abs()) == (other.0.abs(), other.1.abs())),
        (PASSES, is_in_line && 0 < from && from < end),
        (DIFFERS, own != other),
    ];
    flags.into_iter().map(|(flag, holds)| flag * u8::from(holds)).sum()
}
