//! The first state at which a mistaken search differs from the right one.

use std::fmt::{self, Display, Formatter};

use super::{Trace, UNSEEN};
use crate::maze::{Walker, key_icon, write_icons};
use crate::words::list;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FirstDifference {
    pub minute: u32,
    pub state: Walker,
    /// Whether it is the right search that reaches the state at this minute.
    pub is_missed: bool,
}

impl FirstDifference {
    /// `None` if both reach the same states at the same minutes. A trace holds only the exit for its
    /// last minute, so no other state is compared at that minute.
    pub fn of(right: &Trace, wrong: &Trace) -> Option<Self> {
        let mut first: Option<Self> = None;
        for (one, other, is_missed) in [(right, wrong, true), (wrong, right, false)] {
            // Two searches may end at different exits in the same minute.
            let is_comparable = |minute: u32| minute as usize + 1 != other.route.len();
            for set in &one.sets {
                for (index, &minute) in set.minutes.iter().enumerate() {
                    let state = Walker { at: one.grid.position(index), keys: set.keys };
                    if minute < first.map_or(UNSEEN, |first| first.minute)
                        && is_comparable(minute)
                        && other.minute_of(state).is_none_or(|other| other > minute)
                    {
                        first = Some(Self { minute, state, is_missed });
                    }
                }
            }
        }
        first
    }
}

impl Display for FirstDifference {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let Self { minute, state: Walker { at, keys }, is_missed } = *self;
        let held = if keys.is_empty() {
            tr!("hint-held-none").into()
        } else {
            tr!("search-held", keys = list(keys.iter().map(key_icon)))
        };
        let text = match is_missed {
            true => tr!("search-first-missed", minute, at, held),
            false => tr!("search-first-extra", minute, at, held),
        };
        write_icons(out, &text)
    }
}
