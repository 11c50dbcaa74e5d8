//! A gesture in progress, and the grid that it would leave.

use super::{Spot, Tool};
use crate::maze::{Area, Exits, Grid, Position, Tile};

pub enum Gesture {
    Stroke { tool: Tool, tile: Tile, path: Vec<Spot> },
    Marquee { from: Position },
    Float(Float),
}

/// Cells that follow the pointer: lifted from the level, or pasted.
pub struct Float {
    pub stamp: Grid,
    /// Where they were lifted from; `None` for a paste.
    pub source: Option<Area>,
    /// The cell of the stamp that is under the pointer.
    pub grip: Position,
    pub pointer: Spot,
}

impl Float {
    /// The stamp's top left corner. It stays inside the level where it fits, so nothing is lost.
    fn corner(&self, grid: &Grid) -> (isize, isize) {
        let along = |pointer: isize, grip: usize, side: usize, stamp: usize| {
            let room = side as isize - stamp as isize;
            (pointer - grip as isize).clamp(room.min(0), room.max(0))
        };
        (
            along(self.pointer.row, self.grip.row, grid.rows(), self.stamp.rows()),
            along(self.pointer.column, self.grip.column, grid.columns(), self.stamp.columns()),
        )
    }

    pub fn area(&self, grid: &Grid) -> Area {
        let (row, column) = self.corner(grid);
        let far = Spot {
            row: row + self.stamp.rows() as isize - 1,
            column: column + self.stamp.columns() as isize - 1,
        };
        Area::spanning(Spot { row, column }.nearest(grid), far.nearest(grid))
    }
}

/// The cells that a stroke paints. A tile of which there is only one goes where the stroke ends.
pub fn stroke_cells(
    grid: &Grid,
    tool: Tool,
    tile: Tile,
    path: &[Spot],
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
                stroke_cells(grid, *tool, *tile, path, exits)
                    .into_iter()
                    .for_each(|at| after.paint(at, *tile, exits));
            }
            Self::Marquee { .. } => {}
            Self::Float(float) => {
                match &float.source {
                    Some(source) => after.fill(source, Tile::Floor),
                    None if exits == Exits::One && float.stamp.has(Tile::Exit) => {
                        after.replace_all(Tile::Exit, Tile::Floor)
                    }
                    None => {}
                }
                after.stamp(&float.stamp, float.corner(grid));
            }
        }
        after
    }

    pub fn label(&self) -> &'static str {
        match self {
            Self::Stroke { tool, .. } => tool.name(),
            Self::Marquee { .. } => "Select",
            Self::Float(Float { source: Some(_), .. }) => "Move",
            Self::Float(_) => "Paste",
        }
    }
}
