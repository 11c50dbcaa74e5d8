use keymaze::control::Control;
use keymaze::design::Style;
use keymaze::design::generate::quick_grid;
use keymaze::explain::{Change, ChangeMap, WhatIf};
use keymaze::maze::{Exits, Grid, Tile};
use keymaze::random::Random;
use keymaze::solve::{Solver, Table};
use strum::VariantArray;

use crate::levels::random_grid;
use crate::{families, oracle};

fn assert_what_if_is_exact(solver: &mut Solver, grid: &Grid, tile: Tile, exits: Exits) {
    let control = Control::default();
    let what_if = WhatIf::new(grid, solver.best_route(grid, &control).unwrap().as_ref());
    let map = ChangeMap::new(grid, Change::Paint(tile, exits), solver, &control).unwrap();
    assert_eq!(map.before(), oracle::minutes(grid));
    for at in grid.positions() {
        let mut painted = grid.clone();
        painted.paint(at, tile, exits);
        let alone = what_if.minutes_after(solver, at, tile, exits, &control).unwrap();
        let in_map = map.minutes(at, solver, &control).unwrap();
        assert_eq!([alone, in_map], [oracle::minutes(&painted); 2], "{tile} at {at}\n{grid}");
    }
}

#[test]
fn what_if_agrees_with_brute_force() {
    let (mut random, mut solver) = (Random::new(3), Solver::default());
    let tiles: Vec<Tile> = "**..@^^aAbB".chars().map(families::tile).chain(Tile::all()).collect();
    for nth in 0..3000 {
        let grid = match nth % 100 {
            0 => families::FAMILIES[random.pick(&[4, 5, 8, 9, 10])].1(&mut random, 20),
            _ => random_grid(&mut random, 7),
        };
        let (tile, exits) = (random.pick(&tiles), random.pick(&[Exits::One, Exits::Several]));
        assert_what_if_is_exact(&mut solver, &grid, tile, exits);
    }
}

#[test]
fn what_if_is_exact_where_keys_come_in_any_order() {
    let (mut random, mut solver) = (Random::new(5), Solver::default());
    for tile in "**ABGHagh@^".repeat(3).chars().map(families::tile) {
        let mut grid = families::walls(&mut random, 8, 9, 10);
        for (cell, symbol) in "^ABCDEFG.********.".chars().enumerate() {
            grid.set(grid.position(cell), families::tile(symbol));
        }
        families::scatter(&mut random, &mut grid, "@aabbccddeefgABh");
        assert_what_if_is_exact(&mut solver, &grid, tile, Exits::Several);
    }
}

#[test]
fn what_if_is_exact_where_blocked_ways_have_detours() {
    let (mut random, mut solver) = (Random::new(6), Solver::default());
    for nth in 0..600 {
        let (rows, columns) = (random.within(3..=12), random.within(5..=14));
        let mut grid = families::walls(&mut random, rows, columns, [15, 25, 32][nth % 3]);
        let things = random.pick(&["@^", "@^aA", "@^aAAAbBB", "@^^aabAABBBC"]);
        families::scatter(&mut random, &mut grid, things);
        let tile = families::tile(random.pick(&['*', '*', 'A', 'C', 'D']));
        assert_what_if_is_exact(&mut solver, &grid, tile, Exits::Several);
    }
}

#[test]
fn what_if_is_exact_on_both_sides_of_the_limit_on_landmarks() {
    let (mut random, mut solver, control) = (Random::new(7), Solver::default(), Control::default());
    let mut with_table = 0;
    for (nth, tile) in "*.aAdD@^".repeat(12).chars().map(families::tile).enumerate() {
        let mut grid = families::walls(&mut random, 11, 11, 10);
        let doors = String::from_iter((0..53 + nth % 11).map(|_| random.pick(&['A', 'B', 'C'])));
        families::scatter(&mut random, &mut grid, &format!("@^aabbc{doors}"));
        with_table +=
            usize::from(Table::new(&grid, tile, &mut solver, &control).unwrap().is_some());
        let exits = random.pick(&[Exits::One, Exits::Several]);
        assert_what_if_is_exact(&mut solver, &grid, tile, exits);
    }
    assert!((20..70).contains(&with_table), "{with_table}");
}

#[test]
fn moving_each_thing_of_a_level_that_threads_share_agrees_with_solving_again() {
    let (mut random, mut solver, control) = (Random::new(8), Solver::default(), Control::default());
    for &style in Style::VARIANTS {
        let grid = std::iter::repeat_with(|| quick_grid(&mut random, style, 33, 35, 2));
        let grid = grid.flatten().next().unwrap();
        let moves = grid.positions().filter(|&at| grid.tile(at).is_thing()).map(Change::Move);
        let paints = [Tile::Wall, Tile::Floor].map(|tile| Change::Paint(tile, Exits::Several));
        for change in moves.chain(paints) {
            let map = ChangeMap::new(&grid, change, &mut solver, &control).unwrap();
            let found = map.minutes_in(0..grid.cell_count(), &mut solver, &control).unwrap();
            for (at, found) in grid.positions().zip(found) {
                let edited = change.is_possible(&grid, at).then(|| change.applied(&grid, at));
                let expected =
                    edited.and_then(|grid| solver.minutes(&grid, None, &control).unwrap());
                assert_eq!(found, expected, "{change:?} at {at}\n{grid}");
            }
        }
    }
}
