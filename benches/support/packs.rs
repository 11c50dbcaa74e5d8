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
    if side == 20 {
        packs.push(pack("2x2 with a door", 300_000, |_| Grid::from_rows(&["@a", "A^"]).unwrap()));
    }
    packs
}
