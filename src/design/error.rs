//! Why no level was made.

use super::Flaw;
use crate::control::Cancelled;
use crate::format::{Dialect, WriteError};
use crate::goal::Miss;
use crate::maze::{Letter, MAX_SIDE, Position, Tile};
use crate::words::alternatives;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DesignError {
    #[error(transparent)]
    Invalid(#[from] Invalid),
    #[error(transparent)]
    Unmet(#[from] Unmet),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

/// One of the two lines that a designer may draw.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Walk {
    #[default]
    Route,
    Rival,
}

/// The request contradicts itself or passes a limit.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Invalid {
    #[error("{}", tr!("design-side-out-of-range", max_side = MAX_SIDE))]
    SideOutOfRange,
    #[error("{}", tr!("design-too-many-keys"))]
    TooManyKeys,
    #[error("{}", tr!("design-too-many-for-judge", judge = .0.rules().title, keys = .0.letters().len()))]
    TooManyForJudge(Dialect),
    #[error("{}", tr!("design-key-unknown-to-judge", judge = .0.rules().title, key = .1.key(), last = Letter::nth(.0.letters().len() - 1).key()))]
    KeyUnknownToJudge(Dialect, Letter),
    #[error("{}", tr!("design-too-large-for-judge", judge = .0.rules().title, most = .0.rules().sides.end()))]
    TooLargeForJudge(Dialect),
    #[error("{}", tr!("design-keys-disagree", ordered, keys))]
    KeysDisagree { ordered: usize, keys: usize },
    #[error("{}", tr!("design-mixed-goal"))]
    MixedGoal,
    #[error("{}", tr!("design-fixed-growth"))]
    FixedGrowth,
    #[error("{}", tr!("design-fixed-difficulty"))]
    FixedDifficulty,
    #[error("{}", tr!("design-no-levels"))]
    NoLevels,
    #[error("{}", tr!("design-too-small-to-mix"))]
    TooSmallToMix,
    #[error("{}", tr!("design-too-small", rows, columns, keys))]
    TooSmall { rows: usize, columns: usize, keys: usize },
    #[error("{}", tr!("design-exhausted", found))]
    Exhausted { found: usize },
    #[error("{}", tr!("design-no-room-found", keys, rows, columns))]
    NoRoomFound { rows: usize, columns: usize, keys: usize },
    #[error("{}", tr!("design-no-start"))]
    NoStart,
    #[error("{}", match .0 {
        Walk::Route => tr!("design-blocked-route", number = .1),
        Walk::Rival => tr!("design-blocked-rival", number = .1),
    })]
    BlockedMove(Walk, usize),
    #[error("{}", match .0 {
        Walk::Route => tr!("design-route-ends-early", flaw = .1),
        Walk::Rival => tr!("design-rival-ends-early", flaw = .1),
    })]
    EarlyEnd(Walk, Flaw),
    #[error("{}", tr!("design-no-moves"))]
    NoMoves,
    #[error("{}", tr!("design-rival-ends-elsewhere"))]
    RivalEndsElsewhere,
    #[error("{}", tr!("design-minutes-disagree", minutes = .0))]
    MinutesDisagree(usize),
    #[error("{}", tr!("design-route-in-redraw"))]
    RouteInRedraw,
    #[error(transparent)]
    PastLimit(#[from] WriteError),
}

/// The request is valid, but its goal was not met.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unmet {
    #[error("{}", tr!("design-nothing-to-trick-with"))]
    NothingToTrickWith,
    #[error("{}", tr!("design-too-few-minutes", keys, least))]
    TooFewMinutes { keys: usize, least: usize },
    #[error("{}", tr!("design-too-many-minutes", rows, columns, keys, most))]
    TooManyMinutes { rows: usize, columns: usize, keys: usize, most: usize },
    #[error("{}", tr!("design-exit-too-far", minutes = .0))]
    ExitTooFar(usize),
    #[error("{}", other_parity(*wanted))]
    Parity { wanted: u32 },
    #[error("{}", tr!("design-too-few-cells", rows, columns, needed))]
    TooFewCells { rows: usize, columns: usize, needed: usize },
    #[error("{}", match found {
        0 => tr!("design-found-no-level").into(),
        _ => tr!("design-found-too-few", found),
    })]
    TooFewLevels { found: usize },
    #[error("{}", tr!("design-no-doorway"))]
    NoDoorway,
    #[error("{}", tr!("design-no-room", things = .0))]
    NoRoom(usize),
    #[error("{}", tr!("design-nothing-to-add"))]
    NothingToAdd,
    #[error("{}", tr!("design-cut-off", tile, at))]
    CutOff { tile: Tile, at: Position },
    #[error("{}", tr!("design-not-found"))]
    NotFound,
    #[error("{0}")]
    FlawedRoute(Flaw),
    #[error("{}", tr!("design-flawed-rival", flaw = .0))]
    FlawedRival(Flaw),
    #[error("{}", tr!("design-rival-in-time", minutes, least))]
    RivalInTime { minutes: usize, least: u32 },
    #[error("{}", tr!("design-no-place-for-exit", at = .0))]
    NoPlaceForExit(Position),
    #[error("{}", tr!("design-no-puzzle-for-route"))]
    NoPuzzleForRoute,
    #[error("{}", tr!("design-missing", tile = .0))]
    Missing(Tile),
    #[error("{}", tr!("design-goal-conflict", key = .0.key()))]
    GoalConflict(Letter),
    #[error("{}", tr!("design-absent-letter", why = .0))]
    AbsentLetter(Miss),
    #[error("{}", tr!("design-no-letter-left"))]
    NoLetterLeft,
    #[error("{}", tr!("design-no-route"))]
    NoRoute,
    #[error("{}", tr!("design-only-near", minutes = .0))]
    OnlyNear(u32),
    #[error("{}", tr!("design-nothing-near"))]
    NothingNear,
}

fn other_parity(wanted: u32) -> String {
    let near = [u64::from(wanted).saturating_sub(1), u64::from(wanted) + 1];
    let minutes = alternatives(near.into_iter().filter(|&minutes| minutes > 0));
    match wanted % 2 {
        0 => tr!("design-always-odd", minutes),
        _ => tr!("design-always-even", minutes),
    }
}
