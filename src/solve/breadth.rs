//! Breadth-first search over every cell and key set: the last resort, which nothing can defeat.
//!
//! **State.** For each key set, a bit for each cell that it has entered or cannot enter. Walls and shut
//! doors are marked when the set is first had, so a step is one test.
//! **Why it is right.** States leave the queue in order of minutes. One on a new key goes on as the
//! larger set, unless that has been there.
//! **Cost.** Each state that can be reached, once. A bit a state, and four more for a route.

use fearless_simd::prelude::*;

use super::board::{Board, Keys, code, gives};
use super::vectors::Chunk;
use crate::cancel::{Cancel, Cancelled};
use crate::maze::Direction;

/// A state is its keys above this many bits of cell.
const CELL_BITS: u32 = 17;
/// In place of a direction: the state came from the same cell, without its key.
const PICKED_UP: u8 = 4;
/// States between two looks at the cancel flag.
const BATCH: usize = 4096;

#[derive(Default)]
pub struct Breadth {
    /// Words to a key set.
    words: usize,
    /// The walls, and then the doors of each key.
    obstacles: Vec<u64>,
    closed: Vec<u64>,
    is_prepared: Vec<bool>,
    /// Half a byte a state: how it was first reached.
    origins: Vec<u8>,
    frontier: Vec<u32>,
    next: Vec<u32>,
    pub work: u64,
}

/// Where a search stopped.
#[derive(Clone, Copy)]
pub struct Stop {
    pub minute: u32,
    state: u32,
}

impl Breadth {
    #[inline(always)]
    pub fn load<S: Simd>(&mut self, simd: S, board: &Board) {
        self.words = board.codes.len() / 64;
        self.obstacles.clear();
        for obstacle in
            [code::WALL].into_iter().chain((0..board.keys as u8).map(|number| code::DOOR | number))
        {
            for word in 0..self.words {
                let [low, high] = [
                    Chunk::at(simd, &board.codes, 64 * word),
                    Chunk::at(simd, &board.codes, 64 * word + 32),
                ];
                self.obstacles.push(low.equal_to(obstacle) | high.equal_to(obstacle) << 32);
            }
        }
        grow(&mut self.closed, self.words << board.keys);
        self.is_prepared.clear();
        self.is_prepared.resize(1 << board.keys, false);
    }

    /// Asks `stops_at` of the minute and cell of each state, up to but not at minute `limit`.
    #[inline(always)]
    pub fn search<const ROUTE: bool>(
        &mut self,
        board: &Board,
        limit: u32,
        cancel: &Cancel,
        mut stops_at: impl FnMut(u32, usize) -> bool,
    ) -> Result<Option<Stop>, Cancelled> {
        let (steps, cells) = (board.steps(), board.codes.len());
        if ROUTE {
            grow(&mut self.origins, (cells << board.keys) / 2);
        }
        self.enter(board, 0, board.start);
        grow(&mut self.frontier, 1);
        self.frontier[0] = board.start as u32;
        let (mut frontier, mut next) =
            (std::mem::take(&mut self.frontier), std::mem::take(&mut self.next));
        let (mut minute, mut length, mut stop) = (0, 1, None);
        'search: while length > 0 && minute < limit {
            if next.len() < 4 * length {
                next = vec![0; 8 * length];
            }
            let mut next_length = 0;
            for batch in frontier[..length].chunks(BATCH) {
                cancel.check()?;
                self.work += batch.len() as u64;
                for &state in batch {
                    let (mut keys, cell) =
                        ((state >> CELL_BITS) as Keys, (state % (1 << CELL_BITS)) as usize);
                    let here = board.codes[cell];
                    if stops_at(minute, cell) {
                        stop = Some(Stop { minute, state });
                        break 'search;
                    }
                    if here & (code::KEY | code::EXIT) != 0 {
                        let new = gives(here) & !keys;
                        keys |= new;
                        if here == code::EXIT || (new != 0 && !self.enter(board, keys, cell)) {
                            continue;
                        } else if ROUTE && new != 0 {
                            self.note_origin(keys * cells + cell, PICKED_UP);
                        }
                    }
                    let (state, bit) = (keys << CELL_BITS | cell, keys * cells + cell);
                    // A macro, because only four copies with constant directions compile to tight code.
                    macro_rules! step {
                        ($($direction:literal),*) => {$(
                            let to = bit.wrapping_add(steps[$direction]);
                            let word = &mut self.closed[to / 64];
                            if *word >> (to % 64) & 1 == 0 {
                                *word |= 1 << (to % 64);
                                next[next_length] = state.wrapping_add(steps[$direction]) as u32;
                                next_length += 1;
                                if ROUTE {
                                    self.note_origin(to, $direction);
                                }
                            }
                        )*};
                    }
                    step!(0, 1, 2, 3);
                }
            }
            std::mem::swap(&mut frontier, &mut next);
            (minute, length) = (minute + 1, next_length);
        }
        (self.frontier, self.next) = (frontier, next);
        Ok(stop)
    }

    /// Returns whether this set is new to the cell.
    #[inline(always)]
    fn enter(&mut self, board: &Board, keys: Keys, cell: usize) -> bool {
        let closed = &mut self.closed[keys * self.words..][..self.words];
        if !std::mem::replace(&mut self.is_prepared[keys], true) {
            let (walls, doors) = self.obstacles.split_at(self.words);
            closed.copy_from_slice(walls);
            for number in (0..board.keys).filter(|number| keys >> number & 1 == 0) {
                for (word, doors) in closed.iter_mut().zip(&doors[number * self.words..]) {
                    *word |= doors;
                }
            }
        }
        let (word, bit) = (&mut closed[cell / 64], 1 << (cell % 64));
        std::mem::replace(word, *word | bit) & bit == 0
    }

    #[inline(always)]
    fn note_origin(&mut self, state: usize, origin: u8) {
        let (byte, shift) = (&mut self.origins[state / 2], state % 2 * 4);
        *byte = *byte & !(15 << shift) | origin << shift;
    }

    /// After a search with `ROUTE`.
    pub fn route(&self, board: &Board, Stop { state, .. }: Stop) -> Vec<Direction> {
        let (mut keys, mut cell) =
            ((state >> CELL_BITS) as Keys, (state % (1 << CELL_BITS)) as usize);
        let mut moves = Vec::new();
        while (keys, cell) != (0, board.start) {
            let state = keys * board.codes.len() + cell;
            match self.origins[state / 2] >> (state % 2 * 4) & 15 {
                PICKED_UP => keys &= !gives(board.codes[cell]),
                direction => {
                    moves.push(Direction::ALL[usize::from(direction)]);
                    cell = cell.wrapping_sub(board.steps()[usize::from(direction)]);
                }
            }
        }
        moves.reverse();
        moves
    }
}

/// The contents do not matter. Fresh zeroes cost nothing until they are touched, unlike a resize.
fn grow<T: Clone + Default>(buffer: &mut Vec<T>, length: usize) {
    if buffer.len() < length {
        *buffer = vec![T::default(); length];
    }
}
