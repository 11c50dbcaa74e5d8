//! One corridor that winds to and fro through a whole grid.

use crate::maze::{Grid, Position, Tile};

/// The grid, and the corridor's cells from one end to the other.
pub fn winding_corridor(rows: usize, columns: usize) -> (Grid, Vec<Position>) {
    let mut corridor = Vec::new();
    for row in (0..rows).step_by(2) {
        let column = |step| if row % 4 == 0 { step } else { columns - 1 - step };
        corridor.extend((0..columns).map(|step| Position::new(row, column(step))));
        corridor.extend((row + 1 < rows).then(|| Position::new(row + 1, column(columns - 1))));
    }
    let mut grid = Grid::filled(rows, columns, Tile::Wall);
    corridor.iter().for_each(|&at| grid.set(at, Tile::Floor));
    (grid, corridor)
}
