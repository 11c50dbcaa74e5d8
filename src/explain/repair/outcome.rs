//! A repair, and what it costs the puzzle.

use std::cmp::Reverse;

use crate::maze::{Deadline, Grid, Level, Position, Tile, Trail};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edit {
    pub at: Position,
    pub old: Tile,
    pub new: Tile,
}

/// What a repair of a slow level gives up, from the mildest to the most drastic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tradeoff {
    /// Only walls are removed, and a best route keeps its key order and opens the same doors.
    Nothing,
    KeyPlace,
    Deadline,
    /// The repair's route picks up keys in a different order.
    Order,
    /// The repair's route does not open a door that the slow one did.
    DoorInUse,
    ExtraKey,
    Thing,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Repair {
    pub edits: Vec<Edit>,
    pub deadline: Deadline,
    pub changes_deadline: bool,
    /// A best route through the repaired level.
    pub trail: Trail,
    /// Sorted. Empty for a level that had no route, and so no puzzle to keep.
    pub gives_up: Vec<Tradeoff>,
}

impl Repair {
    /// `slow` is the best route before the repair, if there is one.
    pub(super) fn new(
        level: &Level,
        slow: Option<&Trail>,
        edits: Vec<(Position, Tile)>,
        trail: Trail,
    ) -> Self {
        let minutes = trail.minutes() as u32;
        let is_in_time = level.deadline.allows(minutes);
        let deadline = if is_in_time { level.deadline } else { level.goal().deadline_for(minutes) };
        let edits =
            edits.into_iter().map(|(at, new)| Edit { at, old: level.grid.tile(at), new }).collect();
        let changes_deadline = deadline != level.deadline;
        let mut repair = Self { edits, deadline, changes_deadline, trail, gives_up: Vec::new() };
        repair.gives_up = slow.map_or_else(Vec::new, |slow| repair.tradeoffs(level, slow));
        repair
    }

    /// What changes from one level to another of the same size. `trail` is a best route in `after`.
    pub fn between(before: &Level, after: &Level, trail: Trail) -> Self {
        let edit = |at| Edit { at, old: before.grid.tile(at), new: after.grid.tile(at) };
        Self {
            edits: before.grid.differences(&after.grid).map(edit).collect(),
            deadline: after.deadline,
            changes_deadline: after.deadline != before.deadline,
            trail,
            gives_up: Vec::new(),
        }
    }

    /// Each thing that is taken from one cell and put on the floor of another, with both places.
    pub fn moves(&self) -> Vec<(Tile, Position, Position)> {
        let mut arrivals = Vec::from_iter(self.edits.iter().filter(|edit| edit.old == Tile::Floor));
        let left = self.edits.iter().filter(|edit| edit.old.is_thing() && edit.new == Tile::Floor);
        left.filter_map(|from| {
            let index = arrivals.iter().position(|to| to.new == from.old)?;
            Some((from.old, from.at, arrivals.remove(index).at))
        })
        .collect()
    }

    /// How many letters have a door that stays, and that the repair's route passes.
    pub(super) fn doors_in_use(&self, grid: &Grid) -> usize {
        let edits = Vec::from_iter(self.edits.iter().map(|edit| (edit.at, edit.new)));
        self.trail.doors_opened(&grid.with_edits(&edits)).len()
    }

    /// For a level that had no route: 0 for what a designer most likely meant, and more for edits
    /// that go further from what was drawn.
    fn intrusion(&self, grid: &Grid) -> u8 {
        let of_edit = |edit: &Edit| match (edit.old, edit.new) {
            (Tile::Floor, key) if !grid.has(key) => 0,
            (Tile::Wall, Tile::Floor) => 1,
            (Tile::Floor, _) | (_, Tile::Floor) => 2,
            _ => 3,
        };
        if self.moves().is_empty() { self.edits.iter().map(of_edit).max().unwrap_or(0) } else { 0 }
    }

    fn tradeoffs(&self, level: &Level, slow: &Trail) -> Vec<Tradeoff> {
        let is_move = !self.moves().is_empty();
        let has = |tile: fn(&Edit) -> Tile| {
            !is_move && self.edits.iter().any(|edit| tile(edit).is_thing())
        };
        let opened = self.trail.doors_opened(&level.grid);
        let skips_door = !slow.doors_opened(&level.grid).minus(opened).is_empty();
        let all = [
            (is_move, Tradeoff::KeyPlace),
            (self.changes_deadline, Tradeoff::Deadline),
            (self.trail.order() != slow.order(), Tradeoff::Order),
            (skips_door && !has(|edit| edit.old), Tradeoff::DoorInUse),
            (has(|edit| edit.new), Tradeoff::ExtraKey),
            (has(|edit| edit.old), Tradeoff::Thing),
        ];
        let made =
            Vec::from_iter(all.into_iter().filter_map(|(is_made, what)| is_made.then_some(what)));
        if made.is_empty() { vec![Tradeoff::Nothing] } else { made }
    }

    pub fn applied_to(&self, level: &Level) -> Level {
        let mut repaired = Level { deadline: self.deadline, ..level.clone() };
        self.edits.iter().for_each(|edit| repaired.grid.set(edit.at, edit.new));
        repaired
    }
}

#[derive(Clone, Debug, Default)]
pub struct Repairs {
    /// Sorted by number of edits, and then by `t`.
    pub found: Vec<Repair>,
    pub ran_out: bool,
}

impl Repairs {
    /// The repairs in the order shown to the user: those that give up least come first. For a level
    /// that had no route, those are the ones that keep the most doors in use.
    pub fn gentlest_first(mut self, grid: &Grid) -> Vec<Repair> {
        self.found.sort_by_cached_key(|repair| match repair.gives_up.first() {
            None => (None, Reverse(repair.doors_in_use(grid)), repair.intrusion(grid)),
            Some(&first) if first <= Tradeoff::KeyPlace => (Some(first), Reverse(0), 0),
            Some(_) => (repair.gives_up.last().copied(), Reverse(0), 0),
        });
        self.found
    }
}
