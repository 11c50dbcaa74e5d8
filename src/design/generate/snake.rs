//! The longest kind of level: one corridor that fills the grid, with the keys at alternate ends.

use crate::design::winding_corridor;
use crate::maze::{Grid, Letter, Position, Tile};
use crate::random::Random;

/// How many times a stretch of corridor is rerouted, for each cell of the grid.
const REROUTES_PER_CELL: usize = 2500;
const MOST_REROUTES: usize = 1_500_000;
const LONGEST_STRETCH: usize = 11;
/// The initial chance in percent of accepting a stretch that is two cells shorter. The straight
/// rows must be broken up before the corridor can be packed more tightly.
const FIRST_SHRINK_CHANCE: usize = 40;

/// `None` if there is no room for this many keys.
pub fn snake(rows: usize, columns: usize, letters: &[Letter], random: &mut Random) -> Option<Grid> {
    let (mut grid, mut corridor) = winding_corridor(rows, columns);
    let least = 2 * letters.len() + 6;
    if corridor.len() < least {
        return None;
    }
    let reroutes = REROUTES_PER_CELL * rows * columns;
    let shrink_chance = if reroutes <= MOST_REROUTES { FIRST_SHRINK_CHANCE } else { 0 };
    for left in (0..reroutes.min(MOST_REROUTES)).rev() {
        let may_shrink = corridor.len() > least && random.percent(shrink_chance * left / reroutes);
        reroute(&mut grid, &mut corridor, if may_shrink { 2 } else { 0 }, random);
    }
    // Fill the two ends in turn, inwards: the exit behind door A, key a behind door B, and so on.
    let mut things = [Vec::new(), Vec::new()];
    let goals =
        [Tile::Exit].into_iter().chain(letters.iter().copied().map(Tile::Key)).chain([Tile::Start]);
    for (nth, goal) in goals.enumerate() {
        things[nth % 2].extend([goal].into_iter().chain(letters.get(nth).copied().map(Tile::Door)));
    }
    corridor
        .iter()
        .zip(&things[0])
        .chain(corridor.iter().rev().zip(&things[1]))
        .for_each(|(&at, &tile)| grid.set(at, tile));
    Some(grid)
}

/// Replaces a random stretch with a random walk between its ends that touches no other floor. The
/// old stretch stays if the walk fails, or is shorter by more than `loss` cells.
fn reroute(grid: &mut Grid, corridor: &mut Vec<Position>, loss: usize, random: &mut Random) {
    let first = random.below(corridor.len() - 2);
    let last = (first + random.within(2..=LONGEST_STRETCH)).min(corridor.len() - 1);
    let old = first + 1..last;
    let goal = corridor[last];
    corridor[old.clone()].iter().for_each(|&at| grid.set(at, Tile::Wall));
    let mut walk = Vec::new();
    let mut at = corridor[first];
    while walk.is_empty() || at.steps_to(goal) > 1 {
        let is_clear = |&next: &Position| {
            let is_last = next.steps_to(goal) == 1;
            grid.tile(next) == Tile::Wall && grid.ways_from(next) == 1 + usize::from(is_last)
        };
        let Some(next) = grid.neighbours(at).filter(is_clear).max_by_key(|_| random.bits()) else {
            break;
        };
        grid.set(next, Tile::Floor);
        walk.push(next);
        at = next;
    }
    let is_lone_wall = |at| grid.tile(at) == Tile::Wall && grid.ways_from(at) == 4;
    let is_by_lone_wall = |&at: &Position| grid.neighbours(at).any(is_lone_wall);
    if walk.len() + loss >= old.len() && at.steps_to(goal) == 1 && !walk.iter().any(is_by_lone_wall)
    {
        corridor.splice(old, walk);
    } else {
        walk.iter().for_each(|&at| grid.set(at, Tile::Wall));
        corridor[old].iter().for_each(|&at| grid.set(at, Tile::Floor));
    }
}
