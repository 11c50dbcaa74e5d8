//! The edits of a designer's walls that are worth trying.

use crate::maze::{Direction, Grid, KeptCells, Position, Symmetry, Tile, Trail};
use crate::measure::Access;

/// The most cells in one straight tunnel or barrier.
const LONGEST_RUN: usize = 4;

pub type Edits = Vec<(Position, Tile)>;

/// `grid` is `original` with some edits made, and none of them is edited again. Every list of edits
/// includes the mirror images that the symmetry needs.
#[derive(Clone, Copy)]
pub struct WallEdits<'a> {
    pub grid: &'a Grid,
    pub original: &'a Grid,
    pub kept: &'a KeptCells,
    pub symmetry: Option<Symmetry>,
}

impl WallEdits<'_> {
    /// Whether the cell has this tile and may be edited.
    pub fn is_free(&self, at: Position, tile: Tile) -> bool {
        self.grid.tile(at) == tile && self.original.tile(at) == tile && !self.kept.contains(at)
    }

    /// The free cells of one tile in a line from `first`, and the tile that ends it. `None` if too long.
    fn run(&self, first: Position, way: Direction, tile: Tile) -> Option<(Vec<Position>, Tile)> {
        let line = std::iter::successors(Some(first), |&at| self.grid.neighbour(at, way));
        let cells =
            Vec::from_iter(line.take_while(|&at| self.is_free(at, tile)).take(LONGEST_RUN + 1));
        let end =
            self.grid.neighbour(*cells.last()?, way).map_or(Tile::Wall, |at| self.grid.tile(at));
        (cells.len() <= LONGEST_RUN).then_some((cells, end))
    }

    pub fn openings(&self) -> Vec<Edits> {
        self.grid.find(Tile::Wall).flat_map(|at| self.openings_at(at)).collect()
    }

    /// The wall alone, straight tunnels from it through a thick wall, and short tunnels that bend.
    pub fn openings_at(&self, at: Position) -> Vec<Edits> {
        if !self.is_free(at, Tile::Wall) {
            return Vec::new();
        }
        let (grid, ways) = (self.grid, self.grid.ways_from(at));
        let mut openings = Vec::from_iter((ways > 1).then(|| vec![at]));
        for (way, back) in [(Direction::Down, Direction::Up), (Direction::Right, Direction::Left)] {
            let has_mouth = grid.neighbour(at, back).is_some_and(|next| grid.is_open(next));
            let tunnel = self
                .run(at, way, Tile::Wall)
                .filter(|(cells, end)| has_mouth && cells.len() > 1 && end.is_passable());
            openings.extend(tunnel.map(|(cells, _)| cells));
            let bends = |&next: &Position| {
                self.is_free(next, Tile::Wall) && ways.min(grid.ways_from(next)) == 1
            };
            openings.extend(grid.neighbour(at, way).filter(bends).map(|next| vec![at, next]));
        }
        self.painted(openings, Tile::Floor)
    }

    /// The openings that lead from what can be reached to what cannot.
    pub fn reconnections(&self) -> Vec<Edits> {
        let mut access = Access::new(self.grid);
        access.run_freely();
        let mut openings = self.openings();
        openings.retain(|edits| access.would_join(edits.iter().map(|&(at, _)| at)));
        openings
    }

    pub fn barriers(&self, route: &Trail) -> Vec<Edits> {
        let mut cells = Vec::from_iter(route.walkers().iter().map(|walker| walker.at));
        cells.sort_unstable();
        cells.dedup();
        cells.into_iter().flat_map(|at| self.barriers_at(at)).collect()
    }

    /// A wall on this cell, alone or joined to the nearest wall in a line.
    pub fn barriers_at(&self, at: Position) -> Vec<Edits> {
        if !self.is_free(at, Tile::Floor) {
            return Vec::new();
        }
        let mut barriers = vec![vec![at]];
        if self.grid.ways_from(at) > 2 {
            let runs = Direction::ALL.into_iter().filter_map(|way| self.run(at, way, Tile::Floor));
            let joined = runs.filter(|(cells, end)| cells.len() > 1 && *end == Tile::Wall);
            barriers.extend(joined.map(|(cells, _)| cells));
        }
        self.painted(barriers, Tile::Wall)
    }

    /// The edits that take back one changed cell, alone or with the changed cells beside it.
    pub fn reversals(&self) -> Vec<Edits> {
        let is_changed = |&at: &Position| {
            matches!(
                (self.original.tile(at), self.grid.tile(at)),
                (Tile::Wall, Tile::Floor) | (Tile::Floor, Tile::Wall)
            )
        };
        let changed = self.original.differences(self.grid);
        let groups = changed.filter(is_changed).flat_map(|at| {
            [vec![at], self.grid.neighbours(at).filter(is_changed).chain([at]).collect()]
        });
        let reversed = |cells: Vec<Position>| {
            cells.into_iter().map(|at| (at, self.original.tile(at))).collect()
        };
        groups.filter_map(|cells| self.mirrored(reversed(cells))).collect()
    }

    /// The edits that give the walls their symmetry, by removing each wall that has no mirror image
    /// or else by building that image.
    pub fn symmetry_repairs(&self) -> Edits {
        let Some(symmetry) = self.symmetry else { return Edits::new() };
        let repair = |at| match symmetry.twin(self.grid, at) {
            _ if self.is_free(at, Tile::Wall) => Some((at, Tile::Floor)),
            twin => self.is_free(twin, Tile::Floor).then_some((twin, Tile::Wall)),
        };
        symmetry.unmatched_walls(self.grid).filter_map(repair).collect()
    }

    fn painted(&self, groups: Vec<Vec<Position>>, tile: Tile) -> Vec<Edits> {
        let edits =
            groups.into_iter().map(|cells| cells.into_iter().map(|at| (at, tile)).collect());
        let is_unedited =
            |&(at, _): &(Position, Tile)| self.grid.tile(at) == self.original.tile(at);
        edits
            .filter_map(|edits| self.mirrored(edits))
            .filter(|edits| edits.iter().all(is_unedited))
            .collect()
    }

    fn mirrored(&self, edits: Edits) -> Option<Edits> {
        let Some(symmetry) = self.symmetry else { return Some(edits) };
        let all = symmetry.mirrored(self.grid, &edits)?;
        all.iter().all(|&(at, _)| !self.kept.contains(at)).then_some(all)
    }
}
