//! The path from the start that meets the fewest obstacles.
//!
//! Dijkstra's search over cells, by obstacles met and then by steps. Keys play no part.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::maze::{Grid, KeySet, Position, Tile};

pub enum Ground {
    Clear,
    Obstacle,
    Impassable,
}

/// The obstacles, in order, on the best path to a `target` tile; `None` if there is no path.
pub fn on_best_path(
    grid: &Grid,
    target: Tile,
    ground: impl Fn(Tile) -> Ground,
) -> Option<Vec<Position>> {
    let start = grid.index(grid.start()?);
    let mut came_from = vec![usize::MAX; grid.cell_count()];
    came_from[start] = start;
    let mut queue = BinaryHeap::from([Reverse((0u32, 0u32, start))]);
    // The cost is for entering a cell, so the first way found into it is the best.
    while let Some(Reverse((obstacles, steps, cell))) = queue.pop() {
        let at = grid.position(cell);
        if grid.tile(at) == target {
            let back =
                std::iter::successors(Some(cell), |&cell| (cell != start).then(|| came_from[cell]));
            let mut met: Vec<Position> = back
                .map(|cell| grid.position(cell))
                .filter(|&at| matches!(ground(grid.tile(at)), Ground::Obstacle))
                .collect();
            met.reverse();
            return Some(met);
        }
        for next in grid.neighbours(at) {
            let added = match ground(grid.tile(next)) {
                Ground::Clear => 0,
                Ground::Obstacle => 1,
                Ground::Impassable => continue,
            };
            let next = grid.index(next);
            if came_from[next] == usize::MAX {
                came_from[next] = cell;
                queue.push(Reverse((obstacles + added, steps + 1, next)));
            }
        }
    }
    None
}

/// The fewest walls between the start and an exit, with every door open.
pub fn fewest_walls(grid: &Grid) -> Vec<Position> {
    fewest_walls_to(grid, Tile::Exit)
}

/// The fewest walls between the start and such a tile, with every door open.
pub fn fewest_walls_to(grid: &Grid, target: Tile) -> Vec<Position> {
    let ground = |tile| match tile {
        Tile::Wall => Ground::Obstacle,
        Tile::Exit if target != Tile::Exit => Ground::Impassable,
        _ => Ground::Clear,
    };
    on_best_path(grid, target, ground).unwrap_or_default()
}

/// The fewest walls, and doors not opened by `held`, between the start and an exit.
pub fn fewest_walls_and_doors(grid: &Grid, held: KeySet) -> Vec<Position> {
    let ground = |tile: Tile| if tile.admits(held) { Ground::Clear } else { Ground::Obstacle };
    on_best_path(grid, Tile::Exit, ground).unwrap_or_default()
}
