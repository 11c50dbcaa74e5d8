//! Every kind of sentence, held to its definition by brute force.

use std::collections::HashSet;
use std::mem::discriminant;

use keymaze::control::Control;
use keymaze::explain::{self, Fact, Finding, KeyObstacle, Summary};
use keymaze::maze::{Deadline, Grid, KeySet, Trail};
use keymaze::measure::{KeyRole, Probe, Puzzle, locks, ways_to_locks};
use keymaze::random::Random;
use keymaze::solve::Solver;
use keymaze::{Letter, Level, Position, Tile, solve};

use crate::brute::{self, barred, reaches, without};
use crate::explain::findings;
use crate::levels::{level, random_level, random_puzzle};
use crate::oracle::minutes;

fn all_open(grid: &Grid) -> Grid {
    barred(grid, KeySet::NONE)
}

fn handed(grid: &Grid, keys: impl IntoIterator<Item = Letter>) -> Grid {
    keys.into_iter().fold(grid.clone(), |grid, key| without(&grid, Tile::Door(key)))
}

fn fewest_walls(grid: &Grid) -> usize {
    let (mut grid, mut walls) = (all_open(grid), 0);
    while minutes(&grid).is_none() {
        let edge = brute::reached(&grid).into_iter().flat_map(|at| grid.neighbours(at));
        let edge = Vec::from_iter(
            edge.filter(|&at| grid.tile(at) == Tile::Wall).map(|at| (at, Tile::Floor)),
        );
        (grid, walls) = (grid.with_edits(&edge), walls + 1);
    }
    walls
}

fn is_hindered(grid: &Grid, letter: Letter, hindrance: &KeyObstacle) -> bool {
    let key = Tile::Key(letter);
    let is_joined = reaches(&without(&all_open(grid), Tile::Exit), key);
    match hindrance {
        KeyObstacle::Absent => !grid.has(key),
        KeyObstacle::WalledIn(at) => grid.find(key).eq([*at]) && !is_joined,
        KeyObstacle::EveryCopyWalledIn => grid.count(key) > 1 && !is_joined,
        KeyObstacle::PastExit => is_joined && !reaches(&all_open(grid), key),
        KeyObstacle::Behind { ways, has_others } => {
            let doors = Vec::from_iter(grid.letters().1.iter());
            let mut sets = (0..1 << doors.len()).map(|bits: usize| {
                KeySet::from_iter(
                    (0..doors.len()).filter(|nth| bits >> nth & 1 == 1).map(|nth| doors[nth]),
                )
            });
            let is_other = |open: KeySet| {
                !open.contains(letter)
                    && !ways.iter().any(|way| way.iter().all(|&door| open.contains(door)))
                    && reaches(&barred(grid, KeySet::ALL.minus(open)), key)
            };
            !reaches(grid, key)
                && ways.iter().flatten().all(|&door| !reaches(grid, Tile::Key(door)))
                && ways.iter().all(|way| reaches(&handed(grid, way.clone()), key))
                && ways.iter().all(|way| {
                    way.iter().all(|spare| {
                        !reaches(
                            &handed(grid, way.iter().copied().filter(|door| door != spare)),
                            key,
                        )
                    })
                })
                && *has_others == sets.any(is_other)
        }
    }
}

/// The grid with the doorway at `at` made wall, and the open cells beside it.
fn bricked(grid: &Grid, at: Position) -> (Grid, HashSet<Position>) {
    let doorway = grid.patch(at);
    let bricked = grid.with_edits(&Vec::from_iter(doorway.iter().map(|&at| (at, Tile::Wall))));
    let sides = doorway.iter().flat_map(|&at| grid.neighbours(at));
    let sides = sides.filter(|&at| bricked.tile(at) != Tile::Wall).collect();
    (bricked, sides)
}

fn is_true(level: &Level, Finding { fact, cells, bypass }: &Finding) -> bool {
    let (grid, best) = (level.grid(), minutes(level.grid()));
    let in_time = |grid: &Grid| minutes(grid).is_some_and(|minutes| minutes < level.deadline());
    let lacking = |letter| without(grid, Tile::Key(letter));
    let escapes_by_bypass = |grid: &Grid| {
        let trail = bypass.as_ref().and_then(|bypass| Trail::replay(grid, bypass.moves()));
        trail.is_some_and(|trail| {
            grid.tile(trail.end().at) == Tile::Exit && minutes(grid) == Some(trail.minutes() as u32)
        })
    };
    let is_avoidable = |at| {
        let (bricked, sides) = bricked(grid, at);
        let keyless = lacking(Letter::from_char(grid.tile(at).to_char()).unwrap());
        sides.len() > 1 && sides.is_subset(&brute::reached(&keyless)) && in_time(&bricked)
    };
    let (keys, doors) = grid.letters();
    match *fact {
        Fact::Missing(tile) => !grid.has(tile),
        Fact::WallsInTheWay { ref walls, is_enough } => {
            let cleared =
                grid.with_edits(&Vec::from_iter(walls.iter().map(|&at| (at, Tile::Floor))));
            walls.len() == fewest_walls(grid)
                && minutes(&all_open(&cleared)).is_some()
                && is_enough == minutes(&cleared).is_some()
        }
        Fact::TooSlow { minutes, deadline } => best == Some(minutes) && minutes >= deadline.get(),
        Fact::Leg { minutes, from, to } => {
            let trail = solve(level).trail(grid).unwrap();
            let when = |key| {
                trail.walkers().iter().position(|at| grid.tile(at.at) == Tile::Key(key)).unwrap()
            };
            to.map_or(best.unwrap() as usize, when) - from.map_or(0, when) == minutes
        }
        Fact::LeastDeadline(t) | Fact::TightestDeadline(t) => best == Some(t.get() - 1),
        Fact::DoorBlocks { letter, at, .. } => {
            let open = all_open(grid);
            grid.tile(at) == Tile::Door(letter)
                && !reaches(grid, Tile::Key(letter))
                && brute::reached(&open).contains(&at)
                && grid.ways_from(at) > 1
                && minutes(
                    &open.with_edits(&[(at, Tile::Start), (grid.start().unwrap(), Tile::Wall)]),
                )
                .is_some()
        }
        Fact::KeysOutOfReach(ref keys) => {
            keys.iter().all(|(key, why)| is_hindered(grid, *key, why))
        }
        Fact::Circle(keys) => keys.iter().all(|key| {
            !reaches(&barred(grid, keys), Tile::Key(key))
                && reaches(&all_open(grid), Tile::Key(key))
        }),
        Fact::KeyOrder(ref order) => {
            let out_of_turn = |met: &mut Option<Option<usize>>, tile| {
                let place = order.iter().position(|&key| Tile::Key(key) == tile);
                if let (Tile::Key(_), Some(so_far)) = (tile, met.get_or_insert(Some(0))) {
                    *met = Some(
                        place.filter(|place| place <= so_far).map(|place| (place + 1).max(*so_far)),
                    );
                }
            };
            Some(brute::escapes(grid, out_of_turn)[&Some(Some(order.len()))].0) == best
        }
        Fact::Decoy { letter, best: said, through } => {
            brute::is_decoy(grid, letter)
                && best == Some(said)
                && through == brute::minutes_through(grid, letter)
                && through > best
        }
        Fact::KeysNotNeeded(keys) => keys.iter().all(|key| {
            reaches(grid, Tile::Key(key))
                && minutes(&lacking(key)) == best
                && !brute::is_decoy(grid, key)
        }),
        Fact::KeySkippable { letter, minutes: said } => {
            minutes(&lacking(letter)) == Some(said)
                && in_time(&lacking(letter))
                && escapes_by_bypass(&lacking(letter))
        }
        Fact::EveryKeyNeeded { has_copies } => keys
            .iter()
            .all(|key| !in_time(&lacking(key)) && (has_copies || grid.count(Tile::Key(key)) == 1)),
        Fact::DoorAvoidable { door, at } => {
            grid.tile(at) == door
                && is_avoidable(at)
                && (bypass.is_none() || escapes_by_bypass(&bricked(grid, at).0))
        }
        Fact::ManyDoorsAvoidable(ref doors) => doors.iter().copied().all(is_avoidable),
        Fact::DoorLeadsNowhere { door, at } => {
            grid.tile(at) == door && bricked(grid, at).1.len() == 1
        }
        Fact::DoorsWithoutKeys(said) => said == doors.minus(keys),
        Fact::KeysWithoutDoors(said) => said == keys.minus(doors),
        Fact::ThingsUnreachable(ref things) => things
            .iter()
            .all(|(at, tile)| grid.tile(*at) == *tile && !brute::reached(grid).contains(at)),
        Fact::FloorUnreachable { cells: count } => {
            let reached = brute::reached(grid);
            count == cells.len()
                && grid
                    .find(Tile::Floor)
                    .filter(|at| !reached.contains(at))
                    .eq(cells.iter().copied())
        }
    }
}

#[test]
fn every_sentence_is_true() {
    let (mut random, mut facts, mut hindrances) = (Random::new(1), HashSet::new(), HashSet::new());
    for nth in 0..8000 {
        let level =
            if nth % 4 == 0 { random_level(&mut random, 6) } else { random_puzzle(&mut random, 7) };
        let grid = level.grid();
        for finding in findings(&level) {
            assert!(is_true(&level, &finding), "{finding}\nt = {}\n{grid}", level.deadline());
            facts.insert(discriminant(&finding.fact));
            if let Fact::KeysOutOfReach(keys) = &finding.fact {
                hindrances.extend(keys.iter().map(|(_, why)| discriminant(why)));
            }
        }
        if let Summary::LockedOut { doors } = explain::summary(&level, &solve(&level)) {
            assert!(doors.iter().all(|&door| !reaches(grid, Tile::Key(door))), "{grid}");
            assert!(minutes(&handed(grid, doors)).is_some(), "{grid}");
        }
    }
    assert_eq!((facts.len(), hindrances.len()), (21, 5), "every kind must have been met");
}

#[test]
fn the_rivals_and_the_graph_are_true() {
    let (mut random, mut solver, control) = (Random::new(2), Solver::default(), Control::default());
    for _ in 0..3000 {
        let level = random_puzzle(&mut random, 7);
        let (grid, t, locks) = (level.grid(), level.deadline(), locks(level.grid()));
        for (lock, ways) in locks.iter().zip(ways_to_locks(grid, &locks)) {
            let sets = (0..16).map(|bits: usize| {
                KeySet::from_iter(
                    (0..4)
                        .filter(|nth| bits >> nth & 1 == 1)
                        .map(|nth| brute::letters("abcj")[nth]),
                )
            });
            let is_enough = |keys: KeySet| {
                let shut = |grid: Grid, door| grid.with_all_replaced(Tile::Door(door), Tile::Wall);
                reaches(&KeySet::ALL.minus(keys).iter().fold(grid.clone(), shut), lock.tile)
            };
            let smallest = sets.filter(|&keys| {
                is_enough(keys) && !keys.iter().any(|key| is_enough(keys.without(key)))
            });
            assert_eq!(HashSet::<_>::from_iter(ways), smallest.collect(), "{grid}");
            let earlier = |by| locks.iter().filter(move |other| other.stage + by <= lock.stage);
            let keys = |by| {
                KeySet::from_iter(
                    earlier(by).filter_map(|other| Letter::from_char(other.tile.to_char())),
                )
            };
            let opens = |keys| reaches(&barred(grid, KeySet::ALL.minus(keys)), lock.tile);
            assert!(opens(keys(1)) && (lock.stage == 0 || !opens(keys(2))), "{grid}");
            assert!(lock.opened_by.iter().all(|key| opens(keys(2).with(key))), "{grid}");
        }
        let Some(best) = solve(&level).trail(grid).filter(|best| best.minutes() < t as usize)
        else {
            continue;
        };
        let probe = &mut Probe::new(grid, best.at(0).at, &mut solver, &control);
        let puzzle = Puzzle::measure(probe, &best, Deadline::new(t)).unwrap();
        let in_time = brute::orders(grid).into_values().filter(|&minutes| minutes < t);
        assert_eq!(puzzle.is_order_forced(), in_time.count() == 1, "{grid}");
        for key in &puzzle.keys {
            let role = match minutes(&without(grid, Tile::Key(key.letter))) {
                None => KeyRole::Needed,
                Some(minutes) if minutes >= t => KeyRole::ForTime,
                _ if brute::is_decoy(grid, key.letter) => KeyRole::Decoy,
                _ => KeyRole::Spare,
            };
            assert_eq!(key.role, role, "{grid}");
        }
        let mut listed = HashSet::new();
        for rival in puzzle.rivals(grid) {
            let taken = rival.trail.minutes() as u32;
            assert!(listed.insert(rival.to_string()) && rival.is_in_time == (taken < t));
            assert_eq!(grid.tile(rival.trail.end().at), Tile::Exit);
            if let Some(unused) = rival.other_plan_without {
                let keys = unused.iter().map(Tile::Key);
                let mut orders =
                    brute::orders(&keys.fold(grid.clone(), |it, key| without(&it, key)));
                orders.remove(&best.order());
                assert_eq!(orders.into_values().min(), Some(taken), "{grid}");
            }
            assert!(rival.trail.doors_opened(grid).intersection(rival.without).is_empty());
            assert!(
                rival
                    .without
                    .iter()
                    .all(|key| minutes(&without(grid, Tile::Key(key))) == Some(taken))
            );
        }
    }
}

#[test]
fn the_first_repair_mends_each_fault_and_keeps_every_door_in_use() {
    // Key a is behind its own door, and key b is walled in.
    let broken = level(99, "@..*.a*.. ...A..*.. ****..*.. .b.*..B.^");
    let (solver, control) = (&mut Solver::default(), &Control::default());
    let found = explain::repairs(solver, &broken, &solve(&broken), control).unwrap();
    assert!(found.found.len() > 1 && found.found.is_sorted_by_key(|repair| repair.edits.len()));
    let first = found.gentlest_first(broken.grid()).remove(0);
    let mended = first.applied_to(&broken);
    assert_eq!((first.edits.len(), first.moves().len()), (3, 1));
    for key in brute::letters("ab") {
        assert_eq!(minutes(&without(mended.grid(), Tile::Key(key))), None);
    }
}
