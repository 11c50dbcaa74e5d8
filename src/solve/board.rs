//! A grid as the searches see it: walled all round, with only the keys that matter, and, in a maze
//! of corridors, with dead ends filled in and corridors as single long steps.
//!
//! Both are safe because a best route turns back only at a key.

use crate::maze::{Grid, KeySet, Letter, Position, Walker};

/// Past this fraction of corridor among the open cells, long steps save more than they cost.
const NARROW_SHARE: (u32, u32) = (2, 3);

/// A set of the keys that matter, which are numbered from bit 0 with no gaps.
pub type Keys = usize;

/// What a cell holds. A key's or a door's low four bits are its number.
pub mod code {
    pub const FLOOR: u8 = 0;
    pub const START: u8 = 1;
    pub const EXIT: u8 = 2;
    pub const WALL: u8 = 3;
    pub const KEY: u8 = 16;
    pub const DOOR: u8 = 32;
}

/// The far end of a corridor.
#[derive(Clone, Copy, Default)]
pub struct Passage {
    pub end: u32,
    /// 0 until the corridor is first walked.
    pub minutes: u16,
    /// The direction back from the end, as a bit.
    pub way_back: u8,
}

#[derive(Default)]
pub struct Board {
    /// Cells from one row to the next. One column of wall serves both sides.
    pub stride: usize,
    pub codes: Vec<u8>,
    /// For each cell, one bit for each of `Direction::ALL` that leads to no wall.
    pub ways: Vec<u8>,
    pub start: usize,
    /// The letter of each bit of [`Keys`].
    pub letters: Vec<Letter>,
    /// Counted by `simplify_corridors`, before it fills any in.
    pub open_cells: usize,
    /// Whether most open cells are corridor.
    pub is_narrow: bool,
    /// For each cell and direction.
    passages: Vec<[Passage; 4]>,
}

/// The key without which a cell cannot be entered, if any.
#[inline(always)]
pub fn needs(code: u8) -> Keys {
    Keys::from(code >> 5) << (code & 15)
}

#[inline(always)]
pub fn gives(code: u8) -> Keys {
    Keys::from(code >> 4 & 1) << (code & 15)
}

/// The bit of the direction opposite to the one with this index.
#[inline(always)]
pub fn way_back(direction: usize) -> u8 {
    1 << (direction ^ 1)
}

#[inline(always)]
pub fn bits(mut set: usize) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(bit)
    })
}

#[inline(always)]
fn way_count(ways: u8) -> u8 {
    (ways & 1) + (ways >> 1 & 1) + (ways >> 2 & 1) + (ways >> 3 & 1)
}

impl Board {
    /// Doors of `held` keys become floor, doors with no key wall, and keys with no door floor.
    /// `keys` and `doors` are the grid's letters.
    #[inline(always)]
    pub fn load(&mut self, grid: &Grid, (keys, doors): (KeySet, KeySet), from: Walker) {
        let Walker { at: start, keys: held } = from;

        let useful = keys.intersection(doors).minus(held);
        let mut code_of = [code::FLOOR; 128];
        code_of[usize::from(b'*')] = code::WALL;
        code_of[usize::from(b'^')] = code::EXIT;
        code_of[usize::from(b'A')..=usize::from(b'J')].fill(code::WALL);
        for letter in held.iter() {
            code_of[letter.door() as usize] = code::FLOOR;
        }
        self.letters.clear();
        for (number, letter) in (0..).zip(useful.iter()) {
            code_of[letter.key() as usize] = code::KEY | number;
            code_of[letter.door() as usize] = code::DOOR | number;
            self.letters.push(letter);
        }
        let columns = grid.columns();
        self.stride = columns + 1;
        self.codes.clear();
        // Whole vectors of cells, so that the loops over them have no slow tail.
        self.codes
            .resize((grid.rows() * self.stride).next_multiple_of(32) + 2 * self.stride, code::WALL);
        for row in 0..grid.rows() {
            let codes = &mut self.codes[(row + 1) * self.stride..][..columns];
            for (code, &symbol) in codes.iter_mut().zip(&grid.symbols()[row * columns..]) {
                *code = code_of[usize::from(symbol & 127)];
            }
        }
        self.start = self.cell(start);
        self.codes[self.start] = code::START;
        self.is_narrow = false;
    }

    /// The searches over key sets need this after `load`.
    #[inline(always)]
    pub fn find_ways(&mut self) {
        let (stride, inner) = (self.stride, self.codes.len() - 2 * self.stride);
        self.ways.clear();
        self.ways.resize(self.codes.len(), 0);
        let ways = &mut self.ways[stride..][..inner];
        let [here, up, down, left, right] = [stride, 0, 2 * stride, stride - 1, stride + 1]
            .map(|first| &self.codes[first..][..inner]);
        for cell in 0..inner {
            let open = |codes: &[u8]| u8::from(codes[cell] != code::WALL);
            ways[cell] = (open(up) | open(down) << 1 | open(left) << 2 | open(right) << 3)
                & open(here).wrapping_neg();
        }
    }

    /// Where it pays, fills in the dead ends and turns on long steps.
    #[inline(always)]
    pub fn simplify_corridors(&mut self) {
        let (mut open, mut narrow) = (0u32, 0u32);
        for (&code, &ways) in self.codes.iter().zip(&self.ways) {
            open += u32::from(code != code::WALL);
            narrow += u32::from((code == code::FLOOR) & (way_count(ways) <= 2));
        }
        self.open_cells = open as usize;
        self.is_narrow = NARROW_SHARE.1 * narrow > NARROW_SHARE.0 * open;
        if !self.is_narrow {
            return;
        }
        self.passages.clear();
        self.passages.resize(self.codes.len(), [Passage::default(); 4]);
        let steps = self.steps();
        for (direction, step) in steps.into_iter().enumerate() {
            let mut from = 0;
            while let Some(found) = memchr::memchr(1 << direction, &self.ways[from..]) {
                let (mut cell, mut direction, mut step) = (from + found, direction, step);
                from = cell + 1;
                while self.codes[cell] == code::FLOOR || self.codes[cell] >= code::DOOR {
                    (self.codes[cell], self.ways[cell]) = (code::WALL, 0);
                    cell = cell.wrapping_add(step);
                    self.ways[cell] &= !way_back(direction);
                    if !self.ways[cell].is_power_of_two() {
                        break;
                    }
                    direction = self.ways[cell].trailing_zeros() as usize & 3;
                    step = steps[direction];
                }
            }
        }
    }

    /// One step, or on a narrow board the whole corridor that it enters.
    #[inline(always)]
    pub fn passage(&mut self, from: usize, direction: usize) -> Passage {
        if self.passages[from][direction].minutes == 0 {
            let (mut minutes, mut last) = (0, direction);
            let end = self.walk(from, direction, |step| (minutes, last) = (minutes + 1, step));
            self.passages[from][direction] =
                Passage { end: end as u32, minutes, way_back: way_back(last) };
            self.passages[end][last ^ 1] =
                Passage { end: from as u32, minutes, way_back: 1 << direction };
        }
        self.passages[from][direction]
    }

    /// Reports the direction of each step of a passage, and returns its end.
    #[inline(always)]
    pub fn walk(
        &self,
        mut cell: usize,
        mut direction: usize,
        mut report: impl FnMut(usize),
    ) -> usize {
        let steps = self.steps();
        loop {
            // An inner loop for straight runs, which the processor can then run ahead through.
            let (step, straight) = (steps[direction & 3], way_back(direction) | 1 << direction);
            loop {
                report(direction);
                cell = cell.wrapping_add(step);
                if !self.is_narrow || self.codes[cell] != code::FLOOR {
                    return cell;
                }
                if self.ways[cell] != straight {
                    break;
                }
            }
            let onward = self.ways[cell] & !way_back(direction);
            if !onward.is_power_of_two() {
                return cell;
            }
            direction = onward.trailing_zeros() as usize;
        }
    }

    pub fn cell(&self, at: Position) -> usize {
        (at.row + 1) * self.stride + at.column
    }

    /// What to add, wrapping, to a cell for each of `Direction::ALL`.
    #[inline(always)]
    pub fn steps(&self) -> [usize; 4] {
        [self.stride.wrapping_neg(), self.stride, usize::MAX, 1]
    }

    pub fn cells_with(&self, code: u8) -> impl Iterator<Item = usize> {
        memchr::memchr_iter(code, &self.codes)
    }
}
