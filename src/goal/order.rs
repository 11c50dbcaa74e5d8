//! The goal that every escape in time picks up exactly these keys in this order, and needs each.

use std::fmt::{self, Display, Formatter};

use super::needed::{Needed, NotNeeded};
use super::part::{FAULT, GoalPart, Remedy, SolvedLevel};
use crate::control::Cancelled;
use crate::maze::{Grid, KeyOrder, KeySet, Position, Tile, Trail, key_icon, write_icons};
use crate::measure::spaced;
use crate::words::alternatives;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order(pub KeyOrder);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OrderMiss {
    /// These keys of the order are not on the map.
    Absent(KeySet),
    NotInTime,
    /// An escape in time that has another order.
    OtherOrder(Trail),
    NotNeeded(NotNeeded),
}

/// That all quick routes pick up their keys in one order. Unlike [`Order`], it does not ask that
/// they are needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OneOrder {
    /// Every escape in time has this order.
    Given(KeyOrder),
    /// Every escape in time has the same order, with no other keys than these.
    AnyOf(KeySet),
    /// Every best route has this order.
    OfBestRoutes(KeyOrder),
}

impl OrderMiss {
    fn remedy(&self) -> Remedy<'_> {
        match self {
            Self::Absent(_) | Self::NotInTime => Remedy::TryAnyEdit,
            Self::OtherOrder(rival) | Self::NotNeeded(NotNeeded(_, rival)) => {
                Remedy::BlockRoute(rival)
            }
        }
    }
}

impl GoalPart for OneOrder {
    type Miss = OrderMiss;

    fn aim(self) -> String {
        tr!("goal-one-order-aim").into()
    }

    fn loss(self) -> String {
        tr!("goal-one-order-loss").into()
    }

    fn miss(self, level: &mut SolvedLevel<'_>) -> Result<Option<OrderMiss>, Cancelled> {
        if self.cost_on_route(level) > 0 {
            return Ok(Some(OrderMiss::OtherOrder(level.best.clone())));
        }
        let before = match self {
            Self::Given(_) | Self::AnyOf(_) => level.deadline.get(),
            Self::OfBestRoutes(_) => level.minutes() + 1,
        };
        Ok(level.probe.runner_up(&level.best.order(), Some(before))?.map(OrderMiss::OtherOrder))
    }

    fn remedy(miss: &OrderMiss) -> Remedy<'_> {
        miss.remedy()
    }

    fn cost(_: &OrderMiss) -> u64 {
        FAULT / 2
    }

    /// A fault for each key that only one order has, and half a fault for each pair that is reversed.
    fn cost_on_route(self, level: &SolvedLevel<'_>) -> u64 {
        let wanted = match self {
            Self::AnyOf(keys) => return FAULT * level.best.end().keys.minus(keys).len() as u64,
            Self::Given(order) | Self::OfBestRoutes(order) => order,
        };
        let found = level.best.order();
        let places =
            Vec::from_iter(found.iter().filter_map(|key| wanted.iter().position(|it| it == key)));
        let reversed = |(index, place): (usize, &usize)| {
            places[..index].iter().filter(|&before| before > place).count()
        };
        let unshared = found.len() + wanted.len() - 2 * places.len();
        let reversed: usize = places.iter().enumerate().map(reversed).sum();
        FAULT * unshared as u64 + FAULT / 2 * reversed as u64
    }
}

impl GoalPart for Order {
    type Miss = OrderMiss;

    fn miss(self, level: &mut SolvedLevel<'_>) -> Result<Option<OrderMiss>, Cancelled> {
        if !level.deadline.allows(level.minutes()) {
            return Ok(Some(OrderMiss::NotInTime));
        } else if let Some(miss) = OneOrder::Given(self.0).miss(level)? {
            return Ok(Some(miss));
        }
        let unneeded = self.0.iter().find_map(|&key| Needed(key).miss(level).transpose());
        Ok(unneeded.transpose()?.map(OrderMiss::NotNeeded))
    }

    fn plain_miss(self, grid: &Grid) -> Option<OrderMiss> {
        let absent = self.0.keys().minus(grid.letters().0);
        (!absent.is_empty()).then_some(OrderMiss::Absent(absent))
    }

    fn remedy(miss: &OrderMiss) -> Remedy<'_> {
        miss.remedy()
    }

    fn aim(self) -> String {
        tr!("goal-order-aim", order = self.0)
    }

    fn loss(self) -> String {
        tr!("goal-order-loss", order = format!("{:#}", spaced(&self.0)))
    }

    fn cells(self, grid: &Grid) -> Vec<Position> {
        self.0.iter().flat_map(|&key| grid.find(Tile::Key(key))).collect()
    }
}

impl Display for Order {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        write_icons(out, &tr!("goal-order", order = format!("{:#}", spaced(&self.0))))
    }
}

impl Display for OneOrder {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        out.write_str(tr!("goal-one-order"))
    }
}

impl Display for OrderMiss {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let text = match self {
            Self::Absent(keys) => {
                tr!("goal-absent-keys", keys = alternatives(keys.iter().map(key_icon)))
            }
            Self::NotInTime => tr!("goal-not-in-time").into(),
            Self::OtherOrder(rival) => tr!(
                "goal-other-order",
                order = format!("{:#}", spaced(&rival.order())),
                minutes = rival.minutes()
            ),
            Self::NotNeeded(miss) => return miss.fmt(out),
        };
        write_icons(out, &text)
    }
}
