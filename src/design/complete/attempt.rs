//! One way to finish the level: where things may go, and what the shared search is to aim at.

use super::Sketch;
use crate::control::Cancelled;
use crate::design::search::{Attempt, Attempts, Draft, Effort, Freedom, Walls};
use crate::design::walls::{Region, WallPlan};
use crate::design::{Design, PuzzleSpec, Unmet};
use crate::goal::{DifficultyRange, Length, Part};
use crate::maze::{Grid, KeptCells, Tile};
use crate::measure::Grade;
use crate::random::Random;

/// Successive suggestions aim at these shares of the usual length, in percent. Unless a difficulty is
/// asked for, their first attempts aim at these difficulties.
const LENGTHS: [usize; 6] = [90, 65, 120, 78, 140, 105];
const GRADES: [Grade; 6] =
    [Grade::Medium, Grade::Medium, Grade::Hard, Grade::Medium, Grade::Hard, Grade::Easy];
/// A difficulty that nobody asked for gets the steps of an attempt divided by this, unless the
/// level is meant for players.
const SHARE_FOR_WISH: usize = 8;
const MOST_CELLS_FOR_WISH: usize = 1000;
/// The work of preparing an attempt, for each cell.
pub(super) const WORK_PER_CELL: u64 = 200;
/// The most doors in one row.
const WIDEST_DOOR: usize = 6;
/// The most passages that the doors of one letter may close.
const MOST_DOORWAYS: usize = 3;
/// Only the first attempts are given up if they leave a key right beside another thing.
const CHOOSY_ATTEMPTS: usize = 4;
/// Doors are as narrow as they can be while there are this many doorways for each.
const DOORWAYS_PER_DOOR: usize = 2;
/// A door that can be walked round in so few steps looks like a mistake.
const SHORTEST_WAY_ROUND: usize = 8;

impl Sketch {
    /// Says why the level cannot be finished, if that is clear without a search.
    pub(super) fn check(&self) -> Result<(), Unmet> {
        let (grid, kept) = (&self.spec.level.grid, self.kept_cells());
        if let Some(lines) = &self.lines {
            return lines.check(&self.spec);
        }
        let stays = |tile| grid.has(tile) && grid.find(tile).all(|at| kept.contains(at));
        self.spec.check_bounds(stays(Tile::Start) && stays(Tile::Exit))?;
        if !self.redraw.is_empty() {
            return Ok(());
        }
        let (region, roles) = (Region::of(grid), self.spec.roles(&mut Random::new(0)));
        let letters = roles.letters().iter().flat_map(|it| [Tile::Key(it), Tile::Door(it)]);
        for tile in [Tile::Exit].into_iter().chain(letters) {
            if let Some(at) = grid.find(tile).next()
                && !grid.find(tile).any(|at| region.contains(grid, at))
            {
                return Err(Unmet::CutOff { tile, at });
            }
        }
        let wanted = self.spec.missing_tiles(grid, &roles);
        let freedom = self.freedom(grid, &region, Walls::Fixed);
        if wanted.is_empty() {
            Err(Unmet::NothingToAdd)
        } else if freedom.free.len() < wanted.len() {
            Err(Unmet::NoRoom(wanted.len()))
        } else if doors_among(&wanted) > 0 && doorways(&freedom, grid) == 0 {
            Err(Unmet::NoDoorway)
        } else {
            Ok(())
        }
    }

    pub(super) fn way(&self, attempts: Attempts<'_>) -> Result<Option<Design>, Cancelled> {
        attempts.first_found(|attempt| match &self.lines {
            Some(lines) => self.attempt_at_route(lines, attempts.nth, attempt),
            None => self.attempt(attempts.nth, attempt),
        })
    }

    fn attempt(&self, nth: usize, attempt: &mut Attempt<'_>) -> Result<Option<Design>, Cancelled> {
        let (spec, number) = (&self.spec, attempt.number);
        let (grid, walls) = self.walls(number, &mut attempt.random);
        let (region, roles) = (Region::of(&grid), spec.roles(&mut attempt.random));
        let wanted = spec.missing_tiles(&grid, &roles);
        let mut freedom = self.freedom(&grid, &region, walls);
        freedom.widest_door = widest_door(&mut freedom, &grid, doors_among(&wanted), number);
        attempt.control.spend(WORK_PER_CELL * grid.cell_count() as u64)?;
        let mut target = spec.target(&grid, &roles, wanted.len(), self.usual_length(&grid, nth));
        target.most_cells_lost = region.cells_lost;
        target.layout.wants_floor_used = true;
        target.layout.doors_on_route = self.doors_on_route;
        let mut effort = Effort::new(&grid, wanted.len().div_ceil(2), number);
        if number == 0 && self.has_free_difficulty() {
            target.aim_at(DifficultyRange::new(GRADES[nth % GRADES.len()].scores()));
            if !spec.requirements.are_for_players() {
                effort.steps /= SHARE_FOR_WISH;
            }
        }
        match attempt.search(&target, &freedom).run(Draft::new(grid, []), &wanted, effort)? {
            Some(met) if !met.draft.has_crowded_key() || number >= CHOOSY_ATTEMPTS => {
                spec.verified(met, &roles, None, attempt)
            }
            _ => Ok(None),
        }
    }

    /// Whether the suggestions are free to differ in difficulty, and can do so at little cost.
    fn has_free_difficulty(&self) -> bool {
        let PuzzleSpec { requirements, keys, decoys, level, .. } = &self.spec;
        let is_loose = |part| matches!(part, Part::Decoy(_) | Part::Slack(_) | Part::Symmetric(_));
        requirements.difficulty.is_none()
            && keys + decoys > 1
            && Part::all(&requirements.goal).into_iter().all(is_loose)
            && level.grid.cell_count() <= MOST_CELLS_FOR_WISH
    }

    /// The level with nothing but new walls in any redrawn areas, and how its walls may change.
    fn walls(&self, attempt: usize, random: &mut Random) -> (Grid, Walls) {
        let original = &self.spec.level.grid;
        if self.redraw.is_empty() {
            return (original.clone(), Walls::Fixed);
        }
        let plan =
            WallPlan { style: self.style(), symmetry: self.symmetry(), fineness: attempt / 3 % 3 };
        let (grid, mut gates) = plan.redraw(original, &self.redraw, &self.kept_cells(), random);
        gates.most_open += self.spec.decoys;
        (grid, Walls::Gates(gates))
    }

    pub(super) fn freedom(&self, grid: &Grid, region: &Region, walls: Walls) -> Freedom {
        let kept = self.kept_cells();
        let is_cut_off = |at| grid.is_open(at) && !region.contains(grid, at);
        let kept = KeptCells::from_fn(grid, |at| kept.contains(at) || is_cut_off(at));
        Freedom {
            symmetry: self.symmetry(),
            widest_door: WIDEST_DOOR,
            most_doorways: MOST_DOORWAYS,
            shortest_way_round: SHORTEST_WAY_ROUND,
            ..Freedom::new(grid, kept, walls)
        }
    }

    fn usual_length(&self, grid: &Grid, nth: usize) -> Length {
        let open = grid.cell_count() - grid.count(Tile::Wall);
        // Each key adds a walk across half of the level, or in a large one through a share of its floor.
        let usual = (self.spec.keys + 2) * ((grid.rows() + grid.columns()) * 4 / 9).max(open / 20);
        Length::About((usual * LENGTHS[nth % LENGTHS.len()] / 100) as u32)
    }
}

fn doors_among(tiles: &[Tile]) -> usize {
    tiles.iter().filter(|tile| matches!(tile, Tile::Door(_))).count()
}

fn doorways(freedom: &Freedom, grid: &Grid) -> usize {
    let begins_one = |&&at: &&_| freedom.doorway(grid, at).is_some_and(|row| row.top_left() == at);
    freedom.free.iter().filter(begins_one).count()
}

/// The least width that gives the doors a good choice of places, so that the doorways which the
/// designer drew come before rows across a hall. Later attempts allow more.
fn widest_door(freedom: &mut Freedom, grid: &Grid, doors: usize, attempt: usize) -> usize {
    let is_enough = |&width: &usize| {
        freedom.widest_door = width;
        doorways(freedom, grid) >= DOORWAYS_PER_DOOR * doors
    };
    let least = (1..WIDEST_DOOR).find(is_enough).unwrap_or(WIDEST_DOOR);
    (least + attempt / 2).min(WIDEST_DOOR)
}
