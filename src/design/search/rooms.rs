//! The rooms that a level's walls make, and what kind of place each cell is.

use crate::goal::FAULT;
use crate::maze::{Area, CellFlood, Grid, Position};

/// A larger room is a hall, which may hold several things and has no middle worth using.
const MOST_CELLS_IN_ROOM: usize = 36;
/// What it costs to leave a drawn room empty: one that has only one way in, and such a room or any
/// other that lies in the middle of the level.
const EMPTY_CLOSET: u64 = FAULT / 6;
const EMPTY_SHRINE: u64 = FAULT / 2;

/// The kinds of place, from the best for a key to the worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Spot {
    /// A dead end, an alcove or the middle of a room.
    Focus,
    Corner,
    OpenFloor,
    Passage,
}

#[derive(Clone)]
pub struct Room {
    middle: Area,
    pub cost_if_empty: u64,
}

/// A room is a small patch of floor that is everywhere at least two cells wide, so doorways and
/// corridors divide one from the next.
#[derive(Clone)]
pub struct Rooms {
    pub all: Vec<Room>,
    /// The costs of leaving each room empty, the highest first.
    pub highest_costs: Vec<u64>,
    /// For each cell, its index in `all`.
    indices: Vec<Option<u16>>,
}

impl Rooms {
    /// Only rooms that a designer has `drawn` cost anything when they are empty.
    pub fn of(grid: &Grid, is_drawn: bool) -> Self {
        let is_roomy = Vec::from_iter(grid.positions().map(|at| is_roomy(grid, at)));
        let is_roomy = |at| is_roomy[grid.index(at)];
        let mut rooms = Self {
            all: Vec::new(),
            highest_costs: Vec::new(),
            indices: vec![None; grid.cell_count()],
        };
        let mut flood = CellFlood::new(grid);
        for at in grid.positions().filter(|&at| is_roomy(at)) {
            let cells = flood.spread([at], |_, next| is_roomy(next));
            let Some(area) =
                Area::around(cells.iter().copied()).filter(|_| cells.len() <= MOST_CELLS_IN_ROOM)
            else {
                continue;
            };
            let beside = cells.iter().flat_map(|&at| grid.neighbours(at));
            let ways_in =
                beside.filter(|&at| !is_roomy(at) && grid.ways_from(at) > 1 && grid.is_open(at));
            let is_central =
                area.centre().steps_to(grid.area().centre()) <= (grid.rows() + grid.columns()) / 8;
            let cost_if_empty = match ways_in.count() {
                _ if !is_drawn => 0,
                1 if is_central => EMPTY_SHRINE,
                1 => EMPTY_CLOSET,
                _ => EMPTY_CLOSET * u64::from(is_central),
            };
            let middle = |band: &std::ops::Range<usize>| {
                band.start + (band.len() - 1) / 2..band.start + band.len() / 2 + 1
            };
            cells
                .iter()
                .for_each(|&at| rooms.indices[grid.index(at)] = Some(rooms.all.len() as u16));
            let middle = Area { rows: middle(&area.rows), columns: middle(&area.columns) };
            rooms.all.push(Room { middle, cost_if_empty });
        }
        rooms.highest_costs = rooms.all.iter().map(|room| room.cost_if_empty).collect();
        rooms.highest_costs.sort_unstable_by(|one, other| other.cmp(one));
        rooms
    }

    pub fn index_at(&self, grid: &Grid, at: Position) -> Option<usize> {
        self.indices[grid.index(at)].map(usize::from)
    }

    pub fn spot(&self, grid: &Grid, at: Position) -> Spot {
        let is_middle =
            self.index_at(grid, at).is_some_and(|index| self.all[index].middle.contains(at));
        match grid.ways_from(at) {
            0 | 1 => Spot::Focus,
            _ if !is_roomy(grid, at) => Spot::Passage,
            _ if is_middle => Spot::Focus,
            2 => Spot::Corner,
            _ => Spot::OpenFloor,
        }
    }
}

/// Whether the cell is one of four open cells that make a square.
pub fn is_roomy(grid: &Grid, at: Position) -> bool {
    let is_open = |down, right| {
        let cell =
            Position::new(at.row.wrapping_add_signed(down), at.column.wrapping_add_signed(right));
        grid.is_open(cell)
    };
    let corners = [(-1, -1), (-1, 1), (1, -1), (1, 1)];
    is_open(0, 0)
        && corners
            .into_iter()
            .any(|(down, right)| is_open(down, 0) && is_open(0, right) && is_open(down, right))
}
