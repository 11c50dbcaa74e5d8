//! One attempt at a puzzle round a drawn route. It chooses the walls and places the first keys and
//! doors, and the shared search then blocks every quicker way.

use super::Sketch;
use super::attempt::WORK_PER_CELL;
use super::lines::Lines;
use crate::control::Cancelled;
use crate::design::search::{Attempt, Effort, Freedom, Walls};
use crate::design::walls::{Region, WallPlan};
use crate::design::{Design, Invalid, Line};
use crate::goal::{DrawnRoute, Length};
use crate::maze::{Grid, KeptCells, Tile};
use crate::random::Random;

/// After this many attempts within the drawn walls, every other attempt builds new ones round the line.
const ATTEMPTS_WITHIN_WALLS: usize = 6;
/// The first draft is nearly right, so annealing gets the usual steps divided by this.
const SHARE_OF_STEPS: usize = 6;

impl Sketch {
    /// Refuses lines that meet an exit, or their own last cell, before their end.
    pub fn check_ends(&self) -> Result<(), Invalid> {
        let mut lines = self.lines.iter().flat_map(Lines::each);
        let early =
            lines.find_map(|(walk, line)| Some((walk, line.early_end(&self.spec.level.grid)?)));
        early.map_or(Ok(()), |(walk, flaw)| Err(Invalid::EarlyEnd(walk, flaw)))
    }

    pub(super) fn attempt_at_route(
        &self,
        lines: &Lines,
        nth: usize,
        attempt: &mut Attempt<'_>,
    ) -> Result<Option<Design>, Cancelled> {
        let (number, minutes) = (attempt.number, lines.route.minutes());
        // A decoy gives players a second way to think about, so every other suggestion tries for one.
        let asked = &self.spec.requirements;
        if asked.are_for_players()
            && asked.decoys.is_none()
            && self.spec.decoys == 0
            && nth % 2 == 1
            && number == 0
        {
            let mut with_decoy = self.clone();
            with_decoy.spec.decoys = 1;
            return with_decoy.attempt_at_route(lines, nth, attempt);
        }
        attempt
            .control
            .spend(WORK_PER_CELL * (self.spec.level.grid.cell_count() + 10 * minutes) as u64)?;
        let (grid, walls) = self.walls_for_route(lines, number, &mut attempt.random);
        let (region, has_new_walls) = (Region::of(&grid), matches!(walls, Walls::Gates(_)));
        let freedom = Freedom {
            symmetry: self.spec.requirements.goal.symmetry,
            widest_door: 1 + number / 2 % 3,
            most_ways_from_door: [if has_new_walls { 2 } else { 0 }, 2, 3, 4][(number / 2).min(3)],
            ..self.freedom(&grid, &region, walls)
        };
        // More keys than the line needs give the search more doors to block short cuts with.
        let more_keys = attempt.random.below(1 + (nth + number).min(4) / 2);
        let Some((draft, roles)) = self.with_locks(lines, grid, more_keys, &freedom, attempt)
        else {
            return Ok(None);
        };
        let mut spec = self.spec.clone();
        (spec.keys, spec.requirements.goal.minutes) = (roles.needed.len(), Some(minutes as u32));
        let decoys = roles.decoys.iter().flat_map(|it| [Tile::Key(it), Tile::Door(it)]);
        let wanted = Vec::from_iter(decoys.filter(|&tile| !draft.grid.has(tile)));
        let mut target = spec.target(
            &self.spec.level.grid,
            &roles,
            draft.things.len() + wanted.len(),
            Length::AtLeast(1),
        );
        target.most_cells_lost = region.cells_lost;
        target.drawn = Some(DrawnRoute {
            moves: lines.route.moves(),
            rival: lines.rival.as_ref().map(Line::moves),
        });
        if let Walls::AddedTo(original, _) = &freedom.walls {
            target.layout.original = Some(original.clone());
            target.layout.counts_only_walls = true;
        }
        let mut effort = Effort::new(&draft.grid, spec.keys + spec.decoys, number);
        if wanted.is_empty() && spec.requirements.difficulty.is_none() {
            effort.steps /= SHARE_OF_STEPS;
        }
        let met = attempt.search(&target, &freedom).run(draft, &wanted, effort)?;
        met.map_or(Ok(None), |met| spec.verified(met, &roles, target.drawn.as_ref(), attempt))
    }

    /// The level with its exit. A blank one gets new walls, and one with walls may gain a few.
    fn walls_for_route(&self, lines: &Lines, attempt: usize, random: &mut Random) -> (Grid, Walls) {
        let end = lines.route.cells[lines.route.minutes()];
        let grid = self.spec.level.grid.with_edits(&[(end, Tile::Exit)]);
        let (kept, walked) = (self.kept_cells(), lines.walked(&grid));
        if has_inner_walls(&grid) && (attempt < ATTEMPTS_WITHIN_WALLS || attempt.is_multiple_of(2))
        {
            let closed = KeptCells::from_fn(&grid, |at| kept.contains(at) || walked.contains(at));
            return (grid.clone(), Walls::AddedTo(grid, closed));
        }
        let plan = WallPlan { style: self.style(), symmetry: None, fineness: attempt / 4 % 2 };
        let (grid, mut gates) = plan.draw_around(&grid, &walked, &kept, random);
        gates.most_open += self.spec.decoys;
        (grid, Walls::Gates(gates))
    }
}

/// Whether a level has walls other than a border.
pub fn has_inner_walls(grid: &Grid) -> bool {
    grid.find(Tile::Wall).any(|at| !grid.area().is_on_edge(at))
}
