//! A tool is a function from a gesture to cells. Its preview and its edit call the same one.

use crate::maze::{Area, Grid, Position, Tile};
use crate::translation::Phrase;

/// A row and a column that may lie outside the level, as the pointer can.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PointerCell {
    pub row: isize,
    pub column: isize,
}

impl From<Position> for PointerCell {
    fn from(at: Position) -> Self {
        Self { row: at.row as isize, column: at.column as isize }
    }
}

impl PointerCell {
    pub fn inside(self, grid: &Grid) -> Option<Position> {
        let at = Position::new(self.row.try_into().ok()?, self.column.try_into().ok()?);
        grid.contains(at).then_some(at)
    }

    pub fn nearest(self, grid: &Grid) -> Position {
        Position::new(
            (self.row.max(0) as usize).min(grid.rows() - 1),
            (self.column.max(0) as usize).min(grid.columns() - 1),
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Tool {
    Brush,
    Eraser,
    Line,
    Rectangle,
    FilledRectangle,
    Fill,
    Pick,
    Select,
    /// It draws lines for `design/` to build puzzles round, and changes no cell.
    Route,
}

impl Tool {
    pub fn name(self) -> Phrase {
        match self {
            Self::Brush => phrase!("menu-brush"),
            Self::Eraser => phrase!("menu-eraser"),
            Self::Line => phrase!("menu-line"),
            Self::Rectangle => phrase!("menu-rectangle"),
            Self::FilledRectangle => phrase!("menu-filled-rectangle"),
            Self::Fill => phrase!("menu-fill"),
            Self::Pick => phrase!("menu-pick"),
            Self::Select => phrase!("menu-select"),
            Self::Route => phrase!("menu-draw-the-route"),
        }
    }

    /// What it paints when `chosen` is the tile on the palette, if it paints.
    pub fn tile(self, chosen: Tile) -> Option<Tile> {
        match self {
            Self::Pick | Self::Select | Self::Route => None,
            Self::Eraser => Some(Tile::Floor),
            _ => Some(chosen),
        }
    }

    /// The cells covered when the pointer goes along `path`.
    pub fn cells(self, grid: &Grid, path: &[PointerCell]) -> Vec<Position> {
        let (Some(&first), Some(&last)) = (path.first(), path.last()) else { return Vec::new() };
        let area = Area::spanning(first.nearest(grid), last.nearest(grid));
        let inside = |spot: PointerCell| spot.inside(grid);
        match self {
            Self::Brush | Self::Eraser => [first]
                .into_iter()
                .chain(path.windows(2).flat_map(|pair| line(pair[0], pair[1])))
                .filter_map(inside)
                .collect(),
            Self::Line => line(first.nearest(grid).into(), last.nearest(grid).into())
                .filter_map(inside)
                .collect(),
            Self::Rectangle => area.positions().filter(|&at| area.is_on_edge(at)).collect(),
            Self::FilledRectangle => area.positions().collect(),
            Self::Fill => inside(last).map(|at| grid.patch(at)).unwrap_or_default(),
            Self::Pick | Self::Select | Self::Route => Vec::new(),
        }
    }
}

/// The cells of a line. It has no diagonal steps, so that a line of floor can be walked.
fn line(from: PointerCell, to: PointerCell) -> impl Iterator<Item = PointerCell> {
    let (down, right) = (to.row - from.row, to.column - from.column);
    let steps = down.abs() + right.abs();
    (0..=steps).map(move |step| {
        let rows = (2 * step * down.abs() + steps) / (2 * steps).max(1);
        PointerCell {
            row: from.row + rows * down.signum(),
            column: from.column + (step - rows) * right.signum(),
        }
    })
}
