//! New walls round a drawn line, with side passages and rooms that hide it.

use super::{Gates, Style, WallPlan};
use crate::maze::{CellFlood, Grid, KeptCells, Position, Tile};
use crate::random::Random;

/// The chance in percent that the line may run through a chamber, if that opens no short cut.
const CROSSED_CHAMBER_CHANCE: usize = 70;

impl WallPlan {
    /// The `walked` cells stay open, and the `kept` ones as they are. The new floor adds no way from
    /// one walked cell to another that is shorter than along the line.
    pub fn draw_around(
        self,
        original: &Grid,
        walked: &KeptCells,
        kept: &KeptCells,
        random: &mut Random,
    ) -> (Grid, Gates) {
        let chambers = self.chambers(original.rows(), original.columns(), random);
        let fixed = &KeptCells::from_fn(original, |at| walked.contains(at) || kept.contains(at));
        let mut grid = Grid::from_fn(original.rows(), original.columns(), |at| {
            if fixed.contains(at) { original.tile(at) } else { Tile::Wall }
        });
        let mut along_line = CellFlood::new(original);
        along_line.spread(original.start(), |_, next| walked.contains(next));
        let steps = along_line.steps();
        let depth = |at: Position| along_line.number(at).map_or(0, |number| steps[number]);
        let mut flood = CellFlood::new(&chambers);
        for first in chambers.find(Tile::Floor) {
            let cells = flood.spread([first], |_, next| chambers.is_open(next));
            let near = cells.iter().flat_map(|&at| original.neighbours(at).chain([at]));
            let touched = Vec::from_iter(near.filter(|&at| walked.contains(at)));
            let is_direct = |one: Position| {
                touched.iter().all(|&it| depth(one).abs_diff(depth(it)) == one.steps_to(it))
            };
            let is_crossed = self.style != Style::Maze
                && random.percent(CROSSED_CHAMBER_CHANCE)
                && touched.iter().all(|&at| is_direct(at));
            for &at in cells.iter().filter(|&&at| !fixed.contains(at)) {
                if is_crossed || !original.neighbours(at).any(|next| walked.contains(next)) {
                    grid.set(at, Tile::Floor);
                }
            }
        }
        let gates = self.join(&mut grid, fixed, Vec::new(), random);
        (grid, gates)
    }
}
