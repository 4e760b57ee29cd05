//! Grids whose edges are joined, as on a torus.

use crate::{
    Grid, Picture,
    scene::{CELL, Point, Stroke, mix},
};

/// From the outer dots to the line at which a stroke leaves the grid.
const REACH: f32 = 0.54 * CELL;

fn straight(from: Point, to: Point) -> [Point; 3] {
    [from, mix(from, to, 0.5), to]
}

impl Picture {
    /// The top left and bottom right corners of the edges.
    fn corners(&self) -> [Point; 2] {
        let (first, last) = (self.point(0), self.point(self.grid.dots() - 1));
        [(first.0 - REACH, first.1 - REACH), (last.0 + REACH, last.1 + REACH)]
    }

    /// The four edges, if they are joined. They stop short of a picture's round corners.
    pub(crate) fn joined_edges(&self) -> impl Iterator<Item = [Point; 3]> {
        let ([(left, top), (right, bottom)], gap) = (self.corners(), REACH / 3.0);
        let across = [top, bottom].map(|y| straight((left + gap, y), (right - gap, y)));
        let down = [left, right].map(|x| straight((x, top + gap), (x, bottom - gap)));
        across.into_iter().chain(down).filter(|_| self.wrap.is_some())
    }

    /// If the move between two dots crosses an edge, this share of its two parts: one out to the
    /// edge, and one in from the other side.
    pub(crate) fn across_edge(
        &self,
        from: usize,
        to: usize,
        stroke: Stroke,
        share: f32,
    ) -> Option<Vec<Stroke>> {
        let moves = self.wrap.filter(|moves| !moves.joins(self.grid, from, to))?;
        // Every short move can be made from the middle of 5×5, which is two rows and two columns in.
        let (open, rows, cols) = (Grid::new(5, 5).ok()?, self.grid.rows(), self.grid.cols());
        let (row, col) = self.grid.position(from);
        let (down, right) =
            moves.neighbours(open, 12).map(|dot| open.position(dot)).find(|&(down, right)| {
                (row + down + 2 * rows - 2) % rows * cols + (col + right + 2 * cols - 2) % cols
                    == to
            })?;
        let step = ((right as f32 - 2.0) * CELL, (down as f32 - 2.0) * CELL);
        let (start, end) = (self.point(from), self.point(to));
        let out = straight(start, self.edge_point(start, step));
        let back = straight(self.edge_point(end, (-step.0, -step.1)), end);
        let out = Stroke { points: out, is_whole: false, ..stroke }.until((2.0 * share).min(1.0));
        let back =
            (share > 0.5).then(|| Stroke { points: back, ..stroke }.until(2.0 * share - 1.0));
        Some([out].into_iter().chain(back).collect())
    }

    /// Where a step from a dot meets an edge.
    fn edge_point(&self, dot: Point, step: Point) -> Point {
        let [low, high] = self.corners();
        let share = |at: f32, step: f32, low: f32, high: f32| match step {
            0.0 => 1.0,
            _ => (if step < 0.0 { low } else { high } - at) / step,
        };
        let share = share(dot.0, step.0, low.0, high.0).min(share(dot.1, step.1, low.1, high.1));
        (dot.0 + step.0 * share, dot.1 + step.1 * share)
    }
}
