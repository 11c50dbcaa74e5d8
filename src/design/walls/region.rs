//! The part of a sketch that the puzzle lies in.

use crate::maze::{CellFlood, Grid, Position, Tile};

/// The open cells that are joined to the start, or with no start the largest such group. Doors count
/// as open, and an exit ends a walk.
pub struct Region {
    is_inside: Vec<bool>,
    /// The open cells that are outside it.
    pub cells_lost: usize,
}

impl Region {
    pub fn of(grid: &Grid) -> Self {
        let is_walked = |at| grid.is_open(at) && !grid.tile(at).ends_walk();
        let (mut flood, mut cells) = (CellFlood::new(grid), Vec::new());
        let anywhere = grid.positions().filter(|&at| grid.start().is_none() && is_walked(at));
        for at in grid.start().into_iter().chain(anywhere) {
            let group = flood.spread([at], |_, next| is_walked(next));
            if group.len() > cells.len() {
                cells = group.to_vec();
            }
        }
        let mut is_inside = vec![false; grid.cell_count()];
        cells.iter().for_each(|&at| is_inside[grid.index(at)] = true);
        for exit in grid.find(Tile::Exit) {
            is_inside[grid.index(exit)] =
                grid.neighbours(exit).any(|at| is_walked(at) && is_inside[grid.index(at)]);
        }
        let inside = is_inside.iter().filter(|&&is_inside| is_inside).count();
        Self { is_inside, cells_lost: grid.cell_count() - grid.count(Tile::Wall) - inside }
    }

    pub fn contains(&self, grid: &Grid, at: Position) -> bool {
        self.is_inside[grid.index(at)]
    }
}
