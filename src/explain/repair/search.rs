//! The search for repairs, and the repairs that add a key or remove a wall or a door.
//!
//! The solver checks every candidate. One-cell candidates are skipped only when they cannot work:
//! the cell must be in or beside the reachable area, and a key must help when it is held from the
//! start. So if a one-cell repair keeps `t`, one is found, budget permitting. Among repairs of a
//! kind, the best is the one whose route still opens the most doors.

use std::cell::OnceCell;
use std::cmp::Reverse;

use super::outcome::Repair;
use crate::control::{Cancelled, Control};
use crate::explain::obstacles::Ground;
use crate::explain::{Reach, locked_out, obstacles};
use crate::goal;
use crate::maze::{
    Deadline, Grid, KeptCells, KeySet, Letter, Level, Position, Tile, Trail, Walker,
};
use crate::measure::Probe;
use crate::solve::{Query, Solver};

/// How many working removals to collect before choosing among them.
const ENOUGH_REMOVALS: usize = 24;

/// Reachable floor, best hiding places first: dead ends, then the cells that are flooded last.
pub fn hiding_places(grid: &Grid, reach: &Reach) -> Vec<Position> {
    let mut places: Vec<Position> =
        grid.find(Tile::Floor).filter(|&at| reach.reaches(grid, at)).collect();
    places.sort_by_cached_key(|&at| (grid.ways_from(at) > 1, Reverse(reach.tick(grid, at))));
    places
}

pub struct RepairSearch<'a> {
    pub solver: &'a mut Solver,
    pub level: &'a Level,
    pub start: Position,
    /// The best route before any repair, if there is one.
    pub slow: Option<&'a Trail>,
    reach: OnceCell<Reach>,
    kept: KeptCells,
    pub control: &'a Control,
    pub work_limit: u64,
    pub ran_out: bool,
    /// The parts of the goal that a repair must meet.
    pub protected: Vec<goal::Part>,
}

impl<'a> RepairSearch<'a> {
    pub fn new(
        solver: &'a mut Solver,
        level: &'a Level,
        start: Position,
        slow: Option<&'a Trail>,
        control: &'a Control,
    ) -> Self {
        Self {
            solver,
            level,
            start,
            slow,
            reach: OnceCell::new(),
            kept: level.goal().kept_cells(&level.grid),
            control,
            work_limit: 0,
            ran_out: false,
            protected: Vec::new(),
        }
    }

    pub fn reach(&self) -> &Reach {
        self.reach.get_or_init(|| Reach::of(&self.level.grid))
    }

    /// Lets the search go on until the solver has done this much work.
    pub fn allow(&mut self, work_limit: u64) {
        self.work_limit = work_limit;
    }

    pub fn has_budget(&mut self) -> bool {
        let is_spent = self.solver.work() >= self.work_limit;
        self.ran_out |= is_spent;
        !is_spent
    }

    /// The repair, if the solver gets out with these edits in under `before` minutes.
    pub fn verified(
        &mut self,
        edits: Vec<(Position, Tile)>,
        before: Option<u32>,
    ) -> Result<Option<Repair>, Cancelled> {
        let edits = self.mirrored(edits);
        if edits.iter().any(|&(at, _)| self.kept.contains(at)) {
            return Ok(None);
        }
        let grid = self.level.grid.with_edits(&edits);
        // Most candidates fail, and a search is faster when no route is wanted.
        let Some(minutes) = self.solver.minutes(&grid, before, self.control)? else {
            return Ok(None);
        };
        let before = Some(Deadline::tightest_for(minutes).get());
        let probe = &mut Probe::new(&grid, self.start, self.solver, self.control);
        let mut trail = probe.route_in(&grid, before)?;
        // Of several best routes, one with the old order is shown, since that order is then kept.
        if let Some(order) = self.slow.map(Trail::order)
            && trail.as_ref().is_some_and(|trail| trail.order() != order)
        {
            trail = probe.route_in_order(&order, before)?.or(trail);
        }
        let repair = trail.map(|trail| self.repair(edits, trail));
        self.if_goal_allows(repair)
    }

    /// With the walls removed on both sides, if the goal has a symmetry.
    pub fn mirrored(&self, edits: Vec<(Position, Tile)>) -> Vec<(Position, Tile)> {
        let symmetry = self.protected.iter().find_map(|part| match part {
            goal::Part::Symmetric(goal::Symmetric(symmetry)) => Some(symmetry),
            _ => None,
        });
        symmetry.and_then(|symmetry| symmetry.mirrored(&self.level.grid, &edits)).unwrap_or(edits)
    }

    /// Returns the repair if it touches no kept area and meets the protected parts of the goal.
    pub fn if_goal_allows(&mut self, repair: Option<Repair>) -> Result<Option<Repair>, Cancelled> {
        let Some(repair) = repair else { return Ok(None) };
        let misses = goal::misses(&repair.applied_to(self.level), self.solver, self.control)?;
        let is_allowed = repair.edits.iter().all(|edit| !self.kept.contains(edit.at))
            && misses.iter().all(|miss| !self.protected.contains(&miss.part));
        Ok(is_allowed.then_some(repair))
    }

    /// Whether there is a way out of `grid` when `keys` are held from the start.
    pub fn could_work(
        &mut self,
        grid: &Grid,
        keys: KeySet,
        before: Option<u32>,
    ) -> Result<bool, Cancelled> {
        let query = Query { from: Some(Walker { at: self.start, keys }), before, route: false };
        Ok(self.has_budget() && self.solver.search(grid, query, self.control)?.is_some())
    }

    pub fn repair(&self, edits: Vec<(Position, Tile)>, trail: Trail) -> Repair {
        Repair::new(self.level, self.slow, edits, trail)
    }

    /// Keeps up to `most` repairs, preferring those whose routes open the most doors.
    fn best(&self, mut repairs: Vec<Repair>, most: usize) -> Vec<Repair> {
        repairs.sort_by_key(|repair| {
            let doors = repair.trail.doors_opened(&self.level.grid).len();
            (Reverse(doors), repair.deadline, Reverse(repair.trail.minutes()))
        });
        repairs.truncate(most);
        repairs
    }

    /// Repairs that add one key on a floor cell.
    pub fn supplied_keys(&mut self, before: Option<u32>) -> Result<Vec<Repair>, Cancelled> {
        self.keys_put_in_reach(before, |_| Some(Vec::new()))
    }

    /// Repairs that move a key which cannot be reached, such as one behind its own door.
    pub fn freed_keys(&mut self, before: Option<u32>) -> Result<Vec<Repair>, Cancelled> {
        let (grid, held) = (&self.level.grid, self.reach().keys());
        self.keys_put_in_reach(before, |letter| {
            let from = grid.find(Tile::Key(letter)).next().filter(|_| !held.contains(letter))?;
            Some(vec![(from, Tile::Floor)])
        })
    }

    /// `also` gives the other edits that go with a letter's new key, or `None` to skip the letter.
    fn keys_put_in_reach(
        &mut self,
        before: Option<u32>,
        also: impl Fn(Letter) -> Option<Vec<(Position, Tile)>>,
    ) -> Result<Vec<Repair>, Cancelled> {
        if !self.has_budget() {
            return Ok(Vec::new());
        }
        let grid = &self.level.grid;
        let places = hiding_places(grid, self.reach());
        let mut found = Vec::new();
        for letter in grid.letters().1.iter() {
            let Some(others) = also(letter) else { continue };
            if !self.could_work(grid, KeySet::NONE.with(letter), before)? {
                continue;
            }
            for &at in &places {
                if !self.has_budget() {
                    break;
                }
                let edits = [&others[..], &[(at, Tile::Key(letter))]].concat();
                if let Some(repair) = self.verified(edits, before)? {
                    found.push(repair);
                    break;
                }
            }
        }
        Ok(self.best(found, 2))
    }

    /// The walls, doors and keys that are next to a reachable cell.
    pub fn things_in_reach(&self) -> Vec<Position> {
        let grid = &self.level.grid;
        let is_thing = |at| matches!(grid.tile(at), Tile::Wall | Tile::Door(_) | Tile::Key(_));
        grid.positions()
            .filter(|&at| {
                is_thing(at) && grid.neighbours(at).any(|next| self.reach().reaches(grid, next))
            })
            .collect()
    }

    /// Repairs that remove one door or one wall.
    pub fn removals(&mut self, before: Option<u32>) -> Result<Vec<Repair>, Cancelled> {
        if !self.has_budget() {
            return Ok(Vec::new());
        }
        let grid = &self.level.grid;
        let leads_on = |at| grid.ways_from(at) > 1;
        let mut candidates = self.things_in_reach();
        candidates.retain(|&at| !matches!(grid.tile(at), Tile::Key(_)) && leads_on(at));
        // The likeliest first, in case the budget runs out.
        let likely = obstacles::fewest_walls_and_doors(grid, self.reach().keys());
        candidates.sort_by_key(|at| !likely.contains(at));
        let mut found = Vec::new();
        for at in candidates {
            if found.len() == ENOUGH_REMOVALS || !self.has_budget() {
                break;
            }
            found.extend(self.verified(vec![(at, Tile::Floor)], before)?);
        }
        let (walls, doors) =
            found.into_iter().partition(|repair| repair.edits[0].old == Tile::Wall);
        Ok([self.best(doors, 1), self.best(walls, 2)].concat())
    }

    /// The last resort that keeps `t`: a key where a wall, a door or another key was.
    pub fn key_in_place_of_something(&mut self) -> Result<Option<Repair>, Cancelled> {
        let grid = &self.level.grid;
        let before = Some(self.level.deadline());
        let letters: Vec<Letter> = grid.letters().1.iter().collect();
        if letters.is_empty() || !self.has_budget() {
            return Ok(None);
        }
        for at in self.things_in_reach() {
            if !self.has_budget() {
                break;
            }
            if !self.could_work(&grid.with_edits(&[(at, Tile::Floor)]), KeySet::ALL, before)? {
                continue;
            }
            for &letter in &letters {
                if self.has_budget()
                    && let Some(repair) = self.verified(vec![(at, Tile::Key(letter))], before)?
                {
                    return Ok(Some(repair));
                }
            }
        }
        Ok(None)
    }

    /// The edits, and then those that give him the key of each door that blocks the way out. A key
    /// that is missing is added, one that is walled in gets an opening, and any other is moved.
    fn with_each_fault_mended(
        &self,
        mut edits: Vec<(Position, Tile)>,
    ) -> Result<Vec<(Position, Tile)>, Cancelled> {
        let grid = &self.level.grid;
        loop {
            self.control.check()?;
            let so_far = grid.with_edits(&edits);
            let Some(letter) = locked_out::blocking_doors(&so_far).first().copied() else { break };
            let key = Tile::Key(first_cause(&so_far, letter));
            let walls = obstacles::fewest_walls_to(&so_far, key);
            if !walls.is_empty() && !walls.iter().any(|&at| self.kept.contains(at)) {
                edits.extend(walls.into_iter().map(|at| (at, Tile::Floor)));
                continue;
            }
            let places = hiding_places(&so_far, &Reach::of(&so_far));
            let is_free =
                |&&at: &&Position| grid.tile(at) == Tile::Floor && !self.kept.contains(at);
            let Some(&to) = places.iter().find(is_free) else { break };
            let from = so_far.find(key).find(|&at| !self.kept.contains(at));
            edits.extend(from.map(|at| (at, Tile::Floor)).into_iter().chain([(to, key)]));
        }
        Ok(edits)
    }

    /// For a level that lacks several keys, or cannot reach them. `known` are the repairs so far.
    pub fn all_faults_mended(&mut self, known: &[Repair]) -> Result<Option<Repair>, Cancelled> {
        let walls = obstacles::fewest_walls(&self.level.grid).into_iter();
        let edits = self.with_each_fault_mended(walls.map(|at| (at, Tile::Floor)).collect())?;
        let doors = |repair: &Repair| repair.doors_in_use(&self.level.grid);
        let keeps_more = |repair: &Repair| known.iter().all(|other| doors(other) < doors(repair));
        Ok(self.verified(edits, None)?.filter(keeps_more))
    }

    /// A repair of several edits, with no budget. Clearing every obstacle on one path always works.
    pub fn breakthrough(&mut self) -> Result<Option<Repair>, Cancelled> {
        let cells = obstacles::fewest_walls_and_doors(&self.level.grid, self.reach().keys());
        self.verified(cells.into_iter().map(|at| (at, Tile::Floor)).collect(), None)
    }
}

/// The letter to mend first, for a key that cannot be reached. It follows the locked doors in front
/// of each key, until a key is missing, is walled in, or is behind a door that was already met.
fn first_cause(grid: &Grid, mut letter: Letter) -> Letter {
    let (held, mut met) = (Reach::of(grid).keys(), KeySet::NONE);
    loop {
        met = met.with(letter);
        let ground = |tile: Tile| match tile {
            Tile::Wall | Tile::Exit => Ground::Impassable,
            _ if tile.admits(held) => Ground::Clear,
            _ => Ground::Obstacle,
        };
        let doors = obstacles::on_best_path(grid, Tile::Key(letter), ground).unwrap_or_default();
        match doors.first().and_then(|&at| grid.tile(at).letter()) {
            Some(door) if !met.contains(door) => letter = door,
            _ => return letter,
        }
    }
}
