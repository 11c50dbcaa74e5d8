//! A grid as the searches that go cell by cell see it: walled all round, with only the keys that
//! matter.

use crate::maze::{Grid, KeySet, Position, Walker};

/// A set of the keys that matter, which are numbered from bit 0 with no gaps.
pub type Keys = usize;

/// What a cell holds. A key's or a door's low four bits are its number.
pub mod code {
    pub const FLOOR: u8 = 0;
    pub const START: u8 = 1;
    pub const KEY: u8 = 16;
    pub const DOOR: u8 = 32;
    pub const EXIT: u8 = 64;
    pub const WALL: u8 = 128;
}

#[derive(Default)]
pub struct Board {
    /// Cells from one row to the next. One column of wall serves both sides.
    pub stride: usize,
    /// A whole number of 64s.
    pub codes: Vec<u8>,
    pub start: usize,
    /// How many keys matter.
    pub keys: usize,
}

/// The key without which a cell cannot be entered, if any.
#[inline(always)]
pub fn needs(code: u8) -> Keys {
    Keys::from(code & code::DOOR != 0) << (code & 15)
}

#[inline(always)]
pub fn gives(code: u8) -> Keys {
    Keys::from(code & code::KEY != 0) << (code & 15)
}

impl Board {
    /// Doors of keys held become floor, doors with no key wall, and keys with no door floor.
    /// `keys` and `doors` are the grid's letters.
    pub fn load(&mut self, grid: &Grid, (keys, doors): (KeySet, KeySet), from: Walker) {
        let useful = keys.intersection(doors).minus(from.keys);
        let mut code_of = [code::FLOOR; 256];
        code_of[usize::from(b'*')] = code::WALL;
        code_of[usize::from(b'^')] = code::EXIT;
        for letter in doors.minus(from.keys).iter() {
            code_of[letter.door() as usize] = code::WALL;
        }
        for (number, letter) in (0..).zip(useful.iter()) {
            code_of[letter.key() as usize] = code::KEY | number;
            code_of[letter.door() as usize] = code::DOOR | number;
        }
        (self.keys, self.stride) = (useful.len(), grid.columns() + 1);
        self.codes.clear();
        self.codes.resize(((grid.rows() + 2) * self.stride).next_multiple_of(64), code::WALL);
        let rows = self.codes[self.stride..].chunks_exact_mut(self.stride);
        for (codes, symbols) in rows.zip(grid.symbols().chunks_exact(grid.columns())) {
            for (code, &symbol) in codes.iter_mut().zip(symbols) {
                *code = code_of[usize::from(symbol)];
            }
        }
        self.start = self.cell(from.at);
        self.codes[self.start] = code::START;
    }

    pub fn cell(&self, at: Position) -> usize {
        (at.row + 1) * self.stride + at.column
    }

    /// What to add, wrapping, to a cell for each of `Direction::ALL`.
    #[inline(always)]
    pub fn steps(&self) -> [usize; 4] {
        [self.stride.wrapping_neg(), self.stride, usize::MAX, 1]
    }

    pub fn exits(&self) -> impl Iterator<Item = usize> {
        memchr::memchr_iter(code::EXIT, &self.codes)
    }
}
