//! Lower bounds on the minutes still to go, which guide the A* search.
//!
//! **State.** Distances over the board with every openable door open.
//! **Why they are right.** Opening doors only shortens walks, so the distance to the nearest exit
//! is a lower bound. So is the shortest tour to an exit through the keys that every escape needs and
//! the prisoner lacks, in any order that the doors allow. Between keys the tour takes the nearest
//! copies, which only shortens it more.
//! Neither bound drops by more than 1 in a step, and capping a bound keeps that true.
//! **Cost.** One breadth-first search for the exit; for the tour, at worst one more for each needed
//! key, and a table over their subsets.

use wide::i16x16;

use super::board::{Board, Keys, bits, code};
use crate::cancel::{Cancel, Cancelled};
use crate::maze::Letter;

pub trait Bound {
    fn minutes_left(&self, cell: usize, keys: Keys) -> u32;

    /// The keys that `minutes_left` depends on.
    fn counted_keys(&self) -> Keys {
        0
    }
}

/// No guidance, and no cost.
pub struct Zero;

impl Bound for Zero {
    #[inline(always)]
    fn minutes_left(&self, _: usize, _: Keys) -> u32 {
        0
    }
}

const FAR: u16 = u16::MAX;
/// A frontier with fewer cells is taken to be in a corridor.
const LEAST_OPEN_FRONTIER: usize = 3;

/// Every cell's distance from the nearest cell with some code.
#[derive(Default)]
pub struct Distances {
    minutes: Vec<u16>,
    /// No cell left at `FAR` is nearer than this.
    horizon: u16,
    queue: Vec<u32>,
}

impl Distances {
    /// Stops short of `limit` minutes, or at the first cell with the code `until`, and then returns
    /// its distance.
    #[inline(always)]
    pub fn measure(
        &mut self,
        board: &Board,
        source: u8,
        until: Option<u8>,
        limit: u32,
    ) -> Option<u32> {
        // Walls count as already measured.
        self.minutes.clear();
        self.minutes
            .extend(board.codes.iter().map(|&cell| if cell == code::WALL { 0 } else { FAR }));
        if self.queue.len() < self.minutes.len() {
            self.queue.resize(self.minutes.len(), 0);
        }
        let (minutes, queue) = (&mut self.minutes[..], &mut self.queue[..]);
        let (mut head, mut tail) = (0, 0);
        for cell in board.cells_with(source) {
            minutes[cell] = 0;
            queue[tail] = cell as u32;
            tail += 1;
        }
        let steps = board.steps();
        let last = limit.min(u32::from(FAR)) as u16;
        self.horizon = FAR;
        while head < tail {
            let from = queue[head] as usize;
            let next_minute = minutes[from] + 1;
            let has_arrived = until == Some(board.codes[from]);
            if has_arrived || next_minute > last {
                self.horizon = next_minute;
                return Some(u32::from(next_minute) - 1)
                    .filter(|&minutes| has_arrived && minutes < limit);
            }
            head += 1;
            if tail - head < LEAST_OPEN_FRONTIER {
                // In a corridor branches are predictable, and let the processor run ahead.
                for cell in steps.map(|step| from.wrapping_add(step)) {
                    if minutes[cell] == FAR {
                        minutes[cell] = next_minute;
                        queue[tail] = cell as u32;
                        tail += 1;
                    }
                }
            } else {
                // In the open they are not: always write, and keep it only if the cell is new.
                for cell in steps.map(|step| from.wrapping_add(step)) {
                    let known = minutes[cell];
                    minutes[cell] = known.min(next_minute);
                    queue[tail] = cell as u32;
                    tail += usize::from(known == FAR);
                }
            }
        }
        None
    }
}

impl Bound for Distances {
    #[inline(always)]
    fn minutes_left(&self, cell: usize, _: Keys) -> u32 {
        u32::from(self.minutes[cell].min(self.horizon))
    }
}

/// One number for each key that matters and one for the exit. Sums stop at the maximum.
type Lanes = i16x16;

const EXIT_LANE: usize = 15;

/// The lesser, lane by lane, of `known` and `other` plus `extra`.
#[inline(always)]
fn or_via(known: Lanes, other: Lanes, extra: i16) -> Lanes {
    known.min(other.saturating_add(Lanes::splat(extra)))
}

/// The keys without any one of which there is no escape.
#[derive(Default)]
pub struct Needed {
    pub keys: Keys,
    /// For each of them, the keys that cannot be had before it.
    pub later: [Keys; Letter::COUNT],
}

#[derive(Default)]
pub struct Tour {
    needed: Keys,
    /// For each cell, the distance to each needed key and to the exit.
    from_cell: Vec<Lanes>,
    /// For each set of missing keys, the minutes left after fetching each of them first.
    after_first: Vec<Lanes>,
    scratch: Distances,
}

impl Tour {
    /// After this many scans a breadth-first search for each lane is the cheaper way.
    const MOST_SCANS: usize = 10;

    #[inline(always)]
    pub fn plan(
        &mut self,
        board: &Board,
        &Needed { keys: needed, ref later }: &Needed,
        cancel: &Cancel,
    ) -> Result<(), Cancelled> {
        self.needed = needed;
        let targets = || {
            bits(needed).map(|lane| (lane, code::KEY | lane as u8)).chain([(EXIT_LANE, code::EXIT)])
        };
        self.from_cell.clear();
        self.from_cell.resize(board.codes.len(), Lanes::MAX);
        for (lane, target) in targets() {
            board.cells_with(target).for_each(|cell| self.from_cell[cell].as_mut_array()[lane] = 0);
        }
        if board.is_narrow || !self.settle_by_scans(board, cancel)? {
            for (lane, target) in targets() {
                cancel.check()?;
                self.scratch.measure(board, target, None, u32::MAX);
                for (lanes, &minutes) in self.from_cell.iter_mut().zip(&self.scratch.minutes) {
                    lanes.as_mut_array()[lane] = i16::try_from(minutes).unwrap_or(i16::MAX);
                }
            }
        }
        let mut between = [Lanes::MAX; 16];
        for (lane, target) in targets() {
            for cell in board.cells_with(target) {
                between[lane] = or_via(between[lane], self.from_cell[cell], 0);
            }
        }
        self.after_first.clear();
        self.after_first.resize(needed + 1, Lanes::MAX);
        self.after_first[0].as_mut_array()[EXIT_LANE] = 0;
        // Subsets in rising order, so that each is complete before a larger one uses it.
        let mut missing = 0;
        while missing != needed {
            // A set that no order of pickups leaves missing has nothing to pass on.
            if self.after_first[missing] != Lanes::MAX {
                let after = self.after_first[missing].as_array();
                let mut from_key = or_via(Lanes::MAX, between[EXIT_LANE], after[EXIT_LANE]);
                for first in 0..Letter::COUNT {
                    from_key = or_via(from_key, between[first], after[first]);
                }
                for key in
                    bits(needed & !missing).filter(|&key| later[key] & needed & !missing == 0)
                {
                    self.after_first[missing | 1 << key].as_mut_array()[key] =
                        from_key.as_array()[key];
                }
            }
            missing = missing.wrapping_sub(needed) & needed;
        }
        Ok(())
    }

    /// Finds all the distances together, by scanning the board forwards and backwards until nothing
    /// changes. In the open that takes a few scans. Returns whether they settled.
    #[inline(always)]
    fn settle_by_scans(&mut self, board: &Board, cancel: &Cancel) -> Result<bool, Cancelled> {
        let (stride, cells) = (board.stride, &mut self.from_cell[..]);
        let inner = stride..cells.len() - stride;
        for _ in 0..Self::MOST_SCANS {
            cancel.check()?;
            let mut changed = Lanes::ZERO;
            let mut previous = Lanes::MAX;
            let mut relax = |cell: usize, across: usize| {
                let old = cells[cell];
                let solid = if board.codes[cell] == code::WALL { i16::MAX } else { 1 };
                previous = or_via(or_via(old, cells[across], solid), previous, solid);
                cells[cell] = previous;
                changed |= old ^ previous;
            };
            // The forward scan ends on wall, so `previous` carries nothing into the backward one.
            for cell in inner.clone() {
                relax(cell, cell - stride);
            }
            for cell in inner.clone().rev() {
                relax(cell, cell + stride);
            }
            if changed == Lanes::ZERO {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

impl Bound for Tour {
    #[inline(always)]
    fn minutes_left(&self, cell: usize, keys: Keys) -> u32 {
        self.from_cell[cell].saturating_add(self.after_first[self.needed & !keys]).reduce_min()
            as u32
    }

    fn counted_keys(&self) -> Keys {
        self.needed
    }
}
