//! That there is no escape in time without a key. A goal asks this of each key of its order.

use std::fmt::{self, Display, Formatter};

use super::part::{FAULT, GoalPart, Remedy, SolvedLevel};
use crate::control::Cancelled;
use crate::maze::{Letter, Trail, door_icon, key_icon, write_icons};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Needed(pub Letter);

/// An escape in time with this key turned to floor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NotNeeded(pub Letter, pub Trail);

impl GoalPart for Needed {
    type Miss = NotNeeded;

    fn miss(self, level: &mut SolvedLevel<'_>) -> Result<Option<NotNeeded>, Cancelled> {
        let rival = level.probe.route_without(self.0, Some(level.deadline.get()))?;
        Ok(rival.map(|rival| NotNeeded(self.0, rival)))
    }

    fn remedy(miss: &NotNeeded) -> Remedy<'_> {
        Remedy::BlockRoute(&miss.1)
    }

    fn cost_on_route(self, level: &SolvedLevel<'_>) -> u64 {
        2 * FAULT * u64::from(!level.best.doors_opened(level.probe.grid()).contains(self.0))
    }

    fn aim(self) -> String {
        tr!("goal-needed-aim", key = self.0.key())
    }

    fn loss(self) -> String {
        tr!("goal-needed-loss", key = key_icon(self.0))
    }
}

impl Display for Needed {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        write_icons(out, &tr!("goal-needed", key = key_icon(self.0)))
    }
}

impl Display for NotNeeded {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let text = tr!(
            "goal-not-needed",
            key = key_icon(self.0),
            minutes = self.1.minutes(),
            door = door_icon(self.0)
        );
        write_icons(out, &text)
    }
}
