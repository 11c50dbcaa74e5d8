//! Where a walk went wrong.

use std::fmt::{self, Display, Formatter};

use crate::control::{Cancelled, Control};
use crate::maze::{Level, Trail};
use crate::solve::{Query, Solver};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Review {
    /// The first minute of the walk that no best route shares.
    pub strayed_at: Option<usize>,
    /// The first minute from which there was no escape in time.
    pub doomed_at: Option<usize>,
}

impl Review {
    /// `best` is the level's least minutes.
    pub fn of(
        level: &Level,
        walk: &Trail,
        best: u32,
        solver: &mut Solver,
        control: &Control,
    ) -> Result<Self, Cancelled> {
        // The soonest escape only gets later as the walk goes on, so a binary search works.
        let mut first_past = |before: u32| {
            let (mut low, mut high) = (0, walk.minutes() + 1);
            while low < high {
                let minute = low.midpoint(high);
                let before = Some(before.saturating_sub(minute as u32));
                match solver.search(
                    &level.grid,
                    Query { from: Some(walk.at(minute)), before, route: false },
                    control,
                )? {
                    Some(_) => low = minute + 1,
                    None => high = minute,
                }
            }
            Ok((low <= walk.minutes()).then_some(low))
        };
        Ok(Self { strayed_at: first_past(best + 1)?, doomed_at: first_past(level.deadline())? })
    }
}

impl Display for Review {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        match (self.strayed_at, self.doomed_at) {
            (_, Some(0)) => out.write_str(tr!("play-review-hopeless")),
            (None, _) => out.write_str(tr!("play-review-perfect")),
            (Some(strayed), Some(doomed)) if doomed > strayed => {
                out.write_str(&tr!("play-review-doomed-later", strayed, doomed))
            }
            (Some(strayed), Some(_)) => out.write_str(&tr!("play-review-doomed-at-once", strayed)),
            (Some(strayed), None) => out.write_str(&tr!("play-review-strayed", strayed)),
        }
    }
}
