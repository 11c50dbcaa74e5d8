//! New walls round a drawn line, with side passages and rooms that hide it.

use super::{Gates, Style, WallPlan};
use crate::maze::{CellFlood, Direction, Grid, KeptCells, Position, Tile};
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
        if self.style == Style::Maze {
            dig_dead_ends(&mut grid, fixed, &gates, random);
        }
        (grid, gates)
    }
}

/// Fills thick rock with winding dead ends. The line seldom follows the rows and columns of a maze,
/// and the rock beside it would give it away.
fn dig_dead_ends(grid: &mut Grid, fixed: &KeptCells, gates: &Gates, random: &mut Random) {
    let mut is_by_gate = vec![false; grid.cell_count()];
    for at in gates.cells.iter().flatten().flat_map(|&at| grid.neighbours(at).chain([at])) {
        is_by_gate[grid.index(at)] = true;
    }
    let mut mouths = Vec::from_iter(grid.find(Tile::Floor));
    random.shuffle(&mut mouths);
    while let Some(&from) = mouths.last() {
        let is_in_rock = |&way: &Direction| {
            let Some(at) = grid.neighbour(from, way) else { return false };
            // A passage that met another at a corner would look like a gap in the wall.
            let ahead = at.beside()[way as usize];
            let mut sides = Direction::ALL.into_iter().filter(|&side| side != way);
            grid.tile(at) == Tile::Wall
                && !fixed.contains(at)
                && !is_by_gate[grid.index(at)]
                && grid.ways_from(at) == 1
                && sides.all(|side| !grid.is_open(ahead.beside()[side as usize]))
        };
        let ways = Vec::from_iter(Direction::ALL.into_iter().filter(is_in_rock));
        match ways.get(random.below(ways.len())) {
            Some(&way) => {
                grid.set(from.beside()[way as usize], Tile::Floor);
                mouths.push(from.beside()[way as usize]);
            }
            None => drop(mouths.pop()),
        }
    }
}
