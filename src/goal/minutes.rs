//! The goal that the best route takes an exact number of minutes.

use std::fmt::{self, Display, Formatter};

use super::part::{FAULT, GoalPart, LEAST_MISS, Remedy, SolvedLevel};
use crate::control::Cancelled;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Minutes(pub u32);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MinutesMiss {
    Short(u32),
    Long(u32),
}

impl GoalPart for Minutes {
    type Miss = MinutesMiss;

    fn miss(self, level: &mut SolvedLevel<'_>) -> Result<Option<MinutesMiss>, Cancelled> {
        let difference = level.minutes().abs_diff(self.0);
        let miss = if level.minutes() < self.0 { MinutesMiss::Short } else { MinutesMiss::Long };
        Ok((difference > 0).then(|| miss(difference)))
    }

    fn remedy(_: &MinutesMiss) -> Remedy<'_> {
        Remedy::ChangeLength
    }

    fn aim(self) -> String {
        tr!("goal-minutes-aim", minutes = self.0)
    }

    fn loss(self) -> String {
        tr!("goal-minutes-loss", minutes = self.0)
    }
}

impl Display for Minutes {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        out.write_str(&tr!("common-minutes", minutes = self.0))
    }
}

impl Display for MinutesMiss {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Short(minutes) => out.write_str(&tr!("goal-too-short", minutes)),
            Self::Long(minutes) => out.write_str(&tr!("goal-too-long", minutes)),
        }
    }
}

/// The minutes that a search aims at. A goal gives them exactly, and without one it has a looser aim.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Length {
    Exactly(u32),
    AtLeast(u32),
    /// Any length will do, but one within a tenth of this is best.
    About(u32),
    /// Any length will do, but the nearer to this bound the better.
    Longest(u32),
}

impl Length {
    /// By how many minutes a route is too short or too long.
    pub fn off(self, minutes: u32) -> u64 {
        u64::from(match self {
            Self::Exactly(wanted) => wanted.abs_diff(minutes),
            Self::About(wanted) => wanted.abs_diff(minutes).saturating_sub(wanted / 10),
            Self::AtLeast(least) | Self::Longest(least) => least.saturating_sub(minutes),
        })
    }

    pub fn minutes(self) -> u32 {
        let (Self::Exactly(it) | Self::AtLeast(it) | Self::About(it) | Self::Longest(it)) = self;
        it
    }

    /// The length for a part of the route.
    pub fn share(self, part: usize, whole: usize) -> Self {
        let minutes = (u64::from(self.minutes()) * part as u64 / whole as u64) as u32;
        match self {
            Self::Exactly(_) | Self::About(_) => Self::Exactly(minutes),
            Self::AtLeast(_) | Self::Longest(_) => Self::AtLeast(minutes),
        }
    }

    pub fn allows(self, minutes: u32) -> bool {
        matches!(self, Self::About(_) | Self::Longest(_)) || self.off(minutes) == 0
    }

    pub fn cost(self, minutes: u32) -> u64 {
        let (wanted, off) = (u64::from(self.minutes()), self.off(minutes));
        match self {
            _ if off == 0 => 0,
            // By its logarithm, so that a tenth more is worth the same at any length.
            Self::Longest(_) => {
                5 * FAULT * (log2_thousandths(wanted) - log2_thousandths(wanted - off)) / 1000
            }
            // Being off by half costs as much as a fault.
            Self::About(_) => (2 * FAULT * off / wanted.max(20)).min(2 * FAULT),
            // Here a tenth costs that much.
            Self::Exactly(_) | Self::AtLeast(_) => LEAST_MISS + 10 * FAULT * off / wanted.max(20),
        }
    }
}

/// Straight between the powers of two, and in whole numbers so that every machine agrees.
fn log2_thousandths(number: u64) -> u64 {
    let whole = number.max(1).ilog2();
    1000 * u64::from(whole) + ((1000 * number.max(1)) >> whole) - 1000
}
