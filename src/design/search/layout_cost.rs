//! What makes a level look designed. A draft that fails here costs more, but still meets its target.

use super::FAULT;
use super::draft::{Draft, Thing};
use super::places::Spot;
use crate::maze::{CellFlood, Grid, Position, Tile, Trail};

/// For each step by which two things are too near each other.
const CROWDED: u64 = FAULT / 20;
/// For two things that touch, even at a corner.
const TOUCHING: u64 = FAULT / 2;
/// For each cell of a door after the first.
const WIDE_DOOR: u64 = FAULT / 6;
/// For each doorway of a letter after the first.
const FURTHER_DOOR: u64 = FAULT / 10;
/// For a key or an exit in the open floor of a room, and for one in a passage.
const IN_ROOM: u64 = FAULT / 25;
const IN_PASSAGE: u64 = FAULT / 5;
/// For each cell that differs from the original.
const EDIT: u64 = FAULT / 3;
/// For each percent of the floor, below the wanted share, that the route does not come near.
const UNUSED: u64 = FAULT / 30;
const WANTED_PERCENT_USED: usize = 85;
/// The route uses a cell if it comes within this many steps.
const NEAR_ROUTE: usize = 2;
/// However large the level, things that are this many steps apart are not crowded.
const MOST_SPACING: usize = 7;
/// A level with more things of its own is crowded anyway.
const MOST_FIXED_THINGS: usize = 64;

#[derive(Clone, Default)]
pub struct LayoutCost {
    /// How many steps apart things should be.
    spacing: usize,
    /// The things that the search cannot move.
    fixed: Vec<Position>,
    /// Whether the route should use most of the floor.
    pub wants_floor_used: bool,
    /// The level that the draft should stay close to.
    pub original: Option<Grid>,
    /// The percentage that is taken off the cost of edits.
    pub edit_discount: u64,
}

impl LayoutCost {
    /// For a grid that is to get so many more things.
    pub fn new(grid: &Grid, new_things: usize) -> Self {
        let fixed = Vec::from_iter(
            grid.positions().filter(|&at| grid.tile(at).is_thing()).take(MOST_FIXED_THINGS),
        );
        let room =
            (grid.cell_count() - grid.count(Tile::Wall) / 2) / (fixed.len() + new_things).max(1);
        Self { spacing: room.isqrt().min(MOST_SPACING), fixed, ..Self::default() }
    }

    pub fn cost_of_edits(&self, draft: &Draft) -> u64 {
        let edits = self.original.iter().flat_map(|original| original.differences(&draft.grid));
        EDIT * edits.count() as u64 * (100 - self.edit_discount) / 100
    }

    /// The cost of where the things are.
    pub fn cost_of_layout(&self, draft: &Draft) -> u64 {
        let mut cost = 0;
        for (index, thing) in draft.things.iter().enumerate() {
            cost += FURTHER_DOOR
                * u64::from(draft.things[..index].iter().any(|other| other.tile == thing.tile));
            let earlier = draft.things[..index].iter().map(|other| nearest_cell(other, thing.at()));
            let others = earlier.chain(self.fixed.iter().copied());
            cost += cost_of_place(&draft.grid, thing)
                + others.map(|at| self.crowding(thing, at)).sum::<u64>();
        }
        cost
    }

    fn crowding(&self, thing: &Thing, other: Position) -> u64 {
        let nearest = nearest_cell(thing, other);
        let is_touching =
            nearest.row.abs_diff(other.row).max(nearest.column.abs_diff(other.column)) == 1;
        CROWDED * self.spacing.saturating_sub(nearest.steps_to(other)) as u64
            + TOUCHING * u64::from(is_touching)
    }

    pub fn cost_of_route(&self, draft: &Draft, best: &Trail) -> u64 {
        if !self.wants_floor_used {
            return 0;
        }
        UNUSED * WANTED_PERCENT_USED.saturating_sub(percent_used(&draft.grid, best)) as u64
    }
}

fn nearest_cell(Thing { cells, .. }: &Thing, to: Position) -> Position {
    Position::new(
        to.row.clamp(cells.rows.start, cells.rows.end - 1),
        to.column.clamp(cells.columns.start, cells.columns.end - 1),
    )
}

fn cost_of_place(grid: &Grid, thing: &Thing) -> u64 {
    match (thing.tile, Spot::of(grid, thing.at())) {
        (Tile::Door(_), _) => WIDE_DOOR * (thing.cells.positions().count() as u64 - 1),
        (Tile::Start, _) | (_, Spot::Nook) => 0,
        (_, Spot::InRoom) => IN_ROOM,
        (_, Spot::Passage) => IN_PASSAGE,
    }
}

/// The share of the open cells that the route comes near.
pub fn percent_used(grid: &Grid, route: &Trail) -> usize {
    let walked = route.walkers().iter().map(|walker| walker.at);
    let is_open = |_, next| grid.tile(next).is_passable();
    let used = CellFlood::new(grid).spread_within(NEAR_ROUTE, walked, is_open).len();
    100 * used / (grid.cell_count() - grid.count(Tile::Wall))
}
