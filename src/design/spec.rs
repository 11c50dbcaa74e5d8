//! One puzzle that is to be made, with every default filled in. Generating and completing share it.

use super::bounds::{Bounds, longest_route};
use super::search::{Attempt, LayoutCost, Scored, Target};
use super::{Invalid, Requirements, Unmet};
use crate::control::{Cancelled, Control};
use crate::format::Dialect;
use crate::goal::{self, DrawnRoute, Length, Needed, OneOrder, Part, SolvedLevel};
use crate::maze::{Goal, Grid, KeyOrder, KeySet, Letter, Level, Tile, Trail};
use crate::measure::{Access, Difficulty};
use crate::random::Random;
use crate::solve::Solver;

/// For a level that has no letter yet, and does not work.
const USUAL_KEYS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleSpec {
    /// The level to start from.
    pub level: Level,
    /// They include the level's goal. Its decoys are only the letters that are preferred for that role.
    pub requirements: Requirements,
    pub keys: usize,
    pub decoys: usize,
    /// Whether only one order of keys may be in time.
    pub(super) is_order_forced: bool,
    /// The keys that the level already needs.
    needed: KeySet,
    /// The letters that may be used.
    allowed: KeySet,
}

/// The roles of the letters in one attempt.
pub struct Roles {
    pub needed: Vec<Letter>,
    pub decoys: KeySet,
}

/// A level that meets its requirements, with its goal.
#[derive(Clone, Debug)]
pub struct Design {
    pub level: Level,
    pub best: Trail,
}

/// What a level that works already is.
#[derive(Default)]
pub struct Existing {
    pub needed: KeySet,
    pub decoys: KeySet,
    pub is_order_forced: bool,
    /// The number of letters whose doors the best route passes.
    pub doors_on_route: usize,
}

impl Existing {
    /// `None` if there is no escape in time.
    pub fn of(level: &Level, control: &Control) -> Result<Option<Self>, Cancelled> {
        let solver = &mut Solver::default();
        let best = solver.best_route(&level.grid, control)?;
        let Some(best) = best.filter(|best| level.deadline.allows(best.minutes() as u32)) else {
            return Ok(None);
        };
        let solved = &mut SolvedLevel::new(&level.grid, &best, level.deadline, solver, control);
        let mut existing = Self {
            is_order_forced: Part::from(OneOrder::AnyOf(KeySet::ALL)).miss(solved)?.is_none(),
            doors_on_route: best.doors_opened(&level.grid).len(),
            ..Self::default()
        };
        for part in Part::met_by(solved)? {
            match part {
                Part::Needed(Needed(key)) => existing.needed = existing.needed.with(key),
                Part::Decoy(decoy) => existing.decoys = existing.decoys.with(decoy.0),
                _ => {}
            }
        }
        Ok(Some(existing))
    }
}

impl PuzzleSpec {
    /// A level that works keeps its numbers of keys and decoys, and gains `more_keys`.
    pub(super) fn new(
        level: &Level,
        asked: &Requirements,
        existing: Option<&Existing>,
        more_keys: usize,
        dialect: Dialect,
    ) -> Result<Self, Invalid> {
        let mut requirements = asked.over(level.goal());
        let (goal, letters) = (&mut requirements.goal, level.grid.all_letters());
        if let Some(existing) = existing.filter(|_| goal.decoys.is_empty()) {
            goal.decoys = existing.decoys;
        }
        goal.decoys = goal.decoys.minus(goal.ordered_keys());
        let decoys = asked.decoys.unwrap_or(goal.decoys.len());
        let allowed = dialect.letters().union(letters);
        let usual_keys = match (existing, letters.minus(goal.decoys).len()) {
            (Some(existing), _) => existing.needed.len() + more_keys,
            (None, 0) => USUAL_KEYS,
            (None, letters) => letters,
        };
        let ordered = goal.order.map(|order| order.len());
        let keys = asked.keys.or(ordered);
        let keys = keys.unwrap_or(usual_keys.min(allowed.len().saturating_sub(decoys)));
        if let Some(ordered) = ordered.filter(|&ordered| ordered != keys) {
            return Err(Invalid::KeysDisagree { ordered, keys });
        } else if keys.saturating_add(decoys) > Letter::COUNT {
            return Err(Invalid::TooManyKeys);
        } else if keys + decoys > allowed.len() {
            return Err(Invalid::TooManyForJudge(dialect));
        } else if let Some(key) = goal.ordered_keys().minus(allowed).iter().next() {
            return Err(Invalid::KeyUnknownToJudge(dialect, key));
        }
        let needed =
            existing.map_or(KeySet::NONE, |it| it.needed).union(level.goal().ordered_keys());
        let level = level.clone();
        Ok(Self { level, requirements, keys, decoys, is_order_forced: true, needed, allowed })
    }

    /// Refuses what no level of this size can be like.
    pub(super) fn check_bounds(&self, has_fixed_ends: bool) -> Result<(), Unmet> {
        let (grid, needed_keys) = (&self.level.grid, self.keys);
        let letters = self.roles(&mut Random::new(0)).letters().union(grid.all_letters()).len();
        let has_choice = self.keys > 0 || !self.is_order_forced;
        Bounds { grid, needed_keys, letters, has_fixed_ends, has_choice }
            .check(&self.requirements.goal)
    }

    /// Letters keep the role that they have. Then those that are on the map come before new ones.
    /// The new ones are shuffled, so that a player cannot tell a decoy by its letter.
    pub(super) fn roles(&self, random: &mut Random) -> Roles {
        let (goal, placed) = (&self.requirements.goal, self.level.grid.all_letters());
        let known = placed.union(goal.ordered_keys()).union(goal.decoys);
        let lacking = (self.keys + self.decoys).saturating_sub(known.len());
        let new = KeySet::from_iter(self.allowed.minus(known).iter().take(lacking));
        let others = placed.minus(goal.decoys);
        let mut best_first = |groups: &[KeySet]| {
            let shuffled = groups.iter().flat_map(|group| {
                let mut letters = Vec::from_iter(group.iter());
                random.shuffle(&mut letters);
                letters
            });
            KeyOrder::from_iter(shuffled).to_vec()
        };
        let mut needed = best_first(&[
            goal.ordered_keys(),
            self.needed.intersection(others),
            others,
            new,
            goal.decoys,
        ]);
        needed.truncate(self.keys);
        let decoys = best_first(&[goal.decoys, others, new]).into_iter();
        let decoys = decoys.filter(|letter| !needed.contains(letter)).take(self.decoys).collect();
        Roles { needed, decoys }
    }

    /// The first letters that are not on the map, for this many keys and for the decoys. Those of an
    /// order come first.
    pub(super) fn unused_letters(&self, keys: usize) -> Vec<Letter> {
        let (goal, placed) = (&self.requirements.goal, self.level.grid.all_letters());
        let free = self.allowed.minus(placed).minus(goal.decoys).iter();
        let letters = KeyOrder::from_iter(goal.ordered_keys().minus(placed).iter().chain(free));
        letters.iter().copied().take(keys + self.decoys).collect()
    }

    /// What must be placed in `grid`, which is the level with any redrawn areas emptied: a start and
    /// an exit, what those areas held, a door for each key that has a role, and a key for each door.
    pub(super) fn missing_tiles(&self, grid: &Grid, roles: &Roles) -> Vec<Tile> {
        let (keys, doors) = self.level.grid.letters();
        let doors = doors.union(roles.letters());
        let letters = keys.union(doors).iter().map(Tile::Key).chain(doors.iter().map(Tile::Door));
        // What redrawing has taken out is put back, even if there is a copy outside.
        let is_missing = |&tile: &Tile| {
            !grid.has(tile)
                || (tile != Tile::Exit && self.level.grid.count(tile) > grid.count(tile))
        };
        let mut missing =
            Vec::from_iter([Tile::Start, Tile::Exit].into_iter().chain(letters).filter(is_missing));
        let promised = Letter::all().filter(|&key| missing.contains(&Tile::Key(key))).collect();
        missing.extend(keys_behind_own_doors(grid, promised).into_iter().map(Tile::Key));
        let copies = |key| grid.count(key) + missing.iter().filter(|&&tile| tile == key).count();
        if doors.iter().map(Tile::Key).map(copies).sum::<usize>() == 1
            && Part::all(&self.requirements.goal).into_iter().any(Part::needs_choice)
        {
            missing.extend(doors.iter().map(Tile::Key));
        }
        missing
    }

    /// `usual` is the length to aim at if the requirements give none.
    pub(super) fn target(
        &self,
        grid: &Grid,
        roles: &Roles,
        new_things: usize,
        usual: Length,
    ) -> Target {
        let mut requirements = self.requirements.clone();
        let order = requirements.goal.order.take().filter(|_| self.order_to_rename().is_none());
        requirements.goal.decoys = roles.decoys;
        let needed = KeySet::from_iter(roles.needed.iter().copied());
        let mut parts = Vec::from_iter(needed.iter().map(Needed).map(Part::from));
        if self.is_order_forced {
            parts.push(order.map_or(OneOrder::AnyOf(needed), OneOrder::Given).into());
        }
        let length = match requirements.is_longest {
            true => Length::Longest(longest_route(grid.rows(), grid.columns(), self.keys) as u32),
            false => usual,
        };
        Target::new(requirements, parts, length, LayoutCost::new(grid, new_things))
    }

    /// If every key of the order is new, the search may find any order. That is quicker, and the
    /// letters are renamed afterwards.
    fn order_to_rename(&self) -> Option<KeyOrder> {
        let placed = self.level.grid.all_letters();
        self.requirements.goal.order.filter(|order| order.keys().intersection(placed).is_empty())
    }

    /// The draft as a level with its goal. It is checked again, independently of the search.
    pub(super) fn verified(
        &self,
        met: Scored,
        roles: &Roles,
        drawn: Option<&DrawnRoute>,
        attempt: &mut Attempt<'_>,
    ) -> Result<Option<Design>, Cancelled> {
        let (asked, Attempt { solver, control, .. }) = (&self.requirements, attempt);
        let grid = match self.order_to_rename() {
            Some(order) => relettered(met.draft.grid, &met.best.order(), &order),
            None => met.draft.grid,
        };
        let Some(best) = solver.best_route(&grid, control)? else { return Ok(None) };
        let minutes = asked.goal.minutes.unwrap_or(best.minutes() as u32);
        let found_order = self.is_order_forced.then(|| best.order().into_iter().collect());
        let goal = Goal {
            minutes: Some(minutes),
            order: asked.goal.order.or(found_order),
            decoys: roles.decoys,
            slack: asked.slack_for(minutes),
            ..asked.goal.clone()
        };
        let deadline = goal.deadline_for(minutes);
        let grade = || Difficulty::measure(&grid, &best, deadline, control).map(Difficulty::grade);
        let is_right = goal.order.is_none_or(|order| order.len() == self.keys)
            && (asked.difficulty.is_none() || asked.difficulty == grade()?)
            && grid != self.level.grid;
        let level = Level { deadline, ..self.level.with_grid(grid).with_goal(goal) };
        let solved = &mut SolvedLevel::new(&level.grid, &best, deadline, solver, control);
        let is_right =
            is_right && drawn.map_or(Ok(0), |drawn| drawn.cost(solved).map(|it| it.0))? == 0;
        let best = drawn
            .and_then(|drawn| Trail::replay(&level.grid, &drawn.moves))
            .unwrap_or_else(|| best.straightened(&level.grid));
        let is_right = is_right && goal::misses(&level, solver, control)?.is_empty();
        Ok(is_right.then_some(Design { level, best }))
    }
}

impl Roles {
    pub fn letters(&self) -> KeySet {
        self.decoys.union(self.needed.iter().copied().collect())
    }
}

/// The letters that need another copy of their key, once the `promised` keys are within reach.
fn keys_behind_own_doors(grid: &Grid, promised: KeySet) -> Vec<Letter> {
    let (mut access, mut stuck) = (Access::new(grid), Vec::new());
    let mut held = access.run(promised, KeySet::ALL);
    loop {
        let is_met = |&door: &Letter| {
            grid.find(Tile::Door(door)).any(|at| grid.neighbours(at).any(|at| access.reaches(at)))
        };
        let Some(door) = grid.letters().1.minus(held).iter().find(is_met) else { return stuck };
        stuck.push(door);
        held = access.run(held.with(door), KeySet::ALL);
    }
}

/// Renames each letter of `old` to the letter at the same place in `new`.
fn relettered(mut grid: Grid, old: &[Letter], new: &[Letter]) -> Grid {
    let mut names = old.to_vec();
    for (index, &wanted) in new.iter().enumerate().take(old.len()) {
        let name = names[index];
        grid = grid.with_letters_swapped(name, wanted);
        // The swap has also renamed the letter that was called `wanted`.
        names.iter_mut().filter(|other| **other == wanted).for_each(|other| *other = name);
    }
    grid
}
