//! Slow and plain definitions of what the product measures and says, on top of the oracle.

use std::collections::{HashMap, HashSet};

use keymaze::maze::{Grid, KeySet, Walker, step};
use keymaze::{Direction, Letter, Position, Tile};

use crate::oracle;

pub const PUZZLE: &str = "*************** *...*.....*.d.* *...*.***.*.*.* *.....*a*.A.*.* \
    *.***.*C*.***.* *.*...*...*...* *.*.***.***.*** *c*....@..E...* *.*****.***.*.* *.....*...*.*.* \
    *****.***.*D*B* *...*.....*.*.* *.*.*.*****.*.* *e*.....D..b*^* ***************";

pub fn letters(text: &str) -> Vec<Letter> {
    text.chars().map(|symbol| Letter::from_char(symbol).unwrap()).collect()
}

pub fn without(grid: &Grid, tile: Tile) -> Grid {
    grid.with_all_replaced(tile, Tile::Floor)
}

/// With the doors of `shut` made wall and all others floor.
pub fn barred(grid: &Grid, shut: KeySet) -> Grid {
    Grid::from_fn(grid.rows(), grid.columns(), |at| match grid.tile(at) {
        Tile::Door(letter) if shut.contains(letter) => Tile::Wall,
        Tile::Door(_) => Tile::Floor,
        tile => tile,
    })
}

pub fn reached(grid: &Grid) -> HashSet<Position> {
    let Some(start) = grid.start() else { return HashSet::new() };
    let earliest = oracle::earliest(grid, grid.index(start), 0, false);
    grid.positions().filter(|&at| earliest[grid.index(at)].is_some()).collect()
}

pub fn reaches(grid: &Grid, tile: Tile) -> bool {
    reached(grid).iter().any(|&at| grid.tile(at) == tile)
}

/// The least minutes of a route that passes a door of this letter.
pub fn minutes_through(grid: &Grid, door: Letter) -> Option<u32> {
    let found = escapes(grid, |passed: &mut bool, tile| *passed |= tile == Tile::Door(door));
    found.get(&true).map(|&(minutes, _)| minutes)
}

pub fn is_decoy(grid: &Grid, letter: Letter) -> bool {
    let (key, door, minutes) = (Tile::Key(letter), Tile::Door(letter), oracle::minutes(grid));
    reaches(grid, key)
        && reaches(grid, door)
        && minutes_through(grid, letter) != minutes
        && oracle::minutes(&without(grid, door)) < minutes
}

/// For each thing that a route can have noted by its end: its least minutes, and how many take them.
pub fn escapes<N: Clone + Eq + std::hash::Hash + Default>(
    grid: &Grid,
    note: impl Fn(&mut N, Tile),
) -> HashMap<N, (u32, u64)> {
    let starts = Walker::at_start(grid).map(|start| ((start, N::default()), 1));
    let (mut now, mut seen, mut found) =
        (HashMap::from_iter(starts), HashSet::new(), HashMap::new());
    let mut minute = 0;
    while !HashMap::<_, u64>::is_empty(&now) {
        seen.extend(now.keys().cloned());
        let mut next = HashMap::new();
        for ((walker, noted), routes) in now {
            if grid.tile(walker.at) == Tile::Exit {
                let best = found.entry(noted.clone()).or_insert((minute, 0));
                best.1 += if best.0 == minute { routes } else { 0 };
            }
            for walker in Direction::ALL.into_iter().filter_map(|way| step(grid, walker, way).ok())
            {
                let mut state = (walker, noted.clone());
                note(&mut state.1, grid.tile(walker.at));
                if !seen.contains(&state) {
                    *next.entry(state).or_insert(0) += routes;
                }
            }
        }
        (now, minute) = (next, minute + 1);
    }
    found
}

/// The least minutes of every order that gets out.
pub fn orders(grid: &Grid) -> HashMap<Vec<Letter>, u32> {
    let found = escapes(grid, |order: &mut Vec<Letter>, tile| match tile {
        Tile::Key(letter) if !order.contains(&letter) => order.push(letter),
        _ => {}
    });
    found.into_iter().map(|(order, (minutes, _))| (order, minutes)).collect()
}

pub fn greedy(grid: &Grid) -> Option<u32> {
    nearest_first(grid, grid.start()?, KeySet::NONE, grid.letters().1)
}

/// The least minutes of a walker who goes to a nearest key of `wanted`, or leaves, and uses no other.
pub fn nearest_first(grid: &Grid, at: Position, held: KeySet, wanted: KeySet) -> Option<u32> {
    let fixed = barred(grid, KeySet::ALL.minus(held));
    let earliest = oracle::earliest(&fixed, grid.index(at), 0, false);
    let reached = |to| Some((earliest[grid.index(to)]?, to));
    let lacking = wanted.minus(held).iter().flat_map(|key| grid.find(Tile::Key(key)));
    let keys = Vec::from_iter(lacking.filter_map(reached));
    let nearest = keys.iter().filter(|(steps, _)| keys.iter().all(|other| other.0 >= *steps));
    let onward = nearest.filter_map(|&(steps, to)| {
        Some(steps + nearest_first(grid, to, grid.tile(to).keys_after(held), wanted)?)
    });
    onward.chain(grid.find(Tile::Exit).filter_map(reached).map(|(steps, _)| steps)).min()
}

/// Whether every part of the goal is met.
pub fn meets(level: &keymaze::Level) -> bool {
    let (grid, goal, t) = (level.grid(), level.goal(), level.deadline());
    let is_forced = |order: &[Letter]| {
        let in_time = Vec::from_iter(orders(grid).into_iter().filter(|(_, minutes)| *minutes < t));
        let is_needed =
            |&key| oracle::minutes(&without(grid, Tile::Key(key))).is_none_or(|it| it >= t);
        in_time.len() == 1 && in_time[0].0 == order && order.iter().all(is_needed)
    };
    let is_tricky = || {
        oracle::minutes(grid)
            .zip(greedy(grid))
            .is_some_and(|(best, greedy)| 4 * greedy >= 5 * best && greedy >= t)
    };
    let is_symmetric = |symmetry: keymaze::maze::Symmetry| {
        let is_wall = |at| grid.tile(at) == Tile::Wall;
        oracle::minutes(grid).is_some()
            && grid.positions().all(|at| is_wall(at) == is_wall(symmetry.twin(grid, at)))
    };
    (!goal.is_tricky || is_tricky())
        && goal.symmetry.is_none_or(is_symmetric)
        && goal.slack.is_none_or(|slack| {
            oracle::minutes(grid).is_some_and(|minutes| minutes + 1 + slack == t)
        })
        && goal.minutes.is_none_or(|minutes| oracle::minutes(grid) == Some(minutes))
        && goal.order.is_none_or(|order| is_forced(&order))
        && goal
            .decoys
            .iter()
            .all(|letter| oracle::minutes(grid).is_some() && is_decoy(grid, letter))
}
