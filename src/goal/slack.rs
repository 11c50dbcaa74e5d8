//! The goal that `t` lets a player waste an exact number of minutes.

use std::fmt::{self, Display, Formatter};

use super::part::{GoalPart, Remedy, SolvedLevel};
use crate::control::Cancelled;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slack(pub u32);

impl Slack {
    /// Enough for a few wasted steps: a tenth of the minutes, rounded up, and at least 2.
    pub fn fair(minutes: u32) -> Self {
        Self(minutes.div_ceil(10).max(2))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrongDeadline {
    pub wanted: u64,
}

impl GoalPart for Slack {
    type Miss = WrongDeadline;

    fn aim(self) -> String {
        tr!("goal-slack-aim", minutes = self.0)
    }

    fn loss(self) -> String {
        tr!("goal-slack-loss", minutes = self.0)
    }

    fn miss(self, level: &mut SolvedLevel<'_>) -> Result<Option<WrongDeadline>, Cancelled> {
        let wanted = u64::from(level.minutes()) + 1 + u64::from(self.0);
        Ok((wanted != u64::from(level.deadline.get())).then_some(WrongDeadline { wanted }))
    }

    fn remedy(_: &WrongDeadline) -> Remedy<'_> {
        Remedy::ChangeLength
    }
}

impl Display for Slack {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        out.write_str(&tr!("goal-slack", minutes = self.0))
    }
}

impl Display for WrongDeadline {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        out.write_str(&tr!("goal-wrong-deadline", wanted = self.wanted))
    }
}
