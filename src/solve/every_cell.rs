//! Questions about every cell, answered by one search.

use super::Solver;
use super::breadth::Until;
use super::vectors::vectorised;
use crate::cancel::{Cancel, Cancelled};
use crate::maze::{Grid, Walker};

impl Solver {
    /// For each cell, row by row, the earliest minute at which the prisoner can stand in it.
    pub fn earliest_minutes(
        &mut self,
        grid: &Grid,
        cancel: &Cancel,
    ) -> Result<Vec<Option<u32>>, Cancelled> {
        let Some(from) = Walker::at_start(grid) else { return Ok(vec![None; grid.cell_count()]) };
        self.flood.load(grid, self.instructions);
        self.flood.run(from.at, from.keys);
        self.board.load(grid, grid.letters(), from);
        let (mut earliest, mut unseen) =
            (vec![None; self.board.codes.len()], self.flood.cells_reached());
        let is_last = |minute, cell: usize, _| {
            unseen -= usize::from(earliest[cell].is_none());
            earliest[cell].get_or_insert(minute);
            unseen == 0
        };
        vectorised!(self.instructions, simd => self.breadth.begin(simd, &self.board, false));
        self.breadth.advance::<false>(&self.board, u32::MAX, Until::End, cancel, is_last)?;
        Ok(grid.positions().map(|at| earliest[self.board.cell(at)]).collect())
    }
}
