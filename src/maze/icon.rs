//! Lets one sentence name keys and doors by letter in a terminal, and by picture in the window.
//!
//! A sentence is built with a private-use character for each key or door. Formatted with `{}`, these
//! become plain letters. Formatted with `{:#}`, they stay, and the window draws a picture for each.

use std::fmt::{self, Formatter};

use super::{Letter, Tile};
use crate::words::list;

/// The character for a tile is this plus the tile's own.
const FIRST: u32 = 0xE000;

impl Tile {
    #[doc(hidden)]
    pub fn icon(self) -> char {
        char::from_u32(FIRST + u32::from(self.byte())).expect("this is in the private use area")
    }

    #[doc(hidden)]
    pub fn from_icon(icon: char) -> Option<Self> {
        Self::from_char(char::from_u32(u32::from(icon).checked_sub(FIRST)?)?)
    }

    /// Its name, with an icon for any letter.
    #[doc(hidden)]
    pub fn with_icon(self) -> String {
        match self {
            Self::Key(_) => tr!("maze-key", letter = self.icon()),
            Self::Door(_) => tr!("maze-door", letter = self.icon()),
            _ => self.to_string(),
        }
    }

    /// The same, for a label or a heading.
    #[doc(hidden)]
    pub fn title(self) -> String {
        match self {
            Self::Floor => tr!("maze-floor-title").into(),
            Self::Wall => tr!("maze-wall-title").into(),
            Self::Start => tr!("maze-start-title").into(),
            Self::Exit => tr!("maze-exit-title").into(),
            Self::Key(_) => tr!("maze-key-title", letter = self.icon()),
            Self::Door(_) => tr!("maze-door-title", letter = self.icon()),
        }
    }

    /// The same, for one tile that is meant, such as "the exit".
    #[doc(hidden)]
    pub fn definite(self) -> String {
        match self {
            Self::Wall => tr!("maze-the-wall").into(),
            Self::Start => tr!("maze-the-start").into(),
            Self::Exit => tr!("maze-the-exit").into(),
            _ => self.with_icon(),
        }
    }
}

pub fn door_icon(letter: Letter) -> char {
    Tile::Door(letter).icon()
}

pub fn key_icon(letter: Letter) -> char {
    Tile::Key(letter).icon()
}

/// "door A" or "doors A and C", with icons.
pub fn named_doors(letters: impl Iterator<Item = Letter>) -> String {
    let icons = Vec::from_iter(letters.map(door_icon));
    tr!("maze-doors", count = icons.len(), letters = list(icons))
}

/// With a letter in place of each icon.
pub fn without_icons(text: &str) -> String {
    text.chars().map(|symbol| Tile::from_icon(symbol).map_or(symbol, Tile::to_char)).collect()
}

/// Keeps the icons only if the format is `{:#}`.
pub fn write_icons(out: &mut Formatter<'_>, text: &str) -> fmt::Result {
    if out.alternate() { out.write_str(text) } else { out.write_str(&without_icons(text)) }
}
