//! Places the start, the exit, keys and doors so that every key is needed, with no search.
//!
//! It works backwards from the exit. Each door closes the only way to something that is already
//! required, so it must be opened. Its key goes in front of all the doors so far, so it can be
//! reached. This takes a few passes over the cells for each letter.

use crate::maze::{CellFlood, Grid, Letter, Position, Tile};
use crate::random::Random;

/// The chance in percent that a letter gets a second door, further along the same way.
const SECOND_DOOR_CHANCE: usize = 30;
/// A key in a dead end is as good as one that is this many steps further from its door's way.
const WORTH_OF_DEAD_END: usize = 12;

/// The floor as a tree of shortest ways. Cells are numbered from the start, parents first.
struct Tree {
    cells: Vec<Position>,
    parents: Vec<usize>,
    /// Whether a door on the cell would be the only way to the cells below it.
    is_doorway: Vec<bool>,
    /// The corner of a room counts too.
    is_dead_end: Vec<bool>,
}

/// The grid has only walls and floor, all of it joined. It stops at the first letter for which there
/// is no room, and returns how many it has placed. Unless `may_crowd`, no two things touch.
pub fn place_locks(
    grid: &mut Grid,
    letters: &[Letter],
    may_crowd: bool,
    random: &mut Random,
) -> usize {
    let floor = grid.count(Tile::Floor);
    let Some(start) = grid.find(Tile::Floor).nth(random.below(floor)).filter(|_| floor > 1) else {
        return 0;
    };
    let tree = Tree::new(grid, start, random);
    let mut goal = tree.cells.len() - 1;
    grid.set(start, Tile::Start);
    grid.set(tree.cells[goal], Tile::Exit);
    let is_free = |grid: &Grid, cell: usize| {
        let at = tree.cells[cell];
        grid.tile(at) == Tile::Floor
            && (may_crowd || at.beside().iter().all(|&next| !grid.tile(next).is_thing()))
    };
    let mut is_required = vec![false; tree.cells.len()];
    // The cells that are in front of all the doors so far, parents first.
    let mut in_front = Vec::from_iter(0..tree.cells.len());
    for (placed, &letter) in letters.iter().enumerate() {
        tree.way_back(goal).for_each(|cell| is_required[cell] = true);
        let sizes = tree.sizes(&in_front);
        let share = sizes[0] / (letters.len() - placed + 1);
        let is_doorway =
            |&cell: &usize| is_required[cell] && tree.is_doorway[cell] && is_free(grid, cell);
        let mut doorways = Vec::from_iter(in_front.iter().copied().filter(is_doorway));
        // A door that closes off too much leaves no room for the later keys.
        let off_share = |&&cell: &&usize| {
            sizes[cell].abs_diff(share)
                + sizes[cell].saturating_sub(share)
                + random.below(share / 2 + 1)
        };
        let Some(&door) = doorways.iter().min_by_key(off_share) else { return placed };
        let detours = tree.detours(door);
        in_front.retain(|&cell| detours[cell].is_some());
        let worth = |cell: usize| {
            let detour = detours[cell].filter(|&detour| detour > usize::from(!may_crowd))?;
            let worth = detour + WORTH_OF_DEAD_END * usize::from(tree.is_dead_end[cell]);
            Some((!is_required[cell], worth + random.below(8), cell))
        };
        let places = in_front.iter().copied().filter(|&cell| tree.is_dead_end[cell] || may_crowd);
        let best = places.filter(|&cell| is_free(grid, cell)).filter_map(worth).max();
        let Some((.., key)) = best else { return placed };
        grid.set(tree.cells[door], Tile::Door(letter));
        grid.set(tree.cells[key], Tile::Key(letter));
        doorways.retain(|&cell| detours[cell].is_none() && is_free(grid, cell));
        if let Some(&second) = doorways.last().filter(|_| random.percent(SECOND_DOOR_CHANCE)) {
            grid.set(tree.cells[second], Tile::Door(letter));
        }
        goal = key;
    }
    letters.len()
}

impl Tree {
    fn new(grid: &Grid, start: Position, random: &mut Random) -> Self {
        let mut flood = CellFlood::new(grid);
        flood.spread([start], |_, next| grid.is_open(next));
        let (cells, parents) = (flood.cells().to_vec(), flood.parents().to_vec());
        // Each step that is not in the tree closes a loop, and marks its two ends with one random
        // number. The marks below a cell cancel out unless a loop leads round that cell.
        let mut marks = vec![0; cells.len()];
        let mut is_dead_end = vec![true; cells.len()];
        let mut is_doorway = Vec::new();
        for (cell, &at) in cells.iter().enumerate() {
            let beside = at.beside();
            for other in
                beside.iter().filter(|&&it| grid.is_open(it)).filter_map(|&it| flood.number(it))
            {
                if other > cell && parents[other] != cell {
                    let mark = random.bits();
                    marks[cell] ^= mark;
                    marks[other] ^= mark;
                }
            }
            let [up, down, left, right] = [0, 1, 2, 3].map(|side| grid.is_open(beside[side]));
            is_doorway.push(up == down && left == right && up != left);
            is_dead_end[cell] = !(up && down || left && right);
            is_dead_end[parents[cell]] = false;
        }
        for cell in (1..cells.len()).rev() {
            is_doorway[cell] &= marks[cell] == 0;
            marks[parents[cell]] ^= marks[cell];
        }
        Self { cells, parents, is_doorway, is_dead_end }
    }

    fn way_back(&self, cell: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(cell), |&cell| (cell > 0).then(|| self.parents[cell]))
    }

    /// For each cell, the room that `cells` offer at it or below it. A dead end counts for more.
    fn sizes(&self, cells: &[usize]) -> Vec<usize> {
        let mut sizes = Vec::from_iter(
            self.is_dead_end.iter().map(|&it| 1 + WORTH_OF_DEAD_END * usize::from(it)),
        );
        cells[1..].iter().rev().for_each(|&cell| sizes[self.parents[cell]] += sizes[cell]);
        sizes
    }

    /// Each cell's distance from the way to a door, or `None` for the door and what is behind it.
    fn detours(&self, door: usize) -> Vec<Option<usize>> {
        let mut detours = vec![None; self.cells.len()];
        self.way_back(door).skip(1).for_each(|cell| detours[cell] = Some(0));
        for cell in (1..self.cells.len()).filter(|&cell| cell != door) {
            detours[cell] = detours[cell].or(detours[self.parents[cell]].map(|detour| detour + 1));
        }
        detours
    }
}
