//! Why no level was made.

use super::Flaw;
use crate::control::Cancelled;
use crate::format::{Dialect, WriteError};
use crate::goal::Miss;
use crate::maze::{Letter, MAX_SIDE, Position, Tile};
use crate::words::count;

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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Walk {
    #[default]
    Route,
    Rival,
}

/// The request contradicts itself or passes a limit.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Invalid {
    #[error("rows and columns must be 1 or more, and their limit is {MAX_SIDE}")]
    SideOutOfRange,
    #[error("a level can have at most 10 keys (a to j), including decoys")]
    TooManyKeys,
    #[error("{} has only {}", .0.rules().title, count(.0.letters().len(), "key"))]
    TooManyForJudge(Dialect),
    #[error("{} has no key {}; its keys end at {}", .0.rules().title, .1.key(), Letter::nth(.0.letters().len() - 1).key())]
    KeyUnknownToJudge(Dialect, Letter),
    #[error("{} allows at most {} rows and columns", .0.rules().title, .0.rules().sides.end())]
    TooLargeForJudge(Dialect),
    #[error("the order has {}, but the number of keys is set to {keys}", count(.ordered, "key"))]
    KeysDisagree { ordered: usize, keys: usize },
    #[error("mixed levels cannot have a goal")]
    MixedGoal,
    #[error("the levels of a growing pack cannot share one order or one number of minutes")]
    FixedGrowth,
    #[error("levels that get harder cannot share one difficulty")]
    FixedDifficulty,
    #[error("the count must be 1 or more")]
    NoLevels,
    #[error("mixed levels need at least 2 rows and 2 columns")]
    TooSmallToMix,
    #[error(
        "{rows}x{columns} is too small for {}; ask for fewer keys or a larger size",
        count(keys, "key")
    )]
    TooSmall { rows: usize, columns: usize, keys: usize },
    #[error(
        "found only {} of this size without repeating one; ask for fewer levels or a larger size",
        count(found, "level")
    )]
    Exhausted { found: usize },
    #[error(
        "found no room for {} in {rows}x{columns}; ask for fewer keys or a larger size",
        count(keys, "key")
    )]
    NoRoomFound { rows: usize, columns: usize, keys: usize },
    #[error("a route begins at the start, and the level has none")]
    NoStart,
    #[error("move {1} of the {0} leaves the level or enters a wall")]
    BlockedMove(Walk, usize),
    #[error("the {0} cannot lead to an exit: {1}")]
    EarlyEnd(Walk, Flaw),
    #[error("the route has no moves")]
    NoMoves,
    #[error("the rival must end where the route does")]
    RivalEndsElsewhere,
    #[error("the route takes {}, so no other minutes can be asked for", count(.0, "minute"))]
    MinutesDisagree(usize),
    #[error("a route cannot be drawn while an area is redrawn")]
    RouteInRedraw,
    #[error(transparent)]
    PastLimit(#[from] WriteError),
}

/// The request is valid, but its goal was not met.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unmet {
    #[error("a tricky level needs a choice of keys, one of which opens the best route")]
    NothingToTrickWith,
    #[error(
        "a route that needs {} takes at least {}: it steps on each key, each door and the exit",
        count(keys, "key"),
        count(least, "minute")
    )]
    TooFewMinutes { keys: usize, least: usize },
    #[error(
        "no {rows}x{columns} level with {} can take more than {}; ask for fewer minutes, more keys or a larger size",
        count(keys, "key"),
        count(most, "minute")
    )]
    TooManyMinutes { rows: usize, columns: usize, keys: usize, most: usize },
    #[error("even with no walls, the exit is {} from the start", count(.0, "minute"))]
    ExitTooFar(usize),
    #[error(
        "every route to the exit takes an {} number of minutes, wherever the walls are; try {}, or move the exit one cell",
        if .wanted % 2 == 0 { "odd" } else { "even" },
        if *.wanted > 1 { format!("{} or {}", .wanted - 1, u64::from(*.wanted) + 1) } else { "2".into() }
    )]
    Parity { wanted: u32 },
    #[error(
        "{rows}x{columns} is too small: the start, the exit, the keys and the doors need {needed} cells"
    )]
    TooFewCells { rows: usize, columns: usize, needed: usize },
    #[error("{}; try another seed, a larger size or an easier goal", match .found {
        0 => "the search stopped before it found a level that meets the goal".into(),
        found => format!("the search stopped after it found only {} for this goal", count(found, "level")),
    })]
    TooFewLevels { found: usize },
    #[error("these walls leave no narrow place for a door")]
    NoDoorway,
    #[error("there is too little free floor: {} must still be placed", count(.0, "thing"))]
    NoRoom(usize),
    #[error("the level already has all the keys and doors that were asked for")]
    NothingToAdd,
    #[error("walls cut the {tile} at {at} off from the rest of the level")]
    CutOff { tile: Tile, at: Position },
    #[error("the search found no way to make this puzzle within these walls")]
    NotFound,
    #[error("{0}")]
    FlawedRoute(Flaw),
    #[error("the rival cannot be a shortest way with its keys: {0}")]
    FlawedRival(Flaw),
    #[error("the rival takes {}, but it is too late only from {least}", count(minutes, "minute"))]
    RivalInTime { minutes: usize, least: u32 },
    #[error("the route ends at {0}, where the exit cannot go")]
    NoPlaceForExit(Position),
    #[error("the search found no puzzle that fits what was drawn and all else that was asked for")]
    NoPuzzleForRoute,
    #[error("the level has no {0}")]
    Missing(Tile),
    #[error("the goal cannot be met, because key {} is in its order and is also a decoy", .0.key())]
    GoalConflict(Letter),
    #[error("the goal cannot be met, because {0}")]
    AbsentLetter(Miss),
    #[error("the level already uses all ten letters")]
    NoLetterLeft,
    #[error("the level has no route yet; repair it first, or give a number of minutes")]
    NoRoute,
    #[error("the search stopped before it found a way; the nearest that it found with the same key order and goal is {}", count(.0, "minute"))]
    OnlyNear(u32),
    #[error("the search found no level, of any length, that has the wanted key order and goal")]
    NothingNear,
}
