//! The goal that always going to the nearest key is too late, and at least a quarter slower than
//! the best route.

use std::fmt::{self, Display, Formatter};

use super::part::{FAULT, GoalPart, LEAST_MISS, Remedy, SolvedLevel};
use crate::control::Cancelled;
use crate::maze::{Deadline, Trail};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tricky;

/// How much longer the nearest-key walk must take, in percent.
const LEAST_PENALTY: usize = 25;

impl Tricky {
    /// The fewest minutes that the nearest-key walk may take, in a level whose best route takes `best`.
    pub fn least_walk(best: usize, deadline: Deadline) -> usize {
        ((100 + LEAST_PENALTY) * best).div_ceil(100).max(deadline.get() as usize)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NotTricky {
    /// The walk that always goes to the nearest key.
    pub greedy: Trail,
    /// The fewest minutes that would make that walk slow enough.
    pub wanted: usize,
}

impl GoalPart for Tricky {
    type Miss = NotTricky;

    fn miss(self, level: &mut SolvedLevel<'_>) -> Result<Option<NotTricky>, Cancelled> {
        let greedy = level.probe.greedy()?;
        let wanted = Self::least_walk(level.best.minutes(), level.deadline);
        Ok((greedy.minutes() < wanted).then_some(NotTricky { greedy, wanted }))
    }

    fn remedy(miss: &NotTricky) -> Remedy<'_> {
        Remedy::SlowDown(&miss.greedy, Self::least_walk)
    }

    fn cost(NotTricky { greedy, wanted }: &NotTricky) -> u64 {
        LEAST_MISS + 10 * FAULT * (wanted - greedy.minutes()) as u64 / *wanted as u64
    }

    fn aim(self) -> String {
        tr!("goal-tricky-aim").into()
    }

    fn loss(self) -> String {
        tr!("goal-tricky-loss").into()
    }
}

impl Display for Tricky {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        out.write_str(tr!("goal-tricky"))
    }
}

impl Display for NotTricky {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        out.write_str(&tr!(
            "goal-not-tricky",
            minutes = self.greedy.minutes(),
            wanted = self.wanted
        ))
    }
}
