//! The lines that are drawn with the maps of a search: arrows to new maps, and the route.

use super::arrows::Gaps;
use crate::maze::{Area, KeySet, Position, Walker};
use crate::picture::{Colour, Colours, Point, Shape};
use crate::trace::{Map, MapId, Trace};

/// An arrow stands out for this many minutes after its map has lit up.
const FRESH_MINUTES: usize = 5;
/// In cells. Where a thin line is wider than this, the route is a tint and not a line.
const WIDEST_THIN_LINE: f32 = 0.24;

/// Coordinates are in cells.
pub struct Lines<'a> {
    pub trace: &'a Trace,
    pub maps: &'a [Map],
    pub corners: &'a [Point],
    pub colours: &'a Colours,
    /// The width of a thin line that can still be seen.
    pub thin: f32,
}

impl Lines<'_> {
    /// An arrow to each map that has lit up. Once the route is shown, its own arrows stand out.
    pub fn arrows(&self, gaps: Gaps, minute: usize, shows_route: bool) -> Vec<Shape> {
        let route = if shows_route { &self.trace.route[..] } else { &[] };
        let pickups = Vec::from_iter(route.windows(2).filter(|step| step[0].keys != step[1].keys));
        let entered = |map: &Map| {
            let entry =
                map.entry.filter(|_| map.is_lit(minute) && matches!(map.id, MapId::Set(_)))?;
            let is_fresh = route.is_empty() && minute < entry.minute as usize + FRESH_MINUTES;
            let is_on_route = pickups.iter().any(|step| step[1].keys == map.keys());
            (!is_on_route).then_some((entry.at, [entry.from, map.keys()], is_fresh))
        };
        let on_route = pickups.iter().map(|step| (step[1].at, [step[0].keys, step[1].keys], true));
        let mut arrows = Vec::from_iter(self.maps.iter().filter_map(entered).chain(on_route));
        arrows.sort_by_key(|&(_, _, is_bold)| is_bold);
        let shapes = |(at, sets, is_bold)| self.arrow(gaps, at, sets, is_bold);
        arrows.into_iter().filter_map(shapes).flatten().collect()
    }

    fn corner(&self, keys: KeySet) -> Option<Point> {
        Some(self.corners[self.maps.iter().position(|map| map.id == MapId::Set(keys))?])
    }

    /// It has the colour of the key at `at`.
    fn arrow(
        &self,
        gaps: Gaps,
        at: Position,
        [from, to]: [KeySet; 2],
        is_bold: bool,
    ) -> Option<[Shape; 2]> {
        let ends = [self.corner(from).filter(|_| from != to)?, self.corner(to)?];
        let mut way = gaps.way(self.corners, ends, if is_bold { 0.46 } else { 0.24 })?;
        // Long ways would run together, so they are drawn only while they stand out.
        let [[x, _], [to_x, _]] = ends;
        if !is_bold && (way.len() > 4 || (to_x - x).abs() > 1.1 * (gaps.map[0] + gaps.gap)) {
            return None;
        }
        let colour = self.colours.leg(self.trace.grid.tile(at).letter());
        let (width, colour) = match is_bold {
            true => (1.8 * self.thin, colour),
            false => (self.thin, colour.mixed(self.colours.paper, 0.25)),
        };
        let (end, &before) = (way.pop()?, way.last()?);
        let length = (end[0] - before[0]).hypot(end[1] - before[1]);
        let [x, y] = [0, 1].map(|axis| (end[axis] - before[axis]) / length * gaps.gap);
        let point =
            |back: f32, aside: f32| [end[0] - back * x + aside * y, end[1] - back * y - aside * x];
        way.push(point(0.45, 0.0));
        let head = [point(0.14, 0.0), point(0.48, 0.22), point(0.48, -0.22)];
        Some([Shape::line(way, width, colour), Shape::polygon(head, colour)])
    }

    /// The colour for the route's cells, if they are too small for a line.
    pub fn route_tint(colours: &Colours, thin: f32) -> Option<Colour> {
        (thin > WIDEST_THIN_LINE).then_some(colours.alarm)
    }

    /// Each leg lies in the map of the keys that are held on it. Only the `visible` cells are drawn.
    pub fn route(&self, visible: &Area) -> Vec<Shape> {
        if Self::route_tint(self.colours, self.thin).is_some() {
            return Vec::new();
        }
        let (route, mut shapes, mut first) = (&self.trace.route, Vec::new(), 0);
        for leg in route.chunk_by(|a, b| a.keys == b.keys) {
            let next = route.get(first + leg.len());
            let walked = &route[first..first + leg.len() + usize::from(next.is_some())];
            first += leg.len();
            let Some([left, top]) = self.corner(leg[0].keys) else { continue };
            let centre = |at: Position| [left + at.column as f32 + 0.5, top + at.row as f32 + 0.5];
            let colour =
                self.colours.leg(next.and_then(|next| self.trace.grid.tile(next.at).letter()));
            let (stretches, width) = (stretches(walked, visible), (2.0 * self.thin).max(0.14));
            for (width, colour) in [(width + 1.6 * self.thin, self.colours.floor), (width, colour)]
            {
                shapes.extend(
                    stretches.iter().map(|ends| Shape::line(ends.map(centre), width, colour)),
                );
            }
        }
        shapes
    }
}

/// The ends of each straight part of a walk that can be seen.
fn stretches(walked: &[Walker], visible: &Area) -> Vec<[Position; 2]> {
    let mut stretches = Vec::<[Position; 2]>::new();
    let steps = walked.windows(2).map(|step| [step[0].at, step[1].at]);
    for [from, to] in steps.filter(|ends| ends.iter().any(|&at| visible.contains(at))) {
        match stretches.last_mut() {
            Some([start, end])
                if *end == from && (start.row == to.row || start.column == to.column) =>
            {
                *end = to
            }
            _ => stretches.push([from, to]),
        }
    }
    stretches
}
