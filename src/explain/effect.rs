//! Classifies a change in the least minutes.

use crate::maze::Deadline;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Shorter,
    Longer,
    NoChange,
    /// There would be a route, but not in time.
    TooSlow,
    NoEscape,
}

impl Effect {
    pub fn of(before: Option<u32>, after: Option<u32>, deadline: Deadline) -> Self {
        match after {
            _ if after == before => Self::NoChange,
            None => Self::NoEscape,
            Some(after) if !deadline.allows(after) => Self::TooSlow,
            Some(after) if before.is_some_and(|before| after > before) => Self::Longer,
            Some(_) => Self::Shorter,
        }
    }

    /// Such as "16 → 22 minutes: too slow".
    pub fn describe(before: Option<u32>, after: Option<u32>, deadline: Deadline) -> String {
        let from =
            before.map_or(tr!("explain-effect-no-route").into(), |minutes| minutes.to_string());
        let Some(minutes) = after else {
            return if before.is_some() {
                tr!("explain-effect-no-escape", from)
            } else {
                tr!("explain-effect-still-no-route").into()
            };
        };
        match Self::of(before, after, deadline) {
            Self::NoChange => tr!("explain-effect-same").into(),
            Self::TooSlow | Self::NoEscape => tr!("explain-effect-too-slow", from, minutes),
            Self::Shorter if before.is_none_or(|before| !deadline.allows(before)) => {
                tr!("explain-effect-escapes", from, minutes)
            }
            Self::Shorter => tr!("explain-effect-shorter", from, minutes),
            Self::Longer => tr!("explain-effect-longer", from, minutes),
        }
    }
}
