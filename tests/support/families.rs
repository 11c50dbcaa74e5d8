//! Families of seeded levels for the tests and the benchmarks, from easy to made to hurt.

use keymaze::control::Control;
use keymaze::design::generate::{self, GenerateOptions};
use keymaze::design::{Requirements, Style};
use keymaze::explain::Reach;
use keymaze::maze::{Direction, Grid, Position, Tile};
use keymaze::random::Random;

/// Makes a square level with this side, which must be 20 or more.
pub type MakeGrid = fn(&mut Random, usize) -> Grid;

pub const FAMILIES: [(&str, MakeGrid); 12] = [
    ("rubble", rubble),
    ("door field", door_field),
    ("hall", hall),
    ("hall, a key short", hall_a_key_short),
    ("maze", |random, side| designed(random, side, Style::Maze)),
    ("rooms", |random, side| designed(random, side, Style::Rooms)),
    ("hall, keys in triplicate", |random, side| gated(random, side, &KEYS.repeat(3))),
    ("hall, either gate", either_gate),
    ("wide corridor, to and fro", to_and_fro),
    ("dungeon", dungeon),
    ("door-lined corridor", |random, side| lined_corridor(random, side, 1)),
    ("hall, doors all over", |random, side| {
        gated(random, side, &(KEYS.to_owned() + &"ABCDEFGHIJ".repeat(7)))
    }),
];

const KEYS: &str = "abcdefghij";

pub fn tile(symbol: char) -> Tile {
    Tile::from_char(symbol).expect("a tile")
}

pub fn scatter(random: &mut Random, grid: &mut Grid, symbols: &str) {
    let mut floor: Vec<Position> = grid.find(Tile::Floor).collect();
    random.shuffle(&mut floor);
    floor.into_iter().zip(symbols.chars()).for_each(|(at, symbol)| grid.set(at, tile(symbol)));
}

pub fn walls(random: &mut Random, rows: usize, columns: usize, percent: usize) -> Grid {
    Grid::from_fn(rows, columns, |_| if random.percent(percent) { Tile::Wall } else { Tile::Floor })
}

fn write(grid: &mut Grid, row: usize, symbols: &str) {
    symbols
        .chars()
        .enumerate()
        .for_each(|(column, symbol)| grid.set(Position::new(row, column), tile(symbol)));
}

fn corner_to_corner(random: &mut Random, side: usize, percent: usize, things: &str) -> Grid {
    let mut grid = walls(random, side, side, percent);
    grid.set(Position::new(1, 1), Tile::Start);
    grid.set(Position::new(side - 2, side - 2), Tile::Exit);
    scatter(random, &mut grid, things);
    grid
}

fn rubble(random: &mut Random, side: usize) -> Grid {
    corner_to_corner(random, side, 25, "abcdefghijABCDEFGHIJABCDEFGHIJ")
}

fn door_field(random: &mut Random, side: usize) -> Grid {
    corner_to_corner(random, side, 8, &(KEYS.repeat(2) + &"ABCDEFGHIJ".repeat(side * side / 36)))
}

fn gated(random: &mut Random, side: usize, keys: &str) -> Grid {
    let mut grid = walls(random, side, side, 10);
    write(&mut grid, 0, "^ABCDEFGHIJ..");
    write(&mut grid, 1, "***********..");
    scatter(random, &mut grid, &format!("@{keys}"));
    grid
}

pub fn hall(random: &mut Random, side: usize) -> Grid {
    gated(random, side, KEYS)
}

fn hall_a_key_short(random: &mut Random, side: usize) -> Grid {
    gated(random, side, &KEYS[1..])
}

/// No single key is needed, so no tour bounds the search.
pub fn either_gate(random: &mut Random, side: usize) -> Grid {
    let mut grid = walls(random, side, side, 10);
    for (row, symbols) in
        [(0, "^ABCDE.."), (1, "******.."), (side - 2, "******.."), (side - 1, "^FGHIJ..")]
    {
        write(&mut grid, row, symbols);
    }
    scatter(random, &mut grid, &format!("@{KEYS}"));
    grid
}

fn designed(random: &mut Random, side: usize, style: Style) -> Grid {
    let request = GenerateOptions {
        rows: side,
        columns: side,
        seed: random.bits(),
        style,
        requirements: Requirements { keys: Some(10), ..Default::default() },
        ..GenerateOptions::default()
    };
    generate::designed_levels(&request, &Control::default()).expect("ten keys fit")[0]
        .grid()
        .clone()
}

/// A winding corridor two cells wide, with each key at the other end from the last: there is
/// nothing to prune, and little to do in parallel.
fn to_and_fro(random: &mut Random, side: usize) -> Grid {
    let lanes = (side + 1) / 3;
    let mut grid = Grid::from_fn(3 * lanes - 1, side, |at| {
        let is_turn = if at.row() % 6 == 2 { at.column() >= side - 2 } else { at.column() < 2 };
        if at.row() % 3 == 2 && !is_turn { Tile::Wall } else { Tile::Floor }
    });
    let far_column = |column| if lanes.is_multiple_of(2) { column } else { side - 1 - column };
    let goals = "abcdefghij^".chars().zip(".ABCDEFGHIJ".chars());
    for (nth, (goal, door)) in goals.enumerate() {
        for (column, symbol) in [(10 - nth, goal), (11 - nth, door)] {
            let (row, column) =
                if nth % 2 == 0 { (0, column) } else { (3 * lanes - 3, far_column(column)) };
            (row..row + 2).for_each(|row| grid.set(Position::new(row, column), tile(symbol)));
        }
    }
    grid.set(Position::new(3 * (lanes / 2), random.within(2..=side - 3)), Tile::Start);
    grid
}

/// A maze with a few loops and keys all along its corridors, each in reach before its door.
fn dungeon(random: &mut Random, side: usize) -> Grid {
    let mut grid = Grid::filled(side, side, Tile::Wall);
    let (mut trail, mut longest) = (vec![Position::new(0, 0)], Vec::new());
    grid.set(trail[0], Tile::Start);
    while let Some(&at) = trail.last() {
        let two_steps =
            |way| grid.neighbour(at, way).and_then(|next| Some([next, grid.neighbour(next, way)?]));
        let ways = Direction::ALL.into_iter().filter_map(two_steps);
        let fresh: Vec<_> = ways.filter(|&[_, far]| grid.tile(far) == Tile::Wall).collect();
        if fresh.is_empty() {
            if trail.len() > longest.len() {
                longest.clone_from(&trail);
            }
            trail.truncate(trail.len().saturating_sub(2));
        } else {
            trail.extend(random.pick(&fresh).map(|cell| {
                grid.set(cell, Tile::Floor);
                cell
            }));
        }
    }
    grid.set(longest[longest.len() - 1], Tile::Exit);
    for (nth, door) in KEYS.to_uppercase().chars().enumerate() {
        grid.set(longest[longest.len() * (nth + 5) / 15], tile(door));
    }
    for key in KEYS.chars() {
        let reach = Reach::of(&grid);
        let places: Vec<_> =
            grid.find(Tile::Floor).filter(|&at| reach.reaches(&grid, at)).collect();
        grid.set(random.pick(&places), tile(key));
    }
    let walls: Vec<_> = grid.find(Tile::Wall).collect();
    (0..side / 6).for_each(|_| grid.set(random.pick(&walls), Tile::Floor));
    grid
}

/// One winding corridor full of doors. The keys lie about the start, and each end wants its own five.
pub fn lined_corridor(random: &mut Random, side: usize, width: usize) -> Grid {
    let lanes = (side + 1) / (width + 1);
    let mut grid = Grid::from_fn(lanes * (width + 1) - 1, side, |at| {
        let from_turn = if (at.row() / (width + 1)).is_multiple_of(2) {
            side - 1 - at.column()
        } else {
            at.column()
        };
        if at.row() % (width + 1) < width || from_turn < width { Tile::Floor } else { Tile::Wall }
    });
    let mut put = |step: usize, symbol: u8| {
        let (lane, along) = (step / side, step % side);
        let column = if lane % 2 == 0 { along } else { side - 1 - along };
        (0..width).for_each(|row| {
            grid.set(Position::new(lane * (width + 1) + row, column), tile(symbol.into()))
        });
    };
    let (length, middle) = (lanes * side, lanes * side / 2 + side / 3);
    for step in (0..length).filter(|step| step.abs_diff(middle) > 5) {
        if random.percent(40) {
            put(step, if step < middle { b'A' } else { b'F' } + random.below(5) as u8);
        }
    }
    (middle - 5..).zip(*b"acegi@jhfdb").for_each(|(step, symbol)| put(step, symbol));
    [0, length - 1].into_iter().for_each(|step| put(step, b'^'));
    grid
}
