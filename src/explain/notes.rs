//! Design notes on a level that works: what the escape needs, and what it can skip.
//!
//! "Needed" always means needed to get out in time, since a shortcut that is too slow skips nothing.

use super::{Reach, Sentence, places};
use crate::cancel::{Cancel, Cancelled};
use crate::maze::{Deadline, Grid, KeySet, Letter, Level, Position, Tile, Trail};
use crate::solve::{Flood, Solver};
use crate::words::{capitalised, count, list, short_list};

/// With more doors than this they are scenery, and are judged by letter and not one by one.
const MOST_DOORWAYS: usize = 40;

pub fn design_notes(
    solver: &mut Solver,
    level: &Level,
    trail: &Trail,
    cancel: &Cancel,
) -> Result<Vec<Sentence>, Cancelled> {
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
    let skipped = paired.minus(opened);
    if !skipped.is_empty() {
        let text = format!(
            "A shortcut skips part of the puzzle: the best route never opens {}.",
            named(skipped, Tile::Door)
        );
        notes.push(Sentence::new(text, cells(grid, skipped, Tile::Door)));
    }
    notes.extend(about(
        grid,
        unneeded,
        Tile::Key,
        ["is not needed to get out in time", "are each not needed to get out in time"],
    ));
    notes.extend(avoidable_doors(solver, level, trail, &reach, cancel)?);
    notes.extend(about(grid, doors.minus(keys), Tile::Door, ["has no key", "have no keys"]));
    notes.extend(about(grid, keys.minus(doors), Tile::Key, ["has no door", "have no doors"]));
    notes.extend(unreachable(grid, &reach));
    if unneeded.is_empty() && !paired.is_empty() && keys == doors {
        notes.push(Sentence::new("Every key is needed.", cells(grid, paired, Tile::Key)));
    }
    let tightest = Deadline::tightest_for(trail.minutes() as u32);
    if level.deadline > tightest {
        notes.push(Sentence::new(format!("The tightest t is {tightest}."), []));
    }
    Ok(notes)
}

fn key_order(trail: &Trail) -> Sentence {
    let order: Vec<String> =
        trail.pickups().iter().map(|(_, letter)| letter.key().into()).collect();
    let text = match &order[..] {
        [] => "The best route picks up no key.".into(),
        [only] => format!("The best route picks up key {only}."),
        _ => format!("The best route picks up the keys in the order {}.", order.join(", ")),
    };
    Sentence::new(text, trail.pickups().iter().map(|&(minute, _)| trail.at(minute).at))
}

/// "door A" or "doors A and C".
fn named(letters: KeySet, kind: fn(Letter) -> Tile) -> String {
    let noun = if kind(Letter::nth(0)).to_char().is_lowercase() { "key" } else { "door" };
    let plural = if letters.len() == 1 { "" } else { "s" };
    format!("{noun}{plural} {}", list(letters.iter().map(|letter| kind(letter).to_char()), "and"))
}

fn cells(grid: &Grid, letters: KeySet, kind: fn(Letter) -> Tile) -> Vec<Position> {
    letters.iter().flat_map(|letter| grid.find(kind(letter))).collect()
}

fn about(
    grid: &Grid,
    letters: KeySet,
    kind: fn(Letter) -> Tile,
    [one, many]: [&str; 2],
) -> Option<Sentence> {
    let predicate = if letters.len() == 1 { one } else { many };
    let text = capitalised(format!("{} {predicate}.", named(letters, kind)));
    (!letters.is_empty()).then(|| Sentence::new(text, cells(grid, letters, kind)))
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
) -> Result<Vec<Sentence>, Cancelled> {
    let grid = &level.grid;
    let mut notes = Vec::new();
    for doorway in doorways(grid, reach).unwrap_or_default() {
        cancel.check()?;
        let mut bricked = grid.clone();
        doorway.iter().for_each(|&at| bricked.set(at, Tile::Wall));
        let mut flood = Flood::new(&bricked);
        flood.run(trail.at(0).at, KeySet::NONE, KeySet::NONE);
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
            let text = format!(
                "Door {} ({}) can be walked around.",
                grid.tile(doorway[0]).to_char(),
                doorway[0]
            );
            notes.push(Sentence::new(text, doorway));
        }
    }
    if notes.len() > 4 {
        let firsts: Vec<Position> = notes.iter().map(|note| note.cells[0]).collect();
        let text = format!("{} doors can be walked around: at {}.", notes.len(), places(&firsts));
        return Ok(vec![Sentence::new(text, notes.into_iter().flat_map(|note| note.cells))]);
    }
    Ok(notes)
}

fn unreachable(grid: &Grid, reach: &Reach) -> Vec<Sentence> {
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
        let names = short_list(things.iter().map(|&at| format!("{} ({at})", grid.tile(at))), 4);
        notes.push(Sentence::new(capitalised(format!("{names} cannot be reached.")), things));
    }
    if !floor.is_empty() {
        notes.push(Sentence::new(
            format!("{} of floor cannot be reached.", count(floor.len(), "cell")),
            floor,
        ));
    }
    notes
}
