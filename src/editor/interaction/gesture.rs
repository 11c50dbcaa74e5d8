//! A gesture in progress, and the grid that it would leave.

use super::tool::{PointerCell, Tool};
use crate::editor::losses::lost_things;
use crate::maze::{Area, Exits, Grid, Position, Symmetry, Tile, Transform};
use crate::translation::Phrase;

/// What else a gesture changes besides the cells that it is on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PaintRules {
    pub exits: Exits,
    pub symmetry: Option<Symmetry>,
}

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
    /// The cell of `grid` that is under the pointer.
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

    /// The top left corner, clamped so that cells that fit in the level stay inside it.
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

/// The cells that a stroke paints. A start or a sole exit goes only where the stroke ends.
pub fn stroke_cells(
    grid: &Grid,
    tool: Tool,
    tile: Tile,
    path: &[PointerCell],
    PaintRules { exits, symmetry }: PaintRules,
) -> Vec<Position> {
    let mut cells = match path.last() {
        Some(last) if tile == Tile::Start || (tile == Tile::Exit && exits == Exits::One) => {
            vec![last.nearest(grid)]
        }
        _ => tool.cells(grid, path),
    };
    if let Some(symmetry) = symmetry.filter(|_| !tile.is_thing()) {
        let twins = cells.iter().map(|&at| symmetry.twin(grid, at));
        cells.extend(Vec::from_iter(twins.filter(|&twin| !grid.tile(twin).is_thing())));
    }
    cells
}

/// Repeats each change between wall and floor in the mirrored cell, unless that cell has changed
/// too or holds a key, door, start or exit.
pub fn mirrored(before: &Grid, after: Grid, symmetry: Option<Symmetry>) -> Grid {
    let Some(symmetry) = symmetry else { return after };
    Grid::from_fn(after.rows(), after.columns(), |at| {
        let twin = symmetry.twin(before, at);
        let is_wall = |grid: &Grid| grid.tile(twin) == Tile::Wall;
        match after.tile(at) {
            tile if tile.is_thing()
                || tile != before.tile(at)
                || is_wall(before) == is_wall(&after) =>
            {
                tile
            }
            _ if is_wall(&after) => Tile::Wall,
            _ => Tile::Floor,
        }
    })
}

impl Gesture {
    pub fn applied_to(&self, grid: &Grid, rules: PaintRules) -> Grid {
        let mut after = grid.clone();
        let exits = rules.exits;
        match self {
            Self::Stroke { tool, tile, path } => {
                for at in stroke_cells(grid, *tool, *tile, path, rules) {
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
        mirrored(grid, after, rules.symmetry)
    }

    /// What the gesture has covered, if that may be a surprise. It holds icons.
    pub fn replaced(&self, before: &Grid, after: &Grid) -> Option<String> {
        match self {
            // Removing things is what erasing is for.
            Self::Stroke { tile: Tile::Floor, .. } | Self::Marquee { .. } => None,
            Self::Stroke { .. } => {
                lost_things(before, after).map(|things| tr!("editor-painted-over", things))
            }
            Self::Move { cells, source } if cells.grid.cell_count() == 1 => {
                let at = cells.area(before).top_left();
                let (moved, old) = (after.tile(at), before.tile(at));
                let old = match old {
                    _ if source.contains(at) => return None,
                    Tile::Floor => return None,
                    Tile::Wall => tr!("editor-a-wall").into(),
                    _ => old.definite(),
                };
                Some(match moved {
                    Tile::Start => tr!("editor-start-replaced", old),
                    Tile::Exit => tr!("editor-exit-replaced", old),
                    Tile::Wall => tr!("editor-wall-replaced", old),
                    Tile::Floor => tr!("editor-floor-replaced", old),
                    _ => tr!("editor-thing-replaced", thing = moved.title(), old),
                })
            }
            Self::Move { .. } | Self::Stamp(_) => {
                lost_things(before, after).map(|things| tr!("editor-replaced", things))
            }
        }
    }

    pub fn label(&self) -> Phrase {
        match self {
            Self::Stroke { tool, .. } => tool.name(),
            Self::Marquee { .. } => phrase!("undo-select"),
            Self::Move { .. } => phrase!("undo-move"),
            Self::Stamp(_) => phrase!("undo-paste"),
        }
    }
}
