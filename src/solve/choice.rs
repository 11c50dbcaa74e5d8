//! Which method is likely to be quickest. A wrong guess costs time, and never changes an answer.

use fearless_simd::Simd;

use super::bitboard;
use super::breadth::Until;
use super::landmarks::{Landmarks, count_things};
use crate::maze::Grid;

/// Beyond the keys and doors of each letter, so many more are always worth touring: the start, and a
/// few exits or copies.
const SPARE_LANDMARKS: usize = 4;
/// With so many cells for each key, door and exit, touring them costs less than reading the level does.
const ROOMY_CELLS_A_THING: usize = 30;
/// The same on a board too large for a bitboard.
const ROOMY_CELLS_A_LARGE_THING: usize = 100;
/// With fewer, tours are no faster than a plain search even when there are many key sets.
const CRAMPED_CELLS_A_THING: usize = 7;
const MOST_THINGS_TO_TOUR_EARLY: usize = 32;
/// On a long board that is thinner, a flood and large legs are dearer than a plain search.
const LEAST_SIDE_TO_FLOOD: usize = 16;
/// A short escape from a large board should not pay for searches of all of it. So the first try goes
/// only this share of the way across.
const FIRST_TRY_SHARE: usize = 8;
/// With fewer keys to choose among there are so few key sets that A* cannot pay for its bound.
const FEWEST_KEYS_AT_ONCE_FOR_GUIDANCE: usize = 3;
/// A board is open if a frontier is on average at least this share of its side. In corridors the
/// keys come in few orders, and again there are few sets.
const OPEN_SHARE: usize = 8;
/// Nor is it open if the exit is farther than so many times its longer side.
const WINDING_SIDES: usize = 3;
/// A* may take a state a cell for every so many key sets that there seem to be, up to the limit.
const SETS_A_GUIDED_STATE: usize = 16;
const MOST_GUIDED_STATES_A_CELL: usize = 8;

/// How far to try a plain search, where the other methods could cost more to set up than it does in all.
#[inline(always)]
pub fn first_try<S: Simd>(simd: S, grid: &Grid) -> Option<Until> {
    let (cells, fits) = (grid.cell_count(), bitboard::fits(grid));
    if cells < ROOMY_CELLS_A_THING {
        return Some(Until::Fan);
    }
    let most_things = MOST_THINGS_TO_TOUR_EARLY.min(cells / CRAMPED_CELLS_A_THING);
    let things = count_things(simd, grid.symbols(), most_things);
    if things > most_things {
        return Some(Until::Fan);
    }
    let is_thin = !fits && grid.rows().min(grid.columns()) < LEAST_SIDE_TO_FLOOD;
    let roomy = things * if fits { ROOMY_CELLS_A_THING } else { ROOMY_CELLS_A_LARGE_THING };
    (is_thin || cells < roomy).then_some(Until::Choice)
}

/// Each landmark costs a search over cells, as does each key set in the other methods.
#[inline(always)]
pub fn pays_to_tour(landmarks: &Landmarks, keys_in_any_order: usize) -> bool {
    // A choice of keys makes enough more sets to pay for doorways two cells wide.
    let a_letter = if keys_in_any_order > 1 { 3 } else { 2 };
    landmarks.count <= (a_letter * landmarks.pairs + SPARE_LANDMARKS).max(1 << keys_in_any_order)
}

/// The limit for a first tour of a large board.
pub fn near_minutes(grid: &Grid) -> u32 {
    ((grid.rows() + grid.columns()) / FIRST_TRY_SHARE) as u32
}

pub fn may_guide(keys_at_once: usize) -> bool {
    keys_at_once >= FEWEST_KEYS_AT_ONCE_FOR_GUIDANCE
}

/// A* is not tried if the exit is farther, with every door open.
pub fn winding_minutes(grid: &Grid) -> u32 {
    (WINDING_SIDES * grid.rows().max(grid.columns())) as u32
}

/// How many states A* may take, if any. With every door open the exit is `least` minutes away, and a
/// search from it `visited` so many cells.
pub fn guided_states(
    grid: &Grid,
    least: usize,
    visited: usize,
    keys_at_once: usize,
) -> Option<usize> {
    let cells = grid.cell_count();
    let is_open = visited * OPEN_SHARE >= least * cells.isqrt();
    is_open.then(|| {
        ((cells << keys_at_once) / SETS_A_GUIDED_STATE).min(MOST_GUIDED_STATES_A_CELL * cells)
    })
}
