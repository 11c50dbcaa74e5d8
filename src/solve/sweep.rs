//! Breadth-first search that moves all of a cell's key sets at once.
//!
//! **State.** For each cell, one bit for each key set with which it has been reached so far: up to
//! 1,024 bits, in `WORDS` words. A step is an OR of such vectors; keys and doors are shifts.
//! **Why it is right.** It is breadth-first search in a game where the prisoner may also drop keys.
//! That never helps him, so the least minutes are the same and the moves are a route in the real
//! game. It saves work: a cell reached later with fewer keys gains no bit.
//! Where the keys can only be had in one order, bit `n` stands for the first `n` of them instead, and
//! one word is enough.
//! **Assumes** a grid: neighbours are reached in minutes of opposite parity, so the vectors can be
//! updated in place.
//! **Cost.** Never more vectors moved than a plain search moves states, and in the open far fewer.
//! 128 bytes a cell, and 256 more for a route.

use super::board::{Board, Keys, code, gives, needs};
use crate::cancel::{Cancel, Cancelled};
use crate::maze::Direction;

/// Bit `s` of entry `k` is set when the key set `s` holds key `k`.
const HOLDING: [u64; 6] = [
    0xAAAA_AAAA_AAAA_AAAA,
    0xCCCC_CCCC_CCCC_CCCC,
    0xF0F0_F0F0_F0F0_F0F0,
    0xFF00_FF00_FF00_FF00,
    0xFFFF_0000_FFFF_0000,
    0xFFFF_FFFF_0000_0000,
];

#[derive(Default)]
pub struct Sweep {
    words: usize,
    /// Each key's place in the one order in which the keys can be had, if there is only one.
    chain: Option<[u8; 16]>,
    reached: Vec<u64>,
    /// For each state, the two bits of the direction from which it was first reached.
    origins: [Vec<u64>; 2],
    /// For each cell, the last minute in which it gained a key set.
    gained_in: Vec<u32>,
    frontier: Vec<u32>,
    next: Vec<u32>,
    /// Vectors moved by the last search.
    pub work: u64,
}

/// What to do on finding a cell on the frontier.
pub enum Visit {
    Continue,
    Stop,
}

impl Sweep {
    /// Calls `visit` with the minute and cell each time that the prisoner enters a cell with new
    /// keys, up to but not at minute `limit`. Returns where it was told to stop.
    #[inline(always)]
    pub fn run<const ROUTE: bool>(
        &mut self,
        board: &Board,
        chain: Option<[u8; 16]>,
        limit: u32,
        cancel: &Cancel,
        visit: impl FnMut(u32, usize) -> Visit,
    ) -> Result<Option<(u32, usize)>, Cancelled> {
        self.chain = chain;
        match board.letters.len() {
            _ if self.chain.is_some() => self.run_sized::<1, ROUTE>(board, limit, cancel, visit),
            ..=6 => self.run_sized::<1, ROUTE>(board, limit, cancel, visit),
            7..=8 => self.run_sized::<4, ROUTE>(board, limit, cancel, visit),
            _ => self.run_sized::<16, ROUTE>(board, limit, cancel, visit),
        }
    }

    #[inline(always)]
    fn run_sized<const WORDS: usize, const ROUTE: bool>(
        &mut self,
        board: &Board,
        limit: u32,
        cancel: &Cancel,
        mut visit: impl FnMut(u32, usize) -> Visit,
    ) -> Result<Option<(u32, usize)>, Cancelled> {
        let cells = board.codes.len();
        (self.words, self.work) = (WORDS, 0);
        let reached = zeroed::<WORDS>(&mut self.reached, cells, cancel)?;
        let [low, high] = &mut self.origins;
        let origin_cells = if ROUTE { cells } else { 0 };
        let mut origins =
            [zeroed::<WORDS>(low, origin_cells, cancel)?, zeroed(high, origin_cells, cancel)?];
        self.gained_in.clear();
        self.gained_in.resize(cells, 0);
        self.frontier.resize(cells, 0);
        self.next.resize(cells, 0);
        let (mut frontier, mut next) = (&mut self.frontier[..], &mut self.next[..]);
        let (codes, ways, gained_in) =
            (&board.codes[..], &board.ways[..cells], &mut self.gained_in[..cells]);
        let steps = board.steps();
        reached[board.start][0] = 1;
        frontier[0] = board.start as u32;
        let (mut minute, mut frontier_len) = (0, 1);
        while frontier_len > 0 && minute < limit {
            cancel.check()?;
            self.work += frontier_len as u64;
            let mut next_len = 0;
            for &cell in &frontier[..frontier_len] {
                let cell = cell as usize;
                let mut sets = reached[cell];
                if codes[cell] >= code::KEY {
                    sets = match &self.chain {
                        Some(chain) if WORDS == 1 => {
                            sets.map(|held| after_entering_chain(held, codes[cell], chain))
                        }
                        _ => after_entering(sets, codes[cell]),
                    };
                    if sets == [0; WORDS] {
                        continue;
                    }
                }
                if let Visit::Stop = visit(minute, cell) {
                    return Ok(Some((minute, cell)));
                }
                if codes[cell] == code::EXIT {
                    continue;
                }
                let open = ways[cell];
                // A macro, because only four copies with constant directions compile to tight code.
                macro_rules! spread {
                    ($($direction:literal),*) => {$(
                        let to = cell.wrapping_add(steps[$direction]);
                        if open >> $direction & 1 == 1
                            && absorb::<WORDS, ROUTE>(reached, &mut origins, &sets, to, $direction)
                        {
                            next[next_len] = to as u32;
                            next_len += usize::from(gained_in[to] <= minute);
                            gained_in[to] = minute + 1;
                        }
                    )*};
                }
                spread!(0, 1, 2, 3);
            }
            std::mem::swap(&mut frontier, &mut next);
            (minute, frontier_len) = (minute + 1, next_len);
        }
        Ok(None)
    }

    /// The route to `cell` after a `run` with `ROUTE`, traced back by the keys still to be found.
    pub fn route(&self, board: &Board, mut cell: usize) -> Vec<Direction> {
        let mut owed: Keys = 0;
        let mut moves = Vec::new();
        while (cell, owed) != (board.start, 0) {
            let word = cell * self.words + owed / 64;
            let bit = |origin: &[u64]| {
                (origin[first_on_cache_line(origin) + word] >> (owed % 64) & 1) as usize
            };
            let direction = bit(&self.origins[0]) | bit(&self.origins[1]) << 1;
            moves.push(Direction::ALL[direction]);
            cell = cell.wrapping_sub(board.steps()[direction]);
            let here = board.codes[cell];
            owed = match self.chain.map(|chain| usize::from(chain[usize::from(here & 15)])) {
                Some(place) if here >= code::DOOR => owed.max(place + 1),
                Some(place) => owed - usize::from(here >= code::KEY && owed == place + 1),
                None => (owed | needs(here)) & !gives(here),
            };
        }
        moves.reverse();
        moves
    }
}

/// Adds `sets`, which come by `direction`, to those reached in `cell`. Returns whether any is new.
#[inline(always)]
fn absorb<const WORDS: usize, const ROUTE: bool>(
    reached: &mut [[u64; WORDS]],
    origins: &mut [&mut [[u64; WORDS]]; 2],
    sets: &[u64; WORDS],
    cell: usize,
    direction: usize,
) -> bool {
    let known = &mut reached[cell];
    let mut any = 0;
    for word in 0..WORDS {
        any |= sets[word] & !known[word];
    }
    if any == 0 {
        return false;
    }
    for (bit, origin) in origins.iter_mut().enumerate() {
        if ROUTE && direction >> bit & 1 == 1 {
            for word in 0..WORDS {
                origin[cell][word] |= sets[word] & !known[word];
            }
        }
    }
    for word in 0..WORDS {
        known[word] |= sets[word];
    }
    true
}

/// The key sets with which a key's or a door's cell can be left, given those that came to it.
#[inline(always)]
fn after_entering<const WORDS: usize>(sets: [u64; WORDS], cell: u8) -> [u64; WORDS] {
    let number = usize::from(cell & 15);
    let is_key = cell < code::DOOR;
    // Either way a set fares alike with and without this key: at a key like the one without, at a
    // door like the one with.
    match HOLDING.get(number) {
        Some(holding) if is_key => sets.map(|word| word | (word & !holding) << (1 << number)),
        Some(holding) => sets.map(|word| word & holding | (word & holding) >> (1 << number)),
        None => {
            let key = 1 << (number - 6);
            std::array::from_fn(|word| sets[if is_key { word & !key } else { word | key } % WORDS])
        }
    }
}

#[inline(always)]
fn after_entering_chain(held: u64, cell: u8, chain: &[u8; 16]) -> u64 {
    let with_earlier_keys = 1 << chain[usize::from(cell & 15)];
    match cell {
        ..code::DOOR => held | (held & with_earlier_keys) << 1,
        _ if held & with_earlier_keys << 1 != 0 => held,
        _ => 0,
    }
}

/// In steps, because first touching megabytes of memory takes longer than a cancel may.
#[inline(always)]
fn zeroed<'a, const WORDS: usize>(
    buffer: &'a mut Vec<u64>,
    cells: usize,
    cancel: &Cancel,
) -> Result<&'a mut [[u64; WORDS]], Cancelled> {
    // Spare words let the vectors start on a cache line.
    let length = cells * WORDS + 8;
    buffer.clear();
    buffer.reserve(length);
    while buffer.len() < length {
        cancel.check()?;
        buffer.resize(length.min(buffer.len() + (1 << 16)), 0);
    }
    let first = first_on_cache_line(buffer);
    Ok(&mut buffer[first..].as_chunks_mut().0[..cells])
}

fn first_on_cache_line(buffer: &[u64]) -> usize {
    buffer.as_ptr().addr().wrapping_neg() % 64 / 8
}
