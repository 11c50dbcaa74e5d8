//! The results of tuning. They differ from one another, and have no edit that does nothing.

use super::target::{Assessment, TuneTarget};
use crate::control::{Cancelled, Control};
use crate::explain::Repair;
use crate::goal::{Part, SolvedLevel};
use crate::maze::{Goal, Grid, Level, Position, Trail};
use crate::solve::Solver;

/// Two edits this near each other count as the same.
const NEAR: usize = 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tuning {
    /// The tuned level. Its goal includes what was asked for.
    pub level: Level,
    pub repair: Repair,
    /// The traits that the level had, and no longer has.
    pub losses: Vec<Part>,
}

/// A grid that meets a target, and its best route.
pub type TunedGrid = (Grid, Trail);

impl TuneTarget<'_> {
    /// Fewest edits first. The grids may lack some of the target's traits.
    pub fn tunings(
        &self,
        grids: Vec<TunedGrid>,
        control: &Control,
    ) -> Result<Vec<Tuning>, Cancelled> {
        let (original, solver) = (self.level, &mut Solver::default());
        let mut tunings = Vec::<Tuning>::new();
        for tuned in grids {
            let losses = self.losses(&tuned, solver, control)?;
            let (grid, best) = self
                .keeping(|part| !losses.contains(part))
                .without_idle_edits(tuned, solver, control)?;
            let minutes = best.minutes() as u32;
            let goal = Goal {
                minutes: original.goal().minutes.and(Some(minutes)),
                slack: self.requirements.slack_for(minutes),
                ..self.requirements.goal.clone()
            };
            let losses = self.losses(&(grid.clone(), best.clone()), solver, control)?;
            let level = Level {
                deadline: goal.deadline_for(minutes),
                ..original.with_grid(grid).with_goal(goal)
            };
            if tunings.iter().all(|known| known.level != level) {
                tunings.push(Tuning {
                    repair: Repair::between(original, &level, best),
                    level,
                    losses,
                });
            }
        }
        tunings.sort_by_key(|tuning| tuning.repair.edits.len());
        Ok(tunings)
    }

    fn losses(
        &self,
        (grid, best): &TunedGrid,
        solver: &mut Solver,
        control: &Control,
    ) -> Result<Vec<Part>, Cancelled> {
        let deadline = self.requirements.deadline_for(best.minutes() as u32);
        let solved = &mut SolvedLevel::new(grid, best, deadline, solver, control);
        let lost = |&part: &Part| part.miss(solved).map(|miss| miss.map(|_| part)).transpose();
        self.traits.iter().filter_map(lost).collect()
    }

    /// Takes back each edit of the walls, and each move of a thing, that the target does not need.
    pub fn without_idle_edits(
        &self,
        mut tuned: TunedGrid,
        solver: &mut Solver,
        control: &Control,
    ) -> Result<TunedGrid, Cancelled> {
        let (original, wanted) = (&self.level.grid, self.requirements.goal.minutes);
        'edits: loop {
            let moves = Repair::between(
                self.level,
                &self.level.with_grid(tuned.0.clone()),
                tuned.1.clone(),
            )
            .moves();
            let moves_back = moves
                .into_iter()
                .map(|(tile, from, to)| vec![(to, original.tile(to)), (from, tile)]);
            for edits in self.wall_edits(&tuned.0).reversals().into_iter().chain(moves_back) {
                let grid = tuned.0.with_edits(&edits);
                if original.differences(&grid).count() < original.differences(&tuned.0).count()
                    && let Assessment::KeepsPuzzle(best) = self.assess(&grid, solver, control)?
                    && wanted.is_none_or(|minutes| best.minutes() == minutes as usize)
                {
                    tuned = (grid, best);
                    continue 'edits;
                }
            }
            return Ok(tuned);
        }
    }
}

/// Whether half of the edits that lead to one grid, or more, are near edits that lead to the other.
/// So two results that move the same key are alike, wherever they put it.
pub fn are_alike(original: &Grid, one: &Grid, other: &Grid) -> bool {
    let [one, other] = [one, other].map(|grid| Vec::from_iter(original.differences(grid)));
    let is_near = |&&at: &&Position| other.iter().any(|edited| edited.steps_to(at) <= NEAR);
    2 * one.iter().filter(is_near).count() >= one.len().min(other.len())
}
