//! The one description from which every form is drawn. Neighbouring dots are
//! [`CELL`] units apart.

use crate::Picture;
use ninedots_walks::Rule;

pub(crate) const CELL: f32 = 100.0;
/// From the outer dots to the edge.
pub(crate) const MARGIN: f32 = 60.0;

pub(crate) type Point = (f32, f32);
pub(crate) type Colour = [u8; 3];

pub(crate) const FAULT: Colour = [0xff, 0x5c, 0x5c];
/// A walk runs through these from start to end.
const RAMP: [Colour; 4] =
    [[0x3d, 0xe0, 0xb0], [0x4c, 0xc2, 0xff], [0xb0, 0x96, 0xff], [0xff, 0xb0, 0x5c]];
/// The steps from one of those to the next, which are few enough for a GIF's palette.
const SHADES: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    Unused,
    Start,
    Used,
}

pub(crate) struct Node {
    pub(crate) at: Point,
    pub(crate) role: Role,
    pub(crate) label: String,
    pub(crate) colour: Colour,
}

/// A quadratic curve, which is straight unless it has to go round a dot.
#[derive(Clone, Copy)]
pub(crate) struct Stroke {
    pub(crate) points: [Point; 3],
    pub(crate) colour: Colour,
    pub(crate) is_fault: bool,
    /// Whether it has reached its dot.
    pub(crate) is_whole: bool,
}

pub(crate) struct Scene {
    pub(crate) nodes: Vec<Node>,
    pub(crate) strokes: Vec<Stroke>,
    pub(crate) is_lettered: bool,
}

pub(crate) fn mix(a: Point, b: Point, share: f32) -> Point {
    (a.0 + (b.0 - a.0) * share, a.1 + (b.1 - a.1) * share)
}

pub(crate) fn distance(a: Point, b: Point) -> f32 {
    ((a.0 - b.0) * (a.0 - b.0) + (a.1 - b.1) * (a.1 - b.1)).sqrt()
}

impl Stroke {
    pub(crate) fn at(&self, share: f32) -> Point {
        let [from, pull, to] = self.points;
        mix(mix(from, pull, share), mix(pull, to, share), share)
    }

    pub(crate) fn span(&self) -> f32 {
        distance(self.points[0], self.points[2])
    }

    /// The beginning of the stroke.
    pub(crate) fn until(&self, share: f32) -> Stroke {
        let [from, pull, _] = self.points;
        Stroke { points: [from, mix(from, pull, share), self.at(share)], ..*self }
    }
}

fn shade(step: usize, steps: usize) -> Colour {
    let position = step * SHADES * (RAMP.len() - 1) / steps.max(1);
    let (from, part) = (position / SHADES, position % SHADES);
    let (from, to) = (RAMP[from], RAMP[(from + 1).min(RAMP.len() - 1)]);
    std::array::from_fn(|c| {
        ((usize::from(from[c]) * (SHADES - part) + usize::from(to[c]) * part) / SHADES) as u8
    })
}

impl Picture {
    pub(crate) fn point(&self, dot: usize) -> Point {
        let (row, col) = self.grid.position(dot);
        (MARGIN + CELL * col as f32, MARGIN + CELL * row as f32)
    }

    /// The scene once this many strokes are drawn, which may be part of one or more than all.
    pub(crate) fn scene(&self, drawn: f32) -> Scene {
        let (stops, last) = (self.stops(), self.walk.len().saturating_sub(1));
        let unused = |dot: usize| {
            let label = self.letters.get(dot).cloned().unwrap_or_default();
            Node { at: self.point(dot), role: Role::Unused, label, colour: [0; 3] }
        };
        let colour = |step: usize| {
            if self.fault == Some(step) { FAULT } else { shade(step.min(last), last) }
        };
        let mut nodes: Vec<Node> = (0..self.grid.dots()).map(unused).collect();
        for (step, &dot) in
            self.walk.iter().enumerate().take_while(|&(step, _)| step as f32 <= drawn)
        {
            let node = &mut nodes[dot];
            if node.role == Role::Unused {
                (node.role, node.colour) =
                    (if step == 0 { Role::Start } else { Role::Used }, colour(step));
                if self.letters.is_empty() {
                    node.label = (step + 1).to_string();
                }
            }
        }
        let pairs = stops.windows(2).enumerate().take_while(|&(step, _)| (step as f32) < drawn);
        let strokes = pairs.filter(|(_, pair)| pair[0] != pair[1]).flat_map(|(step, pair)| {
            let (is_fault, share) = (self.fault == Some(step + 1), (drawn - step as f32).min(1.0));
            let points =
                [self.point(pair[0]), self.pull(&stops, step, is_fault), self.point(pair[1])];
            let stroke =
                Stroke { points, colour: colour(step + 1), is_fault, is_whole: share == 1.0 };
            self.across_edge(pair[0], pair[1], stroke, share)
                .unwrap_or_else(|| vec![stroke.until(share)])
        });
        let is_shown = |(dot, _): &(usize, Node)| !self.holes.contains(dot);
        let nodes = nodes.into_iter().enumerate().filter(is_shown).map(|(_, node)| node).collect();
        Scene { strokes: strokes.collect(), nodes, is_lettered: !self.letters.is_empty() }
    }

    /// A stroke's control point. One that passes over a dot bows round it, so
    /// that it neither seems to stop there nor hides a stroke that it doubles.
    fn pull(&self, stops: &[usize], step: usize, is_fault: bool) -> Point {
        let (from, to) = (stops[step], stops[step + 1]);
        let (a, b) = (self.point(from), self.point(to));
        let middle = mix(a, b, 0.5);
        if is_fault || Rule::NoSkip.joins(self.grid, from, to) {
            return middle;
        }
        // It keeps away from the strokes before and after it, the more so the closer they run.
        let crowding = |end: Point, other: Option<&usize>| {
            let other = self.point(*other?);
            let (along, out) =
                ((middle.0 - end.0, middle.1 - end.1), (other.0 - end.0, other.1 - end.1));
            let left = (b.1 - a.1) * out.0 - (b.0 - a.0) * out.1;
            let closeness = 1.0
                + (along.0 * out.0 + along.1 * out.1)
                    / (distance(end, middle) * distance(end, other));
            (left != 0.0).then(|| left.signum() * closeness)
        };
        let sides = [
            crowding(a, step.checked_sub(1).map(|before| &stops[before])),
            crowding(b, stops.get(step + 2)),
        ];
        let side = if sides.into_iter().flatten().sum::<f32>() > 0.0 { -1.0 } else { 1.0 };
        let bow = side * (44.0 + distance(a, b) / 10.0).min(100.0) / distance(a, b);
        (middle.0 + (b.1 - a.1) * bow, middle.1 - (b.0 - a.0) * bow)
    }
}
