//! Where the start, the exit, the keys and the doors may go.

use super::Search;
use super::freedom::{Freedom, Walls};
use super::rooms::{Spot, is_roomy};
use crate::control::Cancelled;
use crate::explain::{Change, ChangeMap};
use crate::maze::{Area, CellFlood, Direction, Exits, Grid, Position, Tile, Trail};
use crate::random::Random;

/// How many random cells are looked at to find one that suits.
pub const CELLS_TRIED: usize = 40;
/// The chance in percent that a thing may go right beside another. Without it, a cramped level
/// could never be filled.
const CROWDING_CHANCE: usize = 5;
/// The work of a what-if map for each cell, apart from what the solver counts.
const WORK_PER_MAPPED_CELL: u64 = 20;

/// How choosy one move is about the place for a tile.
#[derive(Clone, Copy)]
struct PlacementRules {
    tile: Tile,
    worst: Spot,
    may_crowd: bool,
}

impl PlacementRules {
    fn new(tile: Tile, random: &mut Random) -> Self {
        let worst = match random.below(100) {
            ..80 if tile == Tile::Start => Spot::Passage,
            ..55 => Spot::Focus,
            55..78 => Spot::Corner,
            78..90 => Spot::OpenFloor,
            _ => Spot::Passage,
        };
        Self { tile, worst, may_crowd: random.percent(CROWDING_CHANCE) }
    }

    /// The cells that the tile would take, if it is suited by a place that includes `at`.
    fn place(self, freedom: &Freedom, grid: &Grid, at: Position) -> Option<Area> {
        let cells = match self.tile {
            Tile::Door(_) => freedom.doorway(grid, at)?,
            _ if freedom.is_free_floor(grid, at) && freedom.rooms.spot(grid, at) <= self.worst => {
                Area::spanning(at, at)
            }
            _ => return None,
        };
        let is_crowded = |at| grid.neighbours(at).any(|next| grid.tile(next).is_thing());
        (self.may_crowd || !cells.positions().any(is_crowded)).then_some(cells)
    }
}

impl Search<'_> {
    /// A random place that suits the tile, on the route if one is given.
    pub(super) fn any_place(
        &mut self,
        grid: &Grid,
        tile: Tile,
        route: Option<&Trail>,
    ) -> Option<Area> {
        let (rules, free) = (PlacementRules::new(tile, self.random), &self.freedom.free);
        (0..CELLS_TRIED).find_map(|_| {
            let at = match route {
                Some(route) => route.at(self.random.below(route.minutes())).at,
                None => *free.get(self.random.below(free.len()))?,
            };
            rules.place(self.freedom, grid, at)
        })
    }

    /// The place for a start, an exit or a key that gives the least `off` minutes. One what-if map
    /// tries them all.
    pub(super) fn best_place(
        &mut self,
        grid: &Grid,
        tile: Tile,
        off: impl Fn(u32) -> u64,
    ) -> Result<Option<Area>, Cancelled> {
        let rules = PlacementRules::new(tile, self.random);
        let free = self.freedom.free.iter().copied();
        let places =
            Vec::from_iter(free.filter(|&at| rules.place(self.freedom, grid, at).is_some()));
        self.spend_on_cells(grid, WORK_PER_MAPPED_CELL);
        let minutes: Vec<_> = self.counting_work(|solver, control| {
            let map = ChangeMap::new(grid, Change::Paint(tile, Exits::Several), solver, control)?;
            places.iter().map(|&at| map.minutes(at, solver, control)).collect()
        })?;
        let ranked = places.into_iter().zip(minutes);
        let ranked =
            ranked.filter_map(|(at, minutes)| Some((off(minutes?), self.random.bits(), at)));
        Ok(ranked.min().map(|(_, _, at)| Area::spanning(at, at)))
    }
}

impl Freedom {
    pub fn is_free_floor(&self, grid: &Grid, at: Position) -> bool {
        grid.tile(at) == Tile::Floor && !self.kept.contains(at)
    }

    /// The narrowest row of free cells through `at` that a door could close from wall to wall.
    pub fn doorway(&self, grid: &Grid, at: Position) -> Option<Area> {
        let may_cut_wall = matches!(self.walls, Walls::EditsOf(_)) && self.symmetry.is_none();
        if grid.tile(at) == Tile::Wall && may_cut_wall && !self.kept.contains(at) {
            return Some(Area::spanning(at, at)).filter(|cell| self.is_doorway(grid, cell));
        } else if !self.is_free_floor(grid, at) {
            return None;
        }
        let end = |way| {
            let next = |&at: &Position| {
                grid.neighbour(at, way).filter(|&next| self.is_free_floor(grid, next))
            };
            std::iter::successors(Some(at), next).take(self.widest_door).last().unwrap_or(at)
        };
        let rows = [[Direction::Up, Direction::Down], [Direction::Left, Direction::Right]]
            .map(|[back, onward]| Area::spanning(end(back), end(onward)));
        let width = |row: &Area| row.positions().count();
        rows.into_iter()
            .filter(|row| width(row) <= self.widest_door && self.is_doorway(grid, row))
            .min_by_key(width)
    }

    /// Whether a row of cells has wall at both ends, is open along both sides, and has no short way
    /// round it. A passage in a cave runs aslant, so an end of the row may have rock on one side.
    pub fn is_doorway(&self, grid: &Grid, row: &Area) -> bool {
        let is_open = |at, way| grid.neighbour(at, way).is_some_and(|next| grid.is_open(next));
        let (first, last) = (row.top_left(), Position::new(row.rows.end - 1, row.columns.end - 1));
        if first == last
            && (2..=self.most_ways_from_door).contains(&grid.ways_from(first))
            && !is_roomy(grid, first)
        {
            return true;
        }
        let [up, down, left, right] = Direction::ALL;
        [[up, down, left, right], [left, right, up, down]].into_iter().any(
            |[back, onward, before, behind]| {
                let open_sides =
                    |at| usize::from(is_open(at, before)) + usize::from(is_open(at, behind));
                !is_open(first, back)
                    && !is_open(last, onward)
                    && row
                        .positions()
                        .all(|at| open_sides(at) + usize::from(at == first || at == last) >= 2)
                    && row.positions().any(|at| open_sides(at) == 2)
                    && !self.has_short_way_round(grid, row, [before, behind])
            },
        )
    }

    fn has_short_way_round(&self, grid: &Grid, row: &Area, sides: [Direction; 2]) -> bool {
        if self.shortest_way_round == 0 {
            return false;
        }
        let [before, mut behind] = sides.map(|way| {
            let beside = row.positions().filter_map(move |at| grid.neighbour(at, way));
            beside.filter(|&at| grid.is_open(at))
        });
        let mut flood = CellFlood::new(grid);
        flood.spread_within(self.shortest_way_round, before, |_, next| {
            grid.is_open(next) && !row.contains(next)
        });
        behind.any(|at| flood.contains(at))
    }
}
