//! New walls for some areas of a level, joined to the rest of it.

use super::gates::tunnel;
use super::{Gates, WallPlan, dig};
use crate::maze::{Area, Direction, Grid, KeptCells, Position, Tile};
use crate::random::Random;

/// An area gets a wall of its own along a side if this share of the cells beyond it is open, in percent.
const OPEN_SIDE: usize = 45;

impl WallPlan {
    /// The level with nothing but new walls in the cells of the areas that are not kept. A wall also
    /// stays if its mirror image is kept.
    pub fn redraw(
        self,
        original: &Grid,
        areas: &[Area],
        kept: &KeptCells,
        random: &mut Random,
    ) -> (Grid, Gates) {
        let fixed = &KeptCells::from_fn(original, |at| {
            kept.contains(at) || kept.contains(self.twin(original, at))
        });
        let mut grid =
            Grid::from_fn(original.rows(), original.columns(), |at| match original.tile(at) {
                tile if tile.is_thing() && !kept.contains(at) => Tile::Floor,
                tile => tile,
            });
        for area in areas {
            self.draw_chambers(&mut grid, area, fixed, random);
        }
        let seams = self.continue_corridors(&mut grid, original, fixed);
        let gates = self.join(&mut grid, fixed, seams, random);
        (grid, gates)
    }

    fn draw_chambers(self, grid: &mut Grid, area: &Area, fixed: &KeptCells, random: &mut Random) {
        let cells = area.positions().filter(|&at| !fixed.contains(at));
        let Some(area) = Area::around(cells.clone()) else { return };
        let inner = inside_own_walls(grid, &area);
        let is_own_image = inner.positions().all(|at| inner.contains(self.twin(grid, at)));
        let plan = Self { symmetry: self.symmetry.filter(|_| is_own_image), ..self };
        let chambers = plan.chambers(inner.rows.len(), inner.columns.len(), random);
        let corner = inner.top_left();
        for at in cells {
            // A cell above or to the left of the chambers wraps round, and so counts as wall.
            let within = Position::new(
                at.row.wrapping_sub(corner.row),
                at.column.wrapping_sub(corner.column),
            );
            grid.set(at, chambers.tile(within));
            grid.set(self.twin(grid, at), chambers.tile(within));
        }
    }

    /// Digs a gate wherever a corridor or a door of the old part would end at the new walls.
    fn continue_corridors(
        self,
        grid: &mut Grid,
        original: &Grid,
        fixed: &KeptCells,
    ) -> Vec<Vec<Position>> {
        let mut gates = Vec::new();
        let is_mouth = |&at: &Position| fixed.contains(at) && original.is_open(at);
        for mouth in original.positions().filter(is_mouth) {
            let may_end = matches!(original.tile(mouth), Tile::Key(_) | Tile::Exit);
            for way in Direction::ALL {
                if grid.ways_from(mouth) + usize::from(may_end) < 2
                    && let Some((cells, _)) = tunnel(grid, fixed, mouth, way)
                    && original.is_open(cells[0])
                {
                    let gate = self.with_twins(grid, cells);
                    dig(grid, &gate);
                    gates.push(gate);
                }
            }
        }
        gates
    }
}

/// Leaves a wall along each side where the level beyond is open, or where it has a walled border.
fn inside_own_walls(grid: &Grid, area: &Area) -> Area {
    let [top, bottom, left, right] = Direction::ALL.map(|way| {
        let beyond = area.positions().filter_map(|at| grid.neighbour(at, way));
        let beyond = Vec::from_iter(beyond.filter(|&at| !area.contains(at)));
        let open = beyond.iter().filter(|&&at| grid.tile(at) != Tile::Wall).count();
        let mut border = grid.positions().filter(|&at| grid.neighbour(at, way).is_none());
        usize::from(match beyond.len() {
            0 => border.all(|at| grid.tile(at) == Tile::Wall),
            cells => 100 * open >= OPEN_SIDE * cells,
        })
    });
    let inset = |band: &std::ops::Range<usize>, before: usize, after: usize| {
        if before + after < band.len() {
            band.start + before..band.end - after
        } else {
            band.clone()
        }
    };
    Area { rows: inset(&area.rows, top, bottom), columns: inset(&area.columns, left, right) }
}
