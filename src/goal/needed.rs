//! That there is no escape in time without a key. A goal asks this of each key of its order.

use std::fmt::{self, Display, Formatter};

use super::order::OrderMiss;
use super::part::{FAULT, GoalPart, Remedy, SolvedLevel};
use crate::control::Cancelled;
use crate::maze::{Letter, Tile, write_icons};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Needed(pub Letter);

impl GoalPart for Needed {
    type Miss = OrderMiss;

    fn miss(self, level: &mut SolvedLevel<'_>) -> Result<Option<OrderMiss>, Cancelled> {
        let rival = level.probe.route_without(self.0, Some(level.deadline.get()))?;
        Ok(rival.map(|rival| OrderMiss::NotNeeded(self.0, rival)))
    }

    fn remedy(miss: &OrderMiss) -> Remedy<'_> {
        miss.remedy()
    }

    fn cost_on_route(self, level: &SolvedLevel<'_>) -> u64 {
        2 * FAULT * u64::from(!level.best.doors_opened(level.probe.grid()).contains(self.0))
    }

    fn loss(self) -> String {
        format!("{} is no longer needed", Tile::Key(self.0).with_icon())
    }
}

impl Display for Needed {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        write_icons(out, &format!("{} needed", Tile::Key(self.0).with_icon()))
    }
}
