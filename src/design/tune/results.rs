//! The results of tuning, which must differ from one another.

use super::target::TuneTarget;
use super::traits::Trait;
use crate::control::{Cancelled, Control};
use crate::explain::Repair;
use crate::goal::SolvedLevel;
use crate::maze::{Goal, Grid, Level, Position, Trail};
use crate::measure::Probe;
use crate::solve::Solver;

/// Two edits this near each other count as the same.
const NEAR: usize = 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tuning {
    /// The tuned level. Its goal includes what was asked for.
    pub level: Level,
    pub repair: Repair,
    /// The traits that the level had, and no longer has.
    pub losses: Vec<Trait>,
}

/// A grid that meets a target, and its best route.
pub type TunedGrid = (Grid, Trail);

impl Tuning {
    pub(super) fn new(
        target: &TuneTarget<'_>,
        (grid, best): TunedGrid,
        solver: &mut Solver,
        control: &Control,
    ) -> Result<Self, Cancelled> {
        let (original, minutes) = (target.level, best.minutes() as u32);
        let deadline = target.goal.deadline_for(minutes);
        let solved = &mut SolvedLevel {
            probe: &mut Probe::new(&grid, best.at(0).at, solver, control),
            best: &best,
            deadline,
        };
        let mut losses = Vec::new();
        for &known in &target.traits {
            losses.extend(known.miss(solved)?.map(|_| known));
        }
        let goal =
            Goal { minutes: original.goal().minutes.and(Some(minutes)), ..target.goal.clone() };
        let level = Level { deadline, ..original.with_grid(grid).with_goal(goal) };
        Ok(Self { repair: Repair::between(original, &level, best), level, losses })
    }
}

/// Whether half of the edits that lead to one grid, or more, are near edits that lead to the other.
/// So two results that move the same key are alike, wherever they put it.
pub fn are_alike(original: &Grid, one: &Grid, other: &Grid) -> bool {
    let [one, other] = [one, other].map(|grid| Vec::from_iter(original.differences(grid)));
    let is_near = |&&at: &&Position| other.iter().any(|edited| edited.steps_to(at) <= NEAR);
    2 * one.iter().filter(is_near).count() >= one.len().min(other.len())
}
