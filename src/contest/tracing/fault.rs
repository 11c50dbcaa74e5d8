//! The first wrong state of a program's search, and the words for it.

use std::fmt;

use super::reading::State;
use crate::contest::program::StateLine;
use crate::maze::{KeySet, Letter, Position, door_icon, key_icon};
use crate::words::list;

/// It is displayed as whole sentences, with icons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fault {
    pub state: State,
    /// The keys, as the program writes them.
    pub mask: i64,
    pub why: Why,
    /// The line that gave the state, unless it is missing.
    pub line: Option<StateLine>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Why {
    Outside,
    InWall,
    InShutDoor(Letter),
    UnknownKey,
    /// The state has this key, which no walk picks up before these minutes.
    KeyTooSoon(Letter),
    /// The same, in the door of that key.
    DoorTooSoon(Letter),
    /// No walk of these minutes reaches the cell. `least` is `None` if no walk ever does.
    CellTooSoon {
        least: Option<u32>,
    },
    /// Every walk of these minutes to the cell picks up this key, which the state lacks.
    KeyLost(Letter),
    WrongKeys,
    PastExit,
    /// A best route steps to the state, but the program does not. It may get there `later`.
    Missing {
        from: Position,
        later: Option<i64>,
    },
}

impl Fault {
    pub fn is_impossible(self) -> bool {
        self.line.is_some()
    }
}

fn held(keys: KeySet) -> String {
    match keys.len() {
        0 => tr!("hint-held-none").into(),
        count => tr!("hint-held", count, keys = list(keys.iter().map(key_icon))),
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let State { row, column, keys, minutes } = self.state;
        let at = tr!("maze-position", row = row + 1, column = column + 1);
        let keys = held(keys.unwrap_or_default());
        out.write_str(&match self.why {
            Why::Outside => tr!("hint-step-outside", minutes, at),
            Why::InWall => tr!("hint-step-in-wall", minutes, at),
            Why::InShutDoor(letter) => tr!(
                "hint-step-in-shut-door",
                minutes,
                door = door_icon(letter),
                key = key_icon(letter),
                at
            ),
            Why::UnknownKey => tr!("hint-step-unknown-key", minutes, at, mask = self.mask),
            Why::KeyTooSoon(letter) => {
                tr!("hint-step-key-too-soon", minutes, at, key = key_icon(letter))
            }
            Why::DoorTooSoon(letter) => tr!(
                "hint-step-door-too-soon",
                minutes,
                door = door_icon(letter),
                at,
                key = key_icon(letter)
            ),
            Why::CellTooSoon { least: Some(least) } => {
                tr!("hint-step-cell-too-soon", minutes, at, least)
            }
            Why::CellTooSoon { least: None } => tr!("hint-step-unreachable", minutes, at),
            Why::KeyLost(letter) => tr!("hint-step-key-lost", minutes, at, key = key_icon(letter)),
            Why::WrongKeys => tr!("hint-step-wrong-keys", minutes, at, keys),
            Why::PastExit => tr!("hint-step-past-exit", minutes, at),
            Why::Missing { from, later: Some(later) } => {
                tr!("hint-step-late", minutes, from, at, keys, later)
            }
            Why::Missing { from, later: None } => tr!("hint-step-missing", minutes, from, at, keys),
        })
    }
}
