//! The goal that the walls have a given symmetry.

use std::fmt::{self, Display, Formatter};

use super::part::{GoalPart, Remedy, SolvedLevel};
use crate::control::Cancelled;
use crate::maze::{Grid, Position, Symmetry};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetric(pub Symmetry);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnmatchedWall(pub Position);

impl GoalPart for Symmetric {
    type Miss = UnmatchedWall;

    fn miss(self, level: &mut SolvedLevel<'_>) -> Result<Option<UnmatchedWall>, Cancelled> {
        Ok(self.plain_miss(level.probe.grid()))
    }

    fn plain_miss(self, grid: &Grid) -> Option<UnmatchedWall> {
        self.0.unmatched_walls(grid).next().map(UnmatchedWall)
    }

    fn remedy(_: &UnmatchedWall) -> Remedy<'_> {
        Remedy::TryAnyEdit
    }

    fn cells(self, grid: &Grid) -> Vec<Position> {
        self.0.unmatched_walls(grid).collect()
    }

    fn aim(self) -> String {
        match self.0 {
            Symmetry::LeftRight => tr!("goal-left-right-aim"),
            Symmetry::TopBottom => tr!("goal-top-bottom-aim"),
            Symmetry::Turn => tr!("goal-turn-aim"),
        }
        .into()
    }

    fn loss(self) -> String {
        tr!("goal-symmetry-loss").into()
    }
}

impl Display for Symmetric {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        out.write_str(match self.0 {
            Symmetry::LeftRight => tr!("goal-left-right"),
            Symmetry::TopBottom => tr!("goal-top-bottom"),
            Symmetry::Turn => tr!("goal-turn"),
        })
    }
}

impl Display for UnmatchedWall {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        out.write_str(&tr!("goal-unmatched-wall", at = self.0))
    }
}
