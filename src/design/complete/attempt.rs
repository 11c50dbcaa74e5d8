//! One way to finish the level: what must be placed, and what the shared search is to aim at.

use super::Completion;
use super::options::Incompletable;
use super::redraw::redrawn;
use super::region::Region;
use super::request::{Request, Roles};
use crate::control::{Cancelled, Control};
use crate::design::generate::Style;
use crate::design::search::{
    Draft, Effort, Freedom, LayoutCost, Length, OrderRule, Search, Target, Walls, first_found,
    random_for, relettered,
};
use crate::goal::{self, Tricky};
use crate::maze::{Goal, Grid, KeptCells, KeySet, Letter, Level, Tile};
use crate::measure::Access;
use crate::random::Random;
use crate::solve::Solver;

/// Successive suggestions aim at these shares of the usual length, in percent, and at these traps
/// for the nearest-key walker. So they differ in length and in difficulty.
const LENGTHS: [usize; 6] = [100, 65, 140, 82, 170, 118];
const WISHED_PENALTIES: [usize; 6] = [0, 0, Tricky::LEAST_PENALTY, Tricky::LEAST_PENALTY, 0, 10];
/// The most doors in one row.
const WIDEST_DOOR: usize = 6;
/// The most passages that the doors of one letter may close.
const MOST_DOORWAYS: usize = 3;
/// Only the first attempts are given up if they leave a key right beside another thing.
const CHOOSY_ATTEMPTS: usize = 4;
/// Doors are as narrow as they can be while there are this many doorways for each.
const DOORWAYS_PER_DOOR: usize = 3;
/// A door that can be walked round in so few steps looks like a mistake.
const SHORTEST_WAY_ROUND: usize = 8;

impl Request {
    /// Says why the request cannot be met, if that is clear without a search.
    pub(super) fn check(&self) -> Result<(), Incompletable> {
        let (grid, kept) = (&self.level.grid, self.kept_cells());
        let stays = |tile| Vec::from_iter(grid.find(tile).filter(|&at| kept.contains(at)));
        if self.goal.is_tricky && self.keys + self.decoys == 0 {
            return Err(Incompletable::NothingToTrickWith);
        } else if let (Some(wanted), [start], exits @ [_, ..]) =
            (self.goal.minutes, &stays(Tile::Start)[..], &stays(Tile::Exit)[..])
            && exits.len() == grid.count(Tile::Exit)
            && exits.iter().all(|exit| exit.steps_to(*start) % 2 != wanted as usize % 2)
        {
            return Err(Incompletable::Parity { wanted });
        } else if !self.redraw.is_empty() {
            return Ok(());
        }
        let (region, roles) = (Region::of(grid), self.roles(&mut Random::new(0)));
        let letters =
            roles.needed.union(roles.decoys).iter().flat_map(|it| [Tile::Key(it), Tile::Door(it)]);
        for tile in [Tile::Exit].into_iter().chain(letters) {
            if let Some(at) = grid
                .find(tile)
                .next()
                .filter(|_| !grid.find(tile).any(|at| region.contains(grid, at)))
            {
                return Err(Incompletable::CutOff { tile, at });
            }
        }
        let (wanted, freedom) =
            (self.missing_tiles(grid, &roles), self.freedom(grid, &region, Walls::Fixed));
        if freedom.free.len() < wanted.len() {
            Err(Incompletable::NoRoom(wanted.len()))
        } else if doors_among(&wanted) > 0 && doorways(&freedom, grid) == 0 {
            Err(Incompletable::NoDoorway)
        } else {
            Ok(())
        }
    }

    pub(super) fn nth_way(
        &self,
        seed: u64,
        nth: usize,
        attempts: usize,
        cores: usize,
        control: &Control,
    ) -> Result<Option<Completion>, Cancelled> {
        first_found(attempts, cores, |number, is_wanted| {
            if nth == 0 {
                control.report(number, attempts * LENGTHS.len());
            }
            self.attempt(&mut random_for(seed, nth, number), nth, number, is_wanted, control)
        })
    }

    fn attempt(
        &self,
        random: &mut Random,
        nth: usize,
        number: usize,
        is_wanted: &dyn Fn() -> bool,
        control: &Control,
    ) -> Result<Option<Completion>, Cancelled> {
        let (grid, walls, style) = redrawn(self, number, random);
        let (region, roles) = (Region::of(&grid), self.roles(random));
        let wanted = self.missing_tiles(&grid, &roles);
        let mut freedom = self.freedom(&grid, &region, walls);
        freedom.widest_door = widest_door(&mut freedom, &grid, doors_among(&wanted), number);
        let mut target = self.target(&grid, &roles, nth, number);
        target.most_cells_lost = region.cells_lost;
        target.layout = LayoutCost::new(&grid, wanted.len());
        target.layout.wants_floor_used = true;
        let (keys, doors) = grid.letters();
        // If every key of the order is new, any order will do, since the letters can be renamed.
        let renamed =
            self.goal.order.filter(|order| order.keys().intersection(keys.union(doors)).is_empty());
        target.order = OrderRule::Forced(self.goal.order.filter(|_| renamed.is_none()));
        let mut effort = Effort::new(&grid, wanted.len().div_ceil(2), number);
        // A trap that was only wished for is not worth a long search.
        if target.greedy_penalty > 0 && !self.goal.is_tricky {
            effort.steps /= 8;
        }
        let solver = &mut Solver::default();
        let mut search = Search { target: &target, freedom: &freedom, random, solver, control };
        let Some(draft) = search.first_draft(Draft::new(grid, []), &wanted)? else {
            return Ok(None);
        };
        let Some(mut met) = search.anneal(draft, effort, |_| is_wanted())? else { return Ok(None) };
        if met.draft.has_crowded_key() && number < CHOOSY_ATTEMPTS {
            return Ok(None);
        } else if style == Some(Style::Caves) {
            met = search.weathered(met)?;
        }
        let grid = match renamed {
            Some(order) => relettered(met.draft.grid, &met.best.order(), &order),
            None => met.draft.grid,
        };
        self.verified(grid, roles.decoys, solver, control)
    }

    /// A start and an exit, a key for each door, and a door for each key that has a role.
    fn missing_tiles(&self, grid: &Grid, roles: &Roles) -> Vec<Tile> {
        let (has_role, (_, doors)) = (roles.needed.union(roles.decoys), grid.letters());
        let keys = has_role.union(doors).iter().map(Tile::Key);
        let tiles = [Tile::Start, Tile::Exit]
            .into_iter()
            .chain(keys)
            .chain(has_role.iter().map(Tile::Door));
        // What redrawing has taken out is put back, even if there is a copy outside.
        let was_taken_out = |tile: Tile| {
            tile.letter().is_some_and(|it| has_role.contains(it))
                && self.level.grid.count(tile) > grid.count(tile)
        };
        let mut missing =
            Vec::from_iter(tiles.filter(|&tile| !grid.has(tile) || was_taken_out(tile)));
        // A key that is locked behind its own door gets a copy in front of it.
        let mut access = Access::new(grid);
        let promised =
            KeySet::from_iter(Letter::all().filter(|&it| missing.contains(&Tile::Key(it))));
        let mut held = access.run(promised, KeySet::ALL);
        while let Some(stuck) = doors
            .minus(held)
            .iter()
            .find(|&it| grid.start().is_some() && is_beside_reach(grid, &access, it))
        {
            missing.push(Tile::Key(stuck));
            held = access.run(held.with(stuck), KeySet::ALL);
        }
        missing
    }

    fn freedom(&self, grid: &Grid, region: &Region, walls: Walls) -> Freedom {
        let kept = self.kept_cells();
        let is_cut_off = |at| grid.tile(at).is_passable() && !region.contains(grid, at);
        Freedom {
            symmetry: self.symmetry(),
            widest_door: WIDEST_DOOR,
            most_doorways: MOST_DOORWAYS,
            shortest_way_round: SHORTEST_WAY_ROUND,
            ..Freedom::new(
                grid,
                KeptCells::from_fn(grid, |at| kept.contains(at) || is_cut_off(at)),
                walls,
            )
        }
    }

    fn target(&self, grid: &Grid, roles: &Roles, nth: usize, attempt: usize) -> Target {
        let open = grid.cell_count() - grid.count(Tile::Wall);
        // Each key adds a walk across half of the level, or in a large one through a share of its floor.
        let usual = (self.keys + 2) * ((grid.rows() + grid.columns()) * 4 / 9).max(open / 20);
        let length = match self.is_longest {
            true => Length::Longest((open * (self.keys + 1)) as u32),
            false => Length::About((usual * LENGTHS[nth % LENGTHS.len()] / 100) as u32),
        };
        let plain = Target::of_goal(&self.goal, length);
        let wished = if attempt == 0 && self.keys + self.decoys > 1 {
            WISHED_PENALTIES[nth % WISHED_PENALTIES.len()]
        } else {
            0
        };
        Target {
            needed: roles.needed,
            decoys: roles.decoys,
            greedy_penalty: plain.greedy_penalty.max(wished),
            ..plain
        }
    }

    /// Checks the level with `goal::misses`, independently of the search. `None` if it fails.
    fn verified(
        &self,
        grid: Grid,
        decoys: KeySet,
        solver: &mut Solver,
        control: &Control,
    ) -> Result<Option<Completion>, Cancelled> {
        let Some(best) = solver.best_route(&grid, control)? else { return Ok(None) };
        let minutes = self.goal.minutes.unwrap_or(best.minutes() as u32);
        let order = self.goal.order.unwrap_or(best.order().into_iter().collect());
        let goal = Goal { minutes: Some(minutes), order: Some(order), decoys, ..self.goal.clone() };
        let level = Level {
            deadline: goal.deadline_for(minutes),
            ..self.level.with_grid(grid).with_goal(goal)
        };
        let is_right =
            order.len() == self.keys && goal::misses(&level, solver, control)?.is_empty();
        Ok(is_right.then(|| Completion { best: best.straightened(&level.grid), level }))
    }
}

fn is_beside_reach(grid: &Grid, access: &Access<'_>, door: Letter) -> bool {
    grid.find(Tile::Door(door)).any(|at| grid.neighbours(at).any(|next| access.reaches(next)))
}

fn doors_among(tiles: &[Tile]) -> usize {
    tiles.iter().filter(|tile| matches!(tile, Tile::Door(_))).count()
}

fn doorways(freedom: &Freedom, grid: &Grid) -> usize {
    freedom
        .free
        .iter()
        .filter(|&&at| freedom.doorway(grid, at).is_some_and(|row| row.top_left() == at))
        .count()
}

/// The least width that gives the doors a good choice of places. Later attempts allow more.
fn widest_door(freedom: &mut Freedom, grid: &Grid, doors: usize, attempt: usize) -> usize {
    let is_enough = |&width: &usize| {
        freedom.widest_door = width;
        doorways(freedom, grid) >= DOORWAYS_PER_DOOR * doors
    };
    let least = (1..WIDEST_DOOR).find(is_enough).unwrap_or(WIDEST_DOOR);
    (least.max(3) + attempt / 3).min(WIDEST_DOOR)
}
