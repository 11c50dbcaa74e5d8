//! What can be found out about a level, as data. `wording.rs` puts it into words.

use crate::maze::{Deadline, KeySet, Letter, Position, Tile};

/// A fact, and the cells that it is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub fact: Fact,
    pub cells: Vec<Position>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fact {
    Missing(Tile),
    /// The fewest walls between the start and an exit.
    WallsInTheWay(Vec<Position>),

    TooSlow {
        minutes: u32,
        deadline: Deadline,
    },
    /// `None` is the start, or the exit.
    Leg {
        minutes: usize,
        from: Option<Letter>,
        to: Option<Letter>,
    },
    LeastDeadline(Deadline),

    DoorBlocks {
        letter: Letter,
        at: Position,
        which: Blockage,
    },
    /// One key, or all those of a circle.
    KeysOutOfReach(Vec<(Letter, Hindrance)>),
    Circle {
        keys: usize,
    },

    KeyOrder(Vec<Letter>),
    DoorsNeverOpened(KeySet),
    KeysNotNeeded(KeySet),
    EveryKeyNeeded,
    DoorAvoidable {
        door: Tile,
        at: Position,
    },
    ManyDoorsAvoidable(Vec<Position>),
    DoorsWithoutKeys(KeySet),
    KeysWithoutDoors(KeySet),
    ThingsUnreachable(Vec<(Position, Tile)>),
    FloorUnreachable {
        cells: usize,
    },
    TightestDeadline(Deadline),
}

/// Which way out a door stands in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blockage {
    BestWay,
    AnotherWay,
    FurtherOn,
}

/// Why a key cannot be had.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hindrance {
    Absent,
    WalledIn(Position),
    EveryCopyWalledIn,
    /// For each way to it, the letters of the doors on that way.
    Behind(Vec<Vec<Letter>>),
}

/// The verdict, with what is needed to say it in two lines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Summary {
    Route { minutes: u32, deadline: Deadline },
    LockedOut { doors: Vec<Letter> },
    WalledOff,
    Incomplete { missing: Vec<Tile> },
}

impl Fact {
    pub(super) fn about(self, cells: impl IntoIterator<Item = Position>) -> Finding {
        Finding { fact: self, cells: cells.into_iter().collect() }
    }
}
