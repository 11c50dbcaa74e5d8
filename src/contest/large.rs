//! Levels that test the size of a program's arrays, or its speed.

use crate::design::winding_corridor;
use crate::maze::{Grid, KeySet, Letter, Position, Tile};
use crate::random::Random;

/// Puts each tile on a random floor cell, until no floor is left.
pub fn scatter(random: &mut Random, grid: &mut Grid, tiles: impl IntoIterator<Item = Tile>) {
    let mut floor: Vec<Position> = grid.find(Tile::Floor).collect();
    random.shuffle(&mut floor);
    floor.into_iter().zip(tiles).for_each(|(at, tile)| grid.set(at, tile));
}

/// Only floor, with the start and the exit in opposite corners.
pub fn empty_hall(side: usize) -> Grid {
    Grid::filled(side, side, Tile::Floor).with_edits(&[
        (Position::new(0, 0), Tile::Start),
        (Position::new(side - 1, side - 1), Tile::Exit),
    ])
}

/// An [`empty_hall`] with random walls, keys and doors, but a clear way along the edge.
pub fn full_size(random: &mut Random, side: usize, letters: KeySet) -> Grid {
    let mut inside = Grid::from_fn(side - 2, side - 2, |_| {
        if random.percent(25) { Tile::Wall } else { Tile::Floor }
    });
    scatter(
        random,
        &mut inside,
        letters.iter().flat_map(|letter| [Tile::Key(letter), Tile::Door(letter)]),
    );
    let mut grid = empty_hall(side);
    grid.stamp(&inside, (1, 1));
    grid
}

/// One winding corridor, with the keys at alternate ends.
pub fn long_route(random: &mut Random, side: usize, keys: usize) -> Grid {
    let (mut grid, corridor) = winding_corridor(side, side);
    grid.set(corridor[corridor.len() / 2 + random.below(side)], Tile::Start);
    let goals = Letter::all().take(keys).map(Tile::Key).chain([Tile::Exit]);
    for (nth, goal) in goals.enumerate() {
        let from_end =
            |cells: usize| corridor[if nth % 2 == 0 { cells } else { corridor.len() - 1 - cells }];
        grid.set(from_end(keys - nth), goal);
        if nth > 0 {
            grid.set(from_end(keys - nth + 1), Tile::Door(Letter::nth(nth - 1)));
        }
    }
    grid
}

/// An open hall with `keys` keys, and all their doors in front of the exit.
pub fn crowded(random: &mut Random, side: usize, keys: usize) -> Grid {
    let mut grid = Grid::filled(side, side, Tile::Floor);
    add_locked_exit(&mut grid, keys);
    scatter(random, &mut grid, Letter::all().take(keys).map(Tile::Key).chain([Tile::Start]));
    grid
}

/// Puts an exit in the bottom left corner, at the end of a passage with `doors` doors.
pub fn add_locked_exit(grid: &mut Grid, doors: usize) {
    let tiles = [Tile::Exit].into_iter().chain(Letter::all().take(doors).map(Tile::Door));
    for (column, tile) in tiles.enumerate() {
        grid.set(Position::new(grid.rows() - 2, column), Tile::Wall);
        grid.set(Position::new(grid.rows() - 1, column), tile);
    }
}

/// A row of `keys` keys, and then a row of their doors.
pub fn all_keys(keys: usize) -> Grid {
    Grid::from_fn(3, keys + 1, |at| match (at.row, at.column) {
        (0, 0) => Tile::Start,
        (0, column) => Tile::Key(Letter::nth(column - 1)),
        (1, column) => {
            if column == keys {
                Tile::Floor
            } else {
                Tile::Wall
            }
        }
        (_, 0) => Tile::Exit,
        (_, column) => Tile::Door(Letter::nth(keys - column)),
    })
}
