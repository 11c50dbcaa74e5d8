//! Whether two suggestions would strike a designer as the same.

use std::collections::HashSet;

use crate::design::Design;
use crate::maze::{Position, Tile};

/// A thing that has moved by no more than this many steps is in the same place.
const NEAR: usize = 2;
/// Two suggestions differ if at least this share of their routes does, in percent.
const LEAST_ROUTE_DIFFERENCE: usize = 15;
/// Or if their lengths differ by this share.
const LEAST_LENGTH_DIFFERENCE: usize = 8;

/// Where the route is drawn, all suggestions share it, and only their things and walls can differ.
pub fn are_alike(one: &Design, other: &Design, is_route_drawn: bool) -> bool {
    (!is_route_drawn && have_same_route(one, other)) || has_things_in_same_places(one, other)
}

fn have_same_route(one: &Design, other: &Design) -> bool {
    let [cells, other_cells] = [one, other].map(|way| {
        HashSet::<Position>::from_iter(way.best.walkers().iter().map(|walker| walker.at))
    });
    let is_same_route = 100 * cells.symmetric_difference(&other_cells).count()
        < LEAST_ROUTE_DIFFERENCE * cells.union(&other_cells).count();
    let (minutes, other_minutes) = (one.best.minutes(), other.best.minutes());
    let is_same_length = 100 * minutes.abs_diff(other_minutes) < LEAST_LENGTH_DIFFERENCE * minutes;
    is_same_route && is_same_length
}

/// Letters are ignored, since the same puzzle with other letters is no new idea.
fn has_things_in_same_places(one: &Design, other: &Design) -> bool {
    let (grid, other) = (&one.level.grid, &other.level.grid);
    let kind = |tile: Tile| std::mem::discriminant(&tile);
    let changed = Vec::from_iter(grid.differences(other));
    let has_twin = |&at: &Position| match grid.tile(at) {
        Tile::Floor => other.tile(at) != Tile::Wall,
        Tile::Wall => false,
        thing => changed
            .iter()
            .any(|&near| near.steps_to(at) <= NEAR && kind(other.tile(near)) == kind(thing)),
    };
    changed.iter().all(has_twin)
}
