//! The way of an arrow from one map to another. It keeps to the gaps, and so passes through no maze.

use crate::picture::Point;

/// The size of each map and of what lies around it, in one unit.
#[derive(Clone, Copy, Debug)]
pub struct Gaps {
    pub map: Point,
    pub label_height: f32,
    pub gap: f32,
}

impl Gaps {
    /// The corners of a way between the maps at two `corners`. `None` if any map is in the way.
    ///
    /// It runs along a gap at the share `lane` of its width, which must leave room for the arrow's head.
    pub fn way(self, corners: &[Point], [from, to]: [Point; 2], lane: f32) -> Option<Vec<Point>> {
        let Self { map: [width, height], label_height, gap } = self;
        let ([x, y], [to_x, to_y]) = (from, to);
        let (right, below) = ([x + width, y + height / 2.0], [x + width / 2.0, y + height]);
        let (left, above) =
            ([to_x, to_y + height / 2.0], [to_x + width / 2.0, to_y - label_height]);
        let (across, down) = (to_x - (1.0 - lane) * gap, below[1] + lane * gap);
        let is_one_gap = |length: f32| (0.5 * gap..1.5 * gap).contains(&length);
        let mut way = if is_one_gap(to_x - right[0]) {
            vec![right, [across, right[1]], [across, left[1]], left]
        } else if is_one_gap(above[1] - below[1]) {
            vec![below, [below[0], down], [above[0], down], above]
        } else {
            vec![below, [below[0], down], [across, down], [across, left[1]], left]
        };
        way.dedup();
        let crosses = |ends: &[Point], corner: &Point| {
            [0, 1].into_iter().all(|axis| {
                let (a, b, slack) = (ends[0][axis], ends[1][axis], 0.1 * gap);
                a.max(b) > corner[axis] + slack && a.min(b) < corner[axis] + self.map[axis] - slack
            })
        };
        let is_clear =
            !way.windows(2).any(|ends| corners.iter().any(|corner| crosses(ends, corner)));
        is_clear.then_some(way)
    }
}
