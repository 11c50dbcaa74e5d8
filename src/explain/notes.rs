//! Design notes on a level that works: what the escape needs, and what it can skip.
//!
//! "Needed" always means needed to get out in time, since a shortcut that is too slow skips nothing.

use super::finding::{Fact, Finding};
use super::reach::Reach;
use crate::cancel::{Cancel, Cancelled};
use crate::maze::{Deadline, Grid, KeySet, Letter, Level, Position, Tile, Trail};
use crate::solve::{Flood, Solver};

/// With more doors than this they are scenery, and are judged by letter and not one by one.
const MOST_DOORWAYS: usize = 40;
/// More avoidable doors than this share one note.
const MOST_AVOIDABLE: usize = 4;

pub fn design_notes(
    solver: &mut Solver,
    level: &Level,
    trail: &Trail,
    cancel: &Cancel,
) -> Result<Vec<Finding>, Cancelled> {
    let grid = &level.grid;
    let reach = Reach::of(grid);
    let (keys, doors) = grid.letters();
    let paired = keys.intersection(doors);
    let opened = trail.doors_opened(grid);
    let mut notes = vec![key_order(trail)];

    let mut unneeded = paired.minus(opened);
    for letter in opened.iter() {
        let mut without = grid.clone();
        without.replace_all(Tile::Key(letter), Tile::Floor);
        if solver.minutes(&without, Some(level.deadline()), cancel)?.is_some() {
            unneeded = unneeded.with(letter);
        }
    }
    let about = |letters: KeySet, tile: fn(Letter) -> Tile, fact: fn(KeySet) -> Fact| {
        (!letters.is_empty()).then(|| fact(letters).about(cells(grid, letters, tile)))
    };
    notes.extend(about(paired.minus(opened), Tile::Door, Fact::DoorsNeverOpened));
    notes.extend(about(unneeded, Tile::Key, Fact::KeysNotNeeded));
    notes.extend(avoidable_doors(solver, level, trail, &reach, cancel)?);
    notes.extend(about(doors.minus(keys), Tile::Door, Fact::DoorsWithoutKeys));
    notes.extend(about(keys.minus(doors), Tile::Key, Fact::KeysWithoutDoors));
    notes.extend(unreachable(grid, &reach));
    if unneeded.is_empty() && keys == doors {
        notes.extend(about(paired, Tile::Key, |_| Fact::EveryKeyNeeded));
    }
    let tightest = Deadline::tightest_for(trail.minutes() as u32);
    if level.deadline > tightest {
        notes.push(Fact::TightestDeadline(tightest).about([]));
    }
    Ok(notes)
}

fn key_order(trail: &Trail) -> Finding {
    let order = trail.pickups().iter().map(|&(_, letter)| letter).collect();
    Fact::KeyOrder(order).about(trail.pickups().iter().map(|&(minute, _)| trail.at(minute).at))
}

fn cells(grid: &Grid, letters: KeySet, tile: fn(Letter) -> Tile) -> Vec<Position> {
    letters.iter().flat_map(|letter| grid.find(tile(letter))).collect()
}

/// Doors side by side with one letter are one doorway. `None` when there are too many.
fn doorways(grid: &Grid, reach: &Reach) -> Option<Vec<Vec<Position>>> {
    let mut doorways: Vec<Vec<Position>> = Vec::new();
    let mut is_listed = vec![false; grid.cell_count()];
    for at in grid
        .positions()
        .filter(|&at| matches!(grid.tile(at), Tile::Door(_)) && reach.reaches(grid, at))
    {
        if !is_listed[grid.index(at)] {
            if doorways.len() == MOST_DOORWAYS {
                return None;
            }
            let doorway = grid.patch(at);
            doorway.iter().for_each(|&cell| is_listed[grid.index(cell)] = true);
            doorways.push(doorway);
        }
    }
    Some(doorways)
}

/// Doors that could be bricked up with the prisoner still out in time and nothing cut off.
fn avoidable_doors(
    solver: &mut Solver,
    level: &Level,
    trail: &Trail,
    reach: &Reach,
    cancel: &Cancel,
) -> Result<Vec<Finding>, Cancelled> {
    let grid = &level.grid;
    let mut notes = Vec::new();
    for doorway in doorways(grid, reach).unwrap_or_default() {
        cancel.check()?;
        let mut bricked = grid.clone();
        doorway.iter().for_each(|&at| bricked.set(at, Tile::Wall));
        let mut flood = Flood::new(&bricked);
        flood.run(trail.at(0).at, KeySet::NONE);
        let mut sides = doorway
            .iter()
            .flat_map(|&at| grid.neighbours(at))
            .filter(|&at| reach.reaches(grid, at));
        let is_on_route =
            || trail.walkers().iter().any(|walker| !bricked.tile(walker.at).is_passable());
        if sides.all(|at| !bricked.tile(at).is_passable() || flood.reaches(at))
            && (!is_on_route()
                || solver.minutes(&bricked, Some(level.deadline()), cancel)?.is_some())
        {
            let at = doorway[0];
            notes.push(Fact::DoorAvoidable { door: grid.tile(at), at }.about(doorway));
        }
    }
    if notes.len() > MOST_AVOIDABLE {
        let fact = Fact::ManyDoorsAvoidable(notes.iter().map(|note| note.cells[0]).collect());
        return Ok(vec![fact.about(notes.into_iter().flat_map(|note| note.cells))]);
    }
    Ok(notes)
}

fn unreachable(grid: &Grid, reach: &Reach) -> Vec<Finding> {
    // A shut door that the prisoner can walk up to is not out of reach, only shut.
    let is_at_hand = |at| {
        matches!(grid.tile(at), Tile::Door(_))
            && grid.neighbours(at).any(|next| reach.reaches(grid, next))
    };
    let lost = grid
        .positions()
        .filter(|&at| grid.tile(at).is_passable() && !reach.reaches(grid, at) && !is_at_hand(at));
    let (floor, things): (Vec<Position>, Vec<Position>) =
        lost.partition(|&at| grid.tile(at) == Tile::Floor);
    let mut notes = Vec::new();
    if !things.is_empty() {
        let named = things.iter().map(|&at| (at, grid.tile(at))).collect();
        notes.push(Fact::ThingsUnreachable(named).about(things));
    }
    if !floor.is_empty() {
        notes.push(Fact::FloorUnreachable { cells: floor.len() }.about(floor));
    }
    notes
}
