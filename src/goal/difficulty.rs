//! That a level's difficulty lies in a range. A search can aim at it, but no goal stores it, because
//! the model behind the number may change.

use std::fmt::{self, Display, Formatter};
use std::ops::RangeInclusive;

use super::part::{FAULT, GoalPart, LEAST_MISS, Remedy, SolvedLevel};
use crate::control::Cancelled;
use crate::measure::Difficulty;

/// Being off by this many thousandths of a bit costs as much as a fault.
const SCORE_PER_FAULT: u64 = 1500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DifficultyRange {
    least: Difficulty,
    most: Difficulty,
}

/// By how much the level is too easy or too hard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DifficultyMiss(Difficulty);

impl DifficultyRange {
    /// From values of [`Difficulty::score`].
    pub fn new(scores: RangeInclusive<u32>) -> Self {
        let [least, most] = [*scores.start(), *scores.end()].map(|score| Difficulty { score });
        Self { least, most }
    }
}

impl GoalPart for DifficultyRange {
    type Miss = DifficultyMiss;

    fn aim(self) -> String {
        tr!("goal-difficulty-aim", least = self.least.number(), most = self.most.number())
    }

    fn loss(self) -> String {
        tr!("goal-difficulty-loss", least = self.least.number(), most = self.most.number())
    }

    fn miss(self, level: &mut SolvedLevel<'_>) -> Result<Option<DifficultyMiss>, Cancelled> {
        let found = level.probe.difficulty(level.best, level.deadline)?;
        let score = found.score.abs_diff(found.clamp(self.least, self.most).score);
        Ok((score > 0).then_some(DifficultyMiss(Difficulty { score })))
    }

    fn remedy(_: &DifficultyMiss) -> Remedy<'_> {
        Remedy::TryAnyEdit
    }

    fn cost(DifficultyMiss(off): &DifficultyMiss) -> u64 {
        LEAST_MISS + FAULT * u64::from(off.score) / SCORE_PER_FAULT
    }
}

impl Display for DifficultyRange {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        out.write_str(&tr!(
            "goal-difficulty",
            least = self.least.number(),
            most = self.most.number()
        ))
    }
}

impl Display for DifficultyMiss {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        out.write_str(&tr!("goal-difficulty-miss", distance = self.0.number()))
    }
}
