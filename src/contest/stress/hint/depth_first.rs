//! Recognises a depth-first search that enters a state again whenever it gets there sooner.
//!
//! Its answers are right, so only its time shows it. A breadth-first search is quick if the exit is
//! next to the start, or else takes a time that grows with the states. This search is slow even
//! then, but only in an open room, where a state is reached by routes of many lengths.

use crate::contest::program::{Ending, TestingError};
use crate::contest::tester::Tester;
use crate::contest::traps::Limits;
use crate::design::winding_corridor;
use crate::maze::{Grid, Letter, Level, Position, Tile, Transform};

/// It must not cut the search short.
const AMPLE_DEADLINE: u32 = 1_000_000;

pub fn is_shown(tester: Tester<'_>) -> Result<bool, TestingError> {
    let Limits { side, letters, .. } = Limits::of(tester.dialect);
    let run = |grid| tester.on(&[Level::from_grid("", AMPLE_DEADLINE, grid)]);
    for keys in 0..letters {
        // A search that happens to try the exit first may stop early, so both sides are tried.
        let room = open_room(side, keys);
        for room in [room.transformed(Transform::FlipLeftRight), room] {
            let test_run = run(room)?;
            if test_run.run.ending == Ending::TimedOut {
                // A corridor has over half the cells, so with one more key it has more states.
                return Ok(run(corridor(side, keys + 1))?.is_right());
            } else if !test_run.is_right() {
                return Ok(false);
            }
        }
    }
    Ok(false)
}

/// The exit is in a corner, and can be entered only from the start.
fn open_room(side: usize, keys: usize) -> Grid {
    let mut grid = Grid::filled(side, side, Tile::Floor);
    for (row, column, tile) in [(0, 0, Tile::Exit), (0, 1, Tile::Start), (1, 0, Tile::Wall)] {
        grid.set(Position::new(row, column), tile);
    }
    for letter in Letter::all().take(keys) {
        grid.set(Position::new(side / 2, 2 * letter.index() + 1), Tile::Key(letter));
    }
    grid
}

/// The keys are in dead ends near the start, and the exit is at the far end of one long corridor.
fn corridor(side: usize, keys: usize) -> Grid {
    let (below, cells) = winding_corridor(side - 1, side);
    let mut grid = Grid::filled(side, side, Tile::Wall);
    grid.stamp(&below, (1, 0));
    let moved = |at: Position| Position::new(at.row + 1, at.column);
    grid.set(moved(cells[0]), Tile::Start);
    grid.set(moved(cells[cells.len() - 1]), Tile::Exit);
    for letter in Letter::all().take(keys) {
        grid.set(Position::new(0, 2 * letter.index()), Tile::Key(letter));
    }
    grid
}
