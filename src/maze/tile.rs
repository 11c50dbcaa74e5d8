//! What a cell can hold.

use std::fmt;

/// One of the ten letters that pair a key with its doors.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Letter(u8);

impl Letter {
    pub(crate) const COUNT: usize = 10;

    /// The letter of a key `a`-`j` or a door `A`-`J`.
    pub fn from_char(symbol: char) -> Option<Self> {
        Tile::from_char(symbol)?.letter()
    }

    /// The key's symbol, `a` to `j`.
    pub fn key(self) -> char {
        char::from(b'a' + self.0)
    }

    /// The door's symbol, `A` to `J`.
    pub fn door(self) -> char {
        char::from(b'A' + self.0)
    }

    pub(crate) const fn nth(index: usize) -> Self {
        assert!(index < Self::COUNT);
        Self(index as u8)
    }

    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT).map(Self::nth)
    }
}

/// The contents of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Tile {
    /// `.`
    Floor,
    /// `*`
    Wall,
    /// `@`, otherwise floor.
    Start,
    /// `^`
    Exit,
    /// `a` to `j`: picked up on entry and never used up.
    Key(Letter),
    /// `A` to `J`: passable while its key is held.
    Door(Letter),
}

impl Tile {
    /// The tile that a symbol of judge text stands for.
    pub fn from_char(symbol: char) -> Option<Self> {
        u8::try_from(symbol).ok().filter(|&byte| is_tile_byte(byte)).map(Self::from_valid_byte)
    }

    /// The tile's symbol in judge text.
    pub fn to_char(self) -> char {
        char::from(self.byte())
    }

    pub(crate) fn from_valid_byte(byte: u8) -> Self {
        match byte {
            b'*' => Self::Wall,
            b'@' => Self::Start,
            b'^' => Self::Exit,
            b'a'..=b'j' => Self::Key(Letter(byte - b'a')),
            b'A'..=b'J' => Self::Door(Letter(byte - b'A')),
            _ => Self::Floor,
        }
    }

    pub(crate) fn byte(self) -> u8 {
        match self {
            Self::Floor => b'.',
            Self::Wall => b'*',
            Self::Start => b'@',
            Self::Exit => b'^',
            Self::Key(letter) => b'a' + letter.0,
            Self::Door(letter) => b'A' + letter.0,
        }
    }

    pub(crate) fn letter(self) -> Option<Letter> {
        match self {
            Self::Key(letter) | Self::Door(letter) => Some(letter),
            _ => None,
        }
    }

    /// Whether it is a key, a door, the start or an exit.
    #[doc(hidden)]
    pub fn is_thing(self) -> bool {
        !matches!(self, Self::Floor | Self::Wall)
    }

    /// The four plain tiles, then the keys, then the doors.
    #[doc(hidden)]
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        [Self::Floor, Self::Wall, Self::Start, Self::Exit]
            .into_iter()
            .chain(Letter::all().map(Self::Key))
            .chain(Letter::all().map(Self::Door))
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Floor => out.write_str(tr!("maze-floor")),
            Self::Wall => out.write_str(tr!("maze-wall")),
            Self::Start => out.write_str(tr!("maze-start")),
            Self::Exit => out.write_str(tr!("maze-exit")),
            Self::Key(letter) => out.write_str(&tr!("maze-key", letter = letter.key())),
            Self::Door(letter) => out.write_str(&tr!("maze-door", letter = letter.door())),
        }
    }
}

/// Has no branches, so that a loop that calls it can be vectorised.
#[inline(always)]
pub fn is_tile_byte(byte: u8) -> bool {
    ((byte | 4) == b'.')
        | (byte == b'^')
        | (byte.wrapping_sub(b'@') <= 10)
        | (byte.wrapping_sub(b'a') < 10)
}

/// Says that `symbol` is not a valid tile, and what was probably meant.
pub fn no_tile_message(symbol: char) -> String {
    let hint = match symbol {
        '#' => tr!("maze-tiles-wall"),
        'S' => tr!("maze-tiles-start"),
        'k'..='z' => tr!("maze-tiles-keys"),
        'K'..='Z' => tr!("maze-tiles-doors"),
        _ => tr!("maze-tiles-all"),
    };
    if symbol.is_ascii_graphic() {
        tr!("maze-bad-tile", symbol, hint)
    } else if symbol.is_alphanumeric() {
        tr!("maze-bad-tile-letter", symbol, code = format_args!("{:04X}", u32::from(symbol)), hint)
    } else {
        tr!("maze-bad-tile-code", code = format_args!("{:04X}", u32::from(symbol)), hint)
    }
}

/// A set of letters, most often the keys held.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct KeySet(u16);

impl KeySet {
    /// How many sets there are.
    pub const ALL_SETS: usize = 1 << Letter::COUNT;
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((1 << Letter::COUNT) - 1);

    /// The letters of the keys among these symbols, and those of the doors.
    #[inline(always)]
    pub(crate) fn among(symbols: impl Iterator<Item = u8>) -> (Self, Self) {
        // Doors `A` to `J` set bits 1 to 10, and keys `a` to `j` set bits 33 to 42.
        let present =
            symbols.fold(0, |present, symbol| present | u64::from(symbol >> 6) << (symbol & 63));
        (Self((present >> 33) as u16 & Self::ALL.0), Self((present >> 1) as u16 & Self::ALL.0))
    }

    /// The set as a bit mask, with `a` as the lowest bit.
    pub(crate) fn bits(self) -> u32 {
        u32::from(self.0)
    }

    pub fn contains(self, letter: Letter) -> bool {
        self.0 >> letter.0 & 1 == 1
    }

    #[must_use]
    pub fn with(self, letter: Letter) -> Self {
        Self(self.0 | 1 << letter.0)
    }

    #[must_use]
    pub fn without(self, letter: Letter) -> Self {
        Self(self.0 & !(1 << letter.0))
    }

    #[must_use]
    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[must_use]
    pub fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    #[must_use]
    pub fn minus(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn iter(self) -> impl Iterator<Item = Letter> + Clone {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let letter = (left != 0).then(|| Letter(left.trailing_zeros() as u8))?;
            left &= left - 1;
            Some(letter)
        })
    }
}

impl FromIterator<Letter> for KeySet {
    fn from_iter<I: IntoIterator<Item = Letter>>(letters: I) -> Self {
        letters.into_iter().fold(Self::NONE, Self::with)
    }
}
