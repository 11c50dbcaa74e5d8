//! A*: follow a lower bound towards the exit.
//!
//! **State.** A cell and the keys held, queued by minutes so far plus the bound, newest first, so
//! that with a tight bound the search walks straight out.
//! **Why it is right.** The bound never drops by more than 1 in a minute, so a state is expanded at
//! its least minute, and the first exit taken from the queue is the best. A state is dropped when
//! its cell was expanded with more keys and the same bound: that visit was no later.
//! **Cost.** At worst every state, at a few times the cost of a plain search, which is why the
//! solver gives it an allowance.

use super::board::{Board, Keys, Passage, bits, code, gives, needs, way_back};
use super::bound::Bound;
use crate::cancel::{Cancel, Cancelled};
use crate::maze::Direction;

const NONE: u32 = u32::MAX;

/// Bit `s` of entry `k` is set when `s` is a subset of `k`.
const SUBSETS: [u64; 64] = {
    let mut table = [1; 64];
    let mut set = 1usize;
    while set < 64 {
        let rest = set & (set - 1);
        table[set] = table[rest] | table[rest] << (set - rest);
        set += 1;
    }
    table
};

/// Entry `n` has a word of ones for each bit of `n`.
const WORD_MASKS: [[u64; 4]; 16] = {
    let mut table = [[0; 4]; 16];
    let mut index = 0;
    while index < 64 {
        table[index / 4][index % 4] = ((index as u64 / 4) >> (index % 4) & 1).wrapping_neg();
        index += 1;
    }
    table
};

#[derive(Clone, Copy)]
struct Node {
    cell: u32,
    minute: u32,
    parent: u32,
    next_in_bucket: u32,
    keys: u16,
    /// The first step from the parent.
    direction: u8,
    /// The way back to the parent as a bit, unless a new key makes turning back worth while.
    pointless_way: u8,
}

/// One bit for each key set.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct KeySets([[u64; 4]; 4]);

/// How a turn of the search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Out(u32),
    /// None within the limit.
    NoRoute,
    Unfinished,
}

#[derive(Default)]
pub struct Guided {
    nodes: Vec<Node>,
    /// The newest queued node for each total, counted from `least_total`.
    buckets: Vec<u32>,
    /// One bit for each bucket that is not empty; long corridors leave most of them so.
    occupied: Vec<u64>,
    bucket: usize,
    least_total: u32,
    /// For each cell, its entry in `closed`; 0 until it is first expanded.
    closed_at: Vec<u32>,
    /// The key sets that need not be expanded in a cell.
    closed: Vec<KeySets>,
    exit_node: u32,
    /// States taken from the queue by all searches so far.
    pub work: u64,
}

impl Guided {
    #[inline(always)]
    pub fn begin(&mut self, board: &Board, bound: &impl Bound) {
        self.nodes.clear();
        self.occupied.clear();
        self.bucket = 0;
        self.least_total = bound.minutes_left(board.start, 0);
        self.closed_at.clear();
        self.closed_at.resize(board.codes.len(), 0);
        self.closed.clear();
        // Growing later would copy megabytes between two looks at the cancel flag.
        self.closed.reserve(board.codes.len());
        self.closed.push(KeySets::default());
        let cell = board.start as u32;
        let start = Node {
            cell,
            minute: 0,
            parent: NONE,
            next_in_bucket: NONE,
            keys: 0,
            direction: 0,
            pointless_way: 0,
        };
        self.push(start, self.least_total);
    }

    /// Takes up to `allowance` states from the queue, looking for an exit in under `limit` minutes.
    #[inline(always)]
    pub fn advance(
        &mut self,
        board: &mut Board,
        bound: &impl Bound,
        limit: u32,
        allowance: usize,
        cancel: &Cancel,
    ) -> Result<Progress, Cancelled> {
        let steps = board.steps();
        for _ in 0..allowance {
            cancel.check()?;
            self.work += 1;
            let Some(index) = self.pop() else { return Ok(Progress::NoRoute) };
            let node = self.nodes[index as usize];
            let (cell, keys) = (node.cell as usize, Keys::from(node.keys));
            if self.is_closed(cell, keys) {
                continue;
            }
            if board.codes[cell] == code::EXIT {
                self.exit_node = index;
                return Ok(Progress::Out(node.minute));
            }
            self.close(cell, keys, bound.counted_keys());
            for direction in bits(usize::from(board.ways[cell] & !node.pointless_way)) {
                let direction = direction & 3;
                let passage = if board.is_narrow {
                    board.passage(cell, direction)
                } else {
                    Passage {
                        end: cell.wrapping_add(steps[direction]) as u32,
                        minutes: 1,
                        way_back: way_back(direction),
                    }
                };
                let end = passage.end as usize;
                let next_keys = keys | gives(board.codes[end]);
                let minute = node.minute + u32::from(passage.minutes);
                let total = minute + bound.minutes_left(end, next_keys);
                if (needs(board.codes[end]) & !keys != 0)
                    | self.is_closed(end, next_keys)
                    | (total >= limit)
                {
                    continue;
                }
                let next = Node {
                    cell: passage.end,
                    minute,
                    parent: index,
                    next_in_bucket: NONE,
                    keys: next_keys as u16,
                    direction: direction as u8,
                    pointless_way: if next_keys == keys { passage.way_back } else { 0 },
                };
                self.push(next, total);
            }
        }
        Ok(Progress::Unfinished)
    }

    /// The route that `advance` found.
    pub fn route(&self, board: &Board) -> Vec<Direction> {
        let mut node = self.nodes[self.exit_node as usize];
        let mut moves = vec![Direction::Up; node.minute as usize];
        while node.parent != NONE {
            let parent = self.nodes[node.parent as usize];
            let mut minute = parent.minute as usize;
            board.walk(parent.cell as usize, usize::from(node.direction), |direction| {
                moves[minute] = Direction::ALL[direction];
                minute += 1;
            });
            node = parent;
        }
        moves
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<u32> {
        let mut word = self.bucket / 64;
        while *self.occupied.get(word)? == 0 {
            word += 1;
        }
        self.bucket = word * 64 + self.occupied[word].trailing_zeros() as usize;
        let index = self.buckets[self.bucket];
        let next = self.nodes[index as usize].next_in_bucket;
        self.buckets[self.bucket] = next;
        self.occupied[word] ^= u64::from(next == NONE) << (self.bucket % 64);
        Some(index)
    }

    #[inline(always)]
    fn push(&mut self, mut node: Node, total: u32) {
        let bucket = (total - self.least_total) as usize;
        if bucket / 64 >= self.occupied.len() {
            self.occupied.resize(bucket / 64 + 1, 0);
            // What earlier searches left in a bucket is never read, as its bit is clear.
            self.buckets.resize(self.buckets.len().max(self.occupied.len() * 64), NONE);
        }
        let (word, bit) = (&mut self.occupied[bucket / 64], 1 << (bucket % 64));
        let newest = std::mem::replace(&mut self.buckets[bucket], self.nodes.len() as u32);
        node.next_in_bucket = if *word & bit == 0 { NONE } else { newest };
        *word |= bit;
        self.nodes.push(node);
    }

    #[inline(always)]
    fn is_closed(&self, cell: usize, keys: Keys) -> bool {
        self.closed[self.closed_at[cell] as usize].0[keys >> 8 & 3][keys >> 6 & 3] >> (keys & 63)
            & 1
            == 1
    }

    /// Closes `keys` and each subset of it that keeps the `counted` ones.
    #[inline(always)]
    fn close(&mut self, cell: usize, keys: Keys, counted: Keys) {
        let (kept, optional) = (keys & counted, keys & !counted);
        let in_word = SUBSETS[optional & 63] << (kept & 63);
        let words = (SUBSETS[optional >> 6 & 15] << (kept >> 6)) as usize;
        if self.closed_at[cell] == 0 {
            self.closed_at[cell] = self.closed.len() as u32;
            self.closed.push(KeySets::default());
        }
        let closed = &mut self.closed[self.closed_at[cell] as usize].0;
        for (quarter, sets) in closed.iter_mut().enumerate() {
            let masks = WORD_MASKS[words >> (4 * quarter) & 15];
            *sets = std::array::from_fn(|word| sets[word] | masks[word] & in_word);
        }
    }
}
