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
        let words = board.codes.len() / 64;
        self.obstacles.clear();
        for obstacle in
            [code::WALL].into_iter().chain((0..board.keys as u8).map(|number| code::DOOR | number))
        {
            for word in 0..words {
                let [low, high] = [
                    Chunk::at(simd, &board.codes, 64 * word),
                    Chunk::at(simd, &board.codes, 64 * word + 32),
                ];
                self.obstacles.push(low.equal_to(obstacle) | high.equal_to(obstacle) << 32);
            }
        }
        grow(&mut self.closed, words << board.keys);
        self.is_prepared.clear();
        self.is_prepared.resize(1 << board.keys, false);
    }

    /// Asks `stops_at` of the minute, cell and code of each state, up to but not at minute `limit`.
    #[inline(always)]
    pub fn search<const ROUTE: bool>(
        &mut self,
        board: &Board,
        limit: u32,
        cancel: &Cancel,
        mut stops_at: impl FnMut(u32, usize, u8) -> bool,
    ) -> Result<Option<Stop>, Cancelled> {
        let (steps, codes, cells) = (board.steps(), &board.codes[..], board.codes.len());
        if ROUTE {
            grow(&mut self.origins, (cells << board.keys) / 2);
        }
        grow(&mut self.frontier, 1);
        let Self { obstacles, closed, is_prepared, origins, frontier, next, work } = self;
        let (closed, origins) = (&mut closed[..], &mut origins[..]);
        prepare(closed, obstacles, is_prepared, board, 0);
        close(closed, board.start);
        frontier[0] = board.start as u32;
        let (mut minute, mut length) = (0, 1);
        while length > 0 && minute < limit {
            if next.len() < 4 * length {
                *next = vec![0; 8 * length];
            }
            let (queue, mut queued) = (&mut next[..], 0);
            for batch in frontier[..length].chunks(BATCH) {
                cancel.check()?;
                *work += batch.len() as u64;
                for &state in batch {
                    let (mut keys, cell) = split(state);
                    let here = codes[cell];
                    if stops_at(minute, cell, here) {
                        return Ok(Some(Stop { minute, state }));
                    }
                    if here & (code::KEY | code::EXIT) != 0
                        && (here == code::EXIT || gives(here) & !keys != 0)
                    {
                        keys |= gives(here);
                        prepare(closed, obstacles, is_prepared, board, keys);
                        if here == code::EXIT || !close(closed, keys * cells + cell) {
                            continue;
                        } else if ROUTE {
                            note_origin(origins, keys * cells + cell, PICKED_UP);
                        }
                    }
                    let (state, bit) = (keys << CELL_BITS | cell, keys * cells + cell);
                    // A macro, because only four copies with constant directions compile to tight code.
                    macro_rules! step {
                        ($($direction:literal),*) => {$(
                            let to = bit.wrapping_add(steps[$direction]);
                            if close(closed, to) {
                                queue[queued] = state.wrapping_add(steps[$direction]) as u32;
                                queued += 1;
                                if ROUTE {
                                    note_origin(origins, to, $direction);
                                }
                            }
                        )*};
                    }
                    step!(0, 1, 2, 3);
                }
            }
            std::mem::swap(frontier, next);
            (minute, length) = (minute + 1, queued);
        }
        Ok(None)
    }

    /// After a search with `ROUTE`.
    pub fn route(&self, board: &Board, Stop { state, .. }: Stop) -> Vec<Direction> {
        let (mut keys, mut cell) = split(state);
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

#[inline(always)]
fn split(state: u32) -> (Keys, usize) {
    ((state >> CELL_BITS) as Keys, (state % (1 << CELL_BITS)) as usize)
}

/// Marks the walls and the shut doors for a key set, unless that has been done.
#[inline(never)]
fn prepare(
    closed: &mut [u64],
    obstacles: &[u64],
    is_prepared: &mut [bool],
    board: &Board,
    keys: Keys,
) {
    if std::mem::replace(&mut is_prepared[keys], true) {
        return;
    }
    let words = board.codes.len() / 64;
    let (closed, (walls, doors)) =
        (&mut closed[keys * words..][..words], obstacles.split_at(words));
    closed.copy_from_slice(walls);
    for number in (0..board.keys).filter(|number| keys >> number & 1 == 0) {
        closed.iter_mut().zip(&doors[number * words..]).for_each(|(word, doors)| *word |= doors);
    }
}

/// Returns whether the state was still open.
#[inline(always)]
fn close(closed: &mut [u64], state: usize) -> bool {
    let word = &mut closed[state / 64];
    let is_open = *word >> (state % 64) & 1 == 0;
    if is_open {
        *word |= 1 << (state % 64);
    }
    is_open
}

#[inline(always)]
fn note_origin(origins: &mut [u8], state: usize, origin: u8) {
    let (byte, shift) = (&mut origins[state / 2], state % 2 * 4);
    *byte = *byte & !(15 << shift) | origin << shift;
}

/// The contents do not matter. Fresh zeroes cost nothing until they are touched, unlike a resize.
fn grow<T: Clone + Default>(buffer: &mut Vec<T>, length: usize) {
    if buffer.len() < length {
        *buffer = vec![T::default(); length];
    }
}
