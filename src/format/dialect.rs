//! The judges that set this problem, and their formats. To add one, extend `Dialect` and `RULES`.

use std::ops::RangeInclusive;

use crate::maze::{JUDGE_SIDES, KeySet, Letter, Level, Objection, Tile, no_tile_message};
use crate::translation::Phrase;
use crate::words::list;

/// The `t` of a level from a judge that has none.
pub const NO_DEADLINE: u32 = 1_000_000_000;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    strum::Display,
    strum::EnumMessage,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Dialect {
    /// HDU 1429
    #[default]
    Hdu,
    /// Baekjoon 1194
    Baekjoon,
    /// CERC 2007 "Key Task", also HDU 1885
    Cerc,
}

pub struct JudgeRules {
    pub title: Phrase,
    pub has_deadline: bool,
    pub sides: RangeInclusive<usize>,
    pub exits: RangeInclusive<usize>,
    /// The symbols for floor, wall, start and exit.
    plain: &'static [u8; 4],
    /// The symbols for keys `a`, `b` and so on. Doors are their capitals.
    keys: &'static [u8],
    pub framing: Framing,
    /// The text before and after the minutes in an answer.
    success: [&'static str; 2],
    pub failure: &'static str,
    /// The memory that a solution may use, and that one in Java may use.
    pub megabytes: u32,
    pub java_megabytes: u32,
    /// Whether it accepts spaces at the ends of lines, and any number of line ends after the last.
    pub ignores_trailing_space: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Framing {
    OneLevel,
    /// A blank line between levels, and the input just ends.
    UntilEnd,
    /// A blank line after each level, and then this line.
    Until(&'static str),
}

#[rustfmt::skip]
static RULES: [JudgeRules; 3] = [
    JudgeRules {
        title: phrase!("format-judge-hdu"), has_deadline: true, sides: JUDGE_SIDES, exits: 1..=1,
        plain: b".*@^", keys: b"abcdefghij", framing: Framing::UntilEnd,
        success: ["", ""], failure: "-1",
        megabytes: 32, java_megabytes: 64, ignores_trailing_space: false,
    },
    JudgeRules {
        title: phrase!("format-judge-baekjoon"), has_deadline: false, sides: 1..=50, exits: 1..=usize::MAX,
        plain: b".#01", keys: b"abcdef", framing: Framing::OneLevel,
        success: ["", ""], failure: "-1",
        megabytes: 128, java_megabytes: 128, ignores_trailing_space: true,
    },
    JudgeRules {
        title: phrase!("format-judge-cerc"), has_deadline: false, sides: 1..=100, exits: 0..=usize::MAX,
        plain: b".#*X", keys: b"byrg", framing: Framing::Until("0 0"),
        success: ["Escape possible in ", " steps."], failure: "The poor student is trapped!",
        megabytes: 32, java_megabytes: 64, ignores_trailing_space: false,
    },
];

const PLAIN: [Tile; 4] = [Tile::Floor, Tile::Wall, Tile::Start, Tile::Exit];

impl Dialect {
    pub fn rules(self) -> &'static JudgeRules {
        &RULES[self as usize]
    }

    pub fn letters(self) -> KeySet {
        Letter::all().take(self.rules().keys.len()).collect()
    }

    /// How many numbers a header has.
    pub(super) fn header_length(self) -> usize {
        2 + usize::from(self.rules().has_deadline)
    }

    pub(super) fn header_form(self) -> &'static str {
        if self.rules().has_deadline {
            tr!("format-header-with-t")
        } else {
            tr!("format-header-without-t")
        }
    }

    pub fn tile(self, symbol: char) -> Option<Tile> {
        let JudgeRules { plain, keys, .. } = self.rules();
        let byte = u8::try_from(symbol).ok()?;
        if let Some(nth) = plain.iter().position(|&known| known == byte) {
            return Some(PLAIN[nth]);
        }
        let letter = Letter::nth(keys.iter().position(|key| key.eq_ignore_ascii_case(&byte))?);
        Some(if byte.is_ascii_lowercase() { Tile::Key(letter) } else { Tile::Door(letter) })
    }

    /// `None` for a letter that this dialect lacks.
    pub fn symbol(self, tile: Tile) -> Option<char> {
        let JudgeRules { plain, keys, .. } = self.rules();
        Some(char::from(match tile {
            Tile::Key(letter) => *keys.get(letter.index())?,
            Tile::Door(letter) => keys.get(letter.index())?.to_ascii_uppercase(),
            _ => plain[PLAIN.iter().position(|&known| known == tile)?],
        }))
    }

    /// The tile's symbol in this dialect, or its own if this dialect lacks it.
    pub fn shown(self, tile: Tile) -> char {
        self.symbol(tile).unwrap_or(tile.to_char())
    }

    /// The text, with this dialect's symbol in place of each icon.
    pub fn spelled(self, text: &str) -> String {
        let spell = |symbol| Tile::from_icon(symbol).map_or(symbol, |tile| self.shown(tile));
        text.chars().map(spell).collect()
    }

    pub(super) fn no_tile_message(self, symbol: char) -> String {
        let JudgeRules { title, plain, keys, .. } = self.rules();
        match (self, symbol) {
            (_, char::REPLACEMENT_CHARACTER) => tr!("format-bad-byte").into(),
            (Self::Hdu, _) => no_tile_message(symbol),
            _ => {
                let quoted = |symbols: &[u8]| {
                    list(symbols.iter().map(|&byte| format!("`{}`", char::from(byte))))
                };
                tr!(
                    "format-bad-tile-for-judge",
                    symbol,
                    title,
                    tiles = quoted(*plain),
                    keys = quoted(keys)
                )
            }
        }
    }

    /// The answer as the judge expects it, with no line end.
    pub fn answer(self, minutes: Option<u32>) -> String {
        let JudgeRules { success: [before, after], failure, .. } = self.rules();
        minutes.map_or_else(|| (*failure).into(), |minutes| format!("{before}{minutes}{after}"))
    }

    /// The answer on this line, if it is one. The inner `None` means that there is no escape.
    pub fn parse_answer(self, line: &str) -> Option<Option<u32>> {
        let JudgeRules { success: [before, after], failure, .. } = self.rules();
        let line = line.trim();
        if line == *failure {
            return Some(None);
        }
        line.strip_prefix(before)?.strip_suffix(after)?.parse().ok().map(Some)
    }

    /// Each reason why this judge would not take the level.
    pub fn objections(self, level: &Level) -> Vec<Objection> {
        let JudgeRules { sides, exits, has_deadline, .. } = self.rules();
        let mut objections = level.objections(sides, exits, self.letters());
        objections.retain(|objection| *has_deadline || *objection != Objection::Deadline);
        objections
    }

    /// The level as it would be read back from this dialect: with no goal, and perhaps no `t`.
    pub fn as_written(self, level: &Level) -> Level {
        let deadline = if self.rules().has_deadline { level.deadline() } else { NO_DEADLINE };
        Level::from_grid(level.name.clone(), deadline, level.grid.clone())
    }
}
