//! Classic mistakes in the search, and the words for them.

use crate::contest::right_line::RightLine;
use crate::format::Dialect;

/// Each is displayed as what a program does, to follow "Your program".
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "snake_case")]
pub enum Mistake {
    #[error("lets him out at minute t")]
    AllowsT,
    #[error("ignores t")]
    IgnoresT,
    #[error("refuses an escape at minute t - 1")]
    TooStrict,
    #[error("counts one minute too many")]
    OneTooMany,
    #[error("counts one minute too few")]
    OneTooFew,
    #[error("loses a key when it opens a door")]
    UsesKeysUp,
    #[error("loses a key when it picks that key up again")]
    TogglesKeys,
    #[error("turns a key into another when it picks that key up again")]
    AddsKeys,
    #[error("drops its other keys when it picks one up")]
    HoldsOneKey,
    #[error("erases a key from the grid when one route picks it up")]
    ErasesKeys,
    #[error("shares one set of keys among all routes")]
    SharesKeys,
    #[error("keeps a key from one neighbour while it tries the next")]
    KeyLeaks,
    #[error("never enters a cell again with more keys")]
    NoRevisits,
    #[error("marks a cell with how many keys it holds, and not with which keys")]
    CountsKeys,
    #[error("remembers for each cell all the keys that it has ever had there, as one set")]
    UnitesKeys,
    #[error("starts the search again from the nearest new key")]
    RestartsAtKey,
    #[error("marks only cells as visited, and clears those marks at each new key")]
    ClearsMarksAtKey,
    #[error("erases a door from the grid when one route opens it")]
    ErasesDoors,
    #[error("keeps only one of the exits")]
    KeepsOneExit,
    #[error("cannot walk back over the start")]
    StartBlocks,
    #[error("walks through walls")]
    IgnoresWalls,
    #[error("walks through doors without their keys")]
    IgnoresDoors,
    #[error("never opens a door")]
    NeverOpens,
    #[error("lets the key of any later letter open a door")]
    ShiftsWithoutMask,
    #[error("tests only for the first key at a door")]
    TestsKeyA,
    #[error("lets any key open any door")]
    AnyKeyOpens,
    #[error("searches on after the exit, and prints a later arrival")]
    KeepsLastArrival,
    #[error("never steps up")]
    NeverUp,
    #[error("never steps down")]
    NeverDown,
    #[error("never steps left")]
    NeverLeft,
    #[error("never steps right")]
    NeverRight,
    #[error("never steps into the first row or column")]
    ShunsFirstLine,
    #[error("never steps into the last row or column")]
    ShunsLastLine,
    #[error("steps over the edge of the grid")]
    LeavesGrid,
}

impl Mistake {
    /// Whether it can give a wrong answer at this judge.
    pub fn matters_at(self, dialect: Dialect) -> bool {
        match self {
            Self::AllowsT | Self::IgnoresT | Self::TooStrict => dialect.rules().has_deadline,
            Self::KeepsOneExit => dialect.rules().exits.contains(&2),
            _ => true,
        }
    }

    /// The rule that it breaks, and a line of code that keeps that rule.
    pub(super) fn remedy(self) -> (&'static str, Option<RightLine>) {
        use RightLine::{Bounds, Deadline, Directions, Door, Exit, Mark, OwnKeys, PickUp, Wall};
        match self {
            Self::AllowsT => ("That is too late: the minutes must be less than t.", Some(Deadline)),
            Self::IgnoresT => ("The minutes must be less than t.", Some(Deadline)),
            Self::TooStrict => ("That is still in time.", Some(Deadline)),
            Self::OneTooMany | Self::OneTooFew => {
                ("The start is minute 0, and each step adds 1.", None)
            }
            Self::UsesKeysUp => ("A door does not change the keys.", Some(Door)),
            Self::TogglesKeys | Self::AddsKeys | Self::HoldsOneKey => {
                ("He keeps every key that he has picked up.", Some(PickUp))
            }
            Self::ErasesKeys => {
                ("Other routes need that key too, so leave the grid as it is.", None)
            }
            Self::ErasesDoors => {
                ("Other routes then pass without the key, so leave the grid as it is.", None)
            }
            Self::SharesKeys => ("Each state in the queue needs its own keys.", Some(OwnKeys)),
            Self::KeyLeaks => {
                ("Each of the four steps must begin with the keys that he has now.", Some(OwnKeys))
            }
            Self::NoRevisits
            | Self::CountsKeys
            | Self::UnitesKeys
            | Self::RestartsAtKey
            | Self::ClearsMarksAtKey => {
                ("Use one search, with a mark for each cell and each set of keys.", Some(Mark))
            }
            Self::KeepsOneExit => {
                ("A level may have several, and any of them will do.", Some(Exit))
            }
            Self::KeepsLastArrival => ("The first arrival is the answer.", Some(Exit)),
            Self::StartBlocks => ("The start is floor. Only walls and shut doors stop him.", None),
            Self::IgnoresWalls => ("He cannot enter a wall.", Some(Wall)),
            Self::IgnoresDoors
            | Self::NeverOpens
            | Self::ShiftsWithoutMask
            | Self::TestsKeyA
            | Self::AnyKeyOpens => ("A door opens with the key of its own letter.", Some(Door)),
            Self::NeverUp | Self::NeverDown | Self::NeverLeft | Self::NeverRight => {
                ("He can step in all four directions.", Some(Directions))
            }
            Self::ShunsFirstLine | Self::ShunsLastLine | Self::LeavesGrid => {
                ("He can use every row and column, and no others.", Some(Bounds))
            }
        }
    }
}
