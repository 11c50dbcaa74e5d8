//! Judge-legal levels aimed at the classic mistakes.

use crate::cancel::to_the_end;
use crate::maze::{Deadline, Grid, JUDGE_MAX_DEADLINE, Letter, Level, Position, Tile, Transform};
use crate::random::Random;
use crate::solve::Solver;

const FULL_SIDE: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trap {
    /// `t` equals the minutes.
    ExactDeadline,
    /// One key opens two doors.
    KeyUsedTwice,
    /// A key is met a second time.
    KeyMetTwice,
    /// The route comes back over its own cells with a new key.
    Revisit,
    /// The route crosses the start.
    ThroughStart,
    /// Key j is needed.
    LastKey,
    /// A door has no key.
    MissingKey,
    /// The way round a door beats fetching its key.
    BetterAround,
    /// Anything, in 30 cells or fewer.
    Jumble,
    AllTenKeys,
    /// 20x20, with the exit in the last row and column.
    FullSize,
    /// Hundreds of minutes, up to thousands.
    LongRoute,
    /// Nearly all of the 409,600 states can be reached.
    Crowded,
}

impl Trap {
    /// These have 30 cells or fewer.
    pub const SMALL: [Self; 9] = [
        Self::ExactDeadline,
        Self::KeyUsedTwice,
        Self::KeyMetTwice,
        Self::Revisit,
        Self::ThroughStart,
        Self::LastKey,
        Self::MissingKey,
        Self::BetterAround,
        Self::Jumble,
    ];
    pub const LARGE: [Self; 4] = [Self::AllTenKeys, Self::FullSize, Self::LongRoute, Self::Crowded];

    pub fn level(self, random: &mut Random, solver: &mut Solver) -> Level {
        let grid = self.grid(random);
        if self == Self::Jumble {
            return with_deadline_near(random, solver, grid);
        }
        // The other traps spring only when a wrong route changes the answer, so they leave time.
        let minutes = to_the_end(|cancel| solver.minutes(&grid, None, cancel)).unwrap_or(999);
        let tightest = Deadline::tightest_for(minutes).get();
        let deadline = match self {
            Self::ExactDeadline => minutes,
            _ => random.pick(&[tightest, tightest, 2 * minutes + 10, JUDGE_MAX_DEADLINE]),
        };
        Level::from_grid("", deadline, grid)
    }

    fn grid(self, random: &mut Random) -> Grid {
        let sketches: &[&[&str]] = match self {
            Self::ExactDeadline => &[&["@.*", "*.^"], &["@A^", "a**"], &["@..", "**.", "^.."]],
            Self::KeyUsedTwice => &[&["@aAA^", "*****"], &["@aA", "**.", "^A."]],
            Self::KeyMetTwice => &[&["@aaA^", "*****"], &["ba@AB^", "******"]],
            Self::Revisit => &[&["@.A^", "*a**"], &["@..a", "*A**", "*^**"]],
            Self::ThroughStart => &[&["a@A^", "****"], &["a.@", "**A", "^.."]],
            Self::LastKey => &[&["@jJ^", "****"], &["j.@J^", "*****"]],
            Self::MissingKey => &[&["@bA^", "****"], &["@Aa^", "****"]],
            Self::BetterAround => &[&["a..@A^", "***..."]],
            Self::AllTenKeys => &[&["@abcdefghij", "**********.", "^JIHGFEDCBA"]],
            Self::Jumble => {
                let rows = random.within(2..=6);
                let columns = random.within(2..=30 / rows);
                return jumble(random, rows, columns);
            }
            Self::FullSize => return full_size(random),
            Self::LongRoute => return long_route(random),
            Self::Crowded => return crowded(random),
        };
        let mut grid = Grid::from_rows(random.pick(sketches)).expect("the sketches are valid");
        // A margin of wall and a new look keep repeats apart.
        let (rows, columns) = (grid.rows() + random.below(2), grid.columns() + random.below(2));
        grid = Grid::from_fn(rows, columns, |at| grid.tile(at));
        for transform in [Transform::Clockwise, Transform::FlipLeftRight, Transform::FlipUpDown] {
            if random.percent(50) {
                grid = grid.transformed(transform);
            }
        }
        if self == Self::LastKey {
            return grid;
        }
        grid.with_letters_swapped(Letter::nth(0), Letter::nth(random.below(Letter::COUNT)))
    }
}

/// With `t` at, just around or far from the least minutes.
pub fn with_deadline_near(random: &mut Random, solver: &mut Solver, grid: Grid) -> Level {
    let minutes = to_the_end(|cancel| solver.minutes(&grid, None, cancel)).unwrap_or(50);
    let slack = random.within(2..=40) as u32;
    let (tightest, loose) = (Deadline::tightest_for(minutes).get(), minutes + slack);
    let choices = [minutes / 2, minutes, tightest, tightest, loose, loose, 1_000_000_000];
    Level::from_grid("", random.pick(&choices), grid)
}

/// Puts each tile on a random floor cell, while there is one.
fn scatter(random: &mut Random, grid: &mut Grid, tiles: impl IntoIterator<Item = Tile>) {
    let mut floor: Vec<Position> = grid.find(Tile::Floor).collect();
    random.shuffle(&mut floor);
    floor.into_iter().zip(tiles).for_each(|(at, tile)| grid.set(at, tile));
}

pub fn jumble(random: &mut Random, rows: usize, columns: usize) -> Grid {
    let mut grid = Grid::filled(rows, columns, Tile::Floor);
    scatter(random, &mut grid, [Tile::Start, Tile::Exit]);
    let letters = [(); 3].map(|()| Letter::nth(random.below(Letter::COUNT)));
    let tile = |random: &mut Random| match random.below(8) {
        0..3 => Tile::Wall,
        3..5 => Tile::Key(random.pick(&letters)),
        _ => Tile::Door(random.pick(&letters)),
    };
    let tiles: Vec<Tile> =
        (0..rows * columns * random.within(3..=6) / 10).map(|_| tile(random)).collect();
    scatter(random, &mut grid, tiles);
    grid
}

/// Takes a key away, or bricks up a door or the exit.
pub fn spoil(random: &mut Random, grid: &mut Grid) {
    let letters: Vec<Letter> = grid.letters().1.iter().collect();
    if letters.is_empty() {
        let around: Vec<Position> =
            grid.find(Tile::Exit).flat_map(|exit| grid.neighbours(exit)).collect();
        for at in around {
            if grid.tile(at) != Tile::Start {
                grid.set(at, Tile::Wall);
            }
        }
    } else if random.percent(60) {
        grid.replace_all(Tile::Key(random.pick(&letters)), Tile::Floor);
    } else {
        grid.replace_all(Tile::Door(random.pick(&letters)), Tile::Wall);
    }
}

fn full_size(random: &mut Random) -> Grid {
    let mut grid = Grid::filled(FULL_SIDE, FULL_SIDE, Tile::Floor);
    let area = grid.area();
    for at in area.positions().filter(|&at| !area.is_on_edge(at)) {
        if random.percent(25) {
            grid.set(at, Tile::Wall);
        }
    }
    grid.set(Position::new(0, 0), Tile::Start);
    grid.set(Position::new(FULL_SIDE - 1, FULL_SIDE - 1), Tile::Exit);
    scatter(
        random,
        &mut grid,
        Letter::all().take(3).flat_map(|letter| [Tile::Key(letter), Tile::Door(letter)]),
    );
    grid
}

/// One winding corridor, with each key at the other end from the last.
fn long_route(random: &mut Random) -> Grid {
    let mut corridor = Vec::new();
    for row in (0..FULL_SIDE).step_by(2) {
        let column = |step| if row % 4 == 0 { step } else { FULL_SIDE - 1 - step };
        corridor.extend((0..FULL_SIDE).map(|step| Position::new(row, column(step))));
        corridor.push(Position::new(row + 1, column(FULL_SIDE - 1)));
    }
    let mut grid = Grid::filled(FULL_SIDE, FULL_SIDE, Tile::Wall);
    corridor.iter().for_each(|&at| grid.set(at, Tile::Floor));
    grid.set(corridor[random.within(90..=120)], Tile::Start);
    let keys = random.pick(&[2, 4, 10, 10]);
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

/// An open hall with all ten keys, and all ten doors before the exit.
fn crowded(random: &mut Random) -> Grid {
    let mut grid = Grid::filled(FULL_SIDE, FULL_SIDE, Tile::Floor);
    for (column, tile) in [Tile::Exit].into_iter().chain(Letter::all().map(Tile::Door)).enumerate()
    {
        grid.set(Position::new(FULL_SIDE - 2, column), Tile::Wall);
        grid.set(Position::new(FULL_SIDE - 1, column), tile);
    }
    scatter(random, &mut grid, Letter::all().map(Tile::Key).chain([Tile::Start]));
    grid
}
