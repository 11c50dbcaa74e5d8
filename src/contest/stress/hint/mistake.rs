//! Classic mistakes in the search, and the words for them.

use crate::contest::right_line::RightLine;
use crate::format::Dialect;

/// Each is displayed as what a program does, to follow "Your program".
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "snake_case")]
pub enum Mistake {
    #[error("{}", tr!("hint-mistake-allows-t"))]
    AllowsT,
    #[error("{}", tr!("hint-mistake-ignores-t"))]
    IgnoresT,
    #[error("{}", tr!("hint-mistake-too-strict"))]
    TooStrict,
    #[error("{}", tr!("hint-mistake-one-too-many"))]
    OneTooMany,
    #[error("{}", tr!("hint-mistake-one-too-few"))]
    OneTooFew,
    #[error("{}", tr!("hint-mistake-uses-keys-up"))]
    UsesKeysUp,
    #[error("{}", tr!("hint-mistake-toggles-keys"))]
    TogglesKeys,
    #[error("{}", tr!("hint-mistake-adds-keys"))]
    AddsKeys,
    #[error("{}", tr!("hint-mistake-holds-one-key"))]
    HoldsOneKey,
    #[error("{}", tr!("hint-mistake-erases-keys"))]
    ErasesKeys,
    #[error("{}", tr!("hint-mistake-shares-keys"))]
    SharesKeys,
    #[error("{}", tr!("hint-mistake-key-leaks"))]
    KeyLeaks,
    #[error("{}", tr!("hint-mistake-no-revisits"))]
    NoRevisits,
    #[error("{}", tr!("hint-mistake-counts-keys"))]
    CountsKeys,
    #[error("{}", tr!("hint-mistake-unites-keys"))]
    UnitesKeys,
    #[error("{}", tr!("hint-mistake-restarts-at-key"))]
    RestartsAtKey,
    #[error("{}", tr!("hint-mistake-clears-marks-at-key"))]
    ClearsMarksAtKey,
    #[error("{}", tr!("hint-mistake-erases-doors"))]
    ErasesDoors,
    #[error("{}", tr!("hint-mistake-keeps-one-exit"))]
    KeepsOneExit,
    #[error("{}", tr!("hint-mistake-start-blocks"))]
    StartBlocks,
    #[error("{}", tr!("hint-mistake-ignores-walls"))]
    IgnoresWalls,
    #[error("{}", tr!("hint-mistake-ignores-doors"))]
    IgnoresDoors,
    #[error("{}", tr!("hint-mistake-never-opens"))]
    NeverOpens,
    #[error("{}", tr!("hint-mistake-shifts-without-mask"))]
    ShiftsWithoutMask,
    #[error("{}", tr!("hint-mistake-tests-key-a"))]
    TestsKeyA,
    #[error("{}", tr!("hint-mistake-any-key-opens"))]
    AnyKeyOpens,
    #[error("{}", tr!("hint-mistake-keeps-last-arrival"))]
    KeepsLastArrival,
    #[error("{}", tr!("hint-mistake-never-up"))]
    NeverUp,
    #[error("{}", tr!("hint-mistake-never-down"))]
    NeverDown,
    #[error("{}", tr!("hint-mistake-never-left"))]
    NeverLeft,
    #[error("{}", tr!("hint-mistake-never-right"))]
    NeverRight,
    #[error("{}", tr!("hint-mistake-shuns-first-line"))]
    ShunsFirstLine,
    #[error("{}", tr!("hint-mistake-shuns-last-line"))]
    ShunsLastLine,
    #[error("{}", tr!("hint-mistake-leaves-grid"))]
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
            Self::AllowsT => (tr!("hint-rule-allows-t"), Some(Deadline)),
            Self::IgnoresT => (tr!("hint-rule-ignores-t"), Some(Deadline)),
            Self::TooStrict => (tr!("hint-rule-too-strict"), Some(Deadline)),
            Self::OneTooMany | Self::OneTooFew => (tr!("hint-rule-one-too-many"), None),
            Self::UsesKeysUp => (tr!("hint-rule-uses-keys-up"), Some(Door)),
            Self::TogglesKeys | Self::AddsKeys | Self::HoldsOneKey => {
                (tr!("hint-rule-keeps-keys"), Some(PickUp))
            }
            Self::ErasesKeys => (tr!("hint-rule-erases-keys"), None),
            Self::ErasesDoors => (tr!("hint-rule-erases-doors"), None),
            Self::SharesKeys => (tr!("hint-rule-shares-keys"), Some(OwnKeys)),
            Self::KeyLeaks => (tr!("hint-rule-key-leaks"), Some(OwnKeys)),
            Self::NoRevisits
            | Self::CountsKeys
            | Self::UnitesKeys
            | Self::RestartsAtKey
            | Self::ClearsMarksAtKey => (tr!("hint-rule-one-search"), Some(Mark)),
            Self::KeepsOneExit => (tr!("hint-rule-keeps-one-exit"), Some(Exit)),
            Self::KeepsLastArrival => (tr!("hint-rule-keeps-last-arrival"), Some(Exit)),
            Self::StartBlocks => (tr!("hint-rule-start-blocks"), None),
            Self::IgnoresWalls => (tr!("hint-rule-ignores-walls"), Some(Wall)),
            Self::IgnoresDoors
            | Self::NeverOpens
            | Self::ShiftsWithoutMask
            | Self::TestsKeyA
            | Self::AnyKeyOpens => (tr!("hint-rule-own-letter"), Some(Door)),
            Self::NeverUp | Self::NeverDown | Self::NeverLeft | Self::NeverRight => {
                (tr!("hint-rule-directions"), Some(Directions))
            }
            Self::ShunsFirstLine | Self::ShunsLastLine | Self::LeavesGrid => {
                (tr!("hint-rule-bounds"), Some(Bounds))
            }
        }
    }
}
