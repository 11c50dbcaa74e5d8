//! The requirements for a tuned level, and whether a grid meets them.

use super::options::TuneOptions;
use crate::control::{Cancelled, Control};
use crate::design::Requirements;
use crate::design::search::{Edits, WallEdits};
use crate::goal::{Miss, OneOrder, Part, Remedy, SolvedLevel};
use crate::maze::{Deadline, Grid, KeptCells, Level, Symmetry, Tile, Trail};
use crate::solve::Solver;

#[derive(Clone)]
pub struct TuneTarget<'a> {
    pub level: &'a Level,
    pub options: &'a TuneOptions,
    /// They include the level's goal.
    pub requirements: Requirements,
    /// The traits that must be kept.
    pub traits: Vec<Part>,
    /// The key order that all best routes share, if there is one and nothing else decides the order.
    pub order: Option<Part>,
    /// Whether the goal has another order than the best route now has.
    pub changes_order: bool,
    /// The least minutes before tuning.
    pub minutes_before: Option<u32>,
    /// What one solve of the level costs, in units of [`Solver::work`].
    pub work_per_solve: u64,
    pub kept: KeptCells,
}

pub enum Assessment {
    NoRoute,
    /// The grid meets everything, except perhaps the minutes. This is its best route.
    KeepsPuzzle(Trail),
    /// A route breaks the puzzle, but would be too late if the level were as short as wanted.
    TooLong,
    /// This route breaks the puzzle, and must be blocked or made longer.
    Bypassed(Trail),
    /// The grid misses the goal in some other way. This is its best route.
    MissesGoal(Trail),
}

impl<'a> TuneTarget<'a> {
    pub fn new(
        level: &'a Level,
        options: &'a TuneOptions,
        control: &Control,
    ) -> Result<Self, Cancelled> {
        let (requirements, solver) = (options.requirements_for(level), &mut Solver::default());
        let best = solver.best_route(&level.grid, control)?;
        let (goal, work_per_solve) = (&requirements.goal, solver.work());
        let (mut traits, mut order) = (Vec::new(), None);
        if let Some(best) = &best {
            let deadline = level.deadline.max(Deadline::tightest_for(best.minutes() as u32));
            let solved = &mut SolvedLevel::new(&level.grid, best, deadline, solver, control);
            let asked = Part::all(goal);
            traits = Part::met_by(solved)?;
            // A level mostly comes to mislead because its nearest key is no longer the first to take.
            let may_reorder =
                asked.iter().any(|part| part.needs_choice() && !traits.contains(part));
            traits.retain(|part| match part {
                Part::Needed(needed) => goal.order.is_none() && !goal.decoys.contains(needed.0),
                Part::Decoy(decoy) if goal.ordered_keys().contains(decoy.0) => false,
                Part::Symmetric(_) => goal.symmetry.is_none(),
                _ => !asked.contains(part),
            });
            let shared = Part::from(OneOrder::OfBestRoutes(best.order().into_iter().collect()));
            if goal.order.is_none() && !may_reorder && shared.miss(solved)?.is_none() {
                order = Some(shared);
            }
        }
        let changes_order =
            goal.order.zip(best.as_ref()).is_some_and(|(it, best)| *it != best.order());
        let (minutes_before, kept) =
            (best.map(|best| best.minutes() as u32), goal.kept_cells(&level.grid));
        Ok(Self {
            level,
            options,
            requirements,
            traits,
            order,
            changes_order,
            minutes_before,
            work_per_solve,
            kept,
        })
    }

    #[must_use]
    pub fn keeping(&self, is_kept: impl Fn(&Part) -> bool) -> Self {
        Self { traits: self.traits.iter().copied().filter(is_kept).collect(), ..self.clone() }
    }

    pub fn symmetry(&self) -> Option<Symmetry> {
        let own = |part: &Part| if let Part::Symmetric(it) = part { Some(it.0) } else { None };
        self.requirements.goal.symmetry.or(self.traits.iter().find_map(own))
    }

    /// `grid` is the level with some edits made.
    pub fn wall_edits<'b>(&'b self, grid: &'b Grid) -> WallEdits<'b> {
        WallEdits { grid, original: &self.level.grid, kept: &self.kept, symmetry: self.symmetry() }
    }

    /// Such a thing, taken to each cell of floor.
    pub fn relocations(&self, grid: &Grid, thing: Tile) -> Vec<Edits> {
        // A level full of copies would give as many moves as it has cells, squared.
        const MOST_COPIES: usize = 4;
        let edits = self.wall_edits(grid);
        let free = |tile| grid.find(tile).filter(move |&at| edits.is_free(at, tile));
        let moves = |from| free(Tile::Floor).map(move |to| vec![(from, Tile::Floor), (to, thing)]);
        free(thing).take(MOST_COPIES).flat_map(moves).collect()
    }

    /// Assesses the grid with the `t` that tuning would give it.
    pub fn assess(
        &self,
        grid: &Grid,
        solver: &mut Solver,
        control: &Control,
    ) -> Result<Assessment, Cancelled> {
        let Some(best) = solver.best_route(grid, control)? else { return Ok(Assessment::NoRoute) };
        let minutes = best.minutes() as u32;
        let wanted = self.requirements.goal.minutes.unwrap_or(minutes);
        let deadline = self.requirements.deadline_for(minutes);
        let miss =
            self.first_miss(&mut SolvedLevel::new(grid, &best, deadline, solver, control))?;
        // At the wanted length, a rival that takes at least this long would do no harm.
        let deadline = match miss {
            Some(Miss::OneOrder(_)) => Deadline::tightest_for(wanted),
            _ => self.requirements.deadline_for(wanted),
        };
        let (rival, harmless) = match miss.as_ref().map(Miss::remedy) {
            None | Some(Remedy::ChangeLength) => return Ok(Assessment::KeepsPuzzle(best)),
            Some(Remedy::TryAnyEdit) => return Ok(Assessment::MissesGoal(best)),
            Some(Remedy::BlockRoute(rival)) => (rival, deadline.get() as usize),
            Some(Remedy::SlowDown(walk, least)) => (walk, least(wanted as usize, deadline)),
        };
        Ok(if rival.minutes() < harmless {
            Assessment::Bypassed(rival.clone())
        } else {
            Assessment::TooLong
        })
    }

    /// The first miss that is not about the length.
    fn first_miss(&self, level: &mut SolvedLevel<'_>) -> Result<Option<Miss>, Cancelled> {
        let parts = self.order.into_iter().chain(Part::all(&self.requirements.goal));
        for part in parts.chain(self.traits.iter().copied()) {
            if let Some(miss) =
                part.miss(level)?.filter(|it| !matches!(it.remedy(), Remedy::ChangeLength))
            {
                return Ok(Some(miss));
            }
        }
        Ok(None)
    }
}
