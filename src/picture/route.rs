//! A route drawn so that its legs can be told apart where they double back.
//!
//! Legs that share cells run in separate lanes. Each has the colour of the key that it ends on,
//! and arrowheads. Past the deadline the line is broken.

use super::{Colours, Point, Shape};
use crate::maze::{Area, Deadline, Grid, Leg, Position, Trail};

/// The share of a cell's width over which the lanes are spread.
const ROAD_WIDTH: f32 = 0.72;

#[derive(Clone, Debug)]
pub struct RouteArt {
    /// Each leg, with how far its lane is shifted right and down.
    legs: Vec<(Leg, f32)>,
    line_width: f32,
}

/// The top left corner of the prisoner's sprite at a fractional minute.
pub fn glide(trail: &Trail, minute: f32) -> Point {
    let [from, to] = [0, 1].map(|ahead| trail.at(minute as usize + ahead).at);
    let between = |a: usize, b: usize| a as f32 + (b as f32 - a as f32) * minute.fract();
    [between(from.column, to.column), between(from.row, to.row)]
}

impl RouteArt {
    pub fn new(grid: &Grid, trail: &Trail) -> Self {
        let mut lanes_taken = vec![0u16; grid.cell_count()];
        let mut legs = Vec::new();
        for leg in trail.legs() {
            let cells = || {
                trail.walkers()[*leg.minutes.start() + 1..=*leg.minutes.end()]
                    .iter()
                    .map(|walker| grid.index(walker.at))
            };
            let lane = cells().fold(0, |taken, cell| taken | lanes_taken[cell]).trailing_ones();
            cells().for_each(|cell| lanes_taken[cell] |= 1 << lane);
            legs.push((leg, lane as f32));
        }
        let lanes = legs.iter().map(|&(_, lane)| lane + 1.0).fold(1.0, f32::max);
        let spacing = (ROAD_WIDTH / lanes).min(0.24);
        legs.iter_mut().for_each(|(_, lane)| *lane = (*lane - (lanes - 1.0) / 2.0) * spacing);
        Self { legs, line_width: (spacing * 0.62).clamp(0.055, 0.1) }
    }

    /// The parts within `window`. With `now`, the leg being walked at that minute stands out.
    pub fn shapes(
        &self,
        trail: &Trail,
        deadline: Deadline,
        window: &Area,
        now: Option<f32>,
        colours: &Colours,
    ) -> Vec<Shape> {
        let (mut shapes, mut on_top) = (Vec::new(), Vec::new());
        for (nth, (leg, shift)) in self.legs.iter().enumerate() {
            let (first, last) = (*leg.minutes.start(), *leg.minutes.end());
            let is_current = now.map(|now| (first..last).contains(&(now as usize)));
            let (width, colour) = match is_current {
                None => (self.line_width, colours.leg(leg.key)),
                Some(true) => (self.line_width.max(0.09) * 1.2, colours.leg(leg.key)),
                Some(false) => (self.line_width, colours.leg(leg.key).mixed(colours.floor, 0.5)),
            };
            let shapes = if is_current == Some(true) { &mut on_top } else { &mut shapes };
            let point =
                |at: Position| [at.column as f32 + 0.5 + shift, at.row as f32 + 0.5 + shift];
            let mut line: Vec<Point> = Vec::new();
            for minute in first..last {
                let (from, to) = (trail.at(minute).at, trail.at(minute + 1).at);
                let is_shown = window.contains(from) || window.contains(to);
                let is_late = !deadline.allows(minute as u32);
                if (!is_shown || is_late) && !line.is_empty() {
                    shapes.push(Shape::line(std::mem::take(&mut line), width, colour));
                }
                if !is_shown {
                    continue;
                }
                let (from, to) = (point(from), point(to));
                if is_late {
                    shapes.push(Shape::line(
                        [along(from, to, 0.25, 0.0), along(from, to, 0.75, 0.0)],
                        width,
                        colour,
                    ));
                } else if line.is_empty() {
                    line.extend([from, to]);
                } else {
                    if trail.moves()[minute - 1] == trail.moves()[minute] {
                        line.pop();
                    }
                    line.push(to);
                }
                // Staggered from leg to leg, so that the heads of neighbouring lanes do not collide.
                if (minute - first) % 3 == nth % 3 % (last - first) {
                    let size = 0.05 + 0.85 * width;
                    let corners = [(0.5 + size, 0.0), (0.5 - size, size), (0.5 - size, -size)];
                    shapes.push(Shape::polygon(
                        corners.map(|(ahead, aside)| along(from, to, ahead, aside)),
                        colour,
                    ));
                }
            }
            if !line.is_empty() {
                shapes.push(Shape::line(line, width, colour));
            }
        }
        shapes.extend(on_top);
        shapes
    }
}

/// `ahead` of the way from one cell to the next, and `aside` to the right of it.
fn along(from: Point, to: Point, ahead: f32, aside: f32) -> Point {
    let (x, y) = (to[0] - from[0], to[1] - from[1]);
    [from[0] + x * ahead - y * aside, from[1] + y * ahead + x * aside]
}
