//! A few small, different changes that each let the prisoner out in time.
//!
//! Every candidate goes through the solver. One-cell candidates are skipped only when they cannot
//! work: the cell must be in or beside what can be reached, and a key must help even when it is
//! handed over at the start. Within the budget the search for one that keeps `t` is so complete.
//! Among repairs of a kind, the best is the one whose route still opens the most doors.

use std::cmp::Reverse;

use super::{Reach, locked_out, obstacles};
use crate::cancel::{Cancel, Cancelled};
use crate::maze::{Deadline, Grid, KeySet, Letter, Level, Position, Tile, Trail, Walker};
use crate::solve::{Query, Solution, Solver, Verdict};

/// Levels up to this size are searched whatever it costs.
const MOST_CELLS_UNBUDGETED: usize = 20 * 20;
/// Working removals to compare before choosing.
const ENOUGH_REMOVALS: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edit {
    pub at: Position,
    pub old: Tile,
    pub new: Tile,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Repair {
    pub edits: Vec<Edit>,
    pub deadline: Deadline,
    pub raises_deadline: bool,
    /// A best route through the repaired level.
    pub trail: Trail,
}

impl Repair {
    pub fn applied_to(&self, level: &Level) -> Level {
        let mut repaired = Level { deadline: self.deadline, ..level.clone() };
        self.edits.iter().for_each(|edit| repaired.grid.set(edit.at, edit.new));
        repaired
    }
}

#[derive(Clone, Debug, Default)]
pub struct Repairs {
    /// By number of edits, then by rise in `t`.
    pub found: Vec<Repair>,
    pub ran_out: bool,
}

/// For a large level, in units of [`Solver::work`].
#[derive(Clone, Copy, Debug)]
pub struct RepairBudget(u64);

impl RepairBudget {
    /// About a second's worth.
    pub const AMPLE: Self = Self(200_000_000);
    /// Too little to notice.
    const LEAST: u64 = 4_000_000;
    const SOLVES: u64 = 2;

    /// For someone who is waiting. A level that is too slow can always be mended by its `t`, so its
    /// other repairs may cost little more than its `solving` did.
    pub fn while_waiting(verdict: Verdict, solving: u64) -> Self {
        if verdict == Verdict::TooSlow {
            Self((Self::SOLVES * solving).max(Self::LEAST))
        } else {
            Self::AMPLE
        }
    }
}

pub fn repairs(
    solver: &mut Solver,
    level: &Level,
    solution: &Solution,
    budget: RepairBudget,
    cancel: &Cancel,
) -> Result<Repairs, Cancelled> {
    let (Some(start), Verdict::TooSlow | Verdict::LockedOut | Verdict::WalledOff) =
        (level.grid.start(), solution.verdict())
    else {
        return Ok(Repairs::default());
    };
    let is_budgeted = level.grid.cell_count() > MOST_CELLS_UNBUDGETED;
    let work_limit = if is_budgeted { solver.work() + budget.0 } else { u64::MAX };
    let reach = Reach::of(&level.grid);
    let mut search = Search { solver, level, start, reach, cancel, work_limit, ran_out: false };
    let in_time = Some(level.deadline());

    let mut found = search.supplied_keys(in_time)?;
    if found.is_empty() && solution.verdict() == Verdict::LockedOut {
        found = search.supplied_keys(None)?;
    }
    found.extend(search.removals(in_time)?);
    let keeps_deadline = |repair: &Repair| !repair.raises_deadline;
    if !found.iter().any(keeps_deadline) {
        found.extend(search.key_in_place_of_something()?);
    }
    if let Some(trail) = solution.trail(&level.grid) {
        found.push(search.repair(Vec::new(), trail));
    } else if !found.iter().any(keeps_deadline) {
        found.extend(search.removals(None)?);
    }
    if found.is_empty() {
        found = search.breakthroughs()?;
    }
    found.sort_by_key(|repair| (repair.edits.len(), repair.deadline));
    Ok(Repairs { found, ran_out: search.ran_out })
}

fn edited(grid: &Grid, edits: &[(Position, Tile)]) -> Grid {
    let mut grid = grid.clone();
    edits.iter().for_each(|&(at, tile)| grid.set(at, tile));
    grid
}

/// Reachable floor, the best hiding places first: dead ends, then whatever is found last.
fn hiding_places(grid: &Grid, reach: &Reach) -> Vec<Position> {
    let mut places: Vec<Position> =
        grid.find(Tile::Floor).filter(|&at| reach.reaches(grid, at)).collect();
    places.sort_by_cached_key(|&at| (grid.ways_from(at) > 1, Reverse(reach.tick(grid, at))));
    places
}

struct Search<'a> {
    solver: &'a mut Solver,
    level: &'a Level,
    start: Position,
    reach: Reach,
    cancel: &'a Cancel,
    work_limit: u64,
    ran_out: bool,
}

impl Search<'_> {
    fn has_budget(&mut self) -> bool {
        self.ran_out |= self.solver.work() > self.work_limit;
        !self.ran_out
    }

    /// The repair, if the solver gets out with these edits in under `before` minutes.
    fn verified(
        &mut self,
        edits: Vec<(Position, Tile)>,
        before: Option<u32>,
    ) -> Result<Option<Repair>, Cancelled> {
        let grid = edited(&self.level.grid, &edits);
        // Most candidates fail, and a search is faster when no route is wanted.
        let Some(minutes) = self.solver.minutes(&grid, before, self.cancel)? else {
            return Ok(None);
        };
        let query =
            Query { from: None, before: Some(Deadline::tightest_for(minutes).get()), route: true };
        let escape = self.solver.search(&grid, query, self.cancel)?;
        let trail = escape.and_then(|escape| Trail::replay(&grid, &escape.moves));
        Ok(trail.map(|trail| self.repair(edits, trail)))
    }

    /// Whether there is a way out of `grid` when `keys` are handed over at the start.
    fn could_work(
        &mut self,
        grid: &Grid,
        keys: KeySet,
        before: Option<u32>,
    ) -> Result<bool, Cancelled> {
        let query = Query { from: Some(Walker { at: self.start, keys }), before, route: false };
        Ok(self.has_budget() && self.solver.search(grid, query, self.cancel)?.is_some())
    }

    fn repair(&self, edits: Vec<(Position, Tile)>, trail: Trail) -> Repair {
        let grid = &self.level.grid;
        let deadline = self.level.deadline.max(Deadline::tightest_for(trail.minutes() as u32));
        let edits =
            edits.into_iter().map(|(at, new)| Edit { at, old: grid.tile(at), new }).collect();
        Repair { edits, deadline, raises_deadline: deadline != self.level.deadline, trail }
    }

    /// The best `most` by how much of the puzzle is left.
    fn best(&self, mut repairs: Vec<Repair>, most: usize) -> Vec<Repair> {
        repairs.sort_by_key(|repair| {
            let doors = repair.trail.doors_opened(&self.level.grid).len();
            (Reverse(doors), repair.deadline, Reverse(repair.trail.minutes()))
        });
        repairs.truncate(most);
        repairs
    }

    /// One more key, on floor.
    fn supplied_keys(&mut self, before: Option<u32>) -> Result<Vec<Repair>, Cancelled> {
        let grid = &self.level.grid;
        let places = hiding_places(grid, &self.reach);
        let mut found = Vec::new();
        for letter in grid.letters().1.iter() {
            if !self.could_work(grid, KeySet::NONE.with(letter), before)? {
                continue;
            }
            for &at in &places {
                if !self.has_budget() {
                    break;
                }
                if let Some(repair) = self.verified(vec![(at, Tile::Key(letter))], before)? {
                    found.push(repair);
                    break;
                }
            }
        }
        Ok(self.best(found, 2))
    }

    /// The walls, doors and keys in or beside what can be reached.
    fn things_at_hand(&self) -> Vec<Position> {
        let grid = &self.level.grid;
        let is_thing = |at| matches!(grid.tile(at), Tile::Wall | Tile::Door(_) | Tile::Key(_));
        grid.positions()
            .filter(|&at| {
                is_thing(at) && grid.neighbours(at).any(|next| self.reach.reaches(grid, next))
            })
            .collect()
    }

    /// One door or one wall less.
    fn removals(&mut self, before: Option<u32>) -> Result<Vec<Repair>, Cancelled> {
        if !self.has_budget() {
            return Ok(Vec::new());
        }
        let grid = &self.level.grid;
        let leads_on = |at| grid.ways_from(at) > 1;
        let mut candidates = self.things_at_hand();
        candidates.retain(|&at| !matches!(grid.tile(at), Tile::Key(_)) && leads_on(at));
        // The likeliest first, in case the budget runs out.
        let likely = obstacles::fewest_walls_and_doors(grid, self.reach.keys());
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
    fn key_in_place_of_something(&mut self) -> Result<Option<Repair>, Cancelled> {
        let (grid, before) = (&self.level.grid, Some(self.level.deadline()));
        let letters: Vec<Letter> = grid.letters().1.iter().collect();
        for at in self.things_at_hand() {
            if letters.is_empty() || !self.has_budget() {
                break;
            }
            if !self.could_work(&edited(grid, &[(at, Tile::Floor)]), KeySet::ALL, before)? {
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

    /// Several edits, whatever the budget. Clearing every obstacle on one path always works.
    fn breakthroughs(&mut self) -> Result<Vec<Repair>, Cancelled> {
        let grid = &self.level.grid;
        let clear = |cells: Vec<Position>| {
            cells.into_iter().map(|at| (at, Tile::Floor)).collect::<Vec<_>>()
        };
        let cleared = clear(obstacles::fewest_walls_and_doors(grid, self.reach.keys()));
        let mut supplied = clear(obstacles::fewest_walls(grid));
        loop {
            self.cancel.check()?;
            let so_far = edited(grid, &supplied);
            let Some(letter) = locked_out::blocking_doors(&so_far).first().copied() else { break };
            let places = hiding_places(&so_far, &Reach::of(&so_far));
            let Some(&at) = places.iter().find(|&&at| grid.tile(at) == Tile::Floor) else { break };
            supplied.push((at, Tile::Key(letter)));
        }
        let mut found = Vec::new();
        if supplied != cleared {
            found.extend(self.verified(supplied, None)?);
        }
        found.extend(self.verified(cleared, None)?);
        Ok(found)
    }
}
