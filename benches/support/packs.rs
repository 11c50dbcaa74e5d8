//! The levels that are measured.

use keymaze::Level;
use keymaze::maze::{Grid, Position, Tile, Transform};
use keymaze::random::Random;

use crate::families::{self, FAMILIES, scatter, tile, walls};

pub type Pack = (String, Vec<Level>);

/// The families whose geometric mean is quoted.
const CLASSIC: [&str; 5] = ["rubble", "door field", "hall", "hall, a key short", "dungeon"];

/// Frozen levels of the generator, each in all eight orientations.
pub fn designed(side: usize) -> Vec<Pack> {
    let key_counts: &[usize] = if side == 20 { &[4, 10] } else { &[10] };
    let pack = |style: &str, keys: usize| {
        let path =
            format!("{}/benches/levels/{style}-{side}-{keys}.txt", env!("CARGO_MANIFEST_DIR"));
        let mut levels = keymaze::read(&std::fs::read(path).unwrap()).unwrap().into_levels();
        for way in [Transform::FlipLeftRight, Transform::FlipUpDown, Transform::Clockwise] {
            let turned: Vec<_> =
                levels.iter().map(|level| level.with_grid(level.grid().transformed(way))).collect();
            levels.extend(turned);
        }
        (format!("{style}, {keys} keys"), levels)
    };
    ["maze", "rooms", "caves"]
        .iter()
        .flat_map(|style| key_counts.iter().map(|&keys| pack(style, keys)))
        .collect()
}

fn pack(name: &str, count: usize, mut make: impl FnMut(&mut Random) -> Grid) -> Pack {
    let mut random = Random::new(1);
    (name.into(), (0..count).map(|_| Level::from_grid("", 1_000_000, make(&mut random))).collect())
}

pub fn classic(side: usize) -> Vec<Pack> {
    let chosen = FAMILIES.into_iter().filter(|(name, _)| CLASSIC.contains(name));
    chosen
        .map(|(name, make)| {
            pack(name, if side == 20 { 1000 } else { 2 }, |random| make(random, side))
        })
        .collect()
}

/// Made to be hard for the solver, or so easy that only its overheads count.
pub fn hostile(side: usize) -> Vec<Pack> {
    let (many, few) = if side == 20 { (3000, 100) } else { (20, 1) };
    let others = FAMILIES
        .into_iter()
        .filter(|(name, _)| !CLASSIC.contains(name) && !["maze", "rooms"].contains(name));
    let count = |name: &str| if name.starts_with("hall") { few } else { many };
    let mut packs: Vec<Pack> =
        others.map(|(name, make)| pack(name, count(name), |random| make(random, side))).collect();
    let with_exit_beside_start = |random: &mut Random, doors: usize| {
        let mut grid = walls(random, side, side, 10);
        grid.set(Position::new(side / 2, side / 2), Tile::Start);
        grid.set(Position::new(side / 2, side / 2 + 1), Tile::Exit);
        scatter(random, &mut grid, &("abcdefghij".to_owned() + &"ABCDEFGHIJ".repeat(doors)));
        grid
    };
    packs.extend([
        pack("door-lined corridor, wide", many, |random| families::lined_corridor(random, side, 2)),
        pack("exit beside the start", many, |random| with_exit_beside_start(random, 1)),
        pack("the same, among doors", many, |random| {
            with_exit_beside_start(random, side * side / 30)
        }),
        pack("one key in many copies", many, |random| {
            let mut grid = walls(random, side, side, 10);
            for (row, column, symbol) in [(0, 0, '^'), (0, 1, 'A'), (1, 0, 'A')] {
                grid.set(Position::new(row, column), tile(symbol));
            }
            scatter(random, &mut grid, &format!("@{}", "aaaaA".repeat(10)));
            grid
        }),
    ]);
    packs
}

/// With next to nothing to search, or only one way to go.
pub fn trivial() -> Vec<Pack> {
    let strewn = |random: &mut Random, side: usize, things: &str| {
        let mut grid = Grid::filled(side, side, Tile::Floor);
        scatter(random, &mut grid, things);
        grid
    };
    let room_among_doors = |random: &mut Random, side: usize, things: &str| {
        let (room, first) = (strewn(random, 5, things), (side - 5) / 2);
        Grid::from_fn(side, side, |at| {
            let inside = [at.row(), at.column()].map(|line| line.wrapping_sub(first));
            match inside {
                [row @ 0..5, column @ 0..5] => room.tile(Position::new(row, column)),
                _ => tile(char::from(b'A' + random.below(10) as u8)),
            }
        })
    };
    let chain = "aAbBcCdDeEfFgGhHiIjJ";
    vec![
        pack("2x2 with a door", 300_000, |_| Grid::from_rows(&["@a", "A^"]).unwrap()),
        pack("4x4, six keys", 50_000, |random| strewn(random, 4, "@^abcdefABCDEF")),
        pack("33x33, empty", 3000, |random| strewn(random, 33, "@^")),
        pack("8x8, room among doors", 30_000, |random| room_among_doors(random, 8, "@^abc")),
        pack("256x256, room among doors", 30, |random| {
            room_among_doors(random, 256, "@^abcdefghij")
        }),
        pack("40x1, empty", 30_000, |random| corridor(random, 40, 1, "")),
        pack("1x22, key, door, key, door", 50_000, |random| corridor(random, 1, 22, chain)),
        pack("47x47, the same, winding", 1000, |random| corridor(random, 47, 47, chain)),
    ]
}

/// One way from the start to the exit, with these things along it in order.
fn corridor(random: &mut Random, rows: usize, columns: usize, things: &str) -> Grid {
    let mut way = Vec::new();
    for row in 0..rows {
        let mut line = Vec::from_iter((0..columns).map(|column| Position::new(row, column)));
        if matches!(row % 4, 1 | 2) {
            line.reverse();
        }
        way.extend(line.into_iter().take(if row % 2 == 0 { columns } else { 1 }));
    }
    let mut places = Vec::from_iter(1..way.len() - 1);
    random.shuffle(&mut places);
    places.truncate(things.len());
    places.extend([0, way.len() - 1]);
    places.sort_unstable();
    let mut grid = Grid::filled(rows, columns, Tile::Wall);
    way.iter().for_each(|&at| grid.set(at, Tile::Floor));
    for (place, symbol) in places.into_iter().zip(format!("@{things}^").chars()) {
        grid.set(way[place], tile(symbol));
    }
    grid
}
