//! New walls: separate chambers in a style, and gates that join them. The search only opens and
//! shuts gates, so it keeps the style and any symmetry.

mod around_line;
mod chambers;
mod corridor;
mod gates;
mod redraw;
mod region;
mod style;

pub use corridor::winding_corridor;
pub use gates::{Gates, dig, is_open};
pub use region::Region;
pub use style::Style;

use crate::maze::{Grid, KeptCells, Position, Symmetry};
use crate::random::Random;

#[derive(Clone, Copy)]
pub struct WallPlan {
    pub style: Style,
    pub symmetry: Option<Symmetry>,
    /// From 0 to 2. A higher number gives more and smaller chambers.
    pub fineness: usize,
}

impl WallPlan {
    /// A level of walls and floor. Just enough gates are open to join all of it.
    pub fn draw(self, rows: usize, columns: usize, random: &mut Random) -> (Grid, Gates) {
        let mut grid = self.chambers(rows, columns, random);
        let gates = self.join(&mut grid, &KeptCells::default(), Vec::new(), random);
        (grid, gates)
    }

    fn twin(self, grid: &Grid, at: Position) -> Position {
        self.symmetry.map_or(at, |symmetry| symmetry.twin(grid, at))
    }

    fn with_twins(self, grid: &Grid, mut cells: Vec<Position>) -> Vec<Position> {
        if self.symmetry.is_some() {
            cells.extend(Vec::from_iter(cells.iter().map(|&at| self.twin(grid, at))));
        }
        cells
    }
}
