//! The goal that always going to the nearest key is too late, and at least a quarter slower than
//! the best route.

use std::fmt::{self, Display, Formatter};

use super::part::{GoalPart, Remedy, SolvedLevel};
use crate::control::Cancelled;
use crate::maze::{Deadline, Grid, Position, Trail};
use crate::words::count;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tricky;

impl Tricky {
    /// How much longer the nearest-key walk must take, in percent.
    pub const LEAST_PENALTY: usize = 25;

    /// Whether a walk of `greedy` minutes is slow enough, in a level that takes `best`.
    pub fn is_trap(greedy: usize, best: usize, deadline: Deadline) -> bool {
        100 * greedy >= (100 + Self::LEAST_PENALTY) * best && !deadline.allows(greedy as u32)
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

    fn miss(self, level: &mut SolvedLevel<'_, '_>) -> Result<Option<NotTricky>, Cancelled> {
        let greedy = level.probe.greedy()?;
        let is_trap = Self::is_trap(greedy.minutes(), level.best.minutes(), level.deadline);
        let slower = ((100 + Self::LEAST_PENALTY) * level.best.minutes()).div_ceil(100);
        let wanted = slower.max(level.deadline.get() as usize);
        Ok((!is_trap).then_some(NotTricky { greedy, wanted }))
    }

    fn remedy(miss: &NotTricky) -> Remedy<'_> {
        Remedy::SlowDown(&miss.greedy)
    }

    fn cells(self, _: &Grid) -> Vec<Position> {
        Vec::new()
    }
}

impl Display for Tricky {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        out.write_str("tricky")
    }
}

impl Display for NotTricky {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        write!(
            out,
            "going to the nearest key first takes only {}, and should take {} or more",
            count(self.greedy.minutes(), "minute"),
            self.wanted
        )
    }
}
