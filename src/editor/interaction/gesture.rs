//! A gesture in progress, and the grid that it would leave.

use super::tool::{PointerCell, Tool};
use crate::maze::{Area, Exits, Grid, Position, Tile, Transform};

pub enum Gesture {
    Stroke {
        tool: Tool,
        tile: Tile,
        path: Vec<PointerCell>,
    },
    Marquee {
        from: Position,
    },
    /// Cells lifted from the level.
    Move {
        cells: FloatingCells,
        source: Area,
    },
    /// Pasted cells.
    Stamp(FloatingCells),
}

/// Cells that follow the pointer.
pub struct FloatingCells {
    grid: Grid,
    /// The one that is under the pointer.
    grip: Position,
    pub pointer: PointerCell,
}

impl FloatingCells {
    pub fn lifted(grid: &Grid, source: &Area, at: Position) -> Self {
        let grip = Position::new(at.row - source.rows.start, at.column - source.columns.start);
        Self { grid: grid.cropped(source), grip, pointer: at.into() }
    }

    pub fn pasted(grid: Grid, pointer: PointerCell) -> Self {
        Self { grip: middle(&grid.area()), grid, pointer }
    }

    pub fn transform(&mut self, way: Transform) {
        *self = Self::pasted(self.grid.transformed(way), self.pointer);
    }

    pub fn fits(&self, level: &Grid) -> bool {
        self.grid.rows() <= level.rows() && self.grid.columns() <= level.columns()
    }

    /// The top left corner. It stays inside the level where it fits, so nothing is lost.
    fn corner(&self, level: &Grid) -> (isize, isize) {
        let along = |pointer: isize, grip: usize, side: usize, held: usize| {
            let room = side as isize - held as isize;
            (pointer - grip as isize).clamp(room.min(0), room.max(0))
        };
        (
            along(self.pointer.row, self.grip.row, level.rows(), self.grid.rows()),
            along(self.pointer.column, self.grip.column, level.columns(), self.grid.columns()),
        )
    }

    pub fn area(&self, level: &Grid) -> Area {
        let (row, column) = self.corner(level);
        let far = PointerCell {
            row: row + self.grid.rows() as isize - 1,
            column: column + self.grid.columns() as isize - 1,
        };
        Area::spanning(PointerCell { row, column }.nearest(level), far.nearest(level))
    }
}

pub fn middle(area: &Area) -> Position {
    let along = |range: &std::ops::Range<usize>| range.start + (range.len() - 1) / 2;
    Position::new(along(&area.rows), along(&area.columns))
}

/// The cells that a stroke paints. A tile of which there is only one goes where the stroke ends.
pub fn stroke_cells(
    grid: &Grid,
    tool: Tool,
    tile: Tile,
    path: &[PointerCell],
    exits: Exits,
) -> Vec<Position> {
    match path.last() {
        Some(last) if tile == Tile::Start || (tile == Tile::Exit && exits == Exits::One) => {
            vec![last.nearest(grid)]
        }
        _ => tool.cells(grid, path),
    }
}

impl Gesture {
    pub fn applied_to(&self, grid: &Grid, exits: Exits) -> Grid {
        let mut after = grid.clone();
        match self {
            Self::Stroke { tool, tile, path } => {
                for at in stroke_cells(grid, *tool, *tile, path, exits) {
                    after.paint(at, *tile, exits);
                }
            }
            Self::Marquee { .. } => {}
            Self::Move { cells, source } => {
                after.fill(source, Tile::Floor);
                after.stamp(&cells.grid, cells.corner(grid));
            }
            Self::Stamp(cells) => {
                if exits == Exits::One && cells.grid.has(Tile::Exit) {
                    after.replace_all(Tile::Exit, Tile::Floor);
                }
                after.stamp(&cells.grid, cells.corner(grid));
            }
        }
        after
    }

    pub fn label(&self) -> &'static str {
        match self {
            Self::Stroke { tool, .. } => tool.into(),
            Self::Marquee { .. } => "Select",
            Self::Move { .. } => "Move",
            Self::Stamp(_) => "Paste",
        }
    }
}
