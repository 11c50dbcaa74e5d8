//! What makes a level look designed. A draft that fails here costs more, but still meets its target.

use super::draft::{Draft, Thing};
use super::rooms::{Rooms, Spot};
use crate::control::Cancelled;
use crate::goal::{FAULT, SolvedLevel};
use crate::maze::{CellFlood, Grid, KeySet, Letter, Position, Tile, Trail, Walker};
use crate::measure::ways_to_exit;

/// For each step by which two things are too near each other.
const CROWDED: u64 = FAULT / 20;
/// For two things that touch, even at a corner.
const TOUCHING: u64 = FAULT / 2;
/// For each cell of a door after the first.
const WIDE_DOOR: u64 = FAULT / 6;
/// For each doorway of a letter after the first.
const FURTHER_DOOR: u64 = FAULT / 10;
/// For a door that shares its stretch of corridor with another.
const SAME_CORRIDOR: u64 = FAULT / 3;
/// For a key or an exit in the corner of a room, in its open floor, and in a passage.
const IN_CORNER: u64 = FAULT / 16;
const IN_OPEN_FLOOR: u64 = FAULT / 10;
const IN_PASSAGE: u64 = FAULT / 5;
/// For each key or exit in a room after the first.
const SAME_ROOM: u64 = FAULT / 6;
/// The most that a decoy costs for each of these: its key is met late, its door is, or its door saves
/// less than a quarter of the minutes.
const DULL_DECOY: u64 = FAULT / 2;
/// For a decoy whose key is harder to reach than the far side of its door.
const POINTLESS_DECOY: u64 = FAULT;
/// For each needed key after the first that only saves time. Those are weighed by counting steps,
/// while a key that guards the exit is found by reasoning.
const TIME_SAVER: u64 = FAULT / 4;
/// Such a key is no decision if he passes it anyway. It costs up to a fault if fetching it takes fewer
/// minutes than this.
const LEAST_ERRAND: u32 = 8;
/// The most that it costs if a player who knows the right keys, and takes the nearest first, loses
/// less than a fifth of the minutes. Without that, the doors give the whole answer away.
const OBVIOUS_ORDER: u64 = 2 * FAULT;
/// A route is a slog if it takes more minutes than this, for each ten rows and columns. One that
/// takes twice as many costs a fault.
const MOST_MINUTES_PER_TEN: usize = 25;
/// For each cell that differs from the original.
const EDIT: u64 = FAULT / 3;
/// For each percent of the floor, below the wanted share, that the route does not come near.
const UNUSED: u64 = FAULT / 30;
const WANTED_PERCENT_USED: usize = 85;
/// The route uses a cell if it comes within this many steps.
const NEAR_ROUTE: usize = 2;
/// However large the level, things that are this many steps apart are not crowded.
const MOST_SPACING: usize = 7;
/// A level with more things of its own is crowded anyway.
const MOST_FIXED_THINGS: usize = 64;

#[derive(Clone, Default)]
pub struct LayoutCost {
    /// How many steps apart things should be.
    spacing: usize,
    /// The things that the search cannot move.
    fixed: Vec<Position>,
    /// Whether the route should use most of the floor.
    pub wants_floor_used: bool,
    /// The level that the draft should stay close to.
    pub original: Option<Grid>,
    /// Whether only the walls that are built count as edits.
    pub counts_only_walls: bool,
    /// The percentage that is taken off the cost of edits.
    pub edit_discount: u64,
    /// How many letters should have a door on the best route.
    pub doors_on_route: usize,
}

impl LayoutCost {
    /// For a grid that is to get so many more things.
    pub fn new(grid: &Grid, new_things: usize) -> Self {
        let fixed = Vec::from_iter(
            grid.positions().filter(|&at| grid.tile(at).is_thing()).take(MOST_FIXED_THINGS),
        );
        let room =
            (grid.cell_count() - grid.count(Tile::Wall) / 2) / (fixed.len() + new_things).max(1);
        Self { spacing: room.isqrt().min(MOST_SPACING), fixed, ..Self::default() }
    }

    pub fn of_edits(&self, grid: &Grid) -> u64 {
        let edits = self.original.iter().flat_map(|original| original.differences(grid));
        let edits = edits.filter(|&at| !self.counts_only_walls || !grid.is_open(at));
        EDIT * edits.count() as u64 * (100 - self.edit_discount) / 100
    }

    /// The cost of where the things are.
    pub fn of_places(&self, Draft { grid, things }: &Draft, rooms: &Rooms) -> u64 {
        let mut cost = 0;
        for (index, thing) in things.iter().enumerate() {
            cost += FURTHER_DOOR
                * u64::from(things[..index].iter().any(|other| other.tile == thing.tile));
            let earlier = things[..index].iter().map(|other| nearest_cell(other, thing.at()));
            let others = earlier.chain(self.fixed.iter().copied());
            cost += cost_of_place(grid, rooms, thing)
                + others.map(|at| self.crowding(thing, at)).sum::<u64>();
        }
        let places = things.iter().map(Thing::at).chain(self.fixed.iter().copied());
        let contents = places.filter(|&at| matches!(grid.tile(at), Tile::Key(_) | Tile::Exit));
        let mut used = Vec::from_iter(contents.filter_map(|at| rooms.index_at(grid, at)));
        let in_rooms = used.len();
        used.sort_unstable();
        used.dedup();
        // A level with more rooms than things is not blamed for those that it could never fill.
        let most_wanted = rooms.highest_costs.iter().take(things.len() / 2 + 1).sum::<u64>();
        let gained = used.iter().map(|&index| rooms.all[index].cost_if_empty).sum();
        cost + SAME_ROOM * (in_rooms - used.len()) as u64 + most_wanted.saturating_sub(gained)
    }

    fn crowding(&self, thing: &Thing, other: Position) -> u64 {
        let nearest = nearest_cell(thing, other);
        let is_touching =
            nearest.row.abs_diff(other.row).max(nearest.column.abs_diff(other.column)) == 1;
        CROWDED * self.spacing.saturating_sub(nearest.steps_to(other)) as u64
            + TOUCHING * u64::from(is_touching)
    }

    pub fn of_route(&self, grid: &Grid, best: &Trail) -> u64 {
        let unused = match self.wants_floor_used {
            true => WANTED_PERCENT_USED.saturating_sub(percent_used(grid, best)),
            false => 0,
        };
        let bypassed = match self.doors_on_route {
            0 => 0,
            wanted => wanted.saturating_sub(best.doors_opened(grid).len()),
        };
        UNUSED * unused as u64 + 2 * FAULT * bypassed as u64
    }

    /// A puzzle should be won by an idea, and not by counting steps.
    pub fn of_plan(&self, level: &mut SolvedLevel<'_>) -> Result<u64, Cancelled> {
        let (grid, keys, minutes) = (level.probe.grid(), level.best.end().keys, level.minutes());
        let time_savers = ways_to_exit(grid).into_iter().map(|way| keys.minus(way));
        let time_savers = time_savers.min_by_key(|keys| keys.len()).unwrap_or(KeySet::NONE);
        let mut free_steps = 0;
        for key in time_savers.iter() {
            let with_no_errand = level.probe.minutes_without(Tile::Door(key), minutes)?;
            free_steps += LEAST_ERRAND.saturating_sub(minutes - with_no_errand.unwrap_or(minutes));
        }
        let wanted = minutes.div_ceil(5);
        let shortfall = wanted.saturating_sub(level.probe.minutes_for_keys(keys)? - minutes);
        let most = (grid.rows() + grid.columns()) * MOST_MINUTES_PER_TEN / 10;
        Ok(TIME_SAVER * time_savers.len().saturating_sub(1) as u64
            + FAULT * u64::from(free_steps) / u64::from(LEAST_ERRAND)
            + OBVIOUS_ORDER * u64::from(shortfall) / u64::from(wanted)
            + FAULT * (minutes as usize).saturating_sub(most) as u64 / most as u64)
    }

    /// A decoy tempts if its key and its door are met early, and the door looks like the short way.
    /// Early means with no other key than the first, and not much later than that key.
    pub fn of_decoy(&self, level: &mut SolvedLevel<'_>, decoy: Letter) -> Result<u64, Cancelled> {
        let (grid, best, minutes) = (level.probe.grid(), level.best, level.minutes());
        let is_door = |walker: &Walker| grid.tile(walker.at) == Tile::Door(decoy);
        let short_cut = level.probe.short_cut(decoy, minutes)?;
        let Some((short_cut, door)) =
            short_cut.as_ref().and_then(|it| Some((it, it.walkers().iter().position(is_door)?)))
        else {
            return Ok(3 * DULL_DECOY + POINTLESS_DECOY);
        };
        let steps_to_key = |steps: &dyn Fn(Position) -> Option<u32>| {
            grid.find(Tile::Key(decoy)).filter_map(steps).min().unwrap_or(u32::MAX)
        };
        let from_door = level.probe.distances_from(Walker {
            keys: short_cut.at(door).keys.without(decoy),
            ..short_cut.at(door - 1)
        });
        let is_pointless =
            steps_to_key(&from_door) >= from_door(short_cut.at(door + 1).at).unwrap_or(u32::MAX);
        let first_key = best.pickups().first().map_or(0, |&(minute, _)| minute);
        let from_start =
            level.probe.distances_from(Walker { keys: best.at(first_key).keys, ..best.at(0) });
        let soon = (first_key as u32).max(minutes.div_ceil(5));
        let share =
            |part: u32, whole: u32| DULL_DECOY * u64::from(part.min(whole)) / u64::from(whole);
        let (saved, wanted) = (minutes - short_cut.minutes() as u32, minutes.div_ceil(4));
        Ok(POINTLESS_DECOY * u64::from(is_pointless)
            + share(steps_to_key(&from_start).saturating_sub(soon), soon)
            + share((door as u32).saturating_sub(2 * soon), 2 * soon)
            + share(wanted.saturating_sub(saved), wanted))
    }
}

fn nearest_cell(Thing { cells, .. }: &Thing, to: Position) -> Position {
    Position::new(
        to.row.clamp(cells.rows.start, cells.rows.end - 1),
        to.column.clamp(cells.columns.start, cells.columns.end - 1),
    )
}

fn cost_of_place(grid: &Grid, rooms: &Rooms, thing: &Thing) -> u64 {
    match thing.tile {
        Tile::Start => 0,
        Tile::Door(_) => {
            WIDE_DOOR * (thing.cells.positions().count() as u64 - 1)
                + SAME_CORRIDOR * u64::from(shares_corridor(grid, thing.at()))
        }
        _ => match rooms.spot(grid, thing.at()) {
            Spot::Focus => 0,
            Spot::Corner => IN_CORNER,
            Spot::OpenFloor => IN_OPEN_FLOOR,
            Spot::Passage => IN_PASSAGE,
        },
    }
}

/// Whether the corridor from a door leads to another door before it forks or meets anything else.
fn shares_corridor(grid: &Grid, door: Position) -> bool {
    let ends_at_door = |mut at: Position| {
        let mut from = door;
        while grid.tile(at) == Tile::Floor {
            let mut onward = grid.neighbours(at).filter(|&it| it != from && grid.is_open(it));
            let (Some(next), None) = (onward.next(), onward.next()) else { return false };
            (from, at) = (at, next);
        }
        matches!(grid.tile(at), Tile::Door(_)) && (from != door || grid.tile(at) != grid.tile(door))
    };
    grid.neighbours(door).any(ends_at_door)
}

/// The share of the open cells that the route comes near.
pub fn percent_used(grid: &Grid, route: &Trail) -> usize {
    let walked = route.walkers().iter().map(|walker| walker.at);
    let is_open = |_, next| grid.is_open(next);
    let used = CellFlood::new(grid).spread_within(NEAR_ROUTE, walked, is_open).len();
    100 * used / (grid.cell_count() - grid.count(Tile::Wall))
}
