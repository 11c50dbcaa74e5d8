//! The first wrong state of a program's search, and the words for it.

use std::fmt;

use super::reading::State;
use crate::contest::program::StateLine;
use crate::maze::{KeySet, Letter, Position, Tile, key_icon};
use crate::words::{count, list};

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
        0 => "no keys".into(),
        1 => format!("key {}", list(keys.iter().map(key_icon))),
        _ => format!("keys {}", list(keys.iter().map(key_icon))),
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let State { row, column, keys, minutes } = self.state;
        let at = format!("row {}, column {}", row + 1, column + 1);
        let keys = held(keys.unwrap_or_default());
        let door = |letter| Tile::Door(letter).icon();
        let is = format!("At minute {minutes} your program is");
        match self.why {
            Why::Outside => {
                write!(out, "{is} outside the grid, at {at}. It searches on from there.")
            }
            Why::InWall => write!(out, "{is} in the wall at {at}. It searches on from there."),
            Why::InShutDoor(letter) => write!(
                out,
                "{is} in door {} without key {}, at {at}. It searches on from there.",
                door(letter),
                key_icon(letter)
            ),
            Why::UnknownKey => write!(
                out,
                "{is} at {at} with the mask {}. That has a bit which stands for no key.",
                self.mask
            ),
            Why::KeyTooSoon(letter) => write!(
                out,
                "{is} at {at} with key {}, but he cannot have that key there yet.",
                key_icon(letter)
            ),
            Why::DoorTooSoon(letter) => write!(
                out,
                "{is} in door {}, at {at}, but he cannot have key {} there yet.",
                door(letter),
                key_icon(letter)
            ),
            Why::CellTooSoon { least: Some(least) } => {
                write!(out, "{is} at {at}, but he needs {} to get there.", count(least, "minute"))
            }
            Why::CellTooSoon { least: None } => {
                write!(out, "{is} at {at}, but he can never get there.")
            }
            Why::KeyLost(letter) => write!(
                out,
                "{is} at {at} without key {}. But he cannot get there so soon without picking it up.",
                key_icon(letter)
            ),
            Why::WrongKeys => {
                write!(
                    out,
                    "{is} at {at} with {keys}. He cannot get there so soon with just those."
                )
            }
            Why::PastExit => write!(out, "{is} at {at}, beyond the exit. A walk ends at the exit."),
            Why::Missing { from, later } => {
                write!(
                    out,
                    "At minute {minutes} a best route steps from {from} to {at}, and has {keys} there. "
                )?;
                match later {
                    Some(later) => {
                        write!(out, "Your program has that state only at minute {later}.")
                    }
                    None => write!(out, "Your program never has that state."),
                }
            }
        }
    }
}
