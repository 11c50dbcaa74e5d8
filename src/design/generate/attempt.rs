//! One generated level: new walls in the chosen style, and then its things.
//!
//! A plain level gets them from `locks`. If that finds no room, or a puzzle is asked for, the shared
//! search places them and changes the gates.

use super::GenerateOptions;
use super::locks::place_locks;
use super::snake::snake;
use crate::control::Cancelled;
use crate::design::search::{Attempt, Attempts, Draft, Effort, Freedom, Walls};
use crate::design::walls::{WallPlan, dig};
use crate::design::{PuzzleSpec, Style};
use crate::goal::{DifficultyRange, Length, Part};
use crate::maze::{Grid, KeptCells, Letter, Level};
use crate::random::Random;
use crate::solve::Solver;

/// The tries at a plain level with no search. The later half may put things side by side.
const QUICK_TRIES: usize = 24;
/// The first of them open one gate in this many as a loop.
const GATES_PER_LOOP: usize = 60;
const TRIES_WITH_LOOPS: usize = 2;
/// For the longest level, this many attempts are made together and the longest result is kept.
const ATTEMPTS_FOR_LONGEST: usize = 4;

/// The difficulty that an attempt of each number aims at, if any.
pub type Aim<'a> = &'a (dyn Fn(usize) -> Option<DifficultyRange> + Sync);

/// A grid that needs each of its keys, with as many of `keys` as there is room for. `None` if there
/// is not even room for a start and an exit.
pub fn quick_grid(
    random: &mut Random,
    style: Style,
    rows: usize,
    columns: usize,
    keys: usize,
) -> Option<Grid> {
    let mut letters = Vec::from_iter(Letter::all().take(keys));
    random.shuffle(&mut letters);
    let mut best = (0, None);
    for tried in 0..QUICK_TRIES {
        let plan = WallPlan { style, symmetry: None, fineness: tried / 4 % 3 };
        let (mut grid, gates) = plan.draw(rows, columns, random);
        for gate in gates.cells.iter().filter(|_| tried < TRIES_WITH_LOOPS) {
            if random.below(GATES_PER_LOOP) == 0 {
                dig(&mut grid, gate);
            }
        }
        let placed = place_locks(&mut grid, &letters, 2 * tried >= QUICK_TRIES, random);
        if grid.is_complete() && placed >= best.0 {
            best = (placed, Some(grid));
            if placed == keys {
                break;
            }
        }
    }
    best.1
}

impl GenerateOptions {
    /// `None` if no level was found.
    pub(super) fn level(
        &self,
        spec: &PuzzleSpec,
        aim: Aim<'_>,
        attempts: Attempts<'_>,
    ) -> Result<Option<Level>, Cancelled> {
        let (goal, control) = (&self.requirements.goal, attempts.control);
        if self.is_plain()
            && let Some(grid) =
                quick_grid(&mut attempts.random(0), self.style, self.rows, self.columns, spec.keys)
            && grid.letters().0.len() == spec.keys
            && let Some(minutes) = Solver::default().minutes(&grid, None, control)?
        {
            let level = Level::from_grid("", goal.deadline_for(minutes).get(), grid);
            return Ok(Some(level.with_goal(goal.clone())));
        }
        let attempt = |attempt: &mut Attempt<'_>| self.attempt(spec, aim(attempt.number), attempt);
        if self.requirements.is_longest {
            let all = attempts.all(0..ATTEMPTS_FOR_LONGEST, attempt)?;
            return Ok(all.into_iter().max_by_key(|level| level.deadline));
        }
        let found = attempts.first_found(attempt)?;
        Ok(found.map(|level| if self.is_plain() { level.with_goal(goal.clone()) } else { level }))
    }

    fn attempt(
        &self,
        spec: &PuzzleSpec,
        aim: Option<DifficultyRange>,
        attempt: &mut Attempt<'_>,
    ) -> Result<Option<Level>, Cancelled> {
        let Self { rows, columns, style, ref requirements, .. } = *self;
        let (goal, letters) = (&requirements.goal, spec.keys + spec.decoys);
        let (roles, number) = (spec.roles(&mut attempt.random), attempt.number);
        // Past about a third of this, no branching maze is long enough.
        let most_in_maze = rows * columns * (spec.keys + 1) / 3;
        let is_long = requirements.is_longest || goal.minutes > Some(most_in_maze as u32);
        let is_about_length =
            |part| matches!(part, Part::Minutes(_) | Part::Order(_) | Part::Slack(_));
        let is_only_long = is_long
            && Part::all(goal).into_iter().all(is_about_length)
            && (spec.decoys, requirements.difficulty, aim) == (0, None, None);
        let (draft, walls) = if is_only_long && style == Style::Maze {
            let Some(grid) = snake(rows, columns, &roles.needed, &mut attempt.random) else {
                return Ok(None);
            };
            (Draft::new(grid.clone(), grid.positions()), Walls::Fixed)
        } else {
            // A small chamber takes 16 cells with its walls, and each letter needs one and a half.
            let is_cramped =
                is_long || (rows + 1) * (columns + 1) < 16 * (letters + letters / 2 + 1);
            let fineness = if is_cramped { 1 + number % 2 } else { number / 4 % 3 };
            let plan = WallPlan { style, symmetry: goal.symmetry, fineness };
            let (grid, mut gates) = plan.draw(rows, columns, &mut attempt.random);
            gates.most_open += spec.decoys;
            (Draft::new(grid, []), Walls::Gates(gates))
        };
        let wanted = spec.missing_tiles(&draft.grid, &roles);
        // With no least length, the cheapest puzzle would be a few steps in one corner.
        let least = if self.is_plain() { 1 } else { (rows + columns - 2) * (spec.keys + 3) / 5 };
        let mut target =
            spec.target(&draft.grid, &roles, wanted.len(), Length::AtLeast(least as u32));
        if let Some(aim) = aim {
            target.aim_at(aim);
        }
        let mut effort = Effort::new(&draft.grid, letters, number);
        // A snake is laid out at its longest.
        if requirements.is_longest && matches!(walls, Walls::Fixed) {
            effort.steps = 0;
        }
        let freedom = Freedom {
            symmetry: goal.symmetry,
            ..Freedom::new(&draft.grid, KeptCells::default(), walls)
        };
        let mut search = attempt.search(&target, &freedom);
        let Some(met) = search.run(draft, &wanted, effort)? else { return Ok(None) };
        let met = search.with_second_doors(met)?;
        Ok(spec.verified(met, &roles, None, attempt)?.map(|design| design.level))
    }
}
